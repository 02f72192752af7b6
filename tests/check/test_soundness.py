"""Whatever it is offered, the checker accepts no refutation of a problem that has a tour."""

import contextlib
import itertools
import random
import re

import brute
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.solvers import Cadical195
from strategies import keeping, problems

from hamtour.check.kernel.counting import reach
from hamtour.check.kernel.premises import PREMISES, Formula
from hamtour.check.kernel.reading import Budget, Invalid
from hamtour.check.kernel.refutations import refute
from hamtour.check.kernel.replay import _Clauses
from hamtour.check.kernel.rows import ROWS, Program
from hamtour.check.kernel.statement import Statement
from hamtour.check.obstructions import OBSTRUCTIONS, expand
from hamtour.evidence.statements import problem_of, state
from hamtour.solver.obstructions import separators
from hamtour.solver.obstructions.instant import witness

KINDS = [*OBSTRUCTIONS, "colours"]


def holds(statement, refutation):
    try:
        refute(statement, refutation, expand, statement.n)
    except Invalid:
        return False
    return True


def subsets(size):
    return (c for r in range(size + 1) for c in itertools.combinations(range(size), r))


@settings(max_examples=100)
@given(problems)
def test_the_checker_and_the_model_agree_on_the_moves(problem):
    statement = Statement(state(problem))
    assert [[*statement.out(v)] for v in range(statement.size)] == problem.circuit.graph.neighbours
    for a, b in itertools.product(range(problem.n), repeat=2):
        assert statement.is_move(a, b) == (problem.graph.arc(a, b) >= 0)
        assert statement.space.is_move(a, b) == problem.is_move(a, b)
    assert state(problem_of(state(problem))) == state(problem)


@settings(max_examples=80)
@given(problems.filter(lambda problem: problem.n <= 6))
def test_the_tours_accepted_are_exactly_the_tours(problem):
    statement, accepted = Statement(state(problem)), set()
    for order in itertools.permutations(range(problem.n)):
        try:
            statement.check_tour(order)
        except Invalid:
            continue
        accepted.add(order)
    assert accepted == set(brute.walks(problem, problem.n))


@settings(max_examples=80)
@given(problems.filter(lambda p: p.n <= 8 and any(brute.walks(p, p.n))))
def test_no_obstruction_holds_where_there_is_a_tour(problem):
    statement = Statement(state(problem))
    for cells, kind in itertools.product(subsets(statement.size), KINDS):
        assert not holds(statement, witness(kind, cells)), (kind, cells)
    assert not holds(statement, witness("symmetry")) and not holds(statement, witness("parity"))


def assert_true_obstructions_expand(statement):
    """Whatever holds in its own terms becomes a sum that the kernel accepts."""
    for cells, kind in itertools.product(subsets(statement.size), OBSTRUCTIONS):
        try:
            refute(statement, witness(kind, cells), expand, statement.n)
        except Invalid as flaw:
            assert not re.search("unrefuted|^row |the sum", str(flaw)), (kind, cells)


@settings(max_examples=80)
@given(problems.filter(lambda problem: problem.n <= 7))
def test_a_true_obstruction_expands(problem):
    assert_true_obstructions_expand(Statement(state(problem)))


@settings(max_examples=80)
@given(problems.filter(lambda p: not p.directed and any(brute.walks(p, p.n))))
def test_forced_moves_reach_no_contradiction_where_there_is_a_tour(problem):
    statement, moves = Statement(state(problem)), []
    arcs = [[a, b] for a in range(statement.size) for b in statement.out(a)]
    for move in np.random.default_rng(0).permutation(3 * arcs).tolist():
        try:
            refute(statement, witness("forced") | {"moves": [*moves, move]}, expand, problem.n)
        except Invalid as flaw:
            moves += [move] if "no contradiction" in str(flaw) else []
        else:
            raise AssertionError(f"{[*moves, move]} was accepted")


@settings(max_examples=60)
@given(problems.filter(lambda problem: problem.n <= 7))
def test_no_bound_is_below_the_longest_tour(problem):
    statement = Statement(state(problem))
    length = brute.longest(problem)
    for cells in map(set, subsets(problem.n)):
        assert reach(statement, cells) == separators.reach(problem, cells) >= length


def every_premise(formula):
    """Each rule, on each argument that the checker lets it have."""
    size = formula.problem.size
    pairs = map(list, itertools.product(range(size), repeat=2))
    arguments = [*range(size + 1), *pairs, *map(list, subsets(size))]
    for place, (rule, argument) in enumerate(itertools.product(PREMISES.values(), arguments)):
        try:
            yield from list(rule(formula, argument, place))
        except Invalid:
            continue


def require_premises_hold(statement, tours_of):
    arcs = list(itertools.product(range(statement.size), repeat=2))
    for least in {statement.n, max(1, statement.n - 2), 1}:
        names = {("arc", *arc): i for i, arc in enumerate(arcs, 1)}
        with Cadical195() as solver:
            for clause in every_premise(Formula(statement, least, [])):
                row = [(names.setdefault(name, len(names) + 1), true) for true, name in clause]
                solver.add_clause([v if true else -v for v, true in row])
            for length in range(least, statement.n + 1):
                for tour in itertools.islice(tours_of(length), 30):
                    made = set(statement.arcs_of(tour))
                    assert solver.solve([i if arc in made else -i for i, arc in enumerate(arcs, 1)])


@settings(max_examples=80)
@given(problems.filter(lambda problem: problem.n <= 6))
def test_every_tour_satisfies_every_premise(problem):
    require_premises_hold(Statement(state(problem)), lambda length: brute.walks(problem, length))


@st.composite
def raw_statements(draw):
    """As a stranger might write them: with repeats, loops, conflicts and empty lists."""
    fields = state(draw(keeping(()).filter(lambda problem: problem.n <= 5)))
    n = Statement(fields).n
    cell = st.integers(0, n - 1)
    moves = st.lists(st.lists(cell, min_size=2, max_size=2), max_size=3)
    clues = st.lists(st.tuples(cell, st.integers(1, n)).map(list), max_size=3)
    values = {"start": cell, "end": cell, "require": moves, "forbid": moves, "clues": clues}
    values["regions"] = st.lists(st.integers(0, n), min_size=n, max_size=n)
    values["symmetry"] = st.sampled_from(["rot90", "rot180", "mirror"])
    keys = draw(st.sets(st.sampled_from(sorted(values)), max_size=3))
    return fields | {key: draw(values[key]) for key in sorted(keys)}


def every_refutation(statement):
    yield from (witness(kind, cells) for kind in KINDS for cells in subsets(statement.size))
    yield from (witness("parity"), witness("symmetry"))
    yield {"evidence": "proof", "kind": "cases", "branches": []}
    for move in itertools.product(range(statement.size), repeat=2):
        yield witness("forced") | {"moves": [*map(list, statement.must), list(move)]}
        yield witness("forced") | {"moves": [list(move)]}
    edges = sum(a < b for a in range(statement.size) for b in statement.out(a))
    joins = [[i + 1, edges + i - 1 if i else 0] for i in range(edges - 1)]
    yield {"evidence": "proof", "kind": "tables", "joins": joins}


@settings(max_examples=250)
@given(raw_statements())
def test_a_raw_statement_is_refused_or_rightly_handled(fields):
    try:
        statement = Statement(fields)
    except Invalid:
        return
    assert statement.n == 1 or fields.get("start", "none") != fields.get("end")
    problem = problem_of(fields)
    tours = set(brute.walks(problem, problem.n))
    for order in itertools.permutations(range(problem.n)):
        try:
            statement.check_tour(order)
        except Invalid:
            assert order not in tours
        else:
            assert order in tours
    if tours:
        assert not any(holds(statement, refutation) for refutation in every_refutation(statement))
    assert_true_obstructions_expand(statement)
    require_premises_hold(statement, lambda length: brute.walks(problem, length))


def every_row(program):
    """Each rule, on each argument of a few shapes that the checker lets it have."""
    vertices = range(program.problem.size)
    sets = [*map(list, subsets(len(vertices)))]
    cycles = [[*order] for each in sets for order in itertools.permutations(each) if each]
    arguments = {
        "cut": [[each[0], j, each] for each in sets[1:] for j in [None, *vertices]],
        "star": [[v, each] for v in vertices for each in sets],
        "other": [cycle for cycle in cycles if cycle[0] == min(cycle)],
        "sum": [[0, 1], [0, -1]],
        "balance": [[[0, 1], 1], [[0, 1], -1]],
    }
    plain = [*vertices, *map(list, itertools.product(vertices, repeat=2))]
    for name, rule in ROWS.items():
        for argument in arguments.get(name, plain):
            with contextlib.suppress(Invalid):
                yield rule(program, argument)


@settings(max_examples=40)
@given(problems.filter(lambda problem: 2 <= problem.n <= 5), st.integers(2, 5))
def test_every_tour_obeys_every_row(problem, least):
    statement, least = Statement(state(problem)), min(least, problem.n)
    program = Program(statement, {}, least, [], None)
    rows = [*every_row(program)]
    for tour in (tour for m in range(least, problem.n + 1) for tour in brute.walks(problem, m)):
        ones = {*tour, *statement.hubs, *(program.move(*arc) for arc in statement.arcs_of(tour))}
        assert not program.has_no_point and program.low.keys() <= ones
        for terms, most, is_equation in rows:
            total = sum(c for c, variables in terms for x in variables if x in ones)
            assert total == most if is_equation else total <= most


def test_no_lemma_that_is_allowed_takes_a_formulas_last_model():
    rng, allowed = random.Random(0), 0
    literals = [x for x in range(-4, 5) if x]
    models = [*map(set, itertools.product(*((x, -x) for x in range(1, 5))))]
    for _ in range(150):
        clauses = [rng.choices(literals, k=rng.randint(1, 3)) for _ in range(5)]
        if not any(all(model.intersection(clause) for clause in clauses) for model in models):
            continue
        replayer = _Clauses(clauses, Budget())
        for _ in range(40):
            lemma = rng.choices(literals, k=rng.randint(0, 2))
            hints = rng.choices(range(-replayer.count, replayer.count + 1), k=rng.randint(0, 6))
            if replayer.allow(lemma, hints):
                replayer.count += 1
                replayer.living[replayer.count], allowed = lemma, allowed + 1
                living = replayer.living.values()
                assert any(all(model.intersection(each) for each in living) for model in models)
            elif rng.random() < 0.05:
                replayer.living.pop(rng.randint(1, replayer.count), None)
    assert allowed > 500
