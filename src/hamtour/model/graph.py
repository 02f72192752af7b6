"""Graphs held in arrays, on the vertices 0..n-1."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NotRequired, TypeAlias, TypedDict

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Array: TypeAlias = "np.ndarray[Any, np.dtype[Any]]"
Move: TypeAlias = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Graph:
    """A graph with no loop and no repeated arc, in compressed sparse rows.

    The arcs out of v are numbered indptr[v]..indptr[v+1]-1, and `heads` holds where they lead,
    in increasing order. An undirected edge is two arcs.

    >>> Graph.from_edges(3, [(0, 1), (1, 0), (1, 2), (2, 2)]).neighbours
    [[1], [0, 2], [1]]
    """

    n: int
    indptr: Array  # int64
    heads: Array  # int32
    directed: bool = False

    @staticmethod
    def from_edges(n: int, edges: ArrayLike, directed: bool = False) -> Graph:
        """Build from pairs of vertices, dropping loops and repeats. O(m log m)."""
        pairs = np.asarray(edges, dtype=np.int64).reshape(-1, 2)
        to_keys = np.array([[n], [1]] if directed else [[n, 1], [1, n]])
        keys = (pairs @ to_keys).compress(pairs[:, 0] != pairs[:, 1], axis=0)
        return Graph.from_keys(n, keys.reshape(-1), directed)

    @staticmethod
    def from_keys(n: int, keys: Array, directed: bool) -> Graph:
        """Build from arcs given as tail * n + head, in any order. Sorts `keys` in place."""
        keys.sort()
        if len(repeats := np.flatnonzero(keys[1:] == keys[:-1])):
            keys = np.delete(keys, repeats)
        indptr = np.searchsorted(keys, np.arange(n + 1, dtype=np.int64) * n).astype(np.int64)
        return Graph(n, indptr, (keys % max(n, 1)).astype(np.int32), directed)

    @property
    def arcs(self) -> int:
        return int(self.indptr[-1])

    @property
    def degrees(self) -> Array:
        """How many arcs leave each vertex."""
        return np.diff(self.indptr)

    @cached_property
    def tails(self) -> Array:
        return np.repeat(np.arange(self.n, dtype=np.int32), self.degrees)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        heads, ends = self.heads.tolist(), self.indptr.tolist()
        return [heads[ends[v] : ends[v + 1]] for v in range(self.n)]

    @property
    def edges(self) -> Array:
        """An (m, 2) array: each arc of a digraph, or each edge once with its lower end first."""
        pairs = np.column_stack([self.tails, self.heads])
        return pairs if self.directed else pairs[self.tails < self.heads]

    def edge_numbers(self) -> Array:
        """For each arc, its row in `edges`."""
        if self.directed:
            return np.arange(self.arcs)
        forward = self.tails < self.heads
        numbers = np.cumsum(forward) - 1
        return np.where(forward, numbers, numbers[np.argsort(self.heads, kind="stable")])

    def heads_of(self, tail: int) -> Array:
        return self.heads[self.indptr[tail] : self.indptr[tail + 1]]

    def arc(self, tail: int, head: int) -> int:
        """The number of the arc from tail to head, or -1."""
        heads = self.heads_of(tail)
        at = int(heads.searchsorted(head))
        return int(self.indptr[tail]) + at if at < len(heads) and heads[at] == head else -1

    def successors(self, arcs: Array) -> Array:
        """Where each vertex leads, given at most one arc out of each; with none, to itself."""
        after = np.arange(self.n)
        after[self.tails[arcs]] = self.heads[arcs]
        return after

    def keeping(self, keep: Array) -> Graph:
        """The subgraph of the arcs that `keep` marks. Mark both arcs of an undirected edge."""
        before = np.concatenate([[0], np.cumsum(keep, dtype=np.int64)])
        return Graph(self.n, before[self.indptr], self.heads[keep], self.directed)

    def induced(self, keep: Array) -> Graph:
        """The subgraph on the vertices that `keep` marks, numbered afresh in their order."""
        edges = self.edges[keep[self.edges].all(axis=1)]
        return Graph.from_edges(int(keep.sum()), (np.cumsum(keep) - 1)[edges], self.directed)

    def without(self, moves: Sequence[Move]) -> Graph:
        if not moves:
            return self
        both = list(moves) if self.directed else [*moves, *((b, a) for a, b in moves)]
        keep = np.ones(self.arcs, dtype=bool)
        keep[[arc for a, b in both if (arc := self.arc(a, b)) >= 0]] = False
        return self.keeping(keep)

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph, (self.n, self.indptr, self.heads, self.directed)  # without the caches


class Complete(Graph):
    """Every arc but those of `missing`. They are listed only if a method asks for `heads`."""

    missing: Graph

    def __init__(self, missing: Graph) -> None:
        n, indptr = missing.n, np.arange(missing.n + 1) * (missing.n - 1) - missing.indptr
        vars(self).update(n=n, indptr=indptr, directed=missing.directed, missing=missing)

    @cached_property
    def heads(self) -> Array:
        return np.concatenate([self.heads_of(v) for v in range(self.n)])

    def heads_of(self, tail: int) -> Array:
        is_head = np.ones(self.n, dtype=bool)
        is_head[tail] = is_head[self.missing.heads_of(tail)] = False
        return np.arange(self.n, dtype=np.int32)[is_head]

    def without(self, moves: Sequence[Move], more: int = 0) -> Graph:
        """It may also get `more` vertices."""
        edges = [*self.missing.edges.tolist(), *moves]
        return Complete(Graph.from_edges(self.n + more, edges, self.directed))

    def __reduce__(self) -> tuple[Any, ...]:
        return Complete, (self.missing,)


class Reading(TypedDict):
    """What a file was read as. A board has cells for vertices, and no edges until a piece moves."""

    format: str
    vertices: int
    edges: int | None
    directed: bool
    metric: NotRequired[str | None]  # how far apart its points are: plane, globe or a TSPLIB rule


@dataclass(frozen=True, eq=False)
class Network:
    """A user's graph: vertex v is called labels[v]. A `range` serves for numbered vertices."""

    graph: Graph
    labels: Sequence[Hashable]
    name: str = "graph"
    read: Reading | None = None  # None unless the graph came from a file
    points: Array | None = None  # where to draw each vertex, if its source says

    @property
    def n(self) -> int:
        return self.graph.n

    def label(self, vertex: int) -> Hashable:
        return self.labels[vertex]

    def labelled(self, vertices: Array) -> list[Any]:
        return [self.labels[v] for v in vertices.tolist()]

    def spell(self, vertex: int) -> str:
        return str(self.labels[vertex])
