"""From an unsatisfiable set of clause groups to a proof that the checker can replay."""

from __future__ import annotations

from collections.abc import Iterable

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.encodings.cnf import Cnf
from hamtour.evidence.clausal import by_propagation, witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_proof
from hamtour.model.clauses import Verdict
from hamtour.model.errors import Fault, InputError, Stopped
from hamtour.model.outcome import Json, Outcome, Settings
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


def refuted(cnf: Cnf, verdict: Verdict, settings: Settings) -> Outcome:
    """A "none" with the solver's proof. If there is none that can be used, it is its word only."""
    name = settings.solver or DEFAULT
    if verdict.model is not None:
        raise Stopped(f"{name} calls one formula both satisfiable and unsatisfiable")
    why = "it gave no proof"
    try:
        if verdict.proof:
            witness = witness_from(cnf, read_proof(verdict.proof, "its proof"))
            return Outcome("none", "sat", witness=witness)
    except (Flawed, InputError) as flaw:
        why = str(flaw)
    if witness_alone := by_propagation(cnf):  # a solver may log nothing for so plain a conflict
        return Outcome("none", "sat", witness=witness_alone)
    return Outcome("none", "sat", f"That there is no tour is the word of {name} only: {why}.")
