"""Every kind of certificate, damaged in every place, is refused."""

import copy
import functools
import json

import networkx as nx
import pytest

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Invalid, TooLarge

PETERSEN = nx.petersen_graph()

MAKERS = {
    "tour": lambda: hamtour.solve("5x6", require="0,0:1,2", start="0,0"),
    "basis": lambda: hamtour.solve("2^24", piece="sqrt5"),
    "proof": lambda: hamtour.solve("3x8", engine="sat"),
    "clues": lambda: hamtour.solve("1 . ./. . ./. 3 .", piece="wazir", path=True, engine="sat"),
    "cases": lambda: hamtour.solve(PETERSEN),
    "degree": lambda: hamtour.solve("3x3"),
    "parity": lambda: hamtour.solve("2^30", piece="sqrt4"),
    "colours": lambda: hamtour.solve("7x7"),
    "disconnected": lambda: hamtour.solve("6x6", piece="threeleaper"),
    "separator": lambda: hamtour.solve("4x9"),
    "hall": lambda: hamtour.solve("9x44", piece="4,5"),
    "symmetry": lambda: hamtour.solve("8x8", symmetry="rot90"),
    "longest": lambda: hamtour.solve("4x4", path=True, longest=True),
    "longest proof": lambda: hamtour.solve("4x4", longest=True, engine="sat"),
    "unique": lambda: hamtour.solve("# 4 #/. 7 ./1 . .", piece="king", path=True, unique=True),
}


@functools.cache
def _made(kind):
    return json.dumps(MAKERS[kind]().certificate)


def made(kind):
    return json.loads(_made(kind))


def refused(certificate):
    try:
        check_certificate(certificate)
    except (Invalid, TooLarge):
        return True
    return False


def places(value, path=()):
    """The path to every value, or in a long list to the first and last few."""
    yield path
    keys = list(value) if isinstance(value, dict) else []
    if isinstance(value, list):
        keys = sorted({*range(len(value))[:2], *range(len(value))[-1:]})
    for key in keys:
        yield from places(value[key], (*path, key))


def changed(certificate, path, value):
    result = parent = copy.deepcopy(certificate)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    return result


@pytest.mark.parametrize("kind", MAKERS)
def test_the_original_is_valid_and_the_opposite_status_is_not(kind):
    certificate = made(kind)
    assert not refused(certificate)
    opposite = "none" if certificate["status"] == "found" else "found"
    assert refused(certificate | {"status": opposite})
    assert refused(certificate | {"version": 3})
    assert refused(certificate | {"also": 1})
    assert refused(changed(certificate, ("problem", "weights"), [1]))


@pytest.mark.parametrize("kind", MAKERS)
def test_a_value_of_the_wrong_type_is_refused_anywhere(kind):
    certificate = made(kind)
    for path in filter(None, places(certificate)):
        for junk in (1.5, {"x": []}, [[[None]]]):
            assert refused(changed(certificate, path, junk)), (path, junk)


@pytest.mark.parametrize("kind", MAKERS)
def test_no_value_makes_the_checker_crash(kind):
    certificate = made(kind)
    junk = (None, True, -1, 0, 3, "", "x", [], [0], [[0, 0]], {})
    verdicts = [
        refused(changed(certificate, path, value))
        for path in filter(None, places(certificate))
        for value in junk
    ]
    assert sum(verdicts) > 0.8 * len(verdicts)  # the rest happen to leave true evidence


def test_every_step_of_a_tour_matters():
    certificate = made("tour")
    tour = certificate["tour"]
    for i in range(len(tour)):
        swapped = [*tour]
        swapped[i - 1], swapped[i] = tour[i], tour[i - 1]
        repeated = [*tour[:i], tour[i - 2], *tour[i + 1 :]]
        for wrong in (swapped, repeated, tour[:i] + tour[i + 1 :], [*tour, tour[i]]):
            assert refused(certificate | {"tour": wrong})


@pytest.mark.parametrize(
    "change",
    [
        {"start": 1},
        {"end": 0},
        {"require": [[0, 1]]},
        {"forbid": [[8, 0]]},
        {"clues": [[0, 2]]},
        {"symmetry": "rot180"},
        {"regions": [v % 2 for v in range(30)]},
        {"board": {"shape": [6, 5], "leaps": [[1, 2]]}},
        {"board": {"shape": [5, 6], "leaps": [[2, 3]]}},
        {"board": {"shape": [6, 6], "leaps": [[1, 2]]}},
    ],
)
def test_a_tour_does_not_answer_another_problem(change):
    certificate = made("tour")
    assert refused(certificate | {"problem": certificate["problem"] | change})


def test_every_word_of_a_basis_matters():
    certificate = made("basis")
    basis = certificate["witness"]["basis"]
    for i, word in enumerate(basis):
        heavier = word.replace("0", "1", 1)
        for wrong in (basis[i - 1], heavier, word[1:], word.replace("0", "2", 1)):
            assert refused(changed(certificate, ("witness", "basis", i), wrong))
    assert refused(changed(certificate, ("witness", "basis"), basis[1:]))
    assert refused(changed(certificate, ("problem", "board", "lengths"), [3]))
    assert refused(changed(certificate, ("problem", "board", "shape"), [2] * 25))
    assert refused(changed(certificate, ("problem", "forbid"), [[0, 31]]))


def test_words_of_the_right_weight_must_still_be_independent():
    board = {"shape": [2] * 4, "lengths": [2]}
    witness = {"evidence": "basis", "basis": ["1100", "0110", "0011", "1001"]}
    certificate = made("basis") | {"problem": {"board": board, "path": False}, "witness": witness}
    with pytest.raises(Invalid, match="word 4 of the basis depends"):
        check_certificate(certificate)


@pytest.mark.parametrize("kind", ["proof", "clues", "longest proof", "unique"])
def test_every_line_and_premise_of_a_proof_matters(kind):
    certificate = made(kind)
    where = ("witness", "refutation") if certificate["status"] == "found" else ("witness",)
    proof = functools.reduce(dict.get, where, certificate)
    for key in ("lines", "premises"):
        for i in range(0, len(proof[key]), 1 + len(proof[key]) // 25):
            assert refused(
                changed(certificate, (*where, key), proof[key][:i] + proof[key][i + 1 :])
            )
    for i, line in list(enumerate(proof["lines"]))[:: 1 + len(proof["lines"]) // 25]:
        number, first, *rest = line.split()
        unhinted = " ".join([*line.split()[:-2], "0"])
        negated = " ".join([number, str(-int(first) or 1), *rest])
        for wrong in (unhinted, negated, f"1{line}", line[:-2]):
            assert refused(changed(certificate, (*where, "lines", i), wrong)), wrong


def test_a_cut_must_be_a_proper_set():
    certificate = made("proof")
    premises = certificate["witness"]["premises"]
    cuts = [i for i, (rule, _) in enumerate(premises) if rule == "cut"]
    assert cuts
    for i in cuts:
        cells = premises[i][1]
        for wrong in ([], list(range(24)), cells[1:], [*cells, 24], [*cells, cells[0]]):
            assert refused(changed(certificate, ("witness", "premises", i, 1), wrong))


@pytest.mark.parametrize(
    "premise",
    [["cut", []], ["cut", list(range(36))], ["require", [0, 1]], ["fixed", [0, 1]], ["step", 0]],
)
def test_a_false_premise_cannot_supply_the_empty_clause(premise):
    witness = {"evidence": "proof", "kind": "clauses", "premises": [premise], "lines": ["3 0 1 0"]}
    certificate = changed(made("proof"), ("problem", "board", "shape"), [6, 6])
    with pytest.raises(Invalid, match="premise 1"):
        check_certificate(certificate | {"witness": witness})


@pytest.mark.parametrize("kind", [kind for kind in MAKERS if kind not in ("tour", "basis")])
@pytest.mark.parametrize("space", ["6x6", "5x6", "3x10", "10x10"])
def test_no_refutation_fits_a_board_that_has_tours(kind, space):
    certificate = made(kind)
    problem = hamtour.solve(space, path=certificate["problem"]["path"]).certificate["problem"]
    assert refused(certificate | {"problem": problem})


@pytest.mark.parametrize("kind", ["separator", "disconnected", "degree"])
def test_every_cell_of_an_obstruction_matters(kind):
    certificate = made(kind)
    assert certificate["witness"]["kind"] == kind
    cells = certificate["witness"]["cells"]
    for i in range(len(cells)):
        assert refused(changed(certificate, ("witness", "cells"), cells[:i] + cells[i + 1 :]))


def test_a_shorter_tour_is_not_the_longest():
    certificate = made("longest")
    assert refused(certificate | {"tour": certificate["tour"][1:]})


def test_a_tour_is_not_its_own_second():
    certificate = hamtour.solve("5x6", unique=True).certificate
    assert not refused(certificate)
    tour = certificate["tour"]
    for same in (tour, tour[::-1], tour[3:] + tour[:3]):
        assert refused(changed(certificate, ("witness", "others"), [same]))
