"""Lemmas which say that none of some sizes has a tour; and one that settles a strip either way."""

import itertools
import math
from collections.abc import Iterator

from .families import Family, Known, Lengths, Sizes, firsts, free_axes, strip_axis
from .reading import Json, TooLarge, need, number, numbers
from .refutations import refute
from .statement import Statement
from .tables import degree, overlay

MOST_WINDOW, MOST_STATES = 1_000, 100_000
HUB = -1
States = frozenset[frozenset[tuple[int, int]]]


def colours(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Colour the cells as on a chessboard. If every jump changes colour, a closed tour alternates,
    and so has an even number of cells.
    """
    leaps, lengths = family.jumps(sizes)
    need(not family.path, "a path may have an odd number of cells")
    need(all(h % 2 for h in [*lengths, *map(sum, leaps)]), "a jump keeps the colour")
    sides = sizes[:1] if family.is_power else sizes
    need(all(first % 2 == 1 and step % 2 == 0 for first, step in sides), "a side may be even")
    yield Known(sizes, False)


def divisibility(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """The piece cannot get from a corner to the cell beside it.

    Either every jump keeps the colour, or all the lengths of all leaps have a common factor.
    """
    leaps, lengths = family.jumps(sizes)
    need(max(family.shape(firsts(sizes))) >= 2, "a board has only one cell")
    keeps_colour = all(h % 2 == 0 for h in [*lengths, *map(sum, leaps)])
    has_factor = not lengths and math.gcd(*itertools.chain(*leaps)) != 1
    need(keeps_colour or has_factor, "the jumps have no factor in common")
    yield Known(sizes, False, (leaps, lengths))


def weights(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A periodic counting argument on a strip. Hall sets, separators and closed sets are instances.

    Give each cell a weight, and each move the sum of its two cells' weights. A closed tour has two
    moves at each cell, so its moves weigh twice the cells' total. All the board's moves of positive
    weight together exceed that by some *slack*. So the tour's moves of negative weight come to at
    most the slack in size, and with a negative slack there is no tour. A path's moves lack the
    weights of its two ends, so twice the greatest weight is added to its slack. The cells are also
    split into p parts, between which a closed tour must move p times, and a path p - 1 times. If
    the slack cannot pay for that, there is no tour.

    Weights and parts are given on the least strip. Longer strips repeat one stretch of it, which is
    at least as long as a jump. Each repeat therefore adds the same cells and the same moves, and
    it is checked that these add no slack.
    """
    axis = strip_axis(sizes)
    (length, period), least = sizes[axis], family.board(firsts(sizes))
    need(period >= family.reach, "the repeated stretch is shorter than a jump")
    begin = number(lemma.get("repeat_from"), "the start of the stretch", 0, length - period)
    weights = numbers(lemma.get("weights"), "the weights", -(10**9), 10**9)
    parts = numbers(lemma.get("parts"), "the parts", 0, least.n)
    need(len(weights) == len(parts) == least.n >= 2, "a cell has no weight or no part")

    slacks, tolls = [], set()
    for added in (0, period):
        shape = firsts(sizes)
        shape[axis] += added
        board, original = family.board(shape), []
        for cell in range(board.n):
            at = board.coordinates(cell)
            if at[axis] >= begin + period:
                at[axis] -= added
            original.append(least.place(at))
        slack = -2 * sum(weights[u] for u in original)
        for cell, u in enumerate(original):
            for v in (original[other] for other in board.moves_from(cell) if other > cell):
                slack += max(0, weights[u] + weights[v])
                if parts[u] != parts[v]:
                    tolls.add(max(0, -weights[u] - weights[v]))
        slacks.append(slack)
    need(slacks[1] <= slacks[0], "the slack grows with the length")
    count = len(set(parts))
    slack = slacks[0] + 2 * max(weights) if family.path else slacks[0]
    crossings = count - 1 if family.path or count == 1 else count
    impassable = count > 1 and not tolls
    need(impassable or slack < crossings * min(tolls, default=0), "the weights leave slack enough")
    yield Known(sizes, False, (slack, crossings, min(tolls, default=None)))


def window_problem(family: Family, sizes: Sizes, ends: int) -> Json:
    """The statement of the window, whose cells are numbered as those of the least board."""
    free = free_axes(sizes)
    need(all(sizes[axis].first % ends == 0 for axis in free), "the two ends are not equally deep")
    n = math.prod(firsts(sizes))
    need(n >= 3, "the window is too small for a cycle")
    if n > MOST_WINDOW:
        raise TooLarge(f"a window is checked up to {MOST_WINDOW:,} cells")
    family.budget.spend(n * n, "building the window")
    # The least board, with a gap too wide to jump after its first end.
    board = family.board([first + family.reach if step else first for first, step in sizes])

    def place(cell: tuple[int, ...]) -> int:
        past_gap = [axis for axis in free if cell[axis] >= sizes[axis].first // ends]
        shift = sum(family.reach * board.strides[axis] for axis in past_gap)
        return shift + board.place(cell)

    cells = itertools.product(*map(range, firsts(sizes)))
    vertex = {place(cell): v for v, cell in enumerate(cells)}
    edges, rim = set(), set()
    for here, v in vertex.items():
        for there in board.moves_from(here):
            if there in vertex:
                edges.add((v, vertex[there]))
            else:
                rim.add(v)
    edges.update(itertools.combinations(rim, 2))
    graph = {"vertices": n, "directed": False, "edges": [list(edge) for edge in edges]}
    return {"graph": graph, "path": family.path}


def window(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A refutation that looks only at one end, or both ends, of each free axis.

    The *window* is the cells at those ends, and its *rim* those of them from which a jump could
    leave their end. A tour that leaves the window does so from the rim, and comes back to the rim.
    So with any two cells of the rim joined, the window has a tour whenever a board of these sizes
    has one.
    """
    ends = number(lemma.get("ends"), "the number of ends", 1, 2)
    problem = Statement(window_problem(family, sizes, ends), family.budget)
    yield Known(sizes, False, refute(problem, lemma.get("refutation"), family.expand, problem.n))


def _column(family: Family, states: States, onward: list[list[int]]) -> tuple[States, set[int]]:
    """The states after a column, and how many columns from here on each finished tour fills."""
    width, hubs, filled = len(onward), [HUB] if family.path else [], set()
    for cell, targets in enumerate(onward):
        after = set()
        for before in map(dict, states):
            options = [v for v in [*targets, *hubs] if degree(before, v) < 2]
            for chosen in itertools.combinations(options, 2 - degree(before, cell)):
                family.budget.spend(1 + len(before) // 2, "following the states of the strip")
                row, closed = dict(before), 0
                for v in chosen:
                    row, closed = overlay(row, {cell: v, v: cell})
                del row[cell]
                if not closed:
                    after.add(frozenset(row.items()))
                    continue
                end = cell + 1 + len(row) - len(hubs)
                if end % width == 0 and row == {v: v for v in [*range(cell + 1, end), *hubs]}:
                    filled.add(end // width)
            if len(after) > MOST_STATES:
                raise TooLarge(f"a strip's states are followed up to {MOST_STATES:,} at one cell")
        states = frozenset(after)

    def moved(v: int) -> int:
        return v if v == HUB else v - width

    return frozenset(frozenset((moved(a), moved(b)) for a, b in row) for row in states), filled


def states(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A narrow strip, at every length, from its frontier states.

    Take the cells column by column, and give each its two moves. A *state* is what the moves so far
    leave for the later cells: a row, as in a proof by tables. The set of states before a column
    decides the set after it, and the lengths at which a tour closes there. So once a set repeats,
    all that follows repeats.
    """
    axis = strip_axis(sizes)
    need(sizes[axis] == Lengths(2, 1), "states are about every length from 2")
    across = firsts(sizes[:axis] + sizes[axis + 1 :])
    board = family.board([family.reach + 1, *across])
    family.budget.require(math.prod(across), "following the states of the strip")
    onward = [[v for v in board.moves_from(cell) if v > cell] for cell in range(math.prod(across))]
    states: States = frozenset([frozenset()])
    column_of: dict[States, int] = {}
    filled: list[set[int]] = []
    while states not in column_of:
        column_of[states] = len(filled)
        states, columns = _column(family, states, onward)
        filled.append(columns)
    period = len(filled) - column_of[states]
    periodic_from = column_of[states] + family.reach + 2  # a tour closes within a jump of its end
    family.budget.spend(20 * (periodic_from + period), "following the states of the strip")
    while len(filled) < periodic_from + period:
        filled.append(filled[-period])
    with_tour = {column + more for column, columns in enumerate(filled) for more in columns}
    for n in range(2, periodic_from + period):
        lengths = Lengths(n, period if n >= periodic_from else 0)
        yield Known((*sizes[:axis], lengths, *sizes[axis + 1 :]), n in with_tour)
