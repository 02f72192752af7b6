"""Graphs written as lists of neighbours."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from hamtour.formats import grids, rows
from hamtour.formats.given import Given, network, numbered, require_vertices
from hamtour.formats.labels import labelled_graph, require_labels
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError

_WORD = re.compile(r'\((?:[^()]|\([^()]*\))*\)|"[^"]*"|[^\s,;|"]+')
_HEAD = re.compile(r'(\([^()]*\)|"[^"]*"|[\w.\' -]+?) ?(?::(?:\s|$|(?=[^:]*$))|-?-> *(?=\[))')
_ATTRIBUTES = re.compile(r"[ \t,;|]*\{.*\}$")
_WITHOUT_WORDS = str.maketrans("", "", string.ascii_letters + string.digits + "_.")

Lists = dict[str, list[str]]


def _is_from_networkx(file: Text) -> bool:
    header = any(line.startswith("# GMT ") for _, line in file.sample[:3])
    return header or file.suffix == ".adjlist"


def is_adjacency(file: Text) -> bool:
    """NetworkX's header, or a colon after the first word of each line but for titles."""
    lines = [line for line in file.start.split("\n") if not line.isdecimal()]
    colons = [bool(re.match(r"(?:[\w.' -]+|\([^()]*\)) ?:(\s|$)", line)) for line in lines]
    others = [line for line, colon in zip(lines, colons, strict=True) if not colon]
    titled = 2 * len(others) < len(lines) and all(map(grids.is_prose, others))
    return _is_from_networkx(file) or (titled and len(lines) > 1)


def _words(file: Text, number: int, line: str) -> list[str]:
    """A vertex and its neighbours, which may stand in brackets after a colon."""
    words, rest = [], line
    if head := _HEAD.match(line):
        words, rest = [head[1]], line[head.end() :].strip(" ,;")
        if rest[:1] + rest[-1:] in ("[]", "{}"):
            rest = rest[1:-1].replace("'", '"')
        if re.search(r"[^\W\d] [^\W\d]", rest) and ("," in rest or " " in head[1]):
            rest = '"' + '" "'.join(map(str.strip, rest.split(","))) + '"'  # names with spaces
    words = [word.strip('"') for word in words + _WORD.findall(rest) if word != '""']
    require_labels(file, number, line, words)
    return words


def _rows(file: Text) -> Iterator[tuple[int, list[str]]]:
    """Each vertex with its neighbours. NetworkX's long form gives a degree, then a line each."""
    lines = file.lines()
    long_form = _is_from_networkx(file) and "{" in file.start
    for number, line in lines:
        words = _words(file, number, line)
        if long_form:
            degree = rows.whole(f"{file.name}, line {number}", words.pop())
            for _, (at, neighbour) in zip(range(degree), lines, strict=False):
                words += _words(file, at, _ATTRIBUTES.sub("", neighbour))
            if len(words) != degree + 1:
                raise file.fault(number, f"{degree} neighbours do not follow; is it cut short?")
        if words:
            yield number, words


def _graphs(file: Text, colons: bool) -> list[Lists]:
    """A new graph begins where the first vertex comes again, after a blank line or a title."""
    graphs: list[Lists] = [{}]
    headless = {n for n, line in file.lines() if not _HEAD.match(line)} if colons else set()
    before = 0
    for number, (head, *neighbours) in _rows(file):
        if number in headless and (not neighbours or not graphs[-1] or grids.is_prose(head)):
            continue  # a count or a title
        if head in graphs[-1]:
            if (
                head == next(iter(graphs[-1]))
                and len(graphs[-1]) > 1
                and (colons or number > before + 1)
            ):
                graphs.append({})
            elif file.format is None and not colons:
                raise file.fault(number, f"{brief(head)} has a second list of neighbours")
        graphs[-1].setdefault(head, []).extend(neighbours)
        before = number
    return graphs


def with_one_way_warning(given: Given, pairs: Iterable[tuple[object, object]]) -> Given:
    """Lists that name an edge at one end only may be those of a digraph."""
    arcs = dict.fromkeys(pairs)
    for a, b in arcs:
        if (b, a) not in arcs:
            message = (
                f"{given.space.name}: the lists are one-way ({brief(a)} has {brief(b)}, but not "
                "the reverse) and are read as edges; --input-format successors reads them as arcs"
            )
            return replace(given, warnings=(*given.warnings, message))
    return given


def _require_whole(name: str, lists: Lists) -> None:
    """Lists that give each edge at both ends must give a list for each vertex that they name."""
    listed = [(a, b) for a in lists for b in lists[a] if b in lists and a != b]
    missing = [b for a in lists for b in lists[a] if b not in lists]
    if missing and all(map(str.isdecimal, [*lists, *missing])):
        last = max(map(float, lists))
        missing = missing if min(map(float, missing)) > last else []
    if missing and listed and set(listed) == {(b, a) for a, b in listed}:
        raise InputError(
            f"{name}: {brief(missing[0])} has no list of its own, so the file may be cut short; "
            "if it is not, say --input-format adjacency"
        )


def read_adjacency(file: Text) -> Iterator[Given]:
    """Each line is a vertex, perhaps a colon, and its neighbours."""
    graphs = _graphs(file, colons=is_adjacency(file) and not _is_from_networkx(file))
    for name, lists in numbered(file.name, graphs):
        if file.format is None:
            _require_whole(name, lists)
        pairs = [(head, other) for head in lists for other in (head, *lists[head])]
        given = labelled_graph(name, pairs, file.directed)
        rank = {head: at for at, head in enumerate(lists)}
        # NetworkX lists each edge of an undirected graph once, at its earlier end.
        once = _is_from_networkx(file) and all(rank[a] <= rank.get(b, -1) for a, b in pairs)
        yield given if file.directed or once else with_one_way_warning(given, pairs)


def _may_have_three_words(file: Text) -> bool:
    """Whether some line has two characters that could part words. Most edge lists have none."""
    blocks = rows.blocks(file.name, file.content)
    return any(re.search("..", block.translate(_WITHOUT_WORDS)) for _, block in blocks)


def read_bare_adjacency(file: Text) -> Iterator[Given]:
    """With no colon and no header, only when nothing in the lists would be odd as lists."""
    refusal = InputError(f"{file.name} is not a list of neighbours for each vertex")
    if not _may_have_three_words(file):
        raise refusal
    graphs = _graphs(file, colons=False)
    for lists in graphs:
        lengths = set(map(len, lists.values()))
        arcs = {(head, other) for head in lists for other in lists[head] if other != head}
        simple = len(arcs) == sum(map(len, lists.values())) and all(b in lists for _, b in arcs)
        both_ways = all((b, a) in arcs for a, b in arcs)
        if not simple or max(lengths, default=0) < 2 or (lengths == {2} and not both_ways):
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
        heads = [rows.whole(f"{file.name}, line {at}", word) - 1 for word in line.split()]
        both_ways = all((head, vertex) in arcs for head in heads if head < vertex)
        if vertex == n or vertex in heads or max(heads) >= n or not both_ways:
            raise file.fault(at, f"these are not the neighbours of vertex {vertex + 1} of {n}")
        arcs.update((vertex, head) for head in heads)
    space = network(file.name, range(1, require_vertices(file.name, n) + 1), np.array([*arcs]))
    if not len(arcs) == space.graph.arcs == 2 * m > 0:
        raise InputError(f"{file.name} does not list each of its {m:,} edges at both ends")
    yield Given(space)
