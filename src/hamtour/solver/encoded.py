"""The SAT engine with the encoding and the solver that a user chose, and no help from elsewhere."""

from __future__ import annotations

from dataclasses import replace

from hamtour.encodings.arcs import ArcFormula
from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.encodings.table import ENCODINGS, encoded, fits
from hamtour.model.outcome import Outcome, Settings, statistics_of
from hamtour.model.problem import Problem
from hamtour.solver import backends, walks
from hamtour.solver.proofs import refuted
from hamtour.solver.sat import Search
from hamtour.tuning import WALKS_FIRST


def _lazily(problem: Problem, formula: ArcFormula, settings: Settings) -> Outcome:
    solver = backends.incremental(settings) if settings.solver else None
    run = Search(formula, settings.seed, solver=solver)
    if cycle := run.cycle():
        return run.found(problem, cycle)
    cnf = Cnf(formula, run.groups)
    if isinstance(solver, backends.Restarted):
        verdict = solver.verdict
    else:
        verdict = backends.run_once(cnf.clauses, settings)
    return replace(refuted(problem, cnf, verdict, settings), statistics=run.statistics())


def _eagerly(problem: Problem, formula: ArcFormula, settings: Settings) -> Outcome:
    cnf = Cnf(formula, formula.groups())
    verdict = backends.run_once(cnf.clauses, settings)
    if verdict.model is None:
        outcome = refuted(problem, cnf, verdict, settings)
    else:
        outcome = Outcome("found", "sat", tour=problem.tour_from(formula.cycle(verdict.model)))
    statistics = statistics_of(formula.variables, len(cnf.clauses), verdict.conflicts)
    return replace(outcome, statistics=statistics)


def search(problem: Problem, settings: Settings) -> Outcome:
    """A tour, a proof, or the solver's word. Raises Stopped if the solver gives nothing usable."""
    name = settings.encoding or ArcFormula.name
    is_long_to_load = name == Positions.name and not fits(problem, name, WALKS_FIRST)
    if is_long_to_load and settings.solver is None and (outcome := walks.refute(problem)):
        return outcome
    how = _eagerly if ENCODINGS[name].is_exact else _lazily
    return how(problem, encoded(problem, name, settings.seed), settings)
