"""The encodings by name. docs/contributing.md says how to add one."""

from __future__ import annotations

from collections.abc import Sequence

from hamtour.encodings.arcs import ArcFormula
from hamtour.encodings.elimination import Elimination
from hamtour.encodings.positions import Positions
from hamtour.encodings.remainders import Remainders
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

ENCODINGS: dict[str, type[ArcFormula]] = {
    kind.name: kind for kind in (ArcFormula, Remainders, Positions, Elimination)
}


def fits(problem: Problem, name: str, most: int = limits.ENCODED_CLAUSES) -> bool:
    """Whether the formula has at most so many clauses, by an estimate that builds none."""
    if problem.n > min(most, limits.GRAPH_VERTICES):
        return False
    arcs = problem.arc_bound(most) + (2 * problem.n if problem.path else 0)
    return ENCODINGS[name].size(problem, arcs, most) <= most


def require_fit(problem: Problem, name: str) -> None:
    if not fits(problem, name):
        advice = "`hamtour solve` may still answer it"
        if fits(problem, Remainders.name):
            advice = f"--encoding {Remainders.name} fits"
        raise InputError(
            f"{problem.space.name} has {limits.amount(problem.n)} {problem.nouns}, and its formula "
            f"by {name} would pass the limit of {limits.ENCODED_CLAUSES:,} clauses; {advice}"
        )


def encoded(problem: Problem, name: str, seed: int = 0, known: Sequence[Array] = ()) -> ArcFormula:
    """For the tours but the `known`. Raises InputError if it would be past the limit on size."""
    require_fit(problem, name)
    formula = ENCODINGS[name](problem.circuit, seed=seed)
    formula.known += map(problem.cycle_from, known)
    return formula
