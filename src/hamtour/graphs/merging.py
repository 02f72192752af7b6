"""Covers by cycles, and joining them by exchanging two edges for two others (Ohashi et al., 2025).

A cover is held as *links*. At 2v and 2v + 1 are v's two neighbours on its cycle: on a digraph, its
successor and its predecessor. A vertex on no cycle has itself there, or NOBODY. The forced moves
are held in the same way, as *locks*.

The kernels are compiled only on request, so the solvers need no Numba.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from hamtour.model.graph import Array, Graph, Move
from hamtour.runtime.compiled import interpreted, kernel

Cycles: TypeAlias = list[list[int]]
NOBODY = -1


def forced_moves(graph: Graph, moves: Iterable[Move]) -> list[Move] | None:
    """The moves without repeats, or None if one is missing or too many meet at a vertex."""
    distinct = sorted({(a, b) if graph.directed or a < b else (b, a) for a, b in moves})
    tails, heads = Counter(a for a, _ in distinct), Counter(b for _, b in distinct)
    load, most = (tails | heads, 1) if graph.directed else (tails + heads, 2)
    if max(load.values(), default=0) > most or any(graph.arc(a, b) < 0 for a, b in distinct):
        return None
    return distinct


def links_of(n: int, moves: Array | Sequence[Move], directed: bool) -> Array:
    """Of moves that make disjoint paths and cycles. Undirected, a vertex's first link is at 2v."""
    links, pairs = np.full((n, 2), NOBODY, np.int32), np.array(moves, np.int64).reshape(-1, 2)
    if directed:
        links[pairs[:, 0], 0], links[pairs[:, 1], 1] = pairs[:, 1], pairs[:, 0]
    else:
        ends, others = pairs.ravel(), pairs[:, ::-1].ravel()
        links[ends, 0] = others  # where a vertex has two, one of them stays
        is_second = links[ends, 0] != others
        links[ends[is_second], 1] = others[is_second]
    return links.ravel()


def cycles_of(successors: Array) -> Cycles:
    """The cycles of a permutation, less its fixed points.

    >>> cycles_of(np.array([1, 0, 2, 4, 5, 3]))
    [[0, 1], [3, 4, 5]]
    """
    after, cycles = successors.tolist(), []
    for first in range(len(after)):
        cycle, v = [], first
        while after[v] != v:
            cycle.append(v)
            after[v], v = v, after[v]
        if cycle:
            cycles.append(cycle)
    return cycles


class Traced(NamedTuple):
    """Cycle c is order[starts[c]:starts[c + 1]], and home[v] is the number of v's, or NOBODY."""

    order: Array
    starts: Array
    home: Array

    def cycles(self) -> list[Array]:
        return [self.order[low:high] for low, high in itertools.pairwise(self.starts.tolist())]

    def as_lists(self) -> Cycles:
        return [cycle.tolist() for cycle in self.cycles()]


@kernel
def _trace(links: Array, traced: Traced) -> int:
    """Walk round each cycle, and say how many there are."""
    order, starts, home = traced
    count = at = 0
    for first in range(len(home)):
        if home[first] == NOBODY and links[2 * first] != first and links[2 * first] != NOBODY:
            before, v = links[2 * first + 1], first
            while home[v] == NOBODY:
                home[v], order[at], at = count, v, at + 1
                before, v = v, links[2 * v] + links[2 * v + 1] - before
            count += 1
            starts[count] = at
    return count


def trace(links: Array, compiled: bool = False) -> Traced:
    n = len(links) // 2
    traced = Traced(np.zeros(n, np.int32), np.zeros(n + 1, np.int64), np.full(n, NOBODY, np.int32))
    count = (_trace if compiled else interpreted(_trace))(links, traced)
    return traced._replace(starts=traced.starts[: count + 1])


def cycles_in(moves: Array, directed: bool) -> Cycles:
    """The cycles that these moves make, when each vertex has two of them or none."""
    return trace(links_of(moves.max(initial=0) + 1, moves, directed)).as_lists()


class Exchanges(NamedTuple):
    """The graph's arcs, as in `Graph`, and those that no exchange may remove."""

    indptr: Array
    heads: Array
    locks: Array
    directed: bool


def _is_arc(graph: Exchanges, u: int, v: int) -> bool:
    low, high = graph.indptr[u], graph.indptr[u + 1] - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if graph.heads[middle] < v else (low, middle)
    return low == high and graph.heads[low] == v


def _is_free(graph: Exchanges, u: int, v: int) -> bool:
    return graph.locks[2 * u] != v and graph.locks[2 * u + 1] != v


def _exchange(graph: Exchanges, links: Array, u: int, v: int) -> bool:
    """Replace some links uw and xv by uv and xw, if the graph allows it."""
    for i in range(1 if graph.directed else 2):
        for j in range(1 if graph.directed else 0, 2):
            w, x = links[2 * u + i], links[2 * v + j]
            if _is_arc(graph, x, w) and _is_free(graph, u, w) and _is_free(graph, v, x):
                links[2 * u + i], links[2 * v + j] = v, u
                links[2 * w + (1 if links[2 * w + 1] == u else 0)] = x
                links[2 * x + (0 if links[2 * x] == v else 1)] = w
                return True
    return False


def _leader(leaders: Array, cycle: int) -> int:
    while leaders[cycle] != cycle:
        leaders[cycle] = leaders[leaders[cycle]]
        cycle = leaders[cycle]
    return cycle


def _absorb(graph: Exchanges, links: Array, traced: Traced, leaders: Array, cycle: int) -> bool:
    """Make one exchange at a vertex of this cycle, with a cycle that it is not yet joined to."""
    (order, starts, home), ours = traced, _leader(leaders, cycle)
    for at in range(starts[cycle], starts[cycle + 1]):
        u = order[at]
        for v in graph.heads[graph.indptr[u] : graph.indptr[u + 1]]:
            is_apart = home[v] != cycle and home[v] != NOBODY and _leader(leaders, home[v]) != ours
            if is_apart and _exchange(graph, links, u, v):
                leaders[ours] = _leader(leaders, home[v])
                return True
    return False


@kernel
def _join(graph: Exchanges, links: Array, traced: Traced, turns: Array, leaders: Array) -> int:
    """Join until no two cycles can be, and say how many are left.

    `turns` has the cycles from the shortest up, and each begins as its own leader. The longest is
    never scanned: an exchange that joins it to another is found from the other.
    """
    count, before = len(turns), 0
    while count != before:
        before = count
        for cycle in turns:
            if _leader(leaders, cycle) != _leader(leaders, turns[-1]):
                count -= _absorb(graph, links, traced, leaders, cycle)
    return count


def joined(graph: Graph, links: Array, locks: Array, compiled: bool = False) -> Traced:
    """Change the links until no two cycles can be joined."""
    exchanges = Exchanges(graph.indptr, graph.heads, locks, graph.directed)
    traced, join = trace(links, compiled), _join if compiled else interpreted(_join)
    turns = np.argsort(np.diff(traced.starts), kind="stable")
    is_changed = join(exchanges, links, traced, turns, np.arange(len(turns))) < len(turns)
    return trace(links, compiled) if is_changed else traced


def merge(graph: Graph, successors: Array, forced: Iterable[Move] = ()) -> Cycles:
    """The cycles of a permutation that remain when no two can be joined. Forced moves are kept."""
    links = np.column_stack([successors, np.argsort(successors)]).ravel()
    return joined(graph, links, links_of(graph.n, [*forced], graph.directed)).as_lists()
