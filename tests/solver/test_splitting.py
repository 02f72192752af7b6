import brute
import networkx as nx
import numpy as np
import pytest
from families import finish, problem_of

from hamtour import tuning
from hamtour.evidence.tours import require_tour
from hamtour.solver import covers
from hamtour.solver.tables import reductions, search
from hamtour.solver.task import Impossible, Task


def ring(parts, rng):
    """The parts in a ring, each joined to the next by one edge."""
    graph = nx.union_all(nx.relabel_nodes(p, lambda v, i=i: (i, v)) for i, p in enumerate(parts))
    for i in range(len(parts)):
        graph.add_edge((i, int(rng.random() < 0.9)), ((i + 1) % len(parts), 0))
    return graph


def test_split_graphs_agree_with_brute_force(monkeypatch):
    monkeypatch.setattr(tuning, "SPLIT_SIDE", 2)
    rng, answers = np.random.default_rng(0), set()
    for seed in range(80):
        sizes = rng.integers(2, 6, rng.integers(2, 4)).tolist()
        problem = problem_of(ring([nx.gnp_random_graph(n, 0.85, seed) for n in sizes], rng), seed)
        forced = frozenset(map(tuple, rng.permutation(problem.graph.edges)[: seed % 3].tolist()))
        tours = {tour for tour in brute.tours(problem) if {*map(frozenset, forced)} <= tour}
        answers.add(bool(tours))
        task = Task(problem.graph, forced)
        finder = reductions.in_parts(task, lambda part: search.find(part, 0))
        if tours:
            assert brute.key(problem, finish(finder)) in tours
        else:
            with pytest.raises(Impossible):
                finish(finder)
    assert answers == {True, False}


def test_each_wide_part_is_solved_by_itself():
    parts = [nx.circulant_graph(n, [1, 5, 17]) for n in (110, 130, 150)]
    problem, sizes = problem_of(ring(parts, np.random.default_rng(0))), []

    def find(part):
        sizes.append(part.graph.n)
        return covers.find(part, 0)

    require_tour(problem, finish(reductions.in_parts(Task(problem.graph), find)))
    assert [size // 10 for size in sorted(sizes)] == [11, 13, 15]
