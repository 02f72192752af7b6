"""Re-check a sweep's folder with no solver.

A valid certificate of some other problem proves nothing about a row. So each is also held against
its row: the same status, the same evidence, and the problem that the row's own words state.
"""

from __future__ import annotations

import csv
import io
import json
import os
import shlex
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from hamtour.check import folders
from hamtour.check.certificate import current
from hamtour.check.fields import Invalid, need
from hamtour.check.folders import CERTIFIED
from hamtour.check.sentences import counted
from hamtour.costs import cost_from_statement
from hamtour.evidence.certificates import judge, read_certificate
from hamtour.evidence.statements import problem_of, state
from hamtour.formats.families import is_named
from hamtour.formats.given import Given
from hamtour.formats.sizes import parse_size
from hamtour.model.board import Board
from hamtour.model.cost import SIGNS
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problem
from hamtour.runtime.files import PathLike
from hamtour.sweeps import exports, journal
from hamtour.sweeps.cases import is_repeatable
from hamtour.sweeps.rows import Row

OF_FILES = ("regions", "cells", "input_format")
UNCHECKED = {
    "count": ("count", "counts"),
    "solver": ("answer on a solver's word", "answers on a solver's word"),
    None: ("unknown", "unknowns"),
}


def _words(row: Row) -> dict[str, Any]:
    words: dict[str, Any] = {"piece": row.piece}
    for flag in row.flags:
        name, _, quoted = flag[2:].partition(" ")
        word, value = name.replace("-", "_"), shlex.split(quoted)[0] if quoted else True
        words[word] = [*words.get(word, []), value] if is_repeatable(word) else value
    return words


def _names(word: str, cost: Json) -> bool:
    return word.strip().lower() == cost_from_statement(cost).name.strip().lower()


def _states_the_case(row: Row, statement: Json) -> bool:
    """The row is read again. A file may be gone, so the certificate says what it held."""
    words, size = _words(row), parse_size(row.space)
    for question in (
        "longest",
        "disjoint",
        "property",
    ):  # `check_row` holds these against the claim
        words.pop(question, None)
    if any(
        cost["kind"] == "weights" for cost, *_ in statement.get("sums", ())
    ):  # a file's, or a dict
        if len(words.pop("sum", ())) != len(statement["sums"]):
            return False
        statement = {key: value for key, value in statement.items() if key != "sums"}
    for key in SIGNS:
        word = words.pop(key, None)
        if key in statement and (word is None or not _names(word, statement[key])):
            return False
        if key not in statement and word is not None and row.status != "none":
            return False
    statement = {key: value for key, value in statement.items() if key not in SIGNS}
    if not row.from_file:
        space = row.space if is_named(row.space) else size
        return space is not None and state(read_problem(space, problem_words(words))) == statement
    stated = problem_of(statement)
    if size is not None and (
        not isinstance(stated.space, Board) or stated.space.shape != size.shape
    ):
        return False
    if ("regions" in words) != (stated.regions is not None):
        return False
    bare = replace(stated.space, wrap=()) if isinstance(stated.space, Board) else stated.space
    in_file = {key: stated.value_of(key) for key in ("start", "clues", "require")}
    if words.pop("waypoints", False):
        in_file |= {key: stated.value_of(key) for key in ("end", "through")}
        words = {word: value for word, value in words.items() if word != "through"} | {"path": True}
    flags = {word: value for word, value in words.items() if word not in OF_FILES}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        again = state(read_problem(Given(bare, in_file), problem_words(flags)))
    return again == {key: value for key, value in statement.items() if key != "regions"}


def _check_certified(folder: str, row: Row) -> None:
    fields = asdict(row)
    path = folders.certificate_path(folder, fields)
    try:
        certificate = current(read_certificate(path))
        judge(certificate)
        same = _states_the_case(row, certificate["problem"])
    except (Invalid, InputError) as flaw:
        raise Invalid(f"{row.certificate}: {str(flaw).removeprefix(f'{path}: ')}") from None
    except (ValueError, TypeError, IndexError):
        raise Invalid("its flags cannot be read") from None
    need(same, f"{row.certificate} is about another problem")
    folders.check_row(fields, path, certificate)


def _check_row(folder: str, row: Row) -> None:
    if row.task == "solve" and row.count is None and row.evidence in CERTIFIED:
        return _check_certified(folder, row)
    allowed: tuple[str, str, str | None]
    if row.count is not None:
        allowed = ("count", "none" if row.count == "0" else "found", "count")
    else:
        allowed = (
            ("solve", row.status if row.optimum or "holds" in row.record() else "none", "solver")
            if row.evidence
            else (row.task, "unknown", None)
        )
    need((row.task, row.status, row.evidence) == allowed, "its status does not fit its evidence")
    return need(row.certificate is None, "it names a certificate, and claims no such evidence")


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


def _flaws(folder: str, found: journal.Journal) -> list[str]:
    rows = [*found.rows.values()]
    flaws = [f"{journal.NAME}, line {number} is damaged" for number in found.damaged]
    for row in rows:
        try:
            _check_row(folder, row)
        except Invalid as flaw:
            flaws.append(f"{row.name}: {flaw}")
    sequences = exports.b_files(rows)
    out_of_date = Path(folder, exports.OUT_OF_DATE).exists()
    for path in [] if flaws or out_of_date else exports.present(folder):
        try:
            agrees = _agrees(path, rows, sequences)
        except (ValueError, csv.Error, RecursionError):
            agrees = False
        if not agrees:
            flaws.append(f"{path.relative_to(folder)} does not say what {journal.NAME} says")
    return flaws


def check_folder(path: PathLike) -> tuple[bool, str]:
    """Whether all that can be checked holds, and a sentence that says what could not be."""
    folder = os.fspath(path)
    found = journal.read(folder)
    if flaws := _flaws(folder, found):
        more = f" (and {counted(len(flaws) - 1, 'more flaw')})" if len(flaws) > 1 else ""
        return False, f"{flaws[0]}{more}."
    kinds = Counter(row.evidence for row in found.rows.values())
    checked = sum(kinds[kind] for kind in CERTIFIED)
    reason = f"{counted(len(found.rows), 'result')}, of which {checked:,} checked by certificate."
    if rest := [counted(kinds[kind], *nouns) for kind, nouns in UNCHECKED.items() if kinds[kind]]:
        reason += f" Not checked, for want of a certificate: {', '.join(rest)}."
    if Path(folder, exports.OUT_OF_DATE).exists() and exports.present(folder):
        reason += " The tables and the page are from an earlier run, and are not checked."
    if found.torn:
        reason += " The journal's last line is unfinished, and is ignored."
    return True, reason
