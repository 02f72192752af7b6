"""The verbs that have little to print. Each loads its function only when it is run."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import hamtour
from hamtour.cli.flags import JSON, read
from hamtour.cli.showing import of_answer, print_json, say_read, shown, text_stream
from hamtour.cli.terminal import Exit, answer_known, printable, say
from hamtour.model.errors import InputError
from hamtour.questions.answers import Answer, Theorem
from hamtour.questions.options import COST, PIECE, RUNNING, problem_flags


def run_check(argv: Sequence[str]) -> Exit:
    words = read(argv, hamtour.check, problem=problem_flags() | COST, output=JSON)
    as_json = words.pop("json", False)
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
    words = read(argv, hamtour.draw, problem=problem_flags())
    output, format = words.pop("output", "-"), words.get("format", "").lower()
    if format in ("png", "pdf") and output == "-" and sys.stdout.isatty():
        raise InputError(f"a {format.upper()} is not for the terminal: add -o FILE.{format}")
    with answer_known():
        hamtour.draw(output=output, **words)
    return Exit.YES


def run_encode(argv: Sequence[str]) -> Exit:
    words = read(argv, hamtour.encode, problem=problem_flags(many=True))
    with answer_known():
        hamtour.encode(output=words.pop("output", "-"), **words)
    return Exit.YES


def run_filter(argv: Sequence[str]) -> Exit:
    words = read(argv, hamtour.filter, running=RUNNING, output=JSON)
    as_json, output = words.pop("json", False), words.pop("output", "-")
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
    words = read(argv, hamtour.prove, problem=flags, running=RUNNING, output=JSON)
    as_json = words.pop("json", False)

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

    words = read(argv, puzzle, problem=problem_flags(), running=RUNNING, output=JSON)
    as_json = words.pop("json", False)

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
    return of_answer(shown(booklet, words, as_json, show)[-1], words)
