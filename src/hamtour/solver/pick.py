"""Run the engine that was asked for, or choose one. Only this module knows them all."""

from __future__ import annotations

from dataclasses import replace
from importlib import import_module
from typing import Any

import numpy as np

from hamtour.constructive import cube, knight
from hamtour.evidence.certify import certify
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped, out_of_memory
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime import memory, workers
from hamtour.solver.obstructions import instant

ENGINES = ("auto", "construct", "sat", "cpsat", "warnsdorff", "neural", "frontier")
VARIANTS = {"plain": "warnsdorff", "join": "neural"}
SEARCHES = {
    "sat": "hamtour.solver.sat",
    "cpsat": "hamtour.solver.cpsat",
    "warnsdorff": "hamtour.constructive.warnsdorff",
    "neural": "hamtour.constructive.neural",
    "frontier": "hamtour.solver.frontier",
}
QUICKLY_BUILT = 4_000_000  # cells; a longer tour is built in a worker, if there is a time limit
BYTES, SYMMETRIC_BYTES = 5, 21  # for each cell of a knight's tour that is built and checked


def unknown(engine: str, why: Stopped) -> Outcome:
    return Outcome("unknown", engine, f"No answer: {why}.", cause=why.cause)


def construct(problem: Problem) -> Outcome | None:
    """A construction's outcome, not yet certified, or None if none applies."""
    if words := cube.basis_for(problem):
        if problem.n <= limits.LISTED_CELLS:
            tour = np.concatenate([*cube.blocks(words, problem.start or 0)])
            return Outcome("found", "construct", tour=tour)
        basis = [format(word, f"0{len(words)}b") for word in words]
        return Outcome("found", "construct", witness={"evidence": "basis", "basis": basis})
    built = knight.construct(problem)
    return None if built is None else Outcome("found", "construct", tour=built)


def require_room(problem: Problem, engine: str) -> None:
    """Refuse, at once, a graph too large for an engine that would have to build it."""
    most = limits.SOLVER_ARCS if engine in ("sat", "cpsat") else limits.GRAPH_ARCS
    arcs = problem.arc_bound(most) if problem.n <= limits.GRAPH_VERTICES else 0
    if problem.n <= limits.GRAPH_VERTICES and arcs <= most:
        return
    size = f"{limits.amount(problem.n)} {problem.nouns}"
    size += f" and over {most // 2:,} moves" if arcs else ""
    if cube.basis_for(problem) or knight.applies(problem):
        advice = "--engine construct (or auto) can answer it"
    elif instant.find(problem):
        advice = "--engine auto can answer it, by an obstruction"
    elif (
        most < limits.GRAPH_ARCS
        and arcs
        and problem.arc_bound(limits.GRAPH_ARCS) <= limits.GRAPH_ARCS
    ):
        advice = "--engine auto takes larger graphs"
    else:
        advice = "no construction applies to it"
    raise InputError(
        f"{problem.space.name} has {size}, too large for --engine {engine}, whose limit is "
        f"{limits.GRAPH_VERTICES:,} {problem.nouns} and {most // 2:,} moves; {advice}"
    )


def search(engine: str, problem: Problem, settings: Settings, *options: Any) -> Outcome:
    """A named engine's certified outcome. This is the part that runs in a worker."""
    return certify(problem, import_module(SEARCHES[engine]).search(problem, settings, *options))


def _require_memory(problem: Problem, settings: Settings) -> None:
    """No worker's watch covers a construction, so a long one's need is worked out beforehand."""
    if limits.LISTED_CELLS < problem.n <= limits.BUILT_CELLS and knight.applies(problem):
        need = problem.n * (SYMMETRIC_BYTES if problem.symmetry else BYTES)
        if need > (allowed := memory.allowance(settings.memory)):
            raise Stopped(
                f"building and checking the tour takes {need / 2**20:,.0f} MB, "
                f"and the memory limit is {allowed / 2**20:,.0f} MB",
                "memory",
            )


def immediate(problem: Problem) -> Outcome | None:
    """A construction, or an obstruction that needs no graph."""
    outcome = construct(problem) or instant.find(problem)
    return outcome and certify(problem, outcome)


def _without_search(problem: Problem, engine: str, settings: Settings) -> Outcome | None:
    _require_memory(problem, settings)
    if settings.deadline is not None and problem.n > QUICKLY_BUILT and knight.applies(problem):
        outcome = workers.call(f"{__name__}:immediate", problem, settings=settings)
    else:
        outcome = immediate(problem)
    if outcome is not None:
        return outcome
    if engine == "auto":
        return None
    if isinstance(problem.space, Board) and problem.free and problem.piece.is_knight:
        # A rectangle that the construction leaves out has no tour, and the user wants the reason.
        require_room(problem, engine)
        if outcome := workers.call(f"{__name__}:refuted", problem, settings, settings=settings):
            return outcome
    return unknown(engine, Stopped("no construction applies to this problem; try --engine auto"))


def refuted(problem: Problem, settings: Settings) -> Outcome | None:
    from hamtour.solver.obstructions.search import find

    outcome = find(problem, thorough=True)
    if outcome is None and problem.n <= 64:
        outcome = import_module(SEARCHES["sat"]).search(problem, settings)
    return certify(problem, outcome) if outcome and outcome.status == "none" else None


def _with_hint(problem: Problem, outcome: Outcome) -> Outcome:
    """Point to --euclidean when a leaper cannot move at all, yet jumps of its length exist."""
    if outcome.status != "none" or not isinstance(problem.space, Board) or problem.piece.lengths:
        return outcome
    if problem.arc_bound(0) or not replace(problem, piece=problem.piece.euclidean()).arc_bound(0):
        return outcome
    hint = f"the {problem.piece.name} cannot move on this board, but with --euclidean it can"
    return replace(outcome, reason=f"{outcome.reason[:-1]}: {hint}.")


def decide(
    problem: Problem, engine: str, settings: Settings, variant: str | None = None
) -> Outcome:
    """A checked outcome. Limits of time and memory end in "unknown"."""
    try:
        outcome = None
        if engine in ("auto", "construct"):
            outcome = _without_search(problem, engine, settings)
        if outcome is None:
            require_room(problem, engine)
        if outcome is None and engine == "auto":
            from hamtour.solver import portfolio

            outcome = portfolio.decide(problem, settings)
        elif outcome is None:
            options = [variant is not None] if engine in VARIANTS.values() else []
            target = f"{__name__}:search"
            outcome = workers.call(target, engine, problem, settings, *options, settings=settings)
        return _with_hint(problem, outcome)
    except Stopped as why:
        return unknown(engine, why)
    except MemoryError:
        return unknown(engine, out_of_memory())
