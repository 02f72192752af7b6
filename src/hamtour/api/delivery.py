"""Getting a record out: its certificate, and its tour as files and pictures."""

from __future__ import annotations

import itertools
import os
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, BinaryIO, TypeAlias, TypeVar

import numpy as np

from hamtour.constructive.cube import basis_for, mirrored
from hamtour.drawing.names import picture_format, require_drawable
from hamtour.evidence.certificates import certificate_of, write_certificate
from hamtour.evidence.tours import checked_words
from hamtour.formats.writers import choose_format, write_cube_words, write_tour
from hamtour.graphs.gray import Code, Walk
from hamtour.model import limits
from hamtour.model.errors import InputError, Interrupted, Stopped, Unwritten
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_outputs, writing, writing_until
from hamtour.runtime.suffixes import HOLDS, require_suffix, suffix_of

GRACE = 1.0  # seconds for writing an answer that came just in time
QUICKLY_WRITTEN = 20_000  # cells

Outputs: TypeAlias = "PathLike | Sequence[PathLike] | None"
R = TypeVar("R")


class ReaderLeft(BrokenPipeError):
    """The reader of an output had seen enough, as `head` has. The other files are written."""

    def __init__(self, answer: Any) -> None:
        super().__init__()
        self.answer = answer


def names_of(output: Outputs) -> tuple[str, ...]:
    if isinstance(output, str | os.PathLike):
        return (os.fspath(output),)
    return tuple(os.fspath(name) for name in output or ())


def write_each(record: object, writers: Iterable[Callable[[], None]]) -> None:
    """Write every file that can be written. If one cannot, the error holds the record."""
    failures, is_closed = [], False
    for write in writers:
        try:
            write()
        except BrokenPipeError:
            is_closed = True
        except InputError as error:
            failures.append(str(error))
        except MemoryError:
            failures.append("memory ran out while a file was written")
        except KeyboardInterrupt:
            raise Interrupted(record) from None
    if failures:
        raise Unwritten("; ".join(failures), record)
    if is_closed:
        raise ReaderLeft(record)


@dataclass(frozen=True)
class Delivery:
    """The files that were asked for."""

    certificate: PathLike | None = None
    outputs: tuple[str, ...] = ()
    format: str | None = None
    checkpoint: PathLike | None = None

    def require_free(self, inputs: Iterable[object]) -> None:
        """Refuse, before anything is read, a file that cannot or must not be written."""
        require_outputs([self.certificate, *self.outputs, self.checkpoint], inputs)
        if self.certificate is not None:
            require_suffix(self.certificate, "json")

    def named_for(self, output: str) -> str | None:
        """Among several outputs, `format` is for those whose suffix does not say otherwise."""
        if self.format is None or len(self.outputs) < 2:
            return self.format
        name = picture_format(self.format, None) or self.format.lower()
        return self.format if name in HOLDS.get(suffix_of(output), [name]) else None

    def format_of(self, output: str, problem: Problem) -> str:
        name = self.named_for(output)
        return picture_format(name, output) or choose_format(problem, name, output)

    def require_suited(self, problem: Problem) -> None:
        """Refuse, before the work, a format that cannot show this problem's tours."""
        if self.format is not None and not any(map(self.named_for, self.outputs)):
            choose_format(problem, self.format, None)
            if self.outputs:
                raise InputError(f"--format {self.format} suits the name of no output")
        for output in self.outputs:
            require_suffix(output, format := self.format_of(output, problem))
            if picture_format(format, None):
                require_drawable(problem, format)
            elif problem.n > limits.WRITTEN_CELLS and output != "-" and basis_for(problem):
                raise InputError(
                    f"{output}: {limits.amount(problem.n)} cells are too many for a file; "
                    "use --at, --certificate, or stream them with -o -"
                )

    def write(self, answer: Answer, output: str, settings: Settings) -> None:
        """Write the tour, or a picture of the answer. With no tour, no tour file is written."""
        problem, outcome = answer._problem, answer._outcome
        format = self.format_of(output, problem)
        if picture_format(format, None):
            from hamtour.drawing.render import render

            picture = _in_time(answer, settings, render, format)
            with writing(output) as file:
                file.write(picture)
        elif outcome.tour is not None:
            with writing_until(output, settings.deadline) as file:
                write_tour(file, problem, [outcome.tour], format, csv=suffix_of(output) == ".csv")
        elif outcome.evidence == "basis":
            with writing_until(output, settings.deadline) as file:
                _write_cube(file, problem, outcome.basis, format)

    def written(self, record: R, settings: Settings) -> R:
        """Write the files. A tour that is not written in time makes the answer "unknown"."""
        if not isinstance(record, Answer):
            certificate = getattr(record, "certificate", None)
            if self.certificate is not None and certificate is not None:
                write_each(record, [partial(write_certificate, self.certificate, certificate)])
            return record
        began, deadline = time.monotonic(), None
        if settings.deadline is not None and record.status == "found":
            deadline = began + max(settings.seconds_left, GRACE)
        settings, writers = replace(settings, deadline=deadline), []
        if self.certificate is not None:
            writers.append(partial(_save_certificate, record, self.certificate, settings))
        writers += [partial(self.write, record, output, settings) for output in self.outputs]
        try:
            write_each(record, writers)
        except Stopped as why:
            if record._question is None:
                raise
            late = Stopped(f"a tour was found, but is not written: {why}", why.cause)
            unknown = record._question.unanswered(late, record._problem)
            return replace(unknown, seconds=round(record.seconds + time.monotonic() - began, 4))
        return record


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


def _in_time(answer: Answer, settings: Settings, function: Any, *more: Any) -> Any:
    """Call a function that cannot watch the clock: in a worker, if it may outlast the limit."""
    arguments, tour = (answer._problem, answer._outcome, *more), answer._outcome.tour
    if settings.deadline is None or tour is None or len(tour) <= QUICKLY_WRITTEN:
        return function(*arguments)
    return workers.call(function, *arguments, settings=settings)


def _save_certificate(answer: Answer, path: PathLike, settings: Settings) -> None:
    if answer._outcome.has_certificate:
        write_certificate(path, _in_time(answer, settings, certificate_of))
    elif answer.evidence == "solver":
        advice = "" if answer._problem.objective else "; --engine sat gives one"
        warnings.warn(f"a solver's word has no certificate{advice}", stacklevel=2)
    else:
        warnings.warn("there is no answer, so no certificate was written", stacklevel=2)
