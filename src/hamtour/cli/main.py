"""The command's entry point: pick the verb, and turn every failure into a line and an exit code."""

from __future__ import annotations

import argparse
import gc
import os
import re
import signal
import sys
import traceback
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from hamtour.cli.exits import Exit, discard_output
from hamtour.cli.text import printable
from hamtour.model.errors import InputError, Stopped
from hamtour.runtime import progress, system
from hamtour.version import VERSION

VERBS = {
    "solve": "find a tour, or prove that there is none",
    "prove": "find and prove which sizes of a family have a tour",
    "puzzle": "make clues that leave exactly one tour",
    "filter": "copy the graphs of a stream that have a property",
    "count": "count tours exactly",
    "list": "stream tours, or draw them uniformly at random",
    "check": "check a certificate, a sweep's folder, or a tour that someone wrote down",
    "draw": "draw a certificate, a board, or a tour that someone wrote down",
    "encode": "write a self-contained DIMACS formula for any SAT solver",
    "verify": "re-check published claims",
    "sweep": "solve or count a family of cases, resumably",
}
EPILOG = """examples:
  hamtour solve 8x8
  hamtour solve 2^5 --piece sqrt3
  hamtour solve 4x20 --certificate no.json; hamtour check no.json
  hamtour prove MxN --piece zebra
  hamtour count 4x3 --path --directed

exit codes: 0 yes, 1 no, 2 bad input, 3 unknown, 70 a fault of hamtour's"""


class _StoreOnce(argparse.Action):
    """As "store", but a second value is a slip, and is refused."""

    given = False

    def __call__(self, _: Any, found: argparse.Namespace, value: Any, flag: Any = None) -> None:
        if self.given and flag is not None:
            before = getattr(found, self.dest)
            raise InputError(f"{flag} takes one value, and is given twice: {before} and {value}")
        self.given = True
        setattr(found, self.dest, value)


class _Parser(argparse.ArgumentParser):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for name in (None, "store"):
            self.register("action", name, _StoreOnce)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def _parse(argv: Sequence[str]) -> tuple[Any, argparse.Namespace]:
    """Only the chosen verb's module is imported, which keeps start-up short."""
    parser = _Parser(
        prog="hamtour",
        description="Find, refute, count and draw Hamiltonian tours, with checked evidence.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hamtour {VERSION}")
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", required=True)
    for verb, job in VERBS.items():
        verbs.add_parser(verb, help=job)
    verb = parser.parse_args(argv[:1]).verb
    will_search = "--engine" in argv or any(map(os.path.isfile, argv[1:2]))
    if verb in ("count", "list") or (verb == "solve" and will_search):
        import_module("hamtour.runtime.workers").prepare()
    module = import_module(f"hamtour.cli.{verb}")
    parser = _Parser(prog=f"hamtour {verb}", description=VERBS[verb], allow_abbrev=False)
    module.configure(parser)
    # No flag starts with a digit, so "-3x5" is a bad size rather than an unknown flag.
    words = [f" {word}" if re.match(r"-\d+[x^]", word) else word for word in argv[1:]]
    return module, parser.parse_intermixed_args(words)


def complain(message: object) -> None:
    print(f"hamtour: {printable(str(message))}", file=sys.stderr)


def main(argv: Sequence[str]) -> int:
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: complain(f"warning: {message}")
            module, arguments = _parse(argv)
            code = module.run(arguments)
            sys.stdout.flush()
            return int(code)
    except InputError as error:
        complain(error)
        return Exit.BAD_INPUT
    except (Stopped, MemoryError) as error:
        complain(f"unknown: {error if isinstance(error, Stopped) else 'memory ran out'}")
        return Exit.UNKNOWN
    except KeyboardInterrupt:
        complain("interrupted")
        return Exit.INTERRUPTED
    except BrokenPipeError:
        return Exit.CLOSED_PIPE
    except OSError as error:
        complain(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        return Exit.BAD_INPUT
    except Exception as error:
        if os.environ.get("HAMTOUR_DEBUG"):
            traceback.print_exc()
        complain(f"internal fault: {error!r}; set HAMTOUR_DEBUG=1 for details, and report it")
        return Exit.FAULT


def run() -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(system.COLLECT_AFTER)
    sys.set_int_max_str_digits(0)  # counts have any number of digits
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:  # as under `nohup`
            signal.signal(ending, signal.default_int_handler)
    system.harden_streams()
    progress.Notices.printed = True
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    code = main(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:  # `main` has dealt with it
        discard_output()
    gc.freeze()  # spares the interpreter a search of every module for cycles as it ends
    sys.exit(code)
