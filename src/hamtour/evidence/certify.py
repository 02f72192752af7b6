"""The gate between engines and users: no outcome passes until the checker accepts it."""

from __future__ import annotations

import contextlib
from dataclasses import replace

from hamtour.check.certificate import check_claim, statement_of
from hamtour.check.fields import Invalid
from hamtour.check.limits import TooLarge
from hamtour.check.refutations import refute
from hamtour.check.sentences import found
from hamtour.check.statement import Statement
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.statements import state
from hamtour.evidence.tours import check_array, statement_for
from hamtour.model.errors import Refused, Stopped
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem


def certify(problem: Problem, outcome: Outcome) -> Outcome:
    """The outcome with the checker's own sentence as its reason. Raises Refused if it fails.

    "unknown" and a solver's bare word have nothing to check, and come back as they are.
    """
    if outcome.evidence in (None, "solver"):
        return outcome
    try:
        if outcome.status == "found" and outcome.witness is None and outcome.tour is not None:
            statement = statement_for(problem, outcome.tour)
            check_array(statement, outcome.tour)
            return replace(outcome, reason=found(statement))
        certificate = certificate_of(problem, outcome)
        return replace(outcome, reason=check_claim(statement_of(certificate), certificate))
    except Invalid as flaw:
        raise Refused(f"the checker refused the answer of {outcome.engine}: {flaw}") from flaw
    except TooLarge as limit:
        raise Stopped(f"the evidence is too large to check: {limit}", "too large") from limit


def shortened(problem: Problem, refutation: Json, key: str) -> Json:
    """A refutation that an engine has found, less the entries under `key` that it does not need."""
    statement, entries = Statement(state(problem)), refutation[key]
    for i in reversed(range(len(entries) - 1)):
        fewer = entries[:i] + entries[i + 1 :]
        with contextlib.suppress(Invalid, TooLarge):
            refute(statement, refutation | {key: fewer}, problem.n)
            entries = fewer
    return refutation | {key: entries}
