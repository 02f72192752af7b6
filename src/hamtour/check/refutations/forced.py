"""A chain of forced moves whose last one no tour can make.

A move (a, b) is forced if it is required, or if `a` has fewer than two moves without it. A move is
lost to `a` if it leads to a cell that has its two already, or closes a short cycle.
"""

from collections import defaultdict
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, pairs
from ..statement import Statement


def check(problem: Statement, fields: dict[str, Any]) -> str:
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
        if b not in problem.out(a):
            reason = say.forced_illegal(problem, a, b)
        elif full:
            reason = say.forced_third(problem, a, b, full[0])
        elif closes_early(a, b):
            reason = say.forced_short_cycle(problem, a, b, problem.size - chain[a][1])
        else:
            (x, left), (y, right) = chain.pop(a, (a, 1)), chain.pop(b, (b, 1))
            need(x != b, "the forced moves make a tour")
            chain[x], chain[y] = (y, left + right), (x, left + right)
            made[a].append(b)
            made[b].append(a)
            continue
        need(place == len(moves), "moves are listed after the contradiction")
        return reason
    raise Invalid("the forced moves lead to no contradiction")
