"""Look for an obstruction, the simplest kinds first."""

from __future__ import annotations

from collections.abc import Iterator

from hamtour import tuning
from hamtour.model.board import Board
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem
from hamtour.solver.obstructions import instant, simple
from hamtour.solver.obstructions.forced import forced
from hamtour.solver.obstructions.hall import hall
from hamtour.solver.obstructions.separators import separator
from hamtour.solver.obstructions.witness import outcome_of


def _attempts(problem: Problem, thorough: bool) -> Iterator[Json | None]:
    yield simple.degree(problem)
    yield simple.disconnected(problem)
    yield simple.colours(problem)
    if isinstance(problem.space, Board):
        yield instant.symmetry(problem, problem.space)
    flows = thorough or problem.graph.arcs <= tuning.MOST_FLOW_ARCS
    if flows:
        yield separator(problem, False)
    yield forced(problem)
    if flows:
        yield hall(problem)
    if thorough:
        yield separator(problem, True)


def find(problem: Problem, thorough: bool = False) -> Outcome | None:
    """A "none" that rests on an obstruction, not yet certified.

    The cost is that of a maximum flow. `thorough` runs the flows on large graphs too, and spends up
    to a second on small ones trying sets of two and three vertices.
    """
    if outcome := instant.find(problem):
        return outcome
    if problem.n == 1 and problem.path:
        return None
    return outcome_of(next(filter(None, _attempts(problem, thorough)), None))
