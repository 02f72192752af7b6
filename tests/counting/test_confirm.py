"""The second methods, and the checker's recount, against the first methods and brute force."""

import ast
import math
from pathlib import Path

import brute
import networkx as nx
import pytest
from families import flower
from hypothesis import given, settings
from strategies import problems

from hamtour.counting import second
from hamtour.counting.counter import Counter, Part
from hamtour.counting.second import halves
from hamtour.evidence import recount
from hamtour.graphs.multigraph import restate
from hamtour.model.errors import Fault, Stopped
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.scheduling import methods, scope, tally
from hamtour.scheduling.tally import tallies


def confirmed(problem, engine="auto", directed=False, up_to_symmetry=False):
    question = problem, engine, Settings(), directed, up_to_symmetry
    return [*tallies(*question, confirm=True)][-1]


def second_counts(graph):
    """What each method that could confirm a frontier's count gives."""
    part = Part(graph, Counter("auto", Settings(jobs=3)))
    able = [each for each in (methods.HALVES, methods.HELD_KARP) if each.seconds(part) < math.inf]
    return {each.name: each.run(part, Settings())[1] % part.counter.prime for each in able}


@settings(max_examples=70)
@given(problems.filter(lambda p: p.n <= 8 and scope.engine_for(p, "auto") == "auto"))
def test_brute_force_the_engine_the_second_methods_and_the_checker_agree(problem):
    expected = len(brute.tours(problem))
    result = confirmed(problem, "frontier")
    assert (result.total, result.evidence) == (expected, "confirmed")
    for graph in restate(scope.simplified(problem), problem.image):
        first = tally.count_cycles(graph, Counter("frontier", Settings()))
        assert set(second_counts(graph).values()) <= {first}
    try:
        order = tally.order_of_work(problem)
    except Stopped:
        assert problem.n < 3 or problem.constraints
    else:
        if expected:
            assert recount.recounted(problem, order, expected).witness["count"] == str(expected)


@pytest.mark.parametrize(
    ("space", "words", "published"),
    [
        ("6x6", {}, 9862),  # OEIS A001230
        ("6x6", {"symmetry": "rot180"}, 78),
        ("4x5", {"path": True}, 82),  # A079137
        ("2^4", {"piece": "sqrt1"}, 1344),  # A066037
    ],
)
def test_the_halves_give_published_counts_in_slices(monkeypatch, space, words, published):
    monkeypatch.setattr(halves, "MOST_SYSTEMS", 40)
    problem = read_problem(space, words)
    parts = restate(problem, problem.image)
    assert sum(second_counts(graph)["halves"] for graph in parts) == published


@pytest.mark.parametrize(
    ("space", "words", "engine", "how"),
    [
        ("5x6", {}, "auto", "backtracking"),
        (flower(23), {}, "frontier", "meeting in the middle"),  # no tour, and a long search
        ("3x60", {}, "auto", "meeting in the middle"),  # a count far above the prime
        (nx.complete_graph(14), {}, "auto", "sets of vertices"),
        ("5x6", {}, "sat", "the search|frontier"),
        ("3x4", {"path": True, "clue": ["1,1=5"]}, "auto", "CP-SAT"),
    ],
)
def test_each_kind_of_count_has_a_second_method(space, words, engine, how):
    result = confirmed(read_problem(space, words), engine)
    assert result.evidence == "confirmed"
    assert any(name in result.reason.partition("confirmed by")[2] for name in how.split("|"))


def test_the_second_methods_share_no_kernel_and_no_state_with_the_first():
    first = {"frontier", "kernels", "phases", "shares", "steps"}
    for name in ("halves.py", "kernels.py"):
        tree = ast.parse((Path(second.__file__).parent / name).read_text())
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        names = {f"{node.module}.{alias.name}" for node in imports for alias in node.names}
        names |= {node.module for node in imports}
        assert names.isdisjoint(f"hamtour.counting.{module}" for module in first)


def test_a_disagreement_is_a_fault(cli, monkeypatch):
    def in_this_process(target, *arguments, settings):
        return target(*arguments)

    monkeypatch.setattr(workers, "stream", in_this_process)
    monkeypatch.setattr(Part, "by_interpreter", lambda _: 9863)
    run = cli("count 6x6 --confirm")
    assert (run.code, run.out) == (70, "")
    assert "gave 9863, and `backtrack` gave 9862" in run.err


def test_two_solvers_that_disagree_are_a_fault(monkeypatch):
    monkeypatch.setattr(Part, "by_interpreter", lambda _: 9)
    with pytest.raises(Fault, match="two counts disagree"):
        confirmed(read_problem("5x6", {}), "sat")


def test_the_command_says_which_evidence_a_count_has(cli):
    record = cli("count 6x6 --up-to-symmetry --confirm --json").json
    assert (record["count"], record["evidence"]) == ("1245", "confirmed")
    assert "modulo the prime" in record["reason"]
    assert cli("count 30x30 --confirm --json").json["evidence"] is None


def test_a_count_that_cannot_be_confirmed_is_given_with_a_warning(cli, monkeypatch):
    def stopped(*_):
        raise Stopped("the time limit was reached", "time")

    monkeypatch.setattr(workers, "stream", lambda _, *question, settings: tallies(*question))
    monkeypatch.setattr(tally, "_confirm", stopped)
    run = cli("count 6x6 --confirm --json")
    assert (run.code, run.json["count"], run.json["evidence"]) == (3, "9862", "solver")
    assert "not confirmed: the time limit" in run.err
