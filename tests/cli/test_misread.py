"""Files that were once read as another problem. Each stands for its kind."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples" / "misread"


@pytest.fixture
def run(cli, monkeypatch):
    monkeypatch.chdir(SAMPLES)

    def run(arguments):
        done = cli(f"{arguments} --json")
        return done.code, done.records, done.err

    return run


@pytest.mark.parametrize(
    ("arguments", "statuses", "read", "said"),
    [
        ("snap-directed.txt", ["none"], ("edges", 4, 4, True), ""),
        ("oneway.lst --input-format adjacency", ["found"], ("adjacency", 4, 4, False), ""),
        ("oneway.lst --input-format successors", ["none"], ("successors", 4, 4, True), ""),
        ("two-graphs.lst", ["none", "none"], ("adjacency", 4, 3, False), ""),
        ("tuple-nodes.adjlist", ["found"], ("adjacency", 6, 7, False), ""),
        ("multiline.adjlist", ["found"], ("adjacency", 4, 4, False), ""),
        ("asp-facts.lp", ["found"], ("asp", 4, 4, False), ""),
        ("accent-nfd.csv", ["found"], ("edges", 3, 3, False), ""),
        ("label-case.csv --input-format edges", ["none"], ("edges", 4, 3, False), ""),
        ("note-newline.csv", ["found"], ("edges", 3, 3, False), ""),
        (
            "size-line.txt --piece wazir --path --cells 0",
            ["found"],
            ("picture", 9, None, False),
            "",
        ),
        ("zero-blanks.txt --piece wazir --path", ["found"], ("picture", 9, None, False), ""),
        ("matrix-size-line.txt --input-format matrix", ["found"], ("matrix", 4, 4, False), ""),
        ("ring.mtx", ["found"], ("mtx", 4, 4, False), ""),
        ("ring.dot", ["found"], ("dot", 3, 3, False), ""),
        ("triangle.planar_code", ["found"], ("planar_code", 3, 3, False), ""),
        ("counts-on-two-lines.txt", ["found"], ("edges", 6, 8, False), ""),
        ("several-cases.txt", ["found", "found"], ("edges", 4, 5, False), ""),
        ("dict-of-lists.txt --input-format adjacency", ["found"], ("literal", 7, 10, False), ""),
        ("wolfram-edges.txt", ["found"], ("literal", 5, 6, False), ""),
        ("angle-label.csv", ["found"], ("edges", 3, 3, False), ""),
    ],
)
def test_solve(run, arguments, statuses, read, said):
    _, answers, err = run(f"solve {arguments}")
    assert [answer["status"] for answer in answers] == statuses
    assert tuple(answers[0]["read"].values()) == (*read, None)
    assert f"format: {read[0]}" in err and said in err


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ("counts-arcs.txt --input-format arcs --path --start 1 --end 5", 1),
        ("tuple-nodes.adjlist", 1),
        ("nested-board.txt --piece wazir --path --cells 012 --start 0,0 --end 2,2", 2),
        ("counts-on-two-lines.txt", 1),
        ("dict-of-lists.txt --input-format adjacency", 2),
        ("wolfram-edges.txt", 1),
    ],
)
def test_count(run, arguments, count):
    assert run(f"count {arguments}")[1][0]["count"] == str(count)


@pytest.mark.parametrize(
    "arguments",
    [
        "tour-move-lines.txt --on 3x4 --path",
        "tour-slashes.txt --on 3x4 --path",
        "tour.pgn --on 3x4 --path",
        "dash-tour.txt --on dash-graph.txt",
    ],
)
def test_check(run, arguments):
    assert run(f"check {arguments}")[0] == 0


@pytest.mark.parametrize(
    ("text", "on", "code"),
    [
        ("a3c2 c2a1 a1b3 b3d2 d2b1 b1c3 c3d1 d1b2 b2d3 d3c1 c1a2", "3x4 --path", 0),
        ("Q-S T-R P-Q U-T R-P U-S", "dash-graph.txt", 0),
        ("Q-S T-R P-Q U-T R-P U-S", "dash-graph.txt --start U --end S", 0),
        ("Q-S T-R U-T R-P U-S", "dash-graph.txt --path --start P", 0),
        ("Q-S T-R P-Q U-T R-U P-S", "dash-graph.txt", 1),
    ],
)
def test_check_moves(run, tmp_path, text, on, code):
    (tmp_path / "moves").write_text(text)
    assert run(f"check {tmp_path / 'moves'} --on {on}")[0] == code


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("points.csv", "points in the plane"),
        ("cut-short.col", "cut short"),
        ("oneway.lst", "--input-format successors"),
        ("dict-of-lists.txt", "--input-format adjacency"),
        ("zero-blanks.txt", "--input-format picture"),
    ],
)
def test_refusals(run, file, cause):
    code, answers, err = run(f"solve {file}")
    assert (code, answers, err.count("\n")) == (2, [], 1) and cause in err


def test_no_wrong_format_is_suggested(run):
    code, _, err = run("solve groups-and-graphs.txt")
    assert code == 2 and "--input-format" not in err
