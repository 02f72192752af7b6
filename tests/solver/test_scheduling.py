import itertools
import subprocess
import sys
import time

import brute
import networkx as nx
import pytest
from families import flower, petersen, problem_of
from hypothesis import given, settings
from strategies import problems

from hamtour import tuning
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling import methods, plans
from hamtour.scheduling.searches import decide
from hamtour.scheduling.turns import Method, Stage, follow


@settings(max_examples=100)
@given(problems)
def test_auto_agrees_with_brute_force_on_checked_evidence(problem):
    outcome = decide(problem, Settings(jobs=2))
    assert outcome.status == ("found" if brute.tours(problem) else "none")
    assert outcome.evidence != "solver"


@settings(max_examples=30)
@given(problems)
def test_every_plan_decides_a_small_problem_by_itself(problem):
    expected = "found" if brute.tours(problem) else "none"
    for plan in [
        *plans.after_opening(problem, 500_000, 1),
        *plans.after_opening(problem, 500_000, 2),
    ]:
        assert follow(plan, problem, Settings()).status == expected


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_search_that_finds_no_tour_is_followed_by_a_proof(jobs):
    outcome = decide(problem_of(flower(61)), Settings(jobs=jobs))
    assert (outcome.status, outcome.evidence) == ("none", "proof")


def test_without_a_proof_the_claim_is_marked_as_unchecked(monkeypatch):
    monkeypatch.setattr(tuning, "ELIMINATION_ARCS", 0)
    monkeypatch.setattr(plans, "proving", lambda settings: [[Stage({methods.CASES: 1})]])
    outcome = decide(problem_of(flower(61)), Settings())
    assert (outcome.status, outcome.evidence) == ("none", "solver")


@pytest.mark.parametrize(
    ("problem", "kind"),
    [
        (read_problem("4x9", {}), "separator"),
        (read_problem("13x90", {"piece": "6,7"}), "hall"),
        (problem_of(nx.disjoint_union(petersen(6), petersen(7))), "disconnected"),
    ],
)
def test_an_obstruction_is_preferred_to_a_proof(problem, kind):
    assert decide(problem, Settings()).witness["kind"] == kind


@pytest.mark.parametrize("jobs", [1, 2, 3])
@pytest.mark.parametrize("half", [62, 302])
def test_on_a_sparse_graph_tables_go_first_and_no_method_is_lost(half, jobs):
    def names(races):
        return {name for race in races for plan in race for stage in plan for name in stage.shares}

    problem = problem_of(petersen(half))
    arcs = problem.graph.arcs
    races = plans.deciding(problem, arcs, jobs)
    usual = [[plans.opening(problem, arcs)], plans.after_opening(problem, arcs, jobs)]
    assert names(races) == names(usual) | {methods.ELIMINATION} and len(races[-1]) == jobs
    outcome = follow(races[-1][0][:1], problem, Settings())
    assert (outcome.status, outcome.engine) == ("found", "tables")


def test_elimination_alone_gives_up_on_a_wide_graph():
    problem = problem_of(nx.random_regular_graph(7, 120, seed=0))
    assert follow([Stage({methods.ELIMINATION: 1}, None)], problem, Settings()) is None


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_large_sparse_graph_without_a_tour_gets_its_obstruction(jobs):
    outcome = decide(
        problem_of(nx.disjoint_union(petersen(150), petersen(151))), Settings(jobs=jobs)
    )
    assert outcome.witness["kind"] == "disconnected"


def test_a_snark_is_refuted_by_cases():
    assert decide(problem_of(flower(7)), Settings()).engine == "cases"


def test_a_deadline_stops_it():
    with pytest.raises(Stopped, match="time limit"):
        decide(problem_of(flower(61)), Settings(deadline=time.monotonic()))


@pytest.mark.parametrize(("space", "piece"), [("30x30", "zebra"), ("200x200", "giraffe")])
def test_one_job_repeats_itself_and_the_seed_matters(space, piece):
    problem = read_problem(space, {"piece": piece})
    first, again, other = (decide(problem, Settings(seed=s)).tour.tolist() for s in (5, 5, 6))
    assert first == again != other


def logging(name, slices, answer=None):
    def run(log, settings):
        for i in range(slices):
            log.append(f"{name}{i}")
            yield
        return answer

    return Method(name, run)


def test_methods_take_turns_and_resume():
    log, a, b = [], logging("a", 5), logging("b", 2)
    assert (
        follow([Stage({a: 1}), Stage({b: 1, a: 2}, None), Stage({b: 1})], log, Settings()) is None
    )
    assert log == ["a0", "b0", "a1", "a2", "b1", "a3", "a4"]


def test_a_stage_ends_when_it_is_told_to_and_zero_is_an_answer():
    def plan():
        yield Stage({logging("a", 9): 1}, None, until=lambda log: len(log) == 2)
        yield Stage({logging("b", 1, answer=0): 5})
        pytest.fail("a stage was asked for after the answer")

    log = []
    assert follow(plan(), log, Settings()) == 0
    assert log == ["a0", "a1", "b0"]


def test_an_easy_problem_imports_no_heavy_library():
    program = (
        "import sys; from hamtour.questions.reading import read_problem\n"
        "from hamtour.model.outcome import Settings\n"
        "from hamtour.scheduling import plans, turns\n"
        "for size in '10x10', '60x60':\n"
        "    q = read_problem(size, {'piece': 'zebra'})\n"
        "    print(turns.follow(plans.opening(q, q.graph.arcs), q, Settings()).status)\n"
        "print(*{'numba', 'scipy', 'ortools'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.split() == ["found", "found"], run.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_graph_too_large_for_the_first_flows_gets_them_before_sat(monkeypatch, jobs):
    monkeypatch.setattr(tuning, "MOST_FLOW_ARCS", 10)
    problem = read_problem("4x40", {})
    prover = plans.after_opening(problem, problem.graph.arcs, jobs)[-1]
    assert follow([plans.LOOK], problem, Settings()) is None
    before = [*itertools.takewhile(lambda stage: methods.SAT not in stage.shares, prover)]
    assert follow(before, problem, Settings()).evidence == "obstruction"
