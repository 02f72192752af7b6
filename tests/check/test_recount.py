"""The tables accept the true number of tours, in any order of joins, and nothing else."""

import itertools
import json
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hamtour.check.certificate import check_certificate, forecast
from hamtour.check.kernel import tables
from hamtour.check.kernel.constraints import CONSTRAINTS as KNOWN_CONSTRAINTS
from hamtour.check.kernel.reading import Invalid, TooLarge
from hamtour.check.kernel.statement import Statement

SAMPLE = Path(__file__).parents[1] / "samples" / "certificates-v2" / "recount.json"


def graph(n, edges, directed=False, **more):
    space = {"vertices": n, "directed": directed, "edges": [list(edge) for edge in edges]}
    return {"graph": space, "path": False} | more


def complete(n, directed=False, **more):
    pairs = itertools.permutations if directed else itertools.combinations
    return graph(n, pairs(range(n), 2), directed, **more)


def first_tables(problem):
    return len(tables.edges_of(Statement(problem))[1])


def in_turn(problem):
    """Join each edge to the table of all those before it."""
    edges = first_tables(problem)
    return [[0, 1], *([edges + i - 2, i] for i in range(2, edges))]


def certificate(problem, witness, claim, status):
    fields = {"format": "hamtour-certificate", "version": 2, "claim": claim}
    return fields | {"problem": problem, "status": status, "witness": witness}


def recount(problem, tours, **changes):
    witness = {"evidence": "proof", "count": str(tours), "pairs": 10**6, "joins": in_turn(problem)}
    return certificate(problem, witness | changes, "recount", "found" if tours else "none")


def refutation(problem, joins):
    witness = {"evidence": "proof", "kind": "tables", "joins": joins}
    return certificate(problem, witness, "exists", "none")


K4 = complete(4)
JOINS = [[0, 1], [6, 2], [7, 3], [8, 4], [9, 5]]
TRIANGLE = [(0, 1), (1, 2), (2, 0)]
TRIANGLES = [*TRIANGLE, (3, 4), (4, 5), (5, 3)]
SQUARE = [(0, 1), (1, 2), (2, 3), (3, 0)]
KING = {"board": {"shape": [2, 2], "leaps": [[0, 1], [1, 1]]}, "path": False}  # K4 again


@pytest.mark.parametrize(
    ("problem", "tours", "mistaken"),
    [
        pytest.param(K4, 3, 6, id="a cycle and its reverse are one"),
        pytest.param(complete(4, start=0), 3, 6, id="a start gives a cycle no direction"),
        pytest.param(complete(4, start=0, end=1), 2, 3, id="a cycle's ends are neighbours"),
        pytest.param(complete(4, path=True), 12, 24, id="a path and its reverse are one"),
        pytest.param(complete(4, path=True, start=0), 6, 12, id="a path's start"),
        pytest.param(complete(4, path=True, end=0), 6, 12, id="a path's end"),
        pytest.param(complete(4, path=True, start=0, end=1), 2, 6, id="both ends"),
        pytest.param(complete(4, require=[[1, 0]]), 2, 3, id="a required edge"),
        pytest.param(complete(4, forbid=[[1, 0]]), 1, 3, id="a forbidden edge"),
        pytest.param(complete(2, path=True), 1, 2, id="a path of one move"),
        pytest.param(graph(3, [*TRIANGLE, (1, 0)]), 1, 2, id="an edge listed twice"),
        pytest.param(graph(6, TRIANGLES), 0, 1, id="two short cycles"),
        pytest.param(graph(4, TRIANGLE), 0, 1, id="a vertex with no edge"),
        pytest.param(graph(4, [*TRIANGLE, (2, 3)]), 0, 1, id="a cycle that misses a vertex"),
        pytest.param(complete(3, True), 2, 1, id="opposite arcs"),
        pytest.param(complete(3, True, require=[[1, 0]]), 1, 2, id="a required arc"),
        pytest.param(complete(3, True, forbid=[[1, 0]]), 1, 0, id="a forbidden arc"),
        pytest.param(complete(3, True, path=True, start=0, end=1), 1, 2, id="arcs at the hub"),
        pytest.param(graph(3, [(0, 1), (1, 2), (0, 2)], True), 0, 1, id="an arc the wrong way"),
        pytest.param(
            graph(4, [(0, 1), (0, 3), (2, 1), (2, 3), (1, 0), (3, 2), (1, 2)], True),
            1,
            2,
            id="short cycles of opposite arcs",
        ),
    ],
)
def test_what_is_counted(problem, tours, mistaken):
    assert f"exactly {tours} " in check_certificate(recount(problem, tours))
    with pytest.raises(Invalid, match=f"the recount gives {tours},"):
        check_certificate(recount(problem, mistaken))


@pytest.mark.parametrize(
    ("false", "flaw"),
    [
        *((recount(K4, 3, count=count), "gives 3,") for count in ("2", "4", "03", 3, 3.0, None)),
        (recount(graph(3, TRIANGLE), 1, count=True), "gives 1,"),
        (recount(K4, 3) | {"status": "none"}, "status does not agree"),
        (recount(graph(6, TRIANGLES), 0) | {"status": "found"}, "status does not agree"),
        (recount(K4, 3) | {"tour": [0, 1, 2, 3]}, "lists no tour"),
        (recount(K4, 3) | {"witness": None}, "not an object"),
        (recount(K4, 3, directed=True), "unknown key"),
        (recount(K4, 3, evidence="solver"), "misnamed"),
        *((recount(K4, 3, pairs=n), "number of pairs") for n in (-1, True, 1e6, "9", 10**19)),
        (recount(complete(4, require=[[0, 1]], forbid=[[1, 0]]), 1), "must make"),
        (recount(graph(4, SQUARE, start=0, end=2), 1), "must make"),
        (recount(graph(4, SQUARE, True, start=1, end=2), 1), "must make"),
        (recount(complete(2, True), 0), "do not suit"),
        (recount(complete(1, path=True), 0), "do not suit"),
        (recount(graph(3, [(0, 1)]), 2, joins=[]), "no join"),
    ],
)
def test_a_false_recount(false, flaw):
    with pytest.raises(Invalid, match=flaw):
        check_certificate(false)


@pytest.mark.parametrize(
    ("joins", "flaw"),
    [
        pytest.param(JOINS[:-1], "leave a move out", id="a skipped move"),
        pytest.param(None, "leave a move out", id="no list"),
        pytest.param([*JOINS[:-1], [9, 4]], "join 5 names", id="a move in place of another"),
        pytest.param([*JOINS, [10, 5]], "join 6 names", id="a repeated move"),
        pytest.param([*JOINS[:-1], [9, 8]], "join 5 names", id="a repeated table"),
        pytest.param([*JOINS[:-1], [9, 9]], "join 5 names", id="a table with itself"),
        pytest.param(JOINS[::-1], "join 1 names", id="a table before it is made"),
        *(([[0, j], *JOINS[1:]], "whole numbers") for j in (-1, True, 1.0, "1", 10**30)),
        ([[0, 1, 2], *JOINS[1:]], "not a pair"),
        ([0, *JOINS[1:]], "not a (list|pair)"),
    ],
)
def test_the_joins_use_each_move_once(joins, flaw):
    with pytest.raises(Invalid, match=flaw):
        check_certificate(recount(K4, 3, joins=joins))


OTHER_CONSTRAINTS = {
    "clues": [[0, 1], [1, 3]],
    "regions": [0, 0, 1, 1],
    "symmetry": "rot90",
    "uncrossed": True,
    "through": [0, 1, 2, 3],
    "sums": [[{"kind": "crossings"}, 0, 0]],
    "balanced": True,
}


@pytest.mark.parametrize("key", sorted(KNOWN_CONSTRAINTS.keys() - tables.RECOUNTABLE))
def test_a_constraint_that_the_tables_would_ignore_is_refused(key):
    with pytest.raises(Invalid, match="no such constraint"):
        check_certificate(recount(KING | {key: OTHER_CONSTRAINTS[key]}, 3))


@pytest.mark.parametrize(
    ("problem", "flaw"),
    [
        (graph(3, TRIANGLE, True), "every table has a row"),
        (graph(3, TRIANGLE, True, start=1, end=0), "every table has a row"),
        (graph(2, [(1, 0)], True, path=True), "every table has a row"),
        (complete(2, True), "do not suit"),
    ],
)
def test_a_digraph_with_a_tour_is_not_refuted(problem, flaw):
    with pytest.raises(Invalid, match=flaw):
        check_certificate(refutation(problem, in_turn(problem)))


def test_a_recount_may_not_ask_for_more_than_the_limit():
    with pytest.raises(TooLarge, match="the limit is"):
        check_certificate(recount(K4, 3, pairs=tables.RECOUNT.pairs + 1))


def test_a_recount_is_held_to_the_pairs_that_it_announces():
    sample = json.loads(SAMPLE.read_text())
    assert f"{sample['witness']['pairs']:,} pairs" in forecast(sample)
    sample["witness"]["pairs"] -= 1
    with pytest.raises(TooLarge, match="pairs of rows in all"):
        check_certificate(sample)


def test_one_join_has_a_limit_of_its_own(monkeypatch):
    monkeypatch.setattr(tables, "MOST_PAIRS", 3)
    with pytest.raises(TooLarge, match="over 3 in one join"):
        check_certificate(recount(K4, 3))


@pytest.mark.parametrize(
    ("changes", "code", "said"),
    [
        ({}, 0, "exactly 3 closed tours"),
        ({"count": "4"}, 1, "the recount gives 3"),
        ({"pairs": "many"}, 1, "number of pairs"),
        ({"joins": 5}, 1, "leave a move out"),
        ({"pairs": 10**18}, 2, "past a limit"),
    ],
)
def test_the_command_answers_in_one_line(cli, changes, code, said):
    Path("c.json").write_text(json.dumps(recount(K4, 3, **changes)))
    run = cli("check c.json")
    (line,) = [line for line in (run.out + run.err).splitlines() if "recounting" not in line]
    assert run.code == code and said in line


def brute_force(problem):
    """A tour is its set of moves."""
    space = problem["graph"]
    move = tuple if space["directed"] else frozenset
    legal = {*map(move, space["edges"])} - {*map(move, problem["forbid"])}
    required, tours = {*map(move, problem["require"])}, set()
    for tour in itertools.permutations(range(space["vertices"])):
        if (problem.get("start", tour[0]), problem.get("end", tour[-1])) == (tour[0], tour[-1]):
            walk = tour if problem["path"] else (*tour, tour[0])
            moves = frozenset(map(move, itertools.pairwise(walk)))
            if required <= moves <= legal:
                tours.add(moves)
    return len(tours)


@st.composite
def problems(draw):
    directed, path = draw(st.booleans()), draw(st.booleans())
    n = draw(st.integers(3, 4 if directed else 6 - path))
    every = complete(n, directed)["graph"]["edges"]
    absent = draw(st.lists(st.sampled_from(every), max_size=len(every) - 2))
    edges = [edge for edge in every if edge not in absent]
    require = draw(st.lists(st.sampled_from(edges), max_size=2))
    forbid = [e for e in draw(st.lists(st.sampled_from(every), max_size=1)) if e not in require]
    problem = graph(n, edges, directed, path=path, require=require, forbid=forbid)
    end, start = draw(st.sampled_from([e for e in (every if path else edges) if e not in forbid]))
    return problem | draw(
        st.sampled_from([{}, {"start": start}, {"end": end}, {"start": start, "end": end}])
    )


@settings(max_examples=60)
@given(problems(), st.randoms(use_true_random=True))
def test_only_the_true_count_is_accepted_in_any_order(problem, random):
    edges, tours = first_tables(problem), brute_force(problem)
    assume(edges >= 2)
    there, joins = list(range(edges)), []
    while len(there) > 1:
        random.shuffle(there)
        joins.append([there.pop(), there.pop()])
        there.append(edges + len(joins) - 1)
    assert f"exactly {tours} " in check_certificate(recount(problem, tours, joins=joins))
    for false in (tours + 1, abs(tours - 1)):
        with pytest.raises(Invalid, match=f"the recount gives {tours},"):
            check_certificate(recount(problem, false, joins=joins))
    if tours:
        with pytest.raises(Invalid, match="every table has a row"):
            check_certificate(refutation(problem, joins[: random.randint(1, len(joins))]))
    else:
        assert check_certificate(refutation(problem, joins))


@pytest.mark.parametrize("claim", ["recount", "count"])
def test_a_count_of_all_tours_is_no_count_of_the_best(claim):
    problem = complete(3, minimize={"kind": "weights", "name": "w", "places": 0, "values": [1] * 3})
    false = recount(problem, 1)
    if claim == "count":
        false |= {"claim": claim, "tour": [0, 1, 2], "witness": {"evidence": "tour", "others": []}}
    with pytest.raises(Invalid, match="no objective"):
        check_certificate(false)


def test_the_verdict_says_when_a_tour_and_its_reverse_are_one():
    assert "its reverse being one" in check_certificate(recount(complete(4), 3))
    assert "reverse" not in check_certificate(recount(complete(4, True), 6))


def test_tables_that_are_too_wide_or_too_long_are_not_made(monkeypatch):
    monkeypatch.setattr(tables, "RECOUNT", tables.RECOUNT._replace(shared=5))
    with pytest.raises(TooLarge, match="shared vertices"):
        check_certificate(recount(complete(6), 60))
    monkeypatch.undo()
    monkeypatch.setattr(tables, "RECOUNT", tables.RECOUNT._replace(shared=128, degrees=40))
    with pytest.raises(TooLarge, match="degrees in its rows"):
        check_certificate(recount(complete(6), 60))
