"""A problem on a box of which one side is free. A *column* is a slice across that side.

Its counts a(1), a(2), ... have a generating function that is a ratio of polynomials.
"""

from __future__ import annotations

import itertools
import math
import operator
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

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


class Rational(NamedTuple):
    """The sum of a(n) z^n. Coefficients come constant first, and the denominator's is 1.

    >>> fibonacci = Rational((0, 1), (1, -1, -1))
    >>> fibonacci.recurrence, fibonacci.first, fibonacci.term(10)
    ((1, 1), (1, 1), 55)
    """

    numerator: tuple[int, ...]
    denominator: tuple[int, ...]

    @property
    def recurrence(self) -> tuple[int, ...]:
        """c1, ..., cd with a(n) = c1 a(n-1) + ... + cd a(n-d) for every n past `first`."""
        return tuple(-coefficient for coefficient in self.denominator[1:])

    @property
    def first(self) -> tuple[int, ...]:
        """The terms that the recurrence needs, or does not give; at least one."""
        degree = max(len(self.numerator), len(self.denominator)) - 1
        return tuple(itertools.islice(self.terms(), max(1, degree)))

    def terms(self) -> Iterator[int]:
        """a(1), a(2), ..., without end."""
        recurrence = self.recurrence
        latest: deque[int] = deque(maxlen=len(recurrence))
        for added in itertools.chain(self.numerator[1:], itertools.repeat(0)):
            term = added + sum(map(operator.mul, recurrence, latest))
            latest.appendleft(term)
            yield term

    def term(self, n: int) -> int:
        return next(itertools.islice(self.terms(), n - 1, None))
