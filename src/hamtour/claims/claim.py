"""A claim is a predicate over a family of cases. A finding is what running the cases showed."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from hamtour.model.errors import InputError
from hamtour.sweeps.cases import Case, Result
from hamtour.sweeps.running import run_cases


@dataclass(frozen=True, eq=False)
class Claim:
    """A statement to check: `holds(case, result)` must be true for each of the cases.

    `holds` is asked only about cases that were answered. The other fields are for the reader.
    """

    name: str
    cases: Iterable[Case]
    holds: Callable[[Case, Result], object]
    statement: str = ""
    source: str = ""
    scope: str = ""  # which cases, in words
    note: str = ""  # where the source is loose or wrong
    # For which sizes a checked theorem says what the claim says, in words.
    _proved: Callable[[], str | None] = field(default=lambda: None, repr=False)


@dataclass(frozen=True, eq=False)
class Finding:
    """The answer to `verify` for one claim. As a truth value it is whether that was confirmed.

    "confirmed" means that every case was answered and agreed: for a statement about infinitely many
    boards that is evidence, and no proof. Where a checked theorem proves the claim as well,
    `proved` says for which sizes.
    """

    claim: str
    status: Literal["confirmed", "refuted", "unknown"]
    cases: int  # how many were answered
    counterexample: Result | None  # the one with the fewest cells
    results: Sequence[Result] = field(repr=False)
    _claim: Claim = field(repr=False)
    _against: Sequence[Result] = field(repr=False)
    proved: str | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.status == "confirmed"


def _judged(claim: Claim, results: Sequence[Result]) -> Finding:
    """An answer that the checker refused counts against a claim. An unknown never counts for it."""
    answered = [result for result in results if result.status != "unknown"]
    against = [result for result in results if result._is_refused]
    against += [result for result in answered if not claim.holds(result.case, result)]
    smallest = min(against, key=lambda result: result.case.cells, default=None)
    complete = len(answered) == len(results) > 0
    status: Any = "refuted" if against else "confirmed" if complete else "unknown"
    proved = claim._proved() if status == "confirmed" else None
    return Finding(claim.name, status, len(answered), smallest, results, claim, against, proved)


def findings(
    claims: Sequence[Claim], running: Mapping[str, Any], scheduler: str | None = None
) -> Generator[Finding, None, None]:
    """Each claim's finding, in order, as soon as its cases are in. A shared case runs once."""

    def key(case: Case) -> object:
        return (case.task, case.space, repr(case.words)) if isinstance(case.space, str) else case

    families = [[*claim.cases] for claim in claims]
    for claim, family in zip(claims, families, strict=True):
        if not family:
            raise InputError(f"the claim {claim.name} has no cases, so nothing could refute it")
    distinct = {key(case): case for family in families for case in family}
    done: dict[object, Result] = {}
    with closing(run_cases(distinct.values(), running, scheduler)) as arriving:
        for claim, family in zip(claims, families, strict=True):
            for case in family:
                while key(case) not in done:
                    result = next(arriving)
                    done[key(result.case)] = result
            yield _judged(claim, [replace(done[key(case)], case=case) for case in family])
