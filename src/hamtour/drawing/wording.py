"""The title and the caption of a picture. Both come from the claim, and name every constraint."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from hamtour.model.board import Board
from hamtour.model.cost import Cost
from hamtour.model.outcome import Claim, Outcome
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


def cost_kind(cost: Cost) -> str:
    """What a cost is. Its name does not say that, since weights may have any name."""
    return str(cost.state()["kind"]) if cost.has_pairs else "total"


def _kind(problem: Problem) -> str:
    return "path" if problem.path else "cycle"


def _exists(problem: Problem, outcome: Outcome) -> str:
    article = "no" if outcome.status == "none" else "a"
    return f"{article} Hamiltonian {_kind(problem)}{problem.describe_constraints()}"


def _one_of_several(problem: Problem, outcome: Outcome) -> str:
    number, constraints = 1 + len(outcome.others), problem.describe_constraints()
    if outcome.claim == "count" and number == 1:
        return f"the only Hamiltonian {_kind(problem)}{constraints}"
    how_many = f"the {number:,}" if outcome.claim == "count" else f"at least {number:,}"
    return f"one of {how_many} Hamiltonian {_kind(problem)}s{constraints}"


def _disjoint(problem: Problem, outcome: Outcome) -> str:
    number = (outcome.witness or {})["number"]
    if number == 1:
        return _exists(problem, outcome)
    tours = f"{number} disjoint Hamiltonian {_kind(problem)}s{problem.describe_constraints()}"
    return f"no {tours}" if outcome.status == "none" else tours


def _property(problem: Problem, outcome: Outcome) -> str:
    name = f"{(outcome.witness or {})['property']}{problem.describe_constraints()}"
    return f"not {name}" if outcome.status == "none" else name


def _bound(outcome: Outcome, cost: Cost | None) -> object:
    """The value that no tour beats, from the search or from a certificate, if there is one."""
    if outcome.optimum is not None:
        return outcome.optimum.bound
    units = (outcome.witness or {}).get("bound")
    return units if units is None or cost is None else cost.amount(units)


def _longest(problem: Problem, outcome: Outcome) -> str:
    kind, constraints = _kind(problem), problem.describe_constraints()
    if outcome.tour is None:
        return f"no {kind} of any length{constraints}"
    if len(outcome.tour) == problem.n:
        return _exists(problem, outcome)
    visited = f"through {len(outcome.tour):,} of {problem.n:,} {problem.nouns}{constraints}"
    bound = _bound(outcome, None)
    if outcome.status == "found" and bound in (None, len(outcome.tour)):
        return f"a longest {kind}, {visited}"
    if bound is None:
        return f"a {kind} {visited}"
    return f"a {kind} {visited}; none visits more than {bound:,}"


def _optimum(problem: Problem, outcome: Outcome) -> str:
    if problem.objective is None or outcome.tour is None:
        return _exists(problem, outcome)
    cost, sign = problem.objective
    value, bound = cost.amount(cost.of_tour(problem, outcome.tour)), _bound(outcome, cost)
    if cost_kind(cost) == "total":
        what, least, less = f"total of `{shortened(cost.name, 40)}`", "least", "less"
        amount, greatest = f"a {what} of {value:,}", "greatest"
    else:
        what, least, less = cost_kind(cost), "fewest", "fewer"
        amount, greatest = counted(int(value), what.removesuffix("s")), "most"
    tour = _exists(problem, outcome) + ("," if problem.constraints else "")
    if value == bound:
        return f"{tour} with the {least if sign > 0 else greatest} {what}, {value:,}"
    if bound is None:
        return f"{tour} with {amount}"
    return f"{tour} with {amount}; none has {less if sign > 0 else 'more'} than {bound:,}"


CLAIMS: dict[Claim, Callable[[Problem, Outcome], str]] = {
    "exists": _exists,
    "distinct": _one_of_several,
    "count": _one_of_several,
    "disjoint": _disjoint,
    "property": _property,
    "longest": _longest,
    "optimum": _optimum,
}


def _what(problem: Problem, outcome: Outcome) -> str:
    kind, constraints = _kind(problem), problem.describe_constraints()
    if outcome.attempt is not None:
        task = "find a Hamiltonian" if outcome.tour is None else "an attempt at a"
        return f"{task} {kind}{constraints}"
    if outcome.status == "unknown" and outcome.tour is None:
        return f"no answer about {kind}s{constraints}"
    if outcome.claim == "exists" and outcome.tour is not None and len(outcome.tour) < problem.n:
        return _longest(problem, replace(outcome, status="unknown"))
    if outcome.claim == "exists" and outcome.optimum is not None:  # it stopped before any bound
        return _optimum(problem, outcome)
    unchecked = ", on a solver's word" if _is_a_solvers_word(outcome) else ""
    return CLAIMS[outcome.claim](problem, outcome) + unchecked


def _is_a_solvers_word(outcome: Outcome) -> bool:
    is_bound = outcome.optimum is not None and outcome.optimum.bound_evidence == "solver"
    return is_bound or outcome.evidence == "solver"


def title_of(problem: Problem, outcome: Outcome) -> str:
    space = problem.space
    if isinstance(space, Board):
        return f"{problem.piece.name} on {board_phrase(space)}: {_what(problem, outcome)}"
    return f"{space.name}: {_what(problem, outcome)}"


def caption_of(problem: Problem, outcome: Outcome, with_reason: bool = True) -> str:
    """Nothing for a complete tour with no constraint, whose picture says all."""
    is_complete = outcome.tour is None or len(outcome.tour) == problem.n
    is_shown = outcome.status == "found" and is_complete
    if is_shown and outcome.claim == "exists" and not problem.constraints:
        return ""
    title = title_of(problem, outcome)
    if isinstance(problem.space, Board):
        title = title[0].upper() + title[1:]
    needs_reason = not is_shown or outcome.claim in ("optimum", "property")
    return f"{title}. {outcome.reason}".strip() if with_reason and needs_reason else f"{title}."
