"""Getting an answer out: its tour as a file or a picture, its certificate, one of its positions."""

from __future__ import annotations

import itertools
import os
import time
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np

from hamtour.constructive.cube import mirrored
from hamtour.drawing.names import picture_format, require_drawable
from hamtour.evidence.certificates import certificate_of, write_certificate
from hamtour.evidence.tours import checked_words
from hamtour.formats.writers import choose_format, write_cube_words, write_tour
from hamtour.graphs.gray import Code, Walk
from hamtour.model import limits
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer, answer_of
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_writable, writing, writing_until
from hamtour.runtime.suffixes import suffix_of

GRACE = 1.0  # seconds for writing an answer that came just in time
QUICKLY_WRITTEN = 20_000  # cells


def format_for(problem: Problem, name: str | None, output: PathLike | None) -> str:
    """The tour's or picture's format. Whatever would stop the writing is refused now."""
    picture = picture_format(name, output)
    format = picture or choose_format(problem, name, output)
    if output is not None:
        require_writable(output, format)
    if picture:
        require_drawable(problem, picture)
    return format


def _long_words(walk: Walk) -> Iterator[Array]:
    vertices = walk.vertices()
    while block := [*itertools.islice(vertices, 64)]:
        yield np.array(block, dtype=object if len(walk.basis) > 64 else np.uint64)


def _mirrored_blocks(walk: Walk) -> Iterator[Array]:
    """Mirroring a code's words mirrors every vertex, at no cost."""
    k = len(walk.basis)
    for first, words in walk.codes():
        yield from Code(mirrored(first, k), [mirrored(word, k) for word in words]).blocks()


def _write_cube(file: BinaryIO, problem: Problem, words: list[int], format: str) -> None:
    walk, weights = Walk(problem, words), {word.bit_count() for word in words}
    if len(words) > 63:
        write_tour(file, problem, _long_words(walk), format)
    elif format == "binary":
        write_cube_words(file, checked_words(_mirrored_blocks(walk), weights))
    else:
        write_tour(file, problem, checked_words(walk.blocks(), weights), format)


def _in_time(answer: Answer, function: Any, *arguments: Any) -> Any:
    """Call a function that cannot watch the clock: in a worker, if it may outlast the limit."""
    settings, tour = answer._settings, answer._outcome.tour
    if settings.deadline is None or tour is None or len(tour) <= QUICKLY_WRITTEN:
        return function(*arguments)
    target = f"{function.__module__}:{function.__name__}"
    return workers.call(target, *arguments, settings=settings)


def written(
    answer: Answer, certificate: PathLike | None, output: PathLike | None, format: str | None
) -> Answer:
    """Write the files that were asked for. If time runs out first, the answer becomes "unknown"."""
    began, settings = time.monotonic(), answer._settings
    if settings.deadline is not None:
        deadline = began + max(settings.seconds_left, GRACE) if answer.status == "found" else None
        answer = replace(answer, _settings=replace(settings, deadline=deadline))
    try:
        if certificate is not None:
            save_certificate(answer, certificate)
        if output is not None and format is not None:
            deliver(answer, output, format)
    except Stopped as why:
        reason = f"A tour was found, but is not written: {why}."
        outcome = Outcome("unknown", answer.engine, reason, cause=why.cause)
        return answer_of(answer._problem, outcome, answer.seconds + time.monotonic() - began)
    return answer


def deliver(answer: Answer, output: PathLike, format: str) -> None:
    """Write the tour, or a picture of the answer. With no tour, no tour file is written."""
    problem, outcome = answer._problem, answer._outcome
    deadline = answer._settings.deadline
    if picture_format(format, None):
        from hamtour.drawing.render import render

        picture = _in_time(answer, render, problem, outcome, format)
        with writing(output) as file:
            file.write(picture)
    elif outcome.tour is not None:
        with writing_until(output, deadline) as file:
            write_tour(file, problem, [outcome.tour], format, csv=suffix_of(output) == ".csv")
    elif outcome.evidence == "basis":
        if problem.n > limits.WRITTEN_CELLS and os.fspath(output) != "-":
            raise InputError(
                f"{os.fspath(output)}: {limits.amount(problem.n)} cells are too many for a file; "
                "use --at, --certificate, or stream them with -o -"
            )
        with writing_until(output, deadline) as file:
            _write_cube(file, problem, outcome.basis, format)


def save_certificate(answer: Answer, path: PathLike) -> None:
    if answer._outcome.has_certificate:
        write_certificate(path, _in_time(answer, certificate_of, answer._problem, answer._outcome))
    elif answer.evidence == "solver":
        advice = "" if answer._problem.objective else "; --engine sat gives one"
        warnings.warn(f"a solver's word has no certificate{advice}", stacklevel=4)
    else:
        warnings.warn("there is no answer, so no certificate was written", stacklevel=4)
