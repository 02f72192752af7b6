"""A certificate goes to the kernel, with two helpers, and what comes back is put into words."""

from typing import Any

from . import sentences as say
from .kernel import claims
from .kernel.claims import Proved
from .kernel.reading import Budget, Json, need
from .kernel.statement import Statement
from .obstructions import expand

PROOFS = {"branches": "cases", "joins": "tables", "premises": "clauses"}
PAIR_SECONDS, JOIN_SECONDS = 4e-6, 5e-5


def _with_kind(refutation: Any) -> Any:
    if type(refutation) is not dict or refutation.get("evidence") != "proof":
        return refutation
    kinds = [kind for key, kind in PROOFS.items() if key in refutation]
    need(len(kinds) == 1 and "kind" not in refutation, "the proof is of no one kind")
    return refutation | {"kind": kinds[0]}


def upgrade(witness: Any) -> tuple[str, Any]:
    """Version 1 named neither its claim nor the kind of a proof. The witness's keys showed both."""
    if type(witness) is not dict:
        return "exists", witness
    claim = "exists"
    if "longest" in witness:
        claim = "longest"
    elif "others" in witness:
        claim = "count" if "refutation" in witness else "distinct"
    if "refutation" in witness:
        return claim, witness | {"refutation": _with_kind(witness["refutation"])}
    return claim, _with_kind(witness)


def current(certificate: Any) -> Json:
    """The certificate in today's version of the format."""
    return claims.current(certificate, upgrade)


def statement_of(certificate: Json) -> Statement:
    return Statement(certificate.get("problem"), Budget(certificate))


def prove(certificate: Any) -> Proved:
    """For a certificate about one problem. Raises Invalid or TooLarge."""
    return claims.prove(certificate, upgrade, expand)


def check_claim(problem: Statement, fields: Json) -> str:
    """What the rest of a certificate proves about a problem that has been read already."""
    return say.claim(claims.prove_about(problem, fields, expand))


def check_certificate(certificate: Any) -> str:
    """What the certificate proves, and about which problem. Raises Invalid or TooLarge."""
    if current(certificate).get("claim") == "theorem":  # its problem is a whole family
        from .summary import check_theorem

        return check_theorem(certificate).sentence
    return say.whole(prove(certificate))


def forecast(certificate: Json) -> str | None:
    """How long a recount will take, by its own word. It is stopped if it makes more pairs."""
    witness = certificate.get("witness")
    if certificate.get("claim") != "recount" or type(witness) is not dict:
        return None
    from .kernel.tables import RECOUNT

    pairs, joins = witness.get("pairs"), witness.get("joins")
    if type(pairs) is not int or not 0 <= pairs <= RECOUNT.pairs or type(joins) is not list:
        return None
    wait = say.duration(PAIR_SECONDS * pairs + JOIN_SECONDS * len(joins))
    return f"recounting from {say.counted(pairs, 'pair')} of rows, which takes {wait}"
