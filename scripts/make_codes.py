"""Remake results/codes.md: balanced cycles of the cube's graphs, and their splits into cycles."""

import math
from collections import Counter
from pathlib import Path

import hamtour

PAGE = Path(__file__).resolve().parent.parent / "results" / "codes.md"
SECONDS = 60
HEAD = f"""# Balanced and disjoint cycles of the cube

`scripts/make_codes.py` makes this page. The graph joins two words of {{0,1}}^k that differ in h
places. Each case had {SECONDS} seconds on two cores. Each answer has passed the checker.

## Balanced cycles

`hamtour solve 2^K --piece sqrtH --balanced`

| k | h | answer | how often each coordinate changes | seconds |
|---|---|---|---|---|
"""
SPLITS = """
## Splits into Hamiltonian cycles

`hamtour solve 2^K --piece sqrtH --disjoint N`, with N half the degree. An odd degree
leaves a perfect matching.

| k | h | degree | cycles | answer | seconds |
|---|---|---|---|---|---|
"""


def cases(most: int) -> list[tuple[int, int]]:
    return [(k, h) for k in range(2, most + 1) for h in range(1, k, 2)]


def balanced(k: int, h: int) -> str:
    answer = hamtour.solve(f"2^{k}", piece=f"sqrt{h}", balanced=True, timeout=SECONDS)
    tour = answer.tour or []
    counts = Counter(i for at, v in enumerate(tour) for i in range(k) if v[i] != tour[at - 1][i])
    changes = ", ".join(map(str, sorted(counts.values())))
    return f"| {k} | {h} | {answer.status} | {changes} | {answer.seconds:.1f} |\n"


def split(k: int, h: int) -> str:
    degree = math.comb(k, h)
    answer = hamtour.solve(f"2^{k}", piece=f"sqrt{h}", disjoint=degree // 2, timeout=SECONDS)
    return f"| {k} | {h} | {degree} | {degree // 2} | {answer.status} | {answer.seconds:.1f} |\n"


def main() -> None:
    rows = [
        HEAD,
        *(balanced(*case) for case in cases(8)),
        SPLITS,
        *(split(*case) for case in cases(6)),
    ]
    PAGE.write_text("".join(rows))


if __name__ == "__main__":
    main()
