"""Reading a tour that someone wrote down, in whichever notation."""

from __future__ import annotations

import codecs
import json
import math
import os
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.itineraries import from_labels, read_labels
from hamtour.formats.notations import read_cells
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.formats.sources import Source, opened
from hamtour.formats.tsplib import read_tour_section
from hamtour.formats.writers import choose_format
from hamtour.formats.written import NotATour, Written, from_cells, from_ranks, from_words
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

__all__ = ["NotATour", "Written", "read_tour"]

SPARE_CHARACTERS = 2**22  # for titles and remarks
_SUMMARY = re.compile(r"^[ \t]*(found|none|unknown): .* .*", re.MULTILINE)


def _from_sequence(items: Iterable[Any], space: Board | Network) -> Written:
    cells: Any = np.atleast_1d(items) if isinstance(items, np.ndarray) else list(items)
    if not len(cells):
        raise InputError("the tour is empty")
    if isinstance(space, Board):
        return from_cells(cells, space)
    return from_labels(space, cells, Finder(space))


def _json_tour(file: Text, is_stated: bool) -> list[Any] | None:
    """The tour in a JSON list, or in an object as `solve --json` prints. None if it is not JSON."""
    try:
        value = json.loads(file.content)
    except RecursionError:
        raise file.fault("it is nested too deeply to be a tour") from None
    except ValueError as error:
        if not is_stated and not re.match(r'\s*\{\s*"[^"]*"\s*:', file.content):
            return None
        if "Extra data" in str(error):
            raise file.fault("there is more than one record; give one tour to a file") from None
        raise file.fault(f"it is not whole JSON: {error}") from None
    if isinstance(tour := value.get("tour") if isinstance(value, dict) else value, list):
        return tour
    if is_stated or isinstance(value, dict):
        raise file.fault('it holds no tour, as a list under the key "tour"')
    return None


def _without_summary(file: Text) -> Text:
    """What `solve` prints, less its first line."""
    summaries = _SUMMARY.finditer(file.content)
    first = next(summaries, None)
    if next(summaries, None):
        raise file.fault("there is more than one answer; give one tour to a file")
    if first and first[1] != "found":
        raise file.fault(f"it holds no tour, but the answer `{first[1]}`")
    end = first.end() if first else 0
    return file.holding("\n" * file.content.count("\n", 0, end) + file.content[end:])


def _from_text(file: Text, space: Board | Network, format: str | None) -> Written:
    room = math.prod(space.shape) * len(space.shape) if isinstance(space, Board) else 10 * space.n
    if len(file.content) > SPARE_CHARACTERS + 100 * room:
        raise file.fault(f"it is far longer than any tour of {space.name}")
    if not (file := _without_summary(file)).sample:
        raise file.fault("it holds no tour")
    if format == "tsplib" or (format is None and "_SECTION" in file.content[:100_000].upper()):
        found = read_tour_section(file)  # ranks from 1, unless they can only be labels
        are_ranks = isinstance(space, Board) or ((found >= 1) & (found <= space.n)).all()
        if are_ranks or not all(map(Finder(space).knows, found.tolist())):
            return from_ranks(space.n, found, 1)
        return _from_sequence(found.tolist(), space)
    if format in (None, "json") and (cells := _json_tour(file, format == "json")) is not None:
        return _from_sequence(cells, space)
    if isinstance(space, Network):
        return read_labels(file, space)
    return read_cells(file, space, format)


def _is_binary(head: bytes) -> bool:
    """The high bytes of a word are zero, and no text has three zero bytes in a row but UTF-32."""
    return head[5:8] == b"\0\0\0" and head[:4] not in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)


def _from_source(source: Source, space: Board | Network, format: str | None) -> Written:
    if format != "binary" and (format or not _is_binary(source.head())):
        return _from_text(Text(source.name, source.text()), space, format)
    data = source.data()
    if len(data) % 8 or not data:
        raise InputError(f"{source.name}: {len(data):,} bytes are not whole words of 8 bytes")
    return from_words(space, np.frombuffer(data, dtype="<u8"), may_shift=False)


def _chained(order: Array, problem: Problem) -> list[int] | None:
    """Where in a list of moves, a b c d ..., each step stands. None unless they form one chain.

    Moves in no order have no first cell and no direction, so those of the problem are used.
    """
    if np.array_equal(order[1:-1:2], order[2::2]):
        return [*range(0, len(order), 2), len(order) - 1]
    if np.unique(order, return_counts=True)[1].max() > 2:
        return None
    import networkx

    moves = order.reshape(-1, 2).tolist()
    graph = (networkx.MultiDiGraph if problem.directed else networkx.MultiGraph)(moves)
    if not networkx.has_eulerian_path(graph):
        return None
    start = next((tail for tail, _ in moves if graph.degree(tail) == 1), None)
    path = list(networkx.eulerian_path(graph, start))
    cells = [path[0][0], *(head for _, head in path)]
    if len(graph) == problem.n and (cells[0] == cells[-1]) != problem.path:
        cells = problem.tour_from(problem.cycle_from(np.array(cells[: problem.n]))).tolist()
    entry = {vertex: at for at, vertex in enumerate(order.tolist())}
    return [entry[vertex] for vertex in cells]


def _unrepeated(written: Written, problem: Problem) -> Written:
    """Each cell once, from a list of moves in any order, or one that returns to its start."""
    order, spelling = written.order, written.spelling
    is_linked = order[1:-1:2] == order[2::2] if len(order) % 2 == 0 else np.zeros(0, dtype=bool)
    are_moves = len(is_linked) > 1 and 2 * is_linked.sum() >= len(is_linked)
    may_be_moves = are_moves or (len(is_linked) and len(order) > problem.n + 1)
    if may_be_moves and (steps := _chained(order, problem)):
        order, spelling = order[steps], lambda step: written.spelling(steps[step])
    elif are_moves and len(is_linked) > 2:
        move = int(np.argmin(is_linked)) + 1
        end, start = written.spell(2 * move - 1), written.spell(2 * move)
        raise NotATour(f"Move {move} ends at {end}, but move {move + 1} begins at {start}.")
    is_closed = len(order) > 1 and order[0] == order[-1]
    return Written(order[:-1] if is_closed else order, spelling)


def read_tour(source: Any, problem: Problem, format: str | None = None) -> Written:
    """The tour in a file, on standard input ("-"), or in a sequence of cells or labels.

    Raises NotATour if it names something that is not a cell, and InputError if it is unreadable.

    >>> written = read_tour(["a1", "b1", "b2", "a2", "a1"], Problem(Board((2, 2))))
    >>> written.order.tolist(), written.spell(1)
    ([2, 3, 1, 0], 'b1')
    """
    space = problem.space
    if isinstance(space, Board) and math.prod(space.shape) > 2**62:
        raise InputError(
            f"no written tour can list the {limits.amount(space.n)} cells of {space.name}"
        )
    if format is not None:
        format = choose_format(problem, format, None)
    if isinstance(source, str | os.PathLike | Source):
        with opened(source) as file:
            written = _from_source(file, space, format)
    elif isinstance(source, Iterable):
        written = _from_sequence(source, space)
    else:
        raise InputError(f"{brief(repr(source))} is neither a file's name nor a list of cells")
    if not len(written.accepted(space.n).order):
        raise InputError("the tour is empty")
    return _unrepeated(written, problem)
