"""A weighted sum of literals held to a range: full adders, and two comparisons with constants."""

from __future__ import annotations

import functools
import itertools
from collections import deque
from collections.abc import Callable, Iterator, Sequence

from hamtour.encodings.arcs import Clauses


def _odd(bits: Sequence[int]) -> bool:
    return sum(bits) % 2 == 1


def _several(bits: Sequence[int]) -> bool:
    return sum(bits) > 1


@functools.cache
def _signs(size: int, rule: Callable[[Sequence[int]], bool]) -> list[list[int]]:
    rows = itertools.product((0, 1), repeat=size)
    return [[*(1 - 2 * bit for bit in bits), 1 if rule(bits) else -1] for bits in rows]


def gate(output: int, inputs: Sequence[int], rule: Callable[[Sequence[int]], bool]) -> Clauses:
    """A clause for each row of the truth table."""
    literals = [*inputs, output]
    return ([*map(int.__mul__, signs, literals)] for signs in _signs(len(inputs), rule))


def _no_more_than(digits: list[int], most: int) -> Clauses:
    if most < 0:
        yield []
    elif most.bit_length() <= len(digits):
        ones = [i for i in range(len(digits)) if (most >> i) & 1]
        for i in sorted({*range(len(digits))} - {*ones}):
            yield [-digits[i], *(-digits[j] for j in ones if j > i)]


def in_range(
    terms: Sequence[tuple[int, int]], low: int | None, high: int | None, fresh: Iterator[int]
) -> Clauses:
    """Each term is a weight and a literal. `fresh` gives new variables."""
    offset = sum(weight for weight, _ in terms if weight < 0)
    positive = [(abs(weight), x if weight > 0 else -x) for weight, x in terms if weight]
    width = max((weight.bit_length() for weight, _ in positive), default=0)
    digits, carries = list[int](), list[int]()
    while len(digits) < width or carries:
        bits = deque([*(x for weight, x in positive if (weight >> len(digits)) & 1), *carries])
        carries = []
        if not bits:
            bits.append(next(fresh))
            yield [-bits[0]]
        while len(bits) > 1:
            inputs = [bits.popleft() for _ in range(min(len(bits), 3))]
            bits.append(next(fresh))
            yield from gate(bits[-1], inputs, _odd)
            carries.append(next(fresh))
            yield from gate(carries[-1], inputs, _several)
        digits.append(bits[0])
    if high is not None:
        yield from _no_more_than(digits, high - offset)
    if low is not None:
        yield from _no_more_than([-x for x in digits], (1 << len(digits)) - 1 - low + offset)
