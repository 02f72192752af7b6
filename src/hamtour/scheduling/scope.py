"""What count and list settle before any real work: the engine, the convention, an obstruction."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from hamtour import engines
from hamtour.constraints import constrained
from hamtour.evidence.certify import certify
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.obstructions import instant

CountEvidence: TypeAlias = Literal["proof", "confirmed", "solver"]


class Convention(NamedTuple):
    """What is counted. It prints as "undirected;rot180" or "directed;up-to-symmetry", say."""

    directed: bool
    symmetry: str | None
    up_to_symmetry: bool

    def __str__(self) -> str:
        classes = "up-to-symmetry" if self.up_to_symmetry else None
        parts = ["directed" if self.directed else "undirected", self.symmetry, classes]
        return ";".join(filter(None, parts))


def convention(problem: Problem, directed: bool, up_to_symmetry: bool) -> Convention:
    one_way = directed or problem.directed or (problem.n > 1 and not problem.reversible)
    return Convention(one_way, problem.symmetry, up_to_symmetry)


def simplified(problem: Problem) -> Problem:
    """The same problem, with a start and an end in place of clues that say no more than that."""
    cells = {step: v for v, step in problem.steps.items()}
    given = {*problem.clues, (problem.start, 1), (problem.end, problem.n)}
    clash = len({pair for pair in given if pair[0] is not None}) != len(cells)
    if not problem.clues or clash or cells.keys() - {1, problem.n}:
        return problem
    return constrained(problem, start=cells.get(1), end=cells.get(problem.n), clues=None)


def engine_for(problem: Problem, engine: str, question: engines.Question = "count") -> str:
    """`engine`, or a solver if that is "auto" and `counting` does not take the problem."""
    problem = simplified(problem)
    engines.offer(engine, question, problem)
    if engine == "auto" and not engines.ENGINES["frontier"].offers[question].takes(problem):
        from hamtour.scheduling.searches import has_bound

        return "linear" if has_bound(problem) else "sat"
    return engine


def _ties(problem: Problem, settings: Settings) -> Iterator[Array]:
    from hamtour.optimising import ties

    return ties.tours(problem, settings)


def lister_of(engine: str) -> Callable[..., Any] | None:
    """The function by which an engine lists tours; None if `counting` does the work."""
    return _ties if engine == "linear" else engines.ENGINES[engine].offers["list"].function


def settled(problem: Problem, engine: str, question: engines.Question) -> Outcome | None:
    """A checked "none" that needs no graph, if `engine` may use one. Refuses what is too large."""
    if engine == "auto" and (outcome := instant.find(problem)):
        return certify(problem, outcome)
    engine = engine_for(problem, engine, question)
    engines.require_room(problem, "sat" if engine == "linear" else engine, question)
    return None
