"""This is a tour, and the cost of no tour is past a bound. If the two agree, the tour is best."""

from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, record
from ..refutations import refute
from ..statement import Statement
from ..tours import check_tour, read_tour


def check(problem: Statement, found: bool, tour: Any, witness: Any) -> str:
    fields = record(witness, "the witness", "evidence bound refutation")
    need(found and fields.get("evidence") == "tour", "the evidence is not a tour")
    if problem.objective is None:
        raise Invalid("the problem has no cost to minimize or maximize")
    cells, (cost, sign), bound = read_tour(problem, tour), problem.objective, fields.get("bound")
    check_tour(problem, cells)
    value = cost.of_tour(cells)
    if type(bound) is not int or sign * bound > sign * value:
        raise Invalid("the bound is not a whole number, or the tour itself is past it")
    if problem.n == 1:
        return say.optimum(problem, value, value, "It is the only one.")
    why = refute(problem, fields.get("refutation"), problem.n, most=sign * bound - 1)
    return say.optimum(problem, value, bound, why)
