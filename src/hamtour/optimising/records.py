"""The best tour and the best bound so far. Nothing is a record until the checker accepts it."""

from __future__ import annotations

import os
import pickle
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np

from hamtour import tuning
from hamtour.check.certificate import check_claim
from hamtour.check.kernel.reading import Budget, Invalid, TooLarge
from hamtour.check.kernel.statement import Statement
from hamtour.evidence.statements import state
from hamtour.model.errors import Refused
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings, Status
from hamtour.optimising.goal import Goal
from hamtour.runtime.files import writing
from hamtour.solver.task import Find

# A checked tour with its score; a checked refutation of all below a score; a solver's word for one.
Kind = Literal["tour", "proof", "solver"]


class Notices:
    """What the workers of one search have found, as files. It outlasts a worker that is killed."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)

    def post(self, kind: Kind, score: int, content: Any = None) -> None:
        with writing(self.folder / f"{score}.{kind}") as file:
            pickle.dump(content, file)

    def best(self, kind: Kind) -> int | None:
        """The least score of a tour, or the greatest of a bound."""
        names = (name.partition(".") for name in os.listdir(self.folder))
        scores = [int(score) for score, _, suffix in names if suffix == kind]
        return min(scores, default=None) if kind == "tour" else max(scores, default=None)

    def content(self, kind: Kind, score: int) -> Any:
        return pickle.loads((self.folder / f"{score}.{kind}").read_bytes())


def claimed(goal: Goal, tour: Array, bound: int, refutation: Json | None, engine: str) -> Outcome:
    """That this is a tour, and no score is below `bound`. It is "found" if the tour has that."""
    witness: Json = {"evidence": "tour", "refutation": refutation}
    witness |= {"longest": True} if goal.longest else {}
    is_best = goal.score(tour) == bound
    witness |= {} if goal.longest and is_best else {"bound": goal.sign * bound}
    status: Status = "found" if is_best else "unknown"
    outcome = Outcome(status, engine, "", tour, witness, claim=goal.question)
    return replace(outcome, optimum=goal.optimum(tour, bound, "proof"))


class Records:
    """What one worker's methods share, with each other and with the other workers."""

    def __init__(self, goal: Goal, settings: Settings, find: Find) -> None:
        self.find = find
        self.goal, self.settings, self.notices = goal, settings, Notices(str(settings.scratch))
        self._score: int | None = None
        guess = tuning.CHECK_SECONDS_AN_ARC * goal.problem.graph.arcs
        self._checked, self._took = time.monotonic(), min(guess, tuning.MOST_SECONDS_BEFORE_CHECK)
        self.refresh()

    @cached_property
    def statement(self) -> Statement:
        return Statement(state(self.goal.problem))

    def refresh(self) -> None:
        """Learn of the other worker's tours."""
        self._score = self.notices.best("tour")

    def ceiling(self) -> int:
        """The score of the best tour. Only a search for the longest may have none yet."""
        return 0 if self._score is None else self._score

    def tour(self) -> Array:
        return self.notices.content("tour", self.ceiling())

    def cycle(self) -> list[int]:
        return self.goal.problem.cycle_from(self.tour())

    def offer(self, cycle: Sequence[int] | Array) -> None:
        """A cycle of the circuit. It need not be a tour: some searches ignore the constraints."""
        problem = self.goal.problem
        tour = problem.tour_from(np.array(cycle))
        if (score := self.goal.score(tour)) < self.ceiling():
            try:
                self.statement.check_tour(tour.tolist(), whole=not self.goal.longest)
            except Invalid:
                return
            objective = self.statement.objective
            if objective and objective[1] * objective[0].of_tour(tour.tolist()) != score:
                raise Refused("the checker and the search disagree on the cost of a tour")
            self.notices.post("tour", score, tour)
            self._score = score

    def is_due(self, bound: float) -> bool:
        """Whether a bound is new, and checking it now would take little of the time."""
        known, waited = self.notices.best("proof"), time.monotonic() - self._checked
        is_last_chance = self.settings.seconds_left < 3 * self._took + 0.5 and waited > self._took
        is_rested = waited > (1 if known is None else tuning.WORK_BETWEEN_CHECKS) * self._took + 0.2
        return (known is None or bound > known) and (is_rested or is_last_chance)

    def prove(self, bound: int, refutation: Json | None, engine: str) -> Outcome | None:
        """Have a bound checked. Returns the answer, if the best tour meets it."""
        began, known = time.monotonic(), self.notices.best("proof")
        outcome = claimed(self.goal, tour := self.tour(), bound, refutation, engine)
        claim = {"claim": outcome.claim, "status": "found", "witness": outcome.witness}
        self.statement.budget = Budget()
        try:
            reason = check_claim(self.statement, claim | {"tour": tour.tolist()})
        except Invalid as flaw:
            raise Refused(f"the checker refused the bound of {engine}: {flaw}") from flaw
        except TooLarge:
            self._took = float("inf")
            if outcome.status == "found":
                self.notices.post("solver", bound, "our own search")
            return None
        self._checked, self._took = time.monotonic(), time.monotonic() - began
        if outcome.status == "found":
            return replace(outcome, reason=reason)
        if known is None or bound > known:
            self.notices.post("proof", bound, refutation)
        return None

    def is_proved(self) -> bool:
        """Whether a checked bound meets the best tour of any worker. Either may have come first."""
        self.refresh()
        proved = self.notices.best("proof")
        return proved is not None and proved >= self.ceiling()

    def is_settled(self) -> bool:
        """The same, or a solver has given its word for it."""
        return self.is_proved() or self.notices.best("solver") == self.ceiling()

    def answer(self) -> Outcome | None:
        if not self.is_proved() or (proved := self.notices.best("proof")) is None:
            return None
        refutation = self.notices.content("proof", proved)
        engine = {"linear": "linear", "clauses": "sat", "lrat": "sat"}.get(refutation["kind"])
        return self.prove(proved, refutation, engine or "obstruction")

    def progress(self) -> str | None:
        if self._score is None:
            return None
        bound = self.notices.best("proof")
        checked = "" if bound is None else f", checked bound {self.goal.spell(bound)}"
        return f"best value {self.goal.spell(self._score)}{checked}"


def so_far(goal: Goal, notices: Notices, engine: str, why: str) -> Outcome | None:
    """The best tour of a search that has ended, with its bound: a checked one, if there is any."""
    if (score := notices.best("tour")) is None:
        return None
    tour = notices.content("tour", score)
    proved, said = notices.best("proof"), notices.best("solver")
    if proved is not None and (proved >= score or said != score):
        outcome = claimed(goal, tour, min(proved, score), notices.content("proof", proved), engine)
        bound = f"A checked proof shows that none beats {goal.spell(min(proved, score))}"
    elif said is not None:
        status: Status = "found" if said == score else "unknown"
        outcome = Outcome(status, engine, "", tour, {"evidence": "solver"}, claim=goal.question)
        outcome = replace(outcome, optimum=goal.optimum(tour, said, "solver"))
        solver = notices.content("solver", said)
        bound = f"That none beats {goal.spell(said)} is the word of {solver} only"
    else:
        outcome = Outcome("unknown", engine, "", tour, optimum=goal.optimum(tour, None, None))
        bound = "There is no bound yet"
    reason = f"The best tour found has the value {goal.spell(score)}. {bound}"
    return replace(
        outcome, reason=f"{reason}." if outcome.status == "found" else f"{reason}; {why}."
    )
