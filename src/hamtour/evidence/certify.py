"""The gate between engines and users: no outcome passes until the checker accepts it."""

from __future__ import annotations

from dataclasses import replace

from hamtour.check.certificate import check_claim, found, statement_of
from hamtour.check.fields import Invalid, TooLarge
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.tours import check_array, statement_for
from hamtour.model.errors import Refused, Stopped
from hamtour.model.outcome import Outcome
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
