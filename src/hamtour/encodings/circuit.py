"""Tours as a CP-SAT model. Importing this imports OR-Tools, so do it late, in a worker."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from ortools.sat.python import cp_model

from hamtour.encodings.arcs import ArcFormula
from hamtour.model.constraint import Constraint
from hamtour.model.cost import Cost
from hamtour.model.graph import Array, Move
from hamtour.model.problem import Circuit, Problem

MOST_TOTAL = 2**53  # CP-SAT reports a bound in floating point


class CircuitModel:
    """One Boolean for each arc, in the graph's order.

    `single` asks for one cycle through `add_circuit`; without it any cover by cycles will do.
    `partial` lets the tour skip cells.
    """

    def __init__(self, circuit: Circuit, single: bool = True, partial: bool = False) -> None:
        self.circuit, self.graph, self.partial = circuit, circuit.graph, partial
        self.model = model = cp_model.CpModel()
        graph = self.graph
        self.moves = list(zip(graph.tails.tolist(), graph.heads.tolist(), strict=True))
        self.arcs = [model.new_bool_var("") for _ in self.moves]
        self.by_move = dict(zip(self.moves, self.arcs, strict=True))
        self._edges: dict[Move, Any] = {}
        kept = {circuit.hub, *circuit.visited}
        skips = {v: model.new_bool_var("") for v in range(graph.n) if partial and v not in kept}
        self.skips = skips
        arcs = [(u, v, arc) for (u, v), arc in self.by_move.items()]
        arcs += [(v, v, skip) for v, skip in skips.items()]
        self._add_degrees(arcs, partial)
        if single and arcs:
            model.add_circuit(arcs)
        if partial:
            model.add(sum(skips.values()) < graph.n)
        self._add_constraints()

    def _add_degrees(self, arcs: list[tuple[int, int, Any]], partial: bool) -> None:
        """`add_circuit` ignores a vertex with no arc, and takes one edge both ways as a cycle."""
        sides: list[list[Any]] = [[] for _ in range(2 * self.graph.n)]
        for u, v, arc in arcs:
            sides[2 * u].append(arc)
            sides[2 * v + 1].append(arc)
        for side in sides:
            self.model.add_exactly_one(side)
        if self.graph.directed:
            return
        for u, v in self.graph.edges.tolist():
            if not (partial and v == self.circuit.hub):
                self.model.add_at_most_one(self.some((u, v), (v, u)))

    def some(self, *moves: Move) -> list[Any]:
        return [self.by_move[move] for move in moves if move in self.by_move]

    def edge(self, move: Move) -> Any:
        """A Boolean for a move of an undirected graph, made in either direction."""
        if move not in self._edges:
            self._edges[move] = made = self.model.new_bool_var("")
            self.model.add_exactly_one([~made, *self.some(move, move[::-1])])
        return self._edges[move]

    def total(self, problem: Problem, cost: Cost) -> Any:
        """The tour's cost as a linear expression; None if its numbers are too large."""
        arcs = np.array(self.moves, dtype=np.int64).reshape(-1, 2)
        real, moves = np.flatnonzero((arcs < problem.n).all(axis=1)), problem.graph.edges
        weights = cost.of_moves(problem, arcs[real]).tolist()
        if sum(map(abs, weights)) > MOST_TOTAL:
            return None
        terms = [self.arcs[arc] for arc in real.tolist()]
        for pair in moves[cost.pairs(problem, moves)[:, :2]].tolist():
            first, second = (self.edge((a, b)) for a, b in pair)
            terms.append(both := self.model.new_bool_var(""))
            self.model.add_bool_or([~first, ~second, both])
            self.model.add_bool_and([first, second]).only_enforce_if(both)
        return cp_model.LinearExpr.weighted_sum(terms, weights + [1] * (len(terms) - len(weights)))

    def _add_constraints(self) -> None:
        circuit, model = self.circuit, self.model
        for u, v in circuit.required:
            model.add_bool_or(self.some((u, v), *([] if self.graph.directed else [(v, u)])))
        for move in circuit.fixed_arcs(self.partial):
            model.add_bool_or(self.some(move))
        if circuit.problem is not None:
            for constraint in circuit.side_constraints:
                constraint.post(circuit.problem, self)

    def add_clauses_of(self, constraint: Constraint) -> None:
        """Add a side constraint as the clauses that SAT would get."""
        formula = ArcFormula(self.circuit, least=0 if self.partial else None)
        variables = defaultdict(lambda: self.model.new_bool_var(""), enumerate(self.arcs, 1))
        if self.partial:
            for v in range(formula.cells):
                variables[formula.skip(v)[0]] = self.skips.get(v, self.model.new_constant(0))
        for group in formula.groups_of(constraint):
            for clause in formula.clauses(group):
                self.model.add_bool_or([variables[x] if x > 0 else ~variables[-x] for x in clause])

    def border(self, vertices: Array | Sequence[int]) -> list[list[Any]]:
        """The arcs that leave a set of vertices, and those that enter it."""
        inside = np.isin(np.arange(self.graph.n), vertices)
        tails, heads = inside[self.graph.tails], inside[self.graph.heads]
        crossing = (tails & ~heads, heads & ~tails)
        return [[self.arcs[i] for i in np.flatnonzero(arcs)] for arcs in crossing]

    def add_cut(self, vertices: Sequence[int]) -> None:
        """Some arc leaves this set, and some arc enters it."""
        for arcs in self.border(vertices):
            self.model.add_bool_or(arcs)

    def successors(self, solution: Sequence[int]) -> Array:
        """Each vertex's successor, from the values of all variables. A skipped one is its own."""
        chosen = np.flatnonzero(np.array(list(solution)[: len(self.arcs)]))
        return self.graph.successors(chosen)
