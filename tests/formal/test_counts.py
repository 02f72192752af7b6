"""Lean's tables count what a search of all permutations does, and no other number."""

import itertools
import json
import random
from pathlib import Path

from hamtour.check.kernel.statement import Statement
from hamtour.check.kernel.tables import edges_of
from hamtour.formal.project import project_files

SAMPLES = Path(__file__).parents[1] / "samples" / "certificates-v2"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def random_problem(seed):
    """The bits of the seed choose directions, a path, a start and an end."""
    chance, n = random.Random(seed), 6
    directed, path, has_start, has_end = (bool(seed >> bit & 1) for bit in range(4))
    pairs = (itertools.permutations if directed else itertools.combinations)(range(n), 2)
    edges = [list(pair) for pair in pairs if chance.random() < 0.85]
    problem = {"graph": {"vertices": n, "directed": directed, "edges": edges}, "path": path}
    problem |= {"start": 4} if has_start else {}
    problem |= {"end": 1} if has_end else {}
    if seed % 3 == 0:
        required, forbidden = chance.sample(edges, 2)
        problem |= {"require": [required], "forbid": [forbidden]}
    return problem


def by_permutations(problem):
    graph, tours = problem["graph"], set()
    move = tuple if graph["directed"] else frozenset
    allowed = {*map(move, graph["edges"])} - {*map(move, problem.get("forbid", []))}
    required = {*map(move, problem.get("require", []))}
    for order in itertools.permutations(range(graph["vertices"])):
        ends = problem.get("start", order[0]), problem.get("end", order[-1])
        steps = itertools.pairwise(order if problem["path"] else order + order[:1])
        moves = frozenset(map(move, steps))
        if ends == (order[0], order[-1]) and required <= moves <= allowed:
            tours.add(moves)
    return len(tours)


def recount(problem, count):
    edges = len(edges_of(Statement(problem))[1])
    joins = [[0, 1], *([edges + i - 2, i] for i in range(2, edges))]
    witness = {"evidence": "proof", "count": str(count), "pairs": 0, "joins": joins}
    return sample("recount") | {"problem": problem, "witness": witness}


def test_the_claim_of_a_recount_has_its_number():
    claim = project_files(sample("recount"))["Claim.lean"]
    assert ".cycle 92046 :=" in " ".join(claim.split())
    assert "trusts Lean's compiler" in " ".join(claim.split())


def test_lean_proves_true_counts_only(lean):
    problems = [random_problem(seed) for seed in range(16)]
    counts = [by_permutations(problem) for problem in problems]
    assert sum(map(bool, counts)) > 12
    true = {seed: recount(problems[seed], counts[seed]) for seed in range(16)}
    true |= {name: sample(name) for name in ("recount", "tables")}
    toured = {"board": {"shape": [3, 4], "leaps": [[0, 1]]}, "path": False}
    joins = recount(toured, 0)["witness"]["joins"]
    false = {
        "one more": recount(problems[0], counts[0] + 1),
        "one less": recount(problems[3], counts[3] - 1),
        "both ways": recount(problems[2], 2 * counts[2]),
    }
    for name, some in (("no tour", joins), ("no tour, by a part", joins[:5])):
        witness = {"evidence": "proof", "kind": "tables", "joins": some}
        false[name] = sample("tables") | {"problem": toured, "witness": witness}
    errors = lean.errors(true | false)
    assert {name: errors[name] for name in true} == {name: [] for name in true}
    for name in false:
        assert "is false" in " ".join(errors[name]), name
