"""`hamtour.encode`."""

from __future__ import annotations

import csv
import io
import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from hamtour.check.sentences import described
from hamtour.check.statement import Statement
from hamtour.encodings.dimacs import write_dimacs
from hamtour.encodings.remainders import Remainders
from hamtour.encodings.table import encoded, require_fit
from hamtour.evidence.statements import state
from hamtour.formats.phrases import inert, one_of
from hamtour.formats.tsplib import write_hcp
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime.files import PathLike, require_writable, write_text, writing
from hamtour.runtime.suffixes import HOLDS, packing_of, suffix_of
from hamtour.sweeps import ranges
from hamtour.sweeps.cases import Case
from hamtour.sweeps.families import family

FORMATS = ("cnf", "hcp")
ARCHIVES = {
    ".zip": "zip",
    ".tar": "tar",
    ".tgz": "gztar",
    ".tar.gz": "gztar",
    ".tar.bz2": "bztar",
    ".tar.xz": "xztar",
}
INDEX = "index.csv"


class _Form(NamedTuple):
    format: str
    encoding: str
    seed: int

    def write(self, problem: Problem, output: PathLike) -> tuple[int, ...]:
        """Returns the formula's variables and clauses."""
        formula = encoded(problem, self.encoding, self.seed) if self.format == "cnf" else None
        with writing(output) as file:
            if formula is None:
                write_hcp(file, problem)
                return ()
            return write_dimacs(file, problem, formula, described(Statement(state(problem))))


def _fill(folder: Path, cases: Sequence[Case], form: _Form, packing: str) -> None:
    """The index lists what has been written, even after Ctrl-C."""
    index = io.StringIO()
    rows, names = csv.writer(index, lineterminator="\n"), set[str]()
    facts = ["encoding", "seed", "variables", "clauses"] if form.format == "cnf" else []
    rows.writerow(["file", "problem", *facts])
    try:
        for number, case in enumerate(cases, 1):
            words = re.findall("[A-Za-z0-9_]+", os.path.basename(str(case)).replace("^", "to"))
            stem = "-".join(words)[:100] or "case"
            names.add(stem := f"{stem}.{number}" if stem.lower() in names else stem.lower())
            sizes = form.write(case.problem(), folder / (name := f"{stem}.{form.format}{packing}"))
            rows.writerow(
                [name, inert(case), *((form.encoding, form.seed, *sizes) if sizes else ())]
            )
    finally:
        write_text(folder / INDEX, index.getvalue())


def _archive_of(name: str) -> str | None:
    return next((kind for end, kind in ARCHIVES.items() if name.lower().endswith(end)), None)


def _write_family(cases: Sequence[Case], name: str, form: _Form) -> None:
    if name == "-" or suffix_of(name) in HOLDS:
        raise InputError(f"-o {name}: a family needs a folder, or an archive such as .zip")
    for case in cases if form.format == "cnf" else ():
        require_fit(case.problem(), form.encoding)
    if archive := _archive_of(name):
        with writing(name, packed=False) as file, tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "family")).mkdir()
            _fill(folder, cases, form, "")
            with open(shutil.make_archive(str(folder), archive, folder), "rb") as made:
                shutil.copyfileobj(made, file)
        return
    try:
        os.makedirs(name, exist_ok=True)
    except OSError as error:
        why = "it is a file, not a folder" if os.path.isfile(name) else error.strerror
        raise InputError(f"-o {name}: {why}") from None
    _fill(Path(name), cases, form, packing_of(name.rstrip(os.sep)))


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
        format: "cnf" or "hcp". By default the name of `output` decides.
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
    if format != "cnf" and (encoding or seed):
        raise InputError(
            f"--{'encoding' if encoding else 'seed'} is for a formula, not for {format}"
        )
    form = _Form(format, settings.encoding or Remainders.name, settings.seed)
    pieces = ranges.pieces(stated.get("piece"))
    is_path = isinstance(space, str | os.PathLike)
    is_range = isinstance(space, str) and ".." in space and ranges.is_size(space)
    into_folder = name.endswith(os.sep) or os.path.isdir(name) or _archive_of(name)
    if is_range or len(pieces) > 1 or into_folder or (is_path and os.path.isdir(space)):
        _write_family(family(space, **stated), name, form)
        return
    require_writable(output, format)
    form.write(read_problem(space, stated | {"piece": pieces[0]}), output)
