"""Di Pietro and Ripà, "On the existence of Hamiltonian cycles in hypercubes"."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

from hamtour.claims import tasks
from hamtour.claims.claim import Claim
from hamtour.claims.wording import SOLVERS, always, exactly_when, leap, never, sides
from hamtour.model.piece import NAMED
from hamtour.sweeps.cases import Case, Result, Task

SOURCE = "Di Pietro and Ripà, arXiv 2409.03073"
LEAPERS = [leaps[0] for leaps in NAMED.values() if len(leaps) == 1]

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


def cube(
    k: int, h: int, engine: str | None = None, how: Task = "solve", path: bool = False
) -> Case:
    words = {"piece": f"sqrt{h}", "engine": engine, "path": path}
    return Case(f"2^{k}", {word: value for word, value in words.items() if value}, how)


def k_and_h(case: Case) -> tuple[int, int]:
    return len(sides(case)), int(str(case.piece).removeprefix("sqrt"))


def _family(full: bool, wanted: Callable[[int, int], bool]) -> tuple[Iterator[Case], str]:
    """Each engine, as far as it goes, on the wanted (k, h) with h <= k + 1; and that in words."""
    sat, whole, cpsat, walk, far = (11, 9, 10, 24, 128) if full else (8, 7, 8, 16, 32)

    def cases() -> Iterator[Case]:
        for k in range(2, far + 1):
            for h in (h for h in range(1, k + 2) if wanted(k, h)):
                if k <= sat or (full and (k, h) == (14, 13)):
                    yield cube(k, h, "sat")
                if k <= whole and not has_cycle(k, h):
                    yield Case(f"2^{k}", {"piece": f"sqrt{h}", "encoding": "positions"})
                if k <= cpsat:
                    yield cube(k, h, "cpsat")
                if k <= 8 or not has_cycle(k, h):
                    yield cube(k, h, "construct")
                elif k <= walk:
                    yield cube(k, h, how=tasks.walked)
                if has_cycle(k, h):
                    yield cube(k, h, how=tasks.by_basis)

    extra = " and (14,13)" if full and wanted(14, 13) else ""
    extra += "" if wanted(2, 1) else f", and with a self-contained formula k ≤ {whole}"
    rest = f"walked k ≤ {walk}; basis" if wanted(2, 1) else "obstruction"
    return cases(), f"SAT k ≤ {sat}{extra}; CP-SAT k ≤ {cpsat}; {rest} k ≤ {far}"


def _theorems(full: bool) -> Iterator[Claim]:
    cases, scope = _family(full, lambda k, h: h % 2 == 0 and h < k)
    statement = "For even h < k, {0,1}^k has no Hamiltonian cycle with steps of length √h."
    yield Claim("lemma-2.2", cases, never, statement, SOURCE, f"even h < k: {scope}")
    cases, scope = _family(full, lambda k, h: h >= k)
    statement = "For h ≥ k ≥ 2, {0,1}^k has no Hamiltonian cycle with steps of length √h."
    yield Claim("lemma-2.3", cases, never, statement, SOURCE, f"h = k, k+1: {scope}")
    cases, scope = _family(full, has_cycle)
    statement = "For odd h < k, {0,1}^k has a Hamiltonian cycle with steps of length √h."
    yield Claim("theorem-2.4", cases, always, statement, SOURCE, f"odd h < k: {scope}")


def _parity(full: bool) -> Claim:
    most_n, most_k = (6, 5) if full else (5, 3)
    boards = itertools.product(range(2, most_n + 1), range(2, most_k + 1), LEAPERS, (False, True))
    cases = (
        Case(f"{n}^{k}", {"piece": f"{a},{b}", "euclidean": euclidean}, tasks.components)
        for n, k, (a, b), euclidean in boards
        if (a + b) % 2 == 0
    )
    return Claim(
        "theorem-2.1",
        cases,
        lambda _, result: result._computed["mixed"] is False,
        "An (a,b)-leaper with a+b even reaches only vertices of its starting parity in {0..n-1}^k.",
        SOURCE,
        f"the named leapers, ordinary and Euclidean; n ≤ {most_n}, k ≤ {most_k}",
    )


def _leapers(full: bool) -> Iterator[Case]:
    for a, b in LEAPERS:
        h, words = a * a + b * b, {"piece": f"{a},{b}", "euclidean": True}
        for k in range(2, 65 if full else 35):
            yield Case(f"2^{k}", words, tasks.by_basis if has_cycle(k, h) else "solve")
            if k in (h, h + 1) and k <= 14:
                engines = SOLVERS if k <= 10 else ("sat",) if full else ()
                yield from (Case(f"2^{k}", words | {"engine": e}) for e in ("construct", *engines))


def _leaper_rule(case: Case, result: Result) -> bool:
    a, b = leap(case)
    return result.found == ((a + b) % 2 == 1 and len(sides(case)) > a * a + b * b)


def _as_printed(case: Case, result: Result) -> bool:
    return ["".join(map(str, v)) for v in result.tour or []] == PRINTED[k_and_h(case)].split()


def _bridge_fits(case: Case, result: Result) -> bool:
    tour = result.tour or []
    last, first = tour[len(tour) // 2 - 1 : len(tour) // 2 + 1]
    return sum(x != y for x, y in zip(last, first, strict=True)) == k_and_h(case)[1]


def claims(full: bool) -> Iterator[Claim]:
    yield from _theorems(full)
    yield _parity(full)
    yield Claim(
        "corollary-2.5",
        _leapers(full),
        _leaper_rule,
        "The Euclidean (a,b)-leaper has a closed tour of {0,1}^k exactly when a+b is odd and "
        "k > a²+b²: the threeleaper from k = 10, the zebra from k = 14.",
        SOURCE,
        f"the named leapers, k ≤ {64 if full else 34}; the solvers at the threshold, for k ≤ 10"
        + (" and SAT for k ≤ 14" if full else ""),
        "The corollary calls a positive, yet allows a = 0. It holds for a = 0 and for a = b too.",
    )
    yield Claim(
        "printed-cycles",
        (cube(k, h, "construct") for k, h in PRINTED),
        _as_printed,
        "The algorithm gives the five cycles that the paper prints, vertex for vertex.",
        SOURCE,
        "h = 1 for k = 2, 3, 4; h = 3 for k = 4, 5",
    )
    yield Claim(
        "complement-step",
        (cube(k, k - 1, how=tasks.complemented) for k in range(2, 13)),
        exactly_when(lambda *shape: len(shape) % 2 == 0),
        "Complementing every second word of the Gray code gives a cycle with h = k-1 exactly when "
        "k is even.",
        SOURCE,
        "k ≤ 12",
    )
    yield Claim(
        "bridge-step",
        (cube(k, h, "construct") for k in range(3, 9) for h in range(1, k - 1, 2)),
        _bridge_fits,
        "The bridge that joins the two halves when a dimension is added has length √h.",
        SOURCE,
        "odd h < k-1, k ≤ 8",
        "Steps 2 to 4 of the proof give the bridge's length as √(k'-1) and as k'-1, and reset h to "
        "k'-1. In fact h stays fixed: for h = 3 and k' = 5 the bridge from 110010 to 000011 has "
        "length √3, not 2 or 4.",
    )
    yield Claim(
        "one-dimension",
        (cube(1, 1, engine, path=path) for engine in ("auto", *SOLVERS) for path in (False, True)),
        lambda case, result: result.found == bool(case.words.get("path")),
        "{0,1}^1 has a Hamiltonian path and no Hamiltonian cycle.",
        SOURCE,
        "k = 1",
        "The introduction gives the wazir a closed tour for every k ≥ 1. For k = 1 that is the one "
        "edge 0-1 taken twice, which is no cycle. The theorems need k ≥ 2.",
    )
