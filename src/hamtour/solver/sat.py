"""The SAT engine: CaDiCaL on a cover by cycles, with lazy cuts and cycle merging.

It sees a graph and nothing else. Each round solves for a cover, joins what cycles it can, and asks
that some arc leave and some arc enter each cycle that remains (Ohashi, Soh et al., SAT 2025).
A large graph first gets a quick try with a lighter formula (`native`), and a hard one a try with
`walks`.
"""

from __future__ import annotations

import itertools
import random
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Any

from pysat.solvers import Cadical195

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.graphs.merging import cycles_of, merge
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json, Outcome, Settings, statistics_of
from hamtour.model.problem import Problem
from hamtour.solver import native, walks
from hamtour.solver.backends import conflicts_of
from hamtour.solver.proofs import prove
from hamtour.solver.thinning import thinned
from hamtour.tuning import (
    COVER_CONFLICTS,
    CUTS_PATIENCE,
    NATIVE_ARCS,
    PATH_TRIES,
    SAT_SLICE,
    SUGGESTED_ARCS,
    THIN_CONFLICTS,
    WALK_LITERALS_A_CONFLICT,
)


class Search:
    """One incremental solver, and the groups of clauses that it has been given."""

    def __init__(
        self, formula: ArcFormula, seed: int = 0, whole: Graph | None = None, solver: Any = None
    ) -> None:
        """`whole` is the graph that the formula's is a part of. Merging may use all its edges."""
        self.formula, self.whole = formula, whole or formula.graph
        self.solver, self.clauses = solver or Cadical195(), 0
        if solver is None:
            self.solver.configure({"phase": 0, "seed": seed % 10**9})
        self.groups: list[Group] = []
        self.cuts: list[Group] = []  # those of the last round
        self.add(formula.base())
        if seed and solver is None:
            self.solver.configure({"shuffle": 1, "shufflerandom": 1})

    def add(self, groups: Iterable[Group]) -> None:
        add_clause, clauses = self.solver.add_clause, self.formula.clauses
        for group in groups:
            self.groups.append(group)
            for clause in clauses(group):
                add_clause(clause)
                self.clauses += 1

    def suggest(self, seed: int) -> None:
        """Have the solver try some random arcs first. It shuffles only after conflicts."""
        if seed and (arcs := self.formula.graph.arcs):
            self.solver.set_phases(
                random.Random(seed).choices(range(1, arcs + 1), k=SUGGESTED_ARCS)
            )

    def exclude(self, cycle: list[int]) -> None:
        self.formula.known.append(cycle)
        self.add([("known", len(self.formula.known) - 1)])

    def is_satisfiable(self, conflicts: int | None) -> bool:
        if conflicts is None:
            return bool(self.solver.solve())
        left = conflicts - self.solver.accum_stats()["conflicts"]
        self.solver.conf_budget(max(1, left))
        verdict = self.solver.solve_limited() if left > 0 else None
        if verdict is None:
            raise Stopped("the SAT solver used up its conflicts")
        return bool(verdict)

    def _absorb(self) -> list[int] | None:
        """The cycle that the solver's model merges into; failing that, add its cuts."""
        formula = self.formula
        cover = formula.successors(self.solver.get_model())
        if not formula.circuit.side_constraints and not formula.known:
            cycles = merge(self.whole, cover, formula.circuit.forced)
        else:
            cycles = cycles_of(cover)
        if len(cycles) == 1:
            return cycles[0]
        if len(cycles) == 2 and not formula.partial:  # both give the same cut
            cycles = [min(cycles, key=len)]
        self.cuts = [("cut", tuple(sorted(cycle))) for cycle in cycles]
        self.add(self.cuts)
        return None

    def cycle(self, conflicts: int | None = None) -> list[int] | None:
        """A cycle, or None if the formula has become unsatisfiable.

        Raises Stopped once the solver has spent `conflicts` in all; calling again goes on.
        """
        while self.is_satisfiable(conflicts):
            if cycle := self._absorb():
                return cycle
        return None

    def slices(self) -> Generator[None, None, list[int] | None]:
        """`cycle`, pausing after each slice of work. A round of cuts counts as work too."""
        counted = rounds = 0
        while True:
            self.solver.conf_budget(SAT_SLICE)
            verdict = self.solver.solve_limited()
            if verdict is False:
                return None
            if verdict and (cycle := self._absorb()):
                return cycle
            if verdict:
                rounds += 1
            work = self.solver.accum_stats()["conflicts"] + rounds * (5 + self.whole.arcs // 50)
            while counted + SAT_SLICE <= work:
                counted += SAT_SLICE
                yield

    def refutation(self) -> Json:
        """Call once `cycle` has returned None."""
        return prove(self.formula, self.groups)

    def statistics(self) -> Json:
        cuts = sum(rule == "cut" for rule, _ in self.groups)
        return statistics_of(self.formula.variables, self.clauses, conflicts_of(self.solver), cuts)

    def found(self, problem: Problem, cycle: list[int]) -> Outcome:
        return Outcome("found", "sat", tour=problem.tour_from(cycle), statistics=self.statistics())

    def none(self) -> Outcome:
        return Outcome("none", "sat", witness=self.refutation(), statistics=self.statistics())


def _in_thin_graphs(problem: Problem, settings: Settings) -> Outcome | None:
    circuit = problem.circuit
    for thin in thinned(circuit, settings.seed):
        search = Search(ArcFormula(thin), settings.seed, circuit.graph)
        try:
            if cycle := search.cycle(THIN_CONFLICTS):
                return search.found(problem, cycle)
        except Stopped:
            continue
        whole = ArcFormula(circuit)
        for cut in search.cuts:  # a cut that even the whole graph cannot cross settles it
            if not all(whole.clauses(cut)):
                return Outcome(
                    "none", "sat", witness=prove(whole, [cut]), statistics=search.statistics()
                )
    return None


def search(problem: Problem, settings: Settings) -> Outcome:
    """A tour, or a proof that there is none. It runs until it has one: call it in a worker."""
    if settings.encoding or settings.solver:
        from hamtour.solver import encoded

        return encoded.search(problem, settings)
    tries = PATH_TRIES if problem.path else 1
    for attempt in range(tries if problem.graph.arcs >= NATIVE_ARCS else 0):
        if outcome := native.search(problem, settings.seed + attempt):
            return outcome
    if outcome := _in_thin_graphs(problem, settings):
        return outcome
    run = Search(ArcFormula(problem.circuit), settings.seed)
    run.suggest(settings.seed)
    try:
        cycle = run.cycle(CUTS_PATIENCE + walks.literals(problem) // WALK_LITERALS_A_CONFLICT)
    except Stopped:
        if outcome := walks.refute(problem):
            return outcome
        cycle = run.cycle()
    return run.found(problem, cycle) if cycle else run.none()


def cover_by_cycles(problem: Problem, seed: int) -> list[list[int]] | None:
    """Few disjoint cycles through every vertex; None if there are none, or none are found soon."""
    run = Search(ArcFormula(problem.circuit), seed)
    run.suggest(seed)
    run.solver.conf_budget(COVER_CONFLICTS)
    if not run.solver.solve_limited():
        return None
    return merge(problem.graph, run.formula.successors(run.solver.get_model()), ())


def tours(problem: Problem, settings: Settings) -> Iterator[Array]:
    """Every tour, once: a tour and its reverse are the same."""
    run = Search(ArcFormula(problem.circuit), settings.seed)
    while cycle := run.cycle():
        yield problem.tour_from(cycle)
        run.exclude(cycle)


def no_others(problem: Problem, known: Sequence[Array], settings: Settings) -> Outcome:
    """`known` with a proof that it is complete, or with one more tour if it is not."""
    if not len(known):
        return search(problem, settings)
    cycles = [problem.cycle_from(tour) for tour in known]
    run = Search(ArcFormula(problem.circuit, known=cycles), settings.seed)
    another = run.cycle()
    more = [] if another is None else [problem.tour_from(another)]
    others = [tour.tolist() for tour in itertools.chain(known[1:], more)]
    witness: Json = {"evidence": "tour", "others": others}
    if another is not None:
        return Outcome("found", "sat", tour=known[0], witness=witness, claim="distinct")
    witness["refutation"] = run.refutation()
    return Outcome("found", "sat", tour=known[0], witness=witness, claim="count")
