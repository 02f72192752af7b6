"""Are there so many tours that share no move?"""

from __future__ import annotations

from dataclasses import replace

from hamtour import engines
from hamtour.engines import require_room
from hamtour.evidence.certify import certify
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide
from hamtour.runtime import workers


def disjoint(problem: Problem, engine: str, settings: Settings, count: int) -> Outcome:
    function = engines.offer(engine, "disjoint", problem).job
    one = decide(problem, engine, settings)
    if one.status == "none" and one.witness is not None:
        witness = {"evidence": one.evidence, "number": count, "refutation": one.witness}
        return certify(problem, replace(one, witness=witness, claim="disjoint"))
    if one.status != "found":
        return one
    require_room(problem, engine, "disjoint")
    try:
        return workers.call(function, problem, settings, count, settings=settings)
    except Stopped as why:
        return unknown(engine, why)
