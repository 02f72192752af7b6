"""An attempt at a tour: how far it is right, and whether it can be completed."""

from __future__ import annotations

import time

import numpy as np

from hamtour.constraints import constrained
from hamtour.evidence.tours import statement_for
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide
from hamtour.runtime.system import cores
from hamtour.tuning import COMPLETION_CELLS, COMPLETION_SECONDS


def right_steps(problem: Problem, order: Array) -> int:
    """How many steps come before the first that repeats a cell, is no move, or misses a clue."""
    cells = order.tolist()
    right = statement_for(problem, order).first_bad_step(cells)
    at_step = {step: v for v, step in problem.steps.items()}
    for i, v in enumerate(cells[:right]):
        if problem.steps.get(v, i + 1) != i + 1 or at_step.get(i + 1, v) != v:
            return i
    return right


def completion(problem: Problem, order: Array) -> tuple[bool | None, str]:
    """For an attempt that stops short. The sentence is empty if it repeats a cell, or jumps."""
    if len(order) >= problem.n or problem.n > COMPLETION_CELLS:
        return None, ""
    if (right := right_steps(problem, order)) < len(order):
        if right_steps(constrained(problem, start=None, end=None, clues=None), order) < len(order):
            return None, ""
        return False, f"It cannot be completed: step {right + 1} is against an end or a clue."
    if problem.side_constraints or problem.steps.keys() - {int(order[0])}:
        steps = {v: step for step, v in enumerate(order.tolist(), 1)}
        begun = constrained(problem, clues=tuple((dict(problem.clues) | steps).items()))
    else:  # a cycle with these moves has them in this order, one way round
        moves = np.column_stack([order[:-1], order[1:]]).tolist()
        begun = constrained(
            problem, start=int(order[0]), require=(*problem.require, *map(tuple, moves))
        )
    outcome = decide(begun, "auto", Settings(time.monotonic() + COMPLETION_SECONDS, jobs=cores()))
    if outcome.status == "unknown":
        return (
            None,
            f"Whether it can be completed was not found out in {COMPLETION_SECONDS} seconds.",
        )
    if outcome.status == "found":
        return True, "It can be completed."
    return False, f"It cannot be completed. {outcome.reason}"
