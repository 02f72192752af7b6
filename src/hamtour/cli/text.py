"""Text for the terminal."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hamtour.model.graph import Reading
    from hamtour.model.problem import Problem
    from hamtour.questions.answers import Record

MOST_SHOWN = (60, 120)
METRICS = {
    "plane": "in the plane, in the units of the coordinates",
    "globe": "on the globe, in kilometres",
}


def printable(text: str) -> str:
    r"""One line, in which a user's control characters are shown and not obeyed.

    >>> print(printable("a\x1b[31m\nb"))
    a\x1b[31m\nb
    """
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def read_key(read: Reading | None) -> dict[str, Reading]:
    """The part of a JSON record that says what was read. A size has none."""
    return {} if read is None else {"read": read}


def distances(read: Reading | None) -> str | None:
    """How far apart a file's points were taken to be, in words."""
    metric = None if read is None else read.get("metric")
    return metric and METRICS.get(metric, f"by TSPLIB's rule {metric}")


def reason_of(record: Record) -> str:
    """A record's reason. Where it gives a length, it also says how that was measured."""
    metric = distances(record.read) if record.value is not None else None
    return f"{record.reason} Distances are {metric}." if metric else record.reason


def say_read(read: Reading | None, board: str = "board") -> None:
    """Say on standard error what a file was read as."""
    if read is None:
        return
    if read["edges"] is None:
        what = f"a {board} with {read['vertices']:,} cells"
    elif read["directed"]:
        what = f"a directed graph with {read['vertices']:,} vertices and {read['edges']:,} arcs"
    else:
        what = f"an undirected graph with {read['vertices']:,} vertices and {read['edges']:,} edges"
    if metric := distances(read):
        what += f", and distances {metric}"
    print(f"hamtour: read {what} (format: {read['format']})", file=sys.stderr)


def show_read(problem: Problem) -> None:
    """Say what a problem's file was read as, and show a board that is small enough."""
    from hamtour.model.board import Board

    space = problem.space
    say_read(space.read, f"{space.name} board")
    if space.read is None or not isinstance(space, Board):
        return
    if all(side <= most for side, most in zip(space.shape, MOST_SHOWN, strict=False)):
        from hamtour.formats.pictures import picture_of

        print(picture_of(problem), file=sys.stderr)


class Totals:
    """What the graphs of one file were read as."""

    def __init__(self) -> None:
        self.format: str | None = None
        self.graphs = self.directed = self.vertices = self.edges = 0

    def add(self, read: Reading | None) -> None:
        if read is not None:
            self.format = read["format"]
            self.graphs += 1
            self.directed += read["directed"]
            self.vertices += read["vertices"]
            self.edges += read["edges"] or 0

    def say(self) -> None:
        if self.format is not None:
            sys.stderr.write(
                f"hamtour: read {self.graphs:,} graphs, {self.directed or 'none'} of them "
                f"directed, with {self.vertices:,} vertices and {self.edges:,} edges in all "
                f"(format: {self.format})\n"
            )
