"""`solve` and `count` on a stream, against the same question about each of its graphs."""

import itertools
import random
from pathlib import Path

import networkx as nx
import pytest

import hamtour
from hamtour.streams import kernels


def line_of(graph, number):
    if graph.is_directed():
        bits = "".join(str(int(graph.has_edge(a, b))) for a in graph for b in graph)
        sixes = (bits[i : i + 6].ljust(6, "0") for i in range(0, len(bits), 6))
        return f"&{chr(63 + len(graph))}" + "".join(chr(63 + int(six, 2)) for six in sixes)
    write = nx.to_sparse6_bytes if number % 2 else nx.to_graph6_bytes
    return write(graph, header=False).decode().strip()


def random_graphs():
    chance = random.Random(1)
    graphs = [nx.cycle_graph(70), nx.cycle_graph(62), nx.cycle_graph(32, nx.DiGraph)]
    for number in range(30):
        graphs.append(nx.gnp_random_graph(chance.randint(1, 7), 0.7, number, number % 3 == 0))
    Path("many.g6").write_text("\r\n\n".join(map(line_of, graphs, itertools.count())))
    return graphs


@pytest.mark.parametrize(("path", "seconds"), [(False, 0), (True, 0), (True, 60)])
def test_a_stream_gets_the_answers_of_its_graphs(cli, path, interpret_for, seconds):
    interpret_for(seconds)
    graphs, flag = random_graphs(), " --path" * path
    runs = [cli(f"{verb} many.g6 --json{flag}") for verb in ("solve", "solve --unique", "count")]
    for run in runs:
        assert sum(record["engine"] == "backtrack" for record in run.records) > 5
        assert f"with {sum(map(len, graphs))} vertices" in run.err
    for graph, one, two, count in zip(graphs, *(run.records for run in runs), strict=True):
        expected = hamtour.count(graph, path=path)
        assert (count["count"], count["convention"]) == (str(expected.count), expected.convention)
        assert count["engine"] != "backtrack" or count["evidence"] == "solver"
        assert one["status"] == two["status"] == expected.status and one["evidence"] != "solver"
        assert two["unique"] == (expected.count == 1 if expected.count else None)
        assert one["read"]["edges"] == graph.size()
        assert one["read"]["directed"] == graph.is_directed()
        for tour in filter(None, [one["tour"], two["tour"], two["second"]]):
            assert hamtour.check(tour, on=graph, path=path)
        if two["second"]:
            walk = nx.path_graph if path else nx.cycle_graph
            both = [walk(two[key], type(graph)) for key in ("tour", "second")]
            assert not nx.utils.graphs_equal(*both)


@pytest.mark.parametrize("name", ["hamiltonian-connected", "hypohamiltonian", "laceable"])
def test_a_stream_gets_the_properties_of_its_graphs(cli, name):
    graphs = [nx.complete_graph(5), nx.petersen_graph(), nx.cubical_graph(), nx.cycle_graph(6)]
    Path("many.g6").write_text("\n".join(map(line_of, graphs, itertools.count())))
    records = cli(f"solve many.g6 --json --property {name}").records
    assert [r["holds"] for r in records] == [hamtour.solve(g, property=name).holds for g in graphs]
    assert "backtrack" in {r["engine"] for r in records}
    assert "solver" not in {r["evidence"] for r in records}


def test_the_lines_of_a_stream(cli):
    Path("many.g6").write_text("C~\nBg\n&BP_\n", encoding="utf-16")
    lines = cli("count many.g6 --directed").out.splitlines()
    assert [line.partition(": C")[0] for line in lines] == [
        "graph 1: 6 cycles (directed)",
        "graph 2: 0 cycles (directed)",
        "graph 3: 1 cycle (directed)",
    ]
    run = cli("solve many.g6")
    assert run.code == 1 and run.out.splitlines()[1].startswith("graph 2: none")
    assert run.out.endswith("engine: backtrack] 0 1 2\n")
    triangle = bytes([3, 2, 3, 0, 1, 3, 0, 1, 2, 0])
    Path("many.pc").write_bytes(b">>planar_code<<" + triangle * 2)
    assert [sorted(r["tour"]) for r in cli("solve many.pc --json").records] == [[1, 2, 3]] * 2


def test_a_constraint_holds_to_the_end_of_a_stream(cli):
    Path("many.g6").write_text("C~\n" * 5)
    assert {record["tour"][0] for record in cli("solve many.g6 --json --start 2").records} == {2}


def test_a_bad_line_comes_after_the_tours_before_it(cli):
    Path("many.g6").write_text("C~\n" * 5 + "C~~\n")
    result = cli("solve many.g6")
    assert result.out.splitlines()[-1].startswith("graph 5: found")
    assert (result.code, "line 6" in result.err) == (2, True)


@pytest.mark.parametrize("tour", [[0, 2, 1, 3, 4], [0, 1, 0, 1, 0], [0, 1, 2, 3, 4]])
def test_a_false_tour_of_the_search_is_not_printed(cli, monkeypatch, tour):
    """The last is a path of the graph, and does not close."""
    graph = nx.path_graph(5)
    graph.add_edges_from([(2, 4), (0, 3)])
    Path("many.g6").write_text(f"{line_of(graph, 0)}\n" * 2)
    with monkeypatch.context() as patch:
        patch.setattr(kernels, "search", kernels.search.__wrapped__)
        patch.setattr(kernels, "_put_in_order", lambda *given: given[-1].put(range(5), tour))
        run = cli("solve many.g6")
    assert (run.code, run.out) == (70, "") and "does not check" in run.err
