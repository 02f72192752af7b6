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
