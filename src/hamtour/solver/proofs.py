"""From an unsatisfiable set of clause groups to a proof that the checker can replay."""

from __future__ import annotations

from collections.abc import Iterable

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.encodings.cnf import Cnf
from hamtour.evidence.certify import certify
from hamtour.evidence.clausal import by_propagation, witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_proof
from hamtour.model.clauses import Drat, Verdict
from hamtour.model.errors import Fault, InputError, Refused, Stopped
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.backends import DEFAULT, run_once


def prove(formula: ArcFormula, groups: Iterable[Group]) -> Json:
    """Solve the final formula once more, with proof logging, and keep what the proof uses.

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


def refuted(problem: Problem, cnf: Cnf, verdict: Verdict, settings: Settings) -> Outcome:
    """A checked "none", or the solver's word if it gave no proof.

    Raises Stopped if its proof is wrong: then its word is worth nothing.
    """
    name, flaw = settings.solver or DEFAULT, None
    if verdict.model is not None:
        raise Stopped(f"{name} calls one formula both satisfiable and unsatisfiable")
    if verdict.proof:
        try:
            proof = read_proof(verdict.proof, "its proof")
            outcome = Outcome("none", "sat", witness=witness_from(cnf, proof))
            # DRAT was checked as it got its hints; those of LRAT are the solver's own.
            return outcome if isinstance(proof, Drat) else certify(problem, outcome)
        except (Flawed, InputError) as why:
            flaw = str(why)
        except Refused:
            flaw = "a lemma of the proof does not follow from its hints"
    if witness := by_propagation(cnf):  # a solver may log nothing for so plain a conflict
        return Outcome("none", "sat", witness=witness)
    if flaw:
        raise Stopped(f"{name} says that there is no tour, but {flaw}")
    reason = f"That there is no tour is the word of {name} only: it gave no proof."
    return Outcome("none", "sat", reason)
