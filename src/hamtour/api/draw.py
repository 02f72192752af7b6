"""`hamtour.draw`."""

from __future__ import annotations

import io
import os
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

import numpy as np

from hamtour.check.kernel.reading import Invalid
from hamtour.drawing import names
from hamtour.drawing.compose import caption_of
from hamtour.drawing.documents import Section
from hamtour.drawing.legend import annotated
from hamtour.drawing.render import document, encode, notebook_bundle, render
from hamtour.drawing.scene import Scene, printable
from hamtour.evidence.certificates import is_certificate, read_certificate, rebuilt
from hamtour.evidence.tours import first_flaw
from hamtour.formats import writers
from hamtour.formats.points import with_points
from hamtour.formats.sources import opened
from hamtour.formats.tours import NotATour, read_tour
from hamtour.model.errors import InputError
from hamtour.model.graph import Network
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.questions.answers import Answer, Theorem
from hamtour.questions.exists import right_steps
from hamtour.questions.options import problem_words, refuse
from hamtour.questions.reading import read_problem
from hamtour.runtime.files import PathLike, require_outputs, require_writable, writing
from hamtour.runtime.suffixes import suffix_of

GRID = "grid"
MOST_GRID_CELLS = names.ROOM["png"]


@dataclass(frozen=True, eq=False)
class Picture:
    """A drawing, which a notebook shows inline. `data` is the content of its file."""

    format: str
    data: bytes = field(repr=False)
    _inline: Callable[[], dict[str, str]] = field(repr=False)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        if self.format == GRID:
            return {"text/plain": self.data.decode()}
        return self._inline()


def _chosen_format(name: str | None, output: PathLike | None) -> str:
    if name is not None:
        chosen = GRID if name.lower() == GRID else names.picture_format(name, None)
        if chosen is None:
            raise InputError(f"--format {name}: `draw` writes svg, png, pdf, tikz, html or grid")
        return chosen
    if output is None or os.fspath(output) == "-":
        return "svg" if output is None else GRID
    path = os.fspath(output)
    chosen = GRID if suffix_of(path) == ".txt" else names.picture_format(None, path)
    if chosen is None:
        raise InputError(
            f"{path}: end the name in .svg, .png, .pdf, .tex, .html or .txt, or add --format"
        )
    return chosen


def _name_of(source: Any, otherwise: str = "this") -> str:
    return os.fspath(source) if isinstance(source, str | os.PathLike) else otherwise


def _is_a_space(source: Any) -> bool:
    if isinstance(source, str | os.PathLike) and os.path.isfile(source):
        with opened(source) as file:
            return not is_certificate(file.head())
    is_standard_input = isinstance(source, str) and source == "-"
    return not is_standard_input and not isinstance(source, dict | Answer | Theorem)


def _may_be_a_tour(source: Any, problem: Problem) -> bool:
    """A numbered grid reads as a full set of clues. A list of cells reads as the edges of a graph
    on some numbers, in which the first row or column is joined to all the others."""
    space = problem.space
    if not isinstance(space, Network):
        return len(problem.clues) == problem.n
    is_edge_list = space.read is not None and space.read["format"] == "edges"
    is_listed = is_edge_list or isinstance(source, list | tuple)
    is_numbered = all(space.spell(vertex).isdecimal() for vertex in range(space.n))
    return is_listed and is_numbered and space.n - 1 in np.diff(space.graph.indptr)


def _theorem(certificate: Json, format: str, at: str | None) -> Picture:
    """The proof, or the part of it for one size. A single picture holds its table or its lemma."""
    from hamtour.exporting.proofs import Proof
    from hamtour.theorems.family import read_size

    proof = Proof(certificate)
    title = proof.theorem.sentence
    if at is None:
        figure = proof.table()
        sections, caption = proof.sections(), f"{title} {figure.text}"
    else:
        _, title, lemma, sides = proof.at(at, read_size(at, proof.family.is_power))
        if lemma is None:
            raise InputError(f"--at {at}: the theorem leaves this size open")
        section = proof.section([lemma], sides)
        figure, caption = section.figures[0], f"{at}. {title}"
        sections = iter([Section(str(at), [title, proof.theorem.sentence]), section])
    scene = annotated(replace(figure.scene or Scene(0, 14, []), title=title), [], caption)
    if format in ("html", "pdf", "tikz"):
        data = document(title, [*sections], proof.lookup(), format)
    else:
        data = f"{title}\n".encode() if format == GRID else encode(scene, format)
    return Picture(format, data, lambda: {"image/svg+xml": encode(scene, "svg").decode()})


def _written_on(source: Any, on: Any, words: Json, format: str) -> tuple[Problem, Outcome]:
    """A space with what is written on it: a tour, an attempt at one, or nothing."""
    problem = read_problem(source if on is None else on, words, drawn=True)
    if on is None and _may_be_a_tour(source, problem):
        raise InputError(
            f"{_name_of(source)} may be a tour: give its space with --on SPACE, or on=SPACE. "
            "If it is a space, name it by --on alone"
        )
    if format != GRID:
        names.require_drawable(problem, format)
    if on is None or source is None:
        return problem, Outcome("unknown", "", attempt=0)
    try:
        written = read_tour(source, problem)
    except NotATour as error:
        raise InputError(f"{_name_of(source)} is not a tour: {error}") from None
    flaw = first_flaw(problem, written.order, written.spell)
    if flaw is None:
        return problem, Outcome("found", "check", tour=written.order)
    warnings.warn(f"{_name_of(source)} is not a tour: {flaw}", stacklevel=3)
    reason, right = f"{flaw[0].upper()}{flaw[1:]}.", right_steps(problem, written.order)
    return problem, Outcome("unknown", "check", reason, written.order, attempt=right)


def _certified(source: Any, format: str, at: str | None) -> tuple[Problem, Outcome] | Picture:
    """What an answer or a certificate holds. A theorem has no one problem, and is drawn here."""
    if isinstance(source, Answer):
        return source._problem, source._outcome
    name = _name_of(source, "the certificate")
    try:
        certificate = (
            source.certificate if isinstance(source, Theorem) else read_certificate(source)
        )
        if certificate.get("claim") == "theorem":
            return _theorem(certificate, format, at)
        if certificate.get("claim") == "recount":
            raise InputError(f"{name} certifies a count, and holds no tour; `solve -o` draws one")
        return rebuilt(certificate)
    except Invalid as flaw:
        raise InputError(f"{name} is invalid: {flaw}") from None


def _picture(problem: Problem, outcome: Outcome, format: str, pos: Any, caption: bool) -> Picture:
    if pos is not None:
        if not isinstance(problem.space, Network):
            raise InputError("pos places the vertices of a graph, and a board has its own places")
        problem = replace(problem, space=with_points(problem.space, pos))
    data = _grid(problem, outcome) if format == GRID else render(problem, outcome, format, caption)
    return Picture(format, data, lambda: notebook_bundle(problem, outcome, caption))


def _grid(problem: Problem, outcome: Outcome) -> bytes:
    """The numbered grid; for a cube or graph, the vertices in order; for no tour, the caption."""
    has_tour = outcome.tour is not None or outcome.evidence == "basis"
    if not has_tour or outcome.attempt is not None:
        return f"{printable(caption_of(problem, outcome))}\n".encode()
    if outcome.tour is None or len(outcome.tour) > MOST_GRID_CELLS:
        raise InputError(f"this tour of {problem.space.name} is drawn only as a picture; use -o")
    listed = isinstance(problem.space, Network) or names.is_charted(problem.space)
    file = io.BytesIO()
    format = writers.choose_format(problem, None if listed else GRID, None)
    writers.write_tour(file, problem, [outcome.tour], format)
    return file.getvalue()


def draw(
    source: Any = None,
    output: PathLike | None = None,
    *,
    on: Any = None,
    at: str | None = None,
    format: str | None = None,
    pos: Mapping[Any, Any] | None = None,
    caption: bool = True,
    **words: Unpack[ProblemWords],
) -> Picture:
    """Draw a tour, the reason why there is none, or a theorem with its proof.

    Args:
        source: A certificate; or a space, which is drawn unsolved; or a written tour on a given
            space, whose first bad step is marked. In Python, also an `Answer`, a dict or a
            sequence of cells.
        output: Write the picture to this file.
        on: The space of a written tour, as for `solve`.
        at: Draw only a theorem's argument for this size, such as 8x20.
        format: svg, png, pdf, tikz, html or grid. By default it follows the output's suffix, and on
            standard output is grid. In Python, with no output, it is "svg".
        pos: For a graph, each vertex's x and y. By default, a NetworkX graph's attribute `pos`.
        caption: Write the key and the caption under the picture.
        **words: With `on`, the rest of the problem, as for `solve`.

    Returns:
        A picture, whose `data` is the content of its file. A notebook shows it inline.

    Raises:
        InputError: The certificate does not check, or the space is too large to draw.

    Examples:
        >>> draw([(0, 0), (0, 1), (1, 1), (1, 0)], on="2x2", piece="wazir").data[:4]
        b'<svg'
    """
    format = _chosen_format(format, output)
    require_outputs([output], [source, on, words.get("regions")])
    if output is not None:
        require_writable(output, "text" if format == GRID else format)
    if on is None and source is None:
        raise InputError("give a certificate, a space, or a tour with --on SPACE")
    stated = problem_words(words)
    if on is not None or _is_a_space(source):
        found: tuple[Problem, Outcome] | Picture = _written_on(source, on, stated, format)
    else:
        refuse(stated, "goes with --on SPACE: a certificate states its own problem")
        found = _certified(source, format, at)
    if at is not None and not isinstance(found, Picture):
        raise InputError("--at takes a theorem, from `prove`; this is about one problem")
    picture = found if isinstance(found, Picture) else _picture(*found, format, pos, caption)
    if output is not None:
        with writing(output) as file:
            file.write(picture.data)
    return picture
