"""Text as a table of cells: for edge lists, matrices, points, pictures and written tours alike.

Separators, quotes, comments, ruled lines and empty rows are dealt with here. What the cells mean
is for each layout to say.
"""

from __future__ import annotations

import csv
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hamtour.formats import rows
from hamtour.formats.given import require_positions
from hamtour.formats.numerals import is_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.graph import Array

MOST_TITLES = 6
MOST_ROWS = 1_000_000  # of a picture
SPACE, GAP, ARROW = " ", "  ", "->"  # any white space; two spaces or more; an arrow or a dash
TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)
_QUOTED_ROW = re.compile(r'^(?:[^"\n]*+(?<![^,;\t\n ])"(?:[^"]|"")*+"(?![^,;\t\n]))+.*', re.M)
_ATTRIBUTES = re.compile(r"""[ \t,;|]+"?(\{(?:\s*['"].*)?\})"?$""")  # as NetworkX writes them
_ENCLOSED = re.compile(r'"[^"]*"|\([^()]*\)|\{[^{}]*\}')
_BRACKETED = re.compile(r"^[ \t]*[(\[{]+([^()\[\]{}\n]*)[)\]}]+[,;]?[ \t]*$", re.MULTILINE)
_SPACED = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\([^()]*\)(?!\S)|\S+)')
_JOINED = re.compile(r"(.+?)\s*(--?>|→|<->|↔|---?|—|–|\s-\s|\s>\s)\s*(.+?);?|(\w+)(-|>)(\w+)")
_RULED_OFF = re.compile(r"(?:[^|\t]*[|\t])?\s*[-\d.]+(?: +[-\d.]+){2,}[\s;|]*")  # 3 | 7 0 5
_RULE = re.compile(r"(?=.*(?:---|===|[-=][+]|[|]:?-+:?[|]|[─━═]))[\s|:+=\-_\u2500-\u257f]*\Z")
_NOT_PLAIN = re.compile(r'["#({=\u2500-\u257f]')
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
_TUPLE = re.compile(r"\((?:[^()\[\]{}]|\([^()\[\]{}]*\))*\)")
_REMARKED = re.compile(r"[^()\[\]{}]+ \([^()\[\]{}]+\)")  # Frankfurt (Oder)
_INDEXED = re.compile(r"\w*[(\[{][\w,]*[)\]}]")
_SYNTAX = re.compile(r"[()\[\]{}←→↔]|<-|->|=>|--|.=|^=$|[:;]$|^[,;]|,$")
_SENTENCE = re.compile(r"(?:\S+ ){6}|(?:\S+ ){2}.*[a-z]{4}[.?!]$")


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
    words = re.findall(r"[^\W\d_]{2,}", text[:100].lower())
    return any(len(set(word) - set(marks.lower())) > 1 for word in words)


def is_label(word: str, is_stated: bool = False) -> bool:
    """Whether a word that has no quotes round it can be a label, and not prose or program code.

    >>> [is_label(word) for word in ("St. Ives", "(0, 1)", "<b>", "{1<->2", "edge(1,2).")]
    [True, True, True, False, False]
    """
    if word.isalnum() or _TUPLE.fullmatch(word) or _REMARKED.fullmatch(word):
        return True
    if is_stated:
        return bool(_INDEXED.fullmatch(word)) or not _SYNTAX.search(word)
    return not _SYNTAX.search(word) and not _SENTENCE.match(word)


def require_labels(file: Text, number: int, line: str, words: Iterable[str]) -> None:
    for word in words:
        if not is_label(word, bool(file.asked.format)) and '"' + word.split('"')[0] not in line:
            cause = "reads as prose or code, not as a label; if it is one, put it in quotes"
            raise file.fault(f"{brief(word)} {cause}", number)


def is_rule(text: str) -> bool:
    """Whether a line only parts the rows of a table, as +---+---+ does."""
    return bool(_RULE.match(text[:1000]))


def joint(line: str) -> list[str]:
    """If it is one arrow or dash between two sides: the first, the mark and the second."""
    match = _JOINED.fullmatch(line) if len(line) < 1000 else None
    return [group.strip() for group in match.groups() if group is not None] if match else []


def _is_joined(line: str) -> bool:
    """A dash among numbers is an empty entry, and a number after an edge is a third cell."""
    if not (sides := joint(line)) or re.search(r"(?<!\S)[\d.,]+\s+[\d.,]+(?!\S)", line):
        return False
    a, b = (re.search(r"[\s:=][\d.]+$", side) for side in sides[::2])
    return bool(a or not b)


def _has_commas_within_cells(line: str) -> bool:
    """Whether the cells are spaced, and are decimals such as 2,5 or points such as 0,1,1."""
    words = line.split()
    are_points = len({word.count(",") for word in words}) == 1 and re.fullmatch(r"[\d,\s]+", line)
    return len(words) > 1 and bool(are_points or all(is_number(x) for x in words if "," in x))


def _most(votes: Iterable[object]) -> bool:
    return sum(1 if vote else -1 for vote in votes) > 0


def _separator(lines: list[str], marks: str) -> str:
    """The first mark that parts most lines. Cells hold commas and spaces, but seldom the others."""
    bare = [re.sub(r"\s*([,;|])\s*", r"\1", _ENCLOSED.sub("_", line)[:200]) for line in lines]
    parted = [line.rstrip(",;") for line in bare if re.search(r"[\s,;|]", line.rstrip(",;"))]
    untitled = [line for line in parted[:MOST_TITLES] if not is_prose(line) or {*line} & {*marks}]
    voters = untitled + parted[MOST_TITLES:] or bare
    mark = next((mark for mark in marks if _most(mark in line for line in voters)), SPACE)
    is_within = mark == "," and all(_has_commas_within_cells(x) for x in voters if mark in x)
    return SPACE if is_within else mark


def _kind_of_gap(lines: list[str]) -> str:
    """With no other mark: an arrow, or wide gaps round names that have spaces, or any space."""
    if _most(map(_is_joined, lines)):
        return ARROW
    table = [re.split(r"\s{2,}", _ENCLOSED.sub("_", line)) for line in lines]
    even = [row for row in table if len(row) == len(table[-1]) > 1]
    are_names = all(re.fullmatch(r"\D+(?: \d+)?", x) for row in even for x in row if " " in x)
    is_needed = len({len(" ".join(row).split()) for row in even}) > 1
    return GAP if 2 * len(even) > len(lines) and are_names and is_needed else SPACE


def _on_one_line(row: re.Match[str]) -> str:
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")


class Table:
    """The rows of a text, which are cut into cells as they are wanted.

    With `keep` it is a picture: # begins no comment, and these characters separate nothing.
    If a space is among them, empty cells count, and so do rows of nothing else.
    """

    def __init__(self, file: Text, keep: str | None = None) -> None:
        self.name, self.asked, self.fault = file.name, file.asked, file.fault
        self._is_picture, self._keep, text = keep is not None, keep or "", file.content
        for bar in "│┃║¦":
            text = text.replace(bar, "|")
        if '"' in text and keep is None:  # line breaks in quotes move to their row's end
            text = _QUOTED_ROW.sub(_on_one_line, text)
        # A line of dashes may be a row of a picture, if other rows are as long and unspaced.
        unspaced = [x for _, x in file.sample if not re.search("[ ,;|]", x) and not is_prose(x)]
        self._widths = {len(line) for line in unspaced if keep is not None and not is_rule(line)}
        lines = self._hold(file.holding(text))
        if keep is None and _most(map(_BRACKETED.match, lines)):
            text = _BRACKETED.sub(lambda row: row[1].replace("'", '"').strip(), text)
            lines = self._hold(file.holding(text))
        self.separator = _separator(lines, "".join(m for m in "\t;|," if m not in self._keep))
        if " " in self._keep and self.separator == SPACE and "\t" in text:
            self.separator = "\t"  # the sample has lost the tabs of its empty cells
        elif keep is None and self.separator in "\t|" and _most(map(_RULED_OFF.fullmatch, lines)):
            self.separator, self.file = SPACE, file.holding(text.replace("|", " "))
        elif keep is None and self.separator == SPACE:
            self.separator = _kind_of_gap(lines)
        self.margin = 0  # a spreadsheet's table need not begin in its first column
        self.head = self._first_rows()
        if " " not in self._keep and self.head and not any(row.cells[0] for row in self.head):
            self.margin = min(row.cells.index(next(filter(None, row.cells))) for row in self.head)
            self.head = self._first_rows()

    @property
    def has_separator(self) -> bool:
        """Whether a mark parts the cells, and not a gap or an arrow."""
        return self.separator in "\t;|,"

    def _hold(self, file: Text) -> list[str]:
        """Take this for the table's text, and give its first lines."""
        self.file = file
        return [line for _, line in file.sample if self._is_content(line)]

    def _first_rows(self) -> list[Row]:
        width = max((len(line) for _, line in self.file.sample), default=1)
        most = min(rows.SAMPLE_LINES, 2 * MOST_TITLES + 2 + rows.BLOCK // width)
        return list(itertools.islice(self, most))

    def _is_content(self, line: str) -> bool:
        if not self._is_picture and line.startswith(rows.COMMENTS):
            return False
        if not line.strip(',;" '):
            return " " in self._keep
        return not is_rule(line) or (len(set(line)) == 1 and len(line) in self._widths)

    def _cells(self, line: str) -> list[str]:
        mark, bare = self.separator, line.strip()
        if bare.endswith(("}", '}"')) and (attributes := _ATTRIBUTES.search(bare[-1000:])):
            return [*self._cells(bare[: -len(attributes[0])]), attributes[1]]
        if mark == ARROW and (sides := joint(bare)):
            return [side.strip('"') for side in sides[::2]]
        if mark in (SPACE, ARROW) or (mark not in line and re.fullmatch(r"[\d\s]+", bare)):
            bare = bare if set(self._keep) & set(",;") else bare.rstrip(",;")
            if '"' not in bare and "(" not in bare:
                return bare.split()
            return [quoted.replace('""', '"') or word for quoted, word in _SPACED.findall(bare)]
        if mark == GAP:
            return re.split(r"\s{2,}", bare)
        if mark == "|" and bare.startswith("|"):
            line = bare[1:].removesuffix("|")
        return [*map(str.strip, next(csv.reader([line], delimiter=mark, skipinitialspace=True)))]

    def row(self, number: int, text: str) -> Row:
        line = text
        if not self._is_picture and line.count('"') % 2 and re.search(r'(?:^|[\s,;|])"', line):
            raise self.fault("a quotation mark is not closed", number)
        if not self._is_picture and "#" in line and not re.search(r'"|[,;|]\s*#', line):
            line = re.split(r"\s#\s", line, maxsplit=1)[0]
        try:
            cells = self._cells(line or " ")
        except csv.Error as error:
            raise self.fault(str(error), number) from None
        if self.margin and not any(cells[: self.margin]):
            del cells[: self.margin]
        width = len(cells)
        while cells and cells[-1] in ("", '""'):
            cells.pop()
        return Row(number, cells, width, text)

    def rows_in(self, first: int, block: str) -> Iterator[Row]:
        """Those of one block of the text, which begins at this line."""
        keep, mark = self._keep, self.separator
        is_plain = len(mark) == 1 and not self.margin and not _NOT_PLAIN.search(block)
        for number, text in enumerate(block.split("\n"), first):
            if is_plain and text[:1].isalnum() and text[-1].isalnum() and mark in text:
                cells = text.split() if mark == SPACE else [*map(str.strip, text.split(mark))]
                yield Row(number, cells, len(cells), text)  # as below, but quickly
                continue
            line = text.strip()
            if not self._is_picture and _SPREADSHEET_ERROR.match(line):
                raise self.fault(f"{brief(line)} has an error for a label", number)
            is_kept = any(c in text for c in keep) or (" " in keep and "\t" in text)
            if is_kept or (line and self._is_content(line)):
                row = self.row(number, text)
                if row.cells or (" " in keep and (is_kept or row.width > 1)):
                    yield row

    def __iter__(self) -> Iterator[Row]:
        for first, block in self.file.blocks():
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


def drawn(file: Text, keep: str = "") -> tuple[Table, list[Row]]:
    """The rows of a picture or a grid, which may be a nested list, or one line with / in it."""
    text = file.content.replace("\ufe0f", "")  # which only styles the emoji before it
    if re.match(r"\s*(?:\w+ *= *)?[\[(]\s*[\[(\"']", text) and not set(keep) & set("[]()"):
        text = re.sub(r"\A[^\[(]*", "", text).replace("'", '"')
        between = r"[\])]\s*+,?\s*+[\[(]" if re.match(r".\s*[\[(]", text) else r'"\s*,\s*"'
        text = "\n".join(x.strip(' \n,;[]()"').replace("\n", " ") for x in re.split(between, text))
    elif "\n" not in text.strip() and 0 < text.count("/") < MOST_ROWS:
        text = text.strip("\n").replace(" / " if " / " in text else "/", "\n").replace("/", "\n")
    table, found, positions = Table(file.holding(text), keep), [], 0
    for row in table:
        found.append(row)
        require_positions(file.name, positions := positions + len(row.cells))
        if len(found) > MOST_ROWS:
            raise file.fault(f"more rows than the limit of {MOST_ROWS:,}")
    return table, found


class Grid:
    """Rows of equal length, in which position p holds words[codes[p]]."""

    def __init__(self, file: Text, lines: list[int], entries: Sequence[Sequence[str]]) -> None:
        self.file, self.lines, self.width = file, lines, len(entries[0])
        code: dict[str, int] = defaultdict(itertools.count().__next__)
        flat = map(code.__getitem__, itertools.chain.from_iterable(entries))
        self.codes = np.fromiter(flat, np.int32, len(entries) * self.width)
        self.words = list(code)

    def where(self, words: Iterable[str]) -> Array:
        chosen = set(words)
        return np.array([word in chosen for word in self.words])[self.codes]

    def place(self, position: int) -> str:
        row, column = divmod(position, self.width)
        return f"{self.file.place(self.lines[row])}, column {column + 1}"
