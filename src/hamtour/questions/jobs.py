"""What the questions run in workers. Each import is inside, so that only a worker pays for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hamtour.counting.strips.series import Series
    from hamtour.evidence.recount import Order
    from hamtour.model.graph import Array
    from hamtour.model.outcome import Outcome
    from hamtour.scheduling.tally import Tally


def tallies(*job: Any) -> Iterator[Tally]:
    from hamtour.scheduling import tally

    return tally.tallies(*job)


def batches(*job: Any) -> Iterator[Array]:
    from hamtour.scheduling import listing

    return listing.batches(*job)


def series(*job: Any) -> Iterator[Series]:
    from hamtour.scheduling import tally

    return tally.strip_series(*job)


def order_of_work(*job: Any) -> Order:
    from hamtour.scheduling import certifying

    return certifying.order_of_work(*job)


def plainly_exceeds(*job: Any) -> bool:
    from hamtour.scheduling import certifying

    return certifying.plainly_exceeds(*job)


def complete_list(*job: Any) -> Outcome:
    from hamtour.scheduling import certifying

    return certifying.complete_list(*job)


def recounted(*job: Any) -> Outcome:
    from hamtour.evidence import recount

    return recount.recounted(*job)


def puzzle(*job: Any) -> tuple[Any, Outcome]:
    from hamtour.solver.sat import puzzles

    return puzzles.make(*job)


def lemmas_of_boxes(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import boxes

    return boxes.lemmas(*job)


def lemmas_of_powers(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import powers

    return powers.lemmas(*job)
