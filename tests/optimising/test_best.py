"""The best tour against brute force and published values, and what a stopped search gives."""

import itertools
import json
import random
import signal
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from strategies import problems, with_objective

import hamtour
from hamtour import tuning
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.refutations import refute
from hamtour.check.kernel.statement import Statement
from hamtour.check.obstructions import expand
from hamtour.constraints import constrained
from hamtour.constraints.sums import Range
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.certify import certify
from hamtour.evidence.statements import state
from hamtour.model.outcome import Settings
from hamtour.optimising import local, ties
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear.tree import Tree
from hamtour.questions.best import best
from hamtour.questions.reading import read_problem


def proved_by_the_tree_alone(goal, first):
    """The least score, with no help from local search or a solver."""
    problem, scores = goal.problem, [goal.score(np.array(first))]

    def offer(cycle):
        tour = problem.tour_from(cycle)
        if brute._obeys(problem, tuple(tour.tolist())):
            scores.append(goal.score(tour))

    tree = Tree(goal, lambda: min(scores), offer, 0, problem.cycle_from(np.array(first)))
    for _ in tree.run():
        pass
    least = min(scores)
    assert tree.bound >= least
    cells, most = (1 - least, None) if goal.longest else (problem.n, least - 1)
    refute(Statement(state(problem)), tree.proof(least), expand, cells, most=most)
    return least


@settings(max_examples=100)
@given(with_objective())
def test_branch_and_cut_agrees_with_brute_force(drawn):
    problem, value = drawn
    sign, tours = problem.objective.sign, [*brute.walks(problem, problem.n)]
    if tours and problem.n > 1:
        worst = max(tours, key=lambda tour: sign * value(tour))
        assert proved_by_the_tree_alone(Goal(problem), worst) == min(sign * value(t) for t in tours)


@settings(max_examples=80)
@given(problems)
def test_branch_and_cut_finds_the_longest(problem):
    short = next((t for m in range(1, problem.n) for t in brute.walks(problem, m)), None)
    is_numbered = problem.path or not problem.clues or 1 in problem.steps.values()
    if short and is_numbered and (length := brute.longest(problem)) < problem.n:
        assert proved_by_the_tree_alone(Goal(problem, longest=True), short) == -length


@settings(max_examples=40)
@given(with_objective())
def test_auto_agrees_with_brute_force_and_proves_it(drawn):
    problem, value = drawn
    outcome = best(problem, "auto", Settings())
    values = sorted(value(tour) for tour in brute.walks(problem, problem.n))
    assert outcome.status == ("found" if values else "none")
    if values:
        expected = values[0 if problem.objective.sign > 0 else -1]
        assert outcome.optimum == (expected, expected, "proof")
        assert value(outcome.tour.tolist()) == expected
        assert f"{expected:,}" in check_certificate(certificate_of(problem, outcome))


@pytest.mark.parametrize(
    ("space", "words", "value"),
    [
        ("8x8", {"minimize": "turns"}, 45),
        ("6x6", {"minimize": "crossings"}, 52),
        ("3x12", {"maximize": "crossings"}, 68),
        ("5x6", {"maximize": "turns", "engine": "cpsat"}, 30),
        ("2^4", {"piece": "sqrt1", "maximize": "axis0"}, 8),
        ("4x10", {"longest": True}, 38),
        ("21x21", {"longest": True}, 440),
        ("3x7", {"longest": True, "uncrossed": True, "path": True}, 9),
    ],
)
def test_known_optima(space, words, value):
    answer = hamtour.solve(space, **words)
    assert (answer.status, answer.value, answer.bound) == ("found", value, value)
    assert answer.bound_evidence == ("solver" if "engine" in words else "proof")
    assert "engine" in words or hamtour.check(answer)


@pytest.mark.parametrize(
    ("space", "path", "moves"),
    [
        ("5x5", True, 10),
        ("6x6", True, 17),
        ("7x4", True, 11),
        ("7x7", False, 24),
        ("5x9", False, 20),
    ],
)
def test_the_sweep_for_uncrossed_tours_agrees_with_the_oeis(tmp_path, space, path, moves):
    """A003192 and A157416 count moves."""
    from hamtour.optimising import uncrossed
    from hamtour.optimising.records import Records

    goal = Goal(read_problem(space, {"path": path, "uncrossed": True}), longest=True)
    records = Records(goal, Settings(scratch=str(tmp_path)), None)
    for _ in uncrossed.sweep(records):
        pass
    assert records.notices.best("solver") == records.ceiling() == -(moves + path)


def random_graph(n, directed, density, seed):
    graph, rng = nx.gnp_random_graph(n, density, seed, directed), random.Random(seed)
    nx.add_cycle(graph, range(n))
    for a, b in graph.edges:
        graph.edges[a, b]["weight"] = rng.randint(-20, 100)
    return graph


@pytest.mark.parametrize("path", [False, True])
@pytest.mark.parametrize(
    ("directed", "density"), [(False, 1), (True, 1), (False, 0.15), (True, 0.3)]
)
def test_it_agrees_with_cpsat_on_larger_graphs(directed, density, path):
    graph = random_graph(30, directed, density, seed=path)
    words = {"minimize": "weight", "path": path, "require": [(3, 4)]}
    answer = hamtour.solve(graph, **words)
    assert answer.value == hamtour.solve(graph, **words, engine="cpsat").value
    assert hamtour.check(answer, on=graph, path=path, require=[(3, 4)])
    goal = Goal(read_problem(graph, words))
    first = goal.problem.cycle_from(np.arange(30))
    cycles = itertools.islice(local.by_chains(goal, first, 0), 4)
    assert min(goal.score(goal.problem.tour_from(c)) for c in cycles) < answer.value + 50


def test_decimals_are_exact_and_floats_have_all_their_digits():
    square = [(0, 1, 0.1), (1, 2, 0.2), (2, 3, 0.1), (3, 0, 0.3), (0, 2, 5), (1, 3, 5)]
    assert hamtour.solve(square, minimize="weight").value == Decimal("0.7")
    points = np.random.default_rng(1).random((12, 2))
    answer = hamtour.solve(
        nx.complete_graph(12), minimize=lambda a, b: np.hypot(*points[a] - points[b])
    )
    assert answer.bound_evidence == "proof" and answer.value == answer.bound
    assert float(answer.value) == pytest.approx(
        float(hamtour.solve(points, minimize="weight").value), abs=1e-5
    )


def test_a_time_limit_gives_the_best_so_far_with_its_certificate(cli):
    hamtour.solve("6x6", minimize="turns")  # compiles
    run = cli("solve 8x8 --minimize crossings --timeout 6 --json --certificate c.json")
    assert (run.code, run.json["status"], run.json["bound_evidence"]) == (3, "unknown", "proof")
    assert run.json["bound"] < 69 <= run.json["value"] and len(run.json["tour"]) == 64
    assert f"None has less than {run.json['bound']}" in cli("check c.json").out
    assert cli("draw c.json -o c.svg").code == 0
    assert f"{run.json['value']} crossings" in Path("c.svg").read_text()


def test_ctrl_c_gives_the_best_so_far(tmp_path):
    line = "-m hamtour solve 8x8 --minimize crossings --json"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, *line.split()], **options) as process:
        assert any("best value" in line for line in process.stderr)
        process.send_signal(signal.SIGTERM)
        record = json.loads(process.communicate(timeout=30)[0])
    assert (process.returncode, record["status"], len(record["tour"])) == (130, "unknown", 64)


def test_a_sweep_stores_and_checks_optima(cli):
    line = "sweep 3x9..12 --minimize turns --out s"
    records = sorted(cli(f"{line} --json").records, key=lambda record: record["value"] or 0)
    assert [record["value"] for record in records] == [None, None, 26, 32]
    assert cli("sweep 3x3..4 --longest --out s").code == 0
    assert "of which 6 checked" in cli("check s").out and "4 resumed" in cli(line).err
    assert [result.value for result in hamtour.sweep("3x10", minimize="turns", out="s")] == [26]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve 6x6 --minimize turn", "did you mean turns?"),
        ("solve 6x6 --minimize axis2", "from 0 to 1"),
        ("solve 4x4x4 --minimize crossings", "flat board"),
        ("solve 6x6 --wrap both --uncrossed", "flat board"),
        ("solve 6x6 --minimize turns --maximize turns", "give one"),
        ("solve 6x6 --minimize turns --longest", "give one"),
        ("solve 6x6 --minimize turns --engine sat", "takes auto, cpsat"),
        ("solve 2^40 --piece sqrt1 --minimize axis0", "over 15,000,000 moves"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    run = cli(line)
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1


@settings(max_examples=40)
@given(with_objective(), st.integers(0, 3))
def test_branch_and_cut_lists_and_certifies_the_tours_within_a_bound(drawn, slack):
    problem, value = drawn
    (cost, sign), plain = problem.objective, replace(problem, objective=None)
    walks = [*brute.walks(problem, problem.n)]
    assume(walks and 2 < problem.n <= 7)
    most = min(sign * value(tour) for tour in walks) + slack
    expected = {brute.key(plain, tour) for tour in walks if sign * value(tour) <= most}
    assume(len(expected) < 40)
    bound = Range(cost, None, most) if sign > 0 else Range(cost, -most, None)
    bounded = constrained(plain, sums=(*plain.value_of("sums", ()), bound))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tuning, "SAT_SUM_PATIENCE", 0)
        tours = [*ties.tours(bounded, Settings())]
        whole = certify(bounded, ties.no_others(bounded, tours, Settings()))
        if len(tours) > 1:
            assert ties.no_others(bounded, tours[1:], Settings()).claim == "distinct"
    assert len(tours) == len(expected) and {brute.key(plain, t) for t in tours} == expected
    assert (whole.claim, whole.engine) == ("count", "linear")


def test_the_best_tour_of_thirty_cities_is_shown_to_be_the_only_one():
    points = np.random.default_rng(3).random((30, 2))
    answer = hamtour.solve(points, minimize="weight", unique=True)
    assert (answer.unique, answer.engine) == (True, "linear") and hamtour.check(answer)
    assert hamtour.count(points, minimize="weight").count == 1
