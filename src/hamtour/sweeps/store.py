"""A sweep's folder, open for writing: what it already answers, and each new result.

A certificate is in place before the line that names it is appended, and the journal is otherwise
only ever replaced whole. Whenever the process dies, then, the folder holds the results so far.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import math
import os
import re
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from hamtour.check.folders import CERTIFICATE, digest, digest_of
from hamtour.evidence.certificates import encoded, read_certificate
from hamtour.evidence.statements import state
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.questions.options import settings_of
from hamtour.runtime.files import write_text, writing
from hamtour.sweeps import exports, journal, report
from hamtour.sweeps.cases import Case, Result, question_for, row_of
from hamtour.sweeps.folders import prepare_folder
from hamtour.sweeps.journal import LINE, Row
from hamtour.sweeps.packing import BUDGET
from hamtour.version import VERSION

LOCK = ".lock"
ORIGINS = ".origins.json"  # which file each name stood for, as a digest of its real path
DRAFT = re.compile(r"\.hamtour-[0-9a-f]+\.part")
MOST_UNPACKED = 2**18  # bytes in a certificate that is not compressed
MOST_HURRIED = 5000  # results that are exported even after Ctrl-C


def _fingerprint(case: Case) -> str | None:
    try:
        return digest_of(state(case.problem()))
    except InputError:
        return None


def _file_name(space: str) -> str:
    return LINE.sub("", space)


def _content_key(space: str, rest: Sequence[Any], fingerprint: str | None) -> tuple[Any, ...]:
    """What a row and a case share if it answers that, even after it was set aside, or stored under
    its file's path as in version 1. `rest` is the rest of the key."""
    name = os.path.basename(re.sub(r" \(\d+\)| \[[0-9a-f]*\]$", "", space))
    return name, fingerprint, *(part for part in rest if not str(part).startswith("--regions "))


class Store:
    """Use `opened`, which holds the folder's lock."""

    def __init__(self, folder: str, cases: Sequence[Case], running: Mapping[str, object]) -> None:
        self.folder, self._journal = folder, os.path.join(folder, journal.NAME)
        self._lock, self._shut = threading.Lock(), False
        settings, timeout = settings_of(running), running.get("timeout")
        limits = {"timeout": None if timeout == math.inf else timeout, "memory": settings.memory}
        self._tried: Json = limits | {"seed": settings.seed, "hamtour": VERSION}
        self.rows = journal.read(folder) if os.path.exists(self._journal) else {}
        self.waiting = dict.fromkeys(self._begin(cases))

    def _worth_retrying(self, row: Row) -> bool:
        """Whether this run may have more time or memory than an "unknown" had, or another seed."""
        if not row.is_unfinished:
            return False
        now, tried = self._tried, row.tried
        cause = tried.get("cause", row.reason)  # the first release recorded it only in words
        try:
            more = any((now[k] or math.inf) > (tried[k] or math.inf) for k in ("timeout", "memory"))
            unlimited = "memory" in str(cause) and tried["memory"] is None
            return more or unlimited or any(now[key] != tried[key] for key in ("seed", "hamtour"))
        except (KeyError, TypeError):  # it met a crash, and not a limit
            return True

    def _intact(self, row: Row) -> bool:
        try:
            path = row.certificate and Path(self.folder, row.certificate)
            return not path or digest(path.read_bytes()) == row.checksum
        except OSError:
            return False

    def _changed_origins(self, cases: Sequence[Case]) -> set[str]:
        """The names that may now stand for another file, stream or object than they did."""
        path = os.path.join(self.folder, ORIGINS)
        try:
            before = dict(json.loads(Path(path).read_bytes()))
        except (OSError, ValueError, TypeError):
            before = {}
        now = {_file_name(case.name): case._origin for case in cases if case._read is not None}
        self._origins = before | now
        return {name for name, origin in now.items() if not origin or before.get(name) != origin}

    def _begin(self, cases: Sequence[Case]) -> list[Case]:
        """The cases that must be run.

        Results about a file that has since been edited are dropped. Those about something else of
        the same name are set aside, and come back when that is asked about again.
        """
        keys = {case._key: case for case in cases}
        asked = {(_file_name(k[0]), *k[1:]) for k, case in keys.items() if case._read is not None}
        changed = self._changed_origins(cases)
        for key, row in [*self.rows.items()]:
            if key in keys:
                stale = row.problem != _fingerprint(keys[key])
            else:
                stale = (_file_name(row.space), *key[1:]) in asked
            if stale or (key in keys and not self._intact(row)):
                del self.rows[key]
            if stale and _file_name(row.space) in changed:
                aside = replace(row, space=f"{row.space} [{(row.problem or '')[:12]}]")
                self.rows[aside.key] = aside
        spare = {
            _content_key(key[0], key[1:], row.problem): key
            for key, row in self.rows.items()
            if row.from_file and key not in keys
        }
        for key, case in keys.items():
            if spare and case._read is not None and key not in self.rows:
                former = spare.pop(_content_key(key[0], key[1:], _fingerprint(case)), None)
                if former is not None and self._intact(back := self.rows.pop(former)):
                    self.rows[key] = replace(back, space=case.name, words=case._stored_words)
        self._order = [*dict.fromkeys([*(key for key in self.rows if key not in keys), *keys])]
        Path(self.folder, exports.OUT_OF_DATE).touch()
        self._rewrite()
        if self._origins:
            write_text(os.path.join(self.folder, ORIGINS), json.dumps(self._origins))
        done = {key for key, row in self.rows.items() if not self._worth_retrying(row)}
        return [case for key, case in keys.items() if key not in done]

    def _rewrite(self) -> None:
        self.rows = {key: self.rows[key] for key in self._order if key in self.rows}
        with writing(self._journal) as file:
            file.write(journal.HEAD)
            file.writelines(map(journal.line_of, self.rows.values()))
            file.flush()
            os.fsync(file.fileno())

    def _with_certificate(self, row: Row, certificate: Json) -> Row:
        data = encoded(certificate)
        suffix = ".json.gz" if len(data) > MOST_UNPACKED else ".json"
        words = re.findall("[A-Za-z0-9_]+", row.name)
        mark = digest_of([row.key, row.problem])[:16]
        name = f"certificates/{'-'.join(words)[:60] or 'case'}-{mark}{suffix}"
        os.makedirs(os.path.join(self.folder, "certificates"), exist_ok=True)
        with writing(os.path.join(self.folder, name)) as file:
            file.write(data)
        return replace(row, certificate=name, checksum=digest(Path(self.folder, name).read_bytes()))

    def keep(self, result: Result) -> None:
        """Store one result. Any thread may call this."""
        row = replace(row_of(result), problem=_fingerprint(result.case))
        if row.is_unfinished and result.cause != "killed":
            row = replace(row, tried=self._tried | {"cause": result.cause})
        with self._lock:
            if self._shut:
                return
            try:
                if result.certificate is not None:
                    row = self._with_certificate(row, result.certificate)
                with open(self._journal, "ab") as file:
                    file.write(journal.line_of(row))
            except (OSError, InputError) as error:
                self._shut = True  # a line after half a line would be lost with it
                why = getattr(error.__cause__ or error, "strerror", error)
                raise InputError(
                    f"cannot store results in {self.folder}: {why}; "
                    f"the {len(self.rows):,} stored are safe, and the same command resumes"
                ) from None
            self.rows[row.key] = row

    def result(self, case: Case, with_certificate: bool) -> Result:
        row = self.rows[case._key]
        said = row.status, row.evidence, row.reason, row.engine, row.seconds, row.facts
        certificate = self.certificate(row) if with_certificate else None
        return Result(case, *said, certificate, row.tried.get("cause"))

    def certificate(self, row: Row) -> Json | None:
        if row.certificate is None or not self._intact(row):
            return None
        return read_certificate(os.path.join(self.folder, row.certificate))

    def _tidy(self) -> None:
        """Put the journal in the family's order, and remove what kills and changes left behind."""
        self._rewrite()
        wanted = {row.certificate for row in self.rows.values()}
        for path in [*Path(self.folder).glob("*"), *Path(self.folder).glob("*/*")]:
            name = path.relative_to(self.folder).as_posix()
            orphan = CERTIFICATE.fullmatch(name) and name not in wanted
            if orphan or DRAFT.fullmatch(path.name):
                path.unlink(missing_ok=True)

    def close(self, is_hurried: bool) -> None:
        """Take no more results from any thread, and write the tables and the page."""
        with self._lock:
            self._shut = True
        if is_hurried and len(self.rows) > MOST_HURRIED:
            return
        self._tidy()
        rows = [*self.rows.values()]
        exports.write_tables(self.folder, rows)
        sections: dict[str, report.Section] = {}
        for (task, words), alike in itertools.groupby(rows, lambda row: (row.task, row.words)):
            question = question_for(task, words)
            title = f"whether {question.meaning()}" if question.is_yes_or_no else question.meaning()
            section = sections.setdefault(title, report.Section(title[0].upper() + title[1:], []))
            section.rows.extend(alike)
        facts = {key: self._tried[key] for key in ("hamtour", "seed", "timeout")}
        title = f"Sweep: {os.path.basename(os.path.abspath(self.folder))}"
        page = os.path.join(self.folder, exports.PAGE)
        budget = 0 if is_hurried else BUDGET
        report.write_report(page, title, [*sections.values()], facts, self.certificate, budget)
        os.unlink(os.path.join(self.folder, exports.OUT_OF_DATE))


def _prepare(folder: str, inputs: Sequence[object]) -> None:
    """Without a journal, whatever has the name of a sweep's file is somebody else's."""
    for each in inputs:
        is_folder = isinstance(each, str | os.PathLike) and os.path.isdir(each)
        if is_folder and os.path.realpath(str(each)) == os.path.realpath(folder):
            raise InputError(f"--out {folder} is the folder that is read; choose another")
    names = [journal.NAME, exports.CSV, exports.JSONL, exports.PAGE, ORIGINS]
    for path in Path(folder).glob("*/*"):
        name = path.relative_to(folder).as_posix()
        if CERTIFICATE.fullmatch(name) or path.match(f"{exports.B_FILES}/b-*.txt"):
            names.append(name)
    path = Path(folder, journal.NAME)
    if path.exists():
        journal.version_of(folder)
    prepare_folder("--out", folder, names, lambda name: path.exists(), inputs)


@contextlib.contextmanager
def opened(
    folder: str, cases: Sequence[Case], running: Mapping[str, object], inputs: Sequence[object]
) -> Iterator[Store]:
    """Make or open a folder. A second run waits for the first, and then resumes from it."""
    _prepare(folder, inputs)
    lock = FileLock(os.path.join(folder, LOCK), thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        warnings.warn(f"another sweep is using {folder}; waiting for it", stacklevel=2)
        lock.acquire()
    try:
        store = Store(folder, cases, running)
        try:
            yield store
        except BaseException:
            with contextlib.suppress(OSError, InputError):  # the disk may be what went wrong
                store.close(is_hurried=True)
            raise
        store.close(is_hurried=False)
    finally:
        lock.release()  # which frees it even if a forked child has the file open
