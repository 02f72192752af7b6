"""A false theorem for each guard of the rules about N^K, and of `blocks`."""

import itertools
import json
import time

import pytest
from check.test_theorems import (
    KING,
    KNIGHT,
    SAMPLES,
    WAZIR,
    boxes,
    first,
    lemma,
    powers,
    theorem,
)

import hamtour
from hamtour.check.kernel.reading import Budget, Invalid, TooLarge
from hamtour.check.kernel.theorems import settle
from hamtour.check.obstructions import expand

CLOSED, OPEN = powers("N", KNIGHT), powers("N", KNIGHT, path=True)
TOWER, CHAIN = first("powers", "tower"), first("powers", "chain")
ONE, OTHER = TOWER["systems"]
LARGE = json.loads((SAMPLES.parent / "blocks-v2.json").read_text())
BLOCKS = LARGE["witness"]["lemmas"][1]
FAR_OUT = [LARGE["witness"]["lemmas"][0], BLOCKS | {"sides": [2000, 2001]}]
BELOW, RIGHT = BLOCKS["ports"][0]
WITH_OTHER_ENDS = TOWER | {"rule": "chain"}
del WITH_OTHER_ENDS["gap"], WITH_OTHER_ENDS["systems"]
TO_A_TILE = TOWER["ports"][0][0][:2]  # a move of the corner tile, which is gone on a larger board


def with_system(*entries):
    return TOWER | {"systems": [[*entries], OTHER]}


def with_ports(*moves):
    return BLOCKS | {"ports": [[*moves], *BLOCKS["ports"][1:]]}


TRUE = [
    (CLOSED, TOWER),
    (OPEN, TOWER),
    (OPEN, CHAIN),
    (CLOSED, lemma("point", [1, 1], [0, 1])),
    (CLOSED, lemma("colours", [1, 1], [2, 1])),
    (CLOSED, lemma("divisibility", [2, 1], [1, 0])),
    (powers("N", [[1, 3]]), lemma("divisibility", [2, 1], [1, 1])),
    (powers("N", WAZIR, path=True), lemma("chain", [1, 1], [1, 1])),
    (boxes(KNIGHT), BLOCKS),
    (boxes(KNIGHT, path=True), BLOCKS),
]
# Lean refuses these too. Their flaw is not in their form alone.
FALSE = [
    ("may be even", CLOSED, lemma("colours", [1, 1], [1, 1])),
    ("keeps the colour", powers("N", [[1, 2], [3, 3]]), lemma("colours", [3, 1], [2, 1])),
    ("no factor", CLOSED, lemma("divisibility", [2, 1], [1, 1])),
    ("no factor", CLOSED, lemma("divisibility", [2, 2], [1, 0])),
    ("only one cell", powers("N", [[1, 1]], path=True), lemma("divisibility", [1, 1], [1, 1])),
    ("only one cell", OPEN, lemma("stuck", [1, 1], [0, 1], coordinate=0)),
    ("a move apart", CLOSED, TOWER | {"gap": 2}),
    ("systems of ports share", CLOSED, TOWER | {"systems": [ONE, ONE]}),
    ("systems of ports share", CLOSED, with_system(*ONE[:-1], OTHER[-1])),
    ("a layer share", CLOSED, with_system(*ONE[:-2], ONE[-2], ONE[-2][2:] + ONE[-2][:2])),
    ("a layer share", CLOSED, with_system(*ONE[:-2], ONE[-3][4:] + ONE[-3][2:4], ONE[-1])),
    ("is not made", CLOSED, with_system(*ONE[:-1], TO_A_TILE + ONE[-1][2:])),
    ("a new layer", CLOSED, with_system(*ONE[:-3], ONE[0], *ONE[-2:])),
    ("next copy", OPEN, WITH_OTHER_ENDS),
    ("next copy", OPEN, lemma("chain", [1, 1], [1, 1])),
    ("over two moves", boxes([*KNIGHT, *KING]), BLOCKS),
    ("no sum", boxes(KNIGHT), BLOCKS | {"sides": [10, 10]}),
    ("no sum", boxes(KNIGHT), BLOCKS | {"steps": [1, 1]}),
    ("no sum", boxes(KNIGHT), BLOCKS | {"sides": [12, 5]}),
    ("not two of its moves", boxes(KNIGHT), with_ports(BELOW, BELOW)),
    ("not two of its moves", boxes(KNIGHT), with_ports(BELOW, [10, 22])),
    ("a move apart", boxes(KNIGHT), with_ports(RIGHT, BELOW)),
    ("a move apart", boxes(KNIGHT), with_ports(BELOW[::-1], RIGHT)),
]
MALFORMED = [
    ("wrong number of sides", CLOSED, lemma("colours", [1], [1])),
    ("wrong number of sides", powers(3, KNIGHT), lemma("colours", [3, 1], [0, 1])),
    ("rule", CLOSED, WITH_OTHER_ENDS | {"rule": "tiles"}),
    ("too many free axes", CLOSED, lemma("tiles", [6, 50], [6, 0], tiles=[], ports=[])),
    ("one side only", CLOSED, lemma("stuck", [2, 1], [1, 1], coordinate=0)),
    ("one side only", CLOSED, first("powers", "stack") | {"steps": [2, 1]}),
    ("one side only", OPEN, lemma("point", [1, 1], [1, 1])),
    ("side is not 1", OPEN, lemma("point", [2, 1], [0, 1])),
    ("the gap", CLOSED, TOWER | {"gap": 7}),
    ("all the layers", CLOSED, with_system(*ONE[1:])),
    ("two systems", CLOSED, TOWER | {"systems": [ONE]}),
    ("not closed tours", CLOSED, CHAIN),
    ("tile is missing", OPEN, CHAIN | {"tiles": CHAIN["tiles"][:1]}),
    ("for rectangles", CLOSED, BLOCKS | {"sides": [12, 3], "steps": [2, 0]}),
    ("one to four", boxes(KNIGHT), BLOCKS | {"heights": []}),
    ("list of tours", boxes(KNIGHT), BLOCKS | {"tours": BLOCKS["tours"][1:]}),
    ("list of ports", boxes(KNIGHT), BLOCKS | {"ports": BLOCKS["ports"][1:]}),
    ("", boxes(KNIGHT), BLOCKS | {"tours": [[*range(36)], *BLOCKS["tours"][1:]]}),
]


@pytest.mark.parametrize(("family", "true"), TRUE, ids=range(len(TRUE)))
def test_a_true_lemma_settles_its_least_size(family, true):
    assert theorem(family, true).has_tour(*true["sides"]) is not None


@pytest.mark.parametrize(("flaw", "family", "false"), FALSE + MALFORMED, ids=lambda _: "")
def test_a_false_lemma_is_refused(flaw, family, false):
    with pytest.raises(Invalid, match=f"lemma 1: .*{flaw}"):
        theorem(family, false)


@pytest.mark.parametrize(
    ("flaw", "change"),
    [
        ("is one letter", {"sides": [3]}),
        ("is one letter", {"sides": ["K", "L"]}),
        ("not its dimension", {"base": "K"}),
        ("of a rectangle", {"wrap": [1]}),
    ],
)
def test_a_false_family_is_refused(flaw, change):
    with pytest.raises(Invalid, match=flaw):
        theorem(CLOSED | change)


def test_short_blocks_cannot_ask_for_much_work():
    with pytest.raises(TooLarge):
        theorem(boxes(KNIGHT), BLOCKS | {"sides": [10**9, 10]})


def test_short_lemmas_cannot_ask_for_very_many_axes():
    lemmas = [lemma("colours", [10_000], [0])] * 50
    with pytest.raises(TooLarge, match="listing the axes"):
        settle(powers(3, KNIGHT), {"evidence": "theorem", "lemmas": lemmas}, Budget(lemmas), expand)


def test_very_many_lemmas_are_worded_quickly():
    sizes = itertools.product(range(2, 102), range(200, 250))
    lemmas, began = [lemma("divisibility", [*size], [0, 0]) for size in sizes], time.process_time()
    assert "if the board is 2x200, 2x201, " in theorem(boxes([[1, 1]]), *lemmas).statement
    assert time.process_time() - began < 5


def test_a_theorem_with_too_many_open_sizes_says_what_is_settled():
    certificate = LARGE | {"witness": LARGE["witness"] | {"lemmas": FAR_OUT}}
    verdict = hamtour.check(certificate, at=["2001x2000", "1999x2000", "3x3"])
    assert verdict.reason == (
        "For the (1,2)-leaper, MxN has a closed tour if one side is even and at least 2000 and "
        "another is at least 2001. It has no closed tour if both sides are odd. "
        "Open: more sizes than can be listed."
    )
    assert [*verdict.sizes.values()] == ["found", "unknown", "none"]
    assert "do not cover every size" in hamtour.check(certificate | {"status": "proved"}).reason
