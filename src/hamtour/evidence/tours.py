"""Check one tour, by whichever check suits its length."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import cast

import numpy as np

from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.constraints import Spell
from hamtour.check.kernel.reading import Invalid, need
from hamtour.check.kernel.spaces import Board
from hamtour.check.kernel.statement import Statement
from hamtour.evidence.statements import state
from hamtour.evidence.vectorised import Screen
from hamtour.model.errors import Refused
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

LONG = 5_000
MOST_EXPLAINED = 4_000_000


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
