"""What lies outside the kernel cannot change a verdict, and the kernel needs none of it."""

import ast
import contextlib
import graphlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from check.false import GRAPH, board, certificate, obstruction, proof

import hamtour
from hamtour.check import obstructions, summary
from hamtour.check.certificate import check_certificate, prove, upgrade
from hamtour.check.kernel import claims
from hamtour.check.kernel.families import Lengths
from hamtour.check.kernel.reading import Invalid
from hamtour.evidence.bundle import rests_on

KERNEL = Path(claims.__file__).parent
SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def test_the_kernel_imports_nothing_from_outside_and_has_no_circle():
    imports = {}
    for file in KERNEL.glob("*.py"):
        nodes = [n for n in ast.walk(ast.parse(file.read_text())) if isinstance(n, ast.ImportFrom)]
        assert all(node.level <= 1 for node in nodes)
        own = ([n.module] if n.module else [x.name for x in n.names] for n in nodes if n.level)
        imports[file.stem] = {name for names in own for name in names}
    assert len([*graphlib.TopologicalSorter(imports).static_order()]) == len(imports)


def test_an_expansion_for_another_problem_proves_nothing():
    true, made = sample("certificates-v2/separator"), []
    claims.prove(true, upgrade, lambda *given: made.append(obstructions.expand(*given)) or made[0])
    with pytest.raises(Invalid, match="left unrefuted"):
        claims.prove(true | {"problem": board(6, 6) | {"path": False}}, upgrade, lambda *_: made[0])


def test_an_expansion_cannot_change_the_problem():
    def meddle(problem, value):
        for change in (
            lambda: problem.out(0).remove(1),
            lambda: problem.into(0).clear(),
            lambda: problem.must.append((0, 2)),
            lambda: setattr(problem, "n", 5),
        ):
            with contextlib.suppress(AttributeError):
                change()
        return {"rows": [["degree", 0]], "steps": [["sum", [0], [-1]]]}, {}

    with pytest.raises(Invalid, match="left unrefuted"):
        claims.prove(certificate(GRAPH, obstruction("degree", cells=[0])), upgrade, meddle)


def test_an_expansion_cannot_change_the_question():
    problem = board(2, 2, leaps=[(0, 1)]) | {"sums": [[{"kind": "turns"}, None, 9]]}
    capped = {"rows": [], "steps": [], "sum": [0, 1]}
    with pytest.raises(Invalid, match="unknown key"):
        claims.prove(certificate(problem, obstruction("degree")), upgrade, lambda *_: (capped, {}))


@pytest.mark.parametrize("claim", sorted(claims.CLAIMS.keys() - {"distinct"}))
def test_an_upgrade_cannot_claim_more_than_is_shown(claim):
    with pytest.raises(Invalid):
        claims.prove(sample("certificates-v1/second"), lambda w: (claim, w), obstructions.expand)


@pytest.mark.parametrize("sets", [[], [(Lengths(1, 1),)]])
def test_a_theorem_is_not_worded_wider_or_narrower_than_it_is(monkeypatch, sets):
    true = summary.widest_sets
    monkeypatch.setattr(summary, "widest_sets", lambda *given: sets if given[2] else true(*given))
    with pytest.raises(Invalid, match="worded wrongly"):
        check_certificate(sample("theorems-v2/stack"))


def test_inequalities_may_rule_out_a_known_tour_and_no_other():
    rows = [["other", [0, 1, 2, 3]], *(["degree", v] for v in range(4))]
    only = proof("linear", rows=rows, steps=[["sum", [*range(5)], [2, -1, -1, -1, -1]]])
    witness = {"evidence": "tour", "others": [], "refutation": only}
    assert prove(certificate(GRAPH, witness, "count", [0, 3, 2, 1])).number == 1
    king = board(2, 2, leaps=[(0, 1), (1, 1)])
    with pytest.raises(Invalid, match="is such a tour"):
        prove(certificate(king, witness, "count", [0, 1, 3, 2]))


LOADED = """
import json, sys
for name in sys.argv[1:]:
    for module in [module for module in sys.modules if module.partition(".")[0] == "check"]:
        del sys.modules[module]
    import check.__main__
    check.__main__._check_file(name)
    print(json.dumps([m[13:] + ".py" for m in sys.modules if m.startswith("check.kernel.")]))
"""


def test_a_bundle_lists_just_the_files_that_its_certificate_loads(tmp_path):
    shutil.copytree(KERNEL.parent, tmp_path / "check")
    files = [*SAMPLES.glob("certificates-v*/*.json"), SAMPLES / "theorems-v2" / "knight-4.json"]
    files = [file for file in files if file.stem != "tour-packed"]
    lines = subprocess.check_output([sys.executable, "-S", "-c", LOADED, *files], cwd=tmp_path)
    for file, line in zip(files, lines.splitlines(), strict=True):
        listed = rests_on([json.loads(file.read_text())])
        assert {*listed} == {"__init__.py", *json.loads(line)}, file.name
    hamtour.check(files[0], bundle=tmp_path / "b")
    assert "    statement.py\n" in (tmp_path / "b" / "README.md").read_text()
