"""Forged folders. A forger here keeps the checksums right, so that only the real checks remain."""

import json
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

import hamtour
from hamtour.check.__main__ import main
from hamtour.check.certificate import prove
from hamtour.check.folders import (
    AMONG_BEST,
    FROM_OUTSIDE,
    OTHER_WORDS,
    current_row,
    digest,
    digest_of,
    left_open,
)
from hamtour.check.rows import PIECES
from hamtour.evidence.certificates import encoded
from hamtour.model.piece import NAMED
from hamtour.sweeps import exports, journal
from hamtour.sweeps.audit import check_folder

SAMPLE = Path(__file__).parent.parent / "samples" / "sweep-v1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "sweep")


def forge(folder, name, document=None, **changes):
    """Change the first row that begins so. `flags` and `count` are as in version 1."""
    head, *lines = (folder / journal.NAME).read_text().splitlines()
    rows, version = [json.loads(line[:-9]) for line in lines], json.loads(head)["version"]
    row = next(row for row in rows if f"{row['task']} {row['space']}".startswith(name))
    if document is not None:
        (folder / row["certificate"]).write_bytes(encoded(document))
        changes |= {"checksum": digest(encoded(document))}
    if "words" in row and "flags" in changes:
        changes["words"] = current_row(row | {"flags": changes.pop("flags")}, version)["words"]
    row |= changes
    lines = [f"{text} {zlib.crc32(text.encode()):08x}\n" for text in map(json.dumps, rows)]
    (folder / journal.NAME).write_text("".join([f"{head}\n", *lines]))
    (folder / exports.OUT_OF_DATE).touch()
    return check_folder(folder)


@pytest.mark.parametrize(
    ("name", "changes", "flaw"),
    [
        ("solve 3x9", {"status": "found"}, "says none (obstruction)"),
        ("solve 3x9", {"evidence": "proof"}, "says none (obstruction)"),
        ("solve 3x9", {"space": "3x12"}, "another problem"),
        ("solve 3x9", {"flags": ["--path"]}, "another problem"),
        ("solve 3x10", {"piece": "zebra"}, "another problem"),
        ("solve 3x10", {"certificate": None}, "has no certificate"),
        ("solve 3x10", {"certificate": "../elsewhere.json"}, "line 3 is damaged"),
        ("solve 3x10", {"flags": ["--start '"]}, "is damaged"),
        ("solve 3x10", {"flags": ["--torus"]}, "is unknown"),
        ("solve 3x10", {"flags": ["--disjoint 2"]}, "another question"),
        ("solve 3x10", {"flags": ["--start"]}, "no value that it can take"),
        ("solve 3x10", {"flags": ["--unique"]}, "another question"),
        ("solve 3x9", {"flags": ["--longest"]}, "another question"),
        ("solve 3x9", {"flags": ["--property hamiltonian"]}, "another question"),
        ("solve 3x10", {"space": "petersen:15,2"}, "another graph"),
        ("solve two.g6, line 1", {"flags": ["--path"]}, "another problem"),
        ("solve 3x4", {"status": "found"}, "does not fit"),
        ("solve 4x5", {"status": "none"}, "does not fit"),
        ("count 3x10", {"count": "0"}, "does not fit"),
        ("count 3x10", {"evidence": "confirmed"}, "does not fit"),
    ],
)
def test_a_row_that_claims_something_else(folder, name, changes, flaw):
    assert forge(folder, name)[0]
    valid, reason = forge(folder, name, **changes)
    assert not valid
    assert flaw in reason


def test_a_valid_certificate_of_another_problem(folder):
    other = hamtour.solve("5x6").certificate
    assert "another problem" in forge(folder, "solve two.g6, line 2", other)[1]
    valid, reason = forge(folder, "solve 3x10", other, problem=digest_of(other["problem"]))
    assert not valid
    assert reason.startswith("3x10") and "another problem" in reason


def test_a_longest_tour_is_no_tour(folder):
    short = hamtour.solve("3x3", longest=True).certificate
    changes = {"space": "3x3", "problem": digest_of(short["problem"])}
    assert not forge(folder, "solve 3x10", short, **changes)[0]


def test_a_wrong_tour_and_a_missing_file(folder):
    path = next(folder.glob("certificates/3x10*"))
    document = json.loads(path.read_text())
    document["tour"][3:5] = document["tour"][4:2:-1]
    assert not forge(folder, "solve 3x10", document)[0]
    path.unlink()
    assert "is missing" in check_folder(folder)[1]


@pytest.mark.parametrize("name", ["results.csv", "results.jsonl", "b-files/b-count*"])
def test_an_edited_export(folder, name):
    path = next(folder.glob(name))
    path.write_bytes(path.read_bytes().replace(b"16", b"17"))
    assert check_folder(folder) == (
        False,
        f"{path.relative_to(folder)} does not say what sweep.journal says.",
    )


def test_flags_of_every_kind_are_read_back(tmp_path):
    words = {"start": (0, 0), "require": [((0, 0), (1, 2))], "forbid": "0,1:2,2", "wrap": "cols"}
    (result,) = hamtour.sweep("6x6", piece=(1, 2), path=True, out=tmp_path, **words)
    assert result.found
    assert check_folder(tmp_path) == (True, "1 result, of which 1 checked by certificate.")


def test_a_folder_that_is_no_sweep(cli):
    assert cli("check .").code == 2


def test_no_solver_is_loaded():
    code = "import sys, hamtour; print(hamtour.check(sys.argv[1]).valid, *sys.modules)"
    valid, *modules = subprocess.check_output(
        [sys.executable, "-c", code, SAMPLE], text=True
    ).split()
    assert valid == "True"
    assert not {"pysat", "ortools", "hamtour.solver"} & {*modules}


def test_a_row_that_names_a_file_is_still_held_to_its_flags(folder):
    assert not forge(folder, "solve 3x9", from_file=True, space="8x8")[0]
    assert not forge(folder, "solve 3x10", from_file=True, flags=["--symmetry rot180"])[0]


def test_a_bundle_copies_only_certificates(folder, tmp_path):
    (folder.parent / "note.txt").write_text("theirs")
    text = b'{"certificate": "../note.txt"}'
    with open(folder / journal.NAME, "ab") as file:
        file.write(b"%s %08x" % (text, zlib.crc32(text)))
    assert "damaged" in hamtour.check(folder, bundle=tmp_path / "bundle").reason
    assert not (tmp_path / "bundle").exists()


def verdicts(folder):
    """Of `hamtour check`, and of the checker alone."""
    return check_folder(folder)[0], main([str(folder)]) == 0


@pytest.mark.parametrize("name", ["sweep-8x8-none", "sweep-zero-turns"])
def test_folders_that_once_passed(name):
    assert verdicts(SAMPLE.parent / "false" / name) == (False, False)


@pytest.mark.parametrize(
    ("space", "flags", "others"),
    [
        ("4x4", "--piece king --sum axis0=2..9", ["--sum axis0=2..8", "--sum axis1=2..9"]),
        ("4x4", "--piece wazir --through a1 --through 2,2", ["--through 2,3", "--clue 2,2=5"]),
        ("4x4", "--piece wazir --clue 0,0=1 --end 1,0", ["--end 0,1", "--start 1,0"]),
        ("4x4", "--piece wazir --minimize turns", ["--maximize turns", "--minimize axis0"]),
        ("4x4", "--piece wazir --wrap cols", ["--wrap rows", "--wrap both"]),
        ("4x4", "--piece wazir --symmetry mirror", ["--symmetry rot180", "--uncrossed"]),
        ("4x4", "--longest", ["--path", "--unique"]),
        ("2^4", "--piece wazir --disjoint 2", ["--disjoint 3", "--longest"]),
        ("2^4", "--piece wazir --property laceable", ["--property traceable", "--disjoint 9"]),
        ("2^4", "--piece knight --euclidean", ["--balanced"]),
        ("petersen:5,2", "--path --forbid u0:u1 --start v0", ["--start v1", "--end v0"]),
    ],
)
def test_each_word_of_a_row_is_held_against_the_certificate(cli, space, flags, others):
    cli(f"sweep {space} {flags} --jobs 1 --out out")
    folder = Path("out")
    assert verdicts(folder) == (True, True)
    kept = [flag for flag in re.findall("--[^-]+", flags) if "piece" not in flag][:-1]
    for other in others:
        forge(folder, "solve", flags=[*kept, other])
        assert verdicts(folder) == (False, False), other


@pytest.mark.parametrize(
    "facts",
    [
        {"unique": False},
        {"value": 3, "bound": 3},
        {"value": 5, "bound": 5},
        {"bound": 3},
        {"holds": True},
    ],
)
def test_the_only_best_tour_has_just_its_value(cli, facts):
    cli("sweep 2x3 --piece wazir --unique --minimize turns --jobs 1 --out out")
    assert verdicts(Path("out")) == (True, True)
    true = {"unique": True, "value": 4, "bound": 4}
    assert forge(Path("out"), "solve", facts=true)[0]
    forge(Path("out"), "solve", facts=true | facts)
    assert verdicts(Path("out")) == (False, False)
    forge(Path("out"), "solve", facts=true, words={"minimize": "turns", "unique": True, "sum": ""})
    assert verdicts(Path("out")) == (False, False)


def test_the_weights_of_a_file_are_held_to_their_range(cli):
    Path("g.csv").write_text("from,to,weight\na,b,1.5\nb,c,2\nc,a,2\n")
    cli("sweep g.csv --sum weight=..5 --jobs 1 --out out")
    assert verdicts(Path("out")) == (True, True)
    forge(Path("out"), "solve", flags=["--sum weight=..6"])
    assert verdicts(Path("out")) == (False, False)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("solve 3x10", {"facts": {"bound_evidence": False}}),
        ("solve 3x10", {"facts": {"statistics": {"count": 7}}}),
        ("solve 3x10", {"facts": {"status": None}}),
        ("count 3x10", {"facts": {"count": "16", "evidence": "proof"}}),
        ("solve 3x4", {"facts": {"unique": 1}}),
        ("solve 3x4", {"facts": {"bound": None, "unique": True}}),
        ("solve 3x4", {"words": {"require": "0,1:1,1", "unique": True}}),
    ],
)
def test_no_fact_can_change_what_the_tables_show(tmp_path, name, changes):
    folder = shutil.copytree(SAMPLE.with_name("sweep-v2"), tmp_path / "sweep")
    assert forge(folder, name)[0]
    forge(folder, name, **changes)
    assert verdicts(folder) == (False, False)


def test_a_reason_in_other_words_is_not_vouched_for(folder, capsys):
    assert OTHER_WORDS not in check_folder(folder)[1]
    assert f"For 1, {OTHER_WORDS}" in forge(folder, "solve 3x9", reason="A closed tour.")[1]
    assert main([str(folder)]) == 0 and OTHER_WORDS in capsys.readouterr().out


def test_a_last_line_that_the_checker_cannot_read_is_not_counted_as_checked(folder):
    row = (folder / journal.NAME).read_text().splitlines()[2][:-9].replace("3x10", "3x7", 1)
    row = re.sub(r'"seconds": [^,]*', f'"seconds": {"1" * 100_001}', row)
    with open(folder / journal.NAME, "a") as file:
        file.write(f"{row} {zlib.crc32(row.encode()):08x}")
    (folder / exports.OUT_OF_DATE).touch()
    assert verdicts(folder) == (False, False)


@pytest.mark.parametrize("name", ["cost", "turns"])
def test_a_named_graph_has_no_weights_of_its_own(cli, name):
    cli("sweep petersen:5,2 --jobs 1 --out out")
    (path,) = Path("out").glob("certificates/*")
    document = json.loads(path.read_text())
    weights = {"kind": "weights", "name": name, "places": 0, "values": [1] * 15}
    document["problem"]["sums"] = [[weights, None, 0]]
    changes = {"words": {"sum": [f"{name}=..0"]}, "problem": digest_of(document["problem"])}
    valid, reason = forge(Path("out"), "solve", document, **changes)
    assert (valid, FROM_OUTSIDE in reason) == (name == "cost",) * 2


@pytest.mark.parametrize(("claim", "number"), [("count", 1), ("count", 2), ("distinct", 2)])
def test_only_one_tour_within_a_value_shows_that_it_is_best(claim, number):
    proved = prove(hamtour.solve("2x3", piece="wazir", unique=True).certificate)
    row = {"space": "2x3", "words": {"unique": True, "minimize": "turns"}}
    caveats = left_open(row, proved._replace(claim=claim, number=number))
    assert (AMONG_BEST in caveats) == (number > 1)


def test_the_checker_knows_every_piece_by_name():
    assert {name: "+".join(f"{a},{b}" for a, b in each) for name, each in NAMED.items()} == PIECES


def test_a_bundle_holds_no_path(folder, tmp_path):
    flags = ["--solver '/home/ann/my tools/kissat -q'"]
    forge(folder, "solve two.g6, line 1", space="/home/ann/two.g6, line 1", flags=flags)
    assert hamtour.check(folder, bundle=tmp_path / "b")
    assert "home" not in (tmp_path / "b" / "sweep" / journal.NAME).read_text()
    assert main([str(tmp_path / "b" / "sweep")]) == 0
