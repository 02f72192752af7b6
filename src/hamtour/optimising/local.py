"""Good tours with no proof: a greedy one, and local search from the best so far."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from hamtour import tuning
from hamtour.model.graph import Array, Complete
from hamtour.optimising import chains
from hamtour.optimising.goal import Goal
from hamtour.optimising.records import Records
from hamtour.solver.slices import Sliced


def greedy(goal: Goal) -> list[int] | None:
    """Take the forced move, or else the cheapest. The cycle may yet break a constraint."""
    graph, cycle, mates = goal.problem.circuit.graph, dict[int, None](), _mates(goal)
    barred = np.where(mates[:, 1] < 0, 0, np.inf)  # infinite where no free move may enter
    v = graph.n - 1 - int(barred[::-1].argmin())
    while v not in cycle:
        cycle[v], barred[v] = None, np.inf
        if ahead := [
            w for w in mates[v, : 2 - graph.directed].tolist() if w >= 0 and w not in cycle
        ]:
            v = ahead[0]
        elif (scores := goal.row(v) + barred).min() < np.inf:
            v = int(scores.argmin())
    return [*cycle] if len(cycle) == graph.n else None


def _mates(goal: Goal) -> Array:
    """The other ends of each vertex's forced moves, or -1. On a digraph the move out is first."""
    circuit = goal.problem.circuit
    mates = np.full((circuit.graph.n, 2), -1)
    for a, b in circuit.forced:
        if circuit.graph.directed:
            mates[a, 0], mates[b, 1] = b, a
        elif b not in mates[a]:
            mates[a], mates[b] = (b, mates[a, 0]), (a, mates[b, 0])
    return mates


def _costs(goal: Goal) -> chains.Costs:
    """Listed scores are brought into 64 bits. It is the gaps among the cheapest that matter."""
    graph, n = goal.problem.circuit.graph, goal.problem.n
    if (metric := goal.metric) and isinstance(graph, Complete):
        missing = graph.missing
        listed = missing.indptr, missing.heads, np.full(missing.arcs, chains.MISSING)
        return chains.Costs(*listed, metric.kind, metric.scale, metric.axes, goal.sign, n)
    is_real = (graph.tails < n) & (graph.heads < n)
    cheap = np.sort(goal.of_arcs[is_real])[: 4 * n]
    gaps = np.sort(abs(cheap - (usual := cheap[len(cheap) // 2])))
    unit = max(1, int(gaps[(len(gaps) + (gaps == 0).sum() - 1) // 2]) >> 30)
    weights = np.clip((goal.of_arcs - usual) // unit, -chains.MOST, chains.MOST) * is_real
    listed = graph.indptr, graph.heads, weights.astype(np.int64)
    return chains.Costs(*listed, -1, 0.0, np.zeros((3, 0)), 1, n)


def by_chains(goal: Goal, cycle: list[int], seed: int) -> Iterator[Array]:
    """Yields a cycle after each slice of work, for ever."""
    graph, costs, random = goal.problem.circuit.graph, _costs(goal), np.random.default_rng(seed)
    n = graph.n
    ring = np.array([[*cycle, 0], [*np.argsort(cycle), 1]], dtype=np.int64)
    for width, shadows in tuning.NEAR:
        near = np.full((n, width), -1)
        rules = chains.Rules(near, np.zeros_like(near), _mates(goal), graph.directed)
        chains.choose_near(costs, rules, shadows)
        for starts in np.array_split(random.permutation(n), 1 + n // tuning.DESCENT_SLICE):
            chains.search(ring, costs, rules, starts, starts[:0], 0)
            yield ring[0, :n][:: ring[1, n]]
    spread = np.median(abs(rules.near_costs[:, 2] - rules.near_costs[:, 0]))
    for kicks in (n << cooling for cooling in itertools.count()):
        for left in range(kicks, 0, -tuning.KICKS):
            heats = (left - np.arange(min(left, tuning.KICKS))) * (
                tuning.KICKED_HEAT * spread / kicks
            )
            allowed = random.exponential(heats).clip(0, chains.MOST).astype(np.int64)
            chains.search(ring, costs, rules, allowed[:0], allowed, int(random.integers(2**31)))
            yield ring[0, :n][:: ring[1, n]]


def improve(records: Records, seed: int) -> Sliced[None]:
    """It never ends by itself, unless no method suits the problem."""
    goal, n = records.goal, records.goal.problem.circuit.graph.n
    if n < 8 or goal.problem.objective is None:
        return
    method = by_chains
    if goal.problem.objective.cost.has_pairs:
        from hamtour.optimising.annealing import by_annealing as method
    for cycle in method(goal, records.cycle(), seed):
        records.offer(cycle)
        yield
