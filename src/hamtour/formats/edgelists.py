"""Edge lists and CSV: two labels in a row are an edge, and one is a vertex.

Almost any text has two words on a line, so this layout refuses whatever it has cause to doubt.
A first row `N M` is taken for counts when M edges follow, on vertices up to N.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats.columns import Sheet, named_ends, words_of
from hamtour.formats.given import (
    Columns,
    Given,
    graph,
    numbered,
    parsing,
    require_edges,
)
from hamtour.formats.labels import IF_A_NOTE, PLAIN_INTEGER, Labels, columns_of, strays, style
from hamtour.formats.numerals import is_number
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import COMMENTS, Text
from hamtour.formats.tables import ARROW, GAP, SPACE, TOTAL, Row, is_prose, joint, require_labels
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

FORMATS = ("edges", "arcs", "headed", "counted", "counted-arcs")
AS_EDGES = way("edges all the same", "edges")
FAR = 2**20  # characters, within which a second graph is looked for
ABSENT = -(2**62)  # stands for the second label of a row that has only one
_OF_AN_INDEX = re.compile(r"(?i)(?:edge)?,.*|(?:id|index|no),\w,\w")  # pandas writes no word
_AMOUNT = re.compile(r"[$€£] ?[0-9][0-9.,]*|[0-9][0-9.,]* ?[a-z€]{1,5}")  # with its unit
_NO_LABELS = {"nan", "na", "n/a", "null", "none", "inf"}
_ARROWS = {"->", "-->", "→", ">"}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "0", ""), False)
# For a column's heading: whether each of its words makes a row an arc.
_SAY_ARC = {"type": {"directed": True, "undirected": False}, "directed": _TRUTHS, "oneway": _TRUTHS}
_SAYS_ARCS = re.compile(r"(?m)^(?:# ?Directed (?:\w+ )?[Gg]raph ?[(:]|% ?asym\b)")  # SNAP, KONECT
_HINTS_ARCS = re.compile(
    r"(?im)(?<![\w-])(?<!not )directed(?: (?:\w+ )?(?:graph|edge|network)|\W*(?:true|yes|$))"
)
_SAYS_COUNTS = re.compile(r"\bNodes: *([0-9]{1,18})\W+Edges: *([0-9]{1,18})")  # SNAP's header
_BREAK = re.compile(r"\n[ \t,;]*[\n#%]")  # an empty line, or a comment
_NAME = re.compile(r"[^\W\d]\w*(?: \w+){0,2}")

Case = tuple[range, slice]  # a graph after its counts: its vertices, and the rows of its edges


def _end_columns(sheet: Sheet) -> tuple[int, ...]:
    if sheet.chosen[3:]:
        raise InputError("--columns: an edge is two ends, and perhaps a weight")
    pairs = [sheet.chosen[:2]] if sheet.chosen else named_ends(sheet.heading)
    if len(pairs) > 1:
        ways = [way("one pair of them", columns=sheet.numbers_of(*pair)) for pair in pairs]
        raise TwoReadings(f"{sheet.name} has several columns of ends", ways)
    is_indexed = len(sheet.heading) > 2 and _OF_AN_INDEX.fullmatch(",".join(sheet.heading[:3]))
    return pairs[0] if pairs else (1, 2) if is_indexed else (0, 1)


def _ends(sheet: Sheet, row: Row, columns: tuple[int, ...]) -> list[str]:
    """Two labels, or one. With no heading, only a weight or NetworkX's attributes may follow."""
    asked, (tail, head) = sheet.asked, map(row.cell, columns)
    if len(row.cells) > max(len(sheet.heading), 2) and not sheet.has_ends:
        last = row.cells[-1]
        is_weight = last[0] == "{" or (len(row.cells) == 3 and (asked.costs or is_number(last)))
        if tail and head and not is_weight and (asked.format is None or asked.costs):
            # The ends may be the first two columns that vary, and the weight any later one.
            varied = [at for at in range(9) if len({each.cell(at) for each in sheet.head}) > 1]
            picks = [[*varied[:2], at] for at in varied[2:]] if asked.costs else [varied[:2]]
            ways = [way("edges among other columns", columns=sheet.numbers_of(*x)) for x in picks]
            cause = f"{len(row.cells)} cells, and no heading says which are the ends of an edge"
            raise sheet.fault(cause, row.line, ways)
    if not tail or (not head and any(map(is_number, row.cells[max(columns) + 1 :]))):
        raise sheet.fault("one end of this edge is missing", row.line)
    if not (tail + head).isalnum():
        require_labels(sheet.file, row.line, row.text, [tail, head])
    return [tail, head] if head else [tail]


def _plain_ends(block: str, mark: str, labels: Labels) -> Array | None:
    """The codes of a whole block at once, if its lines all have one plain form."""

    def has_only(form: str) -> bool:
        return bool(re.fullmatch(rf"(?>[ \t]*(?:{form}[ \t]*)?(?:\n|\Z))*", block))

    gap = r"[ \t]+" if mark.isspace() else rf" *[{mark}] *"
    pair = PLAIN_INTEGER + gap + PLAIN_INTEGER
    if is_weighted := has_only(pair + gap + r"(?:-?[0-9]+(?:\.[0-9]+)?|\{\})"):
        block = re.sub(r"(?m)[^ \t,;|\n]+[ \t]*$", "", block)
    if block.strip() and (is_weighted or has_only(pair)):
        return np.fromstring(block.replace(mark, " "), np.int64, sep=" ")
    if mark == SPACE:
        return labels.codes(block.split()) if has_only(r"\w+[ \t]+\w+") else None
    name = r"\w++(?: \w++){0,2}"  # too few words for a sentence
    if not has_only(rf"{name} *[{mark}] *{name}"):
        return None
    return labels.codes(filter(None, map(str.strip, block.replace(mark, "\n").split("\n"))))


class _Edges:
    """A table's rows as pairs of codes. The second is ABSENT where a row has one label."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.labels, self.ends = sheet, Labels(sheet.file), _end_columns(sheet)
        self.is_bare = not sheet.heading and not sheet.chosen
        self.are_arcs: set[bool] = set()  # for each row that says which it is
        self.rows: list[Row] = []  # the first ones; or all, if a cost is asked for
        names = [re.sub("^is|[ _-]", "", name.lower()) for name in sheet.heading]
        self._kinds = [(at, _SAY_ARC[name]) for at, name in enumerate(names) if name in _SAY_ARC]
        self._has_commas = any("," in row.cells[0] for row in sheet.head)  # within its labels
        self._end_mark = 0  # the line of a -1 or an EOF
        may_be_plain = self.ends == (0, 1) and sheet.separator not in (GAP, ARROW)
        may_be_plain = may_be_plain and not (sheet.margin or sheet.asked.costs or self._kinds)
        parts, count = [np.empty(0, np.int64)], 0
        for first, block in sheet.file.blocks():
            is_body = may_be_plain and self.rows and not self._end_mark
            codes = _plain_ends(block, sheet.separator, self.labels) if is_body else None
            if codes is None or (sheet.heading and sheet.heading[0] in self.labels):
                codes = self._by_rows(first, block)  # which passes over a repeated heading
            parts.append(codes)
            require_edges(sheet.name, count := count + len(codes) // 2)
        self.pairs = np.concatenate(parts).reshape(-1, 2)

    def _by_rows(self, first: int, block: str) -> Array:
        sheet, labels, codes = self.sheet, self.labels, list[int]()
        for row in filter(sheet.is_record, sheet.rows_in(first, block)):
            if self.is_bare and "" in row.cells and (sheet.separator == "\t" or all(row.cells[:2])):
                row = row._replace(cells=[*filter(None, row.cells)])  # they only space the columns
            if row.cells in (["EOF"], ["-1"]):
                self._end_mark = row.line
                continue
            if self._end_mark:
                raise sheet.fault(f"this follows the end mark on line {self._end_mark}", row.line)
            if TOTAL.fullmatch(row.cells[0] or row.cell(1)) and self._is_apart(row):
                continue
            self._note_direction(row)
            ends = _ends(sheet, row, self.ends)
            codes += (labels[ends[0]], labels[ends[1]] if ends[1:] else ABSENT)
            if sheet.asked.costs or len(self.rows) < len(sheet.head):
                self.rows.append(row)
        return np.array(codes, dtype=np.int64)

    def _is_apart(self, row: Row) -> bool:
        """Whether a row names no known vertex, and is the last or lacks an end, as totals do."""
        ends = [*filter(None, map(row.cell, self.ends))]
        is_last = self.sheet.file.content.rstrip(' \t\n,;"').endswith(row.text.rstrip(' \t,;"'))
        return not any(end in self.labels for end in ends) and (len(ends) < 2 or is_last)

    def _note_direction(self, row: Row) -> None:
        if self.sheet.separator == ARROW and (sides := joint(row.text.strip())):
            self.are_arcs.add(sides[1] in _ARROWS)
            if sides[1] in sides[2] or re.search(r"[\[:=]", sides[2].replace("::", "")[1:]):
                raise self.sheet.fault(f"{brief(row.text.strip())} is not a single edge", row.line)
            if "," in sides[2] and not re.search(r'["(]', sides[2]) and not self._has_commas:
                cause = "write a colon before a list of neighbours, or quote a label with a comma"
                raise self.sheet.fault(cause, row.line)
        if self.sheet.chosen and _ARROWS.intersection(row.cells):
            self.are_arcs.add(True)
        for at, says_arc in self._kinds:
            if (word := row.cell(at).lower()) in says_arc:
                self.are_arcs.add(says_arc[word])

    def columns(self, part: slice) -> Columns:
        """The attributes of these rows. `weight` is also a chosen one, or the only number."""
        sheet, rows = self.sheet, self.rows[part]
        if not sheet.asked.costs:  # then it is only a matter of warning that there are weights
            rest = [cell for row in self.rows for cell in row.cells[max(self.ends) + 1 :]]
            is_named = any("weight" in cell.lower() for cell in (*sheet.heading, *rest))
            return {"weight": []} if is_named or any(map(is_number, rest)) else {}
        if self.is_bare:
            return columns_of(sheet.file, [_attributes(sheet, row) for row in rows])
        others = {name: at for at, name in enumerate(sheet.heading) if name and at not in self.ends}
        amounts = [at for name, at in others.items() if "id" not in words_of(name)]
        cells = {at: [row.cell(at) for row in rows] for at in amounts}
        amounts = [
            at for at in cells if any(is_number(x) or _AMOUNT.fullmatch(x) for x in cells[at])
        ]
        weights = sheet.chosen[2:] or ([*others.values()] if len(others) == 1 else amounts)
        if len(weights) == 1 and (sheet.chosen[2:] or "weight" not in map(str.lower, others)):
            others["weight"] = weights[0]
        return {name: [row.cell(at) for row in rows] for name, at in others.items()}


def _attributes(sheet: Sheet, row: Row) -> dict[Any, Any]:
    """Of a row with no heading over it."""
    if not row.cells[-1].startswith("{") or len(row.cells) < 3:
        return {"weight": row.cells[2]} if row.cells[2:] else {}
    with parsing(Text(sheet.name), f"attributes on line {row.line}"):
        return dict(ast.literal_eval(row.cells[-1]))


def _vertices(n: int, edges: Array) -> range:
    """From 1, or from 0 if an edge has it. There are none unless these edges fit n of them."""
    first = int(edges.min(initial=1))
    return range(first, first + n) if first >= 0 and edges.max(initial=0) < first + n else range(0)


def _cases(pairs: Array, at: int) -> list[Case]:
    """The graphs, if each is N and M, on one line or two, and M edges. `0 0` may end the file."""
    found: list[Case] = []
    while at < len(pairs) and pairs[at : at + 2].tolist() not in ([[0, 0]], [[0, ABSENT]]):
        (n, m), at = pairs[at].tolist(), at + 1
        if m == ABSENT and at < len(pairs) and pairs[at, 1] == ABSENT:
            m, at = int(pairs[at, 0]), at + 1
        least = int(not found and at < len(pairs))  # a first row `3 0` is an edge
        if not least <= m <= len(pairs) - at or not (vertices := _vertices(n, pairs[at : at + m])):
            return []
        found.append((vertices, slice(at, at + m)))
        at += m
    return found


def _is_miscounted(n: int, m: int, rest: Array) -> bool:
    """Whether the first rows fit as counts, but for the number of edges, and badly as an edge."""
    if m == ABSENT:
        (m, more), rest = rest[0].tolist(), rest[1:]
        if more != ABSENT:  # the number of graphs, and the counts of the first
            return 2 < m <= more <= len(rest) and bool(_vertices(m, rest[:more]))
    edges = rest[rest[:, 1] != ABSENT]
    if not len(edges) or not _vertices(n, edges) or (edges == m).any():
        return False
    return m > n + 1 or (m >= n and m > len(rest))


def _may_be_labels(n: int, m: int, edges: Array, directed: bool) -> bool:
    """Whether the counts would fit in as well as an edge or a vertex, and change the graph."""
    if m == ABSENT or m >= n:
        return m == ABSENT and n == edges.max() + 1
    is_there = any((edges == e).all(axis=1).any() for e in [(n, m), (m, n)][: 1 if directed else 2])
    return len(np.unique(edges)) < n or (edges.min() > 0 and not is_there)


def _counted(file: Text, line: int, pairs: Array, directed: bool) -> list[Case]:
    """The graphs, if the rows begin with counts that come out right; else none."""
    is_stated = file.asked.format in ("counted", "counted-arcs")
    (n, m), rest = pairs[0].tolist(), pairs[1:]
    cases = _cases(pairs, 0) if len(rest) else []
    if len(rest) and not cases and m == ABSENT and len(cases := _cases(pairs, 1)) != n:
        vertices = _vertices(int(rest.max()) + 1 - int(rest.min(initial=1)), rest)
        is_count = vertices and n in (len(vertices), len(rest))  # if not of graphs, then of these
        cases = [(vertices, slice(1, len(pairs)))] if is_count else []
    are_bare = (len(np.unique(pairs[part])) < len(vertices) for vertices, part in cases)
    if cases[1:] and m != ABSENT and not is_stated and any(are_bare):
        cases = []  # the counts came out right by chance
    is_one_line = [part for _, part in cases] == [slice(1, len(pairs))]
    if is_one_line and not is_stated and _may_be_labels(n, m, rest, directed):
        if file.asked.format == "arcs":
            return []
        shown = n if m == ABSENT else f"{n} {m}"
        ways = way("counts", "counted"), way("part of the graph", "edges")
        raise TwoReadings(f"{file.place(line)}: {shown} fits the edges below", ways)
    if not cases and (is_stated or (len(rest) and _is_miscounted(n, m, rest))):
        cause = "the edges do not agree with the counts here, so the file may be cut short"
        raise file.fault(cause, line, [] if is_stated else [way("edges with no counts", "edges")])
    return cases


def _starts_with_title(found: _Edges) -> bool:
    """Whether the first row is words that no other row has, and that are unlike the labels."""
    first, rest = [code for code in found.pairs[0].tolist() if code != ABSENT], found.pairs[1:]
    own, words = [code for code in first if code < 0], [*map(found.labels.spell, first)]
    ends = rest[:1000][rest[:1000, 1] != ABSENT].reshape(-1).tolist()
    if not own or not ends or np.isin(own, rest).any() or max(map(len, words)) < 3:
        return False
    if not set(map(style, words)) <= {style(found.labels.spell(end)) for end in ends}:
        return True
    if own == first and not (words[1:] and re.search("[0-9]", "".join(words))):
        place = found.sheet.file.place(found.rows[0].line)
        what = f"{place}: {brief(' '.join(words))} is on no other line"
        raise TwoReadings(what, [way("a heading", "headed"), way("part of the graph", "edges")])
    return False


def _are_neighbours(rows: list[list[str]]) -> bool:
    """Whether three numbers in each row name other rows, which name it in turn."""
    first = int(not any("0" in row for row in rows))
    arcs = {(str(v), other) for v, row in enumerate(rows, first) for other in row}
    return len(arcs) == 3 * len(rows) and all(a != b and (b, a) in arcs for a, b in arcs)


def _after_a_gap(found: _Edges, pairs: Array) -> Iterator[str]:
    """An empty line changes nothing, unless what follows it is like a note or another graph."""
    line = found.rows[0].line
    body = found.sheet.file.content[:FAR].split("\n", line - 1)[-1]
    if not (gap := _BREAK.search(body)):
        return
    above, below = np.split(pairs, [body.count("\n", 0, gap.start()) + 1])
    if not len(below) or len(above) < max(3, len(np.unique(above))):
        return  # nothing follows, or there are too few edges above for a graph of their own
    after = f"after line {line + len(above) - 1}"
    if len(below) < 3 and gap[0].endswith("\n"):
        words = map(found.labels.spell, np.setdiff1d(below, above).tolist())
        yield from (f"{brief(x)} comes only {after}; {IF_A_NOTE}" for x in words if is_prose(x))
    first, second = (set(map(tuple, part[: 10 * len(above)].tolist())) for part in (above, below))
    if first & second and first != second and len(first) == len(above) and len(second) > 2:
        yield f"edges come again {after}; if that is another graph, give one to a file"


def _doubts(found: _Edges, pairs: Array, given: Given, comments: str) -> Iterator[str]:
    """Lists of points, of names and of sentences have the shape of edges, but do not join up."""
    sheet, labels, arcs, words = found.sheet, given.labels, given.graph.arcs, found.labels.words
    if said := _SAYS_COUNTS.search(comments):  # it may count each edge twice
        n, m = map(int, said.groups())
        if len(labels) < n or (len(pairs) < m and m != arcs):
            yield f"its header promises {n:,} vertices and {m:,} edges, so it may be cut short"
    if arcs == 0 and len(labels) > 1:
        yield f"there are {len(labels):,} labels and no edge"
    if 0 < len(words) < len(labels) and {word.lower() for word in words} <= _NO_LABELS:
        yield f"{words[0]} stands where the number of a vertex is missing"
    names = [] if isinstance(labels, range) else [x for x in labels if isinstance(x, str)]
    if 0 < len(names) <= min(2, len(labels) // 5):
        yield f"{brief(names[0])} stands among vertices that are numbers"
    yield from found.labels.twins()
    yield from strays(given)
    yield from _after_a_gap(found, pairs)
    if len(pairs) > 2 and not pairs[-1].any() and pairs[:-1].all():
        yield f"the 0 on its last line is on no other; {IF_A_NOTE}"
    if named_ends(sheet.heading):
        return
    if len(found.rows) == len(pairs) > 3 and _are_neighbours([row.cells for row in found.rows]):
        yield "each row may list the neighbours of a vertex; if so, begin it with that vertex"
    tails, heads = pairs.T
    if sheet.heading[max(found.ends) + 2 :] and not sheet.chosen:
        is_apart = 4 * np.isin(heads, tails).sum() < len(pairs)
        if is_apart or (tails == heads).any() or len(labels) < 3:
            yield "the heading names no ends, such as from and to"
    is_numbered = len(pairs) > 3 and (np.diff(tails) == 1).all() and found.rows[-1].cells[2:]
    if is_numbered and len(np.unique(heads)) < len(pairs) - 1:
        yield "the rows are numbered, as points are"
    edges = np.empty((0, 2), int) if isinstance(labels, range) else given.graph.edges
    is_scattered = 2 < len(edges) < np.count_nonzero(np.bincount(edges.reshape(-1))) - 1
    if is_scattered and not all(_NAME.fullmatch(str(label)) for label in labels):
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

    >>> [given] = read_edges(Sheet(Text("roads", "from,to\\nRome,Bonn\\nBonn,Bern\\nOslo")))
    >>> given.labels, given.graph.edges.tolist()
    (['Rome', 'Bonn', 'Bern', 'Oslo'], [[0, 1], [1, 2]])
    """
    found, file, format = _Edges(sheet), sheet.file, sheet.asked.format
    comments = "\n".join(line for _, line in file.sample[:20] if line.startswith(COMMENTS))
    if not found.rows:
        raise file.fault("there is no edge and no vertex")
    directed, warnings = _is_directed(sheet, found.are_arcs, comments), []
    is_bare = found.is_bare
    while is_bare and format in (None, "arcs") and found.rows[1:] and _starts_with_title(found):
        warnings.append(f"line {found.rows[0].line} is read as a title; {AS_EDGES.flags} keeps it")
        found.pairs, found.rows = found.pairs[1:], found.rows[1:]
    pairs, line = found.pairs, found.rows[0].line
    if is_bare and format != "edges" and (cases := _counted(file, line, pairs, directed)):
        for named, (vertices, part) in numbered(file, cases):
            edges, columns = pairs[part] - vertices.start, found.columns(part)
            yield replace(graph(named, vertices, edges, directed, columns), is_counted=True)
        return
    pairs = np.where(pairs == ABSENT, pairs[:, :1], pairs)
    given = found.labels.graph(pairs, directed, found.columns(slice(None)))
    if format is None and (doubt := next(_doubts(found, pairs, given, comments), None)):
        raise file.fault(doubt, 0, [way(AS_EDGES.meaning, "arcs" if directed else "edges")])
    yield given.warning(*warnings, *_oddities(given.labels))
