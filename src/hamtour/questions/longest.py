"""Which tour visits the most cells?"""

from __future__ import annotations

from dataclasses import replace

from hamtour import engines
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide
from hamtour.runtime import workers
from hamtour.solver.auto import require_room


def longest(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """A checked outcome. One that was stopped is "unknown", and holds the longest tour so far."""
    function = str(engines.offer(engine, "longest", problem).function)
    if problem.clues and not problem.path and 1 not in problem.steps.values():
        raise InputError("--longest on a cycle with clues needs step 1: give a clue 1 or --start")
    complete = decide(problem, engine, settings)
    if complete.status != "none" or problem.n <= 1:
        return complete
    require_room(problem, engine, "longest")
    best = unknown(engine, Stopped("no tour was found"))
    try:
        for better in workers.stream(
            function, problem, settings, complete.witness, settings=settings
        ):
            best = better
    except Stopped as why:
        if best.tour is None:
            return unknown(engine, why)
        reason = f"{best.reason}, but {why} before a longer one was ruled out."
        return replace(best, reason=reason, cause=why.cause)
    return best
