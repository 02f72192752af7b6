"""Gadgets are found by their tables, however the vertices are numbered."""

import random

import networkx as nx
import pytest
from families import finish, problem_of

from hamtour.solver.tables.formula import choose
from hamtour.solver.tables.reductions import with_gadgets
from hamtour.solver.tables.search import find
from hamtour.solver.tables.turning import turns
from hamtour.solver.task import task_of

# The in-out digraph of the FHCP set's bell-ringing graphs (Haythorpe), and the ends of its paths.
SUCCESSORS = [(2, 10), (5, 8), (6, 7), (1, 7), (8, 10), (6,), (3, 9), (2, 3), (1, 4), (0,), (0, 4)]
PASSAGES = [(5, 10), (10, 3), (8, 9), (2, 8), (3, 5), (9, 2)]


def planted(count, seed, extra=(), parts=1):
    """So many gadgets, joined at random, and by the arcs of one tour. Its parts are alike."""
    rng = random.Random(seed)
    ways = [rng.choice(PASSAGES) for _ in range(count // parts)] * parts
    arcs = [((g - 1) % count, ways[g - 1][1], g, ways[g][0]) for g in range(count)]
    inside = [(a, b) for a, heads in enumerate(SUCCESSORS) for b in heads] + [*extra]
    arcs += [(g, a, g, b) for g in range(count) for a, b in inside]
    for shift in (2, 5):
        draws = [rng.sample([entry for entry, _ in PASSAGES], 6) for _ in range(count // parts)]
        for g, entries in enumerate(draws * parts):
            for (_, last), entry in zip(PASSAGES, entries, strict=True):
                arcs.append((g, last, (g + shift) % count, entry))
    edges = [((g, a, 2), (h, b, 0)) for g, a, h, b in arcs]
    edges += [((g, a, i), (g, a, i + 1)) for g in range(count) for a in range(11) for i in (0, 1)]
    graph = nx.Graph(edges)
    names = dict(zip(graph, rng.sample(range(len(graph)), len(graph)), strict=True))
    return task_of(problem_of(nx.relabel_nodes(graph, names)).circuit)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("few", [0, 100])
def test_each_gadget_is_one_table_and_the_tour_is_found(monkeypatch, few, seed):
    monkeypatch.setattr("hamtour.tuning.FEW_GADGETS", few)
    task = planted(12, seed)
    _, gadgets = finish(with_gadgets(task))
    assert [(len(table.boundary), len(table.rows)) for table in gadgets] == [(12, 6)] * 12
    cycle = finish(find(task, seed)).tolist()
    assert sorted(cycle) == [*range(task.graph.n)]
    assert all(task.graph.arc(cycle[i - 1], v) >= 0 for i, v in enumerate(cycle))


def test_a_part_that_can_be_covered_in_many_ways_is_no_gadget():
    task = planted(12, 0, extra=[(0, 7), (1, 6), (7, 4), (4, 1)])
    assert finish(with_gadgets(task))[1] == set()


def test_a_tour_in_like_parts_is_found():
    task = planted(21, 1, parts=3)
    pool, _ = finish(with_gadgets(task))
    (turn,) = turns(pool.tables())
    assert [len(orbit) for orbit in turn.orbits.values()] == [3] * 7 * 6
    cycle = finish(choose(pool.tables(), 0, (), turn.orbits.values())).tolist()
    tour = nx.cycle_graph(cycle)
    assert len(tour) == task.graph.n and all(task.graph.arc(*edge) >= 0 for edge in tour.edges)
    for orbit in turn.orbits.values():
        assert len({all(tour.has_edge(*e) for e in table.edges(row)) for table, row in orbit}) == 1


def test_gadgets_joined_at_random_have_no_turn():
    assert turns(finish(with_gadgets(planted(12, 0)))[0].tables()) == []
