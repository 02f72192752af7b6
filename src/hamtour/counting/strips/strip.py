"""A problem on a box of which one side is free. A *column* is a slice across that side."""

from __future__ import annotations

import math
from dataclasses import dataclass

from hamtour.constraints import constrained
from hamtour.model.board import Board
from hamtour.model.piece import Piece
from hamtour.model.problem import Problem


@dataclass(frozen=True)
class Strip:
    """A piece treats all axes alike, so the free one is put first: 3xN and Nx3 are one strip.

    >>> strip = Strip.along(Problem(Board((3, 10))), axis=1)
    >>> strip.section, strip.at(12).space.name
    ((3,), '12x3')
    """

    section: tuple[int, ...]  # the sides of a column
    wrap: tuple[int, ...]  # the axes of a column whose two ends are joined
    piece: Piece
    path: bool
    start: int | None  # a cell of the first column
    end: int | None  # and one of the last

    @classmethod
    def along(cls, problem: Problem, axis: int) -> Strip | None:
        """The strip of which a problem is one length, or None if it is not of that kind."""
        board = problem.space
        if not isinstance(board, Board) or board.mask is not None or axis in board.wrap:
            return None
        if board.twisted or not problem.has_only("start", "end"):
            return None
        if not problem.path and problem.start is not None and problem.end is not None:
            return None  # no move joins the two ends of a long strip
        section = board.shape[:axis] + board.shape[axis + 1 :]
        wrap = tuple(other if other < axis else other - 1 for other in board.wrap)
        ends: list[int | None] = [None, None]
        for i, (v, column) in enumerate([(problem.start, 0), (problem.end, board.shape[axis] - 1)]):
            if v is not None:
                cell = board.label(v)
                if cell[axis] != column:
                    return None
                ends[i] = Board(section).vertex(cell[:axis] + cell[axis + 1 :])
        return cls(section, wrap, problem.piece, problem.path, *ends)

    @property
    def cells(self) -> int:
        """In a column."""
        return math.prod(self.section)

    @property
    def reach(self) -> int:
        """No move goes over more columns than this."""
        leaps = (longer for _, longer in self.piece.leaps)
        return max([1, *leaps, *map(math.isqrt, self.piece.lengths)])

    def at(self, length: int) -> Problem:
        """The problem with so many columns. Its vertices are numbered column by column."""
        board = Board((length, *self.section), wrap=tuple(axis + 1 for axis in self.wrap))
        end = None if self.end is None else (length - 1) * self.cells + self.end
        return constrained(Problem(board, self.piece, self.path), start=self.start, end=end)
