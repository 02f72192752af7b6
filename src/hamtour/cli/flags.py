"""Declared words as flags, and flags back as the library's keywords."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Collection, Mapping
from typing import Any, cast

from hamtour import engines
from hamtour.model.constraint import Flag
from hamtour.model.words import Words
from hamtour.questions import options
from hamtour.questions.question import Kinds, options_of

SPACE_HELP = "8x8, 3x4x5, 2^6, or a file: a board picture, an image, a graph (- is standard input)"
ENCODING_HELP = options.SAT["encoding"].help


def add_flags(
    add: Callable[..., object], flags: Mapping[str, Flag], repeatable: Collection[str] = ()
) -> None:
    for word, flag in flags.items():
        how: dict[str, Any] = {"action": "store_true", "default": None}
        if flag.metavar is not None:
            action = "append" if flag.repeatable or word in repeatable else "store"
            how = {"action": action, "metavar": flag.metavar, "type": flag.type}
        add(options.flag_of(word), dest=word, help=flag.help, **how)


def add_problem_flags(parser: ArgumentParser, many_pieces: bool = False) -> None:
    add = parser.add_argument_group("the problem").add_argument
    add_flags(add, options.problem_flags(), ["piece"] if many_pieces else [])


def add_objective_flags(add: Callable[..., object]) -> None:
    add_flags(add, options.COST)


def add_question_flags(parser: ArgumentParser, kinds: Kinds, many: bool = False) -> None:
    add = parser.add_argument_group("the question").add_argument
    add_flags(add, options.COST | options_of(kinds, many))


def add_running_flags(parser: ArgumentParser, offer: engines.Question | None = None) -> None:
    add = parser.add_argument_group("running").add_argument
    if offer is not None:
        able = (f"{name}: {engines.ENGINES[name].summary}" for name in engines.offering(offer))
        add("--engine", metavar="NAME", help=f"{'; '.join(able)} (default: auto)")
    add_flags(add, options.RUNNING)
    add_json_flag(parser)


def add_sat_flags(parser: ArgumentParser, action: str = "store") -> None:
    add = parser.add_argument_group("SAT (either flag implies --engine sat)").add_argument
    add_flags(add, options.SAT, options.SAT if action == "append" else [])


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_output_flag(add: Callable[..., object], help: str) -> None:
    add("-o", "--output", metavar="FILE", action="append", default=[], help=f"{help}; repeatable")


def words_of(arguments: Namespace, kinds: Kinds = ()) -> Words:
    """The keywords for the flags that were given, with the options of these questions."""
    known = {*options.keywords(Words), *options_of(kinds)}
    given = {k: v for k, v in vars(arguments).items() if k in known and v is not None}
    return cast(Words, given | {"progress": True})


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record, default=str), flush=True)
