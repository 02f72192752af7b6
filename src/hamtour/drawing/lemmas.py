"""The pictures of a theorem's proof. Marks differ in shape or weight, so they print in grey.

The docstring of a rule's picture is printed as its key; a second paragraph only for layers.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.boards import HOLE, BoardStage
from hamtour.drawing.compose import obstruction
from hamtour.drawing.legend import Key, annotated
from hamtour.drawing.scene import UNTINTED, Dots, Lines, Scene, Shape, Texts, dashes, frames
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.model.piece import KNIGHT
from hamtour.model.problem import Problem
from hamtour.model.tiling import Layout, Tiling

MOST_CELLS = 20_000
SHADED, OPEN = 0xA9C8EC, 0xE8860C


class TooWide(Exception):
    """A short lemma may have a long step or jump. It then has no picture."""


class Subject(NamedTuple):
    lemma: Json  # as in the certificate
    problem: Problem  # on its least board
    refuted: Problem | None  # what its refutation is about
    sides: Sequence[int] | None  # of the one board that is asked about

    def on(self, shape: Sequence[int]) -> Problem:
        if math.prod(shape) > 10 * MOST_CELLS:
            raise TooWide
        return replace(self.problem, space=replace(self.problem.board(""), shape=tuple(shape)))

    def grown(self, repeats: int) -> list[int]:
        axes = zip(self.lemma["sides"], self.lemma["steps"], strict=True)
        return [side + repeats * step for side, step in axes]


def _stage(problem: Problem, has_marks: bool = False) -> BoardStage:
    board = problem.board("a lemma's picture")
    least = 20 if has_marks or math.prod(board.shape[:-2]) > 1 else 12
    return BoardStage(board, problem.piece, max(least, min(26, 2 * (100 // max(board.shape)))))


def _written(stage: BoardStage, cells: Array, words: Iterable[object]) -> Shape:
    texts = [*map(str, words)]
    size = stage.unit * min(0.55, 1.55 / max(map(len, texts), default=1))
    return Texts(stage.places(cells), colours.INK, texts, size)


def _walk(stage: BoardStage, cells: Array, path: bool, name: str = "") -> list[Shape]:
    """Lines on a flat board, with a dot at each end of a path. On layers, the steps' numbers."""
    if stage.layers > 1:
        return [_written(stage, cells, (f"{name}{step + 1}" for step in range(len(cells))))]
    moves = np.column_stack([cells, np.roll(cells, -1)])[: len(cells) - path]
    ends = Dots(stage.places(cells[[0, -1] if path else []]), colours.INK, stage.unit / 4.5)
    return [Lines(stage.routes(moves)[0], colours.BLUE, stage.unit / 16), ends]


def _scene(stage: BoardStage, shapes: list[Shape], keys: Sequence[Key] = ()) -> Scene:
    return annotated(Scene(stage.width, stage.height, shapes), keys, "")


def chart(letters: Sequence[str], numbers: Array, verdicts: Array) -> Scene:
    """For each size its lemma's number, or 0; and 1, 0 or -1 if it has a tour, none, or is open."""
    stage = BoardStage(Board(numbers.shape), KNIGHT, 20, letters)
    cells = np.flatnonzero(numbers)
    shapes = stage.ground(np.array([colours.WHITE, SHADED, OPEN])[verdicts.ravel()])
    keys = [Key("tint", SHADED, "has a tour"), Key("frame", colours.GREY, "has none")]
    keys += [Key("tint", OPEN, "open")] if (verdicts < 0).any() else []
    return _scene(stage, [*shapes, _written(stage, cells, numbers.flat[cells])], keys)


def _single(subject: Subject) -> Scene | None:
    """A tour is drawn, or on several layers its cells are numbered in order."""
    lemma, problem = subject.lemma, subject.problem
    stage = _stage(problem, has_marks="tour" not in lemma)
    if "tour" in lemma:
        return _scene(
            stage, stage.ground(None) + _walk(stage, np.array(lemma["tour"]), problem.path)
        )
    if lemma.get("witness", {}).get("evidence") != "obstruction":
        return None
    return _scene(stage, *obstruction(stage, problem, lemma["witness"]))


def _colours(subject: Subject) -> Scene:
    """The picture shows the colours on one of the boards."""
    stage = _stage(subject.on(subject.grown(2)))
    is_odd = stage.board.coordinates(np.arange(stage.board.n)).sum(axis=1) % 2
    return _scene(stage, stage.ground(np.where(is_odd, UNTINTED, SHADED)))


def _divisibility(subject: Subject) -> Scene:
    """The picture shows the pieces into which one of the boards falls."""
    problem = subject.on(subject.grown(6))
    stage = _stage(problem)
    return _scene(stage, *obstruction(stage, problem, {"kind": "separator"}))


def _window(subject: Subject) -> Scene:
    """A picture shows the window, with a blank for the rest of the board. The cells of the rim are
    framed. A negative coordinate counts from the far end.
    """
    lemma, problem = subject.lemma, subject.problem
    reach = math.isqrt(max(problem.piece.squared_lengths))
    gaps = np.where(lemma["steps"], reach, 0)
    whole = subject.on((lemma["sides"] + gaps).tolist())
    board, depths = whole.board("a window"), np.array(lemma["sides"]) // lemma["ends"]
    at = board.coordinates(np.arange(board.n))
    inside = ((at < depths) | (at >= depths + gaps)).all(axis=1)
    tails, heads = whole.graph.tails, whole.graph.heads
    rim = (np.cumsum(inside) - 1)[np.unique(tails[inside[tails] & ~inside[heads]])]
    stage = _stage(replace(whole, space=replace(board, mask=inside)), has_marks=True)
    shapes, keys = obstruction(stage, subject.refuted or problem, lemma["refutation"], rim)
    shapes.append(Lines(frames(stage.places(rim), 0.75 * stage.unit), colours.INK, 1))
    return _scene(stage, shapes, keys)


def _stretches(subject: Subject, stage: BoardStage, repeats: int) -> Array:
    """Which copy of the repeated stretch each cell is in, from 1; or 0."""
    lemma, axis = subject.lemma, np.argmax(subject.lemma["steps"]) + stage.is_strip
    along = stage.board.coordinates(np.arange(stage.board.n))[:, axis] - lemma["repeat_from"]
    copies = along // max(lemma["steps"]) + 1
    return np.where((copies > 0) & (copies <= repeats), copies, 0)


def _stretch(subject: Subject) -> Scene:
    """The shaded stretch is the one that repeats."""
    stage = _stage(subject.problem)
    shapes = stage.ground(np.where(_stretches(subject, stage, 1), SHADED, UNTINTED))
    return _scene(
        stage, shapes + _walk(stage, np.array(subject.lemma["tour"]), subject.problem.path)
    )


def _fold(subject: Subject) -> Scene:
    """The shaded stretches, if there are any, repeat together. For wings the picture is of the
    core, and the moves of its ports are bold.
    """
    lemma, stage = subject.lemma, _stage(subject.problem)
    axis = 1 - lemma["axis"] if "axis" in lemma else int(np.argmax(lemma["steps"]))
    along = stage.board.coordinates(np.arange(stage.board.n))[:, axis]
    along = np.minimum(along, stage.board.shape[axis] - 1 - along) - lemma.get(
        "repeat_from", np.inf
    )
    is_repeated = (along >= 0) & (2 * along < lemma["steps"][axis])
    shapes = stage.ground(np.where(is_repeated, SHADED, UNTINTED))
    shapes += _walk(stage, np.array(lemma["tour"]), path=False)
    if lemma.get("ports"):
        shapes.append(Lines(stage.routes(np.array(lemma["ports"])[:, :2])[0], colours.INK, 2.4))
    return _scene(stage, shapes)


def _marked(
    stage: BoardStage, weights: Array, parts: Array, borders: Sequence[Shape] = ()
) -> Scene:
    parts = np.unique(parts, return_inverse=True)[1]
    names = [chr(ord("a") + p % 26) * (p // 26 + 1) if parts.any() else "" for p in parts.tolist()]
    tints = np.where(parts, colours.paler(colours.hues(parts - 1), 0.6), colours.WHITE)
    words = _written(stage, np.arange(len(parts)), map("{}{}".format, weights, names))
    return _scene(stage, [*stage.ground(tints), *borders, words])


def _ring(subject: Subject) -> Scene:
    """A cell shows its weight, and if there are several parts, a letter for its part."""
    lemma, stage = subject.lemma, _stage(subject.on(subject.grown(3)), has_marks=True)
    axis, period = int(np.argmax(lemma["steps"])), max(lemma["steps"])
    at = stage.board.coordinates(np.arange(stage.board.n))
    parts = np.array(lemma["parts"])[at[:, 1 - axis] * period + at[:, axis] % period]
    return _marked(stage, np.array(lemma["weights"])[at[:, 1 - axis]], parts)


def _weights(subject: Subject) -> Scene:
    """A picture has three copies of the stretch, each outlined. A cell shows its weight, and if
    there are several parts, a letter for its part.
    """
    lemma, stage = subject.lemma, _stage(subject.on(subject.grown(2)), has_marks=True)
    axis, begin, step = int(np.argmax(lemma["steps"])), lemma["repeat_from"], max(lemma["steps"])
    stretch = [*range(begin, begin + step)]
    columns = [*range(begin), *stretch, *stretch, *range(begin, lemma["sides"][axis])]
    cells = np.arange(subject.problem.n).reshape(lemma["sides"]).take(columns, axis).ravel()
    borders = Lines(stage.borders(_stretches(subject, stage, 3)), colours.INK, 1.5)
    weights, parts = np.array([lemma["weights"], lemma["parts"]])[:, cells]
    return _marked(stage, weights, parts, [borders])


def _tiles(subject: Subject) -> Scene:
    """A picture has each kind of tile once, with the corner tile at the top left. At a port the two
    bold moves give way to the two dashed ones. A port that leads out of the tiles goes to one more
    copy of the tile that it leaves.

    On several layers, the cells of each cycle are numbered in order, and each port is listed as
    a, b, c, d.
    """
    lemma, shown = subject.lemma, subject.sides or subject.grown(1)
    is_path = subject.problem.path and lemma["rule"] != "tower"
    fields = tuple(lemma["sides"]), tuple(lemma["steps"]), is_path
    tiling = Tiling(*fields, lemma["tiles"], lemma["ports"])
    layout = Layout(tiling, tuple(subject.sides or subject.grown(2)))
    joints = np.vstack([np.zeros((0, 4), int), *layout.ports()])
    ports = np.stack(np.unravel_index(joints, layout.shape), axis=-1)
    ports = ports[(ports[:, 0] < shown).all(axis=1)]
    is_flat = math.prod(shown[:-2]) == 1
    shape = np.maximum(shown, ports.max(axis=(0, 1), initial=0) + 1).tolist() if is_flat else shown
    stage, tiles = _stage(subject.on(shape)), np.full(math.prod(shape), HOLE)
    walks: list[Shape] = []
    for kind, group in itertools.groupby(layout.walks(), key=lambda pair: pair[0]):
        cycles = [copies for _, copies in group]
        for number, copies in enumerate(cycles):
            at = np.stack(np.unravel_index(copies, layout.shape), axis=-1)
            for copy, cycle in enumerate(at[(at < shown).all(axis=(1, 2))]):
                cells = np.ravel_multi_index(cycle.T, shape)
                tiles[cells] = copy * 2 ** len(kind) + int("".join(map(str, kind)), 2)
                name = chr(ord("a") + number) if len(cycles) > 1 else ""
                walks += _walk(stage, cells, tiling.path and not any(kind), name)
    shapes = stage.ground(np.where(tiles == HOLE, HOLE, UNTINTED))
    shapes += [Lines(stage.borders(tiles), colours.SLATE, 1.4), *walks]
    if not is_flat:
        listed = (
            ", ".join(str(tuple(cell)).replace(" ", "") for cell in p) for p in ports.tolist()
        )
        return replace(
            _scene(stage, shapes), title=f"Ports: {'; '.join(listed)}." * bool(len(ports))
        )
    a, b, c, d = (
        stage.places(np.ravel_multi_index(cells.T, shape)) for cells in ports.swapaxes(0, 1)
    )
    shapes.append(Lines(np.block([[a, b], [c, d]]), colours.INK, 2.4))
    shapes.append(Lines(dashes(np.block([[a, c], [b, d]]), 6), colours.RED, 1.6))
    return _scene(stage, shapes)


def _blocks(subject: Subject) -> Scene:
    """A picture has each block once. The moves of its two ports are bold."""
    lemma = subject.lemma
    rows, columns = (np.cumsum([0, *lemma[key]]) for key in ("heights", "widths"))
    if rows[-1] * columns[-1] > MOST_CELLS:
        raise TooWide
    stage = _stage(subject.on([int(rows[-1]), int(columns[-1])]))
    board = np.arange(stage.board.n).reshape(stage.board.shape)
    spans = itertools.product(itertools.pairwise(rows), itertools.pairwise(columns))
    blocks, shapes = np.zeros(board.size, dtype=int), stage.ground(None)
    for block, (down, across) in enumerate(spans):
        cells = board[slice(*down), slice(*across)].ravel()
        blocks[cells] = block
        shapes += _walk(stage, cells[lemma["tours"][block]], path=False)
        shapes.append(Lines(stage.routes(cells[lemma["ports"][block]])[0], colours.INK, 2.4))
    return _scene(stage, [*shapes, Lines(stage.borders(blocks), colours.SLATE, 1.4)])


PICTURES: dict[str, Callable[[Subject], Scene | None]] = {
    "colours": _colours,
    "divisibility": _divisibility,
    "window": _window,
    "weights": _weights,
    "stretch": _stretch,
    "blocks": _blocks,
    "fold": _fold,
    "wings": _fold,
    "ring": _ring,
}


def picture_for(lemma: Json, is_power: bool) -> Callable[[Subject], Scene | None]:
    """Any other rule shows its tour or its obstruction, if it has one."""
    if "tiles" in lemma:
        return _tiles
    return _single if is_power else PICTURES.get(lemma["rule"], _single)
