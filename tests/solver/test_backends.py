"""--encoding and --solver: any solver may be used, and none is believed."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import brute
import numpy as np
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loopback import wait_until
from strategies import problems

import hamtour
from hamtour.encodings.table import ENCODINGS
from hamtour.evidence.certify import certify
from hamtour.model.outcome import Settings
from hamtour.solver.sat import backends, chosen

with_cadical = pytest.mark.skipif(not shutil.which("cadical"), reason="cadical is not installed")
WITHOUT_PROOFS = {
    "kissat404",
    "maplesat",
    "mergesat3",
    "minicard",
    "minisat22",
    "minisatgh",
    "minisatep",
}


def program(source):
    Path("solver").write_text(f"#!{sys.executable}\nimport os, sys, time\n{source}\n")
    Path("solver").chmod(0o755)
    return "./solver"


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=100)
@given(problem=problems, seed=st.integers(0, 2))
def test_each_encoding_agrees_with_brute_force_and_with_the_checker(encoding, problem, seed):
    outcome = certify(problem, chosen.search(problem, Settings(encoding=encoding, seed=seed)))
    expected = ("found", "tour") if brute.tours(problem) else ("none", "proof")
    assert (outcome.status, outcome.evidence) == expected


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=30)
@given(problem=problems, solver=st.sampled_from(["glucose4", "minisat22"]))
def test_any_encoding_and_solver_can_say_whether_a_tour_is_the_only_one(encoding, problem, solver):
    if first := next(brute.walks(problem, problem.n), None):
        how = Settings(encoding=encoding, solver=solver)
        outcome = certify(problem, chosen.search(problem, how, [np.array(first)]))
        assert outcome.claim == ("count" if len(brute.tours(problem)) == 1 else "distinct")
        assert outcome.evidence == "tour" or (solver, outcome.claim) == ("minisat22", "count")


@pytest.mark.parametrize("encoding", ["cuts", "elimination"])
@pytest.mark.parametrize("solver", sorted({*backends.LIBRARY.values()} - {"cryptosat"}))
def test_each_solver_of_the_library(solver, encoding):
    assert hamtour.solve("3x10", solver=solver, encoding=encoding).evidence == "tour"
    answer = hamtour.solve("3x8", solver=solver, encoding=encoding)
    assert answer.status == "none"
    assert answer.evidence == "solver" if solver in WITHOUT_PROOFS else hamtour.check(answer)


@with_cadical
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("solver", ["cadical", "cadical --no-binary"])
def test_a_program(solver, encoding):
    assert hamtour.solve("3x10", solver=solver, encoding=encoding).evidence == "tour"
    answer = hamtour.solve("3x8", solver=solver, encoding=encoding)
    assert answer.evidence == "proof" and answer.statistics["conflicts"] > 0
    assert 0 < answer.statistics["solver_seconds"] < answer.seconds


def test_statistics_are_those_of_the_formula_that_encode_writes(cli):
    statistics = cli("solve 3x8 --encoding remainders --json").json["statistics"]
    assert f"p cnf {statistics['variables']} {statistics['clauses']}\n" in cli("encode 3x8").out
    assert statistics["conflicts"] > 0 == statistics["cuts"] and statistics["solver_seconds"] > 0
    assert cli("solve 3x8 --engine sat --json").json["statistics"]["cuts"] > 0
    assert "statistics" not in cli("solve 8x8 --json").json


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("os.abort()", "crashed"),
        ("print('no licence'); sys.exit(1)", "exit code 1, after printing `no licence`"),
        ("sys.stdout.buffer.write(os.urandom(999))", "gave no line"),
        ("print('s UNKNOWN')", "gave no line"),
        ("print('s SATISFIABLE\\ns UNSATISFIABLE')", "gave no line"),
        ("print('s SATISFIABLE')", "prints no model"),
        ("print('s SATISFIABLE\\nv 1 two 0')", "garbage"),
        ("print('s SATISFIABLE\\nv 1 2 3 0')", "false"),
    ],
)
def test_a_program_that_fails_gives_unknown_and_one_line(cli, source, cause):
    run = cli("solve 5x6 --solver", program(source))
    assert run.code == 3 and cause in run.out and len((run.out + run.err).splitlines()) == 1


def saying_none(cli, proof):
    writes = "" if proof is None else f"open(sys.argv[2], 'w').write({proof!r});"
    solver = program(f"{writes}print('s UNSATISFIABLE')")
    run = cli("solve 5x6 --json --certificate c.json --solver", solver)
    assert not Path("c.json").exists()
    return run.json


@pytest.mark.parametrize("proof", [None, ""])
def test_a_none_with_no_proof_is_the_solvers_word(cli, proof):
    answer = saying_none(cli, proof)
    assert (answer["status"], answer["evidence"]) == ("none", "solver")


@pytest.mark.parametrize("proof", ["0\n", "1 0\n0\n", "prose", "99999 0 1 2 0\n"])
def test_a_none_whose_proof_is_wrong_is_unknown(cli, proof):
    answer = saying_none(cli, proof)
    assert answer["status"] == "unknown"
    assert "calls the formula unsatisfiable, but" in answer["reason"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--solver", "no-such-solver"], "is not found; python-sat has"),
        (["--solver", "true; touch made"], "is not found"),
        (["--solver", "."], "not a program"),
        (["--solver", "glucose4", "--engine", "cpsat"], "is for --engine sat"),
        (["--encoding", "positions", "--longest"], "--longest does not take --encoding"),
    ],
)
def test_a_bad_choice_is_refused(cli, words, cause):
    run = cli("solve 5x6", *words)
    assert run.code == 2 and cause in run.err and not Path("made").exists()


@pytest.mark.parametrize(
    ("limit", "source"), [("--timeout 600", ""), ("--memory 400M", "x = b'x' * 2**29")]
)
def test_the_limits_cover_a_program_and_nothing_is_left(cli, monkeypatch, limit, source):
    """The time runs out when the program has begun, however long that takes."""
    told, left = Path("told"), Settings.seconds_left.fget
    if not source:
        sudden = property(lambda settings: 0 if told.exists() else left(settings))
        monkeypatch.setattr(Settings, "seconds_left", sudden)
    tell = "open('t', 'w').write(f'{os.getpid()} {sys.argv[1]}'); os.rename('t', 'told')"
    solver = program(f"os.chdir({os.getcwd()!r})\n{tell}\n{source}\ntime.sleep(600)")
    run = cli(f"solve 5x6 {limit} --solver", solver)
    assert run.code == 3 and "limit" in run.out
    pid, formula = told.read_text().split()
    wait_until(lambda: has_ended(int(pid)))
    assert not Path(formula).parent.exists()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_plain_sat_refutes_an_odd_square_by_walks():
    answer = hamtour.solve("9x9", engine="sat")
    assert {rule for rule, _ in answer.certificate["witness"]["premises"]} <= {
        "given",
        "preceded",
        "somewhere",
    }


def test_a_sweep_runs_each_pair_and_compares_them(cli):
    line = "sweep 3x8..10 --encoding cuts --encoding positions --solver g4 --solver cd19 --out s"
    assert len(cli(f"{line} --json").records) == 12
    rows = [*csv.DictReader(Path("s/results.csv").read_text().splitlines())]
    assert len({(row["space"], row["flags"]) for row in rows}) == 12
    assert all(int(row["clauses"]) > 0 for row in rows)
    page = Path("s/report.html").read_text()
    assert "Cases solved against time" in page and "positions, g4: 3 solved" in page
    assert "12 resumed" in cli(line).err and cli("check s").code == 0


def solved(cli, problem, *options):
    cli(f"encode {problem} -o f.cnf")
    run = subprocess.run(["cadical", *options, "f.cnf", "proof"], capture_output=True, check=False)
    Path("output").write_bytes(run.stdout)


@with_cadical
@pytest.mark.parametrize("formula", ["", "--encoding positions", "--encoding elimination --seed 4"])
def test_check_reads_a_model_and_both_forms_of_drat(cli, formula):
    solved(cli, f"5x6 {formula}")
    assert cli(f"check output --on 5x6 {formula}").code == 0
    assert cli(f"check output --on 6x5 {formula}").code == 1
    for options in ([], ["--no-binary"]):
        solved(cli, f"3x8 {formula}", *options)
        assert cli(f"check proof --on 3x8 {formula} --bundle b{len(options)}").code == 0


@with_cadical
@pytest.mark.parametrize(
    "other", ["3x10", "3x8 --path", "3x8 --encoding elimination", "3x8 --seed 1", "8x3"]
)
def test_a_proof_for_another_formula_is_refused(cli, other):
    solved(cli, "3x8")
    run = cli(f"check proof --on {other}")
    assert run.code == 1 and "in the formula by" in run.out


@with_cadical
def test_a_proof_for_a_changed_formula_is_refused(cli):
    solved(cli, "3x10 --forbid 1,4:0,6 --forbid 1,4:2,6 --forbid 1,4:0,2")
    assert cli("check proof --on 3x10").code == 1


def test_check_reads_lrat_and_refuses_a_wrong_hint(cli):
    cli("solve 5x5 --certificate c.json")
    cli("check c.json --export p")
    assert cli("check p.lrat --on 5x5").code == cli("check p.drat --on 5x5").code == 0
    *lines, last = Path("p.lrat").read_text().splitlines()
    Path("p.lrat").write_text("\n".join([*lines, f"{last.split()[0]} 0 1 0"]))
    assert cli("check p.lrat --on 5x5").code == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 1 -2 0\n0\n", "the rule PR"),
        ("pseudo-Boolean proof version 2.0\n", "VeriPB"),
        ("-1 2 0\n-3", "cut short"),
        ("s UNSATISFIABLE\n", "neither a model nor a proof"),
    ],
)
def test_a_proof_that_cannot_be_read_is_not_called_wrong(cli, text, cause):
    Path("p.drat").write_text(text)
    run = cli("check p.drat --on 3x8")
    assert run.code == 2 and cause in run.err
