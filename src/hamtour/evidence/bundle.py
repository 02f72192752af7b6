"""A folder for a referee: the evidence, the checker as one file, and a page on how to run it."""

from __future__ import annotations

import json
import os
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hamtour.check import folders
from hamtour.check.certificate import current
from hamtour.check.kernel.files import load
from hamtour.check.rows import shape_named
from hamtour.evidence.certificates import write_certificate
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.runtime.files import PathLike, require_outputs, write_text, writing
from hamtour.version import VERSION

CHECKER, PAGE, CERTIFICATE, SWEEP = "check.pyz", "README.md", "certificate.json", "sweep"
LEAN = "lean"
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
nothing. To read it, run `python3 -m zipfile -e check.pyz source`. Whether this evidence is valid,
and what it proves, rests on these files of `source/check/kernel`, {lines:,} lines in all:

{files}

The files outside `kernel` word the result, and expand short arguments for it to check.{rows}

{lean}
"""
IN_LEAN = "To trust none of that, read `lean/Claim.lean`, and run `lake build` in `lean`."
ROWS = "\n`folders.py`, `rows.py` and `comparison.py` hold each row against its certificate."
HOME = Path(folders.__file__).parent
ALWAYS = "__init__ reading files spaces distances costs constraints statement claims refutations"
# The kernel's other files, with the words of a certificate that call for them.
RESTS_ON = {
    "basis": "basis",
    "counting": "parity colours symmetry bound",
    "cases": "forced cases",
    "clauses premises replay": "premises",
    "rows inequalities": "linear degree disconnected separator hall",
    "tables": "tables recount",
    "families constructions powers barriers surfaces theorems basis tables": "theorem",
}


def _words_in(part: Any) -> set[str]:
    """The claims, rules and kinds of evidence in a certificate, or in a part of one."""
    if not isinstance(part, dict):
        return set[str]().union(*map(_words_in, part if isinstance(part, list) else ()))
    words = {str(part.get(key)) for key in ("claim", "evidence", "kind")} | ({"premises"} & {*part})
    return words.union(*(_words_in(part.get(key)) for key in ("witness", "refutation", "lemmas")))


def rests_on(certificates: Iterable[Json]) -> list[str]:
    """The files of the kernel that checking these valid certificates loads."""
    words = set[str]().union(*map(_words_in, map(current, certificates)))
    wanted = [files for files, calls in RESTS_ON.items() if words.intersection(calls.split())]
    return [f"{name}.py" for name in dict.fromkeys(" ".join([ALWAYS, *wanted]).split())]


def _is_taken(path: Path) -> bool:
    return path.exists() and not (path.is_dir() and not os.listdir(path))


def require_free(folder: PathLike, inputs: Iterable[object]) -> None:
    """Refuse, before the check, unless all that would be replaced is an earlier bundle's."""
    path = Path(folder)
    if not _is_taken(path):
        return
    page = (path / PAGE).read_text(errors="replace") if (path / PAGE).is_file() else ""
    is_bundle = page.startswith(TEXT.partition("{")[0]) and (path / CHECKER).is_file()
    mentions = {name: f"{CHECKER} {name}\n" for name in (CERTIFICATE, SWEEP)} | {LEAN: IN_LEAN}
    if not is_bundle or any(_is_taken(path / x) and mentions[x] not in page for x in mentions):
        raise InputError(f"--bundle {path}: give a new folder, or an empty one")
    written = (path / name for name in (PAGE, CHECKER, CERTIFICATE, f"{SWEEP}/{folders.JOURNAL}"))
    require_outputs([file for file in written if file.exists()], inputs)


def _write_checker(path: Path) -> None:
    """Entries have no date, so one version of hamtour always gives the same bytes."""
    with writing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), MAIN)
        for source in sorted(HOME.rglob("*.py")):
            name = source.relative_to(HOME.parent).as_posix()
            archive.writestr(zipfile.ZipInfo(name), source.read_bytes())


def _without_paths(row: Json) -> Json:
    """Earlier releases stored a file's whole path, and worked it into the certificate's name."""
    bare, words = dict(row), dict(row["words"])
    is_picture = not row["space"].strip(".#XS0123456789/ ")  # whose rows are parted by /
    paths = ["" if is_picture else row["space"], words.get("regions"), words.get("solver")]
    for parent in sorted({os.path.dirname(str(path)) for path in paths} - {""}, reverse=True):
        for fields, keys in ((bare, ("space", "reason", "engine")), (words, ("regions", "solver"))):
            for key in fields.keys() & keys:
                fields[key] = str(fields[key]).replace(os.path.join(parent, ""), "")
    if shape_named(bare["space"]) and not shape_named(row["space"]):
        bare["space"] = f"./{bare['space']}"
    if row.get("certificate") and words != row["words"]:
        bare["certificate"] = "certificates/case-" + row["certificate"].rpartition("-")[2]
    return bare | {"words": words}


def _copy_sweep(source: str, target: Path) -> None:
    """The folder has been checked, so each certificate that its rows name is inside it."""
    (target / "certificates").mkdir(parents=True, exist_ok=True)
    lines = [json.dumps(folders.HEADS[-1]).encode() + b"\n"]
    for row in folders.rows_of(source):
        bare = _without_paths(row)
        if row.get("certificate"):
            with writing(target / bare["certificate"], packed=False) as copy:
                copy.write(Path(source, row["certificate"]).read_bytes())
        text = json.dumps(bare).encode()
        lines.append(b"%s %08x\n" % (text, zlib.crc32(text)))
    with writing(target / folders.JOURNAL) as copy:
        copy.writelines(lines)


def write_bundle(folder: PathLike, evidence: Json | str, reason: str, lack: str | None) -> None:
    """`evidence` is a valid certificate, or a sweep's folder. `lack` has no proof in Lean."""
    path = Path(folder)
    path.mkdir(parents=True, exist_ok=True)
    _write_checker(path / CHECKER)
    name = SWEEP if isinstance(evidence, str) else CERTIFICATE
    if isinstance(evidence, str):
        _copy_sweep(evidence, path / name)
        named = (row.get("certificate") for row in folders.rows_of(evidence))
        files = rests_on(load(os.path.join(evidence, each)) for each in named if each)
    else:
        write_certificate(path / name, evidence)
        files = rests_on([evidence])
    page = TEXT.format(
        version=VERSION,
        reason="".join(c if c.isprintable() else " " for c in reason),
        evidence=name,
        files="\n".join(f"    {file}" for file in files),
        lines=sum((HOME / "kernel" / file).read_bytes().count(b"\n") for file in files),
        rows=ROWS if isinstance(evidence, str) else "",
        lean=IN_LEAN if lack is None else f"There is no Lean project: {lack} has no proof yet.",
    )
    write_text(path / PAGE, page)
