"""`hamtour count`, and a strip's recurrence as text."""

from __future__ import annotations

import itertools
import math
import textwrap
from collections.abc import Iterable, Sequence

from hamtour.api.asking import Several
from hamtour.api.count import count
from hamtour.cli.flags import JSON, read
from hamtour.cli.showing import (
    each_printed,
    print_json,
    reason_of,
    show_read,
    shown,
    text_stream,
)
from hamtour.cli.terminal import Exit, printable
from hamtour.questions.count import Count, Counting
from hamtour.questions.question import flags_of
from hamtour.questions.recurrence import Recurrence

WIDTH = 100
MOST_SHOWN = 700  # characters of one formula; a longer one is cut to half of this
JOINED = "\N{NO-BREAK SPACE}"  # within a term, where a line may not break


def _cut(terms: Sequence[str]) -> list[str]:
    """The terms; or if they are too long, the first few, a note, and the last."""
    if len(terms) < 4 or sum(map(len, terms)) <= MOST_SHOWN:
        return list(terms)
    lengths = itertools.accumulate(map(len, terms[:-3]))
    kept = max(1, sum(length <= MOST_SHOWN // 2 for length in lengths))
    return [*terms[:kept], f"... ({len(terms) - kept - 1:,} more; see --json) ...", terms[-1]]


def _formula(left: str, terms: Sequence[str]) -> str:
    text = " ".join(term.replace(" ", JOINED) for term in [left, *_cut(terms)])
    lines = textwrap.fill(
        text, WIDTH, initial_indent="  ", subsequent_indent="      ", break_long_words=False
    )
    return lines.replace(JOINED, " ")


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


def _order(recurrence: Sequence[int]) -> str:
    step = math.gcd(*(back for back, coefficient in enumerate(recurrence, 1) if coefficient))
    order = f"order {len(recurrence):,}"
    return order if step <= 1 else f"{order}, or {len(recurrence) // step:,} in steps of {step}"


def _text(result: Recurrence, noun: str) -> list[str]:
    title = f"The number a(n) of {noun}s ({result.convention}) at length n"
    recurrence, first = result.recurrence or (), result.first or ()
    if not any(first):
        return [f"{title} is 0 for every n."]
    earlier = [(coefficient, f"a(n-{back})") for back, coefficient in enumerate(recurrence, 1)]
    values = [*(f"{term}," for term in first[:-1]), f"{first[-1]}"]
    return [
        f"{title} has a least recurrence of {_order(recurrence)}. For n > {len(first):,},",
        _formula("a(n) =", _sum(earlier)),
        "It begins",
        _formula(f"a(1..{len(first)}) =" if len(first) > 1 else "a(1) =", values),
        "The sum of a(n) z^n is P(z) / Q(z), where",
        _formula("P(z) =", _polynomial(result.numerator or ())),
        _formula("Q(z) =", _polynomial(result.denominator or ())),
    ]


def _head(result: Count, noun: str) -> str:
    if result.evidence is None:
        return f"unknown ({result.convention})"
    if isinstance(result, Recurrence):
        return "\n".join(_text(result, noun))
    best = "" if result.value is None else f" of value {result.value}"
    return f"{result.count} {noun}{'' if result.count == 1 else 's'}{best} ({result.convention})"


def run_count(argv: Sequence[str]) -> Exit:
    words = read(argv, count, **flags_of([Counting]), output=JSON)
    as_json = words.pop("json", False)

    def text(result: Count, between: str = ": ") -> str:
        reason = printable(f"{reason_of(result)} [engine: {result.engine}]")
        return f"{_head(result, 'path' if 'path' in words else 'cycle')}{between}{reason}"

    def show(result: Count, _: bool) -> None:
        show_read(result._problem)
        if as_json:
            print_json(result.record())
        else:
            print(text(result, "\n"), file=text_stream(words), flush=True)

    def is_short(result: Count) -> bool:
        """Whether anything that was asked for is missing. A count of 0 is an answer too."""
        is_unconfirmed = "confirm" in words and result.evidence == "solver"
        is_uncertified = "certificate" in words and result.certificate is None
        return result.evidence is None or is_unconfirmed or is_uncertified

    try:
        is_any_short = is_short(shown(count, words, as_json, show))
    except Several as several:
        is_any_short = sum(map(is_short, each_printed(several, words, as_json, text))) > 0
    return Exit.UNKNOWN if is_any_short else Exit.YES
