"""Random small problems, with random mixes of constraints. They shrink to fewer of everything."""

import itertools
import math
from dataclasses import replace

import brute
import numpy as np
from hypothesis import strategies as st

from hamtour.constraints import CONSTRAINTS, constrained
from hamtour.constraints.sums import Range
from hamtour.constraints.symmetry import SYMMETRIES
from hamtour.costs.boards import Axis, Crossings, Turns
from hamtour.costs.weights import Weights
from hamtour.model.board import Board
from hamtour.model.cost import Objective
from hamtour.model.graph import Graph, Network
from hamtour.model.piece import KNIGHT, NAMED, Piece
from hamtour.model.problem import Problem

PIECES = [
    Piece("king", NAMED["king"]),
    Piece("wazir", NAMED["wazir"]),
    Piece("wazir+knight", ((0, 1), (1, 2))),
    Piece("sqrt1+sqrt4", (), (1, 4)),
    Piece("sqrt2+sqrt3", (), (2, 3)),
    KNIGHT,
]
SHAPES = [(2, 2), (2, 3), (3, 2), (2, 4), (2, 2, 2), (3, 3), (1, 5), (1, 2), (1, 1)]
seldom = st.sampled_from([False, False, False, True])


@st.composite
def networks(draw):
    n, directed = draw(st.integers(1, 7)), draw(seldom)
    pairs = list((itertools.permutations if directed else itertools.combinations)(range(n), 2))
    present = draw(st.lists(st.sampled_from([1, 0, 1]), min_size=len(pairs), max_size=len(pairs)))
    edges = list(itertools.compress(pairs, present))
    return Problem(Network(Graph.from_edges(n, edges, directed), range(1, n + 1)))


@st.composite
def boards(draw):
    shape = draw(st.sampled_from(SHAPES))
    mask = np.ones(math.prod(shape), dtype=bool)
    if len(mask) > 1 and draw(seldom):
        mask[list(draw(st.sets(st.integers(1, len(mask) - 1), max_size=2)))] = False
    wrap = tuple(axis for axis in (0, 1) if len(mask) < 9 and draw(seldom) and draw(st.booleans()))
    twisted = len(shape) == 2 and 1 in wrap and draw(st.booleans())
    return Problem(Board(shape, mask, wrap, twisted=twisted), draw(st.sampled_from(PIECES)))


@st.composite
def costs(draw, problem, sizes=(3, 100, 10**20)):
    board, others = problem.space, []
    if isinstance(board, Board):
        others = [
            *([] if board.twisted else [Turns()]),
            Axis(0),
            *([Crossings()] if len(board.shape) == 2 and not board.wrap else []),
        ]
    if cost := draw(st.sampled_from([None, *others])):
        return cost
    most, count = draw(st.sampled_from(sizes)), len(problem.legal_moves)
    values = draw(st.lists(st.integers(-most, most), min_size=count, max_size=count))
    return Weights("weight", np.array(values, dtype=object), 0)


@st.composite
def _problems(draw):
    bare = replace(draw(networks() | boards()), path=draw(st.booleans()))
    n, values = bare.n, {}

    def a_few(items):
        """One or two of the items, which are then used up; or, mostly, none."""
        if not items or not draw(seldom):
            return ()
        chosen = draw(st.lists(st.sampled_from(items), min_size=1, max_size=2, unique=True))
        items[:] = [item for item in items if item not in chosen]
        return tuple(chosen)

    cells, edges = list(range(n)), [tuple(edge) for edge in bare.graph.edges.tolist()]
    steps = list(range(1, n + 1))
    for key, step in (("start", 1), ("end", n)):
        if step in steps and (chosen := a_few(cells)):
            values[key] = chosen[0]
            steps.remove(step)
    if steps and (clued := a_few(cells)):
        values["clues"] = tuple(zip(clued, draw(st.permutations(steps)), strict=False))
    values |= {"require": a_few(edges), "forbid": a_few(edges)}
    if draw(seldom):
        regions = draw(st.lists(st.integers(0, 2), min_size=n, max_size=n))
        values["regions"] = tuple(np.unique(regions, return_inverse=True)[1].tolist())
    if isinstance(bare.space, Board) and draw(seldom):
        symmetry = draw(st.sampled_from(SYMMETRIES))
        values["symmetry"] = symmetry if bare.space.admits(symmetry) else None
    if isinstance(bare.space, Board) and len(bare.space.shape) == 2 and not bare.space.wrap:
        values["uncrossed"] = draw(seldom) or None
    if draw(seldom) and draw(st.booleans()):
        values["through"] = tuple(draw(st.permutations(range(n)))[: draw(st.integers(1, 4))])
    if draw(seldom):
        low, width = draw(st.integers(-3, 6)), draw(st.integers(0, 4))
        ends = draw(st.sampled_from([(low, None), (None, low + width), (low, low + width)]))
        values["sums"] = (Range(draw(costs(bare, (1, 5))), *ends),)
    if isinstance(bare.space, Board) and draw(seldom) and draw(st.booleans()):
        values["balanced"] = True
    return constrained(bare, **values)


problems = _problems()


def without(*keys):
    """The problems, less these constraints."""
    return keeping(CONSTRAINTS.keys() - keys)


def keeping(keys):
    """The problems, less any constraint that is not among `keys`. None keeps all."""

    def keep(problem):
        kept = (each for each in problem.constraints if keys is None or each.key in keys)
        return replace(problem, constraints=tuple(kept))

    return problems.map(keep)


@st.composite
def with_objective(draw):
    """A problem with a cost, and that cost as a function of a tour, from its definition."""
    problem, sign = draw(problems), draw(st.sampled_from([1, -1]))
    cost = draw(costs(problem))
    problem = replace(problem, objective=Objective(cost, sign))
    return problem, lambda tour: brute.total_of(problem, cost, tour)
