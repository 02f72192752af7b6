"""Other leapers on rectangles, and graphs by name."""

from __future__ import annotations

import itertools
import math

from hamtour.claims import tasks
from hamtour.claims.wording import Cases, on, published, rectangles
from hamtour.sweeps.cases import Case


@published("Knuth, Leaper graphs (1994)", "s ≤ {leap}, n ≤ {most}", leap=(4, 7), most=(9, 16))
def knuth_connectivity(leap: int, most: int) -> Cases:
    """For 2 ≤ m ≤ n and 1 ≤ r ≤ s, the (r,s)-leaper's graph on mxn is connected exactly when r+s
    and s-r are coprime, n ≥ 2s and m ≥ r+s."""
    for r, s in itertools.combinations_with_replacement(range(1, leap + 1), 2):
        for m, n in rectangles(most, 2):
            is_connected = math.gcd(r + s, s - r) == 1 and n >= 2 * s and m >= r + s
            yield Case(f"{m}x{n}", {"piece": f"{r},{s}"}, tasks.components), is_connected


@published("Beluhov (2017)", "1 ≤ r < s, r+s ≤ {most}", most=(9, 21))
def beluhov_squares(most: int) -> Cases:
    """If r+s and s-r are coprime, the (r,s)-leaper has a closed tour of the square of side
    2(r+s)."""
    for r, s in itertools.combinations(range(1, most), 2):
        if r + s <= most and math.gcd(r + s, s - r) == 1:
            yield on(2 * (r + s), 2 * (r + s), piece=f"{r},{s}"), True


@published("OEIS A152138", "r ≤ {most}, every length up to the least", most=(4, 11))
def a152138(most: int) -> Cases:
    """The least N for which the (r,r+1)-leaper has a closed tour of (2r+1)xN is, from r = 1:
    10, 16, 22, 46, 56, 92, 106, 138, 172, 212, 254."""
    for r, least in enumerate((10, 16, 22, 46, 56, 92, 106, 138, 172, 212, 254)[:most], 1):
        for n in range(1, least + 1):
            yield on(2 * r + 1, n, piece=f"{r},{r + 1}"), n == least


@published("Alspach, Journal of Combinatorial Theory B 34 (1983)", "n ≤ {most}", most=(17, 30))
def alspach_petersen(most: int) -> Cases:
    """The generalised Petersen graph GP(n,k), k ≤ n/2, is Hamiltonian unless n = 5 mod 6 and k is
    2 or (n-1)/2, or k = n/2 and n is a multiple of 4 from 8."""
    for n in range(3, most + 1):
        for k in range(1, n // 2 + 1):
            has_none = (n % 6 == 5 and k in (2, n // 2)) or (n % 4 == 0 and n >= 8 and 2 * k == n)
            yield Case(f"petersen:{n},{k}"), not has_none


@published("OEIS A090461 and A071984; Gerbicz (2018)", "n ≤ {most}", most=(40, 200))
def square_sums(most: int) -> Cases:
    """The numbers 1..n can stand in a row with square sums of neighbours exactly when n is 1, 15,
    16, 17, 23 or at least 25, and in a ring exactly when n ≥ 32."""
    for n in range(1, most + 1):
        yield Case(f"squaresum:{n}"), n >= 32
        yield Case(f"squaresum:{n}", {"path": True}), n in (1, 15, 16, 17, 23) or n >= 25


@published("Havel (1984) for h = 1; a basis carries it over to the others", "k ≤ {k}", k=(4, 6))
def cubes_laceable(k: int) -> Cases:
    """For odd h < k, steps of length √h give a path over {0,1}^k between any two words of opposite
    parity."""
    for power in range(2, k + 1):
        for h in range(1, power, 2):
            yield Case(f"2^{power}", {"piece": f"sqrt{h}", "property": "laceable"}), True
