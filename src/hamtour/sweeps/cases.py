"""One case of a family, and its result."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from hamtour.check.folders import flags_of
from hamtour.constraints import by_keyword
from hamtour.evidence.certificates import open_certificate
from hamtour.model.board import Board
from hamtour.model.errors import Cause, Fault, InputError, Refused, Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer
from hamtour.questions.count import Count, Counting
from hamtour.questions.decisions import DECISIONS
from hamtour.questions.options import flag_of, is_given, problem_flags, settings_of
from hamtour.questions.question import Kinds, Question, options_of, question_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.sweeps.journal import Row

KINDS: Kinds = (*DECISIONS, Counting)
OPTIONS = options_of(KINDS)
REPEATABLE = {flag_of(word) for word, flag in problem_flags().items() if flag.repeatable}

Task = str | Callable[[Problem, Settings], Json]


def question_for(task: Task, words: Mapping[str, Any]) -> Question[Any]:
    """What a case or a row asks."""
    return question_of({**words, Counting.key: task == Counting.key}, KINDS, many=True)


def _text(value: Any) -> str:
    if callable(value) or isinstance(value, Mapping):
        return "cost"
    if not isinstance(value, tuple | list):
        return str(value)
    is_move = all(isinstance(part, tuple | list | str) for part in value)
    return (":" if is_move else ",").join(map(_text, value))


def stored_words(words: Mapping[str, Any]) -> Json:
    """Keywords as a row holds them: each by its flag's name, with values as they would be typed.

    >>> stored_words({"start": (0, 1), "forbid": [((0, 0), (1, 2))], "sums": "turns=..3"})
    {'start': '0,1', 'forbid': ['0,0:1,2'], 'sum': ['turns=..3']}
    """
    stored: Json = {}
    for word, value in words.items():
        if not is_given(value):
            continue
        flag, constraint = flag_of(word), by_keyword().get(word)
        name = flag.removeprefix("--").replace("-", "_")
        if constraint is not None:
            value = constraint.typed(value) or value
        if flag in REPEATABLE:
            items = value if isinstance(value, list) else [value]
            stored.setdefault(name, []).extend(map(_text, items))
        else:
            stored[name] = value if value is True or word in OPTIONS else _text(value)
    return stored


@dataclass(frozen=True, eq=False)
class Case:
    """A space, and the keywords of `solve` or `count`. It holds all it needs, and names no file.

    `task` is "solve", "count", or the computation of a built-in claim, which returns the fields of
    a `Result`.
    """

    space: Any  # a size such as "8x8", a Board or a Network
    words: Mapping[str, Any] = field(default_factory=dict)
    task: Task = "solve"
    title: str = ""  # what to call the space, if not by its own name
    _read: Problem | None = field(default=None, repr=False)  # the problem, if files stated it
    _origin: str = field(default="", repr=False)  # a digest of the real path of its file

    def problem(self) -> Problem:
        if self._read is not None:
            return replace(self._read)  # a copy, so that the graph it builds is not kept
        return read_problem(self.space, self.words)

    @cached_property
    def _space(self) -> Any:
        return read_problem(self.space, {}).space

    @property
    def name(self) -> str:
        return self.title or (self.space if isinstance(self.space, str) else self.space.name)

    @property
    def shape(self) -> tuple[int, ...] | None:
        """The board's sides; None for a graph."""
        return self._space.shape if isinstance(self._space, Board) else None

    @property
    def cells(self) -> int:
        return int(self._space.n)

    @property
    def piece(self) -> str | None:
        return None if self.shape is None else str(self.words.get("piece") or "knight")

    @property
    def _task_name(self) -> str:
        return self.task if isinstance(self.task, str) else self.task.__name__

    @cached_property
    def _stored_words(self) -> Json:
        return stored_words({**self.words, "piece": None})

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        """That of the row that answers it."""
        return self.name, self.piece, self.task, *flags_of(self._stored_words)

    def __str__(self) -> str:
        """The case as it would be typed."""
        return " ".join([self.name, *flags_of(stored_words(self.words))])


def _fact(key: str) -> Any:
    return property(lambda result: result.facts.get(key), doc=f"The JSON key `{key}`, or None.")


def _number(key: str) -> Any:
    def exactly(result: Result) -> int | Decimal | None:
        """The JSON key of this name as an exact number, or None."""
        if result.facts.get(key) is None:
            return None
        text = str(result.facts[key])
        is_whole = text.removeprefix("-").isdecimal()
        return int(Decimal(text)) if is_whole else Decimal(text)  # int() limits a text's digits

    return property(exactly)


@dataclass(frozen=True, eq=False)
class Result:
    """What `solve` or `count` said of a case. A count of 0 has the status "none"."""

    case: Case
    status: str
    evidence: str | None
    reason: str
    engine: str
    seconds: float = 0.0
    facts: Json = field(default_factory=dict)  # the question's own keys, as `--json` has them
    certificate: Json | None = field(default=None, repr=False)
    cause: Cause | None = field(default=None, repr=False)  # why it is not finished
    _computed: Any = field(default=None, repr=False)  # by the computation of a built-in claim
    _is_refused: bool = field(default=False, repr=False)  # the checker refused an engine's answer

    @property
    def found(self) -> bool:
        return self.status == "found"

    count = _number("count")
    value = _number("value")
    bound = _number("bound")
    bound_evidence = _fact("bound_evidence")
    convention = _fact("convention")
    unique = _fact("unique")
    statistics = _fact("statistics")

    @cached_property
    def tour(self) -> list[Any] | None:
        if self.certificate is None or "tour" not in self.certificate:
            return None
        problem, outcome = open_certificate(self.certificate)
        return None if outcome.tour is None else problem.space.labelled(outcome.tour)


def row_of(result: Result) -> Row:
    case = result.case
    shape, from_file = None if case.shape is None else [*case.shape], case._read is not None
    asked = case.name, case.piece, case._stored_words, case._task_name, shape, from_file
    said = result.status, result.evidence, result.reason, result.engine, result.seconds
    return Row(*asked, *said, result.facts)


def fields_in(record: Answer | Count) -> Json:
    """The fields of a `Result`, less its case. They can travel to another machine."""
    keys = ("status", "evidence", "reason", "engine", "seconds", "cause")
    fields = {key: getattr(record, key) for key in keys} | {"facts": record.facts()}
    if record.status != "unknown":
        fields["certificate"] = record.certificate
    if isinstance(record, Answer) and record.statistics:
        fields["facts"] = fields["facts"] | {"statistics": record.statistics}
    question = record._question
    if isinstance(question, Counting) and record.evidence and not question.confirm:
        fields["evidence"] = "count"
    return fields


def unanswered(case: Case, why: object, cause: Cause) -> Json:
    """The fields of an "unknown"."""
    return fields_in(question_for(case.task, case.words).unanswered(Stopped(str(why), cause)))


def fields_of(case: Case, running: Mapping[str, Any]) -> Json:
    """The fields of a case's result. Whatever goes wrong with one case costs only that case."""
    began = time.perf_counter()
    settings = settings_of({**running, "jobs": 1, "progress": False, **case.words})
    try:
        if isinstance(case.task, str):
            fields = fields_in(question_for(case.task, case.words).ask(case.problem(), settings))
        else:
            fields = workers.call(case.task, case.problem(), settings, settings=settings)
    except InputError as why:
        fields = unanswered(case, why, "too large")
    except Stopped as why:
        fields = unanswered(case, why, why.cause)
    except MemoryError:
        fields = unanswered(case, "memory ran out", "memory")
    except Fault as fault:
        fields = unanswered(case, fault, "killed") | {"_is_refused": isinstance(fault, Refused)}
    return fields | {"seconds": round(time.perf_counter() - began, 4)}


def run_case(case: Case, running: Mapping[str, Any]) -> Result:
    """Run one case on one core. `running` holds the timeout, memory and seed."""
    return Result(case, **fields_of(case, running))
