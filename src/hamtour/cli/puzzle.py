"""`hamtour puzzle`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from hamtour.api.puzzle import puzzle, text_of
from hamtour.cli import flags
from hamtour.cli.exits import Exit
from hamtour.cli.showing import of_answer, require_room_for_json, shown
from hamtour.cli.text import printable, say_read
from hamtour.questions.answers import Answer


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "With --path, --piece king makes a Hidato, and --piece wazir a Numbrix."
    add = parser.add_argument
    add("space", metavar="SPACE", help=flags.SPACE_HELP)
    flags.add_output_flag(
        add, "the picture that `solve` reads; or a .pdf, .svg, .png or .tex sheet"
    )
    add("--certificate", metavar="FILE", help="write the proof that the solution is unique")
    flags.add_problem_flags(parser)
    flags.add_running_flags(parser)


def run(arguments: Namespace) -> Exit:
    def show(answer: Answer, has_failed: bool) -> None:
        say_read(answer.read)
        if arguments.json:
            flags.print_json(answer.record())
            return
        print(printable(f"{answer.status}: {answer.reason}"), file=sys.stderr)
        if answer.status == "found" and (has_failed or not arguments.output):
            stream = sys.stderr if arguments.certificate == "-" else sys.stdout
            print(text_of(answer._problem), end="", file=stream)

    require_room_for_json(arguments, *arguments.output)
    files = {"output": arguments.output, "certificate": arguments.certificate}
    words = flags.words_of(arguments)
    return of_answer(shown(lambda: puzzle(arguments.space, **files, **words), show), arguments)
