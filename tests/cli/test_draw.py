import copy
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import hamtour

GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("t.svg", b"<svg"),
        ("t.png", b"\x89PNG"),
        ("t.pdf", b"%PDF"),
        ("t.tex", b"% knight"),
        ("t.html", b"<!DOCTYPE"),
    ],
)
def test_a_certificate_draws_as_solve_does(cli, name, opening):
    assert cli(f"solve 6x6 --certificate t.json -o solved-{name}").code == 0
    assert cli(f"draw t.json -o {name}") == (0, "", "")
    assert Path(name).read_bytes().startswith(opening)
    assert Path(name).read_bytes() == Path(f"solved-{name}").read_bytes()


def test_a_refusal_is_drawn(cli):
    assert cli("solve 4x8 --certificate no.json").code == 1
    assert "taken out" in cli("draw no.json --format svg").out
    assert "pieces" in cli("draw no.json").out


def test_a_written_tour_prints_as_a_grid(cli):
    Path("t.txt").write_text(GRID)
    for flags in ("", "-o -", "--format grid"):
        assert cli(f"draw t.txt --on 3x4 --path {flags}").out.split() == GRID.split()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("draw t.txt --on 4x4 --path -o t.svg", "t.txt"),
        ("draw t.txt -o t.svg", "--on SPACE"),
        ("draw t.json --path -o t.svg", "--path goes with --on"),
        ("draw bad.json -o t.svg", "bad.json is invalid"),
        ("draw t.json -o t.gif", "end the name in"),
        ("draw t.json --format gif", "--format gif"),
        ("draw t.json -o nowhere/t.svg", "no folder"),
        ("draw t.txt --on 5000x5000 -o t.svg", "too large to draw"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(cli, line, complaint):
    Path("t.txt").write_text(GRID)
    certificate = hamtour.solve("6x6").certificate
    Path("t.json").write_text(json.dumps(certificate))
    Path("bad.json").write_text(json.dumps(certificate | {"tour": list(range(36))}))
    code, out, err = cli(line)
    assert (code, out, err.count("\n")) == (2, "", 1) and complaint in err
    assert not list(Path().glob("*.svg"))


def test_the_library_draws_an_answer_its_certificate_and_its_tour_alike():
    answer = hamtour.solve("6x6")
    picture = hamtour.draw(answer)
    assert picture.data == hamtour.draw(answer.certificate).data
    assert picture.data == hamtour.draw(answer.tour, on="6x6").data
    assert picture._repr_mimebundle_() == {"image/svg+xml": picture.data.decode()}
    with pytest.raises(hamtour.InputError, match="on=SPACE"):
        hamtour.draw(answer.tour)


def title(source):
    return re.search("<title>(.*)</title>", hamtour.draw(source).data.decode())[1].split(": ")[1]


@pytest.mark.parametrize(
    ("space", "words", "said"),
    [
        ("3x10", {"unique": True}, "one of at least 2 Hamiltonian cycles"),
        (".../.#./...", {"unique": True}, "the only Hamiltonian cycle"),
        ("2x2", {"longest": True}, "no cycle of any length"),
        ("6x6", {"disjoint": 2}, "no 2 disjoint Hamiltonian cycles"),
        ("2x4", {"piece": "wazir", "minimize": "turns"}, "cycle with the fewest turns, 4"),
        ("2x4", {"piece": "wazir", "maximize": "axis0"}, "the greatest total of `axis0`, 2"),
    ],
)
def test_a_title_is_the_claim(space, words, said):
    answer = hamtour.solve(space, **words)
    assert title(answer).endswith(said) and title(answer.certificate) == title(answer)


def test_a_best_tour_is_titled_by_what_was_proved():
    answer = hamtour.solve("2x4", piece="wazir", minimize=lambda a, b: 1)
    named, outcome = copy.deepcopy(answer.certificate), answer._outcome
    named["problem"]["minimize"]["name"] = "turns"
    assert title(named).endswith("the least total of the weights `cost`, 8")
    assert b"4 turns" not in hamtour.draw(named).data
    named["witness"]["bound"] = 7
    assert title(named).endswith("8 as its total of the weights `cost`; none has less than 7")
    stopped = replace(outcome, status="unknown", optimum=outcome.optimum._replace(bound=None))
    grid = hamtour.draw(replace(answer, _outcome=stopped), format="grid").data
    assert sorted(grid.split()) == [b"%d" % step for step in range(1, 9)]
    unchecked = replace(outcome, optimum=outcome.optimum._replace(bound_evidence="solver"))
    assert title(replace(answer, _outcome=unchecked)).endswith("on a solver&#x27;s word")


@pytest.mark.parametrize(
    ("text", "is_drawn"),
    [
        ("a b\nb c\nc a\n", True),
        ("1 2\n2 3\n3 4\n4 1\n", True),
        ('{"nodes": [{"id": 1}, {"id": 2}], "links": [{"source": 1, "target": 2}]}', True),
        ("0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n1 0\n2 2\n0 3\n1 1\n2 3\n", False),
    ],
)
def test_a_graph_is_drawn_unsolved_unless_it_may_be_a_list_of_cells(cli, text, is_drawn):
    Path("g").write_text(text)
    run = cli("draw g --format svg")
    assert ("g: find a Hamiltonian cycle" in run.out, "may be a tour" in run.err) == (
        is_drawn,
        not is_drawn,
    )
