"""The knight on boxes: the classical theorems, Dudeney's puzzles, and Parberry's page."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any

import numpy as np

from hamtour.claims.quarters import COMPARTMENTS, HIS_CUT, cuts, piece_of
from hamtour.claims.wording import ENGINES, SOLVERS, Cases, Proof, on, published, rectangles
from hamtour.evidence.theorems import Settled, says_exactly
from hamtour.model.board import Board
from hamtour.sweeps.cases import Case

CONRAD = "Conrad, Hindrichs, Morsy and Wegener, Discrete Applied Mathematics 50 (1994)"
DUDENEY = "Dudeney, Amusements in Mathematics"
PAGE = "Parberry's page of knight's tours"
PARBERRY = "Parberry, Discrete Applied Mathematics 73 (1997)"
RIPA = "Ripà, arXiv 2309.09639"
SHOWN = (6, 8, 10, 12, 14, 16, 18, 20, 26, 30, 60, 80, 100, 120)
ANY, ODD, ABOVE_ONE = (1, 1), (1, 2), (2, 1)  # sets of lengths, by their least member and step

Sizes = Sequence[tuple[int | tuple[int, int], ...]]  # each side is a length, or a set of lengths


def _stored(name: str, sides: str, none: Sizes, apart_from: Sizes = ()) -> Proof:
    """That a theorem of `scripts/make_theorems.py` denies a tour to just these sizes."""

    def settled(sizes: Sizes) -> list[Settled]:
        return [tuple((x, 0) if isinstance(x, int) else x for x in size) for size in sizes]

    def proved(full: bool) -> str | None:
        certificate = json.loads((files(__package__) / f"theorems/{name}.json").read_bytes())
        family = certificate["problem"] | {"sides": list(sides)}
        holds = says_exactly(family, certificate["witness"], settled(none), settled(apart_from))
        return "every size" if holds else None

    return proved


def _without(sides: tuple[int, ...], cell: tuple[int, ...], **words: Any) -> Case:
    mask = np.ones(sides, dtype=bool)
    mask[cell] = False
    title = f"{Board(sides).name} less ({','.join(map(str, cell))})"
    return Case(Board(sides, mask), words, title=title)


@published(
    CONRAD,
    "n ≤ {most}; for SAT, odd n ≤ {odd}, with a self-contained formula",
    _stored("rectangles-closed", "NN", [(ODD,), (2,), (4,)]),
    most=(12, 30),
    odd=(11, 21),
)
def squares_closed(most: int, odd: int) -> Cases:
    """The knight has a closed tour of nxn exactly when n is even and at least 6."""
    for n, engine in itertools.product(range(1, most + 1), ENGINES):
        if engine != "sat" or n % 2 == 0:
            yield on(n, n, engine=engine), n % 2 == 0 and n >= 6
        elif n <= odd:
            yield on(n, n, encoding="positions"), False


@published(
    CONRAD, "n ≤ {most}", _stored("rectangles-open", "NN", [(2,), (3,), (4,)]), most=(12, 30)
)
def squares_open(most: int) -> Cases:
    """The knight has a path over nxn exactly when n is 1 or at least 5."""
    for n, engine in itertools.product(range(1, most + 1), ENGINES):
        yield on(n, n, path=True, engine=engine), n == 1 or n >= 5


@published(f"{DUDENEY}, no. 338", "rectangles to 30x30")
def dudeney_odd() -> Cases:
    """No board with an odd number of cells has a closed knight's tour."""
    return ((on(m, n), False) for m, n in rectangles(30) if m * n % 2)


@published(
    f"{DUDENEY}, no. 338",
    "every start on 5x5, 5x7 and 7x7, where each cell of that colour does start one",
)
def dudeney_odd_start() -> Cases:
    """On a board with an odd number of cells, a path starts on the more common colour."""
    for m, n in ((5, 5), (5, 7), (7, 7)):
        for r, c in np.ndindex(m, n):
            yield on(m, n, path=True, start=f"{r},{c}"), (r + c) % 2 == 0


@published(
    f"{DUDENEY}, no. 338",
    "rectangles to 30x30",
    _stored("rectangles-closed", "MN", [(ODD, ODD)], [(side, ANY) for side in range(1, 5)]),
)
def dudeney_even() -> Cases:
    """Every rectangle of at least 5x6 with an even number of cells has a closed tour."""
    return ((on(m, n), True) for m, n in rectangles(30, 5) if m * n % 2 == 0)


@published(f"{DUDENEY}, no. 338", "every rectangle of at most 30 cells, which is the whole claim")
def dudeney_smallest() -> Cases:
    """No rectangle of under 30 cells has a closed tour. Of 30 cells, 5x6 and 3x10 have one.

    Dudeney calls 6x5 the smallest such board. It ties with 3x10, whose tour is the witness."""
    for (m, n), engine in itertools.product(rectangles(30), ("auto", "sat")):
        if m * n <= 30:
            yield on(m, n, engine=engine), (m, n) in ((5, 6), (3, 10))


@published(f"{DUDENEY}, no. 338", "n ≤ 30")
def dudeney_no_path() -> Cases:
    """There is no knight's path over 2xn, nor over the squares from 2x2 to 4x4.

    He says it of every square smaller than 5x5. The single cell of 1x1 is a path."""
    yield from ((on(2, n, path=True), False) for n in range(1, 31))
    yield from ((on(n, n, path=True, engine=e), False) for n in (2, 3, 4) for e in ENGINES)


@published(f"{DUDENEY}, nos. 338 and 339", "that board")
def dudeney_4x4() -> Cases:
    """On 4x4 the longest path leaves out one cell, and the longest closed tour two."""
    for engine in ("auto", "sat"):
        yield on(4, 4, path=True, longest=True, engine=engine), lambda r: len(r.tour or []) == 15
        yield on(4, 4, longest=True, engine=engine), lambda r: len(r.tour or []) == 14


@published(f"{DUDENEY}, no. 338", "that board")
def dudeney_sixteen() -> Cases:
    """4x3 has sixteen knight's paths, if a path and its reverse count separately.

    He tells paths apart by their first and last cells, but these make only 14 pairs."""
    for engine in (*SOLVERS, "frontier"):
        words = {"path": True, "directed": True, "engine": engine}
        yield Case("4x3", words, "count"), lambda result: result.count == 16


@published(f"{DUDENEY}, no. 338; the count is not his", "solved and counted by both solvers")
def dudeney_338() -> Cases:
    """With the chessboard cut after its third column and fourth row, a closed tour can finish each
    compartment before it enters the next. There are 36 such tours."""
    for engine in SOLVERS:
        words = {"regions": COMPARTMENTS, "engine": engine}
        yield Case("8x8", words), True
        yield Case("8x8", words, "count"), lambda result: result.count == 36


@published(
    f"{DUDENEY}, no. 339; the count is not his", "an exhaustive search, then each of his pieces"
)
def dudeney_339() -> Cases:
    """The chessboard can be cut into four connected pieces, quarter turns of one another, that each
    have a closed tour. There are two such cuts: his, and its mirror image."""
    search = Case("8x8", task=cuts, title="the cuts of no. 339")
    yield search, lambda r: HIS_CUT in r._computed and len(r._computed) == 2
    for letter in "ABCD":
        title = f"piece {letter} of no. 339"
        yield Case(piece_of(HIS_CUT, letter), {"unique": True}, title=title), True


NO_CYCLE: Sizes = [(ODD, ODD), (1, ANY), (2, ANY), (4, ANY), (3, 4), (3, 6), (3, 8)]
NO_PATH: Sizes = [(1, ABOVE_ONE), (2, ANY), (3, 3), (3, 5), (3, 6), (4, 4)]


@published(
    "Schwenk, Mathematics Magazine 64 (1991)",
    "m ≤ n ≤ 30; by SAT too for n ≤ {searched} and an even number of cells",
    _stored("rectangles-closed", "MN", NO_CYCLE),
    searched=(8, 20),
)
def schwenk(searched: int) -> Cases:
    """For m ≤ n the knight has a closed tour of mxn unless m and n are both odd, or m is 1, 2 or 4,
    or the board is 3x4, 3x6 or 3x8."""
    for m, n in rectangles(30):
        has_none = m * n % 2 or m in (1, 2, 4) or (m == 3 and n in (4, 6, 8))
        yield on(m, n), not has_none
        if n <= searched and m * n % 2 == 0:
            yield on(m, n, engine="sat"), not has_none


@published(
    "classical",
    "m ≤ n ≤ 30; by SAT too for n ≤ {searched}",
    _stored("rectangles-open", "MN", NO_PATH),
    searched=(8, 20),
)
def open_rectangles(searched: int) -> Cases:
    """For m ≤ n the knight has a path over mxn except on 1xn (n > 1), 2xn, 3x3, 3x5, 3x6
    and 4x4."""
    for m, n in rectangles(30):
        has_none = m == 1 < n or m == 2 or (m, n) in NO_PATH
        yield on(m, n, path=True), not has_none
        if n <= searched:
            yield on(m, n, path=True, engine="sat"), not has_none


@published("Miller and Farnsworth (2013)", "every cell, 3 ≤ n ≤ {most}", most=(13, 31))
def miller_farnsworth(most: int) -> Cases:
    """3xn less the cell (i,j), counted from 1, has a closed knight's tour unless n is even; i+j is
    odd; n = 3 and it is not the centre; n = 5; n = 7 and it is not (2,2) or (2,6); n = 9 and it is
    (2,2) or (2,8); or n ≥ 9 and it is (1,3), (3,3), (2,4) or their mirror images."""
    for n in range(3, most + 1):
        for i, j in itertools.product((1, 2, 3), range(1, n + 1)):
            cell = i, min(j, n + 1 - j)  # its image in the left half
            if n <= 7:
                fits = n != 5 and cell == (2, 2)
            else:
                fits = cell not in ((1, 3), (3, 3), (2, 4)) and (n, cell) != (9, (2, 2))
            yield _without((3, n), (i - 1, j - 1)), fits and n % 2 == 1 and (i + j) % 2 == 0


@published(CONRAD, "every pair of cells up to symmetry, 6 ≤ n ≤ {most}", most=(7, 10))
def prescribed_ends(most: int) -> Cases:
    """On nxn with n ≥ 6, a knight's path joins two cells exactly when their colours allow it: they
    differ for even n, and are both the corners' colour for odd n."""
    for n in range(6, most + 1):
        an_eighth = itertools.combinations_with_replacement(range((n + 1) // 2), 2)
        for (a, b), (c, d) in itertools.product(an_eighth, np.ndindex(n, n)):
            colours = {(a + b) % 2, (c + d) % 2}
            if (a, b) != (c, d):
                case = on(n, n, path=True, start=f"{a},{b}", end=f"{c},{d}")
                yield case, colours == ({0} if n % 2 else {0, 1})


def _symmetric(symmetry: str, sides: Iterable[int], searched: int, has_tour: bool) -> Cases:
    for n in sides:
        for engine in ENGINES if n <= searched else ("auto",):
            yield on(n, n, symmetry=symmetry, engine=engine), has_tour


@published(
    f"Dejter (1983), as given on {PAGE}", "n ≤ {n}; by the solvers too for n ≤ 10", n=(42, 102)
)
def dejter_quarter_turn(n: int) -> Cases:
    """For n ≥ 6 with n = 2 mod 4, nxn has a closed knight's tour that a quarter turn keeps."""
    return _symmetric("rot90", range(6, n + 1, 4), 10, True)


@published(
    "a counting argument; the converse of Dejter's theorem",
    "n ≤ {most}; by the solvers too for n ≤ 5",
    most=(42, 102),
)
def no_quarter_turn(most: int) -> Cases:
    """No other nxn has a closed knight's tour that a quarter turn keeps."""
    return _symmetric("rot90", (n for n in range(1, most + 1) if n % 4 != 2 or n < 6), 5, False)


@published(PARBERRY, "n ≤ {most}; by the solvers too for even n ≤ 10", most=(42, 102))
def parberry_half_turn(most: int) -> Cases:
    """nxn has a closed knight's tour that a half turn keeps exactly when n is even and n ≥ 6.

    The source starts at n = 10. 6x6 and 8x8 have such tours as well."""
    yield from _symmetric("rot180", range(6, most + 1, 2), 10, True)
    yield from _symmetric("rot180", [2, 4, *range(1, most + 1, 2)], 5, False)


@published(PARBERRY, "n ≤ {most}", most=(12, 30))
def parberry_structured(most: int) -> Cases:
    """For even n ≥ 6, nxn and nx(n+2) have closed tours with the moves (1,0)-(0,2) and (2,0)-(0,1)
    at every corner, as the divide-and-conquer method needs."""
    for m, more in itertools.product(range(6, most + 1, 2), (0, 2)):
        moves = [
            ":".join(f"{abs(top - r)},{abs(left - c)}" for r, c in move)
            for top, left in itertools.product((0, m - 1), (0, m + more - 1))
            for move in (((1, 0), (0, 2)), ((2, 0), (0, 1)))
        ]
        yield on(m, m + more, require=moves, engine="sat"), True


@published(PAGE, f"n and n+1 for n = {', '.join(map(str, SHOWN))}")
def parberry_gallery() -> Cases:
    """Each board that the page shows has a closed tour of one move a cell, so 14,400 on 120x120;
    boards of odd side have none."""
    for n in SHOWN:
        yield on(n, n), lambda result: len(result.tour or []) == result.case.cells
        yield on(n + 1, n + 1), False


@published(PAGE, "n = 60, 80, 100, 120")
def parberry_random_walk() -> Cases:
    """A random walk with Warnsdorff's rule and Euler's repair finds closed tours."""
    return ((on(n, n, engine="warnsdorff"), True) for n in (60, 80, 100, 120))


@published(PAGE, "n = 6, 10{more}", more=(" only; --full reaches 26", ", 16, 20, 26"), last=(2, 5))
def parberry_neural(more: str, last: int) -> Cases:
    """The Takefuji-Lee network settles on a closed tour of boards as large as 26x26."""
    return ((on(n, n, engine="neural"), True) for n in (6, 10, 16, 20, 26)[:last])


@published(PAGE, "two boards, in hamtour's own letter shapes")
def parberry_letters() -> Cases:
    """A 40x40 board with the letter I cut out, and the word Ian, can be toured."""
    from hamtour.solver.letters import text_board

    yield Case(text_board("I", (40, 40), True), title="40x40 less the letter I"), True
    yield Case(text_board("Ian", None, False), title="the letters Ian"), True


@published(
    "after DeMaio and Mathew (2011)",
    "c ≤ {most}",
    _stored("boxes-closed", "LMN", [(ODD, ODD, ODD), (2, 2, ANY), (2, 3, 3)], [(1, ANY, ANY)]),
    most=(6, 12),
)
def three_dimensions(most: int) -> Cases:
    """For 2 ≤ a ≤ b ≤ c the knight has a closed tour of axbxc unless all three are odd, a = b = 2,
    or the box is 2x3x3.

    Their paper classifies these boxes; this wording was not compared with its text."""
    for a, b, c in itertools.combinations_with_replacement(range(2, most + 1), 3):
        yield on(a, b, c), not (a * b * c % 2 or a == b == 2 or (a, b, c) == (2, 3, 3))


@published(RIPA, "that board")
def ripa_path() -> Cases:
    """The Euclidean knight has a path over {0,1,2}^5."""
    return ((on(3, 3, 3, 3, 3, euclidean=True, path=True, engine=e), True) for e in ENGINES)


@published(RIPA, "that board")
def ripa_cycle() -> Cases:
    """The ordinary knight has a closed tour of {0,1,2}^4 less its centre."""
    return ((_without((3, 3, 3, 3), (1, 1, 1, 1), engine=e), True) for e in ENGINES)
