"""What a board and a laid-out graph have in common: a place for each vertex and each move."""

from __future__ import annotations

from typing import Protocol

from hamtour.drawing.scene import Shape
from hamtour.model.graph import Array

MARGIN = 12
UNTINTED = -1  # the tint of a vertex that has none


class Stage(Protocol):
    width: float
    height: float
    unit: float  # the distance between neighbouring places
    radius: float  # of a vertex's disc; 0 where there is no room for discs

    def places(self, vertices: Array) -> Array:
        """The centre of each vertex."""

    def routes(self, moves: Array) -> tuple[Array, Array, Array]:
        """Segments for moves, in order: with the move that each is part of, and whether it is
        an aside, to be drawn lightly."""

    def ground(self, tints: Array | None) -> list[Shape]:
        """What lies under the moves, given a tint for each vertex."""

    def faces(self, vertices: Array, fills: Array, steps: Array | None) -> list[Shape]:
        """What lies over them: discs for these vertices, which are visited at these steps."""
