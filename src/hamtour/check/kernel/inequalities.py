"""A proof by cases, each refuted by a sum of inequalities that every tour obeys (Farkas's lemma).

A step either splits the current case on a variable, or adds up rows with whole multipliers. If the
sum cannot hold for any values that the case allows, the case is refuted. If not, a variable may
still be fixed, because its other value would break the sum. Only integers are used.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from .reading import Invalid, Json, Move, array, need, numbers
from .rows import PLAIN, ROWS, Program, Row
from .spaces import Graph

Case = dict[int, int]  # the values that it gives to some variables


def _row(program: Program, named: Any, place: int) -> Row:
    """Less the variables that are 0 in every case."""
    try:
        name, argument = array(named, "it", 2)
        need(type(name) is str and name in ROWS, "it is no rule")
        row = ROWS[name](program, argument)
    except Invalid as flaw:
        raise Invalid(f"row {place}: {flaw}") from None
    program.problem.budget.spend(sum([len(xs) + 4 for _, xs in row.terms]), "making rows")
    high = program.high
    terms = [(c, kept) for c, xs in row.terms if c and (kept := [x for x in xs if high.get(x, 1)])]
    return Row(terms, row.most, row.is_equation)


def _added(program: Program, rows: list[Row], multipliers: Any) -> tuple[dict[int, int], int]:
    """Each variable's coefficient in the sum, and its right-hand side."""
    is_matched = len(array(multipliers, "the multipliers")) == len(rows)
    need(is_matched and {*map(type, multipliers)} <= {int}, "a row lacks a whole multiplier")
    total, most, budget = defaultdict[int, int](int), 0, program.problem.budget
    for row, multiplier in zip(rows, multipliers, strict=True):
        need(multiplier >= 0 or row.is_equation, "an inequality has a negative multiplier")
        most, work = most + multiplier * row.most, 0
        for coefficient, variables in row.terms:
            amount, work = multiplier * coefficient, work + len(variables)
            for x in variables:
                total[x] += amount
        budget.spend(work * (1 + multiplier.bit_length() // 256) // 32, "adding up rows")
    return total, most


def _consequences(
    program: Program, case: Case, total: dict[int, int], most: int
) -> tuple[int, Case]:
    """The sum's greatest slack, which is negative if it refutes the case; and what it fixes."""
    low, high, visited = program.low, program.high, program.visited
    best = {x: low.get(x, x < visited) if c > 0 else high.get(x, 1) for x, c in total.items() if c}
    best |= {x: value for x, value in case.items() if x in best}
    slack = most - sum(total[x] * value for x, value in best.items())
    return slack, {x: value for x, value in best.items() if 0 <= slack < abs(total[x])}


def _leave_out_dear_moves(program: Program, named: list[Any], step: Any) -> None:
    """Do for a complete graph what its first sum would, without a variable for every pair.

    A move whose coefficient is not negative adds nothing to the slack. If its coefficient is above
    the slack, the sum fixes it at 0. So the steps prove the same without such moves.
    """
    if program.cap is None or len(array(step, "a step")) != 3 or step[0] != "sum":
        return
    used = numbers(step[1], "the rows of a sum", 0, len(named) - 1)
    if any(array(named[i], "a row", 2)[0] not in PLAIN for i in used):
        return

    def slack_with(moves: Iterable[Move]) -> int:
        program.keep(moves)
        rows = [_row(program, named[i], i) for i in used]
        return _consequences(program, {}, *_added(program, rows, step[2]))[0]

    slack_with([])  # which refuses a malformed row or multiplier
    terms = [(named[i], multiplier) for i, multiplier in zip(used, step[2], strict=True)]
    if (slack := slack_with(program.cheap_moves(program.cap, terms, -1))) >= 0:
        program.keep(program.cheap_moves(program.cap, terms, slack))


def _split(program: Program, case: Case | None, value: Any) -> list[Case | None]:
    """On a move, or on a visit. None stands for a case that has no point."""
    ends = numbers(value, "a split", 0, program.problem.size - 1)
    need(len(ends) in (1, 2), "a split is on a vertex or on a move")
    x = ends[0] if len(ends) == 1 else program.move(*ends)
    if case is None:
        return [None, None]
    program.problem.budget.spend(len(case) // 8, "splitting a case")
    allowed = {case[x]} if x in case else {program.lowest(x), program.high.get(x, 1)}
    return [case | {x: bit} if bit in allowed else None for bit in (0, 1)]


def refute(program: Program, fields: Json) -> Json:
    """The steps come depth first: the case with the move or the visit, then the case without."""
    named = array(fields.get("rows"), "the rows")
    rows, leaves = functools.cache(lambda place: _row(program, named[place], place)), 0
    cases: list[Case | None] = [] if program.has_no_point else [{}]
    steps, space = array(fields.get("steps"), "the steps"), program.problem.space
    if cases and steps and isinstance(space, Graph) and space.is_complete:
        _leave_out_dear_moves(program, named, steps[0])
    for step in steps:
        if not cases:
            break
        case = cases.pop()
        if len(array(step, "a step")) == 2 and step[0] == "split":
            cases += _split(program, case, step[1])
            continue
        need(len(step) == 3 and step[0] == "sum", "a step is neither a split nor a sum")
        slack, fixed = -1, Case()
        if case is not None:
            used = [rows(i) for i in numbers(step[1], "the rows of a sum", 0, len(named) - 1)]
            slack, fixed = _consequences(program, case, *_added(program, used, step[2]))
        if slack < 0:
            leaves += 1
        elif case or cases:
            raise Invalid(f"the sum for case {leaves + 1} does not refute it")
        else:  # before the first split, and so for all cases
            program.low.update(fixed)
            program.high.update(fixed)
            rows.cache_clear()
            cases.append(case)
    need(not cases, "a case is left unrefuted")
    return {"cases": leaves}
