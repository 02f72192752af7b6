"""A puzzle: take clues away from a random tour, for as long as it stays the only one."""

from __future__ import annotations

import random

from hamtour.constraints import constrained
from hamtour.encodings.arcs import ArcFormula
from hamtour.evidence.certify import certify
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker
from hamtour.solver import unique
from hamtour.solver.sat.search import Search, no_others

Clues = tuple[tuple[int, int], ...]


def _has_another(problem: Problem, tour: Array) -> bool:
    if unique.another(problem, tour) is not None:
        return True
    formula = ArcFormula(problem.circuit, known=[problem.cycle_from(tour)])
    return Search(formula).cycle() is not None


def make(problem: Problem, settings: Settings, tour: Array) -> tuple[Clues, Outcome]:
    """A clue that is needed stays so as others go, and so one pass is enough."""
    from hamtour.solver.wandering import shuffled

    if not problem.side_constraints:
        tour = shuffled(problem, tour, settings.seed)
    clues = [(v, step) for step, v in enumerate(tour.tolist(), 1)]
    ticker, order = Ticker(settings), random.Random(settings.seed).sample(clues, len(clues))
    for done, clue in enumerate(order):
        fewer = [each for each in clues if each != clue]
        if not _has_another(constrained(problem, clues=tuple(fewer)), tour):
            clues = fewer
        ticker.tick(f"{done + 1:,} of {len(order):,} clues tried, {len(clues):,} left")
    puzzle = constrained(problem, clues=tuple(sorted(clues)))
    return puzzle.clues, certify(puzzle, no_others(puzzle, [tour], settings))
