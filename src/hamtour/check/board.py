"""A board, and which moves its piece can make."""

import itertools
import math
import operator
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from .fields import need, numbers, pairs, record
from .limits import Budget, TooLarge

MOST_WORK = 3_000_000  # to list the moves from one cell


def _coordinates(places: Sequence[int], stride: int, side: int) -> Iterator[int]:
    """place // stride % side, for each place."""
    quotients = map(operator.floordiv, places, itertools.repeat(stride))
    return map(operator.mod, quotients, itertools.repeat(side))


class Board:
    """Cells are numbered from 0 in row-major order, skipping holes."""

    directed = False
    noun, nouns = "cell", "cells"

    def __init__(self, value: Any, budget: Budget) -> None:
        self.budget = budget
        fields = record(value, "the board", "shape cells wrap leaps lengths")
        self.shape = numbers(fields.get("shape"), "the shape", 1, 10**9)
        need(1 <= len(self.shape) <= 10_000, "a board has from 1 to 10,000 dimensions")
        self.wrap = set(numbers(fields.get("wrap", []), "wrap", 0, len(self.shape) - 1))
        self.leaps = set(pairs(fields.get("leaps", []), "the leaps", 0, 10**6))
        need(all(a <= b and b > 0 for a, b in self.leaps), "a leap a,b needs a <= b and b > 0")
        self.lengths = set(numbers(fields.get("lengths", []), "the lengths", 1, 2 * 10**12))
        self.n = math.prod(self.shape)
        # In many dimensions, and with long integers, one cell or move is the work of many.
        self.weight = 1 + len(self.shape) // 16 + self.n.bit_length() // 256
        self.places: list[int] | None = None  # each cell's place in the box, if there are holes
        if "cells" in fields:
            picture = fields["cells"]
            fits = type(picture) is str and len(picture) == self.n and set(picture) <= set(".#")
            need(fits, "the cells must be one . or # for each place on the board")
            self.places = [place for place, mark in enumerate(picture) if mark == "."]
            self.cells = {place: cell for cell, place in enumerate(self.places)}
            self.n = len(self.places)
        self.is_cube = set(self.shape) == {2} and self.places is None and not self.wrap
        self.strides = [1]
        for side in self.shape[:0:-1]:
            self.strides.append(self.strides[-1] * side)
        self.strides.reverse()

    def coordinates(self, cell: int) -> list[int]:
        place = cell if self.places is None else self.places[cell]
        self.budget.spend(2 * (self.weight - 1), "reading coordinates")
        digits = []
        for side in reversed(self.shape):
            place, digit = divmod(place, side)
            digits.append(digit)
        return digits[::-1]

    @cached_property
    def box(self) -> "Board":
        """The same board with no hole."""
        piece = {"leaps": [list(leap) for leap in self.leaps], "lengths": list(self.lengths)}
        return Board({"shape": self.shape, "wrap": list(self.wrap), **piece}, self.budget)

    @cached_property
    def _from_corner(self) -> set[tuple[int, ...]]:
        return {tuple(self.box.coordinates(place)) for place in self.box.moves_from(0)}

    def is_jump(self, gaps: Sequence[int]) -> bool:
        """Whether the piece joins two cells that lie so far apart along each axis.

        Where edges are joined, that is whether it can go from the corner to these coordinates.
        """
        if self.wrap:
            return tuple(gaps) in self._from_corner
        moved = sorted(gap for gap in gaps if gap)
        leap = tuple([0] * (2 - len(moved)) + moved)
        return leap in self.leaps or sum(gap * gap for gap in moved) in self.lengths

    def is_move(self, a: int, b: int) -> bool:
        ends = zip(self.coordinates(a), self.coordinates(b), strict=True)
        return self.is_jump([abs(x - y) for x, y in ends])

    def is_walk(self, cells: Sequence[int]) -> bool:
        """Whether a move joins each cell to the next. Each kind of jump is looked at once."""
        places = cells if self.places is None else [self.places[cell] for cell in cells]
        self.budget.spend(2 * (self.weight - 1) * len(cells), "walking the tour")
        gaps = []
        for side, stride in zip(self.shape, self.strides, strict=True):
            here, there = itertools.tee(_coordinates(places, stride, side))
            gaps.append(map(abs, map(operator.sub, here, itertools.islice(there, 1, None))))
        return all(map(self.is_jump, set(zip(*gaps, strict=True))))

    def moves_from(self, cell: int) -> list[int]:
        """The cells one move away, in increasing order."""
        here = self.coordinates(cell)
        shifts: set[int] = set()  # changes of place in the box
        for a, b in self.leaps:
            long = [(i, s) for i in range(len(here)) for s in self._shifts(here, i, b)]
            short = [(-1, 0)]  # a leap 0,b needs no second axis
            if a:
                short = [(j, t) for j in range(len(here)) for t in self._shifts(here, j, a)]
            if len(long) * len(short) * self.weight > MOST_WORK:
                raise TooLarge("a cell has too many moves to list")
            jumps = len(long) * len(short)
            self.budget.spend(len(here) + self.weight * jumps // 2, "listing the moves")
            shifts.update(s + t for i, s in long for j, t in short if i != j)
        for length in self.lengths:
            shifts.update(self._shifts_of_length(here, length))
        shifts.discard(0)
        if self.places is None:
            return sorted(cell + shift for shift in shifts)
        targets = (self.places[cell] + shift for shift in shifts)
        return sorted(self.cells[place] for place in targets if place in self.cells)

    moves_to = moves_from

    def _shifts(self, here: list[int], axis: int, d: int) -> list[int]:
        """The changes of place from going d either way along one axis."""
        x, side = here[axis], self.shape[axis]
        ends = {(x + d) % side, (x - d) % side} if axis in self.wrap else {x + d, x - d}
        return [(y - x) * self.strides[axis] for y in ends if 0 <= y < side]

    def _shifts_of_length(self, here: list[int], length: int) -> list[int]:
        """Extend partial jumps one axis at a time, grouped by the squared length still to go."""
        reach = [
            length if axis in self.wrap else max(x, self.shape[axis] - 1 - x)
            for axis, x in enumerate(here)
        ]
        room = sum(r * r for r in reach)
        partial, work = {length: [0]}, 1
        for axis, most in enumerate(reach):
            room -= most * most  # the most that the later axes can add
            extended: dict[int, list[int]] = {}
            for left, shifts in partial.items():
                least = math.isqrt(left - room - 1) + 1 if left > room else 0
                for d in range(least, min(most, math.isqrt(left)) + 1):
                    work += len(shifts)
                    if work * self.weight > MOST_WORK:
                        raise TooLarge("a cell has too many moves to list")
                    more = [s + t for t in self._shifts(here, axis, d) for s in shifts]
                    extended.setdefault(left - d * d, []).extend(more)
            partial = extended
        self.budget.spend(work * self.weight, "listing the moves")
        return partial.get(0, [])

    def weights(self) -> set[int]:
        """On a cube, in how many coordinates a move can differ."""
        return self.lengths | {a + b for a, b in self.leaps if b == 1}

    def colour(self, cell: int) -> int:
        return sum(self.coordinates(cell)) % 2

    def colour_change(self) -> int | None:
        """1 if every move changes the chessboard colour, 0 if none does, else None.

        d and d*d have the same parity, so a jump changes colour when its squared length is odd.
        Jumps too long for the board do not count.
        """
        widest, diagonal = max(self.shape) - 1, sum((side - 1) ** 2 for side in self.shape)
        changes = {(a + b) % 2 for a, b in self.leaps if self.wrap or b <= widest}
        changes |= {h % 2 for h in self.lengths if self.wrap or h <= diagonal}
        uneven = any(self.shape[axis] % 2 for axis in self.wrap)
        return None if uneven or len(changes) != 1 else changes.pop()

    def colour_counts(self) -> tuple[int, int]:
        odd = self.n // 2 if self.places is None else sum(map(self.colour, range(self.n)))
        return self.n - odd, odd

    def name(self, cell: int) -> Hashable:
        return cell

    def meaning(self) -> dict[str, Any]:
        """What another statement of the same board has in common with this one."""
        holes = self.places if self.n < math.prod(self.shape) else None
        piece = self.leaps, self.lengths
        return {"size": self.shape, "holes": holes, "wrapped edges": self.wrap, "piece": piece}
