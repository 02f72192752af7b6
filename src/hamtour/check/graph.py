"""A graph, given by its list of edges."""

import itertools
from collections.abc import Hashable, Sequence
from typing import Any

from .fields import array, flag, need, number, pairs, record
from .limits import MOST_CELLS, TooLarge


class Graph:
    """Vertices are numbered from 0. Their labels say which vertices of a user's file they are."""

    noun, nouns = "vertex", "vertices"

    def __init__(self, value: Any) -> None:
        fields = record(value, "the graph", "vertices directed edges labels first_label")
        self.n = number(fields.get("vertices"), "the number of vertices", 0, 10**18)
        if self.n > MOST_CELLS:
            raise TooLarge(f"the graph has {self.n:,} vertices; the limit is {MOST_CELLS:,}")
        self.directed = flag(fields.get("directed"), "directed")
        first = number(fields.get("first_label", 0), "the first label", 0, 10**18)
        labels = array(fields.get("labels", []), "the labels")
        need(len(labels) in (0, self.n), "there is not one label for each vertex")
        need(set(map(type, labels)) <= {int, str}, "a label is neither an integer nor a string")
        self.labels: Sequence[Hashable] = labels or range(first, first + self.n)
        self.out: dict[int, set[int]] = {}
        self.into: dict[int, set[int]] = {} if self.directed else self.out
        for a, b in pairs(fields.get("edges"), "the edges", 0, self.n - 1):
            need(a != b, "an edge joins a vertex to itself")
            self.out.setdefault(a, set()).add(b)
            self.into.setdefault(b, set()).add(a)

    def is_move(self, a: int, b: int) -> bool:
        return b in self.out.get(a, ())

    def is_walk(self, vertices: Sequence[int]) -> bool:
        return all(itertools.starmap(self.is_move, itertools.pairwise(vertices)))

    def moves_from(self, vertex: int) -> list[int]:
        return sorted(self.out.get(vertex, ()))

    def moves_to(self, vertex: int) -> list[int]:
        return sorted(self.into.get(vertex, ()))

    def name(self, vertex: int) -> Hashable:
        return self.labels[vertex]

    def meaning(self) -> dict[str, Any]:
        """What another statement of the same graph has in common with this one."""
        arcs = {(self.labels[a], self.labels[b]) for a in self.out for b in self.out[a]}
        return {"direction": self.directed, "vertices": (self.n, set(self.labels)), "edges": arcs}
