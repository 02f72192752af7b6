"""Findings as tables: for the terminal, and as Markdown, JSON and a web page in a folder."""

from __future__ import annotations

import json
import os
import platform
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from typing import Any

from hamtour.claims.claim import Claim, Finding
from hamtour.claims.hypercubes import has_cycle
from hamtour.model.outcome import Json
from hamtour.runtime.files import PathLike, write_text
from hamtour.sweeps.cases import Result, row_of
from hamtour.sweeps.folders import opening_of, prepare_folder
from hamtour.sweeps.report import Section, write_report
from hamtour.version import VERSION

FORMAT_VERSION = 1
_MARKDOWN = rb"# The ledger\r?\n\r?\nMade by `hamtour verify"
OPENINGS = {  # how each file of a ledger begins
    "verify.json": rb'\{"format": "hamtour-ledger", "version": %d,' % FORMAT_VERSION,
    "verify.md": _MARKDOWN,
    "verify-unfinished.md": _MARKDOWN,
    "report.html": rb"<!doctype html>.*script-src 'sha256-.*<title>The ledger</title>",
}
CAVEAT = (
    '"confirmed" means that every case in the range was answered and agreed. For a statement about '
    'infinitely many boards that is evidence, not a proof, unless the range says "proved".'
)
CLAIM_HEAD = ("claim", "status", "cases", "range", "engines and evidence")
CUBE_HEAD = ("k", "h", "theorem", "construction", "SAT", "CP-SAT")
CUBE_ENGINES = ("construct", "sat", "cpsat")
CUBE_CLAIMS = ("lemma-2.2", "lemma-2.3", "theorem-2.4")
COLOURS = {"confirmed": "green", "refuted": "bold red", "unknown": "yellow"}
PIPE_WIDTH = 140


def facts(full: bool, seed: int) -> Json:
    versions = {name: version(name) for name in ("python-sat", "ortools", "numpy")}
    mine = {"hamtour": VERSION, "python": platform.python_version()}
    return {"run": "full" if full else "quick", "seed": seed} | mine | versions


def name_of(result: Result) -> str:
    task = result.case._task_name
    return str(result.case) if task == "solve" else f"{result.case} ({task})"


def answer_of(result: Result) -> str:
    return result.status if result.count is None else str(result.count)


def trouble(finding: Finding) -> str | None:
    """The counterexample, or the first case that was not answered."""
    if result := finding.counterexample:
        return f"counterexample {name_of(result)}: {answer_of(result)}. {result.reason}"
    stuck = [result for result in finding.results if result.status == "unknown"]
    return f"{len(stuck)} unknown, first {name_of(stuck[0])}. {stuck[0].reason}" if stuck else None


def range_of(finding: Finding) -> str:
    scope = finding._claim.scope
    return f"proved for {finding.proved}; case by case: {scope}" if finding.proved else scope


def _evidence(finding: Finding) -> dict[str, dict[str, int]]:
    """For each engine, how many answers rest on each kind of evidence."""
    tally = Counter((r.engine, r.evidence) for r in finding.results if r.evidence)
    engines: dict[str, dict[str, int]] = {}
    for (engine, evidence), count in sorted(tally.items()):
        engines.setdefault(engine, {})[evidence] = count
    return engines


def claim_row(finding: Finding) -> tuple[str, ...]:
    evidence = "; ".join(
        ("" if engine in kinds else f"{engine}: ")
        + ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        for engine, kinds in _evidence(finding).items()
    )
    return finding.claim, finding.status, str(finding.cases), range_of(finding), evidence


def cube_rows(findings: Iterable[Finding]) -> list[tuple[str, ...]]:
    """The main theorem case by case, wherever a solver ran."""
    cells: dict[tuple[int, int], dict[str, str]] = {}
    for result in (r for f in findings if f.claim in CUBE_CLAIMS for r in f.results):
        case = result.case
        k, h = len(case.shape or ()), int(str(case.piece).removeprefix("sqrt"))
        shown = f"{result.status} ({result.evidence})" if result.evidence else result.status
        engine = "sat" if "encoding" in case.words else case.words.get("engine", "construct")
        row = cells.setdefault((k, h), dict.fromkeys(CUBE_ENGINES, "-"))
        if row[engine] == "-":
            row[engine] = shown
    return [
        (str(k), str(h), "cycle" if has_cycle(k, h) else "none", *row.values())
        for (k, h), row in sorted(cells.items())
        if row["sat"] != "-"
    ]


def stated(claim: Claim) -> Json:
    said = {"claim": claim.name, "statement": claim.statement, "source": claim.source}
    return said | {"range": claim.scope, "note": claim.note or None}


def record(finding: Finding) -> Json:
    example = finding.counterexample
    return stated(finding._claim) | {
        "status": finding.status,
        "cases": finding.cases,
        "proved": finding.proved,
        "evidence": _evidence(finding),
        "counterexample": example and {"case": name_of(example), "reason": example.reason},
    }


def _ruled(head: Sequence[str], rows: Iterable[Sequence[str]], whole: int) -> str:
    """A table for the terminal. The first `whole` columns are never wrapped."""
    from rich import box, console, table, text

    ruled = table.Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for place, title in enumerate(head):
        ruled.add_column(title, no_wrap=place < whole, overflow="fold")
    for row in rows:
        ruled.add_row(*(text.Text(cell, COLOURS.get(cell, "")) for cell in row))
    terminal = console.Console(width=None if sys.stdout.isatty() else PIPE_WIDTH)
    with terminal.capture() as capture:
        terminal.print(ruled)
    return "\n".join(line.rstrip() for line in capture.get().splitlines())


def listed(claims: Iterable[Json]) -> str:
    head = "claim", "statement", "source", "range"
    return _ruled(head, ([claim[key] for key in head] for claim in claims), 1)


def for_terminal(findings: Sequence[Finding]) -> Iterator[str]:
    if rows := cube_rows(findings):
        yield "Hamiltonian cycles of {0,1}^k with steps of length √h, and each answer's evidence:"
        yield _ruled(CUBE_HEAD, rows, len(CUBE_HEAD))
    yield _ruled(CLAIM_HEAD, map(claim_row, findings), 3)
    yield from (f"{each.claim}: {each._claim.note}" for each in findings if each._claim.note)
    yield from (f"{each.claim} is {each.status}: {trouble(each)}" for each in findings if not each)
    counts = Counter[str](finding.status for finding in findings)
    yield f"\n{', '.join(f'{counts[status]} {status}' for status in COLOURS)}. {CAVEAT}"


def _answers(finding: Finding) -> dict[str, list[str]]:
    answers: dict[str, list[str]] = {}
    for result in finding.results:
        answers.setdefault(answer_of(result), []).append(name_of(result))
    return answers


def _statement(finding: Finding) -> str:
    claim = finding._claim
    source, note = claim.source and f"Source: {claim.source}.", claim.note and f"Note: {claim.note}"
    return " ".join(filter(None, [claim.statement, source, note]))


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]|]", r"\\\g<0>", " ".join(text.split()))


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *([_escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def markdown(findings: Sequence[Finding], about: Json) -> str:
    command = f"hamtour verify{' --full' if about['run'] == 'full' else ''} --out DIR"
    made = ", ".join(f"{key} {value}" for key, value in about.items() if key != "run")
    parts = ["# The ledger", f"Made by `{command}` ({made}).", CAVEAT]
    parts += [_table(CLAIM_HEAD, map(claim_row, findings)), "## The statements"]
    for finding in findings:
        text = f"{_statement(finding)} {trouble(finding) or ''}"
        parts.append(f"**{_escaped(finding.claim)}**. {_escaped(text)}")
    if rows := cube_rows(findings):
        parts += ["## The cube, case by case", _table(CUBE_HEAD, rows)]
    return "\n\n".join(parts) + "\n"


def prepare(folder: PathLike) -> None:
    """Make the folder, unless the ledger would replace a file that is not an earlier ledger's."""

    def is_ours(name: str) -> object:
        return re.match(OPENINGS[name], opening_of(os.path.join(folder, name)), re.DOTALL)

    prepare_folder("--out", folder, OPENINGS, is_ours)


def write_folder(folder: PathLike, findings: Sequence[Finding], about: Json, whole: bool) -> None:
    """An interrupted run keeps what it finished, and leaves a whole run's tables alone."""
    name = "verify.md" if whole else "verify-unfinished.md"
    write_text(os.path.join(folder, name), markdown(findings, about))
    if not whole:
        return
    lines = (json.dumps(record(f) | {"answers": _answers(f)}, ensure_ascii=False) for f in findings)
    head = json.dumps({"format": "hamtour-ledger", "version": FORMAT_VERSION} | about)[:-1]
    text = f'{head}, "claims": [\n' + ",\n".join(lines) + "\n]}\n"
    write_text(os.path.join(folder, "verify.json"), text)
    sections, certificates = [], dict[Any, Any]()
    for finding in findings:
        rows = {result: row_of(result) for result in finding.results}
        certificates |= {row: result.certificate for result, row in rows.items()}
        text = _statement(finding) + (finding._claim.scope and f" Checked: {range_of(finding)}.")
        against = [rows[result] for result in finding._against]
        sections.append(Section(finding.claim, [*rows.values()], text, finding.status, against))
    page = os.path.join(folder, "report.html")
    write_report(page, "The ledger", sections, about, certificates.get)
