"""How many tours has a strip, at every length?"""

from __future__ import annotations

import os
import re
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any, cast

from hamtour.counting.strips.rational import Rational
from hamtour.counting.strips.strip import Strip
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.questions.answers import UNREAD
from hamtour.questions.count import Count, Counting, Long
from hamtour.questions.options import flag_of, is_given, problem_words
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.scheduling import tally
from hamtour.theorems.family import factors_of

ENGINE = "frontier"
SEQUENCES = ("recurrence", "first", "numerator", "denominator")
STRIP_WORDS = ("piece", "euclidean", "path", "wrap", "start", "end")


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
        for key in SEQUENCES:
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
    is_graph6 = re.fullmatch("D[xX][?-~]", space)  # on five vertices, as DxK is
    return has_letter and len(space.strip()) > 1 and not is_graph6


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
    letter = factors[free[0]][0]

    def of_length(length: int, **instead: None) -> Problem:
        factors[free[0]] = (length, 1)
        size = "x".join(f"{side}^{exponent}" for side, exponent in factors)
        return read_problem(size, cast(ProblemWords, {**stated, **instead}))

    column = of_length(1, start=None, end=None).board("a free side")
    if axis in column.wrap or column.twisted:
        raise InputError(
            f"--wrap {words.get('wrap')}: no move of {shown} may go from one end to the other; "
            "count a range of lengths with `sweep`"
        )
    lengths = [1] if stated.get("end") is None else [2, 3]  # an end must move with the far side
    try:
        strip, *others = {Strip.along(of_length(length), axis) for length in lengths}
    except InputError:
        strip, others = None, []
    if strip is None or others:
        raise InputError(
            f"a cell is off the {shown} board, or not at its end: along {letter}, the coordinate "
            "of --start must be 0, and that of --end must be -1"
        )
    return strip


@dataclass(frozen=True, kw_only=True)
class Recurring(Counting):
    """It is asked about one length of the strip, which shows what is counted."""

    key = "recurrence"

    strip: Strip

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Recurrence:
        lead = "this strip is out of reach, as " if why.cause == "too large" else ""
        return Recurrence(
            count=None,
            convention=str(self.convention(problem)),
            engine=ENGINE,
            reason=f"No recurrence: {lead}{why}.",
            cause=why.cause,
            _problem=problem,
        )

    def _stages(self, problem: Problem, settings: Settings) -> Generator[Json, None, None]:
        job = self.strip, self.directed, self.confirm, settings
        with closing(workers.stream(tally.strip_series, *job, settings=settings)) as found:
            for fraction, states, confirmed in found:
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
                fields = {key: tuple(map(Long, getattr(fraction, key))) for key in SEQUENCES}
                fields["numerator"] = fields["numerator"] or (Long(0),)
                yield {
                    **fields,
                    "reason": reason,
                    "evidence": "confirmed" if confirmed else "solver",
                }


def recurrence_of(question: Counting, strip: Strip, settings: Settings) -> Count:
    """The counts of a strip at all lengths."""
    if question.engine not in ("auto", ENGINE):
        raise InputError(f"--engine {question.engine}: a recurrence is found by --engine {ENGINE}")
    # 2 is the shortest length at which the two ends differ.
    return Recurring(strip=strip, **question.state()).ask(strip.at(2), settings)
