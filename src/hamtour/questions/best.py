"""Which tour is best: the cheapest, the dearest, or the one that visits the most cells?"""

from __future__ import annotations

from dataclasses import replace
from decimal import ROUND_UP, Context

from hamtour import engines
from hamtour.constraints import constrained
from hamtour.constraints.sums import Range
from hamtour.engines import require_room
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import first_flaw
from hamtour.model.cost import Cost, Objective
from hamtour.model.errors import InputError, Interrupted
from hamtour.model.graph import Network
from hamtour.model.outcome import Outcome, Settings, gap_of
from hamtour.model.problem import Problem
from hamtour.optimising.goal import Goal
from hamtour.optimising.local import greedy
from hamtour.optimising.records import claimed
from hamtour.questions.exists import decide
from hamtour.scheduling.searches import optimise


def _first(goal: Goal, engine: str, settings: Settings) -> Outcome:
    """Any complete tour: a greedy one, if the moves have weights and that walk comes through."""
    problem = goal.plain
    is_weighed = not goal.longest and isinstance(problem.space, Network) and problem.n > 2
    cycle = greedy(goal) if is_weighed and not problem.side_constraints else None
    if cycle and first_flaw(problem, tour := problem.tour_from(cycle)) is None:
        return certify(problem, Outcome("found", engine, tour=tour))
    return decide(problem, engine, settings)


def _as_far_as_it_got(goal: Goal, outcome: Outcome) -> Outcome:
    """A stopped search says its gap. With no proved bound, its certificate is of the tour alone."""
    if outcome.status != "unknown" or outcome.optimum is None:
        return outcome
    gap = gap_of(outcome.optimum.record())
    if outcome.optimum.bound_evidence != "proof" and not goal.longest:
        outcome = replace(outcome, claim="exists", witness={"evidence": "tour"})
    if gap is None:
        return outcome
    percent = Context(prec=2, rounding=ROUND_UP).create_decimal(f"{100 * gap:.10g}")
    return replace(outcome, reason=f"A tour within {percent:f}% of the best. {outcome.reason}")


def best(problem: Problem, engine: str, settings: Settings, longest: bool = False) -> Outcome:
    """A checked outcome. One that was stopped is "unknown", with the best tour and bound so far.

    After Ctrl-C that outcome is raised, in an Interrupted.
    """
    goal = Goal(problem, longest)
    question = goal.question
    engines.offer(engine, question, problem)
    if longest and problem.clues and not problem.path and 1 not in problem.steps.values():
        raise InputError("--longest on a cycle with clues needs step 1: give a clue 1 or --start")
    if not longest:
        require_room(problem, engine, question)
    first = _first(goal, engine, settings)
    if first.status == "found" and longest:
        return replace(first, optimum=goal.whole_optimum())
    if first.status == "unknown" or (first.status == "none" and (not longest or problem.n == 1)):
        return first
    require_room(problem, engine, question)
    if first.tour is not None and problem.n == 1:
        return certify(problem, claimed(goal, first.tour, 0, None, engine))
    try:
        return _as_far_as_it_got(goal, optimise(goal, engine, first, settings))
    except Interrupted as stop:
        raise Interrupted(_as_far_as_it_got(goal, stop.answer)) from None


def all_tie(problem: Problem, cost: Cost) -> bool:
    """Whether every move costs the same, so that every tour does."""
    return not cost.has_pairs and len(set(cost.of_moves(problem, problem.graph.edges).tolist())) < 2


def as_good_as(problem: Problem, objective: Objective, total: int) -> Problem:
    """The problem whose tours are no worse than one with this total.

    Its range has one end only, so a proof about all its tours also shows that none is better.
    """
    (cost, sign), plain = objective, replace(problem, objective=None)
    if all_tie(problem, cost):
        return plain  # whose tours can be counted without being listed
    no_worse = Range(cost, None, total) if sign > 0 else Range(cost, total, None)
    return constrained(plain, sums=(*problem.value_of("sums", ()), no_worse))
