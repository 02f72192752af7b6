"""The linear program as HiGHS holds it: the rows in use, and a pool of those that were."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence

import numpy as np

from hamtour import tuning
from hamtour.encodings.arcs import Group
from hamtour.model.graph import Array
from hamtour.optimising.linear import highs
from hamtour.optimising.linear.program import Program, Row
from hamtour.optimising.linear.sums import SCALES, Matrix, Sum, integers

VIOLATED = 1e-4
BLUR = 1e-3  # of a program's unit: scores that differ by less may look alike to HiGHS
ZOOM = 10**5  # by which each refinement magnifies them
Names = dict[Group, int]  # every row of a search, with its number


class Relaxation:
    def __init__(self, program: Program, names: Names, first: Iterable[Group] = ()) -> None:
        self.program, self.names = program, names
        self.low, self.high = program.low.copy(), program.high.copy()
        self.model = highs.new_model(program.cost, self.low, self.high)
        self.rows: list[Row] = []
        self.work = 0  # simplex iterations, and some more for each call
        self._idle = np.zeros(0, dtype=np.int64)  # solves since each row had a multiplier
        self._numbers = np.zeros(0, dtype=np.int32)  # of the rows, in `names`
        self._pool: dict[Group, Row] = {}
        self._pooled: tuple[list[Row], Matrix] = [], Matrix([])
        self.point, self.duals, self.value = self.low.copy(), np.zeros(0), -np.inf
        self._exact: Sum | None = None
        self.add([program.row(name) for name in dict.fromkeys([*program.equations(), *first])])

    def start_from(self, other: Relaxation) -> None:
        """Take the basis of one with the same rows, and only some of the moves."""
        basis, status = other.model.getBasis(), np.full(len(self.low), highs.AT_LOW)
        ours, theirs = (each.program.moves @ [self.program.graph.n, 1] for each in (self, other))
        status[np.searchsorted(ours, theirs)] = basis.col_status
        basis.col_status = status.tolist()
        self.model.setBasis(basis)

    def add(self, rows: Sequence[Row]) -> None:
        most = np.array([row.most for row in rows], dtype=float)
        least = np.where([row.is_equation for row in rows], most, -np.inf)
        highs.add_rows(self.model, [(row.columns, row.values) for row in rows], least, most)
        numbers = [self.names.setdefault(row.name, len(self.names)) for row in rows]
        self.rows, self._numbers = (
            [*self.rows, *rows],
            np.append(self._numbers, np.array(numbers, np.int32)),
        )
        self._idle = np.append(self._idle, np.zeros(len(rows), np.int64))
        self.matrix = Matrix(self.rows)

    def keep(self, rows: Iterable[Row]) -> None:
        """Put rows in the pool, from which they are taken when they are violated."""
        self._pool |= {row.name: row for row in rows}

    def shed(self) -> None:
        """Move the rows that have long been slack to the pool."""
        is_idle = (self._idle > tuning.IDLE_SOLVES) & ~self.matrix.is_equation
        if is_idle.sum() > len(self.rows) // 8:
            is_idle &= self.matrix.excess(self.point) < -VIOLATED
            gone = np.flatnonzero(is_idle).astype(np.int32)
            self.model.deleteRows(len(gone), gone)
            self.keep(self.rows[i] for i in gone.tolist())
            self.rows = [*itertools.compress(self.rows, ~is_idle)]
            self._idle, self._numbers = self._idle[~is_idle], self._numbers[~is_idle]
            self.matrix = Matrix(self.rows)

    def violated(self) -> list[Row]:
        """The pool's rows that the last point breaks, the worst first."""
        if len(self._pool) > 1.05 * len(self._pooled[0]):
            rows = [*self._pool.values()]
            self._pooled = rows, Matrix(rows)
        rows, matrix = self._pooled
        excess = matrix.excess(self.point)
        broken = np.flatnonzero(excess > VIOLATED)
        worst_first = broken[np.argsort(-excess[broken] / matrix.norms[broken])]
        return [rows[i] for i in worst_first[: tuning.POOL_ROWS]]

    def named(self, duals: Array) -> dict[Group, float]:
        return {self.rows[i].name: duals[i] for i in np.flatnonzero(duals)}

    def breaks(self, row: Row) -> bool:
        return bool(row.values @ self.point[row.columns] > row.most + VIOLATED)

    def restrict(self, low: Array, high: Array) -> None:
        changed = np.flatnonzero((low != self.low) | (high != self.high)).astype(np.int32)
        self.model.changeColsBounds(len(changed), changed, low[changed], high[changed])
        self.low, self.high = low, high

    def _run(self) -> object:
        self.model.run()
        self.work += 20 + self.model.getInfoValue("simplex_iteration_count")[1]
        return self.model.getModelStatus()

    def _allowed(self, duals: Sequence[float] | Array) -> Array:
        multipliers = -np.asarray(duals)
        return np.where(self.matrix.is_equation, multipliers, np.maximum(multipliers, 0))

    def solve(self, ceiling: int) -> bool:
        """Whether there is a best point. It is then `point`, with its `value` and `duals`."""
        if (status := self._run()) not in (highs.OPTIMAL, highs.INFEASIBLE):
            self.model.clearSolver()
            status = self._run()
        if status != highs.OPTIMAL:
            return False
        solution = self.model.getSolution()
        self.point, self.duals = np.array(solution.col_value), self._allowed(solution.row_dual)
        self.value = float(self.program.cost @ self.point)
        self._idle = np.where(self.duals == 0, self._idle + 1, 0)
        unit, self._exact = self.program.unit, None
        if unit > 1 and abs(ceiling / unit - self.value) < BLUR:
            self._refine(ceiling)
        return True

    def _pose(self, cost: Array, is_equation: Array) -> None:
        most = self.matrix.most
        columns, rows = (np.arange(len(each), dtype=np.int32) for each in (cost, most))
        self.model.changeColsCost(len(columns), columns, cost)
        self.model.changeRowsBounds(len(rows), rows, np.where(is_equation, most, -np.inf), most)

    def _refine(self, ceiling: int) -> None:
        """Solve for the error, magnified, until it is gone (Gleixner, Steffy and Wolter, 2016).

        The costs become the exact reduced costs. A row with a large multiplier becomes an equation,
        so that its multiplier may also fall.
        """
        matrix, model, box, scale = self.matrix, self.model, (self.low, self.high), SCALES[-1]
        scores, step = self.program.scores.astype(object) * scale, self.program.unit * scale
        multipliers = integers(self.duals * float(step))
        while (bound := matrix.exactly(scores, multipliers, *box)[0]) <= (ceiling - 1) * scale:
            if step <= scale:
                break
            step //= ZOOM
            is_tight = matrix.is_equation | (multipliers > 1000 * step)
            kept = np.where(is_tight, multipliers, 0)
            reduced = matrix.exactly(scores, kept, *box)[1] / step
            self._pose(reduced.astype(float).clip(-1e7, 1e7), is_tight)
            if self._run() != highs.OPTIMAL:
                break
            solution = model.getSolution()
            multipliers = kept - integers(np.array(solution.row_dual) * float(step))
            multipliers[~matrix.is_equation & (multipliers < 0)] = 0
            self.point = np.array(solution.col_value)
        self._pose(self.program.cost, matrix.is_equation)
        self._exact = self.summed(-(-bound // scale), scale, multipliers)

    def estimate(self, variable: int, value: int, iterations: int) -> float:
        """About what the least score would be with one more variable fixed."""
        self.model.setOptionValue("simplex_iteration_limit", iterations)
        self.model.changeColBounds(variable, value, value)
        estimate = np.inf if self._run() == highs.INFEASIBLE else self.model.getObjectiveValue()
        self.model.changeColBounds(variable, self.low[variable], self.high[variable])
        self.model.setOptionValue("simplex_iteration_limit", 2**31 - 1)
        return float(estimate)

    def summed(self, bound: float, scale: int, multipliers: Array) -> Sum:
        used = np.flatnonzero(multipliers)
        return Sum(bound, scale, self._numbers[used], multipliers[used])

    def floor(self, cost: Array, multipliers: Array) -> float:
        return self.matrix.least(cost, multipliers, self.low, self.high)[0]

    def bounding(self, enough: float) -> Sum:
        """For the last point: with the least scale that loses nothing, or that gives `enough`."""
        if self._exact:
            return self._exact
        cost, unit = self.program.cost, self.program.unit
        enough = min(enough, math.ceil(self.floor(cost, self.duals) * unit))
        for scale in SCALES:
            multipliers = np.rint(self.duals * float(scale * unit))
            bound = math.ceil(self.floor(cost, multipliers / float(scale * unit)) * unit)
            if bound >= enough:
                break
        return self.summed(bound, scale, multipliers)

    def refuting(self) -> Sum | None:
        """After `solve` has found no point, a sum that none obeys. None if HiGHS's reason fails."""
        matrix, rays = self.matrix, [self.model.getDualRay()[2]]
        # A row that is left with no variable gets no ray.
        lengths = np.bincount(matrix.owners, minlength=len(self.rows))
        most = np.where(matrix.is_equation, matrix.most, np.minimum(matrix.most, 0))
        rays.append(np.where(lengths == 0, most, 0))
        for ray, scale in itertools.product(map(self._allowed, filter(len, rays)), SCALES):
            multipliers = np.rint(ray * scale / max(abs(ray).max(), 1e-30))
            if self.floor(np.zeros(len(self.low)), multipliers) > 0:
                return self.summed(math.inf, 0, multipliers)
        return None
