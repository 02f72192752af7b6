"""Replay full LRAT, which may also delete clauses, and add resolution asymmetric tautologies.

Such a lemma C, whose first literal is p, need not follow from the clauses. But take a model that
makes C false. Each clause that has -p is shown to have another literal that the model makes true.
So the model with p made true satisfies C and all the rest: a formula that has a model keeps one.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, array, need
from ..formula import Formula
from ..limits import Budget
from ..statement import Statement
from .clauses import require_short_numbers


class Clauses:
    """The clauses that are not deleted, by their numbers."""

    def __init__(self, premises: list[list[int]], budget: Budget) -> None:
        self.budget, self.count = budget, 0
        self.living: dict[int, set[int]] = {}
        self.having: defaultdict[int, set[int]] = defaultdict(set)
        for clause in premises:
            self.add(clause)

    def add(self, clause: list[int]) -> None:
        self.count += 1
        self.living[self.count] = set(clause)
        for literal in clause:
            self.having[literal].add(self.count)

    def delete(self, number: int) -> None:
        for literal in self.living.pop(number, ()):
            self.having[literal].remove(number)

    def refute(self, false: set[int], hints: list[int]) -> bool:
        """Whether no model makes these literals false. Adds the others that then must be."""
        if any(-literal in false for literal in false):
            return True
        for hint in hints:
            if hint not in self.living:
                return False
            self.budget.spend(len(self.living[hint]) // 50, "replaying the proof")
            rest = self.living[hint] - false
            if len(rest) != 1:
                return not rest
            false.add(-rest.pop())
        return False

    def allow(self, clause: list[int], hints: list[int]) -> bool:
        """The hints after a negative one are for the clause that it names."""
        hints_for: dict[int, list[int]] = {0: []}
        latest = hints_for[0]
        for hint in hints:
            if hint < 0:
                latest = hints_for[-hint] = []
            else:
                latest.append(hint)
        false = set(clause)
        if self.refute(false, hints_for[0]):
            return True
        if not clause:
            return False
        self.having[-clause[0]] = {*self.having[-clause[0]]}  # without the room of deleted ones
        for number in self.having[-clause[0]]:
            self.budget.spend(
                1 + (len(false) + len(self.living[number])) // 10, "replaying the proof"
            )
            both = false | self.living[number] - {-clause[0]}
            if not self.refute(both, hints_for.get(number, [])):
                return False
        return True


def replay(clauses: Clauses, lines: list[Any]) -> None:
    """A line is `number literals 0 hints 0`, or `number d clauses 0`."""
    clause = None
    for place, line in enumerate(lines, 1):
        try:
            deletes = line.split()[1] == "d"
            first, *rest, last = map(int, line.replace(" d ", " ", 1).split())
            middle = 0 if deletes else rest.index(0)
        except (AttributeError, IndexError, ValueError):
            raise Invalid(f"proof line {place} is neither a lemma nor a deletion") from None
        expected = clauses.count + (0 if deletes else 1)
        need(first == expected and last == 0, f"proof line {place} is misnumbered or unfinished")
        if deletes:
            for number in rest:
                clauses.delete(number)
            continue
        clause = rest[:middle]
        if not clauses.allow(clause, rest[middle + 1 :]):
            raise Invalid(f"proof line {place} does not follow from its hints")
        clauses.add(clause)
    need(clause == [], "the proof does not end with the empty clause")


def check(
    problem: Statement, fields: dict[str, Any], least: int, known: Sequence[list[int]]
) -> str:
    lines = array(fields.get("lines"), "the proof")
    need(lines, "the proof has no line")
    require_short_numbers(lines)
    problem.cells()
    premises = Formula(problem, least, known).build(fields.get("premises"))
    replay(Clauses(premises, problem.budget), lines)
    return say.by_clauses(problem, fields["premises"], len(lines), least, bool(known))
