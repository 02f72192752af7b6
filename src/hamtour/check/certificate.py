"""A certificate: a problem, a claim about it, and evidence."""

from typing import Any

from . import sentences as say
from .claims import CLAIMS
from .fields import choice, need, record
from .limits import Budget
from .statement import Statement
from .versions import upgraded

FORMAT = "hamtour-certificate"
VERSION = 2
KEYS = "format version claim problem status tour witness"


def current(certificate: Any) -> dict[str, Any]:
    """The certificate in today's version of the format."""
    fields = record(certificate, "the certificate", KEYS)
    need(fields.get("format") == FORMAT, "this is not a hamtour certificate")
    version = fields.get("version")
    need(type(version) is int and 1 <= version <= VERSION, "this checker does not know the version")
    return upgraded(fields) if version == 1 else fields


def statement_of(certificate: dict[str, Any]) -> Statement:
    return Statement(certificate.get("problem"), Budget(certificate))


def check_claim(problem: Statement, certificate: dict[str, Any]) -> str:
    """For a certificate of today's version. Returns what it proves."""
    check = choice(certificate.get("claim"), "the claim", CLAIMS)
    found = choice(certificate.get("status"), "the status", {"found": True, "none": False})
    need(found or "tour" not in certificate, "a tour is given, yet none is claimed")
    return check(problem, found, certificate.get("tour"), certificate.get("witness"))


def check_certificate(certificate: Any) -> str:
    """What the certificate proves, and about which problem. Raises Invalid or TooLarge."""
    certificate = current(certificate)
    if certificate.get("claim") == "theorem":  # its problem is a whole family
        from .theorems import check_theorem

        return check_theorem(certificate).sentence
    problem = statement_of(certificate)
    return say.about(problem, check_claim(problem, certificate))
