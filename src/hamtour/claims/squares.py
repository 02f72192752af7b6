"""Knight's tours of square boards, by the construction and by both solvers."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from hamtour.claims.claim import Claim
from hamtour.claims.wording import SOLVERS, exactly_when, on

SOURCE = "Conrad, Hindrichs, Morsy and Wegener, Discrete Applied Mathematics 50 (1994)"


def claims(full: bool) -> Iterator[Claim]:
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
        SOURCE,
        f"n ≤ {most}; for SAT, odd n ≤ {odd}, with a self-contained formula",
    )
    yield Claim(
        "squares-open",
        (on(n, n, path=True, engine=engine) for n, engine in runs),
        exactly_when(lambda n, _: n == 1 or n >= 5),
        "The knight has a path over nxn exactly when n is 1 or at least 5.",
        SOURCE,
        f"n ≤ {most}",
    )
