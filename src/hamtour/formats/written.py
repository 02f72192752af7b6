"""A tour as someone wrote it, and the step from their coordinates or numbers to vertices."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from hamtour.formats.cells import absence
from hamtour.formats.digits import reversed_bits
from hamtour.formats.given import warn
from hamtour.formats.phrases import brief
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

Spelling: TypeAlias = Callable[[int], str]


class NotATour(Exception):
    """The file can be read, but what it says is no tour. The message is the reason."""

    @property
    def reason(self) -> str:
        return str(self)


@dataclass(frozen=True, eq=False)
class Written:
    """Vertices in the order written. Nothing is yet known of moves, repeats or omissions."""

    order: Array
    spelling: Spelling

    def spell(self, step: int) -> str:
        """The entry at this index of `order`, in the writer's own notation."""
        return brief(self.spelling(range(len(self.order))[step]), 200)


def bad_step(step: int, spelled: object, fault: str) -> NotATour:
    return NotATour(f"Step {step + 1}, {brief(spelled, 200)}, {fault}.")


def misstep(is_bad: Array, most: int, spelled: Spelling, fault: str) -> Exception:
    """For entries that name no cell. One slip makes no tour, but more may be our misreading.

    So may a slip at either end of a list that is too long, since that may be a count or a length.
    """
    step = int(np.argmax(is_bad))
    is_spare = len(is_bad) > most and (is_bad[0] or is_bad[-1])
    if is_spare or (2 * is_bad.sum() >= len(is_bad) and is_bad.sum() > 1):
        entry = f"its entry {step + 1}, {brief(spelled(step))}, {fault}"
        advice = (
            "; if that is no step, take it out"
            if is_bad.sum() == 1
            else ", nor is it alone in that"
        )
        return InputError(f"the tour cannot be read: {entry}{advice}")
    return bad_step(step, spelled(step), fault)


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
        step = int(np.argmin(good))
        raise misstep(~good, board.n, spell, absence(tuple(coordinates[step].tolist()), board))
    return Written(board.vertices(indices), spell)


def rebased(numbers: Array, count: int, first: int) -> tuple[Array, int]:
    """Numbers that should run from `first`, 0 or 1, made to run from 0; and their real start."""
    if len(numbers) and (numbers.min(), numbers.max()) == (1 - first, count - first):
        first = 1 - first
        warn(f"the tour's numbers are read as counting from {first}, since they fit so")
    return numbers - first, first


def from_ranks(space: Board | Network, numbers: Array, first: int) -> Written:
    """Vertices by their number, as in a TSPLIB tour."""
    order, first = rebased(numbers, space.n, first)
    bad = (order < 0) | (order >= space.n)
    if bad.any():
        raise misstep(
            bad,
            space.n,
            lambda step: str(numbers[step]),
            f"is not from {first} to {space.n - 1 + first}",
        )
    return Written(order, lambda step: str(numbers[step]))


def from_words(space: Board | Network, numbers: Array, shift: bool) -> Written:
    """The words of the binary and integers formats."""
    count = space.n if isinstance(space, Network) else math.prod(space.shape)
    words = rebased(numbers, count, 0)[0] if shift else numbers
    bad = (words < 0) | (words >= count)
    words = np.where(bad, 0, words).astype(np.int64, copy=False)
    if isinstance(space, Board) and space.is_cube:
        words = reversed_bits(words, len(space.shape)).astype(np.int64)
    holes = bad
    if isinstance(space, Board) and space.mask is not None:
        holes = bad | ~space.mask[words]
    if holes.any():
        step = int(np.argmax(holes))
        fault = f"is not from 0 to {count - 1}" if bad[step] else "is a hole"
        raise misstep(holes, space.n, lambda step: str(numbers[step]), fault)
    order = space.vertices(words) if isinstance(space, Board) else words
    return Written(order, lambda step: str(numbers[step]))
