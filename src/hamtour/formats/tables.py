"""Text as a table of cells: for edge lists, matrices, points, pictures and written tours alike.

Separators, quotes, comments, ruled lines and empty rows are dealt with here. What the cells mean
is for each layout to say.
"""

from __future__ import annotations

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from hamtour.formats import rows
from hamtour.formats.given import require_positions
from hamtour.formats.numerals import is_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError

MOST_TITLES = 6
MOST_ROWS = 1_000_000  # of a picture
SPACE, GAP, ARROW = " ", "  ", "->"  # any white space; two spaces or more; an arrow or a dash
_QUOTED_ROW = re.compile(r'^(?:[^"\n]*+(?<![^,;\t\n ])"(?:[^"]|"")*+"(?![^,;\t\n]))+.*', re.M)
_ATTRIBUTES = re.compile(r"""[ \t,;|]+"?(\{(?:\s*['"].*)?\})"?$""")  # as NetworkX writes them
_ENCLOSED = re.compile(r'"[^"]*"|\([^()]*\)|\{[^{}]*\}')
_BRACKETED = re.compile(r"[(\[{]+([^()\[\]{}]*)[)\]}]+[,;]?")
_SPACED = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\([^()]*\)(?!\S)|\S+)')
_JOINED = re.compile(r"(.+?)\s*(->|→|<->|↔|--|—|–|\s-\s)\s*(.+?);?|(\w+)(-|>)(\w+)")
_RULED_OFF = re.compile(r"(?:[^|\t]*[|\t])?\s*[-\d.]+(?: +[-\d.]+){2,}[\s;|]*")  # 3 | 7 0 5
_NOT_PLAIN = re.compile(r'["#({=\u2500-\u257f¦]')
_RULE = re.compile(r"[\s|:+=\-_\u2500-\u257f]*")
_WORD = re.compile(r"[^\W\d_]{2,}")
_BARS = str.maketrans(dict.fromkeys("│┃║¦", "|"))
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]  # less the empty ones at the end
    width: int  # with those
    text: str

    @property
    def padded(self) -> list[str]:
        return self.cells + [""] * (self.width - len(self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def is_prose(text: str, marks: str = "") -> bool:
    """Whether a line has a word, as a title does. Letters among `marks` do not make a word.

    >>> is_prose("Puzzle 3", "XS"), is_prose("XXS.", "XS"), is_prose("oooo")
    (True, False, False)
    """
    others = (set(word[0].lower()) - set(marks.lower()) for word in _WORD.finditer(text[:100]))
    return any(len(letters) > 1 for letters in others)


def is_title(row: Row) -> bool:
    """Whether a row has words, and no more numbers than words."""
    cells = [cell for cell in row.cells if cell]
    return 2 * sum(map(is_number, cells)) <= len(cells) and any(map(str.isalpha, row.text))


def is_rule(text: str) -> bool:
    """Whether a line only parts the rows of a table, as +---+---+ does."""
    if text.startswith(("```", "sep=", "SEP=")):
        return True
    return bool(_RULE.fullmatch(text) and re.search("---|===|[-=][+]|[|]:?-+:?[|]|[─━═]", text))


def joint(line: str) -> tuple[str, str, str] | None:
    """The two sides of an arrow or a dash, and the mark between them."""
    match = _JOINED.fullmatch(line.replace(" > ", " -> ")) if len(line) < 1000 else None
    if match is None:
        return None
    a, mark, b = (group for group in match.groups() if group is not None)
    return a, mark.strip(), b


def _is_joined(line: str) -> bool:
    """A dash among numbers is an empty entry, and a number after an edge is a third cell."""
    sides = joint(line)
    if sides is None or re.search(r"(?<!\S)[\d.,]+\s+[\d.,]+(?!\S)", line):
        return False
    a, b = (re.search(r"[\s:=][\d.]+$", side) for side in sides[::2])
    return bool(a or not b)


def _has_commas_within_cells(line: str) -> bool:
    """Whether the cells are spaced, and are decimals such as 2,5 or points such as 0,1,1."""
    words = line.split()
    with_commas = [word for word in words if "," in word]
    are_points = len({word.count(",") for word in words}) == 1 and re.fullmatch(r"[\d,\s]+", line)
    return len(words) > 1 and bool(are_points or all(map(is_number, with_commas)))


def _most(votes: Sequence[object]) -> bool:
    return 2 * sum(map(bool, votes)) > len(votes)


def _separator(lines: list[str], marks: str) -> str:
    """The first mark that parts most lines. Cells hold commas and spaces, but seldom the others."""
    bare = [re.sub(r"\s*([,;|])\s*", r"\1", _ENCLOSED.sub("_", line)[:200]) for line in lines]
    parted = [line.rstrip(",;") for line in bare if re.search(r"[\s,;|]", line.rstrip(",;"))]
    voters = [line for line in parted if not is_prose(line) or set(line) & set(marks)]
    voters = [line for line in parted[:MOST_TITLES] if line in voters] + parted[MOST_TITLES:]
    for mark in marks:
        having = [line for line in voters or bare if mark in line]
        if 2 * len(having) > len(voters or bare):
            return SPACE if mark == "," and all(map(_has_commas_within_cells, having)) else mark
    return SPACE


def _kind_of_gap(lines: list[str]) -> str:
    """With no other mark: an arrow, or wide gaps round names that have spaces, or any space."""
    if _most([_is_joined(line) for line in lines]):
        return ARROW
    table = [re.split(r"\s{2,}", _ENCLOSED.sub("_", line)) for line in lines]
    spaced = [cell for row in table if len(row) == len(table[-1]) for cell in row if " " in cell]
    words = [len(" ".join(row).split()) for row in table if len(row) == len(table[-1]) > 1]
    is_even = 2 * len(words) > len(lines) and len(set(words)) > 1  # and uneven by single spaces
    are_names = spaced and all(re.fullmatch(r"\D+(?: \d+)?", cell) for cell in spaced)
    return GAP if is_even and are_names else SPACE


def _on_one_line(row: re.Match[str]) -> str:
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")


class Table:
    """The rows of a text, which are cut into cells as they are wanted.

    With `keep` it is a picture: # begins no comment, and these characters separate nothing.
    If a space is among them, empty cells count, and so do rows of nothing else.
    """

    def __init__(self, file: Text, keep: str | None = None) -> None:
        self.file, self.name, self.asked, self._keep = file, file.name, file.asked, keep
        self.text = file.content
        if '"' in self.text and keep is None:  # line breaks in quotes move to their row's end
            self.text = _QUOTED_ROW.sub(_on_one_line, self.text)
        sample = [line.translate(_BARS) for _, line in rows.sample(self.text)]
        # A line of dashes may be a row of a picture, if other rows are as long and unspaced.
        unspaced = [line for line in sample if not re.search("[ ,;|]", line) and not is_prose(line)]
        self._widths = {len(line) for line in unspaced if keep is not None and not is_rule(line)}
        lines = [line for line in sample if self._is_content(line)]
        self._is_bracketed = keep is None and _most([_BRACKETED.fullmatch(x) for x in lines])
        lines = [self._unbracketed(line) for line in lines]
        self.separator = _separator(lines, "".join(m for m in "\t;|," if m not in (keep or "")))
        if " " in (keep or "") and self.separator == SPACE and "\t" in self.text:
            self.separator = "\t"  # the sample has lost the tabs of its empty cells
        elif (
            keep is None
            and self.separator in "\t|"
            and _most([_RULED_OFF.fullmatch(line) for line in lines])
        ):
            self.separator, self.text = SPACE, self.text.translate(_BARS).replace("|", " ")
        elif keep is None and self.separator == SPACE:
            self.separator = _kind_of_gap(lines)
        self.margin = 0  # a spreadsheet's table need not begin in its first column
        self.head = list(self._start())  # the first rows
        if " " not in (keep or "") and self.head and not any(row.cells[0] for row in self.head):
            self.margin = min(row.cells.index(next(filter(None, row.cells))) for row in self.head)
            self.head = list(self._start())

    def _start(self) -> Iterator[Row]:
        size = 0
        for count, row in enumerate(itertools.islice(self, rows.SAMPLE_LINES)):
            yield row
            if (size := size + len(row.text)) > rows.BLOCK and count > 2 * MOST_TITLES:
                return

    @cached_property
    def remark(self) -> Row | None:
        """The comment above the first row, where NumPy puts a heading, if it is as wide."""
        above = [line for at, line in self.file.sample if self.head and at < self.head[0].line]
        row = self._row(0, above[-1].lstrip("#%/ ")) if above else None
        return row if row and len(row.cells) == len(self.head[0].cells) else None

    def _is_content(self, line: str) -> bool:
        if self._keep is None and line.startswith(rows.COMMENTS):
            return False
        if not line.strip(',;" '):
            return " " in (self._keep or "")
        return not is_rule(line) or (len(set(line)) == 1 and len(line) in self._widths)

    def _unbracketed(self, line: str) -> str:
        inside = self._is_bracketed and _BRACKETED.fullmatch(line.strip())
        return inside[1].replace("'", '"').strip() if inside else line

    def _cells(self, number: int, line: str) -> list[str]:
        mark, bare = self.separator, line.strip()
        if bare.endswith(("}", '}"')) and (attributes := _ATTRIBUTES.search(bare[-1000:])):
            return [*self._cells(number, bare[: -len(attributes[0])]), attributes[1]]
        if mark == ARROW and (sides := joint(bare)):
            return [side.strip('"') for side in sides[::2]]
        if mark in (SPACE, ARROW) or (mark not in line and re.fullmatch(r"[\d\s]+", bare)):
            bare = bare if set(self._keep or "") & set(",;") else bare.rstrip(",;")
            if '"' not in bare and "(" not in bare:
                return bare.split()
            return [quoted.replace('""', '"') or word for quoted, word in _SPACED.findall(bare)]
        if mark == GAP:
            return re.split(r"\s{2,}", bare)
        if mark == "|" and bare.startswith("|"):
            line = bare[1:].removesuffix("|")
        if '"' not in line:
            return [cell.strip() for cell in line.split(mark)]
        try:
            cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        except csv.Error as error:
            raise self.file.fault(number, str(error)) from None
        return [cell.strip() for cell in cells]

    def _row(self, number: int, text: str) -> Row:
        line = self._unbracketed(text if text.isascii() else text.translate(_BARS))
        if self._keep is None:
            if line.count('"') % 2 and re.search(r'(?:^|[\s,;|])"', line):
                raise self.file.fault(number, "a quotation mark is not closed")
            if "#" in line and '"' not in line and not re.search(r"[,;|]\s*#", line):
                line = re.split(r"\s#\s", line, maxsplit=1)[0]
        cells = self._cells(number, line)
        if self.margin and not any(cells[: self.margin]):
            del cells[: self.margin]
        width = len(cells)
        while cells and cells[-1] in ("", '""'):
            cells.pop()
        return Row(number, cells, width, text)

    def rows_in(self, first: int, block: str) -> Iterator[Row]:
        """Those of one block of the text, which begins at this line."""
        keep, mark = self._keep or "", self.separator
        is_plain = len(mark) == 1 and not self.margin and not _NOT_PLAIN.search(block)
        for number, text in enumerate(block.split("\n"), first):
            if is_plain and text[:1].isalnum() and text[-1].isalnum() and mark in text:
                cells = text.split() if mark == SPACE else [*map(str.strip, text.split(mark))]
                yield Row(number, cells, len(cells), text)  # as below, but quickly
                continue
            line = text.strip()
            if self._keep is None and line[:1] == "#" and _SPREADSHEET_ERROR.match(line):
                raise self.file.fault(number, f"{brief(line)} has an error for a label")
            is_kept = bool(keep) and (
                any(c in text for c in keep) or (" " in keep and "\t" in text)
            )
            if is_kept or (line and self._is_content(line)):
                row = self._row(number, text)
                if row.cells or (" " in keep and (is_kept or row.width > 1)):
                    yield row

    def __iter__(self) -> Iterator[Row]:
        for first, block in rows.blocks(self.name, self.text):
            yield from self.rows_in(first, block)


def without_totals(body: list[Row]) -> list[Row]:
    """Less a last row that is called a total, and has the sum of some column or no number."""
    if len(body) < 2 or not any(map(TOTAL.fullmatch, body[-1].cells[:2])):
        return body
    for at, word in enumerate(body[-1].cells):
        column = [row.cell(at) for row in body]
        values = numbers(column, is_decimal=True)
        total = sum(float(values.get(cell, 0)) for cell in column[:-1])
        if word in values and abs(float(values[word]) - total) * 1000 <= abs(total):
            return body[:-1]
    return body if any(map(is_number, body[-1].cells)) else body[:-1]


def grid_of(file: Text, keep: str) -> tuple[Table, list[Row]]:
    """The rows of a picture or a grid, which may be a nested list, or one line with / in it."""
    text = file.content
    if re.match(r"\s*(?:\w+ *= *)?[\[(]\s*[\[(\"']", text) and not set(keep) & set("[]()"):
        text = re.sub(r"\A[^\[(]*", "", text).replace("'", '"')
        between = r"[\])]\s*+,?\s*+[\[(]" if re.match(r".\s*[\[(]", text) else r'"\s*,\s*"'
        text = "\n".join(
            row.strip(' \n,;[]()"').replace("\n", " ") for row in re.split(between, text)
        )
    elif "\n" not in text.strip() and 0 < text.count("/") < MOST_ROWS:
        text = text.strip("\n").replace(" / " if " / " in text else "/", "\n").replace("/", "\n")
    table, found, positions = Table(replace(file, content=text), keep), [], 0
    for row in table:
        found.append(row)
        positions += len(row.cells)
        require_positions(file.name, positions)
        if len(found) > MOST_ROWS:
            raise InputError(f"{file.name} has more rows than the limit of {MOST_ROWS:,}")
    return table, found
