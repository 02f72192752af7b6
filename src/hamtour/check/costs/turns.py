"""A turn is a cell whose two moves are not the same vector. The end of a path is none."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..fields import Move
from .cost import Cost


class Turns(Cost):
    has_pairs = True

    def read(self) -> None:
        self.board = self.problem.board()

    def _is_straight(self, u: int, v: int, w: int) -> bool:
        """On an axis that wraps, vectors are equal modulo its side."""
        board = self.board
        for axis, (x, y, z) in enumerate(zip(*map(board.coordinates, (u, v, w)), strict=True)):
            bend = (z - y) - (y - x)
            if bend % board.shape[axis] if axis in board.wrap else bend:
                return False
        return True

    def pairs(self, moves: Sequence[Move]) -> Iterator[tuple[int, int]]:
        at = defaultdict(list)
        for i, (a, b) in enumerate(moves):
            at[a].append((i, b))
            at[b].append((i, a))
        for v, ways in at.items():
            self.problem.budget.spend(len(ways) ** 2, "listing the turns")
            for (i, u), (j, w) in itertools.combinations(ways, 2):
                if not self._is_straight(u, v, w):
                    yield i, j
