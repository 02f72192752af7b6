"""Remake results/theorems.md, its pictures, and the certificates that the ledger keeps."""

from pathlib import Path
from typing import NamedTuple

import hamtour
from hamtour.evidence.certificates import write_certificate

ROOT = Path(__file__).resolve().parent.parent
PICTURES, KEPT = ROOT / "results" / "theorems", ROOT / "src" / "hamtour" / "claims" / "theorems"
SECONDS = 300
HEAD = f"""# Theorems for every size

`scripts/make_theorems.py` makes this page. Each statement is the checker's own, and
[the manual](../docs/theorems.md) has its rules. No search was given over {SECONDS} seconds.
"""
NONE_KNOWN = "We have found no classification in print."


class Entry(NamedTuple):
    name: str
    title: str
    space: str
    words: dict[str, str | bool]
    literature: str
    is_kept: bool = False


ENTRIES = [
    Entry(
        "rectangles-closed",
        "The knight's closed tours",
        "MxN",
        {},
        "This is Schwenk's theorem (Mathematics Magazine 64, 1991).",
        is_kept=True,
    ),
    Entry(
        "rectangles-open",
        "The knight's paths",
        "MxN",
        {"path": True},
        "This is classical.",
        is_kept=True,
    ),
    Entry(
        "boxes-closed",
        "The knight in three dimensions",
        "LxMxN",
        {},
        "DeMaio and Mathew (2011) have this for sides from 2. With a side of 1 it is Schwenk's.",
        is_kept=True,
    ),
    Entry(
        "zebra",
        "The zebra's closed tours",
        "MxN",
        {"piece": "zebra"},
        "Chia and Ong (Discrete Applied Mathematics 150, 2005) have the sides that allow no tour, "
        "and most sides that 5 divides. We have found no whole classification in print.",
    ),
    Entry("giraffe", "The giraffe's closed tours", "MxN", {"piece": "giraffe"}, NONE_KNOWN),
    Entry("zebra-open", "The zebra's paths", "MxN", {"piece": "zebra", "path": True}, NONE_KNOWN),
    Entry(
        "fiveleaper", "The fiveleaper's closed tours", "MxN", {"piece": "fiveleaper"}, NONE_KNOWN
    ),
    Entry("antelope", "The antelope's closed tours", "MxN", {"piece": "antelope"}, NONE_KNOWN),
    Entry(
        "cube",
        "The cube, with steps of length √13",
        "2^K",
        {"piece": "sqrt13"},
        "Di Pietro and Ripà (arXiv 2409.03073) prove this for every odd length squared.",
    ),
    Entry(
        "zebra-euclidean",
        "The Euclidean zebra with side 4",
        "4^K",
        {"piece": "zebra", "euclidean": True},
        NONE_KNOWN,
    ),
]


def section(entry: Entry) -> str:
    theorem = hamtour.prove(entry.space, **entry.words, timeout=SECONDS)
    print(f"{entry.name}: {theorem.status} in {theorem.seconds:.0f} s", flush=True)
    if entry.is_kept:
        write_certificate(KEPT / f"{entry.name}.json", theorem.certificate)
    hamtour.draw(theorem, PICTURES / f"{entry.name}.svg")
    flags = (f" --{word}" + ("" if to is True else f" {to}") for word, to in entry.words.items())
    parts = [f"## {entry.title}", theorem.statement]
    parts += [f"Left open: {'; '.join(theorem.open)}."] if theorem.open else []
    parts += [f"`hamtour prove {entry.space}{''.join(flags)} --certificate {entry.name}.json`"]
    parts += [entry.literature, f"![Which sizes have a tour](theorems/{entry.name}.svg)"]
    return "\n" + "\n\n".join(parts) + "\n"


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    (ROOT / "results" / "theorems.md").write_text(HEAD + "".join(map(section, ENTRIES)))


if __name__ == "__main__":
    main()
