"""Two ways to give a solver less than the whole problem: lazy cuts, and thin subgraphs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from hamtour import tuning
from hamtour.graphs.merging import Cycles
from hamtour.model.outcome import Json
from hamtour.model.problem import Circuit
from hamtour.solver.slices import Sliced


def lazy_cuts(
    solve: Callable[[], Cycles | None], cut: Callable[[Cycles], None], tours: int = 1
) -> Sliced[Cycles | None]:
    """Ask for covers by cycles, and cut each off, until one has only as many cycles as `tours`.

    `solve` gives a cover's cycles, no cycles if it needs more time, or None if no cover is left,
    which is then the result. `cut` demands that each of the cycles be left. Pauses after each call.
    """
    while (cycles := solve()) is not None:
        if len(cycles) == tours:
            return cycles
        if cycles:
            cut(cycles)
        yield
    return None


def statistics_of(
    variables: int, clauses: int, conflicts: int | None, seconds: float, cuts: int = 0
) -> Json:
    """What an answer says of a SAT solver's run. The seconds are those inside the solver."""
    sizes = {"variables": variables, "clauses": clauses}
    return sizes | {"conflicts": conflicts, "cuts": cuts, "solver_seconds": round(seconds, 6)}


def thinned(circuit: Circuit, seed: int) -> Iterator[Circuit]:
    """Ever denser random subgraphs, while they have under half of the arcs. Forced moves stay.

    Every vertex keeps a few random arcs out and a few in. Finding no tour here proves nothing.
    """
    graph, degree = circuit.graph, tuning.THIN_DEGREE
    if circuit.side_constraints or graph.arcs <= 4 * degree * graph.n:
        return
    draw = np.random.default_rng(seed).random(graph.arcs)
    rank = np.empty(graph.arcs, dtype=np.int64)
    rank[np.argsort(graph.tails + draw)] = np.arange(graph.arcs) - graph.indptr[graph.tails]
    if graph.directed:
        by_head = np.argsort(graph.heads + draw)
        heads = graph.heads[by_head]
        rank[by_head] = np.minimum(rank[by_head], np.arange(graph.arcs) - heads.searchsorted(heads))
    rank[[arc for move in circuit.forced if (arc := graph.arc(*move)) >= 0]] = 0
    if not graph.directed:
        rank = np.minimum(rank, rank[np.argsort(graph.heads, kind="stable")])
    while graph.arcs > 4 * degree * graph.n:
        yield replace(circuit, graph=graph.keeping(rank < degree))
        degree *= tuning.THIN_GROWTH
