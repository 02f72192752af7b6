"""Re-check a sweep's folder with no solver.

The checker holds each row against its certificate. Here named graphs are built too, and the tables
are held against the rows.
"""

from __future__ import annotations

import csv
import io
import json
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from hamtour.check import folders
from hamtour.check.fields import Invalid, need
from hamtour.check.folders import CERTIFIED
from hamtour.check.sentences import counted
from hamtour.evidence.certificates import judge, within_limits
from hamtour.evidence.statements import state
from hamtour.formats.families import is_named, named_graph
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.runtime.files import PathLike
from hamtour.sweeps import exports, journal
from hamtour.sweeps.rows import Row

UNCHECKED = {
    "count": ("count", "counts"),
    "solver": ("answer on a solver's word", "answers on a solver's word"),
    None: ("unknown", "unknowns"),
}


def _check_row(folder: str, row: Json) -> bool:
    """Whether the row rests on its certificate for what a file held. Raises Invalid."""
    is_built = is_named(row["space"])

    def check(certificate: Json) -> str:
        reason, _, _ = judge(certificate)
        if is_built:
            graph = state(Problem(named_graph(row["space"])))["graph"]
            need(certificate["problem"].get("graph") == graph, "it is about another graph")
        return reason

    try:
        with within_limits():
            sentence = folders.check_row(
                folder, row | {"from_file": False} if is_built else row, check
            )
    except InputError as error:
        raise InputError(f"{folders.name_of(row)}: {error}") from None
    return sentence is not None and not is_built and folders.takes_its_certificates_word(row)


def _terms(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith("#")]


def _agrees(path: Path, rows: Sequence[Row], sequences: dict[str, str]) -> bool:
    """Whether an export says what the journal says. The page is for the eye, and is not read."""
    text = path.read_bytes().decode("utf-8", "replace")
    if path.name == exports.JSONL:
        return [*map(json.loads, text.splitlines())] == [*map(exports.record, rows)]
    if path.name == exports.CSV:
        csv.field_size_limit(max(csv.field_size_limit(), len(text)))
        columns = exports.columns_for(rows)
        lines = [[*columns], *(exports.csv_fields(row, columns) for row in rows)]
        written = [[f.encode("utf-8", "backslashreplace").decode() for f in line] for line in lines]
        return [*csv.reader(io.StringIO(text, newline=""))] == written
    return path.name == exports.PAGE or _terms(text) == _terms(sequences.get(path.name, ""))


def _flaws(folder: str, found: journal.Journal) -> tuple[list[str], int]:
    """With the number of rows that rest on their certificates for what a file held."""
    rows, unnamed = [*found.rows.values()], 0
    flaws = [f"{journal.NAME}, line {number} is damaged" for number in found.damaged]
    if flaws:
        return flaws, 0
    for row in folders.rows_of(folder):
        try:
            unnamed += _check_row(folder, row)
        except Invalid as flaw:
            flaws.append(f"{folders.name_of(row)}: {flaw}")
    sequences = exports.b_files(rows)
    out_of_date = Path(folder, exports.OUT_OF_DATE).exists()
    for path in [] if flaws or out_of_date else exports.present(folder):
        try:
            agrees = _agrees(path, rows, sequences)
        except (ValueError, csv.Error, RecursionError):
            agrees = False
        if not agrees:
            flaws.append(f"{path.relative_to(folder)} does not say what {journal.NAME} says")
    return flaws, unnamed


def check_folder(path: PathLike) -> tuple[bool, str]:
    """Whether all that can be checked holds, and a sentence that says what could not be."""
    folder = os.fspath(path)
    found = journal.read(folder)
    try:
        flaws, unnamed = _flaws(folder, found)
    except Invalid as flaw:
        return False, f"{flaw}."
    if flaws:
        more = f" (and {counted(len(flaws) - 1, 'more flaw')})" if len(flaws) > 1 else ""
        return False, f"{flaws[0]}{more}."
    kinds = Counter(row.evidence for row in found.rows.values())
    checked = sum(kinds[kind] for kind in CERTIFIED)
    reason = f"{counted(len(found.rows), 'result')}, of which {checked:,} checked by certificate."
    if rest := [counted(kinds[kind], *nouns) for kind, nouns in UNCHECKED.items() if kinds[kind]]:
        reason += f" Not checked, for want of a certificate: {', '.join(rest)}."
    reason += folders.caveat(unnamed)
    if Path(folder, exports.OUT_OF_DATE).exists() and exports.present(folder):
        reason += " The tables and the page are from an earlier run, and are not checked."
    if found.torn:
        reason += " The journal's last line is unfinished, and is ignored."
    return True, reason
