"""One case of a family, and its result."""

from __future__ import annotations

import shlex
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hamtour import engines
from hamtour.constraints import by_keyword
from hamtour.model.board import Board
from hamtour.model.errors import Cause, Fault, InputError, Refused, Stopped
from hamtour.model.outcome import Json, Optimum
from hamtour.model.problem import Problem
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers

if TYPE_CHECKING:
    from hamtour.questions.count import Count

OWN_WORDS = ("longest", "unique", "disjoint", "property", "directed", "up_to_symmetry")


def is_repeatable(word: str) -> bool:
    """Whether a keyword holds a list, whose items are each given by the flag once."""
    flag = by_keyword()[word].flag if word in by_keyword() else None
    return flag is not None and flag.repeatable


def _typed(value: Any) -> str:
    if callable(value) or isinstance(value, Mapping):
        return "cost"
    if not isinstance(value, tuple | list):
        return str(value)
    is_move = all(isinstance(part, tuple | list | str) for part in value)
    return (":" if is_move else ",").join(map(_typed, value))


def flags_of(words: Mapping[str, Any]) -> list[str]:
    """Keywords as flags of the command, quoted for a shell.

    >>> flags_of({"path": True, "start": (0, 1), "forbid": ["a1:b3", ((0, 0), (1, 2))]})
    ['--path', '--start 0,1', '--forbid a1:b3', '--forbid 0,0:1,2']
    """
    flags = []
    for word, value in words.items():
        kind = by_keyword().get(word)
        flag = kind.name() if kind else f"--{word.replace('_', '-')}"
        value = (kind and value and kind.typed(value)) or value
        for item in value if isinstance(value, list) and is_repeatable(word) else [value]:
            if item is not None and item is not False:
                flags.append(flag if item is True else f"{flag} {shlex.quote(_typed(item))}")
    return flags


@dataclass(frozen=True, eq=False)
class Case:
    """A space, and the keywords of `solve` or `count`. It holds all it needs, and names no file.

    `task` is "solve", "count", or "module:function" for a computation of a built-in claim. That
    function takes the problem and the settings, and returns the fields of a `Result`.
    """

    space: Any  # a size such as "8x8", a Board or a Network
    words: Mapping[str, Any] = field(default_factory=dict)
    task: str = "solve"
    title: str = ""  # what to call the space, if not by its own name
    _read: Problem | None = field(default=None, repr=False)  # the problem, if files stated it
    _origin: str = field(default="", repr=False)  # a digest of the real path of its file
    _with_paths: Case | None = field(default=None, repr=False)  # as typed, if that names a folder

    def problem(self) -> Problem:
        if self._read is not None:
            return replace(self._read)  # a copy, so that the graph it builds is not kept
        stated = {word: value for word, value in self.words.items() if word not in OWN_WORDS}
        return read_problem(self.space, problem_words(stated, with_objective=True))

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
    def flags(self) -> list[str]:
        """The words as they would be typed, less the piece."""
        return flags_of({word: value for word, value in self.words.items() if word != "piece"})

    def __str__(self) -> str:
        """The case as it would be typed."""
        return " ".join([self.name, *flags_of(self.words)])


@dataclass(frozen=True, eq=False)
class Result:
    """What `solve` or `count` said of a case. A count of 0 has the status "none"."""

    case: Case
    status: str
    evidence: str | None
    reason: str
    engine: str
    seconds: float = 0.0
    count: int | None = None
    convention: str | None = None
    certificate: Json | None = field(default=None, repr=False)
    value: Any = field(default=None, repr=False)  # of a best tour, or of a claim's computation
    cause: Cause | None = field(default=None, repr=False)  # why an "unknown" has no answer
    statistics: Json | None = field(default=None, repr=False)  # where a SAT solver answered
    bound: Any = field(default=None, repr=False)
    bound_evidence: str | None = field(default=None, repr=False)

    @property
    def found(self) -> bool:
        return self.status == "found"

    @cached_property
    def tour(self) -> list[Any] | None:
        from hamtour.evidence.certificates import open_certificate

        if self.certificate is None or "tour" not in self.certificate:
            return None
        problem, outcome = open_certificate(self.certificate)
        return None if outcome.tour is None else problem.space.labelled(outcome.tour)


def _solve(case: Case, words: Any) -> Json:
    from hamtour.questions.request import Request  # checking a folder loads no engine

    asked = {word: bool(case.words.get(word)) for word in ("longest", "unique")}
    answer = Request(
        words,
        asked["longest"],
        asked["unique"],
        disjoint=case.words.get("disjoint"),
        property_name=case.words.get("property"),
    ).answer(case.problem())
    keys = ("status", "evidence", "reason", "engine", "statistics")
    fields = {key: getattr(answer, key) for key in (*keys, *Optimum._fields)}
    fields["certificate"] = None if answer.status == "unknown" else answer.certificate
    return fields | {"cause": answer._outcome.cause}


def _count(case: Case, words: Any) -> Json:
    from hamtour.questions.count import count_problem

    engine = engines.chosen(words, "count")
    directed, classes = (bool(case.words.get(word)) for word in ("directed", "up_to_symmetry"))
    problem = case.problem()
    return count_fields(count_problem(problem, engine, settings_of(words), directed, classes))


def count_fields(result: Count) -> Json:
    """The fields of a count's `Result`, but for its seconds."""
    status = "unknown" if result.count is None else "found" if result.count else "none"
    keys = ("reason", "engine", "count", "convention", "cause")
    fields = {key: getattr(result, key) for key in keys}
    return fields | {"status": status, "evidence": None if result.count is None else "count"}


def _compute(case: Case, words: Any) -> Json:
    settings = settings_of(words)
    return workers.call(case.task, case.problem(), settings, settings=settings)


def unanswered(why: object, cause: Cause, value: str | None = None) -> Json:
    """The fields of an "unknown". `value` is "refused" or "fault" if the fault is hamtour's."""
    reason = f"No answer: {why}."
    fields = {"status": "unknown", "evidence": None, "reason": reason, "engine": ""}
    return fields | {"cause": cause, "value": value}


def fields_of(case: Case, running: Mapping[str, Any]) -> Json:
    """The fields of a case's result. Whatever goes wrong with one case costs only that case."""
    began = time.perf_counter()
    words = {**running, "jobs": 1, "progress": False}
    words |= {word: value for word, value in case.words.items() if word not in OWN_WORDS}
    try:
        fields = {"solve": _solve, "count": _count}.get(case.task, _compute)(case, words)
    except InputError as why:
        fields = unanswered(why, "too large")
    except Stopped as why:
        fields = unanswered(why, why.cause)
    except MemoryError:
        fields = unanswered("memory ran out", "memory")
    except Fault as fault:
        fields = unanswered(fault, "killed", "refused" if isinstance(fault, Refused) else "fault")
    fields["engine"] = fields["engine"] or str(words.get("engine") or "auto")
    return fields | {"seconds": round(time.perf_counter() - began, 4)}


def run_case(case: Case, running: Mapping[str, Any]) -> Result:
    """Run one case on one core. `running` holds the engine, timeout, memory and seed."""
    return Result(case, **fields_of(case, running))
