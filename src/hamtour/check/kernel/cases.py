"""Forced moves: a chain of them that is listed, or all of them in each of some cases."""

from collections import defaultdict

from .reading import Invalid, Json, need, pairs
from .statement import Statement

MOST_CELLS = 5_000  # every open case keeps a copy of the state


def forced(problem: Statement, fields: Json) -> Json:
    """A chain of forced moves whose last one no tour can make.

    A move (a, b) is forced if it is required, or if `a` has fewer than two moves without it. A move
    is lost to `a` if it leads to a cell that has its two already, or closes a short cycle.
    """
    need(not problem.directed, "forced moves are evidence only on undirected graphs")
    moves = pairs(fields.get("moves"), "the moves", 0, problem.size - 1)
    must = {frozenset(move) for move in problem.must}
    made: defaultdict[int, list[int]] = defaultdict(list)
    chain: dict[int, tuple[int, int]] = {}  # an end of a chain: its other end, and its cells

    def closes_early(a: int, b: int) -> bool:
        return a in chain and chain[a][0] == b and chain[a][1] < problem.size

    for place, (a, b) in enumerate(moves, 1):
        need(b not in made[a], f"move {place} is listed twice")
        if frozenset((a, b)) not in must:
            need(b in problem.out(a), f"move {place} is not a legal move")
            rest = {w for w in problem.out(a) if len(made[w]) < 2 and not closes_early(a, w)}
            need(len((rest | set(made[a])) - {b}) < 2, f"move {place} is not forced")
        full = [v for v in (a, b) if len(made[v]) == 2]
        is_legal = b in problem.out(a)
        if not is_legal or full or closes_early(a, b):
            need(place == len(moves), "moves are listed after the contradiction")
            return {"move": (a, b), "is_legal": is_legal, "full": full, "chain": chain.get(a)}
        (x, left), (y, right) = chain.pop(a, (a, 1)), chain.pop(b, (b, 1))
        need(x != b, "the forced moves make a tour")
        chain[x], chain[y] = (y, left + right), (x, left + right)
        made[a].append(b)
        made[b].append(a)
    raise Invalid("the forced moves lead to no contradiction")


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


def refute(problem: Statement, fields: Json) -> Json:
    """The branches are listed depth first: the case with the edge, then the case without it."""
    need(not problem.directed and 3 <= problem.size <= MOST_CELLS, "cases do not suit this graph")
    everyone = list(problem.vertices())
    free = [sum(1 << w for w in problem.out(v)) for v in everyone]
    root = Case(free, [2] * problem.size, everyone[:], problem.size)  # it holds every tour
    must = sorted({(min(move), max(move)) for move in problem.must})
    is_alive = all(root.take(a, b, everyone) for a, b in must) and root.settle(everyone)
    open_cases = [root] if is_alive else []
    branches = pairs(fields.get("branches"), "the branches", 0, problem.size - 1)
    for place, (a, b) in enumerate(branches, 1):
        if not (open_cases and open_cases[-1].free[a] >> b & 1):
            raise Invalid(f"branch {place} is not on an undecided edge of an open case")
        open_cases += open_cases.pop().split(a, b)
    need(not open_cases, "a case is left unrefuted")
    return {"cases": len(branches) + 1}
