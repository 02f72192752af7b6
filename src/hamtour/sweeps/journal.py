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

from hamtour.model.errors import InputError
from hamtour.model.outcome import NO_OPTIMUM
from hamtour.runtime.files import PathLike
from hamtour.sweeps.rows import Row

NAME = "sweep.journal"
FORMAT, VERSION = "hamtour-sweep", 1
HEAD = json.dumps({"format": FORMAT, "version": VERSION}).encode() + b"\n"
CERTIFICATE = re.compile(r"certificates/[A-Za-z0-9_-]{1,80}-[0-9a-f]{16}\.json(\.gz)?")
_TEXTS = ("space", "task", "status", "reason", "engine")
_OPTIONAL = ("piece", "evidence", "count", "convention", "problem", "certificate", "checksum")


@dataclass
class Journal:
    rows: dict[tuple[Any, ...], Row] = field(default_factory=dict)
    damaged: list[int] = field(default_factory=list)  # the numbers of whole lines that are spoiled
    torn: bool = False  # whether the last line is unfinished


def line_of(row: Row) -> bytes:
    record = {f.name: getattr(row, f.name) for f in fields(row)}
    for key in ("statistics", "optimum"):
        if record[key] is None:
            del record[key]
    text = json.dumps(record).encode()
    return b"%s %08x\n" % (text, zlib.crc32(text))


def _all_of(kind: type, value: Any) -> bool:
    return type(value) is list and all(type(item) is kind for item in value)


def _is_optimum(value: Any) -> bool:
    if type(value) is not dict or value.keys() != NO_OPTIMUM.keys():
        return False
    return all(
        re.fullmatch(r"None|-?\d+(\.\d+)?(e-\d+)?", str(value[k])) for k in ("value", "bound")
    )


def _row(line: bytes) -> Row | None:
    text, _, checksum = line.rstrip().rpartition(b" ")
    try:
        row = Row(**json.loads(text)) if checksum == b"%08x" % zlib.crc32(text) else None
    except (ValueError, TypeError, RecursionError):
        return None
    sound = (
        row is not None
        and all(type(getattr(row, name)) is str for name in _TEXTS)
        and all(isinstance(getattr(row, name), str | None) for name in _OPTIONAL)
        and row.status in ("found", "none", "unknown")
        and row.task in ("solve", "count")
        and _all_of(str, row.flags)
        and (row.shape is None or _all_of(int, row.shape))
        and isinstance(row.seconds, int | float)
        and type(row.tried) is dict
        and (row.optimum is None or _is_optimum(row.optimum))
        and isinstance(row.statistics, dict | None)
        and all(isinstance(number, int | None) for number in (row.statistics or {}).values())
        and re.fullmatch("[0-9]+", row.count or "0")
        and (row.certificate is None or CERTIFICATE.fullmatch(row.certificate))
    )
    if row is not None and sound and row.tried and "cause" not in row.tried:
        # The first release recorded the cause only in words.
        row.tried["cause"] = "memory" if "memory" in row.reason else "time"
    return row if sound else None


def read(folder: str) -> Journal:
    path, journal = os.path.join(folder, NAME), Journal()
    try:
        require_known(path)
        with open(path, "rb") as file:
            file.readline()
            for number, line in enumerate(file, 2):
                if row := _row(line):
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


def require_known(path: PathLike) -> None:
    """Refuse a file that does not begin as a journal that this release can read."""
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
