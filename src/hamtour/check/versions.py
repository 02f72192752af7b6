"""Version 1 of the format named neither its claim nor the kind of a proof. Their keys showed it."""

from typing import Any

from .fields import need

PROOFS = {"branches": "cases", "joins": "tables", "premises": "clauses"}


def _with_kind(refutation: Any) -> Any:
    if type(refutation) is not dict or refutation.get("evidence") != "proof":
        return refutation
    kinds = [kind for key, kind in PROOFS.items() if key in refutation]
    need(len(kinds) == 1 and "kind" not in refutation, "the proof is of no one kind")
    return refutation | {"kind": kinds[0]}


def upgraded(certificate: dict[str, Any]) -> dict[str, Any]:
    """The same in version 2. This only adds names, which the checker does not take on trust."""
    need("claim" not in certificate, "version 1 has no key `claim`")
    witness, claim = certificate.get("witness"), "exists"
    if type(witness) is dict:
        if "longest" in witness:
            claim = "longest"
        elif "others" in witness:
            claim = "count" if "refutation" in witness else "distinct"
        if "refutation" in witness:
            witness = witness | {"refutation": _with_kind(witness["refutation"])}
        else:
            witness = _with_kind(witness)
        certificate = certificate | {"witness": witness}
    return certificate | {"version": 2, "claim": claim}
