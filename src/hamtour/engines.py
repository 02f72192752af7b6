"""The engines, and what each declares: the questions and constraints that it takes, and its limits.

This one table drives the choice of an engine, the refusals, --help and the conformance tests.
Whatever an engine does not declare is refused. Functions are named, not imported, since most of
them run in a worker process.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from hamtour.model import limits
from hamtour.model.errors import InputError

if TYPE_CHECKING:
    from hamtour.model.problem import Problem

Question: TypeAlias = Literal["exists", "longest", "optimum", "unique", "disjoint", "count", "list"]

ASKED_BY = {
    "exists": "`solve`",
    "longest": "--longest",
    "optimum": "--minimize or --maximize",
    "unique": "--unique",
    "disjoint": "--disjoint",
    "count": "`count`",
    "list": "`list`",
}
MOVES_AND_ENDS = ("start", "end", "require", "forbid")


class Offer(NamedTuple):
    """How an engine answers one question.

    `function` is "module:name". It takes a problem and the settings, and for each question:

    - exists: returns an Outcome;
    - longest, optimum: takes a Goal and the jobs instead, and names each worker's methods;
    - unique: also takes a tour, and returns an Outcome that claims "distinct" or "count";
    - disjoint: also takes the number of tours, and returns an Outcome that claims "disjoint";
    - count, list: yields every tour once. None stands for the methods of `hamtour.counting`.

    `constraints` are keys. None stands for all, as a solver takes whatever encodes itself.
    """

    function: str | None
    constraints: Collection[str] | None = None
    most_arcs: int = limits.SOLVER_ARCS

    def takes(self, problem: Problem) -> bool:
        return self.constraints is None or problem.has_only(*self.constraints)


class Engine(NamedTuple):
    summary: str
    offers: Mapping[Question, Offer]
    complete: bool = True  # whether, given time, it settles every problem that it takes
    proves: bool = True  # whether its "none" comes with evidence, on an undirected graph
    variant: str | None = None  # its function then takes one more argument: whether that is wanted
    has_own_workers: bool = False  # its `exists` runs in the caller, and sees to its own limits


def _solver(module: str) -> dict[Question, Offer]:
    return {
        "exists": Offer(f"hamtour.solver.{module}:search"),
        "longest": Offer(f"hamtour.optimising.plans:{module}"),
        "unique": Offer(f"hamtour.solver.unique:by_{module}"),
        "count": Offer(f"hamtour.solver.{module}:tours"),
        "list": Offer(f"hamtour.solver.{module}:tours"),
    }


_DISJOINT: dict[Question, Offer] = {"disjoint": Offer("hamtour.solver.disjoint:search")}
_BY_TABLES = Offer(None, (*MOVES_AND_ENDS, "symmetry"), limits.GRAPH_ARCS)

ENGINES: dict[str, Engine] = {
    "auto": Engine(
        "whatever suits the problem",
        {
            "exists": Offer("hamtour.solver.auto:decide", None, limits.GRAPH_ARCS),
            "longest": Offer("hamtour.optimising.plans:auto"),
            "optimum": Offer("hamtour.optimising.plans:auto"),
            "unique": Offer("hamtour.solver.unique:by_any_means"),
            **_DISJOINT,
            "count": Offer(None, None, limits.GRAPH_ARCS),
            "list": Offer(None, None, limits.GRAPH_ARCS),
        },
        has_own_workers=True,
    ),
    "construct": Engine(
        "constructions for cubes, for the knight, and from tiles",
        {"exists": Offer("hamtour.solver.auto:construct_only", None, limits.GRAPH_ARCS)},
        complete=False,
        has_own_workers=True,
    ),
    "sat": Engine("a SAT solver, with proofs", _solver("sat") | _DISJOINT),
    "cpsat": Engine(
        "CP-SAT, with no proof",
        _solver("cpsat") | {"optimum": Offer("hamtour.optimising.plans:cpsat")},
        proves=False,
    ),
    "warnsdorff": Engine(
        "a greedy walk",
        {
            "exists": Offer(
                "hamtour.constructive.warnsdorff:search", MOVES_AND_ENDS, limits.GRAPH_ARCS
            )
        },
        complete=False,
        variant="plain",
    ),
    "neural": Engine(
        "a network of neurons",
        {"exists": Offer("hamtour.constructive.neural:search", MOVES_AND_ENDS, limits.GRAPH_ARCS)},
        complete=False,
        variant="join",
    ),
    "frontier": Engine(
        "dynamic programming, for narrow graphs",
        {
            "exists": Offer("hamtour.solver.frontier:search", MOVES_AND_ENDS, limits.GRAPH_ARCS),
            "count": _BY_TABLES,
            "list": _BY_TABLES,
        },
    ),
}


def offering(question: Question) -> list[str]:
    """The names of the engines that take a question."""
    return [name for name, engine in ENGINES.items() if question in engine.offers]


def named(word: object, question: Question) -> str:
    """The engine that the user's word names; None names auto."""
    name = str(word or "auto").lower()
    if name not in offering(question):
        raise InputError(
            f"--engine {name}: {ASKED_BY[question]} takes {', '.join(offering(question))}"
        )
    return name


def chosen(words: Mapping[str, Any], question: Question) -> str:
    """The engine for a user's keywords. An encoding or a solver implies the SAT engine."""
    name = named(words.get("engine"), question)
    for word in ("encoding", "solver"):
        if words.get(word) is None:
            continue
        if question != "exists":
            raise InputError(f"{ASKED_BY[question]} does not take --{word}")
        if name not in ("auto", "sat"):
            raise InputError(f"--{word} is for --engine sat, not {name}")
        name = "sat"
    return name


def offer(engine: str, question: Question, problem: Problem) -> Offer:
    """An engine's offer. Raises InputError unless that covers every constraint of the problem."""
    found = ENGINES[named(engine, question)].offers[question]
    for constraint in problem.constraints:
        if found.constraints is not None and constraint.key not in found.constraints:
            able = [
                name
                for name in offering(question)
                if ENGINES[name].complete and ENGINES[name].offers[question].takes(problem)
            ]
            raise InputError(
                f"{ASKED_BY[question]} with --engine {engine} does not take {constraint.name()}; "
                f"use --engine {' or '.join(able)}"
            )
    return found
