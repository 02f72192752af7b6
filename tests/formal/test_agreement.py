"""Lean and the Python checker get the same certificates, and must agree."""

import contextlib
import itertools
import json
import random
from pathlib import Path

import brute
import pytest
from check.false import FALSE, certificate, obstruction, proof
from hypothesis import given, settings
from strategies import without

import hamtour
from hamtour.check import obstructions
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.premises import PREMISES, Formula
from hamtour.check.kernel.reading import Invalid
from hamtour.check.kernel.statement import Statement
from hamtour.evidence.statements import problem_of, state
from hamtour.formal.claims import translate
from hamtour.formal.problems import pose
from hamtour.formal.source import MOST_KERNEL, Source, Unproved

SAMPLES = {
    f"{path.parent.name[-2:]}/{path.stem}": json.loads(path.read_text())
    for path in sorted(Path(__file__).parents[1].glob("samples/certificates-v*/*.json"))
}


@pytest.fixture
def unchecked(monkeypatch):
    """The translator then passes a false tour, or a false obstruction, on to Lean."""

    def switch_off():
        monkeypatch.setattr(Statement, "check_tour", lambda *_: None)
        monkeypatch.setattr(obstructions, "need", lambda *_: None)

    return switch_off


def is_valid(evidence):
    try:
        check_certificate(evidence)
    except Invalid:
        return False
    return True


def translatable(certificates):
    """The translator is only ever given valid certificates, and a malformed one may break it."""
    kept = {}
    for name, each in certificates.items():
        with contextlib.suppress(Invalid, Unproved, LookupError, TypeError, ValueError):
            translate(Source(), each)
            kept[name] = each
    return kept


def assert_proved(errors):
    assert {name: found for name, found in errors.items() if found} == {}


def small_problems(count):
    drawn = {}

    @settings(max_examples=count)
    @given(without().filter(lambda problem: 2 <= problem.n <= 8))
    def draw(problem):
        drawn[json.dumps(state(problem))] = problem

    draw()
    return list(drawn.values())


def test_every_frozen_sample_is_translated():
    assert translatable(SAMPLES).keys() == SAMPLES.keys()


def test_lean_proves_the_frozen_samples(lean):
    assert_proved(lean.errors(translatable(SAMPLES), MOST_KERNEL))


def test_lean_proves_no_false_certificate(lean, unchecked):
    """A few have a flaw in their form only. Their claims are true, and Lean may show it."""
    true_claims = ["after", "needs no", "misnamed", "no witness", "misnamed", "listed twice"]
    unchecked()
    errors = lean.errors(translatable(dict(enumerate(each for each, _ in FALSE))))
    assert len(errors) > 80
    assert [FALSE[i][1] for i, found in errors.items() if not found] == true_claims


def test_a_refutation_does_not_pass_for_a_problem_with_a_tour(lean, unchecked):
    """Tables in an order meant for another graph would take hours. test_counts.py has that case."""
    chessboard = {"board": {"shape": [6, 6], "leaps": [[1, 2]]}, "path": False}
    moved = {
        name: sample | {"problem": chessboard}
        for name, sample in SAMPLES.items()
        if sample["status"] == "none" and sample.get("claim", "exists") == "exists"
        if "joins" not in sample["witness"]
    }
    assert not any(map(is_valid, moved.values()))
    unchecked()
    errors = lean.errors(translatable(moved))
    assert len(errors) > 15 and all(errors.values())


def test_both_accept_the_same_tours(lean, unchecked):
    """Each list is a tour of the bare graph, where there is one, so the constraints decide."""
    rng, offered = random.Random(0), {}
    for i, problem in enumerate(small_problems(70)):
        fields = state(problem)
        bare = {key: fields[key] for key in fields.keys() & {"board", "graph", "path"}}
        orders = (rng.sample(range(problem.n), problem.n) for _ in range(50))
        legal = (order for order in orders if is_valid(certificate(bare, None, tour=order)))
        offered[i, "legal"] = certificate(fields, None, tour=next(legal, [*range(problem.n)]))
        if len(fields) > len(bare) and (tour := next(brute.walks(problem, problem.n), None)):
            offered[i, "right"] = certificate(fields, None, tour=list(tour))
    verdicts = {name: is_valid(each) for name, each in offered.items()}
    assert 15 < sum(verdicts.values()) < len(verdicts) - 15
    unchecked()
    assert {name: not found for name, found in lean.errors(offered).items()} == verdicts


def test_lean_accepts_the_obstructions_that_the_checker_does(lean):
    rng, valid = random.Random(0), {}
    kinds = ["degree", "disconnected", "separator", "hall", "colours", "bound"]
    for i, problem in enumerate(small_problems(150)):
        if any(brute.walks(problem, problem.n)):
            continue
        fields, size = state(problem), problem.n + problem.path
        sets = [rng.sample(range(size), rng.randrange(size)) for _ in range(20)]
        witnesses = [obstruction(kind, cells=cells) for kind in kinds for cells in sets]
        for witness in [*witnesses, proof("cases", branches=[])]:
            if is_valid(offered := certificate(fields, witness)):
                valid.setdefault(witness["kind"], {})[i] = offered
    assert valid.keys() == {*kinds, "cases"}
    chosen = {(kind, i): valid[kind][i] for kind in valid for i in list(valid[kind])[-12:]}
    assert_proved(lean.errors(chosen))


def test_lean_accepts_halls_condition_where_required_arcs_clash_or_are_missing(lean):
    arcs = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [2, 0]]
    graph = {"graph": {"vertices": 4, "directed": True, "edges": arcs}}
    constraints = {
        "clash": {"require": [[0, 2], [1, 2]]},
        "no way back": {"start": 3, "end": 0},
        "forbidden": {"require": [[0, 1]], "forbid": [[0, 1]]},
    }
    hall = obstruction("hall", cells=[0])
    offered = {name: certificate(graph | each, hall) for name, each in constraints.items()}
    assert all(map(is_valid, offered.values()))
    assert_proved(lean.errors(offered))


def some_premises(formula, rng):
    """A few valid premises of each rule."""
    size = formula.problem.size
    moves = [[u, v] for u in range(size) for v in range(size)]
    arguments = [*range(size + 1), *moves, [0, 1, [0, 1], [1, 0]]]
    arguments += [rng.choices(range(size), k=k) for k in (1, 3, 3, 4) * 20]
    arguments += [rng.choices(moves, k=k) for k in (1, 2, 2) * 20]
    for name in sorted(PREMISES):
        valid = []
        for argument in rng.sample(arguments, len(arguments)):
            with contextlib.suppress(Invalid):
                list(formula.premise(name, argument, 0))
                valid.append([name, argument])
        yield from valid[:3]


def test_both_build_the_same_formula(lean):
    rng, sources, claims, used = random.Random(0), {}, {}, set()
    uncrossed = {"board": {"shape": [2, 3], "leaps": [[0, 1], [1, 1]]}, "uncrossed": True}
    more = [problem_of(uncrossed | {"path": path}) for path in (False, True)]
    square = {"board": {"shape": [2, 3], "leaps": [[0, 1]]}, "path": False}
    more += [problem_of(square | {"balanced": True})]
    more += [problem_of(square | {"sums": [[{"kind": "axis", "axis": 0}, 1, 2]]})]
    for i, problem in enumerate(small_problems(50) + more):
        source = sources[i] = Source()
        posed, least = pose(source, state(problem)), rng.choice([problem.n, problem.n, 2])
        others = [list(tour) for tour in itertools.islice(brute.walks(problem, problem.n), 1)]
        premises = list(some_premises(Formula(posed.checked, least, others), rng))
        clauses = Formula(posed.checked, least, others).build(premises)
        used |= {name for name, _ in premises}
        source.use("Clauses.Proof")
        text = source.named("premises", premises)
        codes = ([2 * abs(x) + (x < 0) for x in clause] for clause in [[1], *clauses])
        setting = f"(Problem.setting {posed.problem} {posed.numbering} {least})"
        givens = f"(Problem.givens {posed.terms} {setting} {least} {others})"
        groups = f"((readPremises {text}).flatMap (·.groups {setting} {givens}))"
        expected = f"(readLists {source.table('clauses', codes)})"
        claims[i] = (
            f"(numbered (joinGroups {groups})).toList.tail = {expected}.tail",
            "by native_decide",
        )
    assert len(used) == 27
    assert_proved(lean.errors_in(sources, claims))


SOLVED = [
    ("3x8", {"engine": "sat"}),
    ("4x4", {"engine": "sat", "path": True}),
    ("3x6", {"longest": True, "engine": "sat"}),
    ("4x4", {"longest": True, "path": True}),
    ("4x5", {"longest": True, "uncrossed": True, "engine": "sat"}),
    ("5x5", {"longest": True, "start": (0, 0)}),
    ("3x4", {"path": True, "start": (0, 0), "end": (1, 3), "unique": True}),
    ("3x4", {"piece": "king", "disjoint": 2}),
    ("4x4", {"piece": "wazir", "path": True, "disjoint": 2}),
    ("8x8", {"symmetry": "rot90"}),
    ("6x6", {"symmetry": "mirror"}),
    ("6x6", {"symmetry": "rot90"}),
    ("4x30", {}),
    ("4x4", {"wrap": "both"}),
    ("99999x99999", {}),
    ("2x1000000000", {"path": True}),
    ("2^1000", {"piece": "sqrt2"}),
    ("2^200", {"piece": "sqrt3"}),
    ("70x70", {}),
    ("2^3", {"piece": "sqrt1", "balanced": True}),
    ("3x4", {"piece": "wazir", "balanced": True, "engine": "sat"}),
    ("petersen:5,2", {"property": "hypohamiltonian"}),
    ("petersen:7,2", {"property": "hypohamiltonian"}),
    ("petersen:5,2", {"property": "hypotraceable"}),
    ("petersen:5,2", {"property": "uniquely-hamiltonian"}),
    ("petersen:5,2", {"property": "traceable"}),
    ("petersen:5,2", {"property": "laceable"}),
    ("petersen:3,1", {"property": "hamiltonian-connected"}),
    ("petersen:4,1", {"property": "hamiltonian-connected"}),
    ("petersen:4,1", {"property": "laceable"}),
    ("2x4", {"piece": "wazir", "property": "laceable"}),
    ("2x4", {"piece": "wazir", "property": "uniquely-hamiltonian"}),
    ("4x4", {"piece": "wazir", "property": "uniquely-hamiltonian"}),
    ("3x3", {"piece": "wazir", "property": "hypohamiltonian"}),
    ("3x3", {"property": "laceable"}),
]


def test_lean_proves_what_the_solvers_write(lean):
    solved = {
        f"{space} {words}": hamtour.solve(space, **words).certificate for space, words in SOLVED
    }
    assert_proved(lean.errors(solved, MOST_KERNEL))
