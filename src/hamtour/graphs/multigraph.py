"""The one question that every counting method answers, and how problems are restated as it.

The question: how many Hamiltonian cycles has an undirected multigraph, among those whose edges'
charges add up to an accepted residue? Paths, required moves, arcs and symmetry are all reduced to
it here, one tour to one cycle, so the methods know nothing of them. `solver.folding` finds
symmetric tours in the same way.
"""

from __future__ import annotations

import hashlib
import itertools
import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hamtour.graphs.backtrack import Backtrack
from hamtour.model.board import Board
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Problem

MOST_SWEEPS = 6
MOST_TRIMS = 64


@dataclass(frozen=True, eq=False)
class Multigraph:
    """A graph that may have parallel edges. A loop is allowed, and is never part of a cycle."""

    n: int
    edges: Array  # (m, 2)
    lifts: Array  # (m, copies, 2): the moves that an edge stands for, padded with -1
    sweeps: Array  # (any, n): sort keys that suggest orders of the vertices
    charges: Array  # (m,): an edge's charge, from its first end to its second
    modulus: int = 1
    accepted: tuple[int, ...] = (0,)
    hubs: tuple[int, ...] = ()  # vertices that may be joined to everything
    arcs: Multigraph | None = None  # what this was made from, if by `as_arcs`

    @cached_property
    def incident(self) -> list[list[tuple[int, int]]]:
        """For each vertex, its (edge, other end) pairs, without loops."""
        lists: list[list[tuple[int, int]]] = [[] for _ in range(self.n)]
        for edge, (a, b) in enumerate(self.edges.tolist()):
            if a != b:
                lists[a].append((edge, b))
                lists[b].append((edge, a))
        return lists

    @cached_property
    def simple(self) -> Graph:
        return Graph.from_edges(self.n, self.edges)

    @cached_property
    def degrees(self) -> Array:
        proper = self.edges[self.edges[:, 0] != self.edges[:, 1]]
        return np.bincount(proper.reshape(-1), minlength=self.n)

    @cached_property
    def digest(self) -> str:
        head = repr((self.n, self.modulus, self.accepted)).encode()
        body = np.column_stack([self.edges, self.charges]).astype("<i8").tobytes()
        return hashlib.sha256(head + body).hexdigest()

    def search(self, favoured: Array | None = None) -> Backtrack:
        accepted = [residue in self.accepted for residue in range(self.modulus)]
        return Backtrack(self.n, self.edges, self.charges, accepted, favoured)

    def trimmed(self) -> Multigraph:
        """Without loops, and without the other edges of a vertex that has two forced ones."""
        kept = np.flatnonzero(self.edges[:, 0] != self.edges[:, 1])
        for _ in range(MOST_TRIMS):
            ends = self.edges[kept]
            forced = (np.bincount(ends.reshape(-1), minlength=self.n)[ends] == 2).any(axis=1)
            full = np.bincount(ends[forced].reshape(-1), minlength=self.n) >= 2
            useless = full[ends].any(axis=1) & ~forced
            if not useless.any():
                break
            kept = kept[~useless]
        return replace(
            self, edges=self.edges[kept], lifts=self.lifts[kept], charges=self.charges[kept]
        )

    def requiring(self, required: Array) -> Multigraph:
        """Put a new vertex in the middle of each marked edge, so that every cycle takes it."""
        split = np.flatnonzero(required)
        middles = self.n + np.arange(len(split))
        edges = np.concatenate([self.edges, np.column_stack([middles, self.edges[split, 1]])])
        edges[split, 1] = middles
        earlier = self.sweeps[:, self.edges[split]].min(axis=2)
        return replace(
            self,
            n=self.n + len(split),
            edges=edges,
            lifts=np.concatenate([self.lifts, np.full_like(self.lifts[split], -1)]),
            sweeps=np.concatenate([self.sweeps, earlier], axis=1),
            charges=np.concatenate([self.charges, np.zeros_like(split)]),
        )

    def both_ways(self) -> Multigraph:
        """Each edge, and its reverse with the opposite charge."""
        return replace(
            self,
            edges=np.concatenate([self.edges, self.edges[:, ::-1]]),
            lifts=np.concatenate([self.lifts, self.lifts]),
            charges=np.concatenate([self.charges, -self.charges % self.modulus]),
        )

    def as_arcs(self) -> Multigraph:
        """Make cycles follow each edge from its first end to its second (Karp's reduction).

        Vertex v becomes the path 3v, 3v + 1, 3v + 2, entered at the first and left at the last.
        """
        first = np.flatnonzero(np.arange(3 * self.n) % 3 < 2)
        blank = np.full((len(first), *self.lifts.shape[1:]), -1)
        return replace(
            self,
            n=3 * self.n,
            edges=np.concatenate([3 * self.edges + (2, 0), np.column_stack([first, first + 1])]),
            lifts=np.concatenate([self.lifts, blank]),
            sweeps=np.repeat(self.sweeps, 3, axis=1),
            charges=np.concatenate([self.charges, np.zeros_like(first)]),
            hubs=tuple(3 * hub + part for hub in self.hubs for part in range(3)),
            arcs=self,
        )


def likely_bits(degrees: Array) -> float:
    """A generous log2 of the number of cycles: Bethe's estimate of the covers by cycles."""
    d = degrees[degrees > 2].astype(float)
    return float(np.sum(np.log2(d - 1) + (d / 2 - 1) * np.log2(1 - 2 / d)))


def sweeps_of(problem: Problem) -> Array:
    """The ranks of the circuit's vertices when a board is read along each of its axes."""
    size = problem.circuit.graph.n
    if not isinstance(problem.space, Board):
        return np.arange(size)[None]
    shape = problem.space.shape
    cells = problem.space.coordinates(np.arange(problem.n))
    axes = sorted((a for a, side in enumerate(shape) if side > 1), key=shape.__getitem__) or [0]
    rows = []
    for turn in itertools.islice(itertools.permutations(axes), MOST_SWEEPS):
        rank = np.argsort(np.lexsort(cells[:, turn].T))
        rows += [rank, problem.n - 1 - rank]
    return np.pad(np.array(rows), ((0, 0), (0, size - problem.n)), constant_values=size)


def _powers(image: Array) -> Array | None:
    """The rows image^0, image^1, ..., if this map can carry some Hamiltonian cycle onto itself.

    It would turn the cycle, and then all its orbits have one size, or reflect it, and then it is
    an involution that fixes at most two vertices.
    """
    rows = [np.arange(len(image))]
    while True:
        after = image[rows[-1]]
        fixed = int((after == rows[0]).sum())
        if fixed == len(image):
            return np.array(rows)
        if fixed and (fixed > 2 or len(rows) > 1):
            return None
        rows.append(after)


def restate(
    problem: Problem, image: Array | None = None, keep_direction: bool = False
) -> list[Multigraph]:
    """Multigraphs whose accepted cycles match, one for one, the tours that `image` keeps.

    `image` permutes the vertices of `problem.circuit`. A tour that it turns is a cycle through its
    orbits which, once round, has moved on by a generator of the group; an edge's charge records by
    how much it moves on. A tour that it reflects is a path through the orbits, between two places
    on the mirror. `keep_direction` leaves the reflected tours out. Clues and regions are ignored.
    """
    circuit = problem.circuit
    graph, size = circuit.graph, circuit.graph.n
    powers = _powers(np.arange(size) if image is None else image)
    if powers is None or size < (2 if graph.directed else 3):
        return []

    def named(moves: Array) -> Array:
        ends = moves if graph.directed else np.sort(moves, axis=-1)
        return ends[..., 0] * size + ends[..., 1]

    edges = graph.edges.astype(np.int64)
    lifts = powers[:, edges].transpose(1, 0, 2)
    names = named(lifts)
    chosen = np.isin(names, names[:, 0]).all(axis=1) & (names[:, 0] == names.min(axis=1))
    edges, lifts, names = edges[chosen], lifts[chosen], names[chosen]
    forced = named(np.array(circuit.forced, dtype=np.int64).reshape(-1, 2))
    if not np.isin(forced, names).all():
        return []
    required = np.asarray(np.isin(names, forced).any(axis=1))
    lifts[:, 1:][names[:, 1:] == names[:, :1]] = -1  # an edge whose ends are swapped lifts once

    order = len(powers)
    leaders, orbit = np.unique(powers.min(axis=0), return_inverse=True)
    turns = powers.argmin(axis=0)
    quotient = Multigraph(
        n=len(leaders),
        edges=orbit[edges],
        lifts=lifts,
        sweeps=sweeps_of(problem)[:, powers[:, leaders]].min(axis=1),
        charges=(turns[edges[:, 0]] - turns[edges[:, 1]]) % order,
        hubs=() if circuit.hub is None else (int(orbit[circuit.hub]),),
    )
    on_mirror = powers[-1] == powers[0]
    if order == 1:
        whole = quotient.requiring(required)
        parts = [whole.as_arcs() if graph.directed else whole]
    else:
        parts = [] if on_mirror.any() else _turned(quotient, required, order, graph.directed)
    if order == 2 and not (keep_direction or graph.directed):
        parts += _reflected(quotient, required, orbit[on_mirror])
    return [part for part in map(Multigraph.trimmed, parts) if part.degrees.min() >= 2]


def _turned(quotient: Multigraph, required: Array, order: int, directed: bool) -> list[Multigraph]:
    generators = tuple(c for c in range(order) if math.gcd(c, order) == 1)
    if directed:
        return [replace(quotient, modulus=order, accepted=generators).requiring(required).as_arcs()]
    if order == 2 and quotient.n == 2:  # the cycle is two parallel edges
        required = required | (quotient.edges[:, 0] != quotient.edges[:, 1])
    if order == 2 or (order.bit_count() == 1 and quotient.n > 2):
        # The generators are the odd residues, and an edge's parity is the same either way round.
        parities = replace(quotient, charges=quotient.charges % 2, modulus=2, accepted=(1,))
        return [parities.requiring(required)]
    # Of a cycle's two directions, whose charges are c and -c, accept one.
    half = replace(quotient, modulus=order, accepted=generators[: len(generators) // 2])
    return [half.requiring(required).both_ways().as_arcs()]


def _reflected(quotient: Multigraph, required: Array, fixed: Array) -> list[Multigraph]:
    """Join a new hub to the places on the mirror: fixed vertices, and edges that swap ends."""
    edges, hub = quotient.edges.copy(), quotient.n
    along = np.isin(edges, fixed).all(axis=1)  # an edge that lies in the mirror is of no use
    if (along & required).any():
        return []
    edges[edges[:, 0] == edges[:, 1], 1] = hub
    edges = np.concatenate([edges[~along], np.column_stack([fixed, np.full_like(fixed, hub)])])
    half = Multigraph(
        n=hub + 1,
        edges=edges,
        lifts=np.concatenate([quotient.lifts[~along], np.full((len(fixed), 2, 2), -1)]),
        sweeps=np.pad(quotient.sweeps, ((0, 0), (0, 1)), constant_values=2 * hub),
        charges=np.zeros(len(edges), dtype=np.int64),
        hubs=(*quotient.hubs, hub),
    )
    return [half.requiring(np.concatenate([required[~along], np.ones(len(fixed), dtype=bool)]))]


def from_edges(problem: Problem, graph: Multigraph, cycles: Array) -> Array:
    """The tours that these cycles of `graph` stand for, each written from its proper first cell.

    On a cycle, the next vertex is the sum of this one's two neighbours less the one before.
    """
    size, rows = problem.circuit.graph.n, np.arange(len(cycles))
    starts = rows * (size + 1) + 1  # each row has a spare place in front, for the padding
    tails, heads = (
        graph.lifts[..., end].take(cycles, axis=0).reshape(len(rows), -1) + starts[:, None]
        for end in (0, 1)
    )
    sums = np.bincount(tails.reshape(-1), heads.reshape(-1), len(rows) * (size + 1))
    directed = problem.circuit.graph.directed
    if not directed:
        sums += np.bincount(heads.reshape(-1), tails.reshape(-1), len(sums))
    around = sums.astype(np.int64)

    anchor = next(v for v in (problem.circuit.hub, problem.start, problem.end, 0) if v is not None)
    before = starts + anchor
    if directed:
        here = around[before]
    elif problem.path and problem.start is not None:
        here = starts + problem.start
    elif problem.end is not None and problem.end != anchor:
        here = around[before] - (starts + problem.end)
    else:
        at = ((tails == before[:, None]) | (heads == before[:, None])).argmax(axis=1)
        here = tails[rows, at] + heads[rows, at] - before
        here = np.minimum(here, around[before] - here)
    walk = np.empty((size, len(rows)), np.int64)
    for step in range(size):
        walk[step] = here
        before, here = here, around[here] if directed else around[here] - before
    ends_there = problem.path or (problem.start is None and problem.end is not None)
    walk = walk[: problem.n] if ends_there else np.roll(walk, 1, axis=0)
    return np.ascontiguousarray((walk - starts).T, dtype=np.int32)
