"""The keywords, for type checkers. Constraints, questions and `options` declare them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict


class PieceWords(TypedDict, total=False):
    piece: str | tuple[int, int] | None
    euclidean: bool
    path: bool


class ProblemWords(PieceWords, total=False):
    """What is asked. A cell is "row,col", "a1", a tuple of coordinates, or a graph's label."""

    start: Any
    end: Any
    require: str | Iterable[Any]  # moves, each "A:B" or a pair of cells
    forbid: str | Iterable[Any]
    wrap: str | None
    symmetry: str | None
    uncrossed: bool
    clue: Any  # each "CELL=STEP" or a pair; or a dict from cells to steps
    clues: Any  # the same
    through: Any
    waypoints: bool
    sums: Any  # each "COST=LOW..HIGH" or a triple
    balanced: bool
    regions: str | os.PathLike[str] | Mapping[Any, Any] | None
    cells: str | None
    input_format: str | None
    no_edge: Any  # a matrix entry that means "no edge", or several; or "none"
    columns: str | Iterable[str | int] | None  # "A,B,...", by heading or by number from 1
    metric: str | None


class ObjectiveWords(ProblemWords, total=False):
    """With a cost: its name, a dict from moves, or a function of two cells."""

    minimize: Any
    maximize: Any


class RunningWords(TypedDict, total=False):
    timeout: float | None
    memory: int | str | None
    jobs: int | None
    seed: int
    progress: bool
    verbose: bool


class FamilyWords(PieceWords, RunningWords, total=False):
    """The piece, the surface, and how to run."""

    wrap: str | None
    symmetry: str | None


class Words(ObjectiveWords, RunningWords, total=False):
    engine: str
    encoding: str | None
    solver: str | None


class SolveWords(Words, total=False):
    longest: bool
    unique: bool
    disjoint: int | None
    property: str | None
    nearest: bool
    variant: str | None
    at: int | None
    index_of: Any


class TourWords(Words, total=False):
    """Which tours differ."""

    directed: bool
    up_to_symmetry: bool


class CountWords(TourWords, total=False):
    confirm: bool


class ListWords(TourWords, total=False):
    limit: int | None
    random: bool
