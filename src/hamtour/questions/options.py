"""The words that verbs share. Each is a flag and a keyword, and is declared here once."""

from __future__ import annotations

import difflib
import math
import operator
import os
import re
import shlex
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from hamtour.constraints import CONSTRAINTS, by_keyword
from hamtour.formats.phrases import one_of
from hamtour.model.constraint import Flag
from hamtour.model.cost import SIGNS
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.model.words import ProblemWords, RunningWords, Words
from hamtour.runtime.system import cores, program_words

MOST_JOBS = 1024
UNITS = {"": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}

PIECE = {
    "piece": Flag("P", "knight (the default), another name, a,b, sqrtH, or a union with +"),
    "euclidean": Flag(None, "the piece makes every jump of its own length"),
    "path": Flag(None, "a Hamiltonian path; the default is a cycle"),
}
BOARD = {
    "waypoints": Flag(None, "a picture's numbers give only an order"),
    "wrap": Flag("HOW", "join opposite edges: rows, cols, both, mobius or klein"),
    "cells": Flag("CHARS", "which characters of a picture are cells"),
}
READING = {
    "input_format": Flag("NAME", "the format of the SPACE file, if it is unclear"),
    "no_edge": Flag("VALUE", 'a matrix entry that means "no edge", or none', repeatable=True),
    "columns": Flag("A,B,...", "the columns to read, by heading or by number from 1"),
    "metric": Flag("plane|globe", "how far apart points are"),
}
COST = {
    "minimize": Flag("COST", "weight, an edge attribute, turns, crossings, axis0, ..."),
    "maximize": Flag("COST", "likewise"),
}
RUNNING = {
    "timeout": Flag("SECONDS", "give up on a problem after this long", type=float),
    "memory": Flag("SIZE", "give up at this much memory, such as 4G"),
    "jobs": Flag("N", "how many cores to use (default: all)", type=int),
    "seed": Flag("N", "the seed of every random choice (default: 0)", type=int),
    "verbose": Flag(None, "say which methods ran, how long, and what each did"),
}
SAT = {
    "encoding": Flag("NAME", "cuts, remainders, positions or elimination; it implies --engine sat"),
    "solver": Flag("NAME", "one of python-sat's, or a program; it implies --engine sat"),
}


def problem_flags(many: bool = False) -> dict[str, Flag]:
    """With `many`, those of a family of problems."""
    constraints = {key: kind.flag for key, kind in CONSTRAINTS.items() if kind.flag}
    piece = {"piece": PIECE["piece"]._replace(repeatable=many)}
    return PIECE | piece | constraints | BOARD | READING


def flag_of(word: str) -> str:
    """A keyword as it is typed.

    >>> flag_of("up_to_symmetry"), flag_of("sums")
    ('--up-to-symmetry', '--sum')
    """
    kind = by_keyword().get(word)
    return kind.name() if kind else f"--{word.replace('_', '-')}"


def is_given(value: Any) -> bool:
    """Whether a keyword's value says anything. The number 0 does."""
    is_empty = isinstance(value, list | tuple) and not value
    return value is not None and value is not False and not is_empty


def refuse(words: Mapping[str, Any], why: str) -> None:
    """Refuse the first of these words that is given. `why` is said after its flag."""
    for word, value in words.items():
        if is_given(value):
            raise InputError(f"{flag_of(word)} {why}")


def parse_memory(size: int | str) -> int:
    """Bytes, from a number or a size with a unit.

    >>> parse_memory("1.5G"), parse_memory("500 MB"), parse_memory(4096)
    (1610612736, 524288000, 4096)
    """
    match = re.fullmatch(r"(\d{1,18}(?:\.\d*)?) *(?:([kmgt])i?)?b?", str(size).strip().lower())
    amount = int(float(match[1]) * UNITS[match[2] or ""]) if match else 0
    if amount <= 0:
        raise InputError(f"--memory {size}: expected a size such as 500M or 4G")
    return amount


def whole_number(flag: str, value: Any, least: int, most: int | None = None) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = least - 1
    if number < least or (most is not None and number > most):
        span = f"{least} or more" if most is None else f"from {least} to {most}"
        raise InputError(f"--{flag} {value}: expected a whole number, {span}")
    return number


def between(least: int, most: int | None = None) -> Callable[[str, Any], int]:
    """Reads an option that is a whole number."""
    return lambda word, value: whole_number(word, value, least, most)


def encoding_named(word: Any) -> str:
    from hamtour.encodings.table import ENCODINGS

    return one_of("encoding", str(word), ENCODINGS)


def solver_named(word: Any) -> str:
    """A solver of python-sat, or a program by its full path, with its options."""
    from hamtour.solver.sat.backends import LIBRARY

    name = os.fspath(word) if isinstance(word, os.PathLike) else str(word)
    if name.lower() in LIBRARY:
        return LIBRARY[name.lower()]
    try:
        return shlex.join(program_words(name))
    except InputError as error:
        known = ", ".join(dict.fromkeys(LIBRARY.values()))
        raise InputError(f"{error}; python-sat has {known}") from None


def settings_of(words: Mapping[str, Any]) -> Settings:
    """The settings for one problem. Its time limit starts now."""
    timeout, memory, jobs = words.get("timeout"), words.get("memory"), words.get("jobs")
    if timeout is not None and not (isinstance(timeout, int | float) and timeout > 0):
        raise InputError(f"--timeout {timeout}: expected a number of seconds above 0")
    return Settings(
        deadline=None if timeout in (None, math.inf) else time.monotonic() + timeout,
        memory=None if memory is None else parse_memory(memory),
        jobs=cores() if jobs is None else whole_number("jobs", jobs, 1, MOST_JOBS),
        seed=whole_number("seed", words.get("seed") or 0, 0, 2**64 - 1),
        progress=bool(words.get("progress")),
        verbose=bool(words.get("verbose")),
        encoding=None if words.get("encoding") is None else encoding_named(words["encoding"]),
        solver=None if words.get("solver") is None else solver_named(words["solver"]),
    )


def running_words(words: Mapping[str, Any], seconds: float) -> dict[str, Any]:
    """How to run each of many problems, which has so many seconds unless the words say."""
    require_known(words, RunningWords.__annotations__)
    running = {"timeout": seconds} | {k: v for k, v in words.items() if v is not None}
    settings_of(running)
    return running


def require_known(words: Iterable[str], known: Collection[str]) -> None:
    for word in words:
        if word not in known:
            near = difflib.get_close_matches(word, known, 1)
            raise TypeError(f"unknown keyword {word!r}" + "".join(f"; try {n!r}" for n in near))


def problem_words(words: Mapping[str, Any], with_objective: bool = False) -> dict[str, Any]:
    """The keywords that state the problem. A keyword that no verb knows raises TypeError."""
    aims = {key: words[key] for key in SIGNS if words.get(key) is not None}
    if not with_objective:
        refuse(aims, "asks about the best tours, and this verb does not")
    if len(aims) > 1:
        raise InputError("--minimize and --maximize ask different questions; give one")
    wanted = {*ProblemWords.__annotations__, *by_keyword()}
    require_known(words, {*Words.__annotations__, *wanted})
    return {word: value for word, value in words.items() if word in wanted} | aims
