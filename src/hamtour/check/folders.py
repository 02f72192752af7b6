"""A sweep's folder: each line of its journal that names a certificate is held against that."""

import hashlib
import json
import os
import re
import zlib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from .certificate import statement_of
from .fields import Invalid, need
from .files import parse
from .tours import read_tour

JOURNAL = "sweep.journal"
HEAD = {"format": "hamtour-sweep", "version": 1}
CERTIFIED = ("tour", "basis", "obstruction", "proof")
NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e-[0-9]{1,3})?")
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


def _answers(row: dict[str, Any], certificate: dict[str, Any]) -> bool:
    """Whether the claim is what the row asks; for a best tour, with the value that it gives."""
    claim, best, problem = certificate["claim"], row.get("optimum"), statement_of(certificate)
    flags = row["flags"] if type(row.get("flags")) is list else []
    is_longest = "--longest" in flags
    questions = ("--property", "--disjoint")
    if asked := [str(flag).lower() for flag in flags if str(flag).startswith(questions)]:
        key = {"property": "property", "disjoint": "number"}.get(claim)
        is_same = key is not None and asked == [f"--{claim} {certificate['witness'][key]}"]
        return is_same and best is None and not is_longest
    if certificate["status"] == "none":
        is_settled = claim == ("longest" if is_longest and problem.n > 1 else "exists")
        return is_settled and (best is None or (type(best) is dict and not any(best.values())))
    if best is None:
        return claim == "exists" and not is_longest and problem.objective is None
    if type(best) is not dict or "tour" not in certificate:
        return False
    tour, witness = read_tour(problem, certificate["tour"]), certificate.get("witness") or {}
    value, places = len(tour), 0
    if problem.objective is not None:
        value, places = problem.objective[0].of_tour(tour), problem.objective[0].places
    is_asked = (
        claim == "optimum" if problem.objective else is_longest and claim in ("exists", "longest")
    )
    words = {str(best.get(key)) for key in ("value", "bound")}
    said = {Decimal(word) if NUMBER.fullmatch(word) else None for word in words}
    return (
        is_asked
        and witness.get("bound", value) == value
        and said == {Decimal(f"{value}e-{places}")}
    )


def check_row(row: dict[str, Any], path: str, certificate: dict[str, Any]) -> None:
    """Whether a valid certificate, in today's version, is the one that this row speaks of."""
    name, problem = row["certificate"], certificate["problem"]
    same = (
        _answers(row, certificate)
        and row.get("problem") == _digest(json.dumps(problem, sort_keys=True).encode())
        and row.get("shape") == problem.get("board", {}).get("shape")
        and type(row.get("flags")) is list
        and ("--path" in row["flags"] or "--waypoints" in row["flags"]) == problem["path"]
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
