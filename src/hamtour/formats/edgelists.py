"""Edge lists and CSV: two labels on a line are an edge, and one is a vertex.

Almost any text has two words on a line, so this reader refuses whatever it has cause to doubt.
"""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats import columns, counts, grids, rows
from hamtour.formats.counts import ABSENT
from hamtour.formats.given import Given, TwoReadings, by_attributes, require_edges
from hamtour.formats.interchange import parsing
from hamtour.formats.labels import PLAIN_INTEGER, Labels, require_labels
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

_LAST_FIELD = re.compile(r"[^ \t,;|\n]+[ \t]*$", re.MULTILINE)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
_TO_SPACES = str.maketrans(",;|", "   ")
_QUOTED_ROW = re.compile(r'^(?:[^"\n]*+(?<![^,;\t\n ])"(?:[^"]|"")*+"(?![^,;\t\n]))+.*', re.M)
_SAYS_DIRECTED = re.compile(r"(?<![\w-])(?<!not )(?:directed(?!\W*(?:false|no|0)\b)|asym)\b", re.I)
_SAYS_COUNTS = re.compile(r"\bNodes: *([0-9]{1,18})\W+Edges: *([0-9]{1,18})")  # SNAP's header
_NAME = re.compile(r"[^\W\d]\w*(?: \w+){0,2}")
_WORDS = r"\w++(?: \w++){0,2}"  # too few for a sentence
_FORCE = "--input-format edges reads it as edges all the same"


def _rows_on_one_line(text: str) -> str:
    """A quoted field may hold line breaks. They move to its row's end, so lines keep numbers."""
    if '"' not in text:
        return text
    return _QUOTED_ROW.sub(lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), text)


class _Rows:
    """A file's rows as pairs of codes. The second is ABSENT where a row has one label."""

    def __init__(self, file: Text) -> None:
        self.file, self.labels = file, Labels(file.name)
        text = _rows_on_one_line(file.content)
        self.layout = layout = columns.layout_of(rows.sample(text))
        self.first = 0  # the line of the first row
        self._end_mark = 0  # the line of a -1 or an EOF
        self.weighted = False
        self.records: list[tuple[str, str, Mapping[str, Any]]] = []  # if a cost is asked for
        self.marked_as_arc: set[bool] = set()  # for each row that says which it is
        self._type_column = layout.column("type")
        gap = r"[ \t]+" if layout.delimiter in " \t" else rf" *[{layout.delimiter}] *"
        pair = PLAIN_INTEGER + gap + PLAIN_INTEGER
        self._numbers = rows.only_lines(pair)
        self._weighted_numbers = rows.only_lines(pair + gap + r"(?:-?[0-9]+(?:\.[0-9]+)?|\{\})")
        named = rf"{_WORDS} *[{layout.delimiter}] *{_WORDS}"
        self._names = rows.only_lines(r"\w+[ \t]+\w+" if layout.delimiter == " " else named)
        parts, count = [], 0
        for first, block in rows.blocks(file.name, text):
            parts.append(self._codes(first, block))
            count += len(parts[-1]) // 2
            require_edges(file.name, count)
        self.pairs = rows.stacked(parts)
        self.lone_vertices = bool((self.pairs[:, 1] == ABSENT).any())

    def _codes(self, first: int, block: str) -> Array:
        in_body = self.first and not self._end_mark and not self.file.is_weighted
        if in_body and self.layout.ends == (0, 1) and self.layout.delimiter != ">":
            if self._numbers.fullmatch(block):
                return rows.plain_numbers(block.translate(_TO_SPACES))
            if self._weighted_numbers.fullmatch(block):
                self.weighted |= "{" not in block
                return rows.plain_numbers(_LAST_FIELD.sub("", block).translate(_TO_SPACES))
            if self._names.fullmatch(block):
                words = columns.plain_fields(block, self.layout.delimiter)
                if not self.layout.heading or self.layout.heading[0] not in words:
                    return np.fromiter(map(self.labels.__getitem__, words), np.int64)
        codes: list[int] = []
        for number, line in rows.lines(first, block):
            if number >= self.layout.start and (ends := self._ends(number, line)):
                self.first = self.first or number
                codes += (self.labels[ends[0]], self.labels[ends[1]] if ends[1:] else ABSENT)
        return np.array(codes, dtype=np.int64)

    def _ends(self, number: int, line: str) -> list[str]:
        layout = self.layout
        if line[0] == "#" and _SPREADSHEET_ERROR.match(line):
            raise self.file.fault(number, f"{brief(line)} has an error for a label")
        if line.startswith(rows.COMMENTS) or not line.strip(',;"'):
            return []
        if line.rstrip(",;") in ("EOF", "-1"):
            self._end_mark = number
            return []
        if self._end_mark:
            raise self.file.fault(number, f"this follows the end mark on line {self._end_mark}")
        if line[0] in "+-=|`─" and grids.is_rule(line):
            return []
        if line.count('"') % 2 and re.search(r'(?:^|[\s,;|])"', line):
            raise self.file.fault(number, "a quotation mark is not closed")
        if "#" in line and '"' not in line:
            line = re.split(r"\s#\s", line, maxsplit=1)[0].strip()
        words = columns.split(line, layout.delimiter)
        if layout.delimiter == ">" and (sides := columns.joint(line)):
            self.marked_as_arc.add(sides[1] in columns.ARROWS)
            if sides[1] in sides[2] or re.search(r"[\[:=]", sides[2].replace("::", "")[1:]):
                raise self.file.fault(number, f"{brief(line)} is not a single edge")
        if layout.heading and tuple(words) == layout.heading:
            return []
        fields = words
        if len(words) != 2 or layout.ends != (0, 1) or not words[0]:
            words = (
                self._under_heading(number, words) if layout.heading else self._two(number, words)
            )
        if not "".join(words).isalnum():
            require_labels(self.file, number, line, words)
        if self.file.is_weighted and words:
            self.records.append((words[0], words[-1], self._attributes(number, line, fields)))
        return words

    def _attributes(self, number: int, line: str, fields: list[str]) -> Mapping[str, Any]:
        """A lone column after the ends is the weight, whatever its heading calls it."""
        if written := columns.ATTRIBUTES.search(line):
            with parsing(self.file, f"a dict of attributes on line {number}"):
                return dict(ast.literal_eval(written[0].strip(' \t,;|"')))
        heading, ends = self.layout.heading, self.layout.ends
        if not heading:
            return {"weight": words[2]} if len(words := [*filter(None, fields)]) > 2 else {}
        row = itertools.zip_longest(heading, fields[: len(heading)], fillvalue="")
        others = {name: word for at, (name, word) in enumerate(row) if at not in ends and name}
        return {"weight": next(iter(others.values())), **others} if len(others) == 1 else others

    def _under_heading(self, number: int, words: list[str]) -> list[str]:
        layout = self.layout
        ends = [words[at] for at in layout.ends if at < len(words) and words[at]]
        numeric = any(map(rows.NUMBER.fullmatch, words[max(layout.ends) + 1 :]))
        if len(ends) < 2 and "total" in (word.lower() for word in words):
            return []
        if len(ends) == 1 and (numeric or ends != words[layout.ends[0] :][:1]):
            raise self.file.fault(number, "one end of this edge is missing")
        self.weighted |= numeric or layout.column("weight") is not None
        if self._type_column is not None and self._type_column < len(words):
            kind = words[self._type_column].lower()
            if kind in ("directed", "undirected"):
                self.marked_as_arc.add(kind == "directed")
        return ends

    def _two(self, number: int, words: list[str]) -> list[str]:
        """The labels in a row that has more or less than an edge's two, and no heading."""
        words = words[next((at for at, word in enumerate(words) if word), 0) :]
        extra = [word for word in words[2:] if word]
        numbers = [word for word in extra if word == "{weight}" or rows.NUMBER.fullmatch(word)]
        is_weight = len(extra) == 1 and (numbers or self.file.is_weighted)
        if extra and self.file.format is None and not is_weight:
            cause = f"{len(words)} fields, and an edge is two labels and perhaps a weight"
            raise self.file.fault(number, cause)
        self.weighted |= bool(numbers)
        return [word for word in words[:2] if word]


def _style(label: str) -> tuple[bool, ...]:
    return label[:1].isupper(), label.isalpha(), label.isdecimal(), " " in label, len(label) < 3


def _starts_with_title(table: _Rows) -> bool:
    """Whether the first row is words that no other row has, and that are unlike the labels."""
    first, rest = [code for code in table.pairs[0].tolist() if code != ABSENT], table.pairs[1:]
    own = [code for code in first if code < 0]
    words = [table.labels.spell(code) for code in first]
    if not own or not len(rest) or np.isin(own, rest).any() or max(map(len, words)) < 3:
        return False
    others = rest[:1000][rest[:1000] != ABSENT].tolist()
    if not set(map(_style, words)) <= {_style(table.labels.spell(code)) for code in others}:
        return True
    has_edges = (rest[:, 1] != ABSENT).any()
    if has_edges and len(own) == len(first) and not re.search("[0-9]", "".join(words)):
        what = f"{table.file.name}, line {table.first}: {brief(' '.join(words))}"
        raise TwoReadings(what, {"headed": "a heading", "edges": "part of the graph"})
    return False


def _has_coordinates(table: _Rows) -> bool:
    """Whether a line above the rows names columns such as x and y."""
    above = [line for number, line in table.file.sample if number < table.layout.start]
    return any(
        columns.names_coordinates(columns.split(line, table.layout.delimiter)) for line in above
    )


def _doubt(table: _Rows, pairs: Array, space: Network) -> str | None:
    """Lists of points, of names and of sentences have the shape of edges, but do not join up."""
    if _has_coordinates(table):
        return "these are points in the plane, not edges"
    if space.graph.arcs == 0 and space.n > 1 and table.lone_vertices:
        return f"there are {space.n:,} labels and no edge"
    if columns.named_ends(list(table.layout.heading)):
        return None
    rows_are_numbered = len(pairs) > 3 and bool((np.diff(pairs[:, 0]) == 1).all())
    if table.weighted and rows_are_numbered and len(np.unique(pairs[:, 1])) < len(pairs) - 1:
        return "these may be numbered points in the plane"
    if isinstance(space.labels, range):
        return None
    edges = space.graph.edges
    on_an_edge = np.bincount(edges.reshape(-1), minlength=space.n) > 0
    words = [v for v, label in enumerate(space.labels) if not isinstance(label, int)]
    if 0 < len(words) < space.n and not on_an_edge[words].any():
        return f"{brief(space.labels[words[0]])} is on no edge, and the other labels are numbers"
    in_pieces = len(edges) > 2 and on_an_edge.sum() > len(edges) + 1
    if in_pieces and not all(_NAME.fullmatch(str(label)) for label in space.labels):
        return "the rows have so few labels in common that they may be points or text"
    return None


def _label_warnings(space: Network) -> Iterator[str]:
    """Numbered vertices with a gap, or with a stray word, are seldom what was meant."""
    if isinstance(space.labels, range):
        return
    numbers = [label for label in space.labels if isinstance(label, int)]
    if 0 < space.n - len(numbers) <= min(2, len(numbers) // 4):
        word = next(label for label in space.labels if not isinstance(label, int))
        yield f"{space.name}: {brief(word)} is read as a vertex, although most are numbers"
    elif len(numbers) == space.n and min(numbers) in (0, 1) and max(numbers) < 1.25 * space.n:
        gap = min(set(range(min(numbers), max(numbers))).difference(numbers))
        yield f"{space.name}: {gap} is on no line, so it is no vertex; put it alone on a line"


def _comments(file: Text) -> str:
    return "\n".join(line for _, line in file.sample[:20] if line.startswith(rows.COMMENTS))


def _is_directed(table: _Rows) -> bool:
    file = table.file
    if len(table.marked_as_arc) > 1:
        raise InputError(f"{file.name} has both arcs and edges; write each edge as two arcs")
    said = (
        file.format is None and not table.marked_as_arc and _SAYS_DIRECTED.search(_comments(file))
    )
    return file.directed or True in table.marked_as_arc or bool(said)


def read_edges(file: Text) -> Iterator[Given]:
    """A graph from its edges; or several, if each begins with its counts.

    >>> space = next(read_edges(Text("roads", "from,to\\nRome,Paris\\nParis,Bern\\nOslo"))).space
    >>> space.labels, space.graph.edges.tolist()
    (['Rome', 'Paris', 'Bern', 'Oslo'], [[0, 1], [1, 2]])
    """
    table = _Rows(file)
    pairs, directed, warnings = table.pairs, _is_directed(table), []
    if not len(pairs):
        raise InputError(f"{file.name} holds no edge and no vertex")
    if not table.layout.heading:
        if file.format == "headed":
            pairs = pairs[1:]
        elif file.format in (None, "arcs") and _starts_with_title(table):
            pairs = pairs[1:]
            warnings.append(f"{file.name}, line {table.first} is read as a title; {_FORCE}")
    if file.format not in ("edges", "headed") and not table.layout.heading:
        counted = counts.counted_graphs(file, table.first, pairs, directed, table.weighted)
        if len(counted) == 1:  # the lines of counts have no weight
            edges = [*itertools.dropwhile(lambda record: not record[2], table.records)]
            counted = [replace(counted[0], weights=by_attributes(counted[0].space, lambda: edges))]
        if counted:
            yield from counted
            return
    pairs[:, 1] = np.where(pairs[:, 1] == ABSENT, pairs[:, 0], pairs[:, 1])
    given = table.labels.graph(pairs, directed, table.weighted)
    space = given.space
    if isinstance(space, Network):
        if file.format is None:
            if doubt := _doubt(table, pairs, space):
                points = "; --input-format points as points" if file.is_weighted else ""
                raise InputError(f"{file.name}: {doubt}; {_FORCE}{points}")
            if said := _SAYS_COUNTS.search(_comments(file)):
                counts.require_all(space, int(said[1]), int(said[2]), len(pairs))
        warnings += _label_warnings(space)
    weights = by_attributes(space, lambda: table.records[-len(pairs) :])
    yield replace(given, warnings=(*given.warnings, *warnings), weights=weights)
