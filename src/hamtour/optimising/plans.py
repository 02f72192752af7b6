"""For each engine, the methods of `search` that each worker runs."""

from __future__ import annotations

from hamtour.solver.linear.goal import Goal
from hamtour.tuning import MOST_CPSAT_ARCS

Plans = list[list[str]]


def auto(goal: Goal, jobs: int) -> Plans:
    """Local search and the linear program know little of side constraints, so CP-SAT helps."""
    problem = goal.problem
    helped = ["cpsat"] if problem.side_constraints and problem.graph.arcs <= MOST_CPSAT_ARCS else []
    if goal.longest and problem.value_of("uncrossed"):
        plans = [["bounding", "lengthening"], ["sweeping"]]
    elif goal.longest and helped:
        plans = [["dropping", "bounding", "lengthening"], helped]
    elif goal.longest:
        plans = [["bounding"], ["dropping", "lengthening"]]
    else:
        plans = [["bounding"], helped or ["improving"]]
    return plans if jobs > 1 else [plans[0] + plans[1]]


def sat(goal: Goal, jobs: int) -> Plans:
    return [["lengthening"]]


def cpsat(goal: Goal, jobs: int) -> Plans:
    return [["cpsat_alone"]]
