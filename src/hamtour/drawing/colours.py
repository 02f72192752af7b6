"""The colours of every picture."""

from __future__ import annotations

import functools

import numpy as np

from hamtour.model.graph import Array

WHITE = 0xFFFFFF
INK = 0x22252B
SLATE = 0x666C76
GREY = 0x868B94
FAINT = 0xC4C8CF
LIGHT_SQUARE = 0xF4F2EC
DARK_SQUARE = 0xE3DFD4
RED = 0xCC2B2B
BLUE = 0x1F66B5
# Hues that stay apart under the common kinds of colour blindness.
HUES = np.array([BLUE, 0xD9730D, 0x0A9169, 0xB0478F, 0x3FA7D6, 0xA68F00, 0x6B4FBB, 0x8C564B])
# The ramp lightens steadily, so that a grey print keeps the order, and stays dark enough for
# white figures.
RAMP = np.array([0x16297A, 0x5B2A9D, 0xA42C8C, 0xD6455A, 0xE8860C])
SHADES = 256


def channels(colour: int | Array) -> Array:
    return np.asarray(colour)[..., None] >> np.array([16, 8, 0]) & 255


def _packed(rgb: Array) -> Array:
    return np.rint(rgb).astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], dtype=np.int32)


def paler(colour: int | Array, share: float) -> Array:
    """A colour mixed with this share of white.

    >>> hex(paler(0x000000, 0.2))
    '0x333333'
    """
    return _packed(channels(colour) * (1 - share) + 255 * share)


def grey(colour: int | Array) -> Array:
    return np.rint(channels(colour) @ [0.3, 0.59, 0.11]).astype(np.int32) * 0x010101


@functools.cache
def _shades() -> Array:
    knots, shades = np.linspace(0, 1, len(RAMP)), np.linspace(0, 1, SHADES)
    return _packed(np.column_stack([np.interp(shades, knots, c) for c in channels(RAMP).T]))


def along(steps: int) -> Array:
    """A colour for each step of a tour."""
    return _shades()[np.arange(steps) * (SHADES - 1) // max(steps - 1, 1)]


def hues(numbers: Array) -> Array:
    return HUES[numbers % len(HUES)]
