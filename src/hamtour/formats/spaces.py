"""Boards and graphs from files: each kind goes to its reader."""

from __future__ import annotations

import os
from collections.abc import Iterator

from hamtour.formats import graph6, grids, rows, sniffing
from hamtour.formats.adjacency import read_adjacency, read_matrix
from hamtour.formats.dimacs import read_dimacs
from hamtour.formats.edgelists import read_edges
from hamtour.formats.given import Given, noted
from hamtour.formats.images import is_image, read_image
from hamtour.formats.phrases import brief, one_of
from hamtour.formats.pictures import read_picture
from hamtour.formats.sources import Source, opened
from hamtour.formats.tsplib import read_hcp
from hamtour.model import limits
from hamtour.model.errors import InputError

INPUT_FORMATS = (
    "picture",
    "layers",
    "image",
    "hcp",
    "dimacs",
    "graph6",
    "edges",
    "arcs",
    "adjacency",
    "matrix",
)
SPARE_LINES = 1000  # for the header and comments of a file that is at the limit on edges
_OTHER_NAMES = {
    "tsplib": "hcp",
    "sparse6": "graph6",
    "digraph6": "graph6",
    "edgelist": "edges",
    "csv": "edges",
}
_READERS = {
    "hcp": read_hcp,
    "dimacs": read_dimacs,
    "adjacency": read_adjacency,
    "matrix": read_matrix,
}


def _is_stream(source: Source) -> bool:
    """Whether the start shows graph6, which is the one kind that is read before it has ended."""
    if source.suffix in (".g6", ".s6", ".d6"):
        return True
    return graph6.looks_like([line for _, line in rows.sample(source.preview())[:50]])


def _from_text(source: Source, format: str | None, cells: str | None) -> Iterator[Given]:
    name, text = source.name, source.text()
    if text.count("\n") > limits.GRAPH_ARCS // 2 + SPARE_LINES:
        raise InputError(f"{name} has more lines than the limit of {limits.GRAPH_ARCS // 2:,}")
    kind = format or ("adjacency" if source.suffix == ".adjlist" else None)
    if kind is None:
        kind = sniffing.kind_of(name, text) if cells is None else "picture"
    if kind == "graph6":
        yield from graph6.read_graph6(name, (block for _, block in rows.blocks(name, text)))
        return
    if kind in ("picture", "layers"):
        given = read_picture(name, text, cells, layers=kind == "layers")
    elif kind in ("edges", "arcs"):
        given = read_edges(name, text, directed=kind == "arcs", stated=format is not None)
    else:
        given = _READERS[kind](name, text)
    del text  # this generator may be kept waiting for as long as the search runs
    yield noted(given, kind)


def read_spaces(
    path: str | os.PathLike[str], format: str | None, cells: str | None
) -> Iterator[Given]:
    """What a file, standard input or an inline picture holds. Without `format`, content decides."""
    if format is not None:
        word = str(format).strip().lower()
        format = one_of("input-format", _OTHER_NAMES.get(word, word), INPUT_FORMATS)
    if isinstance(path, str) and not grids.is_file(path):
        if format in (None, "picture", "layers") and sniffing.is_inline_picture(path, cells):
            given = read_picture("the picture", path, cells, layers=format == "layers")
            yield noted(given, format or "picture")
            return
        if not os.path.isdir(path):
            shown = path.strip() if path.isprintable() and len(path) < 300 else brief(path)
            raise InputError(
                f"{shown or repr(path)}: no such file, and not a size such as 8x8 or 2^6"
            )
    with opened(path) as source:
        if format == "image" or (format is None and is_image(source.head())):
            if cells is not None:
                raise InputError(f"--cells applies to text pictures, and {source.name} is an image")
            yield noted(read_image(source.name, source.data()), "image")
        elif format == "graph6" or (format is None and cells is None and _is_stream(source)):
            for given in graph6.read_graph6(source.name, source.stream()):
                yield noted(given, "graph6")
        else:
            yield from _from_text(source, format, cells)
