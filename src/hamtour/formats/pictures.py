"""Board pictures: . is a cell, # and X are holes, S is the start, and a number is a clue."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from hamtour.formats import grids
from hamtour.formats.given import Given, require_positions, warn
from hamtour.formats.grids import Line
from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

CELLS, HOLES, STARTS = ".·", "#Xx", "Ss"
MARKS = CELLS + HOLES + STARTS
_CLUE = re.compile(r"[0-9]{1,18}")
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[x×X, ]\s*([0-9]{1,9})\s*")
_SETTLE = "--cells CHARS names the characters that are cells, and makes all else a hole"

Row = str | list[str]  # a string holds one entry in each character


@dataclass(frozen=True)
class _Table:
    """A rectangle of entries: position p holds words[codes[p]]."""

    name: str
    numbers: list[int]  # the line of each row
    width: int
    words: list[str]
    codes: Array

    def place(self, position: int) -> str:
        row, column = divmod(position, self.width)
        return f"{self.name}, line {self.numbers[row]}, column {column + 1}"

    def where(self, words: list[str]) -> Array:
        chosen = set(words)
        return np.array([word in chosen for word in self.words])[self.codes]


def _is_title(line: Line, neighbour: Line, cells: str) -> bool:
    """A line with a word is a title, unless it could as well be a row with unknown characters."""
    if not grids.is_prose(line.text, MARKS + cells):
        return False
    text, other = ("".join(each.text.split()) for each in (line, neighbour))
    return len(text) != len(other) or (text.istitle() and not set(text) & set(".#" + other + cells))


def _without_titles(lines: list[Line], cells: str) -> list[Line]:
    def drawn(order: Iterable[int]) -> int | None:
        return next((at for at in order if not grids.is_prose(lines[at].text, MARKS + cells)), None)

    first, last = drawn(range(len(lines))), drawn(reversed(range(len(lines))))
    if first is None or last is None:
        return lines
    kept = [line for line in lines[:first] if not _is_title(line, lines[first], cells)]
    kept += [line for line in lines[first : last + 1] if not _is_comment(line, cells)]
    kept += [line for line in lines[last + 1 :] if not _is_title(line, lines[last], cells)]
    return kept[1:] if len(kept) > 1 and _is_size(kept[0].text, kept[1:]) else kept


def _is_size(text: str, rows: list[Line]) -> bool:
    """Whether a line such as "3 4", "3x4" or "3" is the size of the rows below, and no row."""
    size, words = _SIZE.fullmatch(text), re.split(r"[\s,;]+", rows[0].text.strip())
    width = len(words) if len(words) > 1 else len(words[0])
    if text.strip(" ,;\t") == str(width) and width == len(rows) > 1:
        return True
    if size is None or width < 3 or (len(words) == 1 and text.split() == [text[:width]]):
        return False
    return sorted(map(int, size.groups())) == sorted((len(rows), width))


def _is_comment(line: Line, cells: str) -> bool:
    return line.text.startswith(("# ", "//")) and grids.is_prose(line.text, MARKS + cells)


def _undoubled(table: list[list[str]]) -> list[list[str]]:
    """Beside clues of two digits, people write .. and ## to keep the columns straight."""
    if not any(len(word) > 1 and word.isdecimal() for row in table for word in row):
        return table
    return [[w[0] if len(set(w)) == 1 and not w.isdecimal() else w for w in row] for row in table]


def _as_drawn(lines: list[Line], cells: str) -> list[Line]:
    """Rows in which a space is a position, unless every other column is blank."""
    if " " in cells:
        return lines
    texts = [line.text.expandtabs().rstrip() for line in lines]
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    texts = [text[margin:] for text in texts]
    if not any(text[1::2].strip() for text in texts):
        texts = [text[::2] for text in texts]
    drawn = {line.number: text for line, text in zip(lines, texts, strict=True)}
    if len(set(map(len, texts))) > 1 or any(" " in text for text in texts):
        numbers = range(lines[0].number, lines[-1].number + 1)  # a blank line is a row of holes
        if len(numbers) <= grids.MOST_ROWS:
            return [Line(number, drawn.get(number, "")) for number in numbers]
    return [Line(*item) for item in drawn.items()]


def _split(name: str, lines: list[Line], cells: str | None) -> tuple[list[int], list[Row]]:
    """The number and the entries of each row."""
    numbers = [line.number for line in lines]
    delimiter = grids.delimiter_of(lines, but=cells or "")
    if delimiter or any(len(line.text.split(None, 1)) > 1 for line in lines):
        _require_few_entries(name, lines, delimiter)
    else:
        require_positions(name, sum(len(line.text.strip()) for line in lines))
    table = [grids.entries(line.text, delimiter) for line in lines]
    if delimiter and " " not in (cells or ""):
        table = grids.trimmed(table)
    if delimiter and max(map(len, table)) == 1:  # a frame round an unspaced or spaced picture
        table = ["".join(row).split() for row in table]
    elif cells is not None and not delimiter:
        long = [word for row in table if len(row) > 1 for word in row if len(word) > 1]
        if not any(word.lstrip("-").isdecimal() for word in long) or len(set(map(len, table))) > 1:
            drawn = _as_drawn(lines, cells)
            return [line.number for line in drawn], [line.text for line in drawn]
    if max(map(len, table)) > 1:
        return numbers, list(_undoubled(table))
    margins = [len(line.text) - len(line.text.lstrip()) for line in lines]
    if not delimiter and len(set(margins)) > 1:
        odd = next(n for n, margin in zip(numbers, margins, strict=True) if margin != margins[0])
        raise InputError(f"{name}, line {odd}: the rows are not indented alike; {_SETTLE}")
    return numbers, ["".join(row) for row in table]


def _require_few_entries(name: str, lines: list[Line], delimiter: str | None) -> None:
    """Refuse a picture past the limit before its entries are held as strings."""
    total = 0
    for line in lines:
        total += line.text.count(delimiter) + 1 if delimiter else len(line.text.split())
        require_positions(name, total)


def _table(name: str, numbers: list[int], rows: list[Row], pad: bool) -> _Table:
    width = max(map(len, rows))
    for number, row in zip(numbers, rows, strict=True):
        if len(row) != len(rows[0]) and not pad:
            crowded = any(isinstance(r, str) and re.search("[0-9]{2}", r) for r in rows)
            raise InputError(
                f"{name}, line {number}: the picture is ragged, with {len(row)} positions here "
                f"and {len(rows[0])} on line {numbers[0]}; "
                + ("clues of two digits need spaces between cells; " if crowded else "")
                + "--cells . fills short rows with holes"
            )
    require_positions(name, width * len(rows))
    if isinstance(rows[0], str):
        text = "".join(str(row).ljust(width) for row in rows)
        points = np.frombuffer(text.encode("utf-32-le", "replace"), dtype="<u4")
        present = np.zeros(int(points.max(initial=0)) + 1, dtype=bool)
        present[points] = True
        codes = (np.cumsum(present, dtype=np.int32) - 1)[points]
        return _Table(name, numbers, width, [chr(c) for c in np.flatnonzero(present)], codes)
    code: dict[str, int] = {}
    flat = itertools.chain.from_iterable([*row, *[""] * (width - len(row))] for row in rows)
    codes = np.fromiter((code.setdefault(word or " ", len(code)) for word in flat), np.int32)
    return _Table(name, numbers, width, list(code), codes)


def _zero_is_blank(table: _Table, cells: list[str]) -> bool:
    """Whether 0 cannot be the first step: it comes twice, or a clue is the number of cells."""
    zeros = [word for word in cells if not word.strip("0")]
    if not zeros or set(cells) & set(CELLS):
        return False
    return table.where(zeros).sum() > 1 or str(table.where(cells).sum()) in cells


def _kinds(table: _Table, cells: str | None) -> tuple[list[str], list[str], list[str]]:
    """The words that are blank cells, starts and clues. The rest are holes."""
    blanks = [w for w in table.words if len(w) == 1 and w in (CELLS if cells is None else cells)]
    starts = [word for word in table.words if word in tuple(STARTS)]
    clues = [word for word in table.words if _CLUE.fullmatch(word) and word not in blanks]
    if cells is None:
        if _zero_is_blank(table, blanks + starts + clues):
            blanks += [word for word in clues if int(word) == 0]
            clues = [word for word in clues if int(word) != 0]
        unknown = set(table.words) - {*blanks, *starts, *clues, *HOLES, "-1"}
        if unknown:
            position = int(np.argmax(table.where(list(unknown))))
            word = table.words[table.codes[position]]
            what = "an empty entry" if word == " " else f"unknown character '{brief(word)}'"
            raise InputError(f"{table.place(position)}: {what} in a board picture; {_SETTLE}")
        return blanks, starts, clues
    if set(starts) <= set(blanks) and table.where(starts).sum() > 1:
        starts = []
    if len(clues) == 1 and (re.search("[0-9]", cells) or table.where(clues).sum() > 1):
        clues = []  # the other digit of a picture drawn in two digits
    return blanks, starts, clues


def _clues(table: _Table, words: list[str], board: Board) -> tuple[tuple[int, int], ...]:
    """Each clue's vertex and step. Clues that include 0 count from 0."""
    positions = np.flatnonzero(table.where(words))
    shift = int(any(int(word) == 0 for word in words))
    seen: dict[int, int] = {}
    for position in map(int, positions):
        clue = int(table.words[table.codes[position]])
        if clue + shift in seen:
            raise InputError(
                f"{table.place(position)}: the clue {clue} is given twice; "
                "if digits are not clues here, name the cells with --cells CHARS"
            )
        seen[clue + shift] = position
    if max(seen, default=0) > board.n:
        raise InputError(
            f"{table.place(seen[max(seen)])}: the clue {max(seen) - shift} is past the last step "
            f"of a board of {board.n} cells" + (", counted from 0" if shift else "")
        )
    return tuple(zip(board.vertices(positions).tolist(), seen, strict=True))


def _shape(table: _Table, layers: bool) -> tuple[int, ...]:
    numbers = table.numbers
    breaks = [at for at in range(1, len(numbers)) if numbers[at] > numbers[at - 1] + 1]
    heights = {b - a for a, b in itertools.pairwise([0, *breaks, len(numbers)])}
    if layers:
        if len(heights) > 1:
            raise InputError(f"{table.name}: the layers do not all have the same number of rows")
        return len(breaks) + 1, heights.pop(), table.width
    if breaks and len(heights) == 1 and heights != {1}:
        warn(f"{table.name}: read as one flat board; for a solid one, use --input-format layers")
    return len(numbers), table.width


def read_picture(name: str, text: str, cells: str | None = None, layers: bool = False) -> Given:
    """The board that a picture shows, with its start and clues. Linear in the text.

    >>> given = read_picture("puzzle", "# 4 #/. 7 ./S . .")
    >>> given.space.n, given.constraints
    (7, {'start': 4, 'clues': ((0, 4), (2, 7))})
    """
    if cells == "":
        raise InputError("--cells needs at least one character")
    if re.match(r"\s*(?:\w+ *= *)?\[\s*[\[\"']", text) and not set(cells or "") & set("[]"):
        nested = text[text.index("[") :].replace("'", '"')
        rows = grids.unnested(nested) if nested.count("[") > 1 else re.sub('" *, *"?', "\n", nested)
        text = "\n".join(row.strip(' ,;[]"') for row in rows.split("\n"))
    require_positions(name, sum(map(text.count, ".#X")) // 2)  # a mark may be doubled
    lines = _without_titles(grids.lines_of(name, text, keep=cells or ""), cells or "")
    if not lines:
        raise InputError(f"{name} holds no picture")
    table = _table(name, *_split(name, lines, cells), pad=cells is not None)
    blanks, starts, clues = _kinds(table, cells)
    mask = table.where(blanks + starts + clues)
    if not mask.any():
        wanted = "." if cells is None else brief(cells)
        raise InputError(f"{name}: the picture has no cell, since it has no '{wanted}'; {_SETTLE}")
    board = Board(_shape(table, layers), mask)
    marked = np.flatnonzero(table.where(starts))
    if len(marked) > 1:
        raise InputError(f"{table.place(int(marked[1]))}: a second S; a tour has one start")
    start = int(board.vertices(marked)[0]) if len(marked) else None
    return Given(board, {"start": start, "clues": _clues(table, clues, board)})


def picture_of(problem: Problem) -> str:
    """The board as it was read, with its start and clues; "" for a graph or a huge board."""
    board = problem.space
    if not isinstance(board, Board) or math.prod(board.shape) > limits.PICTURE_CELLS:
        return ""
    marks = ["."] * board.n if board.mask is None else np.where(board.mask, ".", "#").tolist()
    special = {} if problem.start is None else {problem.start: "S"}
    special |= {vertex: str(step) for vertex, step in problem.clues}
    for vertex, mark in special.items():
        marks[int(board.indices(np.array([vertex]))[0])] = mark
    width = max(map(len, special.values()), default=1)
    row, layer = board.shape[-1], math.prod(board.shape[-2:])
    lines = []
    for start in range(0, len(marks), row):
        lines += [""] if start and start % layer == 0 else []
        lines.append(" ".join(mark.rjust(width) for mark in marks[start : start + row]))
    return "\n".join(lines)
