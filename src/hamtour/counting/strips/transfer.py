"""The steps that sweep a strip of any length: a head, a period again and again, and a tail.

Every column is swept in the same order. No move goes over more than r columns, so a step depends
only on the r columns behind its own and the r ahead. All columns but the first r and the last r
therefore have the same steps. The one exception is `Step.least`, which looks 2r columns ahead. It
only prunes, and what it says far from the end is true near the end too.
"""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting.counter import OutOfReach
from hamtour.counting.steps import FIRST, Plan, Step, successors, unfold
from hamtour.counting.strips.strip import Strip
from hamtour.graphs import ordering
from hamtour.graphs.multigraph import Multigraph
from hamtour.model.errors import Fault
from hamtour.model.graph import Array

MOST_SLOTS = 64  # cells in a column, times the reach
BATCH = 50_000  # states that are followed between two reports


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


def _before_cells(strip: Strip) -> int:
    return int(strip.path and strip.start is not None)


def _order(graph: Multigraph, strip: Strip, length: int, column: list[int]) -> Array:
    """The vertex that forces a start, the cells by columns, the one that forces an end, the hub."""
    cells = np.add.outer(strip.cells * np.arange(length), column).reshape(-1)
    hub = np.arange(len(cells), len(cells) + strip.path)
    forcing = np.arange(len(cells) + len(hub), graph.n)
    before = _before_cells(strip)
    return np.concatenate([forcing[:before], cells, forcing[before:], hub])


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

    def begins(column: int) -> int:
        return _before_cells(strip) + column * strip.cells

    period = range(begins(first), begins(first + 1))
    order, bits = _best_column(graph, strip, length, period)
    plan = unfold(graph, order)
    if any(plan.steps[index] != plan.steps[index + strip.cells] for index in period):
        raise Fault("the steps of a strip do not repeat")
    tail = range(begins(length - strip.reach), graph.n)
    return Columns(plan, range(period.start), period, tail, first + strip.reach, bits)


# A strip's transfer matrix T, with vectors u and v: the length `shortest` + k has u T^k v tours.
#
# T is kept as a product of sparse factors, one for each cell of a column, which have far fewer
# entries in all than T has. Only states that some tour of some length passes through are kept.


class Factor(NamedTuple):
    """One step. Each choice is an arc, from a state before the step to a state after it."""

    sources: Array
    targets: Array
    shape: tuple[int, int]  # how many states there are after it, and before it

    def times(self, vector: Array) -> Array:
        """In the vector's own arithmetic: exact for Python's integers, and `or` for Booleans."""
        result = np.zeros(self.shape[0], vector.dtype)
        np.add.at(result, self.targets, vector[self.sources])
        return result

    def transposed(self) -> Factor:
        return Factor(self.targets, self.sources, (self.shape[1], self.shape[0]))

    def between(self, before: Array, after: Array) -> Factor:
        """With only the states that these two masks mark."""
        kept = before[self.sources] & after[self.targets]
        sources = np.cumsum(before)[self.sources[kept]] - 1
        targets = np.cumsum(after)[self.targets[kept]] - 1
        return Factor(sources, targets, (int(after.sum()), int(before.sum())))


class Transfer(NamedTuple):
    start: Array  # v: the ways for the head to reach each state, as Python's integers
    factors: list[Factor]  # T, the first step first
    finish: Array  # u: the ways for the tail to make a tour of each state

    @property
    def states(self) -> int:
        return len(self.start)

    @property
    def arcs(self) -> int:
        return sum(len(factor.sources) for factor in self.factors)


def product(factors: Sequence[Factor], vector: Array) -> Array:
    """The vector after these steps."""
    for factor in factors:
        vector = factor.times(vector)
    return vector


def _reversed(factors: Sequence[Factor]) -> list[Factor]:
    return [factor.transposed() for factor in reversed(factors)]


def _explored(
    steps: Sequence[Step], states: list[bytes], spend: Callable[[], None], repeats: bool = False
) -> tuple[list[Factor], list[bytes]]:
    """Each step's arcs from the states that `states` lead to, and the states at the end.

    If the steps repeat, the states after the last are also those before the first.
    """
    layers = [{state: i for i, state in enumerate(states)}, *({} for _ in steps)]  # numbered
    if repeats:
        layers[-1] = layers[0]
    arcs, done = [(array("q"), array("q")) for _ in steps], [0] * len(steps)
    while done[0] < len(layers[0]):
        for i, step in enumerate(steps):
            follow, (sources, targets), later = successors(step), arcs[i], layers[i + 1]
            for state in [*layers[i]][done[i] :]:
                spend()
                for after, _ in follow(state):
                    sources.append(done[i])
                    targets.append(later.setdefault(after, len(later)))
                done[i] += 1
    factors = [
        Factor(np.array(sources), np.array(targets), (len(layers[i + 1]), len(layers[i])))
        for i, (sources, targets) in enumerate(arcs)
    ]
    return factors, [*layers[-1]]


def _trimmed(transfer: Transfer) -> Transfer:
    """Without the states from which no tour can be finished."""
    backwards = _reversed(transfer.factors)
    alive = np.zeros(transfer.states, dtype=bool)
    more = transfer.finish > 0
    while more.any():
        alive |= more
        more = product(backwards, more) & ~alive
    masks = [alive]
    for factor in backwards[:-1]:
        masks.append(factor.times(masks[-1]))
    masks = [alive, *reversed(masks)]
    factors = [f.between(masks[i], masks[i + 1]) for i, f in enumerate(transfer.factors)]
    return Transfer(transfer.start[alive], factors, transfer.finish[alive])


def transfer_of(columns: Columns, tick: Callable[[str], None]) -> Transfer:
    """Raises OutOfReach if there are too many states."""
    if columns.bits > tuning.MOST_TRANSFER_BITS:
        digits = columns.bits * np.log10(2)
        raise OutOfReach(f"the transfer matrix would need roughly 10^{digits:.0f} states")

    def spend() -> None:
        if (so_far := next(followed)) % BATCH == 0:
            tick(f"making the transfer matrix: {so_far:,} states")
            if so_far > (most := tuning.MOST_TRANSFER_STATES):
                raise OutOfReach(f"the transfer matrix needs over {most:,} states")

    steps, followed = columns.plan.steps, itertools.count(1)
    head, reached = _explored([steps[i] for i in columns.head], [FIRST], spend)
    period, states = _explored([steps[i] for i in columns.period], reached, spend, repeats=True)
    tail, ends = _explored([steps[i] for i in columns.tail], states, spend)
    start = np.zeros(len(states), dtype=object)
    start[: len(reached)] = product(head, np.ones(1, dtype=object))
    finish = product(_reversed(tail), np.ones(len(ends), dtype=object))
    return _trimmed(Transfer(start, period, finish))
