"""A count that the checker makes again: an order of work for its tables, and the certificate."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

import numpy as np

from hamtour.check import sentences
from hamtour.check.certificate import PAIR_SECONDS
from hamtour.check.kernel import tables
from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.reading import Move
from hamtour.check.kernel.statement import Statement
from hamtour.evidence.certify import gate
from hamtour.evidence.statements import state
from hamtour.graphs import ordering
from hamtour.model.errors import Refused, Stopped
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem

MOST_MOVES = 500_000


class Order(NamedTuple):
    joins: list[list[int]]
    pairs: float  # an estimate

    @property
    def forecast(self) -> str:
        return sentences.duration(PAIR_SECONDS * self.pairs)


def _joins(edges: list[Move], order: Array) -> list[list[int]]:
    """Vertex by vertex: join its edges to later vertices, and then join that star to the rest."""
    time = np.argsort(order).tolist()
    stars: list[list[int]] = [[] for _ in time]
    for number, (a, b) in enumerate(edges):
        stars[min(time[a], time[b])].append(number)
    joins: list[list[int]] = []

    def joined(first: int | None, second: int) -> int:
        if first is None:
            return second
        joins.append([first, second])
        return len(edges) + len(joins) - 1

    whole = None
    for first, *others in filter(None, stars):
        for edge in others:
            first = joined(first, edge)
        whole = joined(whole, first)
    return joins


def require_recountable(problem: Problem) -> None:
    for constraint in problem.constraints:
        if constraint.key not in tables.RECOUNTABLE:
            raise Stopped(f"the checker cannot recount under {constraint.name()}", "too large")
    if problem.arc_bound(2 * MOST_MOVES) > 2 * MOST_MOVES:
        raise Stopped(f"the checker recounts up to {MOST_MOVES:,} moves", "too large")
    if problem.n < 3:
        raise Stopped("the checker recounts from three vertices up", "too large")


def order_of_work(problem: Problem, keys: Array) -> Order:
    """`keys` suggest orders of the circuit's vertices. Raises Stopped if the checker would stop."""
    statement = Statement(state(problem))
    size, edges, _ = tables.edges_of(statement)
    graph, copies = Graph.from_edges(size, edges), size // statement.size
    hubs = range(copies * problem.n, size)
    found = ordering.narrow_order(graph, list(np.repeat(keys, copies, axis=1)), hubs)
    widest = ordering.profile(graph, found.order)[0].max()
    if found.bits > np.log2(tables.RECOUNT.pairs) or widest > np.log2(tables.MOST_PAIRS):
        raise Stopped(
            f"the checker's recount would make roughly 10^{found.bits * np.log10(2):,.0f} pairs of "
            f"rows, and its limits are {tables.RECOUNT.pairs:,}, and "
            f"{tables.MOST_PAIRS:,} at once",
            "too large",
        )
    return Order(_joins(edges, found.order), 2.0**found.bits)


def recounted(problem: Problem, order: Order, tours: int) -> Outcome:
    """The outcome that there are so many tours. Raises Refused if the checker counts otherwise."""
    statement = Statement(state(problem))
    with gate("the order of work"):
        count, pairs = tables.recount(statement, order.joins)
    digits = str(Decimal(count))
    if count != tours:
        raise Refused(f"the engine counted {Decimal(tours)} tours, and the checker {digits}")
    witness = {"evidence": "proof", "count": digits, "pairs": pairs, "joins": order.joins}
    proved = Proved(statement, "recount", count > 0, "proof", number=count, joins=len(order.joins))
    reason = sentences.claim(proved)
    return Outcome("found" if count else "none", "tables", reason, None, witness, claim="recount")
