"""`hamtour.verify`."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from typing import Any

from hamtour.claims import ledger, tables
from hamtour.claims.claim import Claim, Finding
from hamtour.questions.options import settings_of
from hamtour.runtime.files import PathLike

CASE_SECONDS = 120.0


def verifying(
    wanted: Sequence[str | Claim],
    full: bool,
    out: PathLike | None,
    scheduler: str | None,
    running: Mapping[str, Any],
) -> Generator[Finding, None, None]:
    """Findings as they come. An interrupted run still writes the finished ones to `out`."""
    claims = ledger.select(wanted, full)
    running = {"timeout": CASE_SECONDS} | {k: v for k, v in running.items() if v is not None}
    about = tables.facts(full, settings_of(running).seed)
    if out is not None:
        tables.prepare(out)
    done: list[Finding] = []
    try:
        with closing(ledger.findings(claims, running, scheduler)) as findings:
            for finding in findings:
                done.append(finding)
                yield finding
    finally:
        if out is not None and len(done) == len(claims):
            tables.write_folder(out, done, about)
        elif out is not None and done:
            tables.write_unfinished(out, done, about)


def verify(
    *claims: str | Claim,
    full: bool = False,
    out: PathLike | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
    memory: int | str | None = None,
    jobs: int | None = None,
    seed: int = 0,
) -> list[Finding]:
    """Check claims on their cases.

    Args:
        *claims: Names of built-in claims, or your own. With none, the whole ledger.
        full: Use the wider ranges of the built-in claims.
        out: Write the tables and the page to this folder.
        scheduler: Run the cases on the Dask scheduler at this address.
        timeout: Seconds for each case. The default is two minutes.
        memory: Memory for each case, such as "4G".
        jobs: How many cores to use. The default is all.
        seed: The seed of every random choice.

    Returns:
        A `Finding` for each claim.

    Examples:
        >>> verify("one-dimension")
        [Finding(claim='one-dimension', status='confirmed', cases=6, counterexample=None)]
    """
    running = {"timeout": timeout, "memory": memory, "jobs": jobs, "seed": seed}
    return list(verifying(claims, full, out, scheduler, running))
