"""Is there a tour?"""

from __future__ import annotations

import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from hamtour import engines
from hamtour.engines import require_room
from hamtour.evidence.certify import certify
from hamtour.model.board import Board
from hamtour.model.errors import Stopped, out_of_memory
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.runtime import workers
from hamtour.runtime.progress import report


def certified(
    function: Callable[..., Outcome], problem: Problem, settings: Settings, *options: Any
) -> Outcome:
    """The part that runs in a worker: the engine, and then the checker."""
    began = time.monotonic()
    outcome = function(problem, settings, *options)
    answered = time.monotonic()
    report(settings, outcome.engine, answered - began, f"answered {outcome.status}")
    outcome = certify(problem, outcome)
    report(settings, "the checker", time.monotonic() - answered, f"evidence: {outcome.evidence}")
    return outcome


def _with_hint(problem: Problem, outcome: Outcome) -> Outcome:
    """Point to --euclidean when a leaper cannot move at all, yet jumps of its length exist."""
    if outcome.status != "none" or not isinstance(problem.space, Board) or problem.piece.lengths:
        return outcome
    if problem.arc_bound(0) or not replace(problem, piece=problem.piece.euclidean()).arc_bound(0):
        return outcome
    hint = f"The {problem.piece.name} cannot move on this board, but with --euclidean it can."
    return replace(outcome, reason=f"{outcome.reason} {hint}")


@contextlib.contextmanager
def with_scratch(settings: Settings) -> Iterator[Settings]:
    """A worker may be killed, so its caller owns the folder for a solver's files."""
    if settings.solver is None:
        yield settings
        return
    with tempfile.TemporaryDirectory(prefix="hamtour-") as folder:
        yield replace(settings, scratch=folder)


def decide(problem: Problem, engine: str, settings: Settings, variant: bool = False) -> Outcome:
    """A checked outcome. Limits of time and memory end in "unknown"."""
    function = engines.offer(engine, "exists", problem).job
    declared = engines.ENGINES[engine]
    try:
        if declared.has_own_workers:
            outcome = function(problem, settings)
        else:
            require_room(problem, engine, "exists")
            options = [] if declared.variant is None else [variant]
            with with_scratch(settings) as settings:
                job = function, problem, settings, *options
                outcome = workers.call(certified, *job, settings=settings)
        return _with_hint(problem, outcome)
    except Stopped as why:
        return unknown(engine, why)
    except MemoryError:
        return unknown(engine, out_of_memory())
