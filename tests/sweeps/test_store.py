"""Sweeps with a folder: resuming, retrying, and surviving kills, crashes and full disks."""

import importlib
import io
import json
import os
import pty
import random
import re
import resource
import shutil
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from filelock import FileLock

import hamtour
from hamtour.model.errors import Refused
from hamtour.questions import decisions
from hamtour.sweeps import exports, journal, running, store
from hamtour.sweeps.cases import Case, run_case

SAMPLE = Path(__file__).parent.parent / "samples" / "sweep-v1"
SWEEP = [sys.executable, "-m", "hamtour", "sweep"]
CUBES = ["2^2..12", "--piece", "sqrt1..11", "--json", "--out", "out"]


def assert_cubes(text):
    records = [json.loads(line) for line in text.splitlines()]
    assert sorted((r["space"], r["piece"], r["status"]) for r in records) == sorted(
        (f"2^{k}", f"sqrt{h}", "found" if h % 2 and h < k else "none")
        for k in range(2, 13)
        for h in range(1, 12)
    )
    return records


@pytest.fixture
def ran(monkeypatch):
    """The names of the cases that are run, as opposed to resumed."""
    names = []

    def spy(case, words):
        names.append(case.name)
        return run_case(case, words)

    monkeypatch.setattr(running, "run_case", spy)
    return names


def test_keys_exit_codes_and_resuming(cli, ran):
    first = cli("sweep 3x9..10 --json --out out")
    keys = ["space", "piece", "status", "evidence", "reason", "engine", "seconds"]
    assert first.code == 0
    assert [[*record] for record in first.records] == [keys, keys]
    wider = cli("sweep 3x9..11 --json --out out")
    assert sorted(ran) == ["3x10", "3x11", "3x9"]
    assert all(record in wider.records for record in first.records)
    counted = cli("sweep 3x10 --count --directed --json --out out").json
    assert (counted["count"], counted["convention"]) == ("32", "directed")


def test_the_library_returns_stored_certificates(tmp_path, ran):
    fresh, resumed = (hamtour.sweep("5x5..6", out=tmp_path) for _ in range(2))
    assert len(ran) == 2
    assert [result.status for result in resumed] == ["none", "found"]
    assert resumed[1].tour == fresh[1].tour == hamtour.sweep("5x6")[0].tour
    assert hamtour.check(resumed[1].tour, on="5x6")


def test_a_changed_question_or_file_is_asked_again(cli, tmp_path):
    def statuses(line):
        records = cli(f"sweep {line} --json --out out").records
        return [r["status"] for r in sorted(records, key=lambda r: r["space"])]

    assert statuses("5x5") + statuses("5x5 --path") == ["none", "found"]
    assert cli("sweep 5x5 --path --engine sat --json --out out").json["engine"] == "sat"
    (tmp_path / "g.g6").write_text("C~\nC~\nC~\n")
    assert statuses("g.g6") == ["found"] * 3
    (tmp_path / "g.g6").write_text("C~\nCF\n")
    assert statuses("g.g6") == ["found", "none"]
    assert cli("check out").out.startswith("valid: 5 results, of which 5 checked")
    assert len(os.listdir("out/certificates")) == 5


def test_only_a_longer_timeout_retries_unknowns(cli, ran):
    line = "sweep 5x6 3x3 --count --engine auto --jobs 1 --json --out out --timeout"
    first = cli(line, 1e-6)
    assert (first.code, [r["count"] for r in first.records]) == (3, [None, "0"])
    assert [cli(line, timeout).code for timeout in (1e-6, 1e-7)] == [3, 3]
    assert ran == ["5x6", "3x3"]
    last = cli(line, 600)
    assert (last.code, [r["count"] for r in last.records]) == (0, ["0", "8"])
    assert ran == ["5x6", "3x3", "5x6"]


def test_a_case_past_a_limit_costs_that_case(cli):
    run = cli("sweep 5x6 5000x5000 --engine sat --json --jobs 1")
    assert (run.code, [r["status"] for r in run.records]) == (3, ["found", "unknown"])
    assert "too large" in run.records[1]["reason"]


def test_a_crashed_worker_costs_one_case(tmp_path, monkeypatch):
    (tmp_path / "crasher.py").write_text("import os\ndef crash(*_): os._exit(9)")
    monkeypatch.syspath_prepend(tmp_path)
    cases = [
        Case("5x6", task=importlib.import_module("crasher").crash),
        Case("5x6", {"engine": "sat"}),
    ]
    crashed, after = running.run_cases(cases, {"jobs": 1})
    assert (crashed.status, crashed.cause, after.status) == ("unknown", "killed", "found")
    assert "crashed with exit code 9" in crashed.reason


def test_a_fault_is_retried_by_the_same_command(tmp_path, monkeypatch):
    def refuse(*_):
        raise Refused("the checker refused it")

    with monkeypatch.context() as patch:
        patch.setattr(decisions, "decide", refuse)
        assert run_case(Case("6x6"), {})._is_refused
        assert hamtour.sweep("6x6", out=tmp_path)[0].status == "unknown"
    assert hamtour.sweep("6x6", out=tmp_path)[0].found


def test_any_prefix_of_the_journal_resumes(cli, ran):
    cli("sweep 5x5..7 --jobs 1 --out whole")
    data = Path("whole", journal.NAME).read_bytes()
    for size in range(len(journal.HEAD), len(data), 173):
        os.mkdir(f"cut{size}")
        shutil.copytree("whole/certificates", f"cut{size}/certificates")
        Path(f"cut{size}", journal.NAME).write_bytes(data[:size])
        assert cli(f"check cut{size}").code == 0
        ran.clear()
        assert cli(f"sweep 5x5..7 --out cut{size}").code == 0
        assert len(ran) == 4 - data[: size + 1].count(b"\n")
        assert cli(f"check cut{size}").out.startswith("valid: 3 results, of which 3")


def test_damage_is_repaired_by_running_again(cli, ran):
    cli("sweep 5x5..7 --out out")
    next(Path("out/certificates").glob("5x6*")).write_text("")
    path = Path("out", journal.NAME)
    path.write_text(path.read_text().replace('"none"', '"found"', 1))
    ran.clear()
    assert "line 2 is damaged" in cli("sweep 5x5..7 --out out").err
    assert sorted(ran) == ["5x5", "5x6"]
    assert cli("check out").code == 0


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_loses_nothing(cli, ran, how):
    with subprocess.Popen([*SWEEP, *CUBES], stdout=subprocess.PIPE, text=True) as process:
        seen = [json.loads(process.stdout.readline()) for _ in range(20)]
        process.send_signal(how)
    stored = len(journal.read("out"))
    assert cli("check out").code == 0
    records = assert_cubes(cli("sweep", *CUBES).out)
    assert all(record in records for record in seen)
    assert len(ran) == len(records) - stored


def test_two_runs_share_a_folder(cli):
    runs = [subprocess.Popen([*SWEEP, *CUBES], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    first, second = (assert_cubes(run.communicate()[0]) for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert all(record in second for record in first)
    assert cli("check out").out.startswith("valid: 121 results, of which 121")


@pytest.mark.parametrize("room", [700, 9000])
def test_a_full_disk_stops_cleanly(cli, room):
    """A limit on a file's size makes the kernel cut a write short, as a full disk does."""
    run = subprocess.run(
        [*SWEEP, *CUBES],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    (complaint,) = (line for line in run.stderr.splitlines() if not line.startswith("hamtour: ["))
    assert run.returncode == 2
    assert "cannot store results in out" in complaint
    assert cli("check out").code == 0
    records = assert_cubes(cli("sweep", *CUBES).out)
    assert all(json.loads(line) in records for line in run.stdout.splitlines())


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("sweep 5x5 --out", "results.csv"),
        ("sweep 5x5 --out", "report.html"),
        ("sweep 5x5 --out", "sweep.journal"),
        ("sweep 5x5 --out", "b-files/b-mine.txt"),
        ("sweep 5x5 --out", "certificates/mine-0123456789abcdef.json"),
        ("verify one-dimension --out", "report.html"),
        ("verify one-dimension --out", "verify.md"),
        ("verify one-dimension --out", "verify.json"),
        ("encode 3x4..5 -o", "index.csv"),
        ("encode 3x4..5 -o", "3x5.cnf"),
    ],
)
def test_other_peoples_files_are_left_alone(cli, line, name):
    (path := Path("out", name)).parent.mkdir(parents=True)
    path.write_text("mine")
    run = cli(line, "out")
    assert (run.code, run.out) == (2, "") and name in run.err
    assert "it is a file" in cli(line, shutil.copy(path, "plain")).err
    assert [each.read_text() for each in Path("out").rglob("*") if each.is_file()] == ["mine"]


def test_each_verb_writes_again_over_its_own_files_only(cli):
    for line in ("verify one-dimension --out a", "sweep 3x4..5 --out b", "encode 3x4..5 -o c"):
        assert [cli(line).code, cli(line).code] == [0, 0]
    assert cli("verify one-dimension --out b").code == cli("sweep 3x4 --out a").code == 2
    Path("b/b-files/b-mine.txt").write_text("1 1")
    assert cli("sweep 3x6 --out b").code == 0 and Path("b/b-files/b-mine.txt").exists()
    assert cli("encode 3x6..7 -o c").code == 0
    assert Path("c/index.csv").read_text().count(".cnf") == 4


def test_no_input_is_replaced(cli):
    cli("solve 6x6 --certificate c.json -o t.txt")
    cli("sweep 5x5 --out out")
    Path("g.hcp").write_text(cli("encode 5x6 --format hcp").out)
    Path("out/results.csv").write_text("a,b\nb,c\nc,a\n")
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    for line in (
        "draw t.txt --on 6x6 -o t.txt",
        "encode g.hcp -o ./g.hcp",
        "sweep out/results.csv --out out",
    ):
        assert "would replace the input" in cli(line).err
    assert {path: path.read_bytes() for path in before} == before


def test_no_file_that_is_written_has_the_path_of_an_input(cli, tmp_path):
    (folder := tmp_path / "private" / "more").mkdir(parents=True)
    texts = {"g.g6": "C~\nCF\n", "more/g.g6": "Bw\n", "more/8x8": "...\n.#.\n...\n"}
    for name, text in texts.items():
        (folder.parent / name).write_text(text)
    (parts := folder.parent / "parts.txt").write_text("AABB\n" * 3)
    records = cli("sweep --json --jobs 1 --out out", folder.parent / "g.g6", folder).records
    names = ["g.g6, line 1", "g.g6, line 2", "./8x8", "g.g6 (2), line 1"]
    assert [record["space"] for record in records] == names
    assert cli("sweep 3x4 --out out --regions", parts).code == cli("check out").code == 0
    assert cli("encode -o formulas", folder.parent / "g.g6").code == 0
    assert cli("encode petersen:5..6,2 -o formulas").code == 0
    assert cli("solve -o g.svg", folder / "g.g6").code == 0
    assert len([*Path("formulas").glob("*.cnf")]) == 4
    for path in [*Path("out").rglob("*.*"), *Path("formulas").iterdir(), Path("g.svg")]:
        assert "private" not in path.name + path.read_text()


def test_a_row_that_has_a_path_resumes_under_the_name(cli, ran):
    shutil.copytree(SAMPLE, "old")
    head, *lines = Path("old", journal.NAME).read_bytes().splitlines(keepends=True)
    texts = (line.rpartition(b" ")[0].replace(b'"two.g6', b'"private/two.g6') for line in lines)
    lines = [b"%s %08x\n" % (text, zlib.crc32(text)) for text in texts]
    Path("old", journal.NAME).write_bytes(b"".join([head, *lines]))
    os.mkdir("private")
    Path("private/two.g6").write_text("IheA@GUAo\nC~\n")
    assert cli("sweep private/two.g6 --engine sat --out old").code == cli("check old").code == 0
    assert ran == [] and "private" not in Path("old/results.csv").read_text()


def test_a_damaged_folder_is_whole_or_refused_by_name(cli):
    """One bit is flipped in each file that holds results. A sweep then mends it, or refuses."""
    chance, line = random.Random(0), "sweep 3x9..10 --json --out"
    right = [record["status"] for record in cli(line, "whole").records]
    kept = [path for path in sorted(Path("whole").rglob("*.*")) if path.suffix != ".html"]
    kept = [path.relative_to("whole") for path in kept if not path.name.startswith(".")]
    places = [(name, chance.randrange(Path("whole", name).stat().st_size)) for name in kept * 2]
    for number, (name, at) in enumerate([(journal.NAME, 3), (journal.NAME, 38), *places]):
        path = shutil.copytree("whole", Path(f"copy{number}")) / name
        data = bytearray(path.read_bytes())
        data[at] ^= 1
        path.write_bytes(data)
        run = cli(f"check copy{number}")
        is_comment = data[data.rfind(b"\n", 0, at) + 1] == ord("#")
        assert is_comment or (run.code in (1, 2) and path.name in run.out + run.err)
        run = cli(line, f"copy{number}")
        if number < 2:
            assert run.code == 2 and journal.NAME in run.err and path.read_bytes() == data
        elif run.code != 2:
            assert sorted(record["status"] for record in run.records) == sorted(right)
            assert cli(f"check copy{number}").code == 0


def test_a_terminal_gets_a_bar():
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    run = subprocess.run([*SWEEP, "5x5..6"], stdout=subprocess.PIPE, stderr=theirs, env=environment)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        assert b"0/2" in terminal.read(2**16)
    assert sorted(run.stdout.splitlines()) == [
        b"5x5 --piece knight: none (obstruction)",
        b"5x6 --piece knight: found (tour)",
    ]


def test_a_version_1_folder_opens(cli, ran):
    """The sample is frozen: never remake it. A new format gets a sample of its own."""
    shutil.copytree(SAMPLE, "old")
    assert cli("check old").out.startswith(
        "valid: 9 results, of which 5 checked by certificate. Not checked, for want of a "
        "certificate: 2 counts, 1 answer on a solver's word, 1 unknown."
    )
    Path("two.g6").write_text("IheA@GUAo\nC~\n")
    for line in ("3x9..10", "3x9..10 --count", "2^30 --piece sqrt3", "two.g6 --engine sat"):
        assert cli(f"sweep {line} --out old").code == 0
    assert ran == []


def test_a_version_2_folder_opens(cli, ran):
    """This sample is frozen too."""
    shutil.copytree(SAMPLE.with_name("sweep-v2"), "old")
    assert cli("check old").out.startswith("valid: 10 results, of which 7 checked by certificate.")
    Path("two.g6").write_text("IheA@GUAo\nC~\n")
    for line, answers in [
        ("3x9..10 --count --confirm", ["0", "16"]),
        ("3x4 --piece wazir --unique --require 0,1:1,1", ["unique"]),
        ("3x4 --path --minimize turns --forbid 0,1:2,2 --sum axis0=..30", ["10"]),
        ("3x4 --longest", ["10"]),
        ("3x10 --disjoint 2", ["none"]),
        ("3x4 --piece wazir --count --minimize turns", ["2"]),
        ("two.g6 --property hypohamiltonian", ["holds", "none"]),
        ("3x10 --encoding positions", ["found"]),
    ]:
        said = re.findall(r": (\w+) \(", cli(f"sweep {line} --out old").out)
        assert said == answers
    assert ran == []


def test_a_later_version_is_refused_untouched(cli):
    shutil.copytree(SAMPLE, "new")
    path = Path("new", journal.NAME)
    path.write_bytes(later := path.read_bytes().replace(b'"version": 1', b'"version": 3', 1))
    for run in (cli("check new"), cli("sweep 5x5 --out new")):
        assert run.code == 2
        assert "needs a later hamtour" in run.err
    assert path.read_bytes() == later


def test_two_things_of_one_name_are_both_kept(cli, ran, monkeypatch, tmp_path):
    for folder, text in (("a", "C~\nC~\nC~\n"), ("b", "CF\nCF\n"), ("a", "C~\nC~\nC~\n")):
        (tmp_path / folder).mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / folder)
        Path("g.g6").write_text(text)
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        assert cli("sweep g.g6 - --out ../out").code == 0
    for n in (4, 5):
        hamtour.sweep([(v, (v + 1) % n) for v in range(n)], out="../out")
    assert len(ran) == 12
    assert cli("check ../out").out.startswith("valid: 12 results, of which 12")


def test_memory_that_ran_out_is_tried_again(tmp_path, monkeypatch):
    def starve(*_):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(decisions, "decide", starve)
        assert hamtour.sweep("6x6", out=tmp_path)[0].cause == "memory"
    assert hamtour.sweep("6x6", out=tmp_path, memory="1G")[0].found


def test_a_failed_rewrite_keeps_the_old_exports(cli, monkeypatch):
    def fail(*_):
        raise OSError("full")

    cli("sweep 5x5 --out out")
    before = Path("out/results.csv").read_bytes()
    monkeypatch.setattr(exports, "write_text", fail)
    assert cli("sweep 5x6 --out out").code == 2
    assert Path("out/results.csv").read_bytes() == before
    assert "from an earlier run" in cli("check out").out


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_does_not_keep_the_lock(tmp_path):
    with store.opened(str(tmp_path), [], {}, []):
        if (child := os.fork()) == 0:
            signal.pause()
    try:
        assert FileLock(tmp_path / store.LOCK).acquire(timeout=0)
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
