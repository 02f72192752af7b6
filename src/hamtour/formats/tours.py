"""Reading a tour that someone wrote down, in whichever notation."""

from __future__ import annotations

import codecs
import json
import math
import numbers
import os
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from hamtour.formats.cells import Finder, absence, coordinates, square
from hamtour.formats.itineraries import from_labels, read_labels
from hamtour.formats.notations import read_cells
from hamtour.formats.numbered import from_grid
from hamtour.formats.phrases import brief
from hamtour.formats.sources import Source, opened
from hamtour.formats.transitions import read_transitions, shows_transitions
from hamtour.formats.tsplib import read_tour_section
from hamtour.formats.writers import choose_format
from hamtour.formats.written import (
    NotATour,
    Written,
    bad_step,
    from_coordinates,
    from_ranks,
    from_words,
)
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

__all__ = ["NotATour", "Written", "read_tour"]

SPARE_CHARACTERS = 2**22  # for titles and remarks
_SUMMARY = re.compile(r"^[ \t]*(found|none|unknown): .* .*", re.MULTILINE)


def _as_table(cells: Sequence[Any]) -> Array | None:
    """The items as an array of integers, if that is what they are."""
    first = cells[0]
    if not isinstance(first, numbers.Integral) and not (
        isinstance(first, list | tuple | np.ndarray) and not any(isinstance(x, str) for x in first)
    ):
        return None
    try:
        table = np.array(cells)
    except (ValueError, OverflowError):
        return None
    return table.astype(np.int64) if table.dtype.kind in "iu" else None


def _from_cells(cells: Sequence[Any], board: Board) -> Written:
    table, k = _as_table(cells), len(board.shape)
    if table is not None and table.ndim == 1:
        return from_words(board, table, shift=True)
    if table is not None and table.shape == board.shape and len(table) < board.n:
        return from_grid(board, np.maximum(table.reshape(-1), -1))

    def spell(step: int) -> str:
        cell = cells[step]
        return cell if isinstance(cell, str) else f"({','.join(map(str, cell))})"

    if table is not None and table.shape[1:] == (k,):
        return from_coordinates(board, table, spell, shift=True)
    found = []
    for step, cell in enumerate(cells):
        digits = coordinates(cell, board)
        if digits is None:
            raise InputError(f"step {step + 1} of the tour, {brief(cell)}, does not name a cell")
        if len(digits) != k or max(map(abs, digits)) > limits.SIDE:
            raise bad_step(step, cell, absence(digits, board))
        found.append(digits)
    squares = isinstance(cells[0], str) and square(cells[0], board) is not None
    return from_coordinates(board, np.array(found), spell, shift=not squares)


def _from_sequence(items: Iterable[Any], space: Board | Network) -> Written:
    cells: Any = items if isinstance(items, np.ndarray) else list(items)
    if not len(cells):
        raise InputError("the tour is empty")
    if isinstance(space, Board):
        return _from_cells(cells, space)
    return from_labels(space, cells, Finder(space).labelled)


def _json_tour(name: str, text: str, sure: bool) -> list[Any] | None:
    """The tour in a JSON list, or in an object as `solve --json` prints. None if it is not JSON."""
    start = len(text) - len(text.lstrip())
    sure = sure or bool(re.match(r'\{\s*"[^"]*"\s*:', text[start : start + 200]))
    if not sure and not text.startswith("[", start):
        return None
    try:
        value, end = json.JSONDecoder(parse_int=lambda d: int(d[:1000])).raw_decode(text, start)
    except RecursionError:
        raise InputError(f"{name} is nested too deeply to be a tour") from None
    except ValueError as error:
        if sure:
            raise InputError(f"{name} is not whole JSON: {error}") from None
        return None
    if text[end:].strip():
        if sure:
            raise InputError(f"{name} holds more than one record; give one tour to a file")
        return None
    tour = value.get("tour") if isinstance(value, dict) else value
    if not isinstance(tour, list):
        raise InputError(f'{name} holds no tour: there is no list under the key "tour"')
    return tour


def _from_tsplib(name: str, text: str, space: Board | Network) -> Written:
    """TSPLIB numbers the vertices from 1. Numbers that can only be labels are taken as labels."""
    found = read_tour_section(name, text)
    ranks = bool(((found >= 1) & (found <= space.n)).all())
    if isinstance(space, Network) and not ranks and all(map(Finder(space).knows, found.tolist())):
        return _from_sequence(found.tolist(), space)
    return from_ranks(space, found, 1)


def _without_summary(name: str, text: str) -> str:
    """What `solve` prints, less its first line."""
    summaries = _SUMMARY.finditer(text)
    first = next(summaries, None)
    if first is None:
        return text
    if next(summaries, None):
        raise InputError(f"{name} holds more than one answer; give one tour to a file")
    if first[1] != "found":
        raise InputError(f"{name} holds no tour, but the answer `{first[1]}`")
    return "\n" * text.count("\n", 0, first.start()) + text[first.end() :]


def _from_text(name: str, text: str, space: Board | Network, format: str | None) -> Written:
    room = math.prod(space.shape) * len(space.shape) if isinstance(space, Board) else 10 * space.n
    if len(text) > SPARE_CHARACTERS + 100 * room:
        raise InputError(f"{name} is far longer than any tour of {space.name}")
    text = _without_summary(name, text)
    if not text or text.isspace():
        raise InputError(f"{name} holds no tour")
    if format == "tsplib" or (format is None and re.search("(?i)_SECTION", text[:100_000])):
        return _from_tsplib(name, text, space)
    if isinstance(space, Board) and (
        format == "transitions" or (not format and shows_transitions(text, space))
    ):
        return read_transitions(name, text, space)
    if format in (None, "json") and (cells := _json_tour(name, text, format == "json")) is not None:
        return _from_sequence(cells, space)
    if isinstance(space, Network):
        return read_labels(name, text, space)
    return read_cells(name, text, space, format)


def _is_binary(head: bytes) -> bool:
    """The high bytes of a word are zero, and no text has three zero bytes in a row but UTF-32."""
    return head[5:8] == b"\0\0\0" and not head.startswith(
        (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)
    )


def _from_source(source: Source, space: Board | Network, format: str | None) -> Written:
    if format != "binary" and (format or not _is_binary(source.head())):
        return _from_text(source.name, source.text(), space, format)
    data = source.data()
    if len(data) % 8 or not data:
        raise InputError(f"{source.name}: {len(data):,} bytes are not whole words of 8 bytes")
    return from_words(space, np.frombuffer(data, dtype="<u8"), shift=False)


def _chained(order: list[int], directed: bool) -> list[int] | None:
    """Where in a list of moves, a b c d ..., each step stands. None unless they form one chain."""
    entries: dict[int, list[int]] = {}
    for at, vertex in enumerate(order):
        entries.setdefault(vertex, []).append(at)
    ends = [places[0] for places in entries.values() if len(places) == 1]
    if len(ends) > 2 or max(map(len, entries.values())) > 2:
        return None
    at = min(ends, key=lambda end: end % 2, default=0)
    chain = [at]
    while len(chain) <= len(order) // 2:
        if directed and at % 2 == 1:
            return None
        arrival = at + 1 if at % 2 == 0 else at - 1
        chain.append(arrival)
        onward = [other for other in entries[order[arrival]] if other not in (arrival, chain[0])]
        if not onward:
            break
        at = onward[0]
    return chain if len(chain) == len(order) // 2 + 1 else None


def _unrepeated(written: Written, problem: Problem) -> Written:
    """Each cell once, from a list of moves in any order, or one that returns to its start."""
    order, spelling = written.order, written.spelling
    if len(order) > problem.n + 1 and len(order) % 2 == 0:
        in_order = np.array_equal(order[1:-1:2], order[2::2])
        kept = (
            [*range(0, len(order), 2), len(order) - 1]
            if in_order
            else _chained(order.tolist(), problem.directed)
        )
        if kept is not None:
            steps = kept if in_order else _from_start(kept, order, problem)
            order, spelling = order[steps], lambda step: written.spelling(steps[step])
    closed = len(order) > 1 and order[0] == order[-1]
    return Written(order[:-1] if closed else order, spelling)


def _from_start(chain: list[int], order: Array, problem: Problem) -> list[int]:
    """Moves in no order have no first cell and no direction, so those of the problem are used."""
    entry = {int(order[at]): at for at in chain}
    closed = len(entry) < len(chain)
    if len(entry) != problem.n or closed == problem.path:
        return chain
    tour = problem.tour_from(problem.cycle_from(np.array(list(entry))))
    return [entry[vertex] for vertex in tour.tolist()]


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
            f"{space.name} has {limits.amount(space.n)} cells, which no written tour can list"
        )
    if format is not None:
        format = choose_format(problem, format, None)
    if isinstance(source, str | os.PathLike):
        with opened(source) as file:
            written = _from_source(file, space, format)
    elif isinstance(source, Source):
        written = _from_source(source, space, format)
    elif isinstance(source, Iterable):
        written = _from_sequence(source, space)
    else:
        raise InputError(f"{brief(repr(source))} is neither a file's name nor a list of cells")
    if not len(written.order):
        raise InputError("the tour is empty")
    return _unrepeated(written, problem)
