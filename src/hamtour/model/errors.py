"""The ways in which a call ends without an answer."""

from typing import Any, Literal, TypeAlias

# Why there is no answer: a limit of time or of memory, a worker that something else killed, a
# problem past a stated limit on size, or a method that ended without deciding.
Cause: TypeAlias = Literal["time", "memory", "killed", "too large", "gave up"]


class InputError(ValueError):
    """Bad input, or input past a stated limit. The message is one line: the cause and the place."""


class Stopped(Exception):
    """Time or memory ran out, or a method gave up. The verbs report this as "unknown".

    The message is for people, and `cause` is for programs.
    """

    def __init__(self, message: str = "", cause: Cause = "gave up") -> None:
        super().__init__(message)
        self.cause = cause


def out_of_memory() -> Stopped:
    """What a MemoryError is reported as."""
    return Stopped("memory ran out", "memory")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `answer` has what was finished: a count, a theorem, or the best tour so far."""

    def __init__(self, answer: Any) -> None:
        super().__init__()
        self.answer = answer


class Unwritten(InputError):
    """A file could not be written. `answer` has the finished answer."""

    def __init__(self, message: str, answer: Any = None) -> None:
        super().__init__(message)
        self.answer = answer


class Fault(RuntimeError):
    """A fault of hamtour's own."""


class Refused(Fault):
    """An engine's answer that the checker refused."""
