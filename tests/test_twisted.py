"""Möbius strips and Klein bottles, against walking across the edge one cell at a time."""

import itertools

import brute
import networkx as nx
import pytest

import hamtour
from hamtour.check.kernel.reading import Budget
from hamtour.check.kernel.spaces import Board
from hamtour.counting.groups import symmetries
from hamtour.evidence.statements import state
from hamtour.questions.reading import read_problem

SIZES = [(1, 1), (1, 4), (2, 1), (3, 1), (2, 3), (3, 2), (3, 4), (4, 4), (5, 3), (7, 6)]
LEAPS = [(0, 1), (1, 1), (1, 2), (2, 3), (1, 4)]


def walked(rows, columns, is_bottle, cell, down, across):
    r, c = cell[0] + down, cell[1]
    for _ in range(abs(across)):
        c += 1 if across > 0 else -1
        if not 0 <= c < columns:
            r, c = rows - 1 - r, c % columns
    return (r % rows, c) if is_bottle or 0 <= r < rows else cell


@pytest.mark.parametrize("wrap", ["mobius", "klein"])
def test_the_model_and_the_checker_have_the_moves_of_the_definition(wrap):
    for (rows, columns), (a, b) in itertools.product(SIZES, LEAPS):
        problem = read_problem(f"{rows}x{columns}", {"wrap": wrap, "piece": (a, b)})
        checked = Board(state(problem)["board"], Budget())
        cells = [*itertools.product(range(rows), range(columns))]
        jumps = [(s * x, t * y) for x, y in [(a, b), (b, a)] for s in (1, -1) for t in (1, -1)]
        for v, cell in enumerate(cells):
            ends = {walked(rows, columns, wrap == "klein", cell, *jump) for jump in jumps}
            expected = sorted(map(cells.index, ends - {cell}))
            assert checked.moves_from(v) == expected == sorted(problem.graph.neighbours[v])
            for is_move in (problem.is_move, checked.is_move):
                assert [w for w in range(problem.n) if is_move(v, w)] == expected


@pytest.mark.parametrize("wrap", ["mobius", "klein"])
@pytest.mark.parametrize("piece", ["wazir", "ferz", "knight"])
def test_answers_and_symmetries(wrap, piece):
    for size in ["1x3", "2x2", "2x3", "3x2", "2x4", "4x2", "3x3"]:
        problem = read_problem(size, {"wrap": wrap, "piece": piece})
        has_tour = next(iter(brute.walks(problem, problem.n)), None) is not None
        assert hamtour.solve(size, wrap=wrap, piece=piece).status == (
            "found" if has_tour else "none"
        )
        edges = {frozenset(edge) for edge in problem.graph.edges.tolist()}
        for image in symmetries(problem):
            assert {frozenset(image[list(edge)].tolist()) for edge in edges} == edges


@pytest.mark.parametrize(("wrap", "order"), [("mobius", 20), ("klein", 40)])
def test_orders_of_groups(wrap, order):
    assert len(symmetries(read_problem("6x5", {"wrap": wrap}))) == order


def twisted(certificate, **changes):
    board = certificate["problem"]["board"] | {"twisted": True} | changes
    return certificate | {"problem": certificate["problem"] | {"board": board}}


def test_what_holds_for_a_cylinder_is_not_accepted_for_the_strip():
    tour = hamtour.solve("4x5", wrap="cols").certificate
    colours = hamtour.solve("4x4", wrap="cols", piece="ferz").certificate
    assert "parity" in str(colours)
    for certificate in (tour, colours):
        assert hamtour.check(certificate).valid
        assert not hamtour.check(twisted(certificate)).valid
    assert nx.is_connected(hamtour.to_networkx("4x4", wrap="mobius", piece="ferz"))
    assert not hamtour.check(tour, on="4x5", wrap="mobius").valid


@pytest.mark.parametrize(
    ("size", "words", "cause"),
    [
        ("5x6", {}, "its columns wrap"),
        ("3x4x2", {"wrap": "cols"}, "two axes"),
        ("6x6", {"wrap": "both", "symmetry": "rot90"}, "no square"),
        ("1x4", {"wrap": "cols", "piece": "wazir", "minimize": "turns"}, "no one vector"),
    ],
)
def test_guards(size, words, cause):
    certificate = twisted(hamtour.solve(size, **words).certificate)
    verdict = hamtour.check(certificate)
    assert not verdict.valid and cause in verdict.reason


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: hamtour.solve("3x4x2", wrap="mobius"), "two dimensions"),
        (lambda: hamtour.solve("6x6", wrap="klein", symmetry="rot90"), "quarter turn"),
        (lambda: hamtour.solve("4x6", wrap="mobius", minimize="turns"), "no one vector"),
        (lambda: hamtour.count("Nx3", wrap="mobius"), "sweep"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(hamtour.InputError, match=cause):
        ask()
