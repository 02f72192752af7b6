"""A sweep over a strip's lengths shares one pass, and gives what counting one by one gives."""

import itertools
from pathlib import Path

import pytest

import hamtour
from hamtour.counting.strips.lengths import one_pass
from hamtour.counting.strips.transfer import columns_of
from hamtour.model.outcome import Settings
from hamtour.questions.recurrence import read_strip
from hamtour.scheduling.tally import tally
from hamtour.sweeps import running


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def alone(monkeypatch):
    """The names of the cases that are counted by themselves."""
    names, real = [], running.run_case

    def watched(case, words):
        names.append(case.name)
        return real(case, words)

    monkeypatch.setattr(running, "run_case", watched)
    return names


def rows(run):
    assert run.code == 0
    return sorted((record | {"seconds": 0} for record in run.records), key=lambda r: r["space"])


@pytest.mark.parametrize(
    ("size", "words", "lengths"),
    [
        ("3xN", {}, [4, 9, 10, 12, 60]),  # the last count needs a second limb
        ("3xN", {"path": True, "start": (1, 0)}, [4, 5, 8, 9]),
        ("4xN", {"path": True}, [5, 6, 7]),
        ("3xN", {"piece": "king", "wrap": "rows"}, [3, 4, 7]),
        ("2x2xN", {"piece": "wazir", "path": True}, [3, 11]),
    ],
)
def test_one_pass_gives_each_length_its_count(size, words, lengths):
    strip, settings = read_strip(size, words), Settings()
    expected = [(n, tally(strip.at(n), "frontier", settings, False, False).total) for n in lengths]
    assert [*one_pass(columns_of(strip), lengths, settings)] == expected


@pytest.mark.parametrize(
    ("line", "shared"), [("5x3..12", "5x12"), ("6..10x4 --path --directed", "10x4")]
)
def test_rows_and_files_are_those_of_separate_counts(cli, alone, monkeypatch, line, shared):
    together = rows(cli(f"sweep {line} --count --json --out together"))
    assert shared not in alone
    monkeypatch.setattr(running, "grouped", lambda *_: {})
    assert together == rows(cli(f"sweep {line} --count --json --out apart"))
    assert shared in alone

    def b_files(folder):
        return {path.name: path.read_text() for path in Path(folder).rglob("b*.txt")}

    assert b_files("together") == b_files("apart") != {}
    assert cli("check together").code == 0


def test_a_sweep_resumes_from_the_middle_of_a_pass(cli, alone, monkeypatch):
    asked, real = [], running.run_pass

    def interrupted(shared, cases, words):
        asked.append(sorted(cases))
        results = real(shared, cases, words)
        if len(asked) == 1:
            yield from itertools.islice(results, 2)
            results.close()
            raise KeyboardInterrupt
        yield from results

    monkeypatch.setattr(running, "run_pass", interrupted)
    line = "sweep 5x6..14 --count --json --out out"
    assert cli(line).code == 130
    counts = {row["space"]: int(row["count"]) for row in rows(cli(line))}
    assert asked == [[6, 8, 10, 12, 14], [10, 12, 14]]
    assert (counts["5x8"], counts["5x10"], len(counts)) == (44202, 13311268, 9)  # OEIS A175855


@pytest.mark.filterwarnings("ignore:a pass failed")
@pytest.mark.parametrize("error", [hamtour.Stopped("too long", "time"), hamtour.Fault("broken")])
def test_a_pass_that_stops_leaves_its_cases_to_be_counted_alone(alone, monkeypatch, error):
    real = running.workers.stream

    def failing(target, *arguments, settings):
        if target is running._counts:
            yield 6, 8
            raise error
        yield from real(target, *arguments, settings=settings)

    monkeypatch.setattr(running.workers, "stream", failing)
    assert [result.count for result in hamtour.sweep("5x6..8", count=True)] == [8, 0, 44202]
    assert sorted(alone) == ["5x7", "5x8"]


@pytest.mark.parametrize(
    "words",
    [
        {"up_to_symmetry": True},
        {"symmetry": "rot180"},
        {"wrap": "cols"},
        {"engine": "sat"},
        {"path": True, "start": (0, 1)},
        {"path": True, "end": (0, 0)},
        {"forbid": ["0,1:2,2"]},
        {"count": False},
        {"confirm": True},
        {"minimize": "turns"},
    ],
)
def test_other_questions_share_no_pass(words):
    assert running.grouped(hamtour.family("5x6..10", count=True))
    assert not running.grouped(hamtour.family("5x6..10", **{"count": True} | words))
