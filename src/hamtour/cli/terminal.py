"""What every verb shares, and is quick to load: exit codes, messages, and a strict parser."""

import argparse
import contextlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import Any, NoReturn

from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    FAULT = 70
    INTERRUPTED = 130
    CLOSED_PIPE = 141  # before the answer was known


def of_statuses(statuses: Iterable[str]) -> Exit:
    """The code for one problem or many: any unknown outweighs any none, which outweighs found."""
    seen = set(statuses)
    return Exit.UNKNOWN if "unknown" in seen else Exit.NO if "none" in seen else Exit.YES


def discard_output() -> None:
    """Send what is left of standard output nowhere, so that Python's last flush cannot fail."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextlib.contextmanager
def answer_known() -> Iterator[None]:
    """For printing an answer. If the reader stops early, as `head` does, the exit code stands."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        discard_output()


def printable(text: object) -> str:
    """One line, in which a user's control characters are shown and not obeyed."""
    return brief(text, sys.maxsize)


def say(message: object) -> None:
    print(f"hamtour: {printable(message)}", file=sys.stderr)


class _StoreOnce(argparse.Action):
    """As "store", but a second value is a slip, and is refused."""

    given = False

    def __call__(self, _: Any, found: argparse.Namespace, value: Any, flag: Any = None) -> None:
        if self.given and flag is not None:
            before = getattr(found, self.dest)
            raise InputError(f"{flag} takes one value, and is given twice: {before} and {value}")
        self.given = True
        setattr(found, self.dest, value)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # -1,-1 is a cell, and not a flag
        for name in (None, "store"):
            self.register("action", name, _StoreOnce)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")
