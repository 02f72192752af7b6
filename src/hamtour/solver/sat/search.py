"""The SAT engine: CaDiCaL on a cover by cycles, with lazy cuts and cycle merging.

It sees a graph and nothing else. Each round solves for a cover, joins what cycles it can, and asks
that some arc leave and some arc enter each cycle that remains (Ohashi, Soh et al., SAT 2025).
A large graph first gets a quick try with a lighter formula (`native`), and a hard one a try with
walks (`by_walks`).
"""

from __future__ import annotations

import random
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pysat.solvers import Cadical195

from hamtour import tuning
from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.evidence.clausal import by_propagation, witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_proof
from hamtour.graphs.merging import Cycles, cycles_of, merge
from hamtour.model.errors import Fault, Stopped
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.lazy import lazy_cuts, statistics_of, thinned
from hamtour.solver.sat import native
from hamtour.solver.sat.backends import DEFAULT, Restarted, conflicts_of, run_once
from hamtour.solver.slices import Sliced, finish, paced
from hamtour.solver.unique import listed


def prove(formula: ArcFormula, groups: Iterable[Group]) -> Json:
    """A proof for the checker: solve the final formula once more, with proof logging.

    A fresh run costs the search nothing when there is a tour, and its proof is plain DRAT, free of
    the clauses that an incremental solver removes and later restores.
    """
    cnf = Cnf(formula, groups)
    proof = run_once(cnf.clauses, Settings()).proof
    if proof is None:
        raise Fault("a formula that was unsatisfiable has a model")
    try:
        return witness_from(cnf, read_proof(proof, "the proof"))
    except Flawed as flaw:
        raise Fault(f"{DEFAULT}: {flaw}") from None


def walk_literals(problem: Problem) -> int:
    graph = problem.circuit.graph
    return graph.n * (graph.arcs + graph.n)


def by_walks(problem: Problem) -> Outcome | None:
    """Unit propagation on the part of the encoding by positions that speaks of walks.

    It finds a vertex that no walk reaches, or that no closed walk has the tour's length. Clause
    learning is poor at both on the arcs alone.
    """
    if walk_literals(problem) > tuning.MOST_WALK_LITERALS:
        return None
    formula = Positions(problem.circuit)
    cnf = Cnf(formula, formula.walks())
    if (witness := by_propagation(cnf)) is None:
        return None
    statistics = statistics_of(formula.graph.n**2, len(cnf.clauses), conflicts=0, seconds=0.0)
    return Outcome("none", "sat", witness=witness, statistics=statistics)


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
        self.rounds, self.seconds = 0, 0.0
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
                random.Random(seed).choices(range(1, arcs + 1), k=tuning.SUGGESTED_ARCS)
            )

    def exclude(self, cycle: list[int]) -> None:
        self.formula.known.append(cycle)
        self.add([("known", len(self.formula.known) - 1)])

    @property
    def conflicts(self) -> int:
        return self.solver.accum_stats()["conflicts"]

    def solve(self, conflicts: int | None) -> bool | None:
        """Whether there is a model; None if so many more conflicts do not settle that."""
        began = time.perf_counter()
        if conflicts is None:
            verdict = self.solver.solve()
        else:
            self.solver.conf_budget(conflicts)
            verdict = self.solver.solve_limited()
        self.seconds += time.perf_counter() - began
        return verdict

    def is_satisfiable(self, conflicts: int | None) -> bool:
        """Raises Stopped once the solver has spent `conflicts` in all."""
        left = None if conflicts is None else conflicts - self.conflicts
        if (left is not None and left <= 0) or (verdict := self.solve(left)) is None:
            raise Stopped("the SAT solver used up its conflicts")
        return verdict

    def _cycles(self) -> Cycles:
        """Those of the solver's model, merged if that can break no constraint."""
        formula = self.formula
        cover = formula.successors(self.solver.get_model())
        if formula.circuit.side_constraints or formula.known:
            return cycles_of(cover)
        return merge(self.whole, cover, formula.circuit.forced)

    def _cut(self, cycles: Cycles) -> None:
        if len(cycles) == 2 and not self.formula.partial:  # both give the same cut
            cycles = [min(cycles, key=len)]
        self.cuts = [("cut", tuple(sorted(cycle))) for cycle in cycles]
        self.add(self.cuts)
        self.rounds += 1

    def cycle(self, conflicts: int | None = None) -> list[int] | None:
        """A cycle, or None if the formula has become unsatisfiable.

        Raises Stopped once the solver has spent `conflicts` in all; calling again goes on.
        """

        def solve() -> Cycles | None:
            return self._cycles() if self.is_satisfiable(conflicts) else None

        cycles = finish(lazy_cuts(solve, self._cut))
        return cycles[0] if cycles else None

    def slices(self) -> Sliced[list[int] | None]:
        """`cycle`, pausing after each slice of work. A round of cuts counts as work too."""

        def solve() -> Cycles | None:
            if (verdict := self.solve(tuning.SAT_SLICE)) is None:
                return []
            return self._cycles() if verdict else None

        def work() -> int:
            a_round = 5 + self.whole.arcs // 50
            return self.conflicts + self.rounds * a_round

        cycles = yield from paced(lazy_cuts(solve, self._cut), work, tuning.SAT_SLICE)
        return cycles[0] if cycles else None

    def refutation(self) -> Json:
        """Call once `cycle` has returned None."""
        return prove(self.formula, self.groups)

    def statistics(self) -> Json:
        cuts = sum(rule == "cut" for rule, _ in self.groups)
        solver, variables = self.solver, self.formula.variables
        seconds = solver.verdict.seconds if isinstance(solver, Restarted) else self.seconds
        return statistics_of(variables, self.clauses, conflicts_of(solver), seconds, cuts)

    def found(self, problem: Problem, cycle: list[int]) -> Outcome:
        return Outcome("found", "sat", tour=problem.tour_from(cycle), statistics=self.statistics())

    def none(self) -> Outcome:
        return Outcome("none", "sat", witness=self.refutation(), statistics=self.statistics())


def _in_thin_graphs(problem: Problem, settings: Settings) -> Outcome | None:
    circuit = problem.circuit
    for thin in thinned(circuit, settings.seed):
        search = Search(ArcFormula(thin), settings.seed, circuit.graph)
        try:
            if cycle := search.cycle(tuning.THIN_CONFLICTS):
                return search.found(problem, cycle)
        except Stopped:
            continue
        whole = ArcFormula(circuit)
        for cut in search.cuts:  # a cut that even the whole graph cannot cross settles it
            if not all(whole.clauses(cut)):
                proof = prove(whole, [cut])
                return Outcome("none", "sat", witness=proof, statistics=search.statistics())
    return None


def search(problem: Problem, settings: Settings) -> Outcome:
    """A tour, or a proof that there is none. It runs until it has one: call it in a worker."""
    if problem.graph.arcs >= tuning.NATIVE_ARCS:
        for attempt in range(tuning.PATH_TRIES if problem.path else 1):
            if outcome := native.search(problem, settings.seed + attempt):
                return outcome
    if outcome := _in_thin_graphs(problem, settings):
        return outcome
    run = Search(ArcFormula(problem.circuit), settings.seed)
    run.suggest(settings.seed)
    patience = tuning.CUTS_PATIENCE + walk_literals(problem) // tuning.WALK_LITERALS_A_CONFLICT
    try:
        cycle = run.cycle(patience)
    except Stopped:
        if outcome := by_walks(problem):
            return outcome
        cycle = run.cycle()
    return run.found(problem, cycle) if cycle else run.none()


def cover_by_cycles(problem: Problem, seed: int) -> list[list[int]] | None:
    """Few disjoint cycles through every vertex; None if there are none, or none are found soon."""
    run = Search(ArcFormula(problem.circuit), seed)
    run.suggest(seed)
    if not run.solve(tuning.COVER_CONFLICTS):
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
    if another := run.cycle():
        return listed("sat", known, problem.tour_from(another))
    return listed("sat", known, None, run.refutation())
