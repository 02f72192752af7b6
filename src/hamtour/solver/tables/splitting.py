"""Split a graph where two edges hold it together, solve the sides apart, and glue their tours.

A tour uses both edges of such a cut, so each side is a task of its own, in which one new vertex
stands for the other side. Tables replace a narrow side unaided; this matters when both are wide.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

import numpy as np
from scipy.sparse.csgraph import depth_first_order

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.solver.task import Finder, Impossible, Task


def _even_cut(graph: Graph) -> Array | None:
    """Marks for one side of a cut of two edges, chosen for its balance. O(m).

    Give each edge outside a depth-first tree a random word, and each tree edge the XOR of those
    whose cycles pass through it. A cycle crosses such a cut twice or never, so its two edges get
    the same word, and other pairs almost never do. The caller makes sure.
    """
    n = graph.n
    order, parents = depth_first_order(sparse.matrix(graph), 0)
    if len(order) < n:
        raise Impossible
    a, b = graph.edges.T
    chords = (parents[a] != b) & (parents[b] != a)
    words, totals = np.random.default_rng(0).integers(2**62, size=chords.sum()), np.zeros(n, int)
    for ends in (a, b):
        np.bitwise_xor.at(totals, ends[chords], words)
    word, size, parent = totals.tolist(), [1] * n, parents.tolist()
    # The subtree under a vertex is order[start:start + size]. A chord has an empty one.
    subtrees: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for chord in words.tolist():
        subtrees[chord].append((0, 0))
    for start, v in reversed(list(enumerate(order.tolist()))[1:]):
        subtrees[word[v]].append((start, size[v]))
        word[parent[v]] ^= word[v]
        size[parent[v]] += size[v]
    pairs = ((nested[-1], inner) for nested in subtrees.values() for inner in nested[:-1])
    best = min(pairs, key=lambda pair: abs(2 * (pair[0][1] - pair[1][1]) - n), default=None)
    if best is None:
        return None
    side = np.zeros(n, dtype=bool)
    for start, count in best:
        side[order[start : start + count]] ^= True
    least = max(tuning.SPLIT_SIDE, n // tuning.SPLIT_SHARE)
    return side if least <= side.sum() <= n - least and (side[a] != side[b]).sum() == 2 else None


def _within(task: Task, side: Array) -> Task:
    """One side, with the other shrunk to its last vertex."""
    rest = int(side.sum())
    names = np.where(side, np.cumsum(side) - 1, rest)
    forced = (sorted((int(names[a]), int(names[b]))) for a, b in task.forced if side[a] and side[b])
    graph = Graph.from_edges(rest + 1, names[task.graph.edges])
    return Task(graph, frozenset((a, b) for a, b in forced))


def in_parts(task: Task, find: Callable[[Task], Finder]) -> Finder:
    """Run a finder on each part that no even cut of two edges divides."""
    side = _even_cut(task.graph) if task.graph.n >= 2 * tuning.SPLIT_SIDE else None
    if side is None:
        return (yield from find(task))
    yield
    paths = []
    for marks in sorted((side, ~side), key=np.count_nonzero):
        cycle = yield from in_parts(_within(task, marks), find)
        if cycle is None:
            return None
        paths.append(np.flatnonzero(marks)[np.roll(cycle, -int(cycle.argmax()))[1:]])
    first, second = paths
    facing = task.graph.arc(first[-1], second[0]) >= 0
    return np.concatenate([first, second if facing else second[::-1]])
