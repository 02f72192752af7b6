"""Exit codes."""

import contextlib
import os
import sys
from collections.abc import Iterable, Iterator
from enum import IntEnum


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
