"""Literals and clauses, with variables that have names."""

import itertools
from collections.abc import Iterator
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
