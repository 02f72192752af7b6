"""Text laid out in rows and columns, which board pictures, regions and numbered tours all are."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from hamtour.formats import rows
from hamtour.model.errors import InputError

MOST_ROWS = 1_000_000
_LINE = re.compile(r"[^\n]+")
_RULE = re.compile(r"[\s|:+=\-_\u2500-\u257f]*")
_BARS = str.maketrans(dict.fromkeys("│┃║¦", "|"))
_WORD = re.compile(r"[^\W\d_]{2,}")


class Line(NamedTuple):
    number: int
    text: str


def is_file(path: str | os.PathLike[str]) -> bool:
    """Whether a name is to be opened, rather than read as a picture. "../.." is a picture."""
    if not isinstance(path, str) or path == "-":
        return True
    return os.path.exists(path) and not os.path.isdir(path)


def is_rule(text: str) -> bool:
    """Whether a line only parts the rows of a table, as +---+---+ does."""
    if text.startswith("```") or text.lower().startswith("sep="):
        return True
    return bool(_RULE.fullmatch(text) and re.search("---|===|[-=][+]|[|]:?-+:?[|]|[─━═]", text))


def _may_be_row(rule: str, text: str, start: int, end: int) -> bool:
    """Whether a line of dashes is as long as an unspaced row beside it, and so may be one."""
    before = text[max(start - 3 * len(rule), 0) : start].split()[-1:]
    after = text[end : end + 3 * len(rule)].split()[:1]
    beside = [row for row in before + after if not is_prose(row) and not set(row) & set(",;|")]
    return len(set(rule)) == 1 and any(len(row) == len(rule) for row in beside)


def lines_of(name: str, text: str, keep: str = "") -> list[Line]:
    """The rows, less blank lines and ruled ones. A / ends a row too, when there is one line.

    A line that has a character of `keep` is never left out.
    """
    found, number, at = [], 1, 0
    for match in _LINE.finditer(text):
        number, at = number + text.count("\n", at, match.start()), match.start()
        if match.end() - at > rows.LONGEST_LINE:
            raise rows.too_long(name, number)
        line = match[0]
        bare = line.strip(' \t,;"')
        ruled = is_rule(line.strip()) and not _may_be_row(bare, text, *match.span())
        if any(c in line for c in keep) or (bare and not ruled):
            found.append(Line(number, line if line.isascii() else line.translate(_BARS)))
            if len(found) > MOST_ROWS:
                raise InputError(f"{name} has more rows than the limit of {MOST_ROWS:,}")
    if len(found) == 1 and 0 < found[0].text.count("/") < MOST_ROWS:
        joint = " / " if " / " in found[0].text else "/"
        return lines_of(name, found[0].text.replace(joint, "\n").replace("/", "\n"), keep)
    return found


def delimiter_of(lines: list[Line], but: str = "") -> str | None:
    """The mark between the entries of most rows; None if there is only white space, or nothing."""
    sample = [line.text for line in lines[:1000]]
    for mark in "|;,\t":
        inside = mark not in but and any(mark in text.strip() for text in sample)
        if inside and 2 * sum(mark in text for text in sample) > len(sample):
            return mark
    return None


def entries(text: str, delimiter: str | None) -> list[str]:
    """A row's entries. Between delimiters an entry may be empty; bars may frame the row.

    >>> entries("| 1 |   | # |", "|"), entries('"1",2', ","), entries(" 1  2", None)
    (['1', '', '#'], ['1', '2'], ['1', '2'])
    """
    if delimiter is None or delimiter not in text:
        return text.replace('"', " ").split()
    bare = text.strip()
    if delimiter == "|" and bare.startswith("|") and bare.endswith("|"):
        text = bare[1:-1]
    return [entry.strip().strip('"').strip() for entry in text.split(delimiter)]


def trimmed(table: list[list[str]]) -> list[list[str]]:
    """Without the empty columns on either side, which a spreadsheet leaves."""
    filled = [[at for at, entry in enumerate(row) if entry] for row in table if "" in row]
    if len(filled) < len(table):
        width = max(len(row) for row in table if "" not in row)
        return [row if any(row[width:]) else row[:width] for row in table]
    left = min((places[0] for places in filled if places), default=0)
    right = max((places[-1] for places in filled if places), default=-1)
    return [row[left : right + 1] for row in table]


def is_prose(text: str, marks: str = "") -> bool:
    """Whether a line has a word, as a title does. Letters among `marks` do not make a word.

    >>> is_prose("Puzzle 3", "XS"), is_prose("XXS.", "XS"), is_prose("oooo")
    (True, False, False)
    """
    others = (set(word[0].lower()) - set(marks.lower()) for word in _WORD.finditer(text[:1000]))
    return any(len(letters) > 1 for letters in others)


def unnested(text: str) -> str:
    r"""The rows of a nested list, each on a line.

    >>> unnested("[[1, 0], [0, 2]]").split("\n")
    ['  1, 0', '0, 2  ']
    """
    text = re.sub(r"[\])] *+,? *+[\[(]", "\n", text)
    return re.sub(r"[\])] *,|[\[\]()]", " ", text)
