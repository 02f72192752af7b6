"""A DRAT proof as it is written: lemmas, new variables, and the cuts that it uses."""

from __future__ import annotations

import array
from collections.abc import Iterable

import numpy as np

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.model import limits
from hamtour.model.clauses import ClauseList, Drat
from hamtour.model.errors import InputError

TRUE = 2**31 - 1  # stands where a literal would, and is simplified away
FALSE = -TRUE


class Lemmas:
    """Make it once the formula is built, so that new variables come after the formula's."""

    def __init__(self, formula: ArcFormula) -> None:
        self.formula, self.variables = formula, formula.variables
        self.cuts: dict[Group, None] = {}
        self._numbers = array.array("i")

    def add(self, *clause: int) -> None:
        """A lemma that follows by unit propagation, or is RAT on its first literal."""
        if TRUE not in clause:
            self._numbers.extend(literal for literal in clause if literal != FALSE)
            self._numbers.append(0)
            if len(self._numbers) > limits.EXPORTED_NUMBERS:
                raise InputError(
                    f"--export: the proof passes the limit of {limits.EXPORTED_NUMBERS:,} numbers"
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
        clauses = ClauseList.ended_by_zeros(np.append(np.asarray(self._numbers), np.int32(0)))
        return Drat(clauses, np.zeros(len(clauses), dtype=bool))
