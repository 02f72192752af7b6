"""Given one tour: a second, or the evidence that there is none."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from hamtour import tuning
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import first_flaw, require_tour
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem


def reversals(graph: Graph, cycle: Array) -> Iterator[Array]:
    """Each other cycle of an undirected graph that has ac and bd where this one has ab and cd."""
    n = len(cycle)
    place = np.empty(n, np.int64)
    place[cycle] = np.arange(n)
    for i in range(n - 2):
        a, b = cycle[i], cycle[i + 1]
        for j in place[graph.heads[graph.indptr[a] : graph.indptr[a + 1]]].tolist():
            if 1 < j - i < n - 1 and graph.arc(b, cycle[(j + 1) % n]) >= 0:
                yield np.concatenate([cycle[: i + 1], cycle[j:i:-1], cycle[j + 1 :]])


def another(problem: Problem, tour: Array) -> Array | None:
    """A different tour, with one stretch walked backwards; or None, which proves nothing."""
    if problem.directed:
        return None
    cycles = reversals(problem.circuit.graph, np.array(problem.cycle_from(tour)))
    tours = map(problem.tour_from, itertools.islice(cycles, tuning.REVERSAL_TRIES))
    return next((other for other in tours if first_flaw(problem, other) is None), None)


def _two(problem: Problem, engine: str, first: Array, second: Array) -> Outcome:
    witness = {"evidence": "tour", "others": [second.tolist()]}
    return certify(problem, Outcome("found", engine, "", first, witness, claim="distinct"))


def by_sat(problem: Problem, settings: Settings, first: Array) -> Outcome:
    from hamtour.solver.sat import chosen, search

    if settings.encoding or settings.solver:
        return certify(problem, chosen.search(problem, settings, [first]))
    return certify(problem, search.no_others(problem, [first], settings))


def by_cpsat(problem: Problem, settings: Settings, first: Array) -> Outcome:
    from hamtour.solver import cpsat

    first, *others = itertools.islice(cpsat.tours(problem, settings), 2)
    if others:
        return _two(problem, "cpsat", first, others[0])
    require_tour(problem, first)
    reason = "The tour is checked; that it is the only one is CP-SAT's word, with no proof."
    witness = {"evidence": "solver", "others": []}
    return Outcome("found", "cpsat", reason, first, witness, claim="count")


def by_reversal(problem: Problem, first: Array) -> Outcome | None:
    second = another(problem, first)
    return None if second is None else _two(problem, "reversal", first, second)
