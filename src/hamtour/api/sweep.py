"""`hamtour.sweep`."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hamtour.model.errors import InputError
from hamtour.questions.options import problem_words, settings_of
from hamtour.runtime.files import PathLike
from hamtour.sweeps import exports, previews, report, store
from hamtour.sweeps.cases import Case, Result
from hamtour.sweeps.families import family
from hamtour.sweeps.rows import LINE, Row, key_of, row_of
from hamtour.sweeps.running import run_cases
from hamtour.version import VERSION

CASE_SECONDS = 60.0
MOST_HURRIED = 5000  # results that are exported even after Ctrl-C
RUNNING = ("timeout", "memory", "jobs", "seed", "progress", "verbose")


@dataclass(frozen=True)
class Arrival:
    """One case's answer. `result` is a function, since it may have a certificate to read."""

    case: Case
    row: Row
    resumed: bool
    result: Callable[[], Result]


def plan(
    spaces: Sequence[Any], words: Mapping[str, Any], **question: Any
) -> tuple[list[Case], dict[str, Any]]:
    """The cases, and the keywords that say how to run each."""
    problem_words(words, with_objective=True)
    running = {word: words[word] for word in RUNNING if words.get(word) is not None}
    settings_of(running)
    asked: dict[str, Any] = {k: v for k, v in words.items() if k not in RUNNING} | question
    return family(*spaces, **asked), {"timeout": CASE_SECONDS} | running


def _export(folder: store.Store, running: Mapping[str, Any], budget: int) -> None:
    folder.tidy()
    rows = [*folder.rows.values()]
    exports.write_tables(folder.folder, rows)
    numbers: dict[str, list[int]] = {}
    for number, row in enumerate(rows):
        numbers.setdefault(row.task, []).append(number)
    titles = {"solve": "Answers", "count": "Counts"}
    parts = [report.Part(titles[task], "", None, found) for task, found in numbers.items()]
    facts = {"hamtour": VERSION, "seed": running.get("seed", 0), "timeout": running["timeout"]}
    name = os.path.basename(os.path.abspath(folder.folder))
    report.write_page(
        os.path.join(folder.folder, exports.PAGE),
        f"Sweep: {name}",
        parts,
        facts,
        rows,
        lambda number: folder.certificate(rows[number]),
        [not LINE.search(row.space) for row in rows],
        budget,
    )
    os.unlink(os.path.join(folder.folder, exports.OUT_OF_DATE))


def _stored(
    cases: Sequence[Case], running: Mapping[str, Any], folder: store.Store, scheduler: str | None
) -> Generator[Arrival, None, None]:
    def arrival(case: Case, resumed: bool) -> Arrival:
        row = folder.rows[key_of(case)]
        return Arrival(case, row, resumed, lambda: row.result(case, folder.certificate(row)))

    waiting = dict.fromkeys(folder.begin(cases))
    try:
        yield from (arrival(case, True) for case in cases if case not in waiting)
        if waiting:
            with contextlib.closing(
                run_cases(waiting, running, scheduler, keep=folder.keep)
            ) as run:
                yield from (arrival(result.case, False) for result in run)
    except BaseException:
        with contextlib.suppress(OSError, InputError):  # the disk may be what went wrong
            if len(folder.rows) <= MOST_HURRIED:
                _export(folder, running, 0)
        raise
    _export(folder, running, previews.BUDGET)


def sweeping(
    cases: Sequence[Case],
    running: Mapping[str, Any],
    out: PathLike | None,
    scheduler: str | None,
    inputs: Sequence[object],
) -> Generator[Arrival, None, None]:
    """The answers that `out` already holds, and then the others as they come."""
    if out is not None:
        with store.opened(os.fspath(out), running, inputs) as folder:
            yield from _stored(cases, running, folder, scheduler)
        return

    def arrival(result: Result) -> Arrival:
        return Arrival(result.case, row_of(result), False, lambda: result)

    with contextlib.closing(run_cases(cases, running, scheduler)) as run:
        yield from map(arrival, run)


def sweep(
    *spaces: Any,
    out: PathLike | None = None,
    count: bool = False,
    directed: bool = False,
    up_to_symmetry: bool = False,
    longest: bool = False,
    disjoint: int | None = None,
    property: str | None = None,
    scheduler: str | None = None,
    **words: Any,
) -> list[Result]:
    """Solve or count each case of a family.

    Args:
        *spaces: Sizes with ranges such as "3..8x3..8", files, folders or graphs, as for `family`.
        out: Store results in this folder as they arrive. Those that it holds are not run again.
        count: Count the tours of each case.
        directed: With `count`, a tour and its reverse are two.
        up_to_symmetry: With `count`, tours that a rotation or a reflection exchanges are one.
        longest: Seek the tour that visits the most cells.
        disjoint: Seek so many tours that share no move.
        property: Ask whether each graph has it. A case is "found" if so.
        scheduler: Run the cases on the Dask scheduler at this address.
        **words: The rest of the problem, and how to run, as for `solve`. `timeout` and `memory`
            apply to each case, and the time is a minute by default.

    Returns:
        A `Result` for each case, in the family's order.

    Examples:
        >>> [result.count for result in sweep("3x9..12", count=True)]
        [0, 16, 0, 176]
    """
    question = {"count": count, "directed": directed, "up_to_symmetry": up_to_symmetry}
    cases, running = plan(
        spaces, words, longest=longest, disjoint=disjoint, property=property, **question
    )
    with contextlib.closing(
        sweeping(cases, running, out, scheduler, [*spaces, words.get("regions")])
    ) as arrivals:
        results = {arrival.case: arrival.result() for arrival in arrivals}
    return [results[case] for case in cases]
