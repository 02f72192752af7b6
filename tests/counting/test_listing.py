"""Counting, listing and drawing in process, under every constraint."""

import itertools
from collections import Counter

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from scipy.stats import chisquare
from strategies import problems

from hamtour import tuning
from hamtour.constraints import constrained
from hamtour.evidence.tours import first_flaw
from hamtour.graphs import multigraph
from hamtour.model.errors import Fault, Stopped
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling import listing, scope
from hamtour.scheduling.tally import tally
from hamtour.solver.sat import search as sat

small = problems.filter(lambda problem: problem.n <= 7)


def listed(problem, engine="auto", seed=0, **options):
    return [*itertools.chain(*listing.batches(problem, engine, Settings(seed=seed), **options))]


@settings(max_examples=80)
@given(small)
def test_every_engine_counts_and_lists_what_brute_force_does(problem):
    engines = ["auto", "sat", "cpsat"] + ["frontier"] * (
        scope.engine_for(problem, "auto") == "auto"
    )
    for directed in (False, True):
        expected = brute.tours(problem, directed)
        for engine in engines if directed or len(expected) < 30 else ["auto"]:
            if not scope.lister_of(engine) or len(expected) < 60:
                tours = listed(problem, engine, directed=directed)
                assert Counter(brute.key(problem, t, directed) for t in tours) == Counter(expected)
                assert tally(problem, engine, Settings(), directed, False).total == len(expected)
        drawn = listed(problem, directed=directed, random=True, limit=3)
        assert len(drawn) == 3 * bool(expected)
        assert not any(first_flaw(problem, tour) for tour in drawn)


def test_a_wrong_tour_is_a_fault_and_never_an_answer(monkeypatch):
    monkeypatch.setattr(listing, "from_edges", lambda problem, *_: np.arange(problem.n)[None])
    with pytest.raises(Fault, match="tour was refused"):
        listed(read_problem("6x6", {}))


@pytest.mark.parametrize(("narrow", "space", "total"), [(True, "6x6", 9862), (False, "3x12", 176)])
def test_a_search_that_gets_stuck_hands_over_without_repeats(monkeypatch, narrow, space, total):
    class Stuck(multigraph.Backtrack):
        def list_some(self, most):
            if self.work < 1500:
                return super().list_some(min(most, 5))
            self.work += 10**9
            return []

    monkeypatch.setattr(multigraph, "Backtrack", Stuck)
    monkeypatch.setattr(tuning, "CHEAP_BITS", 24 if narrow else 0)
    problem = read_problem(space, {})
    tours = listed(problem)
    assert len(tours) == len({brute.key(problem, tour) for tour in tours}) == total


def test_a_large_graph_starts_with_the_tour_that_solve_gives(monkeypatch):
    monkeypatch.setattr(tuning, "MOST_UNGUIDED", 10)
    problem = read_problem("5x6", {})
    assert len({brute.key(problem, tour) for tour in listed(problem)}) == len(listed(problem)) == 8


@pytest.mark.parametrize("words", [{}, {"path": True, "start": "0,0"}])
def test_a_search_that_starts_from_a_known_tour_finds_more_nearby(monkeypatch, words):
    monkeypatch.setattr(sat, "tours", None)
    problem = read_problem("70x70", words)
    assert len({brute.key(problem, tour) for tour in listed(problem, limit=20)}) == 20


@pytest.mark.parametrize(
    ("space", "words", "options", "total"),
    [
        ("3x12", {}, {"engine": "frontier"}, 176),
        ("3x4", {"path": True}, {"directed": True}, 16),
        ("5x6", {}, {"engine": "sat", "directed": True}, 16),
        ("6x6", {"symmetry": "rot180"}, {}, 78),
        ("3x10", {"symmetry": "mirror"}, {"engine": "frontier"}, 4),
        ("3x10", {}, {"up_to_symmetry": True}, 6),  # the classes have different sizes
        (nx.paley_graph(7), {}, {}, 24),
    ],
)
def test_draws_are_uniform(space, words, options, total):
    problem = read_problem(space, words)
    drawn = listed(problem, seed=7, random=True, limit=40 * total, **options)
    seen = Counter(brute.key(problem, tour, options.get("directed")) for tour in drawn)
    assert len(seen) == total
    assert chisquare([*seen.values()]).pvalue > 0.01


def test_draws_from_a_count_beyond_64_bits_use_a_move_as_often_as_the_tours_do():
    problem = read_problem("3x60", {})
    move = (problem.space.vertex((0, 30)), problem.space.vertex((2, 31)))
    whole = tally(problem, "auto", Settings(), False, False).total
    using = tally(constrained(problem, require=(move,)), "auto", Settings(), False, False)
    drawn = listed(problem, random=True, limit=600)
    hits, share = sum(frozenset(move) in brute.key(problem, t) for t in drawn), using.total / whole
    assert whole > 2**64
    assert chisquare([hits, 600 - hits], [600 * share, 600 * (1 - share)]).pvalue > 0.01


def test_the_seed_alone_decides_the_draws():
    problem = read_problem("5x8", {})

    def draws(seed, jobs, limit):
        found = listing.batches(
            problem, "auto", Settings(jobs=jobs, seed=seed), random=True, limit=limit
        )
        return np.concatenate([*found]).tolist()

    assert draws(1, 1, 20) == draws(1, 2, 50)[:20] != draws(2, 1, 20)


def test_a_solver_draws_only_from_a_complete_list(monkeypatch):
    monkeypatch.setattr(tuning, "MOST_TO_DRAW_FROM", 10)
    with pytest.raises(Stopped, match="out of reach"):
        listed(read_problem("6x6", {}), "sat", random=True, limit=1)
