"""The first cell and the last. On a cycle, the last is the one before the return to the first."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import need, number
from .constraint import Constraint


class Start(Constraint):
    def read(self) -> None:
        self.steps = [(number(self.value, "the start", 0, self.problem.n - 1), 1)]

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        need(tour[0] == self.value, f"step 1 must be at {say.cell(self.problem, self.value)}")

    def describe(self) -> str:
        return f"from {say.cell(self.problem, self.value)}"

    def meaning(self) -> Any:
        return self.problem.space.name(self.value)


class End(Constraint):
    def read(self) -> None:
        n, start = self.problem.n, self.problem.constraints.get("start")
        self.steps = [(number(self.value, "the end", 0, n - 1), n)]
        need(n == 1 or start is None or start.value != self.value, "the start is also the end")

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        cell = say.cell(self.problem, self.value)
        need(tour[-1] == self.value, f"step {len(tour)} must be at {cell}")

    def describe(self) -> str:
        return f"to {say.cell(self.problem, self.value)}"

    def meaning(self) -> Any:
        return self.problem.space.name(self.value)
