"""Lemmas as a certificate holds them, and which sizes they settle."""

from __future__ import annotations

import contextlib
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hamtour.evidence.theorems import Settled, settled_by
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Json, Outcome
from hamtour.theorems.family import Family, Side

Found = Iterator[tuple[Json, list[Settled]]]  # checked lemmas, each with the sizes that it settles


def lemma(rule: str, sides: Sequence[int], steps: Sequence[int], **evidence: Any) -> Json:
    return {"rule": rule, "sides": list(sides), "steps": list(steps), **evidence}


def single(size: Sequence[int], outcome: Outcome | None) -> Json | None:
    if outcome is None or outcome.evidence in (None, "solver"):
        return None
    evidence: Json = {"witness": outcome.witness}
    if outcome.tour is not None:
        evidence = {"tour": outcome.tour.tolist()}
    return lemma("single", size, [0] * len(size), status=outcome.status, **evidence)


def _fitting(family: Family, room: Sequence[float]) -> list[tuple[int, int]]:
    longest, second, *_ = sorted([*room, 1], reverse=True)
    return [(a, b) for a, b in family.piece.leaps if b < longest and a < second]


def changes_of_colour(family: Family, room: Sequence[float]) -> set[bool]:
    """For each jump that may fit within these sides, whether it changes the chessboard colour."""
    lengths = [*family.piece.lengths, *(a + b for a, b in _fitting(family, room))]
    return {length % 2 == 1 for length in lengths}


def is_divided(family: Family, room: Sequence[float]) -> bool:
    """Whether the piece cannot reach a neighbouring cell, by colour or by a common factor."""
    factor = math.gcd(*itertools.chain(*_fitting(family, room)))
    return True not in changes_of_colour(family, room) or (factor != 1 and not family.piece.lengths)


def _has(lengths: tuple[int, int], n: int) -> bool:
    first, step = lengths
    return n == first or (step > 0 and n > first and (n - first) % step == 0)


def _meet(one: tuple[int, int], other: tuple[int, int]) -> bool:
    if one[1] and other[1]:
        return (one[0] - other[0]) % math.gcd(one[1], other[1]) == 0
    return _has(one, other[0]) or _has(other, one[0])


def letters_of(region: Sequence[Side]) -> list[str]:
    return list(dict.fromkeys(side for side in region if isinstance(side, str)))


def size_at(region: Sequence[Side], values: Sequence[int]) -> tuple[int, ...]:
    value = dict(zip(letters_of(region), values, strict=True))
    return tuple(value[side] if isinstance(side, str) else side for side in region)


class Progress:
    """The sizes that are settled so far. A *region* is sides, of which some are still letters."""

    def __init__(self, settled: Iterable[Settled] = (), no_wings: Sequence[Settled] = ()) -> None:
        self.settled, self.no_wings = set(settled), no_wings

    def checked(self, family: Family, lemmas: Iterable[Json | None]) -> Found:
        for found in filter(None, lemmas):
            with contextlib.suppress(Stopped):  # too large to check
                settled = settled_by(family.state(), found, self.no_wings)
                self.settled.update(settled)
                yield found, settled

    def has_wings(self, sizes: Settled) -> bool:
        """Whether all flat rectangles of these sizes are known to have a tour."""
        return not any(all(map(_meet, sizes, other)) for other in self.no_wings)

    def within(self, region: Sequence[Side]) -> list[Settled]:
        """The sets that have the region's fixed sides, and go on without end in its free ones."""
        return [
            sizes
            for sizes in self.settled
            if all(
                lengths[1] > 0 if isinstance(side, str) else _has(lengths, side)
                for side, lengths in zip(region, sizes, strict=True)
            )
        ]

    def has(self, size: Sequence[int]) -> bool:
        return any(all(map(_has, sizes, size)) for sizes in self.settled)

    def threshold_and_period(self, region: Sequence[Side]) -> tuple[int, int]:
        free = [i for i, side in enumerate(region) if isinstance(side, str)]
        lengths = [sizes[i] for sizes in self.within(region) for i in free]
        return max((first for first, _ in lengths), default=1), math.lcm(*(s for _, s in lengths))

    def open_residues(self, region: Sequence[Side], modulus: int) -> set[tuple[int, ...]]:
        """The letters' residues for which sizes are left open, however large."""
        threshold, period = self.threshold_and_period(region)
        lengths = range(threshold, threshold + math.lcm(period, modulus))
        letters = letters_of(region)
        unsettled = set(itertools.product(lengths, repeat=len(letters)))
        for sizes in self.within(region):
            values = {letter: list(lengths) for letter in letters}
            for side, allowed in zip(region, sizes, strict=True):
                if isinstance(side, str):
                    values[side] = [n for n in values[side] if _has(allowed, n)]
            unsettled.difference_update(itertools.product(*values.values()))
        return {tuple(value % modulus for value in values) for values in unsettled}


def smaller(family: Family, region: tuple[Side, ...], progress: Progress) -> list[tuple[Side, ...]]:
    """The regions, with one letter less, that hold the sizes below this one's threshold.

    If the letters may be exchanged, only those in which they ascend are needed.
    """
    letters = letters_of(region)
    threshold = progress.threshold_and_period(region)[0]
    if progress.open_residues(region, 1):
        threshold = max(threshold, (4 if len(letters) > 1 else 8) * family.piece.reach)
    least = 1
    if family.has_like_axes and all(family.sides.count(x) == 1 for x in letters_of(family.sides)):
        chosen = zip(region, family.sides, strict=True)
        least = max(
            (n for n, side in chosen if isinstance(n, int) and isinstance(side, str)), default=1
        )
        letters = letters[:1]
    return [
        tuple(value if side == letter else side for side in region)
        for letter in letters
        for value in range(least, threshold)
    ]
