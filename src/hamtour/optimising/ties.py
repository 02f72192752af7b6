"""All the tours whose last sum keeps to a bound, such as all the best ones.

SAT is the quicker while such tours are plentiful. But it sees the sum only as a circuit of adders,
and cannot show that there is no other even among a dozen weighted cities. So once it stalls, branch
and cut goes on. That rules out each tour by a row of its own, and its finished tree is a proof.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from hamtour import tuning
from hamtour.constraints import constrained
from hamtour.encodings.arcs import ArcFormula
from hamtour.evidence.tours import first_flaw
from hamtour.model.cost import Objective
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.optimising.goal import Goal
from hamtour.solver.sat.search import Search
from hamtour.solver.unique import listed


class _Others:
    """The tours but the known ones. Once they have all come, `refutation` proves that."""

    def __init__(self, problem: Problem, known: Sequence[Array], seed: int) -> None:
        self.problem, self.known, self.seed, self.engine = problem, list(known), seed, "sat"
        self.refutation: Callable[[], Json]

    def __iter__(self) -> Iterator[Array]:
        if not self.problem.is_complete or self.problem.n <= tuning.SAT_SUM_CITIES:
            with contextlib.suppress(Stopped):
                yield from self._by_sat(tuning.SAT_SUM_PATIENCE)
                return
        with contextlib.suppress(Stopped):
            yield from self._by_branching()
            return
        yield from self._by_sat(None)

    def _by_sat(self, patience: int | None) -> Iterator[Array]:
        """Raises Stopped after so many conflicts with no tour."""
        cycles = [self.problem.cycle_from(tour) for tour in self.known]
        run = Search(ArcFormula(self.problem.circuit, known=cycles), self.seed)
        self.engine, self.refutation = "sat", run.refutation
        while cycle := run.cycle(patience and run.conflicts + patience):
            self.known.append(self.problem.tour_from(cycle))
            yield self.known[-1]
            run.exclude(cycle)

    def _name(self, tour: Array) -> bytes:
        return np.sort(self.problem.numbers_of(self.problem.moves_of(tour))).tobytes()

    def _by_branching(self) -> Iterator[Array]:
        """Raises Stopped if floating point fails it, or the tree would be too large."""
        from hamtour.optimising.linear.tree import Tree

        problem, sums = self.problem, self.problem.value_of("sums")
        ((sign, most),) = sums[-1].ends().items()
        seen, given = set(map(self._name, self.known)), len(self.known)

        def offer(cycle: list[int]) -> None:
            tour = problem.tour_from(cycle)
            is_tour = len(tour) == problem.n and first_flaw(problem, tour) is None
            if is_tour and self._name(tour) not in seen:
                seen.add(self._name(tour))
                self.known.append(tour)

        def refutation() -> Json:
            return tree.proof(most + 1) | {"sum": [len(sums) - 1, sign]}

        rest = constrained(problem, sums=sums[:-1] or None)
        goal = Goal(replace(rest, objective=Objective(sums[-1].cost, sign)))
        first = problem.cycle_from(self.known[0]) if self.known else None
        tree = Tree(goal, lambda: most + 1, offer, self.seed, first)
        self.engine, self.refutation = "linear", refutation
        for _ in tree.run():
            yield from self.known[given:]
            given = len(self.known)
        yield from self.known[given:]
        if tree.bound <= most:
            raise Stopped("branch and cut could not settle the problem")


def tours(problem: Problem, settings: Settings) -> Iterator[Array]:
    """Every tour, once: a tour and its reverse are the same."""
    return iter(_Others(problem, (), settings.seed))


def no_others(problem: Problem, known: Sequence[Array], settings: Settings) -> Outcome:
    """`known`, of one tour or more, with a proof that it is complete, or with one more tour."""
    others = _Others(problem, known, settings.seed)
    another = next(iter(others), None)
    return listed(others.engine, known, another, others.refutation() if another is None else None)
