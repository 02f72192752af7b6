"""`hamtour prove`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from hamtour.api.prove import prove
from hamtour.cli import flags
from hamtour.cli.exits import Exit
from hamtour.cli.showing import require_room_for_json, shown
from hamtour.questions.answers import Theorem
from hamtour.questions.options import PIECE


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("space", metavar="SPACE", help="a size with free letters: MxN, 5xN, NxN, LxMxN, 2^K")
    add("--certificate", metavar="FILE", help="write the evidence, for `hamtour check`")
    flags.add_flags(parser.add_argument_group("the problem").add_argument, PIECE)
    flags.add_running_flags(parser)


def run(arguments: Namespace) -> Exit:
    def show(theorem: Theorem, _: bool) -> None:
        if arguments.json:
            keys = ("status", "statement", "open", "seconds")
            flags.print_json({key: getattr(theorem, key) for key in keys})
            return
        stream = sys.stderr if arguments.certificate == "-" else sys.stdout
        print(f"{theorem.status}: {theorem.statement}", file=stream)
        for sizes in theorem.open:
            print(f"open: {sizes}", file=stream)

    require_room_for_json(arguments)
    words: dict[str, Any] = {**flags.words_of(arguments), "certificate": arguments.certificate}
    theorem = shown(lambda: prove(arguments.space, **words), show)
    return Exit.YES if theorem else Exit.UNKNOWN
