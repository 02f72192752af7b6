"""The labels that a file gives its vertices: their order, and those that may be no labels."""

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
IF_A_NOTE = "if it is a title or a note, begin its line with #"
_PLAIN = re.compile(PLAIN_INTEGER)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")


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
        exported = [*map(integer, self.words)] if all(are_exported) else []
        if exported and None not in exported:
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


def style(label: object) -> tuple[bool, ...]:
    """How a label looks. Those of one graph are mostly alike."""
    word = str(label)
    letters = word[:1].isupper(), word.isupper(), word.isalpha(), word.isalpha() and len(word) < 3
    return *letters, word.isdecimal(), word.isalnum(), " " in word


def _unlike(labels: list[Hashable], others: list[Hashable]) -> list[Hashable]:
    styles = set(map(style, others))
    return [label for label in labels if others and style(label) not in styles]


def _is_slip(word: str, known: set[str]) -> bool:
    """Whether it is one or more other labels, but for a plus sign, zeros and spaces."""
    parts = [" ".join(part.lstrip("+0").split()) for part in word.split(", ")]
    return parts != [word] and known.issuperset(parts)


def strays(given: Given) -> Iterator[str]:
    """Why some labels may come from titles, notes or slips. Those are joined to little or nothing.

    An *inner* edge has other edges at both its ends. Two labels may hang on those as a path's ends.
    """
    labels = given.labels
    if isinstance(labels, range) or given.graph.degrees.min() > 1 or not given.graph.arcs:
        return
    edges = given.graph.edges
    degrees = np.bincount(edges.reshape(-1), minlength=len(labels))
    is_inner, is_joined = np.zeros((2, len(labels)), dtype=bool)
    is_inner[edges[degrees[edges].min(axis=1) > 1]] = True
    is_joined[edges[is_inner[edges].any(axis=1)] if is_inner.any() else edges] = True
    inner, joined, hanging, apart = (
        [labels[v] for v in np.flatnonzero(mask).tolist()]
        for mask in (is_inner, is_joined, is_joined & ~is_inner, ~is_joined)
    )
    known, odd = set(map(str, labels)), _unlike(hanging, inner)
    suspects = _unlike(apart, joined) + [x for x in hanging if inner and _is_slip(str(x), known)]
    if len(odd) > 2 and len({isinstance(x, int) for x in (inner[0], odd[0])}) > 1:
        suspects += odd  # a list of the vertices' names
    numbers = sorted(x for x in labels if isinstance(x, int))
    is_run = len(numbers) > 2 and numbers[-2] - numbers[0] == len(numbers) - 2
    if is_run and numbers[-1] > numbers[-2] + 1 and not degrees[labels.index(numbers[-1])]:
        suspects.append(numbers[-1])
    for label in suspects:
        yield f"{brief(label)} is unlike the labels that are well joined; {IF_A_NOTE}"
