"""Which tour is best: the cheapest, the dearest, or the one that visits the most cells?"""

from __future__ import annotations

import contextlib
import tempfile
from dataclasses import replace

import numpy as np

from hamtour import engines
from hamtour.evidence.certify import certify
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.optimising.notices import Notices
from hamtour.optimising.records import claimed, so_far
from hamtour.questions.exists import decide
from hamtour.runtime import workers
from hamtour.solver.auto import require_room
from hamtour.solver.linear.goal import Goal


def _first(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """Any complete tour."""
    if problem.n > 2 and problem.is_complete and not problem.constraints:
        order = np.random.default_rng(settings.seed).permutation(problem.circuit.graph.n)
        return certify(problem, Outcome("found", engine, tour=problem.tour_from(order)))
    return decide(problem, engine, settings)


def _raced(goal: Goal, engine: str, function: str, settings: Settings) -> Outcome | None:
    jobs = [
        (
            "hamtour.optimising.search:take_turns",
            (methods, goal, replace(settings, seed=settings.seed + i), i == 0),
        )
        for i, methods in enumerate(workers.function_named(function)(goal, settings.jobs))
    ]
    notices = Notices(str(settings.scratch))
    with contextlib.closing(workers.race(jobs, settings)) as outcomes:
        for outcome in outcomes:
            if outcome is not None:
                return outcome
    return so_far(goal, notices, engine, "every method that suits the problem has ended")


def best(problem: Problem, engine: str, settings: Settings, longest: bool = False) -> Outcome:
    """A checked outcome. One that was stopped is "unknown", with the best tour and bound so far.

    After Ctrl-C that outcome is raised, in an Interrupted.
    """
    goal = Goal(problem, longest)
    question = goal.question
    function = str(engines.offer(engine, question, problem).function)
    if longest and problem.clues and not problem.path and 1 not in problem.steps.values():
        raise InputError("--longest on a cycle with clues needs step 1: give a clue 1 or --start")
    if not longest:
        require_room(problem, engine, question)
    first = _first(goal.plain, engine, settings)
    if first.status == "found" and longest:
        return replace(first, optimum=goal.whole_optimum())
    if first.status == "unknown" or (first.status == "none" and (not longest or problem.n == 1)):
        return first
    require_room(problem, engine, question)
    if first.tour is not None and problem.n == 1:
        return certify(problem, claimed(goal, first.tour, 0, None, engine))
    with tempfile.TemporaryDirectory(prefix="hamtour-") as folder:
        notices = Notices(folder)
        if first.tour is not None:
            notices.post("tour", goal.score(first.tour), first.tour)
        elif first.witness is not None:
            notices.post("proof", 1 - problem.n, first.witness)
        try:
            outcome = _raced(goal, engine, function, replace(settings, scratch=folder))
        except Stopped as why:
            outcome = so_far(goal, notices, engine, str(why)) or unknown(engine, why)
            return replace(outcome, cause=why.cause if outcome.status == "unknown" else None)
        except KeyboardInterrupt:
            if outcome := so_far(goal, notices, engine, "the search was interrupted"):
                raise Interrupted(outcome) from None
            raise
        if outcome is None and notices.best("solver") == 0:
            reason = "CP-SAT reports no tour of any length; it gives no proof."
            return Outcome("none", "cpsat", reason, claim="longest")
    return outcome or unknown(engine, Stopped("no tour was found"))
