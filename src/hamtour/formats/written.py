"""A tour as someone wrote it: from its coordinates, numbers or grid of steps to its vertices."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats.cells import absence, coordinates, square
from hamtour.formats.given import warn
from hamtour.formats.numerals import integer
from hamtour.formats.phrases import brief
from hamtour.formats.tables import Row
from hamtour.formats.writers import reversed_bits
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

Spelling = Callable[[int], str]
BLANK = -1  # in a grid, a position that has no step
_OF_STEPS = re.compile(r"(?i)(?:visit[ _]?)?(?:step|move|order|position|seq(?:uence)?)")


class NotATour(Exception):
    """The file can be read, but what it says is no tour. The message is the reason."""


class Written(NamedTuple):
    """Vertices in the order written. Nothing is yet known of moves, repeats or omissions."""

    order: Array
    spelling: Spelling

    def spell(self, step: int) -> str:
        """The entry at this index of `order`, in the writer's own notation."""
        return brief(self.spelling(range(len(self.order))[step]), 200)


def require_cells(is_bad: Array, most: int, spell: Spelling, fault: str) -> None:
    """Some entries may name no cell. One slip makes no tour, but more may be our misreading.

    So may a slip at either end of a list that is too long, since that may be a count or a length.
    """
    if not (count := is_bad.sum()):
        return
    step = int(np.argmax(is_bad))
    entry = f"{step + 1}, {brief(spell(step), 200)}, {fault}"
    if (len(is_bad) > most and (is_bad[0] or is_bad[-1])) or 2 * count >= max(len(is_bad), 3):
        advice = "; if that is no step, take it out" if count == 1 else ", nor is it alone in that"
        raise InputError(f"the tour cannot be read: its entry {entry}{advice}")
    raise NotATour(f"Step {entry}.")


def _cells_at(board: Board, cells: Array) -> tuple[Array, Array]:
    """The index of each row of coordinates, and whether the board has a cell there."""
    good, indices = np.ones(len(cells), dtype=bool), np.zeros(len(cells), np.int64)
    for column, side in zip(cells.T, board.shape, strict=True):
        good &= (column >= 0) & (column < side)
        indices = indices * side + column
    if board.mask is not None:
        good &= board.mask[indices * good]
    return indices, good


def from_coordinates(board: Board, cells: Array, spell: Spelling, shift: bool) -> Written:
    """With `shift`, coordinates are taken to count from 1 if more of them then name cells."""
    indices, good = _cells_at(board, cells)
    if shift and not good.all():
        lowered, better = _cells_at(board, cells - 1)
        if better.sum() > good.sum():
            warn("the tour's coordinates are read as counting from 1, since they fit the board so")
            cells, indices, good = cells - 1, lowered, better
    if not good.all():
        turned = cells[:, ::-1] - cells.min()
        if shift and len(good) >= board.n and _cells_at(board, turned)[1].all():
            raise InputError("the tour fits the board only if its coordinates are swapped")
        cell = cells[np.argmin(good)].tolist()
        require_cells(~good, board.n, spell, absence(tuple(cell), board))
    return Written(board.vertices(indices), spell)


def from_ranks(n: int, numbers: Array, first: int, shift: bool = True) -> Written:
    """Numbers of n things, from `first`. With `shift`, from the other of 0 and 1 if that fits."""
    if shift and len(numbers) and (numbers.min(), numbers.max()) == (1 - first, n - first):
        first = 1 - first
        warn(f"the tour's numbers are read as counting from {first}, since they fit so")
    written = Written(numbers.astype(np.int64) - first, lambda step: str(numbers[step]))
    is_bad = (numbers < first) | (numbers >= n + first)
    require_cells(is_bad, n, written.spelling, f"is not from {first} to {n - 1 + first}")
    return written


def from_words(space: Board | Network, numbers: Array, shift: bool) -> Written:
    """The words of the binary and integers formats."""
    if isinstance(space, Network):
        return from_ranks(space.n, numbers, 0, shift)
    ranks = from_ranks(math.prod(space.shape), numbers, 0, shift)
    indices = reversed_bits(ranks.order, len(space.shape)) if space.is_cube else ranks.order
    if space.mask is not None:
        require_cells(~space.mask[indices], space.n, ranks.spelling, "is a hole")
    return Written(space.vertices(indices.astype(np.int64, copy=False)), ranks.spelling)


def from_grid(board: Board, values: Array) -> Written:
    """The tour in a flat array of steps, which count from 0 or from 1. BLANK marks no step."""
    zeros = values == 0
    if zeros.sum() > 1 and (values == 1).any() and values.max() <= (values > 0).sum():
        values = np.where(zeros, BLANK, values)  # zeros mark the holes, or cells never reached
    if board.mask is not None:
        values = np.where(~board.mask & (values == 0), BLANK, values)
        if (stray := np.flatnonzero(~board.mask & (values != BLANK))).size:
            place = Board(board.shape).spell(int(stray[0]))
            raise NotATour(f"The number {values[stray[0]]} is on {place}, which is a hole.")
        values = values[board.mask]
    numbered = np.flatnonzero(values != BLANK)
    order = numbered[np.argsort(values[numbered], kind="stable")]
    steps = values[order]
    first = int(steps.min(initial=1))
    wrong = steps != np.arange(first, first + len(steps))
    if wrong.any() and 2 * len(np.unique(steps)) < len(steps):
        raise InputError("the tour is laid out as a grid, but most of its numbers are repeated")
    if wrong.any():
        at = int(np.argmax(wrong))
        if steps[at] > first + at:
            raise NotATour(f"The number {first + at} is missing from the grid.")
        one, other = (board.spell(int(vertex)) for vertex in order[at - 1 : at + 1])
        raise NotATour(f"The number {steps[at]} is in the grid twice, at {one} and at {other}.")
    return Written(order, lambda step: f"{steps[step]} at {board.spell(int(order[step]))}")


def from_cells(cells: Any, board: Board) -> Written:
    """Each is a name, coordinates or an integer; or they are the rows of a grid."""
    table: Array = np.zeros(0)
    k = len(board.shape)
    with contextlib.suppress(ValueError, OverflowError):
        table = table if isinstance(cells[0], str) else np.array(cells)
    if table.dtype.kind in "iu" and table.ndim == 1:
        return from_words(board, table, shift=True)
    if table.dtype.kind in "iu" and table.shape == board.shape and len(table) < board.n:
        return from_grid(board, np.maximum(table.astype(np.int64).reshape(-1), -1))
    if table.dtype.kind not in "iu" or table.shape[1:] != (k,):
        found = [coordinates(cell, board) or () for cell in cells]
        for step in (step for step, digits in enumerate(found) if len(digits) != k):
            raise InputError(
                f"step {step + 1} of the tour, {brief(cells[step])}, {absence((), board)}"
            )
        table = np.clip(np.array(found, dtype=object), -1, limits.SIDE + 1)

    def spell(step: int) -> str:
        cell = cells[step]
        return cell if isinstance(cell, str) else f"({','.join(map(str, cell))})"

    are_squares = isinstance(cells[0], str) and square(cells[0], board) is not None
    return from_coordinates(board, table.astype(np.int64), spell, shift=not are_squares)


def in_order(heading: list[str], body: list[Row]) -> list[Row]:
    """The rows of a table, by the column that numbers its steps if it has one."""
    for at in (at for at, name in enumerate(heading) if _OF_STEPS.fullmatch(name)):
        rows = {step: row for row in body if (step := integer(row.cell(at))) is not None}
        if len(rows) == len(body):
            return [rows[step] for step in sorted(rows)]
    return body
