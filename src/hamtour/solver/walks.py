"""Unit propagation on the part of the encoding by positions that speaks of walks.

It finds a vertex that no walk reaches, or that no closed walk has the tour's length. Clause
learning is poor at both on the arcs alone.
"""

from __future__ import annotations

from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.evidence.clausal import by_propagation
from hamtour.model.outcome import Outcome, statistics_of
from hamtour.model.problem import Problem
from hamtour.tuning import MOST_WALK_LITERALS


def literals(problem: Problem) -> int:
    graph = problem.circuit.graph
    return graph.n * (graph.arcs + graph.n)


def refute(problem: Problem) -> Outcome | None:
    if literals(problem) > MOST_WALK_LITERALS:
        return None
    formula = Positions(problem.circuit)
    cnf = Cnf(formula, formula.walks())
    if (witness := by_propagation(cnf)) is None:
        return None
    statistics = statistics_of(formula.graph.n**2, len(cnf.clauses), conflicts=0)
    return Outcome("none", "sat", witness=witness, statistics=statistics)
