"""Images as boards: each dark pixel is a cell."""

from __future__ import annotations

import io
import re
import sys
import warnings
from typing import Any

import numpy as np

from hamtour.formats.given import Given, parsing, require_positions
from hamtour.formats.rows import Text
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

_KINDS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM")
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8|GIF8|BM|II|MM|RIFF|P[0-9fy]")  # of the same kinds


def is_image(head: bytes) -> bool:
    """Whether Pillow knows the start of a file. It reads only the header."""
    if not _SIGNATURE.match(head):
        return False  # without Pillow, which is slow to import
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(head), formats=_KINDS).close()
    except Image.DecompressionBombError:
        return True
    except Exception:  # text such as "P1 P2" begins as an image does
        return False
    return True


def _dark(image: Any) -> Array:
    """The pixels that are darker than mid-grey when the image lies on white paper."""
    if image.mode.startswith(("I", "F")):  # Pillow would clip these to 8 bits, not scale them
        values = np.asarray(image)
        whites = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535, 2**31)
        white = next((white for white in whites if values.max() <= white), whites[-1])
        return (values < white / 2) & (values != image.info.get("transparency", -1))
    grey, alpha = (np.asarray(band) for band in image.convert("RGBA").convert("LA").split())
    return (255 - grey).astype(np.uint16) * alpha > 255 * 255 // 2


def read_image(name: str, data: bytes) -> Given:
    """The image the way up that a viewer shows it. Its size is checked before it is unpacked."""
    from PIL import Image, ImageOps

    with parsing(Text(name), f"as {', '.join(_KINDS)}, or is damaged"):
        try:
            image = Image.open(io.BytesIO(data), formats=_KINDS)
        except Image.DecompressionBombError:
            require_positions(name, sys.maxsize)
        require_positions(name, image.width * image.height)
        dark = _dark(ImageOps.exif_transpose(image))
    if not dark.any():
        raise InputError(f"{name}: the image has no dark pixel, and dark pixels are the cells")
    return Given(Board(dark.shape, dark))
