"""Every tour once, or tours drawn uniformly, in checked batches. This runs in a worker."""

from __future__ import annotations

import bisect
import itertools
import time
from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from hamtour import tuning
from hamtour.counting import ranking
from hamtour.counting.counter import (
    Counter,
    OutOfReach,
    Part,
    first_draft,
    obstruction,
    require_within_reach,
)
from hamtour.counting.groups import Classes, symmetries
from hamtour.evidence.tours import checked_batches
from hamtour.graphs.gray import Walk
from hamtour.graphs.multigraph import Multigraph, from_edges, likely_bits, restate
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker
from hamtour.scheduling import auto, methods, plans
from hamtour.scheduling.scope import engine_for, lister_of, simplified


def _sizes(problem: Problem) -> Iterator[int]:
    """Sizes of batches. They double from 1, for as long as a batch takes only a moment."""
    size, most = 1, max(1, tuning.BATCH_CELLS // problem.n)
    while True:
        began = time.monotonic()
        yield size
        was_quick = time.monotonic() - began < tuning.BATCH_SECONDS
        size = min(2 * size, most) if was_quick else size // 2 + 1


def _reversed(problem: Problem, tours: Array) -> Array:
    """Each tour walked backwards, for a reversible problem. Numbered cells keep their steps."""
    if problem.path:
        return tours[:, ::-1]
    step = next(iter(problem.steps.values()), 1)
    return tours[:, (2 * (step - 1) - np.arange(problem.n)) % problem.n]


def _ranked(graph: Multigraph, engine: str, settings: Settings) -> ranking.Ranking:
    """By the method that would count its cycles. Raises OutOfReach."""
    part = Part(graph, Counter(engine, settings))
    if engine == "auto" and max(part.draft.bits, likely_bits(graph.degrees)) <= tuning.FEW_BITS:
        return ranking.by_backtracking(part)
    rankings = {
        methods.FRONTIER: ranking.by_frontier,
        methods.SUBSETS: ranking.by_subsets,
        methods.BACKTRACK: ranking.by_backtracking,
    }
    return rankings[plans.quickest_count(part)](part)


def _by_frontier(problem: Problem, settings: Settings) -> Iterator[Array]:
    for part in restate(problem, problem.image):
        total, cycles = _ranked(part, "frontier", settings)
        done, sizes = 0, _sizes(problem)
        while done < total:
            numbers = range(done, min(total, done + next(sizes)))
            yield from_edges(problem, part, cycles(numbers))
            done = numbers.stop


def _without(problem: Problem, listed: Array, batches: Iterator[Array]) -> Iterator[Array]:
    classes = Classes(problem, np.arange(problem.n)[None], directed=False)
    to_come = set(classes.names(listed)[0])
    for tours in batches:
        if to_come:
            names = classes.names(tours)[0]
            tours = tours[[name not in to_come for name in names]]
            to_come.difference_update(names)
        yield tours


def _favoured(problem: Problem, part: Multigraph, tour: Array) -> Array:
    cycle = np.array(problem.cycle_from(tour))
    after = np.empty_like(cycle)
    after[cycle] = np.roll(cycle, -1)
    tails, heads = part.lifts[:, 0].T
    backwards = (after[heads] == tails) & (not problem.directed)
    return np.asarray((tails >= 0) & ((after[tails] == heads) | backwards))


def _by_backtracking(
    problem: Problem, settings: Settings, guide: Array | None = None
) -> Iterator[Array]:
    """Backtracking is the quickest, but can get stuck.

    If that happens before its first tour, it starts again from one that `solve` finds. If it
    happens later, another engine lists the tours that are left.
    """
    listed = []
    total, sizes = 0, _sizes(problem)
    for part in restate(problem, problem.image):
        search = part.search(None if guide is None else _favoured(problem, part, guide))
        patience = tuning.STALL + tuning.STALL_A_VERTEX * part.n
        while not search.finished:
            first = search.work == 0 and guide is None
            if len(cycles := search.list_some(next(sizes))):
                tours = from_edges(problem, part, cycles)
                total, patience = total + len(tours), tuning.STALL + 10 * search.work
                if total <= tuning.MOST_TO_SKIP:
                    listed.append(tours)
                yield tours
            elif first and not total and not search.finished and obstruction(problem):
                return
            elif search.work > patience and not total and guide is None:
                yield from _from_a_solution(problem, settings)
                return
            elif search.work > patience and total <= tuning.MOST_TO_SKIP:
                narrow = first_draft(part).bits <= tuning.CHEAP_BITS
                rest = every(problem, "frontier" if narrow else "sat", settings)
                yield from _without(problem, np.concatenate(listed), rest) if total else rest
                return


def _from_a_solution(problem: Problem, settings: Settings) -> Iterator[Array]:
    first = auto.decide(problem, settings)
    if first.status == "none":
        return
    tour = first.tour
    if tour is None:  # the evidence is a basis
        tour = np.concatenate([*Walk(problem, first.basis).blocks()])
    yield tour[None]
    yield from _without(problem, tour[None], _by_backtracking(problem, settings, tour))


def every(problem: Problem, engine: str, settings: Settings) -> Iterator[Array]:
    """Every tour once, in one direction, and not yet checked."""
    if lister := lister_of(engine):
        return (tour[None] for tour in lister(problem, settings))
    if engine == "frontier":
        return _by_frontier(problem, settings)
    large = problem.n > tuning.MOST_UNGUIDED
    return (_from_a_solution if large else _by_backtracking)(problem, settings)


def _numbered(
    problem: Problem, engine: str, settings: Settings
) -> list[tuple[int, Callable[[list[int]], Array]]]:
    """For each part of the problem, how many tours it has and how to get them by their numbers."""
    if lister := lister_of(engine):
        ticker, found = Ticker(settings), []
        for tour in lister(problem, settings):
            found.append(tour)
            ticker.tick(f"listing the tours to draw from: {len(found):,} so far")
            if len(found) > tuning.MOST_TO_DRAW_FROM:
                raise OutOfReach(f"a solver lists only {tuning.MOST_TO_DRAW_FROM:,} tours for this")
        return [(len(found), np.array(found).__getitem__)]
    require_within_reach(problem)

    def numbered(part: Multigraph) -> tuple[int, Callable[[list[int]], Array]]:
        total, cycles = _ranked(part, engine, settings)
        return total, lambda numbers: from_edges(problem, part, cycles(numbers))

    return [*map(numbered, restate(problem, problem.image))]


def _drawn(problem: Problem, engine: str, settings: Settings, both_ways: bool) -> Iterator[Array]:
    """Independent uniform draws, without end. The sizes of the batches do not affect them."""
    try:
        parts = _numbered(problem, engine, settings)
    except OutOfReach as why:
        raise Stopped(
            f"a uniform draw needs the count, which is out of reach: {why}; "
            "`solve --seed N` gives varied tours, though not uniformly",
            why.cause,
        ) from None
    bounds = [0, *itertools.accumulate(total for total, _ in parts)]
    chance = Random(settings.seed)
    if not bounds[-1]:
        return
    for size in _sizes(problem):
        draws = [divmod(chance.randrange(2 * bounds[-1]), 2) for _ in range(size)]
        homes = [bisect.bisect(bounds, number) - 1 for number, _ in draws]
        tours = np.empty((size, problem.n), np.int32)
        for home in set(homes):
            rows = [row for row in range(size) if homes[row] == home]
            tours[rows] = parts[home][1]([draws[row][0] - bounds[home] for row in rows])
        turned = [row for row in range(size) if both_ways and draws[row][1]]
        tours[turned] = _reversed(problem, tours[turned])
        yield tours


def batches(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool = False,
    up_to_symmetry: bool = False,
    random: bool = False,
    limit: int | None = None,
) -> Iterator[Array]:
    """Checked tours, one to a row."""
    backtracks = not random and engine_for(problem, engine) == "auto"  # that looks for itself
    if engine == "auto" and not backtracks and obstruction(problem):
        return
    engine = engine_for(problem, engine)
    simpler = simplified(problem)
    both_ways = directed and problem.reversible
    classes = Classes(problem, symmetries(problem), directed) if up_to_symmetry else None
    if random:
        source = _drawn(simpler, engine, settings, both_ways)
        if classes:  # each class has one least tour, so keeping those is uniform over classes
            source = (tours[classes.names(tours)[1]] for tours in source)
    else:
        source = every(simpler, engine, settings)
        if both_ways:
            pairs = (np.hstack([tours, _reversed(problem, tours)]) for tours in source)
            source = (pair.reshape(-1, problem.n) for pair in pairs)
        if classes:
            source = classes.one_of_each(source)
    for tours in checked_batches(problem, (tours for tours in source if len(tours))):
        yield tours[:limit]
        if limit is not None and (limit := limit - len(tours)) <= 0:
            return
