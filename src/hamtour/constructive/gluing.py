"""A tour of a large box, glued from tiles."""

from __future__ import annotations

import math

import numpy as np

from hamtour.model.graph import Array
from hamtour.model.tiling import Layout, Tiling

NO_CELL = -1


def _follow(sums: Array, before: int, first: int) -> Array:
    """Walk a tour, given the sum of each cell's two neighbours on it."""
    tour = np.empty_like(sums)
    here = first
    for step in range(len(sums)):
        tour[step] = here
        before, here = here, sums[here] - before
    return tour


def glue(tiling: Tiling, shape: tuple[int, ...]) -> Array:
    """The tour in visiting order, for a box of under 2^30 cells. About 16 bytes a cell."""
    from hamtour.runtime.compiled import kernel

    layout, sums = Layout(tiling, shape), np.empty(math.prod(shape), np.int32)
    before = first = NO_CELL
    for kind, cells in layout.walks():
        sums[cells] = np.roll(cells, 1, axis=1) + np.roll(cells, -1, axis=1)
        if not any(kind):
            before, first = int(cells[0, -1]), int(cells[0, 0])
    if tiling.path:
        sums[first] += NO_CELL - before
        sums[before] += NO_CELL - first
        before = NO_CELL
    for a, b, c, d in (ports.T for ports in layout.ports()):
        for cell, lost, gained in ((a, b, c), (b, a, d), (c, d, a), (d, c, b)):
            sums[cell] += gained - lost
            if ((cell == first) & (lost == before)).any():
                before = int(gained[cell == first][0])
    return kernel(_follow)(sums, before, first)
