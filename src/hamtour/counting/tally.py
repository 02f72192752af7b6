"""A problem's count under its convention, and what that count rests on. This runs in a worker."""

from __future__ import annotations

import sys
from typing import NamedTuple

import numpy as np

from hamtour.counting import listing, methods
from hamtour.counting.checkpoint import Checkpoint, Place
from hamtour.counting.groups import conjugacy_classes, symmetries
from hamtour.counting.multigraph import restate
from hamtour.counting.scope import engine_for, lister_of, obstruction, simplified
from hamtour.evidence.certify import certify
from hamtour.model.errors import Fault, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker

HOW = {
    "frontier": "dynamic programming over a frontier",
    "subsets": "inclusion and exclusion",
    "backtrack": "backtracking",
    "sat": "the SAT solver",
    "cpsat": "CP-SAT",
    "auto": "the search",
}


class Tally(NamedTuple):
    total: int
    engine: str
    reason: str


def _by_listing(
    problem: Problem, engine: str, settings: Settings, directed: bool, up_to_symmetry: bool
) -> Tally:
    total, ticker = 0, Ticker(settings)
    for tours in listing.batches(problem, engine, settings, directed, up_to_symmetry):
        total += len(tours)
        ticker.tick(f"{total:,} tours so far")
    witness = HOW.get(engine, engine)
    reason = f"Each tour was listed and checked; that there are no more is the word of {witness}."
    return Tally(total, "backtrack" if engine == "auto" else engine, reason)


def _by_counting(
    problem: Problem, counter: methods.Counter, directed: bool, group: Array | None
) -> Tally:
    """Up to symmetry, the count is the mean number of tours that a symmetry keeps (Burnside)."""
    directions = 2 if directed and problem.reversible else 1
    if group is None:
        total = directions * sum(map(counter.count, restate(problem, problem.image)))
    else:
        total = 0
        for image, size in conjugacy_classes(group):
            with_hub = np.append(image, problem.n) if problem.path else image
            parts = restate(problem, with_hub, keep_direction=directions == 2)
            total += size * directions * sum(map(counter.count, parts))
    total, rest = divmod(total, 1 if group is None else len(group))
    if rest:
        raise Fault(
            "the tours that the symmetries keep do not add up to a multiple of their number"
        )
    used = [*dict.fromkeys(counter.methods)] or ["frontier"]
    how = " and ".join(HOW[method] for method in used)
    if group is not None:
        how += f", with Burnside's lemma over a group of order {len(group):,}"
    return Tally(total, used[0], f"Counted by {how}; the count is not certified.")


def tally(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool,
    up_to_symmetry: bool,
    place: Place | None = None,
) -> Tally:
    """`engine` is as the user gave it, and `place` says where the checkpoint is."""
    checkpoint = Checkpoint(place)
    if engine == "auto" and (outcome := obstruction(problem)):
        return Tally(0, outcome.engine, outcome.reason)
    engine = engine_for(problem, engine)
    group = symmetries(problem) if up_to_symmetry else None
    if group is not None and len(group) == 1:
        group = None
    if lister_of(engine) or (group is not None and problem.symmetry):
        return _by_listing(problem, engine, settings, directed, up_to_symmetry)
    if checkpoint.resumed and settings.progress:
        print(f"hamtour: resuming from {checkpoint.path}", file=sys.stderr, flush=True)
    try:
        methods.require_within_reach(problem)
        counter = methods.Counter(engine, settings, checkpoint)
        answer = _by_counting(simplified(problem), counter, directed, group)
    except methods.OutOfReach as why:
        checkpoint.remove()
        raise Stopped(
            f"this count is out of reach: {why}; `solve` and `list` can still find tours, "
            "and --engine sat counts them if they are few",
            why.cause,
        ) from None
    checkpoint.remove()
    return answer


def complete_list(problem: Problem, engine: str, settings: Settings, most: int) -> Outcome:
    """Every tour with a proof that there is no other, or the evidence that there is none."""
    from hamtour.solver import sat

    found = listing.batches(problem, engine, settings, limit=most + 1)
    tours = [tour for batch in found for tour in batch]
    if len(tours) > most:
        raise Stopped(
            f"a certificate lists every tour, and the limit here is {most:,} tours", "too large"
        )
    outcome = sat.no_others(problem, tours, settings)
    if outcome.status == "found" and outcome.claim != "count":
        raise Fault("the SAT solver found a tour that the list had missed")
    return certify(problem, outcome)
