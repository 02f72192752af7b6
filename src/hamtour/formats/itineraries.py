"""Tours of a graph, written as its labels."""

from __future__ import annotations

import csv
import itertools
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.columns import MOST_COLUMNS, named_ends
from hamtour.formats.numerals import integer, is_counting, is_number
from hamtour.formats.phrases import brief, inert
from hamtour.formats.rows import COMMENTS, Text, integers_in
from hamtour.formats.tables import MOST_TITLES, Row, Table, is_prose, is_rule, without_totals
from hamtour.formats.written import Written, from_ranks, in_order, require_cells
from hamtour.model.graph import Network

_QUOTED = r'"((?:[^"]|"")*)"'
_TOKEN = re.compile(rf"{_QUOTED}|'([^']*)'|(\([^()]*\)|[^\s,;|]+)")
_ARROW = re.compile(r"<?[-=]{1,3}>|[→⟶⇒–—]|\\(?:rightarrow|to)\b|\s--?\s")
_LINE = re.compile(rf"[ \t]*{_QUOTED}[ \t,;]*(?=\n|\Z)|[^\n]+")


class _Splitter(Finder):
    """Labels may hold any separator, so the graph itself says where a line is to be cut."""

    def labelled(self, label: Any) -> int | None:
        """Apostrophes may guard a label that a spreadsheet would take for a formula."""
        found, bare = super().labelled(label), label.lstrip("'")
        if found is None and (value := integer(label)) is not None and not label.isdecimal():
            return super().labelled(value)
        return super().labelled(bare) if found is None and inert(bare) != bare else found

    def _ends(self, word: str) -> list[str]:
        """The labels in a word such as P-Q."""
        joined = not self.knows(word) and self.knows(word.partition("-")[0])
        return word.split("-") if joined else [word]

    def words(self, line: str) -> list[str]:
        if self.knows(line):
            return [line]
        label, colon, rest = line.partition(":" if ":" in line else "=")
        if colon and not any(map(self.knows, label.split())):
            after = self.words(rest.strip()) if ":" not in rest and "=" not in rest else []
            if len(after) > 1 and all(self.knows(word) or word.isdecimal() for word in after):
                return after
        if re.fullmatch(r"\[.*\]|\{.*\}|\([^(]*\)", line):
            line = line[1:-1]
        cuts = [line.split(mark) for mark in "\t;,|-"]
        if '"' in line and len(line) < csv.field_size_limit():
            cuts += [next(csv.reader([line], delimiter=mark)) for mark in "\t;,"]
        for cut in (_ARROW.split(line), *cuts):
            words = [word for word in map(str.strip, cut) if word]
            if words and all(map(self.knows, words)):
                return words
        tokens = _TOKEN.findall(_ARROW.sub(" ", line))
        words = [double.replace('""', '"') or single or bare for double, single, bare in tokens]
        words = [end for word in words for end in self._ends(word)]
        if len(words) > 1 and not self.knows(words[0]) and re.fullmatch("[0-9]+[.:)]", words[0]):
            words = words[1:]
        return [w if self.knows(w) else w.strip("[]").removesuffix(".") or w for w in words]


def _lines(text: str, splitter: _Splitter) -> list[list[str]]:
    """The words of each line, less the titles, headings and last remarks."""
    lines = []
    for match in _LINE.finditer(text):
        line = match[0].strip()
        if match[1] is not None and splitter.knows(label := match[1].replace('""', '"')):
            lines.append([label])
        elif line and (splitter.knows(line) or not line.startswith(COMMENTS)):
            words = [word for word in splitter.words(line) if word or splitter.knows(word)]
            lines += [words] if words and not is_rule(line) else []
    total = sum(map(len, lines))
    for end in (0,) * MOST_TITLES + (-1,) * MOST_TITLES:
        line_words = lines[end] if len(lines) > 1 else []
        strange = [word for word in line_words if not splitter.knows(word)]
        rest = total - len(line_words)
        is_spare = rest >= splitter.space.n or 2 * len(strange) > len(line_words) > 1
        if is_spare and (is_prose(" ".join(strange)) or line_words == ["-1"] == strange):
            total -= len(lines.pop(end))
    return lines


def _is_shifted(network: Network, words: Sequence[Any]) -> bool:
    """Whether these are all the vertices, from 0 if the graph counts from 1, or the reverse."""
    labels = network.labels
    if not isinstance(labels, range) or labels.start not in (0, 1):
        return False
    first = 1 - labels.start
    return {integer(str(word)) for word in words} == set(range(first, first + network.n))


def from_labels(network: Network, words: Sequence[Any], finder: Finder) -> Written:
    """The tour that lists these labels."""
    order, labels = [finder.labelled(word) for word in words], network.labels
    if None in order and isinstance(labels, range) and _is_shifted(network, words):
        return from_ranks(network.n, np.array([integer(str(word)) for word in words]), labels.start)
    span = f" ({labels[0]} to {labels[-1]})" if isinstance(labels, range) else ""
    is_bad, fault = np.array([v is None for v in order]), f"is not a vertex of the graph{span}"
    require_cells(is_bad, network.n, lambda step: str(words[step]), fault)
    return Written(np.array(order, dtype=np.int64), lambda step: str(words[step]))


def _in_columns(table: Table, splitter: _Splitter, network: Network) -> list[list[str]]:
    """The tours that the columns may hold: as moves in two of them, or as stops in one."""

    def are_labels(words: list[str]) -> bool:
        return 2 * sum(map(splitter.knows, words)) > len(words) or _is_shifted(network, words)

    def is_heading(row: Row) -> bool:
        kinds = [*map(is_number, row.cells)]
        is_like_the_last = any(kinds) and kinds == [*map(is_number, every[-1].cells)]
        has_stop = is_like_the_last or any(map(splitter.knows, row.cells))
        return not has_stop or len(row.cells) < 2 or bool(named_ends(row.cells))

    every = without_totals(list(table))
    top = len(list(itertools.takewhile(is_heading, every[:MOST_TITLES])))
    heading, body = every[top - 1].cells if top else [], every[top:]
    body, width = in_order(heading, body), len(body[0].cells) if body[2:] else 0
    found = ([row.cell(at) for row in body] for at in range(min(width, MOST_COLUMNS)))
    stops = list(filter(are_labels, found))
    for tails, heads in itertools.pairwise(stops):
        moves = [word for move in zip(tails, heads, strict=True) for word in move]
        is_chained = tails[1:] == heads[:-1] or named_ends(heading)
        is_numbered = is_counting(tails) or is_counting(heads)
        if max(Counter(moves).values()) <= 2 and (is_chained or not is_numbered):
            return [moves]
    stops = [column for column in stops if not is_counting(column)] or stops[-1:]
    return [column for column in stops if len(set(column)) >= network.n] or stops


def read_labels(file: Text, network: Network) -> Written:
    """Labels on lines of their own, or parted by spaces, commas or arrows, or in a table."""
    labels, n = network.labels, network.n
    if isinstance(labels, range) and labels.step == 1 and (found := integers_in(file.content)):
        numbers = found[0]  # the quick way, for a tour that is nothing but its labels
        is_closed = len(numbers) == n + 1 and numbers[0] == numbers[-1] != n
        are_labels = ((numbers >= labels.start) & (numbers < labels.stop)).all()
        if are_labels and (len(numbers) == n or is_closed):
            return from_ranks(n, numbers, labels.start, shift=False)
    lines = _lines(file.content, splitter := _Splitter(network))
    words = [word for line in lines for word in line]
    if lines[:1] == [[str(n)]] and len(words) > n == len(set(words[1:])):
        is_closed = len(words) == n + 1 and words[0] == words[-1] and len(lines[1]) == 1
        words = words if is_closed else words[1:]  # Concorde begins with the number of vertices
    is_wide = any(line[1:] for line in lines)
    is_list = not is_wide or all(map(splitter.knows, words)) or _is_shifted(network, words)
    is_numbered = is_wide and len(lines) > 2 and is_counting(line[0] for line in lines)
    if is_wide and (not is_list or is_numbered or len(words) > n + 1):
        tours = _in_columns(Table(file), splitter, network)
        whole = [tour for tour in tours if 4 * len(set(tour)) > 3 * n or is_numbered]
        if len(whole) > 1:
            raise file.fault(f"{len(whole)} columns may each be the tour; give one")
        words = whole[0] if whole else words
    if isinstance(labels, range) and (odd := [word for word in words if integer(word) is None]):
        raise file.fault(f"{brief(odd[0])!r} is no number, and the vertices are numbered")
    return from_labels(network, words, splitter)
