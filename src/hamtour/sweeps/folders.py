"""A folder to write into. A file that is there already is replaced only if hamtour wrote it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable

from hamtour.model.errors import InputError
from hamtour.runtime.files import PathLike, require_outputs


def opening_of(path: PathLike) -> bytes:
    """Enough of a file to tell who wrote it."""
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(2048)


def prepare_folder(
    flag: str,
    folder: PathLike,
    names: Iterable[str],
    is_ours: Callable[[str], object],
    inputs: Iterable[object] = (),
) -> None:
    """Make the folder. Refuse it if a file of these names there is an input, or is not ours.

    `is_ours` is asked about each name that exists. `flag` is how the user gave the folder.
    """
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        why = "it is a file, not a folder" if os.path.isfile(folder) else error.strerror
        raise InputError(f"{flag} {os.fspath(folder)}: {why}") from None
    paths = {name: os.path.join(folder, name) for name in names}
    for name, path in paths.items():
        if os.path.lexists(path) and not is_ours(name):
            raise InputError(
                f"{flag} {os.fspath(folder)} would overwrite {path}, which is not a whole file of "
                "an earlier run; move it, or choose another folder"
            )
    require_outputs(paths.values(), inputs)
