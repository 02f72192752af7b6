"""Finding the square in a table: its titles, the names at its top and side, and its triangles."""

from __future__ import annotations

import itertools
import re
import statistics
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from hamtour.formats.columns import Sheet
from hamtour.formats.given import Given, numbered
from hamtour.formats.labels import Labels
from hamtour.formats.matrices import FORMATS, NO_EDGE, Entries, from_entries
from hamtour.formats.numerals import (
    exact_array,
    integer,
    is_counting,
    is_number,
    no_number,
    numbers,
)
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.formats.tables import MOST_TITLES, SPACE, TOTAL, Grid, Row, without_totals
from hamtour.model.errors import InputError

MOST_MARKS = 8  # different words off the diagonal
_TRUTHS = {"True": 1, "TRUE": 1, "False": 0, "FALSE": 0}
_SCALE = re.compile(r"\s*1\.0e[-+][0-9]+ \*\s*")  # as MATLAB prints above a matrix
_OF_A_TITLE = {"of", "the", "in", "between", "matrix", "table", "graph", "distances"}


class _Square(NamedTuple):
    grid: list[list[str]]
    lines: list[int]  # of its rows
    names: list[str]  # if it has any

    @property
    def diagonal(self) -> str | None:
        """The one word or number that fills it."""
        words = {row[at].lower() for at, row in enumerate(self.grid)}
        values = numbers(words, is_decimal=True)
        kinds = {str(values.get(word, word)) for word in words}
        return kinds.pop() if len(kinds) == 1 else None

    @property
    def is_adjacency(self) -> bool:
        """Whether it is symmetric or all 0 and 1, as other tables seldom are."""
        is_symmetric = all(map(list.__eq__, self.grid, map(list, zip(*self.grid, strict=True))))
        return is_symmetric or {integer(word) for word in set().union(*self.grid)} <= {0, 1}

    @property
    def is_marked(self) -> bool:
        """Whether one mark fills the diagonal. A triangle's longest side may be weights instead."""
        grid, mark = self.grid, self.diagonal
        if mark is None or len(grid) < 3 or (grid[0][-1] and grid[-1][0]):
            return mark is not None
        if is_number(mark):
            largest = max(numbers(set().union(*grid), is_decimal=True).values())
            return float(mark) <= 0 or 99 <= float(mark) == largest
        if mark or (any(grid[0]) and any(grid[-1])):
            return True
        inner = [row[1:] for row in grid[:-1]] if any(grid[0]) else [row[:-1] for row in grid[1:]]
        rest = self._replace(grid=inner)  # if this is marked, the empty row is a title or a note
        return len(inner) < 3 or not rest.diagonal or not rest.is_marked


def _key(name: str) -> object:
    return " ".join(name.casefold().split()) if (value := integer(name)) is None else value


def _is_entry(cell: str) -> bool:
    return is_number(cell) or cell.lower() in NO_EDGE or cell in _TRUTHS


def _has_entries(cells: list[str]) -> bool:
    """Whether few of them are words, which may be marks for no edge or for the diagonal."""
    return len({cell for cell in cells[:50] if not _is_entry(cell)}) <= 1 + len(cells[:50]) // 4


def _is_size(row: Row) -> bool:
    """Whether a line is "4" or "4 4", and not a row such as 0110 or "1 1"."""
    first, is_short = row.cell(0), len(row.cells) <= 2 and len(set(row.cells)) == 1
    return is_short and first.isdecimal() and not re.fullmatch("1|0[01]*|[01]{4,}", first)


def _is_title(row: Row) -> bool:
    """Whether a row has words, and no more numbers than words."""
    cells = [cell for cell in row.cells if cell]
    return 2 * sum(map(is_number, cells)) <= len(cells) and any(map(str.isalpha, row.text))


def _is_lead(row: Row) -> bool:
    """Whether a row may stand above a matrix: a title, a heading in words, or a size."""
    return _is_size(row) or (_is_title(row) and not all(map(_is_entry, row.cells[1:] or row.cells)))


def _is_units(row: Row) -> bool:
    """Whether a row repeats one word or mark, as names cannot."""
    cells = [cell for cell in row.cells if cell]
    return len(set(cells)) == 1 < len(cells) and not is_number(cells[0])


def _square(sheet: Sheet, body: list[Row], left: int, n: int, names: list[str]) -> _Square:
    """The n rows of n cells that follow the first `left` cells of these rows.

    They may be a triangle. Without its diagonal that may lack a row, which is then empty.
    """
    grid, lines, m = [row.cells[left:] for row in body], [row.line for row in body], len(body)
    if m > 1 and n - m in (0, 1):
        if [*map(len, grid)] in ([*range(n - m, n)], [*range(n - m + 1, n + 1)]):
            lower = [row + [""] * (n - len(row)) for row in [[], *grid][-n:]]
            return _Square(lower, [0, *lines][-n:], names)
        tails = [list(itertools.dropwhile(lambda cell: not cell, row)) for row in grid]
        if [*map(len, tails)] in ([*range(n, n - m, -1)], [*range(n - 1, n - 1 - m, -1)]):
            upper = [[""] * (n - len(row)) + row for row in [*tails, []][:n]]
            return _Square(upper, [*lines, 0], names)
    for row, cells in zip(body, grid, strict=True):
        if len(cells) > n or row.width < left + n:
            raise sheet.fault(f"{len(cells)} entries, and a row must have {n}", row.line)
    if m != n:
        raise sheet.fault(f"the matrix ends with {m} rows and {n} columns", lines[-1])
    return _Square([row + [""] * (n - len(row)) for row in grid], lines, names)


def named_twice(rows: list[Row]) -> tuple[int, int, int] | None:
    """The row that names the columns in words, the first row of entries, and the names' column.

    That is the first, the second, or the last, which is -1. No other layout has the same words at
    its top and at its side.
    """
    for top, side in itertools.product(range(min(len(rows), MOST_TITLES + 1)), (0, 1, -1)):
        words = {_key(cell) for cell in rows[top].cells if not _is_entry(cell)}
        below = rows[top + 1 : top + 5]
        names = [_key(row.cell(side)) for row in below]
        entries = [cell for row in below for cell in row.cells[side + 1 :][:10]]
        enough = 3 if any(map(is_number, rows[top].cells)) else max(len(below) - 1, 2)
        is_shared = len(words) > 2 and len(words & {*names}) >= enough
        if is_shared and _has_entries(entries) and any(map(_is_entry, entries)):
            has_units = names[0] not in words and not any(map(is_number, below[0].cells))
            return top, top + 1 + has_units, side
    return None


def _by_names(sheet: Sheet, heading: Row, body: list[Row], side: int) -> _Square:
    """Each row's name picks its column: the orders may differ, and there may be other columns."""
    tops, left = [_key(cell) for cell in heading.cells], side + 1
    while _key(body[-1].cell(side)) not in tops and _is_lead(body[-1]):
        body = body[:-1]  # a note
    names, n = [row.cell(side) for row in body], len(body)
    keys = [_key(name) for name in names]
    if left and n <= len(tops) <= n + left:
        if all(top == key or top not in keys for top, key in zip(tops[-n:], keys, strict=True)):
            return _square(sheet, body, left, n, names)  # a name may be spelled in two ways
        if tops[1 - n :] == keys[:-1] and keys[-1] not in tops:  # a triangle as R prints it
            return _square(sheet, body, left, n + 1, [heading.cells[-n], *names])
    tops = [""] * left * (tops[0] in keys) + tops  # the corner may be left out
    for row, key in zip(body, keys, strict=True):
        if key not in tops[left:]:
            raise sheet.fault(f"the row {brief(row.cell(side))} has no column", row.line)
    columns = [tops.index(key, left) for key in keys]
    for at in sorted({*range(min(columns), len(tops))} - {*columns}):
        name = heading.cells[at - len(tops)]
        is_like_a_name = name[:1].isupper() == names[0][0].isupper() and not TOTAL.fullmatch(name)
        if is_like_a_name and is_number(body[0].cell(at)) and sheet.asked.format != "labelled":
            cause = f"the column {brief(name)} has no row, so it may be cut short"
            raise sheet.fault(cause, 0, [way("a matrix beside other columns", "labelled")])
    for row in body:
        if len(row.cells) > len(tops) + (side < 0) or row.width <= max(columns):
            raise sheet.fault(f"{row.width} cells, under a heading of {len(tops)}", row.line)
    grid = [[row.cell(at) for at in columns] for row in body]
    return _Square(grid, [row.line for row in body], names)


def _is_numbered_twice(sheet: Sheet, heading: Row, body: list[Row]) -> bool:
    """A symmetric table repeats its first row down its side, just as names in numbers do."""
    names, format = [row.cell(0) for row in body], sheet.asked.format
    corner, are_counted = "".join(heading.cells[: -len(names)]), is_counting(names)
    if (
        heading.cells[-len(names) :] != names
        or not len({*map(integer, names)} - {None}) == len(names) > 2
    ):
        return False
    if format == "labelled" or (are_counted and not (corner and sheet.asked.costs)):
        return True
    if corner != body[0].cell(1) or len(heading.cells) == len(names):  # it is on no diagonal
        return are_counted or not is_number(corner)
    if format is None and (are_counted or not corner):
        ways = way("names", "labelled"), way("weights", "matrix")
        raise TwoReadings(f"{sheet.name}: line {heading.line} is also its first column", ways)
    return False


def _as_names(sheet: Sheet, row: Row | None) -> list[str]:
    """The cells of a row that may head the columns. In a spaced table, so may a title seem to."""
    names = [*filter(None, row.cells)] if row and not _is_size(row) else []
    is_alike = len({name[0].isupper() for name in names[1:]}) == 1
    if sheet.separator == SPACE and (not is_alike or _OF_A_TITLE & {*map(str.lower, names)}):
        return []
    return [] if any(map(is_number, names)) and None in map(integer, names[1:]) else names


def _shapes(
    sheet: Sheet, above: list[Row], body: list[Row]
) -> Iterator[tuple[int, int, list[str]]]:
    """For these rows of entries: the number of columns of names, the order n, and the names."""
    if not body:
        return
    if above[1:] and _is_units(above[-1]):
        above = above[:-1]
    top = above[-1] if above else sheet.remark if sheet.separator != SPACE else None
    tops, sides, m = _as_names(sheet, top), [row.cell(0) for row in body], len(body)
    is_headed, is_titled = len(tops) - m in (0, 1), not above or _is_lead(above[-1])
    are_words = not any(map(_is_entry, sides[1:] or sides))
    if top and is_headed and top.cells[0] and not are_words:
        yield 0, len(tops), tops
    if is_titled and not are_words:
        yield 0, m, []
    are_numbers = len({*map(integer, sides)} - {None}) == m <= min(row.width for row in body)
    are_names = are_numbers or is_counting(sides) or (are_words and not _is_entry(sides[0]))
    if m > 2 and are_names and (is_titled or is_headed):
        is_index = is_headed and is_counting(sides) and not is_number(tops[-1])
        yield 1, m, tops[-m:] if is_index else sides
    if is_titled and not are_words:
        yield 0, m + 1, []


def _found(sheet: Sheet, rows: list[Row]) -> _Square:
    """The largest square. Unless the format is named, one that could hardly be another table."""
    rows, is_stated, unlikely = without_totals(rows), sheet.asked.format in FORMATS, []
    if both := named_twice(rows):
        return _by_names(sheet, rows[both[0]], rows[both[1] :], both[2])
    leads = len(list(itertools.takewhile(_is_lead, rows[:MOST_TITLES])))
    notes = len(list(itertools.takewhile(_is_title, rows[:-MOST_TITLES:-1])))
    for top, bottom in itertools.product(range(leads + 2), range(notes + 1)):
        above, body = rows[:top], rows[top : len(rows) - bottom]
        sizes = [int(row.cells[0][:9]) for row in above if _is_size(row)]
        if top <= leads and body[1:] and _is_numbered_twice(sheet, body[0], body[1:]):
            return _square(sheet, body[1:], 1, len(body) - 1, [row.cell(0) for row in body[1:]])
        for left, n, names in _shapes(sheet, above, body):
            try:
                square = _square(sheet, body, left, n, names)
            except InputError:
                continue
            if sizes[-1:] in ([], [n]) and all(map(_has_entries, square.grid[:: max(n - 1, 1)])):
                has_words = names and not is_number(names[-1])
                is_likely = n > 2 and (has_words or sheet.asked.costs or square.is_adjacency)
                if square.is_marked and (is_stated or is_likely):
                    return square
                unlikely += [square] if has_words or is_counting(names) else []  # or a row is cut
    if is_stated and unlikely:
        return unlikely[0]
    if unlikely and len(unlikely[0].grid) > 2:
        cause = "is not symmetric" if unlikely[0].diagonal else "has no one mark on its diagonal"
        raise sheet.fault(f"it is square, but {cause}", 0, [way("a matrix", "matrix")])
    body = rows[leads:] or rows
    left = int(not _is_entry(body[-1].cells[0]))
    n = statistics.mode(len(row.cells) for row in body) - left
    _square(sheet, body, left, n, [])  # this names the row that does not fit
    raise sheet.fault("it is no square of numbers, or not of the size that it states")


def _given(file: Text, square: _Square) -> Given:
    n, diagonal, labels = len(square.grid), square.diagonal, Labels(file)
    names, vertices = labels.resolve(labels.codes(square.names or map(str, range(n))))
    if len(names) < n:
        twice = names[int(np.argmax(np.bincount(vertices)))]
        raise file.fault(f"two rows are called {brief(twice)}; rename one")
    for at, row in enumerate(square.grid):
        row[at] = ""
    grid, order = Grid(file, square.lines, square.grid), np.argsort(vertices)
    codes = grid.codes.reshape(n, n)[np.ix_(order, order)]

    def place(row: int, column: int) -> str:
        ends = f"{brief(names[row])} to {brief(names[column])}"
        return f"{file.place(square.lines[order[row]])}: the entry from {ends}"

    found = numbers(grid.words, is_decimal=not file.asked.costs) | _TRUTHS
    entries = Entries(
        exact_array([found.get(x, 0) for x in grid.words])[codes], {}, diagonal, place
    )
    for code, word in ((code, word) for code, word in enumerate(grid.words) if word not in found):
        if len(entries.marks) > MOST_MARKS or (is_number(word) and word not in file.asked.no_edge):
            raise InputError(f"{entries.first(codes == code)} {no_number(word)}")
        entries.marks[word.lower()] = (codes == code) | entries.marks.get(word.lower(), False)
    return from_entries(file, entries, names)


def _rows(sheet: Sheet) -> Iterator[Row]:
    """A row of 0 and 1 may have nothing between its entries. Equal entries share their memory."""
    cells: list[str] = []
    for row in sheet:
        is_bits = len(row.cells) == 1 and not row.cells[0].strip("01")
        is_bits = is_bits and (len(row.cells[0]) == len(cells) or not _is_size(row))
        cells = list(row.cells[0]) if is_bits else list(map(sys.intern, row.cells))
        yield row._replace(cells=cells, width=max(row.width, len(cells)))


def _parts(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """Each matrix of several: its titles, and as many rows as the first has entries."""
    titles: list[Row] = []
    for row in rows:
        if _is_lead(row) and len(titles) < MOST_TITLES:
            titles.append(row)
            continue
        n = len(row.cells) - (not _is_entry(row.cells[0]))
        body = [row, *itertools.islice(rows, max(n - 1, 0))]
        if n < 2 or any(each.width != row.width for each in body):
            raise InputError("the rows differ in length")
        yield titles + body
        titles = []


def is_nearly_square(head: list[Row]) -> bool:
    """Whether a table that cannot be read was more likely meant as a matrix than as edges."""
    widest = max(len(row.cells) for row in head)
    has_entries = _has_entries(head[len(head) // 2].cells[1:])
    is_wide = sum(len(row.cells) > 3 for row in head) > 1 and len(head) > 2
    is_near = is_wide and (widest > 20 or abs(len(head) - widest) < 4)
    return is_near and has_entries and any(_is_entry(row.cell(1)) for row in head)


def read_matrices(sheet: Sheet) -> list[Given]:
    """One matrix or several, on the vertices 0..n-1 unless they are named."""
    widest = max(len(row.cells) for row in sheet.head)
    if scales := [row.line for row in sheet.head if _SCALE.fullmatch(row.text)]:
        raise sheet.fault("MATLAB has rounded the entries; save them with writematrix", scales[0])
    try:
        if sheet.asked.format not in FORMATS and widest < len(sheet.head) - 2 * MOST_TITLES:
            raise sheet.fault(f"there are more rows than a matrix of {widest} columns has")
        squares = [_found(sheet, list(_rows(sheet)))]
    except InputError:
        squares = []
        with suppress(InputError):
            squares = [_found(sheet, part) for part in _parts(_rows(sheet))]
        if len(squares) < 2:
            raise
    return list(itertools.starmap(_given, numbered(sheet.file, squares)))
