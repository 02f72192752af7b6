"""The title and the caption of a picture. Both name every constraint of the problem."""

from __future__ import annotations

import math

from hamtour.model.board import Board
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def board_phrase(board: Board) -> str:
    """The size, with any holes and joined edges."""
    phrase = board.name
    if board.wrap:
        phrase = f"the {phrase} {'cylinder' if len(board.wrap) == 1 else 'torus'}"
    if board.mask is not None:
        phrase += f" less {counted(math.prod(board.shape) - board.n, 'cell')}"
    return phrase


def title_of(problem: Problem, outcome: Outcome) -> str:
    space, kind = problem.space, "path" if problem.path else "cycle"
    where = space.name
    if isinstance(space, Board):
        where = f"{problem.piece.name} on {board_phrase(space)}"
    said = {"found": "a Hamiltonian", "none": "no Hamiltonian", "unknown": "no answer on a"}
    what = f"{said[outcome.status]} {kind}"
    if outcome.tour is not None and len(outcome.tour) < problem.n:
        what = f"a {kind} through {len(outcome.tour):,} of {problem.n:,} {problem.nouns}"
    if outcome.tour is not None and outcome.status == "unknown" and len(outcome.tour) == problem.n:
        what = f"a Hamiltonian {kind}"
    if outcome.claim == "property" and outcome.witness is not None:
        what = ("" if outcome.status == "found" else "not ") + outcome.witness["property"]
    elif outcome.attempt is not None:
        what = f"find a Hamiltonian {kind}" if outcome.tour is None else f"an attempt at a {kind}"
    elif outcome.claim == "disjoint" and outcome.witness is not None:
        what = f"{outcome.witness['number']} disjoint Hamiltonian {kind}s" + (
            "" if outcome.tour is not None else " cannot be"
        )
    return f"{where}: {what}{problem.describe_constraints()}"


def caption_of(problem: Problem, outcome: Outcome, with_reason: bool = True) -> str:
    """Nothing for a complete tour with no constraint, whose picture says all."""
    complete = (
        outcome.status == "found"
        and problem.objective is None
        and (outcome.tour is None or len(outcome.tour) == problem.n)
    )
    if complete and not problem.constraints and outcome.claim not in ("disjoint", "property"):
        return ""
    title = title_of(problem, outcome)
    if isinstance(problem.space, Board):
        title = title[0].upper() + title[1:]
    return f"{title}. {outcome.reason}".strip() if with_reason and not complete else f"{title}."
