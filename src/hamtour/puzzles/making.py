"""Take clues away from a random tour, for as long as the puzzle can still be solved.

A puzzle must stand by itself. So the constraints of a problem only choose the tour, and the clues
have to single it out among all the tours of the space.
"""

from __future__ import annotations

import itertools
import random
from collections import deque
from collections.abc import Callable, Iterator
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
FIRST_CONFLICTS = 2_000  # of the SAT solver, on whether one clue is needed
FIRST_PATIENCE = 64_000  # conflicts on one clue, after which a new tour gets twice as many

Test = Callable[[Numbers, int], bool]  # whether clues are enough, within so many conflicts


def _posed(problem: Problem, clues: Numbers, waypoints: bool) -> Problem:
    bare = replace(problem, constraints=())
    if not waypoints:
        return constrained(bare, clues=tuple(sorted((cell, k) for k, cell in clues.items())))
    start, *through, end = (clues[k] for k in sorted(clues))
    return constrained(bare, start=start, end=end, through=tuple(through))


def _has_one_filling(puzzle: Problem, tour: Array, conflicts: int) -> bool:
    """A tour that is numbered backwards, or a cycle from another start, is another filling."""
    if puzzle.reversible or not (puzzle.path or puzzle.clues):
        return False
    if unique.another(puzzle, tour) is not None:
        return False
    search = Search(ArcFormula(puzzle.circuit, known=[puzzle.cycle_from(tour)]))
    return search.cycle(conflicts) is None


def _fewest_clues(
    clues: Numbers, order: list[int], is_solved: Test, patience: int, ticker: Ticker
) -> Numbers | None:
    """One pass is enough, since a needed clue stays so. None if the patience runs out.

    A clue that is hard to judge is put off. With fewer others, a second filling is easier to find.
    """
    waiting = deque((k, FIRST_CONFLICTS) for k in order)
    while waiting:
        spare, conflicts = waiting.popleft()
        fewer = {k: cell for k, cell in clues.items() if k != spare}
        try:
            if is_solved(fewer, conflicts):
                clues = fewer
        except Stopped:
            if conflicts == patience:
                return None
            waiting.append((spare, min(8 * conflicts, patience)))
        ticker.tick(f"{len(clues):,} clues left, {len(waiting):,} of them still to be tried")
    return clues


def puzzles(
    problem: Problem, settings: Settings, tour: Array, level: str | None, waypoints: bool
) -> Iterator[tuple[Problem, Outcome]]:
    """Different puzzles without end, each with the checked proof that it has one solution."""
    made, tries, ticker = set(), 0, Ticker(settings)
    chance, solver = random.Random(settings.seed), Solver(replace(problem, constraints=()))
    easier = [*itertools.takewhile(lambda name: name != level, LEVELS)] if level else []

    def is_solved(clues: Numbers, conflicts: int) -> bool:
        if level is not None:
            return solver.solves(clues, level)
        return _has_one_filling(_posed(problem, clues, waypoints), tour, conflicts)

    while tries < MOST_TRIES:
        patience, tries = FIRST_PATIENCE * 2**tries, tries + 1
        if not problem.side_constraints:
            tour = shuffled(problem, tour, chance.getrandbits(63))
        numbers = dict(enumerate(tour.tolist(), 1))
        ends = {problem.start, problem.end} | ({tour[0], tour[-1]} if level or waypoints else set())
        order = [k for k, cell in numbers.items() if cell not in ends]
        chance.shuffle(order)
        clues = _fewest_clues(numbers, order, is_solved, patience, ticker)
        if clues is None or any(solver.solves(clues, name) for name in easier):
            continue
        puzzle = _posed(problem, clues, waypoints)
        if puzzle.constraints not in made:
            made.add(puzzle.constraints)
            tries = 0
            yield puzzle, certify(puzzle, no_others(puzzle, [tour], settings))
    kind = f"{'further ' if made else ''}{level + ' ' if level else ''}puzzle"
    raise Stopped(f"{MOST_TRIES} tries gave no {kind} of this space")
