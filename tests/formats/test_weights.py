"""Weights, from each kind of source, and TSPLIB's rules."""

from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from hamtour import InputError
from hamtour.questions.reading import read_problem

EDGES = [(1, 2, 5), (1, 3, 7), (1, 4, 9), (2, 3, 11), (2, 4, 13), (3, 4, 15)]
WEIGHTS = [weight for *_, weight in EDGES]
MATRIX = [[0, 5, 7, 9], [5, 0, 11, 13], [7, 11, 0, 15], [9, 13, 15, 0]]
TSP = "NAME: t\nTYPE: {}\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: {}\n{}\nEOF\n"


def lines(form):
    return "".join(form.format(*edge) + "\n" for edge in EDGES)


def explicit(layout, numbers, kind="TSP"):
    return TSP.format(
        kind, 4, "EXPLICIT", f"EDGE_WEIGHT_FORMAT: {layout}\nEDGE_WEIGHT_SECTION\n{numbers}"
    )


def weights(space, cost="weight", **words):
    if isinstance(space, str):
        Path("file").write_text(space)
    problem = read_problem("file" if isinstance(space, str) else space, {"minimize": cost, **words})
    found = problem.objective.cost
    return [found.amount(value) for value in found.values.tolist()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "space",
    [
        lines("{} {} {}"),
        "4 6\n" + lines("{} {} {}"),
        "Roads of the county\n\nFrom;To;Km\n" + lines("{};{};{},0"),
        "source,target,name,Weight\n" + lines("{},{},road,{}"),
        lines("{} {} {{'weight': {}}}"),
        "p edge 4 6\n" + lines("e {} {} {}"),
        "\n".join(" ".join(map(str, row)) for row in MATRIX),
        "\n".join(nx.generate_gml(nx.from_numpy_array(np.array(MATRIX)))),
        explicit("UPPER_ROW", "5 7 9\n11 13\n15"),
        explicit("LOWER_DIAG_ROW", "0 5 0 7 11 0 9 13 15 0"),
        explicit("UPPER_COL", "5 7 11 9 13 15"),
        explicit("FULL_MATRIX", " ".join(str(x) for row in MATRIX for x in row)),
        EDGES,
        np.array(MATRIX),
        nx.from_numpy_array(np.array(MATRIX)),
        nx.to_dict_of_dicts(nx.from_numpy_array(np.array(MATRIX))),
    ],
)
def test_each_source_gives_the_same_weights(space):
    assert weights(space) == WEIGHTS


def test_a_column_is_chosen_by_its_name():
    assert weights("from,to,km,toll\n" + lines("{},{},{},0.5"), "TOLL") == [Decimal("0.5")] * 6


@pytest.mark.parametrize(
    "space",
    [
        explicit("FULL_MATRIX", "9 1 2 3 4 9 5 6 7 8 9 9 1 2 3 9", "ATSP"),
        "0 1 2 3\n4 0 5 6\n7 8 0 9\n1 2 3 0\n",
    ],
)
def test_an_asymmetric_matrix_is_a_digraph(space):
    assert weights(space) == [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3]


@pytest.mark.parametrize(
    ("rule", "p", "q", "distance"),
    [
        ("EUC_2D", "0 0", "1.5 2", 3),  # a half goes up
        ("CEIL_2D", "0 0", "1 1", 2),
        ("MAN_2D", "0 0", "1.2 1.2", 2),
        ("MAX_3D", "0 0 0", "1 4.6 2", 5),
        ("ATT", "6734 1453", "2233 10", 1495),  # the first two points of att48
        ("GEO", "16.47 96.10", "16.47 94.44", 153),  # and of burma14
    ],
)
def test_the_rules_of_tsplib(rule, p, q, distance):
    assert weights(TSP.format("TSP", 2, rule, f"NODE_COORD_SECTION\n1 {p}\n2 {q}")) == [distance]


@pytest.mark.parametrize(
    "space", ["name,x,y\nA,0,0\nB,3,4\nC,1.5,2\n", "0 0\n3 4\n1.5 2\n", [(0, 0), (3, 4), (1.5, 2)]]
)
def test_points(space):
    assert weights(space) == [5, Decimal("2.5"), Decimal("2.5")]


def test_a_row_of_totals_is_no_point():
    points = "name,x,y\nA,0,0\nB,3,4\nC,1.5,2\n"
    assert weights(points + "Total,4.5,6\n") == weights(points)
    assert len(weights(points + "Total,9,9\n")) == 6


@pytest.mark.parametrize("mark", ["0", "inf", "∞", "-", "NaN", ""])
def test_a_first_row_of_weights_is_not_taken_for_labels(cli, mark):
    Path("m.csv").write_text("_,2,9,4\n2,_,6,3\n9,6,_,8\n4,3,8,_\n".replace("_", mark))
    flags = "" if mark else "--input-format matrix"
    assert cli(f"solve m.csv --minimize weight --json {flags}").json["value"] == 20


def test_latitude_and_longitude_give_kilometres():
    assert round(weights("city,lat,lon\nPole,90,0\nGulf,0,0\n")[0]) == 10008


@pytest.mark.parametrize(
    ("space", "cost", "cause"),
    [
        ("a b 1\nb c\nc a 2\n", "weight", "weight of b:c is missing"),
        ("from,to,km\na,b,1\nb,c,\nc,a,2\n", "km", "km of b:c is missing"),
        ("a b 1\nb c far\nc a 2\n", "weight", "b:c is 'far', which is not a number"),
        ("a b 1\nb c inf\nc a 2\n", "weight", "b:c is inf, which is not finite"),
        ("a b 1\nb c 1e999\nc a 2\n", "weight", "b:c has over 60 digits"),
        ("a b 1\nb c 2\nc a 2\nb a 3\n", "weight", "a:b is both 1 and 3"),
        ("from;to;km\na;b;1,234\nb;c;1\nc;a;2\n", "km", "decimals or thousands"),
        ("\ta\tb\tc\na\t0\t600\t3,700\nb\t600\t0\t5\nc\t3,700\t5\t0\n", "weight", "or thousands"),
        ("from,to,km,toll\na,b,1,2\n", "time", "its edges have km, toll"),
        (
            "0 1 2 3\n1 0 5 6\n2 5 0 9\n3 6 9 0\n",
            "weight",
            "names (--input-format labelled) or weights",
        ),
        (
            ",2,9,4\n2,,6,3\n9,6,,8\n4,3,8,\n",
            "weight",
            "names (--input-format labelled) or weights",
        ),
        ("1 2\n2 3\n3 1\n", "weight", "--input-format points"),
        (explicit("UPPER_ROW", "5 7 9"), "weight", "has 3 weights, and a UPPER_ROW has 6"),
        (TSP.format("TSP", 3, "EUC_2D", "NODE_COORD_SECTION\n1 0 0"), "weight", "all 3 points"),
        (TSP.format("TSP", 9999, "EUC_2D", "NODE_COORD_SECTION"), "weight", "limit is 5,000"),
        (nx.cycle_graph(3), {(0, 1): 1, (1, 2): 2, (0, 2): None}, "cost of 0:2 is missing"),
        (nx.path_graph(3), {(0, 2): 1}, "is not a move"),
        (nx.cycle_graph(3), lambda a, b: 1 / a, "cost of 0 and 1 raised ZeroDivisionError"),
        (nx.cycle_graph(3), lambda a, b: a, "is both"),
    ],
)
def test_a_bad_weight_is_named(space, cost, cause):
    with pytest.raises(InputError) as error:
        weights(space, cost)
    assert cause in str(error.value)


def test_a_tsp_needs_an_objective_and_its_certificate_is_held_against_it(cli):
    Path("t.tsp").write_text(explicit("UPPER_ROW", "5 7 9 11 13 16"))
    assert "add --minimize weight" in cli("solve t.tsp").err
    assert (
        cli("solve t.tsp --minimize weight --certificate c.json -o t.tour --json").json["value"]
        == 40
    )
    assert cli("check c.json --on t.tsp").code == 0
    assert "Its value is 40" in cli("check t.tour --on t.tsp --minimize weight").out
    assert cli("check c.json --on t.tsp --maximize weight").code == 1
    Path("t.tsp").write_text(explicit("UPPER_ROW", "5 7 9 11 13 17"))
    assert "differs in: objective" in cli("check c.json --on t.tsp").out


@pytest.mark.parametrize("word", ["minimize", "maximize"])
def test_a_dict_has_every_move_or_a_default(word):
    def read(costs):
        return read_problem(nx.cycle_graph(3), {word: costs})

    with pytest.raises(InputError, match=r"leaves out 2 of the moves, such as \(0, 2\)"):
        read({(0, 1): 5})
    assert read(Counter({(0, 1): 5})).n == 3


def test_a_defaultdict_supplies_the_other_moves_and_is_not_changed():
    costs = defaultdict(lambda: 7, {(1, 0): 5})
    assert weights(nx.cycle_graph(3), costs) == [5, 7, 7]
    assert len(costs) == 1
