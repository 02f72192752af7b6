"""A new constraint, engine and question work everywhere, or are refused, with no other change."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from hamtour.evidence.certify import certify
from hamtour.model.constraint import Constraint
from hamtour.model.errors import Refused
from hamtour.model.outcome import Outcome
from hamtour.questions.reading import read_problem
from hamtour.scheduling.auto import construct

HERE = Path(__file__).parent
PROGRAM = """
import contextlib, io, json
import brute, hamtour
from conformance import CONFORMS
from hypothesis import given, settings
from strategies import keeping
from hamtour.cli.main import main
from hamtour.questions.reading import read_problem

@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(keeping(["forbid"]))
def engine_conforms(problem):
    for question in ("exists", "count", "list"):
        CONFORMS[question](problem, "toy")
engine_conforms()

king = {"piece": "king", "nopeak": "1,1"}
tours = brute.tours(read_problem("3x3", {"piece": "king"}))
expected = sum(any(4 in move and max(move) > 4 for move in tour) for tour in tours)
assert 0 < expected < len(tours)
for engine in ("auto", "sat", "cpsat"):
    assert hamtour.count("3x3", engine=engine, **king).count == expected
    assert hamtour.check(hamtour.solve("3x3", engine=engine, **king))
assert hamtour.check(hamtour.solve("3x3", piece="king", nopeak="2,2", longest=True))
assert main("solve 6x6 --nopeak 5,5 --certificate c.json".split()) == 1  # not the construction
assert main("check c.json --on 6x6 --nopeak 5,5".split()) == 0
assert main("check c.json --on 6x6".split()) == 1
assert main("sweep 5x6 --nopeak 1,1 --out out".split()) == main("check out".split()) == 0
for line in ("solve --engine toy", "solve --engine warnsdorff", "count --up-to-symmetry"):
    assert main([*line.split(), "6x6", "--nopeak", "2,2"]) == 2

assert hamtour.solve("2x3", piece="wazir", turning=4).record()["turning"] is True
assert "turning:" in hamtour.solve.__doc__
with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO())) as out:
    assert main("solve 2x3 --piece wazir --turning 5 --json --certificate t.json".split()) == 0
    assert main("check t.json".split()) == 0
assert json.loads(out.buffer.getvalue().splitlines()[0])["turning"] is False
for flags in ("-1", "2 --unique", "2 --minimize turns", "2 --solver glucose4", "2 --turning 3"):
    assert main(f"solve 6x6 --turning {flags}".split()) == 2
"""


def test_the_toys(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import toy")  # so that workers know them too
    paths = os.pathsep.join(map(str, [tmp_path, HERE, HERE.parent]))
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


class Unknown(Constraint):
    key = "unknown"
    parse = describe = None


def test_a_constraint_with_no_twin_is_never_certified():
    bare = read_problem("6x6", {})
    problem = replace(bare, constraints=(Unknown(1),))
    assert construct(problem) is None
    with pytest.raises(Refused, match="unknown key 'unknown'"):
        certify(problem, Outcome("found", "construct", tour=construct(bare).tour))
