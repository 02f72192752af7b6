"""The generating function of a strip's counts, proved and in lowest terms. This runs in a worker.

Let Q(z) = q_0 + ... + q_e z^e with q_0 = 1, and let w_k = T w_(k-1) + q_k v, from w_0 = v. These
are the coefficients of Q(z) (v + Tv z + T^2 v z^2 + ...). If w_e = 0, then so are all later ones,
and the counts u T^k v have the generating function (u w_0 + u w_1 z + ...) / Q(z). So one pass in
exact integers proves a guess at Q, and gives the numerator too.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Generator, Iterable
from typing import NamedTuple

import numpy as np
from flint import fmpz_poly

from hamtour.counting.strips.columns import columns_of
from hamtour.counting.strips.guessing import guess
from hamtour.counting.strips.rational import Rational
from hamtour.counting.strips.strip import Strip
from hamtour.counting.strips.transfer import Transfer, product, transfer_of
from hamtour.model.errors import Fault
from hamtour.model.outcome import Settings
from hamtour.runtime.progress import Ticker

GUESSES = 4
FURTHER = 16  # lengths among which one that has tours is chosen, to be counted again


class Series(NamedTuple):
    fraction: Rational  # the sum of a(n) z^n from n = 1
    states: int  # of the transfer matrix that proves it
    confirmed: tuple[int, ...] = ()  # the lengths at which a second method agrees


def numerator_over(
    denominator: list[int], transfer: Transfer, tick: Callable[[str], None]
) -> list[int] | None:
    """The numerator of the sum of u T^k v z^k, or None if the denominator is not proved."""
    vector = np.zeros(transfer.states, dtype=object)
    numerator = []
    for coefficient in denominator:
        vector = product(transfer.factors, vector) + coefficient * transfer.start
        numerator.append(int(transfer.finish @ vector))
        tick(f"proving the recurrence: term {len(numerator):,} of {len(denominator):,}")
    return None if vector.any() else numerator


def _proved(transfer: Transfer, settings: Settings) -> tuple[fmpz_poly, fmpz_poly]:
    if not transfer.states:
        return fmpz_poly([]), fmpz_poly([1])
    chance, tick = np.random.default_rng(settings.seed), Ticker(settings).tick
    for _ in range(GUESSES):
        denominator = guess(transfer, chance, tick)
        if (numerator := numerator_over(denominator, transfer, tick)) is not None:
            return fmpz_poly(numerator), fmpz_poly(denominator)
    raise Fault("no guess at a strip's recurrence could be proved")


def _in_lowest_terms(numerator: fmpz_poly, denominator: fmpz_poly) -> Rational:
    common = numerator.gcd(denominator)
    common *= common[0]  # that is 1 or -1, and the denominator is to begin with 1
    top, bottom = ((each // common).coeffs() for each in (numerator, denominator))
    return Rational(tuple(map(int, top)), tuple(map(int, bottom)))


def _two_from(length: int, fraction: Rational) -> tuple[int, int]:
    """Two lengths in a row, no shorter than this one. The first has tours if any near it has."""
    terms = itertools.islice(enumerate(fraction.terms(), 1), length - 1, length + FURTHER)
    chosen = next((n for n, term in terms if term), length)
    return chosen, chosen + 1


def series(
    strip: Strip, directed: bool, confirm: bool, settings: Settings, counted: Callable[..., int]
) -> Generator[Series, None, None]:
    """The series as soon as it is proved, and with `confirm`, again when a second method agrees.

    `counted(length, twice=False)` counts one length. Raises OutOfReach if the strip is too wide.
    """
    tick = Ticker(settings).tick

    def compare(lengths: Iterable[int], twice: bool) -> None:
        for length in lengths:
            tick(f"counting the length {length:,} by itself")
            if counted(length, twice) != fraction.term(length):
                raise Fault(f"a strip's recurrence and its count disagree at the length {length}")

    columns = columns_of(strip)
    transfer = transfer_of(columns, tick)
    numerator, denominator = _proved(transfer, settings)
    if directed and strip.at(columns.shortest).reversible:
        numerator *= 2
    short = fmpz_poly([0, *map(counted, range(1, columns.shortest))])
    whole = short * denominator + numerator.left_shift(columns.shortest)
    fraction = _in_lowest_terms(whole, denominator)
    repeated = columns.shortest + 2  # the first length at which the period comes twice
    compare([columns.shortest, *_two_from(repeated, fraction)], twice=False)
    yield Series(fraction, transfer.states)

    if confirm:
        # So many terms determine a fraction of these degrees.
        needed = max(whole.degree(), denominator.degree()) + denominator.degree()
        lengths = (*range(1, repeated + 1), *_two_from(max(needed, repeated) + 1, fraction))
        compare(lengths, twice=True)
        yield Series(fraction, transfer.states, lengths)
