"""What it means for an engine to answer a question rightly, by brute force."""

import itertools
from dataclasses import replace

import brute
import numpy as np
import pytest

import hamtour
from hamtour.costs.weights import Weights
from hamtour.engines import ENGINES
from hamtour.evidence.certificates import certificate_of
from hamtour.model.cost import Objective
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.questions import exists
from hamtour.questions.best import best
from hamtour.questions.count import Counting, Listing
from hamtour.questions.decisions import Disjoint, Unique

HOW = Settings()
MOST_LISTED = 100


def require_evidence(problem, engine, outcome):
    """An engine that declares proofs may not rest on its word."""
    if outcome.evidence == "solver":
        assert not ENGINES[engine].proves or (engine == "frontier" and problem.directed)
    else:
        assert hamtour.check(certificate_of(problem, outcome)).valid


def _exists(problem, engine):
    outcome = exists.decide(problem, engine, HOW)
    if outcome.status == "unknown":
        assert not ENGINES[engine].complete
        return
    assert outcome.status == ("found" if any(brute.walks(problem, problem.n)) else "none")
    require_evidence(problem, engine, outcome)


def _longest(problem, engine):
    if problem.clues and not problem.path and 1 not in problem.steps.values():
        with pytest.raises(InputError, match="needs step 1"):
            best(problem, engine, HOW, longest=True)
        return
    outcome, length = best(problem, engine, HOW, longest=True), brute.longest(problem)
    assert outcome.status == ("found" if length else "none")
    assert length == (0 if outcome.tour is None else len(outcome.tour))
    assert outcome.claim == "longest" or length == problem.n or problem.n == 1
    require_evidence(problem, engine, outcome)


def _optimum(problem, engine):
    """Every second move weighs 1. tests/optimising has the other costs."""
    moves = problem.legal_moves.tolist()
    heavy = {
        tuple(way)
        for move in moves[::2]
        for way in (move, *([] if problem.directed else [move[::-1]]))
    }
    cost = Weights("weight", (np.arange(len(moves)) + 1) % 2, 0)
    problem = replace(problem, objective=Objective(cost, -1))
    outcome = best(problem, engine, HOW)
    values = [len(heavy & tour) for tour in brute.tours(problem, directed=True)]
    assert (outcome.optimum and outcome.optimum.value) == max(values, default=None)
    require_evidence(problem, engine, outcome)


def _unique(problem, engine):
    outcome, count = Unique(engine=engine).outcome(problem, HOW), len(brute.tours(problem))
    expected = [("none", "exists"), ("found", "count"), ("found", "distinct")][min(count, 2)]
    assert (outcome.status, outcome.claim) == expected
    require_evidence(problem, engine, outcome)


def _disjoint(problem, engine):
    tours = brute.tours(problem)
    expected = any(not one & other for one, other in itertools.combinations(tours, 2))
    outcome = Disjoint(engine=engine, disjoint=2).outcome(problem, HOW)
    assert outcome.status == ("found" if expected else "none")
    require_evidence(problem, engine, outcome)


def _count(problem, engine):
    expected = len(brute.tours(problem))
    if expected <= MOST_LISTED:
        assert Counting(engine=engine).ask(problem, HOW).count == expected


def _list(problem, engine):
    expected = brute.tours(problem)
    source = Listing(engine=engine, limit=MOST_LISTED).ask(problem, HOW).batches
    listed = [brute.key(problem, tour) for tours in source for tour in tours]
    assert len(listed) == len(set(listed)) == min(len(expected), MOST_LISTED)
    assert set(listed) <= expected


CONFORMS = {
    "exists": _exists,
    "longest": _longest,
    "optimum": _optimum,
    "unique": _unique,
    "disjoint": _disjoint,
    "count": _count,
    "list": _list,
}
