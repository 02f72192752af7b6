"""Sparse random subgraphs of a dense graph, in which a tour is far cheaper to look for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hamtour.model.problem import Circuit
from hamtour.tuning import THIN_DEGREE, THIN_GROWTH


def thinned(circuit: Circuit, seed: int) -> Iterator[Circuit]:
    """Ever denser subgraphs, while they have under half of the arcs. Forced moves stay.

    Every vertex keeps a few random arcs out and a few in. Finding no tour here proves nothing.
    """
    graph, degree = circuit.graph, THIN_DEGREE
    if circuit.side_constraints or graph.arcs <= 4 * degree * graph.n:
        return
    draw = np.random.default_rng(seed).random(graph.arcs)
    rank = np.empty(graph.arcs, dtype=np.int64)
    rank[np.argsort(graph.tails + draw)] = np.arange(graph.arcs) - graph.indptr[graph.tails]
    if graph.directed:
        by_head = np.argsort(graph.heads + draw)
        heads = graph.heads[by_head]
        rank[by_head] = np.minimum(rank[by_head], np.arange(graph.arcs) - heads.searchsorted(heads))
    rank[[arc for move in circuit.forced if (arc := graph.arc(*move)) >= 0]] = 0
    if not graph.directed:
        rank = np.minimum(rank, rank[np.argsort(graph.heads, kind="stable")])
    while graph.arcs > 4 * degree * graph.n:
        yield replace(circuit, graph=graph.keeping(rank < degree))
        degree *= THIN_GROWTH
