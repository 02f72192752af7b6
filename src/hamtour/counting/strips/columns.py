"""The steps that sweep a strip of any length: a head, a period again and again, and a tail.

Every column is swept in the same order. No move goes over more than r columns, so a step depends
only on the r columns behind its own and the r ahead. All columns but the first r and the last r
therefore have the same steps. The one exception is `Step.least`, which looks 2r columns ahead. It
only prunes, and what it says far from the end is true near the end too.
"""

from __future__ import annotations

import itertools
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting.counter import OutOfReach
from hamtour.counting.multigraph import Multigraph
from hamtour.counting.steps import Plan, unfold
from hamtour.counting.strips.strip import Strip
from hamtour.graphs import ordering
from hamtour.model.errors import Fault
from hamtour.model.graph import Array

MOST_SLOTS = 64  # cells in a column, times the reach


class Columns(NamedTuple):
    """The length n is swept by `head`, n - `shortest` times `period`, and `tail`."""

    plan: Plan  # of one length; the three ranges are places among its steps
    head: range
    period: range
    tail: range
    shortest: int
    bits: float  # log2 of the estimated states in a period


def _multigraph(strip: Strip, length: int) -> Multigraph:
    """As `restate` gives it, but not trimmed, since trimming may spread far from the ends."""
    circuit = strip.at(length).circuit
    edges = circuit.graph.edges.astype(np.int64)
    graph = Multigraph(
        n=circuit.graph.n,
        edges=edges,
        lifts=edges[:, None],
        sweeps=np.arange(circuit.graph.n)[None],
        charges=np.zeros(len(edges), np.int64),
    )
    forced = [sorted(move) for move in circuit.forced]
    return graph.requiring(np.array([edge in forced for edge in edges.tolist()], dtype=bool))


def _order(graph: Multigraph, strip: Strip, length: int, column: list[int]) -> Array:
    """The vertex that forces a start, if any; the cells, by columns; a path's hub, if any."""
    cells = np.add.outer(strip.cells * np.arange(length), column).reshape(-1)
    hub = np.arange(len(cells), strip.at(length).circuit.graph.n)
    return np.concatenate([np.arange(len(cells) + len(hub), graph.n), cells, hub])


def _best_column(
    graph: Multigraph, strip: Strip, length: int, middle: range
) -> tuple[Array, float]:
    """An order, improved by moving one cell of the column at a time, and the bits of `middle`."""

    def bits_of(column: list[int]) -> float:
        bits, _ = ordering.profile(graph.simple, _order(graph, strip, length, column))
        return float(np.logaddexp2.reduce(bits[middle]))

    best = list(range(strip.cells))
    least = bits_of(best)
    moves = list(itertools.permutations(range(strip.cells), 2))
    for old, new in (4 * moves)[: tuning.COLUMN_ORDERS]:
        column = best.copy()
        column.insert(new, column.pop(old))
        if (bits := bits_of(column)) < least - 0.01:
            best, least = column, bits
    return _order(graph, strip, length, best), least


def columns_of(strip: Strip) -> Columns:
    """Raises OutOfReach if the frontier is far too wide for any sweep."""
    if strip.cells * strip.reach > MOST_SLOTS:
        raise OutOfReach(f"the frontier would span over {MOST_SLOTS} cells")
    first = max(2, strip.reach)  # a path's hub can have two edges only after two cells
    length = first + 2 + 2 * strip.reach
    graph = _multigraph(strip, length)
    before = graph.n - strip.at(length).circuit.graph.n

    def begins(column: int) -> int:
        return before + column * strip.cells

    period = range(begins(first), begins(first + 1))
    order, bits = _best_column(graph, strip, length, period)
    plan = unfold(graph, order)
    if any(plan.steps[index] != plan.steps[index + strip.cells] for index in period):
        raise Fault("the steps of a strip do not repeat")
    tail = range(begins(length - strip.reach), graph.n)
    return Columns(plan, range(period.start), period, tail, first + strip.reach, bits)
