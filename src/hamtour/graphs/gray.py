"""Tours of {0,1}^k as images of the reflected Gray code, at any k; see docs/methods.md.

A word is an integer with coordinate 1 as its highest bit, which makes it a vertex number too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.model.problem import Problem

BLOCK_BITS = 15


def coordinates(words: Sequence[int], vertex: int) -> int | None:
    """The words that sum to a vertex, as bits; None if it is outside their span.

    With the lowest bit as pivot, each of the paper's words takes at most one step of elimination,
    so this is O(k) operations on words.
    """
    reduced: dict[int, tuple[int, int]] = {}  # lowest bit: (word, the basis words it sums)

    def reduce(word: int, parts: int) -> tuple[int, int]:
        while (pivot := (word & -word).bit_length()) in reduced:
            word, parts = word ^ reduced[pivot][0], parts ^ reduced[pivot][1]
        return word, parts

    for j, given in enumerate(words):
        word, parts = reduce(given, 1 << j)
        reduced[(word & -word).bit_length()] = word, parts
    rest, parts = reduce(vertex, 0)
    return None if rest else parts


class Code(NamedTuple):
    """The Gray code from `first`, with these words in place of its bits. It ends at their last."""

    first: int
    words: Sequence[int]

    def vertex_at(self, position: int) -> int:
        gray, vertex = position ^ (position >> 1), self.first
        for j, word in enumerate(self.words):
            if (gray >> j) & 1:
                vertex ^= word
        return vertex

    def position_of(self, vertex: int) -> int | None:
        position, shift = coordinates(self.words, vertex ^ self.first), 1
        while position is not None and shift < len(self.words):
            position ^= position >> shift
            shift *= 2
        return position

    def vertices(self) -> Iterator[int]:
        vertex = self.first
        yield vertex
        for position in range(1, 1 << len(self.words)):
            vertex ^= self.words[(position & -position).bit_length() - 1]
            yield vertex

    def blocks(self) -> Iterator[Array]:
        """For k <= 63. The code is linear, so each aligned block is the first XOR one constant."""
        bits = min(len(self.words), BLOCK_BITS)
        block = np.zeros(1, dtype=np.int64)
        for word in self.words[:bits]:
            block = np.concatenate([block, block[::-1] ^ word])
        for position in range(0, 1 << len(self.words), 1 << bits):
            yield block ^ self.vertex_at(position)


def _between(start: int, end: int, basis: Sequence[int]) -> Iterator[Code]:
    """The ends differ by an odd number of words. Each code fills half of what is left."""
    parts = coordinates(basis, start ^ end) or 0
    needed = [word for j, word in enumerate(basis) if (parts >> j) & 1]
    spare = [word for j, word in enumerate(basis) if not (parts >> j) & 1]
    while len(needed) > 1:
        bridge = needed.pop()
        yield Code(start, spare + needed)
        start ^= needed[-1] ^ bridge
        spare.append(needed.pop())
    yield Code(start, spare + needed)


class Walk:
    """The tour that a basis stands for, given the problem's ends or its required move."""

    def __init__(self, problem: Problem, basis: Sequence[int]) -> None:
        self.problem, self.basis = problem, basis

    def codes(self) -> Iterator[Code]:
        start, end, basis = self.problem.start, self.problem.end, self.basis
        if self.problem.require:
            a, b = self.problem.require[0]
            yield Code(a, [a ^ b, *(word for word in basis if word != (a ^ b))])
        elif end is None:
            yield Code(start or 0, basis)
        elif start is None:
            yield Code(end ^ basis[-1], basis)
        else:
            yield from _between(start, end, basis)

    def vertex_at(self, position: int) -> int:
        for code in self.codes():
            if position < (1 << len(code.words)):
                return code.vertex_at(position)
            position -= 1 << len(code.words)
        raise IndexError("the tour is not so long")

    def position_of(self, vertex: int) -> int:
        passed = 0
        for code in self.codes():
            if (position := code.position_of(vertex)) is not None:
                return passed + position
            passed += 1 << len(code.words)
        raise IndexError("this is not a vertex of the cube")

    def vertices(self) -> Iterator[int]:
        """As Python integers, for any k."""
        for code in self.codes():
            yield from code.vertices()

    def blocks(self) -> Iterator[Array]:
        """For k <= 63, in constant memory."""
        for code in self.codes():
            yield from code.blocks()
