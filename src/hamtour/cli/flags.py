"""The flags that verbs share, and their translation into the library's keywords."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, cast

from hamtour.constraints import CONSTRAINTS
from hamtour.engines import ENGINES, Question, offering
from hamtour.model.words import Words
from hamtour.questions.options import keywords

SPACE_HELP = "8x8, 3x4x5, 2^6, or a file: a board picture, an image, a graph (- is standard input)"
ENCODING_HELP = "cuts, remainders, positions or elimination"


def add_piece_flags(add: Callable[..., object], many_pieces: bool = False) -> None:
    add(
        "--piece",
        metavar="P",
        action="append" if many_pieces else "store",
        help="knight (the default), another name, a,b, sqrtH, or a union with +",
    )
    add("--euclidean", action="store_true", help="the piece makes every jump of its own length")
    add("--path", action="store_true", help="a Hamiltonian path; the default is a cycle")


def add_problem_flags(parser: ArgumentParser, many_pieces: bool = False) -> None:
    add = parser.add_argument_group("the problem").add_argument
    add_piece_flags(add, many_pieces)
    for key, kind in CONSTRAINTS.items():
        if (flag := kind.flag) and flag.metavar is None:
            add(f"--{key}", action="store_true", default=None, help=flag.help)
        elif flag:
            action = "append" if flag.repeatable else "store"
            add(kind.name(), dest=key, metavar=flag.metavar, action=action, help=flag.help)
    add(
        "--waypoints",
        action="store_true",
        default=None,
        help="a picture's numbers give only an order",
    )
    add("--wrap", metavar="rows|cols|both", help="join opposite edges: a cylinder or a torus")
    add("--cells", metavar="CHARS", help="which characters of a picture are cells")
    add_reading_flags(add)


def add_reading_flags(add: Callable[..., object]) -> None:
    add("--input-format", metavar="NAME", help="the format of the SPACE file, if it is unclear")
    add("--no-edge", metavar="VALUE", action="append", help='a matrix entry for "no edge", or none')
    add("--columns", metavar="A,B,...", help="the columns to read, by heading or by number from 1")
    add("--metric", metavar="plane|globe", help="how far apart points are")


def add_running_flags(parser: ArgumentParser, question: Question | None = None) -> None:
    add = parser.add_argument_group("running").add_argument
    if question is not None:
        choices = "; ".join(f"{name}: {ENGINES[name].summary}" for name in offering(question))
        add("--engine", metavar="NAME", help=f"{choices} (default: auto)")
    add("--timeout", metavar="SECONDS", type=float, help="give up on a problem after this long")
    add("--memory", metavar="SIZE", help="give up at this much memory, such as 4G")
    add("--jobs", metavar="N", type=int, help="how many cores to use (default: all)")
    add("--seed", metavar="N", type=int, help="the seed of every random choice (default: 0)")
    add("--verbose", action="store_true", help="say which methods ran, how long, and what each did")
    add_json_flag(parser)


def add_objective_flags(add: Callable[..., object]) -> None:
    add(
        "--minimize", metavar="COST", help="weight, an edge attribute, turns, crossings, axis0, ..."
    )
    add("--maximize", metavar="COST", help="likewise")


def add_sat_flags(parser: ArgumentParser, action: str = "store") -> None:
    add = parser.add_argument_group("SAT (either flag implies --engine sat)").add_argument
    add("--encoding", metavar="NAME", action=action, help=ENCODING_HELP)
    add("--solver", metavar="NAME", action=action, help="one of python-sat's, or a program")


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def words_of(arguments: Namespace) -> Words:
    given = {k: v for k, v in vars(arguments).items() if k in keywords(Words)}
    return cast(Words, {k: v for k, v in given.items() if v is not None} | {"progress": True})


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record, default=str), flush=True)
