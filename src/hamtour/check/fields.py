"""Reading JSON values without trusting their types."""

import itertools
from typing import Any

from .sentences import amount

Move = tuple[int, int]


class Invalid(Exception):
    """The evidence does not establish its claim."""


def need(condition: object, complaint: str) -> None:
    if not condition:
        raise Invalid(complaint)


def record(value: Any, what: str, keys: str) -> dict[str, Any]:
    """An object with no keys but these: an unknown one might be a condition that goes unchecked."""
    need(type(value) is dict, f"{what} is not an object")
    for key in value.keys() - keys.split():
        raise Invalid(f"{what} has the unknown key {str(key)[:40]!r}")
    return dict(value)


def choice(value: Any, what: str, table: dict[str, Any]) -> Any:
    """The entry of a table that a word names."""
    need(type(value) is str and value in table, f"{what} is not one of {', '.join(table)}")
    return table[value]


def array(value: Any, what: str) -> list[Any]:
    need(type(value) is list, f"{what} is not a list")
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
    if {*map(type, array(value, what))} == {list} and {*map(len, value)} == {2}:
        ends = [*itertools.chain.from_iterable(value)]  # the usual case, at once
        if {*map(type, ends)} == {int} and low <= min(ends) and max(ends) <= high:
            return [*map(tuple, value)]
    for item in value:
        if len(numbers(item, what, low, high)) != 2:
            raise Invalid(f"an entry of {what} is not a pair")
    return [(a, b) for a, b in value]
