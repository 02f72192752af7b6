import itertools
import random
import struct
from pathlib import Path

import numpy as np
import pytest
from recursion import literal_cycle

import hamtour
from hamtour.claims.hypercubes import PRINTED
from hamtour.constructive import cube
from hamtour.graphs.gray import Code
from hamtour.model.piece import NAMED

ODD = [(k, h) for k in range(2, 13) for h in range(1, k, 2)]


@pytest.mark.parametrize(("k", "h"), ODD)
def test_the_closed_form_is_the_recursion(k, h, monkeypatch):
    monkeypatch.setattr("hamtour.graphs.gray.BLOCK_BITS", 5)
    code = Code(0, cube.basis(k, h))
    expected = [cube.mirrored(word, k) for word in literal_cycle(k, h)]
    assert np.concatenate([*code.blocks()]).tolist() == expected
    assert list(code.vertices()) == expected
    for position in range(0, 2**k, 1 + 2**k // 50):
        assert code.vertex_at(position) == expected[position]
        assert code.position_of(expected[position]) == position


@pytest.mark.parametrize(("k", "h"), PRINTED)
def test_the_printed_cycles(cli, k, h):
    printed = PRINTED[k, h].split()
    assert cli(f"solve 2^{k} --piece sqrt{h} --format bits").out.split() == printed
    assert [f"{word:0{k}b}"[::-1] for word in literal_cycle(k, h)] == printed


@pytest.mark.parametrize(("k", "h"), [(1000, 333), (1000, 1), (1000, 999), (65, 3)])
def test_position_to_vertex_and_back_in_any_dimension(cli, k, h):
    at = random.Random(k + h).randrange(2**k - 1)
    here, there = (cli(f"solve 2^{k} --piece sqrt{h} --at {i}").out.strip() for i in (at, at + 1))
    assert sum(x != y for x, y in zip(here, there, strict=True)) == h
    assert cli(f"solve 2^{k} --piece sqrt{h} --index-of {here}").out == f"{at}\n"


@pytest.mark.parametrize(("k", "start"), [(5, ""), (20, ""), (20, "--start " + "01" * 10)])
def test_binary_has_coordinate_one_as_its_lowest_bit(cli, k, start):
    assert cli(f"solve 2^{k} --piece sqrt3 --format binary -o t.bin {start}").code == 0
    offset = int("10" * 10, 2) if start else 0
    words = [word ^ offset for word in literal_cycle(k, 3)]
    assert Path("t.bin").read_bytes() == struct.pack(f"<{2**k}Q", *words)


def test_a_huge_cube_is_answered_on_a_basis_or_an_obstruction():
    for h, evidence in ((333, "basis"), (334, "obstruction"), (1000, "obstruction")):
        answer = hamtour.solve("2^1000", piece=f"sqrt{h}")
        assert (answer.evidence, answer.tour) == (evidence, None)
        assert hamtour.check(answer).valid


@pytest.mark.parametrize("name", NAMED)
def test_every_named_leaper_with_euclidean(name):
    lengths = [a * a + b * b for a, b in NAMED[name]]
    for k in (min(lengths), min(lengths) + 1, 40):
        expected = any(h % 2 and h < k for h in lengths)
        assert bool(hamtour.solve(f"2^{k}", piece=name, euclidean=True)) == expected


def test_unions_agree_with_sat():
    for k in range(2, 6):
        for a, b in itertools.combinations(range(1, k + 2), 2):
            built, searched = (
                hamtour.solve(f"2^{k}", piece=f"sqrt{a}+sqrt{b}", engine=engine).status
                for engine in ("construct", "sat")
            )
            assert built == searched


@pytest.mark.parametrize(("k", "piece"), [(3, "sqrt1"), (4, "sqrt3"), (6, "sqrt5"), (7, "sqrt3")])
def test_a_path_joins_any_two_words_of_opposite_parity(k, piece):
    start = 5
    for end in (word for word in range(2**k) if (word ^ start).bit_count() % 2):
        ends = {"start": format(start, f"0{k}b"), "end": format(end, f"0{k}b"), "path": True}
        answer = hamtour.solve(f"2^{k}", piece=piece, **ends)
        assert answer.engine == "construct"
        assert hamtour.check(answer.tour, on=f"2^{k}", piece=piece, **ends).valid


@pytest.mark.parametrize("piece", ["sqrt3", "sqrt2+sqrt5"])
def test_a_cycle_passes_through_any_move(piece):
    for word in (word for word in range(32) if f"sqrt{word.bit_count()}" in piece):
        words = {"piece": piece, "require": [f"00110:{word ^ 6:05b}"]}
        answer = hamtour.solve("2^5", **words)
        assert answer.engine == "construct" and hamtour.check(answer.tour, on="2^5", **words).valid


def test_two_ends_at_any_dimension():
    words = {"piece": "sqrt7", "path": True, "start": "0" * 200, "end": "01" * 99 + "00"}
    last = hamtour.solve("2^200", at=2**200 - 1, **words)
    assert (last.evidence, "".join(map(str, last.cell))) == ("basis", words["end"])
    for position in (0, 2**199, 2**200 - 2**150 - 1):
        cell = hamtour.solve("2^200", at=position, **words).cell
        assert hamtour.solve("2^200", index_of=cell, **words).index == position


@pytest.mark.parametrize("format", ["bits", "binary"])
def test_a_streamed_path_between_two_ends_is_a_tour(format, tmp_path):
    words = {"piece": "sqrt3", "path": True, "start": "1" + "0" * 19, "end": "0" * 14 + "110101"}
    assert hamtour.solve("2^20", output=tmp_path / "t", format=format, **words).evidence == "basis"
    assert hamtour.check(tmp_path / "t", on="2^20", format=format, **words).valid


@pytest.mark.parametrize(
    ("piece", "more", "flaw"),
    [
        ("sqrt3", {"path": True, "start": 0, "end": 3}, "same parity"),
        ("sqrt3", {"start": 0, "end": 1}, "from the end to the start"),
        ("sqrt3", {"require": [[0, 7]]}, "not in the basis"),
        ("sqrt3", {"require": [[0, 7], [0, 11]]}, "only one required"),
        ("sqrt3", {"require": [[0, 7]], "start": 0}, "only ends, or one move"),
        ("sqrt2+sqrt21", {"path": True, "start": 0, "end": 1}, "even weight"),
    ],
)
def test_a_basis_does_not_prove_more_than_it_builds(piece, more, flaw):
    certificate = hamtour.solve("2^21", piece=piece).certificate
    certificate["problem"] |= more
    assert flaw in hamtour.check(certificate).reason
