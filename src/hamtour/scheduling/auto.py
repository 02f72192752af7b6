"""The engines `auto` and `construct`: first what needs no search, then the race."""

from __future__ import annotations

import time

import numpy as np

from hamtour import tuning
from hamtour.constructive import cube, knight
from hamtour.evidence.certify import certify
from hamtour.graphs.gray import Walk
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime import system, workers
from hamtour.runtime.progress import report
from hamtour.solver.obstructions import instant

BYTES, SYMMETRIC_BYTES = 5, 21  # for each cell of a knight's tour that is built and checked


def construct(problem: Problem) -> Outcome | None:
    """A construction's outcome, not yet certified, or None if none applies."""
    if words := cube.basis_for(problem):
        if problem.n <= limits.LISTED_CELLS:
            tour = np.concatenate([*Walk(problem, words).blocks()])
            return Outcome("found", "construct", tour=tour)
        basis = [format(word, f"0{len(words)}b") for word in words]
        return Outcome("found", "construct", witness={"evidence": "basis", "basis": basis})
    built = knight.construct(problem)
    return None if built is None else Outcome("found", "construct", tour=built)


def _fits(problem: Problem, most_arcs: int) -> bool:
    return problem.n <= limits.GRAPH_VERTICES and problem.arc_bound(most_arcs) <= most_arcs


def require_fit(problem: Problem, engine: str, most: int, question: str = "exists") -> None:
    """Refuse, at once, a graph with more arcs than the engine takes, and say what may help."""
    if _fits(problem, most):
        return
    size = f"{limits.amount(problem.n)} {problem.nouns}"
    if problem.n <= limits.GRAPH_VERTICES:
        size += f" and over {most // 2:,} moves"
    if question != "exists":
        advice = "`solve` may still find one tour"
    elif cube.basis_for(problem) or knight.applies(problem):
        advice = "--engine construct (or auto) can answer it"
    elif instant.find(problem):
        advice = "--engine auto can answer it, by an obstruction"
    elif _fits(problem, limits.GRAPH_ARCS):
        advice = "--engine auto takes larger graphs"
    else:
        advice = "no construction applies to it"
    raise InputError(
        f"{problem.space.name} has {size}, too large for --engine {engine}, whose limit here is "
        f"{limits.GRAPH_VERTICES:,} {problem.nouns} and {most // 2:,} moves; {advice}"
    )


def _require_memory(problem: Problem, settings: Settings) -> None:
    """No worker's watch covers a construction, so a long one's need is worked out beforehand."""
    if limits.LISTED_CELLS < problem.n <= limits.BUILT_CELLS and knight.applies(problem):
        need = problem.n * (SYMMETRIC_BYTES if problem.symmetry else BYTES)
        if need > (allowed := system.allowance(settings.memory)):
            raise Stopped(
                f"building and checking the tour takes {need / 2**20:,.0f} MB, "
                f"and the memory limit is {allowed / 2**20:,.0f} MB",
                "memory",
            )


def immediate(problem: Problem) -> Outcome | None:
    """A construction, or an obstruction that needs no graph."""
    outcome = construct(problem) or instant.find(problem)
    return outcome and certify(problem, outcome)


def _without_search(problem: Problem, settings: Settings) -> Outcome | None:
    _require_memory(problem, settings)
    began = time.monotonic()
    may_overrun = settings.deadline is not None and problem.n > tuning.QUICKLY_BUILT
    if may_overrun and knight.applies(problem):
        outcome = workers.call(immediate, problem, settings=settings)
    else:
        outcome = immediate(problem)
    did = "none applies" if outcome is None else f"answered {outcome.status}"
    report(settings, "constructions and instant obstructions", time.monotonic() - began, did)
    return outcome


def _can_be_tiled(problem: Problem) -> bool:
    board = problem.space
    is_box = isinstance(board, Board) and board.mask is None and problem.has_only()
    return is_box and problem.n <= limits.BUILT_CELLS


def _by_tiles(problem: Problem, settings: Settings) -> Outcome | None:
    from hamtour.scheduling.tiling import tiled

    began = time.monotonic()
    outcome = workers.call(tiled, problem, settings, settings=settings)
    report(settings, "tiles", time.monotonic() - began, "glued" if outcome else "none were found")
    return outcome


def decide(problem: Problem, settings: Settings) -> Outcome:
    """A certified outcome. Raises Stopped at a limit."""
    if outcome := _without_search(problem, settings):
        return outcome
    is_large = _can_be_tiled(problem) and not _fits(problem, tuning.TILED_FROM)
    if is_large and (outcome := _by_tiles(problem, settings)):
        return outcome
    require_fit(problem, "auto", limits.GRAPH_ARCS)
    from hamtour.scheduling import searches

    return searches.decide(problem, settings)


def construct_only(problem: Problem, settings: Settings) -> Outcome:
    """A rectangle that the knight's construction leaves out has no tour, and gets the reason."""
    outcome = _without_search(problem, settings)
    knights = isinstance(problem.space, Board) and problem.piece.is_knight
    if outcome is None and knights and problem.has_only("start", "end", "symmetry"):
        require_fit(problem, "construct", limits.GRAPH_ARCS)
        outcome = workers.call(refuted, problem, settings, settings=settings)
    if outcome is None and _can_be_tiled(problem):
        outcome = _by_tiles(problem, settings)
    if outcome is None:
        raise Stopped("no construction applies to this problem; try --engine auto")
    return outcome


def refuted(problem: Problem, settings: Settings) -> Outcome | None:
    from hamtour.solver.obstructions.search import find
    from hamtour.solver.sat.search import search

    outcome = find(problem, thorough=True)
    if outcome is None and problem.n <= tuning.QUICKLY_REFUTED:
        outcome = search(problem, settings)
    return certify(problem, outcome) if outcome and outcome.status == "none" else None
