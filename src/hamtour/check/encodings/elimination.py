"""("before", origin, u, v) says that u comes before v, when the tour is begun at the origin.

That is a strict order, so these clauses hold whichever vertices a proof chooses to eliminate.
"""

from typing import TYPE_CHECKING, Any

from ..fields import need, numbers
from ..literals import Clauses, no, var
from .origins import arguments

if TYPE_CHECKING:
    from ..formula import Formula


class Elimination:
    @staticmethod
    def rule_ordered(formula: "Formula", value: Any, place: int) -> Clauses:
        """The tail of an arc comes before its head, unless that is the origin."""
        origin, u = arguments(formula, value, 2)
        for v in formula.problem.out(formula.vertex(u)):
            if v != origin:
                yield [no(var("arc", u, v)), var("before", origin, u, v)]

    @staticmethod
    def rule_eliminate(formula: "Formula", value: Any, place: int) -> Clauses:
        """If u is before w and w before v, then u is before v, and so is not v."""
        origin, w, tails, heads = arguments(formula, value, 4)
        w, last = formula.vertex(w), formula.problem.size - 1
        tails, heads = numbers(tails, "its tails", 0, last), numbers(heads, "its heads", 0, last)
        need(len({*tails}) + len({*heads}) == len(tails + heads), "it repeats a vertex")
        formula.reserve(3 * len(tails) * len(heads))
        for u in tails:
            for v in heads:
                clause = [no(var("before", origin, u, w)), no(var("before", origin, w, v))]
                yield clause if u == v else [*clause, var("before", origin, u, v)]
