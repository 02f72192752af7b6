import contextlib
import itertools
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from hamtour import tuning
from hamtour.counting import checkpoint, phases, subsets
from hamtour.counting.checkpoint import Checkpoint, place_of
from hamtour.graphs import backtrack
from hamtour.graphs.multigraph import restate
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling import methods, plans
from hamtour.scheduling.tally import tally

SAMPLES = Path(__file__).parents[1] / "samples" / "checkpoints"
# What each release saved, in the middle of these counts: the question, the method, and the count.
SAVED = {
    "frontier": (("5x6", {}), False, False, "frontier", 8),
    "constrained": (
        (
            "5x5",
            {"path": True, "start": "0,0", "end": "4,0", "require": "0,0:1,2", "forbid": "3,3:1,2"},
        ),
        *(False, False, "frontier", 30),
    ),
    "classes": (("3x12", {}), False, True, "frontier", 44),
    "backtrack": (("2^4", {"piece": "sqrt1"}), False, False, "backtrack", 1344),
    "subsets": ((nx.complete_graph(9), {}), True, False, "subsets", 40320),
}


class Killed(Exception):
    pass


@pytest.fixture
def saves(monkeypatch):
    """Save at every chance, and die after each third save. Holds the number of saves."""
    monkeypatch.setattr(checkpoint, "INTERVAL", 0)
    monkeypatch.setattr(checkpoint, "UNASKED_INTERVAL", 0)
    monkeypatch.setattr(checkpoint, "BYTES_A_SECOND", 1e30)
    monkeypatch.setattr(tuning, "INTERPRETED_BITS", 0)
    monkeypatch.setattr(tuning, "TINY_BITS", 0)
    monkeypatch.setattr(phases, "MOST_STEPS", 1)
    made, save = [], Checkpoint._save

    def dying(*arguments):
        save(*arguments)
        made.append(1)
        if len(made) % 3 == 0:
            raise Killed

    monkeypatch.setattr(Checkpoint, "_save", dying)
    return made


def run(problem, place, up_to_symmetry=False):
    return tally(problem, "auto", Settings(), False, up_to_symmetry, place)


def through_kills(problem, place, up_to_symmetry=False):
    for kills in range(100):
        try:
            return run(problem, place, up_to_symmetry), kills
        except Killed:
            assert place.path.exists()
    raise AssertionError("the count makes no progress from one kill to the next")


@pytest.mark.parametrize("method", ["frontier", "subsets", "backtrack"])
def test_each_method_resumes_where_it_was_killed(monkeypatch, saves, cache, method):
    monkeypatch.setattr(subsets, "TASK_BITS", 8)
    monkeypatch.setattr(backtrack, "SLICE", 5000)
    monkeypatch.setattr(plans, "quickest_count", lambda part: getattr(methods, method.upper()))
    problem = read_problem("2^4", {"piece": "sqrt1"})
    result, kills = through_kills(problem, place_of(problem, False, False, None))
    assert (result.total, result.engine) == (1344, method)
    assert kills >= 3
    assert list(cache.iterdir()) == []


def test_a_count_in_shares_resumes_in_other_shares(monkeypatch, saves):
    monkeypatch.setattr(tuning, "SHARES_FROM", 64)
    monkeypatch.setattr(tuning, "SHARE_PATTERNS", 100)
    problem = read_problem("6x6", {})
    place = place_of(problem, False, False, None)
    for most in itertools.cycle((3, 1, 7)):
        monkeypatch.setattr(tuning, "SHARES", most)
        with contextlib.suppress(Killed):
            assert run(problem, place).total == 9862
            break
        assert len(saves) < 100
    assert len(saves) > 9


def test_the_finished_terms_of_burnsides_sum_are_kept(saves, tmp_path):
    problem = read_problem("3x12", {})
    result, _ = through_kills(problem, place_of(problem, False, True, tmp_path / "c"), True)
    assert result.total == 44
    assert not (tmp_path / "c").exists()


def test_a_named_file_is_refused_unless_it_is_this_counts_checkpoint(saves, tmp_path, monkeypatch):
    problem, other, path = read_problem("5x6", {}), read_problem("6x5", {}), tmp_path / "c"
    place = place_of(problem, False, False, path)
    with pytest.raises(Killed):
        run(problem, place)
    whole = path.read_bytes()
    with pytest.raises(InputError, match="belongs to another count"):
        run(other, place_of(other, False, False, path))
    flipped = bytes(byte ^ (at == whole.index(b"hamtour")) for at, byte in enumerate(whole))
    for damaged in (b"my notes\n", whole[:-30], flipped):
        path.write_bytes(damaged)
        with pytest.raises(InputError, match="not a checkpoint, or it is damaged"):
            run(problem, place)
        assert path.read_bytes() == damaged
    path.write_bytes(whole)
    monkeypatch.setattr(checkpoint, "VERSION", 2)
    with pytest.raises(InputError, match="another version"):
        run(problem, place)


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("version", range(1, checkpoint.VERSION + 1))
def test_what_each_release_saved_resumes(cache, tmp_path, capsys, version, name, named):
    question, directed, classes, method, total = SAVED[name]
    sample, problem = SAMPLES / f"v{version}-{name}.npz", read_problem(*question)
    with np.load(sample) as saved:
        head = json.loads(saved["head"].tobytes())
    path = tmp_path / "c" if named else cache / f"count-{head['key'][:32]}.npz"
    cache.mkdir(parents=True)
    shutil.copy(sample, path)
    place = place_of(problem, directed, classes, path if named else None)
    parts = [part.digest for part in restate(problem, problem.image)]
    assert Checkpoint(place).finished or Checkpoint(place).under_way(parts[0])[0] == method
    result = tally(problem, "auto", Settings(progress=True), directed, classes, place)
    assert (head["version"], result.engine, result.total) == (version, method, total)
    assert "resuming from" in capsys.readouterr().err
    assert not path.exists()


def damaged_copies(whole):
    """A bit wrong in each byte of the directory and in many others; and stretches lost."""
    chance, directory = random.Random(0), whole.index(b"PK\x01\x02")
    for at in [*range(directory, len(whole)), *chance.sample(range(directory), 200)]:
        yield whole[:at] + bytes([whole[at] ^ (1 << chance.randrange(8))]) + whole[at + 1 :]
    for at in range(1, len(whole), 61):
        yield whole[:at]
        yield whole[:at] + whole[at + 40 :]
        yield whole[:at] + bytes(40) + whole[at + 40 :]
    for entry in re.finditer(b"PK\x01\x02", whole):  # a comment that swallows the later entries
        yield whole[: entry.start() + 33] + b"\x20" + whole[entry.start() + 34 :]


@pytest.mark.parametrize("version", range(1, checkpoint.VERSION + 1))
def test_a_damaged_copy_is_refused_by_name_or_reads_as_the_whole_one(tmp_path, version):
    problem, path = read_problem("3x12", {}), tmp_path / "copy.npz"
    place = place_of(problem, False, True, path)

    def read(data):
        path.write_bytes(data)
        saved = Checkpoint(place)
        part, method, arrays = saved._current
        return (
            saved.finished,
            part,
            method,
            {name: np.asarray(arrays[name]).tobytes() for name in arrays},
        )

    whole, refusals = (SAMPLES / f"v{version}-classes.npz").read_bytes(), []
    expected = read(whole)
    for copy in damaged_copies(whole):
        try:
            assert read(copy) == expected  # nobody reads a date, for example
        except InputError as error:
            refusals.append(str(error))
    assert len(refusals) > 400
    assert all("copy.npz: it is not a checkpoint, or it is damaged" in each for each in refusals)


def test_an_archive_that_has_lost_a_member_is_refused(tmp_path):
    place = place_of(read_problem("3x12", {}), False, True, tmp_path / "c")
    with zipfile.ZipFile(SAMPLES / f"v{checkpoint.VERSION}-classes.npz") as whole:
        for lost in whole.namelist():
            with zipfile.ZipFile(place.path, "w") as copy:
                for name in [name for name in whole.namelist() if name != lost]:
                    with copy.open(name, "w", force_zip64=True) as file:
                        file.write(whole.read(name))
            with pytest.raises(InputError, match="damaged"):
                Checkpoint(place)


def test_a_damaged_checkpoint_in_the_cache_is_set_aside(cache, capsys):
    problem = read_problem("5x6", {})
    place = place_of(problem, False, False, None)
    *_, damaged, _ = damaged_copies((SAMPLES / "v2-frontier.npz").read_bytes())
    cache.mkdir(parents=True)
    place.path.write_bytes(damaged)
    assert tally(problem, "auto", Settings(progress=True), False, False, place).total == 8
    assert f"{place.path}: it is not a checkpoint, or it is damaged" in capsys.readouterr().err
    assert [file.read_bytes() for file in cache.iterdir()] == [damaged]


def test_the_cache_keeps_few_files(saves, cache):
    problem = read_problem("5x6", {})
    place = place_of(problem, False, False, None)
    cache.mkdir(parents=True)
    for name in (place.path.name, "notes.txt", *(f"count-{i}.npz" for i in range(20))):
        (cache / name).write_text("junk")
    os.utime(cache / "count-19.npz", (0, 0))
    assert through_kills(problem, place)[0].total == 8
    left = {file.name for file in cache.iterdir()}
    assert "notes.txt" in left
    assert "count-19.npz" not in left
    assert len(left) <= checkpoint.MOST_KEPT + 1


def test_a_checkpoint_that_cannot_be_saved_does_not_stop_the_count(saves, tmp_path):
    problem = read_problem("5x6", {})
    with pytest.warns(UserWarning, match="cannot save"):
        assert run(problem, place_of(problem, False, False, tmp_path / "gone" / "c")).total == 8


def test_different_questions_have_different_keys():
    questions = [("6x6", {}), ("6x6", {"path": True}), ("6x6", {"piece": "king"})]
    questions += [("6x6", {"wrap": "rows"}), ("6x6", {"forbid": "0,2:1,4"})]
    questions += [(nx.cycle_graph(5), {}), (nx.path_graph(5), {})]
    assert len({place_of(read_problem(*q), False, False, None).key for q in questions}) == 7


DYING = """
import os, signal, sys
from hamtour.counting import checkpoint, phases
from hamtour.scheduling import tally
from hamtour.questions.reading import read_problem
from hamtour.model.outcome import Settings

def replace(draft, path, saved=[], replace=os.replace):
    if str(draft).endswith(".part"):
        saved.append(path)
    if len(saved) == 20:
        os.kill(os.getpid(), signal.SIGKILL)
    replace(draft, path)

checkpoint.INTERVAL, checkpoint.BYTES_A_SECOND, os.replace = 0, 1e30, replace
phases.MOST_STEPS = 1
problem = read_problem("6x8", {})
place = checkpoint.place_of(problem, False, False, sys.argv[1])
tally.tally(problem, "frontier", Settings(), False, False, place)
"""


def test_the_command_resumes_after_sigkill_in_the_middle_of_a_save(tmp_path):
    path = tmp_path / "count.npz"
    assert subprocess.run([sys.executable, "-c", DYING, path]).returncode == -signal.SIGKILL
    with np.load(path) as saved:
        assert saved["done"] == 19
    command = [sys.executable, "-m", "hamtour", "count", "6x8", "--checkpoint", path]
    second = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "resuming from" in second.stderr
    assert second.stdout.startswith("55488142 cycles")  # OEIS A175881
    assert list(tmp_path.iterdir()) == []
