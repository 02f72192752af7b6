"""Di Pietro and Ripà, "On the existence of Hamiltonian cycles in hypercubes"."""

from __future__ import annotations

import functools
import itertools
from typing import Any

from hamtour.claims import tasks
from hamtour.claims.wording import ENGINES, SOLVERS, Cases, published
from hamtour.evidence.theorems import says_exactly
from hamtour.formats.pieces import parse_piece
from hamtour.model.outcome import Settings
from hamtour.model.piece import NAMED
from hamtour.questions.theorem import Prover
from hamtour.sweeps.cases import Case, Result, Task
from hamtour.theorems.family import read_family

SOURCE = "Di Pietro and Ripà, arXiv 2409.03073"
LEAPERS = [leaps[0] for leaps in NAMED.values() if len(leaps) == 1]
MOST = {"sat": (8, 11), "cpsat": (8, 10), "far": (32, 128)}  # the largest k for each method
REFUTED = (
    "SAT k ≤ {sat}, and with a self-contained formula k ≤ {whole}; CP-SAT k ≤ {cpsat}; "
    "obstruction k ≤ {far}"
)

# As printed, with coordinate 1 first.
PRINTED = {
    (2, 1): "00 10 11 01",
    (3, 1): "000 100 110 010 011 111 101 001",
    (4, 1): "0000 1000 1100 0100 0110 1110 1010 0010 0011 1011 1111 0111 0101 1101 1001 0001",
    (4, 3): "0000 0111 1100 1011 0110 0001 1010 1101 0011 0100 1111 1000 0101 0010 1001 1110",
    (5, 3): "00000 01110 11000 10110 01100 00010 10100 11010 00110 01000 11110 10000 01010 00100 "
    "10010 11100 00101 01011 11101 10011 01001 00111 10001 11111 00011 01101 11011 10101 "
    "01111 00001 10111 11001",
}


def has_cycle(k: int, h: int) -> bool:
    return h % 2 == 1 and h < k


def cube(k: int, h: int, task: Task = "solve", **words: Any) -> Case:
    return Case(f"2^{k}", {"piece": f"sqrt{h}", **words}, task)


@functools.cache
def _is_proved(h: int) -> bool:
    """Whether a theorem, found afresh, says that there is a cycle exactly when `has_cycle` does."""
    family = read_family("2^K", parse_piece(f"sqrt{h}", False), path=False)
    prover = Prover(family, Settings(jobs=1))
    prover.search()
    exceptions = [((k, 0),) for k in range(1, h + 1)] if h % 2 else [((1, 1),)]
    return says_exactly(family.state(), prover.theorem().certificate["witness"], exceptions)


def _proof(full: bool) -> str | None:
    most = 99 if full else 32
    return f"every k, at each h ≤ {most}" if all(map(_is_proved, range(1, most + 1))) else None


def _refuted(k: int, h: int, most: dict[str, int]) -> Cases:
    for engine in ("construct", *(solver for solver in SOLVERS if k <= most[solver])):
        yield cube(k, h, engine=engine), False
    if k <= most["whole"]:
        yield cube(k, h, encoding="positions"), False


@published(SOURCE, f"even h < k: {REFUTED}", _proof, whole=(7, 9), **MOST)
def lemma_2_2(**most: int) -> Cases:
    """For even h < k, {0,1}^k has no Hamiltonian cycle with steps of length √h."""
    for k in range(2, most["far"] + 1):
        for h in range(2, k, 2):
            yield from _refuted(k, h, most)


@published(SOURCE, f"h = k, k+1: {REFUTED}", _proof, whole=(7, 9), **MOST)
def lemma_2_3(**most: int) -> Cases:
    """For h ≥ k ≥ 2, {0,1}^k has no Hamiltonian cycle with steps of length √h."""
    for k in range(2, most["far"] + 1):
        for h in (k, k + 1):
            yield from _refuted(k, h, most)


FOUND = "odd h < k: SAT k ≤ {sat}{also}; CP-SAT k ≤ {cpsat}; walked k ≤ {walk}; basis k ≤ {far}"


@published(SOURCE, FOUND, _proof, walk=(16, 24), also=("", " and (14,13)"), **MOST)
def theorem_2_4(sat: int, cpsat: int, walk: int, far: int, also: str) -> Cases:
    """For odd h < k, {0,1}^k has a Hamiltonian cycle with steps of length √h."""
    for k in range(2, far + 1):
        for h in range(1, k, 2):
            if k <= sat or (also and (k, h) == (14, 13)):
                yield cube(k, h, engine="sat"), True
            if k <= cpsat:
                yield cube(k, h, engine="cpsat"), True
            if k <= walk:
                yield cube(k, h, engine="construct") if k <= 8 else cube(k, h, tasks.walked), True
            yield cube(k, h, tasks.by_basis), True


@published(
    SOURCE, "the named leapers, ordinary and Euclidean; n ≤ {n}, k ≤ {k}", n=(5, 6), k=(3, 5)
)
def theorem_2_1(n: int, k: int) -> Cases:
    """An (a,b)-leaper with a+b even reaches only vertices of its starting parity in {0..n-1}^k."""
    boards = [f"{side}^{power}" for side in range(2, n + 1) for power in range(2, k + 1)]
    for board, (a, b), euclidean in itertools.product(boards, LEAPERS, (False, True)):
        if (a + b) % 2 == 0:
            case = Case(board, {"piece": f"{a},{b}", "euclidean": euclidean}, tasks.components)
            yield case, lambda result: not result._computed


THRESHOLD = "the named leapers, k ≤ {most}; the solvers at the threshold, for k ≤ 10{also}"


@published(SOURCE, THRESHOLD, _proof, most=(34, 64), also=("", " and SAT for k ≤ 14"))
def corollary_2_5(most: int, also: str) -> Cases:
    """The Euclidean (a,b)-leaper has a closed tour of {0,1}^k exactly when a+b is odd and
    k > a²+b²: the threeleaper from k = 10, the zebra from k = 14.

    The corollary calls a positive, yet allows a = 0. It holds for a = 0 and for a = b too."""
    reach = {"construct": 14, "sat": 14 if also else 10, "cpsat": 10}
    for (a, b), k in itertools.product(LEAPERS, range(2, most + 1)):
        h, words = a * a + b * b, {"piece": f"{a},{b}", "euclidean": True}
        has_tour = (a + b) % 2 == 1 and k > h
        yield Case(f"2^{k}", words, tasks.by_basis if has_tour else "solve"), has_tour
        for engine in reach:
            if k in (h, h + 1) and k <= reach[engine]:
                yield Case(f"2^{k}", words | {"engine": engine}), has_tour


@published(SOURCE, "h = 1 for k = 2, 3, 4; h = 3 for k = 4, 5")
def printed_cycles() -> Cases:
    """The algorithm gives the five cycles that the paper prints, vertex for vertex."""

    def is_printed(text: str, result: Result) -> bool:
        return ["".join(map(str, vertex)) for vertex in result.tour or []] == text.split()

    for (k, h), text in PRINTED.items():
        yield cube(k, h, engine="construct"), functools.partial(is_printed, text)


@published(SOURCE, "k ≤ 12")
def complement_step() -> Cases:
    """Complementing every second word of the Gray code gives a cycle with h = k-1 exactly when
    k is even."""
    return ((cube(k, k - 1, tasks.complemented), k % 2 == 0) for k in range(2, 13))


@published(SOURCE, "odd h < k-1, k ≤ 8")
def bridge_step() -> Cases:
    """The bridge that joins the two halves when a dimension is added has length √h.

    Steps 2 to 4 of the proof give the bridge's length as √(k'-1) and as k'-1, and reset h to k'-1.
    In fact h stays fixed: for h = 3 and k' = 5 the bridge from 110010 to 000011 has length √3,
    not 2 or 4."""

    def bridge_fits(h: int, result: Result) -> bool:
        tour = result.tour or []
        last, first = tour[len(tour) // 2 - 1 : len(tour) // 2 + 1]
        return sum(x != y for x, y in zip(last, first, strict=True)) == h

    for k in range(3, 9):
        for h in range(1, k - 1, 2):
            yield cube(k, h, engine="construct"), functools.partial(bridge_fits, h)


@published(SOURCE, "k = 1")
def one_dimension() -> Cases:
    """{0,1}^1 has a Hamiltonian path and no Hamiltonian cycle.

    The introduction gives the wazir a closed tour for every k ≥ 1. For k = 1 that is the one edge
    0-1 taken twice, which is no cycle. The theorems need k ≥ 2."""
    for engine, path in itertools.product(ENGINES, (False, True)):
        yield cube(1, 1, engine=engine, path=path), path
