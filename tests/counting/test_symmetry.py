"""Groups, quotients and Burnside's lemma, against orbits worked out one tour at a time."""

import itertools

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from strategies import without

from hamtour.counting import groups
from hamtour.counting.groups import symmetries
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling import listing
from hamtour.scheduling.tally import tally


def classes(problem, directed=False):
    return tally(problem, "auto", Settings(), directed, True).total


def orbits(problem, walks, directed):
    group, seen, found = symmetries(problem), set(), []
    for walk in walks:
        if brute.key(problem, walk, directed) not in seen:
            found.append({brute.key(problem, image, directed) for image in group[:, list(walk)]})
            seen |= found[-1]
    return found


@pytest.mark.parametrize(
    ("space", "words", "order"),
    [
        ("6x6", {}, 8),
        ("5x6", {}, 4),
        ("1x5", {}, 2),
        ("1x1", {}, 1),
        ("2^4", {}, 384),
        ("3x3x4", {}, 16),
        ("4x4", {"wrap": "both"}, 128),
        ("4x4", {"wrap": "cols"}, 16),
        ("5x5", {"path": True, "start": "0,0"}, 2),
        ("6x6", {"forbid": ["0,0:1,2", "5,5:4,3"]}, 2),
        ("6x6", {"symmetry": "mirror"}, 4),
        ("6x6", {"symmetry": "rot90"}, 8),
        (Board((3, 4), np.arange(12) % 4 > 0), {}, 8),  # a square with a blank margin
        (nx.petersen_graph(), {}, 120),
        (nx.heawood_graph(), {}, 336),
        (nx.frucht_graph(), {}, 1),
        (nx.paley_graph(7), {}, 21),
        (nx.complete_graph(6), {"require": [(0, 1)], "forbid": [(2, 3)]}, 8),
    ],
)
def test_orders_of_groups(space, words, order):
    group = symmetries(read_problem(space, words))
    assert len(group) == len({row.tobytes() for row in group}) == order
    assert group[0].tolist() == sorted(group[0].tolist())


def test_automorphisms_are_those_that_networkx_finds():
    graphs = [g for g in nx.graph_atlas_g()[1::23] if len(g)]
    graphs += [nx.disjoint_union(nx.cycle_graph(6), nx.circulant_graph(6, [2]))]
    for graph in graphs:
        maps = nx.isomorphism.GraphMatcher(graph, graph).isomorphisms_iter()
        expected = {tuple(image[v] for v in graph) for image in maps}
        assert {*map(tuple, symmetries(read_problem(graph, {})).tolist())} == expected


@pytest.mark.parametrize(
    ("space", "words", "published"),
    [
        ("6x6", {}, 1245),  # Jelliss
        ("3x36", {}, 29066627247828),  # OEIS A169769
        ("3x21", {"path": True}, 965759972),  # A169777
        ("4x11", {"path": True}, 1671273),  # A328341
        ("2^4", {"piece": "sqrt1"}, 9),  # A159344
        ("2^5", {"piece": "sqrt1"}, 237675),
        (nx.dodecahedral_graph(), {}, 1),
    ],
)
def test_published_numbers_of_classes(space, words, published):
    assert classes(read_problem(space, words)) == published


@pytest.mark.parametrize(
    ("space", "words"),
    [
        (nx.circulant_graph(9, [1, 3]), {}),  # turns of order 3 and 9
        (nx.circulant_graph(12, [1, 5, 6]), {"require": [(i, i + 6) for i in range(6)]}),
        (nx.circulant_graph(10, [1, 2]), {}),
        (nx.paley_graph(7), {}),
        (nx.complete_graph(4), {}),
        ("3x4", {"piece": "wazir", "wrap": "both"}),
        ("4x4", {"piece": "king", "symmetry": "rot90"}),
    ],
)
@pytest.mark.parametrize("directed", [False, True])
def test_burnside_agrees_with_the_orbits_of_the_solvers_tours(space, words, directed):
    problem = read_problem(space, words)
    walks = np.concatenate([*listing.batches(problem, "sat", Settings(), directed)])
    assert classes(problem, directed) == len(orbits(problem, walks, directed))


@settings(max_examples=80)
@given(without("sums", "balanced", "uncrossed").filter(lambda problem: problem.n <= 7))
def test_classes_are_counted_and_listed_as_brute_force_finds_them(problem):
    walks = list(brute.walks(problem, problem.n))
    for directed in (False, True):
        expected = orbits(problem, walks, directed)
        assert set().union(*expected) == brute.tours(problem, directed)
        assert classes(problem, directed) == len(expected)
        batches = listing.batches(problem, "auto", Settings(), directed, up_to_symmetry=True)
        keys = [brute.key(problem, tour, directed) for tour in itertools.chain(*batches)]
        assert [sum(key in orbit for key in keys) for orbit in expected] == [1] * len(keys)


def test_a_listing_that_remembers_few_classes_still_gives_each_once(monkeypatch):
    monkeypatch.setattr(groups, "MOST_REMEMBERED", 5000)
    problem = read_problem("6x6", {})
    tours = np.concatenate([*listing.batches(problem, "auto", Settings(), up_to_symmetry=True)])
    assert len(tours) == len(orbits(problem, tours, False)) == 1245


@pytest.mark.parametrize(("space", "words"), [(nx.complete_graph(14), {}), ("2^8", {})])
def test_too_large_a_group_is_refused(monkeypatch, space, words):
    monkeypatch.setattr(groups, "MOST_ENTRIES", 100_000)
    with pytest.raises(InputError, match=r"more than [\d,]+ symmetries"):
        symmetries(read_problem(space, words))
