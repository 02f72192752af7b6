"""How a built-in claim is written: as a function that yields each case with its expected answer.

The function's name is the claim's. Its docstring is the statement, and a second paragraph there is
the note.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from hamtour.claims.claim import Claim
from hamtour.model.board import Board
from hamtour.sweeps.cases import Case, Result

Expected: TypeAlias = bool | Callable[[Result], bool]  # whether it is found, or a test of a result
Cases: TypeAlias = Iterator[tuple[Case, Expected]]
# Given whether the run is full: for which sizes a checked theorem says what a claim says.
Proof: TypeAlias = Callable[[bool], str | None]
SOLVERS = ("sat", "cpsat")
ENGINES = ("auto", *SOLVERS)


@dataclass(frozen=True)
class Entry:
    function: Callable[..., Cases]
    source: str
    scope: str
    proof: Proof
    ranges: dict[str, tuple[Any, Any]]

    def claim(self, full: bool) -> Claim:
        """A fresh claim, whose cases can be run once."""
        ranges = {word: pair[full] for word, pair in self.ranges.items()}
        expected: dict[Case, Expected] = {}

        def cases() -> Iterator[Case]:
            for case, answer in self.function(**ranges):
                expected[case] = answer
                yield case

        def holds(case: Case, result: Result) -> bool:
            answer = expected[case]
            return answer(result) if callable(answer) else result.found == answer

        name = re.sub(r"(?<=\d)_(?=\d)", ".", self.function.__name__).replace("_", "-")
        paragraphs = (self.function.__doc__ or "").partition("\n\n")
        statement, _, note = (" ".join(text.split()) for text in paragraphs)
        scope, proof = self.scope.format(**ranges), partial(self.proof, full)
        return Claim(name, cases(), holds, statement, self.source, scope, note, proof)


def published(
    source: str, scope: str, proof: Proof = lambda full: None, **ranges: tuple[Any, Any]
) -> Callable[[Callable[..., Cases]], Entry]:
    """Enter a claim in the ledger. Each of `ranges` has a value for a quick run and for a full one,
    which the function gets as an argument, and which `scope` may name in braces."""
    return lambda function: Entry(function, source, scope, proof, ranges)


def on(*sides: int, **words: Any) -> Case:
    """A case on the box with these sides."""
    return Case(Board(sides).name, words)


def rectangles(most: int, least: int = 1) -> Iterator[tuple[int, int]]:
    """Every m x n with least <= m <= n <= most."""
    return ((m, n) for n in range(least, most + 1) for m in range(least, n + 1))
