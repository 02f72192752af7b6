import json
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
