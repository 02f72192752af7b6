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

from hamtour.formats.phrases import inert
from hamtour.model.outcome import Json, Optimum
from hamtour.runtime.files import write_text
from hamtour.sweeps.folders import opening_of
from hamtour.sweeps.rows import COUNT_KEYS, SOLVE_KEYS, STATISTICS, Row, digest_of

CSV, JSONL, PAGE, B_FILES = "results.csv", "results.jsonl", "report.html", "b-files"
OUT_OF_DATE = ".exports-out-of-date"  # there from the start of a run until they are rewritten
COLUMNS = (*SOLVE_KEYS[:2], "flags", *SOLVE_KEYS[2:], *COUNT_KEYS, "certificate")


def present(folder: str) -> list[Path]:
    paths = [Path(folder, name) for name in (CSV, JSONL, PAGE)]
    return [path for path in paths if path.exists()] + sorted(Path(folder, B_FILES).glob("b-*.txt"))


def record(row: Row) -> Json:
    return row.record() | {"flags": " ".join(row.flags), "certificate": row.certificate}


def columns_for(rows: Sequence[Row]) -> tuple[str, ...]:
    statistics = STATISTICS if any(row.statistics for row in rows) else ()
    return COLUMNS + statistics + (Optimum._fields if any(row.optimum for row in rows) else ())


def csv_fields(row: Row, columns: Sequence[str]) -> list[str]:
    """Flags lose their dashes here, since a spreadsheet would read --path as a formula."""
    fields = record(row) | {"flags": "; ".join(flag[2:] for flag in row.flags)}
    fields |= row.statistics or {}
    numbers = {key: str(fields[key]) for key in ("value", "bound") if fields.get(key) is not None}
    return [numbers.get(column) or inert(fields.get(column)) for column in columns]


def _sequences(rows: Sequence[Row]) -> Iterator[tuple[str, dict[int, Row]]]:
    """Rows whose sizes differ only in one number, which is called n: 3xn, nxn, 2^n."""
    kinds: dict[tuple[str, str, str], list[tuple[list[int], Row]]] = {}
    for row in rows:
        if row.shape and not row.from_file and (found := re.findall("[0-9]+", row.space)):
            form = re.sub("[0-9]+", "#", row.space)
            kinds.setdefault((form, row.task, row.question), []).append(([*map(int, found)], row))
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


def _meaning(row: Row) -> str:
    asked = dict(flag.partition(" ")[::2] for flag in row.flags)
    if row.task == "count":
        return f"the number of tours ({row.convention})"
    if "--longest" in asked:
        return "the most cells that a tour visits, or 0 if there is no tour of any length"
    if row.optimum is not None:
        return "the value of the best tour, or 0 if there is no tour"
    if "--disjoint" in asked:
        return f"1 if there are {asked['--disjoint']} tours that share no move, else 0"
    if "--property" in asked:
        return f"1 if the graph is {asked['--property']}, else 0"
    return "1 if there is a tour, else 0"


def _is_a_solvers_word(row: Row) -> bool:
    return "solver" in (row.evidence, (row.optimum or {}).get("bound_evidence"))


def b_files(rows: Sequence[Row]) -> dict[str, str]:
    """Each sequence's file. A b-file has no gaps, so it ends before the first missing term."""
    texts: dict[str, str] = {}
    for size, terms in _sequences(rows):
        n, lines = min(terms), []
        row = terms[n]
        while n in terms and terms[n].status != "unknown":
            lines.append(f"{n} {terms[n].number or int(terms[n].status == 'found')}\n")
            n += 1
        if not lines:
            continue
        notes = [f"hamtour {row.task} {size} {row.question}", f"a(n) is {_meaning(row)}."]
        if words := [str(m) for m in range(min(terms), n) if _is_a_solvers_word(terms[m])]:
            notes.append(f"These rest on a solver's word: n = {', '.join(words)}.")
        if n <= max(terms):
            notes.append(f"Later terms are left out, since a({n}) is not known.")
        words = re.findall("[A-Za-z0-9]+", f"{row.task} {size.replace('^', 'to')} {row.question}")
        name = "-".join(["b", *words])[:100]
        if f"{name}.txt" in texts:
            name += f"-{digest_of([size, row.question])[:8]}"
        comments = (f"# {ascii(note)[1:-1]}\n" for note in notes)
        texts[f"{name}.txt"] = "".join([*comments, *lines])
    return texts


def write_tables(folder: str, rows: Sequence[Row]) -> None:
    text = io.StringIO()
    columns = columns_for(rows)
    csv.writer(text).writerows([columns, *(csv_fields(row, columns) for row in rows)])
    write_text(os.path.join(folder, CSV), text.getvalue())
    write_text(os.path.join(folder, JSONL), "".join(f"{json.dumps(record(r))}\n" for r in rows))
    sequences = b_files(rows)
    for name, terms in sequences.items():
        os.makedirs(os.path.join(folder, B_FILES), exist_ok=True)
        write_text(os.path.join(folder, B_FILES, name), terms)
    for path in Path(folder, B_FILES).glob("b-*.txt"):
        if path.name not in sequences and opening_of(path).startswith(b"# hamtour "):
            path.unlink()


def _terms(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith("#")]


def _agrees(path: Path, rows: Sequence[Row], sequences: dict[str, str]) -> bool:
    text = path.read_bytes().decode("utf-8", "replace")
    if path.name == JSONL:
        return [*map(json.loads, text.splitlines())] == [*map(record, rows)]
    if path.name == CSV:
        csv.field_size_limit(max(csv.field_size_limit(), len(text)))
        columns = columns_for(rows)
        lines = [[*columns], *(csv_fields(row, columns) for row in rows)]
        written = [[f.encode("utf-8", "backslashreplace").decode() for f in line] for line in lines]
        return [*csv.reader(io.StringIO(text, newline=""))] == written
    return path.name == PAGE or _terms(text) == _terms(sequences.get(path.name, ""))


def stale(folder: str, rows: Sequence[Row]) -> list[str]:
    """The tables and b-files that do not say what the rows say. The page is not read."""
    sequences, names = b_files(rows), []
    for path in present(folder):
        with contextlib.suppress(ValueError, csv.Error, RecursionError):
            if _agrees(path, rows, sequences):
                continue
        names.append(path.relative_to(folder).as_posix())
    return names
