"""What the workers of one search have found, as files. It outlasts a worker that is killed."""

from __future__ import annotations

import os
import pickle
from pathlib import Path
from typing import Any, Literal

from hamtour.runtime.files import writing

# A checked tour with its score; a checked refutation of all below a score; a solver's word for one.
Kind = Literal["tour", "proof", "solver"]


class Notices:
    """The folder is private to this search."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)

    def post(self, kind: Kind, score: int, content: Any = None) -> None:
        with writing(self.folder / f"{score}.{kind}") as file:
            pickle.dump(content, file)

    def best(self, kind: Kind) -> int | None:
        """The least score of a tour, or the greatest of a bound."""
        names = (name.partition(".") for name in os.listdir(self.folder))
        scores = [int(score) for score, _, suffix in names if suffix == kind]
        return min(scores, default=None) if kind == "tour" else max(scores, default=None)

    def content(self, kind: Kind, score: int) -> Any:
        return pickle.loads((self.folder / f"{score}.{kind}").read_bytes())
