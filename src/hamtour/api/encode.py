"""`hamtour.encode`."""

from __future__ import annotations

import csv
import io
import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from hamtour.check.kernel.statement import Statement
from hamtour.check.sentences import described
from hamtour.encodings.dimacs import write_dimacs
from hamtour.encodings.remainders import Remainders
from hamtour.encodings.table import encoded, require_fit
from hamtour.evidence.statements import state
from hamtour.formats.phrases import inert, one_of
from hamtour.formats.tsplib import write_hcp
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.questions.options import problem_words, refuse, settings_of
from hamtour.questions.reading import Several, read_problem
from hamtour.runtime.files import PathLike, require_outputs, require_writable, write_text, writing
from hamtour.runtime.suffixes import HOLDS, packing_of, suffix_of
from hamtour.sweeps.cases import Case
from hamtour.sweeps.families import family, is_range, pieces
from hamtour.sweeps.folders import prepare_folder

FORMATS = ("cnf", "hcp")
INDEX = "index.csv"
COLUMNS = ["file", "problem", "encoding", "seed", "variables", "clauses"]


class _Form(NamedTuple):
    format: str
    encoding: str
    seed: int

    def write(self, problem: Problem, output: PathLike) -> tuple[object, ...]:
        """Returns what the index says of a formula."""
        formula = encoded(problem, self.encoding, self.seed) if self.format == "cnf" else None
        with writing(output) as file:
            if formula is None:
                write_hcp(file, problem)
                return ()
            title = described(Statement(state(problem)))
            return self.encoding, self.seed, *write_dimacs(file, problem, formula, title)


def _named(cases: Sequence[Case], suffix: str) -> dict[str, Case]:
    """The name of each case's file."""
    named: dict[str, Case] = {}
    for number, case in enumerate(cases, 1):
        words = re.findall("[a-z0-9_]+", str(case).lower().replace("^", "to"))
        stem = "-".join(words)[:100] or "case"
        named[f"{stem}.{number}{suffix}" if stem + suffix in named else stem + suffix] = case
    return named


def _read_index(path: Path) -> dict[str, list[str]] | None:
    """Each line of an index, by its file. None if this is not an index of ours."""
    try:
        head, *rows = csv.reader(path.read_text("utf-8").splitlines(keepends=True))
    except (OSError, ValueError, csv.Error):
        return None
    is_ours = head in (COLUMNS, COLUMNS[:2]) and all(len(row) == len(head) for row in rows)
    return {row[0]: row for row in rows} if is_ours else None


def _fill(folder: Path, cases: Mapping[str, Case], form: _Form) -> None:
    """The index lists what has been written, by earlier runs too, and even after Ctrl-C."""
    index = _read_index(folder / INDEX) or {}
    try:
        for name, case in cases.items():
            facts = form.write(case.problem(), folder / name)
            index[name] = [name, inert(case), *map(str, facts)]
    finally:
        width = max(map(len, index.values()), default=len(COLUMNS))
        rows = [COLUMNS[:width], *(row + [""] * (width - len(row)) for row in index.values())]
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
        write_text(folder / INDEX, text.getvalue())


def _archive_of(name: str) -> str | None:
    kinds = shutil.get_unpack_formats()
    return next((kind for kind, ends, _ in kinds if name.lower().endswith(tuple(ends))), None)


def _write_family(cases: Sequence[Case], name: str, form: _Form, inputs: list[object]) -> None:
    if name == "-" or suffix_of(name) in HOLDS:
        raise InputError(f"-o {name}: a family needs a folder, or an archive such as .zip")
    if form.format == "cnf":
        for case in cases:
            require_fit(case.problem(), form.encoding)
    if archive := _archive_of(name):
        require_outputs([name], inputs)
        with writing(name, packed=False) as file, tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "family")
            folder.mkdir()
            _fill(folder, _named(cases, f".{form.format}"), form)
            with open(shutil.make_archive(str(folder), archive, folder), "rb") as made:
                shutil.copyfileobj(made, file)
        return
    named = _named(cases, f".{form.format}{packing_of(name.rstrip(os.sep))}")
    index = _read_index(Path(name, INDEX))
    ours = [] if index is None else {INDEX, *index}
    prepare_folder("-o", name, [INDEX, *named], lambda file: file in ours, inputs)
    _fill(Path(name), named, form)


def _is_a_family(space: Any) -> bool:
    if isinstance(space, str) and ".." in space and is_range(space):
        return True
    return isinstance(space, str | os.PathLike) and os.path.isdir(space)


def encode(
    space: Any,
    output: PathLike,
    *,
    format: str | None = None,
    encoding: str | None = None,
    seed: int = 0,
    **words: Unpack[ProblemWords],
) -> None:
    """Write the problem for other solvers: a self-contained DIMACS formula, or a TSPLIB graph.

    The formula's header states the problem and the encoding, and explains the variables.

    Args:
        space: A board or a graph, as for `solve`; or a family, as for `sweep`.
        output: The file to write. A name that ends in .gz, .bz2 or .xz is packed, and "-" is
            standard output. A family goes into a folder, a .zip or a .tar, with an index.
        format: "cnf" or "hcp". By default the output's name decides.
        encoding: "remainders" (the default), "positions", "elimination", or "cuts" for the
            formula of covers by cycles.
        seed: Shuffle the vertices.
        **words: The rest of the problem, as for `solve`.

    Raises:
        InputError: The input is bad, or the formula would be past the limit on its size.

    Examples:
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     encode("3x4", file := pathlib.Path(folder, "board.hcp"))
        ...     file.read_text().splitlines()[2]
        'DIMENSION : 12'
    """
    name, stated = os.fspath(output), problem_words(words)
    format = one_of("format", format or ("hcp" if suffix_of(name) == ".hcp" else "cnf"), FORMATS)
    settings = settings_of({"encoding": encoding, "seed": seed})
    if format != "cnf":
        refuse({"encoding": encoding, "seed": seed or None}, f"is for a formula, not for {format}")
    form = _Form(format, settings.encoding or Remainders.name, settings.seed)
    (piece, *more), inputs = pieces(stated.get("piece")), [space, stated.get("regions")]
    is_folder = name.endswith(os.sep) or os.path.isdir(name) or _archive_of(name)
    if not (is_folder or more or _is_a_family(space)):
        require_outputs([output], inputs)
        require_writable(output, format)
        try:
            form.write(read_problem(space, stated | {"piece": piece}), output)
            return
        except Several as several:
            if space == "-":
                raise InputError(f"{several}; or end the name of a folder in {os.sep}") from None
    _write_family(family(space, **stated), name, form, inputs)
