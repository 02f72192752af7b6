"""Local search for a cost on pairs of moves."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csgraph

from hamtour import tuning
from hamtour.graphs import rings, sparse
from hamtour.model.graph import Array, Graph
from hamtour.optimising.goal import Goal


def _distances(graph: Graph, hub: int | None) -> Array:
    """In moves, up to 255. The hub is no short cut."""
    is_hub = np.arange(graph.n) == hub
    matrix = sparse.matrix(graph.keeping(~is_hub[graph.tails] & ~is_hub[graph.heads]))
    blocks = np.array_split(np.arange(graph.n), 1 + graph.n // 500)
    rows = (csgraph.dijkstra(matrix, indices=block, unweighted=True, limit=255) for block in blocks)
    distance = np.concatenate([np.minimum(each, 255).astype(np.uint8) for each in rows])
    if hub is not None:
        distance[hub] = distance[:, hub] = distance[graph.neighbours[hub]].min(axis=0) + 1
    return distance


def by_annealing(goal: Goal, cycle: list[int], seed: int) -> Iterator[Array]:
    """Ever slower coolings. The pull on the ends is adjusted so that they meet often enough."""
    circuit = goal.problem.circuit
    if circuit.graph.n > tuning.ANNEALED_VERTICES:
        return
    graph, moves, numbers = circuit.graph, circuit.graph.edges, circuit.graph.edge_numbers()
    weights = goal.of_moves(moves).astype(float)
    paired = Graph.from_edges(len(moves), goal.pairs(moves)[:, :2])
    partners = paired.indptr, paired.heads, float(goal.sign)
    keys = moves.astype(np.int64) @ [graph.n, 1]
    is_forced = np.zeros(len(moves), dtype=bool)
    is_forced[[numbers[graph.arc(a, b)] for a, b in circuit.forced]] = True
    fixed = (graph.indptr, graph.heads, numbers), partners
    distance, order, pull = _distances(graph, circuit.hub), np.array(cycle), 1.0

    def loads() -> Array:
        used = np.zeros(len(moves))
        made = np.sort([order, np.roll(order, 1)], axis=0).T
        used[np.searchsorted(keys, made @ [graph.n, 1])] = 1
        return weights + goal.sign * np.bincount(paired.tails, used[paired.heads], len(moves))

    rings.reseed(seed % 2**31)
    spread = float(loads()[(moves < goal.problem.n).all(axis=1)].std()) or 1.0
    for cooling in itertools.count():
        for heat in np.geomspace(tuning.HOT * spread, tuning.COLD * spread, int(4 * 1.3**cooling)):
            found = order.copy()
            closed = rings.annealed(
                order,
                found,
                *fixed,
                loads(),
                is_forced,
                distance,
                heat,
                pull,
                tuning.ANNEALING_STEPS,
            )
            pull = min(max(pull + (0.1 if closed < tuning.CLOSED_SHARE else -0.1), 0), 10)
            yield found
