"""Replay LRAT: lemmas whose hints say which clauses to propagate, and deletions.

A lemma C, whose first literal is p, may also be a resolution asymmetric tautology, which need not
follow from the clauses. But take a model that makes C false. Each clause that has -p is shown to
have another literal that the model makes true. So the model with p made true satisfies C and all
the rest: a formula that has a model keeps one.
"""

import re
from collections import defaultdict
from typing import Any

from .reading import Budget, Invalid, array, need

LONG_WORD = re.compile(r"(?<!\S)\S{19}")  # reading such a number takes time that no budget counts
LONG_CLAUSE = 50


class _Clauses:
    """The clauses that are not deleted, by their numbers."""

    def __init__(self, premises: list[list[int]], budget: Budget) -> None:
        self.budget, self.count = budget, len(premises)
        self.living = dict(enumerate(premises, 1))
        self._having: defaultdict[int, list[int]] = defaultdict(list)
        self._indexed = 0  # how many clauses have been entered there

    def having(self, literal: int) -> list[int]:
        for number in range(self._indexed + 1, self.count + 1):
            for each in self.living.get(number, ()):
                self._having[each].append(number)
        self._indexed = self.count
        self._having[literal] = [n for n in self._having[literal] if n in self.living]
        return self._having[literal]

    def refute(self, false: set[int], hints: list[int]) -> bool:
        """Whether no model makes these literals false. Adds the others that then must be."""
        for hint in hints:
            if (clause := self.living.get(hint)) is None:
                break
            if len(clause) > LONG_CLAUSE:
                self.budget.spend(len(clause) // LONG_CLAUSE, "replaying the proof")
            rest = set(clause) - false
            if not rest:
                return True
            if len(rest) > 1:
                break
            false.add(-rest.pop())
        return any(-literal in false for literal in false)

    def allow(self, clause: list[int], hints: list[int]) -> bool:
        """The hints after a negative one are for the clause that it names."""
        false = set(clause)
        if self.refute(false, hints):  # which stops at the first negative hint
            return True
        if not clause:
            return False
        hints_for: dict[int, list[int]] = {}
        latest: list[int] = []
        for hint in hints:
            if hint < 0:
                latest = hints_for[-hint] = []
            else:
                latest.append(hint)
        for number in self.having(-clause[0]):
            others = set(self.living[number]) - {-clause[0]}
            self.budget.spend(1 + (len(false) + len(others)) // 10, "replaying the proof")
            if not self.refute(false | others, hints_for.get(number, [])):
                return False
        return True


def require_lines(value: Any) -> list[str]:
    need(array(value, "the proof"), "the proof has no line")
    for place, line in enumerate(value, 1):
        if type(line) is not str or LONG_WORD.search(line):
            raise Invalid(f"proof line {place} is no text, or has a number of over 18 digits")
    return value


def replay(premises: list[list[int]], lines: list[str], budget: Budget) -> None:
    """A line is `number literals 0 hints 0`, or `number d clauses 0`."""
    clauses, clause = _Clauses(premises, budget), None
    for place, line in enumerate(lines, 1):
        words = line.split()
        if deletes := words[1:2] == ["d"]:
            del words[1]
        try:
            first, *rest, last = map(int, words)
            middle = 0 if deletes else rest.index(0)
        except ValueError:
            raise Invalid(f"proof line {place} is neither a lemma nor a deletion") from None
        if first != clauses.count + (0 if deletes else 1) or last != 0:
            raise Invalid(f"proof line {place} is misnumbered or unfinished")
        if deletes:
            for number in rest:
                clauses.living.pop(number, None)
        elif clauses.allow(clause := rest[:middle], rest[middle + 1 :]):
            clauses.living[first], clauses.count = clause, first
        else:
            raise Invalid(f"proof line {place} does not follow from its hints")
    need(clause == [], "the proof does not end with the empty clause")
