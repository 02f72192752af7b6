"""Tables with a record in each row: where the titles end, and which columns hold what."""

from __future__ import annotations

import itertools
import re
from typing import NamedTuple

from hamtour.formats.labels import is_label
from hamtour.formats.numerals import is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.tables import MOST_TITLES, Row, Table, is_prose
from hamtour.model.errors import InputError

MOST_COLUMNS = 100  # whose headings are looked at
OF_STEPS = re.compile(r"(?i)(?:visit[ _]?)?(?:step|move|order|position|seq(?:uence)?)")
_TAILS = ("source", "src", "from", "origin", "tail", "parent", "u", "start", "1", "a")
_HEADS = ("target", "dst", "dest", "destination", "to", "head", "child", "v", "end", "2", "b")
_NOUNS = {"node", "vertex", "id", "end", "n", "v"}
_LATITUDE, _LONGITUDE = {"lat", "latitude"}, {"lon", "lng", "long", "longitude"}
_X, _Y, _Z = {"x", "easting"}, {"y", "northing"}, {"z"}


class Heading(NamedTuple):
    cells: list[str]  # empty if the table has none
    start: int  # the line at which the records begin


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
    found: dict[tuple[int, ...], str] = dict.fromkeys(
        itertools.product(latitudes, longitudes), "globe"
    )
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
    ending = words[-1:] if len(words) <= width else words[-2:]
    if words[1:] and all(map(is_number, ending)):
        return misfits > 1 and not is_number(words[-2]) and len(words) > 2
    if misfits:
        return len(words) != width or not any(map(is_number, words))
    spaces = words[0].count(" ") + (below[0].line > row.line + 1)  # an empty line counts as one
    is_phrase = len(words) == 1 and spaces > 1 and not _is_used(words, below)
    is_long = len(words) > width and not is_number(words[-1])
    is_odd = is_phrase or is_long or not all(is_label(word, False) for word in words[:2])
    return is_odd and is_prose(row.text) and len(below) > 1


def _with_corner_and_units(row: Row, below: list[Row]) -> Heading:
    """pandas and R print no heading over their index. A row of units has no label and no number."""
    firsts = [each.cells[0] for each in below]
    if named_axes(row.cells):
        is_index = is_counting(firsts) or not any(map(is_number, firsts))
    else:
        is_index = is_counting(firsts) and row.text[:1] == " " and firsts[:1] == ["0"]
    corner = [""] * (is_index and {len(each.cells) for each in below} == {len(row.cells) + 1})
    units = below[0].cells if below[1:] else ["0"]
    has_units = not any(map(is_number, units)) and not re.match(r"\w", units[0])
    has_units = has_units and not _is_used([*filter(None, units)], below[1:])
    return Heading(corner + row.cells, (below[0] if has_units else row).line + 1)


def heading_of(table: Table) -> Heading:
    """The row that --columns names, or that names its columns, or else the last of the titles."""
    names = {name.casefold() for name in table.asked.columns if not name.isdecimal()} - {"none"}
    tops = [row for row in (*table.head[: MOST_TITLES + 1], table.remark) if row]
    for row in tops:
        below = [each for each in table.head if each.line > row.line]
        if names <= {*map(str.casefold, row.cells)} and (names or _names_its_columns(row, below)):
            return _with_corner_and_units(row, below)
    if names:
        widest = max(tops, key=lambda row: (len(row.cells), -row.line))
        lacking = brief(min(names - {*map(str.casefold, widest.cells)}))
        cause = f"no column is called {lacking}, in {brief(', '.join(widest.cells), 120)}"
        raise table.file.fault(widest.line, cause)
    heading = Heading([], 0)
    for at, row in enumerate(table.head[: min(MOST_TITLES, len(table.head) - 1)]):
        below = table.head[at + 1 :]
        is_said = at == 0 and table.asked.format == "headed"
        is_above = len(row.cells) == 1 and below[1:] and _is_aside(below[0], below[1:])
        if not (is_said or is_above or _is_aside(row, below)):
            break
        is_as_wide = len(row.cells) > 1 and len(row.cells) >= len(below[-1].cells)
        is_as_wide = is_as_wide and len(row.cells) <= max(each.width for each in below)
        heading = Heading(row.cells if is_as_wide else [], row.line + 1)
    return heading


def chosen(table: Table, heading: Heading) -> list[int]:
    """The columns that --columns names, from 0. `none` names no column, and is left out."""
    names, found = [cell.casefold() for cell in heading.cells], []
    for name in map(str.casefold, table.asked.columns):
        if name.isdecimal():
            found.append(int(name[:9]) - 1 - table.margin)
            if not 0 <= found[-1] < max(len(row.cells) for row in table.head):
                raise InputError(f"--columns: {table.name} has nothing in column {brief(name)}")
        elif names.count(name) > 1:
            raise InputError(f"--columns: two columns are called {brief(name)}; give a number")
        elif name != "none":
            found.append(names.index(name))
    if table.asked.columns and len(set(found)) < max(len(found), 2):
        raise InputError("--columns needs two columns or more, each named once")
    return found


def numbers_of(table: Table, *columns: int) -> tuple[str, ...]:
    """These columns, as --columns would name them."""
    return tuple(str(column + 1 + table.margin) for column in columns)
