"""The costs that only a board has."""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.model.board import Board
from hamtour.model.cost import Cost
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


def flat_board(problem: Problem, what: str) -> Board:
    board = problem.board(what)
    if len(board.shape) != 2 or board.wrap:
        raise InputError(f"{what} needs a flat board, with two dimensions and no --wrap")
    return board


def _cross(u: Array, v: Array) -> Array:
    return u[:, 0] * v[:, 1] - u[:, 1] * v[:, 0]


def crossings(board: Board, moves: Array) -> tuple[Array, Array]:
    """The pairs of moves that cross, by their numbers, and a point at which each pair meets."""
    from scipy.spatial import KDTree

    starts, ends = board.coordinates(moves[:, 0]), board.coordinates(moves[:, 1])
    reach = 2 * abs(ends - starts).max(initial=0)
    pairs = KDTree(starts + ends).query_pairs(reach, p=np.inf, output_type="ndarray")
    pairs = pairs[(moves[pairs[:, 0], :, None] != moves[pairs[:, 1], None, :]).all(axis=(1, 2))]
    (p, r), (q, s) = starts[pairs.T], ends[pairs.T]
    low = np.maximum(np.minimum(p, q), np.minimum(r, s))
    high = np.minimum(np.maximum(p, q), np.maximum(r, s))
    meet = (low <= high).all(axis=1)
    for a, b, c, d in ((p, q, r, s), (r, s, p, q)):
        meet &= np.sign(_cross(b - a, c - a)) * np.sign(_cross(b - a, d - a)) <= 0
    slant = _cross(q - p, s - r)
    along = _cross(r - p, s - r) / np.where(slant, slant, 1)
    points = np.where(slant[:, None], p + along[:, None] * (q - p), (low + high) / 2)
    order = np.lexsort(pairs[meet].T[::-1])
    return pairs[meet][order], points[meet][order]


class Crossings(Cost):
    """The pairs of moves with no cell in common whose segments meet."""

    name, has_pairs = "crossings", True

    def pairs(self, problem: Problem, moves: Array) -> Array:
        """A pair's place is the square, between four cells, in which it meets."""
        board = flat_board(problem, "crossings")
        pairs, points = crossings(board, moves)
        squares = np.floor(points + 1e-9).astype(np.int64) @ [board.shape[1], 1]
        return np.column_stack([pairs, squares])


class Turns(Cost):
    """The cells whose two moves are not the same vector."""

    name, has_pairs = "turns", True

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


class Axis(Cost):
    """The moves that change one coordinate."""

    def __init__(self, axis: int) -> None:
        self.axis, self.name = axis, f"axis{axis}"

    def state(self) -> dict[str, Any]:
        return {"kind": "axis", "axis": self.axis}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        tails, heads = (problem.board(self.name).coordinates(end)[:, self.axis] for end in moves.T)
        return (tails != heads).astype(np.int64)
