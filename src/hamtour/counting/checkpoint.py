"""Save a long count now and then, so that it resumes after a kill.

The file is a NumPy .npz archive. Its "head" is JSON: the format and its version, a digest of the
question, the parts of the count that are finished, and the part under way, whose arrays follow.
The last member, "contents", has the CRC of each other one, so that none can go missing unnoticed.
Version 2 has no such list. In version 1 a frontier's layer is also always one share, and the
digest is another.
"""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import json
import os
import shutil
import threading
import time
import warnings
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hamtour.evidence.statements import state
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem
from hamtour.runtime.files import PathLike
from hamtour.runtime.system import cache_folder

FORMAT, VERSION = "hamtour-checkpoint", 3
INTERVAL = 1.0  # seconds between saves, at the least
UNASKED_INTERVAL = 3.0
BYTES_A_SECOND = 4e7  # of counting, for each byte saved: saving then takes a tenth of the time
MOST_KEPT, MOST_AGE = 8, 7 * 86_400
MEMBER_HEADER = 50  # bytes before a member of a ZIP64 archive, apart from its name

Named = Iterable[tuple[str, Any]]


class Place(NamedTuple):
    """Where a count is saved, a digest of what it counts, and whether the user named the file."""

    path: Path
    key: str
    named: bool
    first_key: str | None  # the digest in version 1, if that could ask this question


def _first_key(problem: Problem, directed: bool, up_to_symmetry: bool) -> str | None:
    if not problem.has_only("start", "end", "require", "forbid", "clues", "symmetry"):
        return None
    space, ends = problem.space, ((problem.end, problem.n), (problem.start, 1))
    steps = {v: step for v, step in ends if v is not None} | dict(problem.clues)
    question: list[Any] = [problem.path, steps, problem.require, problem.forbid]
    question += [problem.symmetry, directed, up_to_symmetry, problem.directed]
    if isinstance(space, Board):
        if space.twisted:
            return None
        question += [space.shape, space.wrap, problem.piece.leaps, problem.piece.lengths]
        arrays = [] if space.mask is None else [space.mask]
    else:
        arrays = [space.graph.indptr, space.graph.heads]
    parts = [repr(question).encode(), *(array.tobytes() for array in arrays)]
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _in_cache(key: str) -> Path:
    return cache_folder() / f"count-{key[:32]}.npz"


def place_of(
    problem: Problem, directed: bool, up_to_symmetry: bool, name: PathLike | None
) -> Place:
    """The file that was named, or else one in the user's cache folder."""
    edges = problem.space.graph.edges if isinstance(problem.space, Network) else np.empty(0)
    question = state(problem, edges[:0]), directed, up_to_symmetry  # edges are quicker as bytes
    key = hashlib.sha256(json.dumps(question, sort_keys=True).encode() + edges.tobytes())
    path = Path(name or _in_cache(key.hexdigest())).absolute()
    first_key = _first_key(problem, directed, up_to_symmetry)
    return Place(path, key.hexdigest(), name is not None, first_key)


def _contents(members: Iterable[zipfile.ZipInfo]) -> bytes:
    return json.dumps({member.filename: member.CRC for member in members}).encode()


def _require_whole(archive: zipfile.ZipFile, version: int) -> None:
    """`testzip` is not enough: a damaged directory can hide members from it.

    So the members must fill the file up to the directory. Reading one checks its name and its CRC.
    """
    members = archive.infolist()
    sizes = (MEMBER_HEADER + len(member.filename) + member.compress_size for member in members)
    if sum(sizes) != archive.start_dir:
        raise zipfile.BadZipFile
    for member in members:
        with archive.open(member) as file:
            while file.read(2**20):
                pass
    if version >= 3 and archive.read("contents") != _contents(members[:-1]):
        raise zipfile.BadZipFile


class Checkpoint:
    """One count's saved work. With no place, nothing is saved."""

    def __init__(self, place: Place | None = None) -> None:
        self.place = place
        self.finished: dict[str, tuple[str, str]] = {}  # digest -> method, count in hexadecimal
        self.notice = ""  # what became of a file that was there
        self._saved, self._saving = time.monotonic(), threading.Lock()
        if place and place.first_key and not place.named and not os.path.exists(place.path):
            with contextlib.suppress(OSError):
                os.rename(_in_cache(place.first_key), place.path)
        self.reload()

    def reload(self) -> None:
        """Make what was last saved the part under way. No file is overwritten unread."""
        self._current: tuple[str, str, Mapping[str, Array]] = ("", "", {})
        place = self.place
        if place is None or not os.path.isfile(place.path) or not os.path.getsize(place.path):
            return
        if (cause := self._load(place)) is None:
            self.notice = f"resuming from {place.path}"
        elif place.named:
            raise InputError(f"--checkpoint {place.path}: {cause}; remove it, or name another file")
        else:
            with contextlib.suppress(OSError):
                os.replace(place.path, place.path.with_suffix(".refused"))
            self.notice = f"{place.path}: {cause}; it is set aside, and the count starts again"

    def _load(self, place: Place) -> str | None:
        """Why the file cannot be used, if so. Else it stays open, to be read as it is needed."""
        # A damaged archive can raise nearly anything.
        with contextlib.suppress(Exception), contextlib.ExitStack() as on_failure:
            file = on_failure.enter_context(open(place.path, "rb"))
            arrays: Any = np.lib.npyio.NpzFile(file, own_fid=True)
            head = json.loads(arrays["head"].tobytes())
            if head["format"] != FORMAT or head["version"] not in range(1, VERSION + 1):
                return "it was written by another version of hamtour"
            _require_whole(arrays.zip, head["version"])
            if head["key"] != (place.first_key if head["version"] == 1 else place.key):
                return "it belongs to another count"
            self._current, self.finished = (head["part"], head["method"], arrays), head["finished"]
            on_failure.pop_all()
            return None
        return "it is not a checkpoint, or it is damaged"

    def under_way(self, part: str) -> tuple[str, Mapping[str, Array]]:
        """The method and arrays saved for this part, or "" and none. They are handed over once."""
        saved, method, arrays = self._current
        if saved != part:
            return "", {}
        self._current = ("", "", {})
        return method, arrays

    def finish(self, name: str, method: str, number: int) -> None:
        """Keep the result of a part. Any thread may call this."""
        with self._saving:
            self.finished[name] = method, hex(number)
            self.offer("", "", {})

    def remembered(self, name: str, work: Callable[[], int]) -> int:
        """A number for a second count, which is worked out only once."""
        if name not in self.finished:
            self.finish(name, "second", work())
        return int(self.finished[name][1], 16)

    def offer(
        self, part: str, method: str, arrays: Mapping[str, Any], bulk: Named = (), size: int = 0
    ) -> None:
        """Save this state, if enough time has passed to make that worth its cost.

        `bulk` is more arrays, of `size` bytes in all, which need not be in memory together.
        """
        place, waited = self.place, time.monotonic() - self._saved
        if place is None or waited < (INTERVAL if place.named else UNASKED_INTERVAL):
            return
        size += sum(np.asarray(array).nbytes for array in arrays.values())
        if waited < size / BYTES_A_SECOND:
            return
        head = {"format": FORMAT, "version": VERSION, "key": place.key, "finished": self.finished}
        text = json.dumps(head | {"part": part, "method": method})
        first = {"head": np.frombuffer(text.encode(), np.uint8), **arrays}
        try:
            self._save(place, size, itertools.chain(first.items(), bulk))
        except OSError as error:
            if place.named:
                warnings.warn(f"cannot save {place.path}: {error.strerror or error}", stacklevel=1)
        self._saved = time.monotonic()

    def _save(self, place: Place, size: int, arrays: Named) -> None:
        """The draft has a fixed name, so that kills cannot pile drafts up. A lock guards it."""
        from filelock import FileLock

        path = place.path
        if not place.named:
            path.parent.mkdir(parents=True, exist_ok=True)
            _tidy(path.parent)
        if shutil.disk_usage(path.parent).free < 2 * size:
            raise OSError("the disk is nearly full")
        with FileLock(f"{path}.lock", timeout=0):
            with zipfile.ZipFile(f"{path}.part", "w") as archive:
                for name, array in arrays:
                    with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                        np.save(file, array)
                contents = _contents(archive.infolist())
                with archive.open("contents", "w", force_zip64=True) as file:
                    file.write(contents)
            os.replace(f"{path}.part", path)

    def remove(self) -> None:
        if self.place is None:
            return
        for suffix in ("", ".part", ".lock"):
            with contextlib.suppress(OSError):
                os.unlink(f"{self.place.path}{suffix}")


def _tidy(folder: Path) -> None:
    """Counts that were given up leave their files behind. Keep only the few most recent."""
    saved = (file for file in folder.glob("count-*") if file.suffix != ".lock")
    files = sorted(((file.stat().st_mtime, file) for file in saved), reverse=True)
    for rank, (changed, file) in enumerate(files):
        if rank >= MOST_KEPT or time.time() - changed > MOST_AGE:
            file.unlink(missing_ok=True)
            Path(f"{file}.lock").unlink(missing_ok=True)
