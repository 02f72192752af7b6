"""Tours of a graph, written as its labels: in a list, or in the columns of a table."""

from __future__ import annotations

import contextlib
import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.columns import MOST_COLUMNS, named_ends
from hamtour.formats.labels import style
from hamtour.formats.numerals import integer, is_counting, is_number
from hamtour.formats.phrases import brief, inert
from hamtour.formats.prose import ARROW, LACKING, without_step_numbers
from hamtour.formats.rows import Text, integers_in
from hamtour.formats.tables import MOST_TITLES, Row, Table, is_prose, without_totals
from hamtour.formats.written import NOTHING, Written, from_ranks, in_order
from hamtour.model.graph import Network

_TOKEN = re.compile(r""""((?:[^"]|"")*)"|'([^']*)'|(\([^()]*\)|[^\s,;|]+)""")
_BETWEEN = re.compile(rf"{ARROW}|[–—]|\\(?:rightarrow|to)\b|(?<!\S)--?(?!\S)")
_DASH = re.compile(r"(?<=\S)-")


class _Splitter(Finder):
    """Labels may hold any separator, so the graph itself says where a line is to be cut."""

    def labelled(self, label: Any) -> int | None:
        """Apostrophes may guard a label that a spreadsheet would take for a formula."""
        if (found := super().labelled(label)) is not None:
            return found
        if (value := integer(label)) is not None and not label.isdecimal():
            return super().labelled(value)
        bare = label.lstrip("'")
        return super().labelled(bare) if inert(bare) != bare else None

    def are_stops(self, words: list[str]) -> bool:
        return bool(words) and all(self.knows(word) or word.isdecimal() for word in words)

    def words(self, line: str) -> list[str]:
        """Less a label such as "Tour:" at its start."""
        label, colon, rest = line.partition(":" if ":" in line else "=")
        if colon and not any(map(self.knows, label.split())) and not re.search("[:=]", rest):
            after = self.words(rest.strip())
            if len(after) > 1 and self.are_stops(after):
                return after
        bare = line[1:-1] if re.fullmatch(r"\{.*\}|\([^(]*\)", line) else line.strip("[]")
        for cut in ([line], _BETWEEN.split(bare), *map(bare.split, "\t;,|"), _DASH.split(bare)):
            words = [word for word in map(str.strip, cut) if word]
            if words and all(map(self.knows, words)):
                return words
        tokens = _TOKEN.findall(_BETWEEN.sub(" ", bare))
        words = [double.replace('""', '"') or single or plain for double, single, plain in tokens]
        words = [x if self.knows(x) else x.strip("[]").removesuffix(".") for x in words]
        return [end for word in words for end in self._ends(word) if end]

    def _ends(self, word: str) -> list[str]:
        """The labels in a word such as P-Q."""
        is_move = not self.knows(word) and self.knows(word.partition("-")[0])
        return word.split("-") if is_move else [word]


def _rows(file: Text, splitter: _Splitter) -> list[Row]:
    """The table's cells, unless the labels show a better way to cut a line. Such a row has width 0.

    A word that stands in most of those, as "to" or a bullet may, is left out.
    """
    lines, table, rows = file.content.split("\n"), Table(file), []
    for row in table:
        words = splitter.words(re.split(r"\s#\s", lines[row.line - 1])[0].strip())
        is_cut = table.has_separator and len(row.cells) > 1
        has_decimals = table.separator != "," and re.search("[0-9],[0-9]", row.text)
        is_other = words != [*filter(None, row.cells)] and not has_decimals
        is_better = not is_cut or (is_other and splitter.are_stops(words))
        rows.append(row._replace(cells=words, width=0) if is_better else row)
    times = Counter(word for row in rows if not row.width for word in set(row.cells))
    usual = {x for x in times if 2 * times[x] > len(rows) > 2 and not splitter.are_stops([x])}
    rows = [row._replace(cells=[x for x in row.cells if x not in usual]) for row in rows]
    return without_totals([row for row in rows if row.cells])


def _is_shifted(finder: Finder, words: Sequence[Any]) -> bool:
    """Whether these are all the vertices, from 0 if the graph counts from 1, or the reverse."""
    labels = finder.labels
    if not isinstance(labels, range) or labels.start not in (0, 1):
        return False
    first = 1 - labels.start
    return {integer(str(word)) for word in words} == set(range(first, first + len(labels)))


def from_labels(network: Network, words: Sequence[Any], finder: Finder) -> Written:
    """The tour that lists these labels."""
    order, labels = [finder.labelled(word) for word in words], network.labels
    if None in order and isinstance(labels, range) and _is_shifted(finder, words):
        return from_ranks(network.n, np.array([integer(str(word)) for word in words]), labels.start)
    span = f" ({labels[0]} to {labels[-1]})" if isinstance(labels, range) else ""
    written = Written(np.array([v or 0 for v in order], np.int64), lambda step: str(words[step]))
    is_bad = np.array([v is None for v in order], dtype=bool)
    return written.but_for(is_bad, f"is not a vertex of the graph{span}")


def _without_titles(rows: list[Row], splitter: _Splitter) -> tuple[list[Row], list[Row]]:
    """The rows of the tour, and those above and below it."""
    named = {splitter.labelled(cell) for row in rows for cell in row.cells} - {None}
    lacks_one = len(named) == splitter.space.n - 1 and not isinstance(splitter.labels, range)
    styles = {style(splitter.labels[v]) for v in named if v is not None}

    def is_title(row: Row) -> bool:
        strange = [cell for cell in row.cells if not splitter.knows(cell)]
        if row.width or not re.search(r"\w", row.text):
            return strange == row.cells and not any(map(is_number, strange))
        if len(row.cells) == 1 and not rows[len(rows) // 2].cells[1:]:
            is_like_a_stop = row is rows[-1] and style(row.cells[0]) in styles
            if lacks_one or is_like_a_stop:
                return False
        if len(strange) < len(row.cells) and re.search(ARROW, row.text):
            return False
        has_most = len(row.cells) - len(strange) > max(len(named) // 2, 2)
        return (is_prose(" ".join(strange)) and not has_most) or row.cells == strange == ["-1"]

    most = min(len(rows) - 1, MOST_TITLES)
    above = [*itertools.takewhile(is_title, rows[:most])]
    below = [*itertools.takewhile(is_title, rows[len(above) + 1 :][::-1][:most])]
    return rows[len(above) : len(rows) - len(below)], above + below


def _in_columns(file: Text, heading: list[str], body: list[Row], splitter: _Splitter) -> list[str]:
    """The tour in a table: as moves in two of its columns, or as stops in one."""

    def are_labels(words: list[str]) -> bool:
        return 2 * sum(map(splitter.knows, words)) > len(words) or _is_shifted(splitter, words)

    body, width = in_order(heading, body), min(len(body[len(body) // 2].cells), MOST_COLUMNS)
    stops = [*filter(are_labels, ([row.cell(at) for row in body] for at in range(width)))]
    for tails, heads in itertools.pairwise(stops):
        moves = [word for move in zip(tails, heads, strict=True) for word in move]
        is_numbered = is_counting(tails) or is_counting(heads)
        is_chained = 2 * sum(map(str.__eq__, tails[1:], heads)) > len(tails) - 1
        if named_ends(heading) or (not is_numbered and max(Counter(moves).values()) <= 2):
            return moves
        if tails[1:] == heads[:-1] or (is_chained and not is_numbered):
            return moves
    stops = [column for column in stops if not is_counting(column)] or stops[-1:]
    stops = [column for column in stops if len(set(column)) >= splitter.space.n] or stops
    if len(stops) != 1:
        raise file.fault(f"{len(stops) or 'no'} columns may be the tour; give one")
    return stops[0]


def _folded(label: object) -> str:
    """A name in any letter case, less a remark in brackets or a mark after it."""
    return re.sub(r"\s+[(\[].*|[\s*!.]+$", "", str(label)).casefold()


def _plainly(file: Text, network: Network, splitter: _Splitter) -> Written | None:
    """The quick ways, for a whole tour that is nothing but its labels."""
    labels, n = network.labels, network.n
    if isinstance(labels, range) and labels.step == 1 and (found := integers_in(file.content)):
        numbers = found[0]
        is_closed = len(numbers) == n + 1 and numbers[0] == numbers[-1] != n
        are_labels = ((numbers >= labels.start) & (numbers < labels.stop)).all()
        if are_labels and (len(numbers) == n or is_closed):
            return from_ranks(n, numbers, labels.start, may_shift=False)
    with contextlib.suppress(csv.Error):
        words = [word for row in csv.reader(io.StringIO(file.content)) for word in row]
        if len(words) == n and not (written := from_labels(network, words, splitter)).flaw:
            return written
    return None


def read_labels(file: Text, network: Network) -> Written:
    """Labels on lines of their own, or parted by spaces, commas or arrows, or in a table."""
    splitter, n = _Splitter(network), network.n
    if written := _plainly(file, network, splitter):
        return written
    body, titles = _without_titles(_rows(without_step_numbers(file), splitter), splitter)
    if len(body) > n and body[0].cells == [str(n)] * 2:  # the counts above Concorde's edges
        body = body[1:]
    words = [cell for row in body for cell in row.cells if cell]
    if len(words) > n == len(set(words[1:])) and body[0].cells == [str(n)]:
        is_closed = len(words) == n + 1 and words[0] == words[-1] and len(body[1].cells) == 1
        if not is_closed:  # Concorde begins with the number of vertices
            body, words = body[1:], words[1:]
    wide = [row for row in body if row.cells[1:]]
    has_notes = all(row.width and not any(map(splitter.knows, row.cells[1:])) for row in wide)
    if len(body) > 2 and wide and (2 * len(wide) > len(body) or has_notes):
        is_list = len(body) < n - 1 and splitter.are_stops(wide[len(wide) // 2].cells)
        if not is_list or is_counting(row.cells[0] for row in body):
            above = [row.cells for row in titles if row.line < body[0].line]
            is_headed = above and not any(map(splitter.knows, above[-1]))
            words = _in_columns(file, above[-1] if is_headed else [], body, splitter)
    odd = [word for word in words if integer(word) is None]
    if odd and isinstance(network.labels, range):
        raise file.fault(f"{brief(odd[0])!r} is no number, and the vertices are numbered")
    written = from_labels(network, words, splitter)
    visited = {None, *written.order.tolist()}
    for row in titles:
        if not visited.issuperset(map(splitter.labelled, row.cells)):
            raise file.fault(LACKING, row.line)
    if written.flaw:
        word = written.spell(int(np.argmax(written.order == NOTHING)))
        lacking = {
            _folded(label): label for v, label in enumerate(network.labels) if v not in visited
        }
        if (meant := lacking.get(_folded(word))) is not None:
            raise file.fault(f"{word} is not a vertex; if it stands for {brief(meant)}, write that")
    return written
