"""Every move keeps the chessboard colour, and there are cells of both colours."""

from typing import Any

from .. import sentences as say
from ..fields import need
from ..statement import Statement


def check(problem: Statement, fields: dict[str, Any]) -> str:
    board = problem.board()
    need(board.colour_change() == 0, "a move may change the parity of the coordinates' sum")
    need(all(board.colour_counts()), "all cells have the same parity")
    return say.PARITY
