"""Puzzles, attempts at them, and what a notebook needs."""

import itertools
import json
import re
from pathlib import Path

import networkx as nx
import pytest

import hamtour
from hamtour.puzzles.deductions import LEVELS, Solver

NOTEBOOK = Path(__file__).parents[2] / "examples" / "tours.ipynb"


def fillings(space, clues, path=False, **words):
    """The ways to number the cells, by brute force, up to two."""
    graph = space if isinstance(space, nx.Graph) else hamtour.to_networkx(space, **words)
    cell_of = {step: cell for cell, step in clues}

    def ways(walk):
        if len(walk) == len(graph):
            yield from [walk] if path or graph.has_edge(walk[-1], walk[0]) else []
            return
        given = cell_of.get(len(walk) + 1)
        for cell in graph[walk[-1]] if walk else graph:
            fits = cell not in cell_of.values() if given is None else cell == given
            if fits and cell not in walk:
                yield from ways([*walk, cell])

    return len([*itertools.islice(ways([]), 2)])


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("4x5", {"path": True}),
        ("3x4", {"piece": "wazir"}),
        ("2x2", {"piece": "wazir"}),  # its reverse fits two opposite clues
        ("1x3", {"piece": "wazir", "path": True}),
        ("3x3", {"piece": "king", "path": True}),
        ("..../.#../..../....", {"piece": "wazir", "path": True}),
        (nx.dodecahedral_graph(), {}),
    ],
)
def test_a_puzzle_has_one_solution_and_no_spare_clue(space, words):
    made = hamtour.puzzle(space, **words)
    assert made.unique and hamtour.check(made, on=space, clues=made.clues, **words)
    assert fillings(space, made.clues, **words) == 1
    for clue in made.clues:
        fewer = [each for each in made.clues if each != clue]
        assert not fewer or fillings(space, fewer, **words) > 1


def test_a_seed_gives_another_puzzle():
    clues = [hamtour.puzzle("5x5", piece="wazir", path=True, seed=seed).clues for seed in (1, 1, 2)]
    assert clues[0] == clues[1] != clues[2]


def test_the_picture_is_read_back_and_the_sheet_has_the_rules(cli):
    made = cli("puzzle 5x5 --piece king --path -o p.txt -o p.svg --certificate c.json --json").json
    solved = cli("solve p.txt --piece king --path --unique --json").json
    assert solved["unique"] and solved["tour"] == made["tour"]
    assert cli("check c.json --on p.txt --piece king --path").code == 0
    sheet = Path("p.svg").read_text()
    assert "Write the numbers from 1 to 25" in sheet and "Hamiltonian" not in sheet
    assert sorted(map(int, re.findall(r">(\d+)<", sheet))) == sorted(k for _, k in made["clues"])
    assert cli("draw p.txt --piece king --path -o blank.svg").code == 0
    assert "find a Hamiltonian path" in Path("blank.svg").read_text()
    assert cli("puzzle 4x4").code == 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("space", "words"), [("5x5", {"piece": "wazir", "path": True}), ("4x4", {"piece": "king"})]
)
def test_a_level_needs_its_deductions_and_no_guess(space, words, level):
    made = hamtour.puzzle(space, level=level, number=3, **words)
    assert len({tuple(each.clues) for each in made}) == 3
    for each in made:
        clues = {step: cell for cell, step in each._problem.clues}
        assert {1, len(each.tour)} <= clues.keys() and each.level == level
        assert fillings(space, each.clues, **words) == 1
        solving = [name for name in LEVELS if Solver(each._problem).solves(clues, name)]
        assert solving[0] == level


def test_constraints_choose_the_solution_and_the_picture_stands_alone(cli):
    words = "--piece wazir --path"
    more = "--end 0,0 --forbid 1,1:1,2 -o p.txt --certificate c.json --json"
    made = cli(f"puzzle 4x4 {words} {more}").json
    assert Path("p.txt").read_text().split()[0] == "16"
    solved = cli(f"solve p.txt {words} --unique --json").json
    assert solved["unique"] and solved["tour"] == made["tour"]
    assert cli(f"check c.json --on p.txt {words}").code == 0


def test_a_puzzle_of_waypoints_shows_their_order(cli):
    made = cli("puzzle 4x4 --piece wazir --waypoints -o p.txt --certificate c.json --json").json
    assert [made["through"][0], made["through"][-1]] == [made["tour"][0], made["tour"][-1]]
    solved = cli("solve p.txt --piece wazir --waypoints --unique --json").json
    assert solved["unique"] and solved["tour"] == made["tour"]
    assert cli("check c.json --on p.txt --piece wazir --waypoints").code == 0
    assert cli("puzzle 4x4 --piece wazir --waypoints --level easy").code == 2


@pytest.mark.parametrize(("paper", "box"), [("a4", b"595.275 841.89"), ("letter", b"612 792")])
def test_a_booklet_has_a_page_for_each_and_the_answers_at_the_back(cli, paper, box):
    line = f"puzzle 4x4 --piece king --path --level easy --number 7 --paper {paper}"
    assert len(cli(f"{line} -o book.pdf -o p.txt --certificate c.json --json").records) == 7
    assert Path("book.pdf").read_bytes().count(b"/MediaBox [ 0 0 " + box) == 7 + 2
    assert cli("check c-7.json --on p-7.txt --piece king --path").code == 0


def test_puzzles_that_run_out_are_kept_and_the_rest_is_unknown(cli):
    run = cli("puzzle 1x3 --piece wazir --path --number 30 -o book.pdf --json")
    assert run.code == 3 and Path("book.pdf").exists()
    assert [record["status"] for record in run.records][-2:] == ["found", "unknown"]


@pytest.mark.parametrize("graph", [nx.cycle_graph(5), nx.complete_graph(7)])
def test_a_graphs_sheet_has_its_names(graph, tmp_path):
    hamtour.puzzle(nx.relabel_nodes(graph, "<{}>".format), level="easy", output=tmp_path / "p.svg")
    sheet = (tmp_path / "p.svg").read_text()
    assert all(f"&lt;{v}&gt;" in sheet for v in graph) and f">{len(graph)}<" in sheet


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
