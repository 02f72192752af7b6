"""A port joins a tour and a disjoint cycle into one tour.

It is a move ab of the one and a move cd of the other, where ac and bd are moves too. The first two
are exchanged for the last two. If the tour is a path, its ends stay as they were.
"""

import itertools
from collections.abc import Sequence
from typing import Any

from ..board import Board
from ..fields import need, numbers

Edge = frozenset[int]


def edges_of(walk: Sequence[int], closed: bool) -> set[Edge]:
    return set(map(frozenset, itertools.pairwise([*walk, walk[0]] if closed else walk)))


def read_port(value: Any, ours: set[Edge], theirs: set[Edge]) -> list[int]:
    need(len(numbers(value, "a port", 0, 10**18)) == 4, "a port is four cells")
    need(
        frozenset(value[:2]) in ours and frozenset(value[2:]) in theirs, "a port's move is not made"
    )
    return value


def require_jump(board: Board, here: Sequence[int], there: Sequence[int]) -> None:
    gaps = [abs(x - y) for x, y in zip(here, there, strict=True)]
    need(board.is_jump(gaps), "a port's cells are not a move apart")
