"""Limits on the checker's work. Past one there is no verdict."""

from typing import Any

MOST_CELLS = 10_000_000  # for evidence that makes the checker visit every cell
FREE_STEPS = 3_000_000  # a few seconds of work
STEPS_FOR_EACH_ITEM = 1_000
MOST_STEPS = 200_000_000


class TooLarge(Exception):
    """Checking would pass a stated limit. This is no verdict."""


def size_of(value: Any) -> int:
    """How many numbers and characters a JSON value holds, about."""
    size, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        size += len(item) if type(item) is str else 1
        if type(item) in (list, dict):
            waiting.extend(item if type(item) is list else item.values())
    return size


class Budget:
    """The work that a certificate may ask for. It grows with the size of the certificate.

    A step is a move that is listed, or a literal that is built. With no certificate, as when
    hamtour checks its own answer, only the overall limit holds.
    """

    def __init__(self, certificate: Any = None) -> None:
        self._unmeasured = certificate
        self._spent, self._allowed = 0, MOST_STEPS if certificate is None else FREE_STEPS

    def require(self, steps: int, work: str) -> None:
        """Refuse work that would not fit, before it is begun."""
        if self._spent + steps > self._allowed and self._unmeasured is not None:
            earned = STEPS_FOR_EACH_ITEM * size_of(self._unmeasured)
            self._allowed, self._unmeasured = min(FREE_STEPS + earned, MOST_STEPS), None
        if self._spent + steps > self._allowed:
            raise TooLarge(
                f"{work} takes over {self._allowed:,} steps, the limit for evidence of this length"
            )

    def spend(self, steps: int, work: str) -> None:
        self.require(steps, work)
        self._spent += steps
