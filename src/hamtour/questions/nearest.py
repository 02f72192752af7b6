"""The nearest board that has a tour: this one, less as few cells as can be found.

Three searches, of which the best result counts. `longcycle` scales to any board, but knows only
end cells and required moves. A best-first search over cells to drop takes any constraint, since it
asks the solver about each board. On a small board, the search for a longest tour gives the minimum.
"""

from __future__ import annotations

import contextlib
import heapq
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hamtour.engines import MOVES_AND_ENDS
from hamtour.evidence.certify import certify
from hamtour.model.board import Board
from hamtour.model.errors import Fault, InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer, answer_of
from hamtour.questions.best import best
from hamtour.questions.exists import decide
from hamtour.runtime import workers
from hamtour.tuning import (
    NEAREST_BOARDS,
    NEAREST_BRANCHES,
    NEAREST_EXACT_CELLS,
    NEAREST_EXACT_SECONDS,
    NEAREST_SOLVER_SECONDS,
    NEAREST_UNKNOWNS,
)

MOST_CELLS = 1_000_000
MOST_ARCS = 16_000_000


def _named(problem: Problem) -> list[int]:
    """The cells that a constraint names, which must stay."""
    return sorted({*problem.steps, *(v for move in problem.require for v in move)})


def restricted(problem: Problem, board: Board, keep: Array) -> Problem | None:
    """The same question about the cells that `keep` marks; None if it no longer makes sense."""
    constraints = [constraint.restricted(problem, keep) for constraint in problem.constraints]
    if not keep.any() or None in constraints:
        return None
    mask = np.zeros(np.prod(board.shape), dtype=bool)
    mask[board.indices(np.flatnonzero(keep))] = True
    kept = tuple(each for each in constraints if each is not None and each.value != ())
    return replace(problem, space=replace(board, mask=mask), constraints=kept)


def _within(settings: Settings, seconds: float) -> Settings:
    """A slice of the time, which leaves half for what follows."""
    return replace(settings, deadline=time.monotonic() + min(seconds, settings.seconds_left / 2))


def long_tours(problem: Problem, seed: int) -> Iterator[tuple[Array, bool]]:
    """Ever longer tours of a board that has no whole one, each with whether none can be longer."""
    from hamtour.solver.longcycle import long_cycles

    if problem.path and len(named := _named(problem)) < 2:
        yield np.array(named or [0]), False  # one cell is a path, where there is no move at all
    for cycle, is_longest in long_cycles(problem, _named(problem), seed, problem.n - 1):
        yield problem.tour_from(cycle), is_longest


def _orbits(problem: Problem, board: Board) -> Array:
    """For each cell, the least cell that the symmetry can take it to."""
    least = np.arange(problem.n)
    if problem.symmetry:
        image = board.image(problem.symmetry)
        for _ in range(3):  # it has order 4 at most
            least = np.minimum(least, least[image])
    return least


def _by_asking(problem: Problem, board: Board, engine: str, settings: Settings) -> Array | None:
    """Drop whole orbits, led by colour balance, by the cells of each refusal and by degree."""
    from hamtour.solver.longcycle import core

    orbits, named = _orbits(problem, board), _named(problem)
    queue, seen = [(0, 0, np.ones(problem.n, dtype=bool))], set()
    patience = NEAREST_UNKNOWNS
    for _ in range(NEAREST_BOARDS):
        if not queue or not patience or settings.seconds_left <= 0:
            break
        keep = heapq.heappop(queue)[2]
        smaller = restricted(problem, board, keep)
        part = None if smaller is None else core(smaller, _named(smaller))
        if smaller is None or part is None:
            continue
        cells, options = np.flatnonzero(keep), []
        if not part.cells.all():
            options = [(0, np.isin(orbits, orbits[cells[~part.cells]]))]
        else:
            blamed = []
            if part.bound == smaller.n and not keep.all():
                outcome = decide(smaller, engine, _within(settings, NEAREST_SOLVER_SECONDS))
                if outcome.status == "found" and outcome.tour is not None:
                    return cells[outcome.tour]
                if outcome.status == "unknown":
                    patience -= 1
                blamed = (outcome.witness or {}).get("cells", [])
            names, first, sizes = np.unique(orbits[cells], return_index=True, return_counts=True)
            sways = np.bincount(orbits[cells], 2 * part.side - 1)[names]
            if not part.alternating:
                sways[:] = 0
            left = np.maximum(np.abs(part.excess - sways) - problem.colour_slack, 0)
            ranks = smaller.graph.degrees[first], ~np.isin(first, blamed), sizes + left
            order = np.lexsort(ranks)
            order = order[~np.isin(names[order], orbits[named])][:NEAREST_BRANCHES]
            options = [(int(left[i]), orbits == names[i]) for i in order]
        for more, dropped in options:
            rest = keep & ~dropped
            if (key := np.packbits(rest).tobytes()) not in seen:
                seen.add(key)
                heapq.heappush(queue, (more - int(rest.sum()), len(seen), rest))
    return None


def _long_tour(problem: Problem, board: Board, engine: str, settings: Settings) -> Array | None:
    tour, is_longest = None, False
    if problem.has_only(*MOVES_AND_ENDS):
        with contextlib.suppress(Stopped):
            for found in workers.stream(long_tours, problem, settings.seed, settings=settings):
                tour, is_longest = found
    if not is_longest and problem.n <= NEAREST_EXACT_CELLS:
        with contextlib.suppress(InputError):  # it takes no cycle whose clues leave out step 1
            exact = best(problem, "auto", _within(settings, NEAREST_EXACT_SECONDS), True).tour
            if exact is not None and (tour is None or len(exact) > len(tour)):
                tour = exact
    return _by_asking(problem, board, engine, settings) if tour is None else tour


def nearest(problem: Problem, engine: str, settings: Settings) -> Answer | None:
    """For a board with no tour, a checked tour of a smaller board, with the cells `dropped`.

    None if no such board is found in time, or this one is too large.
    """
    board = problem.board("--nearest")
    if not 0 < board.n <= MOST_CELLS or problem.arc_bound(MOST_ARCS) > MOST_ARCS:
        return None
    with contextlib.suppress(Stopped):
        if (tour := _long_tour(problem, board, engine, settings)) is None:
            return None
        keep = np.bincount(tour, minlength=problem.n) > 0
        if (smaller := restricted(problem, board, keep)) is None:
            return None
        # The user's engine has the first word. The tour in hand serves if that engine gives up.
        outcome = decide(smaller, engine, _within(settings, NEAREST_SOLVER_SECONDS))
        if outcome.status == "none":
            raise Fault(f"{outcome.engine} refuted a board of which a tour is in hand")
        if outcome.status == "unknown":
            in_hand = Outcome("found", "nearest", tour=(np.cumsum(keep) - 1)[tour])
            outcome = certify(smaller, in_hand)
        dropped = board.labelled(np.flatnonzero(~keep))
        reason = f"{outcome.reason} It is on the board less {len(dropped):,} of its cells."
        return replace(answer_of(smaller, replace(outcome, reason=reason)), dropped=dropped)
    return None
