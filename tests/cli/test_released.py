"""What a script could rely on in the outputs of release 0.1.0 is still there.

The sample holds each command's exit code and its output. Wording, times, the method and the choice
among equal tours are free to change, so they are left out. Keys may be added.
"""

import json
import re
from pathlib import Path

import pytest

SAMPLE = json.loads((Path(__file__).parent.parent / "samples" / "outputs.json").read_text())
FREE = ("reason", "engine", "seconds", "statistics", "statement")
TOURS = ("tour", "second", "tours", "dropped", "clues")


def stable(line):
    """Of a line of JSON, the keys and the settled values. Of text, the head."""
    if not line.startswith("{"):
        return re.match(r"(graph \d+: )?[^:]*", line)[0]
    record = json.loads(line)
    if record.get("engine") == "backtrack":  # which has no statistics; see CHANGELOG.md
        record.setdefault("statistics", {})
    for key in record.keys() & FREE:
        record[key] = type(record[key]).__name__
    for key in record.keys() & TOURS:
        record[key] = record[key] and (key == "clues" or len(record[key]))
    return record


def holds(old, new):
    if isinstance(old, dict):
        return all(key in new and holds(value, new[key]) for key, value in old.items())
    return old == new


@pytest.mark.parametrize("command", SAMPLE["commands"])
def test_output(cli, command):
    for name, text in SAMPLE["files"].items():
        Path(name).write_text(text)
    code, *lines = SAMPLE["commands"][command]
    run = cli(command)
    printed = [stable(line) for line in run.out.splitlines()[: len(lines) or None]]
    assert (run.code, len(printed)) == (code, len(lines))
    assert all(map(holds, lines, printed)), printed
