"""Boards of any dimension, with holes and wrapped edges."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from hamtour.model.graph import Array, Reading


@dataclass(frozen=True, eq=False)
class Board:
    """A box of positions, of which those that `mask` marks are cells.

    A position's *index* is its row-major rank in the box. A cell's *vertex* is its rank among the
    cells, so the two agree when there is no hole. The scalar methods use Python integers, and so
    work on boards such as 2^1000 that could never be laid out.

    >>> board = Board((2, 3), np.array([1, 0, 1, 1, 1, 1], dtype=bool))
    >>> board.n, board.label(1), board.vertex((1, 0)), board.vertex((0, 1))
    (5, (0, 2), 2, None)
    """

    shape: tuple[int, ...]
    mask: Array | None = None  # flat booleans in row-major order; None when there is no hole
    wrap: tuple[int, ...] = ()  # the axes whose two ends are joined
    read: Reading | None = None  # None unless the board came from a picture or an image
    twisted: bool = False  # two axes, and the last column joins the first upside down

    def __post_init__(self) -> None:
        if self.mask is not None:
            flat = np.asarray(self.mask, dtype=bool).reshape(-1)
            object.__setattr__(self, "mask", None if flat.all() else flat)

    @cached_property
    def n(self) -> int:
        return math.prod(self.shape) if self.mask is None else int(self.mask.sum())

    @property
    def is_box(self) -> bool:
        """No hole and no wrapped edge."""
        return self.mask is None and not self.wrap

    @property
    def is_cube(self) -> bool:
        """Whether this is {0,1}^k. Coordinate 1 is the *highest* bit of a vertex."""
        return self.is_box and set(self.shape) == {2}

    @property
    def name(self) -> str:
        if len(set(self.shape)) == 1 and (len(self.shape) > 3 or self.is_cube):
            return f"{self.shape[0]}^{len(self.shape)}"
        return "x".join(map(str, self.shape)) if len(self.shape) > 1 else f"{self.shape[0]}^1"

    @cached_property
    def _cells(self) -> Array:
        return np.arange(self.n) if self.mask is None else np.flatnonzero(self.mask)

    def indices(self, vertices: Array) -> Array:
        """The row-major index of each vertex."""
        return vertices if self.mask is None else self._cells[vertices]

    def vertices(self, indices: Array) -> Array:
        """The vertex at each index, all of which must be cells."""
        return indices if self.mask is None else np.searchsorted(self._cells, indices)

    def coordinates(self, vertices: Array) -> Array:
        """One row of coordinates for each vertex."""
        rest = np.asarray(self.indices(vertices), dtype=np.int64)
        rows = np.empty((len(rest), len(self.shape)), dtype=np.int64)
        for axis in reversed(range(len(self.shape))):
            rest, rows[:, axis] = np.divmod(rest, self.shape[axis])
        return rows

    def label(self, vertex: int) -> tuple[int, ...]:
        rest = int(vertex if self.mask is None else self._cells[vertex])
        digits = []
        for side in reversed(self.shape):
            rest, digit = divmod(rest, side)
            digits.append(digit)
        return tuple(reversed(digits))

    def labelled(self, vertices: Array) -> list[Any]:
        return list(zip(*self.coordinates(vertices).T.tolist(), strict=True))

    def spell(self, vertex: int) -> str:
        """A cell as messages show it: a bit string on a cube, else its coordinates."""
        digits = map(str, self.label(vertex))
        return "".join(digits) if self.is_cube else f"({','.join(digits)})"

    def vertex(self, cell: Sequence[int]) -> int | None:
        """The vertex at these coordinates; None for a hole or a place off the board."""
        if len(cell) != len(self.shape):
            return None
        index = 0
        for digit, side in zip(cell, self.shape, strict=True):
            if not 0 <= digit < side:
                return None
            index = index * side + int(digit)
        if self.mask is None:
            return index
        return int(self._cells.searchsorted(index)) if self.mask[index] else None

    def changes_colour_across(self, axis: int) -> bool:
        """Whether the chessboard's colours fail to match where the ends of this axis are joined."""
        turned = self.shape[0] - 1 if self.twisted and axis == 1 else 0
        return (self.shape[axis] + turned) % 2 == 1

    def image(self, symmetry: str) -> Array | None:
        """Where a symmetry sends each vertex; None if it does not map the board onto itself.

        rot90 turns a square clockwise, rot180 reverses every axis, and mirror reverses the last.
        """
        if not self.admits(symmetry):
            return None
        grid = np.arange(math.prod(self.shape))
        return self.vertices(self.indices_after(symmetry, grid)[self._cells])

    def admits(self, symmetry: str) -> bool:
        if symmetry == "rot90":
            square = len(self.shape) == 2 and self.shape[0] == self.shape[1]
            if not square or len(self.wrap) == 1 or self.twisted:
                return False
        return self.mask is None or np.array_equal(
            self.mask, self.indices_after(symmetry, self.mask)
        )

    def indices_after(self, symmetry: str, values: Array) -> Array:
        """For each position, the entry of `values` at the place where the symmetry sends it."""
        if symmetry == "rot180":
            return values[::-1]
        rows = values.reshape(-1, self.shape[-1])
        return (np.rot90(rows) if symmetry == "rot90" else rows[:, ::-1]).reshape(-1)
