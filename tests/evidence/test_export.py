"""An outside checker accepts the exported proofs, and their formulas state the problem."""

import json
import re
from pathlib import Path

import dratify
import pytest
from hypothesis import given, settings
from strategies import problems

import hamtour
from hamtour.check.kernel.reading import Budget
from hamtour.check.kernel.replay import replay
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.certify import certify
from hamtour.exporting.files import write_files
from hamtour.model.outcome import Outcome, Settings
from hamtour.scheduling import methods
from hamtour.solver.obstructions import search, separators

PETERSEN = "IheA@GUAo\n"
THREE_LOBES = "a b\na c\nb c\na d\nd e\ne a\n"
NO_MATCHING = "a -> c\nb -> c\nc -> d\nd -> a\nd -> b\n"


def clauses_of(text):
    return [line for line in text.splitlines() if not line.startswith(("c", "p"))]


def accepted(formula="p.cnf", drat="p.drat", lines="p.lrat"):
    """By dratify, which is not ours; and the LRAT file by our checker, against the same file."""
    text = Path(formula).read_text()
    premises = [[*map(int, line.split()[:-1])] for line in clauses_of(text)]
    replay(premises, Path(lines).read_text().splitlines(), Budget())
    return dratify.check_proof(dratify.parse_dimacs(text), Path(drat).read_text()).ok


def assert_it_is_the_encoding_and_cuts(cli, problem):
    text = Path("p.cnf").read_text()
    encoding = re.search(r"Encoding: (\w+)", text)[1]
    own = clauses_of(cli(f"encode {problem} --encoding {encoding}").out)
    written, cuts = clauses_of(text), re.findall(r"^c cut (.*)$", text, re.M)
    assert written[: len(own)] == own and len(written) == len(own) + 2 * len(cuts)
    arcs = re.findall(r"^c arc (\d+) (\d+) (\d+)$", text, re.M)
    for cut, leaving in zip(cuts, written[len(own) :: 2], strict=True):
        inside = cut.split()
        assert leaving.split()[:-1] == [x for x, u, v in arcs if u in inside and v not in inside]
        assert leaving != "0"


@pytest.mark.parametrize(
    ("problem", "kind"),
    [
        ("2x5", "degree"),
        ("2^4 --piece sqrt2", "parity"),
        ("2^5 --piece sqrt4 --path", "parity"),
        ("5x5", "colours"),
        ("5x5 --path --start 0,1", "colours"),
        ("4x5", "separator"),
        ("3x8", "cases"),
        ("petersen.g6", "cases"),
        ("lobes.txt", "separator"),
        ("arcs.txt", "hall"),
        ("5x6 --require 2,2:0,1 --require 2,2:0,3 --require 2,2:4,1", "forced"),
    ],
)
def test_the_default_engines_answers_are_exported(cli, problem, kind):
    Path("petersen.g6").write_text(PETERSEN)
    Path("lobes.txt").write_text(THREE_LOBES)
    Path("arcs.txt").write_text(NO_MATCHING)
    assert cli(f"solve {problem} --jobs 1 --certificate c.json").code == 1
    assert json.loads(Path("c.json").read_text())["witness"]["kind"] == kind
    assert cli("check c.json --export p").code == 0
    assert accepted()
    assert_it_is_the_encoding_and_cuts(cli, problem)


@pytest.mark.parametrize(
    ("problem", "how"),
    [
        ("3x8", "--engine sat"),
        ("2^4 --piece sqrt2", "--engine sat"),
        ("4x4 --path", "--encoding remainders"),
        ("5x5", "--encoding positions"),
        ("3x8", "--encoding elimination"),
    ],
)
def test_a_clausal_proof_is_exported_with_its_whole_formula(cli, problem, how):
    cli(f"solve {problem} {how} --certificate c.json")
    assert cli("check c.json --export p").code == 0
    assert accepted()
    assert_it_is_the_encoding_and_cuts(cli, problem)


@pytest.mark.parametrize(
    "problem",
    [
        "4x4 --longest",
        "4x4 --path --longest --engine sat",
        "4x4 --piece wazir --symmetry rot90",
        "3x8 --encoding elimination --seed 3",
        "...../X..../..X../.X.../..... --path --start 0,0 --unique",
    ],
)
def test_other_claims_are_exported(cli, problem):
    cli(f"solve {problem} --certificate c.json")
    assert cli("check c.json --export p").code == 0
    assert accepted()


def witnesses(problem):
    """Every kind of evidence that the problem has, and not only the first that `auto` meets."""
    if problem.path and problem.n == 1:
        return
    finders = search.degree, search.disconnected, search.colours, search.hall, search.forced
    yield from (find(problem) for find in finders)
    yield separators.separator(problem, True)
    run = methods.CASES.run(problem, Settings())
    try:
        while True:
            next(run)
    except StopIteration as end:
        yield end.value and end.value.witness


@settings(max_examples=120)
@given(problem=problems)
def test_random_obstructions_are_exported(tmp_path_factory, problem):
    folder = tmp_path_factory.mktemp("export")
    for witness in filter(None, witnesses(problem)):
        outcome = certify(problem, Outcome("none", "test", witness=witness))
        write_files(certificate_of(problem, outcome), witness, folder)
        assert accepted(folder / "cnf", folder / "drat", folder / "lrat")


@pytest.mark.parametrize("problem", ["5x5", "3x8"])
def test_the_proof_carries_the_argument(cli, problem):
    cli(f"solve {problem} --certificate c.json")
    cli("check c.json --export p")
    assert not dratify.check_proof(dratify.parse_dimacs(Path("p.cnf").read_text()), "0\n").ok


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ("5x6", "rules no tour out"),
        ("12x12 --symmetry rot90", "a symmetry is not translated"),
        ("41x41", "allow more with --memory"),
        ("1001x1001", "limit of 20,000,000 clauses"),
    ],
)
def test_what_is_not_exported_is_said_at_once(cli, problem, cause):
    cli(f"solve {problem} --certificate c.json")
    run = cli("check c.json --export p")
    assert run.code == 2 and cause in run.err and not [*Path().glob("p.*")]


def test_the_library_exports_an_answer(tmp_path):
    assert hamtour.check(hamtour.solve("3x6"), export=tmp_path / "p")
    assert accepted(*(tmp_path / f"p.{suffix}" for suffix in ("cnf", "drat", "lrat")))


def test_an_export_replaces_only_an_earlier_export(cli):
    cli("solve 3x6 --certificate c.json")
    assert cli("check c.json --export p").code == cli("check c.json --export p").code == 0
    Path("p.drat").write_text("a solver's")
    assert "would replace" in cli("check c.json --export p").err
    assert Path("p.drat").read_text() == "a solver's"


@pytest.mark.parametrize(
    ("limit", "cause"), [("--timeout 0.001", "time"), ("--memory 1M", "limit")]
)
def test_an_export_keeps_to_its_limits(cli, limit, cause):
    cli("solve 9x9 --certificate c.json")
    run = cli(f"check c.json --export p {limit}")
    assert run.code == 2 and cause in run.err and not [*Path().glob("p.*")]
