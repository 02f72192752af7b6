"""The checker stands alone, and reads the certificates of every released format."""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hamtour
from hamtour.evidence.certificates import open_certificate

FOLDER = Path(hamtour.__file__).parent / "check"
SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("certificates-v*/*.json"))


@pytest.mark.parametrize("file", sorted(FOLDER.rglob("*.py")), ids=lambda file: file.name)
def test_it_has_no_assert_and_imports_the_standard_library_only(file):
    for node in ast.walk(ast.parse(file.read_text())):
        assert not isinstance(node, ast.Assert)
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            assert node.level <= len(file.relative_to(FOLDER).parts)
            names = [] if node.level else [node.module]
        assert {name.split(".")[0] for name in names} <= sys.stdlib_module_names


def test_a_copy_runs_with_no_library_in_sight(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "check")
    certificate = hamtour.solve("3x8", engine="sat").certificate
    for status, code in (("none", 0), ("found", 1)):
        (tmp_path / "c.json").write_text(json.dumps(certificate | {"status": status}))
        command = [sys.executable, "-S", "-O", "-m", "check", "c.json"]
        assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == code


def test_there_are_samples():
    assert len(SAMPLES) >= 20


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_a_stored_certificate_opens_whole(sample):
    """These files are frozen. If one fails, the code must change, not the file."""
    stored = json.loads(sample.read_text())
    assert hamtour.check(sample).valid
    problem, outcome = open_certificate(sample)
    assert outcome.status == stored["status"]
    assert (outcome.witness or {}).keys() >= stored.get("witness", {}).keys()
    assert (outcome.tour is not None) == ("tour" in stored)
    assert problem.path == stored["problem"]["path"]
