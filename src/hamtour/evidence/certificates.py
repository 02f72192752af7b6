"""Certificates as files: making, writing, reading and checking them."""

from __future__ import annotations

import base64
import json
import os
import zlib

import numpy as np

from hamtour.check import certificate as trusted
from hamtour.check.fields import Invalid, TooLarge
from hamtour.check.tours import read_tour, unpacked
from hamtour.evidence.statements import problem_of, state
from hamtour.evidence.tours import check_array
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem
from hamtour.runtime.files import PathLike, writing

BLOCK = 2**20
MOST_DIGITS = 100_000


def _packed(tour: Array) -> str:
    stream, parts, last = zlib.compressobj(1), [], 0
    for low in range(0, len(tour), BLOCK):
        block = tour[low : low + BLOCK]
        parts.append(stream.compress(np.diff(block, prepend=last).astype("<i4").tobytes()))
        last = block[-1]
    return base64.b64encode(b"".join([*parts, stream.flush()])).decode()


def certificate_of(problem: Problem, outcome: Outcome) -> Json:
    """For an outcome whose evidence is a tour, a basis, an obstruction or a proof."""
    certificate: Json = {"format": trusted.FORMAT, "version": trusted.VERSION}
    certificate |= {"problem": state(problem), "status": outcome.status}
    if outcome.evidence == "tour" and outcome.tour is not None:
        long = len(outcome.tour) > limits.LISTED_CELLS
        certificate["tour"] = _packed(outcome.tour) if long else outcome.tour.tolist()
    if outcome.witness is not None:
        certificate["witness"] = outcome.witness
    return certificate


def encoded(certificate: Json) -> bytes:
    """JSON with one key of the certificate to a line."""
    lines = (
        f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in certificate.items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def write_certificate(path: PathLike, certificate: Json) -> None:
    with writing(path) as file:
        file.write(encoded(certificate))


def _bytes_of(name: str) -> bytes:
    from hamtour.formats.sources import opened  # `solve` only writes certificates

    with opened(name) as source:
        return source.data()


def _whole_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:  # converting takes quadratic time
        raise ValueError(f"a number has over {MOST_DIGITS:,} digits")
    return int(digits)


def read_certificate(source: PathLike | Json) -> Json:
    """Parse a file, without checking what it claims."""
    if isinstance(source, dict):
        return source
    name = os.fspath(source)
    hint = "to check a tour that someone wrote down, add --on SPACE"
    data = _bytes_of(name)
    try:
        certificate = json.loads(data, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        if trusted.FORMAT not in error.doc[:200]:
            raise InputError(f"{name}: not a certificate; {hint}") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{name}, {place}: the certificate is cut short or damaged") from None
    except RecursionError:
        raise InputError(f"{name}: not a certificate: it is nested too deeply") from None
    except MemoryError:
        raise InputError(f"{name}: too large to read in the memory available") from None
    except ValueError as error:
        raise InputError(f"{name}: not a certificate ({error}); {hint}") from None
    if not isinstance(certificate, dict) or certificate.get("format") != trusted.FORMAT:
        raise InputError(f"{name}: not a certificate; {hint}")
    version = certificate.get("version")
    if type(version) is int and version > trusted.VERSION:
        raise InputError(f"{name}: certificate version {version} needs a later hamtour")
    return certificate


def _long_tour(text: str, n: int) -> Array:
    steps = np.frombuffer(bytearray().join(unpacked(text, n)), "<i4")
    for low in range(0, len(steps), BLOCK):
        block = np.cumsum(steps[low : low + BLOCK], dtype=np.int64) + (steps[low - 1] if low else 0)
        steps[low : low + BLOCK] = np.clip(block, -1, n)
    return steps


def judge(certificate: Json) -> tuple[str, str, Array | None]:
    """What a certificate proves, the problem in words, and its tour. Raises Invalid."""
    try:
        statement = trusted.statement_of(certificate)
        value = certificate.get("tour")
        plain = certificate.get("status") == "found" and "witness" not in certificate
        if plain and value is not None and statement.n < 2**31:
            packed = type(value) is str
            tour = (
                _long_tour(value, statement.n)
                if packed
                else np.array(read_tour(statement, value), int)
            )
            check_array(statement, tour)
            return trusted.found(statement), statement.describe(), tour
        reason = trusted.check_claim(statement, certificate)
        listed = None if value is None else np.array(read_tour(statement, value))
        return reason, statement.describe(), listed
    except TooLarge as limit:
        raise InputError(f"the certificate is past a limit: {limit}") from None


def open_certificate(source: PathLike | Json) -> tuple[Problem, Outcome]:
    """Check a certificate, and rebuild the problem and the outcome that it records."""
    certificate = read_certificate(source)
    try:
        reason, _, tour = judge(certificate)
    except Invalid as flaw:
        name = "the certificate" if isinstance(source, dict) else os.fspath(source)
        raise InputError(f"{name} is invalid: {flaw}") from None
    outcome = Outcome(certificate["status"], "check", reason, tour, certificate.get("witness"))
    return problem_of(certificate["problem"]), outcome
