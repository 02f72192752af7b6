"""Certificates as files: making, writing, reading and checking them."""

from __future__ import annotations

import base64
import contextlib
import json
import os
import re
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from hamtour.check import sentences
from hamtour.check.certificate import current, forecast, prove, statement_of
from hamtour.check.kernel.claims import FORMAT, VERSION, Proved
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.check.kernel.statement import unpacked
from hamtour.evidence.statements import problem_of, state
from hamtour.evidence.tours import proved_tour
from hamtour.model import limits
from hamtour.model.cost import SIGNS
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem
from hamtour.runtime.files import PathLike, writing
from hamtour.runtime.progress import Notices

if TYPE_CHECKING:
    from hamtour.formats.sources import Source

BLOCK = 2**20


def _packed(tour: Array) -> str:
    stream, parts, last = zlib.compressobj(1), [], 0
    for low in range(0, len(tour), BLOCK):
        block = tour[low : low + BLOCK]
        parts.append(stream.compress(np.diff(block, prepend=last).astype("<i4").tobytes()))
        last = block[-1]
    return base64.b64encode(b"".join([*parts, stream.flush()])).decode()


def certificate_of(problem: Problem, outcome: Outcome) -> Json:
    """For an outcome whose evidence is a tour, a basis, an obstruction or a proof."""
    certificate: Json = {"format": FORMAT, "version": VERSION}
    certificate |= {"claim": outcome.claim, "problem": state(problem), "status": outcome.status}
    if outcome.status == "unknown":  # a tour, with a bound that it does not meet
        certificate["status"] = "found"
    if outcome.evidence != "basis" and outcome.tour is not None:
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


def is_certificate(head: bytes) -> bool:
    """Whether a file that begins so is meant as one, in whichever of JSON's encodings."""
    return bool(re.search(rb'"format"\s*:\s*"hamtour-certificate"', head.replace(b"\0", b"")))


def read_certificate(source: PathLike | Source | Json) -> Json:
    """Parse a file, without checking what it claims. Raises Invalid if a key is repeated."""
    from hamtour.check.kernel.files import parse
    from hamtour.formats.sources import Source, opened  # `solve` only writes certificates

    if isinstance(source, dict):
        return source
    with contextlib.nullcontext(source) if isinstance(source, Source) else opened(source) as file:
        name, data = file.name, file.data()
    refusal = InputError(f"{name}: not a certificate; to check a written tour, add --on SPACE")
    try:
        certificate = parse(data)
    except json.JSONDecodeError as error:
        if not is_certificate(data):
            raise refusal from None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{name}, {place}: the certificate is cut short or damaged") from None
    except RecursionError:
        raise InputError(f"{name}: not a certificate: it is nested too deeply") from None
    except MemoryError:
        raise InputError(f"{name}: too large to read in the memory available") from None
    except ValueError as error:
        raise InputError(f"{name}: not a certificate: {error}") from None
    if not isinstance(certificate, dict) or certificate.get("format") != FORMAT:
        raise refusal
    version = certificate.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(f"{name}: certificate version {version} needs a later hamtour")
    return certificate


def _long_tour(text: str, n: int) -> Array:
    steps = np.frombuffer(bytearray().join(unpacked(text, n)), "<i4")
    for low in range(0, len(steps), BLOCK):
        block = np.cumsum(steps[low : low + BLOCK], dtype=np.int64) + (steps[low - 1] if low else 0)
        steps[low : low + BLOCK] = np.clip(block, -1, n)
    return steps


@contextlib.contextmanager
def within_limits() -> Iterator[None]:
    try:
        yield
    except TooLarge as limit:
        raise InputError(f"the certificate is past a limit: {limit}") from None


def judge(certificate: Json) -> Proved:
    """What a certificate about one problem proves. Raises Invalid.

    The kernel decides, but for a packed tour, of over a million cells: NumPy walks that.
    """
    fields = current(certificate)
    claim = fields.get("claim"), fields.get("status"), fields.get("witness")
    with within_limits():
        if type(fields.get("tour")) is str and claim == ("exists", "found", None):
            statement = statement_of(fields)
            tour = _long_tour(fields["tour"], statement.n)
            return proved_tour(statement, tour, most_unaided=limits.LISTED_CELLS)
        if wait := forecast(fields):
            Notices.give(wait)
        return prove(certificate)


def rebuilt(certificate: Json) -> tuple[Problem, Outcome]:
    """Check a certificate, and rebuild the problem and outcome that it records. Raises Invalid."""
    proved, fields = judge(certificate), current(certificate)
    stated = fields["problem"]
    if proved.claim != "optimum":  # no other claim says anything of an objective
        stated = {key: value for key, value in stated.items() if key not in SIGNS}
    tour = None if proved.tour is None else np.asarray(proved.tour)
    facts = sentences.claim(proved), tour, fields.get("witness")
    return problem_of(stated), Outcome(fields["status"], "check", *facts, claim=fields["claim"])


def open_certificate(source: PathLike | Json) -> tuple[Problem, Outcome]:
    """As `rebuilt`, for a file. One that is invalid is bad input."""
    try:
        return rebuilt(read_certificate(source))
    except Invalid as flaw:
        name = "the certificate" if isinstance(source, dict) else os.fspath(source)
        raise InputError(f"{name} is invalid: {flaw}") from None
