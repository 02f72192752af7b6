"""The first cell and the last. On a cycle, the last is the one before the return to the first."""

from __future__ import annotations

from typing import Any, Self

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.phrases import brief
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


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
    flag = Flag("C", "the last cell")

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
