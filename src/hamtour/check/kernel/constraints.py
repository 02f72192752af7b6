"""What each constraint means. `premises.py` and `rows.py` say what a proof may draw from them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from .costs import Cost, Crossings, Difference, read_cost
from .reading import Invalid, Move, array, need, number, numbers, pairs
from .spaces import Setting

Spell = Callable[[int], str]  # names the cell at an index of a tour


class Constraint(ABC):
    """`check` is its definition. Every tour that passes must obey the three lists too."""

    required: Sequence[Move] = ()
    forbidden: Collection[Move] = ()
    steps: Sequence[tuple[int, int]] = ()  # a cell and its step, from 1, in a complete tour

    def __init__(self, value: Any, problem: Setting) -> None:
        self.value, self.problem = value, problem
        self.read()

    @abstractmethod
    def read(self) -> None:
        """Raise Invalid unless `value` states such a constraint."""

    @abstractmethod
    def check(self, tour: Sequence[int], spell: Spell) -> None:
        """Raise Invalid unless the tour, which may leave cells out, obeys the constraint."""


class Clues(Constraint):
    """Cells that the tour must visit at given steps."""

    def read(self) -> None:
        n = self.problem.n
        self.steps = pairs(self.value, "the clues", 0, n)
        need(all(v < n and step > 0 for v, step in self.steps), "a clue is out of range")

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        for cell, step in self.steps:
            if step > len(tour) or tour[step - 1] != cell:
                raise Invalid(f"step {step} must be at {self.problem.spell(cell)}")


class Start(Clues):
    def read(self) -> None:
        self.steps = [(number(self.value, "the start", 0, self.problem.n - 1), 1)]


class End(Constraint):
    """The last cell. On a cycle, that is the one before the return to the first."""

    def read(self) -> None:
        self.steps = [(number(self.value, "the end", 0, self.problem.n - 1), self.problem.n)]

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        if tour[-1] != self.value:
            raise Invalid(f"step {len(tour)} must be at {self.problem.spell(self.value)}")


class Require(Constraint):
    """Moves that the tour must make: either way round, unless the graph is directed."""

    def read(self) -> None:
        self.required = pairs(self.value, "require", 0, self.problem.n - 1)
        legal = all(self.problem.space.is_move(a, b) for a, b in self.required)
        need(legal, "a required move is not a legal move")

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        made = self.problem.moves_of(tour)
        for move in self.required:
            if move not in made:
                ends = ":".join(map(self.problem.spell, move))
                raise Invalid(f"the required move {ends} is not made")


class Forbid(Constraint):
    """Moves that the tour must not make: either way round, unless the graph is directed."""

    def read(self) -> None:
        moves = pairs(self.value, "forbid", 0, self.problem.n - 1)
        reverses = [] if self.problem.directed else [(b, a) for a, b in moves]
        self.forbidden = {*moves, *reverses}

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        for i, arc in enumerate(self.problem.arcs_of(tour)):
            if arc in self.forbidden:
                ends = f"from {spell(i)} to {spell((i + 1) % len(tour))}"
                raise Invalid(f"step {i + 2}, {ends}, is forbidden")


class Regions(Constraint):
    """The tour enters each region at most once."""

    def read(self) -> None:
        n = self.problem.n
        need(len(numbers(self.value, "the regions", 0, n)) == n, "a cell has no region, or two")

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        entered = set()
        for i, cell in enumerate(tour):
            region = self.value[cell]
            if (self.problem.path and i == 0) or region != self.value[tour[i - 1]]:
                if region in entered:
                    raise Invalid(f"step {i + 1} returns to the region of {spell(i)}")
                entered.add(region)

    def members(self, value: Any) -> set[int]:
        need(type(value) is int and value in self.value, "there is no such region")
        return {v for v, region in enumerate(self.value) if region == value}


class Symmetry(Constraint):
    """A symmetry of the board that must map the tour's moves onto themselves."""

    def read(self) -> None:
        need(self.value in ("rot90", "rot180", "mirror"), "the symmetry is unknown")
        self.board = board = self.problem.board()
        square = len(board.shape) == 2 and board.shape[0] == board.shape[1] and not board.twisted
        need(self.value != "rot90" or (square and len(board.wrap) != 1), "the board is no square")
        if board.places is not None:
            keeps_cells = all(self._place(cell) in board.cells for cell in range(board.n))
            need(keeps_cells, "the holes lack the symmetry")

    def _place(self, cell: int) -> int:
        here, last = self.board.coordinates(cell), [side - 1 for side in self.board.shape]
        if self.value == "rot90":
            return self.board.place([here[1], last[0] - here[0]])
        if self.value == "rot180":
            return self.board.place([top - x for x, top in zip(here, last, strict=True)])
        return self.board.place([*here[:-1], last[-1] - here[-1]])

    def image(self, v: int) -> int:
        if v == self.problem.hub:
            return v
        return self._place(v) if self.board.places is None else self.board.cells[self._place(v)]

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        made = self.problem.moves_of(tour)
        for i, (a, b) in enumerate(self.problem.arcs_of(tour)):
            if (self.image(a), self.image(b)) not in made:
                raise Invalid(f"{self.value} changes the tour, at {spell(min(i, len(tour) - 1))}")


class Uncrossed(Constraint):
    """No two moves of the tour cross."""

    def read(self) -> None:
        need(self.value is True, "`uncrossed` is not true")
        self.crossings = Crossings({"kind": "crossings"}, self.problem)

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        crossing = self.crossings.pairs(self.problem.arcs_between_cells(tour))
        if pair := next(iter(crossing), None):
            raise Invalid(f"the move from {spell(pair[1])} crosses that from {spell(pair[0])}")

    def crossing_each_other(self, value: Any) -> list[Move]:
        moves = pairs(value, "its moves", 0, self.problem.n - 1)
        legal = all(self.problem.space.is_move(a, b) for a, b in moves)
        need(legal, "it has a move that is not legal")
        crossings = sum(1 for _ in self.crossings.pairs(moves))
        need(2 * crossings == len(moves) * (len(moves) - 1), "two of its moves do not cross")
        return moves


class Through(Constraint):
    """Cells that the tour visits in this order. On a cycle the order is cyclic."""

    def read(self) -> None:
        cells = numbers(self.value, "the waypoints", 0, self.problem.n - 1)
        need(0 < len(cells) == len(set(cells)), "there is no waypoint, or one is repeated")
        self.numbers = {v: i for i, v in enumerate([*self.problem.hubs, *cells])}

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        met = [v for v in [*self.problem.hubs, *tour] if v in self.numbers]
        if missed := self.numbers.keys() - met:
            raise Invalid(f"it does not visit {self.problem.spell(min(missed))}")
        for v, w in zip(met, met[1:] + met[:1], strict=True):
            if self.numbers[w] != (self.numbers[v] + 1) % len(met):
                culprit = v if w == self.problem.hub else w
                raise Invalid(f"it visits {self.problem.spell(culprit)} out of turn")


class Range(NamedTuple):
    cost: Cost
    low: int | None
    high: int | None

    def most(self, sign: Any) -> int:
        """The greatest total that is allowed, of the cost times 1 or -1."""
        end = self.high if sign == 1 else self.low
        if type(sign) is not int or abs(sign) != 1 or end is None:
            raise Invalid("the range has no such end")
        return sign * end

    def spell(self) -> str:
        ends = (
            "" if end is None else f"{self.cost.exact(end):,f}" for end in (self.low, self.high)
        )
        return f"{self.cost.name}={'..'.join(ends)}"


class Sums(Constraint):
    """The tour's total of each of some costs lies in a range, of which one end may be null."""

    def read(self) -> None:
        self.ranges = []
        for each in array(self.value, "the sums"):
            need(len(array(each, "a sum")) == 3, "a sum is not a cost with two ends")
            need(all(end is None or type(end) is int for end in each[1:]), "an end is not whole")
            self.ranges.append(Range(read_cost(each[0], self.problem), *each[1:]))

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        for each in self.ranges:
            cost, low, high = each
            total = cost.of_tour(tour)
            if (low is not None and total < low) or (high is not None and total > high):
                raise Invalid(f"it must have {each.spell()}, and has {cost.exact(total):,f}")

    def range_at(self, value: Any) -> Range:
        return self.ranges[number(value, "its sum", 0, len(self.ranges) - 1)]


class Balanced(Constraint):
    """The numbers of moves that change any two coordinates differ by at most 2."""

    def read(self) -> None:
        need(self.value is True, "`balanced` is not true")
        self.board = self.problem.board()

    def check(self, tour: Sequence[int], spell: Spell) -> None:
        changes = Counter(dict.fromkeys(range(len(self.board.shape)), 0))
        for move in self.problem.arcs_between_cells(tour):
            ends = zip(*map(self.board.coordinates, move), strict=True)
            changes.update(axis for axis, (x, y) in enumerate(ends) if x != y)
        (i, most), (j, least) = changes.most_common()[0], changes.most_common()[-1]
        if most - least > 2:
            raise Invalid(f"it is not balanced: axis{i} changes {most} times, and axis{j} {least}")

    def range_at(self, axes: Any) -> Range:
        numbers(array(axes, "its axes", 2), "its axes", 0, len(self.board.shape) - 1)
        return Range(Difference({"kind": "difference", "axes": axes}, self.problem), -2, 2)


CONSTRAINTS: dict[str, type[Constraint]] = {
    "start": Start,
    "end": End,
    "require": Require,
    "forbid": Forbid,
    "clues": Clues,
    "regions": Regions,
    "symmetry": Symmetry,
    "uncrossed": Uncrossed,
    "through": Through,
    "sums": Sums,
    "balanced": Balanced,
}
