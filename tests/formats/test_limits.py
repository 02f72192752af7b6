import gzip
import os
import subprocess
import sys

import pytest

from hamtour.formats import rows
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problems

HCP = "DIMENSION : {}\nEDGE_DATA_SECTION\n1 2\n2 3\n-1\n"


@pytest.mark.parametrize(
    "text",
    [
        HCP.format(10**9),
        "p edge 1000000000 1\ne 1 2\n",
        "p edge 5 1000000000\ne 1 2\n",
        ":~~?zekg?\n",
    ],
)
def test_a_header_past_the_limits(read, text):
    with pytest.raises(InputError, match="limit"):
        read(text)


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("FILE_BYTES", "1 2\n2 3\n3 1\n"),
        ("GRAPH_VERTICES", "a b\nc d\ne a\n"),
        ("GRAPH_VERTICES", "1 2\n3 4\n5 1\n"),
        ("GRAPH_ARCS", "1 2\n2 3\n3 1\n"),
        ("PICTURE_CELLS", "...\n...\n"),
        ("PICTURE_CELLS", ". . .\n. . .\n"),
    ],
)
def test_content_past_the_limits(read, monkeypatch, limit, text):
    assert read(text).n > 2
    monkeypatch.setattr(limits, limit, 4)
    with pytest.raises(InputError, match="limit"):
        read(text)


def test_a_line_past_the_limit(read, monkeypatch):
    monkeypatch.setattr(rows, "LONGEST_LINE", 1000)
    with pytest.raises(InputError, match="line 3: longer than"):
        read("1 2\n2 3\n3 " + "4" * 2 * rows.BLOCK)


def test_a_stream_of_graphs_may_be_longer_than_a_file(saved, monkeypatch):
    monkeypatch.setattr("hamtour.formats.sources.CHUNK", 30)
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    assert len(list(read_problems(saved("Bw\n" * 100), {}))) == 100
    for filler in ("\n", "A", "# no graph\n"):
        with pytest.raises(InputError, match="no whole graph"):
            list(read_problems(saved("Bw\n" * 20 + filler * 200), {}))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize(("start", "filler"), [(b"", b"1 2\n"), (b":~", b"A")])
def test_a_bomb_is_refused_within_a_gigabyte(saved, start, filler):
    bomb = gzip.compress(start + filler * 2000) + gzip.compress(filler * 2**20, 1) * 2000
    script = 'ulimit -v 1048576; exec "$0" -m hamtour solve "$1"'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable, os.fspath(saved(bomb))], capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1 and "256 MB" in done.stderr
