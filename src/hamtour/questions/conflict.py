"""Which of the constraints leave no tour? A set of them from which none can be spared."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from hamtour.model.constraint import Constraint
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide
from hamtour.tuning import CONFLICT_CELLS, CONFLICT_SECONDS

MOST_NAMED = 12
Item = tuple[int, int]  # a constraint, and one of its words


def _with_only(problem: Problem, items: Sequence[Item]) -> Problem:
    kept = list[Constraint]()
    for number, each in enumerate(problem.constraints):
        if places := sorted(place for owner, place in items if owner == number):
            kept.append(each.part(problem, places, replace(problem, constraints=tuple(kept))))
    return replace(problem, constraints=tuple(kept))


def explained(problem: Problem, outcome: Outcome, settings: Settings, seconds: float) -> Outcome:
    """A "none" that took so many seconds, with the conflict added to its reason."""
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
