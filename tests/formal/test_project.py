"""The Lake project of a bundle, and the audit of axioms."""

import json
import runpy
from pathlib import Path

import pytest

import hamtour
from hamtour.formal.project import project_files

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"


def sample(name):
    return json.loads((SAMPLES / f"certificates-{name}.json").read_text())


def test_a_claim_is_stated_in_the_words_of_the_definitions():
    claim = project_files(hamtour.solve("5x5", path=True, start=(0, 1)).certificate)["Claim.lean"]
    statement = "¬ HasTour (knight.on (box [5, 5])) .path fun t => (t.head? = some [0, 1]) :="
    assert f"theorem claim : {statement}" in " ".join(claim.split())
    assert "kernel and its three standard axioms" in claim and "#print axioms claim" in claim


def test_compiled_evaluation_is_declared():
    assert "also trusts Lean's compiler" in project_files(sample("v2/clauses"))["Claim.lean"]


def test_a_label_does_not_reach_lean():
    label = '"-/ axiom mischief : False /-'
    files = project_files(hamtour.solve([(label, "b"), ("b", "c"), ("c", label)]).certificate)
    assert not any("mischief" in text for text in files.values())


def test_a_claim_with_no_proof_leaves_no_earlier_project(tmp_path):
    assert hamtour.check(sample("v2/clauses"), bundle=tmp_path).lean is True
    assert (tmp_path / "lean" / "Hamtour" / "Definitions.lean").is_file()
    (tmp_path / "lean" / "notes.txt").write_text("mine")
    one_cell = hamtour.solve("1x1", path=True, minimize="turns")
    with pytest.warns(UserWarning, match="the best tour of one cell has no proof yet"):
        assert hamtour.check(one_cell, bundle=tmp_path).lean is False
    assert [path.name for path in (tmp_path / "lean").iterdir()] == ["notes.txt"]


def test_a_bundle_builds_by_itself_and_a_false_statement_does_not(lean, tmp_path):
    hamtour.check(hamtour.solve("6x6").certificate, bundle=tmp_path / "referee")
    project = tmp_path / "referee" / "lean"
    built = lean.build(project)
    assert built.returncode == 0, built.stdout
    assert "'claim' depends on axioms: [propext, Classical.choice, Quot.sound]" in built.stdout
    claim = project / "Claim.lean"
    claim.write_text(claim.read_text("utf-8").replace("knight", "(leaper 2 3)"), "utf-8")
    assert lean.build(project).returncode != 0


def test_the_audit_finds_what_is_not_allowed(lean):
    audit = runpy.run_path(str(ROOT / "scripts" / "check_formal.py"))
    more = """
theorem unfinished : False := sorry
axiom wish : False
theorem wished : 1 = 2 := wish.elim
theorem computed : 1 < 2 := by native_decide
"""
    faults = audit["forbidden_axioms"](["Hamtour.Steps"], more)
    assert sorted(fault.split(",")[0] for fault in faults) == ["unfinished", "wish", "wished"]
    compiled = "computed._native.native_decide.ax_1"
    assert audit["is_allowed"]("Results.Counts", compiled)
    assert not audit["is_allowed"]("Results.Sizes.Schwenk", compiled)
