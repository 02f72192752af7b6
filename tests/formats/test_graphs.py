import bz2
import gzip
import io
import json
import lzma
import re
import subprocess
import sys
import warnings
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hamtour
from hamtour.formats import rows
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem, read_problems

pytestmark = pytest.mark.filterwarnings("error")

EDGES = [(1, 2), (1, 3), (2, 3), (3, 4)]  # and vertex 5, with no edge
HCP = "NAME : g\nTYPE : HCP\nDIMENSION : 5\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n"
BODY = "1 2\n1 3\n2 3\n3 4\n"


def lines(form, edges=EDGES):
    return "".join(form.format(*edge) + "\n" for edge in edges)


def contents(problem):
    labels = problem.space.labels
    pair = tuple if problem.directed else frozenset
    return set(labels), {pair((labels[a], labels[b])) for a, b in problem.graph.edges.tolist()}


def of_networkx(graph):
    return set(graph), {frozenset(edge) for edge in graph.edges if edge[0] != edge[1]}


EXPECTED = {1, 2, 3, 4, 5}, set(map(frozenset, EDGES))
FILES = {
    "hcp": HCP + BODY + "-1\nEOF\n",
    "hcp without -1": HCP.replace(" :", ":") + BODY + "EOF",
    "hcp in lower case": "My graph\n" + HCP.lower() + BODY.replace("\n", " ") + "-1\n",
    "adjacency lists": HCP.replace("EDGE_LIST", "ADJ_LIST") + "1 2 3 -1\n3 2\n4 -1\n5 -1\n-1\n",
    "dimacs": "c a graph\np edge 5 4\n" + lines("e {} {}"),
    "dimacs without a word": "p 5 4\nc late\n" + lines("E\t{}\t{}"),
    "dimacs with repeats": "p col 5 9\ne 2 2\n" + lines("e {0} {1}\ne {1} {0}"),
    "dimacs with a title": "My graph\np tw 5 4\n" + BODY,
    "dimacs after many comments": "c words\n" * 300 + "p edge 5 4\n" + lines("e {} {}"),
    "edges": BODY + "5\n",
    "edges with comments": "# u v\n% 5 4\n1 2 # the first\n" + BODY + "5 5\n",
    "edges with a title": "A small graph, drawn in 2024\nfirst second\n" + BODY + "5",
    "networkx": lines("{} {} {{}}") + "5",
    "csv": "source,target\n" + lines("{},{}") + "5,\n",
    "csv in quotes": "sep=;\n" + lines('"{}";"{}";') + '"5";;\n;;\n',
    "csv from pandas": ",a,b\n" + lines("7,{}.0,{}.0") + "8,5.0,",
    "csv with other columns": "id,to,from,kind\n" + lines("9,{1},{0},a road") + "9,,5,",
    "csv with units and a total": "from,to,note\n-,-,-\n" + lines("{},{},ok") + "5\nTotal,,",
    "from numpy": lines("{:.18e} {:.18e}") + "5",
    "tabs": lines("{}\t{}") + "5",
    "several tabs": lines("{}\t\t{}") + "5",
    "markdown": "| u | v |\n|---|---|\n" + lines("| {} | {} |") + "| 5 | |",
    "dashes": lines("{}-{}") + "5",
    "double dashes": lines("{} -- {};") + "5",
    "pairs": lines("({}, {})") + "5",
    "networkx neighbours": "#x.py\n# GMT Fri\n# \n1 2 3\n2 3\n3 4\n4\n5\n",
    "neighbours": "1: 2 3\n2:1 3\n3: 1, 2, 4\n4: [3]\n5:\n",
    "bare neighbours": "1 2 3\n2 1 3\n3 1 2 4\n4 3\n5\n",
    "neighbours under a title": "Example 2:\n1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n5:\n-1",
    "bare neighbours under a title": "Roads\n1 2 3\n2 1 3\n3 1 2 4\n4 3\n5\nEOF",
    "counts on two lines": "5\n4\n" + BODY,
    "one case": "1\n5 4\n" + BODY,
    "end mark": BODY + "5\n-1\n",
    "graphml": '<?xml version="1.0" encoding="UTF-8"?>\n<graphml><graph edgedefault="undirected">'
    + '<node id="5"/>'
    + lines('<edge source="{}" target="{}"/>')
    + "</graph></graphml>",
    "gml": 'Creator "me"\ngraph\n[\n'
    + "".join(f"node [ id {v} ]\n" for v in range(1, 6))
    + lines("edge [ source {} target {} ]", EDGES * 2)
    + "]",
    "dot": '// mine\ngraph g { node [shape=box]; 1 -- {2 "3"}; subgraph s { 2 -- 3:n -- 4 } 5 }',
    "pajek": "*Vertices 5\n*Arcs\n*Edges\n" + BODY,
    "pajek lists": '*Vertices 5\n1 "a b" 0.1\n*Edgeslist\n1 2 3\n3 2 4',
    "mtx": "%%MatrixMarket matrix coordinate pattern symmetric\n5 5 4\n" + lines("{1} {0}"),
    "asp": "% mine\nnode(1..5).\nedge(1,(2;3)). edge(2, 3).\nedge(3,4). % last",
    "python": "G = {1: [2, 3], 2: {1, 3}, 3: (1, 2, 4), 4: [3], 5: []}",
    "json": '{"1": [2, 3], "2": [1, 3], "3": [1, 2, 4], "4": [3], "5": []}',
    "list of pairs": "[(1, 2), (1, 3),\n (2, 3), (3, 4), (5, 5)]",
    "record": '{"vertices": [1, 2, 3, 4, 5], "edges": [[1, 2], [1, 3], [2, 3], [3, 4]]}',
    "typed json": '// mine\n{"directed": false, "nodes": [1, 2, 3, 4, 5],\n'
    '"edges": [[1, 2], [1, 3], [2, 3], [3, 4],],}',
    "from r": '"from" "to"\n'
    + "".join(f'"{at}" {a} {b}\n' for at, (a, b) in enumerate([*EDGES, (5, 5)], 1)),
    "printed by r": "  from to\n"
    + "".join(f"{at} {a} {b}\n" for at, (a, b) in enumerate([*EDGES, (5, 5)], 1)),
    "numbered edges": "id,a,b\n" + lines("7,{},{}") + "8,5,",
    "columns": json.dumps({"source": [1, 1, 2, 3, 5], "target": [2, 3, 3, 4, 5]}),
    "dict of dicts": str(
        {a: {b: int((min(a, b), max(a, b)) in EDGES) for b in range(1, 6)} for a in range(1, 6)}
    ),
    "records": json.dumps([{"source": a, "target": b} for a, b in EDGES] + [{"source": 5}]),
    "rows under a heading": json.dumps([["from", "to"], *EDGES, [5]]),
    "fenced json": "```json\n[[1, 2], [1, 3], [2, 3], [3, 4], [5, 5]]\n```",
    "wolfram": "Graph[{1, 2, 3, 4, 5}, {1 <-> 2, 1 \\[UndirectedEdge] 3, UndirectedEdge[2, 3],\n"
    '3<->4}, VertexLabels -> "Name"]',
    "labelled matrix": ",1,2,3,4,5\n1,0,1,1,0,0\n2,1,0,1,0,0\n3,1,1,0,1,0\n4,,,1,,\n5,0,0,0,0,0",
}
SAVES = {
    "plain": str.encode,
    "windows": lambda text: text.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "pasted": lambda text: text.replace(" ", "\xa0").encode(),
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
    "bzip2": lambda text: bz2.compress(text.encode(), 1),
    "xz": lambda text: lzma.compress(text.encode(), preset=0),
}


@pytest.mark.parametrize("kind", FILES)
def test_one_graph_in_every_dialect_however_saved(read, kind, monkeypatch):
    for save in SAVES.values():
        assert contents(read(save(FILES[kind]))) == EXPECTED
    monkeypatch.setattr(rows, "BLOCK", 1)  # so that plain lines take the quick way
    assert contents(read(FILES[kind])) == EXPECTED


@pytest.mark.parametrize("block", [1, 1000])
@pytest.mark.parametrize(
    "text",
    [
        HCP + lines("{} {} 7") + "-1",
        "p edge 5 4\n" + lines("e {} {} 7"),
        lines("{} {} 0.5") + "5",
        lines("{},{},-7") + "5",
        lines("{};{};0,5") + "5",
        lines("{} {} {{'weight': 2}}") + "5",
        "weight,source,target\n" + lines("9,{},{}") + ",5,",
    ],
)
def test_weights_are_ignored_with_a_warning(read, text, block, monkeypatch):
    monkeypatch.setattr(rows, "BLOCK", block)
    with pytest.warns(match="weights are ignored") as caught:
        assert contents(read(text)) == EXPECTED
    assert len(caught) == 1


@pytest.mark.parametrize("heading", ["FIXED_EDGES :", "FIXED_EDGES_SECTION"])
def test_fixed_edges_are_required(read, heading):
    assert read(f"{HCP}{BODY}-1\n{heading}\n 4 3 \n-1 \nEOF").require == ((3, 2),)


@pytest.mark.parametrize(
    ("text", "format"),
    [
        (BODY, "arcs"),
        (lines("{} -> {}"), None),
        (lines("{}>{}"), None),
        ("p sp 4 4\n" + lines("a {} {}"), None),
        ("# Directed graph: g.txt\n" + BODY, None),
        ("% asym unweighted\n" + BODY, None),
        ("4 4\n" + BODY, "arcs"),
        ("1: 2 3\n2: 3\n3: 4\n4:", "arcs"),
        ("1 2 3\n2 3\n3 4", "successors"),
        ("{1: [2, 3], 2: [3], 3: [4]}", "successors"),
        ("{1 -> 2, 1 -> 3, 2 -> 3, DirectedEdge[3, 4]}", None),
        (lines("arc({},{})."), None),
        (lines("edge({},{})."), "arcs"),
        ("digraph { 1 -> 2 -> 3 -> 4; 1 -> 3 }", None),
        ("*Vertices 4\n*Arcs\n" + BODY, None),
        ("%%MatrixMarket matrix coordinate pattern general\n4 4 4\n" + BODY, None),
        ("from,to,directed\n" + lines("{},{},TRUE"), None),
        ('{"graph": {"directed": true}, "edges": [[1, 2], [1, 3], [2, 3], [3, 4]]}', None),
        (json.dumps([["from", "to"], *EDGES]), "arcs"),
        ("graph TD\n" + lines(" {} --> {}"), None),
        ('{"type": "directed", "edges": [[1, 2], [1, 3], [2, 3], [3, 4]]}', None),
        ("Source,Target,Type\n" + lines("{},{},Directed"), None),
    ],
)
def test_digraphs(read, text, format):
    assert contents(read(text, input_format=format)) == ({1, 2, 3, 4}, set(EDGES))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("30 10\n10 -2\n", [10, 30, -2]),
        ("s 1\n1 t\n", [1, "s", "t"]),
        ("s 1\n1 2\n2 3\n3 t\n", [1, 2, 3, "s", "t"]),
        ("<b>,a\na,b\nb,St. Ives\n", ["<b>", "a", "b", "St. Ives"]),
        ("00 01\n01 11\n", ["11", "00", "01"]),
        ("a b\nc d\n", ["a", "b", "c", "d"]),
        ("# ...\n1.1.1.1 2.2.2.2\n", ["1.1.1.1", "2.2.2.2"]),
        ("Div,Mul\nSum,Div\n", ["Div", "Mul", "Sum"]),
        ("S x\nx y\n", ["S", "x", "y"]),
        ("c p\np e\ne c\n", ["c", "p", "e"]),
        ("start end\nend mid\n", ["start", "end", "mid"]),
        ("a b\nb c\nc a\n1 2\n2 3\n3 1\n", [1, 2, 3, "a", "b", "c"]),
        ("0,0 0,1\n0,1 a:b\n", ["0,0", "0,1", "a:b"]),
        ("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", ["(0, 0)", "(0, 1)", "(1, 1)"]),
        ('New York,"Paris, TX"\nNew York,Rome\n', ["New York", "Paris, TX", "Rome"]),
        ("Aix-en-P Bonn\nBonn Baden-Baden\n", ["Aix-en-P", "Bonn", "Baden-Baden"]),
        ("Köln;Zürich\nZürich;Genève\n".encode("cp1252"), ["Köln", "Zürich", "Genève"]),
        ('from,to\na,"b\nc"\n', ["a", "b c"]),
        ('"f(x)" "[1]"\n"[1]" "a->b"', ["f(x)", "[1]", "a->b"]),
        ("Frankfurt (Oder),Bonn\nBonn,St. Ives", ["Frankfurt (Oder)", "Bonn", "St. Ives"]),
        ("New York: Rome\nRome: New York, Oslo\nOslo: Rome", ["New York", "Rome", "Oslo"]),
        ("# not directed\n2 1\n1 2", [1, 2]),
        ("p edge 3 2\ne 0 1\ne 1 2\n", [0, 1, 2]),
    ],
)
def test_labels_come_back_as_in_the_file(read, text, labels):
    assert list(read(text).space.labels) == labels


@pytest.mark.parametrize(
    ("text", "n", "warning"),
    [
        ("Petersen graph\na b\nb c\n", 3, "read as a title"),
        ("Graph 7\n" + BODY, 4, "read as a title"),
        ("p edge 3 6\ne 1 2\ne 2 3\ne 3 1", 3, "count each edge twice"),
        (BODY + "4 6\n", 5, "5 is on no line"),
        ("p edge 5 2\n" + lines("e {} {}"), 5, "p line promises 2"),
    ],
)
def test_a_guess_is_announced(read, text, n, warning):
    with pytest.warns(match=warning):
        assert read(text).n == n


def test_a_named_format_ends_the_guessing(read):
    assert read("4 5\n0 1\n0 2\n1 2\n1 3\n2 3\n", input_format="edges").n == 6
    assert contents(read("1 2 3\n2 1 3\n3 1 2 4\n4 3\n5", input_format="adjacency")) == EXPECTED
    assert read("0 1 1\n1 0 0\n1 0 0", input_format="matrix").graph.neighbours == [[1, 2], [0], [0]]
    assert read("01\n00", input_format="matrix").directed


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HCP + "1 2\n1 6\n", "line 7: vertex 6 is not from 1"),
        (HCP + "1 2\n0 1\n", "line 7: vertex 0"),
        (HCP + "1 2\n3\n", "line 7: an edge is two vertices"),
        (HCP + "1 2.5\n", "line 6: 2.5 is not a whole number"),
        (HCP + "1 " + "9" * 30, "too large"),
        (HCP + "1 2\n-1\n3 4\n", "follows the -1"),
        (HCP + BODY + "-1\nFIXED_EDGES :\n1 5\n-1", "fixed edge 1 5"),
        (HCP.replace("EDGE_LIST", "ADJ_LIST") + "1 2 3\n2 3\n", "must end with -1"),
        (HCP.replace("DIMENSION : 5\n", ""), "no DIMENSION"),
        (FILES["hcp"] * 2, "a second"),
        ("TYPE : TSP\nDIMENSION : 2\nNODE_COORD_SECTION\n1 0 0\n", "add --minimize weight"),
        ("TYPE : TOUR\nTOUR_SECTION\n1\n", "is a tour"),
        ("p edge 5 9\n" + lines("e {} {}"), "promises 9"),
        ("p edge 3 4\n" + lines("e {} {}"), "line 5: vertex 4"),
        ("p edge 3 1\ne 0 3\n", "line 2: vertex 3 is not from 0 to 2"),
        ("p edge 3 1\ne 1\n", "line 2: an edge is two vertices"),
        ("p edge 0 0\n", "no vertices"),
        ("p cnf 2 1\n1 2 0\n", "formula"),
        (lines("e {} {}"), "no line `p edge"),
        ("1 2 3 4\n2 1 3 4\n", "line 1: 4 cells.*--columns"),
        ("3\n0 1\n1 2\n2 0\n", "3 fits .* may be counts"),
        ("source,target\n", "no edge"),
        ("from,to,weight\n1,2,7\n3,,7\n", "line 3: one end"),
        ("from,to\n1,2\n#N/A,3\n", "line 3: .* an error for a label"),
        ('from,to\na,"b\nc\n', "line 2: a quotation mark"),
        ("a -> b\nb -- c\n", "both arcs and edges"),
        ("a -> b -> c\nc -> a\n", "not a single edge"),
        ("digraph g {\na -> b\n", "not whole DOT"),
        ("<graphml><graph><node id='a'/>", "not whole GraphML"),
        ("graph [ node [ id 1 ] edge [ source 1", "not whole GML"),
        ("*Vertices 3\n1 a\n2 b", "cut short"),
        ("*Vertices 3\n*Edges\n1 4", "line 3: vertex 4 is not from 1 to 3"),
        ("%%MatrixMarket matrix coordinate pattern general\n4 4 5\n" + BODY, "not whole Matrix"),
        ("%%MatrixMarket matrix coordinate pattern general\n3 4 4\n" + BODY, "is square"),
        (b">>planar_code<<\3\2\3\0\1\3", "cut short"),
        (HCP + BODY, "may be cut short"),
        ("4 6\n" + BODY, "line 1: .*cut short"),
        ("4\n6\n" + BODY, "cut short"),
        ("2\n4 4\n" + BODY + "4 4\n1 2", "cut short"),
        ("# Nodes: 4 Edges: 5\n" + BODY, "cut short"),
        ("1: 2 4\n2: 1 3\n3: 2 4", "4 has no list.*cut short"),
        (BODY + "-1\n" + BODY, "line 6: this follows the end mark"),
        (BODY + "END", "END stands among vertices"),
        (BODY + "0 0", "the 0 on its last line"),
        ("1 Oslo\n2 Rome\n3 Bern\n#\n1 2\n2 3\n3 1", "Oslo is unlike"),
        ("Graph A\na b\nb c\nc a\nGraph B\na b\nb c\nc d\nd a", "Graph is unlike"),
        ("a -> b, c\nb -> c\nc -> a", "line 1: write a colon"),
        ("a\tb, c\nb\tc\nc\ta", "b, c is unlike"),
        ("1 2\n2 3\n3 4\n4 01", "is unlike"),
        ("from,to,oneway\na,b,yes\nb,c,no", "both arcs and edges"),
        ('{"directed": "false", "edges": [[1, 2]]}', "not true or false"),
        ('{"nodes": ["a", "b"], "edges": [[0, 1]]}', "no node"),
        ('{"num_nodes": 3, "edges": [[1, 2]]}', "num_nodes is 3"),
        ("1 2 3\n0 2 3\n0 1 3\n0 1 2", "may list the neighbours"),
        (",a,b,c\na,x,x,x\nb,x,x,\nc,x,,x", "write 1 for an edge"),
        ('{"start": 1, "edges": [[1, 2]]}', "give --start"),
        ('{"n": 3, "edges": [[1, 2]]}', "n is 3, and it names 2"),
        ("2024\n" + BODY, "2024 is unlike"),
        ("a b\nb c\nc a\nPage 1", "1 is unlike the labels"),
        ("Oslo,Rome\nRome,Bern\nBern,Oslo\nEND", "END is unlike"),
        ("a b c\nb a c\nc a b\n*", "--input-format adjacency"),
        ("Roads:\nOslo: Rome\nRome: Oslo Bern\nBern: Rome", "Roads has no neighbours"),
        ("Author: Ann Lee\na b c d\nb a c\nc a b\nd a", "line 2: 4 cells"),
        ("Ann\nBob\nCy", "no edge|--cells"),
        ("edge(1,2).\nedge(X,Y) :- edge(Y,X).", "line 2: .* is not a fact"),
        ("edge(1,2).\nedge(2,1).\nedge(2,3).", "may be a graph .* or a digraph"),
        ("G.add_edge(1, 2)\nG.add_edge(2, 3)", "prose or code"),
        ("a[0] = 1\na[1] = 2", "prose or code"),
        ("a <- b\nb <- c", "line 1"),
        ("1->2 2->3\n3->4 4->1", "line 1"),
        ("1-2 2-3\n3-4 4-5\n5-6 6-1", "points or text"),
        ("Dear all, here is the graph.\nThanks, Ann", "prose or code"),
        ("0.5 1.5\n2.5 3.25\n7.5 1.25\n4.5 0.25", "points"),
        ("1 37 52\n2 49 49\n3 52 64\n4 20 26", "points"),
        ("x,y\n0,0\n0,1\n1,1\n1,0", "points in the plane"),
        ("city;lat;lon\nOslo;59,9;10,7\nRome;41,9;12,5", "points in the plane"),
        ("[(i, i + 1) for i in range(4)]", "code, not data"),
        ("{1: [2], 1: [3]}", "a key is given twice"),
        ('{"nodes": [{"id": "a"}], "links": [{"source": 0, "target": 1}]}', "no node"),
        ("<?xml version='1.0'?>", "XML"),
        ("[[0, 1], [1, 2]", "not whole JSON"),
        (b"PK\x03\x04\x14\0\0\0\x08\0abcdefgh", "not text"),
        (gzip.compress(BODY.encode(), mtime=0)[:-9], "cut short"),
        (gzip.compress(BODY.encode(), mtime=0)[:-8] + bytes(8), "cannot read"),
        ("Bw\nBw\n", "more than one graph"),
        ("Bw\nDQ\nBw\n", "line 2: a graph on 5 vertices takes 3 characters"),
        (">>graph6<<B!\n", "'!' cannot occur"),
        ("?\n", "no vertices"),
    ],
)
def test_bad_files(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


graphs = st.builds(
    nx.gnp_random_graph,
    st.integers(1, 17) | st.sampled_from([32, 62, 63, 64, 70]),
    st.sampled_from([0, 0.05, 0.3, 1]),
    st.integers(0, 1000),
)


@settings(max_examples=40)
@given(st.lists(graphs, min_size=1, max_size=4), st.booleans())
def test_graph6_and_sparse6_agree_with_networkx(saved, many, header):
    for write in (nx.to_graph6_bytes, nx.to_sparse6_bytes):
        path = saved(b"".join(write(graph, header=header) for graph in many * 2))
        assert list(map(contents, read_problems(path, {}))) == list(map(of_networkx, many * 2))


@pytest.mark.parametrize("n", [1, 5, 63])
def test_digraph6(read, n):
    graph = nx.gnp_random_graph(n, 0.3, seed=n, directed=True)
    bits = "".join(str(int(graph.has_edge(a, b) or a == b)) for a in graph for b in graph)
    body = [int(six.ljust(6, "0"), 2) for six in re.findall(".{1,6}", bits)]
    text = "&" + "".join(chr(63 + six) for six in ([n] if n < 63 else [63, 0, 0, n]) + body)
    assert contents(read(text)) == (set(graph), set(graph.edges))


def test_graph6_that_looks_like_something_else(saved):
    lines = [nx.to_graph6_bytes(nx.cycle_graph(n), header=False) for n in (36, 49, 38, 20, 25)]
    assert b"".join(line[:1] for line in lines) == b"cpeSX"
    for save in SAVES.values():
        path = saved(save("Some cycles\n" + b"".join(lines).decode() + ">Z 5 graphs\n"))
        assert [problem.n for problem in read_problems(path, {})] == [36, 49, 38, 20, 25]
    assert read_problem(saved("X" * 51 + "\n" + "." * 51), {}).space.shape == (2, 51)


def test_a_stream_is_read_as_it_arrives(monkeypatch):
    waiting = [b"Bw\nC", b"~\n", b"Bw", b""]
    buffer = SimpleNamespace(read1=lambda _: waiting.pop(0))
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=buffer))
    problems = read_problems("-", {"require": iter(["0:1"])})
    assert [(p.n, p.require, len(waiting)) for p in problems] == [
        (3, ((0, 1),), 3),
        (4, ((0, 1),), 2),
        (3, ((0, 1),), 0),
    ]


def test_graphs_before_a_bad_line_are_given(saved):
    problems = read_problems(saved("Bw\nC~\nC\n"), {})
    assert [next(problems).n, next(problems).n] == [3, 4]
    with pytest.raises(InputError, match="line 3"):
        next(problems)


@settings(max_examples=60)
@given(graphs, st.sampled_from([" ", ",", "\t", ";"]), st.sampled_from(["{}", "v{}", "Town {}"]))
def test_edge_lists_agree_with_networkx(read, graph, delimiter, form):
    if form != "{}" and (delimiter != " " or " " not in form):
        graph = nx.relabel_nodes(graph, form.format)
    file = io.BytesIO()
    nx.write_edgelist(graph, file, delimiter=delimiter, data=len(graph) % 2 == 0)
    file.write("".join(f"{v}{delimiter}{v}\n" for v in nx.isolates(graph)).encode())
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".* is on no line")
        assert contents(read(file.getvalue(), input_format="edges")) == of_networkx(graph)
        try:
            found = read(file.getvalue())
        except InputError as doubt:
            assert "--input-format edges" in str(doubt)
            assert not nx.is_connected(graph)
        else:
            assert contents(found) == of_networkx(graph)


WRITERS = {
    "graphml": nx.write_graphml,
    "gexf": nx.write_gexf,
    "gml": nx.write_gml,
    "pajek": nx.write_pajek,
    "dot": nx.nx_pydot.write_dot,
    "literal": lambda graph, path: path.write_text(
        json.dumps(nx.node_link_data(graph, edges="links"))
    ),
}


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("format", WRITERS)
def test_what_networkx_writes(saved, format, directed):
    graph, path = nx.gnp_random_graph(9, 0.3, seed=1, directed=directed), saved("")
    WRITERS[format](graph, path)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*weights are ignored")
        problem = read_problem(path, {})
    pair = tuple if directed else frozenset
    assert contents(problem) == (set(graph), set(map(pair, graph.edges)))
    assert problem.space.read == {
        "format": format,
        "vertices": 9,
        "edges": len(graph.edges),
        "directed": directed,
        "metric": None,
    }


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("4 3\n3 2\n2 1\n1 4", {"counted": (4, 3), "edges": (4, 4)}),
        ("5 4\n" + BODY, {"counted": (5, 4), "edges": (5, 5)}),
        ("Lyon,Nice\nRome,Bonn\nBonn,Oslo\n", {"headed": (3, 2), "edges": (5, 3)}),
        ("1 2 4\n2 1 3\n3 2 4\n4 3 1", {"edges": (4, 3), "adjacency": (4, 4)}),
        ("4 4\n2 4\n1 3\n2 4\n1 3", {"counted": (4, 2), "metis": (4, 4)}),
        ("[[0, 5, 2], [5, 0, 3], [2, 3, 0]]", {"matrix": (3, 3), "edges": (4, 2)}),
    ],
)
def test_two_readings_are_both_named(read, text, sizes):
    warnings.filterwarnings("ignore", ".*weights are ignored")
    with pytest.raises(InputError) as refusal:
        read(text)
    assert set(re.findall(r"--input-format (\w+)", str(refusal.value))) == set(sizes)
    for format, size in sizes.items():
        graph = read(text, input_format=format).graph
        assert (graph.n, len(graph.edges)) == size


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("3 3\n1 2\n2 3\n3 1\n4 4\n" + BODY + "0 0", None),
        ("Graph 1\n1: 2 3\n2: 1 3\n3: 1 2\nGraph 2\n1: 2\n2: 1 3\n3: 2 4\n4: 3", None),
        ("3\n011\n101\n110\n\nGraph 2, order 4.\n0100\n1010\n0101\n0010", "matrix"),
        ("graph { a -- b -- c } graph { 1 -- 2 -- 3 -- 4 }", None),
        (b">>planar_code be<<\3\2\0\1\3\0\2\0\0\0\4" + bytes(8), None),
    ],
)
def test_several_graphs_in_a_file(saved, text, format):
    problems = list(read_problems(saved(text), {"input_format": format}))
    assert [problem.n for problem in problems] == [3, 4]
    assert problems[1].space.name.endswith(", graph 2")


def test_python_values():
    ring = nx.cycle_graph(4)
    matrix = nx.to_numpy_array(ring)
    for value in (
        list(ring.edges),
        ring.edges,
        set(map(frozenset, ring.edges)),
        np.array(ring.edges),
        nx.to_dict_of_lists(ring),
        nx.to_dict_of_dicts(ring),
        matrix,
        matrix.astype(int).tolist(),
        nx.to_scipy_sparse_array(ring),
    ):
        assert contents(read_problem(value, {})) == of_networkx(ring)
    assert read_problem(np.triu(matrix), {}).directed
    assert read_problem([("a", "b")], {"input_format": "arcs"}).directed
    assert contents(read_problem(matrix > 0, {"input_format": "matrix"})) == of_networkx(ring)
    for mask in (matrix == 0, (matrix == 0).tolist()):
        board = read_problem(mask, {}).space
        assert (board.shape, board.n) == ((4, 4), 8)
    for value in (3.5, [(1, 2), 3], [(1,)], {1: 2}, np.ones((5, 4)), np.zeros((2, 2), bool)):
        with pytest.raises(InputError):
            read_problem(value, {})


@pytest.mark.parametrize("form", ["a{} a{}", "a {}, a {}", "é{}\té{}", "a_{};a_{}", "{}a|{}a"])
def test_names_are_read_alike_by_the_block_and_by_the_line(read, monkeypatch, form):
    ring = lines(form, [(v, (v + 1) % 300) for v in range(300)])
    heading = next(mark for mark in ",\t;| " if mark in form).join(["from", "to\n"])
    text = heading + ring + "\n" + heading + ring
    by_line = read(text)
    monkeypatch.setattr(rows, "BLOCK", 30)
    by_block = read(text)
    assert by_block.n == 300
    assert by_block.space.labels == by_line.space.labels
    assert contents(by_block) == contents(by_line)


def test_text_is_read_without_importing_pillow(saved):
    script = (
        "import sys; from hamtour.questions.reading import read_problem; "
        "read_problem(sys.argv[1], {}); sys.exit('PIL' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, saved(BODY)], check=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BODY + "4 x\n", "x stands among vertices that are numbers"),
        ("Oslo,Rome\nRome,Bern\nBern,OSLO\n", "Oslo and OSLO look like one vertex"),
        ("from,to\nOslo,Rome\nRome,Bern\nBern,Oslo.\n", "Oslo and Oslo. look like one vertex"),
        ("Oslo Rome\nRome Bern\nBern Oslo\n\nNotes\n", "Notes comes only after line 3"),
        ("Oslo Rome\nRome Bern\nBern Oslo\n\nstart Oslo\n", "start comes only after line 3"),
    ],
)
def test_a_label_that_may_be_a_slip_is_asked_about(saved, text, cause):
    with pytest.raises(InputError, match=f"{cause}.*--input-format edges"):
        hamtour.solve(saved(text))
    assert hamtour.solve(saved(text), input_format="edges").status == "none"


def test_a_letter_and_its_capital_are_two_vertices(saved):
    assert len(hamtour.solve(saved("a A\nA b\nb B\nB a\n")).tour) == 4


@pytest.mark.parametrize("missing", [None, float("nan")])
def test_a_missing_end_is_no_vertex(missing):
    with pytest.raises(InputError, match="one end of an edge is missing"):
        hamtour.solve([(1, 2), (2, 3), (3, missing)])
