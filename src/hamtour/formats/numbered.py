"""Tours written as a grid, in which each cell holds the number of its step."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np

from hamtour.formats import rows
from hamtour.formats.cells import column_name
from hamtour.formats.numerals import whole
from hamtour.formats.phrases import brief
from hamtour.formats.tables import grid_of
from hamtour.formats.written import NotATour, Written
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

BLANK = -1
_NO_NUMBER = re.compile(r"[-#Xx.·_*]*|-1")
_NOT_PLAIN = re.compile(r"[^0-9 \n]|[0-9]{19}")


def _values(name: str, line: int, words: list[str]) -> Array:
    place = f"{name}, line {line}"
    if not _NOT_PLAIN.search(" ".join(words)) and all(words):
        return rows.plain_numbers(" ".join(words))
    found = [BLANK if _NO_NUMBER.fullmatch(word) else whole(place, word) for word in words]
    if min(found, default=0) < BLANK:
        raise InputError(f"{place}: {brief(min(found))} is not the number of a step")
    return np.array(found, dtype=np.int64)


def _table(name: str, text: str, width: int) -> list[Array]:
    """The numbers of each row. A row of column letters, as on a chess diagram, is left out."""
    if not _NOT_PLAIN.search(text):
        return [rows.plain_numbers(line) for line in text.split("\n") if line.strip()]
    table, text = [], re.sub(r"[\])] *+,? *+[\[(]", "\n", text)
    for row in grid_of(rows.Text(name, re.sub(r"[\])] *,|[\[\]()]", " ", text)), "")[1]:
        words = rows.fields(row.text) if any(" " in word for word in row.cells) else row.padded
        letters = [word.lower() for word in words if word]
        if (
            letters != [column_name(column) for column in range(len(letters))]
            or len(letters) != width
        ):
            table.append(_values(name, row.line, words))
    return table


def _counts(values: Sequence[int]) -> bool:
    """Whether these are the labels of rows or columns: 0 or 1 upwards, or down to 1."""
    n = len(values)
    return list(values) in (list(range(n)), list(range(1, n + 1)), list(range(n, 0, -1)))


def _without_margins(table: list[Array], height: int, width: int) -> list[Array]:
    if len(table) > height:
        table = [row for row in table if (row != BLANK).any()]
    if len(table) == height + 1:
        top, bottom = (row[row != BLANK].tolist() for row in (table[0], table[-1]))
        if len(top) == width and _counts(top):
            table = table[1:]
        elif len(bottom) == width and _counts(bottom):
            table = table[:-1]
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))) * 2:
        if table and all(len(row) > width for row in table):
            margin = [int(row[side]) for row in table]
            if _counts(margin) or set(margin) == {BLANK}:
                table = [row[rest] for row in table]
    return [row if (row[width:] != BLANK).any() else row[:width] for row in table]


def _laid_out(name: str, table: list[Array], board: Board) -> Array:
    """The number at each position. A row may leave its holes out."""
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    if sum(map(len, table)) == height * width and 1 in (len(table), max(map(len, table))):
        return np.concatenate(table)
    table = _without_margins(table, height, width)
    cells = None if board.mask is None else board.mask.reshape(height, width)
    used: Sequence[int] = range(height)
    if cells is not None and len(table) < height:
        used = np.flatnonzero(cells.any(axis=1)).tolist()
    if len(table) != len(used):
        raise InputError(
            f"{name}: the grid has {len(table)} rows, and the {board.name} board has {height}"
        )
    for at, row in zip(used, table, strict=True):
        if len(row) != width and (cells is None or cells[at].sum() != (row != BLANK).sum()):
            raise InputError(
                f"{name}: row {at} of the grid, counting from 0, has {len(row)} entries, "
                f"and the {board.name} board has {width} columns"
            )
    values = np.full((height, width), BLANK, dtype=np.int64)
    for at, row in zip(used, table, strict=True):
        if cells is None or len(row) == width:
            values[at] = row
        else:
            values[at, cells[at]] = row[row != BLANK]
    return values.reshape(-1)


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


def read_grid(name: str, text: str, board: Board) -> Written:
    """Spaces, commas, tabs or bars part the numbers. The layers of a solid follow one another."""
    return from_grid(board, _laid_out(name, _table(name, text, board.shape[-1]), board))
