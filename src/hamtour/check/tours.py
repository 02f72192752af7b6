"""What a tour is."""

import base64
import binascii
import itertools
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from . import sentences as say
from .fields import Invalid, Move, need, numbers
from .limits import TooLarge

if TYPE_CHECKING:
    from .statement import Statement

MOST_PACKED = 400_000_000
BLOCK = 2**20


def unpacked(text: str, n: int) -> Iterator[bytes]:
    """A packed tour's differences between successive cells, as blocks of little-endian int32."""
    if n > MOST_PACKED:
        raise TooLarge(f"a tour is checked up to {MOST_PACKED:,} cells, not {say.amount(n)}")
    try:
        rest, stream, left = base64.b64decode(text, validate=True), zlib.decompressobj(), 4 * n
        while not stream.eof:
            block = stream.decompress(rest, BLOCK)
            rest, left = stream.unconsumed_tail, left - len(block)
            need(stream.eof or len(block) == BLOCK, "the packed tour is cut short")
            need(left >= 0 and len(block) % 4 == 0, "the packed tour has the wrong length")
            yield block
    except (binascii.Error, zlib.error, ValueError) as error:
        raise Invalid(f"the packed tour is damaged: {error}") from None


def read_tour(problem: "Statement", value: Any) -> list[int]:
    if type(value) is str:
        blocks = (struct.unpack(f"<{len(b) // 4}i", b) for b in unpacked(value, problem.n))
        value = list(itertools.accumulate(itertools.chain.from_iterable(blocks)))
    return numbers(value, "the tour", 0, problem.n - 1)


def arcs_of(problem: "Statement", tour: Sequence[int]) -> list[Move]:
    """The arcs of a tour in the closed graph."""
    return list(itertools.pairwise([*tour, *problem.hubs, tour[0]]))


def arcs_between_cells(problem: "Statement", tour: Sequence[int]) -> list[Move]:
    """Those arcs, less the two at a path's hub."""
    return [arc for arc in arcs_of(problem, tour) if problem.hub not in arc]


def moves_of(problem: "Statement", tour: Sequence[int]) -> set[Move]:
    """The arcs in the closed graph, and unless the graph is directed their reverses."""
    arcs = arcs_of(problem, tour)
    return set(arcs) if problem.directed else {*arcs, *((b, a) for a, b in arcs)}


def check_tour(
    problem: "Statement", tour: Sequence[int], whole: bool = True, spell: say.Spell | None = None
) -> None:
    """`tour` holds cells of the space. `spell` names the cell at an index of it, for messages."""
    spell = spell or (lambda i: say.cell(problem, tour[i]))
    need(tour, "the tour is empty")
    if len(set(tour)) < len(tour) or not problem.space.is_walk(tour):
        raise Invalid(say.first_bad_step(problem, tour, spell))
    if whole and len(tour) < problem.n:
        raise Invalid(say.cell_missed(problem, tour))
    if not problem.path:
        need(len(tour) >= (2 if problem.directed else 3), "the tour is too short to be a cycle")
        back = f"from {spell(len(tour) - 1)} back to {spell(0)}"
        need(problem.is_move(tour[-1], tour[0]), f"the tour is not closed: no move leads {back}")
    for constraint in problem.constraints.values():
        constraint.check(tour, spell)
