"""Showing a record whatever becomes of its files, and answering each graph of a stream."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any, TypeVar

from hamtour.api.asking import Posed
from hamtour.api.delivery import ReaderLeft
from hamtour.cli.exits import Exit, answer_known, discard_output, of_statuses
from hamtour.model.errors import InputError, Interrupted, Unwritten
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer
from hamtour.questions.options import flag_of, is_given, settings_of
from hamtour.questions.question import Question

R = TypeVar("R")


def require_room_for_json(arguments: Namespace, *outputs: str) -> None:
    if arguments.json and "-" in (arguments.certificate, *outputs):
        raise InputError("--json and an output named - do not both fit standard output")


def shown(get: Callable[[], R], show: Callable[[R, bool], None]) -> R:
    """Get a record and show it, also after Ctrl-C or if a file could not be written.

    `show` is told whether a file failed, so that it can print what that would have held.
    """
    try:
        record = get()
    except ReaderLeft as stop:
        discard_output()
        return stop.answer
    except (Interrupted, Unwritten) as stop:
        with answer_known():
            show(stop.answer, isinstance(stop, Unwritten))
        raise
    with answer_known():
        show(record, False)
    return record


def of_answer(answer: Answer, arguments: Namespace) -> Exit:
    """With no certificate where one was asked for, the code is neither yes nor no."""
    is_missing = arguments.certificate is not None and not answer._outcome.has_certificate
    return of_statuses(["unknown" if is_missing else answer.status])


def each_answered(
    question: Question[Any], posed: Posed, arguments: Namespace, *refused: str
) -> Iterator[Any]:
    """Each graph's record, in order. Each gets one core, and several are at work at a time.

    An item that is no problem has been answered already, and is passed on.
    """
    from hamtour.runtime.pool import in_threads

    for word in refused:
        if is_given(getattr(arguments, word)):
            raise InputError(
                f"{flag_of(word)} serves one problem, and {posed.name} holds several; "
                "use --json, or `hamtour sweep --out DIR` for certificates"
            )
    question = replace(question, alone=False)

    def work(item: Any) -> Any:
        if not isinstance(item, Problem):
            return item
        return question.ask(item, replace(settings_of(posed.words), jobs=1))

    with closing(in_threads(work, posed, posed.settings.jobs)) as records:
        yield from records
