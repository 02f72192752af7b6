"""Whether a text is a picture of a board or a graph, judged by its first lines."""

from __future__ import annotations

import re
from collections.abc import Iterator

from hamtour.formats import columns, grids, rows
from hamtour.formats.given import Given
from hamtour.formats.pictures import MARKS, read_picture
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError

_SYMBOLS = re.compile(r"[^\w\s]+|_+")
_DOTS = re.compile(rf"[{MARKS}0-9]*[.·][{MARKS}0-9]*")
_DRAWN = re.compile(rf"[{MARKS}0-9 \t,|/\n]+")


def is_inline_picture(text: str, cells: str | None) -> bool:
    """Whether a name that no file has is a picture, with / between its rows."""
    if "\n" in text:
        return True
    if "/" not in text.strip("/"):
        return len(text) > 2 and not text.strip(".#XS ")
    if _DRAWN.fullmatch(text):
        return True
    widths = {len(row) for row in text.strip("/").split("/")}
    if re.search(r"\w\.[a-z]{2,4}$", text) or grids.is_prose(text, MARKS + (cells or "")):
        return False
    return cells is not None or len(widths) == 1


def _has_dots(row: list[str]) -> bool:
    words = row if len(row) == 1 else [word for word in row if len(word) < 3]
    return any(_DOTS.fullmatch(word) and not rows.NUMBER.fullmatch(word) for word in words)


def _is_unspaced_picture(words: list[str]) -> bool:
    """One word on each line is a picture, unless the words are lone vertices or edges like 1-2."""
    if all(len(word) == 1 and word.isalnum() and word not in MARKS for word in words):
        return False
    joined = [word for word in words if columns.joint(word)]
    varied = len(set("".join(joined)) - set("->")) > min(len(joined), 2)
    return not (varied and 2 * len(joined) > len(words))


def _is_filled_picture(name: str, words: list[str]) -> bool:
    """A table of three columns or more, with no dot: all clues, or drawn in other characters."""
    if set(words) <= {"0", "1"}:
        raise InputError(
            f"{name} is all 0 and 1: --cells 1 reads it as a board whose cells are the ones, "
            "and --input-format matrix as an adjacency matrix"
        )
    clues = [word for word in words if word not in tuple(MARKS)]
    if all(map(str.isdecimal, clues)):
        return len(set(clues)) == len(clues) and max(map(float, clues), default=0) <= len(words)
    return len(set(words)) <= 3 and all(len(w) == 1 and not w.isdecimal() for w in words)


def is_picture(file: Text) -> bool:
    """Tell a picture from an edge list. A row of clues alone could be either."""
    name, lines = file.name, [line for _, line in file.sample]
    lines = lines[0].split("/") if len(lines) == 1 else lines
    lines = [line for line in lines if not grids.is_rule(line)]
    drawn = [line.replace("│", " ") for line in lines if not grids.is_prose(line, MARKS)]
    table = [row for row in map(rows.fields, drawn) if row]
    if not table or 2 * len(table) < len(lines) - 3:
        return False
    if any(map(_has_dots, table)):
        return True
    words, widths = [word for row in table for word in row], set(map(len, table))
    if widths == {1}:
        return _is_unspaced_picture(words)
    if (
        len(widths) == 1
        and len(table[0]) > 2
        and len(table) > 1
        and _is_filled_picture(name, words)
    ):
        return True
    symbolic = sum(len(row) > 1 and all(map(_SYMBOLS.fullmatch, row)) for row in table)
    return 2 * symbolic > len(table)


def is_grid(file: Text) -> bool:
    """Whether a file that has to be a board is a rectangle of marks and of numbers, none twice."""
    lines = grids.unnested(file.content[: rows.BLOCK]).split("\n")
    table = [
        row for line in lines if (row := rows.fields(line)) and not grids.is_prose(line, MARKS)
    ]
    words = [word for row in table[1:] for word in row]
    clues = [word for word in words if word.isdecimal() and int(word[:9])]
    drawn = all(word.removeprefix("-").isdecimal() or not word.strip(MARKS) for word in words)
    wide = len(table) > 1 and len(table[-1]) > 2
    return bool(words) and drawn and (wide or len(set(clues)) == len(clues))


def read_board_of_numbers(file: Text) -> Iterator[Given]:
    """A puzzle that has 0 for its blanks. With no piece named, it competes with the graphs."""
    table = [rows.fields(line) for line in file.start.split("\n")]
    if len(table) < 3 or len(table[-1]) < 3 or not is_grid(file):
        raise InputError(f"{file.name} is not a board")
    clues = [word for row in table[1:] for word in row if word not in ("0", "-1")]
    if len(set(clues)) < len(clues):
        raise InputError(f"{file.name} is not a board")
    yield read_picture(file.name, file.content)
