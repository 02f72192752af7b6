"""From a solver's dual values to whole multipliers, and the bound that those prove."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.optimising.linear.program import Row

SCALES = (12, 840, 10**5, 10**8)  # the smaller, the shorter the certificate
ROUNDING = 1e-12  # far above the relative error of a sum of floating-point numbers
integers = np.frompyfunc(round, 1, 1)


@dataclass(frozen=True, eq=False)
class Matrix:
    """Rows side by side. Entry i is `values[i]`, in row `owners[i]` and column `columns[i]`."""

    width: int
    owners: Array
    columns: Array
    values: Array
    most: Array
    is_equation: Array
    numbers: Array  # which rows these are, among all that a search has made

    @staticmethod
    def of(rows: Sequence[Row], numbers: Sequence[int] | Array, width: int) -> Matrix:
        return Matrix(
            width,
            np.repeat(np.arange(len(rows)), [len(row.columns) for row in rows]),
            np.concatenate([np.zeros(0, np.intp), *(row.columns for row in rows)]),
            np.concatenate([np.zeros(0), *(row.values for row in rows)]),
            np.array([row.most for row in rows], dtype=float),
            np.array([row.is_equation for row in rows], dtype=bool),
            np.array(numbers, dtype=np.int32),
        )

    def followed_by(self, other: Matrix) -> Matrix:
        other = replace(other, owners=other.owners + len(self.most))
        names = (each.name for each in fields(self)[1:])
        return Matrix(self.width, *(np.append(getattr(self, x), getattr(other, x)) for x in names))

    @cached_property
    def norms(self) -> Array:
        return np.sqrt(np.bincount(self.owners, self.values**2, len(self.most)) + 1e-9)

    def excess(self, point: Array) -> Array:
        return (
            np.bincount(self.owners, self.values * point[self.columns], len(self.most)) - self.most
        )

    def least(
        self, cost: Array, multipliers: Array, low: Array, high: Array
    ) -> tuple[float, Array]:
        """A bound on the cost where the rows hold, safely rounded down; and the reduced costs."""
        terms = self.values * multipliers[self.owners]
        reduced = cost + np.bincount(self.columns, terms, self.width)
        best = np.where(reduced > 0, low, high)
        bound = reduced @ best - multipliers @ self.most
        size = abs(terms).sum() + abs(cost) @ best + abs(multipliers) @ abs(self.most) + 1
        return float(bound - ROUNDING * size), reduced

    def exactly(
        self, cost: Array, multipliers: Array, low: Array, high: Array
    ) -> tuple[int, Array]:
        """The same, in Python's own integers."""
        reduced = cost.copy()
        np.add.at(reduced, self.columns, integers(self.values) * multipliers[self.owners])
        best = integers(np.where(reduced > 0, low, high))
        return reduced @ best - multipliers @ integers(self.most), reduced


class Sum(NamedTuple):
    """`scale` times the score, plus multiples of rows, shows that no score is below `bound`."""

    bound: float  # a whole number, or infinite
    scale: int
    rows: Array
    multipliers: Array  # whole numbers, perhaps in floating point


def whole(bound: float, unit: int) -> int:
    return math.ceil(bound * unit)


def sum_of(matrix: Matrix, bound: float, scale: int, multipliers: Array) -> Sum:
    used = np.flatnonzero(multipliers)
    return Sum(bound, scale, matrix.numbers[used], multipliers[used])


def bounding(
    matrix: Matrix, duals: Array, cost: Array, box: tuple[Array, Array], unit: int, enough: float
) -> Sum:
    """With the smallest scale that loses nothing, or that gives a bound of `enough`."""
    enough = min(enough, whole(matrix.least(cost, duals, *box)[0], unit))
    for scale in SCALES:
        multipliers = np.rint(duals * float(scale * unit))
        bound = whole(matrix.least(cost, multipliers / float(scale * unit), *box)[0], unit)
        if bound >= enough:
            break
    return sum_of(matrix, bound, scale, multipliers)


def refuting(matrix: Matrix, ray: Array, box: tuple[Array, Array]) -> Sum | None:
    """A sum that no point of the box obeys, whatever its score."""
    for scale in SCALES:
        multipliers = np.rint(ray * scale / max(abs(ray).max(initial=0), 1e-30))
        if matrix.least(np.zeros(matrix.width), multipliers, *box)[0] > 0:
            return sum_of(matrix, math.inf, 0, multipliers)
    return None
