"""The obstructions that count, each as more pigeons than holes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable

import numpy as np

from hamtour.exporting import pigeons
from hamtour.exporting.lemmas import Lemmas
from hamtour.graphs import sparse
from hamtour.model.problem import Problem


def successors(lemmas: Lemmas, barred: Collection[int] = ()) -> None:
    """Some vertices have fewer possible successors than their own number.

    The arcs whose variables are `barred` are left out, as are those that a forced arc excludes.
    """
    formula, graph = lemmas.formula, lemmas.formula.graph
    possible = ~np.isin(np.arange(1, graph.arcs + 1), list(barred))
    for u, v in formula.circuit.forced if graph.directed else formula.circuit.fixed:
        possible &= (graph.tails == u) == (graph.heads == v)
    before = sparse.matching(graph.keeping(possible)).tolist()
    crowd, found = sorted({*range(graph.n)} - {*before})[:1], dict[int, pigeons.Pigeon]()
    for u in crowd:  # all that an alternating walk reaches from one that has no successor
        if u not in found:
            arcs = zip(graph.neighbours[u], formula.leaving(u), strict=True)
            found[u] = {v: [arc] for v, arc in arcs if possible[arc - 1]}
            crowd += (before[v] for v in graph.neighbours[u] if v in found[u])
    pigeons.refute(lemmas, [found[u] for u in sorted(found)])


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
    pigeons.refute(lemmas, found)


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
    pigeons.refute(lemmas, found)
