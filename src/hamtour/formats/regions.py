"""Regions: a picture of the board in which each letter names a region, or a list of vertices."""

from __future__ import annotations

import itertools
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from hamtour.formats.cells import Finder, hashable
from hamtour.formats.given import require_positions
from hamtour.formats.phrases import brief
from hamtour.formats.pictures import is_file
from hamtour.formats.rows import Text
from hamtour.formats.sources import opened
from hamtour.formats.tables import Row, Table, drawn, is_prose
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Network


def _numbered(regions: Iterable[Any]) -> tuple[int, ...]:
    number: dict[Any, int] = {}
    return tuple(number.setdefault(region, len(number)) for region in regions)


def _text(source: Any, height: int = 0) -> Text:
    """A file's, or a picture of this height with / between its rows."""
    if not isinstance(source, str | os.PathLike):
        raise InputError("--regions takes a file's name, a dict, or a picture with / between rows")
    if height and isinstance(source, str) and not is_file(source):
        parts = re.split("[/\n]", source.strip().strip("/"))
        alike = len(parts) > 1 and len({len(part.strip()) for part in parts}) == 1
        if (alike or len(parts) == height) and not re.search(r"\w\.[a-z]{2,4}$", source):
            return Text("--regions", source)
    with opened(source) as file:
        return Text(file.name, file.text())


def read_regions(source: str | os.PathLike[str], board: Board) -> tuple[int, ...]:
    """Each vertex's region, numbered from 0 in reading order. What stands on a hole is ignored.

    >>> read_regions("aab/abb", Board((2, 3)))
    (0, 0, 1, 0, 1, 1)
    """
    require_positions("--regions", math.prod(board.shape))
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    table, rows = drawn(_text(source, height))

    def entries(row: Row) -> Sequence[str]:
        cells = row.padded[: max(width, len(row.cells))]
        if len(cells) == 1 and width > 1:
            return cells[0]
        return [re.sub(r"(?<=[0-9])\.0+$", "", cell.strip("[]{}' ") or cell) for cell in cells]

    def is_title(row: Row) -> bool:
        return (len(entries(row)) != width or row.text.strip().istitle()) and is_prose(row.text)

    rows = rows[len(list(itertools.takewhile(is_title, rows[: max(len(rows) - height, 0)]))) :]
    if len(rows) != height:
        raise InputError(f"{table.name} has {len(rows)} rows, and the board has {height}")
    regions = []
    for at, row in enumerate(rows):
        if len(words := entries(row)) != width:
            raise table.fault(f"{len(words)} positions, and the board has {width}", row.line)
        for column, word in enumerate(words):
            if board.mask is None or board.mask[at * width + column]:
                regions.append(word)
                if word in ("", ".", "#"):
                    place = f"{table.file.place(row.line)}, column {column + 1}"
                    raise InputError(f"{place}: this cell has no region")
    return _numbered(regions)


def _listed(source: Any, finder: Finder) -> Iterator[tuple[str, Any, Any]]:
    """Each item's place, vertex and region. Titles and a heading come before the first vertex."""
    if isinstance(source, Mapping):
        yield from (("--regions", *item) for item in source.items())
        return
    table = Table(_text(source))
    for row in itertools.dropwhile(lambda row: not finder.knows(row.cells[0]), table):
        if len(row.cells) != 2:
            raise table.fault("expected a vertex and its region", row.line)
        yield table.file.place(row.line), row.cells[0], row.cells[1]


def read_named_regions(source: Any, space: Board | Network) -> tuple[int, ...]:
    """From a dict of each vertex's region, or a file with a vertex and its region on each line."""
    finder, regions = Finder(space), dict[int, Any]()
    for place, vertex, region in _listed(source, finder):
        if not finder.knows(vertex):
            raise InputError(f"{place}: {brief(vertex)} is not in {space.name}")
        if regions.setdefault(finder.vertex(vertex), hashable(region)) != hashable(region):
            raise InputError(f"{place}: {brief(vertex)} is in two regions")
    if len(regions) < space.n:
        lacking = next(v for v in range(space.n) if v not in regions)
        raise InputError(f"--regions: {brief(space.spell(lacking))} has no region")
    return _numbered(regions[v] for v in range(space.n))
