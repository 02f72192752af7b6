"""Graphs written as lists of neighbours."""

from __future__ import annotations

import re
import string
from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from hamtour.formats import rows
from hamtour.formats.given import Given, network, numbered, require_vertices
from hamtour.formats.labels import labelled_graph, require_labels
from hamtour.formats.numerals import whole
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Asked, Doubt, TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.formats.tables import is_prose
from hamtour.model.errors import InputError

_WORD = re.compile(r'\((?:[^()]|\([^()]*\))*\)|"[^"]*"|[^\s,;|"]+')
_HEAD = re.compile(r'(\([^()]*\)|"[^"]*"|[\w.\' -]+?) ?(?::(?:\s|$|(?=[^:]*$))|-?-> *(?=\[))')
_ONLY_COLONS = re.compile(r"\w+(?::\w+){2,}")
_ATTRIBUTES = re.compile(r"[ \t,;|]*\{.*\}$")
_WITHOUT_WORDS = str.maketrans("", "", string.ascii_letters + string.digits + "_.")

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
        if not is_list and (is_prose(line) or line.isdecimal()):
            continue  # a title or a count
        words = _words(file, number, line)
        if long_form:
            degree = whole(f"{file.name}, line {number}", words.pop())
            for _, (at, neighbour) in zip(range(degree), lines, strict=False):
                words += _words(file, at, _ATTRIBUTES.sub("", neighbour))
            if len(words) != degree + 1:
                raise file.fault(number, f"{degree} neighbours do not follow; is it cut short?")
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
            raise file.fault(number, f"{brief(head)} has a second list of neighbours")
        graphs[-1].setdefault(head, []).extend(neighbours)
        before = number
    return graphs


def require_both_ways(name: str, pairs: Iterable[tuple[Hashable, Hashable]], asked: Asked) -> None:
    """Lists that name an edge at one end only may be those of a digraph."""
    arcs = dict.fromkeys(pairs) if asked.format in (None, "literal") else {}
    for a, b in arcs:
        if (b, a) not in arcs:
            cause = (
                f"{name}: the lists are one-way, as {brief(a)} has {brief(b)} but not the reverse"
            )
            ways = way("a graph", format="adjacency"), way("a digraph", format="successors")
            raise TwoReadings(cause, ways)


def _require_whole(name: str, lists: Lists) -> None:
    """Lists that give each edge at both ends must give a list for each vertex that they name."""
    missing = [b for a in lists for b in lists[a] if b not in lists]
    listed = {(a, b) for a in lists for b in lists[a] if b in lists and a != b} if missing else {}
    if listed and listed == {(b, a) for a, b in listed}:
        cause = f"{name}: {brief(missing[0])} has no list of its own, so the file may be cut short"
        raise Doubt(cause, [way("whole", format="adjacency")])


def read_adjacency(file: Text) -> Iterator[Given]:
    """Each line is a vertex, perhaps a colon, and its neighbours."""
    for name, lists in numbered(file.name, _graphs(file, _has_colons(file))):
        pairs = [(head, other) for head in lists for other in (head, *lists[head])]
        if file.asked.format is None and not _is_from_networkx(file):
            _require_whole(name, lists)
            require_both_ways(name, pairs, file.asked)
        yield labelled_graph(name, pairs, file.asked.directed)


def read_bare_adjacency(file: Text) -> Iterator[Given]:
    """With no colon and no header, only when nothing in the lists would be odd as lists."""
    refusal = InputError(f"{file.name} is not a list of neighbours for each vertex")
    blocks = rows.blocks(file.name, file.content)
    if not any(re.search("..", block.translate(_WITHOUT_WORDS)) for _, block in blocks):
        raise refusal  # no line has three words, as in most edge lists
    for lists in _graphs(file, colons=False):
        lengths = [len(each) for each in lists.values()]
        arcs = {(head, other) for head in lists for other in lists[head] if other != head}
        unlisted = {b for _, b in arcs if b not in lists}
        # Weighted edges are of one length, after their counts.
        is_uneven = len(set(lengths[1:]) - {0}) > 1 and all(map(str.isdecimal, [*lists, *unlisted]))
        if len(arcs) != sum(lengths) or max(lengths, default=0) < 2:
            raise refusal
        if len(unlisted) > (len(lists) // 2 if is_uneven else 0):
            raise refusal
        if set(lengths) == {2} and any((b, a) not in arcs for a, b in arcs):
            raise refusal
    return read_adjacency(file)


def read_metis(file: Text) -> Iterator[Given]:
    """`N M`, and then on the k-th line the neighbours of vertex k, from 1."""
    lines = file.lines()
    number, header = next(lines, (1, ""))
    if not re.fullmatch(r"[0-9]{1,18}\s+[0-9]{1,18}(?:\s+0+)?", header):
        raise file.fault(number, "METIS begins with the numbers of vertices and of edges")
    n, m = map(int, header.split()[:2])
    arcs: set[tuple[int, int]] = set()
    for vertex, (at, line) in enumerate(lines):
        heads = [whole(f"{file.name}, line {at}", word) - 1 for word in line.split()]
        both_ways = all((head, vertex) in arcs for head in heads if head < vertex)
        if vertex == n or vertex in heads or max(heads) >= n or not both_ways:
            raise file.fault(at, f"these are not the neighbours of vertex {vertex + 1} of {n}")
        arcs.update((vertex, head) for head in heads)
    space = network(file.name, range(1, require_vertices(file.name, n) + 1), np.array([*arcs]))
    if not len(arcs) == space.graph.arcs == 2 * m > 0:
        raise InputError(f"{file.name} does not list each of its {m:,} edges at both ends")
    yield Given(space)
