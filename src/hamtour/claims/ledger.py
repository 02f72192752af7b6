"""The built-in claims, and the running of any claims."""

from __future__ import annotations

import difflib
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from hamtour.claims import dudeney, families, hypercubes, knights, leapers, parberry
from hamtour.claims.claim import Claim, Finding, judge
from hamtour.claims.proved import proofs
from hamtour.model.errors import InputError
from hamtour.sweeps.cases import Case, Result
from hamtour.sweeps.running import run_cases

SOURCES = (
    hypercubes.claims,
    knights.squares,
    dudeney.claims,
    knights.all_rectangles,
    knights.one_removed,
    knights.prescribed_ends,
    parberry.claims,
    knights.boxes,
    leapers.claims,
    families.claims,
)


def built_in(full: bool) -> list[Claim]:
    """Fresh claims, whose cases can be run once."""
    proof_of, claims = proofs(full), (claim for source in SOURCES for claim in source(full))
    return [replace(claim, _proof=proof_of.get(claim.name)) for claim in claims]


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
    shared: dict[object, Case] = {}

    def once(case: Case) -> Case:
        key = (case.task, case.space, repr(case.words)) if isinstance(case.space, str) else case
        return shared.setdefault(key, case)

    families = [[once(case) for case in claim.cases] for claim in claims]
    for claim, family in zip(claims, families, strict=True):
        if not family:
            raise InputError(f"the claim {claim.name} has no cases, so nothing could refute it")
    done: dict[Case, Result] = {}
    with closing(run_cases(list(shared.values()), running, scheduler)) as arriving:
        for claim, family in zip(claims, families, strict=True):
            for case in family:
                while case not in done:
                    result = next(arriving)
                    done[result.case] = result
            yield judge(claim, [done[case] for case in family])
