"""Tours of a graph, written as its labels."""

from __future__ import annotations

import csv
import itertools
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from hamtour.formats import columns, rows
from hamtour.formats.cells import Finder
from hamtour.formats.numerals import integer, is_counting, is_number
from hamtour.formats.phrases import brief, inert
from hamtour.formats.tables import MOST_TITLES, Row, Table, is_prose, is_rule, without_totals
from hamtour.formats.written import Written, from_ranks, misstep
from hamtour.model.errors import InputError
from hamtour.model.graph import Network

_QUOTED = r'"((?:[^"]|"")*)"'
_TOKEN = re.compile(rf"{_QUOTED}|'([^']*)'|(\([^()]*\)|[^\s,;|]+)")
_ARROW = re.compile(r"<?[-=]{1,3}>|[→⟶⇒–—]|\\(?:rightarrow|to)\b|\s--?\s")
_LINE = re.compile(rf"[ \t]*{_QUOTED}[ \t,;]*(?=\n|\Z)|[^\n]+")
_NOT_NUMBERS = re.compile(r"[^0-9 \t\n]|[0-9]{19}")


class _Splitter:
    """Labels may hold any separator, so the graph itself says where a line is to be cut."""

    def __init__(self, network: Network) -> None:
        self.finder = Finder(network)

    def vertex(self, word: str) -> int | None:
        """Apostrophes may guard a label that a spreadsheet would take for a formula."""
        found, bare = self.finder.labelled(word), word.lstrip("'")
        if found is None and (value := integer(word)) is not None and not word.isdecimal():
            return self.finder.labelled(value)
        if found is None and bare != word and inert(bare) != bare:
            return self.finder.labelled(bare)
        return found

    def knows(self, word: str) -> bool:
        return self.vertex(word) is not None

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
        if line[:1] + line[-1:] in ("[]", "{}") or (
            line[:1] + line[-1:] == "()" and line.count("(") == 1
        ):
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
        elif line and (splitter.knows(line) or not line.startswith(rows.COMMENTS)):
            words = [word for word in splitter.words(line) if word or splitter.knows(word)]
            lines += [words] if words and not is_rule(line) else []
    total = sum(map(len, lines))
    for end in (0,) * MOST_TITLES + (-1,) * MOST_TITLES:
        line_words = lines[end] if len(lines) > 1 else []
        strange = [word for word in line_words if not splitter.knows(word)]
        rest = total - len(line_words)
        is_spare = rest >= splitter.finder.space.n or 2 * len(strange) > len(line_words) > 1
        if is_spare and (is_prose(" ".join(strange)) or line_words == ["-1"] == strange):
            total -= len(lines.pop(end))
    return lines


def _from_numbers(labels: range, text: str) -> Written | None:
    """The quick way, for a tour that is nothing but its labels, and those are numbers."""
    if labels.step != 1 or _NOT_NUMBERS.search(text):
        return None
    numbers = rows.plain_numbers(text)
    steps = len(numbers) - (len(numbers) > 1 and numbers[0] == numbers[-1])
    is_counted = steps < len(numbers) and numbers[0] == len(labels) and " " in text.strip()
    if is_counted and len(rows.sample(text)[0][1].split()) == 1:
        return None
    if steps != len(labels) or numbers.min() < labels.start or numbers.max() >= labels.stop:
        return None
    return Written(numbers - labels.start, lambda step: str(numbers[step]))


def _is_shifted(network: Network, words: Sequence[Any]) -> bool:
    """Whether these are all the vertices, from 0 if the graph counts from 1, or the reverse."""
    labels = network.labels
    if not isinstance(labels, range) or labels.start not in (0, 1):
        return False
    first = 1 - labels.start
    return {integer(str(word)) for word in words} == set(range(first, first + network.n))


def from_labels(
    network: Network, words: Sequence[Any], vertex: Callable[[Any], int | None]
) -> Written:
    """The tour that lists these labels."""
    order, labels = [vertex(word) for word in words], network.labels
    if None not in order:
        return Written(np.array(order, dtype=np.int64), lambda step: str(words[step]))
    if isinstance(labels, range) and _is_shifted(network, words):
        return from_ranks(network, np.array([integer(str(word)) for word in words]), labels.start)
    span = f" ({labels[0]} to {labels[-1]})" if isinstance(labels, range) else ""
    is_bad = np.array([each is None for each in order])
    raise misstep(
        is_bad, network.n, lambda step: str(words[step]), f"is not a vertex of the graph{span}"
    )


def _in_columns(table: Table, splitter: _Splitter, network: Network) -> list[list[str]]:
    """The tours that the columns may hold: as moves in two of them, or as stops in one."""

    def are_labels(words: list[str]) -> bool:
        return 2 * sum(map(splitter.knows, words)) > len(words) or _is_shifted(network, words)

    def is_heading(row: Row) -> bool:
        kinds = [*map(is_number, row.cells)]
        is_like_the_last = any(kinds) and kinds == [*map(is_number, every[-1].cells)]
        has_stop = is_like_the_last or any(map(splitter.knows, row.cells))
        return not has_stop or len(row.cells) < 2 or bool(columns.named_ends(row.cells))

    every = without_totals(list(table))
    top = len(list(itertools.takewhile(is_heading, every[:MOST_TITLES])))
    heading, body = every[top - 1].cells if top else [], every[top:]
    if len(body) < 3:
        return []
    width = min(len(body[0].cells), columns.MOST_COLUMNS)
    found = [[row.cell(at) for row in body] for at in range(width)]
    for at, name in enumerate(heading[:width]):
        steps = [integer(word) for word in found[at]]
        if columns.OF_STEPS.fullmatch(name) and len({*steps} - {None}) == len(steps):
            order = np.argsort(np.array(steps)).tolist()
            found = [[column[i] for i in order] for column in found[:at] + found[at + 1 :]]
            break
    stops = list(filter(are_labels, found))
    for tails, heads in itertools.pairwise(stops):
        moves = [word for move in zip(tails, heads, strict=True) for word in move]
        is_chained = tails[1:] == heads[:-1] or columns.named_ends(heading)
        is_numbered = is_counting(tails) or is_counting(heads)
        if max(Counter(moves).values()) <= 2 and (is_chained or not is_numbered):
            return [moves]
    stops = [column for column in stops if not is_counting(column)] or stops[-1:]
    return [column for column in stops if len(set(column)) >= network.n] or stops


def read_labels(name: str, text: str, network: Network) -> Written:
    """Labels on lines of their own, or parted by spaces, commas or arrows, or in a table."""
    labels, n = network.labels, network.n
    if isinstance(labels, range) and (quick := _from_numbers(labels, text)):
        return quick
    splitter = _Splitter(network)
    lines = _lines(text, splitter)
    words = [word for line in lines for word in line]
    if lines[:1] == [[str(n)]] and len(words) > n == len(set(words[1:])):
        is_closed = len(words) == n + 1 and words[0] == words[-1] and len(lines[1]) == 1
        words = words if is_closed else words[1:]  # Concorde begins with the number of vertices
    is_wide = any(line[1:] for line in lines)
    is_list = not is_wide or all(map(splitter.knows, words)) or _is_shifted(network, words)
    is_numbered = is_wide and len(lines) > 2 and is_counting(line[0] for line in lines)
    if is_wide and (not is_list or is_numbered or len(words) > n + 1):
        tours = _in_columns(Table(rows.Text(name, text)), splitter, network)
        whole = [tour for tour in tours if 4 * len(set(tour)) > 3 * n or is_numbered]
        if len(whole) > 1:
            raise InputError(f"{name} has {len(whole)} columns that may each be the tour; give one")
        words = whole[0] if whole else words
    if isinstance(labels, range) and (odd := [word for word in words if integer(word) is None]):
        raise InputError(f"{name}: {brief(odd[0])!r} is no number, and the vertices are numbered")
    return from_labels(network, words, splitter.vertex)
