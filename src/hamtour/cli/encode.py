"""`hamtour encode`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from hamtour.api.encode import encode
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.questions.options import problem_words


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("space", metavar="SPACE", help=f"{flags.SPACE_HELP}; or ranges, as in 5..9x5..9")
    add(
        "-o",
        "--output",
        metavar="FILE",
        default="-",
        help="a file; for a family, a folder or archive",
    )
    add("--format", metavar="NAME", help="cnf (the default), or hcp for the graph in TSPLIB's form")
    add("--encoding", metavar="NAME", help=f"{flags.ENCODING_HELP} (default: remainders)")
    add("--seed", metavar="N", type=int, default=0, help="shuffle the vertices")
    flags.add_problem_flags(parser, many_pieces=True)


def run(arguments: Namespace) -> Exit:
    words = problem_words(flags.words_of(arguments))
    with answer_known():
        encode(
            arguments.space,
            arguments.output,
            format=arguments.format,
            encoding=arguments.encoding,
            seed=arguments.seed,
            **words,
        )
    return Exit.YES
