"""Unary positions: a variable for each vertex v and each t says that v is t steps from the origin.

Every vertex has a position, and the tail of its chosen arc has the position before. Only the origin
has position 0, so going back from any vertex leads to the origin: there is one cycle. That a vertex
has a neighbour at the position before, and one at the position after, follows from this. Saying it
too lets unit propagation work out where walks of each length can end.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from hamtour.encodings.arcs import ArcFormula, Clauses, Group
from hamtour.model.problem import Problem


class Positions(ArcFormula):
    name, is_exact = "positions", True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.origin = self.offsets()[0][0]
        self._first = self.reserve(self.graph.n**2)

    @classmethod
    def size(cls, problem: Problem, arcs: int, most: int) -> int:
        return (problem.n + 7) * (arcs + 2 * problem.n)

    def legend(self) -> Iterator[str]:
        yield "There is one model for each tour in each allowed direction."
        yield (
            f"Variable {self._first} + {self.graph.n}*v + t: vertex v comes t steps after vertex "
            f"{self.rank[self.origin]}."
        )

    def walks(self) -> Iterator[Group]:
        """The groups that do not mention the arcs, and say that walks reach each vertex."""
        yield from (("given", (self.origin, v, t)) for v, t in self.offsets())
        for v in self.order:
            yield "somewhere", (self.origin, v)
            yield "preceded", (self.origin, v)

    def groups(self) -> Iterator[Group]:
        """A clue needs no variables of its own here: it gives a position."""
        yield from self.walks()
        yield from self.base(but="clues")
        for v in self.order:
            yield "followed", (self.origin, v)
            yield "linked", (self.origin, v)

    def at(self, v: int) -> range:
        first = self._first + self.graph.n * self.rank[v]
        return range(first, first + self.graph.n)

    def _shifted(self, v: int, by: int) -> list[int]:
        """For each t, the variable of v at t + by, modulo the length of the cycle."""
        return [*self.at(v)[by:], *self.at(v)[:by]]

    def _supported(self, v: int, neighbours: Sequence[int], by: int) -> Clauses:
        absent = [-x for x in self.at(v)]
        return zip(absent, *(self._shifted(u, by) for u in neighbours), strict=True)

    def clauses(self, group: Group) -> Clauses:
        match group:
            case "given", (_, v, t):
                yield from ([x if s == t else -x] for s, x in enumerate(self.at(v)))
                yield from ([-self.at(w)[t]] for w in range(self.graph.n) if w != v)
            case "somewhere", (_, v):
                yield list(self.at(v))
            case "preceded", (_, v):
                yield from self._supported(v, self.graph.tails[self.arcs_into(v)].tolist(), -1)
            case "followed", (_, v):
                yield from self._supported(v, self.graph.neighbours[v], 1)
            case "linked", (_, v):
                for arc in self.arcs_into(v).tolist():
                    before = self._shifted(int(self.graph.tails[arc]), -1)
                    yield from ((-arc - 1, -x, y) for x, y in zip(self.at(v), before, strict=True))
            case _:
                yield from super().clauses(group)
