"""Two steps before elimination: split the graph, and find its gadgets."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

import numpy as np
from scipy.sparse.csgraph import depth_first_order

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.solver.slices import Sliced
from hamtour.solver.tables.pool import Pool, Table
from hamtour.solver.task import Finder, Impossible, Task

# Split a graph where two edges hold it together, solve the sides apart, and glue their tours.
#
# A tour uses both edges of such a cut, so each side is a task of its own, in which one new vertex
# stands for the other side. Tables replace a narrow side unaided; this matters when both are wide.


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


# Gadgets: parts with a wide boundary that a tour can cover in only a few ways.
#
# Elimination joins across such parts, because it sees only that they are wide. Their ports carry
# the edges between them, and so the candidates are what is left without the edges that join two
# vertices of high degree. Its table decides whether a candidate is a gadget.


def _candidates(graph: Graph, degree: int) -> list[set[int]]:
    """The small pieces between the edges whose ends both have this degree or more."""
    is_between = (graph.degrees[graph.edges] >= degree).all(axis=1)
    inside = Graph.from_edges(graph.n, graph.edges[~is_between])
    piece = sparse.components(inside)
    ports = np.bincount(piece[np.unique(graph.edges[is_between])], minlength=piece.max() + 1)
    is_small = np.bincount(piece) <= tuning.GADGET_VERTICES
    chosen = np.flatnonzero(is_small & (ports > tuning.TABLES_WIDTH))
    return [set(np.flatnonzero(piece == number).tolist()) for number in chosen]


def _joined(pool: Pool, part: set[int]) -> Table | None:
    *others, last = {t: None for v in sorted(part) for t in pool.at[v] if part >= {*t.boundary}}
    others.sort(key=lambda table: len(table.rows))
    return pool.merge_all(last, others, tuning.GADGET_ROWS)


def with_gadgets(task: Task) -> Sliced[tuple[Pool, set[Table]]]:
    """A pool, and the tables in it that are gadgets: none, unless they make up half the graph."""
    for degree in np.unique(task.graph.degrees)[1:4].tolist():
        parts = _candidates(task.graph, degree)
        if 2 * sum(map(len, parts)) < task.graph.n:
            continue
        pool, gadgets, pause = Pool(task), set[Table](), tuning.TABLES_SLICE
        for tried, part in enumerate(parts):
            table = _joined(pool, part)
            if table and len(table.rows) <= len(table.boundary):
                gadgets.add(table)
            if tried > 2 * len(gadgets) + 4:
                break
            if pool.work > pause:
                pause = pool.work + tuning.TABLES_SLICE
                yield
        if 2 * sum(table.inner + len(table.boundary) for table in gadgets) >= task.graph.n:
            return pool, gadgets
    return Pool(task), set()
