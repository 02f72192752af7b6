"""The moves of a piece on a board, and the graph that they make."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

import numpy as np

from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph
from hamtour.model.piece import Piece

MOST_OFFSETS = 500_000


def _reach(board: Board, longest: int) -> list[int]:
    return [
        longest if axis in board.wrap else min(longest, side - 1)
        for axis, side in enumerate(board.shape)
    ]


def _of_length(reach: list[int], length: int) -> Iterator[tuple[int, ...]]:
    """Every vector of non-negative entries within `reach` that has this squared length."""
    room = [*itertools.accumulate((r * r for r in reversed(reach)), initial=0)][::-1]
    stack: list[tuple[tuple[int, ...], int]] = [((), length)]
    while stack:
        head, left = stack.pop()
        axis = len(head)
        if left == 0:
            yield head + (0,) * (len(reach) - axis)
        elif axis < len(reach):
            short = left - room[axis + 1]
            least = math.isqrt(short - 1) + 1 if short > 0 else 0
            most = min(reach[axis], math.isqrt(left))
            stack.extend(((*head, d), left - d * d) for d in range(least, most + 1))


def magnitudes(board: Board, piece: Piece) -> Iterator[tuple[int, ...]]:
    """The jumps that fit the board, without their signs. A jump may come more than once."""
    reach = _reach(board, math.isqrt(max(piece.squared_lengths)))
    for a, b in piece.leaps:
        for i in (axis for axis, most in enumerate(reach) if most >= b):
            for j in [j for j, most in enumerate(reach) if j != i and most >= a] if a else [i]:
                jump = [0] * len(reach)
                jump[j] = a
                jump[i] = b
                yield tuple(jump)
    for length in piece.lengths:
        yield from _of_length(reach, length)


def targets(board: Board, here: tuple[int, ...], jump: tuple[int, ...]) -> Iterator[int | None]:
    """Where a jump leads, with each choice of signs. None is a hole."""
    choices = [
        [y for y in {x + d, x - d} if 0 <= y < side or axis in board.wrap]
        for axis, (x, d, side) in enumerate(zip(here, jump, board.shape, strict=True))
    ]
    for there in itertools.product(*choices):
        if board.twisted and there[1] // board.shape[1] % 2:
            there = (board.shape[0] - 1 - there[0], there[1])
        yield board.vertex([y % side for y, side in zip(there, board.shape, strict=True)])


def is_move(board: Board, piece: Piece, tail: int, head: int) -> bool:
    """Whether the piece joins two cells, without building the graph."""
    here = board.label(tail)
    if board.wrap:
        jumps = magnitudes(board, piece)
        return tail != head and any(head in targets(board, here, jump) for jump in jumps)
    moved = sorted(abs(a - b) for a, b in zip(here, board.label(head), strict=True) if a != b)
    leap = tuple([0] * (2 - len(moved)) + moved)
    return leap in piece.leaps or sum(gap * gap for gap in moved) in piece.lengths


def arc_bound(board: Board, piece: Piece, enough: int) -> int:
    """The number of arcs, or a bound on it where there are holes or wrapped edges.

    Stops early, with a number above `enough`, once there are more than that.
    """
    if board.is_cube:
        return board.n * sum(math.comb(len(board.shape), h) for h in piece.weights())
    total, seen = 0, set()
    for jump in magnitudes(board, piece):
        if jump in seen:
            continue
        seen.add(jump)
        sides = [
            side if axis in board.wrap else side - d
            for axis, (d, side) in enumerate(zip(jump, board.shape, strict=True))
        ]
        total += min(math.prod(sides), board.n) << sum(map(bool, jump))
        if total > enough or len(seen) > MOST_OFFSETS:
            return max(total, enough + 1)
    return total


def _steps(board: Board, axis: int, d: int) -> tuple[Array, Array]:
    """Every pair of coordinates on one axis that lie d apart, in either direction."""
    side = board.shape[axis]
    low = np.arange(side if axis in board.wrap else side - d, dtype=np.int64)
    high = (low + d) % side
    return (np.concatenate([low, high]), np.concatenate([high, low])) if d else (low, low)


def board_graph(board: Board, piece: Piece) -> Graph:
    """The piece's graph. Raises InputError past the limits on vertices and arcs."""
    n = board.n
    if n > limits.GRAPH_VERTICES or arc_bound(board, piece, limits.GRAPH_ARCS) > limits.GRAPH_ARCS:
        raise InputError(
            f"{board.name} has {limits.amount(n)} cells, and a graph is built only up to "
            f"{limits.GRAPH_VERTICES:,} vertices and {limits.GRAPH_ARCS // 2:,} edges"
        )
    keys = [np.empty(0, dtype=np.int64)]
    for jump in set(magnitudes(board, piece)):
        tails = heads = np.zeros(1, dtype=np.int64)
        for axis, (d, side) in enumerate(zip(jump, board.shape, strict=True)):
            here, there = _steps(board, axis, d)
            tails = np.add.outer(tails * side, here).reshape(-1)
            heads = np.add.outer(heads * side, there).reshape(-1)
        if board.twisted:
            rows, columns = board.shape
            passes = np.resize((np.arange(columns) + jump[1]) // columns, len(heads))
            upside_down = (rows - 1 - heads // columns) * columns + heads % columns
            heads = np.where(passes % 2, upside_down, heads)
        if board.mask is not None or board.wrap:
            keep = tails != heads
            if board.mask is not None:
                keep &= board.mask[tails] & board.mask[heads]
            tails, heads = board.vertices(tails[keep]), board.vertices(heads[keep])
        keys.append(tails * n + heads)
    return Graph.from_keys(n, np.concatenate(keys), directed=False)
