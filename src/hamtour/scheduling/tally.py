"""A problem's count under its convention, and what that count rests on. This runs in a worker."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting.checkpoint import Checkpoint, Place
from hamtour.counting.counter import Counter, OutOfReach, Part, obstruction, require_within_reach
from hamtour.counting.groups import conjugacy_classes, symmetries
from hamtour.evidence import recount
from hamtour.evidence.certify import certify
from hamtour.graphs.multigraph import Multigraph, restate, sweeps_of
from hamtour.model.errors import Fault, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker
from hamtour.scheduling import listing, plans
from hamtour.scheduling.scope import CountEvidence, engine_for, lister_of, simplified
from hamtour.scheduling.searches import no_others
from hamtour.scheduling.turns import Stage, follow

if TYPE_CHECKING:
    from hamtour.counting.strips.series import Series
    from hamtour.counting.strips.strip import Strip

HOW = {
    "frontier": "dynamic programming over a frontier",
    "subsets": "inclusion and exclusion",
    "backtrack": "backtracking",
    "sat": "the SAT solver",
    "cpsat": "CP-SAT",
    "linear": "SAT, or of branch and cut",
    "auto": "the search",
    "halves": "meeting in the middle",
    "held-karp": "dynamic programming over sets of vertices",
}


class Tally(NamedTuple):
    total: int
    engine: str
    reason: str
    evidence: CountEvidence = "solver"
    how: str = ""  # the part of the reason that still holds once it is confirmed


def _followed(plan: Iterable[Stage], part: Part) -> tuple[str, int]:
    """The method that answers, and its number. Methods of counting tell their own progress."""
    return follow(plan, part, part.counter.settings, lambda: None)


def count_cycles(graph: Multigraph, counter: Counter) -> int:
    """Unless the checkpoint has it, from a method that the engine allows, it is counted now."""
    part, checkpoint = Part(graph, counter), counter.checkpoint
    method, digits = checkpoint.finished.get(graph.digest, ("", ""))
    if not method or counter.engine not in ("auto", method):
        checkpoint.finish(graph.digest, *_followed(plans.counting(part), part))
        method, digits = checkpoint.finished[graph.digest]
    part.method, part.total, part.saved = method, int(digits, 16), {}
    counter.parts.append(part)
    return part.total


def _confirm(part: Part) -> str:
    """The method that agrees. Raises Fault if it does not, and OutOfReach if there is none."""
    checkpoint, prime = part.counter.checkpoint, part.counter.prime
    name = f"{part.graph.digest} again"
    if name not in checkpoint.finished:
        checkpoint.finish(name, *_followed(plans.recounting(part), part))
    method, digits = checkpoint.finished[name]
    if (residue := int(digits, 16) % prime) != part.total % prime:
        checkpoint.remove()
        raise Fault(
            f"two counts disagree: modulo {prime}, the method `{part.method}` gave "
            f"{part.total % prime}, and `{method}` gave {residue}"
        )
    return method


def _by_listing(
    problem: Problem, engine: str, settings: Settings, directed: bool, up_to_symmetry: bool
) -> Tally:
    total, ticker = 0, Ticker(settings)
    for tours in listing.batches(problem, engine, settings, directed, up_to_symmetry):
        total += len(tours)
        ticker.tick(f"{total:,} tours so far")
    engine = engine_for(problem, engine)
    witness = HOW.get(engine, engine)
    how = "Each tour was listed and checked"
    reason = f"{how}; that there are no more is the word of {witness}."
    return Tally(total, "backtrack" if engine == "auto" else engine, reason, how=how)


def _by_counting(problem: Problem, counter: Counter, directed: bool, group: Array | None) -> Tally:
    """Up to symmetry, the count is the mean number of tours that a symmetry keeps (Burnside)."""
    directions = 2 if directed and problem.reversible else 1
    if group is None:
        total = directions * sum(count_cycles(g, counter) for g in restate(problem, problem.image))
    else:
        total = 0
        for image, size in conjugacy_classes(group):
            with_hub = np.append(image, problem.n) if problem.path else image
            parts = restate(problem, with_hub, keep_direction=directions == 2)
            total += size * directions * sum(count_cycles(graph, counter) for graph in parts)
    total, rest = divmod(total, 1 if group is None else len(group))
    if rest:
        raise Fault("the tours that the symmetries keep add up to no multiple of their number")
    used = [*dict.fromkeys(part.method for part in counter.parts)] or ["frontier"]
    how = "Counted by " + " and ".join(HOW[method] for method in used)
    if group is not None:
        how += f", with Burnside's lemma over a group of order {len(group):,}"
    return Tally(total, used[0], f"{how}; the count is not certified.", how=how)


def _first(problem: Problem, counter: Counter, directed: bool, up_to_symmetry: bool) -> Tally:
    if counter.engine == "auto" and (outcome := obstruction(problem)):
        return Tally(0, outcome.engine, outcome.reason, "proof")
    engine, settings = engine_for(problem, counter.engine), counter.settings
    group = symmetries(problem) if up_to_symmetry else None
    if group is not None and len(group) == 1:
        group = None
    if lister_of(engine) or (group is not None and problem.symmetry):
        return _by_listing(problem, counter.engine, settings, directed, up_to_symmetry)
    if counter.checkpoint.notice and settings.progress:
        print(f"hamtour: {counter.checkpoint.notice}", file=sys.stderr, flush=True)
    try:
        require_within_reach(problem)
        return _by_counting(simplified(problem), counter, directed, group)
    except OutOfReach as why:
        counter.checkpoint.remove()
        raise Stopped(
            f"this count is out of reach: {why}; `solve` and `list` can still find tours, "
            "and --engine sat counts them if they are few",
            why.cause,
        ) from None


def tally(*question: Any) -> Tally:
    """The last of `tallies`."""
    return [*tallies(*question)][-1]


def tallies(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool,
    up_to_symmetry: bool,
    place: Place | None = None,
    confirm: bool = False,
) -> Generator[Tally, None, None]:
    """The count as soon as it is known, and with `confirm`, again when a second method agrees.

    `engine` is as the user gave it, and `place` says where the checkpoint is.
    """
    counter = Counter(engine, settings, Checkpoint(place))
    first = _first(problem, counter, directed, up_to_symmetry)
    yield first
    if confirm and first.evidence != "proof":
        how = _second(problem, counter, first, directed, up_to_symmetry)
        yield Tally(first.total, first.engine, f"{first.how}, and confirmed by {how}.", "confirmed")
    counter.checkpoint.remove()


def _second(
    problem: Problem, counter: Counter, first: Tally, directed: bool, up_to_symmetry: bool
) -> str:
    """How the count was confirmed: part by part, or else as a whole by another engine."""
    if counter.parts:
        try:
            used = dict.fromkeys(map(_confirm, counter.parts))
            return f"{' and '.join(map(HOW.__getitem__, used))}, modulo the prime {counter.prime}"
        except OutOfReach:
            if first.total > tuning.MOST_BY_SOLVER:
                counter.checkpoint.remove()
                raise
    engine = "cpsat" if first.engine in ("sat", "linear") else "sat"
    if first.engine in ("sat", "cpsat") and engine_for(problem, "auto") == "auto":
        engine = "auto"
    second = tally(problem, engine, counter.settings, directed, up_to_symmetry)
    if second.total != first.total:
        raise Fault(
            f"two counts disagree: `{first.engine}` gave {first.total}, "
            f"and `{second.engine}` gave {second.total}"
        )
    return HOW.get(second.engine, "a checked obstruction")


def strip_series(
    strip: Strip, directed: bool, confirm: bool, settings: Settings
) -> Generator[Series, None, None]:
    """A strip's generating function, held against counts of single lengths."""
    from hamtour.counting.strips.series import series

    def counted(length: int, twice: bool = False) -> int:
        return tally(strip.at(length), "frontier", settings, directed, False, None, twice).total

    return series(strip, directed, confirm, settings, counted)


# The evidence that goes into a count's certificate.


def order_of_work(problem: Problem) -> recount.Order:
    """Raises Stopped if the checker cannot recount."""
    recount.require_recountable(problem)
    return recount.order_of_work(problem, sweeps_of(problem))


def plainly_exceeds(problem: Problem, most: int) -> bool:
    """Whether a moment's search passes more tours than this."""
    if lister_of(engine_for(problem, "auto")):
        return False
    if problem.arc_bound(recount.MOST_MOVES) > recount.MOST_MOVES:
        return False
    for graph in restate(simplified(problem), problem.image):
        search = graph.search()
        while most >= 0 and not search.finished and search.work < tuning.GLANCE_WORK:
            most -= search.count_some()
    return most < 0


def complete_list(problem: Problem, engine: str, settings: Settings, tours: int) -> Outcome:
    """Every tour, with a proof that there is no other. Raises Fault unless they are so many."""
    batches = listing.batches(problem, engine, settings, limit=tours + 1)
    listed = [tour for batch in batches for tour in batch]
    if len(listed) != tours:
        raise Fault(f"the count is {tours}, yet a search for its tours lists {len(listed)}")
    outcome = no_others(problem, listed, engine, settings)
    if outcome.status == "unknown":
        raise Stopped("the proof that there is no other tour was not finished")
    if outcome.claim != "count":
        raise Fault("a solver found a tour that the list had missed")
    return certify(problem, outcome)
