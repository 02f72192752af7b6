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
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear import pricing
from hamtour.optimising.linear.branching import INTEGRAL, Branching
from hamtour.optimising.linear.cuts import Support
from hamtour.optimising.linear.program import Program, Row
from hamtour.optimising.linear.relaxation import BLUR, Names, Relaxation
from hamtour.optimising.linear.sums import SCALES, Matrix, Sum


@dataclass(eq=False, slots=True)
class Case:
    fixed: tuple[tuple[int, int], ...]  # variables and their values
    proof: Sum | None = None
    value: float = -math.inf  # of the relaxation here, or else in the case before
    split: tuple[int, Case, Case] | None = None  # the variable, the case with it, the case without


class Tree:
    """`ceiling()` is the score to beat. `offer` takes a cycle, and lowers that if it can.

    Given a `tour`, as a cycle, it begins a dense graph with that tour's moves and the cheapest.
    """

    def __init__(
        self,
        goal: Goal,
        ceiling: Callable[[], int],
        offer: Callable[[list[int]], object],
        seed: int,
        tour: list[int] | None = None,
    ) -> None:
        self.goal, self.ceiling, self.offer = goal, ceiling, offer
        self.random, self.names = np.random.default_rng(seed), Names()
        self.root, self.cases = Case(()), 0
        self._waiting: list[tuple[float, int, Case]] = []
        self._stuck = math.inf  # the least bound of a case that HiGHS failed on
        self._turn = itertools.count(0, -1)
        self._skipped = self._patience = 0  # cases since, and between, searches for costly rows
        problem, graph, unseen = goal.problem, goal.problem.circuit.graph, 0.0
        self._side_rows = [name for each in problem.side_constraints for name in each.rows(problem)]
        self._is_partial = (
            tour is not None
            and problem.objective is not None
            and not (problem.objective.cost.has_pairs or self._side_rows)
            and graph.arcs > 3 * tuning.CORE_DEGREE * graph.n
        )
        if tour and self._is_partial:
            moves = [*itertools.pairwise([*tour, tour[0]])]
            graph = Graph.from_edges(graph.n, moves, graph.directed)
            graph, unseen = pricing.widened(graph, pricing.reduced_costs(goal, 1, {}), math.inf)
        program = Program(goal, graph, ceiling())
        self.unit, self._floor = program.unit, -math.inf
        self.relaxation = Relaxation(program, self.names)
        self.relaxation.keep(map(program.row, self._side_rows))
        self._note(np.zeros(len(self.relaxation.rows)), unseen / self.unit)

    @property
    def work(self) -> int:
        return self.relaxation.work

    def _is_beaten(self) -> bool:
        """Whether the last duals prove that nothing here beats the ceiling."""
        lp, ceiling = self.relaxation, self.ceiling()
        return lp.value + BLUR > (ceiling - 1) / self.unit and lp.bounding(ceiling).bound >= ceiling

    def _note(self, duals: Array, unseen: float) -> None:
        """Keep the best sum of the root, as the proof's first. Other moves lower it by `unseen`."""
        lp, scale = self.relaxation, SCALES[-1]
        floor = lp.floor(lp.program.cost, duals) + unseen
        if floor >= self._floor:
            self._floor, self._duals = floor, lp.named(duals)
            self.bound: float = math.ceil(floor * self.unit)  # no score below the ceiling is less
            multipliers = np.rint(duals * float(scale * self.unit))
            self._first = lp.summed(self.bound, scale, multipliers)

    def _slack(self) -> float:
        """The first sum fixes each variable whose reduced cost is further than this from 0."""
        return (self.ceiling() - 1) / self.unit - self._floor + 1e-6 + 1e-9 * abs(self._floor)

    def _reduced_costs(self) -> Array:
        """Those of the first sum."""
        lp, program = self.relaxation, self.relaxation.program
        matrix = Matrix([*map(program.row, self._duals)])
        cost = (program.scores / self.unit).astype(np.float64)  # with no cap
        return matrix.least(cost, np.array([*self._duals.values()]), lp.low, lp.high)[1]

    def _use(self, graph: Graph) -> None:
        """Go on with these moves."""
        old, program = self.relaxation, Program(self.goal, graph, self.ceiling(), self.unit)
        self.relaxation = Relaxation(program, self.names, [row.name for row in old.rows])
        self.relaxation.keep(map(program.row, self._side_rows))
        self.relaxation.work = old.work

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
                lp.solve(self.ceiling())
                if not self._is_beaten():
                    rows.append(program.row(("other", tuple(cycle))))
        return rows

    def _priced(self) -> bool:
        """Take the duals as a bound for all moves. Returns whether they call for more moves."""
        lp, fine, unseen = self.relaxation, float(SCALES[-1] * self.unit), 0.0
        duals, graph = np.rint(lp.duals * fine) / fine, lp.program.graph
        if self._is_partial:
            costs = pricing.reduced_costs(self.goal, self.unit, lp.named(duals))
            graph, unseen = pricing.widened(graph, costs, -1e-6)
        if is_wider := graph.arcs > lp.program.graph.arcs:
            self._use(graph)
            self.relaxation.start_from(lp)
        self._note(duals, unseen)
        return is_wider

    def _at_the_root(self) -> Iterator[None]:
        """Cuts, on the cheapest moves of a dense graph and on those that their duals call for."""
        values, patience = list[float](), tuning.ROOT_PATIENCE
        while self.bound < self.ceiling() and (lp := self.relaxation).solve(self.ceiling()):
            values.append(lp.value)
            gap = min(self.ceiling() / self.unit - values[-1], abs(values[-1]) + 1)
            gained = values[-1] - values[-patience] if len(values) > patience else math.inf
            is_slow = gained < max(gap / 100, 1e-9)
            rows = [] if is_slow or self._is_beaten() else self._cuts(is_thorough=True)
            is_due = not rows or not self._is_partial or len(values) % patience == 1
            if is_due and self._priced():
                values = values[:1] if not rows else values
            elif not rows:
                return
            else:
                lp.shed()
                lp.add(rows)
            yield

    def _narrow(self) -> bool:
        """Go on with the moves that the first sum leaves open. False if they are too many."""
        program, circuit = self.relaxation.program, self.goal.problem.circuit
        if self._is_partial:
            moves = [*circuit.forced]
            for v, costs in pricing.reduced_costs(self.goal, self.unit, self._duals):
                moves += [(v, w) for w in np.flatnonzero(costs <= self._slack()).tolist()]
                if len(moves) > 2 * tuning.MOST_BRANCHING_MOVES:
                    return False
            self._use(Graph.from_edges(circuit.graph.n, moves, circuit.graph.directed))
        elif not program.parts:
            is_open = (self._reduced_costs() <= self._slack()) | (program.low > 0)
            if not is_open[: program.first_visit].all():
                self._use(program.graph.keeping(is_open[program.of_arc]))
        self._reduced = self._reduced_costs()
        return self.relaxation.program.first_visit <= tuning.MOST_BRANCHING_MOVES

    def _box(self, case: Case) -> tuple[Array, Array] | None:
        """The bounds of the variables, or None if the first sum rules the case out."""
        program, is_fixed = self.relaxation.program, abs(self._reduced) > self._slack()
        best = np.where(self._reduced > 0, program.low, program.high)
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
        lp.program.ceiling = self.ceiling()
        self._skipped += 1
        for rounds in itertools.count():
            if not lp.solve(self.ceiling()):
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

    def run(self) -> Iterator[None]:
        """Pauses after each small step. It ends when `bound` is the ceiling, or it is stuck."""
        yield from self._at_the_root()
        if self.bound >= self.ceiling() or not self._narrow():
            return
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

        program = self.relaxation.program
        units = {self.names[x]: program.row(x).unit for x in self._side_rows if x in self.names}
        common = max(units.values(), default=1)

        def step(each: Sum) -> list[object]:
            rows = each.rows.tolist()
            pairs = zip(rows, each.multipliers.tolist(), strict=True)
            multipliers = [int(x) * common // units.get(row, 1) for row, x in pairs]
            if each.scale and (self.goal.longest or self.goal.problem.objective):
                rows, multipliers = [-1, *rows], [each.scale * common, *multipliers]
            return ["sum", [numbers.setdefault(row, len(numbers)) for row in rows], multipliers]

        steps, waiting = [step(self._first)], [self.root] if self._first.bound < bound else []
        while waiting:
            case = waiting.pop()
            if case.proof is not None and case.proof.bound >= bound:
                steps.append(step(case.proof))
            elif case.split is not None:
                steps.append(["split", program.name(case.split[0])])
                _, with_it, without = case.split
                waiting += without, with_it
        parts = [program.moves[part.moves].tolist() for part in program.parts]
        rows = json.loads(json.dumps([names[row] if row >= 0 else score for row in numbers]))
        return {"evidence": "proof", "kind": "linear", "parts": parts, "rows": rows, "steps": steps}
