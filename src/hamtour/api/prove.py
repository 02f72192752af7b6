"""`hamtour.prove`."""

from __future__ import annotations

from typing import Unpack

from hamtour.api.delivery import Delivery
from hamtour.formats.phrases import one_of
from hamtour.formats.pieces import parse_piece
from hamtour.model.board import Board
from hamtour.model.errors import Interrupted
from hamtour.model.words import FamilyWords
from hamtour.questions.answers import Theorem
from hamtour.questions.options import require_known, settings_of
from hamtour.questions.reading import wrapped
from hamtour.questions.theorem import Prover
from hamtour.runtime.files import PathLike
from hamtour.theorems.family import Family, on_surface, read_family


def family_in(space: object, words: FamilyWords) -> Family:
    piece = parse_piece(words.get("piece"), bool(words.get("euclidean")))
    family, symmetry = read_family(space, piece, bool(words.get("path"))), words.get("symmetry")
    if symmetry is not None:
        symmetry = one_of("symmetry", symmetry, ("rot90", "rot180"))
    return on_surface(family, wrapped(Board((1, 1)), words.get("wrap")), symmetry)


def prove(
    space: str, *, certificate: PathLike | None = None, **words: Unpack[FamilyWords]
) -> Theorem:
    """Find out which sizes of a family have a tour, and prove it for all of them at once.

    Args:
        space: A size in which a letter is a free side or dimension, from 1 up: "MxN", "5xN", "NxN",
            "LxMxN" or "4^K".
        certificate: Write the evidence to this file, also after a time limit or Ctrl-C.
        **words: `piece`, `euclidean`, `path`, `wrap` and `symmetry`, and how to run, as for
            `solve`. What is settled when time or memory runs out is still checked.

    Returns:
        A `Theorem`. Its status is "partial" if some sizes are left open.

    Raises:
        InputError: The family makes no sense, or is past a limit.
        KeyboardInterrupt: Its `answer` has the theorem so far.

    Examples:
        >>> prove("2^K", piece="sqrt5").statement
        'For jumps of length √5, 2^K has a closed tour exactly when K is at least 6.'
    """
    require_known(words, FamilyWords.__annotations__)
    prover = Prover(family_in(space, words), settings_of(words))
    delivery = Delivery(certificate)
    delivery.require_free(())
    try:
        prover.search()
    except KeyboardInterrupt:
        raise Interrupted(delivery.written(prover.theorem(), prover.settings)) from None
    return delivery.written(prover.theorem(), prover.settings)
