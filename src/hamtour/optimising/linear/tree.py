"""Branch and cut. Each case keeps the sum of rows that proves its bound, so the tree is a proof."""

from __future__ import annotations

import heapq
import itertools
import json
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from hamtour import tuning
from hamtour.encodings.arcs import Group
from hamtour.graphs.merging import cycles_in
from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear import sums
from hamtour.optimising.linear.branching import Branching
from hamtour.optimising.linear.cuts import Support
from hamtour.optimising.linear.program import Program, Row
from hamtour.optimising.linear.relaxation import Names, Relaxation
from hamtour.optimising.linear.sums import Matrix, Sum

INTEGRAL = 1e-6


@dataclass(eq=False, slots=True)
class Case:
    fixed: tuple[tuple[int, int], ...]  # variables and their values
    proof: Sum | None = None
    value: float = -math.inf  # of the relaxation here, or else in the case before
    split: tuple[int, Case, Case] | None = None  # the variable, the case with it, the case without


class Tree:
    """`ceiling()` is the score to beat. `offer` takes a cycle, and lowers that if it can."""

    def __init__(
        self,
        goal: Goal,
        ceiling: Callable[[], float],
        offer: Callable[[list[int]], object],
        seed: int,
    ) -> None:
        self.goal, self.ceiling, self.offer = goal, ceiling, offer
        self.random, self.names = np.random.default_rng(seed), Names()
        self.whole = Program(goal, goal.problem.circuit.graph, self._least())
        self.root, self.cases = Case(()), 0
        self._waiting: list[tuple[float, int, Case]] = []
        self._stuck = math.inf  # the least bound of a case that HiGHS failed on
        self._worked = 0  # by earlier relaxations
        self._turn = itertools.count(0, -1)
        self._skipped = self._patience = 0  # cases since, and between, searches for costly rows
        self._fix_by(Matrix.of([], [], len(self.whole.cost)), np.zeros(0))
        self.bound: float = self._first.bound  # no score below the ceiling is below this

    @property
    def work(self) -> int:
        return self._worked + (self.relaxation.work if hasattr(self, "relaxation") else 0)

    def _least(self) -> int:
        return 1 - int(self.ceiling()) if self.goal.longest else self.goal.problem.n

    def _is_beaten(self) -> bool:
        """Whether the last duals prove that nothing here beats the ceiling."""
        lp, ceiling = self.relaxation, self.ceiling()
        return lp.value * self.goal.unit > ceiling - 1 and lp.bounding(ceiling).bound >= ceiling

    def _fix_by(self, matrix: Matrix, duals: Array) -> None:
        whole = self.whole
        box = whole.low, whole.high
        self._first, self._floor, self._reduced = sums.fixing(
            matrix, duals, whole.cost, box, self.goal.unit
        )

    def _is_fixed(self) -> Array:
        """The variables of the whole program that the first sum fixes, given the ceiling."""
        slack = (self.ceiling() - 1) / self.goal.unit - self._floor
        return abs(self._reduced) > slack + 1e-6 + 1e-9 * abs(self._floor)

    def _narrow(self, keep: Array) -> None:
        """Go on with only these moves of the whole program."""
        whole, old = self.whole, getattr(self, "relaxation", None)
        if whole.parts or keep.all():
            program, keep = whole, np.ones(len(keep), dtype=bool)
        else:
            program = Program(self.goal, whole.graph.keeping(keep[whole.of_arc]), self._least())
        self._columns = np.flatnonzero(np.append(keep, np.ones(len(whole.cost) - len(keep), bool)))
        if old is None or old.program is not program:
            self._worked = self.work
            self.relaxation = Relaxation(
                program, self.names, [r.name for r in old.rows] if old else []
            )
            problem = self.goal.problem
            names = (name for each in problem.side_constraints for name in each.rows(problem))
            self.relaxation.keep(map(program.row, names))

    def _broken(self, names: Iterable[Group]) -> list[Row]:
        rows = map(self.relaxation.program.row, dict.fromkeys(names))
        return [row for row in rows if self.relaxation.breaks(row)]

    def _is_integral(self) -> bool:
        point = self.relaxation.point[: self.relaxation.program.first_part]
        return bool((abs(point - np.rint(point)) < INTEGRAL).all())

    def _cuts(self, is_thorough: bool) -> list[Row]:
        lp, program = self.relaxation, self.relaxation.program
        support, is_integral = Support(program, lp.point), self._is_integral()
        by_name = {row.name: row for row in lp.violated() + self._broken(support.subtours())}
        rows = list(by_name.values())
        if is_thorough or (is_integral and not rows):
            rows += self._broken(support.parts(lp.point))
        if is_thorough and not rows and not is_integral and not self.goal.longest:
            rows += self._broken(support.combs(self.random))
        if is_integral and not rows:
            chosen = program.moves[lp.point[: program.first_visit] > 0.5]
            for cycle in cycles_in(chosen, program.graph.directed):
                self.offer(cycle)
                if not self._is_beaten():
                    rows.append(program.row(("other", tuple(cycle))))
        return rows

    def _priced(self) -> Array:
        """Take the duals as a bound for the whole program. Gives the moves that would lower it."""
        lp = self.relaxation
        used = np.flatnonzero(lp.duals)
        rows = [
            lp.rows[i] if lp.program is self.whole else self.whole.row(lp.rows[i].name)
            for i in used
        ]
        before = self._first, self._floor, self._reduced
        self._fix_by(Matrix.of(rows, lp.matrix.numbers[used], len(self.whole.cost)), lp.duals[used])
        gains = self._reduced[: self.whole.first_visit].copy()
        gains[self._columns[: lp.program.first_visit]] = 0
        if self._floor < before[1]:
            self._first, self._floor, self._reduced = before
        self.bound = self._first.bound
        wanted = np.flatnonzero(gains < -1e-6)
        return wanted[np.argsort(gains[wanted])[: 2 * self.whole.graph.n]]

    def _at_the_root(self, tour: list[int] | None) -> Iterator[None]:
        """Cuts, on the cheapest moves of a dense graph and on those that their duals call for."""
        whole = self.whole
        keep = np.ones(whole.first_visit, dtype=bool)
        if (
            tour
            and not self.goal.longest
            and whole.graph.arcs > 3 * tuning.CORE_DEGREE * whole.graph.n
        ):
            keep = whole.low[: whole.first_visit] > 0
            keep[
                whole.of_arc[whole.graph.lightest(whole.cost[whole.of_arc], tuning.CORE_DEGREE)]
            ] = True
            keep[whole.variables([*itertools.pairwise([*tour, tour[0]])])] = True
        self._narrow(keep)
        values: list[float] = []
        while self.bound < self.ceiling() and (lp := self.relaxation).solve():
            values.append(lp.value)
            gap = min(self.ceiling() / self.goal.unit - values[-1], abs(values[-1]) + 1)
            is_slow = (
                len(values) > tuning.ROOT_PATIENCE
                and values[-1] - values[-tuning.ROOT_PATIENCE] < gap / 100
            )
            rows = [] if is_slow or self._is_beaten() else self._cuts(is_thorough=True)
            is_due = not rows or lp.program is whole or len(values) % tuning.ROOT_PATIENCE == 1
            if is_due and len(wanted := self._priced()):
                keep[wanted] = True
                self._narrow(keep)
                values = values[:1] if not rows else values
            elif not rows:
                return
            else:
                lp.shed()
                lp.add(rows)
            yield
        if self.bound < self.ceiling():
            self._narrow(np.ones(whole.first_visit, dtype=bool))

    def _box(self, case: Case) -> tuple[Array, Array] | None:
        """The bounds of the variables, or None if the first sum rules the case out."""
        program, is_fixed = self.relaxation.program, self._is_fixed()[self._columns]
        best = np.where(self._reduced[self._columns] > 0, program.low, program.high)
        low, high = np.where(is_fixed, best, program.low), np.where(is_fixed, best, program.high)
        for variable, value in case.fixed:
            if not low[variable] <= value <= high[variable]:
                return None
            low[variable] = high[variable] = value
        return low, high

    def _bounded(self, case: Case) -> Sum | None:
        lp = self.relaxation
        if (box := self._box(case)) is None:
            return Sum(math.inf, 0, np.zeros(0, int), np.zeros(0))
        lp.shed()
        lp.restrict(*box)
        lp.program.least = self._least()
        self._skipped += 1
        for rounds in itertools.count():
            if not lp.solve():
                return lp.refuting()
            if self._is_beaten() or (rounds >= tuning.CASE_ROUNDS and not self._is_integral()):
                break
            is_thorough = self._skipped > self._patience
            rows = self._cuts(is_thorough)
            if is_thorough:  # if that brings little that is new, it waits longer the next time
                is_useful = sum(row.name not in self.names for row in rows) > 2
                self._patience = self._patience // 2 if is_useful else self._patience + 1
                self._skipped = 0
            if not rows:
                break
            lp.add(rows)
        return lp.bounding(self.ceiling())

    def _wait(self, case: Case, bound: float) -> None:
        heapq.heappush(self._waiting, (bound, next(self._turn), case))

    def run(self, tour: list[int] | None) -> Iterator[None]:
        """Pauses after each small step. It ends when `bound` is the ceiling, or it is stuck."""
        yield from self._at_the_root(tour)
        if self.bound >= self.ceiling():
            return
        is_ruled_out = self._is_fixed() & (self._reduced > 0) & (self.whole.low == 0)
        keep = ~is_ruled_out[: self.whole.first_visit]
        if keep.sum() > tuning.MOST_BRANCHING_MOVES:
            yield
            return
        self._narrow(keep)
        branching = Branching(self.relaxation)
        self._wait(self.root, self.bound)
        while self._waiting and self._waiting[0][0] < self.ceiling():
            bound, _, case = heapq.heappop(self._waiting)
            case.proof, self.cases = self._bounded(case), self.cases + 1
            bound = max(bound, case.proof.bound) if case.proof else bound
            if case.proof and case.fixed and bound < math.inf:
                branching.learn(*case.fixed[-1], case.value)
            is_open = case.proof and bound < self.ceiling()
            variable = branching.choose(self.ceiling()) if is_open else None
            if variable is not None:
                value = self.relaxation.value
                with_it = Case((*case.fixed, (variable, 1)), None, value)
                without = Case((*case.fixed, (variable, 0)), None, value)
                case.split = variable, with_it, without
                self._wait(without, bound)
                self._wait(with_it, bound)
            else:
                self._stuck = min(self._stuck, bound)
            self.bound = min(self._stuck, self._waiting[0][0] if self._waiting else math.inf)
            yield

    def proof(self, bound: float) -> Json:
        """That no score is below `bound`, which is at most the tree's own and the ceiling."""
        numbers: dict[int, int] = {}
        names = [*self.names]
        score = ("length", None) if self.goal.longest else ("cost", None)

        def step(each: Sum) -> list[object]:
            rows, multipliers = each.rows.tolist(), [*map(int, each.multipliers.tolist())]
            if each.scale and (self.goal.longest or self.goal.problem.objective):
                rows, multipliers = [-1, *rows], [each.scale, *multipliers]
            return ["sum", [numbers.setdefault(row, len(numbers)) for row in rows], multipliers]

        steps, waiting = [step(self._first)], [self.root] if self._first.bound < bound else []
        while waiting:
            case = waiting.pop()
            if case.proof is not None and case.proof.bound >= bound:
                steps.append(step(case.proof))
            elif case.split is not None:
                steps.append(["split", self.relaxation.program.name(case.split[0])])
                _, with_it, without = case.split
                waiting += without, with_it
        parts = [self.whole.moves[part.moves].tolist() for part in self.whole.parts]
        rows = json.loads(json.dumps([names[row] if row >= 0 else score for row in numbers]))
        return {"evidence": "proof", "kind": "linear", "parts": parts, "rows": rows, "steps": steps}
