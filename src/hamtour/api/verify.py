"""`hamtour.verify`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from typing import Unpack

from hamtour.claims import ledger, tables
from hamtour.claims.claim import Claim, Finding, findings
from hamtour.model.words import RunningWords
from hamtour.questions.options import running_words, settings_of
from hamtour.runtime.files import PathLike

CASE_SECONDS = 120.0


def verify(
    *claims: str | Claim,
    full: bool = False,
    out: PathLike | None = None,
    scheduler: str | None = None,
    _tell: Callable[[Finding], None] = lambda finding: None,
    **words: Unpack[RunningWords],
) -> list[Finding]:
    """Check claims on their cases. The limits are for each case, by default two minutes.

    Args:
        *claims: A claim of the ledger, or its first word; by default all.
            In Python, also a `Claim`.
        full: Use the wider ranges of the built-in claims.
        out: Write verify.md, verify.json and report.html to this folder.
        scheduler: Run the cases on the Dask scheduler at this address.
        **words: How to run, as for `solve`.

    Returns:
        A `Finding` for each claim.

    Examples:
        >>> verify("one-dimension")
        [Finding(claim='one-dimension', status='confirmed', cases=6, counterexample=None)]
    """
    running, chosen = running_words(words, CASE_SECONDS), ledger.select(claims, full)
    about, done = tables.facts(full, settings_of(running).seed), []
    if out is not None:
        tables.prepare(out)
    try:
        with closing(findings(chosen, running, scheduler)) as arriving:
            for finding in arriving:
                done.append(finding)
                _tell(finding)
    finally:
        if out is not None and done:
            tables.write_folder(out, done, about, whole=len(done) == len(chosen))
    return done
