"""A result as plain data: what the journal stores, and what tables and pages are made from."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from hamtour.check.folders import flags_of
from hamtour.model.outcome import Json

KEYS = ("space", "piece", "status", "evidence", "reason", "engine", "seconds")
COMPARED = ("encoding", "solver")  # a family may have several of each
STATISTICS = ("variables", "clauses", "conflicts", "cuts")
LINE = re.compile(r", (?:line|graph) ([0-9]+)$")  # ends the name of one of a file's many graphs


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """The fields are those of a line of the journal, which docs/sweeps.md describes."""

    space: str
    piece: str | None
    words: Json  # the rest of the problem, and the question
    task: str
    shape: list[int] | None
    from_file: bool
    status: str
    evidence: str | None
    reason: str
    engine: str
    seconds: float
    facts: Json  # the question's own keys, and a SAT solver's statistics
    problem: str | None = None  # its digest; None if the words do not fit the space
    certificate: str | None = None  # a file of the folder
    checksum: str | None = None  # of that file
    tried: Json = field(default_factory=dict)  # the limits and seed of an unfinished case

    @property
    def key(self) -> tuple[Any, ...]:
        return self.space, self.piece, self.task, *flags_of(self.words)

    def typed(self, *left_out: str) -> str:
        """The case as it would be typed, less its space and these words."""
        words = {"piece": self.piece} | self.words
        return " ".join(flags_of({word: words[word] for word in words if word not in left_out}))

    @property
    def name(self) -> str:
        return f"{self.space} {self.typed()}".rstrip()

    @property
    def is_unfinished(self) -> bool:
        """Whether it is unknown, or a count whose confirmation was asked for and is lacking."""
        return self.status == "unknown" or ("confirm" in self.words and self.evidence == "solver")

    @property
    def statistics(self) -> Json:
        return self.facts.get("statistics") or {}

    @property
    def _first_fact(self) -> tuple[str, Any]:
        """The one that answers the question, where the status does not say all."""
        key = next(iter(self.facts), "statistics")
        return key, None if key == "statistics" or self.status == "unknown" else self.facts[key]

    @property
    def number(self) -> str | None:
        """The answer, if it is a count or the value of a best tour."""
        _, value = self._first_fact
        return None if isinstance(value, bool | None) else str(value)

    @property
    def is_yes(self) -> bool:
        return self.status == "found" and self._first_fact[1] is not False

    @property
    def answer(self) -> str:
        """In a word or two, such as "none", "176" or "not unique"."""
        key, value = self._first_fact
        if self.status == "found" and value is False:
            return f"not {key}"
        return key if value is True else self.number or self.status

    def record(self) -> Json:
        """The object that `--json` prints."""
        return {key: getattr(self, key) for key in KEYS} | self.facts
