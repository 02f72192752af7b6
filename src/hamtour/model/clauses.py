"""Many clauses in two arrays, and a proof that is made of them."""

from __future__ import annotations

import array
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array

BLOCK = 2**16  # clauses that become lists at once


@dataclass(frozen=True, eq=False)
class ClauseList:
    """Clause i is literals[starts[i] : starts[i + 1]]. Literals are signed, as in DIMACS.

    >>> clauses = ClauseList.of([(1, -2), (), (3,)])
    >>> len(clauses), clauses[0], clauses.among(np.array([2, 0])).literals.tolist()
    (3, [1, -2], [3, 1, -2])
    """

    literals: Array
    starts: Array

    @staticmethod
    def of(clauses: Iterable[Sequence[int]]) -> ClauseList:
        literals, starts = array.array("i"), array.array("q", [0])
        for clause in clauses:
            literals.extend(clause)
            starts.append(len(literals))
        return ClauseList(np.asarray(literals), np.asarray(starts))

    @staticmethod
    def ended_by_zeros(numbers: Array) -> ClauseList:
        ends = np.flatnonzero(numbers == 0)
        return ClauseList(numbers[numbers != 0], np.append(0, ends - np.arange(len(ends))))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, i: int) -> list[int]:
        return self.literals[self.starts[i] : self.starts[i + 1]].tolist()

    def __iter__(self) -> Iterator[list[int]]:
        for low in range(0, len(self), BLOCK):
            starts = self.starts[low : low + BLOCK + 1]
            literals = self.literals[starts[0] : starts[-1]].tolist()
            yield from (literals[a:b] for a, b in itertools.pairwise((starts - starts[0]).tolist()))

    @property
    def variables(self) -> int:
        return int(abs(self.literals).max(initial=0))

    def first_false(self, model: Array) -> int | None:
        """The first clause that the model's literals leave false. A variable left out is false."""
        is_true = np.isin(abs(self.literals), model[model > 0]) == (self.literals > 0)
        return next(iter(np.flatnonzero(self.sums(is_true.astype(np.int64)) == 0).tolist()), None)

    def among(self, chosen: Array) -> ClauseList:
        """The clauses with these numbers."""
        lengths = self.starts[chosen + 1] - self.starts[chosen]
        starts = np.append(0, np.cumsum(lengths))
        shifts = np.repeat(self.starts[chosen] - starts[:-1], lengths)
        return ClauseList(self.literals[np.arange(starts[-1]) + shifts], starts)

    def sums(self, values: Array) -> Array:
        """Given a value for each entry of `literals`, their sum in each clause."""
        totals = np.append(np.zeros(1, values.dtype), np.cumsum(values, dtype=values.dtype))
        return np.diff(totals[self.starts])


class Drat(NamedTuple):
    """A proof's lines: each adds a lemma, or deletes a clause."""

    clauses: ClauseList
    deletes: Array  # for each line, whether it is a deletion

    @staticmethod
    def of(lemmas: Iterable[Sequence[int]]) -> Drat:
        clauses = ClauseList.of(lemmas)
        return Drat(clauses, np.zeros(len(clauses), dtype=bool))


class Step(NamedTuple):
    """A line of an LRAT proof. The formula's clauses are numbered from 1."""

    number: int
    clause: Sequence[int]
    hints: Sequence[int]


class Verdict(NamedTuple):
    """What a SAT solver says of a formula: a model, or else that it has none."""

    model: Array | None
    proof: bytes | None  # as the solver wrote it
    conflicts: int | None
    seconds: float  # inside the solver
