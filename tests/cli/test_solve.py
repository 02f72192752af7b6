import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest

from hamtour.constructive import cube
from hamtour.model import limits

KEYS = {"status", "evidence", "reason", "engine", "seconds", "tour"}


@pytest.mark.parametrize(
    ("line", "code", "status", "evidence"),
    [
        ("6x6", 0, "found", "tour"),
        ("2^30 --piece sqrt7", 0, "found", "basis"),
        ("5x5", 1, "none", "obstruction"),
        ("5x5 --engine sat", 1, "none", "proof"),
        ("5x5 --engine cpsat", 3, "none", "solver"),
        ("4x6 --engine construct", 1, "none", "obstruction"),
        ("10x10 --piece zebra --engine construct", 3, "unknown", None),
        ("15x15 --encoding cuts --timeout 0.3", 3, "unknown", None),
    ],
)
def test_json_exit_code_and_certificate(cli, line, code, status, evidence):
    run = cli(f"solve {line} --json --certificate c.json.gz")
    assert (run.code, run.json["status"], run.json["evidence"]) == (code, status, evidence)
    assert run.json.keys() - {"statistics"} == KEYS
    assert (run.json["tour"] is not None) == (evidence == "tour")
    if evidence in (None, "solver"):
        assert "certificate" in run.err and not os.listdir()
    else:
        assert cli("check c.json.gz --json").json["valid"] is True


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve 0x5", "0x5"),
        ("solve 2^-1", "2^-1"),
        ("solve -3x5", "-3x5"),
        ("solve", "SPACE"),
        ("solve 8x8 --piece zebar", "zebra"),
        ("solve 2^40 --piece sqrt3 --engine sat", "1,099,511,627,776 cells"),
        ("solve 2^20 --piece sqrt9 --engine cpsat", "construct"),
        ("solve 3^1000 --piece sqrt333 --path", "too large"),
        ("solve 8x8 --engine magic", "magic"),
        ("solve 8x8 --timeout -1", "--timeout"),
        ("solve 8x8 --timeout nan", "--timeout"),
        ("solve 8x8 --memory lots", "--memory"),
        ("solve 8x8 --jobs 0", "--jobs"),
        ("solve 8x8 --seed x", "--seed"),
        ("solve 8x8 --at 64", "64 positions"),
        ("solve 8x8 --variant join", "neural"),
        ("solve 8x8 --longest --unique", "give one"),
        ("solve 8x8 --longest --engine neural", "--longest"),
        ("solve 8x8 -o missing/t.txt", "no folder"),
        ("solve 8x8 -o - --json", "standard output"),
        ("solve 2^60 --piece sqrt3 -o t.bin", "too many"),
        ("solve nothing.hcp", "nothing.hcp"),
        ("encode 2^40 --piece sqrt3", "clauses"),
        ("check nothing.json", "nothing.json"),
        ("check c.json --piece zebra", "--on"),
        ("verify lemma-2.9", "lemma-2"),
        ("tour 8x8", "invalid choice"),
        ("", "VERB"),
    ],
)
def test_bad_input_gets_one_line(cli, line, words):
    run = cli(line)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert words in run.err
    assert not os.listdir()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"format": "hamtour-certificate", "version": 1, "prob', "cut short"),
        (b"[" * 200_000, "nested"),
        (b"1 2 3\n", "--on"),
        (b"", "not a certificate"),
        (b"\xff\x00\x81", "not a certificate"),
        (b'{"format": "hamtour-certificate", "version": 99}', "later hamtour"),
        (b"[" + b"9" * 500_000 + b"]", "digits"),
        (gzip.compress(b" " * 3_000_000), "limit"),
        (gzip.compress(b"[1, 2]")[:-9], "c.json"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_certificate_gets_one_line(cli, monkeypatch, content, words):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**21)
    Path("c.json").write_bytes(content)
    run = cli("check c.json")
    assert (run.code, run.err.count("\n")) == (2, 1) and words in run.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_certificate_survives_an_editor(cli, encoding):
    cli("solve 3x8 --engine sat --certificate c.json")
    text = json.dumps(json.loads(Path("c.json").read_text()), indent=2)
    Path("c.json").write_text(text, encoding, newline="\r\n")
    assert cli("check c.json").code == 0


def test_what_solve_prints_check_reads(cli):
    Path("t.txt").write_text(cli("solve 6x7").out)
    assert cli("check t.txt --on 6x7").code == 0
    assert cli("check t.txt --on 6x7 --piece zebra").code == 1


def test_a_wrong_tour_is_told_in_the_users_notation(cli):
    Path("t.txt").write_text("a1 b3 c1 c2")
    run = cli("check t.txt --on 3x4 --path")
    assert run.code == 1 and "step 4, from c1 to c2" in run.out


def test_many_graphs_give_one_line_each_in_order(cli):
    graphs = [nx.cycle_graph(5), nx.petersen_graph(), nx.empty_graph(1), nx.complete_graph(4)] * 20
    Path("g.g6").write_bytes(b"".join(nx.to_graph6_bytes(g, header=False) for g in graphs))
    run = cli("solve g.g6 --json")
    assert [len(record["tour"] or []) for record in run.records] == [5, 0, 0, 4] * 20
    assert run.code == 1
    assert cli("solve g.g6 --certificate c.json").code == 2


def test_a_position_is_given_for_each_of_many_graphs(cli):
    Path("g.g6").write_text("Dhc\nCF\nC~\n")
    for flags, wanted in [("--at 0", "3"), ("--index-of 3", "0")]:
        lines = cli(f"solve g.g6 --start 3 {flags}").out.splitlines()
        assert [line.rpartition("]")[2].strip() for line in lines] == [wanted, "", wanted]


def test_a_wrong_answer_is_a_fault_and_never_a_no(cli, monkeypatch):
    monkeypatch.setattr(cube, "basis", lambda k, h: [1 << j for j in range(k)])
    run = cli("solve 2^5 --piece sqrt3")
    assert (run.code, run.out) == (70, "") and "refused" in run.err


@pytest.mark.parametrize("line", ["--help", "solve 8x8", "solve 2^9 --piece sqrt3", "solve 9x9"])
def test_quick_answers_import_nothing_heavy(line):
    command = [sys.executable, "-X", "importtime", "-m", "hamtour", *line.split()]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    modules = {row.split("|")[-1].strip().split(".")[0] for row in log.splitlines()}
    assert "hamtour" in modules
    assert not modules & {"pysat", "ortools", "numba", "scipy", "networkx", "PIL", "rich"}
