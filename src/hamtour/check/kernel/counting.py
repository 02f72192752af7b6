"""Arguments that count. The first three list no moves, so they reach boards such as 2^1000."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from .constraints import Symmetry
from .reading import Invalid, Json, need
from .spaces import Board
from .statement import Statement


def _colour(board: Board, cell: int) -> int:
    return sum(board.coordinates(cell)) % 2


def _colour_counts(board: Board) -> tuple[int, int]:
    odd = board.n // 2
    if board.places is not None:
        odd = sum(_colour(board, cell) for cell in range(board.n))
    return board.n - odd, odd


def _colour_change(board: Board) -> int | None:
    """1 if every move changes the chessboard colour, 0 if none does, else None.

    d and d*d have the same parity, so a jump changes colour when its squared length is odd.
    Jumps too long for the board do not count. Passing a joined edge takes the side from the sum
    of the coordinates, and at a twisted edge r becomes rows - 1 - r as well.
    """
    widest, diagonal = max(board.shape) - 1, sum((side - 1) ** 2 for side in board.shape)
    changes = {(a + b) % 2 for a, b in board.leaps if board.wrap or b <= widest}
    changes |= {h % 2 for h in board.lengths if board.wrap or h <= diagonal}
    passing = [board.shape[0], sum(board.shape) - 1] if board.twisted else board.shape
    uneven = any(passing[axis] % 2 for axis in board.wrap)
    return None if uneven or len(changes) != 1 else changes.pop()


def parity(problem: Statement, fields: Json) -> Json:
    """Every move keeps the chessboard colour, and there are cells of both colours."""
    board = problem.board()
    need(_colour_change(board) == 0, "a move may change the parity of the coordinates' sum")
    need(all(_colour_counts(board)), "all cells have the same parity")
    return {}


def colours(problem: Statement, fields: Json) -> Json:
    """Every move changes colour, so a tour alternates. The counts and the known steps must fit.

    The cells named are one colour. If there are none, the colours are the chessboard's.
    """
    colour: Callable[[int], int]
    if cells := problem.subset(fields.get("cells", [])):
        need(problem.hub not in cells, "the hub has no colour")
        for v in problem.cells():
            alike = any((w in cells) == (v in cells) for w in problem.out(v) if w != problem.hub)
            need(not alike, "a move joins two cells of one colour")
        colour, counts = cells.__contains__, (problem.n - len(cells), len(cells))
    else:
        board = problem.board()
        need(_colour_change(board) == 1, "a move may keep the chessboard colour")
        colour, counts = (lambda cell: _colour(board, cell)), _colour_counts(board)
    excess = abs(counts[0] - counts[1])
    if excess > (1 if problem.path else 0):
        return {"counts": counts}
    first = counts.index(max(counts)) if excess else None  # the colour of step 1
    decided_by = None
    for v, step in problem.steps:
        implied = (colour(v) + step - 1) % 2
        if first is None:
            first, decided_by = implied, (v, step)
        elif implied != first:
            return {"clue": (v, step), "against": decided_by}
    raise Invalid("the colours allow a tour")


def _can_rotate(problem: Statement, given: Symmetry, order: int) -> bool:
    """Whether the symmetry can move a closed tour on by n/order steps, or an odd multiple of it."""
    board = problem.board()
    changes_colour = _colour(board, 0) != _colour(board, given.image(0))
    steps_are_odd = problem.n // order % 2 == 1
    colours_fit = _colour_change(board) != 1 or changes_colour == steps_are_odd
    return problem.n % order == 0 and colours_fit


def _near_the_middle(problem: Statement) -> Iterable[int]:
    """Both maps reverse the last axis, so no other cell is at its image, or one move from it."""
    board = problem.board()
    if board.places is not None or board.wrap:
        return problem.cells()
    side, reach = board.shape[-1], board.reach
    columns = range(max(0, (side - 1 - reach) // 2), min(side, (side + reach) // 2 + 1))
    work = board.weight * board.n // side * len(columns)
    problem.budget.spend(work, "visiting the middle of the board")
    return (start + column for start in range(0, board.n, side) for column in columns)


def symmetry(problem: Statement, fields: Json) -> Json:
    """A symmetry that keeps a tour rotates or reflects it, as a polygon; or reverses a path."""
    given = problem.given(Symmetry)
    need(problem.n >= 3, "the problem has too few cells")
    if given.value == "rot90":
        need(problem.path or not _can_rotate(problem, given, 4), "a quarter turn could keep a tour")
        return {}
    fixed = swaps = 0
    for v in _near_the_middle(problem):
        w = given.image(v)
        if v == w:
            fixed += 1
        elif v < w and problem.is_move(v, w):
            swaps += 1
    need(fixed < problem.n, "the symmetry moves no cell")
    turns = 1 if problem.path else 2  # the places where a reversed tour meets itself
    need(not fixed <= turns <= fixed + swaps, "the symmetry could reverse a tour")
    may_rotate = not problem.path and not fixed and _can_rotate(problem, given, 2)
    need(not may_rotate, "the symmetry could rotate a tour")
    return {"fixed": fixed, "swaps": swaps}


def _pieces(problem: Statement, removed: set[int]) -> Iterator[list[int]]:
    """The components that are left without these cells."""
    seen = {*removed, *problem.hubs}
    for seed in problem.vertices():
        if seed not in seen:
            seen.add(seed)
            piece = [seed]
            for v in piece:
                fresh = set(problem.beside(v)) - seen
                seen |= fresh
                piece.extend(fresh)
            yield piece


def reach(problem: Statement, cells: set[int]) -> int:
    """A tour stays in one component. With s cells of that removed, a cycle meets at most s of the
    pieces that are left, and a path at most s + 1.
    """
    components = list(_pieces(problem, set()))
    home = {v: i for i, component in enumerate(components) for v in component}
    sizes: list[list[int]] = [[] for _ in components]
    for piece in _pieces(problem, cells):
        sizes[home[piece[0]]].append(len(piece))
    removed, most = Counter(home[v] for v in cells - {problem.hub}), 0
    for i, found in enumerate(sizes):
        met = removed[i] + 1 if problem.path else max(1, removed[i])
        most = max(most, removed[i] + sum(sorted(found, reverse=True)[:met]))
    return most


def bound(problem: Statement, fields: Json, least: int) -> Json:
    cells = problem.subset(fields.get("cells", []))
    most = reach(problem, cells)
    need(most < least, "the set does not bound the tour's length enough")
    return {"cells": cells, "most": most}
