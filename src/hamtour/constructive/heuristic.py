"""What the heuristics share: the moves that they must make, and when they give up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from hamtour.model.graph import Graph, Move
from hamtour.model.outcome import Outcome, Settings


def forced_moves(graph: Graph, moves: Iterable[Move]) -> list[Move] | None:
    """The moves without repeats, or None if one is missing or too many meet at a vertex."""
    distinct = sorted({(a, b) if graph.directed or a < b else (b, a) for a, b in moves})
    tails, heads = Counter(a for a, _ in distinct), Counter(b for _, b in distinct)
    load, most = (tails | heads, 1) if graph.directed else (tails + heads, 2)
    if max(load.values(), default=0) > most or any(graph.arc(a, b) < 0 for a, b in distinct):
        return None
    return distinct


def may_go_on(settings: Settings, effort_left: bool) -> bool:
    """A time limit, where there is one, takes the place of a heuristic's own bound on effort."""
    return effort_left if settings.deadline is None else settings.seconds_left > 0


def gave_up(engine: str, why: str) -> Outcome:
    return Outcome(
        "unknown", engine, f"{why}; --engine auto can say whether there is a tour.", cause="gave up"
    )
