"""Ctrl-C, limits and crashes, on real processes. Lazy cuts never refute 21x21 in time."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import hamtour
from hamtour.model.clauses import ClauseList
from hamtour.model.outcome import Settings
from hamtour.runtime import workers
from hamtour.runtime.files import writing
from hamtour.runtime.pool import in_threads
from hamtour.solver.sat.backends import run_once

COMMAND = [sys.executable, "-m", "hamtour"]
ENDLESS = ["solve 21x21 --encoding cuts", "count 8x8 --engine cpsat", "verify --full theorem-2.4"]


def until(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    raise AssertionError("it never happened")


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def at_work(line, folder):
    """The command and its workers, once one of them has been busy for a while."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = subprocess.Popen([*COMMAND, *line.split()], cwd=folder, process_group=0, **pipes)
    parent = psutil.Process(command.pid)
    until(lambda: any(child.cpu_times().user > 1 for child in parent.children()))
    return command, parent.children(recursive=True)


@pytest.mark.parametrize("line", ENDLESS)
def test_ctrl_c_leaves_no_process_and_no_traceback(line, tmp_path):
    command, children = at_work(line, tmp_path)
    os.killpg(command.pid, signal.SIGINT)
    _, err = command.communicate(timeout=30)
    assert command.returncode == 130
    assert "Traceback" not in err and err.endswith("interrupted\n")
    assert all(map(gone, children))


def test_ctrl_c_keeps_what_prove_has_settled(tmp_path):
    command, children = at_work("prove MxN --piece 5,6 --certificate c.json", tmp_path)
    os.killpg(command.pid, signal.SIGINT)
    out, _ = command.communicate(timeout=30)
    assert command.returncode == 130 and out.startswith("partial: ") and all(map(gone, children))
    assert hamtour.check(tmp_path / "c.json").valid


@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGKILL])
def test_a_solver_behind_a_wrapper_script_ends_with_the_command(sent, tmp_path):
    (wrapper := tmp_path / "wrapper").write_text("#!/bin/sh\nsleep 600 &\necho $! >told\nwait\n")
    wrapper.chmod(0o755)
    line = [*COMMAND, "solve", "5x6", "--solver", wrapper]
    command = subprocess.Popen(line, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)})
    told = tmp_path / "told"
    solver = psutil.Process(int(until(lambda: told.exists() and told.read_text())))
    command.send_signal(sent)
    command.wait(timeout=60)
    assert until(lambda: gone(solver))


def test_a_solver_that_fills_the_temporary_folder_gives_no_answer(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(hamtour.Stopped, match=r"temporary folder .* is full"):
        run_once(ClauseList.of([[1, 2], [1, -2], [-1, 2], [-1, -2]]), Settings())


def test_a_worker_that_finds_no_room_is_no_fault():
    with pytest.raises(hamtour.Stopped, match=r"temporary folder .* is full"):
        workers.call(shutil.copyfile, __file__, "/dev/full", settings=Settings())


def test_workers_die_with_a_killed_parent(tmp_path):
    command, children = at_work(ENDLESS[0], tmp_path)
    command.kill()
    command.communicate(timeout=30)
    assert until(lambda: all(map(gone, children)))


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGKILL, 3), (signal.SIGSEGV, 70)])
def test_a_dead_worker_never_means_none(sent, code, tmp_path):
    command, (child,) = at_work(ENDLESS[0], tmp_path)
    child.send_signal(sent)
    command.communicate(timeout=30)
    assert command.returncode == code


@pytest.mark.parametrize(
    ("size", "symmetry", "status"),
    [
        ("9000x9000", None, "unknown"),
        ("3002x3002", "rot90", "unknown"),
        ("3002x3002", None, "found"),
    ],
)
def test_a_construction_keeps_to_the_memory_limit(size, symmetry, status):
    answer = hamtour.solve(size, symmetry=symmetry, memory="100M")
    assert answer.status == status
    assert ("memory limit is 100 MB" in answer.reason) == (status == "unknown")


def test_the_memory_limit_gives_unknown():
    answer = hamtour.solve("301x301", engine="sat", memory="60M")
    assert answer.status == "unknown" and "memory" in answer.reason


def test_a_worker_is_kept_for_the_next_job():
    first, second = (workers.call(os.getpid, settings=Settings()) for _ in range(2))
    assert first == second != os.getpid()


def test_a_closed_pipe_ends_quietly():
    line = [*COMMAND, "solve", "2^200", "--piece", "sqrt3", "-o", "-"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        assert command.stdout.readline() == b"0" * 200 + b"\n"
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 0)


def test_an_interrupted_write_keeps_the_old_file(tmp_path):
    target = tmp_path / "tour.txt"
    target.write_text("old")
    with pytest.raises(KeyboardInterrupt), writing(target) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert (target.read_text(), os.listdir(tmp_path)) == ("old", ["tour.txt"])


def test_results_before_an_error_are_kept():
    results = []
    with pytest.raises(ZeroDivisionError):
        results.extend(in_threads(lambda x: 12 // x, [1, 2, 3, 0, 4], 3))
    assert results == [12, 6, 4]


def test_the_cause_of_a_stop_reaches_the_answer():
    assert hamtour.count("5x6", timeout=1e-6).cause == "time"
    assert hamtour.count("60x60").cause == "too large"  # raised in a worker, and pickled
    for words, cause in [
        ({"memory": "1M"}, "memory"),
        ({"piece": "zebra", "forbid": "0,0:2,3"}, "gave up"),
    ]:
        with pytest.raises(hamtour.Stopped) as stop:
            bool(hamtour.solve("2000x2000", engine="construct", **words))
        assert stop.value.cause == cause


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("solve 5x5 | true", 1),
        ("solve 6x6 | true", 0),
        ("list 6x6 | true", 0),
        ("sweep 5x5..6 | true", 141),
        ("solve .../.../.../... --path 2>/dev/full", 0),
        ("solve 5x 2>/dev/full", 2),
        ("solve 6x6 --engine sat 2>&- >&-", 0),
        ("solve 6x6 >/dev/full", 2),
    ],
)
def test_broken_streams_give_no_verdict_by_accident(line, code):
    script = f'set -o pipefail; "$0" -m hamtour {line}'
    assert subprocess.run(["bash", "-c", script, sys.executable]).returncode == code


@pytest.mark.parametrize("line", ["2^36 --piece sqrt3 -o t.bin", "19000x19000 -o t.txt"])
def test_the_time_limit_covers_constructing_and_writing(cli, line):
    run = cli(f"solve {line} --timeout 0.1 --json")
    assert (run.code, run.json["status"], os.listdir()) == (3, "unknown", [])


def test_a_list_outlives_the_thread_that_began_it():
    tours = hamtour.list("6x6")
    thread = threading.Thread(target=next, args=[tours])
    thread.start()
    thread.join()
    assert sum(1 for _ in tours) == 9862 - 1


def test_a_damaged_or_unwritable_cache_is_compiled_again(tmp_path):
    source = "from hamtour.runtime.compiled import kernel\nprint(kernel(lambda x: x + 1)(1))"
    (tmp_path / "one.py").write_text(source)

    def output():
        return subprocess.check_output([sys.executable, tmp_path / "one.py"])

    assert output() == b"2\n"
    (index,) = Path(tmp_path).glob("__pycache__/*.nbi")
    index.write_bytes(b"")
    assert output() == b"2\n" and index.stat().st_size > 0
    index.unlink()
    index.mkdir()
    assert output() == b"2\n"


def test_the_seed_changes_a_small_sat_tour():
    tours = {tuple(hamtour.solve("6x6", engine="sat", seed=seed).tour) for seed in range(5)}
    assert len(tours) > 3
