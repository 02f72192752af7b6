"""`filter` and `solve --property`, against the definitions and published counts."""

import functools
import itertools
import json
import random
import signal
import struct
import threading
from pathlib import Path

import networkx as nx
import pytest

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.model.properties import PROPERTIES
from hamtour.questions import properties
from hamtour.runtime.progress import Ticker
from hamtour.streams import kernels

PETERSEN = "IheA@GUAo\n"
ATLAS = [graph for graph in nx.graph_atlas_g() if len(graph)]


def paths(graph):
    return [p for p in itertools.permutations(graph) if all(map(graph.has_edge, p, p[1:]))]


def by_definition(graph, name):
    n = len(graph)
    if name.startswith("hypo"):
        parts = (graph.subgraph(set(graph) - {v}) for v in graph)
        plain = name.removeprefix("hypo")
        return (
            n > 2
            and not by_definition(graph, plain)
            and all(by_definition(g, plain) for g in parts)
        )
    if name == "uniquely-hamiltonian":  # a cycle is one path from each vertex, each way round
        closed = sum(graph.has_edge(path[-1], path[0]) for path in paths(graph))
        return closed == (n if graph.is_directed() else 2 * n)
    ends = {(path[0], path[-1]) for path in paths(graph)}
    if name == "hamiltonian":
        return n >= (2 if graph.is_directed() else 3) and any(graph.has_edge(b, a) for a, b in ends)
    pairs = [*itertools.permutations(graph, 2)]
    if name == "laceable":
        plain = graph.to_undirected()
        if not (nx.is_connected(plain) and nx.is_bipartite(plain)):
            return False
        colour = nx.bipartite.color(plain)
        pairs = [(a, b) for a, b in pairs if colour[a] != colour[b]]
    return bool(ends) if name == "traceable" else set(pairs) <= ends


def digraph6(graph):
    n = len(graph)
    bits = "".join(str(int(graph.has_edge(a, b))) for a in range(n) for b in range(n)) + "00000"
    sixes = (chr(63 + int(bits[at : at + 6], 2)) for at in range(0, n * n, 6))
    return f"&{chr(63 + n)}{''.join(sixes)}\n".encode()


@functools.cache
def small_graphs():
    rng = random.Random(0)
    graphs = [graph for graph in ATLAS if len(graph) <= 6]
    lines = [rng.choice([nx.to_graph6_bytes, nx.to_sparse6_bytes])(g, header=False) for g in graphs]
    arcs = [
        nx.gnp_random_graph(rng.randint(1, 5), rng.random(), i, directed=True) for i in range(300)
    ]
    return [*zip(graphs + arcs, [*lines, *map(digraph6, arcs)], strict=True)]


@pytest.mark.parametrize("name", PROPERTIES)
def test_the_filter_and_solve_agree_with_the_definition(tmp_path, name, interpret_for):
    interpret_for(0)
    cases = [(graph, line, by_definition(graph, name)) for graph, line in small_graphs()]
    (file := tmp_path / "g").write_bytes(b"".join(line for _, line, _ in cases))
    assert hamtour.filter(file, has=name).data == b"".join(line for _, line, has in cases if has)
    assert hamtour.filter(file, lacks=name, count=True).count == sum(not has for *_, has in cases)
    graphs = (graph for graph, _, _ in cases)
    assert hamtour.filter(graphs, has=name).graphs == [graph for graph, _, has in cases if has]
    for graph, _, has in cases[:8] + cases[8::11]:
        answer = hamtour.solve(graph, property=name)
        assert answer.holds == has and hamtour.check(answer)


def test_the_hamiltonian_graphs_on_seven_vertices(cli, interpret_for, monkeypatch):
    """OEIS A003216 has 383. So little work needs no compiling."""
    interpret_for(60)
    monkeypatch.setitem(vars(kernels.search), "_dispatcher", None)
    Path("g").write_bytes(
        b"".join(nx.to_graph6_bytes(g, header=False) for g in ATLAS if len(g) == 7)
    )
    assert cli("filter g --has hamiltonian --count --json").json == {
        "count": 383,
        "total": 1044,
        "undecided": 0,
        "evidence": "solver",
    }


def test_lines_are_copied_as_written_and_a_bad_one_is_named(cli):
    large = nx.to_sparse6_bytes(nx.cycle_graph(80), header=False).decode()
    Path("g").write_bytes(f">>graph6<<Bw\r\n\nBg\n{large}C~\r\nC\nBw\n".encode())
    run = cli("filter g --has hamiltonian")
    assert (run.code, run.out) == (2, f">>graph6<<Bw\r\n{large}C~\r\n") and "line 6" in run.err


@pytest.mark.parametrize(
    ("text", "tests", "evidence"),
    [
        ("C~\nBw\n", "--has hamiltonian", "proof"),
        ("C~\n", "--lacks uniquely-hamiltonian", "proof"),
        ("Bw\n", "--has uniquely-hamiltonian", "solver"),
        ("C~\n", "--has hypohamiltonian", "proof"),  # it has a cycle itself
        (f"C~\n{PETERSEN}", "--has hamiltonian", "solver"),
        (PETERSEN, "--lacks hamiltonian", "solver"),
        (PETERSEN, "--has hypohamiltonian", "solver"),
        (PETERSEN, "--lacks hamiltonian --lacks traceable", "proof"),  # its path rules it out
        (nx.to_sparse6_bytes(nx.path_graph(80)).decode(), "--lacks hamiltonian", "proof"),
    ],
)
def test_a_no_says_what_it_rests_on(cli, text, tests, evidence):
    Path("g").write_text(text)
    run = cli(f"filter g {tests} --count --json")
    assert run.json["evidence"] == evidence
    assert ("word of a search" in run.err) == (evidence == "solver")


def test_only_a_whole_result_has_the_name_of_the_output(cli, monkeypatch):
    def interrupt(*_):
        has_written.wait(60)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        finished.wait(60)
        raise KeyboardInterrupt

    large = nx.to_sparse6_bytes(nx.cycle_graph(80), header=False).decode()
    Path("g.g6").write_text(text := f"C~\nBg\nBw\n{large}C~\n")
    Path("out.g6").write_text("earlier")
    with monkeypatch.context() as patch:
        patch.setattr(properties, "has_property", interrupt)
        finished, has_written = threading.Event(), threading.Event()
        patch.setattr(Ticker, "tick", lambda *_: has_written.set())
        run = cli("filter g.g6 --has hamiltonian -o out.g6")
        finished.set()
    assert run.code == 130 and "among the first 3 graphs" in run.err
    Path("bad.g6").write_text("Bw\nC\n")
    assert cli("filter bad.g6 --has hamiltonian -o out.g6").code == 2
    assert "would replace the input" in cli("filter g.g6 --has hamiltonian -o g.g6").err
    assert cli("filter g.g6 --has hamiltonian -o whole.g6").code == 0
    assert {path.name: path.read_text() for path in Path().iterdir()} == {
        "g.g6": text,
        "bad.g6": "Bw\nC\n",
        "out.g6": "earlier",
        "out-unfinished.g6": "C~\nBw\n",
        "out-unfinished-2.g6": "Bw\n",
        "whole.g6": text.replace("Bg\n", ""),
    }


def test_networkx_graphs_of_any_size_and_kind():
    looped = nx.MultiDiGraph([("a", "a"), ("a", "b"), ("a", "b"), ("b", "a")])
    graphs = [nx.grid_2d_graph(9, 10), nx.grid_2d_graph(9, 9), looped, nx.MultiGraph(looped)]
    assert hamtour.filter(graphs, has="hamiltonian").graphs == graphs[::2]
    assert hamtour.filter(nx.petersen_graph(), has="traceable").total == 1
    with pytest.raises(hamtour.InputError, match="graph 5 is not a NetworkX graph"):
        hamtour.filter([*graphs, "C~"], has="hamiltonian")


def test_planar_code(tmp_path):
    header, triangle, path = (
        b">>planar_code<<",
        bytes([3, 2, 3, 0, 1, 3, 0, 1, 2, 0]),
        bytes([3, 2, 0, 1, 3, 0, 2, 0]),
    )
    wide = b"\0" + b"".join(bytes([x, 0]) for x in triangle)
    little = b">>planar_code le<<"
    (file := tmp_path / "g").write_bytes(little + (triangle + path + wide) * 3)
    assert hamtour.filter(file, has="hamiltonian").data == little + (triangle + wide) * 3
    for order in "<>":  # as plantri and as nauty write a cycle of 256 vertices
        lists = [[(v - 1) % 256 + 1, (v + 1) % 256 + 1, 0] for v in range(256)]
        ring = b"\0" + struct.pack(f"{order}769H", 256, *itertools.chain(*lists))
        file.write_bytes(header + path + ring + triangle)
        assert hamtour.filter(file, has="hamiltonian").data == header + ring + triangle
    file.write_bytes(header + triangle + path[:-1])
    with pytest.raises(hamtour.InputError, match="graph 2 is cut short"):
        hamtour.filter(file, has="hamiltonian")


def test_a_hard_graph_goes_on_to_auto_and_an_undecided_one_is_reported(cli):
    hard = nx.to_graph6_bytes(nx.complete_bipartite_graph(12, 13), header=False).decode()
    Path("g").write_text(f"Bw\n{hard}{PETERSEN}")
    assert cli("filter g --lacks hamiltonian --has traceable").out == hard + PETERSEN
    run = cli("filter g --lacks hamiltonian --timeout 1e-9")
    assert (run.code, run.out) == (3, PETERSEN) and "g, line 2 is undecided" in run.err


@pytest.mark.parametrize(
    ("space", "name", "code", "said"),
    [
        ("petersen:5,2", "hypohamiltonian", 0, "It is hypohamiltonian"),
        ("kneser:5,2", "hamiltonian-connected", 1, "from 1,2 to 3,4, there is no path"),
        ("petersen:7,2", "hypohamiltonian", 1, "it has a tour itself"),
        ("squaresum:15", "traceable", 0, "It is traceable"),
        ("2^5 --piece sqrt3", "laceable", 0, "It is laceable"),
        ("2x4 --piece wazir", "uniquely-hamiltonian", 0, "There is no other closed tour"),
        ("C~", "uniquely-hamiltonian", 1, "it has two closed tours"),
        ("IheA@GUAo", "uniquely-hamiltonian", 1, "there is no closed tour"),
        ("3x4", "hypohamiltonian", 1, "without (0,0)"),
    ],
)
def test_a_property_has_a_certificate_either_way(cli, space, name, code, said):
    run = cli(f"solve {space} --property {name} --certificate c.json -o c.svg --json")
    assert (run.code, run.json["holds"]) == (code, code == 0) and said in run.json["reason"]
    assert cli(f"check c.json --on {space}").code == 0
    flipped = json.loads(Path("c.json").read_text()) | {"status": "found" if code else "none"}
    with pytest.raises(Invalid):
        check_certificate(flipped)


def test_false_certificates_of_a_property():
    good = hamtour.solve("petersen:5,2", property="hypohamiltonian").certificate
    witness, tours = good["witness"], good["witness"]["tours"]
    for change, flaw in [
        ({"tours": tours[1:]}, "a tour is missing"),
        ({"tours": [*tours, [0, 1, 2, 3, 4]]}, "two vertices or more"),
        ({"refutation": None, "evidence": "tour"}, "not refuted"),
        ({"member": [0, 0]}, "not one of the family"),
        ({"evidence": "tour"}, "misnamed"),
        ({"property": "planar"}, "the property"),
    ]:
        with pytest.raises(Invalid, match=flaw):
            check_certificate(good | {"witness": witness | change})
    with pytest.raises(Invalid, match="no problem of the family"):
        check_certificate(good | {"status": "none"})
    with pytest.raises(Invalid, match="plain graph"):
        check_certificate(good | {"problem": good["problem"] | {"start": 0}})


def test_false_certificates_of_a_unique_cycle():
    one = hamtour.solve(nx.cycle_graph(4), property="uniquely-hamiltonian").certificate
    two = hamtour.solve("C~", property="uniquely-hamiltonian").certificate
    first, _ = two["witness"]["tours"]
    for good, status, change, flaw in [
        (two, "none", {"tours": [first, first[::-1]]}, "listed twice"),
        (two, "found", {"tours": [first]}, None),
        (two, "found", one["witness"], None),
        (two, "none", {"refutation": one["witness"]["refutation"]}, "does not rest on"),
        (one, "none", {"tours": []}, None),
        (one, "found", {"tours": [[0, 2, 1, 3]]}, None),
    ]:
        with pytest.raises(Invalid, match=flaw):
            check_certificate(good | {"status": status, "witness": good["witness"] | change})


def test_a_refutation_that_the_claim_does_not_need_is_refused():
    good = hamtour.solve("petersen:5,2", property="traceable").certificate
    other = hamtour.solve("petersen:5,2", property="hamiltonian").certificate["witness"]
    spare = {"refutation": other["refutation"], "evidence": other["evidence"]}
    with pytest.raises(Invalid, match="does not rest on"):
        check_certificate(good | {"witness": good["witness"] | spare})


def test_a_short_certificate_of_a_property_cannot_ask_for_long_work():
    good = hamtour.solve("petersen:5,2", property="traceable").certificate
    board = {"board": {"shape": [1700, 1700], "leaps": []}, "path": False}
    with pytest.raises(TooLarge):
        check_certificate(good | {"problem": board})


def test_a_sweep_over_a_named_family(cli):
    records = cli("sweep petersen:5..11,2..5 --property hypohamiltonian --out s --json").records
    holding = {record["space"] for record in records if record["holds"]}
    assert holding == {"petersen:5,2", "petersen:5,3", "petersen:11,2", "petersen:11,5"}
    assert "of which 27 checked" in cli("check s").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve petersen:5", "write petersen:N,K"),
        ("solve petersen:5,5", "0 < K < N"),
        ("solve kneser:200,100", "limit"),
        ("solve 6x6 --property hamiltonain", "did you mean hamiltonian?"),
        ("solve 6x6 --property laceable --path", "plain graph"),
        ("solve 30x30 --property laceable", "limit"),
        ("filter g", "give --has or --lacks"),
    ],
)
def test_bad_input_gets_one_line(cli, line, cause):
    run = cli(line)
    assert run.code == 2 and cause in run.err and run.err.count("\n") == 1
