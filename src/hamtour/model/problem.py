"""A question about tours, and the same question as one about cycles."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from hamtour.model import moves
from hamtour.model.board import Board
from hamtour.model.constraint import Constraint
from hamtour.model.cost import Objective
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Complete, Graph, Move, Network
from hamtour.model.piece import KNIGHT, Piece


@dataclass(frozen=True, eq=False)
class Circuit:
    """A problem restated as a search for a Hamiltonian cycle, which is all that engines see.

    A path gains one more vertex, the hub, joined to every cell that may be an end. The hub is the
    last vertex. A path of one cell then becomes a cycle of two vertices, so its graph is directed.
    """

    graph: Graph
    hub: int | None = None
    required: tuple[Move, ...] = ()  # taken either way round, unless the graph is directed
    fixed: tuple[Move, ...] = ()  # taken in this direction; set by the start and end cells
    problem: Problem | None = None  # None for a circuit that an engine has made for its own use

    @property
    def forced(self) -> tuple[Move, ...]:
        """Every move that the cycle must make. One may be missing from the graph: then none can.

        On an undirected graph with no side constraint, an engine may ignore the direction of these
        moves and leave it to `Problem.tour_from`.
        """
        return self.required + self.fixed

    @property
    def side_constraints(self) -> tuple[Constraint, ...]:
        """The constraints that the graph and `forced` do not express."""
        return () if self.problem is None else self.problem.side_constraints

    @property
    def visited(self) -> tuple[int, ...]:
        """The cells that even a tour that skips some must visit."""
        return () if self.problem is None else tuple(self.problem.steps)

    def fixed_arcs(self, partial: bool) -> tuple[Move, ...]:
        """If a cycle may skip cells, only an arc can say that its end comes just before step 1."""
        problem = self.problem
        if not partial or self.fixed or problem is None or problem.end is None:
            return self.fixed
        return tuple((problem.end, v) for v, step in problem.steps.items() if step == 1)


@dataclass(frozen=True, eq=False)
class Problem:
    """A space, a piece and constraints. Cells are given as vertices, and steps count from 1.

    A tour is an array of vertices in visiting order, the first not repeated.
    """

    space: Board | Network
    piece: Piece = KNIGHT  # ignored on a network
    path: bool = False
    constraints: tuple[Constraint, ...] = ()
    objective: Objective | None = None  # only the question for the best tour looks at it

    def has_only(self, *keys: str) -> bool:
        """Whether every constraint is one of these. It is how a method declares what it takes."""
        return all(constraint.key in keys for constraint in self.constraints)

    def value_of(self, key: str, default: Any = None) -> Any:
        return next((each.value for each in self.constraints if each.key == key), default)

    @property
    def side_constraints(self) -> tuple[Constraint, ...]:
        return tuple(constraint for constraint in self.constraints if constraint.is_side)

    @property
    def start(self) -> int | None:
        return self.value_of("start")

    @property
    def end(self) -> int | None:
        return self.value_of("end")

    @property
    def clues(self) -> tuple[tuple[int, int], ...]:
        return self.value_of("clues", ())

    @property
    def stops(self) -> list[int]:
        """The start, the waypoints and the end, as far as they are given."""
        stops = dict.fromkeys([self.start, *self.value_of("through", ()), self.end])
        return [vertex for vertex in stops if vertex is not None]

    @property
    def regions(self) -> tuple[int, ...] | None:
        return self.value_of("regions")

    @property
    def symmetry(self) -> str | None:
        return self.value_of("symmetry")

    @property
    def require(self) -> tuple[Move, ...]:
        return tuple(move for constraint in self.constraints for move in constraint.required())

    @property
    def forbid(self) -> tuple[Move, ...]:
        return tuple(move for constraint in self.constraints for move in constraint.forbidden())

    def board(self, flag: str) -> Board:
        """The space, for a flag that only a board can take."""
        if not isinstance(self.space, Board):
            raise InputError(f"{flag} applies to boards, and {self.space.name} is a graph")
        return self.space

    def describe_constraints(self) -> str:
        """For a title: nothing, or for example " from (0,0), with the symmetry rot90"."""
        return ",".join(f" {constraint.describe(self)}" for constraint in self.constraints)

    @property
    def n(self) -> int:
        return self.space.n

    @property
    def directed(self) -> bool:
        return isinstance(self.space, Network) and self.space.graph.directed

    @property
    def is_complete(self) -> bool:
        """Whether the space is a graph with every edge."""
        return isinstance(self.space, Network) and self.space.graph.arcs == self.n * (self.n - 1)

    @property
    def colour_slack(self) -> int:
        """By how many cells one colour may outnumber the other, if every move changes colour."""
        return 1 if self.path else 0

    @property
    def noun(self) -> str:
        return "cell" if isinstance(self.space, Board) else "vertex"

    @property
    def nouns(self) -> str:
        return "cells" if isinstance(self.space, Board) else "vertices"

    @cached_property
    def steps(self) -> dict[int, int]:
        """The step of each vertex whose step a constraint settles."""
        return {v: step for each in self.constraints for v, step in each.steps(self.n).items()}

    @property
    def reversible(self) -> bool:
        """Whether a tour walked backwards is another tour. This holds for all tours or for none."""
        if self.directed or self.n == 1:
            return False
        if not all(each.is_reversible(self) for each in self.constraints):
            return False
        steps = list(self.steps.values())
        if self.path:
            return all(2 * step == self.n + 1 for step in steps)
        return all(2 * (step - steps[0]) % self.n == 0 for step in steps)

    def typed(self, vertex: int) -> str:
        """A cell as a flag takes it."""
        name = self.space.spell(vertex)
        return name.strip("()") if isinstance(self.space, Board) else shlex.quote(name)

    def is_move(self, tail: int, head: int) -> bool:
        """Whether the space has this move, forbidden or not."""
        if isinstance(self.space, Board):
            return moves.is_move(self.space, self.piece, tail, head)
        return self.space.graph.arc(tail, head) >= 0

    def arc_bound(self, enough: int) -> int:
        """At least the number of arcs, or any number above `enough`. Builds no graph."""
        if isinstance(self.space, Board):
            return moves.arc_bound(self.space, self.piece, enough)
        return self.space.graph.arcs

    @cached_property
    def legal_moves(self) -> Array:
        """The space's edges or arcs in sorted order, the forbidden ones too."""
        return (replace(self, constraints=()) if self.forbid else self).graph.edges

    @cached_property
    def _keys(self) -> Array:
        return self.legal_moves.astype(np.int64) @ [self.n, 1]

    def numbers_of(self, moves: Array) -> Array:
        """The row of each of these among the `legal_moves`."""
        ordered = moves if self.directed else np.sort(moves)
        return np.searchsorted(self._keys, ordered.astype(np.int64) @ [self.n, 1])

    @cached_property
    def graph(self) -> Graph:
        """The legal moves, less the forbidden ones."""
        if isinstance(self.space, Board):
            return moves.board_graph(self.space, self.piece).without(self.forbid)
        return self.space.graph.without(self.forbid)

    @cached_property
    def image(self) -> Array | None:
        """Where the symmetry sends each vertex of `circuit`; None if there is no symmetry."""
        if self.symmetry is None:
            return None
        image = self.board("--symmetry").image(self.symmetry)
        return np.append(image, self.n) if self.path and image is not None else image

    @cached_property
    def circuit(self) -> Circuit:
        hub = self.n if self.path else None
        ends = [(hub, self.start), (self.end, hub)] if self.path else [(self.end, self.start)]
        fixed = tuple((a, b) for a, b in ends if a is not None and b is not None)
        graph = self._graph_with_hub() if self.path else self.graph
        # A copy of the problem, since a cycle of references would keep a large graph alive.
        return Circuit(graph, hub, self.require, fixed, replace(self))

    def _graph_with_hub(self) -> Graph:
        graph, hub, size = self.graph, self.n, self.n + 1
        ends = np.arange(hub, dtype=np.int64)
        if self.start is not None and self.end is not None:
            ends = np.array([self.start, self.end], dtype=np.int64)
        if isinstance(graph, Complete) and hub > 1:
            others = np.setdiff1d(np.arange(hub), ends).tolist()
            return graph.without([move for v in others for move in ((v, hub), (hub, v))], more=1)
        inner = graph.tails.astype(np.int64) * size + graph.heads
        keys = np.concatenate([inner, ends * size + hub, hub * size + ends])
        return Graph.from_keys(size, keys, graph.directed or hub == 1)

    def positions(self, partial: bool = False) -> tuple[tuple[int, int], ...]:
        """For a problem with clues: vertices of `circuit`, and how far each comes after the first.

        `partial` says that the tour may skip cells.
        """
        if not self.clues:
            return ()
        steps = self.steps
        if self.end is not None and (partial or self.path or self.start is not None):
            # A fixed arc places the end, however long the tour is.
            steps = dict(self.clues) | ({} if self.start is None else {self.start: 1})
        known = sorted(steps.items(), key=lambda pair: pair[1])
        if self.path:
            return ((self.n, 0), *known)
        return tuple((v, step - known[0][1]) for v, step in known)

    def moves_of(self, tour: Array) -> Array:
        """A row for each move of a tour."""
        moves = np.column_stack([tour, np.roll(tour, -1)])
        return moves[:-1] if self.path else moves

    def cycle_from(self, tour: Array) -> list[int]:
        """The cycle of `circuit` that a tour stands for."""
        return [*tour.tolist(), self.n] if self.path else tour.tolist()

    def tour_from(self, cycle: Any) -> Array:
        """Turn a cycle of `circuit` into a tour: drop the hub, then rotate and orient it."""
        order = np.asarray(cycle)
        steps = dict(self.steps)
        if self.end is not None and self.end != self.start:
            steps[self.end] = len(order) - 1 if self.path else len(order)  # it may skip cells
        anchor, step = (self.n, 0) if self.path else next(iter(steps.items()), (None, 1))
        tours, ways = [], [order] if self.directed else [order, order[::-1]]
        for way in ways:
            at = int(np.argmin(way) if anchor is None else np.argmax(way == anchor))
            turned = np.roll(way, step - 1 - at)
            tours.append(turned[:-1] if self.path else turned)
        fits = (
            tour for tour in tours if all(v in tour[s - 1 : s].tolist() for v, s in steps.items())
        )
        suits = (t for t in fits if all(each.suits_direction(self, t) for each in self.constraints))
        return next(suits, tours[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return Problem, tuple(getattr(self, f.name) for f in fields(self))  # without the caches
