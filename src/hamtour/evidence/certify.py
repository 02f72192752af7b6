"""The gate between engines and users: no outcome passes until the checker accepts it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from hamtour.check import sentences
from hamtour.check.certificate import prove
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.check.kernel.refutations import refute
from hamtour.check.kernel.statement import Statement
from hamtour.check.obstructions import expand
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.statements import state
from hamtour.evidence.tours import proved_tour, statement_for
from hamtour.model.errors import Refused, Stopped
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem


@contextlib.contextmanager
def gate(what: str) -> Iterator[None]:
    """For evidence of our own: a flaw in it is a fault, and a limit leaves the answer unknown."""
    try:
        yield
    except Invalid as flaw:
        raise Refused(f"the checker refused {what}: {flaw}") from flaw
    except TooLarge as limit:
        raise Stopped(f"the evidence is too large to check: {limit}", "too large") from limit


def certify(problem: Problem, outcome: Outcome) -> Outcome:
    """The outcome with the checker's own sentence as its reason. Raises Refused if it fails.

    "unknown" and a solver's bare word have nothing to check, and come back as they are.
    """
    if outcome.evidence in (None, "solver"):
        return outcome
    with gate(f"the answer of {outcome.engine}"):
        if outcome.status == "found" and outcome.witness is None and outcome.tour is not None:
            proved = proved_tour(statement_for(problem, outcome.tour), outcome.tour)
        else:
            proved = prove(certificate_of(problem, outcome))
        return replace(outcome, reason=sentences.claim(proved))


def shortened(problem: Problem, refutation: Json, key: str) -> Json:
    """A refutation that an engine has found, less the entries under `key` that it does not need."""
    statement, entries = Statement(state(problem)), refutation[key]
    for i in reversed(range(len(entries) - 1)):
        fewer = entries[:i] + entries[i + 1 :]
        with contextlib.suppress(Invalid, TooLarge):
            refute(statement, refutation | {key: fewer}, expand, problem.n)
            entries = fewer
    return refutation | {key: entries}
