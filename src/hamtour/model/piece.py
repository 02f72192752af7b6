"""Pieces: leapers, Euclidean pieces and their unions."""

from __future__ import annotations

import math
from dataclasses import dataclass

NAMED: dict[str, tuple[tuple[int, int], ...]] = {
    "wazir": ((0, 1),),
    "ferz": ((1, 1),),
    "dabbaba": ((0, 2),),
    "knight": ((1, 2),),
    "alfil": ((2, 2),),
    "threeleaper": ((0, 3),),
    "camel": ((1, 3),),
    "zebra": ((2, 3),),
    "tripper": ((3, 3),),
    "fourleaper": ((0, 4),),
    "giraffe": ((1, 4),),
    "stag": ((2, 4),),
    "antelope": ((3, 4),),
    "commuter": ((4, 4),),
    "king": ((0, 1), (1, 1)),
    "fiveleaper": ((0, 5), (3, 4)),
}


@dataclass(frozen=True)
class Piece:
    """A leap (a, b), a <= b, goes a along one axis and b along another.

    A length h stands for every jump of squared Euclidean length h, along any number of axes.
    """

    name: str
    leaps: tuple[tuple[int, int], ...] = ()
    lengths: tuple[int, ...] = ()

    def euclidean(self) -> Piece:
        """The piece that makes every jump as long as one of this piece's.

        >>> KNIGHT.euclidean()
        Piece(name='Euclidean knight', leaps=(), lengths=(5,))
        """
        if not self.leaps:
            return self
        return Piece(f"Euclidean {self.name}", (), tuple(sorted(self.squared_lengths)))

    @property
    def squared_lengths(self) -> frozenset[int]:
        return frozenset(self.lengths) | {a * a + b * b for a, b in self.leaps}

    @property
    def reach(self) -> int:
        """The furthest that a jump goes along one axis."""
        return max([*(b for _, b in self.leaps), *map(math.isqrt, self.lengths)])

    def weights(self) -> frozenset[int]:
        """In how many coordinates a move on {0,1}^k can differ, for k large enough."""
        return frozenset(self.lengths) | {a + b for a, b in self.leaps if b == 1}

    @property
    def is_knight(self) -> bool:
        """Whether the piece moves as the knight does on a board of two dimensions."""
        return self.squared_lengths == {5}


KNIGHT = Piece("knight", NAMED["knight"])
