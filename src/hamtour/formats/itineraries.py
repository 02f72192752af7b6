"""Tours of a graph, written as its labels."""

from __future__ import annotations

import itertools
import re

import numpy as np

from hamtour.formats import grids, rows
from hamtour.formats.cells import Finder
from hamtour.formats.phrases import inert
from hamtour.formats.written import Written, bad_step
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
            if len(after) > 1 and all(map(self.knows, after)):
                return after
        if line[:1] + line[-1:] in ("[]", "{}") or (
            line[:1] + line[-1:] == "()" and line.count("(") == 1
        ):
            line = line[1:-1]
        for cut in (_ARROW.split(line), *(line.split(mark) for mark in "\t;,|-")):
            words = [word for word in map(str.strip, cut) if word]
            if words and all(map(self.knows, words)):
                return words
        tokens = _TOKEN.findall(_ARROW.sub(" ", line))
        words = [double.replace('""', '"') or single or bare for double, single, bare in tokens]
        words = [end for word in words for end in self._ends(word)]
        if len(words) > 1 and not self.knows(words[0]) and re.fullmatch("[0-9]+[.:)]", words[0]):
            words = words[1:]
        return [w if self.knows(w) else w.strip("[]").removesuffix(".") or w for w in words]


def _table(text: str, splitter: _Splitter) -> list[list[str]]:
    table = []
    for match in _LINE.finditer(text):
        line = match[0].strip()
        if match[1] is not None and splitter.knows(label := match[1].replace('""', '"')):
            table.append([label])
        elif line and (splitter.knows(line) or not line.startswith(rows.COMMENTS)):
            table += [words] if (words := splitter.words(line)) else []
    return table


def _is_numbering(table: list[list[str]]) -> bool:
    """Whether each line is a step's number and then a label."""
    start = int(table[0][0] == "1")
    steps = enumerate(table, start)
    return len(table) > 2 and all(len(row) == 2 and row[0] == str(at) for at, row in steps)


def _from_numbers(network: Network, labels: range, text: str) -> Written | None:
    """The quick way, for a tour that is nothing but numbers which are all labels."""
    lines = rows.sample(text)
    if labels.step != 1 or _NOT_NUMBERS.search(text) or (lines and len(lines[0][1].split()) == 2):
        return None
    numbers = rows.plain_numbers(text)
    if not len(numbers) or numbers.min() < labels.start or numbers.max() >= labels.stop:
        return None
    return Written(numbers - labels.start, lambda step: str(numbers[step]))


def read_labels(text: str, network: Network) -> Written:
    """Labels on lines of their own, or parted by spaces, commas or arrows."""
    labels = network.labels
    if isinstance(labels, range) and (quick := _from_numbers(network, labels, text)):
        return quick
    splitter = _Splitter(network)
    table = _table(text, splitter)
    total = sum(map(len, table))
    for end in (0, 0, 0, -1):
        row = table[end] if len(table) > 1 else []
        strange = [word for word in row if not splitter.knows(word)]
        spare = total - len(row) >= network.n or 2 * len(strange) > len(row) > 1
        if spare and grids.is_prose(" ".join(strange)):  # a title, a heading or a last remark
            total -= len(table.pop(end))
    if table and _is_numbering(table) and total > network.n + 1:
        chained = all(a[1] == b[0] for a, b in itertools.pairwise(table))
        table = table if chained else [row[1:] for row in table]
    words = [word for row in table for word in row]
    order = [splitter.vertex(word) for word in words]
    if None in order:
        step = order.index(None)
        span = f" ({labels[0]} to {labels[-1]})" if isinstance(labels, range) else ""
        raise bad_step(step, words[step], f"is not a vertex of the graph{span}")
    return Written(np.array(order, dtype=np.int64), words.__getitem__)
