"""Lean proves the bounds that the checker accepts, and no better ones."""

import copy
import itertools
import json
import math
import random
from pathlib import Path

import networkx
import pytest

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.formal.project import project_files
from hamtour.formal.source import Unproved

SAMPLE = Path(__file__).parents[1] / "samples" / "certificates-v2" / "optimum.json"
HEAD = {"format": "hamtour-certificate", "version": 2}
K6 = [list(edge) for edge in itertools.combinations(range(6), 2)]
TRIANGLES = [[0, 1], [0, 2], [1, 2], [3, 4], [3, 5], [4, 5]]
RING = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [0, 5]]
ROUND, ZIGZAG = [0, 1, 2, 3, 4, 5], [0, 3, 1, 4, 2, 5]
DEGREES = [["degree", v] for v in range(6)]


def solved(folder, space, **words):
    hamtour.solve(space, certificate=folder / "c.json", **words)
    return json.loads((folder / "c.json").read_text())


def towns(n, seed, directed=False):
    chance, graph = random.Random(seed), networkx.DiGraph() if directed else networkx.Graph()
    points = [(chance.randrange(100), chance.randrange(100)) for _ in range(n)]
    for a, b in itertools.permutations(range(n), 2):
        toll = chance.randrange(-40, 9) if directed else 0
        graph.add_edge(a, b, weight=round(math.dist(points[a], points[b])) + toll)
    return graph


def weighed(edges, cheap):
    """A problem on six vertices, and a cost by which the `cheap` edges weigh 0 and the others 1."""
    values = [int(edge not in cheap) for edge in sorted(edges)]
    problem = {"graph": {"vertices": 6, "directed": False, "edges": edges}, "path": False}
    return problem, {"kind": "weights", "name": "w", "places": 0, "values": values}


def linear(rows, steps, **more):
    return {"evidence": "proof", "kind": "linear", "rows": rows, "steps": steps, **more}


def bounded(edges, cheap, tour, bound, refutation):
    problem, cost = weighed(edges, cheap)
    witness = {"evidence": "tour", "bound": bound, "refutation": refutation}
    claim = {"claim": "optimum", "status": "found", "tour": tour, "witness": witness}
    return HEAD | {"problem": problem | {"minimize": cost}} | claim


def refuted(problem, witness):
    return HEAD | {"problem": problem, "claim": "exists", "status": "none", "witness": witness}


def by_hand():
    """The rules and the claims that the solver seldom writes."""
    cuts = [["cut", [0, 3, [0, 1, 2]]], ["cut", [3, 0, [3, 4, 5]]]]
    rows, step = [["cost", None], *DEGREES, *cuts], ["sum", [*range(9)], [2, *[-1] * 6, 2, 2]]
    problem, cost = weighed(K6, TRIANGLES)
    negative = cost | {"values": [-value for value in cost["values"]]}
    only_one = linear([*DEGREES, ["other", ROUND]], [["sum", [*range(7)], [*[-1] * 6, 2]]])
    apart = linear([*DEGREES[:3], cuts[0]], [["sum", [0, 1, 2, 3], [-1, -1, -1, 2]]])
    # The handle is one triangle, and the teeth are the three cheap edges of a prism.
    teeth = [[0, 3], [1, 4], [2, 5]]
    comb = [["cost", None], *DEGREES, ["comb", [[0, 1, 2], *teeth]]]
    by_comb = linear(comb, [["sum", [*range(8)], [2, -2, -2, -2, -1, -1, -1, 2]]])
    return {
        "comb": bounded(TRIANGLES + teeth, teeth, [0, 1, 2, 5, 4, 3], 4, by_comb),
        "cuts": bounded(K6, TRIANGLES, ROUND, 2, linear(rows, [step])),
        "gap": bounded(K6, TRIANGLES, ZIGZAG, 2, linear(rows, [step])),
        "other": bounded(RING, [], ROUND, 6, only_one),
        "no tour": refuted(weighed(TRIANGLES, [])[0], apart),
        "at most": refuted(problem | {"sums": [[cost, 0, 1]]}, linear(rows, [step], sum=[0, 1])),
        "at least": refuted(
            problem | {"start": 0, "sums": [[cost, 1, None], [negative, -1, 5]]},
            linear(rows, [step], sum=[1, -1]),
        ),
    }


def by_false_row(row):
    """The ring costs 0. The first steps fix every edge, and this row then rules the ring out."""
    steps = [["sum", [0], [1]], ["sum", [*range(1, 7)], [-1] * 6], ["sum", [7], [1]]]
    return bounded(K6, RING, ZIGZAG, 1, linear([["cost", None], *DEGREES, row], steps))


def test_the_claim_of_a_best_tour_is_short():
    claim = project_files(json.loads(SAMPLE.read_text()))["Claim.lean"]
    assert "LeastCost (knight.on (box [3, 10])) .cycle (turns .cycle) 26 :=" in claim


def test_a_row_with_no_proof_is_named():
    certificate = json.loads(SAMPLE.read_text())
    certificate["witness"]["refutation"]["rows"].append(["region", 0])
    with pytest.raises(Unproved, match="the row `region`"):
        project_files(certificate)


def test_lean_proves_true_bounds_only(lean, tmp_path):
    points = "".join(f"{i} {i * 37 % 101} {i * i % 53}\n" for i in range(1, 11))
    head = "TYPE: TSP\nDIMENSION: 10\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
    (tmp_path / "ten.tsp").write_text(head + points)
    true = by_hand() | {
        "sample": json.loads(SAMPLE.read_text()),
        "towns": solved(tmp_path, towns(20, 1), minimize="weight"),
        "longest way": solved(tmp_path, towns(8, 2), maximize="weight", path=True, start=3),
        "one way": solved(tmp_path, towns(9, 3, directed=True), minimize="weight"),
        "most turns": solved(tmp_path, "4x5", piece="wazir", maximize="turns"),
        "path": solved(tmp_path, "5x5", path=True, start=(0, 0), minimize="turns"),
        "axis": solved(tmp_path, "4x4", piece="king", minimize="axis0"),
        "crossings": solved(tmp_path, "3x4", path=True, minimize="crossings"),
        "torus": solved(tmp_path, "3x4", piece="wazir", wrap="both", minimize="turns"),
        "symmetric": solved(tmp_path, "4x4", piece="wazir", symmetry="rot180", minimize="turns"),
        "TSPLIB": solved(tmp_path, tmp_path / "ten.tsp", minimize="weight"),
    }
    for certificate in true.values():
        check_certificate(certificate)
    false = {f"false {name}": copy.deepcopy(true[name]) for name in ("sample", "gap", "towns")}
    false["false sample"]["witness"]["refutation"]["steps"].pop()
    false["false gap"]["witness"]["bound"] += 1
    weights = false["false towns"]["problem"]["minimize"]["values"]
    weights[weights.index(max(weights))] = -1000
    false |= {
        "a cut of everything": by_false_row(["cut", [0, None, ROUND]]),
        "a cheap other": by_false_row(["other", ROUND]),
        "teeth that meet": by_false_row(["comb", [[0, 1, 2], [0, 5], [0, 5], [2, 3]]]),
        "a tooth in the handle": by_false_row(["comb", [[0, 1, 2, 3], [0, 5], [1, 2], [3, 4]]]),
    }
    errors = lean.errors(true | false)
    assert {name: errors[name] for name in true} == {name: [] for name in true}
    for name in false:
        assert "is false" in " ".join(errors[name]), name
