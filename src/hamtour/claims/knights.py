"""The knight on boxes: which of them it tours, with a cell removed, and between which cells."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from hamtour.claims.claim import Claim
from hamtour.claims.wording import (
    SOLVERS,
    always,
    colour,
    exactly_when,
    on,
    rectangles,
    sides,
    without,
)
from hamtour.sweeps.cases import Case, Result

CONRAD = "Conrad, Hindrichs, Morsy and Wegener, Discrete Applied Mathematics 50 (1994)"
MOST = 30
RIPA = "Ripà, arXiv 2309.09639"


def squares(full: bool) -> Iterator[Claim]:
    most, odd = (30, 21) if full else (12, 11)
    runs = [(n, engine) for n in range(1, most + 1) for engine in ("auto", *SOLVERS)]
    yield Claim(
        "squares-closed",
        itertools.chain(
            (on(n, n, engine=e) for n, e in runs if not (e == "sat" and n % 2)),
            (on(n, n, encoding="positions") for n in range(1, odd + 1, 2)),
        ),
        exactly_when(lambda n, _: n % 2 == 0 and n >= 6),
        "The knight has a closed tour of nxn exactly when n is even and at least 6.",
        CONRAD,
        f"n ≤ {most}; for SAT, odd n ≤ {odd}, with a self-contained formula",
    )
    yield Claim(
        "squares-open",
        (on(n, n, path=True, engine=engine) for n, engine in runs),
        exactly_when(lambda n, _: n == 1 or n >= 5),
        "The knight has a path over nxn exactly when n is 1 or at least 5.",
        CONRAD,
        f"n ≤ {most}",
    )


def _closed(m: int, n: int) -> bool:
    return not (m * n % 2 or m in (1, 2, 4) or (m == 3 and n in (4, 6, 8)))


def _open(m: int, n: int) -> bool:
    return not ((m == 1 < n) or m == 2 or (m, n) in ((3, 3), (3, 5), (3, 6), (4, 4)))


def all_rectangles(full: bool) -> Iterator[Claim]:
    searched = 20 if full else 8
    also = f"m ≤ n ≤ {MOST}; by SAT too for n ≤ {searched}"
    yield Claim(
        "schwenk",
        [on(m, n) for m, n in rectangles(MOST)]
        + [on(m, n, engine="sat") for m, n in rectangles(searched) if m * n % 2 == 0],
        exactly_when(_closed),
        "For m ≤ n the knight has a closed tour of mxn unless m and n are both odd, or m is 1, 2 "
        "or 4, or the board is 3x4, 3x6 or 3x8.",
        "Schwenk, Mathematics Magazine 64 (1991)",
        f"{also} and an even number of cells",
    )
    yield Claim(
        "open-rectangles",
        [on(m, n, path=True) for m, n in rectangles(MOST)]
        + [on(m, n, path=True, engine="sat") for m, n in rectangles(searched)],
        exactly_when(_open),
        "For m ≤ n the knight has a path over mxn except on 1xn (n > 1), 2xn, "
        "3x3, 3x5, 3x6 and 4x4.",
        "classical",
        also,
    )


def _has_tour_without(n: int, i: int, j: int) -> bool:
    """Cells count from 1, as in the paper."""
    if n % 2 == 0 or (i + j) % 2 or n == 5:
        return False
    if n <= 7:
        return (i, j) in ((2, 2), (2, n - 1))
    barred = {(1, 3), (3, 3), (2, 4), (1, n - 2), (3, n - 2), (2, n - 3)}
    return (i, j) not in barred | ({(2, 2), (2, 8)} if n == 9 else set())


def _removal_decides(case: Case, result: Result) -> bool:
    n = sides(case)[1]
    row, column = divmod(int(np.argmin(case.space.mask)), n)
    return result.found == _has_tour_without(n, row + 1, column + 1)


def one_removed(full: bool) -> Iterator[Claim]:
    most = 31 if full else 13
    yield Claim(
        "miller-farnsworth",
        (
            without((3, n), cell)
            for n in range(3, most + 1)
            for cell in itertools.product(range(3), range(n))
        ),
        _removal_decides,
        "3xn less the cell (i,j), counted from 1, has a closed knight's tour unless n is even; i+j "
        "is odd; n = 3 and it is not the centre; n = 5; n = 7 and it is not (2,2) or (2,6); n = 9 "
        "and it is (2,2) or (2,8); or n ≥ 9 and it is (1,3), (3,3), (2,4) or their mirror images.",
        "Miller and Farnsworth (2013)",
        f"every cell, 3 ≤ n ≤ {most}",
    )


def _pairs(most: int) -> Iterator[Case]:
    """Up to the board's symmetries, every start lies in one eighth of it."""
    for n in range(6, most + 1):
        for start in itertools.combinations_with_replacement(range((n + 1) // 2), 2):
            for end in itertools.product(range(n), repeat=2):
                if end != start:
                    first, last = (",".join(map(str, cell)) for cell in (start, end))
                    yield on(n, n, path=True, start=first, end=last)


def _colours_decide(case: Case, result: Result) -> bool:
    first, last = colour(case.words["start"]), colour(case.words["end"])
    return result.found == (first == last == 0 if sides(case)[0] % 2 else first != last)


def prescribed_ends(full: bool) -> Iterator[Claim]:
    most = 10 if full else 7
    yield Claim(
        "prescribed-ends",
        _pairs(most),
        _colours_decide,
        "On nxn with n ≥ 6, a knight's path joins two cells exactly when their colours allow it: "
        "they differ for even n, and are both the corners' colour for odd n.",
        CONRAD,
        f"every pair of cells up to symmetry, 6 ≤ n ≤ {most}",
    )


def boxes(full: bool) -> Iterator[Claim]:
    most = 12 if full else 6
    yield Claim(
        "three-dimensions",
        (on(*box) for box in itertools.combinations_with_replacement(range(2, most + 1), 3)),
        exactly_when(lambda a, b, c: not (a * b * c % 2 or a == b == 2 or (a, b, c) == (2, 3, 3))),
        "For 2 ≤ a ≤ b ≤ c the knight has a closed tour of axbxc unless all three are odd, "
        "a = b = 2, or the box is 2x3x3.",
        "after DeMaio and Mathew (2011)",
        f"c ≤ {most}",
        "Their paper classifies these boxes; this wording was not compared with its text.",
    )
    engines = ("auto", *SOLVERS)
    yield Claim(
        "ripa-path",
        (on(3, 3, 3, 3, 3, euclidean=True, path=True, engine=engine) for engine in engines),
        always,
        "The Euclidean knight has a path over {0,1,2}^5.",
        RIPA,
        "that board",
    )
    yield Claim(
        "ripa-cycle",
        (without((3,) * 4, (1,) * 4, engine=engine) for engine in engines),
        always,
        "The ordinary knight has a closed tour of {0,1,2}^4 less its centre.",
        RIPA,
        "that board",
    )
