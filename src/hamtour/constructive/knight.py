"""The `construct` engine for the knight: which problems it answers, and with which tour."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from hamtour.constructive.halving import Block, Frame, cover, first_tile, symmetric
from hamtour.constructive.rope import Rope
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


def has_closed_tour(rows: int, cols: int) -> bool:
    """Schwenk's theorem (1991)."""
    short, long = sorted((rows, cols))
    return rows * cols % 2 == 0 and (short >= 5 or (short == 3 and long >= 10))


def has_open_tour(rows: int, cols: int) -> bool:
    short, long = sorted((rows, cols))
    return long == 1 or (short >= 3 and (short, long) not in {(3, 3), (3, 5), (3, 6), (4, 4)})


def _shape(problem: Problem) -> tuple[int, int] | None:
    """The rectangle, if it has a construction once the start and the end are set aside."""
    board = problem.space
    if not (isinstance(board, Board) and board.is_box and len(board.shape) == 2):
        return None
    if not (problem.piece.is_knight and problem.has_only("start", "end", "symmetry")):
        return None
    rows, cols = board.shape
    if problem.symmetry is None:
        exists = (has_open_tour if problem.path else has_closed_tour)(rows, cols)
    else:
        turns = ("rot90", "rot180") if rows % 4 == 2 else ("rot180",)
        square = rows == cols and has_closed_tour(rows, cols)
        exists = square and not problem.path and problem.symmetry in turns
    return (rows, cols) if exists else None


def _frames(rows: int, cols: int) -> Iterator[Frame]:
    """Every way to lay a block with no more rows than columns over the whole board."""
    for up, back in itertools.product((False, True), repeat=2):
        origin = up * (rows - 1) * cols + back * (cols - 1)
        down, across = -cols if up else cols, -1 if back else 1
        if rows <= cols:
            yield Frame(origin, down, across)
        if rows >= cols:
            yield Frame(origin, across, down)


def _with_ends(tour: Rope, closed: bool, start: int | None, end: int | None) -> Rope | None:
    """The tour reversed, and if it is closed rotated, to have these ends; None if it cannot."""
    if start is None and end is not None:
        backwards = _with_ends(tour, closed, end, None)
        return backwards and backwards.reversed()
    for way in (tour, tour.reversed()):
        if closed and start is not None:
            way = way.rotated(way.find(start))
        if start in (None, way[0]) and end in (None, way[-1]):
            return way
    return None


def _plan(problem: Problem, rows: int, cols: int) -> Rope | None:
    start, end = problem.start, problem.end
    closed = has_closed_tour(rows, cols)
    if problem.n == 1:
        return Rope.of([0])
    if closed and start is not None and end is not None and not problem.is_move(start, end):
        return None
    if problem.symmetry:
        return _with_ends(symmetric(rows), closed, start, end)
    block = Block("closed" if closed else "open", *sorted((rows, cols)))
    for frame in _frames(rows, cols):
        # Ears leave the ends of a path where they are, so the first tile shows whether it fits.
        if closed or _with_ends(cover(first_tile(block), frame), closed, start, end):
            tour = _with_ends(cover(block, frame), closed, start, end)
            if tour:
                return tour
    return None


def applies(problem: Problem) -> bool:
    """Whether `construct` has a tour for this problem, or would but for the limit on size."""
    shape = _shape(problem)
    if shape is None:
        return False
    ends = [problem.start, problem.end]
    any_tour_serves = None in ends if has_closed_tour(*shape) else ends == [None, None]
    if any_tour_serves or problem.n > limits.BUILT_CELLS:
        return True
    return _plan(problem, *shape) is not None


def construct(problem: Problem) -> Array | None:
    """A tour in visiting order, or None if no construction applies. O(n) time, 4 bytes a cell.

    >>> construct(Problem(Board((3, 4)), path=True)).shape, construct(Problem(Board((3, 4))))
    ((12,), None)
    """
    shape = _shape(problem)
    if shape is None:
        return None
    if problem.n > limits.BUILT_CELLS:
        raise InputError(
            f"{shape[0]}x{shape[1]} has {limits.amount(problem.n)} cells, and a knight's tour is "
            f"built only up to {limits.BUILT_CELLS:,}"
        )
    tour = _plan(problem, *shape)
    return None if tour is None else tour.array()
