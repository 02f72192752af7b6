"""The evidence that goes into a count's certificate. This runs in a worker."""

from __future__ import annotations

from hamtour import tuning
from hamtour.counting.multigraph import restate, sweeps_of
from hamtour.evidence import recount
from hamtour.evidence.certify import certify
from hamtour.model.errors import Fault, Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.scheduling import listing, scope
from hamtour.scheduling.searches import no_others


def order_of_work(problem: Problem) -> recount.Order:
    """Raises Stopped if the checker cannot recount."""
    recount.require_recountable(problem)
    return recount.order_of_work(problem, sweeps_of(problem))


def plainly_exceeds(problem: Problem, most: int) -> bool:
    """Whether a moment's search passes more tours than this."""
    if scope.lister_of(scope.engine_for(problem, "auto")):
        return False
    if problem.arc_bound(recount.MOST_MOVES) > recount.MOST_MOVES:
        return False
    for graph in restate(scope.simplified(problem), problem.image):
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
