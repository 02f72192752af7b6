"""`hamtour.encode`."""

from __future__ import annotations

from typing import Any, Unpack

from hamtour.check.sentences import described
from hamtour.check.statement import Statement
from hamtour.encodings.remainders import moduli, write_dimacs
from hamtour.evidence.statements import state
from hamtour.formats.phrases import one_of
from hamtour.formats.tsplib import write_hcp
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.words import ProblemWords
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problem
from hamtour.runtime.files import PathLike, require_writable, writing
from hamtour.runtime.suffixes import suffix_of

FORMATS = ("cnf", "hcp")


def encode(
    space: Any, output: PathLike, *, format: str | None = None, **words: Unpack[ProblemWords]
) -> None:
    """Write the problem for other solvers: a self-contained DIMACS formula, or a TSPLIB graph.

    The formula has one model for each tour in each allowed direction, and a header that explains
    its variables.

    Args:
        space: A board or a graph, as for `solve`.
        output: The file to write. A name that ends in .gz, .bz2 or .xz is packed, and "-" is
            standard output.
        format: "cnf" or "hcp". By default the name of `output` decides.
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
    implied = "hcp" if suffix_of(output) == ".hcp" else "cnf"
    format = one_of("format", format or implied, FORMATS)
    require_writable(output, format)
    problem = read_problem(space, problem_words(words))
    if format == "hcp":
        with writing(output) as file:
            write_hcp(file, problem)
        return
    most = limits.ENCODED_CLAUSES
    each = sum(moduli(min(problem.n + 1, most))) + 6
    if each * problem.n > most or each * (problem.arc_bound(most) + 3 * problem.n) > most:
        raise InputError(
            f"{problem.space.name} has {limits.amount(problem.n)} {problem.nouns}, and its formula "
            f"would pass the limit of {most:,} clauses; `hamtour solve` may still answer it"
        )
    with writing(output) as file:
        write_dimacs(file, problem, described(Statement(state(problem))))
