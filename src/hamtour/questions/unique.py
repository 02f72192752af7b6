"""Is there exactly one tour?"""

from __future__ import annotations

from hamtour import engines
from hamtour.engines import require_room
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide, with_scratch
from hamtour.runtime import workers


def unique(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """A checked outcome. Its claim is "count" if there is one tour, and "distinct" if more."""
    function = engines.offer(engine, "unique", problem).job
    outcome = decide(problem, engine, settings)
    if outcome.status != "found":
        return outcome
    require_room(problem, engine, "unique")
    try:
        with with_scratch(settings) as settings:
            return workers.call(function, problem, settings, outcome.tour, settings=settings)
    except Stopped as why:
        reason = f"There is a tour, but {why} before a second was found or ruled out."
        return Outcome("unknown", outcome.engine, reason, outcome.tour, cause=why.cause)
