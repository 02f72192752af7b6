"""Re-check a sweep's folder with no solver.

The checker holds each row against its certificate. Here named graphs are built too, and the tables
are held against the rows.
"""

from __future__ import annotations

import os
from collections import Counter
from pathlib import Path

from hamtour.check import folders
from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.reading import Invalid, need
from hamtour.check.sentences import counted
from hamtour.evidence.certificates import judge, within_limits
from hamtour.evidence.statements import state
from hamtour.formats.families import is_named, named_graph
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.runtime.files import PathLike
from hamtour.sweeps import exports, journal

UNCHECKED = {
    "count": ("count", "counts"),
    "solver": ("answer on a solver's word", "answers on a solver's word"),
    None: ("unknown", "unknowns"),
}


def _check_row(folder: str, row: Json) -> list[str]:
    """What the row says beyond its certificate. Raises Invalid."""
    is_built = is_named(row["space"])

    def prove(certificate: Json) -> Proved:
        proved = judge(certificate)
        if is_built:
            graph = state(Problem(named_graph(row["space"])))["graph"]
            need(certificate["problem"].get("graph") == graph, "it is about another graph")
        return proved

    if is_built:
        row = row | {"from_file": False}
    try:
        with within_limits():
            proved = folders.check_row(folder, row, prove)
    except InputError as error:
        raise InputError(f"{folders.name_of(row)}: {error}") from None
    if proved is None:
        return []
    has_own_weights = is_built and folders.costs_named(row["words"]) - {"cost"}
    need(not has_own_weights, "a named graph has no such cost")
    return folders.left_open(row, proved, is_built)


def check_folder(path: PathLike) -> tuple[bool, str]:
    """Whether all that can be checked holds, and a sentence that says what could not be."""
    folder = os.fspath(path)
    journal.version_of(folder)
    rows, flaws, left_open, number = {}, [], Counter[str](), 1
    try:
        for number, stated in enumerate(folders.rows_of(folder), 2):
            if (row := journal.sound_row(stated)) is None:
                raise Invalid(f"{journal.NAME}, line {number} is damaged")
            rows[row.key] = row
            try:
                left_open.update(_check_row(folder, stated))
            except Invalid as flaw:
                flaws.append(f"{folders.name_of(stated)}: {flaw}")
    except Invalid as flaw:
        return False, f"{flaw}."
    is_out_of_date = Path(folder, exports.OUT_OF_DATE).exists()
    if not flaws and not is_out_of_date:
        stale = exports.stale(folder, [*rows.values()])
        flaws = [f"{name} does not say what {journal.NAME} says" for name in stale]
    if flaws:
        more = f" (and {counted(len(flaws) - 1, 'more flaw')})" if len(flaws) > 1 else ""
        return False, f"{flaws[0]}{more}."
    kinds = Counter(
        "count" if row.task == "count" and row.evidence else row.evidence for row in rows.values()
    )
    checked = sum(kinds[kind] for kind in folders.CERTIFIED)
    reason = f"{counted(len(rows), 'result')}, of which {checked:,} checked by certificate."
    if rest := [counted(kinds[kind], *nouns) for kind, nouns in UNCHECKED.items() if kinds[kind]]:
        reason += f" Not checked, for want of a certificate: {', '.join(rest)}."
    reason += folders.caveats(left_open)
    if is_out_of_date and exports.present(folder):
        reason += " The tables and the page are from an earlier run, and are not checked."
    if Path(folder, journal.NAME).read_bytes().removesuffix(b"\n").count(b"\n") >= number:
        reason += " The journal's last line is unfinished, and is ignored."
    return True, reason
