"""Boards and graphs from files: the table of formats, and the choice among them."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from hamtour.formats import (
    adjacency,
    dimacs,
    facts,
    graph6,
    interchange,
    literals,
    objects,
    pictures,
)
from hamtour.formats.given import Given, noted
from hamtour.formats.images import is_image, read_image
from hamtour.formats.layouts import LAYOUTS, read_table
from hamtour.formats.matrices import FORMATS as MATRICES
from hamtour.formats.matrices import from_matrix
from hamtour.formats.numerals import numbers
from hamtour.formats.phrases import brief, one_of
from hamtour.formats.planar import HEADER, read_planar_code
from hamtour.formats.points import METRICS
from hamtour.formats.readings import Asked, TwoReadings, settled
from hamtour.formats.rows import Text
from hamtour.formats.sources import Source, opened
from hamtour.formats.tsplib import is_tsplib, read_hcp
from hamtour.model import limits
from hamtour.model.errors import InputError

SPARE_LINES = 1000  # for the header and comments of a file that is at the limit on edges


class Format(NamedTuple):
    read: Callable[[Text], Iterable[Given]]
    shows: Callable[[Text], bool]  # whether a file bears the format's own marks
    variants: tuple[str, ...] = ()  # other formats, which here say what its pairs or lists mean


def _begins(pattern: str) -> Callable[[Text], bool]:
    """After any comments, in the style of XML, C or the shell."""
    comments = r"(?:\s|<[?!].*?>|/\*.*?\*/|(?://|#|%(?!%?Matrix))[^\n]*+)*+"
    start = re.compile(comments + pattern, re.IGNORECASE | re.DOTALL)
    return lambda file: bool(start.match(file.content, 0, 2**16))


# The formats that have marks of their own, in the order in which they are looked for.
MARKED = {
    "graphml": Format(interchange.read_graphml, _begins(r"<graphml\b")),
    "gexf": Format(interchange.read_gexf, _begins(r"<gexf\b")),
    "dot": Format(
        interchange.read_dot, _begins(r'(?:strict\s+)?(?:di)?graph(?:\s+(?:\w+|"[^"]*"))?\s*\{')
    ),
    "gml": Format(
        interchange.read_gml,
        _begins(r"(?:(?:creator|version)\b[^\n]*\s+)*graph\s*\[\s*[a-z]+\s+[\w\"\[]"),
    ),
    "pajek": Format(interchange.read_pajek, _begins(r"\*(?:vertices|network)\b")),
    "mtx": Format(interchange.read_matrix_market, _begins(r"%%?MatrixMarket")),
    "literal": Format(literals.read_literal, literals.is_literal, (*LAYOUTS, "successors")),
    "hcp": Format(read_hcp, is_tsplib, ("arcs",)),
    "dimacs": Format(dimacs.read_dimacs, dimacs.is_dimacs, ("arcs",)),
    "asp": Format(facts.read_facts, facts.is_facts, ("arcs",)),
    "adjacency": Format(adjacency.read_adjacency, adjacency.is_adjacency, ("arcs",)),
}
NAMED = {name: format.read for name, format in MARKED.items()}
NAMED |= {"successors": adjacency.read_adjacency, "metis": adjacency.read_metis}
STREAMED = ("image", "planar_code", "graph6")  # known before the whole file is read as text
INPUT_FORMATS = dict.fromkeys((*pictures.FORMATS, *STREAMED, *NAMED, *LAYOUTS))
# The formats that each flag bears on.
_TAKERS = {
    "no_edge": (*MATRICES, "mtx", "hcp", "literal"),
    "columns": ("edges", "arcs", "headed", "points"),
    "metric": ("points", "literal"),
}
_OTHER_NAMES = {"tsplib": "hcp", "adjlist": "adjacency", "matrix-market": "mtx"}
_OTHER_NAMES |= {"sparse6": "graph6", "digraph6": "graph6", "edgelist": "edges", "csv": "edges"}
_OTHER_NAMES |= dict.fromkeys(("json", "node-link", "python", "wolfram"), "literal")


def _several(value: Any) -> list[str]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    return [str(each).strip() for each in ([value] if is_one else value)]


def asked_by(words: Mapping[str, Any], costs: list[Any], board: bool, drawn: bool) -> Asked:
    """What the user's words say about reading."""
    format, metric = words.get("input_format"), words.get("metric")
    columns, no_edge = words.get("columns"), words.get("no_edge")
    format = _OTHER_NAMES.get(str(format).strip().lower(), format)
    columns = columns.split(",") if isinstance(columns, str) else columns
    marks = [] if no_edge is None else [word.lower() for word in _several(no_edge)]
    if "none" in marks and numbers(marks):
        raise InputError("--no-edge none says that every number is a weight, so it takes no number")
    return Asked(
        format=None if format is None else one_of("input-format", format, INPUT_FORMATS),
        cells=words.get("cells"),
        columns=() if columns is None else tuple(_several(columns)),
        no_edge=tuple(marks),
        metric=None if metric is None else one_of("metric", metric, METRICS),
        costs=tuple(cost for cost in costs if isinstance(cost, str)),
        has_cost=bool(costs),
        takes_points=bool(costs) or drawn,
        board=board,
    )


def require_taken(name: str, format: str, asked: Asked) -> None:
    """Refuse a flag that this format would pass over."""
    for key, formats in _TAKERS.items():
        if getattr(asked, key) and format not in formats:
            flag = "--" + key.replace("_", "-")
            raise InputError(f"{flag} does not apply to {name}, which is read as {format}")


def _reading(file: Text) -> tuple[str, Iterable[Given]]:
    asked, format = file.asked, file.asked.format
    if format in pictures.FORMATS or (format is None and asked.cells is not None):
        return format or "picture", [pictures.read_picture(file)]
    if not file.sample:
        raise InputError(f"{file.name} is empty")
    marked = next((name for name, each in MARKED.items() if each.shows(file)), None)
    if marked and (format is None or format in MARKED[marked].variants):
        return marked, NAMED[marked](file)
    if format in NAMED:
        return format, NAMED[format](file)
    if format == "arcs" and marked:
        raise InputError(f"{file.name} is {marked}, which says itself whether it is directed")
    is_table = format or "weight" in asked.costs or asked.columns or asked.no_edge or asked.metric
    if not is_table and pictures.is_picture(file):
        return "picture", [pictures.read_picture(file)]
    if format is None and file.start.startswith(("<?", "<!")):
        raise InputError(f"{file.name} is XML, but neither GraphML nor GEXF")
    return read_table(file)


def _board(file: Text) -> tuple[str, Iterable[Given]]:
    """With a word that only a board can take. A graph is still read, to be refused as one."""
    try:
        return "picture", [pictures.read_picture(file)]
    except InputError as fault:
        is_drawn = isinstance(fault, TwoReadings) or re.search(r"(?<!\S)[_?*-](?!\S)", file.start)
        with suppress(InputError):
            format, found = _reading(file)
            if format != "picture" and not is_drawn:
                return format, list(found)
        raise


def _from_text(file: Text) -> tuple[str, list[Given]]:
    if file.content.count("\n") > limits.GRAPH_ARCS // 2 + SPARE_LINES:
        raise InputError(f"{file.name} has more lines than the limit of {limits.GRAPH_ARCS // 2:,}")

    def read(asked: Asked) -> tuple[str, list[Given]]:
        is_board = asked.board and asked.format is None
        format, found = (_board if is_board else _reading)(replace(file, asked=asked))
        require_taken(file.name, format, asked)
        return format, list(found)

    return settled(read, file.asked)


def format_at_start(source: Source, cells: str | None = None) -> str | None:
    """The format, if it is one of STREAMED."""
    if HEADER.match(source.head()):
        return "planar_code"
    if is_image(source.head()):
        return "image"
    if cells is None and source.suffix in (".g6", ".s6", ".d6"):
        return "graph6"
    is_graph6 = cells is None and graph6.looks_like(Text("", source.preview()).sample)
    return "graph6" if is_graph6 else None


def _from_source(source: Source, asked: Asked) -> tuple[str, Iterable[Given]]:
    """graph6 and planar_code are read as they arrive, since they may hold millions of graphs."""
    format = asked.format or format_at_start(source, asked.cells)
    if format not in STREAMED:
        return _from_text(Text(source.name, source.text(), asked, source.suffix))
    require_taken(source.name, format, asked)
    if format == "planar_code":
        return format, read_planar_code(source)
    if format == "graph6":
        return format, graph6.read_graph6(source.name, source.stream())
    if asked.cells is not None:
        raise InputError(f"--cells applies to text pictures, and {source.name} is an image")
    return format, [read_image(source.name, source.data())]


def read_spaces(path: str | os.PathLike[str] | Source, asked: Asked) -> Iterator[Given]:
    """What a file, standard input or an inline picture holds."""
    if isinstance(path, str) and not pictures.is_file(path):
        is_board = asked.format in (None, *pictures.FORMATS)
        if is_board and pictures.is_inline_picture(path, asked.cells):
            name = "the picture"
            require_taken(name, "picture", asked)
            given = settled(lambda said: pictures.read_picture(Text(name, path, said)), asked)
            yield noted(given, asked.format or "picture")
            return
        if not os.path.isdir(path):
            shown = brief(path.strip(), 300) or repr(path)
            raise InputError(f"{shown}: no such file, and not a size such as 8x8 or 2^6")
    with opened(path) as source:
        format, found = _from_source(source, asked)
        for given in found:
            yield noted(given, format)


def _from_value(file: Text, value: Any) -> Given:
    """A DataFrame is the table that it would be saved as, but a matrix keeps its labels."""
    if not (hasattr(value, "to_csv") and hasattr(value, "columns")):
        require_taken(file.name, "literal", file.asked)
        given = objects.read_value(file, value)
        return noted(given, "points" if given.metric else None)
    file = replace(file, name="the DataFrame")
    index, columns = value.index.tolist(), value.columns.tolist()
    is_bare = columns == list(range(len(columns))) and index == list(range(len(index)))
    if is_bare and not file.asked.columns and not len(index) == len(columns) > 3:
        return _from_value(file, value.to_numpy())
    is_numeric = all(kind.kind in "biuf" for kind in value.dtypes)
    if is_numeric and len(set(index)) == len(index) == len(columns) and set(index) == set(columns):
        return noted(from_matrix(file, value[index].to_numpy(), index, nan=""), None)
    is_indexed = value.index.name is not None or value.index.dtype.kind not in "iu"
    format, found = _from_text(file.holding(value.to_csv(index=is_indexed, lineterminator="\n")))
    return noted(found[0], format)


def space_of(value: Any, asked: Asked) -> Given:
    """The board or graph that a Python value stands for."""
    if objects.is_networkx(value):
        require_taken("the graph", "NetworkX", asked)
        return settled(lambda said: noted(objects.from_networkx(value, said), None), asked)
    value = list(value) if isinstance(value, Iterator) else value
    return settled(lambda said: _from_value(Text("the graph", "", said), value), asked)
