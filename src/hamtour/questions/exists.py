"""Is there a tour? Is there only one? If there is none, which constraints are to blame? Can an
attempt at one be completed?"""

from __future__ import annotations

import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour import engines
from hamtour.constraints import constrained
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import statement_for
from hamtour.model.board import Board
from hamtour.model.constraint import Constraint
from hamtour.model.errors import Stopped, out_of_memory
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.runtime import workers
from hamtour.runtime.progress import report
from hamtour.runtime.system import cores
from hamtour.tuning import COMPLETION_CELLS, COMPLETION_SECONDS, CONFLICT_CELLS, CONFLICT_SECONDS

MOST_NAMED = 12
Item = tuple[int, int]  # a constraint, and one of its words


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
            engines.require_room(problem, engine, "exists")
            options = [] if declared.variant is None else [variant]
            with with_scratch(settings) as settings:
                job = function, problem, settings, *options
                outcome = workers.call(certified, *job, settings=settings)
        return _with_hint(problem, outcome)
    except Stopped as why:
        return unknown(engine, why)
    except MemoryError:
        return unknown(engine, out_of_memory())


def only_one(problem: Problem, engine: str, settings: Settings) -> Outcome:
    """Its claim is "count" if there is one tour, and "distinct" if there are more."""
    second = engines.offer(engine, "unique", problem).job
    one = decide(problem, engine, settings)
    if one.status != "found":
        return one
    engines.require_room(problem, engine, "unique")
    try:
        with with_scratch(settings) as settings:
            return workers.call(certified, second, problem, settings, one.tour, settings=settings)
    except Stopped as why:
        reason = f"There is a tour, but {why} before a second was found or ruled out."
        return Outcome("unknown", one.engine, reason, one.tour, cause=why.cause)


def _with_only(problem: Problem, items: Sequence[Item]) -> Problem:
    kept = list[Constraint]()
    for number, each in enumerate(problem.constraints):
        if places := sorted(place for owner, place in items if owner == number):
            kept.append(each.part(problem, places, replace(problem, constraints=tuple(kept))))
    return replace(problem, constraints=tuple(kept))


def explained(problem: Problem, outcome: Outcome, settings: Settings, seconds: float) -> Outcome:
    """A "none" that took so many seconds, with a set of constraints of which none can be spared."""
    words = {
        (number, place): f"{each.name()} {word}".strip()
        for number, each in enumerate(problem.constraints)
        for place, word in enumerate(each.words(problem))
    }
    if len(words) < 2 or problem.n > CONFLICT_CELLS:
        return outcome
    allowed = min(settings.seconds_left, CONFLICT_SECONDS + 4 * seconds)
    how = replace(settings, deadline=time.monotonic() + allowed, progress=False, verbose=False)
    is_sure = True

    def has_none(items: list[Item]) -> bool:
        nonlocal is_sure
        status = "unknown"
        if how.seconds_left > 0:
            status = decide(_with_only(problem, items), "auto", how).status
        is_sure = is_sure and status != "unknown"
        return status == "none"

    def needed(given: list[Item], rest: list[Item], is_new: bool) -> list[Item]:
        """The part of `rest` that must join `given` (Junker's QuickXplain)."""
        if is_new and has_none(given):
            return []
        if len(rest) == 1:
            return rest
        first, second = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        second = needed(given + first, second, True)
        return needed(given + second, first, bool(second)) + second

    conflict = [words[item] for item in needed([], [*words], True)]
    if not conflict or (not is_sure and len(conflict) == len(words)):
        return outcome
    named = " ".join(conflict[:MOST_NAMED])
    if len(conflict) > MOST_NAMED:
        named += f" and {len(conflict) - MOST_NAMED:,} more"
    how_sure = "each is needed for that" if is_sure else "perhaps not all are needed"
    lead = f"These leave no tour, and {how_sure}" if conflict[1:] else "This alone leaves no tour"
    return replace(outcome, reason=f"{outcome.reason} {lead}: {named}")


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
        return None, f"In {COMPLETION_SECONDS} seconds, no completion was found or ruled out."
    if outcome.status == "found":
        return True, "It can be completed."
    return False, f"It cannot be completed. {outcome.reason}"
