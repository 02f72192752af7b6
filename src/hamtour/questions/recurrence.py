"""How many tours has a strip, at every length?"""

from __future__ import annotations

import math
import os
import re
import textwrap
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from hamtour.counting.strips.strip import Rational, Strip
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import UNREAD
from hamtour.questions.count import Count, Counting, Long
from hamtour.questions.options import problem_words, refuse, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.scheduling import tally
from hamtour.theorems.family import factors_of

ENGINE = "frontier"
SEQUENCES = ("recurrence", "first", "numerator", "denominator")
STRIP_WORDS = ("piece", "euclidean", "path", "wrap", "start", "end")
WIDTH = 98
MOST_LINES = 7  # of one formula
JOINED = "\N{NO-BREAK SPACE}"  # within a term, where a line may not break


def _formula(left: str, terms: Sequence[str]) -> str:
    text = " ".join(term.replace(" ", JOINED) for term in [left, *terms])
    lines = textwrap.wrap(text, WIDTH, subsequent_indent="    ", break_long_words=False)
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -1] = ["    ... (more; see --json) ..."]
    return textwrap.indent("\n".join(lines), "  ").replace(JOINED, " ")


def _sum(pairs: Iterable[tuple[int, str]]) -> list[str]:
    """The terms of a sum, from each coefficient and what it multiplies.

    >>> _sum([(-1, ""), (0, "z"), (1, "z^2"), (-5, "z^3")])
    ['-1', '+ z^2', '- 5 z^3']
    """
    terms: list[str] = []
    for coefficient, name in pairs:
        if coefficient == 0:
            continue
        digits = f"{coefficient}".lstrip("-")
        term = name if digits == "1" and name else f"{digits} {name}".rstrip()
        if terms:
            terms.append(f"- {term}" if coefficient < 0 else f"+ {term}")
        else:
            terms.append(f"-{term}" if coefficient < 0 else term)
    return terms or ["0"]


def _polynomial(coefficients: Sequence[int]) -> list[str]:
    names = ["", "z", *(f"z^{power}" for power in range(2, len(coefficients)))]
    return _sum(zip(coefficients, names, strict=False))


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

    def headline(self) -> str:
        if self.recurrence is None or self.first is None:
            return super().headline()
        title = f"The number a(n) of {self._noun}s ({self.convention}) at length n"
        if not any(self.first):
            return f"{title} is 0 for every n."
        earlier = [*enumerate(self.recurrence, 1)]
        order, known = f"order {len(earlier):,}", len(self.first)
        if (step := math.gcd(*(back for back, coefficient in earlier if coefficient))) > 1:
            order += f", or {len(earlier) // step:,} in steps of {step}"
        values = [*(f"{term}," for term in self.first[:-1]), f"{self.first[-1]}"]
        lines = [
            f"{title} has a least recurrence of {order}. For n > {known:,},",
            _formula("a(n) =", _sum((c, f"a(n-{back})") for back, c in earlier)),
            "It begins",
            _formula(f"a(1..{known}) =" if known > 1 else "a(1) =", values),
            "The sum of a(n) z^n is P(z) / Q(z), where",
            _formula("P(z) =", _polynomial(self._fraction().numerator)),
            _formula("Q(z) =", _polynomial(self._fraction().denominator)),
        ]
        return "\n".join(lines)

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


def read_strip(text: str, words: Mapping[str, Any]) -> Strip:
    """The strip that a size with one letter names, such as 3xN. Its words are about one column."""
    factors, shown = factors_of(text), brief(text.strip())
    free = [at for at, factor in enumerate(factors) if any(isinstance(t, str) for t in factor)]
    if len(free) > 1 or factors[free[0]][1] != 1:
        raise InputError(f"{shown}: `count` takes one free side, as in 3xN or 2x2xN")
    axis = sum(int(exponent) for _, exponent in factors[: free[0]])
    letter = factors[free[0]][0]

    def of_length(length: int, **instead: None) -> Problem:
        factors[free[0]] = (length, 1)
        size = "x".join(f"{side}^{exponent}" for side, exponent in factors)
        return read_problem(size, {**words, **instead})

    column = of_length(1, start=None, end=None).board("a free side")
    if axis in column.wrap or column.twisted:
        raise InputError(
            f"--wrap {words.get('wrap')}: no move of {shown} may go from one end to the other; "
            "count a range of lengths with `sweep`"
        )
    lengths = [1] if words.get("end") is None else [2, 3]  # an end must move with the far side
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

    key, gives = "recurrence", Recurrence

    strip: Strip

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Count:
        lead = "this strip is out of reach, as " if why.cause == "too large" else ""
        return super().unanswered(Stopped(f"{lead}{why}", why.cause), problem)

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
                evidence = "confirmed" if confirmed else "solver"
                yield {**fields, "reason": reason, "evidence": evidence}


def recurrence_of(text: str, question: Counting, words: Mapping[str, Any]) -> Count:
    """The counts of a strip at all lengths."""
    stated = problem_words(words, with_objective=True)
    unfit = {word: value for word, value in stated.items() if word not in STRIP_WORDS}
    unfit |= {"up_to_symmetry": question.up_to_symmetry, "certificate": question.certifies}
    unfit |= {"checkpoint": question.checkpoint, "scheduler": question.scheduler}
    refuse(unfit, f"does not go with a recurrence of {brief(text)}; count one length, or sweep")
    if question.engine not in ("auto", ENGINE):
        raise InputError(f"--engine {question.engine}: a recurrence is found by --engine {ENGINE}")
    strip = read_strip(text, stated)
    shortest = strip.at(2)  # whose two ends differ
    return Recurring(strip=strip, engine=ENGINE, **question.state()).ask(
        shortest, settings_of(words)
    )
