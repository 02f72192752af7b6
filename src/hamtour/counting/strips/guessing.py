"""Guess the least polynomial that annihilates the vectors v, Tv, T^2 v, ...

Modulo a prime, it is almost surely the least polynomial of the numbers r T^k v, for a random row r
(Wiedemann's method). It divides T's characteristic polynomial, so its coefficients are integers,
and the Chinese remainder theorem finds them. Nothing here is trusted: `series.py` proves a guess.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np
from flint import fmpz, fmpz_mod_poly_ctx

from hamtour import tuning
from hamtour.counting.counter import OutOfReach
from hamtour.counting.strips.transfer import Transfer
from hamtour.model.graph import Array

PROBE = 256  # a random row's entries are from 1 up to this
BATCH = 8  # primes that share one pass over the matrix
SPARE_TERMS = 16  # past twice the degree, that a polynomial must also fit
SPARE_BITS = 24  # by which the modulus must exceed every coefficient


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
    matrices = [factor.matrix() for factor in transfer.factors]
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
