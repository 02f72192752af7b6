"""`prove` against published theorems and against the solver, and what it is used for."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import hamtour
from hamtour.api.prove import family_in
from hamtour.evidence.theorems import certified, opened, says_exactly
from hamtour.model.tiling import Tiling
from hamtour.scheduling.tiling import glue
from hamtour.theorems import blocks

SAMPLES = Path(__file__).parents[1] / "samples" / "theorems-v2"
KNIGHT = SAMPLES / "knight.json"
SCHWENK = [
    ((1, 2), (1, 2)),
    *(((m, 0), (1, 1)) for m in (1, 2, 4)),
    ((3, 0), (6, 0)),
    ((3, 0), (8, 0)),
]
LEAPS = ["0,1", "1,1", "0,2", "1,2", "2,2", "0,3"]


def test_it_finds_schwenks_theorem(cli):
    run = cli("prove MxN --certificate c.json --json")
    assert (run.code, run.json["status"], run.json["open"]) == (0, "proved", [])
    assert run.json["statement"].endswith(
        "unless both sides are odd; a side is 1, 2 or 4; or the board is 3x6 or 3x8."
    )
    certificate = json.loads(Path("c.json").read_text())
    assert says_exactly(certificate["problem"], certificate["witness"], SCHWENK)


@pytest.mark.parametrize("claimed", [SCHWENK[:-1], SCHWENK[1:], [*SCHWENK, ((3, 0), (1000, 0))]])
def test_a_claim_with_an_exception_too_few_or_too_many_is_not_proved(claimed):
    certificate = json.loads(KNIGHT.read_text())
    assert not says_exactly(certificate["problem"], certificate["witness"], claimed)


@pytest.mark.parametrize("h", [1, 2, 7, 10, 99])
def test_the_cube(h):
    sizes = [f"2^{k}" for k in (*range(1, 102), 10**30)]
    verdict = hamtour.check(hamtour.prove("2^K", piece=f"sqrt{h}"), at=sizes)
    expected = [h % 2 == 1 and int(size[2:]) > h for size in sizes]
    assert [*verdict.sizes.values()] == ["found" if found else "none" for found in expected]


@pytest.mark.parametrize(
    ("piece", "path"),
    [("knight", False), ("knight", True), ("wazir", False), ("zebra", False), ("camel", True)],
)
def test_every_side_and_dimension_agrees_with_the_solver(piece, path):
    theorem = hamtour.prove("N^K", piece=piece, path=path)
    assert theorem.status == "proved"
    sizes = [f"{n}^{k}" for n in range(1, 15) for k in range(1, 7) if n**k <= 750]
    solved = {size: hamtour.solve(size, piece=piece, path=path).status for size in sizes}
    assert hamtour.check(theorem, on="A^B", piece=piece, path=path, at=sizes).sizes == solved


@pytest.mark.parametrize(
    ("family", "words"),
    [("Nx4", {"wrap": "rows"}), ("3xN", {"wrap": "mobius"}), ("NxN", {"wrap": "both"})],
)
def test_a_surface_with_one_letter_agrees_with_the_solver(family, words):
    sizes = [family.replace("N", str(n)) for n in range(1, 13)]
    solved = {size: hamtour.solve(size, **words).status for size in sizes}
    assert hamtour.check(hamtour.prove(family, **words), at=sizes).sizes == solved


def test_the_knights_cubes():
    assert hamtour.prove("N^K").statement.endswith(
        "N^K has a closed tour unless N is 2 or odd; K is 1; or the board is 4^2."
    )


def test_blocks_settle_the_large_boards_of_a_leaper():
    family = family_in("MxN", {"piece": "zebra"})
    _, theorem = certified(family.state(), {"lemmas": [*blocks.lemmas(family, seed=0)]})
    assert theorem.has_tour(1000, 1001) and theorem.has_tour(1001, 1001) is None
    assert not [*blocks.lemmas(family_in("MxN", {"piece": "camel"}), seed=0)]


@pytest.mark.parametrize("seed", range(4))
def test_a_random_piece_agrees_with_the_solver_and_its_tiles_glue(seed):
    chooser = random.Random(seed)
    piece = "+".join(sorted({chooser.choice(["0,1", "1,2"]), chooser.choice(LEAPS)}))
    width, words = chooser.randint(2, 4), {"piece": piece, "path": seed % 2 == 1}
    theorem = hamtour.prove(f"{width}xN", **words)
    assert theorem.status == "proved"
    checked = opened(theorem.certificate)
    threshold = max(fact.sizes[0].first for fact in checked.facts)
    for n in range(1, 3 * threshold + 1):
        assert checked.has_tour(n) == bool(hamtour.solve(f"{width}x{n}", **words))
    for tiling in tilings_of(theorem.certificate):
        assert_glues(tiling, (0, 3), words)


def tilings_of(certificate):
    path = certificate["problem"]["path"]
    return [
        Tiling(tuple(lemma["sides"]), tuple(lemma["steps"]), path, lemma["tiles"], lemma["ports"])
        for lemma in certificate["witness"]["lemmas"]
        if lemma["rule"] == "tiles"
    ]


def assert_glues(tiling, repeats, words):
    shape = tuple(
        n + k * step for n, step, k in zip(tiling.sides, tiling.steps, repeats, strict=True)
    )
    cells = [divmod(cell, shape[1]) for cell in glue(tiling, shape).tolist()]
    assert hamtour.check(cells, on=f"{shape[0]}x{shape[1]}", **words).valid


def test_the_knights_tiles_glue_with_any_number_of_repeats():
    tilings = tilings_of(json.loads(KNIGHT.read_text()))
    assert len(tilings) > 10
    for tiling, repeats in itertools.product(tilings, [(0, 0), (0, 2), (1, 0), (3, 2)]):
        assert_glues(tiling, repeats, {})


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ("71x80", {"piece": "zebra"}),
        ("65x65", {"piece": "zebra", "path": True}),
        ("3x20x21", {"piece": "wazir"}),
    ],
)
def test_solve_builds_from_tiles(size, words):
    answer = hamtour.solve(size, engine="construct", **words)
    assert answer.engine == "construct" and hamtour.check(answer.tour, on=size, **words).valid


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda sample: sample.stem)
def test_a_stored_theorem_opens_whole(sample):
    """These files are frozen. If one fails, the code must change, not the file."""
    verdict = hamtour.check(sample)
    assert verdict.valid and "Open" not in verdict.reason
    page = ElementTree.fromstring(hamtour.draw(sample).data)
    assert verdict.reason[:20] in "".join(page.itertext())


def test_sizes_of_any_magnitude_are_read_off(cli):
    sizes = {f"{10**50}x3": "found", f"{10**50 + 1}x7": "none", "6X3": "none", "8^2": "found"}
    run = cli("check --json", KNIGHT, *(f"--at={size}" for size in sizes))
    assert run.code == 0
    assert [(record["space"], record["status"]) for record in run.records] == [*sizes.items()]


def test_a_referee_can_check_a_theorem(cli):
    assert cli("check --bundle folder", KNIGHT).code == 0
    command = [sys.executable, "-S", "check.pyz", "certificate.json"]
    done = subprocess.run(command, cwd="folder", capture_output=True, text=True)
    assert done.returncode == 0 and "unless both sides are odd" in done.stdout


def test_a_time_limit_keeps_what_is_settled(cli):
    run = cli("prove MxN --piece 5,6 --timeout 3 --certificate c.json --json")
    assert (run.code, run.json["status"]) == (3, "partial") and run.json["open"]
    assert cli("check c.json --at 200x202 --json").json["status"] == "unknown"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prove 8x8", "no free side"),
        ("prove N^N", "one other side"),
        ("prove 2^KxN", "one other side"),
        ("prove AxBxCxD", "limit is 3 free sides"),
        ("prove 2x2x2x2xN", "limit is 4 sides"),
        ("prove 1000xN", "fixed sides' product"),
        ("prove 0xN", "from 1 up"),
        ("prove board.txt", "is not a size"),
        ("prove MxN --piece 20,21", "leaps of up to"),
        ("prove 2^K --piece sqrt100001", "limits are"),
        (f"check {KNIGHT} --at 3x3x3", "is about MxN"),
        (f"check {KNIGHT} --at 3xN", "numbers in place of letters"),
        (f"check {KNIGHT} --on 8x8", "with --at"),
        (f"check {KNIGHT} --export proof", "no clausal proof"),
        (f"check {SAMPLES / 'stack.json'} --at 3^5", "is about 4^K"),
        (f"check {SAMPLES.parent / 'certificates-v2/tour.json'} --at 8x8", "takes a theorem"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    run = cli(line)
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1
