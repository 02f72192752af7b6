"""Covers by cycles, and joining them by exchanging two edges for two others (Ohashi et al., 2025).

The joining runs in the interpreter for the solvers, which then need no Numba, and compiled for
`solver.covers`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from hamtour.model.graph import Array, Graph, Move
from hamtour.runtime.compiled import kernel

Numbers: TypeAlias = Any  # an array, or in the interpreter whatever is quickest to index
NOBODY = -1


def cycles_of(successors: Array | list[int]) -> list[list[int]]:
    """The cycles of a permutation, less its fixed points.

    >>> cycles_of([1, 0, 2, 4, 5, 3])
    [[0, 1], [3, 4, 5]]
    """
    after = list(successors) if isinstance(successors, list) else successors.tolist()
    cycles = []
    for first in range(len(after)):
        cycle, v = [], first
        while after[v] != v:
            cycle.append(v)
            after[v], v = v, after[v]
        if cycle:
            cycles.append(cycle)
    return cycles


def successors_along(pairs: list[list[int]]) -> Array:
    """Give cycles a direction, from each vertex's two neighbours on them.

    >>> successors_along([[2, 1], [0, 2], [0, 1]]).tolist()
    [1, 2, 0]
    """
    after = [NOBODY] * len(pairs)
    for v in range(len(pairs)):
        before = pairs[v][0]
        while after[v] == NOBODY:
            after[v] = sum(pairs[v]) - before
            before, v = v, after[v]
    return np.array(after)


def cycles_in(moves: Array, directed: bool) -> list[list[int]]:
    """The cycles that these moves make, when each vertex has two of them or none.

    >>> cycles_in(np.array([[0, 1], [0, 3], [1, 3]]), False)
    [[0, 1, 3]]
    """
    onward: dict[int, list[int]] = {}
    for a, b in moves.tolist():
        onward.setdefault(a, []).append(b)
        if not directed:
            onward.setdefault(b, []).append(a)
    cycles = []
    while onward:
        cycle = [next(iter(onward))]
        while ahead := [v for v in onward.pop(cycle[-1]) if v in onward]:
            cycle.append(ahead[0])
        cycles.append(cycle)
    return cycles


class Exchanges(NamedTuple):
    """The graph's arcs, as in `Graph`, and those that no exchange may remove."""

    indptr: Numbers
    heads: Numbers
    locks: Numbers  # at 2v and 2v + 1, where a forced move leads from v, or NOBODY
    directed: bool


class Cover(NamedTuple):
    """Disjoint cycles. Each has a list of its members, and is named after the first of them."""

    after: Numbers
    before: Numbers
    home: Numbers  # the name of each vertex's cycle, or NOBODY
    next_member: Numbers  # NOBODY after the last
    last_member: Numbers  # by the cycle's name
    size: Numbers  # likewise; 0 once it has been absorbed


def _is_arc(graph: Exchanges, u: int, v: int) -> bool:
    low, high = graph.indptr[u], graph.indptr[u + 1] - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if graph.heads[middle] < v else (low, middle)
    return low == high and graph.heads[low] == v


def _is_free(graph: Exchanges, u: int, v: int) -> bool:
    return graph.locks[2 * u] != v and graph.locks[2 * u + 1] != v


def _splice(cover: Cover, left: int, first: int, last: int, right: int) -> None:
    """Put a cycle, opened to run from `first` to `last`, between `left` and `right` on another."""
    after, before, home, next_member, last_member, size = cover
    after[left], before[first] = first, left
    after[last], before[right] = right, last
    guest, host = home[first], home[left]
    next_member[last_member[host]], last_member[host] = guest, last_member[guest]
    size[host], size[guest] = size[host] + size[guest], 0
    v = guest
    while v != NOBODY:
        home[v] = host
        v = next_member[v]


def _absorb(graph: Exchanges, cover: Cover, name: int) -> None:
    """Join one cycle to some other, if an exchange allows it. Only this cycle is rewritten."""
    after, before, home, next_member, _, _ = cover
    indptr, heads, u = graph.indptr, graph.heads, name
    while u != NOBODY:
        w = after[u]
        for v in heads[indptr[u] : indptr[u + 1]]:
            if home[v] == name or home[v] == NOBODY or not _is_free(graph, u, w):
                continue
            if _is_arc(graph, before[v], w) and _is_free(graph, before[v], v):
                return _splice(cover, before[v], w, u, v)
            if not graph.directed and _is_arc(graph, after[v], w) and _is_free(graph, v, after[v]):
                x = name
                while x != NOBODY:
                    after[x], before[x] = before[x], after[x]
                    x = next_member[x]
                return _splice(cover, v, u, w, after[v])
        u = next_member[u]


def _absorb_each(graph: Exchanges, cover: Cover, names: Numbers, sizes: Numbers) -> None:
    """One round. A cycle that has grown since it had its size waits for the next."""
    for turn, name in enumerate(names):
        if cover.size[name] == sizes[turn]:
            _absorb(graph, cover, name)


_compiled_round = kernel(_absorb_each)


def join_cycles(graph: Exchanges, cover: Cover, names: list[int], compiled: bool) -> list[int]:
    """Join until no two cycles can be, and return the names that are left.

    Small cycles go first, and the largest is never scanned: an exchange that joins it to another is
    found from the other.
    """
    count = 0
    while len(names) not in (1, count):
        count = len(names)
        turns = sorted(names, key=cover.size.__getitem__)[:-1]
        sizes = [cover.size[name] for name in turns]
        if compiled:
            _compiled_round(graph, cover, np.array(turns), np.array(sizes))
        else:
            _absorb_each(graph, cover, turns, sizes)
        names = [name for name in names if cover.size[name]]
    return names


def forced_moves(graph: Graph, moves: Iterable[Move]) -> list[Move] | None:
    """The moves without repeats, or None if one is missing or too many meet at a vertex."""
    distinct = sorted({(a, b) if graph.directed or a < b else (b, a) for a, b in moves})
    tails, heads = Counter(a for a, _ in distinct), Counter(b for _, b in distinct)
    load, most = (tails | heads, 1) if graph.directed else (tails + heads, 2)
    if max(load.values(), default=0) > most or any(graph.arc(a, b) < 0 for a, b in distinct):
        return None
    return distinct


def locks_of(graph: Graph, forced: Iterable[Move]) -> Array:
    """For each vertex, where its forced moves lead, or NOBODY. It may have two at most."""
    locks, moves = np.full((graph.n, 2), NOBODY, dtype=np.int32), set(forced)
    for a, b in sorted(moves if graph.directed else moves | {(b, a) for a, b in moves}):
        locks[a] = b, locks[a, 0]
    return locks


def merge(graph: Graph, successors: Array, forced: Iterable[Move] = ()) -> list[list[int]]:
    """The cycles that remain when no two can be joined. Forced moves are kept.

    A vertex that is its own successor is on no cycle.
    """
    cycles = cycles_of(successors)
    if len(cycles) < 2:
        return cycles
    after, before, home = successors.tolist(), [NOBODY] * graph.n, [NOBODY] * graph.n
    next_member, last_member, size = after.copy(), {}, {}
    for cycle in cycles:
        name, last = cycle[0], cycle[-1]
        next_member[last], last_member[name], size[name] = NOBODY, last, len(cycle)
        for v in cycle:
            before[after[v]], home[v] = v, name
    locks = locks_of(graph, forced).ravel()
    exchanges = Exchanges(graph.indptr.data, graph.heads.data, locks.data, graph.directed)
    cover = Cover(after, before, home, next_member, last_member, size)
    join_cycles(exchanges, cover, list(size), compiled=False)
    return cycles_of(after)
