"""Lemmas about closed tours of rectangles whose edges are joined, or which have a symmetry."""

import itertools
import math
from collections.abc import Iterator

from .constructions import edges_of, state_at
from .families import Family, Known, Lengths, Sizes, firsts, strip_axis
from .reading import Json, array, need, number, numbers


def fold(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A tour of a strip, in which a stretch near one end and its opposite can be repeated together.

    Fold the strip in half, so that its two ends meet. Then every move is short, even one across a
    join, and a half turn keeps each cell's distance from the ends. A cut through both layers leaves
    pieces of the tour behind it, and its *state* is, for each piece, the two moves by which that
    crosses. If two cuts have one state, the stretch between them can follow itself. They are at
    least a jump from the ends and from the fold, so no copy of a move crosses either.
    """
    axis = strip_axis(sizes)
    (length, step), problem = sizes[axis], family.problem(firsts(sizes))
    need(step % 2 == 0, "the two stretches are not equally long")
    need(family.symmetry != "rot90", "a quarter turn needs a square")
    last = (length - step) // 2 - family.reach
    begin = number(lemma.get("repeat_from"), "the start of the stretch", family.reach, last)
    cells = map(problem.board().coordinates, problem.tour(lemma.get("tour")))
    walk = [
        [min(at[axis], length - 1 - at[axis]), 2 * at[axis] // length, at[1 - axis]] for at in cells
    ]
    before, after = (state_at(walk, 0, cut, True) for cut in (begin, begin + step // 2))
    need(before == after, "the stretch does not end in the state in which it began")
    yield Known(sizes, True)


def _jumps(family: Family) -> list[tuple[int, int]]:
    """Each with its signs."""
    reach = family.reach
    board = family.plain().board([2 * reach + 1] * 2)
    return [
        (x - reach, y - reach) for x, y in map(board.coordinates, board.moves_from(board.n // 2))
    ]


def wings(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A tour of the middle of the board, the *core*, with flat boards attached as *wings*.

    A wing lies along one side of the core, and its image under a half turn along the opposite side.
    For a quarter turn there are four, as in a pinwheel. The core's tour does not cross a join under
    a wing. It is one tour, or a folded one with a stretch that repeats. By the lemmas about flat
    boards, a wing of any of these sizes has a closed tour, which makes two of the moves at the
    wing's corner. For all of those moves but one, the core's tour has a port, and all the port's
    images. So the wing can be joined on, and the others likewise, which keeps any symmetry.
    """
    axis = number(lemma.get("axis"), "the axis", 0, 1)
    (first, step), along = sizes[axis], sizes[1 - axis]
    width = number(lemma.get("core"), "the core's width", 1, first - 2)
    need((first - width) % 2 == step % 2 == 0, "the wings are not equally deep")
    depth = Lengths((first - width) // 2, step // 2)
    wing = depth, along
    if family.symmetry == "rot90":
        need(along == sizes[axis] and axis == 0, "a quarter turn needs a square")
        wing, along = (depth, Lengths(width + depth.first, depth.step)), Lengths(width)
    family.budget.spend(len(family.no_wings), "finding the wings' tours")
    lacking = (all(map(Lengths.meets, wing, other)) for other in family.no_wings)
    need(not any(lacking), "a wing is not known to have a tour")

    inner, core = family.unjoined(axis), (Lengths(width), along)[:: -1 if axis else 1]
    problem, kept = inner.problem(firsts(core)), along.first
    need(along.step or "repeat_from" not in lemma, "the core has no stretch to repeat")
    if along.step:
        next(fold(inner, core, lemma))
        kept = lemma["repeat_from"]
    board, flat = problem.board(), family.plain().board([1, 1])
    made = edges_of(problem.tour(lemma.get("tour")), closed=True)
    unserved = {jump for jump in _jumps(family) if min(jump) >= 0}
    for port in array(lemma.get("ports"), "the ports"):
        need(len(numbers(port, "a port", 0, 10**18)) == 4, "a port is two cells and a jump")
        move, (x, y) = port[:2], port[2:]
        images = [move, [board.n - 1 - v for v in move]]
        if family.symmetry == "rot90":
            images += [[v % width * width + width - 1 - v // width for v in m] for m in images]
        need(len(made & set(map(frozenset, images))) == len(images), "a port's move is not made")
        for cell, target in zip(move, [(width, 0), (width + x, y)], strict=True):
            at = board.coordinates(cell)
            need(at[1 - axis] < kept, "a port is not before the stretch")
            need(
                flat.joins((at[axis], at[1 - axis]), target), "a port's cells are not a move apart"
            )
        unserved.discard((x, y))
    need(len(unserved) <= 1, "two moves at a wing's corner have no port")
    yield Known(sizes, True, (problem, wing))


def ring(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A counting argument on a cylinder or a Möbius strip, with a weight for each row.

    A move weighs the sum of its two cells' weights. A closed tour has two moves at each cell, so
    its moves weigh twice the cells' total. All the moves of positive weight together exceed that by
    at most some *slack* for each column. If that is negative, there is no tour. If it is zero, a
    tour makes no move of negative weight. But the cells are split into parts, in a pattern that
    repeats and that fits the join, and only such moves lead from one part to another.
    """
    axis = strip_axis(sizes)
    (length, period), width = sizes[axis], sizes[1 - axis].first
    need(family.wrap == [axis], "this rule is for a strip that is joined at its ends alone")
    need(length >= period, "the strip is shorter than the pattern")
    weights = numbers(lemma.get("weights"), "the weights", -(10**9), 10**9)
    parts = numbers(lemma.get("parts"), "the parts", 0, 10**9)
    need(len(weights) == width and len(parts) == width * period, "a cell has no weight or no part")
    jumps = _jumps(family)
    family.budget.spend(len(parts) * (1 + len(jumps)), "weighing the moves")

    def part(row: int, column: int) -> int:
        return parts[row * period + column % period]

    slack, is_closed = -4 * sum(weights), len(set(parts)) > 1  # each move is counted at both ends
    for row, column in itertools.product(range(width), range(period)):
        opposite = width - 1 - row if family.twisted else row
        need(weights[opposite] == weights[row], "the weights do not fit the join")
        need(part(opposite, column + length) == part(row, column), "the parts do not fit the join")
        for x, y in jumps:
            if 0 <= row + x < width and (weight := weights[row] + weights[row + x]) >= 0:
                slack += weight if column == 0 else 0
                is_closed &= part(row + x, column + y) == part(row, column)
    need(slack < 0 or (slack == 0 and is_closed), "the weights leave slack enough")
    yield Known(sizes, False, slack)


def turn(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A quarter turn that keeps a closed tour moves it on by a quarter of its length, or by three.

    So the side is even. Then the turn changes each cell's colour. If every jump does too, a quarter
    of the cells must be an odd number, and so 4 does not divide the side.
    """
    need(family.symmetry == "rot90" and sizes[0] == sizes[1], "this rule is for a quarter turn")
    (first, step), changes = sizes[0], [(x + y) % 2 for x, y in _jumps(family)]
    is_odd = first % 2 == 1 and step % 2 == 0
    need(is_odd or (math.gcd(first, step) % 4 == 0 and all(changes)), "the colours allow it")
    yield Known(sizes, False)
