"""Graphs by name, and the laceability of the cube's graphs."""

from __future__ import annotations

from collections.abc import Iterator

from hamtour.claims.claim import Claim
from hamtour.claims.wording import always
from hamtour.sweeps.cases import Case, Result


def _numbers(case: Case) -> list[int]:
    return [int(word) for word in case.name.partition(":")[2].split(",")]


def _alspach(case: Case, result: Result) -> bool:
    n, k = _numbers(case)
    has_none = (n % 6 == 5 and k in (2, n // 2)) or (n % 4 == 0 and n >= 8 and 2 * k == n)
    return result.found != has_none


def _square_sums(case: Case, result: Result) -> bool:
    (n,) = _numbers(case)
    if case.words.get("path"):
        return result.found == (n in (1, 15, 16, 17, 23) or n >= 25)
    return result.found == (n >= 32)


def claims(full: bool) -> Iterator[Claim]:
    most = 30 if full else 17
    yield Claim(
        "alspach-petersen",
        (Case(f"petersen:{n},{k}") for n in range(3, most + 1) for k in range(1, n // 2 + 1)),
        _alspach,
        "The generalised Petersen graph GP(n,k), k ≤ n/2, is Hamiltonian unless n = 5 mod 6 and k "
        "is 2 or (n-1)/2, or k = n/2 and n is a multiple of 4 from 8.",
        "Alspach, Journal of Combinatorial Theory B 34 (1983)",
        f"n ≤ {most}",
    )
    most = 200 if full else 40
    yield Claim(
        "square-sums",
        (
            Case(f"squaresum:{n}", words)
            for n in range(1, most + 1)
            for words in ({}, {"path": True})
        ),
        _square_sums,
        "The numbers 1..n can stand in a row with square sums of neighbours exactly when n is 1, "
        "15, 16, 17, 23 or at least 25, and in a ring exactly when n ≥ 32.",
        "OEIS A090461 and A071984; Gerbicz (2018)",
        f"n ≤ {most}",
    )
    most = 6 if full else 4
    yield Claim(
        "cubes-laceable",
        (
            Case(f"2^{k}", {"piece": f"sqrt{h}", "property": "laceable"})
            for k in range(2, most + 1)
            for h in range(1, k, 2)
        ),
        always,
        "For odd h < k, steps of length √h give a path over {0,1}^k between any two words of "
        "opposite parity.",
        "Havel (1984) for h = 1; a basis carries it over to the others",
        f"k ≤ {most}",
    )
