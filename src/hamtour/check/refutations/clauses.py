"""Replay a clausal proof whose lines say which clauses to propagate, as in LRAT."""

import re
from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, array, need
from ..formula import Formula
from ..statement import Statement

LONG_WORD = re.compile(r"(?<!\S)\S{19}")


def require_short_numbers(lines: list[Any]) -> None:
    """Reading a very long number would take time that no budget counts."""
    for place, line in enumerate(lines, 1):
        if type(line) is str and LONG_WORD.search(line):
            raise Invalid(f"proof line {place} has a number of over 18 digits")


def parse(line: Any, place: int, expected: int) -> tuple[list[int], list[int]]:
    """A line is `number literals 0 hints 0`."""
    try:
        first, *rest, last = map(int, line.split())
        middle = rest.index(0)
    except (AttributeError, ValueError):
        raise Invalid(f"proof line {place} is not `number literals 0 hints 0`") from None
    need(first == expected and last == 0, f"proof line {place} is misnumbered or unfinished")
    return rest[:middle], rest[middle + 1 :]


def follows(clause: list[int], hints: list[int], clauses: list[list[int]]) -> bool:
    """Suppose the clause false. Each hint must then force one literal, and the last must fail."""
    false = set(clause)
    for done, hint in enumerate(hints, 1):
        if not 1 <= hint <= len(clauses):
            return False
        rest = set(clauses[hint - 1]) - false
        if len(rest) != 1:
            return not rest and done == len(hints)
        false.add(-rest.pop())
    return False


def replay(clauses: list[list[int]], lines: Any) -> None:
    """Clauses are numbered from 1, and each line's clause joins them."""
    clause = None
    for place, line in enumerate(array(lines, "the proof"), 1):
        clause, hints = parse(line, place, len(clauses) + 1)
        if not follows(clause, hints, clauses):
            raise Invalid(f"proof line {place} does not follow from its hints")
        clauses.append(clause)
    need(clause == [], "the proof does not end with the empty clause")


def check(
    problem: Statement, fields: dict[str, Any], least: int, known: Sequence[list[int]]
) -> str:
    need(array(fields.get("lines"), "the proof"), "the proof has no line")
    require_short_numbers(fields["lines"])
    problem.cells()
    replay(Formula(problem, least, known).build(fields.get("premises")), fields["lines"])
    return say.by_clauses(problem, fields["premises"], len(fields["lines"]), least, bool(known))
