"""A problem as a certificate states it, and back."""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.constraints import CONSTRAINTS
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.cost import SIGNS, Objective
from hamtour.model.graph import Complete, Graph, Network
from hamtour.model.outcome import Json
from hamtour.model.piece import KNIGHT, NAMED, Piece
from hamtour.model.problem import Problem


def _board(board: Board, piece: Piece) -> Json:
    fields: Json = {"shape": [int(side) for side in board.shape]}
    if board.mask is not None:
        fields["cells"] = np.where(board.mask, b".", b"#").tobytes().decode()
    lists: Json = {
        "wrap": list(board.wrap),
        "twisted": board.twisted,
        "leaps": [list(leap) for leap in piece.leaps],
        "lengths": list(piece.lengths),
    }
    return fields | {key: value for key, value in lists.items() if value}


def _graph(network: Network, edges: Any) -> Json:
    graph, labels = network.graph, network.labels
    fields: Json = {"vertices": int(graph.n), "directed": bool(graph.directed)}
    if isinstance(labels, range) and labels.step == 1 and 0 <= labels.start < 10**18:
        fields["first_label"] = labels.start
    else:
        fields["labels"] = [label if type(label) is int else str(label) for label in labels]
    if graph.n > limits.LISTED_POINTS and graph.arcs == graph.n * (graph.n - 1):
        return fields | {"edges": "all"}
    return fields | {"edges": (graph.edges if edges is None else edges).tolist()}


def state(problem: Problem, edges: Any = None) -> Json:
    """The JSON statement. With `edges`, a graph is stated as that part of itself, with no cost."""
    space = problem.space
    fields: Json = (
        {"board": _board(space, problem.piece)}
        if isinstance(space, Board)
        else {"graph": _graph(space, edges)}
    )
    fields["path"] = bool(problem.path)
    if problem.objective is not None and edges is None:
        fields[problem.objective.key] = problem.objective.cost.state()
    return fields | {constraint.key: constraint.state() for constraint in problem.constraints}


def _piece(fields: Json) -> Piece:
    leaps = tuple(sorted((a, b) for a, b in fields.get("leaps", [])))
    lengths = tuple(fields.get("lengths", []))
    names = {value: name for name, value in NAMED.items()}
    parts = [names.get((leap,), f"{leap[0]},{leap[1]}") for leap in leaps]
    parts = [names[leaps]] if leaps in names else parts
    return Piece("+".join([*parts, *(f"sqrt{h}" for h in lengths)]), leaps, lengths)


def _with_plain_weights(fields: Json) -> Json:
    """A board's weights are always called `cost`, so that none is shown as a built-in cost."""

    def plain(cost: Json) -> Json:
        return cost | {"name": "cost"} if "name" in cost else cost

    sums = [[plain(cost), *ends] for cost, *ends in fields.get("sums", ())]
    aims = {key: plain(fields[key]) for key in SIGNS if key in fields}
    return fields | aims | ({"sums": sums} if sums else {})


def problem_of(fields: Json) -> Problem:
    """The problem of a statement that the checker has accepted."""
    space: Board | Network
    if "board" in fields:
        fields = _with_plain_weights(fields)
        board, piece = fields["board"], _piece(fields["board"])
        mask = np.frombuffer(board["cells"].encode(), "S1") == b"." if "cells" in board else None
        wrap, twisted = tuple(board.get("wrap", [])), board.get("twisted", False)
        space = Board(tuple(board["shape"]), mask, wrap, twisted=twisted)
    else:
        graph, piece = fields["graph"], KNIGHT
        n, first = graph["vertices"], graph.get("first_label", 0)
        labels = graph.get("labels") or range(first, first + n)
        has_all = graph["edges"] == "all"
        listed = Graph.from_edges(n, [] if has_all else graph["edges"], graph["directed"])
        space = Network(Complete(listed) if has_all else listed, labels)
    constraints = (
        kind.from_statement(fields[key]) for key, kind in CONSTRAINTS.items() if key in fields
    )
    objective = None
    for key, sign in SIGNS.items():
        if key in fields:
            from hamtour.costs import cost_from_statement

            objective = Objective(cost_from_statement(fields[key]), sign)
    return Problem(space, piece, fields["path"], tuple(constraints), objective)
