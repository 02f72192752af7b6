"""The labels of a file's vertices, gathered as they are met."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from hamtour.formats import rows
from hamtour.formats.given import Given, network, require_vertices, weights_ignored
from hamtour.formats.numerals import integer
from hamtour.formats.phrases import brief
from hamtour.model.graph import Array

PLAIN_INTEGER = r"(?:0|[1-9][0-9]{0,17})"
_PLAIN = re.compile(PLAIN_INTEGER)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")

_TUPLE = re.compile(r"\((?:[^()\[\]{}]|\([^()\[\]{}]*\))*\)")
_REMARKED = re.compile(r"[^()\[\]{}]+ \([^()\[\]{}]+\)")  # Frankfurt (Oder)
_INDEXED = re.compile(r"\w*[(\[{][\w,]*[)\]}]")
_SYNTAX = re.compile(r"[()\[\]{}←→↔]|<-|->|=>|--|.=|^=$|[:;]$|^[,;]|,$")
_SENTENCE = re.compile(r"(?:\S+ ){6}|(?:\S+ ){2}.*[a-z]{4}[.?!]$")


def is_label(word: str, stated: bool) -> bool:
    """Whether a word that has no quotes round it can be a label, and not prose or program code.

    >>> [is_label(word, False) for word in ("St. Ives", "(0, 1)", "<b>", "{1<->2", "edge(1,2).")]
    [True, True, True, False, False]
    """
    if word.isalnum() or _TUPLE.fullmatch(word) or _REMARKED.fullmatch(word):
        return True
    if stated:
        return bool(_INDEXED.fullmatch(word)) or not _SYNTAX.search(word)
    return not _SYNTAX.search(word) and not _SENTENCE.match(word)


def require_labels(file: rows.Text, number: int, line: str, words: Iterable[str]) -> None:
    for word in words:
        is_plain = word.isalnum() or '"' + word.split('"')[0] in line  # or in quotes
        if not is_plain and not is_label(word, file.asked.format is not None):
            cause = "reads as prose or code, not as a label; if it is one, put it in quotes"
            raise file.fault(number, f"{brief(word)} {cause}")


def _is_exported(word: str) -> bool:
    """Whether this is an integer that went through a spreadsheet or NumPy, such as 7.0."""
    return not word.isdecimal() and word[:1].isdecimal() and integer(word) is not None


class Labels(dict[str, int]):
    """Gives each label a code: a plain integer is its own, and other labels get -1, -2 and so on.

    Blocks of plain integers therefore need not pass through here at all.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.words: list[str] = []

    def __missing__(self, label: str) -> int:
        if _PLAIN.fullmatch(label):
            return int(label)
        self.words.append(label)
        self[label] = -require_vertices(self.name, len(self.words))
        return self[label]

    def spell(self, code: int) -> str:
        return str(code) if code >= 0 else self.words[-code - 1]

    def resolve(self, codes: Array) -> tuple[Sequence[Hashable], Array]:
        """The labels in use, and the vertex of each code. Integers come first, in order.

        If some label is digits that no integer is written as, such as 007, all stay text.
        """
        if self.words and all(map(_is_exported, self.words)):
            values = np.array([integer(word) for word in self.words])
            codes = np.where(codes < 0, values[np.maximum(-codes - 1, 0)], codes)
        top = int(codes.max(initial=0))
        keys = np.where(codes < 0, top - codes, codes) if self.words else codes
        if top <= 4 * len(codes):
            present = np.zeros(top + len(self.words) + 1, dtype=bool)
            present[keys] = True
            used, vertices = np.flatnonzero(present), (np.cumsum(present) - 1)[keys]
        else:
            used, vertices = np.unique(keys, return_inverse=True)
        require_vertices(self.name, len(used))
        if used[-1] <= top and used[-1] - used[0] == len(used) - 1:
            return range(int(used[0]), int(used[-1]) + 1), vertices
        words = [self.words[key - top - 1] for key in used[used > top].tolist()]
        numbers = used[used <= top].tolist()
        if any(word.isdecimal() and not _INTEGER.fullmatch(word) for word in words):
            return [*map(str, numbers), *words], vertices
        return [*numbers, *(int(w) if _INTEGER.fullmatch(w) else w for w in words)], vertices

    def graph(self, pairs: Array, directed: bool, weighted: bool = False) -> Given:
        """The graph of these pairs of codes. A pair of equal codes only names a vertex."""
        require_vertices(self.name, len(pairs))
        labels, vertices = self.resolve(pairs.reshape(-1))
        space = network(self.name, labels, vertices.reshape(-1, 2), directed)
        return Given(space, warnings=weights_ignored(self.name, weighted) + self._case_warnings())

    def _case_warnings(self) -> tuple[str, ...]:
        seen: dict[str, str] = {}
        for word in self.words:
            if (other := seen.setdefault(word.casefold(), word)) != word:
                pair = f"{brief(other)} and {brief(word)}"
                return (f"{self.name}: {pair} differ only in case, and are two vertices",)
        return ()


def labelled_graph(
    name: str, pairs: Iterable[tuple[str, str]], directed: bool, weighted: bool = False
) -> Given:
    """The graph of these pairs of words. A pair of equal words only names a vertex."""
    labels = Labels(name)
    codes = np.fromiter((labels[word] for pair in pairs for word in pair), np.int64)
    return labels.graph(codes.reshape(-1, 2), directed, weighted)
