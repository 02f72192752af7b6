"""Lay a family's rows out as grids: m by n, k by h, n by k, by line, and a list for the rest."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from hamtour.check.folders import flags_of
from hamtour.sweeps.rows import LINE, Row

ABOUT_CELLS = ("start", "end", "require", "forbid")
MOST_GRIDS = 3  # for the values of one such flag; past that they share a grid
FEWEST_CELLS = 3
LINES_ACROSS = 25
MOST_SPARSE = 12  # places in a grid for each one that is filled


@dataclass
class Grid:
    """`cells` maps a (row label, column label) to the numbers of the results there."""

    caption: str
    corner: str
    cells: dict[tuple[Any, Any], list[int]] = field(default_factory=dict)

    def labels(self, axis: int) -> list[Any]:
        found = dict.fromkeys(place[axis] for place in self.cells)
        return sorted(found) if all(isinstance(label, int) for label in found) else [*found]


def _asked(row: Row, varying: Collection[str]) -> str:
    """What a caption says of the question. A word in `varying` is named without its values."""
    asked = []
    for word, value in row.words.items():
        if word in varying:
            asked.append(f"--{word} (various)")
        elif word != "engine":
            asked += flags_of({word: value})
    return " ".join([*asked, "--count"] if row.task == "count" else asked)


def _varying(rows: Sequence[Row]) -> set[str]:
    """The words about cells that have more values than there are grids to spare."""
    values = {word: {str(r.words[word]) for r in rows if word in r.words} for word in ABOUT_CELLS}
    return {word for word in ABOUT_CELLS if len(values[word]) > MOST_GRIDS}


def _place(row: Row, shape: list[int], as_power: bool) -> tuple[str, str, tuple[Any, Any]]:
    """The caption and the corner of a board's grid, and its place there."""
    if as_power and shape[0] == 2:
        root = re.fullmatch("sqrt([0-9]+)", row.piece or "")
        caption, corner = ("2^k, piece sqrtH", "k \\ h") if root else ("2^k", "k \\ piece")
        place = len(shape), int(root[1]) if root else row.piece
    elif as_power or len(shape) == 1:
        caption, corner, place = f"n^k, {row.piece}", "n \\ k", (shape[0], len(shape))
    else:
        size = " × ".join(map(str, [*shape[:-2], "m", "n"]))
        caption, corner, place = f"{size}, {row.piece}", "m \\ n", (shape[-2], shape[-1])
    return caption, corner, place


def arrange(rows: Sequence[Row]) -> tuple[list[Grid], list[int]]:
    """The grids, and the numbers of the rows that suit none."""
    boxes = {len(row.shape) for row in rows if row.shape and "^" not in row.space}
    grids: dict[str, Grid] = {}
    rest, varying = [], _varying(rows)
    for number, row in enumerate(rows):
        if row.shape and not row.from_file:
            as_power = len(set(row.shape)) == 1 and len(row.shape) not in boxes
            caption, corner, place = _place(row, row.shape, as_power)
        elif line := LINE.search(row.space):
            caption, corner = LINE.sub("", row.space), "line"
            across = (int(line[1]) - 1) % LINES_ACROSS
            place = int(line[1]) - across, f"+{across}"
        else:
            rest.append(number)
            continue
        caption = f"{caption} {_asked(row, varying)}".rstrip()
        grid = grids.setdefault(caption, Grid(caption, corner))
        grid.cells.setdefault(place, []).append(number)
    kept = []
    for grid in grids.values():
        if grid.corner == "m \\ n" and all(m == n for m, n in grid.cells):
            grid.cells = {("m = n", n): numbers for (_, n), numbers in grid.cells.items()}
            grid.corner = "n"
        places = len(grid.labels(0)) * len(grid.labels(1))
        if len(grid.cells) >= FEWEST_CELLS and places <= MOST_SPARSE * len(grid.cells):
            kept.append(grid)
        else:
            rest += [number for numbers in grid.cells.values() for number in numbers]
    return kept, sorted(rest)
