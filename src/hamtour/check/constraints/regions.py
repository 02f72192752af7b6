"""Regions: the tour enters each at most once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, numbers
from ..formula import Formula
from ..linear.program import Program, Row
from ..literals import Clauses, at_most_one
from .constraint import Constraint


class Regions(Constraint):
    def read(self) -> None:
        n = self.problem.n
        need(len(numbers(self.value, "the regions", 0, n)) == n, "a cell has no region, or two")

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        entered = set()
        for i, cell in enumerate(tour):
            region = self.value[cell]
            if (self.problem.path and i == 0) or region != self.value[tour[i - 1]]:
                if region in entered:
                    raise Invalid(f"step {i + 1} returns to the region of {spell(i)}")
                entered.add(region)

    def rule_region(self, formula: Formula, value: Any, place: int) -> Clauses:
        """A region is left at most once, and entered at most once."""
        need(type(value) is int and value in self.value, "there is no such region")
        inside = {v for v, region in enumerate(self.value) if region == value}
        for i, arcs in enumerate(formula.border(inside)):
            yield from at_most_one(arcs, (place, i))

    def row_region(self, program: Program, value: Any) -> Row:
        """The tour meets a region in one path or cycle, so its moves there lack one at most."""
        need(type(value) is int and value in self.value, "there is no such region")
        inside = {v for v, region in enumerate(self.value) if region == value}
        return Row([(1, [*inside]), (-1, program.within(inside))], 1)

    def describe(self) -> str:
        return f"finishing each of {say.counted(len(set(self.value)), 'region')} in turn"

    def meaning(self) -> Any:
        members = defaultdict(set)
        for v, region in enumerate(self.value):
            members[region].add(self.problem.space.name(v))
        return set(map(frozenset, members.values()))
