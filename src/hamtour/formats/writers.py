"""Writing tours. Every format but the grid is streamed, a block of vertices at a time.

Text is made from arrays. A *field* is a matrix of bytes with one row for each item, in which zero
bytes are padding.
"""

from __future__ import annotations

import itertools
import json
import math
import numbers
import os
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cache
from typing import Any, BinaryIO

import numpy as np

from hamtour.formats.phrases import inert, one_of
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.cost import Cost
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem
from hamtour.runtime.suffixes import suffix_of

IMPLIED = {  # the formats that a suffix asks for: the first that can hold the tour is taken
    ".bin": ["binary"],
    ".tour": ["tsplib"],
    ".json": ["json"],
    ".jsonl": ["json"],
    ".csv": ["coordinates", "labels"],
}
BLOCK = 2**15  # steps at a time: small enough to stay in the processor's cache
_ARROW = b"\\rightarrow\n"

Blocks = Iterable[Array]


def decimal(values: Array, width: int = 0, padding: int = 0) -> Array:
    """Numbers from 0 to 2^64 - 1 as a field, aligned to the right."""
    most = int(values.max(initial=0))
    rest: Array = values.astype(np.uint32 if most < 2**32 else np.uint64)
    field = np.empty((max(width, len(str(most))), len(values)), dtype=np.uint8)
    for place, column in enumerate(field[::-1]):
        higher = rest // 10
        column[:] = rest - higher * 10 + ord("0")
        if place:
            column[rest == 0] = padding
        rest = higher
    return field.T


def _letters(values: Array) -> Array:
    """The names of columns as a field: a to z, then aa."""
    rest = values.astype(np.int64) + 1
    columns: list[Array] = []
    while not columns or rest.any():
        columns.append(np.where(rest > 0, (rest - 1) % 26 + ord("a"), 0))
        rest = np.maximum(rest - 1, 0) // 26
    return np.column_stack(columns[::-1]).astype(np.uint8)


def joined(parts: Iterable[Array | bytes]) -> bytes:
    r"""The rows of fields and constants, side by side, without their padding.

    >>> joined([b"<", decimal(np.array([7, 120])), b">\n"])
    b'<7>\n<120>\n'
    """
    fields = [np.frombuffer(p, np.uint8) if isinstance(p, bytes) else p for p in parts]
    rows = next(len(field) for field in fields if field.ndim == 2)
    table = np.hstack([np.broadcast_to(field, (rows, field.shape[-1])) for field in fields])
    return table.tobytes().replace(b"\0", b"")


@cache
def _reversals() -> Array:
    bits = np.unpackbits(np.arange(2**16, dtype=">u2").view(np.uint8))
    return np.packbits(bits, bitorder="little").view("<u2")


def reversed_bits(words: Array, k: int) -> Array:
    """The lowest k bits of each word in the opposite order, for k up to 64.

    >>> reversed_bits(np.array([0b001, 0b110]), 3).tolist()
    [4, 3]
    """
    quarters = np.ascontiguousarray(words, dtype="<u8").view("<u2").reshape(-1, 4)
    turned = np.zeros_like(quarters)
    for quarter in range(-(-k // 16)):
        turned[:, 3 - quarter] = _reversals().take(quarters[:, quarter])
    return turned.view("<u8").reshape(-1) >> np.uint64(64 - k)


def formats_for(space: Board | Network) -> list[str]:
    """The formats that can hold a tour of this space, the default first."""
    if isinstance(space, Network):
        return ["labels", "tsplib", "json", "binary"]
    k, positions = len(space.shape), math.prod(space.shape)
    fits = {
        "grid": positions <= limits.BUILT_CELLS,
        "algebraic": k == 2,
        "bits": max(space.shape) <= 2,
        "transitions": space.is_cube,
        "binary": positions <= 2**64,
        "tsplib": positions < 2**63,
        "labels": False,
    }
    if space.is_cube:
        default = "bits"
    elif k <= 3 and fits["grid"]:
        default = "grid"
    else:
        default = "coordinates"
    return [default, *(name for name in FORMATS if name != default and fits.get(name, True))]


def choose_format(problem: Problem, name: str | None, output: str | os.PathLike[str] | None) -> str:
    """The format that was named, else the one that the file's extension implies, else the default.

    Raises InputError if it cannot hold a tour of this problem.
    """
    fitting = formats_for(problem.space)
    is_route = isinstance(problem.space, Network) and problem.objective is not None
    if name is None and suffix_of(output) == ".csv" and is_route and problem.n > 3:
        return "legs"
    implied = IMPLIED.get(suffix_of(output), fitting)
    wanted = implied if name is None else [one_of("format", name, FORMATS)]
    for format in wanted:
        if format in fitting:
            return format
    raise InputError(
        f"--format {wanted[0]} cannot hold a tour of {problem.space.name}; use {', '.join(fitting)}"
    )


def _is_huge(board: Board) -> bool:
    """Whether vertices may not fit a machine word, so that blocks hold Python's integers."""
    return math.prod(board.shape) > (2**64 if board.is_cube else 2**63)


def _coordinates(board: Board, block: Array) -> Array:
    if _is_huge(board):
        return np.array([board.label(v) for v in block.tolist()])
    if board.is_cube:
        bits = np.unpackbits(block.astype(">u8").view(np.uint8)).reshape(-1, 64)
        return bits[:, 64 - len(board.shape) :]
    return board.coordinates(block)


def _listed(board: Board, block: Array, before: bytes, between: bytes, after: bytes) -> bytes:
    """Each cell's coordinates, with a separator between them and brackets round them."""
    rows, k = _coordinates(board, block), len(board.shape)
    digits = decimal(rows.reshape(-1))
    width = digits.shape[1]
    field = np.empty((len(digits), width + len(between)), dtype=np.uint8)
    field[:, :width], field[:, width:] = digits, np.frombuffer(between, np.uint8)
    line = field.reshape(len(rows), -1)[:, : k * field.shape[1] - len(between)]
    return joined([before, line, after])


def _algebraic(board: Board, block: Array) -> bytes:
    rows, columns = board.coordinates(block).T
    return joined([_letters(columns), decimal(board.shape[0] - rows), b"\n"])


def _words(space: Board | Network, block: Array) -> Array:
    """The 64-bit word of each vertex, as the binary format has it."""
    if isinstance(space, Network):
        return block
    return reversed_bits(block, len(space.shape)) if space.is_cube else space.indices(block)


def _integers(board: Board, block: Array) -> bytes:
    if not _is_huge(board):
        return joined([decimal(_words(board, block)), b"\n"])
    words = block.tolist()
    if board.is_cube:
        words = [int(f"{v:0{len(board.shape)}b}"[::-1], 2) for v in words]
    return "".join(f"{word}\n" for word in words).encode()


def _quoted(value: object) -> str:
    """A label as a field of a CSV file, in quotes only where it would otherwise be misread."""
    label = str(value)
    if label and label == label.strip() and not any(mark in label for mark in ',"\n\r'):
        return label
    return '"' + label.replace('"', '""') + '"'


def _labels(network: Network, block: Array, field: Callable[[Any], str] = _quoted) -> bytes:
    labels = network.labels
    if isinstance(labels, range) and labels.step == 1 and 0 <= labels.start < 2**62:
        return joined([decimal(block.astype(np.int64) + labels.start), b"\n"])
    text = "".join(f"{field(label)}\n" for label in network.labelled(block))
    return text.encode("utf-8", "backslashreplace")


def _inert_fields(network: Network) -> Callable[[object], str]:
    """A label that a spreadsheet would run as a formula gets an apostrophe before it.

    It gets more than one if it would otherwise be spelled like another label.
    """
    taken = set(map(str, network.labels))

    def field(label: object) -> str:
        text = str(label)
        if not isinstance(label, numbers.Real) and inert(text) != text:
            while text in taken:
                text = f"'{text}"
        return _quoted(text)

    return field


def _write_legs(
    file: BinaryIO, problem: Problem, network: Network, cost: Cost, tour: Array
) -> None:
    """A row for each move, with its cost and the total so far."""
    unit = "_km" if network.read is not None and network.read.get("metric") == "globe" else ""
    field, moves, total = _inert_fields(network), problem.moves_of(tour), 0
    file.write(f"from,to,leg{unit},total{unit}\n".encode())
    for move, leg in zip(moves, cost.of_moves(problem, moves).tolist(), strict=True):
        total += leg
        amounts = (f"{Decimal(cost.amount(units)):f}" for units in (leg, total))
        row = ",".join([*map(field, network.labelled(move)), *amounts])
        file.write(f"{row}\n".encode("utf-8", "backslashreplace"))


def _json_items(space: Board | Network, block: Array) -> bytes:
    if isinstance(space, Board):
        return _listed(space, block, b", [", b", ", b"]")
    return b", " + json.dumps(space.labelled(block), default=str)[1:-1].encode()


_STEPS: dict[str, Callable[[Any, Array], bytes]] = {
    "algebraic": _algebraic,
    "coordinates": lambda board, block: _listed(board, block, b"", b",", b"\n"),
    "tuples": lambda board, block: _listed(board, block, b"(", b",", b")\n"),
    "bits": lambda board, block: _listed(board, block, b"", b"", b"\n"),
    "latex": lambda board, block: _listed(board, block, _ARROW + b"(", b",", b")"),
    "integers": _integers,
    "tsplib": lambda _, block: joined([decimal(block.astype(np.int64) + 1), b"\n"]),
    "labels": _labels,
    "json": _json_items,
}
FORMATS = ("grid", *_STEPS, "transitions", "binary")
# What comes before the steps, the separator that the first step drops, and what follows them.
_FRAMES = {
    "tsplib": (b"NAME : tour\nTYPE : TOUR\nDIMENSION : %d\nTOUR_SECTION\n", b"", b"-1\nEOF\n"),
    "json": (b'{"tour": [', b", ", b"]}\n"),
    "latex": (b"", _ARROW, b"\n"),
}


def _write_grid(file: BinaryIO, board: Board, blocks: Blocks, csv: bool) -> None:
    """Each cell's step. A hole is #, a cell left out is a dot, and a blank line parts layers."""
    steps, done = np.zeros(math.prod(board.shape), dtype=np.uint32), 0
    for block in blocks:
        steps[board.indices(block)] = np.arange(done + 1, done + len(block) + 1)
        done += len(block)
    row, layer = board.shape[-1], math.prod(board.shape[-2:])
    for start in range(0, len(steps), BLOCK):
        part = steps[start : start + BLOCK]
        field = decimal(part, len(str(done)), 0 if csv else ord(" "))  # `joined` drops zero bytes
        field[part == 0, -1] = ord(".")
        if board.mask is not None:
            field[~board.mask[start : start + BLOCK], -1] = ord("#")
        after = np.zeros((len(part), 2), dtype=np.uint8)
        after[:, 0] = ord("," if csv else " ")
        after[(-start - 1) % row :: row, 0] = ord("\n")
        after[(-start - 1) % layer : len(steps) - start - 1 : layer, 1] = ord("\n")
        file.write(joined([field, after]))


def _write_transitions(file: BinaryIO, board: Board, blocks: Blocks, is_closed: bool) -> None:
    """A line for each move, with axes from 0. A tour that does not begin at zero says where."""
    k, vertices = len(board.shape), (v for block in blocks for v in block.tolist())
    first = next(vertices)
    if first or board.n < 8:  # so few moves could be taken for cells
        file.write(f"from {board.spell(first)}\n".encode())
    closing = [first] if is_closed else []
    for a, b in itertools.pairwise(itertools.chain([first], vertices, closing)):
        axes = [str(axis) for axis, bit in enumerate(f"{a ^ b:0{k}b}") if bit == "1"]
        file.write(",".join(axes).encode() + b"\n")


def write_cube_words(file: BinaryIO, blocks: Blocks) -> None:
    """The binary format, for blocks that already have coordinate 1 as their lowest bit."""
    for block in blocks:
        same = block.view("<u8") if block.dtype == np.dtype("<i8") else block
        file.write(np.ascontiguousarray(same, dtype="<u8").view(np.uint8).data)


def write_tour(
    file: BinaryIO, problem: Problem, blocks: Blocks, format: str, csv: bool = False
) -> None:
    """Write the tour whose vertices the blocks hold, in a format that `choose_format` gave.

    With `csv` the file is for a spreadsheet: a grid has commas, and no label is a formula.
    """
    space = problem.space
    k = len(space.shape) if isinstance(space, Board) else 1
    size = max(1, BLOCK // (1 + k // 32))
    small = (np.asarray(x[at : at + size]) for x in blocks for at in range(0, len(x), size))
    if format == "binary":
        write_cube_words(file, (_words(space, block) for block in small))
    elif format == "transitions" and isinstance(space, Board):
        _write_transitions(file, space, small, is_closed=not problem.path)
    elif format == "grid" and isinstance(space, Board):
        _write_grid(file, space, small, csv)
    elif format == "legs" and isinstance(space, Network) and problem.objective is not None:
        _write_legs(file, problem, space, problem.objective.cost, np.concatenate([*small]))
    elif csv and isinstance(space, Network) and not isinstance(space.labels, range):
        field = _inert_fields(space)
        file.writelines(_labels(space, block, field) for block in small)
    else:
        head, separator, tail = _FRAMES.get(format, (b"", b"", b""))
        file.write(head % problem.n if format == "tsplib" else head)
        for at, block in enumerate(small):
            file.write(_STEPS[format](space, block).removeprefix(b"" if at else separator))
        file.write(tail)
