"""Tours written as a grid, in which each cell holds the number of its step."""

from __future__ import annotations

import math
import re

import numpy as np

from hamtour.formats.cells import column_name
from hamtour.formats.numerals import is_counting
from hamtour.formats.rows import Text, fields
from hamtour.formats.tables import drawn
from hamtour.formats.written import NotATour, Written
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

BLANK = -1
_NO_NUMBER = re.compile(r"[-#Xx.·_*]*")


def _rows(file: Text, width: int) -> list[Array]:
    """The numbers of each row. A row of column letters, as on a chess diagram, is left out."""
    if re.search(r"[^0-9 \n]", text := file.content):
        text = re.sub(r"[\])] *,|[\[\]()]", " ", re.sub(r"[\])] *+,? *+[\[(]", "\n", text))
        letters, lines = [*map(column_name, range(width))], list[str]()
        for row in drawn(file.holding(text))[1]:
            cells = fields(row.text) if any(" " in cell for cell in row.cells) else row.padded
            if [cell.lower() for cell in cells if cell] != letters:
                lines += [""] * (row.line - 1 - len(lines))
                lines.append(" ".join(str(BLANK) if _NO_NUMBER.fullmatch(x) else x for x in cells))
        text = "\n".join(lines)
    words = file.holding(text).words()
    words.refuse((values := words.whole()) < BLANK, "{} is not the number of a step")
    return np.split(values, words.starts[1:])


def _counts(values: list[int]) -> bool:
    """Whether these are the labels of rows or columns: 0 or 1 upwards, or down to 1."""
    return is_counting(values) or values == list(range(len(values), 0, -1))


def _without_margins(table: list[Array], height: int, width: int) -> list[Array]:
    if len(table) > height:
        table = [row for row in table if (row != BLANK).any()]
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        labels = table[end][table[end] != BLANK].tolist() if len(table) == height + 1 else []
        table = table[rest] if len(labels) == width and _counts(labels) else table
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))) * 2:
        if table and all(len(row) > width for row in table):
            margin = [int(row[side]) for row in table]
            if _counts(margin) or set(margin) == {BLANK}:
                table = [row[rest] for row in table]
    return [row if (row[width:] != BLANK).any() else row[:width] for row in table]


def read_grid(file: Text, board: Board) -> Written:
    """The layers of a solid follow one another. A row may leave its holes out."""
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    table, shape = _rows(file, width), f"the {board.name} board has"
    if sum(map(len, table)) == height * width and 1 in (len(table), max(map(len, table))):
        return from_grid(board, np.concatenate(table))
    table = _without_margins(table, height, width)
    mask = None if board.mask is None else board.mask.reshape(height, width)
    used = [*range(height)]
    if mask is not None and len(table) < height:
        used = np.flatnonzero(mask.any(axis=1)).tolist()
    if len(table) != len(used):
        raise file.fault(f"the grid has {len(table)} rows, and {shape} {height}")
    for at, row in zip(used, table, strict=True):
        if len(row) != width and (mask is None or mask[at].sum() != (row != BLANK).sum()):
            cause = f"row {at} of the grid, counting from 0, has {len(row)} entries"
            raise file.fault(f"{cause}, and {shape} {width} columns")
    values = np.full((height, width), BLANK, dtype=np.int64)
    for at, row in zip(used, table, strict=True):
        if mask is None or len(row) == width:
            values[at] = row
        else:
            values[at, mask[at]] = row[row != BLANK]
    return from_grid(board, values.reshape(-1))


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
