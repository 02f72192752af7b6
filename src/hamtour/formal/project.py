"""A Lake project that needs Lean alone: the claim, its evidence, and the rules that it uses."""

import re
import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

from hamtour.formal.claims import translate
from hamtour.formal.source import MOST_INTERPRETED, WIDTH, Source, Unproved, wrapped
from hamtour.model.outcome import Json
from hamtour.runtime.files import write_text

LIBRARY = Path(__file__).with_name("lean")
WRITTEN = ["Claim.lean", "Evidence.lean", "Hamtour.lean", "Hamtour", "data", "lakefile.toml"]
TOOLS = ["lean-toolchain", ".lake", "lake-manifest.json"]
LAKEFILE = """\
name = "claim"
defaultTargets = ["Claim"]

[leanOptions]
autoImplicit = false
maxRecDepth = 100000
maxHeartbeats = 0

[[lean_lib]]
name = "Hamtour"
globs = ["Hamtour.*"]

[[lean_lib]]
name = "Evidence"

[[lean_lib]]
name = "Claim"
precompileModules = {precompile}
"""
READING = (
    "Read the definitions below and the statement of `claim`, up to its `:=`. Their words are "
    "defined in Hamtour/Definitions.lean. `lake build` checks all the rest."
)
ON_KERNEL = "The proof rests on Lean's kernel and its three standard axioms alone."
ON_COMPILER = (
    "The proof uses compiled evaluation, `native_decide`. So it also trusts Lean's compiler, and "
    "each use is listed among the axioms."
)


def _imports(modules: Iterable[str]) -> str:
    return "".join(f"import {module}\n" for module in sorted(modules))


def _library(modules: Iterable[str]) -> dict[str, str]:
    """The files of these modules, and of all that they import."""
    files, waiting = {}, list(modules)
    while waiting:
        path = waiting.pop().replace(".", "/") + ".lean"
        if path not in files:
            files[path] = (LIBRARY / path).read_text(encoding="utf-8")
            waiting += re.findall(r"^import (Hamtour\.\S+)", files[path], re.MULTILINE)
    return files


def declarations(source: Source, statement: str, proof: str) -> str:
    # A bare `include_str` runs the tactics before it, and then forgets the lemmas that they add.
    proof = proof.replace("(include_str ", "(by exact include_str ")
    theorem = wrapped(f"theorem claim :\n    {statement} :=\n  {proof}")
    return "\n\n".join([*source.definitions, theorem, "#print axioms claim\n"])


def evidence_of(source: Source) -> str:
    return "\n\n".join(["namespace Evidence", *source.evidence, "end Evidence\n"])


def project_files(certificate: Json) -> dict[str, str]:
    """The text of each file, by its path. Raises Unproved."""
    source = Source()
    statement, proof = translate(source, certificate)
    notes = [READING, *source.notes, ON_COMPILER if source.compiled else ON_KERNEL]
    heading = "\n\n".join(["/-! # The claim", *(textwrap.fill(note, WIDTH) for note in notes)])
    claim = f"import Evidence\n\n{heading}\n-/\n\nopen Hamtour\n\n"
    return {
        "Claim.lean": claim + declarations(source, statement, proof),
        "Evidence.lean": f"{_imports(source.modules)}\nopen Hamtour\n\n{evidence_of(source)}",
        **source.files,
        **_library(["Hamtour", *source.modules]),
        "lean-toolchain": (LIBRARY / "lean-toolchain").read_text(),
        "lakefile.toml": LAKEFILE.format(
            precompile="true" if source.compiled > MOST_INTERPRETED else "false"
        ),
    }


def _remove_project(folder: Path) -> None:
    for path in (folder / name for name in WRITTEN + TOOLS):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def write_project(folder: Path, evidence: Json | str) -> str | None:
    """Replace any earlier project. If none can be written, return what has no proof yet."""
    _remove_project(folder)
    if isinstance(evidence, str):
        return "a sweep's folder as a whole"
    try:
        files = project_files(evidence)
    except Unproved as lack:
        return str(lack)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_text(folder / name, text)
    return None
