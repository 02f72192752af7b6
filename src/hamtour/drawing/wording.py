"""What each claim says in a picture's title. Every phrase names every constraint."""

from __future__ import annotations

import math

from hamtour.model.board import Board
from hamtour.model.cost import Cost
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
        surfaces = ("Möbius strip", "Klein bottle") if board.twisted else ("cylinder", "torus")
        phrase = f"the {phrase} {surfaces[len(board.wrap) > 1]}"
    if board.mask is not None:
        phrase += f" less {counted(math.prod(board.shape) - board.n, 'cell')}"
    return phrase


def cost_kind(cost: Cost) -> str:
    """What a cost is. Its name does not say that, since weights may have any name."""
    return str(cost.state()["kind"])


def _kind(problem: Problem) -> str:
    return "path" if problem.path else "cycle"


def exists(problem: Problem, outcome: Outcome) -> str:
    article = "no" if outcome.status == "none" else "a"
    return f"{article} Hamiltonian {_kind(problem)}{problem.describe_constraints()}"


def one_of_several(problem: Problem, outcome: Outcome) -> str:
    number, constraints = 1 + len(outcome.others), problem.describe_constraints()
    if outcome.claim == "count" and number == 1:
        return f"the only Hamiltonian {_kind(problem)}{constraints}"
    how_many = f"the {number:,}" if outcome.claim == "count" else f"at least {number:,}"
    return f"one of {how_many} Hamiltonian {_kind(problem)}s{constraints}"


def disjoint(problem: Problem, outcome: Outcome) -> str:
    number = (outcome.witness or {})["number"]
    if number == 1:
        return exists(problem, outcome)
    tours = f"{number} disjoint Hamiltonian {_kind(problem)}s{problem.describe_constraints()}"
    return f"no {tours}" if outcome.status == "none" else tours


def has_property(problem: Problem, outcome: Outcome) -> str:
    name = f"{(outcome.witness or {})['property']}{problem.describe_constraints()}"
    return f"not {name}" if outcome.status == "none" else name


def _bound(outcome: Outcome, cost: Cost | None) -> object:
    """The value that no tour beats, from the search or from a certificate, if there is one."""
    if outcome.optimum is not None:
        return outcome.optimum.bound
    units = (outcome.witness or {}).get("bound")
    return units if units is None or cost is None else cost.amount(units)


def longest(problem: Problem, outcome: Outcome) -> str:
    kind, constraints = _kind(problem), problem.describe_constraints()
    if outcome.tour is None:
        return f"no {kind} of any length{constraints}"
    if len(outcome.tour) == problem.n:
        return exists(problem, outcome)
    visited = f"through {len(outcome.tour):,} of {problem.n:,} {problem.nouns}{constraints}"
    bound = _bound(outcome, None)
    if (outcome.claim, outcome.status) == ("longest", "found") and bound in (
        None,
        len(outcome.tour),
    ):
        return f"a longest {kind}, {visited}"
    if bound is None:
        return f"a {kind} {visited}"
    return f"a {kind} {visited}; none visits more than {bound:,}"


def optimum(problem: Problem, outcome: Outcome) -> str:
    if problem.objective is None or outcome.tour is None:
        return exists(problem, outcome)
    cost, sign = problem.objective
    value, bound = cost.amount(cost.of_tour(problem, outcome.tour)), _bound(outcome, cost)
    if not cost.has_pairs:
        weights = "the weights " if cost_kind(cost) == "weights" else ""
        what = f"total of {weights}`{shortened(cost.name, 40)}`"
        if cost.name == "weight" and problem.space.read and problem.space.read["metric"]:
            what = "length in km" if problem.space.read["metric"] == "globe" else "length"
        amount, best, better = f"{value:,} as its {what}", ("least", "greatest"), ("less", "more")
    else:
        what = cost_kind(cost)
        amount = counted(int(value), what.removesuffix("s"))
        best, better = ("fewest", "most"), ("fewer", "more")
    tour = exists(problem, outcome) + ("," if problem.constraints else "")
    if value == bound:
        return f"{tour} with the {best[0] if sign > 0 else best[1]} {what}, {value:,}"
    if bound is None:
        return f"{tour} with {amount}"
    return f"{tour} with {amount}; none has {better[0] if sign > 0 else better[1]} than {bound:,}"


def unanswered(problem: Problem, outcome: Outcome) -> str:
    return f"no answer about {_kind(problem)}s{problem.describe_constraints()}"


def attempt(problem: Problem, outcome: Outcome) -> str:
    task = "find a Hamiltonian" if outcome.tour is None else "an attempt at a"
    return f"{task} {_kind(problem)}{problem.describe_constraints()}"
