"""The constraints. docs/contributing.md says how to add one."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from hamtour.constraints.clues import Clues
from hamtour.constraints.moves import Forbid, Require, Uncrossed
from hamtour.constraints.regions import Regions
from hamtour.constraints.stops import End, Start, Through
from hamtour.constraints.sums import Balanced, Sums
from hamtour.constraints.symmetry import Symmetry
from hamtour.model.constraint import Constraint
from hamtour.model.problem import Problem

# In the order in which they are parsed, stated and encoded.
CONSTRAINTS: dict[str, type[Constraint]] = {
    kind.key: kind
    for kind in (
        Start,
        End,
        Require,
        Forbid,
        Clues,
        Regions,
        Symmetry,
        Uncrossed,
        Through,
        Sums,
        Balanced,
    )
}


def by_keyword() -> dict[str, type[Constraint]]:
    """The constraints that a user can give, by their keys and by the names of their flags."""
    flagged = [(kind.flag, kind) for kind in CONSTRAINTS.values() if kind.flag]
    return {word: kind for flag, kind in flagged for word in (kind.key, flag.name or kind.key)}


def constrained(problem: Problem, **values: Any) -> Problem:
    """The problem with these constraints, given by their values, in place of any that it had.

    None or an empty tuple removes one.

    >>> from hamtour.model.board import Board
    >>> constrained(Problem(Board((3, 4))), start=0, forbid=((0, 6),)).constraints
    (Start(value=0), Forbid(value=((0, 6),)))
    """
    given = {constraint.key: constraint for constraint in problem.constraints}
    for key, value in values.items():
        given.pop(key, None)
        if value is not None and value != ():
            given[key] = CONSTRAINTS[key](value)
    order = list(CONSTRAINTS)
    return replace(problem, constraints=tuple(given[key] for key in sorted(given, key=order.index)))
