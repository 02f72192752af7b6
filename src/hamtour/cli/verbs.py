"""Each verb reads its flags, calls its function, shows the record and gives the exit code.

A verb loads what it alone needs only when it is run.
"""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import hamtour
from hamtour.cli import showing
from hamtour.cli.flags import read
from hamtour.cli.showing import all_shown, print_json, say_read, show_read, shown, text_stream
from hamtour.cli.terminal import Exit, answer_known, of_statuses, printable, say
from hamtour.model.constraint import Flag
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings, gap_of
from hamtour.questions.answers import Answer, Theorem
from hamtour.questions.options import COST, PIECE, RUNNING, problem_flags, settings_of
from hamtour.questions.question import flags_of
from hamtour.runtime.progress import Ticker

LIST_OUTPUT = {
    "output": Flag("FILE", "write the tours here", repeatable=True),
    "format": Flag("NAME", "grid, algebraic, binary, ... (default: a tour a line)"),
}


def _status(answer: Answer, words: Mapping[str, Any]) -> str:
    """With no certificate where one was asked for, the code is neither yes nor no."""
    is_missing = "certificate" in words and not answer._outcome.has_certificate
    return "unknown" if is_missing else answer.status


def run_solve(argv: Sequence[str]) -> Exit:
    from hamtour.questions.decisions import DECISIONS, Exists

    words, as_json = read(argv, hamtour.solve, **flags_of(DECISIONS))
    if as_json and "output" not in words:
        words.pop("format", None)
    if "format" in words:
        words.setdefault("output", ["-"])
    settings, stream = settings_of(words), text_stream(words)
    if "at" in words or "index_of" in words:
        if stream is not sys.stdout:
            raise InputError("a position and an output named - do not both fit standard output")
        stream = sys.stderr

    def show(answer: Answer, has_failed: bool) -> None:
        with_tour = has_failed or "output" not in words
        show_read(answer._problem)
        if as_json:
            print_json(answer.record(with_tour))
            return
        showing.print_answer(answer, stream, with_tour and stream is sys.stdout)
        if answer.index is not None:
            print(showing.located(answer, words))
        if answer.status == "none" and answer._question == Exists() and stream is sys.stdout:
            showing.offer_nearest(answer._problem, settings)

    answers = all_shown(hamtour.solve, words, as_json, show)
    return of_statuses(_status(answer, words) for answer in answers)


def run_count(argv: Sequence[str]) -> Exit:
    from hamtour.questions.count import Count, Counting

    words, as_json = read(argv, hamtour.count, **flags_of([Counting]))

    def show(result: Count, _: bool) -> None:
        show_read(result._problem)
        if as_json:
            print_json(result.record())
        else:
            print(showing.summary(result, "\n"), file=text_stream(words), flush=True)

    def status(result: Count) -> str:
        """Unknown, if anything that was asked for is missing. A count of 0 is an answer too."""
        is_unconfirmed = "confirm" in words and result.evidence == "solver"
        is_uncertified = "certificate" in words and result.certificate is None
        return "unknown" if result.evidence is None or is_unconfirmed or is_uncertified else "found"

    return of_statuses(map(status, all_shown(hamtour.count, words, as_json, show)))


def run_list(argv: Sequence[str]) -> Exit:
    from hamtour.cli.listing import write_lists
    from hamtour.questions.count import Listing

    return write_lists(*read(argv, hamtour.list, **flags_of([Listing]), output=LIST_OUTPUT))


def run_check(argv: Sequence[str]) -> Exit:
    words, as_json = read(argv, hamtour.check, problem=problem_flags() | COST)
    verdict = hamtour.check(**words)
    say_read(verdict.read)
    more = {"completable": verdict.completable, "lean": verdict.lean, "read": verdict.read}
    known = {key: value for key, value in more.items() if value is not None}
    with answer_known():
        if as_json and "at" in words:
            for size in words["at"]:
                status = verdict.sizes.get(size, "unknown")
                record = {"valid": verdict.valid, "space": size, "status": status} | known
                print_json(record | {"reason": verdict.reasons.get(size, verdict.reason)})
        elif as_json:
            print_json({"valid": verdict.valid, "reason": verdict.reason} | known)
        else:
            print(f"{'valid' if verdict.valid else 'invalid'}: {printable(verdict.reason)}")
            for size, status in verdict.sizes.items():
                print(f"{printable(size)}: {status}. {verdict.reasons[size]}")
    return Exit.YES if verdict.valid else Exit.NO


def run_draw(argv: Sequence[str]) -> Exit:
    words, _ = read(argv, hamtour.draw, problem=problem_flags())
    output, format = words.pop("output", "-"), words.get("format", "").lower()
    if format in ("png", "pdf") and output == "-" and sys.stdout.isatty():
        raise InputError(f"a {format.upper()} is not for the terminal: add -o FILE.{format}")
    with answer_known():
        hamtour.draw(output=output, **words)
    return Exit.YES


def run_encode(argv: Sequence[str]) -> Exit:
    words, _ = read(argv, hamtour.encode, problem=problem_flags(many=True))
    with answer_known():
        hamtour.encode(output=words.pop("output", "-"), **words)
    return Exit.YES


def run_filter(argv: Sequence[str]) -> Exit:
    words, as_json = read(argv, hamtour.filter, running=RUNNING)
    output = words.pop("output", "-")
    if as_json and "count" not in words and output == "-":
        raise InputError("--json gives the totals, so it needs --count or -o FILE")
    result = hamtour.filter(output=output, **words)
    with answer_known():
        if as_json:
            keys = ("count", "total", "undecided", "evidence")
            print_json({key: getattr(result, key) for key in keys})
        elif "count" in words:
            print(result.count)
    totals = [f"{result.count:,} of {result.total:,} graphs qualify"]
    if result.undecided:
        totals.append(f"{result.undecided:,} undecided")
    if result.evidence == "solver":
        totals.append('a "no" rests on the word of a search, which keeps no proof')
    say("; ".join(totals))
    return Exit.UNKNOWN if result.undecided else Exit.YES


def run_prove(argv: Sequence[str]) -> Exit:
    flags = {word: problem_flags()[word] for word in (*PIECE, "wrap", "symmetry")}
    words, as_json = read(argv, hamtour.prove, problem=flags, running=RUNNING)

    def show(theorem: Theorem, _: bool) -> None:
        if as_json:
            keys = ("status", "statement", "open", "seconds")
            print_json({key: getattr(theorem, key) for key in keys})
            return
        print(f"{theorem.status}: {theorem.statement}", file=text_stream(words))
        for sizes in theorem.open:
            print(f"open: {sizes}", file=text_stream(words))

    return Exit.YES if shown(hamtour.prove, words, as_json, show) else Exit.UNKNOWN


def run_puzzle(argv: Sequence[str]) -> Exit:
    from hamtour.api.puzzle import puzzle, text_of

    words, as_json = read(argv, puzzle, problem=problem_flags(), running=RUNNING)

    def show(answers: list[Answer], has_failed: bool) -> None:
        say_read(answers[0].read)
        for number, answer in enumerate(answers):
            if as_json:
                print_json(answer.record())
                continue
            print(printable(f"{answer.status}: {answer.reason}"), file=sys.stderr)
            if answer.status == "found" and (has_failed or "output" not in words):
                gap = "\n" if number else ""
                print(gap + text_of(answer._problem), end="", file=text_stream(words))

    booklet: Callable[..., Any] = partial(puzzle, number=1)  # always gives a list
    return of_statuses([_status(shown(booklet, words, as_json, show)[-1], words)])


def _tally(statuses: Counter[str]) -> str:
    return ", ".join(f"{statuses[status]:,} {status}" for status in ("found", "none", "unknown"))


@contextmanager
def _progress(total: int) -> Iterator[Callable[[Counter[str]], None]]:
    """A bar on a terminal, and elsewhere a line now and then."""
    if not sys.stderr.isatty():
        ticker = Ticker(Settings(progress=True))
        yield lambda seen: ticker.tick(f"{seen.total():,} of {total:,} cases: {_tally(seen)}")
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    with progress.Progress(
        *columns,
        "{task.description}",
        console=Console(stderr=True, soft_wrap=True, highlight=False),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda seen: bar.update(task, completed=seen.total(), description=_tally(seen))


def run_sweep(argv: Sequence[str]) -> Exit:
    from hamtour.api.sweep import Sweep
    from hamtour.sweeps.cases import KINDS, row_of
    from hamtour.sweeps.exports import PAGE

    words, as_json = read(argv, hamtour.sweep, **flags_of(KINDS, many=True))
    out = words.pop("out", None)
    planned = Sweep(words.pop("spaces", ()), **words)
    total, statuses, unfinished = len(planned.cases), Counter[str](), 0
    with _progress(total) as show, closing(planned.results(out, whole=False)) as results:
        for row in map(row_of, results):
            statuses[row.status] += 1
            unfinished += row.is_unfinished
            if as_json:
                gap = {"gap": gap_of(row.facts)} if "bound" in row.facts else {}
                print_json(row.record() | gap)
            else:
                print(printable(row), flush=True)
            show(statuses)
    summary = f"{total:,} case{'s' if total > 1 else ''}: {_tally(statuses)}"
    if unfinished > statuses["unknown"]:
        summary += f"; {unfinished - statuses['unknown']:,} not confirmed"
    if out is not None:
        summary += f"; {planned.resumed:,} resumed; see {os.path.join(out, PAGE)}"
    say(summary)
    return Exit.UNKNOWN if unfinished else Exit.YES


def run_verify(argv: Sequence[str]) -> Exit:
    from hamtour.claims import ledger, tables

    only_list = {"list": Flag(None, "name the claims, and check nothing")}
    words, as_json = read(argv, hamtour.verify, running=RUNNING, output=only_list)
    wanted, done = words.pop("claims", ()), list[hamtour.Finding]()
    if words.pop("list", False):
        claims = [*map(tables.stated, ledger.select(wanted, "full" in words))]
        print("\n".join(map(json.dumps, claims)) if as_json else tables.listed(claims))
        return Exit.YES

    def tell(finding: hamtour.Finding) -> None:
        done.append(finding)
        if as_json:
            print_json(tables.record(finding))
        else:
            say(f"{finding.claim}: {finding.status}")

    try:
        hamtour.verify(*wanted, _tell=tell, **words)
    finally:
        if done and not as_json:
            print(*tables.for_terminal(done), sep="\n")
    statuses = {finding.status for finding in done}
    return Exit.NO if "refuted" in statuses else of_statuses(statuses)


RUNS = {
    "solve": run_solve,
    "prove": run_prove,
    "puzzle": run_puzzle,
    "filter": run_filter,
    "count": run_count,
    "list": run_list,
    "check": run_check,
    "draw": run_draw,
    "encode": run_encode,
    "verify": run_verify,
    "sweep": run_sweep,
}
