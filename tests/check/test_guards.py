"""A false certificate for each guard that the damaged ones do not reach, and costly ones."""

import contextlib
import gzip
import json
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
from check.false import FALSE, board, certificate, longest, obstruction, premise, proof

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.evidence.certificates import open_certificate

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(("false", "flaw"), FALSE)
def test_a_false_certificate(false, flaw):
    with pytest.raises(Invalid, match=flaw):
        check_certificate(false)


@pytest.mark.parametrize(
    "costly",
    [
        certificate(board(100, 100), longest(premise("length", 1), "proof"), "longest"),
        certificate(board(50, 50), longest(premise("length", 1), "proof"), "longest"),
        certificate(board(1000, 1000), proof("tables", joins=[[0, 1]])),
        certificate(board(3000, 3000), obstruction("bound")),
        certificate(board(*[10**9] * 400), obstruction("hall", cells=[0, 1, 2, 3])),
        certificate(board(*[1] * 2000, 10**6, 1) | {"symmetry": "rot180"}, obstruction("symmetry")),
        certificate(board(85, 85) | {"clues": [[0, 1], [2, 7000]]}, premise("step", 0)),
    ],
)
def test_a_short_certificate_cannot_ask_for_much_work(costly):
    with pytest.raises(TooLarge):
        check_certificate(costly)


def test_a_short_obstruction_on_a_huge_board_is_still_checked():
    assert check_certificate(
        certificate(board(3000, 3000) | {"symmetry": "mirror"}, obstruction("symmetry"))
    )
    two_rows = board(2, 4_000_000, leaps=[(0, 1)]) | {"forbid": [[0, 1]]}
    assert "leaves at least 2 pieces" in check_certificate(
        certificate(two_rows, obstruction("separator", cells=[4_000_000]))
    )


@pytest.mark.parametrize(
    ("name", "code", "said"),
    [
        ("start-is-end", 1, "the start is also the end"),
        ("repeated-key", 1, "'forbid' is given twice"),
        ("huge-premise", 2, "past a limit"),
        ("empty-proof", 1, "no join"),
    ],
)
def test_certificates_that_once_passed_or_took_minutes(cli, name, code, said):
    run = cli("check", SAMPLES / "misread" / f"{name}.json")
    assert run.code == code and said in run.out + run.err


@pytest.mark.parametrize(
    ("on", "differs"),
    [
        ("4x5 --start 0,0 --forbid 2,1:0,0 --forbid 1,1:2,3", None),
        ("5x4 --start 0,0 --forbid 0,0:2,1 --forbid 1,1:2,3", "size"),
        ("4x5 --start 0,0 --forbid 0,0:2,1", "forbid"),
        ("4x5 --forbid 0,0:2,1 --forbid 1,1:2,3 --path", "kind of tour, start"),
        ("4x5 --piece wazir", "piece"),
    ],
)
def test_a_certificate_is_held_against_the_users_problem(cli, on, differs):
    cli("solve 4x5 --start 0,0 --forbid 1,1:2,3 --forbid 0,0:2,1 --certificate c.json.gz")
    run = cli(f"check c.json.gz --on {on}")
    assert run.code == (0 if differs is None else 1)
    assert differs is None or f"differs in: {differs}" in run.out


def test_a_graph_is_known_by_its_labels():
    edges = [(f"v{a}", f"v{b}") for a, b in nx.petersen_graph().edges]
    answer = hamtour.solve(edges, start="v3")
    assert hamtour.check(answer, on=edges[::-1], start="v3")
    assert not hamtour.check(answer, on=edges[::-1], start="v4")
    assert not hamtour.check(answer.certificate, on=[*edges, ("v0", "v2")], start="v3")
    tour = hamtour.solve(edges, path=True).certificate
    assert not hamtour.check(tour, on=[*edges, ("v0", "v2")], path=True)


def bare_python(folder, *arguments):
    command = [sys.executable, "-I", "-S", "check.pyz", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_bundle_runs_on_a_bare_python(cli):
    cli("solve 3x8 --engine sat --certificate c.json")
    assert cli("check c.json --bundle b").code == 0
    assert "check.pyz certificate.json" in Path("b/README.md").read_text()
    assert bare_python("b", "certificate.json").stdout.startswith("valid: There is no closed")
    text = Path("c.json").read_text()
    for changed, code in ((text, 0), (text.replace("[3,8]", "[3,10]"), 1), (text[:-9], 2)):
        Path("b/c.json.gz").write_bytes(gzip.compress(changed.encode()))
        assert bare_python("b", "c.json.gz").returncode == code
    assert "empty one" in cli("check c.json --bundle .").err


def test_a_bundle_of_a_sweep(cli):
    assert cli("check", SAMPLES / "sweep-v1", "--bundle", "b").code == 0
    assert "valid: 5 certificates above, each" in bare_python("b", "sweep").stdout
    one, other = sorted(Path("b/sweep/certificates").glob("3x*"))
    one.write_text(json.dumps(json.loads(other.read_text())))
    assert bare_python("b", "sweep").returncode == 1
    assert "one certificate" in cli("check b/sweep --export p").err


def test_weights_are_never_worded_as_a_built_in_cost(cli):
    forged = SAMPLES / "false" / "weights-named-turns.json"
    assert "with the listed weights `turns`=..36" in cli("check", forged).out
    assert cli("check", forged, "--on", "6x6", "--sum", "turns=..36").code == 1
    assert "turns" not in open_certificate(forged)[0].constraints[0].value[0].cost.name


def graph(n, edges, **more):
    return {"graph": {"vertices": n, "directed": False, "edges": edges, **more}}


@pytest.mark.parametrize(
    ("true", "said"),
    [
        (
            certificate(graph(3, [[0, 1]]), obstruction("degree", cells=[0, 2])),
            "Vertex 2 has no move at all.",
        ),
        (
            certificate(graph(5, [[0, 1], [2, 3]]), obstruction("disconnected", cells=[0, 1, 4])),
            "the component of 2 vertices around 0 to the other 3.",
        ),
        (
            certificate(graph(2, [[0, 1]], directed=True), obstruction("disconnected", cells=[1])),
            "The graph is not strongly connected",
        ),
        (
            certificate(
                graph(3, [[0, 1], [1, 2]], labels=["A", "a", "b"]),
                {"evidence": "obstruction", "number": 1, "cell": 0},
                "disjoint",
            ),
            ": A has only 1 move.",
        ),
        (
            certificate(
                board(2, 2, 2, leaps=[], lengths=[1, 3]) | {"start": 0, "end": 7},
                {"evidence": "basis", "basis": ["100", "010", "001"]},
            )
            | {"status": "found"},
            "it is made of Gray codes",
        ),
    ],
)
def test_a_true_certificate_gets_a_true_sentence(true, said):
    assert said in check_certificate(true)


def test_a_tour_alone_is_no_optimum(cli):
    forged = SAMPLES / "false" / "exists-as-fewest-turns.json"
    assert "turns" not in cli("check", forged).out
    assert cli("check", forged, "--on", "6x6").code == 0
    assert cli("check", forged, "--on", "6x6", "--minimize", "turns").code == 1
    assert open_certificate(forged)[0].objective is None


@pytest.mark.parametrize("name", ["README.md", "certificate.json", "check.pyz"])
def test_a_bundle_replaces_no_strangers_file(cli, name):
    Path("b").mkdir()
    Path("b/check.pyz").write_text("theirs")
    Path("b", name).write_text("theirs")
    assert cli("check", SAMPLES / "certificates-v2" / "tour.json", "--bundle", "b").code == 2
    assert Path("b", name).read_text() == "theirs"


def test_a_bundle_replaces_an_earlier_one_but_not_its_input(cli):
    for name in ("tour.json", "cases.json"):
        assert cli("check", SAMPLES / "certificates-v2" / name, "--bundle", "b").code == 0
    assert "replace the input" in cli("check b/certificate.json --bundle b").err


def test_a_bundle_says_whether_it_has_a_lean_project(cli):
    for source, has in (
        (SAMPLES / "certificates-v2" / "tour.json", True),
        (SAMPLES / "sweep-v1", False),
    ):
        run = cli("check", source, "--bundle", str(has), "--json")
        assert json.loads(run.out)["lean"] == Path(str(has), "lean", "Claim.lean").exists() == has
    Path("False/lean").mkdir()
    Path("False/lean/Claim.lean").write_text("theirs")
    assert cli("check", source, "--bundle", "False").code == 2


@pytest.mark.parametrize("suffix", ["", ".gz", ".bz2", ".xz"])
def test_a_damaged_file_is_refused_or_says_the_same(cli, suffix):
    name = f"c.json{suffix}"
    cli(f"solve 3x10 --start 0,0 --certificate {name}")
    whole, said = Path(name).read_bytes(), hamtour.check(name).reason
    for at in range(0, len(whole), 3):
        flipped = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        for damaged in (whole[:at], flipped):
            Path(name).write_bytes(damaged)
            with contextlib.suppress(hamtour.InputError):
                verdict = hamtour.check(name)
                assert not verdict or verdict.reason == said
