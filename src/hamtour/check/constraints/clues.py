"""Clues: cells that the tour must visit at given steps.

The variable ("at", v, t) says that v comes t steps after the first cell whose step is known.
"""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, number, pairs
from ..formula import Formula
from ..literals import Clauses, at_most_one, no, var
from .constraint import Constraint


class Clues(Constraint):
    def read(self) -> None:
        n = self.problem.n
        self.steps = pairs(self.value, "the clues", 0, n)
        need(all(v < n and step > 0 for v, step in self.steps), "a clue is out of range")
        self._places: dict[bool, list[list[int]]] = {}

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        for cell, step in self.steps:
            if step > len(tour) or tour[step - 1] != cell:
                raise Invalid(f"step {step} must be at {say.cell(self.problem, cell)}")

    def places(self, formula: Formula) -> list[list[int]]:
        """For each step from the first known one to the last, the vertices that can be there."""
        if formula.partial in self._places:
            return self._places[formula.partial]
        problem = self.problem
        need(self.steps, "the problem has no clues")
        known = {step: v for v, step in self.steps}
        if problem.start is not None:
            known[1] = problem.start
        elif problem.end is not None and not problem.path and not formula.partial:
            known[problem.n] = problem.end
        if problem.path:
            known[0] = problem.n
        steps, taken = range(min(known), max(known) + 1), set(known.values())
        problem.budget.spend(len(steps) * problem.size // 2, "following the clues")
        allowed = []
        for order, near in ((steps, problem.out), (steps[::-1], problem.into)):
            reach, here = {}, set[int]()
            for step in order:
                here = (
                    {known[step]} if step in known else {w for v in here for w in near(v)} - taken
                )
                reach[step] = here
            allowed.append(reach)
        self._places[formula.partial] = [sorted(allowed[0][t] & allowed[1][t]) for t in steps]
        return self._places[formula.partial]

    def rule_step(self, formula: Formula, value: Any, place: int) -> Clauses:
        """One vertex is at step t, and an arc joins it to the vertex at step t - 1."""
        places = self.places(formula)
        t = number(value, "its step", 0, len(places) - 1)
        here = [var("at", v, t) for v in places[t]]
        yield here
        yield from at_most_one(here, place)
        if t:
            before, now = set(places[t - 1]), set(places[t])
            for v in places[t]:
                tails = [u for u in self.problem.into(v) if u in before]
                yield [no(var("at", v, t)), *(var("at", u, t - 1) for u in tails)]
                for u in tails:
                    yield [no(var("at", u, t - 1)), no(var("at", v, t)), var("arc", u, v)]
            for u in places[t - 1]:
                heads = [var("at", v, t) for v in self.problem.out(u) if v in now]
                yield [no(var("at", u, t - 1)), *heads]

    def rule_place(self, formula: Formula, value: Any, place: int) -> Clauses:
        """A vertex is at one step at most, and at one at least if the steps span the tour."""
        v, places = formula.vertex(value), self.places(formula)
        self.problem.budget.spend(sum(map(len, places)) // 100 + len(places), "following the clues")
        steps = [var("at", v, t) for t, allowed in enumerate(places) if v in allowed]
        if len(places) == self.problem.size:
            yield steps
        yield from at_most_one(steps, place)

    def describe(self) -> str:
        clues = [f"step {step} at {say.cell(self.problem, v)}" for v, step in self.steps[:9]]
        return f"with {say.listed(clues, len(self.steps))}"

    def meaning(self) -> Any:
        return {(self.problem.space.name(v), step) for v, step in self.steps}
