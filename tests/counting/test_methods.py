"""Each counting method against the others, its interpreted twin, and published values."""

import itertools
import math

import networkx as nx
import numpy as np
import pytest

from hamtour import tuning
from hamtour.counting import (
    frontier,
    kernels,
    ranking,
    subsets,
)
from hamtour.counting.counter import Counter, Part, first_draft
from hamtour.counting.steps import interpret, unfold
from hamtour.graphs.multigraph import restate
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling.plans import quickest_count


def multigraph(space, **words):
    problem = read_problem(space, words)
    (graph,) = restate(problem, problem.image)
    return graph


def part_of(graph):
    return Part(graph, Counter("auto", Settings()))


def plan_of(graph):
    return unfold(graph, first_draft(graph).order)


def swept(plan, jobs=1, room=2**31):
    *_, last = frontier.Sweep(plan, jobs, room, lambda text: None).layers()
    return last.total()


def searched(graph):
    search, total = graph.search(), 0
    while not search.finished:
        total += search.count_some()
    return total


def summed(graph, symmetric=True):
    terms = subsets.Sum(subsets.matrix_of(graph), symmetric)
    return sum(terms.terms(terms.tasks(), 2)) // (1 if graph.arcs else 2)


def random_graphs():
    for seed in range(40):
        directed = seed % 3 == 0
        graph = nx.gnp_random_graph(5 + seed % 7, 0.55, seed, directed)
        yield from restate(read_problem(graph, {"path": seed % 4 == 1}))


def pairings(ends):
    if not ends:
        yield frozenset()
    for other in ends[1:]:
        for rest in pairings([end for end in ends[1:] if end != other]):
            yield rest | {frozenset((ends[0], other))}


def test_every_method_agrees_on_random_graphs(monkeypatch):
    monkeypatch.setattr(subsets, "TASK_BITS", 5)
    totals = set()
    for graph in random_graphs():
        shuffled = np.random.default_rng(graph.n).permutation(graph.n)
        expected = interpret(plan_of(graph))
        assert swept(plan_of(graph)) == searched(graph) == summed(graph) == expected
        if graph.n < 20:
            assert swept(unfold(graph, shuffled)) == interpret(unfold(graph, shuffled)) == expected
        totals.add(expected)
    assert len(totals) > 15


def test_ranks_follow_the_links_as_sets_of_pairs_do():
    """Build every matching of up to 8 ends by every route, both as a rank and as pairs."""
    scratch, meaning = np.empty(80, np.int64), {(0, 0): frozenset()}

    def renamed(matching, names):
        return {frozenset(names[end] for end in pair) for pair in matching}

    for k in (0, 2, 4, 6):
        for rank, (i, j) in itertools.product(
            range(frontier.matchings(k)), itertools.combinations(range(k + 2), 2)
        ):
            names = [end for end in range(k + 2) if end not in (i, j)]
            grown = frozenset(renamed(meaning[k, rank], names) | {frozenset((i, j))})
            after = kernels.relink(rank, k, kernels.PAIR, i, j, scratch)
            assert meaning.setdefault((k + 2, after), grown) == grown
    assert {meaning[8, rank] for rank in range(105)} == set(pairings(list(range(8))))
    for rank, i, j in itertools.product(range(105), range(8), range(8)):
        others = [end for end in range(8) if end != i]
        moved = renamed(meaning[8, rank], np.argsort([*others[:j], i, *others[j:]]))
        assert meaning[8, kernels.relink(rank, 8, kernels.SHIFT, i, j, scratch)] == moved
        if i < j:
            touched = {pair for pair in meaning[8, rank] if pair & {i, j}}
            joined = (meaning[8, rank] - touched) | {frozenset().union(*touched) - {i, j}}
            names = {end: end - (end > i) - (end > j) for end in range(8)}
            after = kernels.relink(rank, 8, kernels.JOIN, i, j, scratch)
            assert after == -1 if len(touched) == 1 else meaning[6, after] == renamed(joined, names)


@pytest.mark.parametrize(
    ("space", "words", "published"),
    [
        ("6x8", {}, 55_488_142),  # OEIS A175881
        ("5x32", {}, 66459727085467788423206394162537418),  # A175855
        ("3x46", {}, 10145938076107491328),  # A070030
        ("5x11", {"path": True}, 128_411_926_952),  # A083386
        ("10x10", {"piece": "wazir"}, 467_260_456_608),  # A003763
        ("2^5", {"piece": "sqrt1"}, 906_545_760),  # A066037
        ("10x10", {"piece": "giraffe", "symmetry": "rot90"}, 100),  # Knuth, pre-fascicle 8a
    ],
)
def test_the_kernels_give_published_counts(space, words, published):
    assert swept(plan_of(multigraph(space, **words)), jobs=2) == published


def test_counts_stay_exact_from_32_bits_to_many_limbs_with_tiny_buffers(monkeypatch):
    monkeypatch.setattr(tuning, "NARROW_FROM", 0)
    monkeypatch.setattr(frontier, "BUFFER", 4)
    monkeypatch.setattr(tuning, "THREADED_FROM", 400)
    monkeypatch.setattr(frontier, "LAST_STAMP", 1000)
    monkeypatch.setattr(frontier, "BATCH", 256)
    plan = plan_of(multigraph("3x160"))
    assert swept(plan, jobs=3) == interpret(plan) > 2**200


def test_many_open_ends_are_hashed_and_ranked_in_64_bits():
    """A prism's two rings, one after the other, keep every spoke open at once."""
    prism = nx.circular_ladder_graph(22)
    graph = multigraph(prism)
    plan = unfold(graph, np.array([*range(0, 22, 2), *range(1, 22, 2), *range(22, 44)]))
    sweep = frontier.Sweep(plan, 1, 2**31, lambda text: None)
    layers = list(sweep.layers())
    assert layers[0].ranks.dtype == np.int64
    assert max(kernels.ends_in(code) for code in layers[12].codes[::97]) > kernels.MOST_DIRECT
    assert layers[-1].total() == 24  # n + 2, for even n


def test_a_sweep_stops_when_memory_is_short():
    plan = plan_of(multigraph("2^5", piece="sqrt1"))
    with pytest.raises(Stopped, match="patterns"):
        swept(plan, room=2**15)
    with pytest.raises(MemoryError):
        swept(plan, room=2**23)


def test_the_interpreted_twin_gives_up_at_its_budget():
    assert interpret(plan_of(multigraph("6x6")), budget=1000) is None


@pytest.mark.parametrize("seconds", [0, 0.02, 60])
def test_backtracking_is_the_same_interpreted_compiled_or_both(interpret_for, seconds):
    interpret_for(seconds)
    search, found = multigraph("5x5", path=True).search(), []
    while not search.finished:
        found += map(frozenset, search.list_some(50).tolist())
    assert len(found) == len(set(found)) == 864
    assert search.share_done == 1


def test_inclusion_and_exclusion_beyond_64_bits():
    assert summed(multigraph(nx.complete_graph(23))) == math.factorial(22) // 2 > 2**64
    bipartite = multigraph(nx.complete_bipartite_graph(8, 8))
    assert summed(bipartite) == summed(bipartite, symmetric=False) == 40320 * 5040 // 2
    assert (
        subsets.matrix_of(multigraph(nx.complete_graph(30))) is None
    )  # a half walk would overflow


@pytest.mark.parametrize(
    ("space", "words", "method"),
    [
        ("6x10", {}, "frontier"),
        ("2^5", {"piece": "sqrt3"}, "subsets"),
        (nx.complete_graph(24), {}, "subsets"),
        (nx.random_regular_graph(3, 280, 1), {}, "backtrack"),
    ],
)
def test_auto_picks_the_method(space, words, method):
    graph = multigraph(space, **words)
    assert quickest_count(part_of(graph)).name == method


def test_each_ranking_numbers_every_cycle_once(monkeypatch):
    for graph in itertools.islice((g for g in random_graphs() if (g.arcs or g).n < 9), 8):
        rankings = [
            ranking.by_frontier(part_of(graph)),
            ranking.by_subsets(part_of(graph)),
            ranking.by_backtracking(part_of(graph)),
        ]
        with monkeypatch.context() as patch:
            patch.setattr(ranking, "MOST_STORED", 0)
            rankings.append(ranking.by_backtracking(part_of(graph)))
        total = searched(graph)
        assert [each.total for each in rankings] == [total] * 4
        if total:
            found = [{*map(frozenset, each.cycles(range(total)).tolist())} for each in rankings]
            assert found == [found[0]] * 4
            assert len(found[0]) == total


def test_layers_on_disk_give_the_same_cycles(monkeypatch):
    part = part_of(multigraph("5x8"))
    numbers = range(0, 44202, 997)
    in_memory = ranking.by_frontier(part).cycles(numbers)
    monkeypatch.setattr(ranking, "SHARE_IN_MEMORY", 0)
    monkeypatch.setattr(ranking, "ALWAYS_IN_MEMORY", 5000)
    assert np.array_equal(ranking.by_frontier(part).cycles(numbers), in_memory)
