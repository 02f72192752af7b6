"""Reading JSON values without trusting their types, and limits on the work that they ask for."""

import itertools
import math
from typing import Any, TypeVar

Json = dict[str, Any]
Move = tuple[int, int]
Value = TypeVar("Value")

MOST_CELLS = 10_000_000  # for evidence that makes the checker visit every cell
FREE_STEPS = 3_000_000  # a few seconds of work
STEPS_FOR_EACH_ITEM = 1_000
MOST_STEPS = 200_000_000


class Invalid(Exception):
    """The evidence does not establish its claim."""


class TooLarge(Exception):
    """Checking would pass a stated limit. This is no verdict."""


def need(condition: object, complaint: str) -> None:
    if not condition:
        raise Invalid(complaint)


def amount(count: int) -> str:
    if count < 10**18:
        return f"{count:,}"
    if count.bit_count() == 1:
        return f"2^{count.bit_length() - 1}"
    return f"about 10^{round(math.log10(count))}"


def record(value: Any, what: str, keys: str) -> Json:
    """An object with no keys but these: an unknown one might be a condition that goes unchecked."""
    need(type(value) is dict, f"{what} is not an object")
    if unknown := value.keys() - keys.split():
        raise Invalid(f"{what} has the unknown key {min(map(str, unknown))[:40]!r}")
    return dict(value)


def choice(value: Any, what: str, table: dict[str, Value]) -> Value:
    """The entry of a table that a word names."""
    if type(value) is not str or value not in table:
        raise Invalid(f"{what} is not one of {', '.join(table)}")
    return table[value]


def array(value: Any, what: str, length: int | None = None) -> list[Any]:
    need(type(value) is list, f"{what} is not a list")
    if length is not None and len(value) != length:
        raise Invalid(f"{what} does not have {length} entries")
    return value


def flag(value: Any, what: str) -> bool:
    need(type(value) is bool, f"{what} is not true or false")
    return bool(value)


def number(value: Any, what: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Invalid(f"{what} is not a whole number from {low} to {amount(high)}")
    return value


def numbers(value: Any, what: str, low: int, high: int) -> list[int]:
    for place, item in enumerate(array(value, what), 1):
        if type(item) is not int or not low <= item <= high:
            number(item, f"entry {place} of {what}", low, high)
    return value


def pairs(value: Any, what: str, low: int, high: int) -> list[Move]:
    are_pairs = {*map(type, array(value, what))} <= {list} and {*map(len, value)} <= {2}
    need(are_pairs, f"an entry of {what} is not a pair")
    ends = [*itertools.chain.from_iterable(value)]
    if ends and not ({*map(type, ends)} == {int} and low <= min(ends) and max(ends) <= high):
        raise Invalid(f"an entry of {what} is not two whole numbers from {low} to {amount(high)}")
    return [*map(tuple, value)]


def _size_of(value: Any) -> int:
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
            earned = STEPS_FOR_EACH_ITEM * _size_of(self._unmeasured)
            self._allowed, self._unmeasured = min(FREE_STEPS + earned, MOST_STEPS), None
        if self._spent + steps > self._allowed:
            raise TooLarge(
                f"{work} takes over {self._allowed:,} steps, the limit for evidence of this length"
            )

    def spend(self, steps: int, work: str) -> None:
        self._spent += steps
        if self._spent > self._allowed:
            self.require(0, work)
