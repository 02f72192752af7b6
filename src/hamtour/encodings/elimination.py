"""Vertex elimination (after Rankooh and Rintanen, 2022).

A cover by cycles is a tour exactly when its arcs, less those at the origin, make no cycle. A chosen
arc uv says that u comes before v. The other vertices are eliminated one by one, fewest neighbours
first: if u comes before w and w before v, then u comes before v, and that pair stands in for
the two. A cycle would shrink to a pair that comes in both orders, which is forbidden.
"""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from hamtour.encodings.arcs import ArcFormula, Clauses, Group
from hamtour.model.graph import Graph
from hamtour.model.problem import Problem

# A vertex, with the tails of the pairs into it and the heads of those out of it.
Eliminated: TypeAlias = tuple[int, tuple[int, ...], tuple[int, ...]]


def eliminations(graph: Graph, order: Sequence[int]) -> Iterator[Eliminated]:
    """Of all vertices in `order` but the last. Ties go to the one that comes first there."""
    origin = order[-1]
    out = [set(heads) - {origin} for heads in graph.neighbours]
    into: list[set[int]] = [set() for _ in out]
    for u in order[:-1]:
        for v in out[u]:
            into[v].add(u)
    left = {v: rank for rank, v in enumerate(order[:-1])}
    waiting = sorted((len(into[v]) * len(out[v]), rank, v) for v, rank in left.items())
    while waiting:
        cost, _, w = heapq.heappop(waiting)
        if w not in left or cost != len(into[w]) * len(out[w]):
            continue
        del left[w]
        yield w, tuple(sorted(into[w])), tuple(sorted(out[w]))
        for sides, near, far in ((out, into[w], out[w]), (into, out[w], into[w])):
            for v in near:
                sides[v] |= far
                sides[v] -= {v, w}
        for v in into[w] | out[w]:
            heapq.heappush(waiting, (len(into[v]) * len(out[v]), left[v], v))


class Elimination(ArcFormula):
    name, is_exact = "elimination", True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.origin = self.order[-1]
        self._eliminated = list(eliminations(self.graph, self.order))
        pairs = [(u, w) for w, tails, _ in self._eliminated for u in tails]
        pairs += [(w, v) for w, _, heads in self._eliminated for v in heads]
        self._before = {pair: x for x, pair in enumerate(pairs, self.reserve(len(pairs)))}

    @classmethod
    def size(cls, problem: Problem, arcs: int, most: int) -> int:
        """Clues keep their own clauses. The pairs are counted by eliminating, up to the limit."""
        size = (problem.n + 7 if problem.clues else 7) * (arcs + problem.n)
        if 3 * size > most:  # the pairs outnumber the arcs, unless the graph is nearly a tree
            return 3 * size
        graph = problem.circuit.graph
        for _, tails, heads in eliminations(graph, range(graph.n)):
            if (size := size + len(tails) * len(heads)) > most:
                break
        return size

    def legend(self) -> Iterator[str]:
        yield "On the arcs' variables, the models are the tours in each allowed direction."
        yield (
            "Variables listed as `before VARIABLE U V`: true if chosen arcs lead from U to V "
            f"through eliminated vertices. Vertex {self.rank[self.origin]} is left out."
        )
        for (u, v), x in self._before.items():
            yield f"before {x} {self.rank[u]} {self.rank[v]}"

    def groups(self) -> Iterator[Group]:
        yield from self.base()
        yield from (("ordered", (self.origin, u)) for u in self.order[:-1])
        yield from (("eliminate", (self.origin, *each)) for each in self._eliminated)

    def clauses(self, group: Group) -> Clauses:
        before = self._before
        match group:
            case "ordered", (origin, u):
                for arc, v in zip(self.leaving(u), self.graph.neighbours[u], strict=True):
                    if v != origin:
                        yield -arc, before[u, v]
            case "eliminate", (_, w, tails, heads):
                for u, v in itertools.product(tails, heads):
                    clause = -before[u, w], -before[w, v]
                    yield clause if u == v else (*clause, before[u, v])
            case _:
                yield from super().clauses(group)
