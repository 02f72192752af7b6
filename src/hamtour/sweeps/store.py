"""A sweep's folder, open for writing: what it already answers, and each new result.

A certificate is in place before the line that names it is appended, and the journal is otherwise
only ever replaced whole. Whenever the process dies, then, the folder holds the results so far.
"""

from __future__ import annotations

import contextlib
import fcntl
import math
import os
import re
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from hamtour.api.options import settings_of
from hamtour.evidence.certificates import encoded, read_certificate
from hamtour.evidence.statements import state
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.runtime.files import writing
from hamtour.sweeps import exports, journal
from hamtour.sweeps.cases import Case, Result
from hamtour.sweeps.rows import LINE, Row, digest, digest_of, key_of, row_of
from hamtour.version import VERSION

LOCK = ".lock"
DRAFT = re.compile(r"\.hamtour-[0-9a-f]+\.part")
MOST_PLAIN = 2**18  # bytes in a certificate that is not compressed


def _fingerprint(case: Case) -> str | None:
    try:
        return digest_of(state(case.problem()))
    except InputError:
        return None


def _source(key: tuple[object, ...]) -> tuple[object, ...]:
    """What the graphs of one file have in common, when they are asked one question."""
    return LINE.sub("", str(key[0])), *key[1:]


class Store:
    """Use `opened`, which holds the folder's lock."""

    def __init__(self, folder: str, running: Mapping[str, object]) -> None:
        self.folder, self._journal = folder, os.path.join(folder, journal.NAME)
        self._lock, self._shut = threading.Lock(), False
        settings, timeout = settings_of(running), running.get("timeout")
        limits = {"timeout": None if timeout == math.inf else timeout, "memory": settings.memory}
        self._tried: Json = limits | {"seed": settings.seed, "hamtour": VERSION}
        found = journal.read(folder) if os.path.exists(self._journal) else journal.Journal()
        if found.damaged:
            place = f"{self._journal}, line {found.damaged[0]}"
            warnings.warn(f"{place} is damaged, so its result is dropped", stacklevel=2)
        self.rows = found.rows

    def _worth_retrying(self, tried: Json) -> bool:
        """Whether this run has more time or memory than an "unknown" had, or another seed."""
        now = self._tried
        try:
            more = any((now[k] or math.inf) > (tried[k] or math.inf) for k in ("timeout", "memory"))
            return more or any(now[key] != tried[key] for key in ("seed", "hamtour"))
        except (KeyError, TypeError):  # it met a crash, and not a limit
            return True

    def _intact(self, row: Row) -> bool:
        try:
            path = row.certificate and Path(self.folder, row.certificate)
            return not path or digest(path.read_bytes()) == row.checksum
        except OSError:
            return False

    def begin(self, cases: Sequence[Case]) -> list[Case]:
        """The cases that must be run. Results about files that have since changed are dropped."""
        keys = {key_of(case): case for case in cases}
        files = {_source(key) for key, case in keys.items() if case._read is not None}
        for key, row in [*self.rows.items()]:
            if key in keys:
                stale = row.problem != _fingerprint(keys[key]) or not self._intact(row)
            else:
                stale = _source(key) in files
            if stale:
                del self.rows[key]
        self._order = [*dict.fromkeys([*(key for key in self.rows if key not in keys), *keys])]
        exports.remove(self.folder)  # they would be out of date if this run were killed
        self._rewrite()
        return [
            case
            for key, case in keys.items()
            if (old := self.rows.get(key)) is None
            or (old.status == "unknown" and self._worth_retrying(old.tried))
        ]

    def _rewrite(self) -> None:
        self.rows = {key: self.rows[key] for key in self._order if key in self.rows}
        with writing(self._journal) as file:
            file.write(journal.HEAD)
            file.writelines(map(journal.line_of, self.rows.values()))
            file.flush()
            os.fsync(file.fileno())

    def _with_certificate(self, row: Row, certificate: Json) -> Row:
        data = encoded(certificate)
        suffix = ".json.gz" if len(data) > MOST_PLAIN else ".json"
        words = re.findall("[A-Za-z0-9_]+", f"{os.path.basename(row.space)} {row.question}")
        mark = digest_of([row.key, row.problem])[:16]
        name = f"certificates/{'-'.join(words)[:60] or 'case'}-{mark}{suffix}"
        os.makedirs(os.path.join(self.folder, "certificates"), exist_ok=True)
        with writing(os.path.join(self.folder, name)) as file:
            file.write(data)
        with open(os.path.join(self.folder, name), "rb") as stored:
            return replace(row, certificate=name, checksum=digest(stored.read()))

    def keep(self, result: Result) -> None:
        """Store one result. Any thread may call this."""
        row = replace(row_of(result), problem=_fingerprint(result.case))
        if row.status == "unknown" and result.value is None and "was killed" not in row.reason:
            row = replace(row, tried=self._tried)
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

    def certificate(self, row: Row) -> Json | None:
        if row.certificate is None or not self._intact(row):
            return None
        return read_certificate(os.path.join(self.folder, row.certificate))

    def shut(self) -> None:
        """Take no more results, from threads that are still winding down."""
        with self._lock:
            self._shut = True

    def tidy(self) -> None:
        """Put the journal in the family's order, and remove what kills and changes left behind."""
        self.shut()
        self._rewrite()
        wanted = {row.certificate for row in self.rows.values()}
        for path in [*Path(self.folder).glob("*"), *Path(self.folder).glob("*/*")]:
            name = path.relative_to(self.folder).as_posix()
            orphan = journal.CERTIFICATE.fullmatch(name) and name not in wanted
            if orphan or DRAFT.fullmatch(path.name):
                path.unlink(missing_ok=True)


@contextlib.contextmanager
def opened(folder: str, running: Mapping[str, object]) -> Iterator[Store]:
    """Make or open a folder. A second run waits for the first, and then resumes from it."""
    with contextlib.ExitStack() as stack:
        try:
            os.makedirs(folder, exist_ok=True)
            lock = stack.enter_context(open(os.path.join(folder, LOCK), "ab"))
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                warnings.warn(f"another sweep is using {folder}; waiting for it", stacklevel=2)
                fcntl.flock(lock, fcntl.LOCK_EX)
        except OSError as error:
            why = "it is a file, not a folder" if os.path.isfile(folder) else error.strerror
            raise InputError(f"--out {folder}: {why}") from None
        if not os.path.exists(os.path.join(folder, journal.NAME)):
            for path in exports.present(folder):
                raise InputError(
                    f"--out {folder}: this is no sweep's folder, and a sweep would overwrite {path}"
                )
        store = Store(folder, running)
        stack.callback(store.shut)
        yield store
