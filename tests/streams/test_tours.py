"""`solve` on a long stream, against `solve` on each of its graphs."""

import itertools
import random
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import hamtour
from hamtour.streams import kernels
from hamtour.streams.tours import FIRST


def line_of(graph, number):
    if graph.is_directed():
        bits = "".join(str(int(graph.has_edge(a, b))) for a in graph for b in graph)
        sixes = (bits[i : i + 6].ljust(6, "0") for i in range(0, len(bits), 6))
        return f"&{chr(63 + len(graph))}" + "".join(chr(63 + int(six, 2)) for six in sixes)
    write = nx.to_sparse6_bytes if number % 2 else nx.to_graph6_bytes
    return write(graph, header=False).decode().strip()


@pytest.mark.parametrize("path", [False, True])
def test_a_long_stream_gets_the_answers_of_its_graphs(cli, path):
    chance = random.Random(1)
    graphs = [nx.cycle_graph(3)] * FIRST + [nx.cycle_graph(70), nx.petersen_graph()]
    for number in range(40):
        graphs.append(nx.gnp_random_graph(chance.randint(1, 9), 0.6, number, number % 3 == 0))
    Path("many.g6").write_text("\r\n".join(map(line_of, graphs, itertools.count())))
    result = cli("solve many.g6 --json" + " --path" * path)
    assert sum(record["engine"] == "backtrack" for record in result.records) > 10
    for graph, record in [*zip(graphs, result.records, strict=True)][FIRST:]:
        assert record["status"] == hamtour.solve(graph, path=path).status
        assert record["read"]["edges"] == graph.size()
        assert record["read"]["directed"] == graph.is_directed()
        assert record["tour"] is None or hamtour.check(record["tour"], on=graph, path=path)
    assert f"with {sum(map(len, graphs))} vertices" in result.err


def test_a_constraint_holds_to_the_end_of_a_stream(cli):
    Path("many.g6").write_text("C~\n" * (FIRST + 5))
    assert {record["tour"][0] for record in cli("solve many.g6 --json --start 2").records} == {2}


def test_a_bad_line_comes_after_the_tours_before_it(cli):
    Path("many.g6").write_text("C~\n" * (FIRST + 5) + "C~~\n")
    result = cli("solve many.g6")
    assert result.out.splitlines()[-1].startswith(f"graph {FIRST + 5}: found")
    assert (result.code, f"line {FIRST + 6}" in result.err) == (2, True)


@pytest.mark.parametrize("kind", ["graph6", "sparse6", "digraph6"])
@pytest.mark.parametrize("tour", [[0, 2, 1, 3, 4], [0, 1, 0, 1, 0], [0, 1, 2, 3, 4]])
def test_a_false_tour_of_the_compiled_search_is_not_printed(cli, monkeypatch, kind, tour):
    """The last is a path of the graph, and does not close."""
    graph = nx.path_graph(5, nx.DiGraph if kind == "digraph6" else nx.Graph)
    Path("many.g6").write_text(line_of(graph, kind == "sparse6") + "\n" + line_of(graph, 0))
    monkeypatch.setattr("hamtour.streams.tours.FIRST", 0)
    monkeypatch.setattr(kernels, "tours", lambda *_: (np.array([tour] * 2), np.array([8, 0])))
    run = cli("solve many.g6")
    assert (run.code, run.out) == (70, "") and "does not check" in run.err
