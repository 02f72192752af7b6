"""k legal moves on {0,1}^k that are independent over GF(2) generate a tour.

The linear map that sends the unit vectors to them is a bijection, and it turns each step of the
Gray code, the closing one included, into one of the k moves. XOR with the start moves the tour
there.
"""

from typing import Any

from . import sentences as say
from .fields import array, need
from .statement import Statement


def check_basis(problem: Statement, value: Any) -> str:
    board = problem.board()
    need(board.is_cube, "a basis is evidence only on a board 2^k")
    k = len(board.shape)
    need(problem.constraints.keys() <= {"start"}, "a basis covers no constraint but a start")
    need(problem.path or k >= 2, "two cells do not make a cycle")
    need(len(array(value, "the basis")) == k, f"the basis does not have {k} words")
    weights = board.weights()
    reduced: dict[int, int] = {}  # by highest bit
    for place, word in enumerate(value, 1):
        bits = type(word) is str and len(word) == k == word.count("0") + word.count("1")
        need(bits, f"word {place} of the basis is not {k} bits")
        need(word.count("1") in weights, f"word {place} of the basis is not a legal move")
        vector = int(word[::-1], 2)
        while vector.bit_length() in reduced:
            vector ^= reduced[vector.bit_length()]
        need(vector, f"word {place} of the basis depends on those before it")
        reduced[vector.bit_length()] = vector
    return say.basis(problem, value)
