"""Evidence that there is no tour: obstructions, which a person can follow, and proofs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..fields import choice, need, record
from ..statement import Statement
from . import (
    bound,
    cases,
    clauses,
    colours,
    degree,
    disconnected,
    forced,
    hall,
    linear,
    lrat,
    parity,
    separator,
    symmetry,
    tables,
)


class Refutation(NamedTuple):
    """A rule that rules out complete tours. `keys` are those of its evidence."""

    evidence: str
    keys: str
    check: Callable[[Statement, dict[str, Any]], str]


COMPLETE_TOURS = {
    "degree": Refutation("obstruction", "cells", degree.check),
    "disconnected": Refutation("obstruction", "cells", disconnected.check),
    "parity": Refutation("obstruction", "", parity.check),
    "colours": Refutation("obstruction", "cells", colours.check),
    "separator": Refutation("obstruction", "cells", separator.check),
    "hall": Refutation("obstruction", "cells", hall.check),
    "forced": Refutation("obstruction", "moves", forced.check),
    "symmetry": Refutation("obstruction", "", symmetry.check),
    "cases": Refutation("proof", "branches", cases.check),
    "tables": Refutation("proof", "joins", tables.check),
}


def refute(
    problem: Statement,
    value: Any,
    least: int,
    known: Sequence[list[int]] = (),
    most: int | None = None,
) -> str:
    """There is no tour of `least` cells or more, other than those in `known`.

    `most` limits the cost in question, times the objective's sign.
    """
    need(type(value) is dict, "the refutation is missing")
    if value.get("kind") == "clauses":
        return clauses.check(problem, _fields(value, "proof", "premises lines"), least, known)
    if value.get("kind") == "lrat":
        return lrat.check(problem, _fields(value, "proof", "premises lines"), least, known)
    if value.get("kind") == "linear":
        return linear.check(problem, _fields(value, "proof", "sum parts rows steps"), least, most)
    if value.get("kind") == "bound":
        return bound.check(problem, _fields(value, "obstruction", "cells"), least)
    rule = choice(value.get("kind"), "the kind of refutation", COMPLETE_TOURS)
    need(least >= problem.n, "this kind of refutation rules out complete tours only")
    need(not (problem.path and problem.n == 1), "a single cell is a path")
    return rule.check(problem, _fields(value, rule.evidence, rule.keys))


def _fields(value: Any, evidence: str, keys: str) -> dict[str, Any]:
    fields = record(value, "the refutation", f"evidence kind {keys}")
    need(fields.get("evidence") == evidence, f"the evidence of this kind is `{evidence}`")
    return fields
