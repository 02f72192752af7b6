"""Points as a rule for distances, dense graphs whose moves are not all listed, and long numbers."""

import copy
import itertools
import json
import random
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import brute
import networkx as nx
import numpy as np
import pytest

import hamtour
from hamtour import tuning
from hamtour.check.certificate import check_certificate
from hamtour.check.comparison import differences
from hamtour.check.kernel import inequalities
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.check.kernel.rows import Program
from hamtour.check.kernel.statement import Statement
from hamtour.constraints import constrained
from hamtour.costs.weights import Distances, Weights
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.statements import problem_of, state
from hamtour.evidence.tours import first_flaw
from hamtour.model import limits
from hamtour.model.cost import Objective
from hamtour.model.graph import Complete, Graph, Network
from hamtour.model.metric import KINDS, Metric
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.optimising import local, records
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear.tree import Tree
from hamtour.optimising.records import claimed
from hamtour.questions.reading import read_problem


@pytest.fixture
def unlisted(monkeypatch):
    """A few points are treated as many are."""
    monkeypatch.setattr(limits, "LISTED_POINTS", 0)
    monkeypatch.setattr(tuning, "CORE_DEGREE", 1)


def on_points(rule, n, seed, path=False, directed=False, sign=1, **constraints):
    points = np.random.default_rng(seed).uniform(-80, 80, (n, 3 if "3" in rule else 2)).round(2)
    points[-1] = points[0]
    cost = Distances("weight", Metric(rule, points, 6 * rule.islower()))
    space = Network(Complete(Graph.from_edges(n, [], directed)), range(n))
    return constrained(Problem(space, path=path, objective=Objective(cost, sign)), **constraints)


def certified(problem):
    """By branch and cut alone, from the greedy tour."""
    goal = Goal(problem)
    tours = [problem.tour_from(local.greedy(goal))]
    if first_flaw(problem, tours[0]):
        tours = [np.array(next(iter(brute.walks(problem, problem.n))))]

    def offer(cycle):
        if not first_flaw(problem, tour := problem.tour_from(cycle)):
            tours[0] = min(tours[0], tour, key=goal.score)

    tree = Tree(goal, lambda: goal.score(tours[0]), offer, 0, problem.cycle_from(tours[0]))
    for _ in tree.run():
        pass
    least = goal.score(tours[0])
    certificate = certificate_of(problem, claimed(goal, tours[0], least, tree.proof(least), "x"))
    certificate = json.loads(json.dumps(certificate))
    assert check_certificate(certificate)
    return least, certificate, tree


@pytest.mark.parametrize("rule", KINDS)
def test_the_checker_has_the_same_distances_and_overlooks_no_near_point(rule, unlisted):
    problem = on_points(rule, 30, 0)
    ours, theirs = problem.objective.cost, Statement(state(problem)).objective[0]
    for a in range(30):
        exact = ours.of_moves(problem, np.array([(a, b) for b in range(30)]))
        assert exact.tolist() == [theirs.of_move(a, b) for b in range(30)]
        assert np.isin(exact - ours.metric.around(a), (0, 1)).all()
        assert [*theirs.within(a, 0, exact.tolist())] == [*range(30)]
        assert len([*theirs.within(a, 0, (exact // 3).tolist())]) < 10


@pytest.mark.parametrize(
    "words",
    [
        {},
        {"sign": -1},
        {"directed": True, "require": ((2, 5),)},
        {"path": True, "start": 3},
        {"path": True, "start": 3, "end": 1, "forbid": ((0, 6),)},
        {"path": True, "end": 2, "directed": True},
        {"require": ((1, 4), (4, 2)), "forbid": ((0, 6), (3, 5))},
    ],
)
def test_a_proof_with_moves_left_out_agrees_with_brute_force(words, unlisted):
    problem = on_points("EUC_2D", 7, len(str(words)), **words)
    goal, (least, certificate, _) = Goal(problem), certified(problem)
    assert least == min(goal.score(np.array(tour)) for tour in brute.walks(problem, 7))
    assert certificate["problem"]["graph"]["edges"] == "all"
    assert state(problem_of(certificate["problem"])) == certificate["problem"]
    listed = replace(
        problem, space=Network(Graph.from_edges(7, problem.legal_moves, problem.directed), range(7))
    )
    assert problem.circuit.graph.neighbours == listed.circuit.graph.neighbours


@pytest.mark.parametrize("directed", [False, True])
def test_leaving_moves_out_changes_no_verdict(directed, unlisted, monkeypatch):
    """Proofs are damaged at random, and judged again with a variable for every pair."""
    problem, rng = on_points("plane", 14, 3, directed=directed), random.Random(0)
    least, certificate, _ = certified(problem)
    verdicts = set()

    def holds(proof, most):
        try:
            return inequalities.refute(
                Program(Statement(state(problem)), proof, 14, (), most), proof
            )
        except Invalid:
            return None

    for _ in range(40):
        proof = copy.deepcopy(certificate["witness"]["refutation"])
        multipliers = proof["steps"][0][2]
        multipliers[rng.randrange(len(multipliers))] += rng.choice([-1, 1]) * 10 ** rng.randrange(
            17
        )
        most = least - rng.choice([0, 1, 10**6, 10**7])
        verdict = holds(proof, most)
        with monkeypatch.context() as patch:
            patch.setattr(inequalities, "PLAIN", ())
            assert holds(proof, most) == verdict
        assert verdict is None or most < least
        verdicts.add(verdict is None)
    assert verdicts == {False, True}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rule": "nearly"}, "not one of"),
        ({"rule": "GEO"}, "number of places"),
        ({"places": 31}, "number of places"),
        ({"points": [[0, 0]] * 5}, "6 entries"),
        ({"points": [[0, 0, 0]] * 6}, "too many coordinates"),
        ({"points": [[float("nan"), 0]] * 6}, "no number"),
        ({"points": [["1", 0]] * 6}, "no number"),
        ({"points": [[91, 0]] * 6}, "past a pole"),
        ({"values": [1] * 15}, "unknown key"),
    ],
)
def test_false_points_are_refused(change, cause, unlisted):
    stated = state(on_points("globe", 6, 0))
    with pytest.raises(Invalid, match=cause):
        Statement(stated | {"minimize": stated["minimize"] | change})


def test_a_huge_complete_graph_costs_its_work():
    graph = {"vertices": 4 * 10**6, "directed": False, "edges": "all"}
    rows = [["degree", v] for v in range(10)]
    witness = {
        "evidence": "proof",
        "kind": "linear",
        "rows": rows,
        "steps": [["sum", [*range(10)], [1] * 10]],
    }
    head = {"format": "hamtour-certificate", "version": 2, "claim": "exists", "status": "none"}
    with pytest.raises(TooLarge):
        check_certificate(head | {"problem": {"graph": graph, "path": False}, "witness": witness})


def test_a_rule_and_its_table_are_one_problem(monkeypatch):
    problem = on_points("ATT", 8, 0)
    table = Weights("weight", problem.objective.cost.of_moves(problem, problem.legal_moves), 0)
    old = Statement(state(replace(problem, objective=Objective(table, 1))))
    monkeypatch.setattr(limits, "LISTED_POINTS", 0)
    new, other = (Statement(state(each)) for each in (problem, on_points("ATT", 8, 1)))
    assert not differences(old, new) and not differences(new, new)
    assert differences(old, other) == differences(new, other) == ["objective"]


def test_many_points_get_a_good_tour_with_no_time_and_no_table(cli):
    """The best tour of n random points in a unit square is about 0.73 times the root of n."""
    points = np.random.default_rng(0).random((2000, 2))
    Path("p.csv").write_text("x,y\n" + "".join(f"{x:.5f},{y:.5f}\n" for x, y in points))
    problem = read_problem("p.csv", {"minimize": "weight", "path": True, "start": 5, "end": 9})
    goal = Goal(problem)
    cycles = [first := local.greedy(goal), *itertools.islice(local.by_chains(goal, first, 0), 3)]
    tours = [problem.tour_from(cycle) for cycle in cycles]
    lengths = [
        goal.amount(goal.score(tour)) / 2000 ** type(goal.amount(1))("0.5") for tour in tours
    ]
    assert lengths[0] < 0.95 and lengths[-1] < 0.75 and not first_flaw(problem, tours[-1])
    assert "heads" not in vars(problem.circuit.graph) | vars(problem.space.graph)
    run = cli("solve p.csv --minimize weight --timeout 0.01 --json --certificate c.json")
    assert run.code == 3 and float(run.json["value"]) < 0.95 * 2000**0.5
    assert Path("c.json").stat().st_size < 100_000 and cli("check c.json --on p.csv").code == 0


LONG = {
    "unused": lambda rng: rng.choice([10**15, rng.randrange(100), rng.randrange(100)]),
    "needed": lambda rng: rng.choice([10**30, 10**30, 10**30, 0]) + rng.randrange(100),
    "negative": lambda rng: rng.choice([-(10**18), 0, 0]) + rng.randrange(100),
    "offset": lambda rng: 10**50 + rng.randrange(100),
    "levels": lambda rng: sum(rng.randrange(3) * 10**power for power in (0, 12, 24)),
}


@pytest.mark.parametrize("kind", LONG)
@pytest.mark.parametrize("directed", [False, True])
def test_long_numbers_are_no_obstacle(kind, directed):
    """Their order is that of short ones, whose optimum is found with no refinement."""
    rng, graph = random.Random(1), nx.complete_graph(16, nx.DiGraph if directed else nx.Graph)
    weights = {edge: LONG[kind](rng) for edge in graph.edges}
    least, _, tree = certified(read_problem(graph, {"minimize": weights}))

    def short(x):
        high, low = divmod(x, 10**6)
        if kind == "levels":
            return low + 40 * (x // 10**12 % 10**6) + 1600 * (x // 10**24)
        return low + 2000 * (high and high // abs(unit))

    unit = max(abs(x // 10**6) for x in weights.values())
    shorter = {edge: short(x) for edge, x in weights.items()}
    assert certified(read_problem(graph, {"minimize": shorter}))[0] == short(least)
    assert tree.cases < 100


@pytest.mark.parametrize("most", [10, 25])
def test_a_sum_of_long_decimals_is_a_row_like_any_other(most):
    rng, graph = random.Random(0), nx.complete_graph(7)
    for edge in graph.edges:
        graph.edges[edge].update(weight=rng.randrange(100), time=10 * rng.random())
    graph.edges[0, 1]["time"] = 1e40
    problem = read_problem(graph, {"minimize": "weight"})
    times = Goal(read_problem(graph, {"minimize": "time"}))
    tours = [np.array(tour) for tour in brute.walks(problem, 7)]
    scores = [Goal(problem).score(t) for t in tours if times.amount(times.score(t)) <= most]
    answer = hamtour.solve(graph, minimize="weight", sum=f"time=..{most}")
    assert answer.value == min(scores, default=None) and hamtour.check(answer)


def test_the_first_bound_on_many_points_is_soon_due(tmp_path, monkeypatch):
    file = tmp_path / "places.csv"
    file.write_text("x,y\n" + "".join(f"{i},{i * i % 5003}\n" for i in range(5000)))
    goal = Goal(read_problem(file, {"minimize": "weight"}))
    monkeypatch.setattr(records, "time", SimpleNamespace(monotonic=iter([0, 1, 10]).__next__))
    kept = records.Records(goal, Settings(scratch=str(tmp_path)), None)
    assert [kept.is_due(1), kept.is_due(1)] == [False, True]
