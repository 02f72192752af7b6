"""`hamtour solve`."""

from __future__ import annotations

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from hamtour.api.asking import Posed, Several
from hamtour.api.delivery import Delivery
from hamtour.api.solve import solve
from hamtour.cli import flags
from hamtour.cli.exits import Exit, of_statuses
from hamtour.cli.showing import each_answered, of_answer, require_room_for_json, shown
from hamtour.cli.text import Totals, printable, reason_of, show_read
from hamtour.formats.writers import choose_format, write_tour
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer
from hamtour.questions.decisions import DECISIONS, Decision, Exists, Nearest
from hamtour.questions.options import settings_of
from hamtour.questions.question import question_of

if TYPE_CHECKING:
    from hamtour.streams.tours import Toured

OFFER_SECONDS = 10.0
MOST_OFFERED = 20


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("space", metavar="SPACE", nargs="?", help=flags.SPACE_HELP)
    add("--text", metavar="WORD", help="make the board from letters; SPACE is then its size")
    add("--cut-out", action="store_true", help="the letters of --text are holes")
    flags.add_problem_flags(parser)
    flags.add_question_flags(parser, DECISIONS)
    flags.add_running_flags(parser, "exists")
    flags.add_sat_flags(parser)
    add = parser.add_argument_group("output").add_argument
    add("--certificate", metavar="FILE", help="write the evidence, for `hamtour check`")
    flags.add_output_flag(add, "write the tour, or an .svg, .png, .pdf, .tex or .html")
    add("--format", metavar="NAME", help="grid, algebraic, bits, tuples, binary, tsplib, svg, ...")


def _summary(answer: Answer) -> str:
    basis = "" if answer.evidence is None else f"evidence: {answer.evidence}, "
    return printable(f"{answer.status}: {reason_of(answer)} [{basis}engine: {answer.engine}]")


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


def _print(answer: Answer, question: Decision, with_tour: bool, stdout_taken: bool) -> None:
    problem, stream = answer._problem, sys.stderr if stdout_taken else sys.stdout
    print(_summary(answer), file=stream)
    if answer.dropped:
        print(f"Dropped: {_cells(answer.dropped)}", file=sys.stderr)
    if answer.index is not None:
        print(answer.index if question.at is None else _as_typed(problem, answer.cell))
    elif with_tour and not stdout_taken:
        _print_tour(answer)
    for other in answer._outcome.others:
        heading = "The next:" if answer.tours else "The solution is not unique. A second one:"
        print(heading, file=stream, flush=True)
        write_tour(stream.buffer, problem, [np.array(other)], choose_format(problem, None, None))


def _lines(toured: Toured, first: int, path: bool, as_json: bool) -> Iterator[str]:
    for number, (read, tour) in enumerate(zip(toured.reads, toured.tours, strict=True), first):
        kind = "path" if path else "closed tour"
        reason = f"A {kind} of {len(tour)} vertices, checked step by step in compiled code."
        if as_json:
            head = {"status": "found", "evidence": "tour", "reason": reason, "engine": "backtrack"}
            yield json.dumps(head | {"seconds": toured.seconds, "read": read, "tour": tour})
        else:
            cells = " ".join(map(str, tour))
            yield f"graph {number}: found: {reason} [evidence: tour, engine: backtrack] {cells}"


def _many(question: Decision, posed: Posed, arguments: Namespace) -> Iterator[str]:
    """Print a line for each graph of a stream, and give the statuses."""
    totals, number = Totals(), 1
    for answer in each_answered(question, posed, arguments, "output", "certificate", "format"):
        if not isinstance(answer, Answer):
            print("\n".join(_lines(answer, number, arguments.path, arguments.json)), flush=True)
        elif arguments.json:
            flags.print_json(answer.record())
        else:
            tour = "".join(f" {label}" for label in answer.tour or [])
            print(f"graph {number}: {_summary(answer)}{tour}", flush=True)
        for read in [answer.read] if isinstance(answer, Answer) else answer.reads:
            totals.add(read)
            number += 1
        yield answer.status if isinstance(answer, Answer) else "found"
    totals.say()


def run(arguments: Namespace) -> Exit:
    words = flags.words_of(arguments, DECISIONS)
    question, settings = cast(Decision, question_of(words, DECISIONS)), settings_of(words)
    outputs = arguments.output or (["-"] if arguments.format and not arguments.json else [])
    require_room_for_json(arguments, *outputs)
    stdout_taken = "-" in (arguments.certificate, *outputs)
    if question.asks_position and stdout_taken:
        raise InputError("a position and an output named - do not both fit standard output")
    stdout_taken = stdout_taken or question.asks_position
    own = {word: getattr(arguments, word) for word in ("text", "cut_out", "certificate")}
    own |= {"output": outputs, "format": arguments.format if outputs else None}

    def show(answer: Answer, has_failed: bool) -> None:
        with_tour = has_failed or not outputs
        show_read(answer._problem)
        if arguments.json:
            flags.print_json(answer.record(with_tour))
            return
        _print(answer, question, with_tour, stdout_taken)
        if answer.status == "none" and question == Exists() and not stdout_taken:
            _offer(answer, settings)

    try:
        answer = shown(lambda: solve(arguments.space, **own, **words), show)
    except Several as stream:
        return of_statuses(_many(question, stream.posed, arguments))
    return of_answer(answer, arguments)
