"""Edge lists and CSV: two labels in a row are an edge, and one is a vertex.

Almost any text has two words on a line, so this layout refuses whatever it has cause to doubt.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from hamtour.formats import columns, counts, rows
from hamtour.formats.counts import ABSENT
from hamtour.formats.given import Given, by_attributes, parsing, require_edges
from hamtour.formats.labels import PLAIN_INTEGER, Labels, require_labels
from hamtour.formats.numerals import is_number
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Doubt, TwoReadings, way
from hamtour.formats.tables import (
    ARROW,
    GAP,
    MOST_TITLES,
    SPACE,
    TOTAL,
    Row,
    Table,
    joint,
)
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

FORMATS = ("edges", "arcs", "headed", "counted", "counted-arcs")
_NO_LABELS = {"nan", "na", "n/a", "null", "none", "inf"}
_ARROWS = ("->", "→", ">")
_LAST_CELL = re.compile(r"[^ \t,;|\n]+[ \t]*$", re.MULTILINE)
_TO_SPACES = str.maketrans(",;|", "   ")
_SAYS_ARCS = re.compile(r"(?m)^(?:# ?Directed (?:\w+ )?[Gg]raph ?[(:]|% ?asym\b)")  # SNAP, KONECT
_HINTS_ARCS = re.compile(
    r"(?im)(?<![\w-])(?<!not )directed(?: (?:\w+ )?(?:graph|edge|network)|\W*(?:true|yes|$))"
)
_SAYS_COUNTS = re.compile(r"\bNodes: *([0-9]{1,18})\W+Edges: *([0-9]{1,18})")  # SNAP's header
_NAME = re.compile(r"[^\W\d]\w*(?: \w+){0,2}")
_WORDS = r"\w++(?: \w++){0,2}"  # too few for a sentence
AS_EDGES = way("edges all the same", format="edges")

Attributes = Mapping[str, Any]


class _Rows:
    """A table's rows as pairs of codes. The second is ABSENT where a row has one label."""

    def __init__(self, table: Table) -> None:
        self.table, self.file, self.labels = table, table.file, Labels(table.name)
        heading = columns.heading_of(table)
        self.heading, self.start = heading
        self.chosen = columns.chosen(table, heading)
        self.ends = self._ends()
        self._others = self._other_columns()
        names = [name.lower() for name in self.heading]
        self._type_column = names.index("type") if "type" in names else None
        self.lines: list[int] = []  # of the first rows
        self._end_mark = 0  # the line of a -1 or an EOF
        self.weighted = "weight" in names
        self.records: list[tuple[str, str, Attributes]] = []  # if a cost is asked for
        self.marked_as_arc: set[bool] = set()  # for each row that says which it is
        mark = table.separator
        gap = r"[ \t]+" if mark.isspace() else rf" *[{mark[-1]}] *"
        pair = PLAIN_INTEGER + gap + PLAIN_INTEGER
        self._numbers = rows.only_lines(pair)
        self._weighted_numbers = rows.only_lines(pair + gap + r"(?:-?[0-9]+(?:\.[0-9]+)?|\{\})")
        named = r"\w+[ \t]+\w+" if mark == SPACE else rf"{_WORDS} *[{mark[-1]}] *{_WORDS}"
        self._names = rows.only_lines(named)
        parts, count = [], 0
        for first, block in rows.blocks(table.name, table.text):
            quick = self._plain_codes(block)
            parts.append(self._codes(first, block) if quick is None else quick)
            count += len(parts[-1]) // 2
            require_edges(table.name, count)
        self.pairs = rows.stacked(parts)

    @cached_property
    def _has_totals(self) -> bool:
        """Whether a last row of sums begins with a word that is on no other line."""
        before, _, last = self.table.text.rstrip().rpartition("\n")
        return "total" in last.lower() and "total" not in before.lower()

    def _ends(self) -> tuple[int, int]:
        if len(self.chosen) > 3:
            raise InputError("--columns: an edge is two ends, and perhaps a weight")
        if self.chosen:
            return self.chosen[0], self.chosen[1]
        pairs = columns.named_ends(self.heading)
        if len(pairs) > 1:
            picks = [columns.numbers_of(self.table, *pair) for pair in pairs]
            ways = [way("one pair of them", columns=pick) for pick in picks]
            raise TwoReadings(f"{self.table.name} has several columns of ends", ways)
        is_indexed = len(self.heading) > 2 and not self.heading[0]  # as pandas writes it
        return pairs[0] if pairs else (1, 2) if is_indexed else (0, 1)

    def _plain_codes(self, block: str) -> Array | None:
        """A block of the body whose lines all have a plain form is read at once."""
        mark, is_plain = self.table.separator, self.ends == (0, 1) and not self.table.margin
        is_in_body = self.lines and not self._end_mark
        if not is_in_body or not is_plain or self.table.asked.costs or mark in (GAP, ARROW):
            return None
        if self._numbers.fullmatch(block):
            return rows.plain_numbers(block.translate(_TO_SPACES))
        if self._weighted_numbers.fullmatch(block):
            self.weighted |= "{" not in block
            return rows.plain_numbers(_LAST_CELL.sub("", block).translate(_TO_SPACES))
        if self._names.fullmatch(block):
            if mark == SPACE:
                words = block.split()
            else:
                words = [*filter(None, map(str.strip, block.replace(mark, "\n").split("\n")))]
            if not self.heading or self.heading[0] not in words:
                return np.fromiter(map(self.labels.__getitem__, words), np.int64)
        return None

    def _codes(self, first: int, block: str) -> Array:
        codes: list[int] = []
        for row in self.table.rows_in(first, block):
            if row.line >= self.start and row.cells != self.heading and (ends := self._labels(row)):
                self.lines += [row.line] if len(self.lines) < MOST_TITLES else []
                codes += (self.labels[ends[0]], self.labels[ends[1]] if ends[1:] else ABSENT)
        return np.array(codes, dtype=np.int64)

    def _labels(self, row: Row) -> list[str]:
        if row.cells in (["EOF"], ["-1"]):
            self._end_mark = row.line
            return []
        if self._end_mark:
            raise self.file.fault(row.line, f"this follows the end mark on line {self._end_mark}")
        if self.table.separator == ARROW and (sides := joint(row.text.strip())):
            self.marked_as_arc.add(sides[1] in _ARROWS)
            if sides[1] in sides[2] or re.search(r"[\[:=]", sides[2].replace("::", "")[1:]):
                raise self.file.fault(row.line, f"{brief(row.text.strip())} is not a single edge")
        ends = row.cells
        others: Attributes = {}
        if len(ends) != 2 or self.ends != (0, 1) or not ends[0]:
            ends, others = self._in_columns(row) if self.heading or self.chosen else self._bare(row)
        if ends[:1] in (["Total"], ["TOTAL"]) and self._has_totals:
            return []
        if not "".join(ends).isalnum():
            require_labels(self.file, row.line, row.text, ends)
        if self.table.asked.costs and ends:
            self.records.append((ends[0], ends[-1], others))
        return ends

    def _in_columns(self, row: Row) -> tuple[list[str], Attributes]:
        """The ends, and the other cells by their headings."""
        ends = [cell for cell in map(row.cell, self.ends) if cell]
        numeric = any(map(is_number, row.cells[max(self.ends) + 1 :]))
        if len(ends) < 2 and any(map(TOTAL.fullmatch, row.cells)):
            return [], {}
        if len(ends) < 2 and (numeric or not row.cell(self.ends[0])):
            raise self.file.fault(row.line, "one end of this edge is missing")
        self.weighted |= numeric
        kind = "" if self._type_column is None else row.cell(self._type_column).lower()
        if kind in ("directed", "undirected"):
            self.marked_as_arc.add(kind == "directed")
        if self.chosen and any(cell in _ARROWS for cell in row.cells):
            self.marked_as_arc.add(True)
        wanted = self._others if self.table.asked.costs else {}
        return ends, {name: row.cell(at) for name, at in wanted.items()}

    def _bare(self, row: Row) -> tuple[list[str], Attributes]:
        """With no heading, a row is two labels and perhaps a weight or NetworkX's attributes."""
        asked, cells = self.table.asked, [*filter(None, row.cells)]
        if self.table.separator != "\t" and len(row.cells) > 2 and not all(row.cells[:2]):
            raise self.file.fault(row.line, "one end of this edge is missing")
        if cells[-1][0] == "{" and len(cells) > 1:
            self.weighted |= "weight" in cells[-1]
            if not asked.costs:
                return cells[:-1][:2], {}
            with parsing(rows.Text(self.file.name, ""), f"attributes on line {row.line}"):
                return cells[:-1][:2], dict(ast.literal_eval(cells[-1]))
        is_weight = len(cells) == 3 and (is_number(cells[2]) or asked.costs)
        if cells[2:] and not is_weight and (asked.format is None or asked.costs):
            raise self._too_wide(row)
        self.weighted |= any(map(is_number, cells[2:]))
        return cells[:2], {"weight": cells[2]} if cells[2:] else {}

    def _too_wide(self, row: Row) -> Doubt:
        """The ends may be the first two columns that vary, and the weight any later one."""
        places = range(min(row.width, 9))
        varied = [at for at in places if len({each.cell(at) for each in self.table.head}) > 1]
        weights = [[at] for at in varied[2:]] if self.table.asked.costs else [[]]
        picks = [columns.numbers_of(self.table, *varied[:2], *weight) for weight in weights]
        cause = f"{len(row.cells)} cells, and no heading says which are the ends of an edge"
        ways = [way("edges among other columns", columns=pick) for pick in picks]
        return Doubt(f"{self.table.name}, line {row.line}: {cause}", ways)

    def _other_columns(self) -> dict[str, int]:
        """By their headings. `weight` is also a third chosen one, or the only one of numbers."""
        others = {name: at for at, name in enumerate(self.heading) if name and at not in self.ends}
        body = [row for row in self.table.head if row.line >= self.start]
        numeric = [
            at
            for name, at in others.items()
            if "id" not in columns.words_of(name) and any(is_number(row.cell(at)) for row in body)
        ]
        weights = self.chosen[2:] or ([*others.values()] if len(others) == 1 else numeric)
        if len(weights) == 1 and (self.chosen[2:] or "weight" not in map(str.lower, others)):
            others["weight"] = weights[0]
        return others


def _style(label: object) -> tuple[bool, ...]:
    word = str(label)
    return word[:1].isupper(), word.isalpha(), word.isdecimal(), " " in word, len(word) < 3


def _starts_with_title(found: _Rows, pairs: Array, line: int) -> bool:
    """Whether the first row is words that no other row has, and that are unlike the labels."""
    first, rest = [code for code in pairs[0].tolist() if code != ABSENT], pairs[1:]
    own = [code for code in first if code < 0]
    words = [found.labels.spell(code) for code in first]
    if not own or not len(rest) or np.isin(own, rest).any() or max(map(len, words)) < 3:
        return False
    edges = rest[:1000][rest[:1000, 1] != ABSENT].reshape(-1).tolist()
    if edges and not set(map(_style, words)) <= {_style(found.labels.spell(x)) for x in edges}:
        return True
    is_numbered = re.search("[0-9]", "".join(words)) and len(words) > 1
    if edges and len(own) == len(first) and not is_numbered:
        ways = way("a heading", format="headed"), way("part of the graph", format="edges")
        what = f"{found.table.name}, line {line}: {brief(' '.join(words))} is on no other line"
        raise TwoReadings(what, ways)
    return False


def _doubt(found: _Rows, pairs: Array, space: Network) -> str | None:
    """Lists of points, of names and of sentences have the shape of edges, but do not join up."""
    if space.graph.arcs == 0 and space.n > 1 and (found.pairs[:, 1] == ABSENT).any():
        return f"there are {space.n:,} labels and no edge"
    words = found.labels.words
    if 0 < len(words) < space.n and {word.lower() for word in words} <= _NO_LABELS:
        return f"{words[0]} stands where the number of a vertex is missing"
    if columns.named_ends(found.heading):
        return None
    if found.heading[max(found.ends) + 2 :] and not found.chosen:
        shared = np.isin(pairs[:, 1], pairs[:, 0]).sum()
        if (pairs[:, 0] == pairs[:, 1]).any() or 4 * shared < len(pairs) or space.n < 3:
            return "the heading names no ends, such as from and to"
    is_numbered = found.weighted and len(pairs) > 3 and (np.diff(pairs[:, 0]) == 1).all()
    if is_numbered and len(np.unique(pairs[:, 1])) < len(pairs) - 1:
        return "the rows are numbered, as points are"
    if isinstance(space.labels, range):
        return None
    edges = space.graph.edges
    on_an_edge = np.bincount(edges.reshape(-1), minlength=space.n) > 0
    if not on_an_edge.all() and len(edges):
        styles = {_style(space.labels[v])[:4] for v in np.flatnonzero(on_an_edge).tolist()}
        for v in np.flatnonzero(~on_an_edge).tolist():
            if _style(space.labels[v])[:4] not in styles:
                return f"{brief(space.labels[v])} is on no edge, and is unlike the other labels"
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


def _is_directed(found: _Rows, comments: str) -> bool:
    name, asked = found.table.name, found.table.asked
    if len(found.marked_as_arc) > 1:
        raise InputError(f"{name} has both arcs and edges; write each edge as two arcs")
    if found.marked_as_arc or asked.format is not None:
        return asked.directed or True in found.marked_as_arc
    if not _SAYS_ARCS.search(comments) and _HINTS_ARCS.search(comments):
        ways = way("a digraph", format="arcs"), way("a graph", format="edges")
        raise TwoReadings(f"{name}: a comment speaks of directed edges", ways)
    return bool(_SAYS_ARCS.search(comments))


def read_edges(table: Table) -> list[Given]:
    """A graph from its edges; or several, if each begins with its counts.

    >>> text = rows.Text("roads", "from,to\\nRome,Bonn\\nBonn,Bern\\nOslo")
    >>> space = read_edges(Table(text))[0].space
    >>> space.labels, space.graph.edges.tolist()
    (['Rome', 'Bonn', 'Bern', 'Oslo'], [[0, 1], [1, 2]])
    """
    found, file, format = _Rows(table), table.file, table.asked.format
    comments = "\n".join(line for _, line in file.sample[:20] if line.startswith(rows.COMMENTS))
    pairs, directed, warnings = found.pairs, _is_directed(found, comments), []
    if not len(pairs):
        raise InputError(f"{file.name} holds no edge and no vertex")
    lines, has_no_heading = found.lines, not found.heading and not found.chosen
    for line in found.lines[:-1] if has_no_heading and format in (None, "arcs") else ():
        if not _starts_with_title(found, pairs, line):
            break
        warnings.append(f"{file.name}, line {line} is read as a title; {AS_EDGES.flags} keeps it")
        pairs, lines = pairs[1:], lines[1:]
    if has_no_heading and format != "edges":
        counted = counts.counted_graphs(file, lines[0], pairs, directed, found.weighted)
        if len(counted) == 1:
            edges = [each for each in found.records[1 - len(pairs) :] if each[0] != each[1]]
            return [replace(counted[0], weights=by_attributes(counted[0].space, lambda: edges))]
        if counted:
            return counted
    pairs = np.where(pairs == ABSENT, pairs[:, :1], pairs)
    given = found.labels.graph(pairs, directed, found.weighted)
    space = given.space
    if isinstance(space, Network):
        if format is None and (doubt := _doubt(found, pairs, space)):
            raise Doubt(f"{file.name}: {doubt}", [AS_EDGES])
        if format is None and (said := _SAYS_COUNTS.search(comments)):
            counts.require_all(space, int(said[1]), int(said[2]), len(pairs))
        warnings += _label_warnings(space)
    weights = by_attributes(space, lambda: found.records[-len(pairs) :])
    return [replace(given, warnings=(*given.warnings, *warnings), weights=weights)]
