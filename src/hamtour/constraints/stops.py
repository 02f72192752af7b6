"""Cells that a tour visits in order: the first, the last, and waypoints.

On a cycle, the last is the one before the return to the first, and the waypoints' order is cyclic.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.phrases import brief, first_few
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group


class _EndCell(Constraint):
    """`value` is a vertex."""

    is_side = False

    def words(self, problem: Problem) -> list[str]:
        return [problem.typed(self.value)]

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        return type(self)(int(keep[: self.value].sum())) if keep[self.value] else None

    def kept_by(self, problem: Problem, group: Array) -> Array:
        return np.asarray(group[:, self.value] == self.value)


class Start(_EndCell):
    key = "start"
    flag = Flag("C", "the first cell: row,col from 0, a1, or a graph's label")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        start = in_file if word is None else Finder(problem.space).cell("start", word)
        if in_file not in (None, start):
            spell = problem.space.spell
            raise InputError(f"--start {spell(start)}: the picture has S at {spell(in_file)}")
        return None if start is None else cls(start)

    def describe(self, problem: Problem) -> str:
        return f"from {problem.space.spell(self.value)}"

    def steps(self, n: int) -> dict[int, int]:
        return {self.value: 1}


class End(_EndCell):
    key = "end"
    flag = Flag("C", "the last cell; -1,-1 counts from the far side")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        end = in_file if word is None else Finder(problem.space).cell("end", word)
        if end is None or (end == problem.start and not problem.path):
            return None  # a cycle comes back to its start in any case
        if end == problem.start and problem.n > 1:
            cell = brief(problem.space.spell(end))
            raise InputError(
                f"a path cannot start and end at {cell}; for a cycle, leave out --path"
            )
        return cls(end)

    def describe(self, problem: Problem) -> str:
        return f"to {problem.space.spell(self.value)}"

    def steps(self, n: int) -> dict[int, int]:
        return {self.value: n}


class Through(Constraint):
    """`value` holds the vertices. On a cycle it begins with the start, and ends with the end."""

    key = "through"
    flag = Flag("CELL", "visit these cells in this order", repeatable=True)

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        finder, spell = Finder(problem.space), problem.space.spell
        is_one = isinstance(word, str) or not isinstance(word, Iterable)
        is_one = is_one or (isinstance(word, tuple) and finder.knows(word))
        named = [] if word is None else [word] if is_one else word
        cells = [*(in_file or ()), *(finder.cell("through", cell) for cell in named)]
        ends = ("start", problem.start, 0), ("end", problem.end, len(cells) - 1)
        for role, vertex, place in ends:
            if vertex is not None and vertex in cells and cells.index(vertex) != place:
                raise InputError(f"--through {spell(vertex)} is the {role}, so it is out of turn")
        if len(set(cells)) < len(cells):
            raise InputError(f"--through {spell(max(cells, key=cells.count))} is given twice")
        return cls._with_ends(cells, problem) if cells else None

    @classmethod
    def _with_ends(cls, cells: list[int], problem: Problem) -> Self:
        stops = cells if problem.path else [problem.start, *cells, problem.end]
        return cls(tuple(v for v in dict.fromkeys(stops) if v is not None))

    def _named(self, problem: Problem) -> list[int]:
        implied = () if problem.path else (problem.start, problem.end)
        return [v for v in self.value if v not in implied] or [*self.value]

    def part(self, problem: Problem, places: list[int], smaller: Problem) -> Self:
        named = self._named(problem)
        return self._with_ends([named[at] for at in places], smaller)

    def describe(self, problem: Problem) -> str:
        return f"through {first_few(self.value, problem.space.spell, 'waypoints')}"

    def words(self, problem: Problem) -> list[str]:
        return [problem.typed(v) for v in self._named(problem)]

    def _stops(self, problem: Problem) -> list[int]:
        return [problem.n, *self.value] if problem.path else [*self.value]

    def is_reversible(self, problem: Problem) -> bool:
        return len(self._stops(problem)) < 3

    def suits_direction(self, problem: Problem, tour: Array) -> bool:
        return bool(np.isin(self.value, tour).all()) and not self.misses(problem, tour[None])[0]

    def misses(self, problem: Problem, tours: Array) -> Array:
        """How many times too often the waypoints go round, and a little for how far."""
        places = np.stack([(tours == v).argmax(axis=1) for v in self.value], axis=1)
        if not problem.path:
            places = (places - places[:, :1]) % tours.shape[1]
        back = np.maximum(-np.diff(places), 0)
        return (back > 0).sum(axis=1) + 10 * back.sum(axis=1) / problem.n

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        return (("leg", u) for u in formula.order)

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        """The variable ("leg", u, i) says that u is waypoint i, or between it and the next."""
        u, stops = group[1], self._stops(problem)
        legs = [formula.var("leg", u, i) for i in range(len(stops))]
        yield from formula.at_most_one(legs, group)
        if u in stops:
            yield [legs[stops.index(u)]]
            yield from ([-skip] for skip in formula.skip(u))
        for arc, v in zip(formula.leaving(u), formula.graph.neighbours[u], strict=True):
            if v in stops:
                yield from ((-arc, -leg) for leg in legs if leg != legs[stops.index(v) - 1])
            else:
                yield from ((-arc, -leg, formula.var("leg", v, i)) for i, leg in enumerate(legs))

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        number, cells = np.cumsum(keep) - 1, [*self.value]
        return type(self)(tuple(number[cells].tolist())) if keep[cells].all() else None

    def kept_by(self, problem: Problem, group: Array) -> Array:
        return np.asarray((group[:, self.value] == self.value).all(axis=1))
