"""A tour as someone wrote it, and the step from their coordinates or numbers to vertices."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from hamtour.formats.cells import absence
from hamtour.formats.digits import reversed_bits
from hamtour.formats.given import warn
from hamtour.formats.numerals import integer
from hamtour.formats.phrases import brief
from hamtour.formats.tables import Row
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

Spelling = Callable[[int], str]
_OF_STEPS = re.compile(r"(?i)(?:visit[ _]?)?(?:step|move|order|position|seq(?:uence)?)")


class NotATour(Exception):
    """The file can be read, but what it says is no tour. The message is the reason."""


@dataclass(frozen=True, eq=False)
class Written:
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


def _cells_at(board: Board, coordinates: Array) -> tuple[Array, Array]:
    """The index of each row of coordinates, and whether the board has a cell there."""
    good, indices = np.ones(len(coordinates), dtype=bool), np.zeros(len(coordinates), np.int64)
    for column, side in zip(coordinates.T, board.shape, strict=True):
        good &= (column >= 0) & (column < side)
        indices = indices * side + column
    if board.mask is not None:
        good &= board.mask[indices * good]
    return indices, good


def from_coordinates(board: Board, coordinates: Array, spell: Spelling, shift: bool) -> Written:
    """With `shift`, coordinates are taken to count from 1 if more of them then name cells."""
    indices, good = _cells_at(board, coordinates)
    if shift and not good.all():
        lowered, better = _cells_at(board, coordinates - 1)
        if better.sum() > good.sum():
            warn("the tour's coordinates are read as counting from 1, since they fit the board so")
            coordinates, indices, good = coordinates - 1, lowered, better
    if not good.all():
        turned = coordinates[:, ::-1] - coordinates.min()
        if shift and len(good) >= board.n and _cells_at(board, turned)[1].all():
            raise InputError("the tour fits the board only if its coordinates are swapped")
        cell = coordinates[np.argmin(good)].tolist()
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


def in_order(heading: list[str], body: list[Row]) -> list[Row]:
    """The rows of a table, by the column that numbers its steps if it has one."""
    for at in (at for at, name in enumerate(heading) if _OF_STEPS.fullmatch(name)):
        rows = {step: row for row in body if (step := integer(row.cell(at))) is not None}
        if len(rows) == len(body):
            return [rows[step] for step in sorted(rows)]
    return body
