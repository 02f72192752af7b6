"""Finding the square in a table: its titles, the names at its top and side, and its triangles."""

from __future__ import annotations

import itertools
import math
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from hamtour.formats.given import Given, numbered
from hamtour.formats.labels import Labels
from hamtour.formats.matrices import NO_EDGE, Entries, from_entries
from hamtour.formats.numerals import (
    exact_array,
    integer,
    is_counting,
    is_number,
    no_number,
    numbers,
)
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Doubt, TwoReadings, way
from hamtour.formats.tables import MOST_TITLES, SPACE, TOTAL, Row, Table, is_title, without_totals
from hamtour.model.errors import InputError

FORMATS = ("matrix", "labelled", "triangle")
MOST_MARKS = 8  # different words off the diagonal
_TRUTHS = {"True": 1, "TRUE": 1, "False": 0, "FALSE": 0}
_OF_A_TITLE = {"of", "the", "in", "between", "matrix", "table", "graph", "distances"}

Names = list[str] | None


class _Square(NamedTuple):
    grid: list[list[str]]
    lines: list[int]  # of its rows
    names: Names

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


def _key(name: str) -> object:
    value = integer(name)
    return " ".join(name.casefold().split()) if value is None else value


def _is_entry(cell: str) -> bool:
    return is_number(cell) or cell.lower() in NO_EDGE or cell in _TRUTHS


def _has_entries(cells: list[str]) -> bool:
    """Whether few of them are words, which may be marks for no edge or for the diagonal."""
    return len({cell for cell in cells[:50] if not _is_entry(cell)}) <= 1 + len(cells[:50]) // 4


def _is_size(row: Row) -> bool:
    """Whether a line is "4" or "4 4", and not a row such as 0110 or "1 1"."""
    first, is_short = row.cell(0), len(row.cells) <= 2 and len(set(row.cells)) == 1
    return is_short and first.isdecimal() and not re.fullmatch("1|0[01]*|[01]{4,}", first)


def _is_lead(row: Row) -> bool:
    """Whether a row may stand above a matrix: a title, a heading in words, or a size."""
    return _is_size(row) or (is_title(row) and not all(map(_is_entry, row.cells[1:] or row.cells)))


def _triangle(grid: list[list[str]], n: int) -> list[list[str]] | None:
    """A triangle as n rows of n. Without its diagonal it may lack a row, which is then empty."""
    m = len(grid)
    if m > 1 and n - m in (0, 1):
        if [*map(len, grid)] in ([*range(n - m, n)], [*range(n - m + 1, n + 1)]):
            return [row + [""] * (n - len(row)) for row in [[], *grid][-n:]]
        tails = [list(itertools.dropwhile(lambda cell: not cell, row)) for row in grid]
        if [*map(len, tails)] in ([*range(n, n - m, -1)], [*range(n - 1, n - 1 - m, -1)]):
            return [[""] * (n - len(row)) + row for row in [*tails, []][:n]]
    return None


def _square(table: Table, body: list[Row], left: int, n: int, names: Names) -> _Square:
    """The n rows of n cells that follow the first `left` cells of these rows."""
    grid, lines = [row.cells[left:] for row in body], [row.line for row in body]
    if triangle := _triangle(grid, n):
        return _Square(triangle, [*lines, 0] if any(triangle[0]) else [0, *lines][-n:], names)
    for row, cells in zip(body, grid, strict=True):
        if len(cells) > n or row.width < left + n:
            raise table.file.fault(row.line, f"{len(cells)} entries, and a row must have {n}")
    if len(grid) != n:
        raise table.file.fault(lines[-1], f"the matrix ends with {len(grid)} rows and {n} columns")
    return _Square([row + [""] * (n - len(row)) for row in grid], lines, names)


def _names_on_both_sides(rows: list[Row]) -> tuple[int, int, int] | None:
    """The row that names the columns in words, the first row of entries, and the names' column."""
    for top, side in itertools.product(range(min(len(rows), MOST_TITLES + 1)), (0, 1)):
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


def _by_names(table: Table, heading: Row, body: list[Row], side: int) -> _Square:
    """Each row's name picks its column: the orders may differ, and there may be other columns."""
    tops, left = [_key(cell) for cell in heading.cells], side + 1
    while _key(body[-1].cell(side)) not in tops and _is_lead(body[-1]):
        body = body[:-1]  # a note
    names, n = [row.cell(side) for row in body], len(body)
    keys = [_key(name) for name in names]
    if n <= len(tops) <= n + left:
        if all(top == key or top not in keys for top, key in zip(tops[-n:], keys, strict=True)):
            return _square(table, body, left, n, names)  # a name may be spelled in two ways
        if tops[1 - n :] == keys[:-1] and keys[-1] not in tops:  # a triangle as R prints it
            return _square(table, body, left, n + 1, [heading.cells[-n], *names])
    tops = [""] * left * (tops[0] in keys) + tops  # the corner may be left out
    for row, key in zip(body, keys, strict=True):
        if key not in tops[left:]:
            raise table.file.fault(row.line, f"the row {brief(row.cell(side))} has no column")
    columns = [tops.index(key, left) for key in keys]
    for at in sorted({*range(min(columns), len(tops))} - {*columns}):
        name = heading.cells[at - len(tops)]
        is_like_a_name = name[:1].isupper() == names[0][0].isupper() and not TOTAL.fullmatch(name)
        if is_like_a_name and is_number(body[0].cell(at)) and table.asked.format != "labelled":
            cause = f"{table.name}: the column {brief(name)} has no row, so it may be cut short"
            raise Doubt(cause, [way("a matrix beside other columns", format="labelled")])
    for row in body:
        if len(row.cells) > len(tops) or row.width <= max(columns):
            raise table.file.fault(row.line, f"{row.width} cells, under a heading of {len(tops)}")
    grid = [[row.cell(at) for at in columns] for row in body]
    return _Square(grid, [row.line for row in body], names)


def _as_names(table: Table, row: Row | None) -> list[str]:
    """The cells of a row that may head the columns. In a spaced table, so may a title seem to."""
    names = [*filter(None, row.cells)] if row and not _is_size(row) else []
    is_alike = len({name[0].isupper() for name in names[1:]}) == 1
    if table.separator == SPACE and (not is_alike or _OF_A_TITLE & {*map(str.lower, names)}):
        return []
    return [] if any(map(is_number, names)) and None in map(integer, names[1:]) else names


def _may_be_names(table: Table, body: list[Row]) -> bool:
    """A symmetric table repeats its first row down its side, just as names in numbers do."""
    corner, *tops = body[0].cells
    are_numbers = len({*map(integer, tops)} - {None}) == len(tops) > 2
    is_repeated = are_numbers and tops == [row.cell(0) for row in body[1:]]
    if not is_repeated or not (is_counting(tops) or not corner):
        return False
    is_plain = is_counting(tops) and (not corner or not table.asked.costs)
    if not is_plain and table.asked.format is None and corner == body[1].cell(1):
        ways = way("names", format="labelled"), way("weights", format="matrix")
        raise TwoReadings(f"{table.name}: line {body[0].line} is also its first column", ways)
    return is_plain or table.asked.format == "labelled"


def _layouts(table: Table, above: list[Row], body: list[Row]) -> Iterator[tuple[int, int, Names]]:
    """For these rows of entries: the number of columns of names, the order n, and the names."""
    top = above[-1] if above else table.remark if table.separator != SPACE else None
    tops, sides, m = _as_names(table, top), [row.cell(0) for row in body], len(body)
    is_headed, is_titled = len(tops) - m in (0, 1), not above or _is_lead(above[-1])
    are_words = not any(map(_is_entry, sides[1:] or sides))
    if top and is_headed and top.cells[0] and not are_words:
        yield 0, len(tops), tops
    if is_bare := is_titled and not are_words and not _may_be_names(table, body):
        yield 0, m, None
    are_numbers = len({*map(integer, sides)} - {None}) == m <= min(row.width for row in body)
    are_names = are_numbers or is_counting(sides) or (are_words and not _is_entry(sides[0]))
    if m > 2 and are_names and (is_titled or is_headed):
        is_index = is_headed and is_counting(sides) and not is_number(tops[-1])
        yield 1, m, tops[-m:] if is_index else sides
    if is_bare:
        yield 0, m + 1, None


def _is_marked(square: _Square) -> bool:
    """Whether one mark fills the diagonal. A triangle's longest side may be that, or weights."""
    grid, mark = square.grid, square.diagonal
    if mark is None or len(grid) < 3 or (grid[0][-1] and grid[-1][0]):
        return mark is not None
    if is_number(mark):
        largest = max(numbers(set().union(*grid), is_decimal=True).values())
        return float(mark) <= 0 or 99 <= float(mark) == largest
    if mark or (any(grid[0]) and any(grid[-1])):
        return True
    inner = [row[1:] for row in grid[:-1]] if any(grid[0]) else [row[:-1] for row in grid[1:]]
    rest = square._replace(grid=inner)  # if this is marked, the empty row is a title or a note
    return len(inner) < 3 or not rest.diagonal or not _is_marked(rest)


def _is_numbered_twice(table: Table, heading: Row, names: Names) -> bool:
    """Whether a heading has the numbers that name the rows. Its corner is then seldom a number."""
    if not names or heading.cells[-len(names) :] != names:
        return False
    corner = "".join(heading.cells[: -len(names)])
    return not is_number(corner) or is_counting(names) or table.asked.format == "labelled"


def _squares(table: Table, rows: list[Row], leads: int) -> Iterator[tuple[_Square, bool]]:
    """Each square that the rows may hold, the largest first, and whether it is named twice."""
    notes = len(list(itertools.takewhile(is_title, rows[:-MOST_TITLES:-1])))
    for top, bottom in itertools.product(range(leads + 2), range(notes + 1)):
        above, body = rows[:top], rows[top : len(rows) - bottom]
        sizes = [int(row.cells[0][:9]) for row in above if _is_size(row)]
        for left, n, names in _layouts(table, above, body) if body else ():
            try:
                square = _square(table, body, left, n, names)
            except InputError:
                continue
            if sizes[-1:] in ([], [n]) and all(map(_has_entries, square.grid[:: max(n - 1, 1)])):
                yield square, bool(left and above) and _is_numbered_twice(table, above[-1], names)


def _wrapped(body: list[Row]) -> _Square | None:
    """A matrix whose rows each take several lines."""
    cells = [(cell, row.line) for row in body for cell in row.cells]
    n = math.isqrt(len(cells))
    if n * n != len(cells) or n >= len(body):
        return None
    grid = [[cell for cell, _ in cells[at : at + n]] for at in range(0, n * n, n)]
    square = _Square(grid, [line for _, line in cells[::n]], None)
    return None if square.diagonal is None else square


def _found(table: Table, rows: list[Row]) -> _Square:
    """Unless the format is named, only a square that could hardly be another table."""
    rows, is_stated = without_totals(rows), table.asked.format in FORMATS
    if both := _names_on_both_sides(rows):
        return _by_names(table, rows[both[0]], rows[both[1] :], both[2])
    leads, unlikely = len(list(itertools.takewhile(_is_lead, rows[:MOST_TITLES]))), []
    for square, is_named_twice in _squares(table, rows, leads):
        has_words = square.names and not is_number(square.names[-1])
        is_likely = len(square.grid) > 2 and (has_words or table.asked.costs or square.is_adjacency)
        if is_named_twice or (_is_marked(square) and (is_stated or is_likely)):
            return square
        if has_words or is_counting(square.names or ()):  # other numbers may be a row, cut short
            unlikely.append(square)
    body = rows[leads:] or rows
    if is_stated and (stated := unlikely[0] if unlikely else _wrapped(body)):
        return stated
    if unlikely and len(unlikely[0].grid) > 2:
        cause = "is not symmetric" if unlikely[0].diagonal else "has no one mark on its diagonal"
        raise Doubt(f"{table.name} is square, but {cause}", [way("a matrix", format="matrix")])
    left = int(not _is_entry(body[-1].cells[0]))
    n = statistics.mode(len(row.cells) for row in body) - left
    _square(table, body, left, n, None)  # this names the row that does not fit
    raise InputError(f"{table.name} is no square of numbers, or not of the size that it states")


def _given(table: Table, name: str, square: _Square) -> Given:
    n, diagonal = len(square.grid), square.diagonal
    code: dict[str, int] = defaultdict(itertools.count().__next__)
    for at, row in enumerate(square.grid):
        row[at] = ""
    flat = map(code.__getitem__, itertools.chain.from_iterable(square.grid))
    codes = np.fromiter(flat, np.int32, n * n).reshape(n, n)
    labels, lines = Labels(name), square.lines
    words = square.names or map(str, range(n))
    names, vertices = labels.resolve(np.array([labels[word] for word in words]))
    if len(names) < n:
        twice = int(np.argmax(np.bincount(vertices)))
        raise InputError(f"{name}: two rows are called {brief(names[twice])}; rename one")
    order = np.argsort(vertices)
    codes = codes[np.ix_(order, order)]

    def place(row: int, column: int) -> str:
        ends = f"{brief(names[row])} to {brief(names[column])}"
        return f"{table.name}, line {lines[order[row]]}: the entry from {ends}"

    found = numbers(code, is_decimal=not table.asked.costs) | _TRUTHS
    values = exact_array([found.get(word, 0) for word in code])[codes]
    entries = Entries(values, {}, diagonal, place)
    for word in (word for word in code if word not in found):
        if len(entries.marks) > MOST_MARKS or (is_number(word) and word not in table.asked.no_edge):
            raise InputError(f"{entries.first(codes == code[word])} {no_number(word)}")
        entries.marks[word.lower()] = (codes == code[word]) | entries.marks.get(word.lower(), False)
    return from_entries(name, entries, names, table.asked)


def _rows(table: Table) -> Iterator[Row]:
    """A row of 0 and 1 may have nothing between its entries. Equal entries share their memory."""
    cells: list[str] = []
    for row in table:
        is_bits = len(row.cells) == 1 and not row.cells[0].strip("01")
        is_bits = is_bits and (len(row.cells[0]) == len(cells) or not _is_size(row))
        cells = list(row.cells[0]) if is_bits else list(map(sys.intern, row.cells))
        yield row._replace(cells=cells, width=max(row.width, len(cells)))


def _parts(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """Each matrix of several: its titles, and as many rows as the first has entries."""
    part = []
    for row in rows:
        part.append(row)
        if len(part) > MOST_TITLES:
            raise InputError("these are too many to be titles")
        if not _is_lead(row):
            n = len(row.cells) - (not _is_entry(row.cells[0]))
            body = list(itertools.islice(rows, max(n - 1, 0)))
            if any(each.width != row.width for each in body):
                raise InputError("the rows differ in length")
            yield part + body
            part = []


def is_named(table: Table) -> bool:
    """Whether the same words name the rows and the columns, which no other layout has."""
    return _names_on_both_sides(table.head) is not None


def is_nearly_square(table: Table) -> bool:
    """Whether a table that cannot be read was more likely meant as a matrix than as edges."""
    head, widest = table.head, max(len(row.cells) for row in table.head)
    has_entries = _has_entries(head[len(head) // 2].cells[1:])
    is_wide = sum(len(row.cells) > 3 for row in head) > 1 and len(head) > 2
    is_near = is_wide and (widest > 20 or abs(len(head) - widest) < 4)
    return is_near and has_entries and any(_is_entry(row.cell(1)) for row in head)


def read_matrices(table: Table) -> list[Given]:
    """One matrix or several, on the vertices 0..n-1 unless they are named."""
    widest = max(len(row.cells) for row in table.head)
    fault = InputError(f"{table.name} has more rows than a matrix of {widest} columns")
    squares = []
    if table.asked.format in FORMATS or widest >= len(table.head) - 2 * MOST_TITLES:
        try:
            squares = [_found(table, list(_rows(table)))]
        except InputError as error:
            fault = error
    if not squares:
        with suppress(InputError):
            squares = [_found(table, part) for part in _parts(_rows(table))]
        if len(squares) < 2 or min(len(square.grid) for square in squares) < 2:
            raise fault
    return [_given(table, name, square) for name, square in numbered(table.name, squares)]
