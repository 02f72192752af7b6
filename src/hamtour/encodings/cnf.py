"""A formula's groups, built into one list of clauses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.model.clauses import ClauseList
from hamtour.model.graph import Array


class Cnf:
    """The clauses of group i are those from firsts[i] up to firsts[i + 1]."""

    def __init__(self, formula: ArcFormula, groups: Iterable[Group]) -> None:
        self.formula, self.groups = formula, list(groups)
        firsts = [0]

        def clauses() -> Iterator[Sequence[int]]:
            for group in self.groups:
                block = list(formula.clauses(group))
                firsts.append(firsts[-1] + len(block))
                yield from block

        self.clauses = ClauseList.of(clauses())
        self.firsts = np.array(firsts)

    def clauses_of(self, groups: Array) -> Array:
        """The numbers of the clauses in the groups with these numbers."""
        return ClauseList(np.arange(len(self.clauses)), self.firsts).among(groups).literals

    def with_groups(self, groups: Sequence[Group]) -> Cnf:
        more, old = Cnf(self.formula, groups), self.clauses
        more.groups = self.groups + more.groups
        more.firsts = np.append(self.firsts, len(old) + more.firsts[1:])
        starts = np.append(old.starts, len(old.literals) + more.clauses.starts[1:])
        more.clauses = ClauseList(np.append(old.literals, more.clauses.literals), starts)
        return more
