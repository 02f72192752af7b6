"""The obstructions that count, as more pigeons than holes; and that as a clausal proof.

The pigeons are taken in turn. A hole is *open* from its first pigeon to its last. After each pigeon
a counter over the open holes shows that as many of them are used as there are pigeons so far, less
the holes that have been closed. In the end that is more than are open. With p pigeons and at most w
open holes, the proof has about p w² lines.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from scipy.sparse import csgraph, csr_array

from hamtour.exporting.lemmas import FALSE, TRUE, Lemmas
from hamtour.graphs import sparse
from hamtour.model.problem import Problem

# For each hole that a pigeon may take, the literals that put it there. Unit propagation must show
# that one of a pigeon's literals is true, and that one in a hole makes the other pigeons' false.
Pigeon: TypeAlias = Mapping[Hashable, Sequence[int]]
Row: TypeAlias = dict[int, int]  # for each k, that at least k of the holes so far are used

NUMBERS_A_CELL = 22  # of a counter, in its definition and its lemmas


def _at_least(row: Row, k: int) -> int:
    return TRUE if k <= 0 else row.get(k, FALSE)


def _counted(lemmas: Lemmas, fewer: int, as_many: int, used: int) -> int:
    """k holes are used: k - 1 before this one, and either a k-th before it or this one."""
    if fewer == FALSE or as_many == used == FALSE:
        return FALSE
    x = lemmas.new()
    lemmas.add(-x, fewer)
    lemmas.add(-x, as_many, used)
    lemmas.add(x, -fewer, -as_many)
    lemmas.add(x, -fewer, -used)
    return x


def _turns(pigeons: Sequence[Pigeon]) -> list[tuple[Pigeon, list[Hashable], int]]:
    """Each pigeon, the open holes with the newest first, and how many of those are then used."""
    left = Counter(hole for pigeon in pigeons for hole in pigeon)
    turns, holes, needed = [], list[Hashable](), 0
    for pigeon in pigeons:
        holes = [*(hole for hole in pigeon if hole not in holes), *holes]
        needed += 1
        turns.append((pigeon, holes[:], needed))
        if needed > len(holes):
            break
        left.subtract(pigeon.keys())
        while holes and not left[holes[-1]]:
            holes.pop()
            needed -= 1
    return turns


def _cells(pigeons: Sequence[Pigeon]) -> int:
    return sum(max(k, 1) * (len(holes) - k + 1) for _, holes, k in _turns(pigeons))


def _banded(pigeons: Sequence[Pigeon]) -> list[Pigeon]:
    """Pigeons that share a hole come close together (reverse Cuthill-McKee)."""
    numbers: dict[Hashable, int] = {}
    count = len(pigeons)
    pairs = [
        (i, numbers.setdefault(h, count + len(numbers))) for i in range(count) for h in pigeons[i]
    ]
    size, ends = count + len(numbers), np.array(pairs, dtype=np.int32).reshape(-1, 2).T
    graph = csr_array((np.ones(len(pairs)), tuple(ends)), shape=(size, size))
    return [pigeons[i] for i in csgraph.reverse_cuthill_mckee(graph).tolist() if i < count]


def _refute(lemmas: Lemmas, pigeons: Sequence[Pigeon]) -> None:
    """There must be more pigeons than holes."""
    pigeons = min(pigeons, _banded(pigeons), key=_cells)
    lemmas.require_room(NUMBERS_A_CELL * _cells(pigeons))
    used: dict[Hashable, int] = {}
    rows: dict[Hashable, Row] = {}  # the counter, as far as each hole
    for pigeon, holes, needed in _turns(pigeons):
        placed, before = FALSE, Row()  # that this pigeon is in one of the holes so far
        for j, hole in enumerate(holes, 1):
            was_used, was_placed, old = used.get(hole, FALSE), placed, rows.get(hole, {})
            here = lemmas.any_of(*pigeon.get(hole, ()))
            for literal in pigeon.get(hole, ()):
                lemmas.add(-literal, -was_used)
            used[hole], placed = lemmas.any_of(was_used, here), lemmas.any_of(was_placed, here)
            row = rows[hole] = {}
            for k in range(max(1, needed - len(holes) + j), min(j, needed) + 1):
                row[k] = _counted(
                    lemmas, _at_least(before, k - 1), _at_least(before, k), used[hole]
                )
                lemmas.add(-_at_least(old, k), row[k])
                for where in dict.fromkeys([was_placed, placed]):
                    lemmas.add(-where, -_at_least(old, k - 1), row[k])
            before = row
        lemmas.add(_at_least(before, needed))


def successors(lemmas: Lemmas, barred: Collection[int] = ()) -> None:
    """Some vertices have fewer possible successors than their own number.

    The arcs whose variables are `barred` are left out, as are those that a forced arc excludes.
    """
    formula, graph = lemmas.formula, lemmas.formula.graph
    possible = ~np.isin(np.arange(1, graph.arcs + 1), list(barred))
    for u, v in formula.circuit.forced if graph.directed else formula.circuit.fixed:
        possible &= (graph.tails == u) == (graph.heads == v)
    before = sparse.matching(graph.keeping(possible)).tolist()
    crowd, found = sorted({*range(graph.n)} - {*before})[:1], dict[int, Pigeon]()
    for u in crowd:  # all that an alternating walk reaches from one that has no successor
        if u not in found:
            arcs = zip(graph.neighbours[u], formula.leaving(u), strict=True)
            found[u] = {v: [arc] for v, arc in arcs if possible[arc - 1]}
            crowd += (before[v] for v in graph.neighbours[u] if v in found[u])
    _refute(lemmas, [found[u] for u in sorted(found)])


def colours(lemmas: Lemmas, problem: Problem) -> None:
    """A clue settles the colour of a path's first cell, if positions are in the formula."""
    barred, dark = [], sparse.two_colours(problem.graph)
    if problem.clues and problem.path and dark is not None:
        v, step = problem.clues[0]
        wrong = np.flatnonzero((dark == dark[v]) != (step % 2 == 1)).tolist()
        barred = lemmas.formula.arcs(*((problem.n, w) for w in wrong))
    for arc in barred:
        lemmas.add(-arc)
    successors(lemmas, barred)


def hall(lemmas: Lemmas, cells: Collection[int]) -> None:
    """In an undirected graph: the arc into each cell and the arc out of it are two pigeons."""
    formula, graph = lemmas.formula, lemmas.formula.graph
    must = {frozenset(move) for move in formula.circuit.forced}
    used = Counter(v for move in must for v in move)
    offers = Counter(w for v in cells for w in graph.neighbours[v] if frozenset((v, w)) not in must)
    found = []
    for v in sorted(cells):
        for way in (1, -1):
            pigeon: dict[Hashable, list[int]] = {}
            for w in graph.neighbours[v]:
                arc = formula.arcs((v, w) if way == 1 else (w, v))
                if frozenset((v, w)) in must:
                    pigeon["edge", v, w] = arc
                elif used[w] >= 2:
                    lemmas.add(-arc[0])
                else:  # w can take one more move from the set, or else one each way
                    pigeon["at", w, way if offers[w] > 1 and not used[w] else 0] = arc
            found.append(pigeon)
    _refute(lemmas, found)


def separator(lemmas: Lemmas, cells: Collection[int]) -> None:
    """An arc leaves each piece, and enters the set. So does each required move within the set."""
    formula, graph = lemmas.formula, lemmas.formula.graph
    removed = np.isin(np.arange(graph.n), list(cells))
    pieces: dict[int, list[int]] = defaultdict(list)
    for v, piece in enumerate(sparse.pieces(graph, removed).tolist()):
        if not removed[v]:
            pieces[piece].append(v)
    among = {frozenset(move) for move in formula.circuit.forced if removed[list(move)].all()}
    arcs = [formula.arcs((a, b), (b, a)) for a, b in among]
    for inside in [*pieces.values()][: len(cells) + 1]:
        if len(inside) > 1:
            lemmas.cut(inside)
        arcs.append([x for v in inside for x in formula.leaving(v) if removed[graph.heads[x - 1]]])
    found = []
    for choices in arcs:
        pigeon: dict[Hashable, list[int]] = defaultdict(list)
        for arc in choices:
            pigeon[int(graph.heads[arc - 1])].append(arc)
        found.append(dict(pigeon))
    _refute(lemmas, found)
