"""The text of a file: its lines, and its words as numbers, read a block of lines at a time."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from hamtour.formats.numerals import exact_array, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Asked, Doubt, Way
from hamtour.model.graph import Array

BLOCK = 2**16
COMMENTS = ("#", "%", "//")
SAMPLE_LINES = 200
LONGEST_LINE = 2**24
_SEPARATORS = str.maketrans(',;|"', "    ")
_MINUS = re.compile(rb"-(?<!\S-)(?=[0-9])")


@dataclass(frozen=True)
class Text:
    """What a reader is given. A Python value has a name and flags too, and no content."""

    name: str
    content: str = ""
    asked: Asked = field(default_factory=Asked)
    suffix: str = ""
    first: int = 1  # the number of its first line
    unit: str = "line"  # what a message calls one

    def holding(self, content: str) -> Text:
        return replace(self, content=content)

    def place(self, line: int) -> str:
        return f"{self.name}, {self.unit} {line}" if line else self.name

    def fault(self, cause: str, line: int = 0, ways: Iterable[Way] = ()) -> Doubt:
        return Doubt(f"{self.place(line)}: {cause}", ways)

    @cached_property
    def sample(self) -> list[tuple[int, str]]:
        """The starts of the first lines that are not blank, to tell what kind of file this is."""
        found, line, at = [], self.first, 0
        for match in re.finditer(r"(\S.{0,4095}).*", self.content):
            line, at = line + self.content.count("\n", at, match.start()), match.start()
            found.append((line, match[1].rstrip()))
            if len(found) == SAMPLE_LINES or (len(found) > 7 and at > BLOCK):
                break
        return found

    @cached_property
    def start(self) -> str:
        """The first lines that are neither blank nor comments."""
        return "\n".join(line for _, line in self.sample if not line.startswith(COMMENTS))

    def blocks(self) -> Iterator[tuple[int, str]]:
        """Pieces that hold whole lines, each with the number of its first line."""
        text, line, start = self.content, self.first, 0
        while start < len(text):
            stop = text.find("\n", start + BLOCK) + 1 or len(text)
            if stop - start > LONGEST_LINE + BLOCK:
                line += text.count("\n", start, start + BLOCK)
                raise self.fault(f"longer than the limit of {LONGEST_LINE:,} characters", line)
            yield line, text[start:stop]
            line, start = line + text.count("\n", start, stop), stop

    def lines(self) -> Iterator[tuple[int, str]]:
        """All lines that are neither blank nor comments, stripped, with their numbers."""
        for first, block in self.blocks():
            for number, line in enumerate(map(str.strip, block.split("\n")), first):
                if line.strip(',;"') and not line.startswith(COMMENTS):
                    yield number, line

    def sections(self, heading: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Text]]:
        """Each heading, and the text from there to the next."""
        line, at, marks = self.first, 0, heading.finditer(self.content)
        mark = next(marks, None)
        while mark:
            line, at = line + self.content.count("\n", at, mark.end()), mark.end()
            following = next(marks, None)
            end = following.start() if following else None
            yield mark, replace(self, content=self.content[at:end], first=line)
            mark = following

    def words(self) -> Words:
        values, lines = [np.empty(0, np.int64)], [np.empty(0, np.int32)]
        for first, block in self.blocks():
            found, offsets = integers_in(block) or _words_in(block)
            values.append(found)
            lines.append(first + offsets.astype(np.int32))
        return Words(self, np.concatenate(values), np.concatenate(lines))


def fields(line: str) -> list[str]:
    """The words of a line, whichever separator a spreadsheet has put between them."""
    return line.translate(_SEPARATORS).split()


def integers_in(block: str) -> tuple[Array, Array] | None:
    """The numbers, and the line of each from 0, if there are only integers and white space."""
    data = b" " + block.encode(errors="replace")
    if _MINUS.sub(b"", data).translate(None, b"0123456789 \t\n"):
        return None
    codes = np.frombuffer(data, np.uint8)
    starts = np.flatnonzero((codes[1:] > ord(" ")) & (codes[:-1] <= ord(" ")))
    values = np.fromstring(data, np.int64, sep=" ")[: len(starts)]
    lines = np.searchsorted(np.flatnonzero(codes == ord("\n")), starts, side="right")
    return (values, lines) if values.max(initial=0) < 10**18 else None


def _words_in(block: str) -> tuple[Array, Array]:
    rows = [[] if x.lstrip().startswith(COMMENTS) else fields(x) for x in block.split("\n")]
    words = list(itertools.chain.from_iterable(rows))
    spelled = numbers(set(words))
    values = exact_array([spelled.get(word, word) for word in words])
    return values, np.repeat(np.arange(len(rows)), [len(row) for row in rows])


@dataclass(frozen=True)
class Words:
    """Each word of a text, as a number if it is one, and its line."""

    file: Text
    values: Array
    lines: Array

    def __getitem__(self, which: Any) -> Words:
        return Words(self.file, self.values[which], self.lines[which])

    @cached_property
    def starts(self) -> Array:
        """Where each line begins that has a word."""
        return np.flatnonzero(np.diff(self.lines, prepend=-1))

    @cached_property
    def widths(self) -> Array:
        """How many words each of those lines has."""
        return np.diff(self.starts, append=len(self.lines))

    def column(self, at: int) -> Words:
        if len(self.starts) and at < self.widths.min() == self.widths.max():
            return self[at :: self.widths[0]]  # which copies nothing
        return self[self.starts[self.widths > at] + at]

    def refuse(self, is_bad: Any, cause: str) -> None:
        """If any word is bad. The first one stands for {} in the cause."""
        if len(bad := np.flatnonzero(is_bad)):
            at = bad[0]
            raise self.file.fault(cause.replace("{}", brief(self.values[at])), self.lines[at])

    def whole(self) -> Array:
        if self.values.dtype == object:
            is_long = [str(x).isdecimal() and type(x) is not int for x in self.values]
            self.refuse(is_long, "{} is too large")
            self.refuse([type(x) is not int for x in self.values], "{} is not a whole number")
        return self.values.astype(np.int64, copy=False)

    def vertices(self, n: int, first: int = 1) -> Array:
        """Numbered from 0, where the file numbers them from `first`."""
        found = self.whole() - first
        self.refuse(
            (found < 0) | (found >= n), f"vertex {{}} is not from {first} to {n + first - 1}"
        )
        return found

    def edges(self, n: int, first: int = 1) -> tuple[Array, list[Any]]:
        """Two vertices on each line. If any has a weight too, the weights, with "" for none."""
        self.column(0).refuse(self.widths < 2, "an edge is two vertices, and here is only {}")
        ends = np.column_stack([self.column(at).vertices(n, first) for at in (0, 1)])
        if not (self.widths > 2).any():
            return ends, []
        weights = np.full(len(ends), "", dtype=object)
        weights[self.widths > 2] = self.column(2).values
        return ends, weights.tolist()
