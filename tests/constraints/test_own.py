"""Sums, balance, clues, waypoints, disjoint tours and conflicts, as users give them."""

import itertools
from collections import Counter
from pathlib import Path

import networkx as nx
import pytest

import hamtour

ROOKS = {"piece": "wazir", "path": True}


def test_sums_split_a_count():
    """The fewest turns on 3x10 are 26, and the most 30."""
    counts = [hamtour.count("3x10", sums=[("turns", t, t)]).count for t in range(25, 32)]
    assert sum(counts) == 16 and counts[0] == counts[-1] == 0 < min(counts[1], counts[-2])


def test_a_dict_says_exactly_one_of_these_moves():
    moves = [((0, 1), (1, 1)), ((1, 1), (1, 2)), ((2, 2), (3, 2))]

    def made(tour):
        steps = [*map(set, itertools.pairwise([*tour, tour[0]]))]
        return sum(set(move) in steps for move in moves)

    every = [tour for tour in hamtour.list("4x4", piece="wazir") if made(tour) == 1]
    some = [*hamtour.list("4x4", piece="wazir", sums=[(dict.fromkeys(moves, 1), 1, 1)])]
    assert 0 < len(every) == len(some) < 6 and {made(tour) for tour in some} == {1}


def test_a_budget_is_met_or_refuted(cli):
    Path("roads.csv").write_text("from,to,toll\na,b,1.5\nb,c,1\nc,d,1\nd,a,1\na,c,0.2\nb,d,0.3\n")
    assert cli("solve roads.csv --sum toll=..2.5 --certificate c.json").code == 0
    assert cli("check c.json --on roads.csv --sum toll=..2.5").code == 0
    assert cli("solve roads.csv --sum toll=..2.49").code == 1
    assert cli("sweep roads.csv 5x6 --sum toll=3 --out s").code == 3 and cli("check s").code == 0


@pytest.mark.parametrize(("most", "status"), [(31, "none"), (32, "found")])
def test_a_sum_of_turns_at_its_least(most, status):
    answer = hamtour.solve("6x6", sums=f"turns=..{most}")
    assert answer.status == status and hamtour.check(answer)


@pytest.mark.parametrize(("k", "h"), [(4, 1), (5, 1), (6, 3)])
def test_a_balanced_code_and_its_transitions(cli, k, h):
    problem = f"2^{k} --piece sqrt{h}"
    assert cli(f"solve {problem} --balanced --format transitions -o t.txt").code == 0
    moves = [line for line in Path("t.txt").read_text().splitlines() if "from" not in line]
    counts = Counter(axis for move in moves for axis in move.split(","))
    assert (
        len(moves) == 2**k and len(counts) == k and max(counts.values()) - min(counts.values()) <= 2
    )
    assert cli(f"check t.txt --on {problem} --balanced").code == 0


@pytest.mark.parametrize(
    "text", ["0 1 0 2 0 1 0 2", "1,2,1,3,1,2,1,3", "01020102\n", "from 101\n0 1 0 2 0 1 0"]
)
def test_the_reflected_code_as_people_write_its_transitions(cli, text):
    Path("t.txt").write_text(text)
    assert cli("check t.txt --on 2^3 --piece sqrt1").code == 0


def test_the_reflected_code_is_not_balanced():
    tour = hamtour.solve("2^4", piece="sqrt1").tour
    assert "not balanced" in hamtour.check(tour, on="2^4", piece="sqrt1", balanced=True).reason


@pytest.mark.parametrize(
    ("space", "words", "status"),
    [
        ("2^6", {"piece": "sqrt1", "disjoint": 3}, "found"),
        ("2^4", {"piece": "sqrt1", "disjoint": 3}, "none"),
        (nx.complete_graph(9), {"disjoint": 4}, "found"),
        (nx.complete_graph(4, nx.DiGraph), {"disjoint": 3}, "none"),  # Tillson's first exception
        (nx.complete_graph(6), {"disjoint": 3, "path": True}, "found"),
        (nx.petersen_graph(), {"disjoint": 1}, "none"),
    ],
)
def test_disjoint_tours(space, words, status):
    answer = hamtour.solve(space, **words)
    assert answer.status == status and hamtour.check(answer) and hamtour.draw(answer).data
    assert len(answer.tours or ()) == (words["disjoint"] if answer else 0)


def test_a_sweep_of_disjoint_tours_is_checked(cli):
    records = cli("sweep 2^3..5 --piece sqrt1 --disjoint 2 --out s --json").records
    assert sorted(record["status"] for record in records) == ["found", "found", "none"]
    assert "of which 3 checked" in cli("check s").out


def test_a_conflict_names_only_flags_that_were_given():
    words = {"start": (0, 0), "end": (1, 0), "through": [(0, 2), (0, 1)]}
    answer = hamtour.solve("2x3", piece="wazir", **words)
    assert answer.reason.endswith("--through 0,2 --through 0,1")
    assert answer.reason.count("--through") == 2


def test_an_attempt_that_is_at_the_end_too_soon_cannot_be_completed(cli):
    Path("a.txt").write_text("a1 b3 c1")
    assert "cannot be completed: step 3" in cli("check a.txt --on 5x5 --path --end c1").out


def test_a_puzzle_does_not_lose_a_pictures_waypoints():
    with pytest.raises(hamtour.InputError, match="no clue given"):
        hamtour.puzzle("1../.3./..2", piece="king", waypoints=True)


def test_clues_by_flag_are_those_of_a_picture():
    expected = hamtour.count("1../.../..9", **ROOKS).count
    for clue in (["0,0=1", "c1=9"], {(0, 0): 1, (2, 2): 9}, [((0, 0), 1), ((2, 2), 9)]):
        assert hamtour.count("3x3", clue=clue, **ROOKS).count == expected == 2


def test_far_clues_on_a_large_board():
    tour = hamtour.solve("24x24", clue={(0, 0): 1, (23, 23): 301}).tour
    assert (tour[0], tour[300]) == ((0, 0), (23, 23))


def test_waypoints_and_regions_on_a_graph(cli):
    graph = nx.complete_graph(6)
    assert hamtour.count(graph, through=[0, 1, 2]).count == 60  # each cycle, in one direction
    assert hamtour.count(graph, through=[0, 1, 2, 3]).count == 20
    assert hamtour.count(graph, regions={v: v // 3 for v in graph}).count == 18
    nx.write_edgelist(graph, "g.txt", data=False)
    Path("r.csv").write_text("vertex;region\n" + "".join(f"{v};{v // 3}\n" for v in graph))
    assert cli("count g.txt --regions r.csv --json").json["count"] == "18"


def test_a_pictures_numbers_as_waypoints(cli):
    tour = cli("solve 1.3/.../2.4 --piece wazir --waypoints --json").json["tour"]
    assert [cell for cell in tour if 1 not in cell] == [[0, 0], [2, 0], [0, 2], [2, 2]]
    assert cli("solve 1.4/.../2.3 --piece wazir --waypoints --certificate c.json").code == 0
    assert cli("solve 1.3/.../4.2 --piece wazir --waypoints --certificate c.json").code == 1
    assert cli("check c.json").code == 0


def test_a_conflict_is_named_with_no_spare_part():
    words = {"require": ["2,2:0,1", "3,3:5,4", "2,2:0,3", "2,2:4,1"], "forbid": "4,4:2,5"}
    reason = hamtour.solve("8x8", **words).reason
    assert reason.endswith("for that: --require 2,2:0,1 --require 2,2:0,3 --require 2,2:4,1")
    assert "leave" not in hamtour.solve("5x5", start="0,0", require="0,0:1,2").reason


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--sum turns", "expected COST=LOW..HIGH"),
        ("--sum turns=5..3", "the range is empty"),
        ("--sum bends=..3", "no such cost"),
        ("--clue 9,9=3", "9,9"),
        ("--clue 0,0=99", "a step is from 1 to 36"),
        ("--clue 0,0=3 --clue 1,1=3", "two clues for step 3"),
        ("--clue 0,0=3 --clue 0,0=5", "two clues for (0,0)"),
        ("--clue 0,0", "expected CELL=STEP"),
        ("--through 0,0 --through 0,0", "given twice"),
        ("--through 1,1 --through 0,0 --start 0,0", "is the start"),
        ("--waypoints", "two numbers or more"),
        ("--disjoint 0", "from 1 to 1000"),
        ("--disjoint 2 --engine cpsat", "takes auto, sat"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    run = cli(f"solve 6x6 {line}")
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1
