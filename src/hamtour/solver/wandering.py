"""Local search for side constraints: go to a nearby tour that misses them by less."""

from __future__ import annotations

from collections.abc import Generator

import numpy as np

from hamtour.model.graph import Array
from hamtour.model.problem import Problem
from hamtour.solver import rings
from hamtour.tuning import NEARBY_TOURS, WANDERING_NOISE, WANDERING_SLICE


def nearby(problem: Problem, cycle: Array) -> Array:
    """Cycles of the circuit, a row each, that a few rotations lead to."""
    graph, found = problem.circuit.graph, np.empty((NEARBY_TOURS, len(cycle)), dtype=np.int64)
    is_forced = np.zeros(graph.arcs, dtype=bool)
    is_forced[
        [graph.arc(*way) for move in problem.circuit.forced for way in (move, move[::-1])]
    ] = True
    rings.rotated(cycle, (graph.indptr, graph.heads, np.arange(graph.arcs)), is_forced, found)
    return found


def _numbered(problem: Problem, cycles: Array) -> Array:
    """Each cycle as a tour, and then each in the other direction if that matters."""
    ways = cycles if problem.reversible else np.concatenate([cycles, cycles[:, ::-1]])
    anchor, step = (problem.n, 0) if problem.path else next(iter(problem.steps.items()), (0, 1))
    shifts = (ways == anchor).argmax(axis=1) - step + 1
    return np.take_along_axis(ways, (shifts[:, None] + np.arange(problem.n)) % len(ways.T), axis=1)


def wander(problem: Problem, cycle: Array, seed: int) -> Generator[None, None, Array]:
    """From any cycle of the circuit. Some noise keeps it from settling."""
    random, work = np.random.default_rng(seed), 0
    rings.reseed(seed % 2**31)
    effort = 100 if any(each.cost.has_pairs for each in problem.value_of("sums", ())) else 1
    while True:
        cycles = nearby(problem, cycle)
        tours = _numbered(problem, cycles)
        misses = sum(each.misses(problem, tours) for each in problem.side_constraints) + np.zeros(
            len(tours)
        )
        for v, step in ((problem.start, 0), (problem.end, -1)):
            misses += 0 if v is None else 1e9 * (tours[:, step] != v)
        if misses.min() == 0:
            return tours[misses.argmin()]
        cycle = cycles[
            (misses - WANDERING_NOISE * random.gumbel(size=len(tours))).argmin() % len(cycles)
        ]
        slices, work = divmod(work + effort * tours.size + 5_000, WANDERING_SLICE)
        for _ in range(slices):
            yield


def shuffled(problem: Problem, tour: Array, seed: int) -> Array:
    """A tour that looks random, for a problem with no side constraint."""
    cycle = np.array(problem.cycle_from(tour), dtype=np.int64)
    rings.reseed(seed % 2**31)
    for _ in range(0 if problem.directed or len(cycle) < 4 else min(10 * len(cycle), 2_000)):
        cycle = nearby(problem, cycle)[0]
    return problem.tour_from(cycle)
