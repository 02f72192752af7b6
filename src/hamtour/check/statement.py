"""The problem that a certificate is about."""

from typing import Any

from .board import Board
from .constraints import CONSTRAINTS, Constraint
from .costs import read_cost
from .costs.cost import Cost
from .fields import Invalid, Move, flag, need, record
from .graph import Graph
from .limits import MOST_CELLS, Budget, TooLarge
from .sentences import amount


class Statement:
    """A space and constraints. A key that is not a known constraint is refused.

    Refutations argue about cycles only. A path is closed into a cycle through one more vertex, the
    hub, which is numbered n and joined to every cell (to just the two ends, if both are given).
    `out`, `into`, `size` and `must` describe that closed graph.
    """

    def __init__(self, value: Any, budget: Budget | None = None) -> None:
        fields = record(
            value, "the problem", " ".join(["board graph path minimize maximize", *CONSTRAINTS])
        )
        need(("board" in fields) != ("graph" in fields), "the problem needs a board or a graph")
        self.budget = budget or Budget()
        self.space: Board | Graph
        if "board" in fields:
            self.space = Board(fields["board"], self.budget)
        else:
            self.space = Graph(fields["graph"])
        self.n, self.directed = self.space.n, self.space.directed
        need(self.n > 0, "the space is empty")
        self.path = flag(fields.get("path"), "path")
        self.hub = self.n if self.path else None
        self.hubs = [self.n] if self.path else []
        self.size = self.n + len(self.hubs)

        self.constraints: dict[str, Constraint] = {}
        for key, kind in CONSTRAINTS.items():
            if key in fields:
                self.constraints[key] = kind(fields[key], self)
        given = self.constraints.values()
        self.start: int | None = fields.get("start")
        self.end: int | None = fields.get("end")
        self.steps = [pair for constraint in given for pair in constraint.steps]
        self.forbidden = {move for constraint in given for move in constraint.forbidden}
        if self.path:
            ends = [(self.end, self.hub), (self.hub, self.start)]
        else:
            ends = [(self.end, self.start)]
        self.fixed: list[Move] = [(a, b) for a, b in ends if a is not None and b is not None]
        self.must = [move for constraint in given for move in constraint.required] + self.fixed
        need(not {"minimize", "maximize"} <= fields.keys(), "the problem has two objectives")
        self.objective: tuple[Cost, int] | None = None  # the cost times the sign is to be least
        for key, sign in (("minimize", 1), ("maximize", -1)):
            if key in fields:
                self.objective = read_cost(fields[key], self), sign
        self._out: dict[int, list[int]] = {}
        self._into: dict[int, list[int]] = {} if self.directed else self._out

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

    def vertices(self) -> list[int]:
        """For evidence that makes the checker look at every move of the closed graph."""
        cells = self.cells()
        if isinstance(self.space, Board):  # a cell in the middle shows what that would cost
            middle = self.space.moves_from((self.n + self.space.shape[-1] - 1) // 2 % self.n)
            self.budget.require(self.n * len(middle) // 2, "listing the moves")
        return [*cells, *self.hubs]

    def is_move(self, a: int, b: int) -> bool:
        return (a, b) not in self.forbidden and self.space.is_move(a, b)

    def out(self, v: int) -> list[int]:
        if v not in self._out:
            near = [] if v == self.hub else self.space.moves_from(v)
            self._out[v] = [w for w in near if (v, w) not in self.forbidden] + self._by_hub(v)
        return self._out[v]

    def into(self, v: int) -> list[int]:
        if v not in self._into:
            near = [] if v == self.hub else self.space.moves_to(v)
            self._into[v] = [u for u in near if (u, v) not in self.forbidden] + self._by_hub(v)
        return self._into[v]

    def beside(self, v: int) -> list[int]:
        return self.out(v) + self.into(v) if self.directed else self.out(v)

    def _by_hub(self, v: int) -> list[int]:
        if not self.path:
            return []
        if self.start is None or self.end is None:
            return list(self.cells()) if v == self.hub else [self.n]
        if v == self.hub:
            return sorted({self.start, self.end})
        return [self.n] if v in (self.start, self.end) else []

    def differences(self, other: "Statement") -> list[str]:
        """The respects in which two statements are not of one problem."""
        if type(self.space) is not type(other.space):
            return ["kind of space"]
        if self.n != other.n:
            return ["size"]
        ours, theirs = self._meaning(), other._meaning()
        return [key for key in ours | theirs if ours.get(key) != theirs.get(key)]

    def _meaning(self) -> dict[str, Any]:
        meaning = self.space.meaning() | {"kind of tour": self.path}
        if self.objective is not None:
            meaning["objective"] = self.objective[0].meaning(), self.objective[1]
        if isinstance(self.space, Graph) and len(set(self.space.labels)) < self.n:
            meaning["numbered edges"] = self.space.out, list(self.space.labels)
            meaning["numbered weights"] = self.objective and self.objective[0].fields
            return meaning | {key: given.value for key, given in self.constraints.items()}
        return meaning | {key: given.meaning() for key, given in self.constraints.items()}
