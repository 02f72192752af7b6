"""Clauses which say that a weighted sum of literals lies in a range, by adding in binary."""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any

from .literals import Clauses, Literal, no, var


def gate(output: Literal, inputs: Sequence[Literal], rule: Callable[[Any], object]) -> Clauses:
    """The output is `rule` of the inputs' values: a clause for each row of its truth table."""
    for values in itertools.product((0, 1), repeat=len(inputs)):
        unless = [no(x) if value else x for x, value in zip(inputs, values, strict=True)]
        yield [*unless, output if rule(values) else no(output)]


def _at_most(digits: Sequence[Literal], most: int) -> Clauses:
    """A greater number has a 1 where `most` has a 0, and a 1 wherever `most` has one above that."""
    if most < 0:
        yield []
    for i, digit in enumerate(digits) if 0 <= most < 2 ** len(digits) else ():
        if not most >> i & 1:
            yield [no(digit), *(no(digits[j]) for j in range(i + 1, len(digits)) if most >> j & 1)]


def in_range(
    terms: Sequence[tuple[int, Literal]], low: int | None, high: int | None, name: Any
) -> Clauses:
    """A term with a negative weight w is w, plus -w times the opposite literal."""
    columns, base = defaultdict[int, deque[Literal]](deque), 0
    for weight, literal in terms:
        base += min(weight, 0)
        for i in range(abs(weight).bit_length()):
            if abs(weight) >> i & 1:
                columns[i].append(literal if weight > 0 else no(literal))
    fresh, digits = (var(name, "adder", i) for i in itertools.count()), list[Literal]()
    while len(digits) <= max(columns, default=-1):
        column = columns[len(digits)]
        while len(column) != 1:  # two or three bits become a bit here, and a carry
            bits = [column.popleft() for _ in range(min(3, len(column)))]
            column.append(next(fresh))
            yield from gate(column[-1], bits, lambda values: sum(values) % 2)
            if bits:
                columns[len(digits) + 1].append(carry := next(fresh))
                yield from gate(carry, bits, lambda values: sum(values) > 1)
        digits.append(column[0])
    if high is not None:
        yield from _at_most(digits, high - base)
    if low is not None:
        yield from _at_most([*map(no, digits)], 2 ** len(digits) - 1 - (low - base))
