"""Leapers other than the knight, on rectangles."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from hamtour.claims import tasks
from hamtour.claims.claim import Claim
from hamtour.claims.wording import always, leap, on, rectangles, sides
from hamtour.sweeps.cases import Case, Result

LEAST_LENGTHS = (10, 16, 22, 46, 56, 92, 106, 138, 172, 212, 254)


def _connected(case: Case, result: Result) -> bool:
    (r, s), (m, n) = leap(case), sides(case)
    return result.found == (math.gcd(r + s, s - r) == 1 and n >= 2 * s and m >= r + s)


def _least(case: Case, result: Result) -> bool:
    return result.found == (sides(case)[1] == LEAST_LENGTHS[leap(case)[0] - 1])


def _knuth(longest: int, most: int) -> Claim:
    leaps = itertools.combinations_with_replacement(range(1, longest + 1), 2)
    return Claim(
        "knuth-connectivity",
        (
            Case(f"{m}x{n}", {"piece": f"{r},{s}"}, tasks.components)
            for (r, s), (m, n) in itertools.product(leaps, rectangles(most, 2))
        ),
        _connected,
        "For 2 ≤ m ≤ n and 1 ≤ r ≤ s, the (r,s)-leaper's graph on mxn is connected exactly when "
        "r+s and s-r are coprime, n ≥ 2s and m ≥ r+s.",
        "Knuth, Leaper graphs (1994)",
        f"s ≤ {longest}, n ≤ {most}",
    )


def _beluhov(most: int) -> Claim:
    return Claim(
        "beluhov-squares",
        (
            on(2 * (r + s), 2 * (r + s), piece=f"{r},{s}")
            for r, s in itertools.combinations(range(1, most), 2)
            if r + s <= most and math.gcd(r + s, s - r) == 1
        ),
        always,
        "If r+s and s-r are coprime, the (r,s)-leaper has a closed tour of the square "
        "of side 2(r+s).",
        "Beluhov (2017)",
        f"1 ≤ r < s, r+s ≤ {most}",
    )


def _least_lengths(most: int) -> Claim:
    return Claim(
        "a152138",
        (
            on(2 * r + 1, n, piece=f"{r},{r + 1}")
            for r in range(1, most + 1)
            for n in range(1, LEAST_LENGTHS[r - 1] + 1)
        ),
        _least,
        "The least N for which the (r,r+1)-leaper has a closed tour of (2r+1)xN is, from r = 1: "
        f"{', '.join(map(str, LEAST_LENGTHS))}.",
        "OEIS A152138",
        f"r ≤ {most}, every length up to the least",
    )


def claims(full: bool) -> Iterator[Claim]:
    yield _knuth(7, 16) if full else _knuth(4, 9)
    yield _beluhov(21 if full else 9)
    yield _least_lengths(len(LEAST_LENGTHS) if full else 4)
