"""How many tours has a strip, at every length?"""

from __future__ import annotations

import os
import time
import warnings
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, cast

from hamtour.counting.strips.rational import Rational
from hamtour.counting.strips.strip import Strip
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.model.words import ProblemWords
from hamtour.questions.count import Count, Counting, Long
from hamtour.questions.options import flag_of, is_given, problem_words
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.runtime.progress import report
from hamtour.scheduling import tally
from hamtour.theorems.family import factors_of

if TYPE_CHECKING:
    from hamtour.counting.strips.series import Series

ENGINE = "frontier"
STRIP_WORDS = ("piece", "euclidean", "path", "wrap", "start")


@dataclass(frozen=True, kw_only=True)
class Recurrence(Count):
    """The answer to `count` for a strip, whose length n has a(n) tours.

    There is no one number, so `count` is None, and `term` gives a(n). The four sequences are None
    when time or memory ran out, or the strip is too wide. It is true if some length has a tour.
    """

    recurrence: tuple[int, ...] | None = None  # c1..cd: a(n) = c1 a(n-1) + ... + cd a(n-d)
    first: tuple[int, ...] | None = None  # a(1), a(2), ...; the recurrence gives all the others
    numerator: tuple[int, ...] | None = None  # of the sum of a(n) z^n, the constant first
    denominator: tuple[int, ...] | None = None  # 1, -c1, ..., -cd; prime to the numerator

    def facts(self) -> Json:
        facts: Json = {}
        for key in ("recurrence", "first", "numerator", "denominator"):
            numbers = getattr(self, key)
            facts[key] = None if numbers is None else [f"{number}" for number in numbers]
        return facts | {"convention": self.convention}

    def _fraction(self) -> Rational:
        if self.numerator is None or self.denominator is None:
            raise Stopped(self.reason, self.cause or "gave up")
        return Rational(self.numerator, self.denominator)

    def __int__(self) -> int:
        raise TypeError("a strip has a count for each length n, which `term(n)` gives")

    def __bool__(self) -> bool:
        return any(self._fraction().numerator)

    def term(self, n: int) -> int:
        """a(n), for any n from 1. Raises Stopped if the recurrence is unknown."""
        if not hasattr(n, "__index__") or n < 1:
            raise InputError(f"term({n!r}): a length is a whole number, 1 or more")
        return Long(self._fraction().term(n))


def is_family(space: object) -> bool:
    """Whether a space is written as a size with a letter in it, and is not a file's name.

    >>> [is_family(text) for text in ("3xN", "n x 2 x 2", "MxN", "3x4", "n", "graph.g6")]
    [True, True, True, False, False, False]
    """
    if not isinstance(space, str) or os.path.exists(space):
        return False
    try:
        factors = factors_of(space)
    except InputError:
        return False
    has_letter = any(isinstance(term, str) for factor in factors for term in factor)
    return has_letter and len(space.strip()) > 1


def refuse(text: str, words: Mapping[str, Any]) -> None:
    """The first of these words that was given is bad input for a strip."""
    for word, value in words.items():
        if is_given(value):
            raise InputError(
                f"{brief(text)}: a recurrence does not take {flag_of(word)}; "
                "count one length, or `sweep` some"
            )


def read_strip(text: str, words: Mapping[str, Any]) -> Strip:
    """The strip that a size with one letter names, such as 3xN. Its words are about one column."""
    stated = problem_words(words, with_objective=True)
    refuse(text, {word: value for word, value in stated.items() if word not in STRIP_WORDS})
    factors, shown = factors_of(text), brief(text.strip())
    free = [at for at, factor in enumerate(factors) if any(isinstance(t, str) for t in factor)]
    if len(free) > 1 or factors[free[0]][1] != 1:
        raise InputError(f"{shown}: `count` takes one free side, as in 3xN or 2x2xN")
    axis = sum(int(exponent) for _, exponent in factors[: free[0]])
    letter, factors[free[0]] = factors[free[0]][0], (1, 1)
    size = "x".join(f"{side}^{exponent}" for side, exponent in factors)
    column = read_problem(size, cast(ProblemWords, {**stated, "start": None}))
    if axis in column.board("a free side").wrap:
        raise InputError(f"--wrap {words.get('wrap')}: only a fixed side of {shown} can wrap")
    try:
        strip = Strip.along(read_problem(size, stated), axis)
    except InputError:
        strip = None
    if strip is None:
        raise InputError(
            f"--start {brief(words.get('start'))} is off the {shown} board, or not at its near "
            f"end: give a cell whose coordinate along {letter} is 0"
        )
    return strip


def _printable(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(Long, numbers))


def _with(result: Recurrence, series: Series) -> Recurrence:
    fraction, states, confirmed = series
    reason = (
        f"Proved for every length from a transfer matrix of size {states:,}; "
        "the proof is not certified."
    )
    if confirmed:
        *short, far, further = confirmed
        reason += (
            f" A second method confirms the terms at the lengths 1 to {short[-1]}, "
            f"{far} and {further}."
        )
    return replace(
        result,
        recurrence=_printable(fraction.recurrence),
        first=_printable(fraction.first),
        numerator=_printable(fraction.numerator or [0]),
        denominator=_printable(fraction.denominator),
        reason=reason,
        evidence="confirmed" if confirmed else "solver",
    )


def recurrence_of(question: Counting, strip: Strip, settings: Settings) -> Recurrence:
    """The counts of a strip at all lengths."""
    if question.engine not in ("auto", ENGINE):
        raise InputError(f"--engine {question.engine}: a recurrence is found by --engine {ENGINE}")
    began, sample = time.perf_counter(), strip.at(2)  # the shortest whose two ends differ
    convention = str(question.convention(sample))
    result = Recurrence(
        count=None, convention=convention, engine=ENGINE, reason="", _problem=sample
    )
    job = strip, question.directed, question.confirm, settings
    found = workers.stream(tally.strip_series, *job, settings=settings)
    try:
        with closing(found):
            for series in found:
                result = replace(_with(result, series), seconds=_since(began))
    except Stopped as why:
        if result.recurrence is None:
            lead = "this strip is out of reach, as " if why.cause == "too large" else ""
            result = replace(result, reason=f"No recurrence: {lead}{why}.", cause=why.cause)
        elif question.is_unconfirmed(result):
            warnings.warn(f"the recurrence is not confirmed: {why}", stacklevel=3)
    except KeyboardInterrupt:
        if result.recurrence is None:
            raise
        raise Interrupted(result) from None
    report(settings, ENGINE, _since(began), result.reason)
    return replace(result, seconds=_since(began))


def _since(began: float) -> float:
    return round(time.perf_counter() - began, 4)
