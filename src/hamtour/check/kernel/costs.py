"""What a tour can cost: a whole number for each move, and 1 for each of certain pairs of moves."""

import itertools
import math
import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from .distances import RULES
from .reading import Json, Move, array, choice, need, number, record
from .spaces import Setting

Point = list[int]


class Cost:
    keys = ""  # of its statement, besides "kind"
    has_pairs = False
    places = 0  # the unit is 10 to the minus this

    def __init__(self, fields: Json, problem: Setting) -> None:
        self.fields, self.problem, self.name = fields, problem, fields["kind"]
        self.read()

    def read(self) -> None:
        """Raise Invalid unless the fields state such a cost."""
        self.board = self.problem.board()

    def of_move(self, a: int, b: int) -> int:
        """For a legal move between two cells. It is the same both ways, unless on a digraph."""
        return 0

    def within(self, a: int, first: int, limits: Iterable[int]) -> Iterable[int]:
        """Cells from `first` on, with all to which the move from a costs at most their limit."""
        return range(first, self.problem.n)

    def pairs(self, moves: Sequence[Move]) -> Iterator[tuple[int, int]]:
        """The pairs that cost 1, each once, by their places in this list of different moves."""
        return iter(())

    def of_tour(self, tour: Sequence[int]) -> int:
        moves = self.problem.arcs_between_cells(tour)
        return sum(self.of_move(a, b) for a, b in moves) + sum(1 for _ in self.pairs(moves))

    def exact(self, units: int) -> Decimal:
        return Decimal((units < 0, Decimal(abs(units)).as_tuple().digits, -self.places))


class Weights(Cost):
    """A weight for each edge or arc, listed in the sorted order of these."""

    keys = "name places values"

    def read(self) -> None:
        name = self.fields.get("name")
        need(type(name) is str, "the weights have no name")
        # Anyone may call some weights `turns`, so their name alone never stands for them.
        self.name = f"the listed weights `{str(name)[:60].replace('`', '')}`"
        self.places = number(self.fields.get("places"), "the number of decimal places", 0, 400)
        self.read_values()

    def read_values(self) -> None:
        problem, values = self.problem, array(self.fields.get("values"), "the weights")
        need(set(map(type, values)) <= {int}, "a weight is not a whole number")
        self.weights: list[dict[int, int]] = []
        done = 0
        for a in problem.cells():
            heads = [b for b in problem.space.moves_from(a) if problem.directed or a < b]
            need(done + len(heads) <= len(values), "a move has no weight")
            self.weights.append(dict(zip(heads, values[done : done + len(heads)], strict=True)))
            done += len(heads)
        need(done == len(values), "there are more weights than moves")

    def of_move(self, a: int, b: int) -> int:
        return self.weights[a][b] if self.problem.directed or a < b else self.weights[b][a]


class Distances(Weights):
    """The weights that a rule gives, for a point at each cell."""

    keys = "name places rule points"

    def read_values(self) -> None:
        self.rule = rule = choice(self.fields.get("rule"), "the rule for distances", RULES)
        self.name = self.name.replace("listed weights", f"{self.fields['rule']} distances", 1)
        number(self.places, "the number of places", 0, 30 if self.fields["rule"].islower() else 0)
        self.unit, self.points = float(10**self.places), []
        for point in array(self.fields.get("points"), "the points", self.problem.n):
            is_point = len(array(point, "a point")) in ((2,) if rule.angle else (1, 2, 3))
            is_point &= all(type(x) in (int, float) and abs(x) <= 1e60 for x in point)
            need(is_point, "a point has too few or too many coordinates, or one is no number")
            need(self.fields["rule"] != "globe" or abs(point[0]) <= 90, "a point is past a pole")
            self.points.append([*map(rule.angle or float, point), 0.0, 0.0][:3])
        stretch = rule.stretch * self.unit
        self.spots = [tuple(stretch * x for x in rule.in_space(p)) for p in self.points]
        # One unit for the rounding, and far more than floating point can lose on the way.
        largest = max(abs(x) for point in self.points for x in point)
        self.error = 1 + math.ceil(1e-12 * stretch * (1 + largest))

    def of_move(self, a: int, b: int) -> int:
        return self.rule.distance(self.points[min(a, b)], self.points[max(a, b)], self.unit)

    def within(self, a: int, first: int, limits: Iterable[int]) -> Iterable[int]:
        """No distance is below the straight line between the `spots`, less the `error`."""
        lines = map(math.dist, itertools.repeat(self.spots[a]), self.spots[first:])
        is_near = map(operator.le, lines, map(self.error.__add__, limits))
        return itertools.compress(itertools.count(first), is_near)


class Axis(Cost):
    """1 for each move that changes a given coordinate."""

    keys = "axis"

    def read(self) -> None:
        super().read()
        self.axis = number(self.fields.get("axis"), "the axis", 0, len(self.board.shape) - 1)
        self.name = f"axis{self.axis}"

    def of_move(self, a: int, b: int) -> int:
        return int(self.board.coordinates(a)[self.axis] != self.board.coordinates(b)[self.axis])


class Difference(Cost):
    """The cost of one axis, less that of another."""

    def of_move(self, a: int, b: int) -> int:
        i, j = self.fields["axes"]
        here, there = self.board.coordinates(a), self.board.coordinates(b)
        return (here[i] != there[i]) - (here[j] != there[j])


class Turns(Cost):
    """A turn is a cell whose two moves are not the same vector. The end of a path is none."""

    has_pairs = True

    def read(self) -> None:
        super().read()
        need(not self.board.twisted, "a move on a twisted board has no one vector")

    def _is_straight(self, u: int, v: int, w: int) -> bool:
        """On an axis that wraps, vectors are equal modulo its side."""
        board = self.board
        for axis, (x, y, z) in enumerate(zip(*map(board.coordinates, (u, v, w)), strict=True)):
            bend = (z - y) - (y - x)
            if axis in board.wrap:
                bend %= board.shape[axis]
            if bend:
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


def _side(p: Point, q: Point, r: Point) -> int:
    """Its sign says on which side of the line pq the point r lies."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def _meet(p: Point, q: Point, r: Point, s: Point) -> bool:
    if _side(p, q, r) == _side(p, q, s) == 0:  # on one line, points are in the order of lists
        return max(min(p, q), min(r, s)) <= min(max(p, q), max(r, s))
    return _side(p, q, r) * _side(p, q, s) <= 0 and _side(r, s, p) * _side(r, s, q) <= 0


class Crossings(Cost):
    """A crossing is a pair of moves with no cell in common whose segments meet."""

    has_pairs = True

    def read(self) -> None:
        super().read()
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


COSTS = {"weights": Weights, "axis": Axis, "turns": Turns, "crossings": Crossings}


def read_cost(value: Any, problem: Setting) -> Cost:
    need(type(value) is dict, "the cost is not an object")
    kind = choice(value.get("kind"), "the kind of cost", COSTS)
    kind = Distances if kind is Weights and "rule" in value else kind
    return kind(record(value, "the cost", f"kind {kind.keys}"), problem)
