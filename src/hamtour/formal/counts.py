"""Recounts and refutations by tables. Lean takes the edges one at a time, so it needs an order."""

import itertools
from collections.abc import Sequence

import numpy as np

from hamtour.check.kernel.statement import Statement
from hamtour.check.kernel.tables import edges_of
from hamtour.formal.problems import Posed
from hamtour.graphs import ordering
from hamtour.model.graph import Graph
from hamtour.model.outcome import Json

Edge = tuple[int, int]
STEPS_OF_A_JOIN = 10_000  # a guess, where the certificate does not give its work


def _as_joined(edges: list[Edge], joins: Sequence[Sequence[int]]) -> list[Edge]:
    """Each join puts its larger part first, so few parts are ever left half done."""
    parts = {number: [edge] for number, edge in enumerate(edges)}
    for number, (i, j) in enumerate(joins, len(edges)):
        larger, smaller = sorted((parts.pop(i), parts.pop(j)), key=len, reverse=True)
        larger += smaller
        parts[number] = larger
    return [edge for part in reversed(parts.values()) for edge in part]


def _effort(order: list[Edge]) -> int:
    """Grows with the frontier as the number of patterns does."""
    first = {v: place for place, edge in reversed(list(enumerate(order))) for v in edge}
    last = {v: place for place, edge in enumerate(order) for v in edge}
    changes = [0] * len(order)
    for v in first:
        changes[first[v]] += 1
        changes[last[v]] -= 1
    return sum(3**width for width in itertools.accumulate(changes))


def narrow_order(problem: Statement) -> list[Edge]:
    """The edges vertex by vertex, as a count by the frontier would take them."""
    size, edges, _ = edges_of(problem)
    hubs = range(problem.n * size // problem.size, size)
    found = ordering.narrow_order(Graph.from_edges(size, edges), [np.arange(size)], hubs)
    time = np.argsort(found.order).tolist()
    return sorted(edges, key=lambda edge: sorted(time[v] for v in edge))


def _plan(posed: Posed, order: list[Edge], looks_ahead: bool = True) -> str:
    source = posed.source
    source.use("Reading", "Tables.Count")
    value = f"⟨readPairs {source.table('order', order)}, {'true' if looks_ahead else 'false'}⟩"
    return source.data("plan", "Tables.Plan", value)


def recount(posed: Posed, certificate: Json) -> tuple[str, str]:
    witness = certificate["witness"]
    plan = _plan(posed, _as_joined(edges_of(posed.checked)[1], witness["joins"]))
    statement = f"NumberOfTours {posed.graph} {posed.kind} {witness['count']}{posed.condition}"
    computed = posed.decide(witness["pairs"], kernel=False)
    return statement, f"Problem.numberOfTours {posed.problem} {posed.numbering} {plan} {computed}"


def by_tables(posed: Posed, witness: Json) -> str:
    """Joins that leave some edges out need only the first part of their order."""
    edges, joins = edges_of(posed.checked)[1], witness["joins"]
    order, is_whole = _as_joined(edges, joins), len(joins) == len(edges) - 1
    if is_whole:
        order = min(order, narrow_order(posed.checked), key=_effort)
    computed = posed.decide(STEPS_OF_A_JOIN * len(joins), kernel=False)
    return f"Problem.no_tour_by_tables {posed.terms} {_plan(posed, order, is_whole)} {computed}"
