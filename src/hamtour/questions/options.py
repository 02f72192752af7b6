"""From the keywords that say how to run, to `Settings`."""

from __future__ import annotations

import difflib
import math
import operator
import os
import re
import shlex
import time
from collections.abc import Mapping
from typing import Any, cast

from hamtour.constraints import by_keyword
from hamtour.formats.phrases import one_of
from hamtour.model.cost import SIGNS
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.model.words import ProblemWords, Words
from hamtour.runtime.system import cores, program_words

MOST_JOBS = 1024
UNITS = {"": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}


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


def encoding_named(word: Any) -> str:
    from hamtour.encodings.table import ENCODINGS

    return one_of("encoding", str(word), ENCODINGS)


def solver_named(word: Any) -> str:
    """A solver of python-sat, or a program by its full path, with its options."""
    from hamtour.solver.backends import LIBRARY

    name = os.fspath(word) if isinstance(word, os.PathLike) else str(word)
    if name.lower() in LIBRARY:
        return LIBRARY[name.lower()]
    try:
        return shlex.join(program_words(name))
    except InputError as error:
        raise InputError(
            f"{error}; python-sat has {', '.join(dict.fromkeys(LIBRARY.values()))}"
        ) from None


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


def keywords(common: type) -> set[str]:
    """The keywords of ProblemWords or of Words, with those that the constraints declare."""
    return {*common.__annotations__, *by_keyword()}


def problem_words(words: Mapping[str, Any], with_objective: bool = False) -> ProblemWords:
    """The keywords that state the problem. A keyword that no verb knows raises TypeError."""
    aims = [key for key in SIGNS if words.get(key) is not None]
    if aims and not with_objective:
        raise InputError(f"--{aims[0]} asks for the best tour, which is a question for `solve`")
    if len(aims) > 1:
        raise InputError("--minimize and --maximize ask different questions; give one")
    for word in words.keys() - keywords(Words):
        near = difflib.get_close_matches(word, keywords(Words), 1)
        raise TypeError(f"unknown keyword {word!r}" + "".join(f"; try {n!r}" for n in near))
    wanted = {*keywords(ProblemWords), *aims}
    return cast(ProblemWords, {k: v for k, v in words.items() if k in wanted})
