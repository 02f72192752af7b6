"""The engines, and what each declares: the questions and constraints that it takes, and its limits.

This one table drives the choice of an engine, the refusals, --help and the conformance tests.
Whatever an engine does not declare is refused. An engine that is slow to load is imported only when
it is called, in a worker.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from hamtour.model import limits
from hamtour.model.errors import Fault, InputError
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.scheduling import auto

Question: TypeAlias = Literal["exists", "longest", "optimum", "unique", "disjoint", "count", "list"]

MOVES_AND_ENDS = ("start", "end", "require", "forbid")


class Offer(NamedTuple):
    """How an engine answers one question.

    `function` takes a problem and the settings, and for each question:

    - exists: returns an Outcome;
    - unique: also takes a tour, and returns an Outcome that claims "distinct" or "count";
    - disjoint: also takes the number of tours, and returns an Outcome that claims "disjoint";
    - count, list: yields every tour once.

    None leaves the choice of methods to `scheduling.plans`, as longest and optimum always do.

    `constraints` are keys. None stands for all, as a solver takes whatever encodes itself.
    """

    function: Callable[..., Any] | None
    constraints: Collection[str] | None = None
    most_arcs: int = limits.SOLVER_ARCS

    @property
    def job(self) -> Callable[..., Any]:
        if self.function is None:
            raise Fault("this question is answered by a plan")
        return self.function

    def takes(self, problem: Problem) -> bool:
        return self.constraints is None or problem.has_only(*self.constraints)


class Engine(NamedTuple):
    summary: str
    offers: Mapping[Question, Offer]
    complete: bool = True  # whether, given time, it settles every problem that it takes
    proves: bool = True  # whether its "none" comes with evidence, on an undirected graph
    variant: str | None = None  # its function then takes one more argument: whether that is wanted
    has_own_workers: bool = False  # its `exists` runs in the caller, and sees to its own limits


def _sat(problem: Problem, settings: Settings, *known: Array) -> Outcome:
    from hamtour.solver.sat import chosen, search

    if settings.encoding or settings.solver:
        return chosen.search(problem, settings, known)
    return search.no_others(problem, known, settings)


def _cpsat(problem: Problem, settings: Settings, *known: Array) -> Outcome:
    from hamtour.solver import cpsat

    return cpsat.only_one(problem, settings) if known else cpsat.search(problem, settings)


def _warnsdorff(*job: Any) -> Outcome:
    from hamtour.constructive import heuristics

    return heuristics.by_warnsdorff(*job)


def _neural(*job: Any) -> Outcome:
    from hamtour.constructive import heuristics

    return heuristics.by_network(*job)


def _frontier(*job: Any) -> Outcome | None:
    from hamtour.solver.tables import search

    return search.by_frontier(*job)


def _tours_by_sat(*job: Any) -> Any:
    from hamtour.solver.sat import search

    return search.tours(*job)


def _tours_by_cpsat(*job: Any) -> Any:
    from hamtour.solver import cpsat

    return cpsat.tours(*job)


def _unique(*job: Any) -> Outcome:
    from hamtour.scheduling import searches

    return searches.only_one(*job)


def _disjoint(problem: Problem, settings: Settings, count: int) -> Outcome:
    from hamtour.scheduling.searches import find_briefly
    from hamtour.solver.sat import disjoint

    return disjoint.search(problem, settings, count, find_briefly)


def _solver(search: Callable[..., Outcome], tours: Callable[..., Any]) -> dict[Question, Offer]:
    one, every = Offer(search), Offer(tours)
    return {"exists": one, "longest": _PLANNED, "unique": one, "count": every, "list": every}


_PLANNED = Offer(None)
_DISJOINT: dict[Question, Offer] = {"disjoint": Offer(_disjoint)}
_BY_TABLES = Offer(None, (*MOVES_AND_ENDS, "symmetry"), limits.GRAPH_ARCS)

ENGINES: dict[str, Engine] = {
    "auto": Engine(
        "whatever suits the problem",
        {
            "exists": Offer(auto.decide, None, limits.GRAPH_ARCS),
            "longest": _PLANNED,
            "optimum": _PLANNED,
            "unique": Offer(_unique),
            **_DISJOINT,
            "count": Offer(None, None, limits.GRAPH_ARCS),
            "list": Offer(None, None, limits.GRAPH_ARCS),
        },
        has_own_workers=True,
    ),
    "construct": Engine(
        "constructions for cubes, for the knight, and from tiles",
        {"exists": Offer(auto.construct_only, None, limits.GRAPH_ARCS)},
        complete=False,
        has_own_workers=True,
    ),
    "sat": Engine("a SAT solver, with proofs", _solver(_sat, _tours_by_sat) | _DISJOINT),
    "cpsat": Engine(
        "CP-SAT, with no proof",
        _solver(_cpsat, _tours_by_cpsat) | {"optimum": _PLANNED},
        proves=False,
    ),
    "warnsdorff": Engine(
        "a greedy walk",
        {"exists": Offer(_warnsdorff, MOVES_AND_ENDS, limits.GRAPH_ARCS)},
        complete=False,
        variant="plain",
    ),
    "neural": Engine(
        "a network of neurons",
        {"exists": Offer(_neural, MOVES_AND_ENDS, limits.GRAPH_ARCS)},
        complete=False,
        variant="join",
    ),
    "frontier": Engine(
        "dynamic programming, for narrow graphs",
        {
            "exists": Offer(_frontier, MOVES_AND_ENDS, limits.GRAPH_ARCS),
            "count": _BY_TABLES,
            "list": _BY_TABLES,
        },
    ),
}


def offering(question: Question) -> list[str]:
    """The names of the engines that take a question."""
    return [name for name, engine in ENGINES.items() if question in engine.offers]


def offer(engine: str, question: Question, problem: Problem) -> Offer:
    """An engine's offer. Raises InputError unless that covers every constraint of the problem."""
    found = ENGINES[engine].offers[question]
    for constraint in problem.constraints:
        if found.constraints is not None and constraint.key not in found.constraints:
            able = [
                name
                for name in offering(question)
                if ENGINES[name].complete and ENGINES[name].offers[question].takes(problem)
            ]
            raise InputError(
                f"for this question, --engine {engine} does not take {constraint.name()}; "
                f"use --engine {' or '.join(able)}"
            )
    return found


def require_room(problem: Problem, engine: str, question: Question) -> None:
    """Refuse, at once, a graph that is past the engine's declared limit."""
    auto.require_fit(problem, engine, ENGINES[engine].offers[question].most_arcs, question)
