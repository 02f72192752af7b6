"""The rows of a sweep, arranged in grids: m by n, k by h, or by line of a file."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import Any

from hamtour.check.folders import flags_of
from hamtour.sweeps.journal import LINE, Row

ABOUT_CELLS = ("start", "end", "require", "forbid")
MOST_GRIDS = 3  # for the values of one such flag; past that they share a grid
FEWEST_CELLS = 3
LINES_ACROSS = 25
MOST_SPARSE = 12  # places in a grid for each one that is filled

Place = tuple[Any, Any]  # a row's label and a column's
Grid = dict[Place, list[Row]]


def labels(grid: Grid, axis: int) -> list[Any]:
    found = dict.fromkeys(place[axis] for place in grid)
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


def _place(row: Row, boxes: set[int]) -> tuple[str, str, Place] | None:
    """The caption and the corner of a row's grid, and its place there.

    `boxes` are the dimensions in which some size of the family is written as a product.
    """
    if not row.shape or row.from_file:
        if not (line := LINE.search(row.space)):
            return None
        across = (int(line[1]) - 1) % LINES_ACROSS
        return LINE.sub("", row.space), "line", (int(line[1]) - across, f"+{across}")
    side, k = row.shape[0], len(row.shape)
    is_power = len(set(row.shape)) == 1 and k not in boxes
    if is_power and side == 2:
        if root := re.fullmatch("sqrt([0-9]+)", row.piece or ""):
            return "2^k, piece sqrtH", "k \\ h", (k, int(root[1]))
        return "2^k", "k \\ piece", (k, row.piece)
    if is_power or k == 1:
        return f"n^k, {row.piece}", "n \\ k", (side, k)
    *depths, m, n = row.shape
    return f"{' × '.join(map(str, [*depths, 'm', 'n']))}, {row.piece}", "m \\ n", (m, n)


def arrange(rows: Sequence[Row]) -> tuple[dict[tuple[str, str], Grid], list[Row]]:
    """The grids (m by n, k by h, n by k, by line) by caption and corner, and the other rows."""
    boxes = {len(row.shape) for row in rows if row.shape and "^" not in row.space}
    values = {word: {str(r.words[word]) for r in rows if word in r.words} for word in ABOUT_CELLS}
    varying = {word for word in ABOUT_CELLS if len(values[word]) > MOST_GRIDS}
    grids: dict[tuple[str, str], Grid] = {}
    for row in rows:
        if found := _place(row, boxes):
            caption, corner, place = found
            caption = f"{caption} {_asked(row, varying)}".rstrip()
            grids.setdefault((caption, corner), {}).setdefault(place, []).append(row)
    kept = {}
    for (caption, corner), grid in grids.items():
        if corner == "m \\ n" and all(m == n for m, n in grid):
            corner, grid = "n", {("m = n", n): there for (_, n), there in grid.items()}
        places = len(labels(grid, 0)) * len(labels(grid, 1))
        if len(grid) >= FEWEST_CELLS and places <= MOST_SPARSE * len(grid):
            kept[caption, corner] = grid
    placed = {row for grid in kept.values() for there in grid.values() for row in there}
    return kept, [row for row in rows if row not in placed]
