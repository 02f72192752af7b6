"""A second tour from a first, by walking one stretch of it backwards."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from hamtour.evidence.tours import first_flaw
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Problem
from hamtour.tuning import REVERSAL_TRIES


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
    """A different tour, or None, which proves nothing."""
    if problem.directed:
        return None
    cycles = reversals(problem.circuit.graph, np.array(problem.cycle_from(tour)))
    tours = map(problem.tour_from, itertools.islice(cycles, REVERSAL_TRIES))
    return next((other for other in tours if first_flaw(problem, other) is None), None)
