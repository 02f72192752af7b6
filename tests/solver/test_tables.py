"""SAT over tables, the frontier engine, and the proof by tables."""

import itertools

import brute
import networkx as nx
import pytest
from families import finish, flower, petersen, problem_of
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import keeping

from hamtour import tuning
from hamtour.check.kernel import tables as joins
from hamtour.constraints import constrained
from hamtour.engines import MOVES_AND_ENDS
from hamtour.evidence.certify import certify
from hamtour.model.errors import Fault, Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.questions.reading import read_problem
from hamtour.solver.tables.formula import choose
from hamtour.solver.tables.pool import Closed, Pool, by_elimination, eliminate, no_longer_than
from hamtour.solver.tables.search import by_frontier
from hamtour.solver.task import Impossible, Task

graphs = st.builds(
    lambda n, extra, seed: problem_of(nx.gnm_random_graph(n, n + extra, seed)),
    st.integers(4, 9),
    st.integers(2, 9),
    st.integers(0, 10**6),
)


def proof_of(problem):
    with pytest.raises(Impossible) as refuted:
        finish(by_elimination(Task(problem.graph)))
    return refuted.value.proof


def proved(problem, witness):
    return certify(problem, Outcome("none", "tables", witness=witness))


@settings(max_examples=100)
@given(graphs, st.integers(0, 4), st.sampled_from([2, 4, 50]))
def test_sat_on_half_joined_tables_agrees_with_brute_force(problem, width, rows):
    try:
        pool = Pool(Task(problem.graph))
        finish(eliminate(pool, width, 12))
        cycle = finish(choose(no_longer_than(pool.tables(), rows), width))
    except Closed as closed:
        cycle = closed.cycle
    except Impossible:
        assert not brute.tours(problem)
        return
    assert brute.key(problem, cycle) in brute.tours(problem)


def test_sat_on_tables_at_vertices_of_high_degree():
    with pytest.raises(Impossible):
        finish(choose(Pool(Task(problem_of(nx.complete_bipartite_graph(3, 9)).graph)).tables(), 0))
    problem = problem_of(nx.complete_graph(12))
    cycle = finish(choose(Pool(Task(problem.graph)).tables(), 0))
    assert sorted(cycle) == list(range(12))


@settings(max_examples=100)
@given(keeping(MOVES_AND_ENDS))
def test_the_frontier_engine_agrees_with_brute_force(problem):
    outcome = certify(problem, by_frontier(problem, Settings()))
    assert outcome.status == ("found" if brute.tours(problem) else "none")
    assert outcome.evidence != "solver" or problem.directed


@pytest.mark.parametrize(("space", "status"), [("8x8", "found"), ("4x6", "none")])
def test_the_sweep_takes_over_from_elimination(space, status, monkeypatch):
    monkeypatch.setattr(tuning, "SWEEP_WIDTH", 2)
    monkeypatch.setattr(tuning, "SWEEP_FIRST_ROWS", 4)
    problem = read_problem(space, {})
    outcome = certify(problem, by_frontier(problem, Settings()))
    assert (outcome.status, outcome.evidence) == (status, "tour" if status == "found" else "proof")


def test_the_frontier_engine_says_what_it_cannot_do():
    with pytest.raises(Stopped, match="too wide"):
        by_frontier(problem_of(nx.complete_graph(80)), Settings())


@pytest.mark.parametrize("graph", [flower(51), petersen(101)], ids=["flower", "petersen"])
def test_long_narrow_graphs_are_refuted(graph):
    problem = problem_of(graph)
    assert "joins" in proved(problem, proof_of(problem)).reason


@pytest.mark.parametrize(
    "damage",
    [
        lambda steps: steps[:-1],
        lambda steps: [],
        lambda steps: [steps[0], *steps],
        lambda steps: [[0, 0], *steps],
        lambda steps: steps[::-1],
        lambda steps: [*steps, [0, 10**6]],
        lambda steps: [[0, 1, 2]],
        lambda steps: "joins",
    ],
)
def test_a_damaged_proof_is_refused(damage):
    problem = problem_of(flower(5))
    witness = proof_of(problem)
    with pytest.raises(Fault):
        proved(problem, witness | {"joins": damage(witness["joins"])})


@settings(max_examples=100)
@given(graphs | keeping(MOVES_AND_ENDS), st.randoms(use_true_random=False))
def test_any_joins_of_all_the_edges_are_a_proof_exactly_when_there_is_no_tour(problem, random):
    problem = constrained(problem, clues=(), regions=None, symmetry=None)
    graph = problem.circuit.graph
    if graph.directed or graph.n < 3 or graph.degrees.min() < 2:
        return
    tables, numbers, steps = list(range(graph.arcs // 2)), itertools.count(graph.arcs // 2), []
    while len(tables) > 1:
        random.shuffle(tables)
        steps.append([tables.pop(), tables.pop()])
        tables.append(next(numbers))
    witness = {"evidence": "proof", "kind": "tables", "joins": steps}
    if brute.tours(problem):
        with pytest.raises(Fault, match="every table has a row"):
            proved(problem, witness)
    else:
        assert proved(problem, witness).status == "none"


def test_the_checker_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(joins, "MOST_PAIRS", 50)
    problem = problem_of(flower(5))
    with pytest.raises(Stopped, match="too large"):
        proved(problem, proof_of(problem))
