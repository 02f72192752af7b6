"""Check one tour, by whichever check suits its length."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

import numpy as np

from hamtour.check.board import Board
from hamtour.check.fields import Invalid, need
from hamtour.check.sentences import Spell
from hamtour.check.statement import Statement
from hamtour.check.tours import check_tour
from hamtour.evidence.statements import state
from hamtour.evidence.vectorised import Screen
from hamtour.model.errors import Refused
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

LONG = 5_000
MOST_EXPLAINED = 4_000_000


def check_array(
    statement: Statement, tour: Array, spell: Spell | None = None, most_unaided: int = LONG
) -> None:
    """Raise Invalid, naming the first flaw, unless this is a complete tour.

    NumPy judges a board's tour of more than `most_unaided` cells, and the checker any other.
    """
    inside = len(tour) == 0 or (int(tour.min()) >= 0 and int(tour.max()) < statement.n)
    need(inside, f"the tour has a {statement.space.noun} that does not exist")
    if most_unaided < len(tour) == statement.n and isinstance(statement.space, Board):
        screen = Screen(statement)
        if screen.accepts(tour[None]):
            return
        if len(tour) > MOST_EXPLAINED:
            at = screen.first_illegal_step(tour[None])
            need(at is None, f"step {(at or 0) + 2} is not a legal move")
            raise Invalid(
                "the tour repeats or misses a cell, is not closed, or breaks a constraint"
            )
    need(len(tour) <= MOST_EXPLAINED or len(tour) == statement.n, "the tour has the wrong length")
    check_tour(statement, tour.tolist(), spell=spell)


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

    Of a user's graph it keeps the edges that the tour uses or must use, so density costs nothing.
    """
    if not isinstance(problem.space, Network):
        return Statement(state(problem))
    edges = problem.space.graph.edges
    if len(edges) > LONG and len(tour) and 0 <= tour.min() <= tour.max() < problem.n:
        after = np.full(problem.n, -1)
        after[tour] = np.roll(tour, -1)
        used = (after[edges[:, 0]] == edges[:, 1]) | (after[edges[:, 1]] == edges[:, 0])
        if len(np.unique(tour)) == len(tour):
            edges = np.concatenate([edges[used], np.array(problem.require, int).reshape(-1, 2)])
    return Statement(state(problem, edges))


def first_flaw(
    problem: Problem, tour: Array, spell: Spell | None = None, most_unaided: int = LONG
) -> str | None:
    """Why this is not a tour, or None if it is. `spell` names the cell at an index of `tour`."""
    try:
        check_array(statement_for(problem, tour), tour, spell, most_unaided)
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
