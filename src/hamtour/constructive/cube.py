"""Hamiltonian cycles of {0,1}^k whose steps all change h coordinates.

Di Pietro and Ripà ("On the existence of Hamiltonian cycles in hypercubes", arXiv 2409.03073) build
one for every odd h < k by recursion. Their cycle is the image of the reflected Gray code under a
linear map, so k words, the *basis*, stand for all of it. A word is an integer with coordinate 1 as
its highest bit, which makes it the board's vertex number too.
"""

from __future__ import annotations

from hamtour.graphs.gray import coordinates
from hamtour.model.board import Board
from hamtour.model.problem import Problem


def mirrored(word: int, k: int) -> int:
    """The word with its k bits in the opposite order."""
    return int(format(word, f"0{k}b")[::-1], 2)


def basis(k: int, h: int) -> list[int]:
    """The images of the Gray code's bits, for odd h < k.

    The paper complements every second word in dimension h + 1, so each of the first h + 1 moves
    changes all of those coordinates but one. Each later dimension is reached by a bridge that
    changes the new coordinate and the first h - 1.

    >>> [format(word, "05b") for word in basis(5, 3)]
    ['01110', '10110', '11010', '11100', '11001']
    """
    if h == 1:
        return [1 << (k - 1 - j) for j in range(k)]
    early, late = (((1 << ones) - 1) << (k - ones) for ones in (h + 1, h - 1))
    return [(1 << (k - 1 - j)) ^ (early if j <= h else late) for j in range(k)]


def _with_antipode(k: int, h: int) -> list[int]:
    """For odd k and even h < k: k - 1 words of weight h span the even words; add the antipode."""
    return [*((word << 1) | 1 for word in basis(k - 1, h - 1)), (1 << k) - 1]


def _free_basis(k: int, weights: list[int], path: bool) -> list[int] | None:
    if odd := [h for h in weights if h % 2 and (h < k or (h == k == 1 and path))]:
        return basis(k, odd[0])
    even = [h for h in weights if h % 2 == 0 and h < k]
    return _with_antipode(k, even[0]) if k % 2 and k in weights and even else None


def basis_for(problem: Problem) -> list[int] | None:
    """A basis that answers the problem, or None if this construction does not apply."""
    board, start, end = problem.space, problem.start, problem.end
    one_move = problem.has_only("require") and len(problem.require) == 1
    is_cube = isinstance(board, Board) and board.is_cube
    if not (is_cube and (one_move or problem.has_only("start", "end"))):
        return None
    k = len(problem.board("a basis").shape)
    if (words := _free_basis(k, sorted(problem.piece.weights()), problem.path)) is None:
        return None
    if one_move:  # it takes the place of one of the words that sum to it
        a, b = problem.require[0]
        words[(coordinates(words, a ^ b) or 0).bit_length() - 1] = a ^ b
        return words if problem.is_move(a, b) else None
    if start is None or end is None:
        return words
    all_odd = all(word.bit_count() % 2 for word in [*words, start ^ end])
    return words if all_odd and (problem.path or problem.is_move(end, start)) else None
