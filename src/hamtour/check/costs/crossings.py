"""A crossing is a pair of moves with no cell in common whose segments meet."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..fields import Move, need
from .cost import Cost

Point = list[int]


def _side(p: Point, q: Point, r: Point) -> int:
    """Its sign says on which side of the line pq the point r lies."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def _meet(p: Point, q: Point, r: Point, s: Point) -> bool:
    if _side(p, q, r) == _side(p, q, s) == 0:  # on one line, points are in the order of lists
        return max(min(p, q), min(r, s)) <= min(max(p, q), max(r, s))
    return _side(p, q, r) * _side(p, q, s) <= 0 and _side(r, s, p) * _side(r, s, q) <= 0


class Crossings(Cost):
    has_pairs = True

    def read(self) -> None:
        self.board = self.problem.board()
        need(len(self.board.shape) == 2 and not self.board.wrap, "crossings need a flat board")

    def pairs(self, moves: Sequence[Move]) -> Iterator[tuple[int, int]]:
        """Segments that meet begin in the same or in adjacent squares of a coarse grid."""
        ends = [[self.board.coordinates(v) for v in move] for move in moves]
        side = 2 * max((abs(p[k] - q[k]) for p, q in ends for k in (0, 1)), default=1)
        squares: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for j, (p, q) in enumerate(ends):
            row, column = p[0] // side, p[1] // side
            for near in itertools.product(range(row - 1, row + 2), range(column - 1, column + 2)):
                self.problem.budget.spend(len(squares[near]) // 4, "listing the crossings")
                for i in squares[near]:
                    if _meet(p, q, *ends[i]) and len({*moves[i], *moves[j]}) == 4:
                        yield i, j
            squares[row, column].append(j)
