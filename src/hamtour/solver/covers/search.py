"""Cover the graph with disjoint cycles, then merge them until one is left.

On graphs with many tours this takes a few passes over the edges, whatever the size. It cannot show
that there is none.
"""

from __future__ import annotations

import numpy as np

from hamtour import tuning
from hamtour.graphs import merging
from hamtour.solver.covers.kernels import EMPTY, absorb_each, alternate, fill, shake, trace
from hamtour.solver.slices import Sliced
from hamtour.solver.task import Finder, Task

PASSES = 2  # a slice also looks at each arc of the graph this often
CALL = 1000  # what a call from Python costs, in arcs


class _Cover:
    def __init__(self, task: Task, seed: int) -> None:
        self.graph = graph = task.graph
        self.locks = merging.locks_of(graph, task.forced)
        self.links = self.locks.copy()
        self.tree = np.full((3, graph.n), EMPTY, dtype=np.int32)
        self.state = np.array([seed % 2**63, 0], dtype=np.int64)
        self.arrays = graph.indptr, graph.heads, self.links, self.locks

    def tired(self, work: int) -> bool:
        """Count some more work, and say whether a slice is full."""
        self.state[1] += work
        if self.state[1] < tuning.COVERS_SLICE + PASSES * self.graph.arcs:
            return False
        self.state[1] = 0
        return True

    def complete(self) -> Sliced[bool]:
        """Make a new cover, and say whether that worked."""
        self.links[:] = self.locks
        fill(*self.arrays[:3], self.state)
        misses, n = 0, self.graph.n
        while len(lacking := np.flatnonzero(self.links.reshape(-1) == EMPTY) // 2):
            for v in lacking.tolist():
                if EMPTY in self.links[v]:
                    misses += not alternate(*self.arrays, self.tree, self.state, v, EMPTY, n + 1)
                if misses == tuning.COVERS_MISSES:
                    return False
                if self.tired(CALL):
                    yield
        return True

    def merge(self) -> Finder:
        """Join what two-edge exchanges can; shake each cycle but the longest; repeat."""
        graph, n = self.graph, self.graph.n
        exchanges = merging.Exchanges(graph.indptr, graph.heads, self.locks.ravel(), False)
        cover = merging.Cover(self.links[:, 1], self.links[:, 0], *np.empty((4, n), np.int32))
        order, starts = np.zeros((2, n + 1), dtype=np.int64)
        fewest, stalled = n, 0
        while (count := trace(cover, order, starts)) > 1:
            names = order[starts[:count]]
            main = int(cover.size[names].argmax())
            work = n + (n - int(cover.size[names[main]])) * graph.arcs // n + 3 * CALL
            if len(merging.join_cycles(exchanges, cover, names.tolist(), absorb_each)) == count:
                fewest, stalled = (count, 1) if count < fewest else (fewest, stalled + 1)
                if stalled > tuning.COVERS_PATIENCE:
                    return None
                reach = stalled & -stalled  # 1, 2, 1, 4, ...: each doubling is tried half as often
                limit = 2 * tuning.COVERS_NEAR * reach
                for other in range(count):
                    if other != main:
                        cycle = order[starts[other] : starts[other + 1]]
                        shake(*self.arrays, self.tree, self.state, cycle, cover.home, limit)
                work += count * CALL
            if self.tired(work):
                yield
        return order[:n].copy()


def find(task: Task, seed: int) -> Finder:
    cover = _Cover(task, seed)
    failures = 0
    while failures < tuning.COVERS_RESTARTS:
        if (yield from cover.complete()):
            failures = 0
            if (cycle := (yield from cover.merge())) is not None:
                return cycle
        else:
            failures += 1
            yield
    return None
