"""The questions of `solve`. Each loads its search only when it is asked."""

from __future__ import annotations

import time
from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

import numpy as np

from hamtour import engines
from hamtour.evidence.certify import certify
from hamtour.formats.cells import Finder
from hamtour.formats.phrases import one_of
from hamtour.graphs.gray import Walk
from hamtour.model import limits
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.outcome import Json, Outcome, Settings, unknown
from hamtour.model.problem import Problem
from hamtour.model.properties import NO_OTHERS, NO_SECOND, PROPERTIES, WHOLE_TOURED, Property
from hamtour.questions.answers import UNREAD, Answer, answer_of
from hamtour.questions.exists import decide, explained, only_one
from hamtour.questions.options import between
from hamtour.questions.question import Question, option
from hamtour.runtime import workers

CHECKED = "checked step by step against the graph"


@dataclass(frozen=True, kw_only=True)
class Decision(Question[Answer]):
    """A question whose answer is found, none or unknown, and may come with a tour."""

    at: int | None = option(
        "N", "give only the cell at position N, from 0", type=int, read=between(0), is_swept=False
    )
    index_of: str | int | tuple[int, ...] | None = option(
        "CELL", "give only the position of this cell", is_swept=False
    )

    def validate(self) -> None:
        if self.at is not None and self.index_of is not None:
            raise InputError("--at and --index-of ask different questions; give one")

    @abstractmethod
    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        """A checked outcome."""

    def answer(self, problem: Problem, settings: Settings) -> Answer:
        try:
            return self._located(answer_of(problem, self.outcome(problem, settings)))
        except Interrupted as stop:
            raise Interrupted(answer_of(problem, stop.answer)) from None

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Answer:
        return replace(answer_of(problem, unknown(self.engine, why)), _question=self)

    def _located(self, answer: Answer) -> Answer:
        """With the cell at a position of the tour, or the position of a cell."""
        if answer.status != "found" or (self.at is None and self.index_of is None):
            return answer
        problem, outcome, at = answer._problem, answer._outcome, self.at
        tour = outcome.tour
        if at is not None:
            length = problem.n if tour is None else len(tour)
            if at >= length:
                span = f"{limits.amount(length)} positions, counted from 0"
                raise InputError(f"--at {limits.amount(at)}: the tour has {span}")
            vertex = Walk(problem, outcome.basis).vertex_at(at) if tour is None else int(tour[at])
        else:
            vertex = Finder(problem.space).cell("index-of", self.index_of)
            if tour is None:
                at = Walk(problem, outcome.basis).position_of(vertex)
            elif vertex in tour:
                at = int(np.argmax(tour == vertex))
            else:
                raise InputError(f"--index-of: the tour leaves out {problem.space.spell(vertex)}")
        return replace(answer, cell=problem.space.label(vertex), index=at)


@dataclass(frozen=True, kw_only=True)
class Exists(Decision):
    key, takes_solver, shows = "exists", True, ("tour",)
    says = "there is a tour"

    variant: str | None = option("NAME", "plain (for warnsdorff) or join (for neural)")

    def validate(self) -> None:
        super().validate()
        if self.variant not in (None, engines.ENGINES[self.engine].variant):
            having = [(name, each) for name, each in engines.ENGINES.items() if each.variant]
            pairs = ", ".join(f"{each.variant} with --engine {name}" for name, each in having)
            raise InputError(f"--variant {self.variant}: the variants are {pairs}")

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        began = time.monotonic()
        outcome = decide(problem, self.engine, settings, self.variant is not None)
        if outcome.status == "none" and self.alone and self.engine == "auto":
            return explained(problem, outcome, settings, time.monotonic() - began)
        return outcome

    def as_property(self, path: bool) -> Property | None:
        return None if self.state() else Property(path, WHOLE_TOURED, NO_OTHERS)

    def of_search(self, problem: Problem, answer: int) -> Answer:
        tour = "path" if problem.path else "closed tour"
        reason = f"A {tour} of {problem.n} vertices, {CHECKED}."
        return answer_of(problem, Outcome("found", "backtrack", reason))


@dataclass(frozen=True, kw_only=True)
class Best(Decision):
    """Asked in place of `Exists` when the problem has a cost."""

    key: ClassVar[str] = "optimum"
    says = "the value of the best tour"
    offer: ClassVar[engines.Question] = "optimum"
    takes_cost, is_yes_or_no = True, False

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        from hamtour.questions.best import best

        return best(problem, self.engine, settings, longest=self.key == "longest")

    def facts(self, record: Answer) -> Json:
        return record.bounds()


@dataclass(frozen=True, kw_only=True)
class Longest(Best):
    key = offer = "longest"
    says = "the most cells that a tour visits"
    takes_cost = False

    longest: bool = option(None, "visit as many cells as possible, and prove it")


@dataclass(frozen=True, kw_only=True)
class Unique(Decision):
    key = offer = "unique"
    says = "there is exactly one {best}tour"
    takes_cost = takes_solver = True
    shows = ("tour", "second")

    unique: bool = option(None, "is there exactly one tour? If not, show a second")

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        return only_one(problem, self.engine, settings)

    def facts(self, record: Answer) -> Json:
        return {"unique": record.unique} | (record.bounds() if self.of_best else {})

    def cells(self, record: Answer) -> Json:
        return {"second": record.second}

    def as_property(self, path: bool) -> Property | None:
        return None if len(self.state()) > 1 else Property(path, WHOLE_TOURED, NO_SECOND)

    def of_search(self, problem: Problem, answer: int) -> Answer:
        tours = "paths" if problem.path else "closed tours"
        reason = f"There are at least 2 {tours}, each {CHECKED}."
        return answer_of(problem, Outcome("found", "backtrack", reason, claim="distinct"))


@dataclass(frozen=True, kw_only=True)
class Disjoint(Decision):
    key = offer = "disjoint"
    says = "there are {disjoint} tours that share no move"

    disjoint: int = option(
        "N", "N tours that share no move", type=int, read=between(1, limits.DISJOINT_TOURS)
    )

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        search = engines.offer(self.engine, "disjoint", problem).job
        one = decide(problem, self.engine, settings)
        if one.status == "none" and one.witness is not None:
            witness = {"evidence": one.evidence, "number": self.disjoint, "refutation": one.witness}
            return certify(problem, replace(one, witness=witness, claim="disjoint"))
        if one.status != "found":
            return one
        engines.require_room(problem, self.engine, "disjoint")
        return workers.call(search, problem, settings, self.disjoint, settings=settings)

    def cells(self, record: Answer) -> Json:
        return {"tours": record.tours}


@dataclass(frozen=True, kw_only=True)
class HasProperty(Decision):
    key, takes_solver = "property", True
    says = "the graph is {property}"

    property: str = option(
        "P", f"is the graph {', '.join(PROPERTIES)}?", read=partial(one_of, known=PROPERTIES)
    )

    def validate(self) -> None:
        if self.at is not None or self.index_of is not None:
            raise InputError("--at and --index-of are about one tour, and --property has none")

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        from hamtour.questions.properties import has_property

        return has_property(problem, self.property, self.engine, settings)

    def facts(self, record: Answer) -> Json:
        return {"holds": record.holds}

    def as_property(self, path: bool) -> Property | None:
        return None if path else PROPERTIES[self.property]

    def of_search(self, problem: Problem, answer: int) -> Answer:
        reason = f"It is {'' if answer else 'not '}{self.property}, by tours that are {CHECKED}."
        outcome = Outcome("found" if answer else "none", "backtrack", reason, claim="property")
        return answer_of(problem, replace(outcome, witness={"evidence": "tour"}))


@dataclass(frozen=True, kw_only=True)
class Nearest(Exists):
    key = "nearest"

    nearest: bool = option(None, "if there is no tour, drop few cells to get one", is_swept=False)

    def answer(self, problem: Problem, settings: Settings) -> Answer:
        from hamtour.questions.nearest import nearest

        problem.board("--nearest")
        answer = answer_of(problem, self.outcome(problem, settings))
        if answer.status == "none":
            reason = f"{answer.reason} No board near it with a tour was found."
            answer = nearest(problem, self.engine, settings) or replace(answer, reason=reason)
        elif answer.status == "found":
            answer = replace(answer, dropped=[])
        return self._located(answer)

    def cells(self, record: Answer) -> Json:
        return {"dropped": record.dropped}


DECISIONS: list[type[Decision]] = [Exists, Best, Longest, Unique, Disjoint, HasProperty, Nearest]
