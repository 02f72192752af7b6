"""A proof by cases: branch on edges until forced moves refute every case."""

from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, pairs
from ..statement import Statement

MOST_CELLS = 5_000  # every open case keeps a copy of the state


class Case:
    """A partial tour of the closed graph. Sets of vertices are the bits of an integer."""

    __slots__ = ("free", "left", "mate", "wants")

    def __init__(self, free: list[int], wants: list[int], mate: list[int], left: int) -> None:
        self.free = free  # the neighbours to which a vertex's edge is undecided
        self.wants = wants  # how many more edges a vertex needs
        self.mate = mate  # at an end of a chain of chosen edges, its other end
        self.left = left  # how many more edges the tour needs

    def copy(self) -> "Case":
        return Case(self.free[:], self.wants[:], self.mate[:], self.left)

    def drop(self, a: int, b: int, touched: list[int]) -> None:
        self.free[a] ^= 1 << b
        self.free[b] ^= 1 << a
        touched += a, b

    def take(self, a: int, b: int, touched: list[int]) -> bool:
        """Choose an edge. False if no tour of this case can have it."""
        wants, mate = self.wants, self.mate
        if not (self.free[a] >> b & 1 and wants[a] and wants[b]):
            return False
        self.drop(a, b, touched)
        wants[a] -= 1
        wants[b] -= 1
        self.left -= 1
        x, y = mate[a], mate[b]
        mate[x], mate[y] = y, x
        if self.left > 1 and self.free[x] >> y & 1:  # that edge would close a short cycle
            self.drop(x, y, touched)
        return True

    def settle(self, touched: list[int]) -> bool:
        """Make every forced choice. False if some vertex cannot have its two edges."""
        free, wants = self.free, self.wants
        while touched:
            v = touched.pop()
            spare = free[v].bit_count() - wants[v]
            if spare < 0:
                return False
            if not wants[v]:
                while free[v]:
                    self.drop(v, free[v].bit_length() - 1, touched)
            elif not spare and not self.take(v, free[v].bit_length() - 1, touched):
                return False
        return True

    def split(self, a: int, b: int) -> list["Case"]:
        """The cases without and with an undecided edge, unless refuted. This one is used up."""
        chosen, cases = self.copy(), []
        touched: list[int] = []
        self.drop(a, b, touched)
        if self.settle(touched):
            cases.append(self)
        touched = []
        if chosen.take(a, b, touched) and chosen.settle(touched):
            cases.append(chosen)
        return cases


def root(problem: Statement) -> Case | None:
    """The case that holds every tour, or None if forced moves refute it."""
    need(not problem.directed and 3 <= problem.size <= MOST_CELLS, "cases do not suit this graph")
    everyone = problem.vertices()
    free = [sum(1 << w for w in problem.out(v)) for v in everyone]
    case = Case(free, [2] * problem.size, everyone[:], problem.size)
    must = sorted({(min(move), max(move)) for move in problem.must})
    alive = all(case.take(a, b, everyone) for a, b in must) and case.settle(everyone)
    return case if alive else None


def check(problem: Statement, fields: dict[str, Any]) -> str:
    """The branches are listed depth first: the case with the edge, then the case without it."""
    first = root(problem)
    open_cases = [first] if first else []
    branches = pairs(fields.get("branches"), "the branches", 0, problem.size - 1)
    for place, (a, b) in enumerate(branches, 1):
        if not (open_cases and open_cases[-1].free[a] >> b & 1):
            raise Invalid(f"branch {place} is not on an undecided edge of an open case")
        open_cases += open_cases.pop().split(a, b)
    need(not open_cases, "a case is left unrefuted")
    return say.by_cases(problem, len(branches) + 1)
