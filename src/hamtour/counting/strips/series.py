"""The generating function of a strip's counts, proved and in lowest terms. This runs in a worker.

Let Q(z) = q_0 + ... + q_e z^e with q_0 = 1, and let w_k = T w_(k-1) + q_k v, from w_0 = v. These
are the coefficients of Q(z) (v + Tv z + T^2 v z^2 + ...). If w_e = 0, then so are all later ones,
and the counts u T^k v have the generating function (u w_0 + u w_1 z + ...) / Q(z). So one pass in
exact integers proves a guess at Q, and gives the numerator too.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from flint import fmpz, fmpz_mod_poly_ctx, fmpz_poly
from scipy.sparse import csr_array

from hamtour import tuning
from hamtour.counting.counter import OutOfReach
from hamtour.counting.strips.strip import Rational, Strip
from hamtour.counting.strips.transfer import Transfer, columns_of, product, transfer_of
from hamtour.model.errors import Fault
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.runtime.progress import Ticker

# Guess the least polynomial that annihilates the vectors v, Tv, T^2 v, ...
#
# Modulo a prime, it is almost surely the least polynomial of the numbers r T^k v, for a random row
# r (Wiedemann's method). It divides T's characteristic polynomial, so its coefficients are
# integers, and the Chinese remainder theorem finds them. Nothing here is trusted: `numerator_over`
# proves a guess.

PROBE = 256  # a random row's entries are from 1 up to this
BATCH = 8  # primes that share one pass over the matrix
SPARE_TERMS = 16  # past twice the degree, that a polynomial must also fit
SPARE_BITS = 24  # by which the modulus must exceed every coefficient
GUESSES = 4
FURTHER = 16  # lengths among which one that has tours is chosen, to be counted again


def _primes(transfer: Transfer) -> Iterator[int]:
    """The largest primes for which no sum within one column can overflow 63 bits."""
    sums = np.ones(transfer.states)
    growth = PROBE * transfer.states
    for factor in transfer.factors:
        sums = factor.times(sums)
        growth = max(growth, int(sums.max()))
    return (n for n in range(2**62 // growth, 2, -1) if fmpz(n).is_prime())


def _probed(transfer: Transfer, primes: list[int], chance: np.random.Generator) -> Iterator[Array]:
    """For k = 0, 1, ..., the number r T^k v modulo each prime."""
    matrices = [
        csr_array((np.ones(len(sources), np.int64), (targets, sources)), shape)
        for sources, targets, shape in transfer.factors
    ]
    row = chance.integers(1, PROBE, transfer.states)
    moduli = np.array(primes)
    vectors = (transfer.start[:, None] % moduli.astype(object)).astype(np.int64)
    while True:
        yield row @ vectors % moduli
        for matrix in matrices:
            vectors = matrix @ vectors
        vectors %= moduli


def _least(terms: list[int], prime: int) -> list[int]:
    """The coefficients of the least polynomial that fits, the leading 1 first."""
    return [int(c) for c in reversed(fmpz_mod_poly_ctx(prime).minpoly(terms).coeffs())]


def _terms_needed(
    transfer: Transfer, prime: int, chance: np.random.Generator, tick: Callable[[str], None]
) -> int:
    """A little over twice the degree. Raises OutOfReach once that is known to be too high."""
    probed = _probed(transfer, [prime], chance)
    terms: list[int] = []
    while True:
        terms += [int(term[0]) for term in itertools.islice(probed, SPARE_TERMS + len(terms) // 4)]
        degree = len(_least(terms, prime)) - 1
        if 2 * degree + SPARE_TERMS <= len(terms):
            return 2 * degree + SPARE_TERMS
        if degree > math.sqrt(tuning.MOST_GUESSING_WORK / max(1, transfer.arcs)):
            raise OutOfReach(
                f"the transfer matrix has {transfer.states:,} states, and its recurrence "
                f"an order of at least {degree:,}"
            )
        tick(f"{transfer.states:,} states, and an order of at least {degree:,}")


def guess(
    transfer: Transfer, chance: np.random.Generator, tick: Callable[[str], None]
) -> list[int]:
    """The polynomial's coefficients, the leading 1 first."""
    primes = _primes(transfer)
    needed = _terms_needed(transfer, next(primes), chance, tick)
    known: list[int] = []  # modulo `modulus`, and as near to zero as can be
    modulus = 1
    while not known or (max(map(abs, known)) << SPARE_BITS) > modulus:
        batch = list(itertools.islice(primes, BATCH))
        table = []
        for terms in itertools.islice(_probed(transfer, batch, chance), needed):
            table.append(terms)
            tick(f"finding a recurrence: {modulus.bit_length():,} bits of each coefficient")
        for prime, column in zip(batch, np.transpose(table).tolist(), strict=True):
            residues = _least(column, prime)
            if len(residues) > len(known):  # an unlucky prime or row gives too low a degree
                known, modulus = [0] * len(residues), 1
            if len(residues) == len(known):
                known = _combined(known, modulus, residues, prime)
                modulus *= prime
        if modulus.bit_length() > 64 * (len(known) + BATCH):  # no eigenvalue is above 2^62
            break
    return known


def _combined(known: list[int], modulus: int, residues: list[int], prime: int) -> list[int]:
    """The numbers nearest to zero that agree with both lists."""
    inverse, half = pow(modulus, -1, prime), prime // 2
    return [
        old + modulus * (((new - old) * inverse + half) % prime - half)
        for old, new in zip(known, residues, strict=True)
    ]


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
