"""Check tours that come as arrays: by the kernel, or by NumPy if they are very long or many.

`Screen` is the kernel's definition of a tour again. It takes the space and the constraints from the
kernel's statement, not from the model, and is tested against the kernel. It only says yes or no. A
constraint that has no quick test here is left to the kernel's own.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

import numpy as np

from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.constraints import Spell
from hamtour.check.kernel.reading import Invalid, need
from hamtour.check.kernel.spaces import Board, Graph
from hamtour.check.kernel.statement import Statement
from hamtour.evidence.statements import state
from hamtour.model.errors import Refused
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

BLOCK = 2**16  # small enough that a block's temporaries stay in the cache
MOST_FOR_MATRIX = 1024  # vertices
LONG, MOST_EXPLAINED = 5_000, 4_000_000  # cells: past the first NumPy judges, and past both alone

Rule = Callable[[Array], Array]  # from rows of vertices, to whether a move joins each to the next


def _gaps(board: Board, places: Array) -> Iterator[tuple[int, Array]]:
    """For each axis, how far apart successive places are along it."""
    for axis in range(len(board.shape) - 1, 0, -1):
        higher = places // board.shape[axis]
        yield axis, np.abs(np.diff(places - higher * board.shape[axis]))
        places = higher
    yield 0, np.abs(np.diff(places))


def _rule_of_board(board: Board) -> Rule:
    """Read as coordinates, a step's gaps name a place that the piece must reach from the corner."""
    if board.is_cube:
        weights = np.isin(np.arange(64), [*board.weights()])
        return lambda cells: weights.take(np.bitwise_count(cells[:, 1:] ^ cells[:, :-1]))
    targets = board.box.moves_from(0)
    legal = np.zeros(max(targets, default=0) + 2, dtype=bool)  # the last stands for all beyond
    legal[targets] = True
    places = None if board.places is None else np.array(board.places)
    kind = np.int32 if math.prod(board.shape) < 2**31 else np.int64

    def joined(cells: Array) -> Array:
        at = (cells if places is None else places[cells]).astype(kind, copy=False)
        return legal.take(sum(gap * board.strides[i] for i, gap in _gaps(board, at)), mode="clip")

    return joined


def _rule_of_moves(space: Board | Graph) -> Rule:
    if isinstance(space, Graph) and space.is_complete:
        return lambda cells: np.asarray(cells[:, :-1] != cells[:, 1:])
    n = space.n
    arcs = np.array([*(a * n + b for a in range(n) for b in space.moves_from(a)), n * n])

    def joined(cells: Array) -> Array:
        steps = cells[:, :-1].astype(np.int64) * n + cells[:, 1:]
        return np.asarray(arcs[arcs.searchsorted(steps)] == steps)

    return joined


def _rule(space: Board | Graph) -> Rule:
    if isinstance(space, Board) and not space.twisted:
        joined, n = _rule_of_board(space), space.n
    else:
        joined, n = _rule_of_moves(space), space.n
    if n > MOST_FOR_MATRIX:
        return joined
    matrix = joined(np.indices((n, n)).reshape(2, -1).T).reshape(-1)
    return lambda cells: matrix.take(cells[:, :-1] * n + cells[:, 1:])


def _are_permutations(tours: Array, n: int) -> bool:
    if tours.shape[1] != n or tours.min() < 0 or tours.max() >= n:
        return False
    seen, starts = np.zeros(tours.size, dtype=bool), np.arange(len(tours))[:, None] * n
    for low in range(0, n, BLOCK):
        seen[tours[:, low : low + BLOCK] + starts] = True
    return bool(seen.all())


def _has_steps(problem: Statement, constraint: Any, tours: Array) -> bool:
    return all((tours[:, step - 1] == cell).all() for cell, step in constraint.steps)


def _made(problem: Statement, moves: Any, tours: Array) -> Array:
    """For each tour and each move, whether the tour makes it."""
    step = np.empty_like(tours)
    np.put_along_axis(step, tours, np.arange(problem.n, dtype=tours.dtype)[None], axis=1)
    tails, heads = np.array(moves, dtype=np.int64).reshape(-1, 2).T
    gaps = step[:, heads].astype(np.int64) - step[:, tails]
    allowed = [1] if problem.path else [1, 1 - problem.n]
    return np.isin(gaps, allowed if problem.directed else [*allowed, *(-gap for gap in allowed)])


def _images(board: Board, symmetry: str, cells: Array) -> Array:
    places = None if board.places is None else np.array(board.places)
    here, side = cells if places is None else places[cells], board.shape[-1]
    row = here // side
    column = here - row * side
    if symmetry == "rot90":
        there = column * side + (side - 1 - row)
    elif symmetry == "rot180":
        there = math.prod(board.shape) - 1 - here
    else:
        there = row * side + (side - 1 - column)
    return there if places is None else np.searchsorted(places, there)


def _is_symmetric(problem: Statement, constraint: Any, tours: Array) -> bool:
    """The image of a tour must be that tour, perhaps reversed, and if it is closed, rotated."""
    images = _images(problem.board(), constraint.value, tours)
    is_kept = np.zeros(len(tours), dtype=bool)
    for way in (tours, tours[:, ::-1]):
        shifts = {0} if problem.path else {*(way == images[:, :1]).argmax(axis=1).tolist()}
        for shift in shifts:
            is_kept |= (np.roll(way, -shift, axis=1) == images).all(axis=1)
        if is_kept.all():
            return True
    return False


QUICK_TESTS: dict[str, Callable[[Statement, Any, Array], bool]] = {
    "start": _has_steps,
    "end": _has_steps,
    "clues": _has_steps,
    "require": lambda problem, given, tours: bool(_made(problem, given.value, tours).all()),
    "forbid": lambda problem, given, tours: not _made(problem, given.value, tours).any(),
    "symmetry": _is_symmetric,
}


def _passes_checker(problem: Statement, constraint: Any, tours: Array) -> bool:
    try:
        for tour in tours.tolist():
            constraint.check(tour, str)
    except Invalid:
        return False
    return True


class Screen:
    """Judges complete tours of one problem, one to a row, in linear time."""

    def __init__(self, problem: Statement) -> None:
        self.problem, self._joined = problem, _rule(problem.space)

    def first_illegal_step(self, tours: Array) -> int | None:
        """The least i such that, in some tour, no move leads from entry i to entry i + 1."""
        for low in range(0, tours.shape[1] - 1, BLOCK):
            good = self._joined(tours[:, low : low + BLOCK + 1])
            if not good.all():
                return low + int(good.all(axis=0).argmin())
        return None

    def accepts(self, tours: Array) -> bool:
        """Whether every row is a tour."""
        problem = self.problem
        shortest = 1 if problem.path else 2 if problem.directed else 3
        return (
            problem.n >= shortest
            and _are_permutations(tours, problem.n)
            and self.first_illegal_step(tours) is None
            and (problem.path or bool(self._joined(tours[:, [-1, 0]]).all()))
            and all(
                QUICK_TESTS.get(key, _passes_checker)(problem, constraint, tours)
                for key, constraint in problem.constraints.items()
            )
        )


def proved_tour(
    statement: Statement, tour: Array, spell: Spell | None = None, most_unaided: int = LONG
) -> Proved:
    """That this is a complete tour. Raises Invalid, naming the first flaw.

    NumPy judges a board's tour of more than `most_unaided` cells, and the kernel any other.
    """
    inside = len(tour) == 0 or (int(tour.min()) >= 0 and int(tour.max()) < statement.n)
    need(inside, f"the tour has a {statement.space.noun} that does not exist")
    need(len(tour) <= MOST_EXPLAINED or len(tour) == statement.n, "the tour has the wrong length")
    proved = Proved(statement, "exists", True, "tour", cast(Sequence[int], tour))
    if most_unaided < len(tour) == statement.n and isinstance(statement.space, Board):
        screen = Screen(statement)
        if screen.accepts(tour[None]):
            return proved
        if len(tour) > MOST_EXPLAINED:
            if (at := screen.first_illegal_step(tour[None])) is not None:
                raise Invalid(f"step {at + 2} is not a legal move")
            raise Invalid("the tour repeats a cell, is not closed, or breaks a constraint")
    statement.check_tour(tour.tolist(), spell=spell)
    return proved


def checked_batches(problem: Problem, batches: Iterable[Array]) -> Iterator[Array]:
    """Pass on an engine's tours, which come many to an array, one to a row."""
    screen = None
    for tours in batches:
        screen = screen or Screen(Statement(state(problem)))
        if not screen.accepts(tours):
            for tour in tours:
                require_tour(problem, tour)
            raise Refused("the two checks of a tour disagree")
        yield tours


def statement_for(problem: Problem, tour: Array) -> Statement:
    """The statement to check a tour against.

    Of a large graph it keeps the edges that the tour uses or must use, so density costs nothing.
    A sum lists a weight for each edge, and so needs them all. A complete graph is stated in a word.
    """
    has_sum = any(constraint.key == "sums" for constraint in problem.constraints)
    if isinstance(problem.space, Network) and not problem.is_complete and not has_sum:
        edges, is_inside = problem.space.graph.edges, ((tour >= 0) & (tour < problem.n)).all()
        if len(edges) > LONG and is_inside and 0 < len(tour) == len(np.unique(tour)):
            after = np.full(problem.n, -1)
            after[tour] = np.roll(tour, -1)
            used = (after[edges[:, 0]] == edges[:, 1]) | (after[edges[:, 1]] == edges[:, 0])
            required = np.array(problem.require, int).reshape(-1, 2)
            return Statement(state(problem, np.concatenate([edges[used], required])))
    return Statement(state(replace(problem, objective=None)))


def first_flaw(
    problem: Problem, tour: Array, spell: Spell | None = None, most_unaided: int = LONG
) -> str | None:
    """Why this is not a tour, or None if it is. `spell` names the cell at an index of `tour`."""
    try:
        proved_tour(statement_for(problem, tour), tour, spell, most_unaided)
    except Invalid as flaw:
        return str(flaw)
    return None


def require_tour(problem: Problem, tour: Array) -> None:
    """For an engine's tour, where a flaw is a fault of ours."""
    if flaw := first_flaw(problem, np.asarray(tour)):
        raise Refused(f"an engine's tour was refused: {flaw}")


def checked_words(blocks: Iterable[Array], weights: Collection[int]) -> Iterator[Array]:
    """Pass on a cube's cycle, checking the weight of every step.

    Blocks tend to repeat their steps, and comparing with steps that have passed is quicker than
    counting bits again. That no vertex repeats cannot be seen in constant memory: it follows from
    the checked basis.
    """
    last, passed, buffer = None, b"", bytearray()
    for block in blocks:
        if len(buffer) != block[1:].nbytes:
            buffer = bytearray(block[1:].nbytes)
        steps = np.bitwise_xor(block[1:], block[:-1], out=np.frombuffer(buffer, block.dtype))
        good = last is None or int(last ^ block[0]).bit_count() in weights
        if buffer != passed:
            good &= bool(np.isin(np.bitwise_count(steps), [*weights]).all())
            passed = bytes(buffer)
        if not good:
            raise Refused("the cube's cycle has a step of the wrong length")
        last = block[-1]
        yield block
