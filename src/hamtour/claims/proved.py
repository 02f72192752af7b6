"""The claims that a theorem proves for every size.

The knight's theorems are stored certificates, which `scripts/make_theorems.py` makes. They are
checked again at each use. The cube's are found afresh.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Callable, Sequence
from importlib.resources import files

from hamtour.claims.claim import Proof
from hamtour.evidence.theorems import Settled, says_exactly
from hamtour.formats.pieces import parse_piece
from hamtour.model.outcome import Json, Settings
from hamtour.questions.theorem import Prover
from hamtour.theorems.family import read_family

ANY, ODD = (1, 1), (1, 2)


def _only(*sides: int) -> Settled:
    return tuple((side, 0) for side in sides)


def _with_side(*sides: int) -> list[Settled]:
    return [((side, 0), ANY) for side in sides]


def _stored(
    name: str, sides: str, exceptions: Sequence[Settled], apart_from: Sequence[Settled] = ()
) -> Callable[[], bool]:
    def holds() -> bool:
        certificate: Json = json.loads((files(__package__) / f"theorems/{name}.json").read_bytes())
        family = certificate["problem"] | {"sides": list(sides)}
        return says_exactly(family, certificate["witness"], exceptions, apart_from)

    return holds


@functools.cache
def _cube(h: int) -> bool:
    """Whether there is a cycle exactly when h is odd and h < k."""
    family = read_family("2^K", parse_piece(f"sqrt{h}", False), path=False)
    prover = Prover(family, Settings(jobs=1))
    prover.search()
    exceptions = [_only(k) for k in range(1, h + 1)] if h % 2 else [(ANY,)]
    return says_exactly(family.state(), prover.theorem().certificate["witness"], exceptions)


def proofs(full: bool) -> dict[str, Proof]:
    """By the claim's name. Each lists the sizes to which the claim denies a tour."""
    most = 99 if full else 32
    cube = Proof(f"every k, at each h ≤ {most}", lambda: all(map(_cube, range(1, most + 1))))
    closed = [(ODD, ODD), *_with_side(1, 2, 4), _only(3, 4), _only(3, 6), _only(3, 8)]
    open_ = [((1, 0), (2, 1)), *_with_side(2), _only(3, 3), _only(3, 5), _only(3, 6), _only(4, 4)]
    boxes = [(ODD, ODD, ODD), (*_only(2, 2), ANY), _only(2, 3, 3)]
    knights = {
        "schwenk": _stored("rectangles-closed", "MN", closed),
        "open-rectangles": _stored("rectangles-open", "MN", open_),
        "squares-closed": _stored("rectangles-closed", "NN", [(ODD,), _only(2), _only(4)]),
        "squares-open": _stored("rectangles-open", "NN", [_only(2), _only(3), _only(4)]),
        "dudeney-even": _stored("rectangles-closed", "MN", [(ODD, ODD)], _with_side(1, 2, 3, 4)),
        "three-dimensions": _stored("boxes-closed", "LMN", boxes, [((1, 0), ANY, ANY)]),
    }
    return {name: Proof("every size", holds) for name, holds in knights.items()} | dict.fromkeys(
        ("lemma-2.2", "lemma-2.3", "theorem-2.4", "corollary-2.5"), cube
    )
