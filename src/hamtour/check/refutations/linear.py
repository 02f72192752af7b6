"""A proof by cases, each refuted by a sum of inequalities that every tour obeys (Farkas's lemma).

A step either splits the current case on a variable, or adds up rows with whole multipliers. If the
sum cannot hold for any values that the case allows, the case is refuted. If not, a variable may
still be fixed, because its other value would break the sum. Only integers are used.
"""

import functools
from collections import defaultdict
from typing import Any

from .. import sentences as say
from ..constraints.sums import Sums
from ..fields import Invalid, array, need, numbers
from ..linear import cycles, others
from ..linear.costs import Costs
from ..linear.program import Program, Row
from ..statement import Statement

Case = dict[int, int]  # the values that it gives to some variables


class Rows:
    """A function or a method row_NAME makes the row that a proof calls NAME."""

    def __init__(self, program: Program, fields: dict[str, Any], most: int | None) -> None:
        problem, self.program = program.problem, program
        self.named, self.made = array(fields.get("rows"), "the rows"), dict[int, Row]()
        owners, self.costs = [cycles, *problem.constraints.values()], None
        sums, parts = problem.constraints.get("sums"), fields.get("parts", [])
        if isinstance(sums, Sums) and "sum" in fields:  # the cost in question is a constraint's
            self.costs = Costs(program, *sums.cap(fields["sum"]), parts)
        elif most is not None and problem.objective is not None:
            self.costs = Costs(program, *problem.objective, most, parts)
        owners += [self.costs] if self.costs else []
        self.rules = {"other": functools.partial(others.row_other, self._is_wanted)}
        for owner in owners:
            names = (name for name in dir(owner) if name.startswith("row_"))
            self.rules |= {name.removeprefix("row_"): getattr(owner, name) for name in names}

    def _is_wanted(self, tour: list[int]) -> bool:
        costs = self.costs
        is_cheap = costs is None or costs.sign * costs.cost.of_tour(tour) <= costs.most
        return is_cheap and len(tour) >= self.program.least

    def get(self, place: int) -> Row:
        """Less the variables that are 0 in every case."""
        if place not in self.made:
            name, high = self.named[place], self.program.high
            is_named = type(name) is list and len(name) == 2 and type(name[0]) is str
            need(is_named and name[0] in self.rules, f"row {place} is no rule of this problem")
            try:
                row = self.rules[name[0]](self.program, name[1])
            except Invalid as flaw:
                raise Invalid(f"row {place}: {flaw}") from None
            self.program.problem.budget.spend(
                sum(len(xs) + 4 for _, xs in row.terms), "making rows"
            )
            terms = ((c, [x for x in variables if high[x]]) for c, variables in row.terms if c)
            self.made[place] = row._replace(terms=[term for term in terms if term[1]])
        return self.made[place]

    def add_up(self, places: Any, multipliers: Any) -> tuple[dict[int, int], int]:
        numbers(places, "the rows of a sum", 0, len(self.named) - 1)
        is_matched = len(array(multipliers, "the multipliers")) == len(places)
        need(is_matched and {*map(type, multipliers)} <= {int}, "a row lacks a whole multiplier")
        total, most, budget = defaultdict[int, int](int), 0, self.program.problem.budget
        for place, multiplier in zip(places, multipliers, strict=True):
            row, work = self.get(place), 0
            need(multiplier >= 0 or row.is_equation, "an inequality has a negative multiplier")
            most += multiplier * row.most
            for coefficient, variables in row.terms:
                amount, work = multiplier * coefficient, work + len(variables)
                for x in variables:
                    total[x] += amount
            budget.spend(work * (1 + multiplier.bit_length() // 256) // 32, "adding up rows")
        return total, most


def _consequences(program: Program, case: Case, total: dict[int, int], most: int) -> Case | None:
    """The variables that the sum fixes, or None if it refutes the case."""
    low, high = program.low, program.high
    best = {x: case.get(x, low[x] if c > 0 else high[x]) for x, c in total.items()}
    slack = most - sum(total[x] * value for x, value in best.items())
    return None if slack < 0 else {x: value for x, value in best.items() if abs(total[x]) > slack}


def _split(program: Program, case: Case | None, value: Any) -> list[Case | None]:
    """On a move, or on a visit. None stands for a case that has no point."""
    ends = numbers(value, "a split", 0, program.problem.size - 1)
    need(len(ends) in (1, 2), "a split is on a vertex or on a move")
    x = ends[0] if len(ends) == 1 else program.move((ends[0], ends[1]))
    if case is None:
        return [None, None]
    program.problem.budget.spend(len(case) // 8, "splitting a case")
    allowed = {case[x]} if x in case else {program.low[x], program.high[x]}
    return [case | {x: bit} if bit in allowed else None for bit in (0, 1)]


def check(problem: Statement, fields: dict[str, Any], least: int, most: int | None) -> str:
    """The steps come depth first: the case with the move or the visit, then the case without."""
    program = Program(problem, least)
    rows, leaves = Rows(program, fields, most), 0
    cases: list[Case | None] = [{}]
    for step in array(fields.get("steps"), "the steps"):
        if not cases:
            break
        case = cases.pop()
        if len(array(step, "a step")) == 2 and step[0] == "split":
            cases += _split(program, case, step[1])
            continue
        need(len(step) == 3 and step[0] == "sum", "a step is neither a split nor a sum")
        fixed = None if case is None else _consequences(program, case, *rows.add_up(*step[1:]))
        if case is None or fixed is None:
            leaves += 1
        elif case or cases:
            raise Invalid(f"the sum for case {leaves + 1} does not refute it")
        else:  # before the first split, and so for all cases
            for x, value in fixed.items():
                program.low[x] = program.high[x] = value
            rows.made.clear()
            cases.append(case)
    need(not cases, "a case is left unrefuted")
    return say.by_inequalities(problem, leaves, least, most is not None)
