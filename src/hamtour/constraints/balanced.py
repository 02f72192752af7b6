"""Balance: the numbers of moves that change any two coordinates differ by at most 2."""

from __future__ import annotations

import itertools
from collections.abc import Hashable
from typing import Any, Self

import numpy as np

from hamtour.constraints.ranged import Range, Ranged
from hamtour.model.constraint import Flag
from hamtour.model.cost import Cost
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

SPREAD = 2


class _Difference(Cost):
    def __init__(self, axes: tuple[int, int]) -> None:
        self.axes, self.name = [*axes], "difference"

    def state(self) -> dict[str, Any]:
        return {"kind": "difference", "axes": self.axes}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        tails, heads = (
            problem.board("--balanced").coordinates(end)[:, self.axes] for end in moves.T
        )
        return (tails != heads) @ np.array([1, -1])


class Balanced(Ranged):
    """`value` is True."""

    key, row_rule = "balanced", "balance"
    flag = Flag(None, "each two coordinates change equally often, to within 2")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        return cls(True) if word and problem.board("--balanced") else None

    def describe(self, problem: Problem) -> str:
        return "that is balanced"

    def ranges(self, problem: Problem) -> dict[Hashable, Range]:
        pairs = itertools.combinations(range(len(problem.board("--balanced").shape)), 2)
        return {axes: Range(_Difference(axes), -SPREAD, SPREAD) for axes in pairs}

    def misses(self, problem: Problem, tours: Array) -> Array:
        cells = problem.board("--balanced").coordinates(np.arange(problem.n)).astype(np.int32)
        walks = cells[tours if problem.path else np.column_stack([tours, tours[:, 0]])]
        changes = (walks[:, 1:] != walks[:, :-1]).sum(axis=1)
        gaps = np.maximum(changes[:, :, None] - changes[:, None, :] - SPREAD, 0)
        return gaps.sum(axis=(1, 2)) / len(cells.T)

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        return self

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """A symmetry of the board only exchanges the coordinates."""
        return np.ones(len(group), dtype=bool)
