"""Moves that the tour must not make: either way round, unless the graph is directed."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, pairs
from ..tours import arcs_of
from .constraint import Constraint


class Forbid(Constraint):
    def read(self) -> None:
        self.moves = pairs(self.value, "forbid", 0, self.problem.n - 1)
        reverses = [] if self.problem.directed else [(b, a) for a, b in self.moves]
        self.forbidden = {*self.moves, *reverses}

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        for i, arc in enumerate(arcs_of(self.problem, tour)):
            if arc in self.forbidden:
                ends = f"from {spell(i)} to {spell((i + 1) % len(tour))}"
                raise Invalid(f"step {i + 2}, {ends}, is forbidden")

    def describe(self) -> str:
        return f"forbidding {say.moves(self.problem, self.moves)}"

    def meaning(self) -> Any:
        return self.named(self.moves)
