"""Tests with the fixture `lean` run only under `make formal`, which builds the library first."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from hamtour.formal.claims import translate
from hamtour.formal.project import declarations, evidence_of
from hamtour.formal.source import Source

PROJECT = Path(__file__).parents[2] / "lean"


class Lean:
    def __init__(self, folder):
        self.folder = folder

    def errors(self, certificates, most_kernel=0):
        """Lean's errors for each certificate of a dict."""
        sources = {name: Source(most_kernel=most_kernel) for name in certificates}
        claims = {name: translate(sources[name], certificates[name]) for name in certificates}
        return self.errors_in(sources, claims)

    def errors_in(self, sources, claims):
        """Each claim is a statement and its proof. One run has them all, each in a namespace."""
        modules = {module for source in sources.values() for module in source.modules}
        lines = [*(f"import {module}" for module in sorted(modules)), "open Hamtour"]
        lines += ["set_option autoImplicit false", "set_option maxRecDepth 100000"]
        owners = [None] * len(lines)
        for i, (name, source) in enumerate(sources.items()):
            for path, text in source.files.items():
                (self.folder / str(i) / path).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / str(i) / path).write_text(text)
            text = f"{evidence_of(source)}\n{declarations(source, *claims[name])}"
            text = f"namespace Case{i}\n{text}end Case{i}".replace('"data/', f'"{i}/data/')
            lines += text.splitlines()
            owners += [name] * len(text.splitlines())
        (self.folder / "Cases.lean").write_text("\n".join(lines), encoding="utf-8")
        command = ["lake", "env", "lean", "--json", self.folder / "Cases.lean"]
        run = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
        errors, proved = {name: [] for name in claims}, set()
        for message in map(json.loads, run.stdout.splitlines()):
            name = owners[message["pos"]["line"] - 1]
            assert name is not None, message
            if message["severity"] == "error":
                errors[name].append(message["data"])
            elif ".claim' " in message["data"] and "sorryAx" not in message["data"]:
                proved.add(name)
        assert all(errors[name] or name in proved for name in claims), run.stderr
        return errors

    def build(self, project):
        """What a referee does."""
        return subprocess.run(["lake", "build"], cwd=project, capture_output=True, text=True)


@pytest.fixture
def lean(tmp_path):
    if not os.environ.get("HAMTOUR_FORMAL"):
        pytest.skip("`make formal` runs this")
    return Lean(tmp_path)
