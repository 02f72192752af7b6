"""From an unsatisfiable set of clause groups to a proof that the checker can replay."""

from __future__ import annotations

from collections.abc import Iterable

from hamtour import tuning
from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.evidence.clausal import by_propagation, witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_proof
from hamtour.model.errors import Fault
from hamtour.model.outcome import Json, Outcome, Settings, statistics_of
from hamtour.model.problem import Problem
from hamtour.solver.sat.backends import DEFAULT, run_once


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
    statistics = statistics_of(formula.graph.n**2, len(cnf.clauses), conflicts=0)
    return Outcome("none", "sat", witness=witness, statistics=statistics)
