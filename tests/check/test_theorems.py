"""A false theorem for each guard of the theorems' rules."""

import itertools
import json
from pathlib import Path

import pytest

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Budget, Invalid, TooLarge
from hamtour.check.kernel.theorems import settle
from hamtour.check.obstructions import expand
from hamtour.check.summary import Theorem

SAMPLES = Path(__file__).parents[1] / "samples" / "theorems-v2"
KNIGHT, WAZIR, KING = [[1, 2]], [[0, 1]], [[0, 1], [1, 1]]
SQUARE = [0, 1, 3, 2]  # the wazir's tour of 2x2
DEGREE = {"evidence": "obstruction", "kind": "degree", "cells": [0]}


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def first(name, rule):
    return next(lemma for lemma in sample(name)["witness"]["lemmas"] if lemma["rule"] == rule)


def lemma(rule, sides, steps, **evidence):
    return {"rule": rule, "sides": sides, "steps": steps, **evidence}


def boxes(leaps, path=False, **more):
    return {"sides": ["M", "N"], "leaps": leaps, "path": path, **more}


def powers(base, leaps, path=False, **more):
    return {"base": base, "sides": ["K"], "leaps": leaps, "path": path, **more}


def theorem(family, *lemmas):
    return Theorem(settle(family, {"evidence": "theorem", "lemmas": [*lemmas]}, Budget(), expand))


LADDER = lemma("tiles", [2, 2], [0, 2], tiles=[[SQUARE], [SQUARE]], ports=[[[1, 3, 0, 2]]] * 2)
WEIGHTS, STRETCH = first("knight-4", "weights"), first("knight-3", "stretch")
STACK, TILES = first("stack", "stack"), first("knight", "tiles")
ONE, OTHER = STACK["ports"]
THIN = lemma("tiles", [2, 2], [0, 1], tiles=[[SQUARE], [[0, 1]]], ports=[[[1, 3, 0, 1]]] * 2)
SHARED = LADDER | {"ports": [[[1, 3, 0, 2]], [[0, 2, 0, 2]]]}
FALSE = [
    ("rule", boxes(KNIGHT), lemma("stack", [3, 3], [0, 1])),
    ("wrong number of sides", boxes(KNIGHT), lemma("colours", [1], [2])),
    (
        "one size only",
        boxes(KNIGHT),
        lemma("single", [3, 2], [0, 1], status="none", witness=DEGREE),
    ),
    ("", boxes(KNIGHT), lemma("single", [8, 8], [0, 0], status="none", witness=DEGREE)),
    ("a path may", boxes(KNIGHT, path=True), lemma("colours", [1, 1], [2, 2])),
    ("keeps the colour", boxes(KING), lemma("colours", [1, 1], [2, 2])),
    ("may be even", boxes(KNIGHT), lemma("colours", [1, 1], [2, 1])),
    ("may be even", boxes(KNIGHT), lemma("colours", [1, 2], [2, 2])),
    ("may be even", powers(4, KNIGHT), lemma("colours", [1], [1])),
    ("only one cell", boxes([[1, 1]], path=True), lemma("divisibility", [1, 1], [1, 1])),
    ("no factor", boxes(KNIGHT), lemma("divisibility", [3, 2], [0, 1])),
    ("no factor", boxes([[0, 3]], lengths=[1]), lemma("divisibility", [2, 2], [1, 1])),
    ("a leap fits", powers(4, KNIGHT), lemma("stuck", [1], [1], coordinate=1)),
    ("Euclidean", powers(3, [], lengths=[5]), lemma("stuck", [1], [1], coordinate=1)),
    ("tile is missing", boxes(KNIGHT), TILES | {"tiles": TILES["tiles"][:-1]}),
    ("ports are missing", boxes(KNIGHT), TILES | {"ports": TILES["ports"][:-1]}),
    (
        "each of its cells",
        boxes(WAZIR),
        LADDER | {"sides": [2, 3], "tiles": [[[0, 1, 4, 3]], [SQUARE]]},
    ),
    ("each of its cells", boxes(WAZIR), LADDER | {"tiles": [[SQUARE], [SQUARE, SQUARE]]}),
    (
        "not one tour",
        boxes(WAZIR),
        LADDER | {"sides": [4, 2], "tiles": [[SQUARE, [4, 5, 7, 6]], []]},
    ),
    ("", boxes(WAZIR), THIN),
    ("has no port", boxes(WAZIR), LADDER | {"ports": [[[1, 3, 0, 2]], []]}),
    ("four cells", boxes(WAZIR), LADDER | {"ports": [[[1, 3, 0]]] * 2}),
    ("is not made", boxes(KING), LADDER | {"ports": [[[1, 3, 0, 3]]] * 2}),
    ("not a move apart", boxes(WAZIR), LADDER | {"ports": [[[1, 3, 2, 0]]] * 2}),
    ("share a move", boxes([[0, 1], [0, 2]]), SHARED),
    ("for strips", boxes(KNIGHT), STRETCH | {"steps": [1, 4]}),
    ("state in which it began", boxes(KNIGHT), STRETCH | {"steps": [0, 1]}),
    ("start of the stretch", boxes(KNIGHT), STRETCH | {"repeat_from": 0}),
    ("", boxes(KNIGHT), STRETCH | {"tour": sorted(STRETCH["tour"])}),
    # 3x3 has no tour, but on a longer board the far end reaches its centre.
    (
        "",
        boxes(KNIGHT),
        lemma("window", [3, 3], [0, 1], ends=1, refutation=DEGREE | {"cells": [4]}),
    ),
    ("equally deep", boxes(KNIGHT), lemma("window", [3, 3], [0, 1], ends=2, refutation=DEGREE)),
    ("too small", boxes(WAZIR), lemma("window", [2, 1], [0, 1], ends=1, refutation=DEGREE)),
    ("for strips", boxes(KNIGHT), WEIGHTS | {"steps": [2, 2]}),
    ("shorter than a jump", boxes(KNIGHT), WEIGHTS | {"steps": [0, 1]}),
    ("start of the stretch", boxes(KNIGHT), WEIGHTS | {"repeat_from": 1}),
    ("no weight", boxes(KNIGHT), WEIGHTS | {"weights": [0]}),
    ("slack grows", boxes(KING), WEIGHTS),
    ("slack enough", boxes(KNIGHT, path=True), WEIGHTS),
    ("slack enough", boxes(KNIGHT), WEIGHTS | {"parts": [0] * 8}),
    ("for strips", boxes(WAZIR), lemma("states", [2, 2], [1, 1])),
    ("every length from 2", boxes(WAZIR), lemma("states", [2, 1], [0, 1])),
    ("not a legal move", powers(2, [], lengths=[2]), lemma("basis", [2], [1], basis=["10", "01"])),
    ("two systems", powers(4, KNIGHT), STACK | {"ports": [ONE]}),
    ("systems of ports share", powers(4, KNIGHT), STACK | {"ports": [ONE, ONE]}),
    ("all the layers", powers(4, KNIGHT), STACK | {"ports": [ONE[:2], OTHER]}),
    ("a new layer", powers(4, KNIGHT), STACK | {"ports": [[*ONE[:2], ONE[0]], OTHER]}),
    ("two layers and a port", powers(4, KNIGHT), STACK | {"ports": [[[0, 1]] * 3, OTHER]}),
    (
        "a move apart",
        powers(4, KNIGHT),
        STACK | {"ports": [[[0, 3, *ONE[0][2:]], *ONE[1:]], OTHER]},
    ),
    (
        "a layer share",
        powers(4, WAZIR),
        lemma(
            "stack",
            [2],
            [1],
            tour=[0, 1, 2, 3, 7, 6, 5, 9, 10, 11, 15, 14, 13, 12, 8, 4],
            ports=[[[i, i + 1, 0, 1, 0, 1] for i in range(3)]] * 2,
        ),
    ),
    ("not closed tours", powers(3, WAZIR), first("snake", "snake")),
]


@pytest.mark.parametrize(("flaw", "family", "false"), FALSE, ids=range(len(FALSE)))
def test_a_false_lemma_is_refused(flaw, family, false):
    with pytest.raises(Invalid, match=f"lemma 1: .*{flaw}"):
        theorem(family, false)


def test_a_snake_needs_a_move_to_an_image_of_its_end():
    path = hamtour.solve("5x5", path=True, start=(0, 0), end=(2, 2)).certificate["tour"]
    with pytest.raises(Invalid, match="an image of it"):
        theorem(powers(5, KNIGHT, path=True), lemma("snake", [2], [1], tour=path))


def test_the_ladder_holds_until_it_is_altered():
    assert theorem(boxes(WAZIR), LADDER).has_tour(10**9, 2)


def test_what_a_missing_lemma_settled_is_open_and_the_theorem_is_not_proved():
    certificate = sample("knight")
    lemmas, needed = certificate["witness"]["lemmas"], 0
    for i in range(len(lemmas)):
        fewer = lemmas[:i] + lemmas[i + 1 :]
        rest = theorem(certificate["problem"], *fewer)
        sizes = itertools.combinations_with_replacement(range(1, 41), 2)
        assert bool(rest.open) == any(rest.has_tour(*size) is None for size in sizes)
        if rest.open:
            needed += 1
            with pytest.raises(Invalid, match="do not cover every size"):
                check_certificate(
                    certificate | {"witness": {"evidence": "theorem", "lemmas": fewer}}
                )
    assert needed > 20


@pytest.mark.parametrize("extra", [{"statement": "always"}, {"tour": [0]}, {"status": "found"}])
def test_a_theorem_holds_nothing_that_goes_unchecked(extra):
    with pytest.raises(Invalid):
        check_certificate(sample("knight-4") | extra)


@pytest.mark.parametrize(
    ("piece", "leaps", "width"), [("knight", KNIGHT, 3), ("wazir", WAZIR, 3), ("king", KING, 2)]
)
@pytest.mark.parametrize("path", [False, True])
def test_the_states_of_a_strip_agree_with_the_solver(piece, leaps, width, path):
    proved = theorem(boxes(leaps, path), lemma("states", [width, 2], [0, 1]))
    for n in range(2, 15):
        assert proved.has_tour(width, n) == bool(
            hamtour.solve(f"{width}x{n}", piece=piece, path=path)
        )


@pytest.mark.parametrize(
    ("family", "costly"),
    [
        (boxes(KNIGHT), lemma("states", [40, 2], [0, 1])),
        (boxes([[1, 10**6]]), lemma("states", [1, 2], [0, 1])),
        (boxes([[1, 41]]), lemma("window", [41, 41], [1, 1], ends=1, refutation={})),
        (boxes([[1, 1]]), lemma("divisibility", [2, 2], [9973, 9967])),
    ],
)
def test_a_short_theorem_cannot_ask_for_much_work(family, costly):
    witness = {"evidence": "theorem", "lemmas": [costly]}
    with pytest.raises(TooLarge):
        Theorem(settle(family, witness, Budget(witness), expand))
