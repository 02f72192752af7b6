"""The Metropolis search proposes only rows that make a connected cover, and reaches a tour."""

import itertools
import random
from collections import Counter

import networkx as nx
import pytest
from families import finish, problem_of
from hypothesis import given, settings
from hypothesis import strategies as st

from hamtour import tuning
from hamtour.model.graph import Graph
from hamtour.solver.tables.formula import choose
from hamtour.solver.tables.metropolis import junctions_of, proposals
from hamtour.solver.tables.pool import Closed, Pool
from hamtour.solver.tables.turning import turns
from hamtour.solver.task import Impossible, Task, task_of


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    monkeypatch.setattr(tuning, "METROPOLIS_SLICE", 2_000)
    monkeypatch.setattr(tuning, "METROPOLIS_PATIENCE", 100)


def with_stars(graph, centres):
    """The tables of a graph, once those at each of these vertices are joined."""
    pool = Pool(task_of(problem_of(graph).circuit))
    for v in centres:
        if len(pool.at[v]) > 1:
            first, *others = pool.at[v]
            pool.merge_all(first, others, 1000)
    return pool.tables()


def split(tables):
    edges = [table for table in tables if table.is_optional_edge]
    return [table for table in tables if table not in edges], edges


def covers(n, rows, edges):
    """By brute force, each cover by cycles that has these rows."""
    fixed = [edge for table, row in rows.items() for edge in table.edges(row)]
    for more in itertools.combinations([edge.boundary for edge in edges], max(0, n - len(fixed))):
        if Counter(itertools.chain(*fixed, *more)) == dict.fromkeys(range(n), 2):
            yield nx.Graph([*fixed, *more])


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.sampled_from([8, 10]), st.integers(1, 4))
def test_defects_and_proposals_agree_with_brute_force(seed, n, stars):
    try:
        tables = with_stars(
            nx.random_regular_graph(3, n, seed), random.Random(seed).sample(range(n), stars)
        )
    except (Closed, Impossible):
        return
    others, edges = split(tables)
    if (net := junctions_of(others, edges)) is None:
        assert [*proposals(tables, seed)] == []
        return
    tours = set()
    for rows in itertools.product(*(range(len(table.rows)) for table in others)):
        states = net.first_state.copy()
        for row in net.first_row[:-1] + rows:
            for junction, shift in net.shifts[net.first_shift[row] : net.first_shift[row + 1]]:
                states[junction] += shift
        found = [*covers(n, dict(zip(others, rows, strict=True)), edges)]
        assert bool(found) == (not net.defect[states].any())
        if any(map(nx.is_connected, found)):
            tours.add(rows)
    proposed = [*filter(None, itertools.islice(proposals(tables, seed), 30))]
    assert all(any(covers(n, rows, edges)) for rows in proposed)
    assert bool(tours) == bool(tours & {tuple(rows.values()) for rows in proposed})


def test_sat_finishes_a_proposal_and_outlives_a_false_one(monkeypatch):
    monkeypatch.setattr(tuning, "SAT_SLICE", 1)
    tables = with_stars(nx.random_regular_graph(3, 200, 0), range(0, 200, 10))
    others, _ = split(tables)
    by_sat = finish(choose(tables, 0)).tolist()
    tour = nx.cycle_graph(finish(choose(tables, 1)).tolist())
    assert not nx.utils.graphs_equal(tour, nx.cycle_graph(by_sat))
    rows = {
        table: max(
            (r for r in range(len(table.rows)) if all(tour.has_edge(*e) for e in table.edges(r))),
            key=lambda r: len([*table.edges(r)]),
        )
        for table in tables
    }
    found = finish(choose(tables, 0, [{}, dict.fromkeys(others, 0), rows])).tolist()
    assert nx.utils.graphs_equal(nx.cycle_graph(found), tour)


def test_a_large_junction_is_left_to_sat():
    assert [*proposals(with_stars(nx.complete_graph(9), [0]), 0)] == []


@pytest.mark.parametrize("inner", [range(13, 24, 4), range(13, 24, 2)])
def test_what_is_proposed_on_a_quotient_covers_the_whole_graph(inner):
    pool = Pool(Task(Graph.from_edges(24, [*nx.circular_ladder_graph(12).edges])))
    for v in (*range(0, 12, 2), *inner):
        first, *rest = pool.at[v]
        pool.merge_all(first, rest, 1000)
    tables = pool.tables()
    others, edges = split(tables)
    proposed = [rows for turn in turns(tables) for rows in itertools.islice(turn.proposals(0), 2)]
    assert any(proposed)
    for rows in filter(None, proposed):
        assert rows.keys() == set(others) and any(covers(24, rows, edges))
