"""`hamtour count`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from hamtour.api.asking import Posed, Several
from hamtour.api.count import KINDS, count
from hamtour.cli import flags, recurrence
from hamtour.cli.exits import Exit, of_statuses
from hamtour.cli.showing import each_answered, require_room_for_json, shown
from hamtour.cli.text import Totals, printable, reason_of, show_read
from hamtour.questions.count import Count
from hamtour.questions.question import question_of
from hamtour.questions.recurrence import Recurrence

FOR_ONE = ("certificate", "checkpoint", "scheduler")  # flags that serve one problem


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "A SPACE with one free side, such as 3xN, gives the recurrence of its counts."
    parser.add_argument("space", metavar="SPACE", help=flags.SPACE_HELP)
    flags.add_problem_flags(parser)
    flags.add_question_flags(parser, KINDS)
    flags.add_running_flags(parser, "count")
    add = parser.add_argument_group("evidence, and long counts").add_argument
    add("--certificate", metavar="FILE", help="write evidence from which `check` verifies it")
    add("--scheduler", metavar="ADDRESS", help="split the count over a Dask cluster")
    add("--checkpoint", metavar="FILE", help="save a long count here, not in the cache folder")


def _print(result: Count, arguments: Namespace, prefix: str = "") -> None:
    if arguments.json:
        flags.print_json(result.record())
        return
    noun = "path" if arguments.path else "cycle"
    if isinstance(result, Recurrence):
        head = recurrence.described(result, noun)
    elif result.count is None:
        head = f"unknown ({result.convention})"
    else:
        best = "" if result.value is None else f" of value {result.value}"
        head = (
            f"{result.count} {noun}{'' if result.count == 1 else 's'}{best} ({result.convention})"
        )
    reason = printable(f"{reason_of(result)} [engine: {result.engine}]")
    stream = sys.stderr if arguments.certificate == "-" else sys.stdout
    print(f"{prefix}{head}", reason, sep=": " if prefix else "\n", file=stream, flush=True)


def _status(result: Count, arguments: Namespace) -> str:
    """It is "found" only if all that was asked for is there. A count of 0 is an answer too."""
    is_unconfirmed = arguments.confirm and result.evidence == "solver"
    is_uncertified = arguments.certificate is not None and result.certificate is None
    return "unknown" if result.evidence is None or is_unconfirmed or is_uncertified else "found"


def _many(posed: Posed, arguments: Namespace) -> Iterator[str]:
    question, totals = question_of(flags.words_of(arguments, KINDS), KINDS), Totals()
    for number, result in enumerate(each_answered(question, posed, arguments, *FOR_ONE), 1):
        _print(result, arguments, f"graph {number}: ")
        totals.add(result.read)
        yield _status(result, arguments)
    totals.say()


def run(arguments: Namespace) -> Exit:
    require_room_for_json(arguments)
    words: dict[str, Any] = {word: getattr(arguments, word) for word in FOR_ONE}
    words |= flags.words_of(arguments, KINDS)

    def show(result: Count, _: bool) -> None:
        show_read(result._problem)
        _print(result, arguments)

    try:
        result = shown(lambda: count(arguments.space, **words), show)
    except Several as stream:
        return of_statuses(_many(stream.posed, arguments))
    return of_statuses([_status(result, arguments)])
