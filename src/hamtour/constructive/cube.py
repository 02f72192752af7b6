"""Hamiltonian cycles of {0,1}^k whose steps all change h coordinates.

Di Pietro and Ripà ("On the existence of Hamiltonian cycles in hypercubes", arXiv 2409.03073) build
one for every odd h < k by recursion. Their cycle is the image of the reflected Gray code under a
linear map, so k words, the *basis*, stand for all of it. A word is an integer with coordinate 1 as
its highest bit, which makes it the board's vertex number too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

BLOCK_BITS = 15


def mirrored(word: int, k: int) -> int:
    """The word with its k bits in the opposite order."""
    return int(format(word, f"0{k}b")[::-1], 2)


def basis(k: int, h: int) -> list[int]:
    """The images of the Gray code's bits, for odd h < k.

    The paper complements every second word in dimension h + 1, so each of the first h + 1 moves
    changes all of those coordinates but one. Each later dimension is reached by a bridge that
    changes the new coordinate and the first h - 1.

    >>> [format(word, "05b") for word in basis(5, 3)]
    ['01110', '10110', '11010', '11100', '11001']
    """
    if h == 1:
        return [1 << (k - 1 - j) for j in range(k)]
    early, late = (((1 << ones) - 1) << (k - ones) for ones in (h + 1, h - 1))
    return [1 << (k - 1 - j) ^ (early if j <= h else late) for j in range(k)]


def _with_antipode(k: int, h: int) -> list[int]:
    """For odd k and even h < k: k - 1 words of weight h span the even words; add the antipode."""
    return [*(word << 1 | 1 for word in basis(k - 1, h - 1)), (1 << k) - 1]


def basis_for(problem: Problem) -> list[int] | None:
    """A basis that answers the problem, or None if this construction does not apply."""
    board = problem.space
    if not (isinstance(board, Board) and board.is_cube and problem.has_only("start")):
        return None
    k, weights = len(board.shape), sorted(problem.piece.weights())
    if odd := [h for h in weights if h % 2 and (h < k or (h == k == 1 and problem.path))]:
        return basis(k, odd[0])
    even = [h for h in weights if h % 2 == 0 and h < k]
    return _with_antipode(k, even[0]) if k % 2 and k in weights and even else None


def vertex_at(words: Sequence[int], position: int) -> int:
    """The vertex at a position, counted from 0. O(k) operations on words."""
    gray, vertex = position ^ position >> 1, 0
    for j, word in enumerate(words):
        if gray >> j & 1:
            vertex ^= word
    return vertex


def position_of(words: Sequence[int], vertex: int) -> int:
    """The inverse of `vertex_at`.

    With the lowest bit as pivot, each of the paper's words takes at most one step of elimination,
    so this too is O(k) operations on words.
    """
    reduced: dict[int, tuple[int, int]] = {}  # lowest bit: (word, the basis words it sums)

    def reduce(word: int, parts: int) -> tuple[int, int]:
        while (pivot := (word & -word).bit_length()) in reduced:
            word, parts = word ^ reduced[pivot][0], parts ^ reduced[pivot][1]
        return word, parts

    for j, given in enumerate(words):
        word, parts = reduce(given, 1 << j)
        reduced[(word & -word).bit_length()] = word, parts
    position, shift = reduce(vertex, 0)[1], 1
    while shift < len(words):
        position ^= position >> shift
        shift *= 2
    return position


def walk(words: Sequence[int], first: int, count: int) -> Iterator[int]:
    """`count` vertices from position `first` on, as Python integers, for any k."""
    vertex = vertex_at(words, first)
    for position in range(first + 1, first + count + 1):
        yield vertex
        vertex ^= words[min((position & -position).bit_length(), len(words)) - 1]


def blocks(words: Sequence[int], start: int = 0) -> Iterator[Array]:
    """The whole cycle from `start`, for k <= 63, in constant memory.

    The Gray code is linear, so every aligned block is the first block XOR one constant.
    """
    bits = min(len(words), BLOCK_BITS)
    first = np.zeros(1, dtype=np.int64)
    for word in words[:bits]:
        first = np.concatenate([first, first[::-1] ^ word])
    for position in range(0, 1 << len(words), 1 << bits):
        yield first ^ (vertex_at(words, position) ^ start)
