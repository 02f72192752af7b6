"""Sweeps on a Dask cluster."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from loopback import wait_until

import hamtour
from hamtour.runtime import cluster as connection
from hamtour.sweeps import cluster
from hamtour.sweeps.running import run_cases

MANUAL = (Path(__file__).parents[2] / "docs" / "sweeps.md").read_text()


def line_of_manual(opening, port):
    """The one line that begins so. Only its port is changed, since 8786 may be in use."""
    (line,) = re.findall(rf"^{opening} .*:?8786.*", MANUAL, re.M)
    return line.replace("8786", str(port))


@contextlib.contextmanager
def started(line, folder, awaited):
    assert "--host 127.0.0.1" in line and "--dashboard-address 127.0.0.1:" in line
    folder.mkdir()
    with open(folder / "log", "w") as log:
        command = [sys.executable, "-m", *line.split()]
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, process_group=0)
    try:
        wait_until(lambda: re.search(awaited, (folder / "log").read_text()))
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture
def machines(tmp_path):
    """A scheduler and two workers, each started by the manual's line."""
    with contextlib.ExitStack() as stack:
        line, awaited = line_of_manual("dask scheduler", 0), r"Scheduler at: +tcp://.*:(\d+)\n"
        scheduler = stack.enter_context(started(line, tmp_path / "scheduler", awaited))
        port = re.search(awaited, (tmp_path / "scheduler" / "log").read_text())[1]
        line = line_of_manual("dask worker", port)
        workers = [stack.enter_context(started(line, tmp_path / n, "Registered to")) for n in "ab"]
        yield port, scheduler, workers


def listening(process):
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    sockets = [each for member in family for each in member.net_connections()]
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def answers(results):
    return {str(r.case): (r.status, r.evidence, r.reason, r.certificate) for r in results}


def test_a_cluster_that_loses_a_worker_and_then_its_scheduler(machines, cli, tmp_path, monkeypatch):
    port, scheduler, workers = machines
    address = f"tcp://127.0.0.1:{port}"
    for process in (scheduler, *workers):
        assert len(hosts := listening(process)) >= 2 and set(hosts) == {"127.0.0.1"}
    assert cli(line_of_manual("hamtour sweep", port).removeprefix("hamtour")).code == 0

    (tmp_path / "two.g6").write_text("IheA@GUAo\nC~\n")
    cases = hamtour.family("3..7x3..14", "two.g6")
    remote = []
    for result in run_cases(cases, {}, address):
        remote.append(result)
        if len(remote) == 10:
            os.killpg(workers[0].pid, signal.SIGKILL)
    assert len(remote) == len(cases)
    assert answers(remote) == answers(run_cases(cases, {}))

    assert cli("sweep two.g6 5x5..6 --out out --scheduler", address).code == 0
    assert cli("check out").out.startswith("valid: 4 results, of which 4")
    assert cli("verify one-dimension --json --scheduler", address).json["status"] == "confirmed"
    late = cli("sweep 8x8 --count --timeout 0.01 --json --scheduler", address)
    assert (late.code, late.json["count"]) == (3, None)

    def children():
        """Those of the worker proper, which is the child of its nanny."""
        nanny = psutil.Process(workers[1].pid)
        return [child for worker in nanny.children() for child in worker.children()]

    # A run that is given up leaves no work behind on the cluster.
    slow = hamtour.family("3x3", count=True) + hamtour.family("8x8", count=True, engine="sat")
    with contextlib.closing(run_cases(slow, {"timeout": 600}, address)) as results:
        assert next(results).count == 0
        wait_until(children)
    wait_until(lambda: not children())

    with monkeypatch.context() as patch:
        patch.setattr(cluster, "VERSION", "99")
        patch.setattr(connection, "VERSION", "99")
        run = cli("sweep 5x5 --scheduler", address)
    assert run.code == 2
    assert "every worker need hamtour 99" in run.err

    monkeypatch.setattr(connection, "CONNECT_SECONDS", 2)
    results = run_cases(slow, {"timeout": 600}, address)
    next(results)
    scheduler.kill()
    with pytest.raises(hamtour.InputError, match="connection to the scheduler was lost"):
        next(results)


@pytest.mark.parametrize("listening", [False, True])
def test_no_scheduler(cli, monkeypatch, listening):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if listening:
            deaf.listen()
        run = cli("sweep 5x5 --scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert "cannot reach a Dask scheduler" in run.err


@pytest.mark.parametrize("address", ["", "foo://x", "tcp://127.0.0.1:port"])
def test_no_address(cli, address):
    run = cli("sweep 5x5 --scheduler", address)
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert "not an address" in run.err


def test_no_dask(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = cli("sweep 5x5 --scheduler unused")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert "`cluster` extra" in run.err
