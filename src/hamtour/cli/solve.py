"""`hamtour solve`."""

from __future__ import annotations

import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TextIO

import numpy as np

from hamtour.api.asking import Several
from hamtour.api.delivery import Delivery
from hamtour.api.solve import solve
from hamtour.cli.flags import JSON, read
from hamtour.cli.showing import (
    each_printed,
    of_answer,
    print_json,
    reason_of,
    show_read,
    shown,
    text_stream,
)
from hamtour.cli.terminal import Exit, of_statuses, printable
from hamtour.formats.writers import choose_format, write_tour
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer
from hamtour.questions.decisions import DECISIONS, Exists, Nearest
from hamtour.questions.options import settings_of
from hamtour.questions.question import flags_of

OFFER_SECONDS = 10.0
MOST_OFFERED = 20


def _summary(answer: Answer) -> str:
    basis = "" if answer.evidence is None else f"evidence: {answer.evidence}, "
    is_unfinished = answer.status == "unknown" and answer._outcome.optimum is not None
    head = "best so far" if is_unfinished else answer.status
    return printable(f"{head}: {reason_of(answer)} [{basis}engine: {answer.engine}]")


def _cells(cells: list[Any], most: int | None = None) -> str:
    more = f" and {len(cells) - most:,} more" if most and len(cells) > most else ""
    return " ".join(f"({','.join(map(str, cell))})" for cell in cells[:most]) + more


def _as_typed(problem: Problem, cell: Any) -> str:
    if isinstance(problem.space, Board):
        return ("" if problem.space.is_cube else ",").join(map(str, cell))
    return printable(str(cell))


def _offer(none: Answer, settings: Settings) -> None:
    """For a shape with no tour, say which cells to drop. The answer itself stays "none"."""
    problem = none._problem
    if not isinstance(problem.space, Board) or problem.space.mask is None or problem.clues:
        return
    sys.stdout.flush()
    deadline = time.monotonic() + min(OFFER_SECONDS, settings.seconds_left)
    with suppress(InputError):
        if dropped := Nearest().near(none, replace(settings, deadline=deadline)).dropped:
            cells = _cells(dropped, MOST_OFFERED)
            print(f"Dropping {cells} leaves a board that has a tour; --nearest tours it.")


def _print_tour(answer: Answer) -> None:
    tour = answer._outcome.tour
    if tour is not None and len(tour) <= limits.LISTED_CELLS:
        Delivery().write(answer, "-", Settings())
    elif answer.status == "found" and answer.holds is None:
        print("The tour is too long to show: write it with -o FILE, or look into it with --at N.")


def _print(answer: Answer, words: Mapping[str, Any], with_tour: bool, stream: TextIO) -> None:
    problem = answer._problem
    print(_summary(answer), file=stream)
    if answer.dropped:
        print(f"Dropped: {_cells(answer.dropped)}", file=sys.stderr)
    if answer.index is not None:
        print(_as_typed(problem, answer.cell) if "at" in words else answer.index)
    elif with_tour and stream is sys.stdout:
        _print_tour(answer)
    for other in answer._outcome.others:
        heading = "The next:" if answer.tours else "The solution is not unique. A second one:"
        print(heading, file=stream, flush=True)
        write_tour(stream.buffer, problem, [np.array(other)], choose_format(problem, None, None))


def _line(answer: Answer) -> str:
    return _summary(answer) + "".join(f" {label}" for label in answer.tour or [])


def run_solve(argv: Sequence[str]) -> Exit:
    words = read(argv, solve, **flags_of(DECISIONS), output=JSON)
    as_json, settings = words.pop("json", False), settings_of(words)
    if as_json and "output" not in words:
        words.pop("format", None)
    if "format" in words:
        words.setdefault("output", ["-"])
    stream = text_stream(words)
    if "at" in words or "index_of" in words:
        if stream is not sys.stdout:
            raise InputError("a position and an output named - do not both fit standard output")
        stream = sys.stderr

    def show(answer: Answer, has_failed: bool) -> None:
        with_tour = has_failed or "output" not in words
        show_read(answer._problem)
        if as_json:
            print_json(answer.record(with_tour))
            return
        _print(answer, words, with_tour, stream)
        if answer.status == "none" and answer._question == Exists() and stream is sys.stdout:
            _offer(answer, settings)

    try:
        return of_answer(shown(solve, words, as_json, show), words)
    except Several as several:
        return of_statuses(each.status for each in each_printed(several, words, as_json, _line))
