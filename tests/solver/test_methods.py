"""Each method of `auto` by itself. They certify their own answers, so a wrong one raises."""

import brute
import numpy as np
import pytest
from families import flower, petersen, planted, problem_of
from hypothesis import assume, given, settings
from strategies import keeping, problems

from hamtour.constraints import constrained
from hamtour.engines import MOVES_AND_ENDS
from hamtour.evidence.certify import certify
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.reading import read_problem
from hamtour.scheduling import methods
from hamtour.scheduling.turns import Stage, follow
from hamtour.solver import cases
from hamtour.solver.slices import finish


def run(method, problem, slices=3, seed=0):
    return follow([Stage({getattr(methods, method.upper()): slices})], problem, Settings(seed=seed))


def expected(problem):
    return "found" if brute.tours(problem) else "none"


@settings(max_examples=90)
@given(keeping(MOVES_AND_ENDS))
def test_finders_agree_with_brute_force(problem):
    assert run("tables", problem).status == expected(problem)
    outcome = run("covers", problem, 1)
    assert (outcome.status if outcome else "none") == expected(problem)
    if not problem.circuit.graph.directed:
        assert (run("quick_sat", problem) is not None) == (expected(problem) == "found")


@settings(max_examples=70)
@given(problems)
def test_sat_agrees_with_brute_force(problem):
    assert run("sat", problem).status == expected(problem)


@pytest.mark.parametrize("method", ["cases", "elimination"])
@settings(max_examples=90)
@given(problem=keeping(MOVES_AND_ENDS))
def test_provers_prove_every_none(method, problem):
    assume(not problem.directed and problem.n >= 3 and problem.circuit.graph.degrees.min() >= 2)
    assume(method == "cases" or not problem.circuit.forced)
    outcome = run(method, problem, 50)
    assert (outcome.status if outcome else "found") == expected(problem)
    assert outcome is None or outcome.evidence in ("proof", "obstruction", "tour")


@pytest.mark.parametrize("shape", [(2, 4), (3, 4), (2, 5), (2, 6)])
@pytest.mark.parametrize("symmetry", ["rot180", "mirror"])
@pytest.mark.parametrize("piece", ["king", "wazir"])
def test_folding_agrees_with_brute_force(shape, symmetry, piece):
    problem = read_problem(shape, {"piece": piece, "symmetry": symmetry})
    outcome = run("folding", problem, 500)
    assert (outcome is not None) == any(brute.walks(problem, problem.n))


@settings(max_examples=10)
@given(problems)
def test_cpsat_agrees_with_brute_force(problem):
    assume(problem.n > 1)
    assert run("cpsat", problem, 50).status == expected(problem)


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("120x120", {"piece": "antelope"}),
        ("45x45", {"piece": "zebra", "path": True}),
        ("40x40", {"piece": "giraffe", "path": True, "start": "0,0", "end": "20,21"}),
        ("31x31", {"piece": "king", "require": ["0,0:1,1", "1,1:2,2", "9,9:9,10"]}),
        ("12x12x12", {}),
        ("3^7", {"euclidean": True, "path": True}),
        ("13x92", {"piece": "6,7"}),
    ],
)
def test_covers_tour_boards(space, words):
    assert run("covers", read_problem(space, words), 20).status == "found"


def test_covers_tour_a_ragged_board():
    y, x = np.indices((90, 90)) - 44.5
    mask = np.hypot(x, y) < 36 + 4 * np.cos(17 * np.arctan2(y, x))
    mask |= mask[::-1]  # a mirror that swaps the colours balances them
    assert run("covers", Problem(Board((90, 90), mask)), 20).status == "found"


def test_covers_tour_a_digraph():
    assert run("covers", problem_of(planted(300, 2000, 1, True)), 20).status == "found"


def test_covers_give_up_where_there_is_no_cover():
    problem = read_problem("13x90", {"piece": "6,7"})
    assert follow([Stage({methods.COVERS: 1}, None)], problem, Settings()) is None


@pytest.mark.parametrize(
    "graph",
    [petersen(303), flower(100), planted(400, 330, 2), planted(200, 400, 3, True)],
    ids=["petersen", "flower", "sparse", "digraph"],
)
@pytest.mark.parametrize("seed", [0, 1])
def test_tables_find_hidden_cycles(graph, seed):
    assert run("tables", problem_of(graph, seed), 100, seed).status == "found"


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("30x30", {"symmetry": "rot90", "piece": "zebra"}),
        ("20x20", {"symmetry": "rot180"}),
        ("20x21", {"symmetry": "rot180"}),
        ("21x22", {"symmetry": "mirror"}),
        ("21x21", {"symmetry": "rot180", "path": True, "start": "0,0"}),
        ("12x12", {"symmetry": "mirror", "piece": "king", "require": "3,3:4,4"}),
    ],
)
def test_folding_finds_symmetric_tours(space, words):
    assert run("folding", read_problem(space, words), 100).status == "found"


@pytest.mark.parametrize("seed", range(12))
def test_the_checker_replays_the_branches_of_the_backtracker(seed):
    """Forced moves must leave both in the same state, with required moves too."""
    problem = problem_of(petersen(11) if seed % 2 else flower(7), seed)
    required = problem.graph.edges[:: 7 + seed][: seed % 4].tolist()
    problem = constrained(problem, require=tuple(map(tuple, required)))
    outcome = certify(problem, finish(cases.refute(problem)))
    assert outcome.status == "none" and outcome.witness["branches"]
