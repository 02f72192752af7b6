"""A family of boards, and sets of its sizes."""

import copy
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .reading import Budget, Json, array, flag, need, number, numbers, record
from .refutations import Expand
from .spaces import Board
from .statement import Statement

MOST_AXES, MOST_LETTERS, MOST_STEP, MOST_POWER = 4, 3, 10_000, 10_000


class Lengths(NamedTuple):
    """The numbers first, first + step, first + 2 step, ...; with step 0, just the first."""

    first: int
    step: int = 0

    def has(self, n: int) -> bool:
        return n == self.first or (
            self.step > 0 and n > self.first and (n - self.first) % self.step == 0
        )

    def within(self, other: "Lengths") -> bool:
        return other.has(self.first) and other.has(self.first + self.step)

    def meets(self, other: "Lengths") -> bool:
        if self.step and other.step:
            return (self.first - other.first) % math.gcd(self.step, other.step) == 0
        return self.has(other.first) or other.has(self.first)


Sizes = tuple[Lengths, ...]  # every choice of one number from each
ANY = Lengths(1, 1)


class Known(NamedTuple):
    """All these sizes have a tour, or none has. A size has a number for each of the `sides`."""

    sizes: Sizes
    found: bool
    why: Any = None  # what the rule worked out, which only explains


class Family:
    """Boxes whose `sides` are numbers or letters; or *powers*, such as 4^K and N^K, whose `sides`
    are the base and the dimension.

    A rectangle may have its edges joined, or its tours a symmetry. It is then a *surface*.
    """

    def __init__(self, value: Any, budget: Budget, expand: Expand) -> None:
        fields = record(value, "the family", "sides base leaps lengths path wrap twisted symmetry")
        self.budget, self.expand, self.path = budget, expand, flag(fields.get("path"), "path")
        self.piece: Json = {key: fields[key] for key in ("leaps", "lengths") if key in fields}
        self.sides: list[int | str] = array(fields.get("sides"), "the sides")
        self.is_power = "base" in fields
        need(len(self.sides) <= MOST_AXES, "the family has too many sides")
        if self.is_power:
            need([*map(type, self.sides)] == [str], "a power's dimension is one letter")
            need(fields["base"] not in self.sides, "a power's base is not its dimension")
            self.sides = [fields["base"], *self.sides]
        for side in self.sides:
            if not (type(side) is str and len(side) == 1 and "A" <= side <= "Z"):
                number(side, "a side that is no letter", 1, self._longest)
        self.letters = list(dict.fromkeys(side for side in self.sides if type(side) is str))
        need(1 <= len(self.letters) <= MOST_LETTERS, "a family has from one to three letters")
        self.wrap = sorted(set(numbers(fields.get("wrap", []), "wrap", 0, 1)))
        self.twisted = flag(fields.get("twisted", False), "twisted")
        self.symmetry = fields.get("symmetry")
        need(self.symmetry in (None, "rot180", "rot90"), "the symmetry is not a turn")
        is_plane = len(self.sides) == 2 and not self.path and not self.is_power
        need(is_plane or self.is_flat, "a join or a symmetry needs closed tours of a rectangle")
        is_square = self.sides == self.letters * 2 and not self.wrap
        need(is_square or self.symmetry != "rot90", "a quarter turn needs a flat square")
        # Sets of sizes outside which every flat rectangle is known to have a closed tour.
        self.no_wings: list[Sizes] = [(ANY, ANY)]
        board = self.board([1, 1])
        self.leaps, self.lengths, self.reach = board.leaps, board.lengths, board.reach

    @property
    def _longest(self) -> int:
        return MOST_POWER if self.is_power else 10**9

    @property
    def is_flat(self) -> bool:
        return not self.wrap and self.symmetry is None

    @property
    def has_like_axes(self) -> bool:
        """A piece treats all axes alike, and so does a turn. A join may not."""
        return len(self.wrap) != 1 and not self.twisted and not self.is_power

    @property
    def symmetric(self) -> bool:
        """Whether the order of the letters does not matter."""
        return self.has_like_axes and all(self.sides.count(x) == 1 for x in self.letters)

    def inherits(self, flat: Known) -> bool:
        """Whether a fact about flat rectangles holds here too.

        Joining edges only adds moves, so a flat tour is still a tour. And a board with no tour has
        no symmetric one.
        """
        return not (self.symmetry if flat.found else self.wrap)

    def unjoined(self, axis: int) -> "Family":
        other = copy.copy(self)
        other.wrap, other.twisted = [x for x in self.wrap if x != axis], self.twisted and axis == 0
        return other

    def plain(self) -> "Family":
        """All flat rectangles, for the same piece."""
        return Family({"sides": ["M", "N"], "path": False, **self.piece}, self.budget, self.expand)

    def as_boxes(self, lemma: Json) -> tuple["Family", Json]:
        """A lemma about powers, as one about the boxes of its least dimension."""
        if not self.is_power:
            return self, lemma
        (first, step), (axes, _) = self.read_sizes(lemma)
        boxes = copy.copy(self)
        boxes.is_power, boxes.sides = False, self.sides[:1] * axes
        return boxes, lemma | {"sides": [first] * axes, "steps": [step] * axes}

    def _board(self, shape: Sequence[int]) -> Json:
        return {"shape": list(shape), "wrap": self.wrap, "twisted": self.twisted, **self.piece}

    def board(self, shape: Sequence[int]) -> Board:
        return Board(self._board(shape), self.budget)

    def shape(self, size: Sequence[int]) -> list[int]:
        return [size[0]] * size[1] if self.is_power else list(size)

    def statement(self, size: Sequence[int]) -> Json:
        fields = {"board": self._board(self.shape(size)), "path": self.path}
        return fields if self.symmetry is None else fields | {"symmetry": self.symmetry}

    def problem(self, size: Sequence[int], path: bool | None = None) -> Statement:
        kind = {"path": self.path if path is None else path}
        return Statement(self.statement(size) | kind, self.budget)

    def orders(self, sizes: Sizes) -> set[Sizes]:
        return set(itertools.permutations(sizes)) if self.has_like_axes else {sizes}

    def read_sizes(self, lemma: Json) -> Sizes:
        firsts = numbers(lemma.get("sides"), "the sides", 1, self._longest)
        steps = numbers(lemma.get("steps"), "the steps", 0, MOST_STEP)
        if self.is_power and type(base := self.sides[0]) is int:  # which its lemmas leave out
            firsts, steps = [base, *firsts], [0, *steps]
        need(len(firsts) == len(steps) == len(self.sides), "a lemma has the wrong number of sides")
        return tuple(map(Lengths, firsts, steps))

    def jumps(self, sizes: Sizes) -> tuple[set[tuple[int, int]], set[int]]:
        """The leaps and the squared lengths, less some that fit none of these sizes."""
        room = [math.inf if step else first for first, step in sizes]
        if self.is_power:
            room = [room[0], room[0]]
        longest, second, *_ = sorted([*room, 1], reverse=True)
        return {(a, b) for a, b in self.leaps if b < longest and a < second}, self.lengths

    def by_letter(self, known: Known) -> Iterator[Known]:
        """What a lemma says of the letters, in each way that its axes fit the family's."""
        for sizes in self.orders(known.sizes):
            steps = 0 if self.symmetric else math.lcm(*(x.step or 1 for x in sizes))
            self.budget.spend(5 + min(steps, MOST_STEP), "laying a lemma on the family")
            axes = list(zip(self.sides, sizes, strict=True))
            if all(lengths.has(side) for side, lengths in axes if type(side) is int):
                common = [_common([x for side, x in axes if side == name]) for name in self.letters]
                if None not in common:
                    yield Known(tuple(x for x in common if x is not None), known.found)


def _common(sets: list[Lengths]) -> Lengths | None:
    """The lengths that are in every set, as a repeated letter needs."""
    step = math.lcm(*(lengths.step for lengths in sets))
    need(step <= MOST_STEP, "the steps of a repeated letter are too unlike")
    low = max(lengths.first for lengths in sets)
    shared = (n for n in range(low, low + max(step, 1)) if all(x.has(n) for x in sets))
    first = next(shared, None)
    return None if first is None else Lengths(first, step)


def firsts(sizes: Sizes) -> list[int]:
    return [lengths.first for lengths in sizes]


def free_axes(sizes: Sizes) -> list[int]:
    return [axis for axis, lengths in enumerate(sizes) if lengths.step]


def strip_axis(sizes: Sizes) -> int:
    need(len(free_axes(sizes)) == 1, "this rule is for strips")
    return free_axes(sizes)[0]
