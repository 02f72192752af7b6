"""Graphs written as lists of neighbours."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from hamtour.formats.given import Given, graph, numbered, require_vertices
from hamtour.formats.labels import IF_A_NOTE, from_words, strays, style
from hamtour.formats.numerals import whole
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.formats.tables import Table, is_prose, require_labels

_WORD = re.compile(r'\((?:[^()]|\([^()]*\))*\)|"[^"]*"|[^\s,;|"]+')
_HEAD = re.compile(r'(\([^()]*\)|"[^"]*"|[\w.\' -]+?) ?(?::(?:\s|$|(?=[^:]*$))|-?-> *(?=\[))')
_ONLY_COLONS = re.compile(r"\w+(?::\w+){2,}")
_ATTRIBUTES = re.compile(r"[ \t,;|]*\{.*\}$")

_AS_LISTS = way("lists of neighbours all the same", "adjacency")

Lists = dict[str, list[str]]


def _is_from_networkx(file: Text) -> bool:
    return any(line.startswith("# GMT ") for _, line in file.sample[:3])


def _has_colons(file: Text) -> bool:
    """Whether a colon follows the first word of each line, but for titles."""
    lines = [line for line in file.start.split("\n") if not line.isalnum()]
    others = [line for line in lines if not _ONLY_COLONS.fullmatch(line)]
    others = [line for line in others if not (":" in line and _HEAD.match(line))]
    return 2 * len(others) < len(lines) > 1 and all(map(is_prose, others))


def is_adjacency(file: Text) -> bool:
    return _is_from_networkx(file) or file.suffix == ".adjlist" or _has_colons(file)


def _words(file: Text, number: int, line: str) -> list[str]:
    """A vertex and its neighbours, which may stand in brackets after a colon."""
    words, rest = [], line
    if _ONLY_COLONS.fullmatch(line):
        return line.split(":")
    if head := _HEAD.match(line):
        words, rest = [head[1]], line[head.end() :].strip(" ,;")
        if rest[:1] + rest[-1:] in ("[]", "{}"):
            rest = rest[1:-1].replace("'", '"')
        if re.search(r"[^\W\d] [^\W\d]", rest) and ("," in rest or " " in head[1]):
            rest = '"' + '" "'.join(map(str.strip, rest.split(","))) + '"'  # names with spaces
    words = [word.strip('"') for word in words + _WORD.findall(rest) if word != '""']
    require_labels(file, number, line, words)
    return words


def _rows(file: Text, colons: bool) -> Iterator[tuple[int, list[str]]]:
    """Each vertex with its neighbours. NetworkX's long form gives a degree, then a line each."""
    lines = file.lines()
    long_form = not colons and is_adjacency(file) and "{" in file.start
    for number, line in lines:
        is_list = not colons or _HEAD.match(line) or _ONLY_COLONS.fullmatch(line)
        if line in ("-1", "EOF") or (not is_list and (is_prose(line) or line.isdecimal())):
            continue  # the end, a title or a count
        words = _words(file, number, line)
        if long_form:
            degree = whole(file.place(number), words.pop())
            for _, (at, neighbour) in zip(range(degree), lines, strict=False):
                words += _words(file, at, _ATTRIBUTES.sub("", neighbour))
            if len(words) != degree + 1:
                raise file.fault(f"{degree} neighbours do not follow; is it cut short?", number)
        if words:
            yield number, words


def _graphs(file: Text, colons: bool) -> list[Lists]:
    """A new graph begins where the first vertex comes again, after a blank line or a title."""
    graphs: list[Lists] = [{}]
    before = 0
    for number, (head, *neighbours) in _rows(file, colons):
        is_first_again = len(graphs[-1]) > 1 and head == next(iter(graphs[-1]))
        if is_first_again and (colons or number > before + 1):
            graphs.append({})
        elif head in graphs[-1] and file.asked.format is None and not colons:
            raise file.fault(f"{brief(head)} has a second list of neighbours", number)
        graphs[-1].setdefault(head, []).extend(neighbours)
        before = number
    return graphs


def require_both_ways(file: Text, pairs: Iterable[tuple[Hashable, Hashable]]) -> None:
    """Lists that name an edge at one end only may be those of a digraph, or be cut short."""
    arcs = dict.fromkeys(pairs) if file.asked.format in (None, "literal") else {}
    lone = [(a, b) for a, b in arcs if (b, a) not in arcs]
    if not lone:
        return
    (a, b), listed = lone[0], {a for a, _ in arcs}
    is_cut = file.content and all(b not in listed for _, b in lone)
    if is_cut and len(arcs) > len(lone) + len(listed):
        cause = f"{brief(b)} has no list of its own, so the file may be cut short"
        raise file.fault(cause, 0, [way("whole", "adjacency")])
    cause = f"{file.name}: the lists are one-way, as {brief(a)} has {brief(b)} but not the reverse"
    raise TwoReadings(cause, [way("a graph", "adjacency"), way("a digraph", "successors")])


def _without_titles(file: Text, lists: Lists) -> Lists:
    """A word at the top that has no neighbours, and is in no list, may be a title."""
    listed = {other for others in lists.values() for other in others}
    styles = set(map(style, listed))
    for head in [*lists]:
        if not listed or lists[head] or head in listed or not is_prose(head) or len(head) < 3:
            break
        if style(head) in styles:
            raise file.fault(f"{brief(head)} has no neighbours; {IF_A_NOTE}", 0, [_AS_LISTS])
        del lists[head]
    return lists


def _from_lists(file: Text, graphs: list[Lists]) -> Iterator[Given]:
    is_sure = file.asked.format or _is_from_networkx(file)
    for part, each in numbered(file, graphs):
        lists = each if is_sure else _without_titles(part, each)
        pairs = [(head, other) for head in lists for other in (head, *lists[head])]
        if not is_sure:
            require_both_ways(part, pairs)
        given = from_words(part, [(a, b, {}) for a, b in pairs], file.asked.directed)
        if not is_sure and (doubt := next(strays(given), None)):
            raise part.fault(doubt, 0, [_AS_LISTS])
        yield given


def read_adjacency(file: Text) -> Iterator[Given]:
    """Each line is a vertex, perhaps a colon, and its neighbours."""
    return _from_lists(file, _graphs(file, _has_colons(file)))


def _are_plainly_lists(lists: Lists) -> bool:
    lengths = [len(each) for each in lists.values()]
    arcs = {(head, other) for head in lists for other in lists[head] if other != head}
    unlisted = {b for _, b in arcs if b not in lists}
    # Weighted edges are of one length, after their counts.
    is_uneven = len(set(lengths[1:]) - {0}) > 1 and all(map(str.isdecimal, [*lists, *unlisted]))
    if len(arcs) != sum(lengths) or len(unlisted) > (len(lists) // 2 if is_uneven else 0):
        return False
    are_one_way_pairs = set(lengths) == {2} and any((b, a) not in arcs for a, b in arcs)
    return max(lengths, default=0) > 1 and not are_one_way_pairs


def read_bare_adjacency(sheet: Table) -> Iterator[Given]:
    """With no colon and no header, only when nothing in the lists would be odd as lists."""
    graphs = _graphs(sheet.file, colons=False) if any(row.cells[2:] for row in sheet.head) else []
    if not graphs or not all(map(_are_plainly_lists, graphs)):
        raise sheet.fault("this is not a list of neighbours for each vertex")
    return _from_lists(sheet.file, graphs)


def read_metis(file: Text) -> Iterator[Given]:
    """`N M`, and then on the k-th line the neighbours of vertex k, from 1."""
    lines = file.lines()
    number, header = next(lines, (1, ""))
    if not re.fullmatch(r"[0-9]{1,18}\s+[0-9]{1,18}(?:\s+0+)?", header):
        raise file.fault("METIS begins with the numbers of vertices and of edges", number)
    n, m = map(int, header.split()[:2])
    arcs: set[tuple[int, int]] = set()
    for vertex, (at, line) in enumerate(lines):
        heads = [whole(file.place(at), word) - 1 for word in line.split()]
        both_ways = all((head, vertex) in arcs for head in heads if head < vertex)
        if vertex == n or vertex in heads or max(heads) >= n or not both_ways:
            raise file.fault(f"these are not the neighbours of vertex {vertex + 1} of {n}", at)
        arcs.update((vertex, head) for head in heads)
    given = graph(file, range(1, require_vertices(file.name, n) + 1), np.array([*arcs]), False, {})
    if not len(arcs) == given.graph.arcs == 2 * m > 0:
        raise file.fault(f"not each of its {m:,} edges is listed at both ends")
    yield given
