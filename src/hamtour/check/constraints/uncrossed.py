"""No two moves of the tour cross."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..costs.crossings import Crossings
from ..fields import Invalid, Move, need, pairs
from ..formula import Formula
from ..linear.program import Program, Row
from ..literals import Clauses, at_most_one
from ..tours import arcs_between_cells
from .constraint import Constraint


class Uncrossed(Constraint):
    def read(self) -> None:
        need(self.value is True, "`uncrossed` is not true")
        self.crossings = Crossings({"kind": "crossings"}, self.problem)

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        moves = arcs_between_cells(self.problem, tour)
        for i, j in self.crossings.pairs(moves):
            raise Invalid(f"the move from {spell(j)} crosses that from {spell(i)}")

    def _crossing_each_other(self, value: Any) -> list[Move]:
        moves = pairs(value, "its moves", 0, self.problem.n - 1)
        need(all(self.problem.is_move(a, b) for a, b in moves), "it has a move that is not legal")
        crossings = sum(1 for _ in self.crossings.pairs(moves))
        need(2 * crossings == len(moves) * (len(moves) - 1), "two of its moves do not cross")
        return moves

    def rule_crossing(self, formula: Formula, value: Any, place: int) -> Clauses:
        """Of moves that all cross each other, at most one is made, in one direction."""
        moves = self._crossing_each_other(value)
        return at_most_one(formula.arcs(*moves, *((b, a) for a, b in moves)), place)

    def row_crossing(self, program: Program, value: Any) -> Row:
        return Row([(1, [program.move(move) for move in self._crossing_each_other(value)])], 1)

    def describe(self) -> str:
        return "with no crossing"

    def meaning(self) -> Any:
        return True
