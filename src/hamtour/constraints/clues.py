"""Clues: cells that a tour must visit at given steps, as the numbers of a puzzle's picture are."""

from __future__ import annotations

import numbers
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.phrases import brief, first_few
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph
from hamtour.model.limits import amount
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel


def steps_allowed(graph: Graph, positions: dict[int, int]) -> Array:
    """allowed[t, v]: whether a walk between the known positions either side of t can be at v."""
    vertex_at = {t: v for v, t in positions.items()}
    steps = range(max(vertex_at) + 1)
    allowed = np.ones((len(steps), graph.n), dtype=bool)
    ways = [(steps, graph.tails, graph.heads), (steps[::-1], graph.heads, graph.tails)]
    for order, tails, heads in ways:
        here = np.zeros(graph.n, dtype=bool)
        for t in order:
            onward = heads[here[tails]]
            here[:] = False
            if t in vertex_at:
                here[vertex_at[t]] = True
            else:
                here[onward] = True
                here[list(positions)] = False
            allowed[t] &= here
    return allowed


def _pairs(word: Any) -> Iterator[tuple[Any, Any]]:
    """From "CELL=STEP" or a pair, from a list of these, or from a dict."""
    is_pair = isinstance(word, tuple) and len(word) == 2 and isinstance(word[1], numbers.Integral)
    is_one = is_pair or isinstance(word, str) or not isinstance(word, Iterable)
    for item in word.items() if isinstance(word, Mapping) else [word] if is_one else word:
        pair = item.rsplit("=", 1) if isinstance(item, str) else item
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise InputError(f"--clue {brief(item)}: expected CELL=STEP")
        yield pair[0], pair[1]


def _given(word: Any, problem: Problem) -> Iterator[tuple[int, int]]:
    finder = Finder(problem.space)
    for cell, step in _pairs(() if word is None else word):
        if not re.fullmatch(r"\s*\d{1,18}\s*", str(step)) or not 1 <= int(step) <= problem.n:
            raise InputError(
                f"--clue {brief(cell)}={brief(step)}: a step is from 1 to {amount(problem.n)}"
            )
        yield finder.cell("clue", cell), int(step)


class Clues(Constraint):
    """`value` holds pairs of a vertex and its step, from 1."""

    key = "clues"
    flag = Flag("CELL=STEP", "visit this cell at this step, from 1", repeatable=True, name="clue")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        spell, cells, steps = problem.space.spell, dict[int, int](), dict[int, int]()
        for v, step in [*(in_file or ()), *_given(word, problem)]:
            if cells.setdefault(step, v) != v:
                raise InputError(f"two clues for step {step}: {spell(cells[step])} and {spell(v)}")
            if steps.setdefault(v, step) != step:
                raise InputError(f"two clues for {spell(v)}: the steps {steps[v]} and {step}")
        clues = tuple(sorted(steps.items()))
        for role, vertex, step in (("start", problem.start, 1), ("end", problem.end, problem.n)):
            for cell, clue in clues:
                if vertex is not None and (cell == vertex) != (clue == step):
                    raise InputError(
                        f"the {role}, {spell(vertex)}, is step {step}, "
                        f"but a clue puts step {clue} at {spell(cell)}"
                    )
        return cls(clues) if clues else None

    @classmethod
    def typed(cls, word: Any) -> list[str]:
        pairs = (
            (",".join(map(str, c)) if isinstance(c, tuple | list) else c, s)
            for c, s in _pairs(word)
        )
        return [f"{cell}={step}" for cell, step in pairs]

    def words(self, problem: Problem) -> list[str]:
        return [f"{problem.typed(v)}={step}" for v, step in self.value]

    def misses(self, problem: Problem, tours: Array) -> Array:
        places = np.stack([(tours == v).argmax(axis=1) + 1 - step for v, step in self.value])
        gaps = abs(places) if problem.path else np.minimum(places % problem.n, -places % problem.n)
        return np.sqrt(gaps).sum(axis=0)

    def describe(self, problem: Problem) -> str:
        def spelled(clue: tuple[int, int]) -> str:
            return f"the clue {clue[1]} at {problem.space.spell(clue[0])}"

        return f"with {first_few(self.value, spelled, 'clues', most=1)}"

    def steps(self, n: int) -> dict[int, int]:
        return dict(self.value)

    def _allowed(self, problem: Problem, formula: ArcFormula) -> Array:
        if self.key not in formula.memo:
            positions = dict(problem.positions(formula.partial))
            formula.memo[self.key] = steps_allowed(formula.graph, positions)
        return formula.memo[self.key]

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        yield from (("step", t) for t in range(len(self._allowed(problem, formula))))
        yield from (("place", v) for v in range(formula.graph.n))

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        """The variable ("at", v, t) says that v is at position t."""
        make = _one_vertex_at if group[0] == "step" else _one_position_for
        return make(formula, self._allowed(problem, formula), group[1])

    def post(self, problem: Problem, model: CircuitModel) -> None:
        n, known = model.graph.n, problem.positions(model.partial)
        positions = [model.model.new_int_var(0, n - 1, "") for _ in range(n)]
        for v, position in known:
            model.model.add(positions[v] == position)
        for (u, v), arc in model.by_move.items():
            if v != known[0][0]:
                model.model.add(positions[v] == positions[u] + 1).only_enforce_if(arc)

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        number, n = np.cumsum(keep) - 1, int(keep.sum())
        for v, step in self.value:
            at_the_end = problem.end is not None and (v == problem.end) != (step == n)
            if not keep[v] or step > n or at_the_end:
                return None
        return type(self)(tuple((int(number[v]), step) for v, step in self.value))

    def kept_by(self, problem: Problem, group: Array) -> Array:
        cells = [v for v, _ in self.value]
        return np.asarray((group[:, cells] == cells).all(axis=1))


def _one_vertex_at(formula: ArcFormula, allowed: Array, t: int) -> Clauses:
    """One vertex is at position t, and an arc joins it to the vertex at t - 1."""
    now = np.flatnonzero(allowed[t]).tolist()
    yield from formula.exactly_one([formula.var("at", v, t) for v in now], ("step", t))
    if t == 0:
        return
    before, tails = allowed[t - 1], formula.graph.tails
    for v in now:
        arcs = formula.arcs_into(v)
        arcs = arcs[before[tails[arcs]]]
        here = formula.var("at", v, t)
        there = [formula.var("at", u, t - 1) for u in tails[arcs].tolist()]
        yield [-here, *there]
        yield from ((-at, -here, arc + 1) for at, arc in zip(there, arcs.tolist(), strict=True))
    for u in np.flatnonzero(before).tolist():
        onward = (v for v in formula.graph.neighbours[u] if allowed[t, v])
        yield [-formula.var("at", u, t - 1), *(formula.var("at", v, t) for v in onward)]


def _one_position_for(formula: ArcFormula, allowed: Array, v: int) -> Clauses:
    """At most one; and exactly one if the positions span the whole tour."""
    literals = [formula.var("at", v, t) for t in np.flatnonzero(allowed[:, v]).tolist()]
    if len(allowed) == formula.graph.n:
        return formula.exactly_one(literals, ("place", v))
    return formula.at_most_one(literals, ("place", v))
