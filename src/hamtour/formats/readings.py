"""What the user has said about a file, and what to ask when that leaves it in doubt.

A reader that cannot tell raises a Doubt, with the flags that would tell it. `settled` tries each of
those before the user sees it, so every way on that a message offers is one that works.
"""

from __future__ import annotations

import re
import shlex
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError

Result = TypeVar("Result")
MOST_WAYS = 4
MOST_QUESTIONS = 3  # that one way on may have to answer


@dataclass(frozen=True)
class Asked:
    """The flags that bear on reading. A reader doubts less when the format has been named."""

    format: str | None = None
    cells: str | None = None
    columns: tuple[str, ...] = ()
    no_edge: tuple[str, ...] = ()
    metric: str | None = None
    costs: tuple[str, ...] = ()  # the names of those that are wanted
    has_cost: bool = False  # whether any is, if only a dict or a function
    takes_points: bool = False  # whether points are of use: for a cost, or for a picture
    board: bool = False  # whether there is a word, such as a piece, that only a board can take

    @property
    def directed(self) -> bool:
        """Whether pairs with no direction of their own are arcs."""
        return self.format in ("arcs", "counted-arcs", "successors")


class Way(NamedTuple):
    """One thing that a file may be, and the fields of Asked that say so."""

    meaning: str
    said: Mapping[str, Any]

    @property
    def flags(self) -> str:
        flags = []
        for key, said in self.said.items():
            flag = "--input-format" if key == "format" else "--" + key.replace("_", "-")
            for value in (
                said if key == "no_edge" else [",".join(said) if key == "columns" else said]
            ):
                like_a_flag = re.fullmatch(r"-(?![0-9]+\Z).+", value)
                flags.append(flag + ("=" if like_a_flag else " ") + shlex.quote(brief(value)))
        return " ".join(flags)


def way(meaning: str, format: str | None = None, **said: Any) -> Way:
    return Way(meaning, {"format": format, **said} if format else said)


class Doubt(InputError):
    """A cause for refusing a file, which the user may overrule in one of these ways."""

    def __init__(self, cause: str, ways: Iterable[Way] = ()) -> None:
        self.cause, self.ways = cause, list(ways)
        offers = " or ".join(f"{way.meaning} ({way.flags})" for way in self.ways)
        super().__init__(f"{cause}; it may be {offers}" if offers else cause)


class TwoReadings(Doubt):
    """The file fits a layout, but in more than one way."""


class TwoLayouts(TwoReadings):
    """The file seems to fit several layouts. If only one is left when each is tried, it is that."""


def _working(
    read: Callable[[Asked], object], asked: Asked, ways: list[Way], questions: int
) -> Iterator[Way]:
    """The ways in which the file is read. One that leads to a further question answers that too."""
    for first in ways:
        more = replace(asked, **first.said)
        try:
            with warnings.catch_warnings(action="ignore"):
                read(more)
        except TwoReadings as doubt:
            for then in _working(read, more, doubt.ways if questions > 1 else [], questions - 1):
                yield Way(then.meaning, {**first.said, **then.said})
        except InputError:
            continue
        else:
            yield first


def settled(read: Callable[[Asked], Result], asked: Asked) -> Result:
    """What `read` gives, or a refusal with those ways on in which it does give something."""
    try:
        return read(asked)
    except Doubt as doubt:
        ways = {way.flags: way for way in _working(read, asked, doubt.ways, MOST_QUESTIONS)}
        working = list(ways.values())[:MOST_WAYS]
        if isinstance(doubt, TwoLayouts) and [list(each.said) for each in working] == [["format"]]:
            return read(replace(asked, **working[0].said))
        raise InputError(str(Doubt(doubt.cause, working))) from None
