"""`hamtour puzzle`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from hamtour.api.puzzle import puzzle, text_of
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known, of_statuses
from hamtour.cli.text import printable, read_key, say_read


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "With --path, --piece king makes a Hidato, and --piece wazir a Numbrix."
    add = parser.add_argument
    add("space", metavar="SPACE", help=flags.SPACE_HELP)
    add(
        "-o",
        "--output",
        metavar="FILE",
        action="append",
        default=[],
        help="the picture that `solve` reads; or a .pdf, .svg, .png or .tex sheet; repeatable",
    )
    add("--certificate", metavar="FILE", help="write the proof that the solution is unique")
    flags.add_problem_flags(parser)
    flags.add_running_flags(parser)


def run(arguments: Namespace) -> Exit:
    words = flags.words_of(arguments)
    answer = puzzle(
        arguments.space, output=arguments.output, certificate=arguments.certificate, **words
    )
    say_read(answer.read)
    with answer_known():
        if arguments.json:
            keys = ("status", "evidence", "reason", "engine", "seconds", "clues", "tour")
            flags.print_json({key: getattr(answer, key) for key in keys} | read_key(answer.read))
        else:
            print(printable(f"{answer.status}: {answer.reason}"), file=sys.stderr)
            if answer.status == "found" and not arguments.output:
                print(text_of(answer._problem), end="")
    return of_statuses([answer.status])
