"""`hamtour encode`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from hamtour.api.encode import encode
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.questions.options import problem_words


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("space", metavar="SPACE", help=flags.SPACE_HELP)
    add("-o", "--output", metavar="FILE", default="-", help="where to write (default: -)")
    add("--format", metavar="NAME", help="cnf (the default), or hcp for the graph in TSPLIB's form")
    flags.add_problem_flags(parser)


def run(arguments: Namespace) -> Exit:
    words = problem_words(flags.words_of(arguments))
    with answer_known():
        encode(arguments.space, arguments.output, format=arguments.format, **words)
    return Exit.YES
