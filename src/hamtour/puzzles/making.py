"""Take clues away from a random tour, for as long as the puzzle can still be solved.

A puzzle must stand by itself. So the constraints of a problem only choose the tour, and the clues
have to single it out among all the tours of the space.
"""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from dataclasses import replace

from hamtour.constraints import constrained
from hamtour.encodings.arcs import ArcFormula
from hamtour.evidence.certify import certify
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.puzzles.deductions import LEVELS, Numbers, Solver
from hamtour.runtime.progress import Ticker
from hamtour.solver import unique
from hamtour.solver.sat.search import Search, no_others
from hamtour.solver.wandering import shuffled

MOST_TRIES = 50  # in a row that give no new puzzle of the level


def _posed(problem: Problem, clues: Numbers, waypoints: bool) -> Problem:
    bare = replace(problem, constraints=())
    if not waypoints:
        return constrained(bare, clues=tuple(sorted((cell, k) for k, cell in clues.items())))
    start, *through, end = (clues[k] for k in sorted(clues))
    return constrained(bare, start=start, end=end, through=tuple(through))


def _has_one_filling(puzzle: Problem, tour: Array) -> bool:
    """A tour that is numbered backwards, or a cycle from another start, is another filling."""
    if puzzle.reversible or not (puzzle.path or puzzle.clues):
        return False
    if unique.another(puzzle, tour) is not None:
        return False
    return Search(ArcFormula(puzzle.circuit, known=[puzzle.cycle_from(tour)])).cycle() is None


def _puzzle(
    problem: Problem, tour: Array, level: str | None, waypoints: bool, seed: int, ticker: Ticker
) -> Problem | None:
    """None if it comes out easier than the level. One pass is enough: a needed clue stays so."""
    clues = dict(enumerate(tour.tolist(), 1))
    solver = Solver(replace(problem, constraints=()))
    kept = {1, problem.n} if level or waypoints else set()
    kept |= {k for k, cell in clues.items() if cell in (problem.start, problem.end)}
    order = random.Random(seed).sample(sorted(clues.keys() - kept), problem.n - len(kept))
    for done, spare in enumerate(order):
        fewer = {k: cell for k, cell in clues.items() if k != spare}
        if level is not None:
            is_solved = solver.solves(fewer, level)
        else:
            is_solved = _has_one_filling(_posed(problem, fewer, waypoints), tour)
        if is_solved:
            clues = fewer
        ticker.tick(f"{done + 1:,} of {len(order):,} clues tried, {len(clues):,} left")
    easier = itertools.takewhile(lambda name: name != level, LEVELS)
    if level is not None and any(solver.solves(clues, name) for name in easier):
        return None
    return _posed(problem, clues, waypoints)


def puzzles(
    problem: Problem, settings: Settings, tour: Array, level: str | None, waypoints: bool
) -> Iterator[tuple[Problem, Outcome]]:
    """Different puzzles without end, each with the checked proof that it has one solution."""
    made, tries, ticker = set(), 0, Ticker(settings)
    seeds = random.Random(settings.seed)
    while tries < MOST_TRIES:
        seed, tries = seeds.getrandbits(63), tries + 1
        if not problem.side_constraints:
            tour = shuffled(problem, tour, seed)
        puzzle = _puzzle(problem, tour, level, waypoints, seed, ticker)
        if puzzle is not None and puzzle.constraints not in made:
            made.add(puzzle.constraints)
            tries = 0
            yield puzzle, certify(puzzle, no_others(puzzle, [tour], settings))
    kind = f"{'further ' if made else ''}{level + ' ' if level else ''}puzzle"
    raise Stopped(f"{MOST_TRIES} tries gave no {kind} of this space")
