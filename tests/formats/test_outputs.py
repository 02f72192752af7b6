"""A suffix gets that format or a refusal, whichever verb writes the file."""

import bz2
import csv
import gzip
import lzma
import os
from pathlib import Path

import networkx as nx
import pytest

import hamtour
from hamtour.runtime.files import writing

UNPACK = {".gz": gzip.decompress, ".bz2": bz2.decompress, ".xz": lzma.decompress}
SQUARE = "2x2 --piece wazir"


@pytest.mark.parametrize("packing", UNPACK)
@pytest.mark.parametrize(
    ("command", "name"),
    [
        (f"solve {SQUARE} -o", "t.csv"),
        (f"solve {SQUARE} -o", "t.json"),
        (f"solve {SQUARE} -o", "t.bin"),
        (f"solve {SQUARE} -o", "t.svg"),
        (f"solve {SQUARE} -o", "t"),
        (f"solve {SQUARE} --certificate", "c.json"),
        (f"encode {SQUARE} -o", "f.cnf"),
        (f"encode {SQUARE} -o", "g.hcp"),
    ],
)
def test_a_packed_file_holds_what_the_plain_one_does(cli, command, name, packing):
    assert cli(command, name).code == cli(command, name + packing).code == 0
    assert UNPACK[packing](Path(name + packing).read_bytes()) == Path(name).read_bytes()


@pytest.mark.parametrize("packing", UNPACK)
def test_packed_files_read_back(cli, packing):
    for name in ("t.txt", "t.csv", "t.bin", "t.tour"):
        cli(f"solve {SQUARE} -o {name}{packing} --certificate c.json{packing}")
        assert cli(f"check {name}{packing} --on {SQUARE}").code == 0
    assert cli(f"check c.json{packing}").code == 0
    assert cli(f"draw c.json{packing} -o d.txt{packing}").code == 0
    assert cli(f"check d.txt{packing} --on {SQUARE}").code == 0


def test_a_list_is_packed(cli):
    assert cli(f"list {SQUARE} -o all.csv.xz").code == 0
    assert lzma.decompress(Path("all.csv.xz").read_bytes()) == b"0,0\n0,1\n1,1\n1,0\n"


def test_packing_records_no_name_time_or_flush(tmp_path):
    with writing(tmp_path / "a.gz") as file:
        file.write(b"one two")
    with writing(tmp_path / "b.GZ") as file:
        file.write(b"one ")
        file.flush()
        file.write(b"two")
    packed = (tmp_path / "a.gz").read_bytes()
    assert packed == (tmp_path / "b.GZ").read_bytes()
    assert packed[4:8] == bytes(4)  # the header's time


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve 6x6 -o t.jpg", "does not write .jpg"),
        ("solve 6x6 -o t.XLSX", "does not write .xlsx"),
        ("solve 6x6 -o t.tar.gz", "does not write .tar"),
        ("solve 6x6 -o t.gz.gz", "does not write .gz"),
        ("solve 6x6 -o t.eps --format svg", "end the name in .svg"),
        ("solve 6x6 -o t.pdf --format grid", "not what .pdf means"),
        ("solve 6x6 -o t.json --format algebraic", "not what .json means"),
        ("solve 6x6 -o t.png --format svg", "not what .png means"),
        ("solve 6x6 -o t.cnf", "not what .cnf means"),
        ("solve 6x6 --certificate c.drat", "end the name in .json"),
        ("count 6x6 --certificate c.zip", "does not write .zip"),
        ("list 6x6 -o t.xlsx", "does not write .xlsx"),
        ("list 6x6 -o t.csv --json", "not what .csv means"),
        ("list 6x6 -o t.svg.gz", "draws no pictures"),
        ("encode 6x6 -o f.json", "end the name in .cnf"),
        ("encode 6x6 -o f.cnf --format hcp", "end the name in .hcp"),
        ("draw missing.json -o t.jpg --format png", "does not write .jpg"),
        ("draw missing.json -o t.svg --format grid", "not what .svg means"),
        ("check missing.json --export p.drat", "leave out .drat"),
        ("check missing.json --export p.gz", "leave out .gz"),
    ],
)
def test_a_misleading_name_is_refused(cli, command, message):
    run = cli(command)
    assert (run.code, os.listdir()) == (2, [])
    assert message in run.err


@pytest.mark.parametrize("name", ["t.txt", "t.out", "t", "t.2x2", "t.tex", os.devnull])
def test_a_name_that_promises_nothing_else_is_accepted(cli, name):
    assert cli(f"solve {SQUARE} --format latex -o {name}").code == 0


def test_a_grid_in_a_csv_file_has_commas(cli):
    cli("solve 3x4 --path --format grid -o t.csv")
    with open("t.csv") as file:
        rows = list(csv.reader(file))
    assert {entry for row in rows for entry in row} == {str(step) for step in range(1, 13)}
    assert cli("check t.csv --on 3x4 --path").code == 0


def test_no_label_in_a_csv_file_is_a_formula(tmp_path):
    graph = nx.cycle_graph(["=1+1", "'=1+1", "@a", '=f("a",1)', "+b", "-c", -5, "\t=d", "e"])
    path = tmp_path / "t.csv"
    hamtour.solve(graph, output=path)
    with open(path) as file:
        fields = {field for (field,) in csv.reader(file)}
    assert fields == {"''=1+1", "'=1+1", "'@a", '\'=f("a",1)', "'+b", "'-c", "-5", "'\t=d", "e"}
    assert hamtour.check(path, on=graph).valid
