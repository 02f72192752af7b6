"""How the lines of an edge list are laid out: the separator, and any title or heading."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass, replace

from hamtour.formats import grids, rows

ATTRIBUTES = re.compile(r"""[ \t,;|]+"?\{(?:\s*['"].*)?\}"?$""")  # as NetworkX writes them
_SPACED = re.compile(r'"((?:[^"]|"")*)"(?!\S)|(\([^()]*\)(?!\S)|\S+)')
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*,[^()\[\]{}]*)[)\]}],?")
_JOINED = re.compile(r"(.+?)\s*(->|→|<->|↔|--|—|–|\s-\s|>)\s*(.+?);?|(\w+)(-)(\w+)")
_TAIL = r"source|src|from|tail|origin|start|parent|(?:node|vertex|id|end|[nv])[ _]?[1a]|u"
_HEAD = r"target|dst|dest|destination|to|head|end|child|(?:node|vertex|id|end|[nv])[ _]?[2b]|v"
_NAMES = [
    re.compile(rf"(?:{words})(?:[ _]?(?:node|vertex))?(?:[ _]?id)?", re.IGNORECASE)
    for words in (_TAIL, _HEAD)
]
ARROWS = ("->", "→", ">")
AXES = [
    re.compile(rf"(?:(?:pos|coord)[ _]?)?(?:{words})(?:[ _]?(?:pos|coord\w*|\(.*\)))?", re.I)
    for words in ("x|lat|latitude|northing", "y|lon|lng|long|longitude|easting")
]
MOST_TITLES = 5


@dataclass(frozen=True)
class Layout:
    delimiter: str  # " " for any white space, and ">" for an arrow or a dash
    start: int = 1  # the first line after any titles and heading
    heading: tuple[str, ...] = ()
    ends: tuple[int, int] = (0, 1)  # the columns that hold an edge's ends

    def column(self, name: str) -> int | None:
        names = [word.lower() for word in self.heading]
        return names.index(name) if name in names else None


def joint(line: str) -> tuple[str, str, str] | None:
    """The two sides of an arrow or a dash, and the mark between them."""
    match = _JOINED.fullmatch(line) if len(line) < 1000 else None
    if match is None:
        return None
    a, mark, b = (group for group in match.groups() if group is not None)
    return a, mark.strip(), b


def split(line: str, delimiter: str) -> list[str]:
    """The fields of a stripped line. Attributes in braces become one field, "{}" or "{weight}".

    >>> split("(0, 1) (2, 2) {'weight': 3}", " "), split('"a,b", c', ","), split("a -> b", ">")
    (['(0, 1)', '(2, 2)', '{weight}'], ['a,b', 'c'], ['a', 'b'])
    """
    if line[-1] in '}"' and (attributes := ATTRIBUTES.search(line[-1000:])):
        rest = line[: -len(attributes[0])]
        weight = ["{weight}"] if "weight" in attributes[0] else []
        return (split(rest, delimiter) if rest else []) + weight
    if line[0] in "([{" and (pair := _BRACKETED.fullmatch(line)):
        return [word.strip().strip("'\"") for word in pair[1].split(",") if word.strip()]
    if delimiter == ">":
        sides = joint(line)
        return [side.strip('"') for side in sides[::2]] if sides else split(line, " ")
    if delimiter == " ":
        if '"' not in line and "(" not in line:
            return line.split()
        return [quoted.replace('""', '"') or bare for quoted, bare in _SPACED.findall(line)]
    if delimiter not in line and all(map(str.isdecimal, words := rows.fields(line))):
        return words
    if delimiter == "|":
        line = line.strip("|")
    if '"' in line and len(line) < csv.field_size_limit():
        words = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        words = line.split(delimiter)
    words = [word.strip() for word in words]
    while words and not words[-1]:
        words.pop()
    return words


def plain_fields(block: str, delimiter: str) -> list[str]:
    r"""All the fields of lines that have no quotes, brackets or empty fields.

    >>> plain_fields("Rome, New York\n\nBern,Oslo\n", ",")
    ['Rome', 'New York', 'Bern', 'Oslo']
    """
    if delimiter == " ":
        return block.split()
    return [*filter(None, map(str.strip, block.replace(delimiter, "\n").split("\n")))]


def _merit(words: list[str]) -> int:
    """How much these fields look like an edge."""
    if len(words) < 2 or any(word.count("(") != word.count(")") for word in words[:2]):
        return 0
    if len(words) == 2 or words[2] == "{weight}":
        return 3
    return 2 if len(words) == 3 and rows.NUMBER.fullmatch(words[2]) else 1


def _merit_of(mark: str, line: str) -> int:
    if mark == ">":
        return 3 if (sides := joint(line)) and _is_clean(sides) else 0
    words = split(line, mark) if mark in line or mark == " " else []
    commas = [word.count(",") for word in words[:2]]
    lopsided = mark == " " and len(words) > 1 and abs(commas[0] - commas[1]) > 1
    return min(_merit(words), 1) if lopsided else _merit(words)


def _delimiter(lines: list[str]) -> str:
    """Labels and decimals hold commas and spaces, but seldom tabs or semicolons."""
    for mark in "\t;,|":
        if any(named_ends(split(line, mark)) for line in lines[:MOST_TITLES] if mark in line):
            return mark
    merits = {mark: [_merit_of(mark, line) for line in lines] for mark in " \t;,|>"}
    for mark in "\t;":
        if 2 * sum(map(bool, merits[mark])) > len(lines) and sum(merits[" "]) <= sum(merits[mark]):
            return mark
    best = max("\t;,| >", key=lambda mark: sum(merits[mark]))
    return best if any(merits[best]) else " "


def _is_clean(sides: tuple[str, str, str]) -> bool:
    return not re.search("[,;|\t]", re.sub(r"\(.*?\)", "", sides[0] + sides[2]))


def named_ends(words: list[str]) -> tuple[int, int] | None:
    tail, head = ([at for at, w in enumerate(words) if name.fullmatch(w)] for name in _NAMES)
    return (tail[0], head[0]) if tail and head else None


def names_coordinates(words: list[str]) -> bool:
    """Whether a heading is that of points in the plane, as "name, x, y" is."""
    return all(any(map(axis.fullmatch, words)) for axis in AXES) and not named_ends(words)


def is_numeric(words: list[str]) -> bool:
    return all(rows.integer(word) is not None for word in words[:2])


def layout_of(sample: list[tuple[int, str]]) -> Layout:
    """The layout that the first lines show.

    A line is passed over as a title or a heading only if none of its words is a label on another
    line, and if it names its columns, or is no edge, or is words above nothing but numbers.
    """
    sample = [(at, line) for at, line in sample if not line.startswith(rows.COMMENTS)]
    sample = [(at, line) for at, line in sample if not grids.is_rule(line) and line.strip(',;"')]
    layout = Layout(_delimiter([line for _, line in sample]), sample[0][0] if sample else 1)
    table = [split(line, layout.delimiter) for _, line in sample]
    for at, words in enumerate(table[:MOST_TITLES]):
        later, start = table[at + 1 :], sample[at][0] + 1
        named = named_ends(words)
        own = {words[column] for column in named} if named else set(words[:2])
        if any(own.intersection(row) for row in later) and _merit(words) > 1:
            break
        if named and (later or len(words[0]) > 2):
            if later and not any(map(str.isalnum, "".join(later[0]))):  # a row of dashes
                start = sample[at + 1][0] + 1
            return replace(layout, start=start, heading=tuple(words), ends=named)
        if not later:
            break
        wordy = not any(map(rows.NUMBER.fullmatch, words[:2]))
        numbers = all(map(is_numeric, later[MOST_TITLES:-1] or later[-1:]))
        above = any(named_ends(row) for row in later[: MOST_TITLES - at])
        stray = len(words) > 2 and _merit(words) < min(2, _merit(later[-1]))
        if not ((wordy and numbers) or (grids.is_prose(sample[at][1]) and (stray or above))):
            break
        layout = replace(layout, start=start)
        if len(words) > 1 and len(words) == len(later[0]) and is_numeric(later[0]):
            ends = (1, 2) if not words[0] and len(words) > 2 else (0, 1)  # pandas writes an index
            return replace(layout, heading=tuple(words), ends=ends)
    return layout
