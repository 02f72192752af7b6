"""A route through a list of places, and the words that a researcher uses."""

import csv
import itertools
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

import hamtour
from hamtour.model.outcome import Outcome
from hamtour.questions import best

STOPS = 'name,lat,lon\nOslo,60,11\nRome,42,12.5\n"Bern, CH",47,7.4\n=Paris,49,2.3\nWien,48,16.4\n'
NUMBERED = "from,to,weight\n1,2,1\n2,3,1\n3,4,1\n4,1,1\n1,3,2\n2,4,3\n"


@pytest.mark.parametrize(("text", "unit", "n"), [(STOPS, "_km", 5), (NUMBERED, "", 4)])
@pytest.mark.parametrize("path", ["", "--path"])
def test_a_route_has_its_legs_and_is_read_back(cli, text, unit, n, path):
    Path("s.csv").write_text(text)
    record = cli(f"solve s.csv --minimize weight {path} -o r.csv --json").json
    head, *rows = csv.reader(Path("r.csv").read_text().splitlines())
    assert (head, len(rows)) == (["from", "to", f"leg{unit}", f"total{unit}"], n - bool(path))
    totals = [*itertools.accumulate(Decimal(row[2]) for row in rows)]
    assert totals == [Decimal(row[3]) for row in rows]
    assert (float(totals[-1]), record["gap"]) == (record["value"], 0)
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert f"{totals[-1]:,}" in cli(f"check r.csv --on s.csv --minimize weight {path}").out


@pytest.mark.parametrize("share", [None, 0.99811])
def test_a_stopped_search_gives_its_gap_and_a_certificate(cli, monkeypatch, share):
    def stopped(goal, engine, first, settings):
        bound = share and int(share * goal.score(first.tour))
        outcome = Outcome("unknown", engine, "Stopped.", first.tour, cause="time")
        outcome = replace(outcome, witness=share and {"evidence": "solver"})
        return replace(outcome, optimum=goal.optimum(first.tour, bound, share and "solver"))

    monkeypatch.setattr(best, "optimise", stopped)
    Path("s.csv").write_text(STOPS)
    run = cli("solve s.csv --minimize weight --certificate c.json -o r.csv")
    assert run.code == 3 and run.out.startswith("best so far") and "kilometres" in run.out
    assert ("within 0.19% of the best" in run.out) == bool(share) and Path("r.csv").exists()
    assert cli("check c.json --on s.csv").code == 0
    assert cli("check c.json --on s.csv --minimize weight").code == 1
    assert hamtour.solve("s.csv", minimize="weight").gap == (share and pytest.approx(1 - share))


def test_a_graph6_string_is_a_space(cli):
    counts = {"C~": 3, "IheA@GUAo": 0, ":BcN": 1, "&AW": 1, "DxK": 0}  # the last is no strip
    assert {text: hamtour.count(text).count for text in counts} == counts
    assert [result.count for result in hamtour.sweep("C~", "D~{", count=True)] == [3, 12]
    Path("C~").write_text("Bw\n")
    assert hamtour.count("C~").count == 1


@pytest.mark.parametrize("line", ["solve cube:3", "count petersen", "sweep wheel:3..5"])
def test_an_unknown_family_lists_the_known_ones(cli, line):
    run = cli(line)
    assert run.code == 2 and "petersen:N,K, kneser:N,K, squaresum:N" in run.err


def test_negative_coordinates_count_from_the_far_side(cli):
    assert hamtour.solve("5x5", path=True, start=(-1, 0), end="0,-5").tour[::24] == [(4, 0), (0, 0)]
    assert [cli(f"solve 5x5 --path --end={cell}").code for cell in ("-6,0", "a6")] == [2, 2]
    line = "sweep 3x2..5 --piece wazir --path --start 0,0 --end -1,-1 --json"
    assert sorted(each["count"] for each in cli(f"{line} --count").records) == ["1", "2", "4", "8"]
    assert cli(f"{line} --out o").code == cli("check o").code == 0


PLACES = "name,lat,lon\nOslo,60,11\nRoma,42,12.5\nBerne,47,7.4\nWien,48,16.4\n"


@pytest.mark.parametrize("text", [PLACES, "Oslo,Roma\nRoma,Berne\nBerne,Wien\nWien,Oslo\n"])
def test_an_unsolved_graph_is_drawn_with_its_names(cli, text):
    Path("s.csv").write_text(text)
    assert cli("draw s.csv -o s.svg").code == 0
    picture = Path("s.svg").read_text()
    assert all(f">{name}<" in picture for name in ("Oslo", "Roma", "Berne", "Wien"))


def test_a_routes_picture_gives_the_unit(cli):
    Path("s.csv").write_text(PLACES)
    value = cli("solve s.csv --minimize weight -o s.svg --json").json["value"]
    assert f"the least length in km, {float(value):,}" in Path("s.svg").read_text()
