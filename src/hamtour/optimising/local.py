"""Local search. Each method yields a cycle after every slice of work, and never ends by itself."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

import numpy as np
from scipy.sparse import csgraph

from hamtour import tuning
from hamtour.graphs import rings, sparse
from hamtour.model.graph import Array, Graph
from hamtour.optimising.goal import Goal
from hamtour.optimising.records import Records
from hamtour.solver.slices import Sliced

Best = Callable[[], list[int]]  # the best cycle that anyone has found so far


def _by_kicks(goal: Goal, best: Best, seed: int) -> Iterator[Array]:
    """For costs on moves alone. A missing move costs more than any tour, and a forced one less."""
    circuit, random = goal.problem.circuit, np.random.default_rng(seed)
    graph, n = circuit.graph, circuit.graph.n
    weights = goal.floats(graph.edges)[graph.edge_numbers()]
    much = 2 * n * (abs(weights).max() + 1)
    cost = np.full((n, n), much)
    cost[graph.tails, graph.heads] = weights
    for a, b in circuit.forced:
        cost[a, b] -= much
        cost[b, a] = cost[b, a] if graph.directed else cost[a, b]
    np.fill_diagonal(cost, np.inf)
    near = np.ascontiguousarray(np.argsort(cost, kind="stable")[:, : min(tuning.NEAR, n - 1)])
    order = np.array(best())
    for slices in itertools.count(1):
        rings.kicked(
            order, cost, near, not graph.directed, tuning.KICKS, int(random.integers(2**31))
        )
        yield order
        if slices * tuning.KICKS % (200 * n) < tuning.KICKS:  # it has long settled, so begin again
            order = random.permutation(n)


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


def _by_annealing(goal: Goal, best: Best, seed: int) -> Iterator[Array]:
    """Ever slower coolings. The pull on the ends is adjusted so that they meet often enough."""
    circuit = goal.problem.circuit
    graph, moves, numbers = circuit.graph, circuit.graph.edges, circuit.graph.edge_numbers()
    weights = goal.floats(moves)
    paired = Graph.from_edges(len(moves), goal.pairs(moves)[:, :2])
    partners = paired.indptr, paired.heads, float(goal.sign)
    keys = moves.astype(np.int64) @ [graph.n, 1]
    is_forced = np.zeros(len(moves), dtype=bool)
    is_forced[[numbers[graph.arc(a, b)] for a, b in circuit.forced]] = True
    fixed = (graph.indptr, graph.heads, numbers), partners
    distance, order, pull = _distances(graph, circuit.hub), np.array(best()), 1.0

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


def cycles(goal: Goal, best: Best, seed: int) -> Iterator[Array]:
    """By the method that suits the graph; none, if that is tiny or too large."""
    graph = goal.problem.circuit.graph
    is_sparse = not graph.directed and graph.arcs <= tuning.ANNEALED_DEGREE * graph.n
    if graph.n < 8 or goal.longest:
        return iter(())
    if is_sparse or len(goal.pairs(graph.edges)):
        return _by_annealing(goal, best, seed) if graph.n <= tuning.ANNEALED_VERTICES else iter(())
    return _by_kicks(goal, best, seed) if graph.n <= tuning.KICKED_VERTICES else iter(())


def improve(records: Records, seed: int) -> Sliced[None]:
    for cycle in cycles(records.goal, records.cycle, seed):
        records.offer(cycle)
        yield
