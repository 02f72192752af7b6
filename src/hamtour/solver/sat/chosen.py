"""The SAT engine with the encoding and the solver that a user chose, and no help from elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from hamtour import tuning
from hamtour.encodings.arcs import ArcFormula
from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.encodings.table import encoded, fits
from hamtour.evidence.certify import certify
from hamtour.evidence.clausal import by_propagation, witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_proof
from hamtour.graphs.merging import cycles_of
from hamtour.model.clauses import Drat, Verdict
from hamtour.model.errors import InputError, Refused, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.lazy import statistics_of
from hamtour.solver.sat import backends
from hamtour.solver.sat.search import Search, by_walks
from hamtour.solver.unique import listed


def _run(formula: ArcFormula, settings: Settings) -> tuple[list[int] | tuple[Cnf, Verdict], Json]:
    """A cycle, or else the last formula with the solver's verdict on it; and the statistics."""
    if formula.is_exact:
        cnf = Cnf(formula, formula.groups())
        verdict = backends.run_once(cnf.clauses, settings)
        effort = verdict.conflicts, verdict.seconds
        statistics = statistics_of(formula.variables, len(cnf.clauses), *effort)
        if verdict.model is None:
            return (cnf, verdict), statistics
        return cycles_of(formula.successors(verdict.model))[0], statistics
    solver = backends.incremental(settings) if settings.solver else None
    run = Search(formula, settings.seed, solver=solver)
    if cycle := run.cycle():
        return cycle, run.statistics()
    cnf = Cnf(formula, run.groups)
    if isinstance(solver, backends.Restarted):
        return (cnf, solver.verdict), run.statistics()
    return (cnf, backends.run_once(cnf.clauses, settings)), run.statistics()


def _refutation(
    cnf: Cnf, verdict: Verdict, name: str, check: Callable[[Json], object]
) -> Json | None:
    """None if the solver gave no proof. Raises Stopped at a wrong one: its word is then void."""
    if verdict.model is not None:
        raise Stopped(f"{name} calls one formula both satisfiable and unsatisfiable")
    flaw = None
    if verdict.proof:
        try:
            proof = read_proof(verdict.proof, "its proof")
            witness = witness_from(cnf, proof)
            if not isinstance(proof, Drat):  # DRAT was checked as it got its hints
                check(witness)
            return witness
        except (Flawed, InputError) as why:
            flaw = str(why)
        except Refused:
            flaw = "a lemma of the proof does not follow from its hints"
    if alone := by_propagation(cnf):  # a solver may log nothing for so plain a conflict
        return alone
    if flaw:
        raise Stopped(f"{name} calls the formula unsatisfiable, but {flaw}")
    return None


def search(problem: Problem, settings: Settings, known: Sequence[Array] = ()) -> Outcome:
    """A tour that is not `known`, a proof that there is none, or the solver's word for that.

    Raises Stopped if the solver gives nothing usable.
    """
    encoding, name = settings.encoding or ArcFormula.name, settings.solver or backends.DEFAULT
    is_long_to_load = encoding == Positions.name and not fits(problem, encoding, tuning.WALKS_FIRST)
    if is_long_to_load and not settings.solver and not known and (outcome := by_walks(problem)):
        return outcome

    def none(proof: Json | None) -> Outcome:
        return listed("sat", known, None, proof) if known else Outcome("none", "sat", witness=proof)

    result, statistics = _run(encoded(problem, encoding, settings.seed, known), settings)
    if isinstance(result, list):
        tour = problem.tour_from(result)
        outcome = listed("sat", known, tour) if known else Outcome("found", "sat", tour=tour)
    else:
        outcome = none(_refutation(*result, name, lambda proof: certify(problem, none(proof))))
    if outcome.evidence == "solver":
        tours = "other tour" if known else "tour"
        reason = f"That there is no {tours} is the word of {name} only: it gave no proof."
        outcome = replace(outcome, reason=reason)
    return replace(outcome, statistics=statistics)
