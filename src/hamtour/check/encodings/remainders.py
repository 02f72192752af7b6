"""("residue", origin, p, v, r) says that the steps from the origin to v number r modulo p."""

from typing import TYPE_CHECKING, Any

from ..fields import number
from ..literals import Clauses, Literal, at_most_one, no, var
from .origins import arguments, known_offset

if TYPE_CHECKING:
    from ..formula import Formula

MOST_MODULUS = 100


def _residues(origin: int, p: Any, v: int) -> list[Literal]:
    return [
        var("residue", origin, p, v, r) for r in range(number(p, "its modulus", 1, MOST_MODULUS))
    ]


class Remainders:
    @staticmethod
    def rule_residues(formula: "Formula", value: Any, place: int) -> Clauses:
        """A vertex has exactly one residue."""
        origin, p, v = arguments(formula, value, 3)
        choices = _residues(origin, p, formula.vertex(v))
        yield choices
        yield from at_most_one(choices, place)

    @staticmethod
    def rule_residue(formula: "Formula", value: Any, place: int) -> Clauses:
        """A vertex whose position is known has the residue of that."""
        origin, p, v, t = arguments(formula, value, 4)
        choices = _residues(origin, p, formula.vertex(v))
        yield [choices[known_offset(formula, origin, v, t) % p]]

    @staticmethod
    def rule_increment(formula: "Formula", value: Any, place: int) -> Clauses:
        """An arc from u adds one, unless it enters the origin: then u is the last vertex."""
        origin, p, u = arguments(formula, value, 3)
        here = _residues(origin, p, formula.vertex(u))
        for v in formula.problem.out(u):
            unused = no(var("arc", u, v))
            if v == origin:
                yield [unused, here[(formula.problem.size - 1) % p]]
            else:
                there = _residues(origin, p, v)
                yield from ([unused, no(here[r]), there[(r + 1) % p]] for r in range(p))
