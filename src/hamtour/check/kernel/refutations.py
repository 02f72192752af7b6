"""That there is no tour, by one of the kernel's rules."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .reading import Json, Move, need, record
from .spaces import Board
from .statement import Statement


class Outline(NamedTuple):
    """All that an untrusted helper is shown of a problem. Nothing in it can be changed."""

    n: int
    hub: int | None
    directed: bool
    is_box: bool  # so its cells need not all be listed
    start: int | None
    end: int | None
    must: tuple[Move, ...]
    out: Callable[[int], tuple[int, ...]]
    into: Callable[[int], tuple[int, ...]]
    beside: Callable[[int], tuple[int, ...]]
    vertices: Callable[[], range]


# An untrusted helper. From an obstruction for which the kernel has no rule, it makes a proof by
# inequalities, and some facts with which to explain it.
Expand = Callable[[Outline, Any], tuple[Any, Json]]


class Refuted(NamedTuple):
    """There is no tour in question. The facts only explain why."""

    problem: Statement
    evidence: str
    kind: str
    facts: Json


# For each rule: what its evidence is called, and its keys.
RULES = {
    "clauses": ("proof", "premises lines"),
    "lrat": ("proof", "premises lines"),
    "linear": ("proof", "sum parts rows steps"),
    "bound": ("obstruction", "cells"),
    "parity": ("obstruction", ""),
    "colours": ("obstruction", "cells"),
    "symmetry": ("obstruction", ""),
    "forced": ("obstruction", "moves"),
    "cases": ("proof", "branches"),
    "tables": ("proof", "joins"),
}


def outline_of(problem: Statement) -> Outline:
    is_box = isinstance(problem.space, Board) and problem.space.places is None
    shape = problem.n, problem.hub, problem.directed, is_box
    ends = problem.start, problem.end, problem.must
    return Outline(*shape, *ends, problem.out, problem.into, problem.beside, problem.vertices)


def refute(
    problem: Statement,
    value: Any,
    expand: Expand,
    least: int,
    known: Sequence[list[int]] = (),
    most: int | None = None,
) -> Refuted:
    """There is no tour of `least` cells or more, other than those in `known`.

    `most` limits the cost in question, times the objective's sign.
    """
    need(type(value) is dict and type(value.get("kind")) is str, "the refutation is missing")
    kind = value["kind"]
    if kind not in ("clauses", "lrat", "linear", "bound"):
        need(least >= problem.n, "this kind of refutation rules out complete tours only")
        need(not (problem.path and problem.n == 1), "a single cell is a path")

    def apply(rule: str, fields: Json) -> Json:
        if rule in ("clauses", "lrat"):
            from .premises import Formula

            return Formula(problem, least, known).refute(fields)
        if rule == "linear":
            from . import inequalities, rows

            return inequalities.refute(rows.Program(problem, fields, least, known, most), fields)
        if rule == "tables":
            from . import tables

            return tables.refute(problem, fields)
        if rule in ("forced", "cases"):
            from . import cases

            return (cases.forced if rule == "forced" else cases.refute)(problem, fields)
        from . import counting

        if rule == "bound":
            return counting.bound(problem, fields, least)
        by = {"parity": counting.parity, "colours": counting.colours, "symmetry": counting.symmetry}
        return by[rule](problem, fields)

    if kind not in RULES:
        proof, facts = expand(outline_of(problem), value)
        apply("linear", record(proof, "the expansion", "rows steps"))
        return Refuted(problem, "obstruction", kind, facts)
    evidence, keys = RULES[kind]
    fields = record(value, "the refutation", f"evidence kind {keys}")
    need(fields.get("evidence") == evidence, f"the evidence of this kind is `{evidence}`")
    return Refuted(problem, evidence, kind, apply(kind, fields))
