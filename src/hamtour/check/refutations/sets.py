"""Sets of vertices, and the pieces that their removal leaves."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..fields import need, numbers
from ..statement import Statement


def named_cells(problem: Statement, fields: dict[str, Any]) -> set[int]:
    listed = numbers(fields.get("cells", []), "the cells", 0, problem.size - 1)
    need(len(set(listed)) == len(listed), "a cell is named twice")
    return set(listed)


def pieces(
    problem: Statement, removed: set[int], seeds: Iterable[int], most: int
) -> Iterator[list[int]]:
    """The components left without `removed` that have a seed, and at most `most` vertices."""
    done, large = set(removed), set[int]()
    for seed in seeds:
        if seed in done or seed in large:
            continue
        piece, inside = [seed], {seed}
        for v in piece:
            if v in large or len(piece) > most:
                large |= inside
                break
            fresh = set(problem.beside(v)) - inside - removed
            inside |= fresh
            piece.extend(fresh)
        else:
            done |= inside
            yield piece
