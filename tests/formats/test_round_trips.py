"""A known problem is written in a random layout, and read back: the same, or refused.

Each writer gives a text, the words to read it with, and a test of what was read.
"""

import csv
import io
import itertools
import math
import warnings
from collections import Counter
from decimal import Decimal

import networkx as nx
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from hamtour.formats.pictures import picture_of
from hamtour.formats.tours import read_tour
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem

TOWNS = ["Ashby", "Birkin", "Colne", "Dacre", "Elvet", "Filey", "Goole", "Hedon", "Ilkley"]
SPACED = [
    "New York",
    "St. Ives",
    "Köln",
    "Le Havre",
    "Paris, TX",
    "Bonn",
    "San José",
    "Ely",
    "Oslo",
]
TITLES = ["Distances in km", "Survey of 2024", "Round trip", "Exported by the county office"]
COST = {"minimize": "weight"}


def some_names(random, n, separator):
    kinds = [TOWNS, list("ABCDEFGHI"), [f"c{k}" for k in range(1, 10)]]
    if separator != " ":
        kinds += [SPACED, [f"Stop {k}" for k in range(1, 10)]]
    return random.choice(kinds)[:n]


def spelled(number, comma):
    return str(number).replace(".", "," if comma else ".")


def saved_as(random, table, separator, titles=TITLES):
    """As a spreadsheet or a person would save it."""
    table = [[*map(str, row)] for row in table]
    if random.random() < 0.25:
        table = [[random.choice(titles)], *[[]] * random.randrange(2), *table]
    if random.random() < 0.1 and len(table) > 2:
        table.append([])
    if separator == " ":
        width = max(len(cell) for row in table[-2:] for cell in row) * random.randrange(2)
        return "".join(" ".join(cell.rjust(width) for cell in row) + "\n" for row in table)
    if random.random() < 0.7:
        width = max(map(len, table)) + (random.random() < 0.15)
        margin = [""] * (random.random() < 0.1)
        table = [margin + row + [""] * (width - len(row)) for row in table]
    file = io.StringIO()
    quoting = csv.QUOTE_ALL if random.random() < 0.15 else csv.QUOTE_MINIMAL
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(table)
    return file.getvalue()


def costs_of(problem):
    """The weight of each arc, by its labels."""
    cost, label = problem.objective.cost, problem.space.label
    moves = zip(problem.legal_moves.tolist(), cost.values.tolist(), strict=True)
    found = {(label(a), label(b)): cost.amount(value) for (a, b), value in moves}
    return found if problem.directed else found | {(b, a): x for (a, b), x in found.items()}


def a_matrix(random):
    n, separator = random.randint(4, 9), random.choice(",,;\t ")
    unit = random.choice([1, 1, Decimal("0.1"), Decimal("0.01")])
    is_symmetric, comma = random.random() < 0.75, separator == ";" and random.random() < 0.6
    weights = {arc: random.randint(11, 900) * unit for arc in itertools.permutations(range(n), 2)}
    if is_symmetric:
        weights = {arc: weights[min(arc), max(arc)] for arc in weights}
    blanks = [""] * (separator != " ")
    diagonal = random.choice(["0", "0", "0", "-", "inf", "-1", "9999", "NA", "X", *blanks])
    half = random.choice(["", "", "upper", "lower"]) if is_symmetric else ""
    filler, absent = random.choice(["", "", "0"]), random.choice(["inf", "-", *blanks])
    if not half and random.random() < 0.2:
        del weights[1, 3], weights[3, 1]

    def entry(a, b):
        if a == b:
            return diagonal
        if half == ("upper" if a > b else "lower"):
            return filler
        return spelled(weights[a, b], comma) if (a, b) in weights else absent

    table = [[entry(a, b) for b in range(n)] for a in range(n)]
    sides = random.choice(["", "top", "side", "both", "both", "numbers"])
    names = some_names(random, n, separator) if sides else list(range(n))
    if sides == "numbers":
        names = list(range(first := random.randrange(2), first + n))
    if sides in ("side", "both", "numbers"):
        table = [[name, *row] for name, row in zip(names, table, strict=True)]
    if sides in ("both", "numbers"):
        shown = [str(name).upper() for name in names] if random.random() < 0.1 else names
        table.insert(0, [random.choice(["", "", "town", "from/to"]), *shown])
    elif sides == "top":
        table.insert(0, names)
    elif random.random() < 0.2:
        table.insert(0, [n])
    if sides == "both" and separator != " " and random.random() < 0.2:
        table = [[*row, "open" if at else "notes"] for at, row in enumerate(table)]
    right = {(names[a], names[b]): weight for (a, b), weight in weights.items()}
    return saved_as(random, table, separator), COST, lambda problem: costs_of(problem) == right


def distance(p, q, globe):
    if not globe:
        return math.dist(p, q)
    (a, b), (c, d) = (map(math.radians, point) for point in (p, q))
    return 6371.0088 * math.acos(
        math.sin(a) * math.sin(c) + math.cos(a) * math.cos(c) * math.cos(b - d)
    )


def some_points(random):
    n, separator, globe = random.randint(4, 9), random.choice(",,;\t "), random.random() < 0.4
    places, comma = random.choice([1, 2, 4] + [0] * (not globe)), separator == ";"
    spans = (80, 170) if globe else random.choice([(50, 50), (900, 900)])
    points = [[round(random.uniform(-x, x), places or None) for x in spans] for _ in range(n)]
    headings = [("x", "y"), ("X", "Y"), ("x_km", "y_km"), ("xcoord", "ycoord"), None]
    headings += [("x (relative)", "y (relative)")] * (separator != " ")
    if globe:
        headings = [("lat", "lon"), ("stop_lat", "stop_lon"), ("Latitude", "Longitude")]
        headings += [("latitude_deg", "longitude_deg"), ("lat", "lng")]
    heading = random.choice(headings)
    table = [[spelled(x, comma) for x in point] for point in points]
    names = random.choice([some_names(random, n, separator), range(1, n + 1), None])
    if heading:
        table.insert(0, list(heading))
        if random.random() < 0.3:
            table = [row[::-1] for row in table]
        if random.random() < 0.3:
            table = [
                [*row, random.randrange(4) if at else "demand"] for at, row in enumerate(table)
            ]
    if names:
        column = [random.choice(["name", "stop_id", "City", "site"])] * bool(heading) + [*names]
        table = [[name, *row] for name, row in zip(column, table, strict=True)]
    labels = names or range(n)

    def is_right(problem):
        found = costs_of(problem)
        return list(problem.space.labels) == list(labels) and all(
            abs(float(found[labels[a], labels[b]]) - distance(points[a], points[b], globe)) < 1e-4
            for a, b in itertools.permutations(range(n), 2)
        )

    return saved_as(random, table, separator), COST, is_right


def an_edge_list(random):
    n, separator = random.randint(4, 9), random.choice(",,;\t ")
    graph = nx.cycle_graph(n)
    graph.add_edges_from(random.sample([*itertools.combinations(range(n), 2)], n // 2))
    names = random.choice([some_names(random, n, separator), range(n), range(1, n + 1)])
    edges = [random.sample([names[a], names[b]], 2) for a, b in graph.edges]
    random.shuffle(edges)
    is_weighted, unit = random.random() < 0.5, random.choice([1, Decimal("0.1")])
    weights = [random.randint(11, 900) * unit for _ in edges]
    table = [[*e, spelled(x, separator == ";")][: 2 + is_weighted] for e, x in zip(edges, weights)]  # noqa: B905
    ends = [("from", "to"), ("Source", "Target"), ("from_stop", "to_stop"), ("node1", "node2")]
    if heading := random.choice([*ends, None, None]):
        table.insert(0, [*heading, random.choice(["weight", "km"])][: 2 + is_weighted])
        if random.random() < 0.3:
            table = [[*row, "open" if at else "note"] for at, row in enumerate(table)]
        if random.random() < 0.3:
            table = [[at or "id", *row] for at, row in enumerate(table)]
    elif isinstance(names, range) and random.random() < 0.3:
        table.insert(0, [n, len(edges)])
    right = {arc: x for (a, b), x in zip(edges, weights, strict=True) for arc in ((a, b), (b, a))}

    def is_right(problem):
        if is_weighted:
            return costs_of(problem) == right and problem.n == n
        found = [problem.space.labelled(move) for move in problem.legal_moves]
        return problem.n == n and set(map(frozenset, found)) == set(map(frozenset, edges))

    return saved_as(random, table, separator), COST if is_weighted else {}, is_right


def a_puzzle(random):
    height, width, separator = random.randint(3, 6), random.randint(3, 6), random.choice(",;\t ")
    marks = [random.choice("....#") for _ in range(height * width - 4)] + ["."] * 4
    cells = [at for at, mark in enumerate(marks[:-2]) if mark == "."]
    for at, step in zip(random.sample(cells, 2), (1, len(cells) + 2), strict=True):
        marks[at] = str(step)
    blank, hole = random.choice(
        [".#", ".X", ("0", "-1"), "0#", "_#", *[("", "#")] * (separator != " ")]
    )
    point = ".0" * (blank == "0" and random.random() < 0.3)
    shown = [{".": blank + point, "#": hole}.get(mark, mark + point) for mark in marks]
    table = [shown[at : at + width] for at in range(0, len(shown), width)]
    words = {"piece": "king", "path": True} | (
        {} if blank in ".0" and blank else {"cells": blank or " "}
    )
    if not blank:
        text = "".join(separator.join(row) + "\n" for row in table)
    elif random.random() < 0.2:
        text = f"{height} {width}\n" + "".join(" ".join(row) + "\n" for row in table)
    else:
        text = saved_as(random, table, separator, ["Puzzle no. 7", "Sunday's maze"])

    def is_right(problem):
        return problem.space.shape == (height, width) and picture_of(problem).split() == marks

    return text, words, is_right


def a_tour(random):
    n, separator, first = random.randint(4, 9), random.choice(",,;\t "), random.randrange(2)
    names = random.choice([some_names(random, n, separator), range(first, first + n)])
    order = random.sample(range(n), n)
    shift = (1 - 2 * first) * (random.random() < 0.3)
    stops = [names[v] + shift if isinstance(names, range) else names[v] for v in order]
    stops += stops[: random.randrange(2)]
    table = random.choice(
        [
            [stops],
            [[n], stops],
            [[stop] for stop in stops],
            [["stop"], *([stop] for stop in stops)],
            [["stop", "note"], *([stop, "open"] for stop in stops)],
            [["step", "stop", "km"], *([at, x, 17 * at + 20] for at, x in enumerate(stops, 1))],
            [["stop", "order"], *sorted([x, at] for at, x in enumerate(stops[:n], 1))],
            [["from", "to", "km"], *([*move, 41] for move in itertools.pairwise(stops))],
        ]
    )
    problem = read_problem(nx.complete_graph(names), {})
    return saved_as(random, table, separator), problem, lambda tour: tour.order.tolist() == order


def outcome(write, random, saved, offered):
    """Whether it was read. If not, each way on must work, and one of them must be the right one."""
    text, words, is_right = write(random)
    path = saved(text)
    try:
        found = read_tour(path, words) if write is a_tour else read_problem(path, words)
    except InputError as refusal:
        others = [read_problem(path, words | way) for way in offered(str(refusal))]
        assert len(others) < 2 or any(map(is_right, others)), f"{refusal}\n{text}"
        return f"{refusal}\n{text}"
    assert is_right(found), text
    return "read"


@pytest.mark.parametrize("write", [a_matrix, some_points, an_edge_list, a_puzzle, a_tour])
def test_none_is_misread_and_nine_in_ten_are_read(saved, offered, write):
    outcomes = Counter()

    @seed(22)
    @settings(max_examples=120, deadline=None, database=None)
    @given(st.randoms(use_true_random=True))
    def read_back(random):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            outcomes[outcome(write, random, saved, offered)] += 1

    read_back()
    assert outcomes["read"] >= 0.9 * outcomes.total()
