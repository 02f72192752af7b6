"""A folder for a referee: the evidence, the checker as one file, and a page on how to run it."""

from __future__ import annotations

import os
import shutil
import zipfile
from pathlib import Path

from hamtour.check import folders
from hamtour.evidence.certificates import write_certificate
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.runtime.files import PathLike, write_text, writing
from hamtour.version import VERSION

CHECKER, PAGE = "check.pyz", "README.md"
MAIN = "import sys\n\nfrom check.__main__ import main\n\nsys.exit(main(sys.argv[1:]))\n"
TEXT = """\
# Evidence, and its checker

When this folder was made, hamtour {version} said:

    {reason}

To see for yourself, run this here. It needs Python 3.11 or later, and nothing else.

    python3 -I check.pyz {evidence}

It prints `valid:` or `invalid:`, with what is proved and about which problem. Read that sentence,
and make sure that it is the problem that you mean. The exit code is 0 for valid, 1 for invalid,
and 2 if there is no verdict.

`check.pyz` is a ZIP file of Python source that uses only the standard library and searches for
nothing. To read it, run `python3 -m zipfile -e check.pyz source`, and begin with
`source/check/__init__.py`.
"""


def require_free(folder: PathLike) -> None:
    """Refuse, before the check, a folder that holds anything but an earlier bundle."""
    path = Path(folder)
    if path.exists() and not (
        path.is_dir() and ((path / CHECKER).exists() or not os.listdir(path))
    ):
        raise InputError(f"--bundle {path}: give a new folder, or an empty one")


def _write_checker(path: Path) -> None:
    """Entries have no date, so one version of hamtour always gives the same bytes."""
    home = Path(folders.__file__).parent
    with writing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), MAIN)
        for source in sorted(home.rglob("*.py")):
            name = source.relative_to(home.parent).as_posix()
            archive.writestr(zipfile.ZipInfo(name), source.read_bytes())


def _copy_sweep(source: str, target: Path) -> None:
    stated = (str(row.get("certificate")) for row in folders.rows_of(source))
    names = list(filter(folders.CERTIFICATE.fullmatch, stated))  # so that none leaves the folder
    (target / "certificates").mkdir(parents=True, exist_ok=True)
    for name in [*names, folders.JOURNAL]:
        shutil.copyfile(os.path.join(source, name), draft := target / ".draft")
        draft.replace(target / name)


def write_bundle(folder: PathLike, evidence: Json | str, reason: str) -> None:
    """`evidence` is a valid certificate, or the name of a sweep's folder."""
    path = Path(folder)
    path.mkdir(parents=True, exist_ok=True)
    _write_checker(path / CHECKER)
    name = "sweep" if isinstance(evidence, str) else "certificate.json"
    if isinstance(evidence, str):
        _copy_sweep(evidence, path / name)
    else:
        write_certificate(path / name, evidence)
    shown = "".join(c if c.isprintable() else " " for c in reason)
    write_text(path / PAGE, TEXT.format(version=VERSION, reason=shown, evidence=name))
