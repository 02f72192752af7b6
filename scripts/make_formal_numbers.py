"""Write the evidence that the bounds and counts in lean/ read, into lean/data.

It comes from the certificates in results/optima, and from the search for a narrow order. Lean
trusts none of it.
"""

import json
import lzma
from pathlib import Path

from hamtour.check.kernel.statement import Statement
from hamtour.formal import counts
from hamtour.formal.claims import translate
from hamtour.formal.source import Source

ROOT = Path(__file__).parents[1]
DATA = ROOT / "lean" / "data"
FEWEST_TURNS = ("8x8", "10x10", "12x12")
COUNTED = ((6, 6), (6, 8), (8, 8))


def evidence() -> dict[str, str]:
    files = {}
    for size in FEWEST_TURNS:
        path = ROOT / "results" / "optima" / f"{size}-minimize-turns.json.xz"
        certificate, source = json.loads(lzma.decompress(path.read_bytes())), Source()
        translate(source, certificate)
        files[f"turns-{size}-tour.txt"] = " ".join(map(str, certificate["tour"]))
        files |= {f"turns-{size}-{Path(name).name}": text for name, text in source.files.items()}
    for rows, columns in COUNTED:
        problem = Statement({"board": {"shape": [rows, columns], "leaps": [[1, 2]]}, "path": False})
        order = counts.narrow_order(problem)
        files[f"order-{rows}x{columns}.txt"] = "\n".join(f"{a} {b}" for a, b in order)
    return files


if __name__ == "__main__":
    DATA.mkdir(exist_ok=True)
    for name, text in evidence().items():
        (DATA / name).write_text(text)
