"""A claim is a predicate over a family of cases. A finding is what running the cases showed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from hamtour.sweeps.cases import Case, Result


class Proof(NamedTuple):
    scope: str  # which sizes, in words
    holds: Callable[[], bool]  # whether a checked theorem says what the claim says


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
    _proof: Proof | None = field(default=None, repr=False)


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

    @property
    def _evidence(self) -> dict[str, dict[str, int]]:
        """For each engine, how many answers rest on each kind of evidence."""
        tally = Counter((r.engine, r.evidence) for r in self.results if r.evidence)
        engines: dict[str, dict[str, int]] = {}
        for (engine, evidence), count in sorted(tally.items()):
            engines.setdefault(engine, {})[evidence] = count
        return engines


def judge(claim: Claim, results: Sequence[Result]) -> Finding:
    """An answer that the checker refused counts against a claim. An unknown never counts for it."""
    answered = [result for result in results if result.status != "unknown"]
    against = [result for result in results if result._is_refused]
    against += [result for result in answered if not claim.holds(result.case, result)]
    smallest = min(against, key=lambda result: result.case.cells, default=None)
    complete = len(answered) == len(results) > 0
    status: Any = "refuted" if against else "confirmed" if complete else "unknown"
    proof = claim._proof
    proved = proof.scope if proof and status == "confirmed" and proof.holds() else None
    return Finding(claim.name, status, len(answered), smallest, results, claim, against, proved)
