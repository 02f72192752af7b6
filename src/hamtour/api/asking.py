"""The one way from a verb's words to its record: read within the limits, ask, write the files."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from hamtour.api.delivery import Delivery
from hamtour.model.errors import Interrupted, Stopped
from hamtour.questions.options import is_given, problem_words, settings_of
from hamtour.questions.question import Kinds, Question, R, flags_of
from hamtour.questions.reading import Several, inputs_of, names_file, read_problems, the_one
from hamtour.runtime.files import is_device
from hamtour.runtime.watch import within

Verb = TypeVar("Verb")

PLAIN = {"path", "engine", "timeout", "memory", "jobs", "progress"}  # words that add no constraint


def with_keywords(kinds: Kinds) -> Callable[[Verb], Verb]:
    """Add the help of each word to the docstring of a verb that asks these questions."""

    def documented(verb: Verb) -> Verb:
        flags = (pair for group in flags_of(kinds).values() for pair in group.items())
        lines = "".join(f"        {word}: {flag.help}\n" for word, flag in flags)
        verb.__doc__ = f"{verb.__doc__}\n    Keyword Args:\n{lines}"
        return verb

    return documented


def _read(question: Question[Any], space: Any, words: Mapping[str, Any]) -> Iterator[Any]:
    """The problems of a space. A stream stays in batches, if its search can take the question."""
    stated = problem_words(words, with_objective=True)
    is_plain = {word for word in words if is_given(words[word])} <= PLAIN
    is_taken = question.engine == "auto" and question.as_property(bool(words.get("path")))
    if not (is_plain and is_taken and names_file(space)):
        return read_problems(space, stated)
    from hamtour.questions.streams import problems_or_batches

    return problems_or_batches(space, stated)


def ask(question: Question[R], space: Any, words: Mapping[str, Any], delivery: Delivery) -> R:
    """The record for a space's one problem, once its files are written.

    The time limit counts the reading. An Interrupted or an Unwritten holds what was finished.
    """
    delivery.require_free(inputs_of(space, words))
    settings, problems = settings_of(words), _read(question, space, words)
    # Waiting for the program at the other end of a pipe is no work on the problem.
    is_pipe = isinstance(space, str) and (space == "-" or is_device(space))
    clock = time.process_time if is_pipe else time.monotonic
    began = clock()
    try:
        with within(settings, clock):
            problem = the_one(space, problems)
    except Stopped as why:
        return replace(question.unanswered(why), seconds=round(clock() - began, 4))
    except Several as several:
        several.question = question
        raise
    if settings.deadline is not None:
        left = words["timeout"] - (clock() - began)
        settings = replace(settings, deadline=time.monotonic() + left)
    delivery.require_suited(problem)
    try:
        record = question.ask(problem, settings)
    except Interrupted as stop:
        delivery.written(stop.answer, settings)
        raise
    return delivery.written(record, settings)
