"""Each question, with any constraints, on boards and graphs, against brute force."""

import itertools
from pathlib import Path
from typing import get_type_hints

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from strategies import problems, with_objective

import hamtour
from hamtour.model import words
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.questions import options
from hamtour.questions.count import Counting, Listing
from hamtour.questions.decisions import DECISIONS, Nearest, Unique
from hamtour.questions.question import options_of, question_of
from hamtour.questions.reading import read_problem

HOW = Settings()
MOST = 100  # tours, since a solver lists them one by one
SQUARE = "from,to,weight\na,b,1\nb,c,2.5\nc,d,1\nd,a,2\na,c,2\nb,d,2.5\n"  # two tours weigh 6.5


def listed(problem, **how):
    batches = Listing(**how).ask(problem, HOW).batches
    return [tour for tours in batches for tour in tours.tolist()]


@settings(max_examples=25)
@given(with_objective(), st.booleans())
def test_among_the_best_tours(case, directed):
    problem, cost = case
    walks = [*brute.walks(problem, problem.n)]
    value = (min if problem.objective.sign > 0 else max)(map(cost, walks), default=None)
    best = [walk for walk in walks if cost(walk) == value]
    expected = {brute.key(problem, walk, directed) for walk in best}
    assume(len(expected) <= MOST)

    count = Counting(of_best=True, directed=directed, certifies=True).ask(problem, HOW)
    assert (count.count, count.value) == (len(expected), value)
    assert hamtour.check(count.certificate)
    tours = [brute.key(problem, tour, directed) for tour in listed(problem, directed=directed)]
    assert len(tours) == len(expected) and set(tours) == expected
    answer = Unique(of_best=True).ask(problem, HOW)
    different = len({brute.key(problem, walk) for walk in best})
    assert (answer.unique, answer.value) == (different == 1 if best else None, value)
    assert hamtour.check(answer)


def symmetries_of(problem):
    """Of a full, unwrapped box, or of a graph: from the definitions."""
    if not isinstance(problem.space, Board):
        graph = (nx.DiGraph if problem.directed else nx.Graph)(problem.legal_moves.tolist())
        graph.add_nodes_from(range(problem.n))
        matcher = nx.isomorphism.DiGraphMatcher if problem.directed else nx.isomorphism.GraphMatcher
        return [
            tuple(map(m.get, range(problem.n))) for m in matcher(graph, graph).isomorphisms_iter()
        ]
    board, maps = problem.space, set()
    cells = np.arange(board.n).reshape(board.shape)
    for turned in map(cells.transpose, itertools.permutations(range(cells.ndim))):
        for flips in itertools.product([1, -1], repeat=cells.ndim):
            if turned.shape == cells.shape:
                maps.add(tuple(turned[tuple(slice(None, None, f) for f in flips)].ravel().tolist()))
    return maps


CORNERS = {((0, 0), (0, 1)): 1, ((2, 2), (2, 1)): 1}
WHEEL = nx.wheel_graph(7)
nx.set_edge_attributes(WHEEL, {(a, b): 1 + (a == 0 and b % 2) for a, b in WHEEL.edges}, "weight")


@pytest.mark.parametrize(
    ("space", "stated", "order"),
    [
        ("4x4", {"piece": "wazir", "sums": "turns=..8"}, 8),
        ("4x4", {"piece": "wazir", "sums": "axis0=..6"}, 4),
        ("3x3", {"piece": "king", "sums": ["axis0=..6", "axis1=..6"]}, 8),
        (
            "3x3",
            {
                "piece": "king",
                "sums": [(lambda a, b: CORNERS.get((a, b), CORNERS.get((b, a), 0)), 1, 1)],
            },
            2,
        ),
        ("3x3", {"piece": "king", "uncrossed": True}, 8),
        ("2^3", {"piece": "sqrt1", "path": True, "balanced": True}, 48),
        (WHEEL, {"path": True, "sums": "weight=..6"}, 6),
    ],
)
def test_up_to_the_symmetries_that_keep_the_tours(space, stated, order):
    problem = read_problem(space, stated)
    tours = {brute.key(problem, walk): walk for walk in brute.walks(problem, problem.n)}

    def image(walk, symmetry):
        return brute.key(problem, [symmetry[v] for v in walk])

    group = [
        symmetry
        for symmetry in symmetries_of(problem)
        if all(image(walk, symmetry) in tours for walk in tours.values())
    ]
    classes = {frozenset(image(walk, symmetry) for symmetry in group) for walk in tours.values()}
    assert len(group) == order and len(classes) < len(tours)
    assert hamtour.count(space, up_to_symmetry=True, **stated).count == len(classes)
    ones = {brute.key(problem, tour) for tour in listed(problem, up_to_symmetry=True)}
    assert [len(ones & each) for each in classes] == [1] * len(classes)


@settings(max_examples=40)
@given(problems)
def test_one_of_each_class_is_listed_whatever_the_constraints(problem):
    tours = brute.tours(problem)
    assume(len(tours) <= MOST)
    ones = {brute.key(problem, tour) for tour in listed(problem, up_to_symmetry=True)}
    assert ones <= tours and bool(ones) == bool(tours)
    assert Counting(up_to_symmetry=True).ask(problem, HOW).count == len(ones)


@settings(max_examples=15)
@given(problems.filter(lambda problem: isinstance(problem.space, Board)))
def test_the_nearest_board_keeps_the_constraints(problem):
    answer = Nearest().ask(problem, HOW)
    if answer.status == "found":
        board = problem.space
        tour = tuple(board.vertex(cell) for cell in answer.tour)
        assert len(tour) + len(answer.dropped) == problem.n
        assert brute.key(problem, tour) in {
            brute.key(problem, walk) for walk in brute.walks(problem, len(tour))
        }
        assert hamtour.check(answer)
    else:
        assert not brute.tours(problem)


def test_the_nearest_board_with_a_sum():
    def rises(a, b):
        return abs(a[0] - b[0]) * (1 + a[1])

    answer = hamtour.solve("3x3", piece="wazir", sums=[(rises, None, 6)], nearest=True)
    moves = itertools.pairwise([*answer.tour, answer.tour[0]])
    assert len(answer.tour) == 6 and sum(rises(*move) for move in moves) <= 6


@pytest.mark.parametrize("flags", ["--solver glucose4", "--encoding positions"])
def test_unique_with_a_chosen_solver(cli, flags):
    for line, unique in (("5x6", False), ("2x4 --piece wazir", True)):
        record = cli(f"solve {line} --unique {flags} --json --certificate c.json").json
        assert (record["unique"], record["engine"], cli("check c.json").code) == (unique, "sat", 0)


def test_the_best_tours_as_the_command_shows_them(cli):
    Path("w.csv").write_text(SQUARE)
    assert cli("count w.csv --minimize weight").out.startswith("2 cycles of value 6.5 ")
    record = cli("count w.csv --maximize weight --json").json
    assert (record["count"], record["value"]) == ("1", 9)
    assert [line["value"] for line in cli("list w.csv --minimize weight --json").records] == [
        6.5
    ] * 2
    record = cli("solve w.csv --minimize weight --unique --json").json
    assert (record["unique"], record["value"], len(record["second"])) == (False, 6.5, 4)
    assert hamtour.list("w.csv", maximize="weight").value == 9


@pytest.mark.parametrize(
    ("made", "asked", "code"),
    [
        ("count --minimize weight", "--minimize weight", 0),
        ("solve --unique --maximize weight", "--maximize weight", 0),
        ("count --minimize weight", "--maximize weight", 1),
        ("count --minimize weight", "--minimize weight --forbid a:c", 1),
        ("count --sum weight=..9", "--minimize weight", 1),  # a worse tour is listed
        ("count --sum weight=7..9", "--minimize weight", 1),  # the better ones are not
        ("count", "--minimize weight", 1),
        ("solve --unique --minimize weight", "--minimize weight", 1),  # two tours, and no bound
    ],
)
def test_a_certificate_of_the_best_tours_is_held_against_the_cost(cli, made, asked, code):
    Path("w.csv").write_text(SQUARE)
    assert cli(f"{made} w.csv --certificate c.json").code == 0
    assert cli(f"check c.json --on w.csv {asked}").code == code


def test_where_all_tours_tie_none_is_listed(cli):
    record = cli("count 6x6 --minimize axis0 --json").json
    assert (record["count"], record["value"]) == ("9862", 36) and "listed" not in record["reason"]
    assert cli("count 5x6 --minimize axis0 --certificate c.json").code == 0
    assert cli("check c.json --on 5x6 --minimize axis0").code == 0


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("solve 6x6 --unique --disjoint 2", "different questions"),
        ("solve 6x6 --longest --minimize turns", "two aims"),
        ("solve 6x6 --nearest --minimize turns", "two aims"),
        ("solve 6x6 --disjoint 2 --maximize turns", "two aims"),
        ("solve 6x6 --minimize turns --solver glucose4", "no one formula"),
        ("solve 6x6 --longest --variant plain", "does not go with --longest"),
        ("solve 6x6 --property traceable --at 1", "has none"),
        ("count 3xN --minimize turns", "a recurrence"),
    ],
)
def test_what_is_refused_has_its_reason(cli, line, reason):
    run = cli(line)
    assert (run.code, run.out) == (2, "") and reason in run.err


@pytest.mark.parametrize(
    "state", [{}, {"disjoint": 2}, {"count": True, "confirm": True}, {"property": "traceable"}]
)
def test_a_question_states_itself(state):
    assert question_of(state, [*DECISIONS, Counting]).state() == state


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [(words.SolveWords, DECISIONS), (words.CountWords, [Counting]), (words.ListWords, [Listing])],
)
def test_type_checkers_know_the_declared_words(typed, kinds):
    declared = options.problem_flags() | options.COST | options.RUNNING | options.SAT
    declared |= options_of(kinds)
    assert get_type_hints(typed).keys() - {"engine", "progress", "clue"} == declared.keys()
