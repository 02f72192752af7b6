"""Obstructions as certificates hold them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem


def witness(kind: str, cells: Any = ()) -> Json:
    named = {"cells": sorted(map(int, cells))} if len(cells) else {}
    return {"evidence": "obstruction", "kind": kind} | named


def outcome_of(found: Json | None) -> Outcome | None:
    return None if found is None else Outcome("none", "obstruction", witness=found)


def cannot_alternate(problem: Problem, dark: int, is_dark: Callable[[int], bool]) -> bool:
    """If every move changes colour: whether the counts or the known steps rule out a tour."""
    excess = 2 * dark - problem.n
    if abs(excess) > problem.colour_slack:
        return True
    begins_dark = {is_dark(v) == (step % 2 == 1) for v, step in problem.steps.items()}
    if excess:
        begins_dark.add(excess > 0)
    return len(begins_dark) == 2
