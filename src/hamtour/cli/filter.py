"""`hamtour filter`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from hamtour.api.filter import GRAPH_SECONDS, filter
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.model.errors import InputError
from hamtour.model.properties import PROPERTIES


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        f"P is one of {', '.join(PROPERTIES)}. A hard graph has {GRAPH_SECONDS:.0f} seconds."
    )
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help="graph6, sparse6, digraph6 or planar_code",
    )
    add("--has", metavar="P", action="append", default=[], help="a property to have; repeatable")
    add("--lacks", metavar="P", action="append", default=[], help="one to lack; repeatable")
    add("--count", action="store_true", help="print only how many graphs qualify")
    add("-o", "--output", metavar="FILE", default="-", help="where to copy them (default: -)")
    flags.add_running_flags(parser)


def run(arguments: Namespace) -> Exit:
    if arguments.json and not arguments.count and arguments.output == "-":
        raise InputError("--json gives the totals, so it needs --count or -o FILE")
    running = {key: value for key, value in flags.words_of(arguments).items() if key != "verbose"}
    asked = {key: getattr(arguments, key) for key in ("has", "lacks", "count")}
    result = filter(arguments.file, arguments.output, **asked, **running)  # type: ignore[arg-type]
    with answer_known():
        if arguments.json:
            keys = ("count", "total", "undecided", "evidence")
            flags.print_json({key: getattr(result, key) for key in keys})
        elif arguments.count:
            print(result.count)
    totals = [f"{result.count:,} of {result.total:,} graphs qualify"]
    if result.undecided:
        totals.append(f"{result.undecided:,} undecided")
    if result.evidence == "solver":
        totals.append('a "no" rests on the word of a search, which keeps no proof')
    print(f"hamtour: {'; '.join(totals)}", file=sys.stderr)
    return Exit.UNKNOWN if result.undecided else Exit.YES
