"""`count` and `list` as users meet them: the commands and the library."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import hamtour
from hamtour.questions.count import Count, Counting
from hamtour.runtime import workers

PUZZLE = "# 4 #\n. 7 .\n1 . .\n"


@pytest.mark.parametrize(
    ("line", "count", "convention", "engine"),
    [
        ("4x3 --path --directed --engine sat", 16, "directed", "sat"),
        ("4x3 --path --directed --engine cpsat", 16, "directed", "cpsat"),
        ("5x6 --engine sat", 8, "undirected", "sat"),
        ("3x10 --engine cpsat", 16, "undirected", "cpsat"),
        ("2^4 --piece sqrt3 --engine frontier", 1344, "undirected", "frontier"),
        ("6x6 --up-to-symmetry", 1245, "undirected;up-to-symmetry", "frontier"),
        ("6x6 --symmetry rot90 --directed", 20, "directed;rot90", "frontier"),
        ("5x5 --path --start 0,0", 304, "directed", "frontier"),
        ("3x3 --piece wazir --path --start 0,0 --end 2,2", 2, "directed", "frontier"),
        ("2^3 --piece sqrt1 --require 000:001", 4, "undirected", "frontier"),
        ("2^3 --piece sqrt1 --forbid 000:001", 2, "undirected", "frontier"),
        ("1x1 --path --directed", 1, "directed", "frontier"),
        ("3x3 --engine frontier", 0, "undirected", "frontier"),
        ("1001x1001", 0, "undirected", "obstruction"),
        ("4x50", 0, "undirected", "obstruction"),
    ],
)
def test_count(cli, line, count, convention, engine):
    run = cli(f"count {line} --json")
    assert run.code == 0
    assert run.json.keys() == {"count", "convention", "engine", "seconds", "reason", "evidence"}
    assert run.json["evidence"] == ("proof" if engine == "obstruction" else "solver")
    assert [*run.json.values()][:3] == [str(count), convention, engine]


def test_the_text_says_what_was_counted_and_what_it_rests_on(cli):
    head, reason = cli("count 5x6").out.splitlines()
    assert head == "8 cycles (undirected)"
    assert "not certified" in reason


def test_a_piece_that_cannot_move_is_pointed_to_euclidean(cli):
    assert "--euclidean" in cli("count 2^6").out


def test_clues_fall_back_on_a_solver_unless_they_only_mark_the_ends(cli):
    Path("puzzle.txt").write_text(PUZZLE)
    record = cli("count puzzle.txt --piece king --path --json").json
    assert (record["count"], record["engine"]) == ("1", "sat")
    Path("puzzle.txt").write_text(PUZZLE.replace("4", "."))
    record = cli("count puzzle.txt --piece king --path --json").json
    assert (record["count"], record["engine"]) == ("5", "frontier")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count puzzle.txt --piece king --path --engine frontier", "does not take --clue"),
        ("list puzzle.txt --piece king --path --engine frontier", "does not take --clue"),
        ("count 6x6 --engine neural", "takes auto, sat, cpsat, frontier"),
        ("count 2^40 --piece sqrt3", "too large for --engine auto"),
        ("count 6x6 --checkpoint puzzle.txt", "not a checkpoint"),
        ("count 6x6 --checkpoint nowhere/c", "no folder"),
        ("count 6x6 --checkpoint -", "ordinary file"),
        ("count 5x6 --certificate - --json", "standard output"),
        ("list 6x6 --limit -1", "0 or more"),
        ("list 6x6 --random -o tours.txt", "needs --limit"),
        ("list 6x6 -o tours.svg", "no pictures"),
        ("list 6x6 --format bits", "cannot hold"),
        ("list 6x6 --format grid --json", "give one"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    Path("puzzle.txt").write_text(PUZZLE)
    run = cli(line)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert [file.name for file in Path().iterdir()] == ["puzzle.txt"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("30x30", "out of reach"),
        ("8x8 --engine sat --timeout 0.3", "time limit"),
        ("8x8 --memory 30M", "memory"),
    ],
)
def test_a_count_that_stops_is_unknown(cli, line, cause):
    run = cli(f"count {line} --json")
    assert (run.code, run.json["count"]) == (3, None)
    assert cause in run.json["reason"]


@pytest.mark.parametrize("line", ["5x6", "4x3 --path --directed", "4x4", "5x6 --up-to-symmetry"])
def test_a_counts_certificate_checks(cli, line):
    assert "Certified" in cli(f"count {line} --certificate c.json").out
    assert cli("check c.json").code == 0


def test_a_certificate_with_a_tour_missing_is_refused(cli):
    cli("count 5x6 --certificate c.json")
    certificate = json.loads(Path("c.json").read_text())
    assert len(certificate["witness"]["others"]) == 7
    certificate["witness"]["others"].pop()
    assert not hamtour.check(certificate)


@pytest.mark.parametrize(
    ("line", "count", "checked"),
    [
        ("3x30", 126_169_362_176, "126,169,362,176"),  # OEIS A070030
        ("5x5 --piece wazir --wrap both", 23_580, "23,580"),  # A222199
        ("6x6 --piece wazir --path --directed", 458_696, "229,348"),  # A096969, A120443
    ],
)
def test_a_large_count_is_certified_by_a_recount(cli, line, count, checked):
    record = cli(f"count {line} --certificate c.json --json").json
    assert (record["count"], record["evidence"]) == (str(count), "proof")
    assert json.loads(Path("c.json").read_text())["claim"] == "recount"
    run = cli("check c.json")
    assert run.code == 0
    assert checked in run.out


def test_a_count_too_large_to_recount_points_to_confirm_before_it_begins(cli, monkeypatch):
    def stopped(*_):
        raise hamtour.Stopped("the count is left out")

    monkeypatch.setattr(Counting, "_counted", stopped)
    run = cli("count 8x8 --certificate c.json")
    assert "no certificate will be written" in run.err
    assert "--confirm" in run.err
    assert not Path("c.json").exists()


def test_each_graph_of_a_file_gets_its_own_answer(cli):
    graphs = (nx.complete_graph(5), nx.petersen_graph(), nx.cycle_graph(4))
    Path("g.g6").write_bytes(b"".join(nx.to_graph6_bytes(g, header=False) for g in graphs))
    assert [record["count"] for record in cli("count g.g6 --json").records] == ["12", "0", "1"]
    assert cli("count g.g6").out.splitlines()[2].startswith("graph 3: 1 cycle (undirected): ")
    run = cli("list g.g6 --json --limit 2")
    assert (run.code, [record["graph"] for record in run.records]) == (1, [1, 1, 3])
    assert cli("count g.g6 --certificate c.json").code == cli("list g.g6 --format tsplib").code == 2


def test_a_count_of_any_length_prints():
    rest = {"convention": "undirected", "engine": "frontier", "reason": ""}
    result = pickle.loads(pickle.dumps(Count(count=10**5000 + 7, **rest)))
    digits = "1" + "0" * 4999 + "7"
    assert str(result.count) == f"{result.count}" == f"{result.count:,}".replace(",", "") == digits
    assert digits in repr(result)
    assert int(result) == 10**5000 + 7
    with pytest.raises(hamtour.Stopped):
        bool(Count(count=None, **rest))


def test_a_small_count_and_a_first_tour_need_neither_numba_nor_scipy():
    script = """
import sys
from hamtour.scheduling import listing, tally
from hamtour.questions.reading import read_problem
from hamtour.model.outcome import Settings
print(tally.tally(read_problem("6x6", {}), "auto", Settings(), False, True).total)
next(listing.batches(read_problem("8x8", {}), "auto", Settings()))
print("numba" in sys.modules, "scipy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [
        b"1245",
        *[b"False"] * 2,
    ]


@pytest.mark.parametrize("engine", ["auto", "frontier", "sat", "cpsat"])
def test_list_prints_the_sixteen_paths(cli, engine):
    run = cli(f"list 4x3 --path --directed --engine {engine}")
    assert (run.code, len({*run.out.splitlines()}), run.out.count("\n")) == (0, 16, 16)


@pytest.mark.parametrize(
    ("problem", "flags", "between"),
    [
        ("5x6", "", "\n"),
        ("5x6", "--json", "\n"),
        ("5x6", "--format grid", "\n\n"),
        ("5x6", "--format algebraic", "\n\n"),
        ("2^3 --piece sqrt1", "", "\n"),
    ],
)
def test_each_listed_tour_reads_back(cli, problem, flags, between):
    cli(f"list {problem} {flags} --limit 3 -o tours.txt")
    tours = Path("tours.txt").read_text().strip("\n").split(between)
    assert len({*tours}) == 3
    for tour in tours:
        Path("one.txt").write_text(tour)
        assert cli(f"check one.txt --on {problem}").code == 0


def test_the_extension_picks_the_format(cli):
    cli("list 5x6 -o tours.bin")
    tours = np.fromfile("tours.bin", "<u8").reshape(8, 30)
    assert [[divmod(v, 6) for v in tour] for tour in tours.tolist()] == [*hamtour.list("5x6")]


def test_labels_stay_one_word_each(cli):
    Path("g.csv").write_text('from,to\n"New York",b\nb,"c\x1b"\n"c\x1b","New York"\n')
    assert cli("list g.csv").out == '"New York" b "c\\u001b"\n'


def test_list_tells_none_from_unknown(cli):
    none, wide = cli("list 4x20"), cli("list 30x30 --random --limit 1")
    assert (none.code, none.out, wide.code, wide.out) == (1, "", 3, "")
    assert "a uniform draw needs the count, which is out of reach" in wide.err
    assert cli("list 6x6 --limit 0") == (0, "", "")


@pytest.mark.parametrize(
    ("stop", "code", "said"), [(hamtour.Stopped, 3, "not complete"), (KeyboardInterrupt, 130, "")]
)
def test_a_list_that_is_stopped_keeps_its_tours(cli, monkeypatch, stop, code, said):
    def stopping(job, *arguments, settings):
        yield from job(*arguments)
        raise stop

    monkeypatch.setattr(workers, "stream", stopping)
    run = cli("list 8x8 --limit 3 -o tours.txt")
    assert (run.code, said in run.err) == (code, True)
    assert [len(line.split()) for line in Path("tours.txt").read_text().splitlines()] == [64] * 3


def test_head_ends_a_list_quietly():
    command = [sys.executable, "-m", "hamtour", "list", "8x8"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.readline().split()) == 64
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_library_answers_in_a_graphs_own_labels():
    graph = nx.DiGraph([("a", (1, 2)), ((1, 2), 3.5), (3.5, "a"), ("a", 3.5)])
    assert [*hamtour.list(graph)] == [["a", (1, 2), 3.5]]
    assert hamtour.count(graph, path=True).convention == "directed"
    assert hamtour.count(nx.petersen_graph(), path=True).count == 120
    with pytest.raises(hamtour.InputError):
        hamtour.list("0x5")  # at once, not at the first tour
