"""The numbers of moves that change any two coordinates differ by at most 2."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..costs.cost import Cost
from ..fields import array, need, numbers
from ..formula import Formula
from ..linear.program import Program, Row
from ..literals import Clauses
from ..tours import arcs_between_cells
from .constraint import Constraint
from .sums import Range

SPREAD = 2


class Difference(Cost):
    def of_move(self, a: int, b: int) -> int:
        (i, j), board = self.fields["axes"], self.problem.board()
        here, there = board.coordinates(a), board.coordinates(b)
        return (here[i] != there[i]) - (here[j] != there[j])


class Balanced(Constraint):
    def read(self) -> None:
        need(self.value is True, "`balanced` is not true")
        self.board = self.problem.board()

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        changes = Counter(dict.fromkeys(range(len(self.board.shape)), 0))
        for move in arcs_between_cells(self.problem, tour):
            pairs = zip(*map(self.board.coordinates, move), strict=True)
            changes.update(axis for axis, (x, y) in enumerate(pairs) if x != y)
        (i, most), (j, least) = changes.most_common()[0], changes.most_common()[-1]
        need(
            most - least <= SPREAD,
            f"it is not balanced: axis{i} changes {most} times, and axis{j} {least}",
        )

    def _range(self, axes: Any) -> Range:
        need(len(numbers(axes, "its axes", 0, len(self.board.shape) - 1)) == 2, "it needs two axes")
        return Range(
            Difference({"kind": "difference", "axes": axes}, self.problem), -SPREAD, SPREAD
        )

    def rule_balance(self, formula: Formula, value: Any, place: int) -> Clauses:
        return self._range(value).clauses(formula, place)

    def row_balance(self, program: Program, value: Any) -> Row:
        need(len(array(value, "its argument")) == 2, "it needs two axes and a sign")
        return self._range(value[0]).row(program, value[1])

    def describe(self) -> str:
        return "balanced"

    def meaning(self) -> Any:
        return True
