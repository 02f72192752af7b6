import networkx as nx
import pytest

import hamtour
from hamtour.claims.wording import rectangles
from hamtour.evidence.certify import certify
from hamtour.questions.reading import read_problem
from hamtour.solver.obstructions.instant import outcome_of
from hamtour.solver.obstructions.search import find, forced


def kind(space, **words):
    problem = read_problem(space, words)
    outcome = find(problem, thorough=True)
    return outcome and certify(problem, outcome).witness["kind"]


def cliques_on_a_hub(hubs, cliques, size):
    """Each clique meets each hub by one edge, so the hubs have no telltale degree."""
    graph = nx.disjoint_union_all([nx.complete_graph(size)] * cliques)
    graph.add_edges_from((f"hub {h}", c * size + h) for h in range(hubs) for c in range(cliques))
    return graph


def test_every_rectangle_without_a_closed_tour_has_an_obstruction_but_one():
    """3x8 is 1-tough and has a cover by cycles, so it takes a proof."""
    for m, n in rectangles(30):
        if m * n % 2 or m in (1, 2, 4) or (m, n) in ((3, 4), (3, 6)):
            assert kind(f"{m}x{n}") and kind(f"{n}x{m}"), (m, n)
    assert hamtour.solve("3x8").evidence == "proof"


@pytest.mark.parametrize(
    ("space", "words", "expected"),
    [
        ("3x3", {"path": True}, "degree"),
        ("2x999999999", {}, "degree"),
        ("1001x1001", {}, "colours"),
        ("3^100", {"piece": "wazir"}, "colours"),
        ("8x8", {"path": True, "start": "a1", "end": "h8"}, "colours"),
        ("5x5", {"path": True, "start": "0,1"}, "colours"),
        ("1 . ./. . ./. 3 .", {"piece": "wazir", "path": True}, "colours"),
        ("8x8", {"piece": "camel"}, "parity"),
        ("6x6", {"piece": "threeleaper"}, "disconnected"),
        ("4x1000", {}, "separator"),
        ("4x4", {"path": True}, "separator"),
        ("4x10", {"path": True, "start": "1,4"}, "separator"),
        ("13x90", {"piece": "6,7"}, "hall"),
        ("6x6", {"start": "0,0", "end": "0,1"}, "forced"),
        ("1000x1000", {"symmetry": "rot90"}, "symmetry"),
        ("8x8", {"symmetry": "mirror"}, "symmetry"),
        (nx.complete_bipartite_graph(3, 4), {}, "colours"),
        (nx.DiGraph([(0, 1), (1, 2), (2, 3), (4, 3)]), {"path": True}, "degree"),
        (cliques_on_a_hub(2, 3, 6), {}, "separator"),
        (cliques_on_a_hub(3, 4, 7), {}, "separator"),
        (nx.petersen_graph(), {}, None),
    ],
)
def test_the_kind_of_reason(space, words, expected):
    assert kind(space, **words) == expected


def test_thin_boards_on_which_a_depth_first_matching_stalls():
    assert all(kind(f"21x{n}", piece="10,11") for n in range(150, 212, 4))


def test_forced_moves_are_cut_down_to_those_that_matter():
    problem = read_problem("4x4", {})
    outcome = certify(problem, outcome_of(forced(problem)))
    assert len(outcome.witness["moves"]) == 4
    assert "close a short cycle" in outcome.reason


def test_the_ordinary_knight_on_a_cube_points_to_euclidean():
    assert "--euclidean" in hamtour.solve("2^6").reason
    assert "--euclidean" not in hamtour.solve("2x2").reason
