"""Given one tour: a second, or the evidence that there is none."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from hamtour import tuning
from hamtour.evidence.tours import first_flaw
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json, Outcome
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


def listed(
    engine: str, known: Sequence[Array], another: Array | None, refutation: Json | None = None
) -> Outcome:
    """Known tours with one more; or else with the proof, if any, that there is no other."""
    others = [tour.tolist() for tour in known[1:]]
    if another is not None:
        witness: Json = {"evidence": "tour", "others": [*others, another.tolist()]}
        return Outcome("found", engine, tour=known[0], witness=witness, claim="distinct")
    witness = {"evidence": "solver", "others": others}
    if refutation is not None:
        witness |= {"evidence": "tour", "refutation": refutation}
    return Outcome("found", engine, tour=known[0], witness=witness, claim="count")
