"""A slip is refused, no file replaces another, and a finished answer is never lost."""

import os
import time
from pathlib import Path

import pytest

import hamtour
from hamtour.api import delivery
from hamtour.cli.main import VERBS
from hamtour.questions.count import Counting

SQUARE = "a,b\nb,c\nc,d\nd,a\n"
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")


@pytest.mark.parametrize("verb", VERBS)
def test_a_flag_with_one_value_is_refused_the_second_time(cli, verb):
    flag = "--jobs" if verb in ("filter", "verify", "prove") else "--wrap"
    run = cli(f"{verb} 6x6 {flag} 1 {flag} 2")
    assert (run.code, run.out) == (2, "") and "given twice" in run.err


@pytest.mark.parametrize(
    "line",
    [
        "solve g.csv -o g.csv",
        "solve g.csv -o ./sub/../g.csv",
        "solve link.csv -o g.csv",
        "solve g.csv -o hard.csv",
        "solve g.csv --certificate soft.json",
        "solve 2x2 --piece wazir --regions g.csv -o g.csv",
        "solve 6x6 -o t.json --certificate ./t.json",
        "solve 6x6 -o t.txt -o t.txt",
        "count g.csv --certificate soft.json",
        "count g.csv --checkpoint g.csv",
        "count 5x6 --checkpoint c.json --certificate c.json",
        "list g.csv -o link.csv",
        "puzzle g.csv -o g.csv",
        "puzzle 3x4 --path -o p.txt --certificate p.txt",
    ],
)
def test_an_output_replaces_no_input_and_no_other_output(cli, line):
    Path("g.csv").write_text(SQUARE)
    os.mkdir("sub")
    os.link("g.csv", "hard.csv")
    for name in ("link.csv", "soft.json"):
        os.symlink("g.csv", name)
    before = sorted(os.listdir())
    run = cli(line)
    assert (run.code, run.out) == (2, "") and "would replace" in run.err
    assert (sorted(os.listdir()), Path("g.csv").read_text()) == (before, SQUARE)


def test_several_outputs_are_all_written(cli):
    assert cli("solve 6x6 -o t.txt -o t.svg -o t.json --format algebraic").code == 0
    assert "a1" in Path("t.txt").read_text() and "<svg" in Path("t.svg").read_text()
    assert cli("check t.json --on 6x6").code == 0
    assert cli("list 5x6 -o all.txt -o all.bin").code == 0
    assert (len(Path("all.txt").read_text().splitlines()), os.path.getsize("all.bin")) == (8, 1920)


@needs_full_device
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("solve 6x6 -o /dev/full -o t.txt", "36"),
        ("solve 5x5 --certificate /dev/full", "none"),
        ("count 5x6 --certificate /dev/full", "8 cycles"),
        ("prove 2^K --piece sqrt5 --certificate /dev/full", "proved"),
        ("puzzle 3x4 --path -o /dev/full", "."),
    ],
)
def test_the_answer_is_printed_though_its_file_fails(cli, line, answer):
    run = cli(line)
    assert run.code == 2 and answer in run.out and "cannot write /dev/full" in run.err
    assert Path("t.txt").exists() == ("t.txt" in line)


@needs_full_device
def test_the_librarys_error_holds_the_answer():
    with pytest.raises(hamtour.InputError) as raised:
        hamtour.solve("6x6", output="/dev/full")
    assert len(raised.value.answer.tour) == 36


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("step", [(Counting, "_evidence"), (delivery, "write_certificate")])
def test_a_count_outlives_an_interrupted_certificate(cli, monkeypatch, step):
    monkeypatch.setattr(*step, interrupt)
    run = cli("count 5x6 --certificate c.json --json")
    assert (run.code, run.json["count"], os.listdir()) == (130, "8", [])


def test_a_missing_certificate_is_neither_yes_nor_no(cli, monkeypatch):
    def too_large(*_):
        raise hamtour.Stopped("it is too large")

    monkeypatch.setattr(Counting, "_evidence", too_large)
    run = cli("count 5x6 --certificate c.json --json")
    assert (run.code, run.json["count"]) == (3, "8")


def test_the_end_of_a_list_says_what_it_rests_on(cli):
    assert "word of a search" in cli("list 5x6").err
    assert "word of a search" in cli("list 3x6").err
    assert cli("list 5x6 --limit 8").err == ""


def test_the_limits_cover_the_reading_of_weights():
    def slow(a, b):
        end = time.process_time() + 0.02
        while time.process_time() < end:
            kept.append(bytearray(b"x" * 1000))
        return 1

    for limit, cause in (({"timeout": 0.1}, "time"), ({"memory": "10M"}, "memory")):
        kept = []
        answer = hamtour.solve("6x6", minimize=slow, **limit)
        assert (answer.status, answer.cause, answer.value) == ("unknown", cause, None)
        assert "while reading" in answer.reason


@pytest.mark.parametrize(("verb", "key"), [("solve", "value"), ("count", "count")])
def test_a_file_that_is_not_read_in_time_is_unknown(cli, verb, key):
    n = 300_000
    Path("g.csv").write_text("from,to,weight\n" + "".join(f"{v},{v + 1},0.5\n" for v in range(n)))
    run = cli(f"{verb} g.csv --minimize weight --timeout 0.01 --json")
    assert (run.code, run.json[key]) == (3, None) and "while reading" in run.json["reason"]
