"""A problem's count under its convention, and what that count rests on. This runs in a worker."""

from __future__ import annotations

import sys
from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from hamtour.counting import listing, methods
from hamtour.counting.checkpoint import Checkpoint, Place
from hamtour.counting.groups import conjugacy_classes, symmetries
from hamtour.counting.multigraph import restate
from hamtour.counting.scope import CountEvidence, engine_for, lister_of, obstruction, simplified
from hamtour.model.errors import Fault, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker

HOW = {
    "frontier": "dynamic programming over a frontier",
    "subsets": "inclusion and exclusion",
    "backtrack": "backtracking",
    "sat": "the SAT solver",
    "cpsat": "CP-SAT",
    "auto": "the search",
    "halves": "meeting in the middle",
    "held-karp": "dynamic programming over sets of vertices",
}
MOST_BY_SOLVER = 100_000  # tours that a solver is asked to list, to confirm a count


class Tally(NamedTuple):
    total: int
    engine: str
    reason: str
    evidence: CountEvidence = "solver"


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
    used = [*dict.fromkeys(part.method for part in counter.parts)] or ["frontier"]
    how = " and ".join(HOW[method] for method in used)
    if group is not None:
        how += f", with Burnside's lemma over a group of order {len(group):,}"
    return Tally(total, used[0], f"Counted by {how}; the count is not certified.")


def _first(
    problem: Problem, counter: methods.Counter, directed: bool, up_to_symmetry: bool
) -> Tally:
    if counter.engine == "auto" and (outcome := obstruction(problem)):
        return Tally(0, outcome.engine, outcome.reason, "proof")
    engine, settings = engine_for(problem, counter.engine), counter.settings
    group = symmetries(problem) if up_to_symmetry else None
    if group is not None and len(group) == 1:
        group = None
    if lister_of(engine) or (group is not None and problem.symmetry):
        return _by_listing(problem, engine, settings, directed, up_to_symmetry)
    if counter.checkpoint.notice and settings.progress:
        print(f"hamtour: {counter.checkpoint.notice}", file=sys.stderr, flush=True)
    try:
        methods.require_within_reach(problem)
        return _by_counting(simplified(problem), counter, directed, group)
    except methods.OutOfReach as why:
        counter.checkpoint.remove()
        raise Stopped(
            f"this count is out of reach: {why}; `solve` and `list` can still find tours, "
            "and --engine sat counts them if they are few",
            why.cause,
        ) from None


def tally(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool,
    up_to_symmetry: bool,
    place: Place | None = None,
) -> Tally:
    """`engine` is as the user gave it, and `place` says where the checkpoint is."""
    return [*tallies(problem, engine, settings, directed, up_to_symmetry, place)][-1]


def tallies(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool,
    up_to_symmetry: bool,
    place: Place | None = None,
    confirm: bool = False,
) -> Generator[Tally, None, None]:
    """The count as soon as it is known, and with `confirm`, again when a second method agrees."""
    counter = methods.Counter(engine, settings, Checkpoint(place))
    first = _first(problem, counter, directed, up_to_symmetry)
    yield first
    if confirm and first.evidence != "proof":
        how = _second(problem, counter, first, directed, up_to_symmetry)
        reason = f"{first.reason.partition(';')[0]}, and confirmed by {how}."
        yield Tally(first.total, first.engine, reason, "confirmed")
    counter.checkpoint.remove()


def _second(
    problem: Problem, counter: methods.Counter, first: Tally, directed: bool, up_to_symmetry: bool
) -> str:
    """How the count was confirmed: part by part, or else as a whole by another engine."""
    from hamtour.counting.second.confirm import Confirmer

    if counter.parts:
        confirmer = Confirmer(counter)
        try:
            used = dict.fromkeys(map(confirmer.confirm, counter.parts))
            return f"{' and '.join(map(HOW.__getitem__, used))}, modulo the prime {confirmer.prime}"
        except methods.OutOfReach:
            if first.total > MOST_BY_SOLVER:
                counter.checkpoint.remove()
                raise
    engine = "cpsat" if first.engine == "sat" else "sat"
    if first.engine in ("sat", "cpsat") and engine_for(problem, "auto") == "auto":
        engine = "auto"
    second = tally(problem, engine, counter.settings, directed, up_to_symmetry)
    if second.total != first.total:
        raise Fault(
            f"two counts disagree: `{first.engine}` gave {first.total}, "
            f"and `{second.engine}` gave {second.total}"
        )
    return HOW.get(second.engine, "a checked obstruction")
