"""A tour of {0,1}^k as a chart: a track for each coordinate, inked at the steps where it is 1."""

from __future__ import annotations

import itertools

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.scene import LETTER_WIDTH, MARGIN, Boxes, Scene, Shape, Texts
from hamtour.graphs.gray import Walk
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem

MOST_SQUARES = 8192
MOST_STEPS = 512
MOST_TRACKS = 96
FIGURES = 11


def opening(problem: Problem, outcome: Outcome, k: int) -> list[int]:
    """The vertices that the chart shows: the whole tour if it is short."""
    count = min(MOST_STEPS, 2**k) if k * MOST_STEPS <= MOST_SQUARES else 128
    if outcome.tour is not None:
        return outcome.tour[:count].tolist()
    return list(itertools.islice(Walk(problem, outcome.basis).vertices(), count))


def _tracks(vertices: list[int], k: int) -> tuple[Array, list[str]]:
    """The bits, one row a track, and the tracks' names. In a tall chart equal tracks are merged."""
    text = "".join(f"{vertex:0{k}b}" for vertex in vertices).encode()
    bits = (np.frombuffer(text, dtype=np.uint8).reshape(-1, k) == ord("1")).T
    firsts = np.arange(k)
    if k > 16:
        firsts = np.flatnonzero(np.append(True, (bits[1:] != bits[:-1]).any(axis=1)))
    spans = zip((firsts + 1).tolist(), [*firsts[1:].tolist(), k], strict=True)
    return bits[firsts], [str(a) if a == b else f"{a}-{b}" for a, b in spans]


def chart(vertices: list[int], k: int) -> tuple[Scene, str]:
    """The chart, in bands like the staves of a score, and a caption that says how to read it."""
    bits, names = _tracks(vertices, k)
    caption = "Each column is a step and each row a coordinate, inked where it is 1."
    if len(names) < k:
        caption += " Neighbouring coordinates that agree throughout share a row."
    if len(names) > MOST_TRACKS:
        caption += f" Coordinates from {names[MOST_TRACKS].split('-')[0]} on are not shown."
        bits, names = bits[:MOST_TRACKS], names[:MOST_TRACKS]
    count = len(vertices)
    across = min(count, 64 if count <= 256 and len(names) <= 16 else 128)
    wide = min(28, max(7, 768 // across))
    high = max(wide, 13)
    left = MARGIN + round(FIGURES * LETTER_WIDTH * max(map(len, names))) + 8
    pitch = len(names) * high + 34
    band, column = np.divmod(np.arange(count), across)
    corners = np.column_stack([left + column * wide, MARGIN + band * pitch]).astype(float)

    step, track = np.indices(bits.T.shape).reshape(2, -1)
    squares = np.column_stack([corners[step], np.tile([wide - 1, high - 1], (len(step), 1))])
    squares[:, 1] += track * high
    ones, heads = bits.T.reshape(-1), step % across == 0
    every = 1 if count <= 16 else 8 if wide > 7 else 16
    ticks = np.flatnonzero(np.arange(count) % every == 0)
    feet = corners + np.array([(wide - 1) / 2, len(names) * high + 10])
    sides = squares[heads, :2] + [-7, (high - 1) / 2]
    shapes: list[Shape] = [
        Boxes(squares, 0xECE9E0),
        Boxes(squares[ones], colours.along(count)[step[ones]], steps=step[ones]),
        Texts(sides, colours.INK, [names[t] for t in track[heads]], FIGURES, "end"),
        Texts(feet[ticks], colours.GREY, [str(t + 1) for t in ticks], FIGURES),
    ]
    size = left + across * wide + MARGIN, MARGIN + (int(band[-1]) + 1) * pitch - 6
    return Scene(*size, shapes, stops=feet, stop_radius=8), caption
