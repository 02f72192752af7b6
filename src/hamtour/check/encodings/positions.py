"""("position", origin, v, t) says that v comes t steps after the origin."""

from typing import TYPE_CHECKING, Any

from ..literals import Clauses, Literal, no, var
from .origins import arguments, known_offset

if TYPE_CHECKING:
    from ..formula import Formula


def _positions(formula: "Formula", origin: int, v: Any, shift: int = 0) -> list[Literal]:
    """For each t, that v is at t + shift."""
    size, v = formula.problem.size, formula.vertex(v)
    formula.reserve(size)
    return [var("position", origin, v, (t + shift) % size) for t in range(size)]


def _supported(formula: "Formula", origin: int, v: int, near: list[int], shift: int) -> Clauses:
    beside = [_positions(formula, origin, u, shift) for u in near]
    for t, here in enumerate(_positions(formula, origin, v)):
        yield [no(here), *(positions[t] for positions in beside)]


class Positions:
    @staticmethod
    def rule_given(formula: "Formula", value: Any, place: int) -> Clauses:
        """A vertex whose position is known is there and nowhere else, and no other is there."""
        origin, v, t = arguments(formula, value, 3)
        t = known_offset(formula, origin, formula.vertex(v), t)
        for s, here in enumerate(_positions(formula, origin, v)):
            yield [here if s == t else no(here)]
        others = (w for w in range(formula.problem.size) if w != v)
        yield from ([no(var("position", origin, w, t))] for w in others)

    @staticmethod
    def rule_somewhere(formula: "Formula", value: Any, place: int) -> Clauses:
        """A vertex has a position."""
        yield _positions(formula, *arguments(formula, value, 2))

    @staticmethod
    def rule_preceded(formula: "Formula", value: Any, place: int) -> Clauses:
        """Some tail of an arc into v has the position before that of v."""
        origin, v = arguments(formula, value, 2)
        return _supported(formula, origin, v, formula.problem.into(formula.vertex(v)), -1)

    @staticmethod
    def rule_followed(formula: "Formula", value: Any, place: int) -> Clauses:
        """Some head of an arc from v has the position after that of v."""
        origin, v = arguments(formula, value, 2)
        return _supported(formula, origin, v, formula.problem.out(formula.vertex(v)), 1)

    @staticmethod
    def rule_linked(formula: "Formula", value: Any, place: int) -> Clauses:
        """If the tour goes from u to v, then u has the position before that of v."""
        origin, v = arguments(formula, value, 2)
        now = _positions(formula, origin, v)
        for u in formula.problem.into(v):
            for here, before in zip(now, _positions(formula, origin, u, -1), strict=True):
                yield [no(var("arc", u, v)), no(here), before]
