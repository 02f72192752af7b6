"""Remake results/theorems.md and its pictures, and write its theorems for Lean.

Each certificate is kept in results/theorems. One that is missing there is sought again.
"""

import argparse
import itertools
import lzma
import math
import random
import shutil
from pathlib import Path
from typing import NamedTuple

import hamtour
from hamtour.api.prove import family_in
from hamtour.check.summary import Theorem, name
from hamtour.evidence.certificates import encoded, read_certificate, write_certificate
from hamtour.evidence.theorems import certified, opened
from hamtour.formal.project import declarations, evidence_of
from hamtour.formal.source import Source
from hamtour.formal.theorems import theorem as translated
from hamtour.theorems import blocks
from hamtour.theorems.lemmas import lemma

ROOT = Path(__file__).resolve().parent.parent
FOLDER, LEDGER = ROOT / "results" / "theorems", ROOT / "src" / "hamtour" / "claims" / "theorems"
# Where a proof in Lean goes. Only the first folder is kept in git, and only the last is slow.
KEPT, QUICK, LONG = "Results/Sizes/Proved", "Results/Sizes/Made", "Long/Made"
SECONDS = 600
SAMPLES, SAMPLE_CELLS, SAMPLE_SECONDS = 25, 4_000, 5  # of boards that are solved one by one
HEAD = """# Theorems for every size

`scripts/make_theorems.py` makes this page. Each statement is the checker's own, and
[the manual](../docs/theorems.md) has its rules. `hamtour check` verifies a certificate, `--bundle`
turns it into a project for Lean, and `hamtour draw` writes its proof to be read.
The script also solves some random boards of each family one by one, and stops if an answer differs.

A (p,q)-leaper is *free* if p + q is odd, and p and q are coprime. Beluhov (Leaper Tours, 2022)
proves that a free leaper tours all large boards whose sides are both even. For one odd side we have
found no such theorem.
"""
BY_KERNEL = "by its kernel and the three standard axioms alone"
BY_COMPILER = "with compiled evaluation, so Lean's compiler is trusted too"
NONE_KNOWN = "We have found no classification in print."
NO_WHOLE = "We have found no whole classification in print."
KNUTH = "Knuth (Leaper graphs, 1994) has the smallest board. " + NO_WHOLE
WATKINS = "This is classical; see Watkins, Across the Board. Here a cycle needs three cells."


class Entry(NamedTuple):
    name: str
    formal: str  # the theorem in lean/Results/Sizes that restates it, if there is one
    title: str
    space: str
    words: dict[str, str | bool]
    literature: str
    place: str = QUICK

    @property
    def file(self) -> Path:
        return FOLDER / f"{self.name}.json.xz"

    @property
    def module(self) -> str:
        return self.name.title().replace("-", "")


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
        place=KEPT,
    ),
    Entry(
        "rectangles-open",
        "knight_paths",
        "The knight's paths",
        "MxN",
        {"path": True},
        "This is classical.",
        place=KEPT,
    ),
    Entry(
        "boxes-closed",
        "knight_on_boxes",
        "The knight in three dimensions",
        "LxMxN",
        {},
        "DeMaio and Mathew (2011) have this for sides from 2. With a side of 1 it is Schwenk's.",
        place=KEPT,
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
        "giraffe-open",
        "",
        "The giraffe's paths",
        "MxN",
        {"piece": "giraffe", "path": True},
        NONE_KNOWN,
        place=LONG,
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
        "",
        "The antelope's closed tours",
        "MxN",
        {"piece": "antelope"},
        "Singhun, Karudilok and Boonklurb (2020) exclude 7x14 and 7x20. " + NO_WHOLE,
        place=LONG,
    ),
    *(
        Entry(
            f"leaper-{p}-{q}",
            "",
            f"The ({p},{q})-leaper's closed tours",
            "MxN",
            {"piece": f"{p},{q}"},
            literature,
            place=LONG,
        )
        for p, q, literature in [
            (2, 5, NONE_KNOWN),
            (1, 6, KNUTH),
            (4, 5, KNUTH),
            (2, 7, NONE_KNOWN),
            (1, 8, KNUTH),
        ]
    ),
    *(
        Entry(
            f"leaper-{p}-{q}-open",
            "",
            f"The ({p},{q})-leaper's paths",
            "MxN",
            {"piece": f"{p},{q}", "path": True},
            NONE_KNOWN,
            place=LONG,
        )
        for p, q in [(3, 4), (2, 5), (1, 6), (4, 5), (2, 7), (1, 8)]
    ),
    *(
        Entry(
            f"{piece}-{name}",
            "",
            f"The {piece} on {surface}",
            "MxN",
            {"wrap": wrap} if piece == "knight" else {"piece": piece, "wrap": wrap},
            WATKINS if piece == "knight" else NONE_KNOWN,
            place=QUICK if piece == "knight" else LONG,
        )
        for piece in ("knight", "zebra", "giraffe")
        for name, surface, wrap in [
            ("cylinder", "a cylinder", "cols"),
            ("torus", "a torus", "both"),
            ("mobius", "a Möbius strip", "mobius"),
            ("klein", "a Klein bottle", "klein"),
        ]
    ),
    Entry(
        "quarter-turn",
        "",
        "The knight's tours that a quarter turn keeps",
        "NxN",
        {"symmetry": "rot90"},
        "This is Dejter's theorem (1983).",
    ),
    Entry(
        "half-turn",
        "",
        "The knight's tours that a half turn keeps",
        "MxN",
        {"symmetry": "rot180"},
        "Parberry (1997) has the even squares from 10x10. " + NO_WHOLE,
        place=LONG,
    ),
    Entry(
        "knight-powers",
        "",
        "The knight on every cube",
        "N^K",
        {},
        "This is a case of Schwenk's theorem, and of that of Erde, Golénia and Golénia (2012).",
    ),
    Entry(
        "knight-powers-open",
        "",
        "The knight's paths on every cube",
        "N^K",
        {"path": True},
        NONE_KNOWN,
    ),
    Entry("zebra-powers", "", "The zebra on every cube", "N^K", {"piece": "zebra"}, NO_WHOLE),
    Entry("giraffe-powers", "", "The giraffe on every cube", "N^K", {"piece": "giraffe"}, NO_WHOLE),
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
LARGE_BOARDS = [
    Entry(
        f"large-{p}-{q}",
        "",
        f"The ({p},{q})-leaper on large boards",
        "MxN",
        {"piece": f"{p},{q}"},
        "",
        LONG,
    )
    for total in (11, 13)
    for p, q in ((p, total - p) for p in range(1, total // 2 + 1))
    if math.gcd(p, q) == 1
]
LARGE_HEAD = """
## Longer leapers on large boards

Every free leaper with p + q up to 13 has a closed tour of every large board with an even number of
cells. The sections above show that up to 9. Each certificate here has the rule `colours`, and one
lemma by the rule `blocks`, with six closed tours. The bounds are those of the construction, and are
far from the least. We have found no such theorem in print for a board with an odd side.

Under `make formal-long`, Lean proves each of them, with compiled evaluation.

| certificate | the blocks' heights | their odd width | the even side, from | the other side, from |
|---|---|---|---|---|
"""
NARROWEST_HEAD = """
## Three more terms of A152138

[OEIS A152138](https://oeis.org/A152138) has, for r up to 11, the least N for which the
(r,r+1)-leaper has a closed tour of (2r+1)xN. Here the checker has verified a tour of that length,
and a refutation of each shorter one. `hamtour sweep 25x1..302 --piece 12,13` repeats the first row.

| r | least N |
|---|---|
"""


def write_lean(entry: Entry) -> str:
    """Returns what the proof rests on."""
    if entry.space == "2^K":  # a case of a theorem that needs no certificate
        return BY_KERNEL
    source, module, folder = Source(), entry.module, ROOT / "lean" / entry.place
    statement, proof = translated(source, read_certificate(entry.file))
    imports = "".join(f"import {name}\n" for name in sorted(source.modules))
    heading = f"/-! # {entry.title}\n\nWritten by scripts/make_theorems.py, from a certificate. -/"
    parts = [
        imports + "\n" + heading,
        f"namespace Hamtour.{module}",
        "set_option maxRecDepth 100000",
    ]
    parts += [evidence_of(source), declarations(source, statement, proof).split("\n\n#print")[0]]
    text = "\n\n".join(part.strip() for part in [*parts, f"end Hamtour.{module}"])
    shutil.rmtree(folder / module, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    for file, contents in source.files.items():
        (folder / module).mkdir(exist_ok=True)
        (folder / module / Path(file).name).write_text(contents)
        text = text.replace(file, f"{module}/{Path(file).name}")
    (folder / f"{module}.lean").write_text(text + "\n", encoding="utf-8")
    return BY_COMPILER if source.compiled else BY_KERNEL


def hold_against_the_solver(entry: Entry, theorem: Theorem) -> None:
    """Half of the letters are small, since that is where the exceptions are."""
    chooser, family, agreed = random.Random(entry.name), theorem.family, 0
    for _ in range(100 * SAMPLES):
        letters = [chooser.randint(1, chooser.choice([12, 80])) for _ in family.letters]
        values = dict(zip(family.letters, letters, strict=True))
        shape = family.shape([values.get(side, side) for side in family.sides])
        if len(shape) > 12 or math.prod(shape) > SAMPLE_CELLS or theorem.has_tour(*letters) is None:
            continue
        answer = hamtour.solve(name(family, letters), **entry.words, timeout=SAMPLE_SECONDS)
        if answer.status == "unknown":
            continue
        if (answer.status == "found") != theorem.has_tour(*letters):
            raise SystemExit(f"{entry.name}: the solver disagrees on {name(family, letters)}")
        if (agreed := agreed + 1) == SAMPLES:
            break
    print(f"{entry.name}: the solver agrees on {agreed} boards", flush=True)


def section(entry: Entry) -> str:
    if not entry.file.exists():
        found = hamtour.prove(entry.space, **entry.words, timeout=SECONDS)
        print(f"{entry.name}: {found.status} in {found.seconds:.0f} s", flush=True)
        entry.file.write_bytes(lzma.compress(encoded(found.certificate)))
    certificate = read_certificate(entry.file)
    theorem = opened(certificate)
    hold_against_the_solver(entry, theorem)
    if entry.place == KEPT:
        write_certificate(LEDGER / f"{entry.name}.json", certificate)
    hamtour.draw(certificate, FOLDER / f"{entry.name}.svg")
    flags = (f" --{word}" + ("" if to is True else f" {to}") for word, to in entry.words.items())
    target, claim = "formal-long" if entry.place == LONG else "formal", f"{entry.module}.claim"
    parts = [f"## {entry.title}", theorem.statement]
    parts += [f"Left open: {'; '.join(theorem.open)}."] if theorem.open else []
    parts += [
        f"The [certificate](theorems/{entry.file.name}) answers "
        f"`hamtour prove {entry.space}{''.join(flags)}`. {entry.literature}",
        f"Under `make {target}`, Lean proves it as `{entry.formal or claim}`, {write_lean(entry)}.",
        f"![Which sizes have a tour](theorems/{entry.name}.svg)",
    ]
    return "\n" + "\n\n".join(parts) + "\n"


def large_boards(entry: Entry) -> str:
    """What `prove` finds first for such a leaper. It would go on to the smaller boards."""
    if not entry.file.exists():
        family = family_in(entry.space, entry.words)
        lemmas = [lemma("colours", [1, 1], [2, 2]), *blocks.lemmas(family, seed=0)]
        certificate, _ = certified(family.state(), {"lemmas": lemmas})
        entry.file.write_bytes(lzma.compress(encoded(certificate)))
    certificate = read_certificate(entry.file)
    _, found = certificate["witness"]["lemmas"]
    even, other = opened(certificate).by_lemma[1][0].sizes
    if (even.first % 2, even.step, other.step) != (0, 2, 1):
        raise SystemExit(f"{entry.file} is not about all large boards")
    cells = [
        f"[({entry.words['piece']})-leaper](theorems/{entry.file.name})",
        "{} and {}".format(*found["heights"]),
        found["widths"][-1],
        f"{even.first:,}",
        f"{other.first:,}",
    ]
    return f"| {' | '.join(map(str, cells))} |\n"


def least_length(r: int) -> str:
    for n in itertools.count(1):
        answer = hamtour.solve(f"{2 * r + 1}x{n}", piece=f"{r},{r + 1}")
        if answer.certificate is None:
            raise SystemExit(f"{2 * r + 1}x{n} has no certificate")
        if answer.status == "found":
            break
    return f"| {r} | {n} |\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lean", choices=["quick", "long"], help="write only these proofs")
    if (only := parser.parse_args().lean) is None:
        page = HEAD + "".join(map(section, ENTRIES))
        page += LARGE_HEAD + "".join(map(large_boards, LARGE_BOARDS))
        page += NARROWEST_HEAD + "".join(map(least_length, (12, 13, 14)))
        (ROOT / "results" / "theorems.md").write_text(page, encoding="utf-8")
        return
    for entry in ENTRIES + LARGE_BOARDS:
        if entry.place == (QUICK if only == "quick" else LONG):
            write_lean(entry)


if __name__ == "__main__":
    main()
