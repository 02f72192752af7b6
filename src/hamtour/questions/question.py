"""What every question can do, and how a user's keywords choose one.

A question declares its options as fields. Its flags, keywords, help and refusals come from those.
docs/contributing.md says how to add one.
"""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from hamtour import engines
from hamtour.model.constraint import Flag
from hamtour.model.cost import SIGNS
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.properties import Property
from hamtour.questions.answers import UNREAD, Record
from hamtour.questions.options import COST, RUNNING, SAT, flag_of, is_given, problem_flags

R = TypeVar("R", bound=Record)


def option(metavar: str | None, help: str, **more: Any) -> Any:
    """A field of a question that is also a flag and a keyword. The arguments are a Flag's."""
    default = False if metavar is None else None
    return field(default=default, metadata={"flag": Flag(metavar, help, **more)})


@dataclass(frozen=True, kw_only=True)
class Question(ABC, Generic[R]):
    """What is asked about a problem. The option that is called `key` asks for it."""

    key: ClassVar[str]
    offer: ClassVar[engines.Question] = "exists"  # what an engine must offer, to be asked it
    takes_cost: ClassVar[bool] = False  # whether it goes with --minimize or --maximize
    takes_solver: ClassVar[bool] = False  # whether a user may choose its encoding and SAT solver
    is_yes_or_no: ClassVar[bool] = True  # or else its answer is a number
    # For a heading: what "yes" says, or what the number is. It may name options, and "{best}".
    says: ClassVar[str] = "the answer to --{key} is yes"
    shows: ClassVar[tuple[str, ...]] = ()  # the JSON keys of the tours that `of_search` leaves out

    engine: str = "auto"
    of_best: bool = False  # whether the problems have a cost to minimize or maximize
    alone: bool = True  # False for one problem among many, which gets no advice

    @classmethod
    def options(cls) -> dict[str, Flag]:
        return {each.name: each.metadata["flag"] for each in fields(cls) if each.metadata}

    def state(self) -> Json:
        """The keywords that ask it."""
        values = {word: getattr(self, word) for word in self.options()}
        return {word: value for word, value in values.items() if is_given(value)}

    def meaning(self) -> str:
        return self.says.format(**self.state(), key=self.key, best="best " if self.of_best else "")

    def validate(self) -> None:
        """Refuse options that do not go together, or with the engine."""

    @abstractmethod
    def answer(self, problem: Problem, settings: Settings) -> R:
        """The record. Stopped may be raised in place of an unknown one."""

    @abstractmethod
    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> R:
        """The record that says "unknown"."""

    def facts(self, record: R) -> Json:
        """The keys that it adds to the JSON object, and a sweep's row. The first is the answer."""
        return {}

    def cells(self, record: R) -> Json:
        """More keys for the JSON object, which are too long for a sweep's row."""
        return {}

    def as_property(self, path: bool) -> Property | None:
        """What it asks of a plain graph, if the search for a stream's small graphs can tell."""
        return None

    def of_search(self, problem: Problem, answer: int) -> R:
        """The record for that search's answer. The problem has a size, and no edges."""
        raise NotImplementedError

    def ask(self, problem: Problem, settings: Settings) -> R:
        """Limits end in an unknown record. After Ctrl-C, an Interrupted has what was finished."""
        began, best = time.perf_counter(), None

        def completed(record: R) -> R:
            record = replace(record, seconds=round(time.perf_counter() - began, 4), _question=self)
            if best is None:
                return record
            reason = f"{best.reason} What follows is about the tours of that value. {record.reason}"
            return replace(record, reason=reason, _optimum=best.optimum)

        try:
            problem, best = self._best_only(problem, settings)
            return completed(self.answer(problem, settings))
        except Stopped as why:
            return completed(self.unanswered(why, problem))
        except Interrupted as stop:
            raise Interrupted(completed(stop.answer)) from None

    def _best_only(self, problem: Problem, settings: Settings) -> tuple[Problem, Outcome | None]:
        """The problem whose tours are the best ones of this, and the outcome that shows so."""
        if problem.objective is None or self.offer == "optimum":
            return problem, None
        from hamtour.questions.best import as_good_as, best

        engine = self.engine if self.engine in engines.offering("optimum") else "auto"
        try:
            outcome = best(problem, engine, replace(settings, encoding=None, solver=None))
        except Interrupted:
            raise KeyboardInterrupt from None  # a tour that may not be best answers nothing here
        if outcome.status == "unknown":
            why = outcome.cause or "gave up"
            raise Stopped("the search for the best value was stopped before its end", why)
        if outcome.tour is None:
            return replace(problem, objective=None), None
        total = problem.objective.cost.of_tour(problem, outcome.tour)
        return as_good_as(problem, problem.objective, total), outcome


Kinds: TypeAlias = Sequence[type[Question[Any]]]  # the first that fits the words is asked


def options_of(kinds: Kinds, many: bool = False) -> dict[str, Flag]:
    """The options of a verb that asks these questions; with `many`, of a family of problems."""
    return {
        word: flag
        for kind in kinds
        for word, flag in kind.options().items()
        if word != kinds[0].key and (flag.is_swept or not many)
    }


def flags_of(kinds: Kinds, many: bool = False) -> dict[str, dict[str, Flag]]:
    """All the words of a verb that asks these questions, under their headings."""
    able = (f"{name}: {engines.ENGINES[name].summary}" for name in engines.offering(kinds[0].offer))
    running = {"engine": Flag("NAME", f"{'; '.join(able)} (default: auto)")} | RUNNING
    if kinds[0].takes_solver:
        running |= {word: flag._replace(repeatable=many) for word, flag in SAT.items()}
    question = COST | options_of(kinds, many)
    return {"problem": problem_flags(many), "question": question, "running": running}


def others(words: Mapping[str, Any], kinds: Kinds) -> dict[str, Any]:
    """The keywords that state the problem, or say how to run."""
    own = options_of(kinds)
    return {word: value for word, value in words.items() if word not in own}


def _engine(question: Question[Any], words: Mapping[str, Any], asker: str) -> str:
    """An encoding or a solver implies the SAT engine."""
    name, able = str(words.get("engine") or "auto").lower(), engines.offering(question.offer)
    if name not in able:
        raise InputError(f"--engine {name}: {asker} takes {', '.join(able)}")
    for word in ("encoding", "solver"):
        if words.get(word) is None:
            continue
        if not question.takes_solver:
            raise InputError(f"{asker} does not take --{word}, since no one formula settles it")
        if name not in ("auto", "sat"):
            raise InputError(f"--{word} is for --engine sat, not {name}")
        name = "sat"
    return name


def question_of(words: Mapping[str, Any], kinds: Kinds, many: bool = False) -> Question[Any]:
    """The one question that the keywords ask. Keywords that do not go together are refused."""
    given = {word: words[word] for word in options_of(kinds) if is_given(words.get(word))}
    asked = [kind for kind in kinds if kind.key in given]
    if len(asked) > 1:
        raise InputError(f"--{asked[0].key} and --{asked[1].key} ask different questions; give one")
    aim = next((flag_of(key) for key in SIGNS if words.get(key) is not None), None)
    asker = f"--{asked[0].key}" if asked else aim or "this verb"
    kind = next((kind for kind in asked or kinds if kind.takes_cost or not aim), None)
    if kind is None:
        raise InputError(f"{asker} and {aim} set two aims, which may conflict; give one")
    options = kind.options()
    for word, value in given.items():
        if word not in options:
            owner = next(other for other in kinds if word in other.options())
            if asked or owner is kinds[0]:
                raise InputError(f"{flag_of(word)} does not go with {asker}")
            raise InputError(f"{flag_of(word)} needs --{owner.key}")
        if many and not options[word].is_swept:
            raise InputError(f"{flag_of(word)} serves one problem, and not a family")
        given[word] = options[word].value_of(word, value)
    question = kind(**given, of_best=aim is not None, alone=not many)
    question = replace(question, engine=_engine(question, words, asker))
    question.validate()
    return question
