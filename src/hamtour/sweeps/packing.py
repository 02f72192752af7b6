"""Certificates and pictures, packed small enough to stand in a page. report.js unpacks them."""

from __future__ import annotations

import base64
import json
import math
import operator
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from hamtour.check.certificate import current
from hamtour.evidence.statements import problem_of
from hamtour.model.errors import InputError
from hamtour.model.graph import Network
from hamtour.model.outcome import Json, Outcome
from hamtour.sweeps.journal import Row

BUDGET = 3_000_000  # characters of packed certificates and pictures in a page
MOST_PACKED = 60_000  # and for any one case
MOST_MISSES = 200  # certificates that are packed only to prove too large
MOST_PICTURES = 500  # a few seconds of drawing
MOST_DRAWN = 2_500  # cells or vertices in a picture

Certificates = Callable[[Row], Json | None]  # each may have to be read


def _picture(row: Row, certificate: Json) -> str:
    """The SVG that `draw` makes, or nothing for a space that is too large."""
    from hamtour.drawing.render import preview

    certificate = current(certificate)
    problem, tour = problem_of(certificate["problem"]), certificate.get("tour")
    witness = certificate.get("witness")
    if (problem.n > MOST_DRAWN and row.evidence != "basis") or isinstance(tour, str):
        return ""
    if isinstance(problem.space, Network):
        problem = replace(problem, space=replace(problem.space, name=row.space))
    cells = None if tour is None else np.array(tour)
    status, claim = certificate["status"], certificate["claim"]
    try:
        return preview(problem, Outcome(status, row.engine, "", cells, witness, claim=claim))
    except InputError:
        return ""


def _packed(certificate: Json, picture: str) -> str:
    """Three deflated lines: the certificate less its tour, the tour's steps, and the picture."""
    tour = certificate.get("tour")
    rest, steps = certificate, None
    if isinstance(tour, list):
        rest = {key: value for key, value in certificate.items() if key != "tour"}
        steps = [*map(operator.sub, tour, [0, *tour])]
    text = "\n".join(json.dumps(part, separators=(",", ":")) for part in (rest, steps, picture))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _size(row: Row) -> int:
    return len(row.shape or ()) ** 2 if row.evidence == "basis" else math.prod(row.shape or [1000])


def within_budget(rows: Iterable[Row], certificate_of: Certificates, budget: int) -> dict[Row, str]:
    """What is packed for each row, beginning with the smallest boards."""
    packed: dict[Row, str] = {}
    misses = 0
    for row in sorted(rows, key=_size):
        if budget <= 0 or misses > MOST_MISSES:
            break
        too_long = row.evidence in ("tour", "proof") and _size(row) > MOST_PACKED
        if too_long or (found := certificate_of(row)) is None:
            continue
        text = _packed(found, _picture(row, found) if len(packed) < MOST_PICTURES else "")
        if len(text) <= MOST_PACKED:
            packed[row], budget = text, budget - len(text)
        else:
            misses += 1
    return packed
