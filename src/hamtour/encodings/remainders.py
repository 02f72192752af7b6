"""The Chinese-remainder encoding (after Heule, 2021).

Each vertex keeps its position in the tour modulo a few primes, and every chosen arc that does not
enter the origin adds one to each residue. A cycle that misses the origin would therefore have a
length divisible by the product of the primes, which is at least the number of vertices.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from hamtour.encodings.arcs import ArcFormula, Clauses, Group
from hamtour.model.problem import Problem

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23)


def moduli(size: int) -> tuple[int, ...]:
    """The first primes whose product reaches `size`.

    >>> moduli(6), moduli(64)
    ((2, 3), (2, 3, 5, 7))
    """
    return next(PRIMES[:i] for i in range(1, len(PRIMES) + 1) if math.prod(PRIMES[:i]) >= size)


class Remainders(ArcFormula):
    name, is_exact = "remainders", True

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.origin = self.offsets()[0][0]
        self._first = {p: self.reserve(p * self.graph.n) for p in moduli(self.graph.n)}

    @classmethod
    def size(cls, problem: Problem, arcs: int, most: int) -> int:
        return (sum(moduli(problem.n + 1)) + 6) * (arcs + 3 * problem.n)

    def legend(self) -> Iterator[str]:
        yield "There is one model for each tour in each allowed direction."
        for p, first in self._first.items():
            yield (
                f"Variable {first} + {p}*v + r: the number of steps from vertex "
                f"{self.rank[self.origin]} to vertex v is r modulo {p}."
            )

    def groups(self) -> Iterator[Group]:
        """A clue needs no variables of its own here: it fixes residues."""
        yield from self.base(but="clues")
        for p in self._first:
            yield from (("residues", (self.origin, p, v)) for v in self.order)
            yield from (("residue", (self.origin, p, v, t)) for v, t in self.offsets())
            yield from (("increment", (self.origin, p, v)) for v in self.order)

    def residues(self, p: int, v: int) -> range:
        first = self._first[p] + p * self.rank[v]
        return range(first, first + p)

    def clauses(self, group: Group) -> Clauses:
        match group:
            case "residues", (_, p, v):
                return self.exactly_one([*self.residues(p, v)], ("residues", p, v))
            case "residue", (_, p, v, t):
                return [[self.residues(p, v)[t % p]]]
            case "increment", (origin, p, u):
                return self._increment(origin, p, u)
        return super().clauses(group)

    def _increment(self, origin: int, p: int, u: int) -> Clauses:
        here = self.residues(p, u)
        for arc, v in zip(self.leaving(u), self.graph.neighbours[u], strict=True):
            if v == origin:
                yield -arc, here[(self.graph.n - 1) % p]
            else:
                there = self.residues(p, v)
                yield from ((-arc, -here[r], there[(r + 1) % p]) for r in range(p))
