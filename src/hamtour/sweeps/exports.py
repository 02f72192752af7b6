"""A sweep's results as CSV, JSON Lines and OEIS b-files."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from hamtour.check.folders import digest_of, flags_of
from hamtour.formats.phrases import inert
from hamtour.model.outcome import Json
from hamtour.runtime.files import write_text
from hamtour.sweeps.folders import opening_of
from hamtour.sweeps.journal import KEYS, STATISTICS, Row

CSV, JSONL, PAGE, B_FILES = "results.csv", "results.jsonl", "report.html", "b-files"
OUT_OF_DATE = ".exports-out-of-date"  # there from the start of a run until they are rewritten
COLUMNS = [*KEYS[:2], "flags", *KEYS[2:], "count", "convention", "certificate"]


def present(folder: str) -> list[Path]:
    paths = [Path(folder, name) for name in (CSV, JSONL, PAGE)]
    return [path for path in paths if path.exists()] + sorted(Path(folder, B_FILES).glob("b-*.txt"))


def _record(row: Row) -> Json:
    return row.record() | {"flags": " ".join(flags_of(row.words)), "certificate": row.certificate}


def _columns(rows: Sequence[Row]) -> list[str]:
    facts = dict.fromkeys(key for row in rows for key in row.facts if key not in COLUMNS)
    statistics = STATISTICS if "statistics" in facts else ()
    return [*COLUMNS, *statistics, *(key for key in facts if key != "statistics")]


def _csv_fields(row: Row, columns: Sequence[str]) -> list[str]:
    """Flags lose their dashes here, since a spreadsheet would read --path as a formula."""
    flags = "; ".join(flag.removeprefix("--") for flag in flags_of(row.words))
    fields = row.record() | row.statistics | {"flags": flags, "certificate": row.certificate}
    numbers = {key: str(fields[key]) for key in ("value", "bound") if fields.get(key) is not None}
    return [numbers.get(column) or inert(fields.get(column)) for column in columns]


def _runs_of_sizes(rows: Sequence[Row]) -> Iterator[tuple[str, dict[int, Row]]]:
    """Rows whose sizes differ only in one number, which is called n: 3xn, nxn, 2^n."""
    kinds: dict[tuple[str, str, str], list[tuple[list[int], Row]]] = {}
    for row in rows:
        if row.shape and not row.from_file and (found := re.findall("[0-9]+", row.space)):
            form = re.sub("[0-9]+", "#", row.space)
            kinds.setdefault((form, row.task, row.typed()), []).append(([*map(int, found)], row))
    for (form, _, _), members in kinds.items():
        places = range(form.count("#"))
        varying = [at for at in places if len({numbers[at] for numbers, _ in members}) > 1]
        together = all(len({numbers[at] for at in varying}) == 1 for numbers, _ in members)
        index = varying if together else varying[-1:] or [places[-1]]
        sequences: dict[str, dict[int, Row]] = {}
        for numbers, row in members:
            name = form
            for at, number in enumerate(numbers):
                name = name.replace("#", "n" if at in index else str(number), 1)
            sequences.setdefault(name, {})[numbers[index[0]]] = row
        yield from sequences.items()


def _sequences(rows: Sequence[Row]) -> dict[str, tuple[str, dict[int, Row]]]:
    """By the name of its b-file, each sequence's size and rows, if its first term is known."""
    named: dict[str, tuple[str, dict[int, Row]]] = {}
    for size, terms in _runs_of_sizes(rows):
        row = terms[min(terms)]
        words = re.findall("[A-Za-z0-9]+", f"{row.task} {size.replace('^', 'to')} {row.typed()}")
        name = "-".join(["b", *words])[:100]
        if f"{name}.txt" in named:
            name += f"-{digest_of([size, row.typed()])[:8]}"
        if row.status != "unknown":
            named[f"{name}.txt"] = size, terms
    return named


def _known(terms: dict[int, Row]) -> dict[int, Row]:
    """A b-file has no gaps, so it ends before the first term that is missing."""
    n, known = min(terms), {}
    while n in terms and terms[n].status != "unknown":
        known[n] = terms[n]
        n += 1
    return known


def _lines(terms: dict[int, Row]) -> list[str]:
    return [f"{n} {row.number or int(row.is_yes)}" for n, row in _known(terms).items()]


def _notes(size: str, terms: dict[int, Row]) -> Iterator[str]:
    from hamtour.sweeps.cases import question_for  # checking a folder loads no solver

    known = _known(terms)
    row = known[max(known)]
    question = question_for(row.task, row.words)
    yield f"hamtour {row.task} {size} {row.typed()}"
    if question.is_yes_or_no:
        yield f"a(n) is 1 if {question.meaning()}, else 0."
    elif "convention" in row.facts:
        yield f"a(n) is {question.meaning()} ({row.facts['convention']})."
    else:
        yield f"a(n) is {question.meaning()}, or 0 if there is no tour."
    unproved = [
        n for n, x in known.items() if "solver" in (x.evidence, x.facts.get("bound_evidence"))
    ]
    if unproved:
        yield f"These rest on a solver's word: n = {', '.join(map(str, unproved))}."
    if len(known) < len(terms):
        yield f"Later terms are left out, since a({max(known) + 1}) is not known."


def b_files(rows: Sequence[Row]) -> dict[str, str]:
    texts = {}
    for name, (size, terms) in _sequences(rows).items():
        comments = [f"# {ascii(note)[1:-1]}" for note in _notes(size, terms)]
        texts[name] = "\n".join([*comments, *_lines(terms), ""])
    return texts


def write_tables(folder: str, rows: Sequence[Row]) -> None:
    text, columns = io.StringIO(), _columns(rows)
    csv.writer(text).writerows([columns, *(_csv_fields(row, columns) for row in rows)])
    write_text(os.path.join(folder, CSV), text.getvalue())
    write_text(os.path.join(folder, JSONL), "".join(f"{json.dumps(_record(r))}\n" for r in rows))
    texts = b_files(rows)
    for name in texts:
        os.makedirs(os.path.join(folder, B_FILES), exist_ok=True)
        write_text(os.path.join(folder, B_FILES, name), texts[name])
    for path in Path(folder, B_FILES).glob("b-*.txt"):
        if path.name not in texts and opening_of(path).startswith(b"# hamtour "):
            path.unlink()


def _csv_agrees(text: str, rows: Sequence[Row]) -> bool:
    """In the columns that it has. An earlier release wrote fewer."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    columns, *lines = csv.reader(io.StringIO(text, newline=""))
    wanted = [
        [field.encode("utf-8", "backslashreplace").decode() for field in _csv_fields(row, columns)]
        for row in rows
    ]
    is_known = columns[: len(COLUMNS)] == COLUMNS and set(columns) <= set(_columns(rows))
    return is_known and lines == wanted


def stale(folder: str, rows: Sequence[Row]) -> list[str]:
    """The tables and b-files that do not say what the rows say. The page is not read."""
    sequences = {name: _lines(terms) for name, (_, terms) in _sequences(rows).items()}

    def agrees(name: str, text: str) -> bool:
        if name == JSONL:
            return [*map(json.loads, text.splitlines())] == [*map(_record, rows)]
        if name == CSV:
            return _csv_agrees(text, rows)
        terms = [line for line in text.splitlines() if not line.startswith("#")]
        return name == PAGE or terms == sequences.get(name, [])

    names = []
    for path in present(folder):
        with contextlib.suppress(ValueError, csv.Error, RecursionError):
            if agrees(path.name, path.read_bytes().decode("utf-8", "replace")):
                continue
        names.append(path.relative_to(folder).as_posix())
    return names
