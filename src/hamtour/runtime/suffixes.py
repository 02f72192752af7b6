"""What the end of a file's name promises about its content."""

from __future__ import annotations

import os

from hamtour.model.errors import InputError

PACKINGS = (".gz", ".bz2", ".xz")

# The formats that a file with each suffix may hold. A suffix that is in neither this table nor the
# next, such as .txt or .out, promises nothing.
HOLDS = {
    ".bin": ("binary",),
    ".tour": ("tsplib",),
    ".json": ("json",),
    ".jsonl": ("json",),
    ".csv": ("coordinates", "labels", "legs", "grid", "algebraic", "integers", "bits"),
    ".svg": ("svg",),
    ".png": ("png",),
    ".pdf": ("pdf",),
    ".html": ("html",),
    ".htm": ("html",),
    ".tex": ("tikz", "latex"),
    ".tikz": ("tikz",),
    ".cnf": ("cnf",),
    ".dimacs": ("cnf",),
    ".hcp": ("hcp",),
    ".drat": ("drat",),
    ".lrat": ("lrat",),
}
_OTHERS = {
    "images": "jpg jpeg jxl gif bmp tif tiff webp avif heic ico apng pbm pgm ppm pnm svgz emf wmf",
    "films": "mp4 mov avi mkv webm",
    "documents": "ps eps ai dvi doc docx odt rtf ppt pptx odp epub xhtml ipynb nb",
    "models": "dxf stl gcode",
    "tables": "xls xlsx xlsm ods numbers tsv parquet feather arrow sqlite sqlite3 db sql",
    "data": "xml yaml yml toml npy npz mat pkl pickle h5 hdf5 rds geojson gpx kml pgn",
    "graphs": "dot gv gml graphml gexf g6 s6 d6 mtx col adjlist edgelist tsp",
    "formulas": "wcnf opb smt2 lp mps mzn fzn",
    "archives": "zip tar tgz tbz2 txz 7z rar z zst lz lz4 lzma br gzip bzip2 gz bz2 xz",
}
NOT_WRITTEN = {f".{name}" for names in _OTHERS.values() for name in names.split()}


def packing_of(path: str | os.PathLike[str]) -> str:
    """One of PACKINGS, or "" for a name that asks for none."""
    suffix = os.path.splitext(path)[1].lower()
    return suffix if suffix in PACKINGS else ""


def suffix_of(path: str | os.PathLike[str] | None) -> str:
    """The suffix that names the format, in lower case.

    >>> suffix_of("t.CSV"), suffix_of("t.cnf.gz"), suffix_of("t.gz"), suffix_of(None)
    ('.csv', '.cnf', '', '')
    """
    name = os.fspath(path or "").lower()
    return os.path.splitext(name.removesuffix(packing_of(name)))[1]


def require_suffix(path: str | os.PathLike[str], format: str) -> None:
    """Refuse a name whose suffix promises something other than this format."""
    suffix = suffix_of(path)
    if suffix in NOT_WRITTEN:
        fault = f"hamtour does not write {suffix} files"
    elif suffix in HOLDS and format not in HOLDS[suffix]:
        fault = f"the format would be {format}, which is not what {suffix} means"
    else:
        return
    fitting = [each for each, formats in HOLDS.items() if formats[0] == format]
    advice = f"for {format}, end the name in {fitting[0] if fitting else '.txt'}"
    raise InputError(f"cannot write {os.fspath(path)}: {fault}; {advice}")


def require_stem(flag: str, path: str | os.PathLike[str]) -> None:
    """Refuse a suffix on a name to which suffixes will be added. A certificate's name may serve."""
    suffix = suffix_of(path) or packing_of(path)
    if suffix != ".json" and (suffix in HOLDS or suffix in NOT_WRITTEN):
        raise InputError(
            f"{flag} {os.fspath(path)}: leave out {suffix}, since each file gets its own suffix"
        )
