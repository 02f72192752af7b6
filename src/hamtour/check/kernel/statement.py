"""The problem that a certificate is about, and what a tour of it is."""

import base64
import itertools
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from .constraints import CONSTRAINTS, Constraint, Spell
from .costs import Cost, read_cost
from .reading import Budget, Invalid, Move, TooLarge, amount, need, number, numbers, record
from .spaces import Board, Setting

Kind = TypeVar("Kind", bound=Constraint)

AIMS = {"minimize": 1, "maximize": -1}
MOST_PACKED = 400_000_000
BLOCK = 2**20


def unpacked(text: str, n: int) -> Iterator[bytes]:
    """A packed tour's differences between successive cells, as blocks of little-endian int32."""
    if n > MOST_PACKED:
        raise TooLarge(f"a tour is checked up to {MOST_PACKED:,} cells, not {amount(n)}")
    try:
        rest, stream, left = base64.b64decode(text, validate=True), zlib.decompressobj(), 4 * n
        while not stream.eof:
            block = stream.decompress(rest, BLOCK)
            rest, left = stream.unconsumed_tail, left - len(block)
            need(stream.eof or len(block) == BLOCK, "the packed tour is cut short")
            need(left >= 0 and len(block) % 4 == 0, "the packed tour has the wrong length")
            yield block
    except (zlib.error, ValueError) as error:
        raise Invalid(f"the packed tour is damaged: {error}") from None


class Statement(Setting):
    """A setting, with constraints and perhaps an objective. Any other key is refused.

    Refutations argue about cycles of the *closed graph*, which `out`, `into` and `size` describe.
    It lacks the forbidden moves. Its hub is joined to every cell, or to just the two ends if both
    are given. Every tour makes the moves in `must`; those in `fixed` are due to its ends.
    """

    def __init__(self, value: Any, budget: Budget | None = None) -> None:
        fields = record(value, "the problem", " ".join(["board graph path", *AIMS, *CONSTRAINTS]))
        super().__init__(fields, budget or Budget())
        self.fields = fields
        self.constraints = {
            key: kind(fields[key], self) for key, kind in CONSTRAINTS.items() if key in fields
        }
        self.start: int | None = fields.get("start")
        self.end: int | None = fields.get("end")
        need(self.n == 1 or self.end is None or self.end != self.start, "the start is also the end")
        given = self.constraints.values()
        self.steps = [pair for constraint in given for pair in constraint.steps]
        self.forbidden = {move for constraint in given for move in constraint.forbidden}
        ends = [(self.end, self.start)]
        if self.path:
            ends = [(self.end, self.hub), (self.hub, self.start)]
        self.fixed: list[Move] = [(a, b) for a, b in ends if a is not None and b is not None]
        self.must = (*(move for constraint in given for move in constraint.required), *self.fixed)
        need(not AIMS.keys() <= fields.keys(), "the problem has two objectives")
        self.objective: tuple[Cost, int] | None = None  # the cost times the sign is to be least
        for key in AIMS.keys() & fields.keys():
            self.objective = read_cost(fields[key], self), AIMS[key]
        self._out: dict[int, tuple[int, ...]] = {}
        self._into: dict[int, tuple[int, ...]] = {} if self.directed else self._out

    def given(self, kind: type[Kind]) -> Kind:
        """The constraint that a rule is about."""
        for constraint in self.constraints.values():
            if type(constraint) is kind:
                return constraint
        raise Invalid(f"the problem has no {kind.__name__.lower()}")

    def vertex(self, value: Any) -> int:
        return number(value, "its vertex", 0, self.size - 1)

    def edge(self, value: Any) -> Move:
        need(len(numbers(value, "its move", 0, self.size - 1)) == 2, "it needs two ends")
        return value[0], value[1]

    def subset(self, value: Any) -> set[int]:
        inside = set(numbers(value, "its set", 0, self.size - 1))
        need(len(inside) == len(value), "a vertex is named twice")
        return inside

    def vertices(self) -> range:
        """For evidence that makes the checker look at every move of the closed graph."""
        self.cells()
        if isinstance(self.space, Board):  # a cell in the middle shows what that would cost
            middle = self.space.moves_from((self.n + self.space.shape[-1] - 1) // 2 % self.n)
            self.budget.require(self.n * len(middle) // 2, "listing the moves")
        return range(self.size)

    def is_move(self, a: int, b: int) -> bool:
        return (a, b) not in self.forbidden and self.space.is_move(a, b)

    def out(self, v: int) -> tuple[int, ...]:
        if v not in self._out:
            near = [] if v == self.hub else self.space.moves_from(v)
            self._out[v] = (*[w for w in near if (v, w) not in self.forbidden], *self._by_hub(v))
        return self._out[v]

    def into(self, v: int) -> tuple[int, ...]:
        if v not in self._into:
            near = [] if v == self.hub else self.space.moves_to(v)
            self._into[v] = (*[u for u in near if (u, v) not in self.forbidden], *self._by_hub(v))
        return self._into[v]

    def beside(self, v: int) -> tuple[int, ...]:
        return self.out(v) + self.into(v) if self.directed else self.out(v)

    def _by_hub(self, v: int) -> Sequence[int]:
        if not self.path:
            return []
        if self.start is None or self.end is None:
            return self.cells() if v == self.hub else self.hubs
        if v == self.hub:
            return sorted({self.start, self.end})
        return self.hubs if v in (self.start, self.end) else []

    def first_bad_step(self, tour: Sequence[int]) -> int:
        """The index of the first cell that is repeated, or is no move away; or else the length."""
        seen = set()
        for i, v in enumerate(tour):
            if v in seen or (i and not self.is_move(tour[i - 1], v)):
                return i
            seen.add(v)
        return len(tour)

    def check_tour(
        self, tour: Sequence[int], whole: bool = True, spell: Spell | None = None
    ) -> None:
        """`tour` holds cells of the space. `spell` names the cell at an index of it."""
        spell = spell or (lambda i: self.spell(tour[i]))
        need(tour, "the tour is empty")
        if len(set(tour)) < len(tour) or not self.space.is_walk(tour):
            i = self.first_bad_step(tour)
            if (first := tour.index(tour[i])) < i:
                raise Invalid(f"step {i + 1} visits {spell(i)} again, after step {first + 1}")
            why = "forbidden" if (tour[i - 1], tour[i]) in self.forbidden else "not a legal move"
            raise Invalid(f"step {i + 1}, from {spell(i - 1)} to {spell(i)}, is {why}")
        if whole and len(tour) < self.n:
            missed = self.spell(min(set(range(len(tour) + 1)).difference(tour)))
            size = f"{len(tour):,} of the {amount(self.n)} {self.space.nouns}"
            raise Invalid(f"the tour visits {size}; it misses {missed}")
        if not self.path:
            need(len(tour) >= (2 if self.directed else 3), "the tour is too short to be a cycle")
            back = f"from {spell(len(tour) - 1)} back to {spell(0)}"
            need(self.is_move(tour[-1], tour[0]), f"the tour is not closed: no move leads {back}")
        for constraint in self.constraints.values():
            constraint.check(tour, spell)

    def tour(self, value: Any, whole: bool = True) -> list[int]:
        """Read a tour, listed or packed, and check it."""
        if type(value) is str:
            blocks = (struct.unpack(f"<{len(b) // 4}i", b) for b in unpacked(value, self.n))
            value = list(itertools.accumulate(itertools.chain.from_iterable(blocks)))
        self.check_tour(numbers(value, "the tour", 0, self.n - 1), whole)
        return value
