"""Readings of a written tour: from its coordinates, numbers or grid of steps to its vertices."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Callable, Iterable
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
NOTHING = -1  # an entry that names no cell; in a grid, a position that has no step
_OF_STEPS = re.compile(r"(?i)(?:visit[ _]?)?(?:step|move|order|position|seq(?:uence)?)")


class NotATour(Exception):
    """The file can be read, but what it says is no tour. The message is the reason."""


class Written(NamedTuple):
    """Vertices in the order written. Nothing is yet known of moves, repeats or omissions."""

    order: Array
    spelling: Spelling
    flaw: str = ""  # why this is no tour, if the notation shows that already
    shift: str = ""  # what had to be assumed about where the numbers begin

    def spell(self, step: int) -> str:
        """The entry at this index of `order`, in the writer's own notation."""
        return brief(self.spelling(range(len(self.order))[step]), 200)

    def but_for(self, is_bad: Array, fault: str) -> Written:
        """Some entries name no cell. The fault is that of the first."""
        if not is_bad.any():
            return self
        step = int(np.argmax(is_bad))
        flaw = self.flaw or f"Step {step + 1}, {self.spell(step)}, {fault}."
        return self._replace(order=np.where(is_bad, NOTHING, self.order), flaw=flaw)

    def require_legible(self, most: int) -> None:
        """One slip makes no tour, but more may be our misreading.

        So may a slip at either end of a list that is too long: it may be a count or a length.
        """
        is_bad = self.order == NOTHING
        is_too_long = len(is_bad) > most and (is_bad[0] or is_bad[-1])
        if is_too_long or 2 * is_bad.sum() >= max(len(is_bad), 3):
            advice = (
                "If that is no step, take it out" if is_bad.sum() == 1 else "Others fit no better"
            )
            raise InputError(f"the tour cannot be read. {self.flaw} {advice}")

    def accepted(self, most: int) -> Written:
        """Raises NotATour, or InputError if it is too far from being one."""
        if self.shift:
            warn(f"the tour's {self.shift}, since they fit so")
        if self.flaw:
            self.require_legible(most)
            raise NotATour(self.flaw)
        return self


def likeliest(readings: Iterable[Callable[[], Written]], most: int) -> Written:
    """The first in which the largest share of entries name new cells, or else the first fault."""
    found, faults = [], []
    for read in readings:
        try:
            written = read()
            written.require_legible(most)
        except InputError as fault:
            faults.append(fault)
            continue
        order = written.order
        found.append((len(np.unique(order[order != NOTHING])) / max(len(order), 1), written))
        if found[-1][0] == 1:
            break
    if not found:
        raise faults[0]
    return max(found, key=lambda each: each[0])[1]


def from_coordinates(board: Board, cells: Array, spell: Spelling, fault: str = "") -> Written:
    """A row for each step. The fault, if any is given, is that of a row that names no cell."""
    good, indices = np.ones(len(cells), dtype=bool), np.zeros(len(cells), np.int64)
    for column, side in zip(cells.T, board.shape, strict=True):
        good &= (column >= 0) & (column < side)
        indices = indices * side + column
    if board.mask is not None:
        good &= board.mask[indices * good]
    if not good.all():
        fault = fault or absence(tuple(cells[np.argmin(good)].tolist()), board)
    return Written(board.vertices(indices), spell).but_for(~good, fault)


def from_either_origin(board: Board, cells: Array, spell: Spelling) -> Written:
    """Coordinates are taken to count from 1, if more of them then name cells."""
    if not (written := from_coordinates(board, cells, spell)).flaw:
        return written
    lowered = from_coordinates(board, cells - 1, spell)
    if (lowered.order == NOTHING).sum() < (written.order == NOTHING).sum():
        written = lowered._replace(shift="coordinates are read as counting from 1")
    turned = from_coordinates(board, cells[:, ::-1] - cells.min(), spell)
    if written.flaw and not turned.flaw and len(cells) >= board.n:
        raise InputError("the tour fits the board only if its coordinates are swapped")
    return written


def from_ranks(n: int, numbers: Array, first: int, may_shift: bool = True) -> Written:
    """Numbers of n things, from `first`; or from the other of 0 and 1, if they span just that."""
    shift = ""
    if may_shift and len(numbers) and (numbers.min(), numbers.max()) == (1 - first, n - first):
        first, shift = 1 - first, f"numbers are read as counting from {1 - first}"
    written = Written(numbers.astype(np.int64) - first, lambda at: str(numbers[at]), shift=shift)
    is_bad = (numbers < first) | (numbers >= n + first)
    return written.but_for(is_bad, f"is not from {first} to {n - 1 + first}")


def from_words(space: Board | Network, numbers: Array, may_shift: bool) -> Written:
    """The words of the binary and integers formats."""
    if isinstance(space, Network):
        return from_ranks(space.n, numbers, 0, may_shift)
    ranks = from_ranks(math.prod(space.shape), numbers, 0, may_shift)
    if ranks.flaw or (space.mask is None and not space.is_cube):
        return ranks
    if space.mask is None:
        return ranks._replace(order=reversed_bits(ranks.order, len(space.shape)).view(np.int64))
    written = ranks._replace(order=space.vertices(ranks.order))
    return written.but_for(~space.mask[ranks.order], "is a hole")


def from_grid(board: Board, values: Array) -> Written:
    """The tour in a flat array of steps, which count from 0 or from 1."""
    zeros, flaw = values == 0, ""
    if zeros.sum() > 1 and (values == 1).any() and values.max() <= (values > 0).sum():
        values = np.where(zeros, NOTHING, values)  # zeros mark the holes, or cells never reached
    if board.mask is not None:
        if (is_on_hole := ~board.mask & (values > 0)).any():
            at = int(np.argmax(is_on_hole))
            flaw = f"The number {values[at]} is on {Board(board.shape).spell(at)}, which is a hole."
        values = values[board.mask]
    numbered = np.flatnonzero(values != NOTHING)
    order = numbered[np.argsort(values[numbered], kind="stable")]
    steps = values[order]
    due = np.arange(len(steps)) + steps.min(initial=1)
    if (steps != due).any():
        at = int(np.argmax(steps != due))
        places = " and at ".join(map(board.spell, order[max(at - 1, 0) : at + 1].tolist()))
        twice = f"The number {steps[at]} is in the grid twice, at {places}."
        missing = f"The number {due[at]} is missing from the grid."
        flaw = flaw or (missing if steps[at] > due[at] else twice)
    written = Written(order, lambda at: f"{steps[at]} at {board.spell(int(order[at]))}", flaw)
    return written.but_for(np.diff(steps, prepend=NOTHING) == 0, "")


def in_order(heading: list[str], body: list[Row]) -> list[Row]:
    """The rows of a table, by the column that numbers its steps if it has one."""
    for at in (at for at, name in enumerate(heading) if _OF_STEPS.fullmatch(name)):
        rows = {step: row for row in body if (step := integer(row.cell(at))) is not None}
        if len(rows) == len(body):
            return [rows[step] for step in sorted(rows)]
    return body


def from_cells(cells: Any, board: Board) -> Written:
    """A Python list of names, of coordinates or of integers; or the rows of a grid."""
    table: Array = np.zeros(0)
    with contextlib.suppress(ValueError, OverflowError):
        table = table if isinstance(cells[0], str) else np.array(cells)
    if table.dtype.kind in "iu" and table.ndim == 1:
        return from_words(board, table, may_shift=True)
    if table.dtype.kind in "iu" and table.shape == board.shape and len(table) < board.n:
        return from_grid(board, np.maximum(table.astype(np.int64).reshape(-1), NOTHING))
    if table.dtype.kind not in "iu" or table.shape[1:] != (len(board.shape),):
        found = [coordinates(cell, board) or () for cell in cells]
        for step, digits in enumerate(found):
            if len(digits) != len(board.shape):
                cause = f"{brief(cells[step])}, {absence((), board)}"
                raise InputError(f"step {step + 1} of the tour, {cause}")
        table = np.clip(np.array(found, dtype=object), -1, limits.SIDE + 1)

    def spell(step: int) -> str:
        cell = cells[step]
        return cell if isinstance(cell, str) else f"({','.join(map(str, cell))})"

    are_squares = isinstance(cells[0], str) and square(cells[0], board) is not None
    read = from_coordinates if are_squares else from_either_origin
    return read(board, table.astype(np.int64), spell)
