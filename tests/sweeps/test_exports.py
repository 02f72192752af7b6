import base64
import csv
import json
import re
import zlib
from decimal import Decimal
from pathlib import Path

import pytest

from hamtour.sweeps.cases import Case, Result, row_of
from hamtour.sweeps.exports import b_files


def terms(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


def counted(**counts):
    def result(size, count):
        status = "unknown" if count is None else "found"
        facts = {"count": count and f"{Decimal(count):f}", "convention": "undirected"}
        return Result(Case(size[1:], task="count"), status, "count", "", "", 0, facts)

    return [row_of(result(size, count)) for size, count in counts.items()]


def test_counts_as_published(cli):
    """Closed knight's tours of 3xn: 16 for n = 10 and 176 for n = 12 (OEIS A070030)."""
    cli("sweep 3x9..12 --count --out out")
    (b_file,) = Path("out/b-files").iterdir()
    assert terms(b_file.read_text()) == ["9 0", "10 16", "11 0", "12 176"]
    with open("out/results.csv", newline="") as file:
        table = [(row["space"], row["count"]) for row in csv.DictReader(file)]
    lines = map(json.loads, Path("out/results.jsonl").read_text().splitlines())
    assert table == [(line["space"], line["count"]) for line in lines]
    assert table == [("3x9", "0"), ("3x10", "16"), ("3x11", "0"), ("3x12", "176")]


def test_which_number_is_n():
    def sequences(rows):
        return {name.split("-")[2]: terms(text) for name, text in b_files(rows).items()}

    assert sequences(counted(_3x4=1, _4x4=2)) == {"nx4": ["3 1", "4 2"]}
    assert sequences(counted(_3x3=1, _4x4=2)) == {"nxn": ["3 1", "4 2"]}
    both = {"3xn": ["4 1", "5 2"], "4xn": ["4 3"]}
    assert sequences(counted(_3x4=1, _3x5=2, _4x4=3)) == both


def test_a_b_file_has_no_gap_and_any_number_of_digits():
    (text,) = b_files(counted(_3x4=10**5000, _3x5=None, _3x6=7)).values()
    assert terms(text) == ["4 1" + "0" * 5000]
    assert "a(5) is not known" in text


def test_no_field_is_a_formula(cli):
    Path('=SUM(1,"2").g6').write_text("C~\n")
    cli("sweep --path --out out", '=SUM(1,"2").g6')
    with open("out/results.csv", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["space"], row["flags"]) == ('\'=SUM(1,"2").g6, line 1', "path")
    assert cli("check out").code == 0


@pytest.mark.parametrize(
    ("flags", "meaning", "title", "expected"),
    [
        ("--disjoint 2", "2 tours that share no move", "no 2 disjoint Hamiltonian cycles", "0 0"),
        ("--property laceable", "is laceable", "not laceable", "0 0"),
        ("--longest", "most cells", "a longest cycle, through 24 of 25 cells", "24 30"),
    ],
)
def test_a_heading_and_a_picture_say_what_was_asked(cli, flags, meaning, title, expected):
    assert cli(f"sweep 5x5..6 {flags} --out out").code == 0
    (b_file,) = Path("out/b-files").iterdir()
    assert meaning in b_file.read_text() and "if there is a tour" not in b_file.read_text()
    assert [term.split()[1] for term in terms(b_file.read_text())] == expected.split()
    packed = re.findall(r'"(eJ[A-Za-z0-9+/=]+)"', Path("out/report.html").read_text())
    pictures = b"".join(zlib.decompress(base64.b64decode(each)) for each in packed).decode()
    assert f"<title>knight on 5x5: {title}</title>" in pictures
    assert "no Hamiltonian cycle" not in pictures


@pytest.mark.parametrize(
    ("flags", "meaning", "expected"),
    [
        ("--unique", "1 if there is exactly one tour", "1 0 0"),
        ("--count --confirm", "the number of tours (undirected)", "1 2 4"),
        ("--count --maximize axis0", "the number of best tours (undirected)", "1 2 4"),
        ("--unique --maximize axis0", "1 if there is exactly one best tour", "1 0 0"),
    ],
)
def test_a_swept_question_is_answered_as_for_one_case(cli, flags, meaning, expected):
    """The 3xn grid has 2^(n/2-1) cycles if n is even."""
    line = f"3x2..6 --piece wazir {flags} --json"
    for run in (cli(f"sweep {line} --out out"), cli(f"sweep {line} --out out")):
        assert (run.code, len(run.records)) == (0, 5)
    verb = "count" if "--count" in flags else "solve"
    for record in run.records:
        alone = cli(verb, record["space"], *line.replace("--count", "").split()[1:]).json
        keys = ["count", "unique", "value", *["evidence"] * ("confirm" in flags)]
        assert [*map(record.get, keys)] == [*map(alone.get, keys)]
    (b_file,) = Path("out/b-files").iterdir()
    assert f"a(n) is {meaning}" in b_file.read_text()
    assert [term.split()[1] for term in terms(b_file.read_text())][::2] == expected.split()
    assert cli("check out").code == 0
