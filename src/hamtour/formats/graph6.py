"""graph6, sparse6 and digraph6: a graph on each line, in characters that carry six bits each.

The formats are Brendan McKay's, as nauty writes them. They are decoded here, since NetworkX lacks
digraph6 and takes many times as long over the others.
"""

from __future__ import annotations

import binascii
import itertools
import re
import string
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from hamtour.formats.given import Given, require_edges, require_vertices, warn
from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph, Network

SMALL = 62  # the most vertices that one character can count
_HEADER = re.compile(r">>(?:graph6|sparse6|digraph6)<<", re.IGNORECASE)
_CODE = re.compile(r"([:&]?+)(?:~~(.{6})|~(?!~)(.{3})|([^~]))(.*)")  # the kind, n, and the bits
_STRANGE = re.compile(r"[^?-~]")
_REMARK = re.compile(r"#|%|>[A-Z] ")  # nauty's programs report on lines such as ">Z 11 graphs"
_CONTENT = re.compile(rf"^[ \t]*+(?!{_REMARK.pattern})\S", re.MULTILINE)
_TITLE = re.compile(r".*[^\W\d_]{2}.* |.* .*[^\W\d_]{2}")
_BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_TO_BASE64 = bytes.maketrans(bytes(range(63, 127)), _BASE64.encode())


def _bare(line: str) -> str:
    line = line.strip().rstrip(",;\t").strip('"')
    return _HEADER.sub("", line, 1).strip() if line.startswith(">>") else line


def _parse(text: str) -> tuple[str, int, str]:
    """The kind ("" for graph6, ":" for sparse6, "&" for digraph6), the order, and the bits.

    Raises ValueError, with the cause, for a line that is not a graph.
    """
    if text[0] == ";":
        raise ValueError("incremental sparse6 is not read; convert it with nauty's copyg")
    if strange := _STRANGE.search(text, int(text[0] in ":&")):
        raise ValueError(f"'{brief(strange[0])}' cannot occur in graph6, sparse6 or digraph6")
    if not (code := _CODE.match(text)):
        raise ValueError("the line is cut short")
    kind, n, body = code[1], 0, code[5]
    for character in code[2] or code[3] or code[4]:
        n = n * 64 + ord(character) - 63
    needed = code.start(5) + ((n * n if kind else n * (n - 1) // 2) + 5) // 6
    if kind != ":" and len(text) != needed:
        lengths = f"takes {needed:,} characters, and this has {len(text):,}"
        raise ValueError(f"a graph on {n:,} vertices {lengths}")
    return kind, n, body


def looks_like(sample: list[tuple[int, str]]) -> bool:
    """Whether these, the first lines of a file, are graphs. Their lengths must be exactly right."""
    lines = [line for _, line in sample[:50]]
    good = 0
    for line in lines:
        text = _bare(line)
        if _HEADER.match(line) or (len(text) > 1000 and re.fullmatch("[:&]?~[?-~]*", text)):
            return True
        try:
            if text.strip("XxSs") and _parse(text):  # those are rows of a picture
                good += 1
        except ValueError:
            continue
    rest = [line for line in lines if not _REMARK.match(line)]
    return good > 0 and 2 * good >= len(rest) and not any(" " in line for line in rest[good:][3:])


def _packed(body: str) -> Array:
    """The bits, eight to a byte, and then some zeros. It is base 64 in another alphabet."""
    digits = body.encode().translate(_TO_BASE64) + b"A" * (4 - len(body) % 4)
    return np.frombuffer(binascii.a2b_base64(digits), np.uint8)


@cache
def _layout(directed: bool, n: int) -> tuple[Array, Array, Array]:
    """For each entry of the matrix, its bit (-1 on the diagonal) and its column; and row starts."""
    rows, columns = np.divmod(np.arange(n * n, dtype=np.int32), n)
    low, high = np.minimum(rows, columns), np.maximum(rows, columns)
    bit = rows * n + columns if directed else high * (high - 1) // 2 + low
    return np.where(rows == columns, -1, bit).astype(np.int64), columns, np.arange(n + 1) * n


def _dense(place: str, n: int, body: str, directed: bool) -> Graph:
    """Of a large graph only the bits that are set are laid out, so memory follows the edges."""
    packed = _packed(body)
    if n <= SMALL:
        bits, columns, starts = _layout(directed, n)
        [arcs] = np.unpackbits(packed).view(bool).take(bits).nonzero()
        return Graph(n, arcs.searchsorted(starts), columns.take(arcs), directed)
    require_edges(place, int(np.bitwise_count(packed).sum(dtype=np.int64)))
    busy = np.flatnonzero(packed)
    at, bit = np.divmod(np.flatnonzero(np.unpackbits(packed[busy])), 8)
    ranks = busy[at] * 8 + bit
    starts = np.arange(n + 1) * n if directed else np.arange(n + 1) * np.arange(-1, n) // 2
    ranks = ranks[ranks < starts[-1]]
    tails = np.searchsorted(starts, ranks, side="right") - 1
    return Graph.from_edges(n, np.column_stack([tails, ranks - starts[tails]]), directed)


def _sparse(place: str, n: int, body: str) -> Graph:
    """sparse6 is a list of (b, x): add b to v; then x > v sets v = x, and x <= v is an edge.

    So v less the running sum of b is a running maximum, and no loop over the list is needed.
    """
    k = (n - 1).bit_length()
    count = 6 * len(body) // (k + 1)
    require_edges(place, count - n)
    items = np.unpackbits(_packed(body))[: count * (k + 1)].reshape(count, k + 1)
    x = np.zeros(count, dtype=np.int64)
    for column in items.T[1:]:
        x = x << 1 | column
    added = np.cumsum(items[:, 0], dtype=np.int64)
    v = np.maximum.accumulate(np.concatenate([[0], x - added]))[:-1] + added
    return Graph.from_edges(n, np.column_stack([x, v])[(x <= v) & (v < n)])


def on_line(name: str, line: str, number: int, is_top: bool = False) -> Network | None:
    """One line of a stream. None for a blank line, a remark, or a title at the top."""
    place, text = f"{name}, line {number}", _bare(line)
    if not text or _REMARK.match(text):
        return None
    try:
        kind, n, body = _parse(text)
    except ValueError as error:
        if is_top and text.isalpha() and text[1:].islower():
            warn(f"{place}: {brief(text)} is taken for a title")
        elif not ((is_top or number == 1) and _TITLE.match(text[:200])):
            raise InputError(f"{place}: {error}") from None
        return None
    require_vertices(place, n)
    graph = _sparse(place, n, body) if kind == ":" else _dense(place, n, body, kind == "&")
    return Network(graph, range(n), place)


def _whole_lines(name: str, pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, as soon as they arrive. The size limit holds for each graph."""
    waiting: list[str] = []
    size, number = 0, 1
    for piece in itertools.chain(pieces, ["\n"]):
        size += len(piece)
        if size > limits.FILE_BYTES:
            raise InputError(f"{name}: no whole graph within {limits.FILE_BYTES // 2**20} MB")
        whole, found, rest = piece.rpartition("\n")
        if found:
            text, waiting = "".join([*waiting, whole]), []
            if not text.isspace() and _CONTENT.search(text):
                yield from enumerate(text.split("\n"), number)
                size = len(rest)
            number += text.count("\n") + 1
        waiting.append(rest if rest.isascii() else rest[:200] + "\ufffd")  # no graph, in any case


def read_graph6(name: str, pieces: Iterable[str]) -> Iterator[Given]:
    """Each graph in turn, on the vertices 0..n-1.

    >>> [given.space.graph.edges.tolist() for given in read_graph6("-", ["Bw\\n:Bc\\n&AO"])]
    [[[0, 1], [0, 2], [1, 2]], [[0, 1], [0, 2]], [[0, 1]]]
    """
    is_top = True
    for number, line in _whole_lines(name, pieces):
        if graph := on_line(name, line, number, is_top):
            is_top = False
            yield Given(graph)
    if is_top:
        raise InputError(f"{name} holds no graph")
