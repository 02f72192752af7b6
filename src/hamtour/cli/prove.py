"""`hamtour prove`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from hamtour.api.prove import Interrupted, prove
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.model.errors import InputError
from hamtour.questions.answers import Theorem

WORDS = ("piece", "euclidean", "path", "certificate", "timeout", "memory", "jobs", "verbose")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("space", metavar="SPACE", help="a size with free letters: MxN, 5xN, NxN, LxMxN, 2^K")
    add("--certificate", metavar="FILE", help="write the evidence, for `hamtour check`")
    flags.add_piece_flags(parser.add_argument_group("the problem").add_argument)
    flags.add_running_flags(parser)


def _show(theorem: Theorem, arguments: Namespace) -> None:
    with answer_known():
        if arguments.json:
            keys = ("status", "statement", "open", "seconds")
            flags.print_json({key: getattr(theorem, key) for key in keys})
            return
        stream = sys.stderr if arguments.certificate == "-" else sys.stdout
        print(f"{theorem.status}: {theorem.statement}", file=stream)
        for sizes in theorem.open:
            print(f"open: {sizes}", file=stream)


def run(arguments: Namespace) -> Exit:
    if arguments.json and arguments.certificate == "-":
        raise InputError("only one of the certificate and --json fits standard output")
    words = {word: getattr(arguments, word) for word in WORDS}
    try:
        theorem = prove(arguments.space, **words, seed=arguments.seed or 0, progress=True)
    except Interrupted as stop:
        _show(stop.theorem, arguments)
        raise
    _show(theorem, arguments)
    return Exit.YES if theorem else Exit.UNKNOWN
