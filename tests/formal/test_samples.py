"""Lean proves what the frozen samples claim."""

import json
from pathlib import Path

from hamtour.formal.project import project_files
from hamtour.formal.source import Unproved

SAMPLES = Path(__file__).parents[1] / "samples"


def test_lean_proves_the_frozen_samples(lean):
    translated = {}
    for path in sorted(SAMPLES.glob("certificates-v*/*.json")):
        try:
            project_files(certificate := json.loads(path.read_text()))
            translated[path] = certificate
        except (Unproved, FileNotFoundError):
            continue
    assert len(translated) > 15
    assert lean.errors(translated) == {path: [] for path in translated}
