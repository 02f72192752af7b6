"""`hamtour.to_networkx`."""

from __future__ import annotations

from typing import Any, Unpack

import networkx
import numpy as np

from hamtour.engines import require_room
from hamtour.model.board import Board
from hamtour.model.words import ProblemWords
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problem


def to_networkx(space: Any, **words: Unpack[ProblemWords]) -> Any:
    """The graph of a piece's moves, or of a file, as a NetworkX graph.

    Args:
        space: A board or a graph, as for `solve`.
        **words: The piece, and `wrap` or `forbid`, as for `solve`.

    Returns:
        A `Graph` or a `DiGraph`. The cells of a flat board have the attribute `pos`, with y upward.

    Examples:
        >>> graph = to_networkx("3x4")
        >>> graph.number_of_edges(), graph.nodes[2, 1]
        (14, {'pos': (1, -2)})
    """
    problem = read_problem(space, problem_words(words))
    require_room(problem, "sat", "exists")
    labels = problem.space.labelled(np.arange(problem.n))
    graph = (networkx.DiGraph if problem.directed else networkx.Graph)(name=problem.space.name)
    is_flat = isinstance(problem.space, Board) and len(problem.space.shape) == 2
    graph.add_nodes_from((v, {"pos": (v[1], -v[0])} if is_flat else {}) for v in labels)
    graph.add_edges_from((labels[a], labels[b]) for a, b in problem.graph.edges.tolist())
    return graph
