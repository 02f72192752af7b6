"""Join the cycles of a cover by exchanging two edges for two others (Ohashi, Soh et al., 2025)."""

from __future__ import annotations

import bisect
from collections.abc import Sequence

from hamtour.model.graph import Array, Graph, Move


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


def cycles_in(moves: Array, directed: bool) -> list[list[int]]:
    """The cycles that these moves make, when each vertex has two of them or none.

    >>> import numpy as np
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


class _Cover:
    def __init__(self, graph: Graph, successors: Array, forced: Sequence[Move]) -> None:
        self.near, self.directed = graph.neighbours, graph.directed
        self.kept = set(forced) if graph.directed else {*forced, *((b, a) for a, b in forced)}
        self.after: list[int] = successors.tolist()
        self.before = [0] * graph.n
        self.home = [-1] * graph.n
        self.members = dict(enumerate(cycles_of(successors)))
        for number, cycle in self.members.items():
            for v in cycle:
                self.home[v] = number
                self.before[self.after[v]] = v

    def _joined(self, u: int, v: int) -> bool:
        at = bisect.bisect_left(self.near[u], v)
        return at < len(self.near[u]) and self.near[u][at] == v

    def absorb(self, number: int) -> None:
        """Join one cycle to some other, if an exchange allows it. Only this cycle is rewritten."""
        after, before, home, kept = self.after, self.before, self.home, self.kept
        for u in self.members[number]:
            w = after[u]
            if (u, w) in kept:
                continue
            for v in self.near[u]:
                if home[v] == number or home[v] < 0:
                    continue
                if (before[v], v) not in kept and self._joined(before[v], w):
                    return self._splice(number, before[v], w, u, v)
                if not self.directed and (v, after[v]) not in kept and self._joined(after[v], w):
                    for x in self.members[number]:
                        after[x], before[x] = before[x], after[x]
                    return self._splice(number, v, u, w, after[v])

    def _splice(self, number: int, left: int, first: int, last: int, right: int) -> None:
        """Put the cycle, opened to run from `first` to `last`, between `left` and `right`."""
        self.after[left], self.before[first] = first, left
        self.after[last], self.before[right] = right, last
        moved = self.members.pop(number)
        self.members[self.home[left]] += moved
        for v in moved:
            self.home[v] = self.home[left]


def merge(graph: Graph, successors: Array, forced: Sequence[Move] = ()) -> list[list[int]]:
    """The cycles that remain when no two can be joined. Forced moves are kept.

    A vertex that is its own successor is on no cycle. Small cycles go first, and the largest is
    never scanned: an exchange that joins it to another is found from the other.
    """
    cover = _Cover(graph, successors, forced)
    count = 0
    while count != len(cover.members):
        count = len(cover.members)
        sizes = {number: len(cycle) for number, cycle in cover.members.items()}
        for number in sorted(sizes, key=sizes.__getitem__)[:-1]:
            if len(cover.members[number]) == sizes[number]:  # one that grew waits a round
                cover.absorb(number)
    return cycles_of(cover.after)
