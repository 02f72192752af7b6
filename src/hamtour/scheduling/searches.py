"""Carry out the plans: for any tour, for the best one, and for another than those known."""

from __future__ import annotations

import contextlib
import tempfile
from dataclasses import replace
from typing import TYPE_CHECKING

from hamtour import tuning
from hamtour.model.errors import Interrupted, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.scheduling import plans
from hamtour.scheduling.turns import Plan, follow, race

if TYPE_CHECKING:
    from hamtour.optimising.goal import Goal


def decide(problem: Problem, settings: Settings) -> Outcome:
    """A certified outcome. Raises Stopped at a limit."""
    arcs = problem.arc_bound(20 * tuning.LARGE_ARCS)
    for each in plans.deciding(problem, arcs, min(settings.jobs, tuning.MOST_WORKERS)):
        if outcome := race(each, problem, settings):
            break
    else:
        raise Stopped("every method that suits a graph of this size gave up")
    if outcome.evidence == "solver":
        with contextlib.suppress(Stopped):
            return race(plans.proving(settings), problem, settings) or outcome
    return outcome


def decide_briefly(
    problem: Problem, settings: Settings, rounds: int, prove: bool
) -> Outcome | None:
    """In this process, with bounded effort. With `prove`, a bare "none" gets its share again."""
    outcome = follow(plans.deciding_briefly(problem, rounds, prove), problem, settings)
    if prove and outcome is not None and outcome.evidence == "solver":
        return follow(plans.proving_briefly(rounds), problem, settings)
    return outcome


def find_briefly(problem: Problem, settings: Settings) -> Array | None:
    outcome = decide_briefly(problem, settings, tuning.BRIEF_ROUNDS, prove=False)
    return None if outcome is None else outcome.tour


def _improve(plan: Plan, goal: Goal, settings: Settings) -> Outcome | None:
    """One worker's part."""
    from hamtour.optimising.records import Records

    records = Records(goal, settings, find_briefly)
    return follow(plan, records, settings, records.progress) or records.answer()


def optimise(goal: Goal, engine: str, first: Outcome, settings: Settings) -> Outcome:
    """From the answer to whether there is a complete tour, a checked outcome for the goal.

    One that was stopped is "unknown", with the best tour and bound so far. After Ctrl-C that
    outcome is raised, in an Interrupted.
    """
    from hamtour.optimising.records import Notices, so_far

    with tempfile.TemporaryDirectory(prefix="hamtour-") as folder:
        notices, settings = Notices(folder), replace(settings, scratch=folder)
        if first.tour is not None:
            notices.post("tour", goal.score(first.tour), first.tour)
        elif first.witness is not None:
            notices.post("proof", 1 - goal.problem.n, first.witness)
        try:
            outcome = race(plans.optimising(goal, engine, settings.jobs), goal, settings, _improve)
        except Stopped as why:
            outcome = so_far(goal, notices, engine, str(why)) or unknown(engine, why)
            return replace(outcome, cause=why.cause if outcome.status == "unknown" else None)
        except KeyboardInterrupt:
            if outcome := so_far(goal, notices, engine, "the search was interrupted"):
                raise Interrupted(outcome) from None
            raise
        why_not = "every method that suits the problem has ended"
        outcome = outcome or so_far(goal, notices, engine, why_not)
        if outcome is None and notices.best("solver") == 0:
            reason = "CP-SAT reports no tour of any length; it gives no proof."
            return Outcome("none", "cpsat", reason, claim="longest")
    return outcome or unknown(engine, Stopped("no tour was found"))


def has_bound(problem: Problem) -> bool:
    """Whether the last sum has one end only, as it has among the best tours."""
    sums = problem.value_of("sums", ())
    return problem.n > 2 and bool(sums) and len(sums[-1].ends()) == 1


def no_others(problem: Problem, known: list[Array], engine: str, settings: Settings) -> Outcome:
    from hamtour.solver.sat import search

    if engine == "auto" and known and has_bound(problem):
        from hamtour.optimising import ties

        return ties.no_others(problem, known, settings)
    return search.no_others(problem, known, settings)


def only_one(problem: Problem, settings: Settings, first: Array) -> Outcome:
    """What `auto` does for --unique: a second tour, or the proof that there is none."""
    from hamtour.solver import unique

    if (second := unique.another(problem, first)) is not None:
        return unique.listed("reversal", [first], second)
    return no_others(problem, [first], "auto", settings)
