"""The built-in claims, and the running of any claims."""

from __future__ import annotations

import difflib
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from hamtour.claims import hypercubes, knights, others
from hamtour.claims.claim import Claim, Finding, judge
from hamtour.claims.wording import Entry
from hamtour.model.errors import InputError
from hamtour.sweeps.cases import Case, Result
from hamtour.sweeps.running import run_cases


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


def findings(
    claims: Sequence[Claim], running: Mapping[str, Any], scheduler: str | None = None
) -> Generator[Finding, None, None]:
    """Each claim's finding, in order, as soon as its cases are in. A shared case runs once."""

    def key(case: Case) -> object:
        return (case.task, case.space, repr(case.words)) if isinstance(case.space, str) else case

    families = [[*claim.cases] for claim in claims]
    for claim, family in zip(claims, families, strict=True):
        if not family:
            raise InputError(f"the claim {claim.name} has no cases, so nothing could refute it")
    distinct = {key(case): case for family in families for case in family}
    done: dict[object, Result] = {}
    with closing(run_cases(distinct.values(), running, scheduler)) as arriving:
        for claim, family in zip(claims, families, strict=True):
            for case in family:
                while key(case) not in done:
                    result = next(arriving)
                    done[key(result.case)] = result
            yield judge(claim, [replace(done[key(case)], case=case) for case in family])
