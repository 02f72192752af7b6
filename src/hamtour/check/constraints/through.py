"""Cells that the tour visits in this order. On a cycle the order is cyclic."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, numbers
from ..formula import Formula
from ..literals import Clauses, at_most_one, no, var
from .constraint import Constraint


class Through(Constraint):
    def read(self) -> None:
        cells = numbers(self.value, "the waypoints", 0, self.problem.n - 1)
        need(0 < len(cells) == len(set(cells)), "there is no waypoint, or one is repeated")
        self.numbers = {v: i for i, v in enumerate([*self.problem.hubs, *cells])}

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        met = [v for v in [*self.problem.hubs, *tour] if v in self.numbers]
        for v in self.numbers.keys() - met:
            raise Invalid(f"it does not visit {say.cell(self.problem, v)}")
        for v, w in zip(met, met[1:] + met[:1], strict=True):
            is_next = self.numbers[w] == (self.numbers[v] + 1) % len(met)
            culprit = v if w == self.problem.hub else w
            need(is_next, f"it visits {say.cell(self.problem, culprit)} out of turn")

    def rule_leg(self, formula: Formula, value: Any, place: int) -> Clauses:
        """("leg", u, i) says that waypoint i is the last one at or before u. Then i + 1 is next."""
        u, count = formula.vertex(value), len(self.numbers)
        legs = [var("leg", u, i) for i in range(count)]
        yield from at_most_one(legs, place)
        if u in self.numbers:
            yield [legs[self.numbers[u]]]
            yield from ([no(skip)] for skip in formula.skip(u))
        for v in self.problem.out(u):
            for i, leg in enumerate(legs):
                if v not in self.numbers:
                    yield [no(var("arc", u, v)), no(leg), var("leg", v, i)]
                elif self.numbers[v] != (i + 1) % count:
                    yield [no(var("arc", u, v)), no(leg)]

    def describe(self) -> str:
        names = [say.cell(self.problem, v) for v in self.value[: say.MOST_LISTED]]
        return f"through {say.listed(names, len(self.value))} in this order"

    def meaning(self) -> Any:
        return [self.problem.space.name(v) for v in self.value]
