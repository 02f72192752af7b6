"""Turns: the cells whose two moves are not the same vector."""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.model.cost import Cost
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


class Turns(Cost):
    name, has_pairs = "turns", True

    def state(self) -> dict[str, Any]:
        return {"kind": "turns"}

    def pairs(self, problem: Problem, moves: Array) -> Array:
        """A pair's place is its cell."""
        board, order = problem.board("turns"), np.argsort(moves.ravel(), kind="stable")
        if board.twisted:
            raise InputError("there are no turns on a twisted board: a move has no one vector")
        cells, others = moves.ravel()[order], moves[:, ::-1].ravel()[order]
        outward = board.coordinates(others) - board.coordinates(cells)
        found = [super().pairs(problem, moves)]
        for gap in range(1, np.bincount(cells).max(initial=0)):
            first = np.flatnonzero(cells[:-gap] == cells[gap:])
            bend = outward[first] + outward[first + gap]
            for axis in board.wrap:
                bend[:, axis] %= board.shape[axis]
            first = first[bend.any(axis=1)]
            found.append(
                np.column_stack([order[first] // 2, order[first + gap] // 2, cells[first]])
            )
        return np.concatenate(found)
