"""A DRAT proof as it is written: lemmas, new variables, and the cuts that it uses."""

from __future__ import annotations

import array
from collections.abc import Iterable

import numpy as np

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.model.clauses import ClauseList, Drat
from hamtour.model.errors import InputError

TRUE = 2**31 - 1  # stands where a literal would, and is simplified away
FALSE = -TRUE
NEW = 2**30  # new variables are numbered from here, until the formula's are all known
BYTES_A_NUMBER = 250
ADVICE = "allow more with --memory, or hand this evidence over with --bundle"


class Lemmas:
    """They are made before the formula's clauses, so that too long a proof is refused at once."""

    def __init__(self, formula: ArcFormula, memory: int) -> None:
        self.formula, self.variables = formula, NEW
        self.memory = memory
        self.cuts: dict[Group, None] = {}
        self._numbers = array.array("i")

    def add(self, *clause: int) -> None:
        """A lemma that follows by unit propagation, or is RAT on its first literal."""
        if TRUE not in clause:
            self._numbers.extend(literal for literal in clause if literal != FALSE)
            self._numbers.append(0)
            self.require_room(len(self._numbers))

    def require_room(self, numbers: int) -> None:
        """For lemmas with so many numbers, the hints that they will get, and their replay."""
        if numbers * BYTES_A_NUMBER > self.memory:
            raise InputError(
                f"--export: the proof would take {numbers * BYTES_A_NUMBER / 2**20:,.0f} MB or "
                f"more, and the limit is {self.memory / 2**20:,.0f} MB; {ADVICE}"
            )

    def new(self) -> int:
        self.variables += 1
        return self.variables

    def any_of(self, *literals: int) -> int:
        """A literal that is true exactly when one of these is."""
        given = [literal for literal in literals if literal != FALSE]
        if len(given) < 2:
            return given[0] if given else FALSE
        x = self.new()
        for literal in given:
            self.add(x, -literal)
        self.add(-x, *given)
        return x

    def cut(self, inside: Iterable[int]) -> None:
        self.cuts["cut", tuple(sorted(inside))] = None

    def proof(self) -> Drat:
        """Once the formula is built."""
        numbers = np.append(np.asarray(self._numbers), np.int32(0))
        is_new = abs(numbers) > NEW
        numbers[is_new] -= np.sign(numbers[is_new]) * (NEW - self.formula.variables)
        clauses = ClauseList.ended_by_zeros(numbers)
        return Drat(clauses, np.zeros(len(clauses), dtype=bool))
