"""A sweep's journal: a line that names the format, then a line for each result.

Lines are only appended, and each ends in a checksum. So a kill can spoil only the last line, and a
spoiled line is known for one. A later line about a case replaces an earlier one.
"""

from __future__ import annotations

import json
import os
import re
import zlib
from dataclasses import dataclass, field, fields
from typing import Any

from hamtour.check.folders import CERTIFICATE, current_row
from hamtour.model.errors import InputError
from hamtour.runtime.files import PathLike
from hamtour.sweeps.rows import Row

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


@dataclass
class Journal:
    rows: dict[tuple[Any, ...], Row] = field(default_factory=dict)
    damaged: list[int] = field(default_factory=list)  # the numbers of whole lines that are spoiled
    torn: bool = False  # whether the last line is unfinished


def line_of(row: Row) -> bytes:
    text = json.dumps({each.name: getattr(row, each.name) for each in fields(row)}).encode()
    return b"%s %08x\n" % (text, zlib.crc32(text))


def _is_sound(row: Row) -> bool:
    return (
        all(isinstance(getattr(row, name), kind) for name, kind in TYPES.items())
        and row.status in ("found", "none", "unknown")
        and row.task in ("solve", "count")
        and all(type(side) is int for side in row.shape or ())
        and all(re.fullmatch(PATTERNS[key], str(row.facts.get(key))) for key in PATTERNS)
        and isinstance(row.statistics, dict)
        and all(isinstance(number, int | float | None) for number in row.statistics.values())
        and (row.certificate is None or CERTIFICATE.fullmatch(row.certificate) is not None)
    )


def _row(line: bytes, version: int) -> Row | None:
    text, _, checksum = line.rstrip().rpartition(b" ")
    if checksum != b"%08x" % zlib.crc32(text):
        return None
    try:
        row = Row(**current_row(json.loads(text), version))
    except (ValueError, TypeError, RecursionError):
        return None
    if not _is_sound(row):
        return None
    if row.tried:  # the first release recorded the cause only in words
        row.tried.setdefault("cause", "memory" if "memory" in row.reason else "time")
    return row


def read(folder: str) -> Journal:
    path, journal = os.path.join(folder, NAME), Journal()
    try:
        version = version_of(path)
        with open(path, "rb") as file:
            file.readline()
            for number, line in enumerate(file, 2):
                if row := _row(line, version):
                    journal.rows[row.key] = row
                elif line.endswith(b"\n"):
                    journal.damaged.append(number)
                else:
                    journal.torn = True
    except FileNotFoundError:
        raise InputError(f"{folder} is not a sweep's folder: it has no {NAME}") from None
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    return journal


def version_of(path: PathLike) -> int:
    """Refuses a file that does not begin as a journal that this release can read."""
    try:
        with open(path, "rb") as file:
            stated = json.loads(file.readline(1000))
    except ValueError:
        stated = None
    if not isinstance(stated, dict) or stated.get("format") != FORMAT:
        raise InputError(f"{path}, line 1: this is not the journal of a sweep")
    if type(stated.get("version")) is not int or stated["version"] < 1:
        raise InputError(f"{path}, line 1 is damaged")
    if stated["version"] > VERSION:
        raise InputError(f"{path}: sweep format {stated.get('version')} needs a later hamtour")
    return int(stated["version"])
