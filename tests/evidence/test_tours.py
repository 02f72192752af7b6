import itertools

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from strategies import problems

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Invalid
from hamtour.check.kernel.statement import Statement
from hamtour.evidence import certificates
from hamtour.evidence import tours as arrays
from hamtour.evidence.statements import state
from hamtour.evidence.tours import checked_words, first_flaw
from hamtour.model import limits
from hamtour.model.errors import Refused
from hamtour.model.problem import Problem


def trusted(statement, tour):
    try:
        statement.check_tour(list(tour))
    except Invalid:
        return False
    return True


@pytest.mark.parametrize("matrix", [0, arrays.MOST_FOR_MATRIX])
@settings(max_examples=200)
@given(problem=problems)
def test_it_agrees_with_the_trusted_checker(monkeypatch, matrix, problem):
    monkeypatch.setattr(arrays, "MOST_FOR_MATRIX", matrix)
    statement, rng = Statement(state(problem)), np.random.default_rng(0)
    loose = Problem(problem.space, problem.piece, path=True)
    tours = list(itertools.islice(brute.walks(problem, problem.n), 9))
    orders = [*tours, *itertools.islice(brute.walks(loose, loose.n), 40)]
    orders += [rng.permutation(problem.n).tolist(), rng.integers(-1, problem.n, problem.n).tolist()]
    screen = arrays.Screen(statement)
    for order in orders:
        expected = min(order) >= 0 and trusted(statement, order)
        assert screen.accepts(np.array([*tours, order])) == expected


@pytest.mark.parametrize("at", [0, 1, arrays.BLOCK - 1, arrays.BLOCK, 89_999])
def test_a_flaw_is_seen_at_the_edge_of_a_block(at):
    answer = hamtour.solve("300x300")
    tour = answer._outcome.tour.copy()
    assert first_flaw(answer._problem, tour) is None
    tour[[at, 500]] = tour[[500, at]]
    assert "not a legal move" in first_flaw(answer._problem, tour)


@pytest.mark.parametrize(("most", "is_valid"), [(2000, True), (1999, False)])
def test_a_sum_is_checked_on_a_graph_with_many_edges(most, is_valid):
    graph = nx.circulant_graph(2000, [1, 2, 3])
    nx.set_edge_attributes(graph, 1, "weight")
    assert graph.number_of_edges() > arrays.LONG
    verdict = hamtour.check([*range(2000)], on=graph, sums=f"weight=..{most}")
    assert verdict.valid == is_valid and (is_valid or "and has 2,000" in verdict.reason)


def test_a_packed_tour_is_read_by_both_checks(monkeypatch):
    monkeypatch.setattr(limits, "LISTED_CELLS", 100)
    monkeypatch.setattr(certificates, "BLOCK", 1000)
    certificate = hamtour.solve("80x80").certificate
    packed = certificate["tour"]
    assert isinstance(packed, str)
    assert "6,400 cells" in check_certificate(certificate)
    assert hamtour.check(certificate).valid
    other = hamtour.solve("64x100").certificate["tour"]
    for wrong in (packed[:-8], packed[4:], packed[:50] + "AAAA" + packed[54:], other, "é"):
        assert not hamtour.check(certificate | {"tour": wrong}).valid
        with pytest.raises(Invalid):
            check_certificate(certificate | {"tour": wrong})


@pytest.mark.parametrize("blocks", [[[0, 1, 2]], [[0, 1], [2, 3]]])
def test_a_streamed_step_of_the_wrong_weight_is_refused(blocks):
    with pytest.raises(Refused):
        list(checked_words(map(np.array, blocks), {1}))
