"""Tiles with ports, and where they lie on a box.

Along an axis with a step, the box is one first stretch and then repeated ones. A tile's *kind*
says, for each axis, whether it is first (0) or repeated (1). Its parent is the tile before it along
the last axis on which it is repeated, and ports join it to that.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from hamtour.model.graph import Array

Kind = tuple[int, ...]
Port = tuple[int, int, int, int]  # ab in the parent and cd in the child give way to ac and bd


class Tiling(NamedTuple):
    sides: tuple[int, ...]  # of the corner tile
    steps: tuple[int, ...]  # 0 for an axis that does not grow
    path: bool
    tiles: list[list[list[int]]]  # for each kind, its cycles; for the corner, its tour
    ports: list[list[Port]]  # for each joint, one for each cycle of the child

    def stated(self) -> dict[str, Any]:
        """As a lemma has it."""
        return {"tiles": self.tiles, "ports": [[*map(list, joint)] for joint in self.ports]}


def kinds_of(steps: Sequence[int]) -> list[Kind]:
    return list(itertools.product(*((0, 1) if step else (0,) for step in steps)))


def shape_of(sides: Sequence[int], steps: Sequence[int], kind: Kind) -> tuple[int, ...]:
    return tuple(step if k else side for side, step, k in zip(sides, steps, kind, strict=True))


def joints_of(steps: Sequence[int]) -> Iterator[tuple[Kind, int, Kind]]:
    """Each kind of parent, with an axis and the kind of its child along that."""
    for kind in kinds_of(steps):
        for axis, step in enumerate(steps):
            if step and not any(kind[axis + 1 :]):
                yield kind, axis, (*kind[:axis], 1, *kind[axis + 1 :])


class Layout:
    """The tiles, placed on a box of one size."""

    def __init__(self, tiling: Tiling, shape: tuple[int, ...]) -> None:
        self.tiling, self.shape = tiling, shape

    def _origins(self, kind: Kind) -> list[Array]:
        """For each axis, where the tiles of this kind begin."""
        axes = zip(kind, self.tiling.sides, self.tiling.steps, self.shape, strict=True)
        return [
            np.arange(first, side, step) if k else np.zeros(1, int) for k, first, step, side in axes
        ]

    def _cells(self, kind: Kind, origins: list[Array], cells: Sequence[int]) -> Array:
        """The box's cells that these cells of a tile are: a row for each tile."""
        tile = shape_of(self.tiling.sides, self.tiling.steps, kind)
        if not all(map(len, origins)):  # the box has no such tile, and may be smaller than one
            return np.zeros((0, len(cells)), np.int32)
        inside = np.ravel_multi_index(np.unravel_index(cells, tile), self.shape).astype(np.int32)
        corners = np.ravel_multi_index(np.ix_(*origins), self.shape).astype(np.int32)
        return np.add.outer(corners.reshape(-1), inside)

    def walks(self) -> Iterator[tuple[Kind, Array]]:
        """Each cycle of each kind, with a row for each tile."""
        for kind, walks in zip(kinds_of(self.tiling.steps), self.tiling.tiles, strict=True):
            for walk in walks:
                yield kind, self._cells(kind, self._origins(kind), walk)

    def ports(self) -> Iterator[Array]:
        """Rows of a, b, c and d."""
        for (parent, axis, child), ports in zip(
            joints_of(self.tiling.steps), self.tiling.ports, strict=True
        ):
            above, below = self._origins(parent), self._origins(child)
            below[axis] = below[axis][1:] if parent == child else below[axis][:1]
            above[axis] = above[axis][: len(below[axis])]
            for port in ports:
                yield np.hstack(
                    [self._cells(parent, above, port[:2]), self._cells(child, below, port[2:])]
                )
