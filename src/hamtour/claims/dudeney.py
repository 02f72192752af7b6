"""Dudeney, "Amusements in Mathematics", puzzles 338 and 339."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from hamtour.claims.claim import Claim
from hamtour.claims.quarters import cuts, piece_of
from hamtour.claims.wording import SOLVERS, always, colour, exactly_when, never, on, rectangles
from hamtour.sweeps.cases import Case, Result

SOURCE = "Dudeney, Amusements in Mathematics"
COMPARTMENTS = "/".join(["AAABBBBB"] * 4 + ["CCCDDDDD"] * 4)
HIS_CUT = "AAAAAABB/AAAAABBB/DAAAABBB/DDDABBBB/DDDDCBBB/DDDCCCCB/DDDCCCCC/DDCCCCCC"
ENGINES = ("auto", *SOLVERS)


def _rectangles(most: int) -> Iterator[Claim]:
    source = f"{SOURCE}, no. 338"
    yield Claim(
        "dudeney-odd",
        (on(m, n) for m, n in rectangles(most) if m * n % 2),
        never,
        "No board with an odd number of cells has a closed knight's tour.",
        source,
        f"rectangles to {most}x{most}",
    )
    yield Claim(
        "dudeney-odd-start",
        (
            on(m, n, path=True, start=f"{r},{c}")
            for m, n in ((5, 5), (5, 7), (7, 7))
            for r, c in itertools.product(range(m), range(n))
        ),
        lambda case, result: result.found == (colour(case.words["start"]) == 0),
        "On a board with an odd number of cells, a path starts on the more common colour.",
        source,
        "every start on 5x5, 5x7 and 7x7, where each cell of that colour does start one",
    )
    yield Claim(
        "dudeney-even",
        (on(m, n) for m, n in rectangles(most, 5) if m * n % 2 == 0),
        always,
        "Every rectangle of at least 5x6 with an even number of cells has a closed tour.",
        source,
        f"rectangles to {most}x{most}",
    )
    yield Claim(
        "dudeney-smallest",
        (on(m, n, engine=e) for m, n in rectangles(30) if m * n <= 30 for e in ("auto", "sat")),
        exactly_when(lambda m, n: (m, n) in ((5, 6), (3, 10))),
        "No rectangle of under 30 cells has a closed tour. Of 30 cells, 5x6 and 3x10 have one.",
        source,
        "every rectangle of at most 30 cells, which is the whole claim",
        "Dudeney calls 6x5 the smallest such board. It ties with 3x10, whose tour is the witness.",
    )
    yield Claim(
        "dudeney-no-path",
        [on(2, n, path=True) for n in range(1, most + 1)]
        + [on(n, n, path=True, engine=engine) for n in (2, 3, 4) for engine in ENGINES],
        never,
        "There is no knight's path over 2xn, nor over the squares from 2x2 to 4x4.",
        source,
        f"n ≤ {most}",
        "He says it of every square smaller than 5x5. The single cell of 1x1 is a path.",
    )


def _small_boards() -> Iterator[Claim]:
    yield Claim(
        "dudeney-4x4",
        (
            on(4, 4, path=path, longest=True, engine=e)
            for path in (True, False)
            for e in ENGINES[:2]
        ),
        lambda case, result: len(result.tour or []) == (15 if case.words["path"] else 14),
        "On 4x4 the longest path leaves out one cell, and the longest closed tour two.",
        f"{SOURCE}, nos. 338 and 339",
        "that board",
    )
    yield Claim(
        "dudeney-sixteen",
        (
            Case("4x3", {"path": True, "directed": True, "engine": engine}, "count")
            for engine in (*SOLVERS, "frontier")
        ),
        lambda _, result: result.count == 16,
        "4x3 has sixteen knight's paths, if a path and its reverse count separately.",
        f"{SOURCE}, no. 338",
        "that board",
        "He tells paths apart by their first and last cells, but these make only 14 pairs.",
    )


def _cut_holds(case: Case, result: Result) -> bool:
    if case.task == "solve":
        return result.found
    return HIS_CUT in result._computed["cuts"] and len(result._computed["cuts"]) == 2


def _puzzles() -> Iterator[Claim]:
    yield Claim(
        "dudeney-338",
        (
            Case("8x8", {"regions": COMPARTMENTS, "engine": engine}, task)
            for engine in SOLVERS
            for task in ("solve", "count")
        ),
        lambda case, result: result.found and result.count in (None, 36),
        "With the chessboard cut after its third column and fourth row, a closed tour can finish "
        "each compartment before it enters the next. There are 36 such tours.",
        f"{SOURCE}, no. 338; the count is not his",
        "solved and counted by both solvers",
    )
    pieces = [
        Case(piece_of(HIS_CUT, letter), {"unique": True}, title=f"piece {letter} of no. 339")
        for letter in "ABCD"
    ]
    yield Claim(
        "dudeney-339",
        [Case("8x8", task=cuts, title="the cuts of no. 339"), *pieces],
        _cut_holds,
        "The chessboard can be cut into four connected pieces, quarter turns of one another, that "
        "each have a closed tour. There are two such cuts: his, and its mirror image.",
        f"{SOURCE}, no. 339; the count is not his",
        "an exhaustive search, then each of his pieces",
    )


def claims(full: bool) -> Iterator[Claim]:
    yield from _rectangles(30)
    yield from _small_boards()
    yield from _puzzles()
