"""Moves that the tour must make: either way round, unless the graph is directed."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, pairs
from ..formula import Formula
from ..literals import Clauses
from ..tours import moves_of
from .constraint import Constraint


class Require(Constraint):
    def read(self) -> None:
        self.required = pairs(self.value, "require", 0, self.problem.n - 1)
        legal = all(self.problem.space.is_move(a, b) for a, b in self.required)
        need(legal, "a required move is not a legal move")

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        made = moves_of(self.problem, tour)
        for move in self.required:
            if move not in made:
                raise Invalid(f"the required move {say.move(self.problem, move)} is not made")

    def rule_require(self, formula: Formula, value: Any, place: int) -> Clauses:
        u, v = formula.edge(value)
        need((u, v) in self.required, "the problem does not require this move")
        yield formula.arcs((u, v)) if self.problem.directed else formula.arcs((u, v), (v, u))

    def describe(self) -> str:
        return f"requiring {say.moves(self.problem, self.required)}"

    def meaning(self) -> Any:
        return self.named(self.required)
