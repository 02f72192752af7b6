"""The moves that change one coordinate."""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.model.cost import Cost
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


class Axis(Cost):
    def __init__(self, axis: int) -> None:
        self.axis, self.name = axis, f"axis{axis}"

    def state(self) -> dict[str, Any]:
        return {"kind": "axis", "axis": self.axis}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        tails, heads = (problem.board(self.name).coordinates(end)[:, self.axis] for end in moves.T)
        return (tails != heads).astype(np.int64)
