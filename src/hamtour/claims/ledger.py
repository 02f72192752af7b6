"""The built-in claims, by name."""

from __future__ import annotations

import difflib
from collections.abc import Sequence

from hamtour.claims import hypercubes, knights, others
from hamtour.claims.claim import Claim
from hamtour.claims.wording import Entry
from hamtour.model.errors import InputError


def built_in(full: bool) -> list[Claim]:
    """Fresh claims, in the order in which they are written."""
    defined = (each for module in (hypercubes, knights, others) for each in vars(module).values())
    return [each.claim(full) for each in defined if isinstance(each, Entry)]


def select(wanted: Sequence[str | Claim], full: bool) -> list[Claim]:
    """A name picks its claim, and a word such as "dudeney" every claim that starts with it."""
    ledger = built_in(full)
    chosen: list[Claim] = []
    for item in wanted:
        if isinstance(item, Claim):
            chosen.append(item)
            continue
        name = str(item).lower()
        found = [c for c in ledger if name == c.name or c.name.startswith(f"{name}-")]
        if not found:
            near = difflib.get_close_matches(name, [claim.name for claim in ledger], 1)
            advice = f"did you mean {near[0]}?" if near else "`hamtour verify --list` names them"
            raise InputError(f"there is no claim {item}; {advice}")
        chosen += found
    return list(dict.fromkeys(chosen)) or ledger
