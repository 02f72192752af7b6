"""Local search for side constraints: go to a nearby tour that misses them by less."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from hamtour import tuning
from hamtour.evidence.tours import first_flaw
from hamtour.graphs import rings
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Circuit, Problem
from hamtour.solver import covers
from hamtour.solver.sat import native
from hamtour.solver.slices import Sliced, wait
from hamtour.solver.task import Finder, Impossible, task_of


def nearby(problem: Problem, cycle: Array) -> Array:
    """Cycles of the circuit, a row each, that a few rotations lead to."""
    graph, found = problem.circuit.graph, np.empty((tuning.NEARBY_TOURS, len(cycle)), np.int64)
    is_forced = np.zeros(graph.arcs, dtype=bool)
    for a, b in problem.circuit.forced:
        is_forced[[graph.arc(a, b), graph.arc(b, a)]] = True
    rings.rotated(cycle, (graph.indptr, graph.heads, np.arange(graph.arcs)), is_forced, found)
    return found


def _numbered(problem: Problem, cycles: Array) -> Array:
    """Each cycle as a tour, and then each in the other direction if that matters."""
    ways = cycles if problem.reversible else np.concatenate([cycles, cycles[:, ::-1]])
    anchor, step = (problem.n, 0) if problem.path else next(iter(problem.steps.items()), (0, 1))
    shifts = (ways == anchor).argmax(axis=1) - step + 1
    return np.take_along_axis(ways, (shifts[:, None] + np.arange(problem.n)) % len(ways.T), axis=1)


def _any_cycle(circuit: Circuit, seed: int) -> Finder:
    """One that ignores the side constraints."""
    if (cycle := native.find(replace(circuit, problem=None), seed)) is not None:
        return cycle
    try:
        return (yield from covers.find(task_of(circuit), seed))
    except Impossible:
        return None


def wander(problem: Problem, seed: int) -> Sliced[Outcome | None]:
    """Some noise keeps the search from settling."""
    if problem.directed or not 4 <= problem.circuit.graph.n <= tuning.MOST_WANDERING_CELLS:
        return None
    if (cycle := (yield from _any_cycle(problem.circuit, seed))) is None:
        return None
    random, work = np.random.default_rng(seed), 0
    rings.reseed(seed % 2**31)
    effort = 100 if any(each.cost.has_pairs for each in problem.value_of("sums", ())) else 1
    while True:
        cycles = nearby(problem, cycle)
        tours = _numbered(problem, cycles)
        misses = np.zeros(len(tours))
        for constraint in problem.side_constraints:
            misses += constraint.misses(problem, tours)
        for v, step in ((problem.start, 0), (problem.end, -1)):
            if v is not None:
                misses += 1e9 * (tours[:, step] != v)
        if misses.min() == 0:
            tour = tours[misses.argmin()]
            is_misled = first_flaw(problem, tour)  # by totals in floating point
            return None if is_misled else Outcome("found", "wandering", tour=tour)
        noise = tuning.WANDERING_NOISE * random.gumbel(size=len(tours))
        cycle = cycles[(misses - noise).argmin() % len(cycles)]
        slices, work = divmod(work + effort * tours.size + 5_000, tuning.WANDERING_SLICE)
        yield from wait(slices)


def shuffled(problem: Problem, tour: Array, seed: int) -> Array:
    """A tour that looks random, for a problem with no side constraint."""
    cycle = np.array(problem.cycle_from(tour), dtype=np.int64)
    if not problem.directed and len(cycle) >= 4:
        rings.reseed(seed % 2**31)
        for _ in range(min(10 * len(cycle), 2_000)):
            cycle = nearby(problem, cycle)[0]
    return problem.tour_from(cycle)
