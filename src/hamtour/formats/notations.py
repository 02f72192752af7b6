"""Tours of a board: the rows of numbers in a text, and the notations that those may be in."""

from __future__ import annotations

import itertools
import math
import operator
import re
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from hamtour.formats.cells import absence, square
from hamtour.formats.numerals import is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.prose import ARROW, LACKING, TUPLE, has_tuples, without_prose
from hamtour.formats.rows import BLOCK, Text, Words, fields
from hamtour.formats.tables import MOST_TITLES, Table, drawn
from hamtour.formats.written import (
    NOTHING,
    NotATour,
    Written,
    from_coordinates,
    from_either_origin,
    from_grid,
    from_words,
    in_order,
    likeliest,
)
from hamtour.model.board import Board
from hamtour.model.graph import Array

_BETWEEN = re.compile(rf"{ARROW}|(?<=[0-9])(?:-+|\.(?=\s*\Z))|[–—]")
_BRACKETS = str.maketrans(dict.fromkeys("()[]{}'", " "))
_PAIRS = re.compile(r"[0-9],[0-9]+\W*\s\W*[0-9]+,[0-9]")  # 0,0 1,2
_HARMLESS = re.compile(r"(?<=[\w}])\([^()]*\)")  # C(2,5)
_BROKEN = re.compile(r"[()]|\[ *[0-9]|[0-9] *, *[0-9]|\.\.\.|…")
# A square, any other word, or a gap: ... or a ? that follows no square.
_SQUARE = re.compile(r"(?:[♘♞]|[^\W\d_])+(?:[0-9]+|\S*)|(?<![0-9])(?:\.\.\.|…)|(?<![0-9+#!?])\?+")
_FIRST_CELL = re.compile(r"\s*from\s+([01]+)\b", re.I)  # of a sequence of transitions


def _tuples(file: Text) -> Words:
    """Anything may stand between tuples but the remains of another. Brackets may enclose all."""
    pieces = TUPLE.split(file.content)
    gaps = pieces[::2]
    gaps[0], gaps[-1] = gaps[0].rstrip("( \n"), gaps[-1].lstrip(" ,\n").removeprefix(")")
    for gap in dict.fromkeys(gaps):
        if broken := _BROKEN.search(_HARMLESS.sub(lambda call: " " * len(call[0]), gap)):
            before = "".join(pieces[: 2 * gaps.index(gap)]) + gap[: broken.start()]
            rest = brief(gap[broken.start() :].partition("\n")[0].strip())
            raise file.fault(f"expected a tuple of whole numbers at {rest}", before.count("\n") + 1)
    one_a_line = ":".join(pieces[1::2]).translate(str.maketrans(":,;\n'#", "\n    X"))
    return replace(file.holding(one_a_line).words(), file=replace(file, unit="tuple"))


def _rows(file: Text) -> Words:
    """A row is a tuple, or else a line. An empty cell is a dash, and a diagram's letters go."""
    if has_tuples(text := file.content):
        return _tuples(file)
    if not re.search(r"[^0-9 ,\n]|,(?:(?![0-9])|(?<![0-9],))", text):
        return file.holding(text.replace(",", " ")).words()  # as below, but quickly
    lines: list[str] = []
    for row in drawn(file.holding(_BETWEEN.sub(" ", text)))[1]:
        cells = fields(" ".join(cell or "-" for cell in row.padded).translate(_BRACKETS))
        if not re.fullmatch("-*a(?:b[a-z]*)?-*", "".join(cells).lower()):
            lines += [""] * (row.line - 1 - len(lines)) + [" ".join(cells)]
    return file.holding("\n".join(lines).replace("#", "X")).words()


def _marks(words: Words, pattern: str) -> Array:
    """Which words are made of these characters."""
    if words.values.dtype != object:
        return np.zeros(len(words.values), dtype=bool)
    return np.array([isinstance(x, str) and not x.strip(pattern) for x in words.values], dtype=bool)


def _as_integers(words: Words, board: Board) -> Written:
    return from_words(board, words[~_marks(words, "-")].whole(), may_shift=True)


def _as_coordinates(words: Words, board: Board) -> Written:
    """A row holds whole cells, or a step's number and then one cell."""
    words, k = words[~_marks(words, "-")], len(board.shape)
    numbers = words.whole()
    may_be_numbered = len(numbers) > 2 * (k + 1) and words.widths[0] % (k + 1) == 0
    width = k + bool(may_be_numbered and is_counting(numbers[:: k + 1].tolist()))
    words.column(0).refuse(words.widths % width, f"the cell at {{}} {absence((), board)}")
    cells = numbers.reshape(-1, width)[:, width - k :]
    form = "{}" if words.file.unit == "line" else "({})"
    comma = ", " if re.search("[0-9], [0-9]", words.file.content[:100]) else ","
    return from_either_origin(board, cells, lambda at: form.format(comma.join(map(str, cells[at]))))


def _is_margin(line: Any) -> bool:
    """Whether these are blank, or label rows or columns: 0 or 1 upwards, or down to 1."""
    labels = [int(value) for value in line if value != NOTHING]
    return is_counting(labels) or labels == list(range(len(labels), 0, -1))


def _without_margins(table: list[Array], height: int, width: int) -> list[Array]:
    if len(table) > height:
        table = [row for row in table if (row != NOTHING).any()]
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        is_spare = len(table) == height + 1 and (table[end] != NOTHING).sum() == width
        if is_spare and _is_margin(table[end]):
            table = table[rest]
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))) * 2:
        if all(len(row) > width for row in table) and _is_margin(row[side] for row in table):
            table = [row[rest] for row in table]
    return [row if (row[width:] != NOTHING).any() else row[:width] for row in table]


def _with_holes(table: list[Array], mask: Array) -> list[Array]:
    """Put back the holes, and the rows of holes, if a grid leaves out just those."""
    used = np.flatnonzero(mask.any(axis=1) | (len(table) == len(mask)))
    if len(table) != len(used):
        return table
    whole = [*np.full(mask.shape, NOTHING)]
    for at, row in zip(used, table, strict=True):
        if len(row) != mask.shape[1] and mask[at].sum() == (row != NOTHING).sum():
            whole[at][mask[at]] = row[row != NOTHING]
        else:
            whole[at] = row
    return whole


def _as_grid(words: Words, board: Board) -> Written:
    """Each cell holds its step. The layers of a solid follow one another. Holes may be left out."""
    height, width, file = math.prod(board.shape[:-1]), board.shape[-1], words.file
    steps = replace(words, values=np.where(_marks(words, "-Xx.·_*"), NOTHING, words.values)).whole()
    words.refuse(steps < NOTHING, "{} is not the number of a step")
    if len(steps) == height * width and len(words.starts) in (1, len(steps)):
        return from_grid(board, steps)
    table = _without_margins(np.split(steps, words.starts[1:]), height, width)
    if board.mask is not None:
        table = _with_holes(table, board.mask.reshape(height, width))
    if len(table) != height:
        raise file.fault(f"the grid has {len(table)} rows, and the {board.name} board has {height}")
    for at, row in enumerate(table):
        if len(row) != width:
            cause = f"row {at} of the grid, counting from 0, has {len(row)} entries"
            raise file.fault(f"{cause}, and the {board.name} board has {width} columns")
    return from_grid(board, np.concatenate(table))


_OF_NUMBERS = {"grid": _as_grid, "integers": _as_integers}
_OF_NUMBERS |= dict.fromkeys(("coordinates", "tuples", "latex"), _as_coordinates)


def _notations(words: Words, board: Board, text: str) -> list[str]:
    """Those that are tried, the likeliest first. Any grid would also read as a list of integers."""
    rows, values = len(words.starts), words.values[:BLOCK].tolist()
    is_chain = re.match(rf"\W*[0-9]+(?:\s*(?:{ARROW})\s*[0-9]+)+\W*$", text, re.MULTILINE)
    is_one_line = words.file.unit == "line" and (rows == 1 or is_chain) and not _PAIRS.search(text)
    if is_one_line or rows == (~_marks(words, "-")).sum() or rows == len(words.values):
        has_its_shape = len(words.values) == math.prod(board.shape) == rows * board.shape[-1]
        return ["grid"] if has_its_shape and 0 not in values else ["integers", "coordinates"]
    are_distinct = 3 * len(set(values)) > 2 * len(values)
    is_wide = np.median(words.widths) > len(board.shape)
    return ["grid", "coordinates"] if are_distinct and is_wide else ["coordinates", "grid"]


def _from_rows(words: Words, board: Board, format: str | None, text: str = "") -> Written:
    """Rows of numbers, in the notation that is named, or else in the one that fits best."""
    if not len(words.values):
        raise words.file.fault("it holds no tour")
    names = [format] if format else _notations(words, board, text)
    return likeliest((partial(_OF_NUMBERS[name], words, board) for name in names), board.n)


def _read_bits(file: Text, board: Board) -> Written:
    k, text = len(board.shape), file.content
    if re.search(r"[^0-9\s]", text):
        text = _BETWEEN.sub(" ", text).translate(_BRACKETS).replace("-", " ")
    words = fields(text)
    if len(words) % 2 == 0 and len(words) > 4 and is_counting(words[::2]):
        words = words[1::2]
    if not any(word[0] == "0" and len(word) > 1 for word in words):
        words = [word.zfill(k) for word in words]  # a spreadsheet has dropped the leading zeros
    if odd := next((word for word in words if not word.isdecimal()), None):
        raise file.fault(f"{brief(odd)} is not a string of bits")
    digits = "".join(word if len(word) == k else "2" * k for word in words)
    bits = np.frombuffer(digits.encode("ascii", "replace"), np.uint8).reshape(-1, k) - ord("0")
    return from_coordinates(board, bits, words.__getitem__, fault=f"is not a string of {k} bits")


def _read_algebraic(file: Text, board: Board) -> Written:
    """Squares such as f3, perhaps after a piece's letter. Numbers and signs are passed over."""
    words, cells = [], []
    for number, line in file.lines():
        for word in _SQUARE.findall(line):
            cell = square(word, board)
            if cell is None or cell[1] >= board.shape[1]:
                cell = square(re.sub("^[NKQRBSC♘♞]?x?", "", word), board) or cell
            if cell is None:
                raise file.fault(f"{brief(word)} is not a square", number)
            words.append(word)
            cells.append((max(cell[0], -1), cell[1]))
    table = np.array(cells, dtype=np.int64).reshape(-1, 2)
    return from_coordinates(board, table, words.__getitem__)


def _from_steps(file: Text, board: Board, format: str | None) -> Written:
    """A text that holds nothing but the steps."""
    k, start = len(board.shape), file.content[:BLOCK]
    has_squares = k == 2 and re.search(r"(?<![0-9.])[a-wyzA-WYZ][0-9]", start)
    if format == "algebraic" or (has_squares and not format):
        return _read_algebraic(file, board)
    numbers = re.findall("[0-9]+", start) if max(board.shape) <= 2 <= k else []
    has_bits = 4 * sum(len(word) == k and not word.strip("01") for word in numbers) > len(numbers)
    if format == "bits" or (has_bits and not format):
        return _read_bits(file, board)
    if k == 2 and file.content.count("/") > board.shape[0]:  # too many to end the rows of a grid
        file = file.holding(re.sub("([0-9]+)/([0-9]+)", r"(\1,\2)", file.content))
    return _from_rows(_rows(file), board, format, start)


def _moves(text: str, board: Board) -> list[str]:
    """Of transitions. Commas part them if nothing else does; or nothing does, between digits."""
    words = re.sub(r"#.*|[\[\]();]", " ", text).replace(", ", " ").replace(",\n", " ").split()
    if len(words) == 1 and board.n > 2 and (board.n > 4 or len(words[0]) > 3):
        return words[0].strip(",").split(",") if "," in words[0] else [*words[0]]
    return words


def _shows_transitions(text: str, board: Board) -> bool:
    """Whether it has as many moves as a tour, each of different axes, and too few to name cells."""
    if not board.is_cube or board.n < 8 or re.search(r"[^\d\s,]", text):
        return board.is_cube and bool(_FIRST_CELL.match(text))
    moves = _moves(text, board)
    known = {str(axis) for axis in range(len(board.shape) + 1)}
    are_axes = (len(known.intersection(move.split(","))) > move.count(",") for move in set(moves))
    return len(moves) in (board.n - 1, board.n) and all(are_axes)


def _read_transitions(file: Text, board: Board) -> Written:
    """Each move is the axes that it changes, from 1 if there is an axis k and no axis 0."""
    k, start = len(board.shape), _FIRST_CELL.match(file.content)
    if start and len(start[1]) != k:
        raise file.fault(f"the first cell, {brief(start[1])}, does not have {k} bits")
    moves = _moves(file.content[start.end() if start else 0 :], board)
    if odd := [x for x in dict.fromkeys(moves) if not re.fullmatch(r"\d{1,5}(,\d{1,5})*", x)]:
        raise file.fault(f"{brief(odd[0])} is not a list of axes")
    axes = {move: {*map(int, move.split(","))} for move in dict.fromkeys(moves)}
    used, last, shift = set().union(*axes.values()), k - 1, ""
    if k in used and 0 not in used:
        last, shift = k, "axes are read as counting from 1"
    if move := next((move for move in axes if max(axes[move]) > last), None):
        raise NotATour(f"Step {moves.index(move) + 2}, {move}, is past the last axis, {last}.")
    flips = {move: sum(1 << (last - axis) for axis in each) for move, each in axes.items()}
    first = int(start[1], 2) if start else 0
    order = [*itertools.accumulate(map(flips.__getitem__, moves), operator.xor, initial=first)]
    return Written(np.array(order), lambda step: board.spell(order[step]), shift=shift)


def _under_row_and_column(table: Table) -> Text | None:
    """The coordinates in a table whose heading says which they are, and perhaps in what order."""
    for heading in table.head[:MOST_TITLES]:
        names = [cell.lower().replace("column", "col") for cell in heading.cells]
        if "row" in names and "col" in names and not any(map(is_number, names)):
            r, c = names.index("row"), names.index("col")
            body = in_order(names, [row for row in table if row.line > heading.line])
            cells = "".join(f"{row.cell(r)} {row.cell(c)}\n" for row in body)
            return table.file.holding("\n" * heading.line + cells)
    return None


def read_cells(file: Text, board: Board, format: str | None) -> Written:
    """A board's tour in the notation that `format` names, or else in the one that it shows."""
    if format == "transitions" or (not format and _shows_transitions(file.content, board)):
        return _read_transitions(file, board)
    may_be_headed = re.search(r"(?im)^[^(\n]*\brow\b[^(\n]*$", file.content[:1000])
    if may_be_headed and len(board.shape) == 2 and (cells := _under_row_and_column(Table(file))):
        return _from_rows(cells.words(), board, "coordinates")
    steps, titles = without_prose(file)
    if not format and _shows_transitions(steps.content, board):
        return _read_transitions(steps, board)
    written = _from_steps(steps, board, format)
    if titles and len(written.order) < board.n:
        raise file.fault(LACKING, titles[0])
    return written
