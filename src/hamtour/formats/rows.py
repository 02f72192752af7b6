"""The text of a file, and long runs of whole numbers in it, read a block of lines at a time.

A block whose lines all have the expected plain form goes to NumPy at once. Any other block is
read line by line, which allows for odd spellings and can say where a fault is.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from hamtour.formats.readings import Asked
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

BLOCK = 2**16
COMMENTS = ("#", "%", "//")
SAMPLE_LINES = 200
LONGEST_LINE = 2**24
_LINE_START = re.compile(r"\S.{0,4095}")
_SEPARATORS = str.maketrans(',;|"', "    ")


@dataclass(frozen=True)
class Text:
    """What a reader is given."""

    name: str
    content: str
    asked: Asked = field(default_factory=Asked)
    suffix: str = ""

    @cached_property
    def sample(self) -> list[tuple[int, str]]:
        return sample(self.content)

    @cached_property
    def start(self) -> str:
        """The first lines that are neither blank nor comments."""
        return "\n".join(line for _, line in self.sample if not line.startswith(COMMENTS))

    def lines(self) -> Iterator[tuple[int, str]]:
        """All lines that are neither blank nor comments, stripped, with their numbers."""
        for first, block in blocks(self.name, self.content):
            for number, line in lines(first, block):
                if not line.startswith(COMMENTS) and line.strip(',;"'):
                    yield number, line

    def fault(self, line: int, cause: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {cause}")


def blocks(
    name: str, text: str, start: int = 0, end: int | None = None
) -> Iterator[tuple[int, str]]:
    """Pieces of the text that hold whole lines, each with the number of its first line."""
    end = len(text) if end is None else end
    line = text.count("\n", 0, start) + 1
    while start < end:
        stop = text.find("\n", start + BLOCK, end) + 1 or end
        if stop - start > LONGEST_LINE + BLOCK:
            line += text.count("\n", start, start + BLOCK)
            limit = f"the limit of {LONGEST_LINE:,} characters"
            raise InputError(f"{name}, line {line}: longer than {limit}")
        block = text[start:stop]
        yield line, block
        line, start = line + block.count("\n"), stop


def lines(first: int, block: str) -> Iterator[tuple[int, str]]:
    """The lines of a block that are not blank, stripped, with their numbers."""
    for number, line in enumerate(block.split("\n"), first):
        if stripped := line.strip():
            yield number, stripped


def sample(text: str) -> list[tuple[int, str]]:
    """The starts of the first lines that are not blank, for telling what kind of file this is."""
    found: list[tuple[int, str]] = []
    number, at, size = 1, 0, 0
    while len(found) < SAMPLE_LINES and (size < BLOCK or len(found) < 8):
        match = _LINE_START.search(text, text.find("\n", at) % (len(text) + 1) if found else 0)
        if match is None:
            break
        number, at = number + text.count("\n", at, match.start()), match.start()
        found.append((number, match[0].rstrip()))
        size += len(match[0])
    return found


def only_lines(form: str) -> re.Pattern[str]:
    """A pattern whose `fullmatch` says whether each line of a block is blank or of this form."""
    return re.compile(rf"(?>[ \t]*(?:(?:{form})[ \t]*)?(?:\n|\Z))*")


def plain_numbers(block: str) -> Array:
    """The numbers of a block that is known to hold only small integers and white space."""
    if not block or block.isspace():
        return np.empty(0, dtype=np.int64)
    return np.fromstring(block, dtype=np.int64, sep=" ")


def fields(line: str) -> list[str]:
    """The words of a line, whichever separator a spreadsheet has put between them."""
    return line.translate(_SEPARATORS).split()


def stacked(parts: list[Array]) -> Array:
    """Pairs from flat arrays."""
    return np.concatenate([np.empty(0, dtype=np.int64), *parts]).reshape(-1, 2)
