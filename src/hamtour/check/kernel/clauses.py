"""Clauses whose variables have names, and the circuits that premises are made of."""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

Literal = tuple[bool, tuple[Any, ...]]
Clauses = Iterator[list[Literal]]

PAIRWISE = 8


def var(*name: Any) -> Literal:
    return True, name


def no(literal: Literal) -> Literal:
    return not literal[0], literal[1]


def at_most_one(literals: list[Literal], name: Any) -> Clauses:
    """Pairwise if there are few. Otherwise s[i] says that one of the first i+1 literals is true."""
    if len(literals) <= PAIRWISE:
        yield from ([no(a), no(b)] for a, b in itertools.combinations(literals, 2))
        return
    for i in range(len(literals) - 1):
        yield [no(literals[i]), var(name, i)]
        yield [no(var(name, i)), no(literals[i + 1])]
        if i:
            yield [no(var(name, i - 1)), var(name, i)]


def gate(output: Literal, inputs: Sequence[Literal], rule: Callable[[Any], object]) -> Clauses:
    """The output is `rule` of the inputs' values: a clause for each row of its truth table."""
    for values in itertools.product((0, 1), repeat=len(inputs)):
        unless = [no(x) if value else x for x, value in zip(inputs, values, strict=True)]
        yield [*unless, output if rule(values) else no(output)]


def _at_most(digits: Sequence[Literal], most: int) -> Clauses:
    """A greater number has a 1 where `most` has a 0, and a 1 wherever `most` has one above that."""
    if most < 0:
        yield []
    elif most < 2 ** len(digits):
        ones = [i for i in range(len(digits)) if (most >> i) & 1]
        for i, digit in enumerate(digits):
            if i not in ones:
                yield [no(digit), *(no(digits[j]) for j in ones if j > i)]


def in_range(
    terms: Sequence[tuple[int, Literal]], low: int | None, high: int | None, name: Any
) -> Clauses:
    """A weighted sum of literals lies in a range, by adding in binary.

    A term with a negative weight w is w, plus -w times the opposite literal.
    """
    columns, base = defaultdict[int, deque[Literal]](deque), 0
    for weight, literal in terms:
        base += min(weight, 0)
        for i in range(abs(weight).bit_length()):
            if (abs(weight) >> i) & 1:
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
