"""A sweep's folder: each line of its journal that names a certificate is held against that."""

import hashlib
import json
import os
import re
import zlib
from collections.abc import Iterator
from typing import Any

from .fields import Invalid, need
from .files import parse

JOURNAL = "sweep.journal"
HEAD = {"format": "hamtour-sweep", "version": 1}
CERTIFIED = ("tour", "basis", "obstruction", "proof")
CERTIFICATE = re.compile(r"certificates/[A-Za-z0-9_-]{1,80}-[0-9a-f]{16}\.json(\.gz)?")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def rows_of(folder: str) -> Iterator[dict[str, Any]]:
    """The journal's results. A last line that was never finished is left out."""
    with open(os.path.join(folder, JOURNAL), "rb") as file:
        need(parse(file.readline(1000)) == HEAD, f"{JOURNAL} is not of a version that is known")
        for number, line in enumerate(file, 2):
            text, _, checksum = line.rstrip().rpartition(b" ")
            if checksum == b"%08x" % zlib.crc32(text) and type(row := parse(text)) is dict:
                yield row
            elif line.endswith(b"\n"):
                raise Invalid(f"{JOURNAL}, line {number} is damaged")


def certificate_path(folder: str, row: dict[str, Any]) -> str:
    name = row.get("certificate")
    need(
        type(name) is str and CERTIFICATE.fullmatch(name),
        f"its {row['evidence']} has no certificate",
    )
    need(os.path.isfile(os.path.join(folder, str(name))), f"{name} is missing")
    return os.path.join(folder, str(name))


def check_row(row: dict[str, Any], path: str, certificate: dict[str, Any]) -> None:
    """Whether a valid certificate, in today's version, is the one that this row speaks of."""
    name, problem = row["certificate"], certificate["problem"]
    same = (
        certificate["claim"] == "exists"
        and row.get("problem") == _digest(json.dumps(problem, sort_keys=True).encode())
        and row.get("shape") == problem.get("board", {}).get("shape")
        and type(row.get("flags")) is list
        and ("--path" in row["flags"]) == problem["path"]
    )
    need(same, f"{name} is about another problem")
    evidence = (certificate.get("witness") or {"evidence": "tour"})["evidence"]
    claimed, shown = (
        f"{row.get('status')} ({row['evidence']})",
        f"{certificate['status']} ({evidence})",
    )
    need(claimed == shown, f"the journal says {claimed}, and {name} says {shown}")
    with open(path, "rb") as file:
        need(_digest(file.read()) == row.get("checksum"), f"{name} has been changed")
