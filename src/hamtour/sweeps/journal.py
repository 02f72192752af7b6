"""A sweep's journal: a line that names the format, then a row for each result.

Lines are only appended, and each ends in a checksum. So a kill can spoil only the last line, and a
spoiled line is known for one. A later line about a case replaces an earlier one.
The tables and the page are made from these rows.
"""

from __future__ import annotations

import json
import os
import re
import warnings
import zlib
from dataclasses import dataclass, field, fields
from typing import Any

from hamtour.check.folders import CERTIFICATE, current_row, flags_of
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json

NAME = "sweep.journal"
FORMAT, VERSION = "hamtour-sweep", 2
HEAD = json.dumps({"format": FORMAT, "version": VERSION}).encode() + b"\n"
TYPES: dict[str, Any] = {
    **dict.fromkeys(("space", "task", "status", "reason", "engine"), str),
    **dict.fromkeys(("piece", "evidence", "problem", "certificate", "checksum"), str | None),
    **dict.fromkeys(("words", "facts", "tried"), dict),
    "shape": list | None,
    "seconds": int | float,
}
NUMBER = r"None|-?\d+(\.\d+)?(e-\d{1,3})?"
PATTERNS = {"count": r"None|\d+", "value": NUMBER, "bound": NUMBER}  # of facts, as text
KEYS = ("space", "piece", "status", "evidence", "reason", "engine", "seconds")
COMPARED = ("encoding", "solver")  # a family may have several of each
STATISTICS = ("variables", "clauses", "conflicts", "cuts")
LINE = re.compile(r", (?:line|graph) ([0-9]+)$")  # ends the name of one of a file's many graphs


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A result as plain data. docs/sweeps.md describes the fields."""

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

    def __str__(self) -> str:
        """The line that the command prints."""
        if self.status == "unknown":
            return f"{self.name}: unknown. {self.reason}"
        evidence = None if self.evidence == "count" else self.evidence
        notes = ", ".join(filter(None, [self.facts.get("convention"), evidence]))
        return f"{self.name}: {self.answer} ({notes})"

    def record(self) -> Json:
        """The object that `--json` prints."""
        return {key: getattr(self, key) for key in KEYS} | self.facts


def line_of(row: Row) -> bytes:
    text = json.dumps({each.name: getattr(row, each.name) for each in fields(row)}).encode()
    return b"%s %08x\n" % (text, zlib.crc32(text))


def sound_row(stated: Json) -> Row | None:
    """A row in version 2, unless a field is missing or of the wrong kind."""
    try:
        row = Row(**stated)
    except TypeError:
        return None
    is_sound = (
        all(isinstance(getattr(row, name), kind) for name, kind in TYPES.items())
        and row.status in ("found", "none", "unknown")
        and row.task in ("solve", "count")
        and all(type(side) is int for side in row.shape or ())
        and all(re.fullmatch(PATTERNS[key], str(row.facts.get(key))) for key in PATTERNS)
        and isinstance(row.statistics, dict)
        and all(isinstance(number, int | float | None) for number in row.statistics.values())
        and (row.certificate is None or CERTIFICATE.fullmatch(row.certificate) is not None)
    )
    return row if is_sound else None


def _row(line: bytes, version: int) -> Row | None:
    text, _, checksum = line.rstrip().rpartition(b" ")
    if checksum != b"%08x" % zlib.crc32(text):
        return None
    try:
        return sound_row(current_row(json.loads(text), version))
    except (ValueError, RecursionError):
        return None


def read(folder: str) -> dict[tuple[Any, ...], Row]:
    """The rows by their keys. A damaged line is dropped, and so is an unfinished last one."""
    version, path, rows = version_of(folder), os.path.join(folder, NAME), {}
    with open(path, "rb") as file:
        file.readline()
        for number, line in enumerate(file, 2):
            if row := _row(line, version):
                rows[row.key] = row
            elif line.endswith(b"\n"):
                warnings.warn(f"{path}, line {number} is damaged, and is dropped", stacklevel=2)
    return rows


def version_of(folder: str) -> int:
    """Refuses a folder that has no journal which this release can read."""
    path = os.path.join(folder, NAME)
    try:
        with open(path, "rb") as file:
            stated = json.loads(file.readline(1000))
    except FileNotFoundError:
        raise InputError(f"{folder} is not a sweep's folder: it has no {NAME}") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        stated = None
    if not isinstance(stated, dict) or stated.get("format") != FORMAT:
        raise InputError(f"{path}, line 1: this is not the journal of a sweep")
    if type(stated.get("version")) is not int or stated["version"] < 1:
        raise InputError(f"{path}, line 1 is damaged")
    if stated["version"] > VERSION:
        raise InputError(f"{path}: sweep format {stated.get('version')} needs a later hamtour")
    return int(stated["version"])
