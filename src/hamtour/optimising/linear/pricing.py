"""A program on a dense graph has only some of its moves. Dual values say which others matter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from hamtour import tuning
from hamtour.encodings.arcs import Group
from hamtour.model.graph import Array, Graph
from hamtour.optimising.goal import Goal


def reduced_costs(
    goal: Goal, unit: int, duals: Mapping[Group, float]
) -> Iterator[tuple[int, Array]]:
    """Each vertex, with no more than the reduced cost of the move to each other one."""
    graph, sets, having = goal.problem.circuit.graph, [], defaultdict(list)
    out, into = np.zeros(graph.n), np.zeros(graph.n)
    for (rule, argument), dual in duals.items():
        if rule in ("degree", "indegree"):
            (out if rule == "degree" else into)[argument] = dual
        elif rule != "other":  # which could only raise them
            sets += [(np.array(each), dual) for each in argument[2 if rule == "cut" else 0 :]]
    sets.sort(key=lambda each: -len(each[0]))
    for i, (members, _) in enumerate(sets):
        for v in members.tolist():
            having[v].append(i)
    rounding = 1e-14 * (sum(dual for _, dual in sets) + abs(out).max() + abs(into).max())
    into, before = (into if graph.directed else out) - rounding, set[int]()
    for v in sorted(range(graph.n), key=having.__getitem__):  # so that few sets change at a time
        for i in (now := {*having[v]}) ^ before:
            into[sets[i][0]] += sets[i][1] if i in now else -sets[i][1]
        yield v, goal.row(v) / float(unit) + into + out[v]
        before = now


def widened(graph: Graph, costs: Iterator[tuple[int, Array]], below: float) -> tuple[Graph, float]:
    """With a few more moves at each vertex: the cheapest that cost less than `below`.

    Also the sum of the negative costs of the moves that are still left out.
    """
    moves, unseen = [*graph.edges.tolist()], 0.0
    for v, row in costs:
        row[graph.heads_of(v)] = np.inf
        if len(heads := np.flatnonzero(row < below)) > tuning.CORE_DEGREE:
            heads = heads[np.argpartition(row[heads], tuning.CORE_DEGREE)[: tuning.CORE_DEGREE]]
        moves += [(v, w) for w in heads.tolist()]
        row[heads] = 0
        unseen += row[row < 0].sum() / (1 if graph.directed else 2)
    return Graph.from_edges(graph.n, moves, graph.directed), unseen * (1 + 1e-9)
