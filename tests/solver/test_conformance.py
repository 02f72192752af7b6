"""Every engine, on every question that it declares, against brute force."""

import itertools
import re
import subprocess
import sys

import brute
import pytest
from conformance import CONFORMS, HOW
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import keeping, problems

import hamtour
from hamtour.constraints import CONSTRAINTS
from hamtour.engines import ENGINES
from hamtour.evidence.certify import certify
from hamtour.model.errors import InputError
from hamtour.solver.obstructions.search import find
from hamtour.solver.sat import search as sat

OFFERS = [(name, question) for name, engine in ENGINES.items() for question in engine.offers]
# A problem for each constraint that some engine does not take.
WITH = {
    "clues": ("...2/..../..../....", {}),
    "regions": ("2x4", {"regions": "aabb/aabb"}),
    "symmetry": ("2x4", {"symmetry": "mirror"}),
    "uncrossed": ("2x4", {"uncrossed": True}),
    "through": ("2x4", {"through": "0,0"}),
    "sums": ("2x4", {"sums": "turns=4"}),
    "balanced": ("2x4", {"balanced": True}),
}


@pytest.mark.parametrize(("engine", "question"), OFFERS)
@given(data=st.data())
@settings(max_examples=60)
def test_what_is_declared_is_answered_rightly(engine, question, data):
    problem = data.draw(keeping(ENGINES[engine].offers[question].constraints))
    if ENGINES[engine].variant is None or any(brute.walks(problem, problem.n)):
        CONFORMS[question](problem, engine)  # a heuristic only takes long to give up


def ask(question, space, **words):
    if question in ("count", "list"):
        return getattr(hamtour, question)(space, **words)
    asking = {"exists": {}, "optimum": {"minimize": "turns"}, "disjoint": {"disjoint": 2}}
    return hamtour.solve(space, **words, **asking.get(question, {question: True}))


@pytest.mark.parametrize(
    ("engine", "question"), sorted(set(itertools.product(ENGINES, CONFORMS)) - set(OFFERS))
)
def test_a_question_that_is_not_declared_is_refused(engine, question):
    with pytest.raises(InputError, match=f"--engine {engine}: .* takes auto"):
        ask(question, "6x6", engine=engine)


@pytest.mark.parametrize(
    ("engine", "question", "key"),
    [
        (engine, question, key)
        for engine, question in OFFERS
        for key in CONSTRAINTS
        if key not in (ENGINES[engine].offers[question].constraints or CONSTRAINTS)
    ],
)
def test_a_constraint_that_is_not_declared_is_refused(engine, question, key):
    space, words = WITH[key]
    refusal = f"does not take {CONSTRAINTS[key].name()}; use --engine auto"
    with pytest.raises(InputError, match=refusal):
        ask(question, space, piece="wazir", engine=engine, **words)


@settings(max_examples=60)
@given(problems.filter(lambda problem: problem.n <= 6))
def test_a_full_list_is_proved_complete(problem):
    outcome = certify(problem, sat.no_others(problem, list(sat.tours(problem, HOW)), HOW))
    assert outcome.claim == ("count" if brute.tours(problem) else "exists")


@settings(max_examples=250)
@given(problems)
def test_an_obstruction_is_found_only_where_there_is_no_tour(problem):
    if outcome := find(problem, thorough=True):
        assert not any(brute.walks(problem, problem.n))
        assert certify(problem, outcome).reason.endswith(".")


@pytest.mark.parametrize("engine", ["auto", "sat", "cpsat"])
def test_the_end_of_a_longest_cycle_comes_just_before_the_clue_1(engine):
    answer = hamtour.solve("1../.../...", piece="wazir", end="1,0", longest=True, engine=engine)
    assert (len(answer.tour), answer.tour[0], answer.tour[-1]) == (8, (0, 0), (1, 0))


def test_sat_recovers_from_a_choice_of_ends_that_it_cannot_refute():
    assert hamtour.solve("101x102", path=True, engine="sat", timeout=120).status == "found"


def test_verbose_tells_what_each_method_did(cli):
    done = subprocess.run(
        [sys.executable, "-m", "hamtour", "solve", "3x8", "--verbose"],
        capture_output=True,
        text=True,
    )
    assert re.search(r"constructions.* s, none applies\n.*cases: .* s, answered none", done.stderr)
