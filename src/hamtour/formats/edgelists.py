"""Edge lists and CSV: two labels in a row are an edge, and one is a vertex.

Almost any text has two words on a line, so this layout refuses whatever it has cause to doubt.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats import rows
from hamtour.formats.columns import Sheet, named_ends, words_of
from hamtour.formats.counts import ABSENT, counted
from hamtour.formats.given import Columns, Given, graph, numbered, parsing, require_edges
from hamtour.formats.labels import PLAIN_INTEGER, Labels, columns_of, require_labels
from hamtour.formats.numerals import is_number
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.tables import ARROW, GAP, MOST_TITLES, SPACE, TOTAL, Row, joint
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

FORMATS = ("edges", "arcs", "headed", "counted", "counted-arcs")
AS_EDGES = way("edges all the same", "edges")
_NO_LABELS = {"nan", "na", "n/a", "null", "none", "inf"}
_ARROWS = {"->", "→", ">"}
_LAST_CELL = re.compile(r"[^ \t,;|\n]+[ \t]*$", re.MULTILINE)
_SAYS_ARCS = re.compile(r"(?m)^(?:# ?Directed (?:\w+ )?[Gg]raph ?[(:]|% ?asym\b)")  # SNAP, KONECT
_HINTS_ARCS = re.compile(
    r"(?im)(?<![\w-])(?<!not )directed(?: (?:\w+ )?(?:graph|edge|network)|\W*(?:true|yes|$))"
)
_SAYS_COUNTS = re.compile(r"\bNodes: *([0-9]{1,18})\W+Edges: *([0-9]{1,18})")  # SNAP's header
_NAME = re.compile(r"[^\W\d]\w*(?: \w+){0,2}")
_WORDS = r"\w++(?: \w++){0,2}"  # too few for a sentence


def _ends(sheet: Sheet) -> tuple[int, ...]:
    if sheet.chosen[3:]:
        raise InputError("--columns: an edge is two ends, and perhaps a weight")
    pairs = [sheet.chosen[:2]] if sheet.chosen else named_ends(sheet.heading)
    if len(pairs) > 1:
        ways = [way("one pair of them", columns=sheet.numbers_of(*pair)) for pair in pairs]
        raise TwoReadings(f"{sheet.name} has several columns of ends", ways)
    is_indexed = len(sheet.heading) > 2 and not sheet.heading[0]  # as pandas writes it
    return pairs[0] if pairs else (1, 2) if is_indexed else (0, 1)


def _other_columns(sheet: Sheet, ends: tuple[int, ...]) -> dict[str, int]:
    """By their headings. `weight` is also a third chosen one, or the only one of numbers."""
    others = {name: at for at, name in enumerate(sheet.heading) if name and at not in ends}
    body = list(filter(sheet.is_record, sheet.head))
    amounts = [at for name, at in others.items() if "id" not in words_of(name)]
    amounts = [at for at in amounts if any(is_number(row.cell(at)) for row in body)]
    weights = sheet.chosen[2:] or ([*others.values()] if len(others) == 1 else amounts)
    if len(weights) == 1 and (sheet.chosen[2:] or "weight" not in map(str.lower, others)):
        others["weight"] = weights[0]
    return others


class _Edges:
    """A table's rows as pairs of codes. The second is ABSENT where a row has one label."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.labels, self.ends = sheet, Labels(sheet.file), _ends(sheet)
        self.is_bare = not sheet.heading and not sheet.chosen
        self.lines: list[int] = []  # of the first rows
        self.are_arcs: set[bool] = set()  # for each row that says which it is
        self._others = _other_columns(sheet, self.ends)
        self._kind = [at for name, at in self._others.items() if name.lower() == "type"]
        self.is_weighted = "weight" in map(str.lower, sheet.heading)
        self._data: list[dict[Any, Any]] = []  # each row's attributes, if a cost is asked for
        self._end_mark = 0  # the line of a -1 or an EOF
        self._last = sheet.file.content.rstrip(' \t\n,;"').count("\n") + 1
        parts, count = [np.empty(0, np.int64)], 0
        for first, block in sheet.file.blocks():
            quick = self._at_once(block) if self.lines and not self._end_mark else None
            parts.append(self._by_rows(first, block) if quick is None else quick)
            require_edges(sheet.name, count := count + len(parts[-1]) // 2)
        self.pairs = np.concatenate(parts).reshape(-1, 2)

    def columns(self, left: int, count: int) -> Columns:
        """The attributes of `count` rows, from where so many are left."""
        if self.sheet.asked.costs:
            start = len(self._data) - left
            return columns_of(self.sheet.file, self._data[start : start + count])
        return {"weight": []} if self.is_weighted else {}

    def _at_once(self, block: str) -> Array | None:
        """The codes of a block whose lines all have a plain form."""
        sheet, mark = self.sheet, self.sheet.separator
        if self.ends != (0, 1) or sheet.margin or sheet.asked.costs or mark in (GAP, ARROW):
            return None
        gap = r"[ \t]+" if mark.isspace() else rf" *[{mark}] *"
        pair, weight = PLAIN_INTEGER + gap + PLAIN_INTEGER, r"(?:-?[0-9]+(?:\.[0-9]+)?|\{\})"
        if is_weighted := rows.only_lines(pair + gap + weight).fullmatch(block):
            self.is_weighted |= "{" not in block
            block = _LAST_CELL.sub("", block)
        if block.strip() and (is_weighted or rows.only_lines(pair).fullmatch(block)):
            return np.fromstring(block.replace(mark, " "), np.int64, sep=" ")
        names = r"\w+[ \t]+\w+" if mark == SPACE else rf"{_WORDS} *[{mark}] *{_WORDS}"
        if not rows.only_lines(names).fullmatch(block):
            return None
        cells = block.split() if mark == SPACE else block.replace(mark, "\n").split("\n")
        words = [*filter(None, map(str.strip, cells))]
        return None if sheet.heading and sheet.heading[0] in words else self.labels.codes(words)

    def _by_rows(self, first: int, block: str) -> Array:
        codes: list[int] = []
        for row in filter(self.sheet.is_record, self.sheet.rows_in(first, block)):
            if row.cells in (["EOF"], ["-1"]):
                self._end_mark = row.line
            elif self._end_mark:
                cause = f"this follows the end mark on line {self._end_mark}"
                raise self.sheet.fault(cause, row.line)
            elif ends := self._labels(row):
                self.lines += [row.line] if len(self.lines) < MOST_TITLES else []
                codes += (self.labels[ends[0]], self.labels[ends[1]] if ends[1:] else ABSENT)
        return np.array(codes, dtype=np.int64)

    def _labels(self, row: Row) -> list[str]:
        """Two, or one, or none for a row of totals."""
        sheet, cells, data = self.sheet, row.cells, dict[Any, Any]()
        if sheet.separator == ARROW and (sides := joint(row.text.strip())):
            self.are_arcs.add(sides[1] in _ARROWS)
            if sides[1] in sides[2] or re.search(r"[\[:=]", sides[2].replace("::", "")[1:]):
                raise sheet.fault(f"{brief(row.text.strip())} is not a single edge", row.line)
        if self.is_bare and (len(cells) != 2 or not cells[0]):
            cells, data = self._bare(row)
        elif len(cells) != 2 or self.ends != (0, 1):
            cells, data = self._headed(row)
        ends, title = [*filter(None, cells)], row.cells[0] or row.cell(1)
        is_apart = len(ends) < 2 or row.line == self._last
        if is_apart and TOTAL.fullmatch(title) and not any(end in self.labels for end in ends):
            return []
        if not cells[0] or (len(ends) < 2 and any(map(is_number, row.cells[max(self.ends) + 1 :]))):
            raise sheet.fault("one end of this edge is missing", row.line)
        if not "".join(ends).isalnum():
            require_labels(sheet.file, row.line, row.text, ends)
        self._data += [data] if sheet.asked.costs else []
        return ends

    def _headed(self, row: Row) -> tuple[list[str], dict[Any, Any]]:
        """The ends, and the other cells by their headings."""
        self.is_weighted = self.is_weighted or any(map(is_number, row.cells[max(self.ends) + 1 :]))
        for kind in {row.cell(at).lower() for at in self._kind} & {"directed", "undirected"}:
            self.are_arcs.add(kind == "directed")
        if self.sheet.chosen and _ARROWS & {*row.cells}:
            self.are_arcs.add(True)
        return [*map(row.cell, self.ends)], {
            name: row.cell(at) for name, at in self._others.items()
        }

    def _bare(self, row: Row) -> tuple[list[str], dict[Any, Any]]:
        """With no heading, a row is two labels and perhaps a weight or NetworkX's attributes."""
        sheet, asked, cells = self.sheet, self.sheet.asked, [*filter(None, row.cells)]
        if sheet.separator != "\t" and len(row.cells) > 2 and not all(row.cells[:2]):
            return row.cells[:2], {}
        if cells[-1][0] == "{" and len(cells) > 1:
            self.is_weighted |= "weight" in cells[-1]
            if not asked.costs:
                return cells[:-1][:2], {}
            with parsing(sheet.file.holding(""), f"attributes on line {row.line}"):
                return cells[:-1][:2], dict(ast.literal_eval(cells[-1]))
        is_weight = len(cells) == 3 and (asked.costs or is_number(cells[2]))
        if cells[2:] and not is_weight and (asked.format is None or asked.costs):
            # The ends may be the first two columns that vary, and the weight any later one.
            varied = [at for at in range(9) if len({each.cell(at) for each in sheet.head}) > 1]
            picks = [[*varied[:2], at] for at in varied[2:]] if asked.costs else [varied[:2]]
            ways = [way("edges among other columns", columns=sheet.numbers_of(*x)) for x in picks]
            cause = f"{len(row.cells)} cells, and no heading says which are the ends of an edge"
            raise sheet.fault(cause, row.line, ways)
        self.is_weighted = self.is_weighted or any(map(is_number, cells[2:]))
        return cells[:2], {"weight": cells[2]} if cells[2:] else {}


def _style(label: object) -> tuple[bool, ...]:
    word = str(label)
    return word[:1].isupper(), word.isalpha(), word.isdecimal(), " " in word, len(word) < 3


def _starts_with_title(found: _Edges, pairs: Array, line: int) -> bool:
    """Whether the first row is words that no other row has, and that are unlike the labels."""
    first, rest = [code for code in pairs[0].tolist() if code != ABSENT], pairs[1:]
    own, words = [code for code in first if code < 0], [*map(found.labels.spell, first)]
    ends = rest[:1000][rest[:1000, 1] != ABSENT].reshape(-1).tolist()
    if not own or not ends or np.isin(own, rest).any() or max(map(len, words)) < 3:
        return False
    if not set(map(_style, words)) <= {_style(found.labels.spell(end)) for end in ends}:
        return True
    if own == first and not (words[1:] and re.search("[0-9]", "".join(words))):
        what = f"{found.sheet.file.place(line)}: {brief(' '.join(words))} is on no other line"
        raise TwoReadings(what, [way("a heading", "headed"), way("part of the graph", "edges")])
    return False


def _doubts(found: _Edges, pairs: Array, given: Given, comments: str) -> Iterator[str]:
    """Lists of points, of names and of sentences have the shape of edges, but do not join up."""
    sheet, labels, arcs, words = found.sheet, given.labels, given.graph.arcs, found.labels.words
    if said := _SAYS_COUNTS.search(comments):  # it may count each edge twice
        n, m = map(int, said.groups())
        if len(labels) < n or (len(pairs) < m and m != arcs):
            yield f"its header promises {n:,} vertices and {m:,} edges, so it may be cut short"
    if arcs == 0 and len(labels) > 1 and (found.pairs[:, 1] == ABSENT).any():
        yield f"there are {len(labels):,} labels and no edge"
    if 0 < len(words) < len(labels) and {word.lower() for word in words} <= _NO_LABELS:
        yield f"{words[0]} stands where the number of a vertex is missing"
    names = [] if isinstance(labels, range) else [x for x in labels if isinstance(x, str)]
    if 0 < len(names) <= min(2, len(labels) // 5):
        yield f"{brief(names[0])} stands among vertices that are numbers"
    yield from found.labels.twins()
    edges = np.empty((0, 2), int) if isinstance(labels, range) else given.graph.edges
    is_joined = np.bincount(edges.reshape(-1), minlength=len(labels)) > 0
    if len(edges) and not is_joined.all():
        styles = {_style(labels[v])[:4] for v in np.flatnonzero(is_joined).tolist()}
        for v in np.flatnonzero(~is_joined).tolist():
            if _style(labels[v])[:4] not in styles:
                yield f"{brief(labels[v])} is on no edge, and is unlike the other labels"
    if named_ends(sheet.heading):
        return
    tails, heads = pairs.T
    if sheet.heading[max(found.ends) + 2 :] and not sheet.chosen:
        is_apart = 4 * np.isin(heads, tails).sum() < len(pairs)
        if is_apart or (tails == heads).any() or len(labels) < 3:
            yield "the heading names no ends, such as from and to"
    is_numbered = len(pairs) > 3 and (np.diff(tails) == 1).all() and found.is_weighted
    if is_numbered and len(np.unique(heads)) < len(pairs) - 1:
        yield "the rows are numbered, as points are"
    if 2 < len(edges) < is_joined.sum() - 1 and not all(_NAME.fullmatch(str(x)) for x in labels):
        yield "the rows have so few labels in common that they may be points or text"


def _oddities(labels: Any) -> Iterator[str]:
    """Numbered vertices with a gap are seldom what was meant."""
    numbers = [] if isinstance(labels, range) else [x for x in labels if isinstance(x, int)]
    if numbers == labels and min(numbers) in (0, 1) and max(numbers) < 1.25 * len(labels):
        gap = min(set(range(min(numbers), max(numbers))).difference(numbers))
        yield f"{gap} is on no line, so it is no vertex; put it alone on a line"


def _is_directed(sheet: Sheet, are_arcs: set[bool], comments: str) -> bool:
    if len(are_arcs) > 1:
        raise sheet.fault("there are both arcs and edges; write each edge as two arcs")
    if are_arcs or sheet.asked.format is not None:
        return sheet.asked.directed or True in are_arcs
    if not _SAYS_ARCS.search(comments) and _HINTS_ARCS.search(comments):
        ways = way("a digraph", "arcs"), way("a graph", "edges")
        raise TwoReadings(f"{sheet.name}: a comment speaks of directed edges", ways)
    return bool(_SAYS_ARCS.search(comments))


def read_edges(sheet: Sheet) -> Iterator[Given]:
    """A graph from its edges; or several, if each begins with its counts.

    >>> [given] = read_edges(Sheet(rows.Text("roads", "from,to\\nRome,Bonn\\nBonn,Bern\\nOslo")))
    >>> given.labels, given.graph.edges.tolist()
    (['Rome', 'Bonn', 'Bern', 'Oslo'], [[0, 1], [1, 2]])
    """
    found, file, format = _Edges(sheet), sheet.file, sheet.asked.format
    comments = "\n".join(line for _, line in file.sample[:20] if line.startswith(rows.COMMENTS))
    pairs, lines, warnings = found.pairs, found.lines, []
    if not len(pairs):
        raise file.fault("there is no edge and no vertex")
    directed, is_bare = _is_directed(sheet, found.are_arcs, comments), found.is_bare
    while is_bare and format in (None, "arcs") and lines[1:]:
        if not _starts_with_title(found, pairs, lines[0]):
            break
        warnings.append(f"line {lines[0]} is read as a title; {AS_EDGES.flags} keeps it")
        pairs, lines = pairs[1:], lines[1:]
    cases = counted(file, lines[0], pairs, directed) if is_bare and format != "edges" else []
    for part, (vertices, edges, left) in numbered(file, cases):
        columns = found.columns(left, len(edges))
        given = graph(part, vertices, edges - vertices.start, directed, columns)
        yield replace(given, is_counted=True)
    if cases:
        return
    pairs = np.where(pairs == ABSENT, pairs[:, :1], pairs)
    given = found.labels.graph(pairs, directed, found.columns(len(pairs), len(pairs)))
    if format is None and (doubt := next(_doubts(found, pairs, given, comments), None)):
        raise file.fault(doubt, 0, [way(AS_EDGES.meaning, "arcs" if directed else "edges")])
    yield given.warning(*warnings, *_oddities(given.labels))
