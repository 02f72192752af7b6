"""The one way from a verb's words to its record: read within the limits, ask, write the files."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from hamtour.api.delivery import Delivery
from hamtour.formats.phrases import brief
from hamtour.formats.sizes import parse_size
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.problem import Problem
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.question import Question, R
from hamtour.questions.reading import read_problems
from hamtour.runtime.files import is_device
from hamtour.runtime.watch import within


def inputs_of(space: Any, words: Mapping[str, Any]) -> list[Any]:
    """Whatever may name a file that no output must replace."""
    is_size = isinstance(space, str) and parse_size(space) is not None
    return [None if is_size else space, words.get("regions"), words.get("solver")]


class Several(InputError):
    """A space holds many problems, or none. The command then answers each."""

    def __init__(self, message: str, posed: Posed) -> None:
        super().__init__(message)
        self.posed = posed

    def __reduce__(self) -> tuple[Any, ...]:
        return InputError, self.args  # an open file cannot go to another process


class Posed:
    """The problems of a space. The first is read now, and its time limit counts the reading."""

    def __init__(
        self,
        space: Any,
        words: Mapping[str, Any],
        read: Callable[[Any, Any], Iterator[Any]] = read_problems,
    ) -> None:
        self.words, self.settings = words, settings_of(words)
        self._space = space
        self._rest = read(space, problem_words(words, with_objective=True))
        self._first: list[Any] = []
        self._stopped: Stopped | None = None
        # Waiting for the program at the other end of a pipe is no work on the problem.
        is_pipe = isinstance(space, str) and (space == "-" or is_device(space))
        clock = time.process_time if is_pipe else time.monotonic
        began = clock()
        try:
            with within(self.settings, clock):
                self._first = [*itertools.islice(self._rest, 2)]
        except Stopped as why:
            self._stopped = why
        self.seconds = clock() - began
        if self.settings.deadline is not None:
            left = words["timeout"] - self.seconds
            self.settings = replace(self.settings, deadline=time.monotonic() + left)

    @property
    def name(self) -> str:
        name = brief(self._space)
        return "standard input" if name == "-" else name

    def problem(self) -> Problem:
        """The only problem. Raises Stopped if it was not read within the limits."""
        if self._stopped is not None:
            raise self._stopped
        if len(self._first) != 1:
            amount = "more than one graph" if self._first else "no graph"
            raise Several(f"{self.name} holds {amount}, and exactly one is needed here", self)
        return self._first[0]

    def __iter__(self) -> Iterator[Any]:
        return itertools.chain(self._first, self._rest)


def ask(question: Question[R], posed: Posed, delivery: Delivery | None = None) -> R:
    """The record for the one problem, once its files are written.

    An Interrupted or an Unwritten that is raised holds what was finished.
    """
    delivery = delivery or Delivery()
    try:
        problem = posed.problem()
    except Stopped as why:
        return replace(question.unanswered(why), seconds=round(posed.seconds, 4))
    delivery.require_suited(problem)
    try:
        record = question.ask(problem, posed.settings)
    except Interrupted as stop:
        delivery.written(stop.answer, posed.settings)
        raise
    return delivery.written(record, posed.settings)
