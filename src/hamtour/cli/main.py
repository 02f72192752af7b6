"""The command's entry point: pick the verb, and turn every failure into a line and an exit code."""

from __future__ import annotations

import argparse
import gc
import os
import signal
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from typing import NoReturn

from hamtour.cli.terminal import Exit, Parser, discard_output, say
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


def _verb(argv: Sequence[str]) -> Callable[[Sequence[str]], Exit]:
    """Nothing more is imported until the verb is known, which keeps --help quick."""
    parser = Parser(
        prog="hamtour",
        description="Find, refute, count and draw Hamiltonian tours, with checked evidence.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"hamtour {VERSION}")
    verbs = parser.add_subparsers(dest="verb", metavar="VERB", required=True)
    for verb, job in VERBS.items():
        verbs.add_parser(verb, help=job)
    verb = parser.parse_args(argv[:1]).verb
    will_search = "--engine" in argv or any(map(os.path.isfile, argv[1:2]))
    if verb in ("count", "list") or (verb == "solve" and will_search):
        from hamtour.runtime import workers

        workers.prepare()
    from hamtour.cli.verbs import RUNS

    return RUNS[verb]


def main(argv: Sequence[str]) -> int:
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
            code = _verb(argv)(argv[1:])
            sys.stdout.flush()
            return int(code)
    except InputError as error:
        say(error)
        return Exit.BAD_INPUT
    except (Stopped, MemoryError) as error:
        say(f"unknown: {error if isinstance(error, Stopped) else 'memory ran out'}")
        return Exit.UNKNOWN
    except KeyboardInterrupt:
        say("interrupted")
        return Exit.INTERRUPTED
    except BrokenPipeError:
        return Exit.CLOSED_PIPE
    except OSError as error:
        say(f"{error.filename or 'input or output failed'}: {error.strerror or error}")
        return Exit.BAD_INPUT
    except Exception as error:
        if os.environ.get("HAMTOUR_DEBUG"):
            traceback.print_exc()
        say(f"internal fault: {error!r}; set HAMTOUR_DEBUG=1 for details, and report it")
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
