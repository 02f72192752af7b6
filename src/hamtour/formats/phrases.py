"""Small helpers for showing a user's text in a message or a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from hamtour.model.errors import InputError

LONGEST_QUOTE = 60


def brief(value: object, most: int = LONGEST_QUOTE) -> str:
    r"""A user's text, cut short and on one line.

    >>> brief("a\nb"), len(brief("x" * 1000))
    ('a\\nb', 60)
    """
    text = str(value)
    if len(text) > most:
        text = text[: most - 3] + "..."
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def inert(value: object) -> str:
    """A field that a spreadsheet will not take for a formula.

    >>> inert("=1+1.g6"), inert("8x8"), inert(None)
    ("'=1+1.g6", '8x8', '')
    """
    text = "" if value is None else str(value)
    return f"'{text}" if re.match(r"\s*[-=+@]|[\t\r\n]", text) else text


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else all of them."""
    import difflib

    names = list(known)
    near = difflib.get_close_matches(word[:LONGEST_QUOTE], names, 1)
    return f"did you mean {near[0]}?" if near else f"expected one of {', '.join(names)}"


def one_of(flag: str, value: object, known: Iterable[str]) -> str:
    """The name that a flag's value gives, in any letter case."""
    names, word = list(known), str(value).strip().lower()
    if word not in names:
        raise InputError(f"--{flag} {brief(value)}: unknown; {suggestion(word, names)}")
    return word


def first_few(items: Sequence[Any], spell: Callable[[Any], str], nouns: str, most: int = 2) -> str:
    """The items if they are few, and else their number.

    >>> first_few("ab", str, "letters"), first_few("abc", str, "letters")
    ('a and b', '3 letters')
    """
    return " and ".join(map(spell, items)) if len(items) <= most else f"{len(items):,} {nouns}"
