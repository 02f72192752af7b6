import re
import shlex

import pytest

from hamtour.questions.reading import read_problem


@pytest.fixture
def saved(tmp_path):
    """Save text or bytes in a file, and give its path."""

    def save(content, name="input.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(saved):
    """The problem in a file with this content."""
    return lambda content, name="input.txt", **words: read_problem(saved(content, name), words)


def ways_in(message):
    """The ways on that a refusal offers, each as keywords."""
    for way in re.findall(r"\((--(?:[^()']|'[^']*')+)\)", message):
        flags, words = shlex.split(way.replace("--no-edge=", "--no-edge ")), {}
        for flag, value in zip(flags[::2], flags[1::2], strict=True):
            key = flag[2:].replace("-", "_")
            words[key] = [*words.get(key, []), value] if key == "no_edge" else value
        yield words


@pytest.fixture
def offered():
    return lambda refusal: list(ways_in(str(refusal)))
