"""From edges between labels, which are a file's words or Python's own values, to a graph."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from hamtour.formats.given import Columns, Given, graph, require_vertices
from hamtour.formats.numerals import integer
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.graph import Array

Edge = tuple[Any, Any, Mapping[Any, Any]]  # two labels, and attributes. A loop names a vertex.
PLAIN_INTEGER = r"(?:0|[1-9][0-9]{0,17})"
_PLAIN = re.compile(PLAIN_INTEGER)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")
_TUPLE = re.compile(r"\((?:[^()\[\]{}]|\([^()\[\]{}]*\))*\)")
_REMARKED = re.compile(r"[^()\[\]{}]+ \([^()\[\]{}]+\)")  # Frankfurt (Oder)
_INDEXED = re.compile(r"\w*[(\[{][\w,]*[)\]}]")
_SYNTAX = re.compile(r"[()\[\]{}←→↔]|<-|->|=>|--|.=|^=$|[:;]$|^[,;]|,$")
_SENTENCE = re.compile(r"(?:\S+ ){6}|(?:\S+ ){2}.*[a-z]{4}[.?!]$")


def is_label(word: str, is_stated: bool = False) -> bool:
    """Whether a word that has no quotes round it can be a label, and not prose or program code.

    >>> [is_label(word) for word in ("St. Ives", "(0, 1)", "<b>", "{1<->2", "edge(1,2).")]
    [True, True, True, False, False]
    """
    if word.isalnum() or _TUPLE.fullmatch(word) or _REMARKED.fullmatch(word):
        return True
    if is_stated:
        return bool(_INDEXED.fullmatch(word)) or not _SYNTAX.search(word)
    return not _SYNTAX.search(word) and not _SENTENCE.match(word)


def require_labels(file: Text, number: int, line: str, words: Iterable[str]) -> None:
    for word in words:
        if not is_label(word, bool(file.asked.format)) and '"' + word.split('"')[0] not in line:
            cause = "reads as prose or code, not as a label; if it is one, put it in quotes"
            raise file.fault(f"{brief(word)} {cause}", number)


def _in_a_range(numbers: Any) -> Sequence[Hashable]:
    """Different integers in order, as a range if they are one."""
    span = range(numbers[0], numbers[-1] + 1)
    return span if span.stop - span.start == len(numbers) else numbers


class Labels(dict[str, int]):
    """Gives each word a code: a plain integer is its own, and other words get -1, -2 and so on.

    Blocks of plain integers therefore need not pass through here at all.
    """

    def __init__(self, file: Text) -> None:
        self.file, self.words = file, list[str]()

    def __missing__(self, word: str) -> int:
        if _PLAIN.fullmatch(word):
            return int(word)
        self.words.append(word)
        self[word] = -require_vertices(self.file.name, len(self.words))
        return self[word]

    def codes(self, words: Iterable[str]) -> Array:
        return np.fromiter(map(self.__getitem__, words), np.int64)

    def spell(self, code: int) -> str:
        return str(code) if code >= 0 else self.words[-code - 1]

    def resolve(self, codes: Array) -> tuple[Sequence[Hashable], Array]:
        """The labels in use, and the vertex of each code. Integers come first, in order.

        7.0 is 7, unless there are other words. If one is digits such as 007, all stay text.
        """
        require_vertices(self.file.name, min(len(codes), 1))
        are_exported = (x[:1].isdecimal() and not x.isdecimal() for x in self.words)
        if (
            self.words
            and all(are_exported)
            and None not in (exported := [*map(integer, self.words)])
        ):
            codes = np.where(codes < 0, np.array(exported)[np.maximum(-codes - 1, 0)], codes)
        top = int(codes.max(initial=0))
        keys = np.where(codes < 0, top - codes, codes) if self.words else codes
        if top <= 4 * len(codes):  # then nothing need be sorted
            present = np.bincount(keys) > 0
            used, vertices = np.flatnonzero(present), (np.cumsum(present) - 1)[keys]
        else:
            used, vertices = np.unique(keys, return_inverse=True)
        words = [self.words[key - top - 1] for key in used[used > top].tolist()]
        numbers = used[used <= top].tolist()
        if not words:
            return _in_a_range(numbers), vertices
        if any(word.isdecimal() and not _INTEGER.fullmatch(word) for word in words):
            return [*map(str, numbers), *words], vertices
        return [*numbers, *(int(w) if _INTEGER.fullmatch(w) else w for w in words)], vertices

    def graph(self, codes: Array, directed: bool, columns: Columns) -> Given:
        labels, vertices = self.resolve(codes.reshape(-1))
        return graph(self.file, labels, vertices.reshape(-1, 2), directed, columns)

    def twins(self) -> Iterator[str]:
        """Names that may be one, written in two ways. A letter and its capital are two."""
        seen: dict[str, str] = {}
        for word in (word for word in self.words if len(word) > 2):
            name = unicodedata.normalize("NFKC", word).casefold().rstrip(".")
            if (other := seen.setdefault(name, word)) != word:
                yield f"{brief(other)} and {brief(word)} look like one vertex: spell them alike"


def columns_of(file: Text, data: Sequence[Mapping[Any, Any]]) -> Columns:
    """The attributes of edges. They are left empty if no cost is asked for."""
    keys = dict.fromkeys(key for each in data for key in each)
    return {key: [each.get(key, "") for each in data] if file.asked.costs else [] for key in keys}


def from_words(file: Text, edges: Sequence[Edge], directed: bool) -> Given:
    labels = Labels(file)
    codes = labels.codes(str(end) for edge in edges for end in edge[:2])
    return labels.graph(codes, directed, columns_of(file, [edge[2] for edge in edges]))


def from_values(file: Text, edges: Sequence[Edge], directed: bool) -> Given:
    """Integer labels are put in order; others keep theirs."""
    ends = [end for edge in edges for end in edge[:2]]
    labels: Any = list(dict.fromkeys(ends))
    if any(label is None or label != label for label in labels):
        raise file.fault("one end of an edge is missing")
    if {*map(type, labels)} == {int}:
        labels = _in_a_range(sorted(labels))
    vertex = {label: v for v, label in enumerate(labels)}
    pairs = np.fromiter(map(vertex.__getitem__, ends), np.int64).reshape(-1, 2)
    return graph(file, labels, pairs, directed, columns_of(file, [edge[2] for edge in edges]))
