"""A false theorem for each guard of the rules about surfaces."""

import pytest
from check.test_theorems import KING, KNIGHT, LADDER, SQUARE, WAZIR, boxes, first, lemma, sample

import hamtour
from hamtour.check.kernel.reading import Budget, Invalid
from hamtour.check.kernel.theorems import settle
from hamtour.check.obstructions import expand
from hamtour.check.summary import Theorem, check_theorem


def theorem(family, lemmas, flat=()):
    witness = {"evidence": "theorem", "lemmas": [*lemmas], "flat": [*flat]}
    return Theorem(settle(family, witness, Budget(), expand))


def cylinder(leaps, **more):
    return boxes(leaps, **{"wrap": [1]} | more)


def mobius(leaps):
    return cylinder(leaps, twisted=True)


def half(leaps):
    return boxes(leaps, symmetry="rot180")


def quarter(leaps, **more):
    return boxes(leaps, **{"sides": ["N", "N"], "symmetry": "rot90"} | more)


def border(n):
    """The wazir's tour of 2xN."""
    return [*range(n), *range(2 * n - 1, n - 1, -1)]


FOLD = lemma("fold", [2, 8], [0, 2], tour=border(8), repeat_from=2)
WINGS = lemma("wings", [6, 2], [0, 0], axis=0, core=2, tour=SQUARE, ports=[[2, 3, 0, 1]])
LONG_WINGS = WINGS | FOLD | {"rule": "wings", "sides": [6, 8], "ports": [[8, 9, 0, 1]]}
PINWHEEL, KNIGHTS = first("quarter-turn", "wings"), sample("quarter-turn")["witness"]["flat"]
RING, TURN = first("mobius-4", "ring"), first("quarter-turn", "turn")
# On a cylinder the leap 0,2 gets round a row of odd length only.
ODD_ROW = lemma("fold", [1, 13], [0, 2], tour=[2 * i % 13 for i in range(13)], repeat_from=2)
EVEN_ROW = lemma("ring", [1, 4], [0, 2], weights=[0], parts=[0, 1])
LADDERS = [LADDER]
TRUE = [
    (half(WAZIR), FOLD, []),
    (cylinder([[0, 2]]), ODD_ROW, []),
    (half(WAZIR), WINGS, LADDERS),
    (half(WAZIR), LONG_WINGS, LADDERS),
    (cylinder([[0, 2]]), EVEN_ROW, []),
]
FALSE = [
    ("the symmetry is not a turn", boxes(WAZIR, symmetry="mirror"), FOLD, []),
    ("entry 1 of wrap", boxes(WAZIR, wrap=[2]), FOLD, []),
    ("twisted is not true or false", cylinder(WAZIR, twisted=1), FOLD, []),
    ("its columns wrap", boxes(WAZIR, wrap=[0], twisted=True), FOLD, []),
    ("closed tours of a rectangle", mobius(KNIGHT) | {"path": True}, RING, []),
    ("closed tours of a rectangle", cylinder(WAZIR, sides=["L", "M", "N"]), FOLD, []),
    ("a flat square", quarter(KNIGHT, sides=["M", "N"]), TURN, []),
    ("a flat square", quarter(KNIGHT, wrap=[0, 1]), TURN, []),
    ("its rule", cylinder(KNIGHT), lemma("colours", [1, 1], [2, 2]), []),
    ("flat lemma 1: its rule", half(WAZIR), FOLD, [FOLD]),
    ("for strips", half(WAZIR), FOLD | {"steps": [1, 2]}, []),
    ("not equally long", cylinder([[0, 2]]), ODD_ROW | {"steps": [0, 1]}, []),
    ("needs a square", quarter(WAZIR), FOLD | {"sides": [2, 2], "tour": SQUARE}, []),
    ("start of the stretch", cylinder([[0, 2]]), ODD_ROW | {"repeat_from": 1}, []),
    ("start of the stretch", cylinder([[0, 2]]), ODD_ROW | {"repeat_from": 4}, []),
    ("not a legal move", half([[0, 2]]), ODD_ROW, []),
    (
        "state in which it began",
        cylinder([[0, 3]]),
        lemma("fold", [1, 16], [0, 2], tour=[3 * i % 16 for i in range(16)], repeat_from=3),
        [],
    ),
    ("the axis", half(WAZIR), WINGS | {"axis": 2}, LADDERS),
    ("the core's width", half(WAZIR), WINGS | {"sides": [2, 2]}, LADDERS),
    ("not equally deep", half(WAZIR), WINGS | {"sides": [7, 2]}, LADDERS),
    ("not equally deep", half(WAZIR), WINGS | {"steps": [1, 0]}, LADDERS),
    ("needs a square", quarter(KNIGHT), PINWHEEL | {"sides": [18, 20]}, KNIGHTS),
    ("needs a square", quarter(KNIGHT), PINWHEEL | {"axis": 1}, KNIGHTS),
    ("not known to have a tour", half(WAZIR), WINGS, []),
    ("not known to have a tour", quarter(KNIGHT), PINWHEEL | {"steps": [2, 2]}, KNIGHTS),
    ("no stretch to repeat", half(WAZIR), WINGS | {"repeat_from": "any"}, LADDERS),
    ("start of the stretch", half(WAZIR), WINGS | {"steps": [0, 2]}, LADDERS),
    (
        "not a legal move",
        boxes(WAZIR, wrap=[0]),
        WINGS | {"sides": [7, 2], "core": 3, "tour": [0, 4, 2, 3, 5, 1]},
        LADDERS,
    ),
    ("two cells and a jump", half(WAZIR), WINGS | {"ports": [[2, 3, 0]]}, LADDERS),
    ("is not made", half(KING), WINGS | {"tour": [0, 3, 1, 2]}, LADDERS),
    # The move is its own image, so both wings would use it up.
    ("is not made", half(KING), WINGS | {"tour": [0, 3, 1, 2], "ports": [[3, 0, 0, 1]]}, LADDERS),
    # The move is made, and its image is not.
    (
        "is not made",
        cylinder(KING),
        WINGS | {"sides": [6, 4], "tour": [4, 5, 6, 7, 2, 1, 0, 3], "ports": [[4, 5, 0, 1]]},
        LADDERS,
    ),
    ("not before the stretch", half(WAZIR), LONG_WINGS | {"repeat_from": 1}, LADDERS),
    ("not a move apart", half(WAZIR), WINGS | {"ports": [[3, 2, 0, 1]]}, LADDERS),
    ("not a move apart", half(WAZIR), WINGS | {"ports": [[2, 3, 1, 0]]}, LADDERS),
    ("have no port", half(WAZIR), WINGS | {"ports": []}, LADDERS),
    ("have no port", half(KING), WINGS, LADDERS),
    ("for strips", mobius(KNIGHT), RING | {"steps": [1, 2]}, []),
    ("at its ends alone", mobius(KNIGHT) | {"wrap": [0, 1]}, RING, []),
    ("at its ends alone", boxes(KNIGHT, wrap=[0]), RING, []),
    ("shorter than the pattern", mobius(KNIGHT), RING | {"sides": [4, 1]}, []),
    ("no weight or no part", mobius(KNIGHT), RING | {"weights": [1, -1, -1]}, []),
    ("no weight or no part", mobius(KNIGHT), RING | {"parts": [*RING["parts"], 2]}, []),
    ("weights do not fit", mobius(KNIGHT), RING | {"weights": [1, -1, -1, 2]}, []),
    ("parts do not fit", mobius(KNIGHT), RING | {"sides": [4, 4]}, []),
    ("parts do not fit", cylinder([[0, 2]]), EVEN_ROW | {"sides": [1, 5]}, []),
    ("slack enough", mobius(KING), RING, []),
    ("slack enough", cylinder(WAZIR), EVEN_ROW, []),
    ("slack enough", cylinder(WAZIR), EVEN_ROW | {"parts": [0, 0]}, []),
    ("for a quarter turn", half(KNIGHT), TURN, []),
    ("for a quarter turn", quarter(KNIGHT), TURN | {"steps": [4, 2]}, []),
    ("colours allow it", quarter(KING), TURN, []),
    ("colours allow it", quarter(KNIGHT), TURN | {"steps": [2, 2]}, []),
    ("colours allow it", quarter(KNIGHT), lemma("turn", [5, 5], [1, 1]), []),
]


@pytest.mark.parametrize(("flaw", "family", "false", "flat"), FALSE, ids=range(len(FALSE)))
def test_a_false_lemma_is_refused(flaw, family, false, flat):
    with pytest.raises(Invalid, match=flaw):
        theorem(family, [false], flat)


@pytest.mark.parametrize(("family", "true", "flat"), TRUE, ids=range(len(TRUE)))
def test_a_lemma_holds_until_it_is_altered(family, true, flat):
    assert theorem(family, [true], flat).has_tour(*true["sides"]) is (true["rule"] != "ring")


@pytest.mark.parametrize(
    ("family", "with_tour", "without"),
    [
        (cylinder(WAZIR), True, None),
        (half(WAZIR), None, False),
        (cylinder(WAZIR, symmetry="rot180"), None, None),
    ],
)
def test_a_join_keeps_flat_tours_and_a_symmetry_keeps_their_lack(family, with_tour, without):
    proved = theorem(family, [], [LADDER, lemma("colours", [1, 1], [2, 2])])
    assert (proved.has_tour(2, 4), proved.has_tour(3, 3)) == (with_tour, without)


@pytest.mark.parametrize(
    ("family", "turned"),
    [
        (cylinder(WAZIR), None),
        (cylinder(WAZIR, wrap=[0, 1]), True),
        (cylinder(WAZIR, wrap=[0, 1], twisted=True), None),
        (half(WAZIR), True),
    ],
)
def test_the_sides_are_exchanged_only_if_both_are_joined_alike(family, turned):
    assert theorem(family, [FOLD]).has_tour(10, 2) is turned
    assert theorem(family | {"sides": ["N", 2]}, [FOLD]).has_tour(10) is turned


@pytest.mark.parametrize(
    ("name", "board", "words", "most"),
    [
        ("cylinder-3", "{0}x3", {"wrap": "rows"}, 15),
        ("mobius-4", "4x{0}", {"wrap": "mobius"}, 14),
        ("quarter-turn", "{0}x{0}", {"symmetry": "rot90"}, 10),
    ],
)
def test_a_frozen_theorem_agrees_with_the_solver(name, board, words, most):
    proved = check_theorem(sample(name))
    for n in range(1, most + 1):
        assert proved.has_tour(n) == bool(hamtour.solve(board.format(n), **words))
