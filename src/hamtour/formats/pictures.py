"""Board pictures: . is a cell, # and X are holes, S is the start, and a number is a clue."""

from __future__ import annotations

import itertools
import math
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from hamtour.formats.given import Given, require_positions
from hamtour.formats.numerals import integer, is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Doubt, TwoLayouts, TwoReadings, way
from hamtour.formats.rows import Text, fields
from hamtour.formats.tables import SPACE, Grid, Row, Table, drawn, is_prose, joint
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem

FORMATS = ("picture", "layers", "puzzle")
CELLS, HOLES, STARTS = ".·", "#Xx", "Ss"
MARKS = CELLS + HOLES + STARTS
_CLUE = re.compile(r"[0-9]{1,18}")
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[x×X, ;\t]\s*([0-9]{1,9})[\s,;]*")
_DOTS = re.compile(rf"[{MARKS}0-9]*[.·][{MARKS}0-9]*")
_TWO_DIGITS = "clues of two digits need spaces between cells"


def is_file(path: str | os.PathLike[str]) -> bool:
    """Whether a name is to be opened, rather than read as a picture. "../.." is a picture."""
    if not isinstance(path, str) or path == "-":
        return True
    return os.path.exists(path) and not os.path.isdir(path)


def is_inline_picture(text: str, cells: str | None) -> bool:
    """Whether a name that no file has is a picture, with / between its rows."""
    if "\n" in text:
        return True
    if "/" not in text.strip("/"):
        return len(text) > 2 and not text.strip(".#XS ")
    if re.fullmatch(rf"[{MARKS}0-9 \t,|/\n]+", text):
        return True
    if re.search(r"\w\.[a-z]{2,4}$", text) or is_prose(text, MARKS + (cells or "")):
        return False
    return cells is not None or len({len(row) for row in text.strip("/").split("/")}) == 1


def is_picture(file: Text) -> bool:
    """Whether a text could hardly be a graph: it has dots, or rows of touching or of few marks."""
    lines = drawn(file.holding("\n".join(line for _, line in file.sample)))[1]
    rows = [fields(" ".join(row.cells)) for row in lines if not is_prose(row.text, MARKS)]
    if not any(rows) or 2 * len(rows) < len(lines) - 3:
        return False
    words, widths = [word for row in rows for word in row], set(map(len, rows))
    short = [word for row in rows for word in row if len(row) == 1 or len(word) < 3]
    drawn_rows = [row for row in rows if any(not word.strip(MARKS) and "." in word for word in row)]
    has_dots = any(_DOTS.fullmatch(word) and not is_number(word) for word in short)
    if has_dots or 2 * len(drawn_rows) > len(rows):
        return True
    if widths == {1}:  # unless the words are lone vertices, or edges such as 1-2
        joined = [word for word in words if joint(word)]
        is_varied = len(set("".join(joined)) - set("->")) > min(len(joined), 2)
        are_lone = all(len(word) == 1 and word.isalnum() and word not in MARKS for word in words)
        return not are_lone and not (is_varied and 2 * len(joined) > len(words))
    if len(widths) == 1 and len(rows[0]) > 2 and len(rows) > 1:
        clues = [word for word in words if word not in tuple(MARKS)]
        is_headed = any(len(row.cells) == len(rows[0]) for row in lines[: -len(rows)])
        if set(words) <= {"0", "1"} and not is_headed:
            ways = way("a board of its ones", cells="1"), way("a matrix", "matrix")
            raise TwoReadings(f"{file.name} is all 0 and 1", ways)
        if all(map(str.isdecimal, clues)):
            return len(set(clues)) == len(clues) and max(map(float, clues), default=0) <= len(words)
        if len(set(words)) <= 3 and all(len(w) == 1 and not w.isdecimal() for w in words):
            return True
    symbolic = [row for row in rows if all(re.fullmatch(r"[^\w\s]+|_+", word) for word in row)]
    return 2 * len(symbolic) > len(rows)


def read_board_of_numbers(table: Table) -> Iterator[Given]:
    """A puzzle that has 0 for its blanks. With no piece named, it competes with the graphs."""
    words = [integer(word) for row in table.head[1:] for word in row.cells]
    clues = [word for word in words if word not in (0, -1)]
    is_wide = len(table.head) > 2 and len(table.head[-1].cells) > 2
    if not is_wide or len(set(clues) - {None}) < len(clues):
        raise table.fault("this is not a board")
    yield read_picture(table.file)


def _doubt(file: Text, cause: str, line: int = 0) -> Doubt:
    """Any of the commonest characters may stand for the cells."""
    marks = Counter(c for c in file.content[: 2**16] if c not in ' \t\n,;|"/23456789Ss')
    ways = [way(f"a board of its {brief(c)}", cells=c) for c, _ in marks.most_common(3)]
    return Doubt(f"{file.place(line)}: {cause}" if line else cause, ways)


def _without_titles(lines: list[Row], cells: str) -> list[Row]:
    """A line with a word is a title, unless it could as well be a row with unknown characters."""
    plain = [row for row in lines if not is_prose(row.text, MARKS + cells)]
    if not plain:
        return lines
    first, inside = "".join(plain[0].text.split()), range(plain[0].line, plain[-1].line)

    def is_title(row: Row) -> bool:
        text = "".join(row.text.split())
        marks = [cell for cell in row.cells if cell and not is_prose(cell, MARKS + cells)]
        if (marks[1:] and re.search("[,;|\t]", row.text)) or (
            row.line in inside and text == row.text
        ):
            return False
        is_unlike = len(text) != len(first) or len(row.cells) != len(plain[0].cells)
        is_word = text.istitle() and not set(text) & set(".#" + first + cells)
        return is_unlike or is_word or row.text.startswith(("# ", "//"))

    kept = [row for row in lines if not (is_prose(row.text, MARKS + cells) and is_title(row))]
    return kept[1:] if len(kept) > 1 and _is_size(kept[0].text, kept[1:]) else kept


def _is_size(text: str, rows: list[Row]) -> bool:
    """Whether a line such as "3 4", "3x4" or "3" is the size of the rows below, and no row."""
    size, words = _SIZE.fullmatch(text), rows[0].cells or [""]
    width = len(words) if len(words) > 1 else len(words[0])
    if text.strip(" ,;\t") == str(width) and width == len(rows) > 1:
        return True
    if size is None or width < 3 or (len(words) == 1 and text.split() == [text[:width]]):
        return False
    return sorted(map(int, size.groups())) == sorted((len(rows), width))


def _as_drawn(rows: list[Row], cells: str) -> list[str]:
    """Rows in which a space is a position, unless every other column is blank."""
    if " " in cells:
        return [row.text for row in rows]
    texts = [row.text.expandtabs().rstrip(" " if set(cells) & set(",;") else " ,;") for row in rows]
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    texts = [text[margin:] for text in texts]
    return texts if any(text[1::2].strip() for text in texts) else [text[::2] for text in texts]


def _tidy(word: str, digits: int) -> str:
    """7.0 is 7. Beside clues of so many digits, people write .. and ## to keep columns straight."""
    if len(word) > 1 and not word.isdecimal() and (value := integer(word)) is not None:
        return str(value)
    is_padded = len(set(word)) == 1 and len(word) <= digits + 1 and not word.isdecimal()
    return word[0] if is_padded else word


def _entries(table: Table, rows: list[Row], cells: str | None) -> Sequence[Sequence[str]]:
    """Those of each row. A string has one in each character, and an empty one is a space."""
    width = max(row.width if " " in (cells or "") else len(row.cells) for row in rows)
    grid = [row.padded[:width] for row in rows]
    if table.separator != SPACE and width == 1:  # a frame round the picture
        grid = ["".join(row).split() for row in grid]
    elif table.separator == SPACE and cells is not None:
        long = [word for row in grid if len(row) > 1 for word in row if len(word) > 1]
        is_doubled = set(long) == {2 * cells} and any(map(str.isdecimal, set().union(*grid)))
        are_words = any(integer(x) is not None for x in long) or (cells.isalpha() and cells in long)
        if not (is_doubled or are_words) or len(set(map(len, grid))) > 1:
            return _as_drawn(rows, cells)
    if max(map(len, grid)) > 1:
        words = set().union(*grid)
        digits = max((len(word) for word in words if word.isdecimal()), default=0)
        tidy = {word: _tidy(word, digits) or " " for word in words}
        return [[tidy[word] for word in row] for row in grid]
    margins = [len(row.text) - len(row.text.lstrip()) for row in rows]
    for row, margin in zip(rows, margins, strict=True):
        if table.separator == SPACE and margin != margins[0]:
            raise _doubt(table.file, "the rows are not indented alike", row.line)
    return ["".join(row) for row in grid]


def _grid(table: Table, rows: list[Row]) -> Grid:
    """Under --cells, what is left empty is a hole. If anything is, then so is an empty line."""
    cells, lines = table.asked.cells, [row.line for row in rows]
    entries = dict(zip(lines, _entries(table, rows, cells), strict=True))
    first, width = entries[lines[0]], max(map(len, entries.values()))
    for line, row in entries.items():
        if len(row) != len(first) and cells is None:
            sizes = f"{len(row)} positions here and {len(first)} on line {lines[0]}"
            if isinstance(row, str) and re.search("[0-9]{2}", table.file.content):
                raise table.fault(f"the picture is ragged, with {sizes}; {_TWO_DIGITS}", line)
            raise _doubt(table.file, f"the picture is ragged, with {sizes}", line)
    is_uneven = any(len(row) < width or " " in row for row in entries.values())
    is_flat = table.asked.format != "layers" and lines[-1] - lines[0] + 1 < 2 * len(rows)
    if cells and " " not in cells and is_uneven and is_flat:
        lines = list(range(lines[0], lines[-1] + 1))
    require_positions(table.name, width * len(lines))
    found = [entries.get(line, "") for line in lines]
    return Grid(table.file, lines, [[*row, *" " * (width - len(row))] for row in found])


def _usual_kinds(grid: Grid, starts: list[str]) -> tuple[list[str], list[str]]:
    """With no dots, 0 is a blank if it is not the first step: it comes twice, or the last is n."""
    blanks = [word for word in grid.words if word in tuple(CELLS)]
    clues = [word for word in grid.words if _CLUE.fullmatch(word)]
    zeros, n = [word for word in clues if int(word) == 0], grid.where(starts + clues).sum()
    if zeros and not blanks and (grid.where(zeros).sum() > 1 or str(n) in clues):
        blanks, clues = zeros, [word for word in clues if word not in zeros]
    if unknown := {*grid.words} - {*blanks, *starts, *clues, *HOLES, "-1"}:
        at = int(np.argmax(grid.where(unknown)))
        place, word = grid.place(at), grid.words[grid.codes[at]]
        if word == " ":
            raise Doubt(f"{place}: an empty entry in a board picture", [way("a cell", cells=" ")])
        if clues and not word.strip(MARKS):
            cause = "take out any numbers of rows, and put spaces between all cells or none"
            raise InputError(f"{place}: '{brief(word)}' is several marks; {cause}")
        cause = f"{place}: unknown character '{brief(word)}' in a board picture"
        if len(unknown) > 1 or "".join(blanks) == "0":
            raise _doubt(grid.file, cause)
        raise Doubt(cause, [way("a cell", cells=word + "".join(blanks)), way("a hole", cells=".")])
    if "-1" in grid.words and not blanks:
        ways = way("a blank", cells="-1"), way("a hole", cells=".")
        raise TwoReadings(f"{grid.file.name} has -1, and no other mark for a blank", ways)
    return blanks, clues


def _kinds(grid: Grid) -> tuple[list[str], list[str], list[str]]:
    """The words that are starts, blank cells and clues. The rest are holes."""
    asked, starts = grid.file.asked, [word for word in grid.words if word in tuple(STARTS)]
    if asked.cells is None:
        return starts, *_usual_kinds(grid, starts)
    blanks = [asked.cells] if asked.cells in grid.words else list(asked.cells)
    clues = [word for word in grid.words if _CLUE.fullmatch(word) and word not in blanks]
    if set(starts) <= set(blanks) and grid.where(starts).sum() > 1:
        starts = []
    is_in_digits = any(map(str.isdecimal, blanks)) and asked.format != "puzzle"
    if len(clues) == 1 and (is_in_digits or grid.where(clues).sum() > 1):
        if grid.where(clues).sum() == 1 and int(clues[0]) and asked.format is None:
            place = grid.place(int(np.argmax(grid.where(clues))))
            cause = f"{place}: the {clues[0]} is the only other digit"
            raise TwoLayouts(cause, [way("a clue", "puzzle"), way("a hole", "picture")])
        clues = []  # the other digit of a picture drawn in two digits
    return starts, blanks, clues


def _clues(grid: Grid, words: list[str], board: Board) -> tuple[tuple[int, int], ...]:
    """Each clue's vertex and step. Clues that include 0 count from 0."""
    positions, shift = np.flatnonzero(grid.where(words)), any(int(word) == 0 for word in words)
    seen: dict[int, int] = {}
    for position in positions.tolist():
        clue = int(grid.words[grid.codes[position]])
        if seen.setdefault(clue + shift, position) != position:
            cause = f"{grid.place(position)}: the clue {clue} is given twice"
            if max(map(len, grid.words)) == 1 and re.search(r"[^\d\s,;]\d\d", grid.file.content):
                raise InputError(f"{cause}; {_TWO_DIGITS}")
            raise _doubt(grid.file, cause)
    if (last := max(seen, default=0)) > board.n:
        cause = f"the clue {last - shift} is past the last step of a board of {board.n} cells"
        raise InputError(f"{grid.place(seen[last])}: {cause}{', counted from 0' if shift else ''}")
    return tuple(zip(board.vertices(positions).tolist(), seen, strict=True))


def _heights(table: Table, rows: list[Row]) -> list[int]:
    """How many rows each part has, between empty lines or titles."""
    skipped = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    lines = table.file.content.split("\n") if skipped else []
    breaks = [at for at in skipped if not re.search("[-=─━═]{2}", lines[rows[at].line - 2])]
    return [b - a for a, b in itertools.pairwise([0, *breaks, len(rows)])]


def read_picture(file: Text) -> Given:
    """The board that a picture shows, with its start and clues. Linear in the text.

    >>> given = read_picture(Text("puzzle", "# 4 #/. 7 ./S . ."))
    >>> given.space.n, given.constraints
    (7, {'start': 4, 'clues': ((0, 4), (2, 7))})
    """
    name, cells, format = file.name, file.asked.cells, file.asked.format
    if cells == "":
        raise InputError("--cells needs at least one character")
    require_positions(name, sum(map(file.content.count, ".#X")) // 2)  # a mark may be doubled
    table, rows = drawn(file, "" if cells in (None, "-1") else str(cells))
    if not (rows := _without_titles(rows, cells or "")):
        raise InputError(f"{name} holds no picture")
    top, following = rows[0].cells, str(len(rows[0].cells))
    is_numbered = table.has_separator and top[2:] and top[0] == "0" and is_counting(top)
    if is_numbered and format is None and not any(following in row.cells for row in rows):
        cause = f"{file.place(rows[0].line)} may be pandas's heading; if so, take it out"
        raise TwoReadings(cause, [way("a row of clues", "puzzle")])
    heights = _heights(table, rows)
    if format == "layers" and len(set(heights)) > 1:
        raise file.fault("the layers do not all have the same number of rows")
    if format is None and len(heights) > 1 and min(heights) > 1:
        ways = way("one flat board", "picture"), way("the layers of a solid", "layers")
        raise TwoReadings(f"{name} is in {len(heights)} parts, and a file holds one board", ways)
    grid = _grid(table, rows)
    starts, blanks, clues = _kinds(grid)
    if not (mask := grid.where(blanks + starts + clues)).any():
        raise _doubt(file, f"{name} has no cell, since it has no '{brief(cells or '.')}'")
    sides = (len(heights), heights[0]) if format == "layers" else (len(grid.lines),)
    board, marked = Board((*sides, grid.width), mask), np.flatnonzero(grid.where(starts))
    if len(marked) > 1:
        raise InputError(f"{grid.place(int(marked[1]))}: a second S; a tour has one start")
    start = int(board.vertices(marked)[0]) if len(marked) else None
    return Given(board, {"start": start, "clues": _clues(grid, clues, board)})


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
