"""Boards and graphs: their cells, and which moves can be made."""

import itertools
import math
import operator
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any

from .reading import (
    MOST_CELLS,
    Budget,
    Invalid,
    Json,
    Move,
    TooLarge,
    amount,
    array,
    flag,
    need,
    number,
    numbers,
    pairs,
    record,
)

MOST_WORK = 3_000_000  # to list the moves from one cell


class Board:
    """Cells are numbered from 0 in row-major order, skipping holes.

    On a *twisted* board, the last column joins the first upside down.
    """

    directed, noun, nouns = False, "cell", "cells"

    def __init__(self, value: Any, budget: Budget) -> None:
        self.budget = budget
        fields = record(value, "the board", "shape cells wrap twisted leaps lengths")
        self.shape = numbers(fields.get("shape"), "the shape", 1, 10**9)
        need(1 <= len(self.shape) <= 10_000, "a board has from 1 to 10,000 dimensions")
        self.wrap = set(numbers(fields.get("wrap", []), "wrap", 0, len(self.shape) - 1))
        self.twisted = flag(fields.get("twisted", False), "twisted")
        is_band = len(self.shape) == 2 and 1 in self.wrap
        need(is_band or not self.twisted, "a twisted board has two axes, and its columns wrap")
        self.leaps = set(pairs(fields.get("leaps", []), "the leaps", 0, 10**6))
        need(all(a <= b and b > 0 for a, b in self.leaps), "a leap a,b needs a <= b and b > 0")
        self.lengths = set(numbers(fields.get("lengths", []), "the lengths", 1, 2 * 10**12))
        # No jump goes further than this along one axis.
        self.reach = max([0, *(b for _, b in self.leaps), *map(math.isqrt, self.lengths)])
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
        self.strides = [*itertools.accumulate(self.shape[:0:-1], operator.mul, initial=1)][::-1]
        self._known_shifts: dict[tuple[int, ...], list[int]] = {}

    def coordinates(self, cell: int) -> list[int]:
        place = cell if self.places is None else self.places[cell]
        self.budget.spend(2 * (self.weight - 1), "reading coordinates")
        digits = []
        for side in reversed(self.shape):
            place, digit = divmod(place, side)
            digits.append(digit)
        return digits[::-1]

    def place(self, coordinates: Sequence[int]) -> int:
        return sum(map(operator.mul, coordinates, self.strides))

    def spell(self, cell: int) -> str:
        digits = [str(digit) for digit in self.coordinates(cell)]
        if len(digits) > 64:
            digits[8:-8] = ["..."]
        return "".join(digits) if self.is_cube else f"({','.join(digits)})"

    @cached_property
    def box(self) -> "Board":
        """The same board with no hole. If it is twisted, two copies, the second upside down."""
        piece = {"leaps": [list(leap) for leap in self.leaps], "lengths": list(self.lengths)}
        shape = [self.shape[0], 2 * self.shape[1]] if self.twisted else self.shape
        return Board({"shape": shape, "wrap": list(self.wrap), **piece}, self.budget)

    @cached_property
    def _from_corner(self) -> set[tuple[int, ...]]:
        return {tuple(self.box.coordinates(place)) for place in self.box.moves_from(0)}

    def _is_jump(self, gaps: Sequence[int]) -> bool:
        """Whether the piece joins two cells that lie so far apart along each axis.

        Where edges are joined, that is whether it can go from the corner to these coordinates.
        """
        if self.wrap:
            return tuple(gaps) in self._from_corner
        moved = sorted(gap for gap in gaps if gap)
        leap = tuple([0] * (2 - len(moved)) + moved)
        return leap in self.leaps or sum(gap * gap for gap in moved) in self.lengths

    def joins(self, here: Sequence[int], there: Sequence[int]) -> bool:
        if self.twisted:
            return self.place(there) - self.place(here) in self._shifts_from(list(here))
        return self._is_jump([abs(x - y) for x, y in zip(here, there, strict=True)])

    def is_move(self, a: int, b: int) -> bool:
        return self.joins(self.coordinates(a), self.coordinates(b))

    def is_walk(self, cells: Sequence[int]) -> bool:
        """Whether a move joins each cell to the next. Each kind of jump is looked at once."""
        if self.twisted:
            return all(itertools.starmap(self.is_move, itertools.pairwise(cells)))
        places = cells if self.places is None else [self.places[cell] for cell in cells]
        self.budget.spend(2 * (self.weight - 1) * len(cells), "walking the tour")
        gaps = []
        for side, stride in zip(self.shape, self.strides, strict=True):
            quotients = map(operator.floordiv, places, itertools.repeat(stride))
            here, there = itertools.tee(map(operator.mod, quotients, itertools.repeat(side)))
            gaps.append(map(abs, map(operator.sub, here, itertools.islice(there, 1, None))))
        return all(map(self._is_jump, set(zip(*gaps, strict=True))))

    def moves_from(self, cell: int) -> list[int]:
        """The cells one move away, in increasing order."""
        here = self.coordinates(cell)
        shifts = self._shifts_from(here)
        self.budget.spend(len(here) + self.weight * len(shifts), "listing the moves")
        if self.places is None:
            return [cell + shift for shift in shifts]
        targets = (self.places[cell] + shift for shift in shifts)
        return [self.cells[place] for place in targets if place in self.cells]

    moves_to = moves_from

    def _shifts_from(self, here: list[int]) -> list[int]:
        """A move shifts the place in the box. Cells that are out of reach of both ends of an axis
        have the same shifts along it, so these are worked out once.
        """
        reach, ends = self.reach, zip(here, self.shape, strict=True)
        like = tuple([reach if reach <= x < side - reach else x for x, side in ends])
        if self.twisted and not reach <= here[1] < self.shape[1] - reach:
            return self._twisted_shifts(here)
        shifts = self._known_shifts.get(like) or self._all_shifts(here)
        if len(self._known_shifts) * self.weight < 10_000:
            self._known_shifts[like] = shifts
        return shifts

    def _twisted_shifts(self, here: list[int]) -> list[int]:
        """Move on the two copies, and fold the second back onto the first."""
        (rows, columns), shifts = self.shape, set()
        for r, c in map(self.box.coordinates, self.box.moves_from(self.box.place(here))):
            there = [r, c] if c < columns else [rows - 1 - r, c - columns]
            shifts.add(self.place(there) - self.place(here))
        return sorted(shifts - {0})

    def _all_shifts(self, here: list[int]) -> list[int]:
        shifts: set[int] = set()
        for a, b in self.leaps:
            long = [(i, s) for i in range(len(here)) for s in self._shifts(here, i, b)]
            short = [(-1, 0)]  # a leap 0,b needs no second axis
            if a:
                short = [(j, t) for j in range(len(here)) for t in self._shifts(here, j, a)]
            work = len(long) * len(short) * self.weight
            if work > MOST_WORK:
                raise TooLarge("a cell has too many moves to list")
            self.budget.spend(len(here) + work // 2, "listing the moves")
            shifts.update(s + t for i, s in long for j, t in short if i != j)
        for length in self.lengths:
            shifts.update(self._shifts_of_length(here, length))
        return sorted(shifts - {0})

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


class Graph:
    """Vertices are numbered from 0. Their labels say which vertices of a user's file they are."""

    noun, nouns = "vertex", "vertices"

    def __init__(self, value: Any, budget: Budget) -> None:
        fields = record(value, "the graph", "vertices directed edges labels first_label")
        self.n = number(fields.get("vertices"), "the number of vertices", 0, 10**18)
        if self.n > MOST_CELLS:
            raise TooLarge(f"the graph has {self.n:,} vertices; the limit is {MOST_CELLS:,}")
        self.directed = flag(fields.get("directed"), "directed")
        first = number(fields.get("first_label", 0), "the first label", 0, 10**18)
        labels = array(fields.get("labels", []), "the labels")
        need(len(labels) in (0, self.n), "there is not one label for each vertex")
        need(set(map(type, labels)) <= {int, str}, "a label is neither an integer nor a string")
        self.labels: Sequence[Hashable] = labels or range(first, first + self.n)
        self.is_complete, self.budget = fields.get("edges") == "all", budget
        self.out: dict[int, set[int]] = {}  # the edges that are listed
        self.into: dict[int, set[int]] = {} if self.directed else self.out
        listed = [] if self.is_complete else fields.get("edges")
        for a, b in pairs(listed, "the edges", 0, self.n - 1):
            need(a != b, "an edge joins a vertex to itself")
            self.out.setdefault(a, set()).add(b)
            self.into.setdefault(b, set()).add(a)

    def spell(self, vertex: int) -> str:
        return str(self.labels[vertex])

    def is_move(self, a: int, b: int) -> bool:
        if self.is_complete:
            return a != b and 0 <= a < self.n and 0 <= b < self.n
        return b in self.out.get(a, ())

    def is_walk(self, vertices: Sequence[int]) -> bool:
        return all(itertools.starmap(self.is_move, itertools.pairwise(vertices)))

    def moves_from(self, vertex: int) -> list[int]:
        if self.is_complete:
            self.budget.spend(self.n, "listing the moves")
            return [*range(vertex), *range(vertex + 1, self.n)]
        return sorted(self.out.get(vertex, ()))

    def moves_to(self, vertex: int) -> list[int]:
        return self.moves_from(vertex) if self.is_complete else sorted(self.into.get(vertex, ()))


class Setting:
    """A space, and whether tours are paths: all that a constraint or a cost may refer to.

    A path is closed into a cycle through one more vertex, the *hub*, which is numbered n.
    """

    def __init__(self, fields: Json, budget: Budget) -> None:
        need(("board" in fields) != ("graph" in fields), "the problem needs a board or a graph")
        self.budget = budget
        self.space = (
            Board(fields["board"], budget) if "board" in fields else Graph(fields["graph"], budget)
        )
        self.n, self.directed = self.space.n, self.space.directed
        need(self.n > 0, "the space is empty")
        self.path = flag(fields.get("path"), "path")
        self.hub = self.n if self.path else None
        self.hubs = [self.n] if self.path else []
        self.size = self.n + len(self.hubs)

    def board(self) -> Board:
        if not isinstance(self.space, Board):
            raise Invalid("this makes sense only on a board")
        return self.space

    def cells(self) -> range:
        """For evidence that makes the checker look at every cell."""
        if self.n > MOST_CELLS:
            raise TooLarge(f"this is checked up to {MOST_CELLS:,} cells, not {amount(self.n)}")
        self.budget.require(self.n, "visiting every cell")
        return range(self.n)

    def spell(self, v: int) -> str:
        return "the path's outside" if v == self.hub else self.space.spell(v)

    def arcs_of(self, tour: Sequence[int]) -> Iterator[Move]:
        """The arcs of a tour, as a cycle."""
        return itertools.pairwise([*tour, *self.hubs, tour[0]])

    def arcs_between_cells(self, tour: Sequence[int]) -> list[Move]:
        return [arc for arc in self.arcs_of(tour) if self.hub not in arc]

    def moves_of(self, tour: Sequence[int]) -> set[Move]:
        """The arcs of a tour, and unless the graph is directed their reverses."""
        arcs = set(self.arcs_of(tour))
        return arcs if self.directed else arcs | {(b, a) for a, b in arcs}
