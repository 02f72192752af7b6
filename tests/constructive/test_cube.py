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
    monkeypatch.setattr(cube, "BLOCK_BITS", 5)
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
