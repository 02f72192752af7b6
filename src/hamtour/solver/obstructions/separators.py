"""Sets of vertices whose removal leaves too many pieces.

Finding the best such set is NP-hard, so three general searches propose candidates.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import breadth_first_order

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions.instant import witness


def crowded_sets(graph: Graph) -> Iterator[Array]:
    """Neighbourhoods of independent sets that have no more neighbours than members.

    Match each vertex to a successor. Following an arc and then the matching backwards leads from a
    vertex to those that compete with it for successors; a set closed under this is crowded. This is
    the Dulmage-Mendelsohn decomposition, and it finds why a knight has no closed tour on 4xn.
    """
    owner = sparse.matching(graph)
    rivals = graph.keeping(owner[graph.heads] >= 0)
    rivals = Graph(graph.n, rivals.indptr, owner[rivals.heads].astype(np.int32), True)
    unmatched = np.setdiff1d(np.arange(graph.n), owner)
    sets = [] if len(unmatched) else sparse.smallest_sinks(rivals, 8)
    if len(unmatched):
        extra = np.append(rivals.indptr, rivals.arcs + len(unmatched))
        heads = np.concatenate([rivals.heads, unmatched]).astype(np.int32)
        rooted = sparse.matrix(Graph(graph.n + 1, extra, heads, True))
        reached = breadth_first_order(rooted, graph.n, return_predecessors=False)
        sets = [np.isin(np.arange(graph.n), reached)]
    for members in sets:
        around = np.zeros(graph.n, dtype=bool)
        around[graph.heads[members[graph.tails]]] = True
        yield np.flatnonzero(around & ~members)


def _busiest(graph: Graph) -> Iterator[list[int]]:
    """The best set made of the vertices of highest degree, by putting the others back in turn."""
    order = np.argsort(graph.degrees, kind="stable").tolist()
    parent, count, best = [-1] * graph.n, 0, (-graph.n, 0)
    for back, v in enumerate(order, 1):
        parent[v], count = v, count + 1
        for w in graph.neighbours[v]:
            if parent[w] >= 0:
                while parent[w] != w:
                    parent[w] = parent[parent[w]]
                    w = parent[w]
                if w != v:
                    parent[w], count = v, count - 1
        if count > 1:
            best = max(best, (count - (graph.n - back), back))
    yield order[best[1] :] if best[1] else []


def splits(near: list[list[int]], removed: list[int]) -> tuple[int, list[int]]:
    """The number of pieces without `removed`, and how many more each further removal adds."""
    n = len(near)
    entered, low, gain, count, clock = [0] * n, [0] * n, [0] * n, 0, 0
    for v in removed:
        entered[v], gain[v] = n + 1, -2
    for root in range(n):
        if entered[root]:
            continue
        count, clock, gain[root] = count + 1, clock + 1, -1
        entered[root] = low[root] = clock
        stack = [(root, iter(near[root]))]
        while stack:
            v, rest = stack[-1]
            for w in rest:
                if not entered[w]:
                    entered[w] = low[w] = clock = clock + 1
                    stack.append((w, iter(near[w])))
                    break
                if entered[w] < low[v]:
                    low[v] = entered[w]
            else:
                stack.pop()
                if stack:
                    u = stack[-1][0]
                    low[u] = min(low[u], low[v])
                    gain[u] += low[v] >= entered[u]
    return count, gain


def _around_cut_vertices(graph: Graph, given: list[int], work: int) -> Iterator[list[int]]:
    """From every small set that the work allows, keep adding the vertex that splits off most."""
    cost = graph.arcs + graph.n
    sizes = itertools.takewhile(lambda s: math.comb(graph.n, s) * cost <= work, range(1, 4))
    for size in (0, *sizes):
        for seed in itertools.combinations(range(graph.n), size):
            removed = sorted({*given, *seed})
            for _ in range(1 if size > 1 else 6):
                count, gain = splits(graph.neighbours, removed)
                best = max(range(graph.n), key=gain.__getitem__)
                if gain[best] < 1:
                    break
                removed = [*removed, best]
                if count + gain[best] >= len(removed):
                    yield removed


def _too_many_pieces(circuit: Circuit, cells: set[int]) -> bool:
    removed = np.zeros(circuit.graph.n, dtype=bool)
    removed[list(cells)] = True
    count = int(sparse.pieces(circuit.graph, removed).max()) + 1 - len(cells)
    inside = {frozenset(move) for move in circuit.forced if set(move) <= cells}
    return count > max(1, len(cells) - len(inside))


def candidates(circuit: Circuit, thorough: bool) -> Iterator[set[int]]:
    graph, hub = circuit.graph, [] if circuit.hub is None else [circuit.hub]
    if graph.directed:
        graph = Graph.from_edges(graph.n, graph.edges)
    searches: list[Iterator[Array | list[int]]] = [crowded_sets(graph)]
    if hub and circuit.fixed:  # a given end can tip a set that is crowded without the hub
        edges = graph.edges
        searches.append(crowded_sets(Graph.from_edges(hub[0], edges[edges[:, 1] != hub[0]])))
    if graph.arcs <= tuning.MOST_CUT_VERTEX_ARCS:
        searches.insert(0, _around_cut_vertices(graph, hub, 0))
        searches.append(_busiest(graph))
    if thorough and graph.n * graph.arcs <= tuning.SEPARATOR_WORK:
        searches.append(_around_cut_vertices(graph, hub, tuning.SEPARATOR_WORK))
    for cells in itertools.chain(*searches):
        yield {*map(int, cells), *hub}
        if hub and len(circuit.fixed) == 2:
            yield set(map(int, cells)) - {*hub}


def separator(problem: Problem, thorough: bool) -> Json | None:
    for cells in candidates(problem.circuit, thorough):
        if cells - {problem.n} and _too_many_pieces(problem.circuit, cells):
            return witness("separator", cells)
    return None


def reach(problem: Problem, cells: set[int]) -> int:
    """A bound on a tour's length: it passes between the pieces left by `cells` through them."""
    removed = np.isin(np.arange(problem.n), list(cells))
    components, pieces = sparse.components(problem.graph), sparse.pieces(problem.graph, removed)
    _, members, sizes = np.unique(pieces[~removed], return_index=True, return_counts=True)
    homes, best = components[~removed][members], int(sizes.max(initial=0))
    for home, count in zip(*np.unique(components[removed], return_counts=True), strict=True):
        met = np.sort(sizes[homes == home])[::-1][: count + 1 if problem.path else count]
        best = max(best, int(count + met.sum()))
    return best


def tightest(problem: Problem) -> tuple[int, set[int]]:
    """The least bound on a tour's length that removing some set of cells gives, and that set."""
    sets = itertools.islice(candidates(Circuit(problem.graph), False), tuning.BOUND_CANDIDATES)
    bounds = [(reach(problem, cells), cells) for cells in [set[int](), *sets]]
    return min(bounds, key=lambda bound: bound[0])
