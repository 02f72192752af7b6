"""A layer held as shares: in this process, and on a cluster."""

import re

import pytest
from loopback import dask, two_workers, wait_until

from hamtour import tuning
from hamtour.counting import (
    checkpoint,
    cluster,
    frontier,
    kernels,
    phases,
    shares,
)
from hamtour.counting.checkpoint import Checkpoint, place_of
from hamtour.counting.counter import first_draft
from hamtour.counting.steps import interpret, unfold
from hamtour.graphs.multigraph import restate
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.runtime.compiled import kernel
from hamtour.scheduling.tally import tally


def sweep_of(space, jobs=2, room=2**31, **words):
    problem = read_problem(space, words)
    (graph,) = restate(problem, problem.image)
    plan = unfold(graph, first_draft(graph).order)
    return frontier.Sweep(plan, jobs, room, lambda text: None)


def in_shares(sweep):
    return shares.total(sweep, shares.Holder(sweep), {}, Checkpoint())


@pytest.fixture
def small_shares(monkeypatch):
    monkeypatch.setattr(tuning, "SHARES_FROM", 24)
    monkeypatch.setattr(tuning, "SHARES", 5)
    monkeypatch.setattr(tuning, "SHARE_PATTERNS", 4)
    monkeypatch.setattr(frontier, "BATCH", 64)


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("6x6", {}),
        ("5x5", {"path": True, "start": "0,0"}),
        ("6x6", {"symmetry": "rot180"}),  # with charges
        ("3x70", {}),  # shares overflow one by one, from 16 bits to several limbs
        ("5x5", {"piece": "king"}),
        ("4x6", {}),  # no tour
    ],
)
def test_shares_give_the_count_of_the_interpreter(small_shares, space, words):
    sweep = sweep_of(space, **words)
    assert in_shares(sweep) == interpret(sweep.plan)


def test_no_state_changes_its_share_within_a_phase(small_shares):
    sweep = sweep_of("5x8")
    sets = sweep.look_ahead()[::-1]
    found = phases.phases_of(sweep.plan, sets, 5, 24)
    assert [step for phase in found for step in phase.steps] == [*range(len(sets))]
    assert any(len(phase.steps) > 1 and phase.keys[0].shares == 5 for phase in found)
    for phase in found:
        for step, before, after in zip(phase.steps, phase.keys, phase.keys[1:], strict=False):
            for share, group in enumerate(after.groups(sets[step])):
                sources = sweep.before(step, sets[step][group])
                assert set(before.of(sources)) <= {share}


def test_shares_that_do_not_fit_stop_the_count(small_shares):
    sweep = sweep_of("6x8")
    sets = sweep.look_ahead()
    sweep.room, sweep.look_ahead = 2**19, lambda done: sets
    with pytest.raises(MemoryError):
        in_shares(sweep)


def test_a_compiled_comparison_with_the_number_of_ends_is_exact():
    """A product that overflows as a signed number would let the compiler rewrite the comparison."""

    @kernel
    def has_few_ends(pattern):
        return kernels.ends_in(pattern) <= 12

    assert has_few_ends(int("11" + "2" * 10 + "11", 4))
    assert not has_few_ends(int("1" * 14, 4))


def test_a_cluster_counts_and_goes_back_to_its_checkpoint_when_a_worker_is_lost(
    cli, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(cluster, "RESTART_SECONDS", 0)
    monkeypatch.setattr(tuning, "CLUSTER_SHARES_FROM", 4000)
    monkeypatch.setattr(tuning, "SHARE_PATTERNS", 2000)
    monkeypatch.setattr(checkpoint, "UNASKED_INTERVAL", 0)
    monkeypatch.setattr(checkpoint, "BYTES_A_SECOND", 1e30)
    problem, begun, held, carry = read_problem("6x7", {}), [], [], cluster.Workers.carry
    with two_workers(tmp_path) as (address, scheduler, workers):

        def counted():
            settings = Settings(scheduler=address, progress=True, verbose=True)
            place = place_of(problem, False, False, None)
            return tally(problem, "auto", settings, False, False, place).total

        def watched(crew, orders):
            begun.append(orders[0].steps.start)
            if len(begun) == fatal:
                workers[0].kill()
                if is_spoilt:
                    path = place_of(problem, False, False, None).path
                    path.write_bytes(path.read_bytes().replace(b"counts", b"mounts", 1))
            carry(crew, orders)
            held.append([each.states for each in crew.census])

        monkeypatch.setattr(cluster.Workers, "carry", watched)
        fatal, is_spoilt = 0, False
        assert counted() == 1_067_638  # OEIS A175881
        assert int(re.search(r"each other ([\d,]+)", capsys.readouterr().err)[1].replace(",", ""))
        assert min(max(held, key=sum)) > max(map(sum, held)) / 5

        starts, fatal = begun.copy(), 3
        begun.clear()
        assert counted() == 1_067_638
        assert f"a worker was lost; going back to vertex {starts[2]} " in capsys.readouterr().err
        assert begun[:4] == [*starts[:3], starts[2]]

        with dask(
            tmp_path / "c", "worker", address, "--no-nanny", "--local-directory", "."
        ) as workers[0]:
            wait_until(lambda: "Registered to" in (tmp_path / "c" / "log").read_text())
            is_spoilt = True
            begun.clear()
            assert counted() == 1_067_638
            assert "going back to vertex 0 " in capsys.readouterr().err

        assert cli("count 5x6 --json --scheduler", address).json["count"] == "8"
        with monkeypatch.context() as patch, pytest.raises(InputError, match="need hamtour"):
            patch.setattr(cluster, "VERSION", "99")
            counted()

        def orphaned(crew, orders):
            scheduler.kill()
            wait_until(lambda: scheduler.poll() is not None)
            carry(crew, orders)

        monkeypatch.setattr(cluster.Workers, "carry", orphaned)
        with pytest.raises(InputError, match="connection to the scheduler was lost"):
            counted()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("6x6 --scheduler foo://x", "not an address"),
        ("6x6 --engine sat --scheduler tcp://127.0.0.1:1", "needs a solver"),
    ],
)
def test_a_count_that_cannot_go_to_a_cluster_gets_one_line(cli, line, cause):
    run = cli(f"count {line}")
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert cause in run.err
