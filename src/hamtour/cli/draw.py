"""`hamtour draw`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from hamtour.api.draw import CHOICES, GRID, chosen_format, draw
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.model.errors import InputError
from hamtour.questions.options import problem_words


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        nargs="?",
        help="a certificate, a space, or with --on a written tour",
    )
    add("--no-caption", action="store_true", help="leave out the key and the caption")
    add("-o", "--output", metavar="PICTURE", default="-", help=".svg, .png, .pdf, .tex or .html")
    add("--format", metavar="NAME", help=f"{CHOICES} (default: by the suffix; grid without -o)")
    add("--on", metavar="SPACE", help=f"where the written tour runs: {flags.SPACE_HELP}")
    flags.add_problem_flags(parser)


def run(arguments: Namespace) -> Exit:
    output = arguments.output
    format = chosen_format(arguments.format, output, GRID)
    if format in ("png", "pdf") and output == "-" and sys.stdout.isatty():
        raise InputError(f"a {format.upper()} is not for the terminal: add -o FILE.{format}")
    words = problem_words(flags.words_of(arguments))
    with answer_known():
        draw(
            arguments.file,
            output,
            on=arguments.on,
            format=format,
            caption=not arguments.no_caption,
            **words,
        )
    return Exit.YES
