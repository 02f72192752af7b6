"""Puzzles, attempts at them, and what a notebook needs."""

import json
import re
from pathlib import Path

import networkx as nx
import pytest

import hamtour

NOTEBOOK = Path(__file__).parents[2] / "examples" / "tours.ipynb"


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("5x5", {"path": True}),
        ("5x6", {}),
        ("4x4", {"piece": "king", "path": True}),
        ("..../.#../..../....", {"piece": "wazir", "path": True}),
        (nx.dodecahedral_graph(), {}),
    ],
)
def test_a_puzzle_has_one_solution_and_no_spare_clue(space, words):
    made = hamtour.puzzle(space, **words)
    assert made.unique and hamtour.check(made, on=space, clues=made.clues, **words)
    assert hamtour.count(space, clues=made.clues, **words).count == 1
    for clue in made.clues:
        fewer = [each for each in made.clues if each != clue]
        assert hamtour.solve(space, clues=fewer, unique=True, **words).unique is False


def test_a_seed_gives_another_puzzle():
    clues = [hamtour.puzzle("5x5", piece="wazir", path=True, seed=seed).clues for seed in (1, 1, 2)]
    assert clues[0] == clues[1] != clues[2]


def test_the_picture_is_read_back_and_the_sheet_has_the_solution(cli):
    made = cli("puzzle 5x5 --piece king --path -o p.txt -o p.svg --certificate c.json --json").json
    solved = cli("solve p.txt --piece king --path --unique --json").json
    assert solved["unique"] and solved["tour"] == made["tour"]
    assert cli("check c.json --on p.txt --piece king --path").code == 0
    assert "The solution" in Path("p.svg").read_text()
    assert cli("draw p.txt --piece king --path -o blank.svg").code == 0
    assert "find a Hamiltonian path" in Path("blank.svg").read_text()
    assert cli("puzzle 4x4").code == 1


@pytest.mark.parametrize(
    ("attempt", "completable", "is_marked"),
    [
        ([(0, 0), (0, 1), (0, 2)], True, False),
        ([(0, 0), (0, 1), (1, 1), (2, 1)], False, False),
        ([(0, 0), (0, 1), (2, 2)], None, True),
        ([(0, 0), (0, 1), (0, 0), (1, 0)], None, True),
    ],
)
def test_an_attempt_is_judged_and_drawn(attempt, completable, is_marked):
    words = {"on": "3x3", "piece": "wazir", "path": True}
    verdict = hamtour.check(attempt, **words)
    assert (verdict.valid, verdict.completable) == (False, completable)
    with pytest.warns(UserWarning, match="is not a tour"):
        assert (b"the first bad step" in hamtour.draw(attempt, **words).data) == is_marked


def test_pos_is_honoured_as_an_argument_and_as_an_attribute():
    graph = nx.cycle_graph(5)
    pos = {v: (v, v * v) for v in graph}
    answer = hamtour.solve(graph)
    placed = hamtour.draw(answer, pos=pos).data
    nx.set_node_attributes(graph, pos, "pos")
    assert hamtour.draw(hamtour.solve(graph)).data == placed != hamtour.draw(answer).data
    assert b"steps 1 to" in placed and b"steps 1 to" not in hamtour.draw(answer, caption=False).data
    with pytest.raises(hamtour.InputError, match="for the vertex 4"):
        hamtour.draw(answer, pos={v: pos[v] for v in range(4)})


def test_a_boards_graph():
    graph = hamtour.to_networkx("8x8")
    assert (len(graph), graph.number_of_edges()) == (64, 168)


def test_the_example_notebook_runs():
    names, cells = {}, json.loads(NOTEBOOK.read_text())["cells"]
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *statements, last = "".join(cell["source"]).splitlines()
        exec("\n".join(statements), names)
        shown = eval(last, names)
        assert not re.match(r"hamtour\.draw", last) or shown._repr_mimebundle_()
    assert names["cheapest"].bound_evidence == "proof"
