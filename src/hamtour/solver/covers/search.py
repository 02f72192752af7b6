"""Cover the graph with disjoint cycles, then merge them until one is left.

On graphs with many tours this takes a few passes over the edges, whatever the size. It cannot show
that there is none.
"""

from __future__ import annotations

from collections.abc import Generator

import numpy as np

from hamtour.solver.covers.alternate import EMPTY, alternate, relink
from hamtour.solver.covers.greedy import fill
from hamtour.solver.covers.merge import exchange, shake, trace
from hamtour.solver.task import Finder, Task
from hamtour.tuning import (
    COVERS_MISSES,
    COVERS_NEAR,
    COVERS_PATIENCE,
    COVERS_RESTARTS,
    COVERS_SLICE,
)

PASSES = 2  # a slice also looks at each arc of the graph this often
CALL = 1000  # what a call from Python costs, in arcs


class _Cover:
    def __init__(self, task: Task, seed: int) -> None:
        self.graph = graph = task.graph
        self.locks = np.full((graph.n, 2), EMPTY, dtype=np.int32)
        for a, b in sorted(task.forced):
            relink(self.locks, a, EMPTY, b)
            relink(self.locks, b, EMPTY, a)
        self.links = self.locks.copy()
        self.tree = np.full((3, graph.n), EMPTY, dtype=np.int32)
        self.state = np.array([seed % 2**63, 0], dtype=np.int64)
        self.arrays = graph.indptr, graph.heads, self.links, self.locks

    def tired(self, work: int) -> bool:
        """Count some more work, and say whether a slice is full."""
        self.state[1] += work
        full = self.state[1] >= COVERS_SLICE + PASSES * self.graph.arcs
        self.state[1] *= not full
        return bool(full)

    def complete(self) -> Generator[None, None, bool]:
        """Make a new cover, and say whether that worked."""
        self.links[:] = self.locks
        fill(*self.arrays[:3], self.state)
        misses, n = 0, self.graph.n
        while len(lacking := np.flatnonzero(self.links.reshape(-1) == EMPTY) // 2):
            for v in lacking.tolist():
                if EMPTY in self.links[v]:
                    misses += not alternate(*self.arrays, self.tree, self.state, v, EMPTY, n + 1)
                if misses == COVERS_MISSES:
                    return False
                if self.tired(CALL):
                    yield
        return True

    def merge(self) -> Finder:
        """Join what two-edge exchanges can; shake each cycle but the longest; repeat."""
        n = self.graph.n
        order, cycle_of, starts = np.empty((3, n + 1), dtype=np.int64)
        fewest, stalled = n, 0
        while (count := trace(self.links, order, cycle_of, starts)) > 1:
            lengths = np.diff(starts[: count + 1])
            main = int(lengths.argmax())
            work = n + (n - int(lengths[main])) * self.graph.arcs // n + 3 * CALL
            if not exchange(*self.arrays, cycle_of, count, main):
                fewest, stalled = (count, 1) if count < fewest else (fewest, stalled + 1)
                if stalled > COVERS_PATIENCE:
                    return None
                limit = (
                    2 * COVERS_NEAR * (stalled & -stalled)
                )  # each doubling is tried half as often
                for other in range(count):
                    if other != main:
                        cycle = order[starts[other] : starts[other + 1]]
                        shake(*self.arrays, self.tree, self.state, cycle, cycle_of, limit)
                work += count * CALL
            if self.tired(work):
                yield
        return order[:n].copy()


def find(task: Task, seed: int) -> Finder:
    cover = _Cover(task, seed)
    failures = 0
    while failures < COVERS_RESTARTS:
        if (yield from cover.complete()):
            failures = 0
            if (cycle := (yield from cover.merge())) is not None:
                return cycle
        else:
            failures += 1
            yield
    return None
