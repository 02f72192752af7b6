"""Sums of rows, and the bounds that they prove."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.optimising.linear.program import Row

SCALES = (12, 840, 10**5, 10**8)  # the smaller, the shorter the certificate
ROUNDING = 1e-12  # far above the relative error of a sum of floating-point numbers
integers = np.frompyfunc(round, 1, 1)


class Sum(NamedTuple):
    """`scale` times the score, plus multiples of rows, shows that no score is below `bound`."""

    bound: float  # a whole number, or infinite
    scale: int
    rows: Array
    multipliers: Array  # whole numbers, perhaps in floating point


class Matrix:
    """Rows side by side. Entry i is `values[i]`, in row `owners[i]` and column `columns[i]`."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.owners = np.repeat(np.arange(len(rows)), [len(row.columns) for row in rows])
        self.columns = np.concatenate([np.zeros(0, np.intp), *(row.columns for row in rows)])
        self.values = np.concatenate([np.zeros(0), *(row.values for row in rows)])
        self.most = np.array([row.most for row in rows], dtype=float)
        self.is_equation = np.array([row.is_equation for row in rows], dtype=bool)

    @cached_property
    def norms(self) -> Array:
        return np.sqrt(np.bincount(self.owners, self.values**2, len(self.most)) + 1e-9)

    def excess(self, point: Array) -> Array:
        totals = np.bincount(self.owners, self.values * point[self.columns], len(self.most))
        return totals - self.most

    def least(
        self, cost: Array, multipliers: Array, low: Array, high: Array
    ) -> tuple[float, Array]:
        """A bound on the cost where the rows hold, safely rounded down; and the reduced costs."""
        terms = self.values * multipliers[self.owners]
        reduced = cost + np.bincount(self.columns, terms, len(cost))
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
