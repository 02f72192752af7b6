"""Tables as strangers write them: each is read as its owner meant, or refused with a way on."""

import itertools
import json
import warnings
from decimal import Decimal
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import hamtour
from hamtour.formats.pictures import picture_of
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem

SAMPLES = Path(__file__).parents[1] / "samples" / "tables"
CASES = json.loads((SAMPLES / "cases.json").read_text())
COST = {"minimize": "weight"}
TOWNS = ["Ashby", "Birkin", "Colne", "Dacre"]
MATRIX = np.array([[0, 5, 7, 9], [5, 0, 11, 13], [7, 11, 0, 15], [9, 13, 15, 0]])
WEIGHTS = [5, 7, 9, 11, 13, 15]
FRAME = pd.DataFrame(MATRIX, index=TOWNS, columns=TOWNS)
EDGES = nx.to_pandas_edgelist(nx.from_pandas_adjacency(FRAME))
UPPER = FRAME.where(np.triu(MATRIX) > 0)
PLACES = pd.DataFrame({"name": TOWNS[:3], "x": [0, 3, 1.5], "y": [0, 4, 2]})
LENGTHS = [5, Decimal("2.5"), Decimal("2.5")]


@pytest.fixture(autouse=True)
def quietly():
    warnings.simplefilter("ignore")


@pytest.fixture
def problem(saved):
    return lambda space, **words: read_problem(
        saved(space) if isinstance(space, str) else space, words
    )


def weights(problem):
    cost = problem.objective.cost
    return [cost.amount(value) for value in cost.values.tolist()]


def rows(form, between=" "):
    lines = (between.join(map(str, row)) for row in MATRIX.tolist())
    return "".join(form.format(*each) + "\n" for each in zip(lines, TOWNS, strict=True))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"][1])
def test_a_strangers_file(cli, offered, monkeypatch, case):
    def is_right(record):
        record |= record.get("read") or {}
        return all(record.get(key) == value for key, value in case["right"].items())

    monkeypatch.chdir(SAMPLES)
    done = cli("", *case["args"], "--json")
    if done.code != 2:
        assert is_right(done.json)
        return
    assert case["may_refuse"] and done.err.count("\n") == 1
    answers = []
    for way in offered(done.err):
        said = [(key, x) for key, value in way.items() for x in np.atleast_1d(value)]
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in said]
        answers.append(cli("", *case["args"], *flags, "--json").json)
    assert not answers or any(map(is_right, answers))


@pytest.mark.parametrize(
    "space",
    [
        FRAME,
        UPPER,
        UPPER.T,
        FRAME[TOWNS[::-1]],
        FRAME.reset_index(),
        FRAME.reset_index(drop=True),
        FRAME.assign(demand=[3, 1, 4, 1]),
        pd.DataFrame(MATRIX),
        EDGES,
        EDGES.to_dict("records"),
        FRAME.to_dict(),
        json.dumps(
            {a: [[b, x] for b, x in enumerate(row) if x] for a, row in enumerate(MATRIX.tolist())}
        ),
        np.ma.masked_equal(MATRIX, 0),
        EDGES.rename(columns={"source": "Town A", "target": "Town B", "weight": "km"}).assign(
            road="A1"
        ),
        np.triu(MATRIX),
        np.tril(MATRIX).tolist(),
        scipy.sparse.csr_array(MATRIX),
        FRAME.to_csv(),
        FRAME.to_string(),
        FRAME.rename_axis("town").to_string(),
        FRAME.rename(index={"Colne": "New Colne"}, columns={"Colne": "New Colne"}).to_string(),
        FRAME.rename(columns={"Colne": "Colne."}).to_csv(),
        FRAME.rename(columns=lambda town: town[0]).to_csv(),
        FRAME[TOWNS[::-1]].to_csv(),
        FRAME.reset_index().to_csv(),
        FRAME.assign(town=TOWNS).to_csv(index=False),
        FRAME.assign(**{"": TOWNS}).to_csv(index=False),
        FRAME.reset_index(drop=True).to_csv(),
        pd.concat([FRAME, FRAME.sum().to_frame("Total").T]).assign(Total=1).to_csv(),
        FRAME.to_csv() + "\nSource: the county's survey\n",
        UPPER.to_csv(),
        UPPER.to_csv(index=False),
        UPPER.to_csv(header=False),
        UPPER.to_csv(header=False, index=False),
        UPPER.T.to_csv(index=False),
        UPPER.to_csv(na_rep="NA"),
        pd.DataFrame(MATRIX).to_csv(),
        pd.DataFrame(MATRIX).to_csv(index=False),
        pd.DataFrame(MATRIX, index=[9, 17, 55, 104], columns=[9, 17, 55, 104]).to_csv(),
        EDGES.to_csv(),
        str(MATRIX),
        str(MATRIX * 1.0),
        repr(MATRIX),
        "# Ashby,Birkin,Colne,Dacre\n" + rows("{}", ","),
        "|  | Ashby | Birkin | Colne | Dacre |\n|---|---|---|---|---|\n"
        + rows("| {1} | {0} |", " | "),
        rows("{};"),
        rows("[{}],", ", "),
        rows("{1}\t{0}"),
        "4\nAshby\nBirkin 5\nColne 7 11\nDacre 9 13 15\n",
        "       Ashby Birkin Colne\nBirkin 5\nColne 7 11\nDacre 9 13 15\n",
        "Distances\nA,-1\nB,5,-1\nC,7,11,-1\nD,9,13,15,-1\n",
        "4 6 1\n" + "1 2 5\n1 3 7\n1 4 9\n2 3 11\n2 4 13\n3 4 15\n0 0\n",
        "0\n5 0\n7 11 0\n9 13 15 0\n",
        "0 5 7 9\n0 11 13\n0 15\n0\n",
        ",A,B,C,D\nA,A,5,7,9\nB,5,B,11,13\nC,7,11,C,15\nD,9,13,15,D\n",
        "graph { edge [weight=5]; 1 -- 2; 1 -- 3 [weight=7]; edge [weight=9]; 1 -- 4;"
        '2 -- 3 [weight="11"]; subgraph { edge [weight=13]; 2 -- 4 } 3 -- 4 [weight=15] }',
        '<graphml><key id="w" for="edge" attr.name="weight" attr.type="int"><default>15</default>'
        '</key><graph edgedefault="undirected"><edge source="3" target="4"/>'
        + "".join(
            f'<edge source="{a}" target="{b}"><data key="w">{weight}</data></edge>'
            for a, b, weight in [(1, 2, 5), (1, 3, 7), (1, 4, 9), (2, 3, 11), (2, 4, 13)]
        )
        + "</graph></graphml>",
        "Graph[{1<->2, 1<->3, 1<->4, 2<->3, 2<->4, 3<->4}, EdgeWeight -> {5, 7, 9, 11, 13, 15}]",
    ],
)
def test_one_table_of_distances(problem, space):
    found = problem(space, **COST)
    assert (weights(found), found.directed) == (WEIGHTS, False)


@pytest.mark.parametrize("between", [",", " ", "\t"])
@pytest.mark.parametrize("unit", ["-", "km", "(km)"])
@pytest.mark.parametrize("title", ["", "Distances\n"])
def test_units_under_the_names(problem, title, unit, between):
    top = f"{title}{between.join(TOWNS)}\n{between.join([unit] * 4)}\n"
    found = problem(top + rows("{}", between), **COST)
    assert (list(found.space.labels), weights(found)) == (TOWNS, WEIGHTS)


def test_a_first_vertex_with_no_edges_is_no_row_of_units(problem):
    found = problem("A,B,C,D\n-,-,-,-\n-,-,1,1\n-,1,-,1\n-,1,1,-\n")
    assert found.graph.degrees.tolist() == [0, 2, 2, 2]


@pytest.mark.parametrize(
    ("space", "words"),
    [
        (PLACES, {}),
        (PLACES.set_index("name"), {}),
        (PLACES[["x", "y"]].to_numpy(), {}),
        (pd.DataFrame(PLACES[["x", "y"]].to_numpy()).to_csv(), {}),
        (PLACES.to_string(), {}),
        (PLACES.to_dict("records"), {}),
        ("V1,V2\n0,0\n3,4\n1.5,2\n", {"metric": "plane"}),
        ([(1, 0.0, 0.0), (2, 3.0, 4.0), (3, 1.5, 2.0)], {"metric": "plane"}),
        (PLACES.to_json(orient="records"), {}),
        ("# y x\n0 0\n4 3\n2 1.5\n", {}),
        ("name,x,y\n,km,km\nA,0,0\nB,3,4\nC,1.5,2\n", {}),
        ("3\n1 0 0\n2 3 4\n3 1.5 2\nEOF\n", {}),
        ("name,lat,lon\nA,0,0\nB,3,4\nC,1.5,2\n", {"metric": "plane"}),
        ("n,k,east,up\nA,7,0,0\nB,7,3,4\nC,7,1.5,2\n", {"columns": "n,EAST,4", "metric": "plane"}),
        (PLACES.assign(z=[9, 2, 7]), {"columns": ["x", "y"]}),
        ({"A": (0, 0), "B": (3, 4), "C": (1.5, 2)}, {"metric": "plane"}),
    ],
)
def test_one_list_of_points(problem, space, words):
    found = problem(space, **COST, **words)
    assert (weights(found), found.space.read["metric"]) == (LENGTHS, "plane")


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("stop_id,stop_lon,stop_lat\n7,0,90\n8,10,0\n", {}),
        ("x (longitude);y (latitude)\n0,000;90,000\n10,500;0,000\n", {}),
        ("Ort,Breite,Länge\nPol,90°,0°\nGolf,0°,10.5°\n", {"metric": "globe"}),
        ([(90, 0), (0, 10)], {"metric": "globe"}),
    ],
)
def test_a_quarter_of_the_globe(problem, space, words):
    found = problem(space, **COST, **words)
    assert (round(weights(found)[0]), found.space.read["metric"]) == (10008, "globe")


@pytest.mark.parametrize(
    ("entries", "values"),
    [
        (("9007199254740993", "0.1", "1e-20"), (2**53 + 1, "0.1", "1e-20")),
        (("1.000000000000000056e-01", "−2.5", "3"), ("0.1", "-2.5", 3)),
        (("1.234,5", "1.234", "2,5"), ("1234.5", 1234, "2.5")),
        (("1,234.5", "1,234", "1 234"), ("1234.5", 1234, 1234)),
    ],
)
def test_numbers_stay_exact(problem, entries, values):
    text = ";a;b;c\na;0;{0};{1}\nb;{0};0;{2}\nc;{1};{2};0\n".format(*entries)
    assert weights(problem(text, **COST)) == [*map(Decimal, values)]


def shape(problem):
    if picture := picture_of(problem):
        return "/".join("".join(line.split()) for line in picture.splitlines())
    if (problem.space.read or {}).get("metric"):
        return round(weights(problem)[0])
    return problem.n, len(problem.legal_moves), problem.directed


ZEROS = [[0, 0, 7, 9], [0, 0, 11, 13], [7, 11, 0, 15], [9, 13, 15, 0]]


@pytest.mark.parametrize(
    ("space", "words", "shapes"),
    [
        (ZEROS, COST, [(4, 5, False), (4, 6, False)]),
        (np.array(ZEROS), COST, [(4, 5, False), (4, 6, False)]),
        ("999 999 7 9\n999 999 1 3\n7 1 999 5\n9 3 5 999", COST, [(4, 5, False), (4, 6, False)]),
        ("0 -1 7 9\n-1 0 1 3\n7 1 0 5\n9 3 5 0", COST, [(4, 5, False), (4, 6, False)]),
        ("0 -1 0 9\n-1 0 1 3\n0 1 0 5\n9 3 5 0", COST, [(4, m, False) for m in (4, 5, 5, 6)]),
        (FRAME.replace(13, -1).to_csv(), {}, [(4, 5, False), (4, 6, False)]),
        (FRAME.replace(13, 2**31 - 1).to_csv(), {}, [(4, 5, False), (4, 6, False)]),
        (FRAME.replace(13, 9999).to_csv(), {}, [(4, 5, False), (4, 6, False)]),
        (FRAME.replace(13, 99).to_csv(), {}, [(4, 5, False), (4, 6, False)]),
        (FRAME.replace(13, 1000).to_csv(), {}, [(4, 5, False), (4, 6, False)]),
        ("1 2\n2 3\n3 4\n4 1\n\n1 2\n2 3\n3 1\n", {}, [(4, 5, False)]),
        ("1 2\n2 3\n3 1\n# the second\n3 4\n4 2\n2 3\n", {}, [(4, 5, False)]),
        ("0,1,2\n.,.,.\n.,#,.\n", {}, ["123/.../.#."]),
        ([("a", 0, 0), ("b", 3, 4), ("c", 1, 1)], COST, [5, (6, 3, False)]),
        (FRAME.replace(13, "NA").to_csv(), COST, [(4, 5, False)]),
        (UPPER.replace(13, None).to_csv(), COST, [(4, 5, False), (4, 5, True)]),
        (FRAME.assign(Elvet=3, Filey=4).to_csv(), COST, [(4, 6, False)]),
        ("1 5 7 9\n5 2 1 3\n7 1 0 5\n9 3 5 4", COST, [(4, 6, False)]),
        ("a b 1\nb a 2\nb c 3\nc a 4", COST, [(3, 4, True)]),
        ("a -> b 1\nb -> c 3\nc -> a 4", COST, [(3, 3, True)]),
        ("a b 1 7\nb c 3 8\nc a 4 9", COST, [(3, 3, False), (3, 3, False), 2]),
        ("# a directed graph\n1 2\n2 3\n3 1", {}, [(3, 3, True), (3, 3, False)]),
        ({1: [2, 3], 2: [3], 3: []}, {}, [(3, 3, False), (3, 3, True)]),
        ("0:1:3\n1:2\n2:3\n3\n", {}, [(4, 4, False), (4, 4, True)]),
        ("1:2,3\n2:3\n", {}, [(3, 3, False), (3, 3, True)]),
        ("x,y,lat,lon\n0,0,90,0\n3,4,0,0\n", COST, [10008, 5]),
        ("Ort,Breite,Länge\nPol,90,0\nGolf,0,0.5\nKap,-34,18\n", COST, [90, 10008]),
        ("x,y\n90,0\n0,0\n", {**COST, "metric": "globe"}, [10008, 10008]),
        ("1 0 0\n0 0 0\n", {"cells": "0"}, ["1../...", "#../..."]),
        ("1 -1\n-1 2\n", {"piece": "king"}, ["1./.2", "1#/#2"]),
        ("..\n..\n\n..\n..\n", {}, ["../../../..", "../..//../.."]),
        ("1,,\n,,\n,,9\n", {"piece": "king"}, ["1../.../..9"]),
        ("1 5 7\n2 8 3\n3 4 4\n4 1 2\n5 3 3\n", COST, [5, (6, 5, False)]),
        ("1 _ _\n_ _ 6\n", {"piece": "king"}, ["1../..6"]),
    ],
)
def test_each_way_on_works_and_gives_its_own_problem(problem, offered, space, words, shapes):
    with pytest.raises(InputError) as refusal:
        problem(space, **words)
    assert [shape(problem(space, **words | way)) for way in offered(refusal.value)] == shapes


@pytest.mark.parametrize(
    "text",
    ["# films directed by the same person\n1 2\n2 3\n3 1", "#x\n# GMT Fri\n# \n3 1\n2 3\n1 2\n"],
)
def test_only_a_known_header_directs_a_graph(problem, text):
    assert shape(problem(text)) == (3, 3, False)


@pytest.mark.parametrize(
    ("space", "words", "cause"),
    [
        (FRAME.replace(13, "13 km").to_csv(), COST, "line 3: .*Birkin to Dacre is '13 km'"),
        ("from,to,distance,route\na,b,12 km,2\nb,c,5 km,4", COST, "have distance, route"),
        (";a;b;c\na;0;1.200;2.500\nb;1.200;0;950\nc;2.500;950;0", COST, "decimals or thousands"),
        ("1.0e+03 *\n0 1.2 2.5 1\n1.2 0 3.3 1\n2.5 3.3 0 1\n1 1 1 0", COST, "MATLAB"),
        ("name,lat,NS,lon\nA,52.5,N,13.4\nB,33.9,S,18.4", COST, "line 3: for the south"),
        ("0,1\n10,25\n35,75\n95,15", COST, "pandas's heading"),
        (nx.DiGraph([(0, 1)]).edges, {}, "give the graph itself"),
        (FRAME.to_csv()[:-4], COST, "line 5: 3 entries"),
        (FRAME[:3].to_csv(), COST, "3 rows and 4|Dacre has no row"),
        (rows("{}").replace(" 11 0", " 0"), COST, "line 3: 3 entries, and a row must have 4"),
        ("0 5 7 9\n5 0 1 3\n7 1 0 5\n", {"input_format": "matrix"}, "3 rows and 4 columns"),
        ("B,3,4\nA,n/a,0\nC,1.5,2\nD,7,1", COST, "line 2: the coordinate in column 2"),
        ("name,x,y\nA,0,0\nB,,\nC,1,2\n", COST, "line 3: the coordinate in column 2 is missing"),
        ("New York 40.7 -74.0\nRome 41.9 12.5\nBern 46.9 7.4", COST, "line 1: 4 cells"),
        ("name,lat,lon\nA,91,0\nB,0,0\n", COST, "A is at 91, 0"),
        (PLACES, {**COST, "columns": "name,x,height"}, "no column is called height"),
        (PLACES, {**COST, "columns": "1,2,9"}, "nothing in column 9"),
        (EDGES, {**COST, "metric": "globe"}, "coordinates"),
        ("p edge 2 1\ne 1 2", {"columns": "1,2"}, "--columns does not apply"),
        (nx.cycle_graph(3), {"no_edge": 0}, "--no-edge does not apply"),
        ((8, 8), {"metric": "plane"}, "--metric"),
        (FRAME, {"no_edge": ["none", 0]}, "takes no number"),
        ("digraph { a -> b [dir=both] }", {}, "dir=both"),
        ("graph { edge [dir=forward]; a -- b }", {}, "dir=forward"),
        ("from,to\n1,2\n2,NaN\n3,1\n", {}, "NaN stands where"),
        ("NaN,0,0\n0,5,0\n0,0,1\n", {"piece": "king"}, "line 1, column 1: unknown character 'NaN'"),
        ("1 -> 2,4\n2 -> 1,3\n3 -> 2,4\n4 -> 1,3", {"input_format": "arcs"}, "write a colon"),
        ("edge(1,2). start(1).", {}, "start/1 .*--start"),
        (
            "TYPE: TSP\nDIMENSION: 1\nNODE_COORD_SECTION\n1 0 0\nDEPOT_SECTION",
            COST,
            "DEPOT_SECTION",
        ),
    ],
)
def test_a_refusal_names_the_cause_and_the_cell(problem, space, words, cause):
    with pytest.raises(InputError, match=cause):
        problem(space, **words)


@pytest.mark.parametrize("form", ["{} {}", "v{},v{}", "{0},{0} -> {1},{1}"])
@pytest.mark.parametrize("gap", ["", "# more"])
def test_an_empty_line_among_the_edges_changes_nothing(problem, form, gap):
    lines = [form.format(a, b) for a, b in itertools.combinations(range(1, 6), 2)]
    for at in range(len(lines)):
        assert shape(problem("\n".join([*lines[:at], gap, *lines[at:]])))[:2] == (5, 10)


def test_a_weight_of_99_that_does_not_stand_out_is_an_edge(problem):
    assert shape(problem(FRAME.replace({13: 99, 15: 60}).to_csv())) == (4, 6, False)


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.int16])
@pytest.mark.parametrize("top", [100, 120])
def test_small_integers_do_not_overflow_in_the_search_for_a_mark(problem, kind, top):
    weights = np.where(MATRIX == 15, top, 7 * MATRIX).astype(kind)
    assert shape(problem(weights)) == (4, 6, False)


def test_gml_with_an_exponent_and_no_point(problem):
    text = "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 weight 1e+05 ] ]"
    assert weights(problem(text, **COST)) == [100_000]


def test_a_masked_entry_is_no_edge(problem):
    assert weights(problem(np.ma.masked_equal(MATRIX, 13), **COST)) == [5, 7, 9, 11, 15]


def test_no_edge_applies_to_a_tsplib_matrix(problem):
    text = (SAMPLES / "on-towns.tsp").read_text()
    assert weights(problem(text, **COST, no_edge=[16, 86])) == [27, 54, 56, 20, 64, 14, 59, 25]


def test_a_dataframe_is_solved_by_its_labels():
    answer = hamtour.solve(FRAME.replace(5, 0), minimize="weight", no_edge=0, start="Colne")
    assert (answer.value, answer.tour[0]) == (40, "Colne")


@pytest.mark.parametrize(("order", "n"), [*itertools.product("<>", [256, 257, 513]), ("<", 3)])
def test_large_planar_code_under_the_bare_header(read, n, order):
    lists = [x for v in range(n) for x in ((v - 1) % n + 1, (v + 1) % n + 1, 0)]
    found = read(b">>planar_code<<\0" + np.array([n, *lists], f"{order}u2").tobytes())
    assert found.n == n and found.is_move(0, n - 1) and found.is_move(1, 2)


@pytest.mark.parametrize(
    "text", ["281\n0 1 2 3", "Ashby Birkin Colne Dacre", "7 8 9 10", "0 1 two 3"]
)
def test_a_tour_that_is_not_understood_is_not_called_invalid(cli, text):
    Path("tour").write_text(text)
    Path("graph").write_text(rows("{}"))
    assert cli("check tour --on graph").code == 2
