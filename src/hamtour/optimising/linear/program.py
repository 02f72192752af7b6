"""Tours as the points of a linear program. The checker has its own definition of each row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from hamtour.encodings.arcs import Group
from hamtour.model.cost import capped
from hamtour.model.graph import Array, Graph, Move
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear.parts import parts_of


class Row(NamedTuple):
    """`values` times the variables `columns` sum to at most `most`."""

    name: Group
    columns: Array
    values: Array
    most: float
    is_equation: bool = False
    unit: int = 1  # a power of two; the checker's row, divided by this, implies ours


class Program:
    """The variables are the moves of `graph`; the visits, if cells may be skipped; and the parts.

    `graph` is the circuit's, or some of it. Only tours that score below `ceiling` matter.
    `scores` are exact. `cost` has them in floating point, in a `unit` that suits HiGHS.
    """

    def __init__(self, goal: Goal, graph: Graph, ceiling: int, unit: int | None = None) -> None:
        self.goal, self.graph, self.ceiling = goal, graph, ceiling
        circuit, self.moves = goal.problem.circuit, graph.edges
        self.of_arc = graph.edge_numbers()
        self.parts = parts_of(goal.pairs(self.moves), self.moves, graph, goal.longest)
        self.first_visit = m = len(self.moves)
        self.first_part = m + (graph.n if goal.longest else 0)
        size = self.first_part + len(self.parts)
        self.low, self.high, scores = np.zeros(size), np.ones(size), goal.of_moves(self.moves)
        self.scores = np.append(scores, np.zeros(size - m, dtype=np.int64))
        self.scores[self.first_part :] = goal.sign
        self.high[self.first_part :] = [len(part.pairs) for part in self.parts]
        self.low[self.variables(circuit.forced)] = 1
        if goal.longest:
            self.scores[m : m + goal.problem.n] = -1
            self.low[[m + v for v in {*circuit.visited, circuit.hub} if v is not None]] = 1
        scores = self.scores if self.parts else capped(self.scores, ceiling, 2 * graph.n)
        self.unit = unit or max(1, int(abs(scores).max(initial=0)) // 10**5)
        self.cost = (scores / self.unit).astype(np.float64)

    @property
    def least(self) -> int:
        """Tours have at least so many cells."""
        return 1 - self.ceiling if self.goal.longest else self.goal.problem.n

    def variables(self, moves: Sequence[Move]) -> list[int]:
        """Those of the moves that the graph has."""
        return [int(self.of_arc[arc]) for a, b in moves if (arc := self.graph.arc(a, b)) >= 0]

    def name(self, variable: int) -> list[int]:
        is_move = variable < self.first_visit
        return self.moves[variable].tolist() if is_move else [variable - self.first_visit]

    def within(self, vertices: Sequence[int]) -> Array:
        """The moves with both ends among these."""
        graph, members = self.graph, np.array(vertices)
        inside = np.zeros(graph.n, dtype=bool)
        inside[members] = True
        stops = graph.indptr[members + 1]
        counts = stops - graph.indptr[members]
        arcs = np.arange(counts.sum()) + np.repeat(stops - counts.cumsum(), counts)
        arcs = arcs[inside[graph.heads[arcs]]]
        return self.of_arc[arcs if graph.directed else arcs[graph.tails[arcs] < graph.heads[arcs]]]

    def made(
        self,
        name: Group,
        terms: Sequence[tuple[float, Any]],
        most: float,
        visits: Sequence[tuple[float, Any]] = (),
        unit: int = 1,
    ) -> Row:
        """Each term is a coefficient with its variables, and each of `visits` one with vertices."""
        for coefficient, vertices in visits:
            if self.goal.longest:
                terms = [*terms, (coefficient, self.first_visit + np.array(vertices, dtype=int))]
            else:
                most -= coefficient * len(vertices)
        columns = np.concatenate([np.asarray(each, dtype=np.int32) for _, each in terms])
        values = np.repeat([float(c) for c, _ in terms], [len(each) for _, each in terms])
        if len(terms) > 1:
            columns, inverse = np.unique(columns, return_inverse=True)
            values = np.bincount(inverse, values, len(columns)).astype(float)
            columns, values = columns[values != 0], values[values != 0]
        return Row(name, columns, values, most, name[0] in ("degree", "indegree"), unit)

    def equations(self) -> Iterator[Group]:
        for rule in ("degree", "indegree") if self.graph.directed else ("degree",):
            yield from ((rule, v) for v in range(self.graph.n))

    def row(self, name: Group) -> Row:
        graph, problem = self.graph, self.goal.problem
        match name:
            case "degree", v:
                moves = self.of_arc[graph.indptr[v] : graph.indptr[v + 1]]
                return self.made(name, [(1, moves)], 0, [(-1 if graph.directed else -2, [v])])
            case "indegree", v:
                return self.made(name, [(1, np.flatnonzero(graph.heads == v))], 0, [(-1, [v])])
            case "cut", (i, j, inside):
                visits = [(-1, [v for v in inside if v != i]), (1, [] if j is None else [j])]
                return self.made(name, [(1, self.within(inside))], 0 if j is None else 1, visits)
            case "comb", sets:
                most = sum(map(len, sets)) - (3 * len(sets) - 2) // 2
                return self.made(name, [(1, self.within(each)) for each in sets], most)
            case "other", cycle:
                made = self.variables([(cycle[i - 1], v) for i, v in enumerate(cycle)])
                return self.made(name, [(1, made)], len(cycle) - 1)
            case "part", (p, *coefficients):
                part, values = self.parts[p], np.array(coefficients, dtype=float)
                most = (values[0] * part.counts + part.ways @ values[1:]).max(initial=-1e9)
                columns = np.append(self.first_part + p, part.moves).astype(np.int32)
                return Row(name, columns[values != 0], values[values != 0], most)
        (owner,) = (each for each in problem.side_constraints if name[0] == each.row_rule)
        return self.made(name, *owner.row(problem, self, name[1]))
