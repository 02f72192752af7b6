"""What an engine is given besides the problem, and what it hands back."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypeAlias

from hamtour.model.errors import Cause, Stopped
from hamtour.model.graph import Array
from hamtour.model.limits import Compiling

Status: TypeAlias = Literal["found", "none", "unknown"]
# As a certificate names it.
Claim: TypeAlias = Literal[
    "exists", "longest", "optimum", "distinct", "count", "recount", "disjoint", "property"
]
Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Settings:
    """How an engine may run."""

    deadline: float | None = None  # on the clock of time.monotonic, which workers share
    memory: int | None = None  # bytes; None leaves it to the machine
    jobs: int = 1
    seed: int = 0
    progress: bool = False
    verbose: bool = False
    encoding: str | None = None  # for the SAT engine; None leaves the choice to it
    solver: str | None = None  # likewise
    scratch: str | None = None  # a folder for a program's files, which outlives the worker
    scheduler: str | None = None  # the address of a Dask scheduler, for a count
    compiled: float = field(default_factory=lambda: Compiling.seconds, compare=False)

    @property
    def seconds_left(self) -> float:
        """Time that has gone into compiling is not counted."""
        if self.deadline is None:
            return float("inf")
        return self.deadline - time.monotonic() + max(0, Compiling.seconds - self.compiled)


def _plain(number: int | Decimal | None) -> int | float | str | None:
    """For JSON: a number if a reader's floating point keeps its digits, and else a string."""
    if number is None or (isinstance(number, int) and abs(number) <= 2**53):
        return number
    is_kept = abs(float(number)) < 2**53 and Decimal(repr(float(number))) == number
    return float(number) if is_kept else f"{Decimal(number):f}"


class Optimum(NamedTuple):
    value: int | Decimal  # of the tour
    bound: int | Decimal | None  # which no tour beats
    bound_evidence: str | None  # "proof" or "solver"

    def record(self) -> Json:
        return self._asdict() | {"value": _plain(self.value), "bound": _plain(self.bound)}


def gap_of(facts: Json) -> float | None:
    """How far the bound is from the value, as a share of the value.

    >>> gap_of({"value": 200, "bound": "199.5"}), gap_of({"value": 0, "bound": -1})
    (0.0025, None)
    """
    if facts.get("value") is None or facts.get("bound") is None:
        return None
    value, bound = Decimal(str(facts["value"])), Decimal(str(facts["bound"]))
    if value == bound:
        return 0.0
    return float(abs((value - bound) / value)) if value else None


@dataclass(frozen=True, eq=False)
class Outcome:
    """An engine's answer. Nobody believes it until `evidence.certify` has checked it.

    "found" carries a tour, or a basis as its witness. "none" carries a witness, which becomes the
    evidence of a certificate; without one it is the solver's word only.
    """

    status: Status
    engine: str
    reason: str = ""  # one sentence; `certify` supplies it for a plain "found"
    tour: Array | None = None
    witness: Json | None = None
    cause: Cause | None = None  # why an "unknown" has no answer
    claim: Claim = "exists"
    statistics: Json | None = None  # where a SAT solver answered
    attempt: int | None = None  # for a picture of what is no answer: how many steps are right
    optimum: Optimum | None = None  # where the best tour was asked for, and there is a tour

    @property
    def others(self) -> list[list[int]]:
        """The tours after the first, where the claim is about several."""
        if self.claim in ("distinct", "count", "disjoint") and self.witness is not None:
            return self.witness.get("others", [])
        return []

    @property
    def basis(self) -> list[int]:
        """The words that generate a cube's tour, where the evidence is a basis."""
        return [int(word, 2) for word in (self.witness or {})["basis"]]

    @property
    def has_certificate(self) -> bool:
        """A search for the best tour has one even when it is stopped."""
        if self.optimum is not None and self.witness is not None:
            return self.witness["evidence"] != "solver"
        return self.evidence not in (None, "solver")

    @property
    def evidence(self) -> str | None:
        if self.status == "unknown":
            return None
        if self.witness is not None:
            return str(self.witness["evidence"])
        return "tour" if self.status == "found" else "solver"


NO_OPTIMUM: Json = dict.fromkeys(Optimum._fields)


def unknown(engine: str, why: Stopped) -> Outcome:
    return Outcome("unknown", engine, f"No answer: {why}.", cause=why.cause)
