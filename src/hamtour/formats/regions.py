"""Regions: a picture of the board in which each letter names a region, or a list of vertices."""

from __future__ import annotations

import itertools
import math
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hamtour.formats.cells import Finder, hashable
from hamtour.formats.given import require_positions
from hamtour.formats.phrases import brief
from hamtour.formats.pictures import is_file
from hamtour.formats.rows import Text
from hamtour.formats.sources import opened
from hamtour.formats.tables import Row, Table, grid_of, is_prose
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Network


def _text(source: str | os.PathLike[str], height: int) -> tuple[str, str]:
    if not isinstance(source, str | os.PathLike):
        raise InputError("--regions takes a file's name, or a picture with / between its rows")
    if isinstance(source, str) and not is_file(source):
        parts = re.split("[/\n]", source.strip().strip("/"))
        alike = len(parts) > 1 and len({len(part.strip()) for part in parts}) == 1
        if (alike or len(parts) == height) and not re.search(r"\w\.[a-z]{2,4}$", source):
            return "--regions", source
    with opened(source) as file:
        return file.name, file.text()


def read_regions(source: str | os.PathLike[str], board: Board) -> tuple[int, ...]:
    """Each vertex's region, numbered from 0 in reading order. What stands on a hole is ignored.

    >>> read_regions("aab/abb", Board((2, 3)))
    (0, 0, 1, 0, 1, 1)
    """
    require_positions("--regions", math.prod(board.shape))
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    file = Text(*_text(source, height))
    rows = grid_of(file, "")[1]

    def entries(row: Row) -> Sequence[str]:
        cells = row.padded[: max(width, len(row.cells))]
        return cells[0] if len(cells) == 1 and width > 1 else cells

    def is_title(row: Row) -> bool:
        return (len(entries(row)) != width or row.text.strip().istitle()) and is_prose(row.text)

    rows = rows[len(list(itertools.takewhile(is_title, rows[: max(len(rows) - height, 0)]))) :]
    if len(rows) != height:
        raise InputError(f"{file.name} has {len(rows)} rows, and the board has {height}")
    number: dict[str, int] = {}
    regions = []
    for at, row in enumerate(rows):
        if len(words := entries(row)) != width:
            raise file.fault(row.line, f"{len(words)} positions, and the board has {width}")
        for column, word in enumerate(words):
            if board.mask is not None and not board.mask[at * width + column]:
                continue
            if word in ("", ".", "#"):
                place = f"{file.name}, line {row.line}, column {column + 1}"
                raise InputError(f"{place}: this cell has no region")
            regions.append(number.setdefault(word, len(number)))
    return tuple(regions)


def _listed(source: str | os.PathLike[str], finder: Finder) -> Iterator[tuple[str, str, str]]:
    """Each line's place, vertex and region. Titles and a heading come before the first vertex."""
    with opened(source) as file:
        table = Table(Text(file.name, file.text()))
    for row in itertools.dropwhile(lambda row: not finder.knows(row.cells[0]), table):
        if len(row.cells) != 2:
            raise table.file.fault(row.line, "expected a vertex and its region")
        yield f"{file.name}, line {row.line}", row.cells[0], row.cells[1]


def read_named_regions(source: Any, space: Board | Network) -> tuple[int, ...]:
    """From a dict of each vertex's region, or a file with a vertex and its region on each line."""
    finder, regions = Finder(space), dict[int, Any]()
    if not isinstance(source, Mapping | str | os.PathLike):
        raise InputError("--regions takes a file of vertices and their regions, or a dict")
    given = (
        (("--regions", *item) for item in source.items())
        if isinstance(source, Mapping)
        else _listed(source, finder)
    )
    for place, vertex, region in given:
        if not finder.knows(vertex):
            raise InputError(f"{place}: {brief(vertex)} is not in {space.name}")
        if regions.setdefault(finder.vertex(vertex), hashable(region)) != hashable(region):
            raise InputError(f"{place}: {brief(vertex)} is in two regions")
    if len(regions) < space.n:
        lacking = next(v for v in range(space.n) if v not in regions)
        raise InputError(f"--regions: {brief(space.spell(lacking))} has no region")
    number: dict[Any, int] = {}
    return tuple(number.setdefault(regions[v], len(number)) for v in range(space.n))
