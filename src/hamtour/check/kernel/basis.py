"""k legal moves on {0,1}^k that are independent over GF(2) generate a tour.

The linear map that sends the unit vectors to them is a bijection, and it turns each step of the
Gray code, the closing one included, into one of the k moves. XOR with a word moves the tour
anywhere, so it can have any one end, or make any one move that is in the basis. The ordinary cube
also has a path between any two words of opposite parity, and k moves of odd weight keep parity.
"""

from typing import Any

from .reading import array, need
from .statement import Statement


def _check_constraints(problem: Statement, words: list[int]) -> None:
    start, end = problem.start, problem.end
    if problem.constraints.keys() == {"require"}:
        need(len(problem.must) == 1, "a basis covers only one required move")
        ((a, b),) = problem.must
        need(a ^ b in words, "the required move is not in the basis")
        return
    need(problem.constraints.keys() <= {"start", "end"}, "a basis covers only ends, or one move")
    if start is not None and end is not None:
        need(all(word.bit_count() % 2 for word in words), "a word of the basis has even weight")
        need((start ^ end).bit_count() % 2, "the ends have the same parity")
        need(problem.path or problem.is_move(end, start), "no move leads from the end to the start")


def check_basis(problem: Statement, value: Any) -> None:
    board = problem.board()
    need(board.is_cube, "a basis is evidence only on a board 2^k")
    k = len(board.shape)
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
    _check_constraints(problem, [int(word, 2) for word in value])
