"""Remake results/theorems.md, its pictures, its proofs in Lean, and the ledger's certificates."""

import argparse
import json
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import hamtour
from hamtour.evidence.certificates import write_certificate
from hamtour.evidence.theorems import opened
from hamtour.formal.project import declarations, evidence_of
from hamtour.formal.source import Source
from hamtour.formal.theorems import theorem as translated
from hamtour.model.outcome import Json

ROOT = Path(__file__).resolve().parent.parent
PICTURES, KEPT = ROOT / "results" / "theorems", ROOT / "src" / "hamtour" / "claims" / "theorems"
PROVED = ROOT / "lean" / "Results" / "Sizes" / "Proved"
SECONDS = 300
HEAD = f"""# Theorems for every size

`scripts/make_theorems.py` makes this page. Each statement is the checker's own, and
[the manual](../docs/theorems.md) has its rules. No search was given over {SECONDS} seconds.

Beluhov (Leaper Tours, 2022) proves that a (p,q)-leaper with p + q odd, and p and q coprime, tours
all large boards whose sides are both even. That covers those sizes of the zebra, the giraffe and
the antelope.

Each theorem is also proved in Lean, and `make formal` checks them all. The statements are in
`lean/Results/Sizes`.
"""
BY_KERNEL = "by its kernel and the three standard axioms alone"
BY_COMPILER = "with compiled evaluation, so Lean's compiler is trusted too"
NONE_KNOWN = "We have found no classification in print."
NO_WHOLE = "We have found no whole classification in print."


class Entry(NamedTuple):
    name: str
    formal: str  # the theorem in lean/Results/Sizes
    title: str
    space: str
    words: dict[str, str | bool]
    literature: str
    is_kept: bool = False


ENTRIES = [
    Entry(
        "rectangles-closed",
        "schwenk",
        "The knight's closed tours",
        "MxN",
        {},
        "This is Schwenk's theorem (Mathematics Magazine 64, 1991). We have found no earlier "
        "formal proof of it. Koller (Archive of Formal Proofs, 2022) has one of existence, for "
        "sides from 5.",
        is_kept=True,
    ),
    Entry(
        "rectangles-open",
        "knight_paths",
        "The knight's paths",
        "MxN",
        {"path": True},
        "This is classical.",
        is_kept=True,
    ),
    Entry(
        "boxes-closed",
        "knight_on_boxes",
        "The knight in three dimensions",
        "LxMxN",
        {},
        "DeMaio and Mathew (2011) have this for sides from 2. With a side of 1 it is Schwenk's.",
        is_kept=True,
    ),
    Entry(
        "zebra",
        "zebra_cycles",
        "The zebra's closed tours",
        "MxN",
        {"piece": "zebra"},
        "Chia and Ong (Discrete Applied Mathematics 150, 2005) have the sides that allow no tour, "
        "and most sides that 5 divides. " + NO_WHOLE,
    ),
    Entry(
        "giraffe",
        "giraffe_cycles",
        "The giraffe's closed tours",
        "MxN",
        {"piece": "giraffe"},
        "Knuth (Leaper graphs, 1994) has the smallest boards for the (1,2k)-leapers. Singhun, "
        "Karudilok and Boonklurb (2020) exclude 5x10 to 5x14. " + NO_WHOLE,
    ),
    Entry(
        "zebra-open",
        "zebra_paths",
        "The zebra's paths",
        "MxN",
        {"piece": "zebra", "path": True},
        NONE_KNOWN,
    ),
    Entry(
        "fiveleaper",
        "fiveleaper_cycles",
        "The fiveleaper's closed tours",
        "MxN",
        {"piece": "fiveleaper"},
        "Marlow (1985, in Jelliss's notes) has a closed tour of 6x9. " + NO_WHOLE,
    ),
    Entry(
        "antelope",
        "antelope_cycles",
        "The antelope's closed tours",
        "MxN",
        {"piece": "antelope"},
        "Singhun, Karudilok and Boonklurb (2020) exclude 7x14 and 7x20. " + NO_WHOLE,
    ),
    Entry(
        "cube",
        "sqrt13_on_cube",
        "The cube, with steps of length √13",
        "2^K",
        {"piece": "sqrt13"},
        "Di Pietro and Ripà (arXiv 2409.03073) prove this for every odd length squared. Lean has "
        "their whole theorem as `diPietro_Ripa`; we have found no earlier formal proof of it.",
    ),
    Entry(
        "zebra-euclidean",
        "sqrt13_on_side_4",
        "The Euclidean zebra with side 4",
        "4^K",
        {"piece": "zebra", "euclidean": True},
        NONE_KNOWN,
    ),
]


def write_lean(entry: Entry, certificate: Json) -> str:
    """Returns what the proof rests on."""
    source, module = Source(), entry.name.title().replace("-", "")
    statement, proof = translated(source, certificate)
    imports = "".join(f"import {name}\n" for name in sorted(source.modules))
    heading = f"/-! # {entry.title}\n\nWritten by scripts/make_theorems.py, from a certificate. -/"
    parts = [
        imports + "\n" + heading,
        f"namespace Hamtour.{module}",
        "set_option maxRecDepth 100000",
    ]
    parts += [evidence_of(source), declarations(source, statement, proof).split("\n\n#print")[0]]
    text = "\n\n".join(part.strip() for part in [*parts, f"end Hamtour.{module}"])
    shutil.rmtree(PROVED / module, ignore_errors=True)
    for name, contents in source.files.items():
        (PROVED / module).mkdir(exist_ok=True)
        (PROVED / module / Path(name).name).write_text(contents)
        text = text.replace(name, f"{module}/{Path(name).name}")
    (PROVED / f"{module}.lean").write_text(text + "\n", encoding="utf-8")
    return BY_COMPILER if source.compiled else BY_KERNEL


def section(entry: Entry, folder: Path) -> str:
    path = folder / f"{entry.name}.json"
    if not path.exists():
        found = hamtour.prove(entry.space, **entry.words, timeout=SECONDS)
        print(f"{entry.name}: {found.status} in {found.seconds:.0f} s", flush=True)
        write_certificate(path, found.certificate)
    certificate = json.loads(path.read_text())
    theorem = opened(certificate)
    if entry.is_kept:
        write_certificate(KEPT / path.name, certificate)
    hamtour.draw(path, PICTURES / f"{entry.name}.svg")
    is_general = entry.space == "2^K"  # a case of a theorem that needs no certificate
    trust = BY_KERNEL if is_general else write_lean(entry, certificate)
    flags = (f" --{word}" + ("" if to is True else f" {to}") for word, to in entry.words.items())
    parts = [f"## {entry.title}", theorem.statement]
    parts += [f"Left open: {'; '.join(theorem.open)}."] if theorem.open else []
    parts += [f"`hamtour prove {entry.space}{''.join(flags)} --certificate {entry.name}.json`"]
    parts += [entry.literature, f"Lean proves it as `{entry.formal}`, {trust}."]
    parts += [f"![Which sizes have a tour](theorems/{entry.name}.svg)"]
    return "\n" + "\n\n".join(parts) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--certificates", type=Path, help="keep them here; those there are reused")
    kept = parser.parse_args().certificates
    with tempfile.TemporaryDirectory() as scratch:
        folder = kept or Path(scratch)
        for each in (folder, PICTURES, PROVED):
            each.mkdir(exist_ok=True)
        sections = [section(entry, folder) for entry in ENTRIES]
    (ROOT / "results" / "theorems.md").write_text(HEAD + "".join(sections), encoding="utf-8")


if __name__ == "__main__":
    main()
