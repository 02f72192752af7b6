"""Square matrices as graphs: which entries are edges, and which of the two triangles count."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats.given import Given, Weighed, network, require_vertices, with_costs
from hamtour.formats.numerals import INFINITE, no_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Asked, Doubt, TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.model.graph import Array

FORMATS = ("matrix", "labelled", "triangle")
NO_EDGE = {"", "-", "--", "–", "—", "−", "."} | INFINITE

Marks = dict[str, Array]  # where each word stands


class Entries(NamedTuple):
    values: Array  # the numbers, exactly
    marks: Marks  # of the words that are no numbers, in lower case
    diagonal: str | None  # the word or the number that fills it, if one does
    place: Callable[[int, int], str]  # of a row and a column, for messages

    def first(self, mask: Array) -> str:
        return self.place(*divmod(int(np.argmax(mask)), len(mask)))


def where_said(values: Array, words: Sequence[str]) -> Marks:
    """Where each number stands that one of these words spells."""
    kind = float if values.dtype.kind == "f" else lambda value: value
    return {word: values == kind(value) for word, value in numbers(words).items()}


def _suspects(entries: Entries, is_number: Array, asked: Asked) -> Marks:
    """Where the numbers stand that people write for "no edge"."""
    values, shown = entries.values, entries.values[is_number]
    if asked.no_edge or not len(shown):
        return where_said(values, asked.no_edge)
    words = ["0"]
    for word, value in where_said(shown, [entries.diagonal or ""]).items():
        if value.any() and (word[0] == "-" or shown[value][0] == shown.max() > 1):
            words.append(word)
    if (asked.costs or shown.max() > 0) and (shown[shown < 0] == -1).all():
        words.append("-1")
    if not asked.costs and (top := shown.max()) >= 99:  # a cost would keep a tour off such edges
        word = str(int(top))
        second = shown[shown < top].max(initial=0, keepdims=True).item()  # which cannot overflow
        times = 3 if re.fullmatch("99|10+", word) else 1000  # by which it must stand out
        if re.fullmatch("999+", word) or 0 < times * second <= top:
            words.append(word)
    return where_said(values, words)


def _unwritten_half(file: Text, marks: Marks, values: Array) -> Array | None:
    """The triangle that has been left out of a symmetric table, if one has."""
    asked, below = file.asked, np.tri(len(values), k=-1, dtype=bool)
    for half, (word, mask) in itertools.product((below, below.T), marks.items()):
        if not mask[half].all() or mask[half.T].all():
            continue
        if asked.format == "triangle":
            return half
        if word == "0" and not asked.costs and np.isin(values[half.T], (0, 1)).all():
            return None
        if not (mask[half.T].any() or word in INFINITE or word in asked.no_edge):
            return half
        if asked.format != "matrix":
            ways = way("a triangle", "triangle"), way("a digraph", "matrix")
            raise TwoReadings(f"{file.name} has edges on one side of its diagonal only", ways)
    if asked.format == "triangle":
        raise file.fault("with entries on both sides of its diagonal, it is no triangle")
    return None


def _from_arcs(file: Text, labels: Sequence[Hashable], arcs: Array, values: Array) -> Given:
    """It is a digraph unless it is symmetric: in its weights too, if those are asked for."""
    forth, back = arcs @ [len(labels), 1], arcs @ [1, len(labels)]
    directed = not np.array_equal(np.sort(forth), np.sort(back))
    if file.asked.costs and not directed:
        directed = bool((values[np.argsort(forth)] != values[np.argsort(back)]).any())
    is_weighted = file.asked.costs or (values != 1).any()
    space = network(file.name, labels, arcs, directed)
    return with_costs(file, space, Weighed(arcs, values) if is_weighted else {})


def _edge_or_not(place: str, words: list[str]) -> TwoReadings:
    ways = [way("no edge", no_edge=tuple(words))]
    ways += [way(f"no edge at {word} alone", no_edge=(word,)) for word in words if words[1:]]
    ways += [way("a weight", no_edge=("none",))]
    return TwoReadings(f"{place} is {words[0]}", ways)


def _require_meanings(entries: Entries, marks: Marks, suspects: Marks, asked: Asked) -> None:
    """Each of these marks must be known to mean "no edge"."""
    numeric = sorted(marks.keys() & suspects, key=lambda word: (word == "0", word))
    if not asked.no_edge and numeric and (asked.costs or numeric != ["0"]):
        raise _edge_or_not(entries.first(marks[numeric[0]]), numeric)
    if len(marks) > 1 and entries.diagonal in marks.keys() - NO_EDGE and not entries.values.any():
        raise Doubt(
            f"{entries.first(marks[str(entries.diagonal)])} is no number; write 1 for an edge"
        )
    for word in marks:
        if word not in {*NO_EDGE, *suspects, *asked.no_edge, entries.diagonal}:
            said = dict.fromkeys([*asked.no_edge, *numeric, word])
            is_a_mark = entries.values.any() and not any(map(str.isdecimal, word))
            ways = [way("no edge", no_edge=tuple(said))] if is_a_mark else []
            raise Doubt(f"{entries.first(marks[word])} {no_number(word)}", ways)


def from_entries(file: Text, entries: Entries, labels: Sequence[Hashable]) -> Given:
    """The diagonal is ignored, and a triangle is half of a symmetric table."""
    asked, values, is_edge = file.asked, entries.values, ~np.eye(len(labels), dtype=bool)
    is_number = is_edge & ~np.any([*entries.marks.values()], axis=0)
    suspects = {w: mask & is_number for w, mask in _suspects(entries, is_number, asked).items()}
    marks = entries.marks | suspects
    if (half := _unwritten_half(file, marks, values)) is not None:
        is_edge &= ~half
    marks = {word: mask & is_edge for word, mask in marks.items() if (mask & is_edge).any()}
    _require_meanings(entries, marks, suspects, asked)
    for mask in marks.values():
        is_edge &= ~mask
    if half is not None:
        is_edge, values = is_edge | is_edge.T, np.where(half, values.T, values)
    return _from_arcs(file, labels, np.argwhere(is_edge), values[is_edge])


def from_matrix(file: Text, matrix: Any, labels: Sequence[Any] = (), nan: str = "nan") -> Given:
    """A NumPy or SciPy matrix. What a sparse one does not store is no edge."""
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        size = " by ".join(map(str, matrix.shape))
        raise file.fault(f"the matrix is {size}, and an adjacency matrix is square")
    asked, names = file.asked, labels or range(require_vertices(file.name, matrix.shape[0]))

    def place(row: int, column: int) -> str:
        return f"{file.name}: the entry from {brief(names[row])} to {brief(names[column])}"

    if hasattr(matrix, "tocoo"):
        matrix = matrix.tocoo(copy=True)
        matrix.sum_duplicates()
        arcs, values = np.column_stack([matrix.row, matrix.col]).astype(np.int64), matrix.data
        is_edge = ~np.isinf(values) & (matrix.row != matrix.col)
        if asked.costs and not asked.no_edge and (zeros := is_edge & (values == 0)).any():
            raise _edge_or_not(place(*arcs[zeros][0].tolist()), ["0"])
        for mask in where_said(values, asked.no_edge or ["0"]).values():
            is_edge &= ~mask
        return _from_arcs(file, names, arcs[is_edge], values[is_edge])
    values = np.asarray(matrix).view(np.uint8) if matrix.dtype == bool else np.asarray(matrix)
    marks = {nan: values != values, "inf": values == np.inf}
    diagonal = set(map(str, values.diagonal()))
    entries = Entries(values, marks, diagonal.pop() if len(diagonal) == 1 else None, place)
    return from_entries(file, entries, names)
