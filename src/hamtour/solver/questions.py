"""Questions that go beyond existence: the longest tour, and whether a tour is the only one."""

from __future__ import annotations

import itertools
from dataclasses import replace

from hamtour.evidence.certify import certify
from hamtour.evidence.tours import require_tour
from hamtour.model import limits
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime import workers
from hamtour.solver import reversal
from hamtour.solver.pick import decide, unknown

EXACT = ("auto", "sat", "cpsat")


def _require_exact(flag: str, engine: str) -> None:
    if engine not in EXACT:
        raise InputError(f"--{flag} takes --engine {', '.join(EXACT)}, not {engine}")


def _require_room(flag: str, problem: Problem) -> None:
    most = limits.SOLVER_ARCS
    if problem.n > limits.GRAPH_VERTICES or problem.arc_bound(most) > most:
        raise InputError(
            f"--{flag} needs a solver, and {problem.space.name} is past their limit of "
            f"{limits.GRAPH_VERTICES:,} {problem.nouns} and {most // 2:,} moves"
        )


def longest(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """A checked outcome. One that was stopped is "unknown", and holds the longest tour so far."""
    _require_exact("longest", engine)
    if problem.clues and not problem.path and 1 not in problem.steps.values():
        raise InputError("--longest on a cycle with clues needs step 1: give a clue 1 or --start")
    outcome = decide(problem, engine, settings)
    if outcome.status != "none" or problem.n <= 1:
        return outcome
    _require_room("longest", problem)
    job = problem, engine, settings, outcome.witness
    outcome = unknown(engine, Stopped("no tour was found"))
    try:
        for better in workers.stream("hamtour.solver.longest:improve", *job, settings=settings):
            outcome = better
    except Stopped as why:
        if outcome.tour is None:
            return unknown(engine, why)
        return replace(
            outcome,
            reason=f"{outcome.reason}, but {why} before a longer one was ruled out.",
            cause=why.cause,
        )
    return outcome


def _two(problem: Problem, engine: str, first: Array, second: Array) -> Outcome:
    witness = {"evidence": "tour", "others": [second.tolist()]}
    return certify(problem, Outcome("found", engine, "", first, witness))


def second_tour(problem: Problem, engine: str, settings: Settings, first: Array) -> Outcome:
    """The part of `unique` that runs in a worker."""
    if engine == "auto" and (second := reversal.another(problem, first)) is not None:
        return _two(problem, "reversal", first, second)
    if engine != "cpsat":
        from hamtour.solver import sat

        return certify(problem, sat.no_others(problem, [first], settings))
    from hamtour.solver import cpsat

    first, *others = itertools.islice(cpsat.tours(problem, settings), 2)
    if others:
        return _two(problem, engine, first, others[0])
    require_tour(problem, first)
    reason = "The tour is checked; that it is the only one is CP-SAT's word, with no proof."
    return Outcome("found", engine, reason, first, {"evidence": "solver", "others": []})


def unique(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """A checked outcome whose witness lists, under "others", a second tour if there is one."""
    _require_exact("unique", engine)
    outcome = decide(problem, engine, settings)
    if outcome.status != "found":
        return outcome
    _require_room("unique", problem)
    job = problem, engine, settings, outcome.tour
    try:
        return workers.call(f"{__name__}:second_tour", *job, settings=settings)
    except Stopped as why:
        reason = f"There is a tour, but {why} before a second was found or ruled out."
        return Outcome("unknown", outcome.engine, reason, outcome.tour, cause=why.cause)
