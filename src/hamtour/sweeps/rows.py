"""A result as plain data: what the journal stores, and what tables and pages are made from."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from hamtour.model.cost import SIGNS
from hamtour.model.outcome import NO_OPTIMUM, Json, Optimum
from hamtour.sweeps.cases import Case, Result, flags_of

SOLVE_KEYS = ("space", "piece", "status", "evidence", "reason", "engine", "seconds")
STATISTICS = ("variables", "clauses", "conflicts", "cuts")
COUNT_KEYS = ("count", "convention")
LINE = re.compile(
    r", (?:line|graph) ([0-9]+)$"
)  # ends the name of one graph among the many of a file


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of(statement: Any) -> str:
    """A fingerprint of a problem, as a certificate states it."""
    return digest(json.dumps(statement, sort_keys=True).encode())


@dataclass(frozen=True, slots=True)
class Row:
    """The fields are those of a line of the journal, which docs/sweeps.md describes."""

    space: str
    piece: str | None
    flags: list[str]  # the rest of the question, as typed
    task: str
    shape: list[int] | None
    from_file: bool
    status: str
    evidence: str | None
    reason: str
    engine: str
    seconds: float
    count: str | None = None
    convention: str | None = None
    problem: str | None = None  # its digest; None if the flags do not fit the space
    certificate: str | None = None  # a file of the folder
    checksum: str | None = None  # of that file
    tried: Json = field(default_factory=dict)  # the limits and seed that an "unknown" had
    statistics: Json | None = None
    optimum: Json | None = None  # where the best tour was asked for: its value and its bound

    @property
    def key(self) -> tuple[Any, ...]:
        return self.space, self.piece, self.task, *self.flags

    @property
    def question(self) -> str:
        """The case as typed, less its space."""
        return " ".join([*flags_of({"piece": self.piece}), *self.flags])

    @property
    def name(self) -> str:
        return f"{self.space} {self.question}".rstrip()

    @property
    def answer(self) -> str:
        return self.number or self.status

    @property
    def number(self) -> str | None:
        """The count, or the value of a best tour."""
        is_best = self.optimum is not None and self.status == "found"
        return str(self.optimum["value"]) if self.optimum and is_best else self.count

    def record(self) -> Json:
        """The object that `--json` prints."""
        keys = SOLVE_KEYS + COUNT_KEYS if self.task == "count" else SOLVE_KEYS
        more = {"statistics": self.statistics} if self.statistics else {}
        return (
            {key: getattr(self, key) for key in keys} | more | self._holds() | (self.optimum or {})
        )

    def _holds(self) -> Json:
        is_asked = any(flag.startswith("--property ") for flag in self.flags)
        return {"holds": {"found": True, "none": False}.get(self.status)} if is_asked else {}

    def result(self, case: Case, certificate: Json | None) -> Result:
        count = None if self.count is None else int(Decimal(self.count))
        facts = self.status, self.evidence, self.reason, self.engine, self.seconds
        best: Json = {
            key: _exact(x) if key != "bound_evidence" else x
            for key, x in (self.optimum or {}).items()
        }
        return Result(
            case,
            *facts,
            count,
            self.convention,
            certificate,
            cause=self.tried.get("cause"),
            statistics=self.statistics,
            **best,
        )


def _exact(number: Any) -> int | Decimal | None:
    if number is None or type(number) is int:
        return number
    return int(number) if str(number).lstrip("-").isdecimal() else Decimal(str(number))


def _optimum(result: Result) -> Json | None:
    if not any(result.case.words.get(word) is not None for word in ("longest", *SIGNS)):
        return None
    is_number = isinstance(result.value, int | Decimal)
    return (
        Optimum(result.value, result.bound, result.bound_evidence).record()
        if is_number
        else NO_OPTIMUM
    )


def key_of(case: Case) -> tuple[Any, ...]:
    """The `key` of the row that answers this case."""
    return case.name, case.piece, case.task, *case.flags


def row_of(result: Result) -> Row:
    case = result.case
    return Row(
        case.name,
        case.piece,
        case.flags,
        case.task,
        None if case.shape is None else [*case.shape],
        case._read is not None,
        result.status,
        result.evidence,
        result.reason,
        result.engine,
        result.seconds,
        None if result.count is None else f"{Decimal(result.count):f}",  # str() limits digits
        result.convention,
        statistics=result.statistics,
        optimum=_optimum(result),
    )
