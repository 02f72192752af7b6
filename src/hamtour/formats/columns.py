"""Tables with a record in each row: where the titles end, and which columns hold what."""

from __future__ import annotations

import itertools
import re
from functools import cached_property

from hamtour.formats.numerals import is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.tables import MOST_TITLES, SPACE, Row, Table, is_label, is_prose
from hamtour.model.errors import InputError

MOST_COLUMNS = 100  # whose headings are looked at
_TAILS = ("source", "src", "from", "origin", "tail", "parent", "u", "start", "1", "a")
_HEADS = ("target", "dst", "dest", "destination", "to", "head", "child", "v", "end", "2", "b")
_NOUNS = {"node", "vertex", "id", "end", "n", "v", "town", "city"}
_LATITUDE, _LONGITUDE = {"lat", "latitude"}, {"lon", "lng", "long", "longitude"}
_X, _Y, _Z = {"x", "easting"}, {"y", "northing"}, {"z"}


def words_of(heading: str) -> set[str]:
    """The words of a column's heading.

    >>> sorted(words_of("pickupLat (deg)")), sorted(words_of("XCOORD."))
    (['deg', 'lat', 'pickup'], ['coord', 'x'])
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200]).lower()
    spaced = re.sub(r"coord\w*|pos(?=[xyz]|\b)", r" \g<0> ", spaced)
    return set(re.findall(r"[^\W\d_]+|\d+", spaced))


def named_ends(cells: list[str]) -> list[tuple[int, int]]:
    """The pairs of columns that a heading may mean by an edge's ends.

    >>> named_ends(["start_time", "end_time", "to", "from"]), named_ends(["a", "b"])
    ([(3, 2)], [])
    """
    headings = [words_of(cell) for cell in cells[:MOST_COLUMNS]]

    def headed(keywords: tuple[str, ...]) -> list[tuple[int, set[str]]]:
        """The columns that have a keyword, the likeliest first, each with its other words."""
        return [
            (at, words - {keyword})
            for keyword, (at, words) in itertools.product(keywords, enumerate(headings))
            if keyword in words and (keyword not in "12ab" or (len(words) > 1 and words & _NOUNS))
        ]

    pairs = [(a, b, x, y) for a, x in headed(_TAILS) for b, y in headed(_HEADS) if a != b]
    plain = [(a, b) for a, b, x, y in pairs if x | y <= _NOUNS]
    return plain[:1] or [(a, b) for a, b, x, y in pairs if x == y]


def named_axes(cells: list[str]) -> dict[tuple[int, ...], str]:
    """The columns that a heading may mean by coordinates, and the metric of each choice.

    >>> named_axes(["stop_lon", "stop_lat", "x (relative)"]), named_axes(["name", "Y", "X"])
    ({(1, 0): 'globe'}, {(2, 1): 'plane'})
    """
    headings = [words_of(cell) for cell in cells[:MOST_COLUMNS]]
    latitudes, longitudes, x, y, z = (
        [at for at, words in enumerate(headings) if words & axis and not words & {"rad", "radians"}]
        for axis in (_LATITUDE, _LONGITUDE, _X, _Y, _Z)
    )
    found: dict[tuple[int, ...], str] = {(a, b): "globe" for a in latitudes for b in longitudes}
    for axes in itertools.product(x, y, z) if z else itertools.product(x, y):
        if axes[:2] not in found and axes[1::-1] not in found:
            found[axes] = "plane"
    return {axes: metric for axes, metric in found.items() if len(set(axes)) == len(axes)}


def _is_used(words: list[str], below: list[Row]) -> bool:
    return any(not set(words).isdisjoint(row.cells) for row in below)


def _names_its_columns(row: Row, below: list[Row]) -> bool:
    """Whether a row names ends or axes, by words that are not labels too."""
    below = [each for each in below if each.cells != row.cells]
    has_numbers = any(is_number(cell) for each in below for cell in each.cells)
    choices = [*named_ends(row.cells), *(named_axes(row.cells) if has_numbers else ())]
    if not choices or not below:
        return bool(choices) and len(row.cells[choices[0][0]]) > 2
    is_as_wide = len(row.cells) <= max(each.width for each in below) + 1
    return is_as_wide and not _is_used([row.cells[at] for at in choices[0]], below)


def _is_aside(row: Row, below: list[Row]) -> bool:
    """Whether a row is a title or a heading, since it is unlike the records below it."""
    body = below[MOST_TITLES:-1] or below[len(below) // 2 :]
    width, words = max(len(each.cells) for each in body), [*filter(None, row.cells)]
    if words[1:] and words == [*map(str, range(len(words)))] and len(row.cells) == width:
        return not row.cells[0] or all("." in each.cells[0] for each in below)  # pandas's heading
    if words[-1][0] == "{" or (1 < len(words) <= max(width, 3) and _is_used(words[:2], below)):
        return False
    misfits = 0  # words in columns of numbers
    for at, cell in enumerate(row.cells[:MOST_COLUMNS]):
        column = [each.cell(at) for each in body if each.cell(at)]
        if re.search(r"[^\W\d_]", cell) and not is_number(cell):
            misfits += bool(column) and all(map(is_number, column))
    if words[1:] and all(map(is_number, words[-1:] if len(words) <= width else words[-2:])):
        return misfits > 1 and not is_number(words[-2]) and len(words) > 2
    if misfits:
        return len(words) != width or not any(map(is_number, words))
    spaces = words[0].count(" ") + (below[0].line > row.line + 1)  # an empty line counts as one
    is_phrase = len(words) == 1 and spaces > 1 and not _is_used(words, below)
    is_long = len(words) > width and not is_number(words[-1])
    is_odd = is_phrase or is_long or not all(map(is_label, words[:2]))
    return is_odd and is_prose(row.text) and len(below) > 1


def _with_corner_and_units(row: Row, below: list[Row]) -> tuple[list[str], int]:
    """pandas and R print no heading over their index. A row of units has no label and no number."""
    firsts = [each.cells[0] for each in below]
    if named_axes(row.cells):
        is_index = is_counting(firsts) or not any(map(is_number, firsts))
    else:
        are_numbers = all(map(str.isdecimal, firsts)) and len(set(firsts)) == len(firsts)
        has_no_weight = not any(is_number(each.cells[-1]) for each in below)
        is_from_r = is_counting(firsts) and (has_no_weight or all(x.text[0] == '"' for x in below))
        is_index = is_from_r or (are_numbers and row.text[:1] == " ")
    are_wider = {len(each.cells) for each in below} == {len(row.cells) + 1}
    corner = [""] if is_index and are_wider else []
    units = below[0].cells if below[1:] else ["0"]
    has_units = not any(map(is_number, units)) and not re.match(r"\w", units[0])
    has_units = has_units and not _is_used([*filter(None, units)], below[1:])
    return corner + row.cells, (below[0] if has_units else row).line + 1


class Sheet(Table):
    """A table that may have titles and a heading."""

    @cached_property
    def remark(self) -> Row | None:
        """The comment above the first row, where NumPy puts a heading, if it is as wide."""
        above = [line for at, line in self.file.sample if self.head and at < self.head[0].line]
        row = self.row(0, above[-1].lstrip("#%/ ")) if above else None
        return row if row and len(row.cells) == len(self.head[0].cells) else None

    @cached_property
    def _top(self) -> tuple[list[str], int]:
        """The row that --columns names, or that names its columns, or else the last title."""
        names = {name.casefold() for name in self.asked.columns if not name.isdecimal()} - {"none"}
        tops = [row for row in (*self.head[: MOST_TITLES + 1], self.remark) if row]
        for row in tops:
            below, words = [x for x in self.head if x.line > row.line], map(str.casefold, row.cells)
            if names <= {*words} and (names or _names_its_columns(row, below)):
                return _with_corner_and_units(row, below)
        if names:
            row = max(tops, key=lambda row: (len(row.cells), -row.line))
            name, cells = min(names - {*map(str.casefold, row.cells)}), ", ".join(row.cells)
            raise self.fault(f"no column is called {brief(name)}, in {brief(cells, 120)}", row.line)
        heading, start = [], 0
        for at, row in enumerate(self.head[: min(MOST_TITLES, len(self.head) - 1)]):
            below, is_said = self.head[at + 1 :], at == 0 and self.asked.format == "headed"
            is_above = len(row.cells) == 1 and below[1:] and _is_aside(below[0], below[1:])
            if not (is_said or is_above or _is_aside(row, below)):
                break
            widths = range(max(len(below[-1].cells), 2), max(each.width for each in below) + 1)
            is_sentence = self.separator == SPACE and len({*map(is_number, row.cells)}) > 1
            heading = row.cells if len(row.cells) in widths and not is_sentence else []
            start = row.line + 1
        return heading, start

    @cached_property
    def heading(self) -> list[str]:
        """Empty if it has none."""
        return self._top[0]

    def is_record(self, row: Row) -> bool:
        return row.line >= self._top[1] and row.cells != self.heading

    @cached_property
    def chosen(self) -> tuple[int, ...]:
        """The columns that --columns names, from 0. `none` names no column, and is left out."""
        names, found = [cell.casefold() for cell in self.heading], []
        for name in map(str.casefold, self.asked.columns):
            if name.isdecimal():
                found.append(int(name[:9]) - 1 - self.margin)
                if not 0 <= found[-1] < max(len(row.cells) for row in self.head):
                    raise InputError(f"--columns: {self.name} has nothing in column {brief(name)}")
            elif names.count(name) > 1:
                raise InputError(f"--columns: two columns are called {brief(name)}; give a number")
            elif name != "none":
                found.append(names.index(name))
        if self.asked.columns and len(set(found)) < max(len(found), 2):
            raise InputError("--columns needs two columns or more, each named once")
        return tuple(found)

    @cached_property
    def has_ends(self) -> bool:
        """Whether the flags or the heading say which columns are the ends of an edge."""
        return bool(self.chosen or named_ends(self.heading))

    def numbers_of(self, *columns: int) -> tuple[str, ...]:
        """These columns, as --columns would name them."""
        return tuple(str(column + 1 + self.margin) for column in columns)
