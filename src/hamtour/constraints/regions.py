"""Regions: a tour finishes each before it enters the next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.model.constraint import Constraint, Flag
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel


class Regions(Constraint):
    """`value` holds each vertex's region, numbered from 0."""

    key, row_rule = "regions", "region"
    flag = Flag("FILE", "a picture of letters, or vertices and regions; finish each region in turn")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        if word is None:
            return None
        from hamtour.formats import regions  # most problems need no reader

        if isinstance(problem.space, Network) or isinstance(word, Mapping):
            return cls(regions.read_named_regions(word, problem.space))
        return cls(regions.read_regions(word, problem.space))

    def describe(self, problem: Problem) -> str:
        return f"finishing each of {len(set(self.value))} regions in turn"

    def misses(self, problem: Problem, tours: Array) -> Array:
        regions = np.array(self.value)[tours]
        changes = regions != np.roll(regions, 1, axis=1)
        if problem.path:  # its start enters a region too
            changes[:, 0] = True
        return np.maximum(changes.sum(axis=1) - len(set(self.value)), 0)

    def _members(self, region: int) -> Array:
        return np.flatnonzero(np.array(self.value) == region)

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        return self.rows(problem)

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        """At most one arc leaves a region, and at most one enters it."""
        for i, arcs in enumerate(formula.border(self._members(group[1]))):
            yield from formula.at_most_one(arcs, (*group, i))

    def post(self, problem: Problem, model: CircuitModel) -> None:
        for region in sorted(set(self.value)):
            for arcs in model.border(self._members(region)):
                model.model.add_at_most_one(arcs)

    def rows(self, problem: Problem) -> Iterator[Group]:
        return (("region", int(region)) for region in sorted(set(self.value)))

    def row(self, problem: Problem, program: Any, argument: Any) -> tuple[Any, ...]:
        members = self._members(argument)
        return [(-1, program.within(members))], 1, [(1, members)]

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        _, renumbered = np.unique(np.array(self.value)[keep], return_inverse=True)
        return type(self)(tuple(renumbered.tolist()))

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """Each vertex must go to the same region as the first vertex of its own does."""
        regions = np.array(self.value)
        _, first, index = np.unique(regions, return_index=True, return_inverse=True)
        return np.asarray((regions[group] == regions[group[:, first[index]]]).all(axis=1))
