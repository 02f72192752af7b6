"""A false certificate for each guard of the proof by inequalities, and of the costs."""

import copy
import functools

import pytest
from check.false import certificate as refuted
from check.false import proof

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Invalid

EDGES = [[a, b] for a in range(6) for b in range(a + 1, 6)]
WEIGHTS = {"kind": "weights", "name": "w", "places": 0, "values": [1] * 15}
K6 = {"graph": {"vertices": 6, "directed": False, "edges": EDGES}, "path": False}
KING = {"board": {"shape": [2, 3], "leaps": [[0, 1], [1, 1]]}, "path": False}
COSTED = K6 | {"minimize": WEIGHTS}


def certificate(problem, rows=(), steps=None, parts=(), claim="optimum", tour=None, **witness):
    steps = [["sum", [0], [1]]] if steps is None else steps
    proof = {
        "evidence": "proof",
        "kind": "linear",
        "parts": [*parts],
        "rows": [*rows],
        "steps": steps,
    }
    tour = tour or ([0, 1, 2, 5, 4, 3] if "board" in problem else [*range(6)])
    witness = {"evidence": "tour", "refutation": proof, "bound": 0} | witness
    fields = {"format": "hamtour-certificate", "version": 2, "claim": claim, "status": "found"}
    return fields | {"problem": problem, "tour": tour, "witness": witness}


def longest(*rows, problem=K6, tour=(0, 1, 2)):
    return certificate(problem, rows, claim="longest", tour=[*tour], longest=True, bound=len(tour))


@pytest.mark.parametrize(
    ("false", "flaw"),
    [
        (certificate(K6), "no cost"),
        (certificate(COSTED | {"maximize": WEIGHTS}), "two objectives"),
        (certificate(COSTED, bound=7), "the tour itself is past it"),
        (certificate(COSTED, bound=0.5), "not a whole number"),
        (certificate(K6 | {"minimize": WEIGHTS | {"values": [1] * 14}}), "has no weight"),
        (certificate(K6 | {"minimize": WEIGHTS | {"values": [1] * 16}}), "more weights"),
        (certificate(K6 | {"minimize": WEIGHTS | {"values": [0.5] * 15}}), "not a whole number"),
        (certificate(K6 | {"minimize": {"kind": "turns"}}), "only on a board"),
        (certificate(KING | {"minimize": {"kind": "axis", "axis": 2}}), "the axis"),
        (certificate(KING | {"minimize": {"kind": "turns"}}), "no part has both"),
        (certificate(KING | {"minimize": {"kind": "turns"}}, parts=[[[0, 1], [1, 0]]]), "repeats"),
        (certificate(KING | {"minimize": {"kind": "turns"}}, parts=[[[0, 2]]]), "not legal"),
        (certificate(COSTED, [["part", [0, 1, 1]]], parts=[[[0, 1], [0, 2]]]), "for each move"),
        (certificate(COSTED, [["part", [0, 0.5, 1]]], parts=[[[0, 1]]]), "is no row"),
        (certificate(COSTED, steps=[]), "left unrefuted"),
        (certificate(COSTED, steps=[["split", [0, 1]], ["sum", [], []]]), "does not refute"),
        (certificate(COSTED, steps=[["split", [0, 1, 2]]]), "on a vertex or on a move"),
        (certificate(COSTED, steps=[["guess"]]), "neither a split nor a sum"),
        (certificate(COSTED, [["lemma", 0]]), "no rule"),
        (certificate(COSTED, [["length", None]], [["sum", [0], [-1]]]), "negative multiplier"),
        (certificate(COSTED, [["length", None]], [["sum", [0], [0.5]]]), "whole multiplier"),
        (certificate(COSTED, [["cut", [5, None, [0, 1]]]]), "not in its set"),
        (certificate(COSTED, [["cut", [0, 1, [0, 1]]]]), "is in its set"),
        (certificate(COSTED, [["cut", [0, None, [*range(6)]]]]), "may lie in its set"),
        (certificate(COSTED, [["comb", [[0, 1], [0, 3], [1, 4]]]]), "odd number of teeth"),
        (certificate(COSTED, [["comb", [[0, 1, 2], [0, 3], [1, 3], [2, 5]]]]), "teeth meet"),
        (certificate(COSTED, [["comb", [[0, 1], [0, 3], [1, 4], [2, 5]]]]), "not cut in two"),
        (
            certificate(
                K6 | {"minimize": WEIGHTS | {"values": [-1] + [0] * 14}},
                [["other", [*range(6)]]],
                tour=[0, 2, 1, 3, 4, 5],
            ),
            "is such a tour",
        ),
        (certificate(COSTED, [["other", [0, 1]]]), "not a cycle"),
        (longest(["cost", None]), "no cost is in question"),
        (longest(["cut", [0, None, [0, 1, 2, 3]]]), "may lie in its set"),
        (longest(["comb", [[0, 1, 2], [0, 3], [1, 4], [2, 5]]]), "complete tours only"),
        (longest(["other", [0, 1, 2, 3]]), "is such a tour"),
        (longest(["region", 1], problem=K6 | {"regions": [0] * 6}), "no such region"),
        (
            longest(
                ["crossing", [[0, 1], [3, 4]]], problem=KING | {"uncrossed": True}, tour=(0, 1, 3)
            ),
            "do not cross",
        ),
        (longest(problem=KING | {"uncrossed": True}, tour=(0, 4, 1, 3)), "crosses"),
        (longest(problem=KING | {"uncrossed": False}), "is not true"),
    ],
)
def test_a_false_certificate_is_refused(false, flaw):
    with pytest.raises(Invalid, match=flaw):
        check_certificate(false)


def test_a_part_may_hold_a_move_that_is_left_out():
    """The first sum leaves out the square's diagonals. Corner 0 still has two moves to make."""
    points = [[0, 0], [0, 10], [10, 10], [10, 0]]
    cost = {"kind": "weights", "name": "d", "places": 0, "rule": "MAN_2D", "points": points}
    square = K6 | {"graph": {"vertices": 4, "directed": False, "edges": "all"}, "minimize": cost}
    rows = [["cost", None], *(["degree", v] for v in range(4)), ["part", [0, 0, 1, 1, 1]]]
    steps = [["sum", [*range(5)], [1, -5, -5, -5, -5]], ["sum", [1, 5], [-1, 1]]]
    parts = [[[0, 1], [0, 2], [0, 3]]]
    false = certificate(square, rows, steps, parts, tour=[0, 2, 1, 3], bound=50)  # 40 is least
    with pytest.raises(Invalid, match="left unrefuted"):
        check_certificate(false)


def test_turns_on_a_twisted_board_rule_out_no_cycle():
    """They are not defined there, which must not pass for the cycle being no tour."""
    ring = {"shape": [1, 4], "leaps": [[0, 1]], "wrap": [1], "twisted": True}
    problem = {"board": ring, "path": False, "sums": [[{"kind": "turns"}, 0, None]]}
    rows = [["other", [*range(4)]], *(["degree", v] for v in range(4))]
    only = proof("linear", rows=rows, steps=[["sum", [*range(5)], [2, -1, -1, -1, -1]]])
    with pytest.raises(Invalid, match="no one vector"):
        check_certificate(refuted(problem, only))


@functools.cache
def made():
    return hamtour.solve("3x12", minimize="crossings", jobs=1).certificate


def test_a_raised_bound_is_refused():
    """The proof for one optimum does not serve a worse tour."""
    worse = hamtour.solve("3x12", sum="crossings=68..", engine="sat").certificate["tour"]
    assert check_certificate(made() | {"tour": worse}).startswith("A closed tour with the value 68")
    with pytest.raises(Invalid):
        check_certificate(made() | {"tour": worse, "witness": made()["witness"] | {"bound": 62}})


def test_each_leaf_is_needed():
    steps = made()["witness"]["refutation"]["steps"]
    assert len(steps) > 3
    for at in range(1, len(steps)):
        damaged = copy.deepcopy(made())
        del damaged["witness"]["refutation"]["steps"][at]
        with pytest.raises(Invalid):
            check_certificate(damaged)


def test_changed_weights_are_refused():
    cycle = [(v, (v + 1) % 6, 1) for v in range(6)]
    good = hamtour.solve([*cycle, (0, 2, 9), (1, 3, 9)], minimize="weight").certificate
    values = good["problem"]["minimize"]["values"]
    values[:] = [0 if value == 9 else value for value in values]
    with pytest.raises(Invalid):
        check_certificate(good)


def test_parts_need_a_cost():
    witness = {"evidence": "proof", "kind": "linear", "rows": [], "steps": [], "parts": [[[0, 7]]]}
    certificate = hamtour.solve("4x5").certificate | {"witness": witness}
    with pytest.raises(Invalid, match="parts, and no cost"):
        check_certificate(certificate)
