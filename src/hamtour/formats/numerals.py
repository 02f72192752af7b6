"""Numbers as files spell them, read exactly."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import numpy as np

from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

Number = int | Decimal
INFINITE = {"inf", "+inf", "infinity", "∞"}


def _spelling(point: str, comma: str) -> str:
    plain = rf"(?:[0-9]+[{point}]?[0-9]*+|[{point}][0-9]+)(?:[eE][-+]?[0-9]{{1,4}})?"
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{comma} '’][0-9]{{3}})+(?:[{point}][0-9]+)?"
    return rf"[-+−–]?(?>{grouped}\Z|{plain})°?"


# By the mark before the decimals: how a number is spelled, and what makes that Python's spelling.
_SPELLINGS = {
    point: (re.compile(_spelling(point, comma)), str.maketrans(f"{point}−–", ".--", f"{comma} '’°"))
    for point, comma in (".,", ",.")
}
_NUMBER = re.compile(f"{_spelling('.', ',')}|{_spelling(',', '.')}")
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+(?:e[-+][0-9]{2})?")
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}(?:\.0*)?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:\.[0-9]{1,30})?[eE][-+][0-9]{2}")


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def _exact(text: str) -> Number:
    """From Python's spelling. NumPy saves 0.1 as 1.000000000000000056e-01."""
    is_from_numpy = len(text) > 23 and f"{float(text):.18e}" == text
    value = Decimal(repr(float(text)) if is_from_numpy else text)
    return int(value) if value.adjusted() < 18 and value == int(value) else value


def _value(word: str, point: str) -> Number | None:
    spelling, to_python = _SPELLINGS[point]
    return _exact(word.translate(to_python)) if spelling.fullmatch(word) else None


def _may_be_thousands(words: list[str]) -> bool:
    """Whether these are like 950 and 1.200, which no program writes if the point marks decimals."""
    dotted = (word for word in words if "." in word)
    if not all(re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", word) for word in dotted):
        return False
    has_zeros = any("." in word and word[-1] == "0" for word in words)
    return has_zeros and any(word.isdecimal() and len(word) == 3 for word in words)


def numbers(words: Iterable[str], is_decimal: bool = False) -> dict[str, Number]:
    """The value of each word that is a number. They are taken together, to settle their commas.

    1,234 is left out, unless other words show what a comma means, or the caller knows.

    >>> numbers(["1,234", "7", "far"]), numbers(["1,234", "-2,5"])
    ({'7': 7}, {'-2,5': Decimal('-2.5'), '1,234': Decimal('1.234')})
    """
    found: dict[str, Number] = {}
    torn: dict[str, dict[str, Number]] = {}
    points, words = set(), list(words)
    has_groups = any("," in word or word.count(".") > 1 for word in words)
    if not has_groups and not is_decimal and _may_be_thousands(words):
        words = [word for word in words if "." not in word]
    for word in words:
        if word.isdecimal() and len(word) < 19:
            found[word] = int(word)
            continue
        if not has_groups and _DECIMAL.fullmatch(word):
            found[word] = _exact(word)  # as below, but quickly
            continue
        values = {mark: value for mark in ".," if (value := _value(word, mark)) is not None}
        if len(set(values.values())) > 1:
            torn[word] = values
        elif values:
            found[word] = next(iter(values.values()))
            points |= set(values) if len(values) == 1 else set()
    for word, values in torn.items():
        if "." in word and points == {","}:  # a decimal among commas is a slip, unless as 1.234,5
            if any("." in other for other in found):
                found[word] = values[","]
        elif "." in word or points == {"."}:
            found[word] = values["."]
        elif points == {","} or is_decimal:
            found[word] = values[","]
    return found


def exact_array(values: list[Any]) -> Array:
    """Of machine words if they are all small integers, and else of the numbers as they are."""
    is_small = all(type(value) is int and abs(value) < 2**62 for value in values)
    return np.array(values, np.int64 if is_small else object)


def no_number(word: str) -> str:
    """Why `numbers` has left a word out."""
    if is_number(word):
        return (
            f"is {word}, whose {'comma' if ',' in word else 'point'} may mark decimals or thousands"
        )
    if word.lower() in INFINITE:
        return f"is {word}, which is not finite"
    return f"is {brief(repr(word))}, which is not a number" if word else "is missing"


def integer(word: str) -> int | None:
    """A whole number that fits a machine word, also as a spreadsheet or NumPy exports it.

    >>> [integer(word) for word in ("12", "12.0", "1.2E+01", "1.5", "1e5")]
    [12, 12, 12, None, None]
    """
    if _WHOLE.fullmatch(word):
        return int(word.partition(".")[0])
    value = _value(word, ".") if _SCIENTIFIC.fullmatch(word) else None
    return value if isinstance(value, int) else None


def whole(place: str, word: str) -> int:
    value = integer(word)
    if value is None:
        fault = "too large" if word.isdecimal() and len(word) > 18 else "not a whole number"
        raise InputError(f"{place}: {brief(word)} is {fault}")
    return value


def is_counting(words: Iterable[object]) -> bool:
    """Whether these are 0, 1, 2 and so on, or 1, 2, 3 and so on."""
    values = (word if isinstance(word, int) else integer(str(word)) for word in words)
    first = next(values, 0)
    return first in (0, 1) and all(value == at for at, value in enumerate(values, first + 1))
