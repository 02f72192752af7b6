"""A tour as a point: 1 or 0 for each move of the closed graph, and for each vertex's visit."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from ..fields import Move, need, number, numbers

if TYPE_CHECKING:
    from ..statement import Statement


class Row(NamedTuple):
    """The sum of the terms is at most `most`. A term is a coefficient and some variables."""

    terms: list[tuple[int, list[int]]]
    most: int
    is_equation: bool = False


class Program:
    """For tours of at least `least` cells. Variable v, below the graph's size, is v's visit.

    Each variable lies between its entries in `low` and `high`.
    """

    def __init__(self, problem: "Statement", least: int) -> None:
        need(least > 1 or not problem.path, "a path of one cell takes its edge to the hub twice")
        self.problem, self.least = problem, least
        problem.budget.spend(5 * len(problem.cells()), "numbering the variables")
        self.out: list[dict[int, int]] = [{} for _ in problem.vertices()]
        self.into = [{} for _ in self.out] if problem.directed else self.out
        count = problem.size
        for a in range(problem.size):
            for b in problem.out(a):
                if problem.directed or a < b:
                    self.out[a][b] = self.into[b][a] = count
                    count += 1
        self.low, self.high = [0] * count, [1] * count
        needed = [*problem.hubs, *(v for v, _ in problem.steps)]
        for v in range(problem.size) if least >= problem.n else needed:
            self.low[v] = 1
        for a, b in problem.must:
            if b in self.out[a]:
                self.low[self.out[a][b]] = 1

    def new_variable(self, low: int, high: int) -> int:
        self.low.append(low)
        self.high.append(high)
        return len(self.low) - 1

    def vertex(self, value: Any) -> int:
        return number(value, "its vertex", 0, self.problem.size - 1)

    def vertices(self, value: Any) -> set[int]:
        return set(numbers(value, "its set", 0, self.problem.size - 1))

    def move(self, ends: Move) -> int:
        need(ends[1] in self.out[ends[0]], "it has a move that is not legal")
        return self.out[ends[0]][ends[1]]

    def within(self, inside: set[int]) -> list[int]:
        """The moves that have both ends in a set."""
        out, directed = self.out, self.problem.directed
        self.problem.budget.spend(sum(min(len(out[a]), len(inside)) for a in inside) // 8, "a cut")
        return [out[a][b] for a in inside for b in out[a].keys() & inside if directed or a < b]

    def moves(self) -> Iterable[Move]:
        """Those between two cells."""
        hub, directed = self.problem.hub, self.problem.directed
        arcs = ((a, b) for a in range(self.problem.n) for b in self.out[a] if b != hub)
        return ((a, b) for a, b in arcs if directed or a < b)
