"""`hamtour.prove`."""

from __future__ import annotations

from hamtour.api.delivery import Delivery
from hamtour.formats.pieces import parse_piece
from hamtour.model.errors import Interrupted
from hamtour.questions.answers import Theorem
from hamtour.questions.options import settings_of
from hamtour.questions.theorem import Prover
from hamtour.runtime.files import PathLike
from hamtour.theorems.family import read_family


def prove(
    space: str,
    *,
    piece: str | tuple[int, int] | None = None,
    euclidean: bool = False,
    path: bool = False,
    certificate: PathLike | None = None,
    timeout: float | None = None,
    memory: int | str | None = None,
    jobs: int | None = None,
    seed: int = 0,
    progress: bool = False,
    verbose: bool = False,
) -> Theorem:
    """Find out which sizes of a family have a tour, and prove it for all of them at once.

    Args:
        space: A size in which a letter is a free side or dimension, from 1 up: "MxN", "5xN", "NxN",
            "LxMxN" or "4^K".
        piece: As for `solve`. The default is the knight.
        euclidean: The piece makes every jump of its own length.
        path: Ask about Hamiltonian paths. The default is closed tours.
        certificate: Write the evidence to this file, also after a time limit or Ctrl-C.
        timeout: Stop searching after so many seconds. What is settled by then is still checked.
        memory: Stop searching at this much memory, such as "4G".
        jobs: How many cores to use. The default is all.
        seed: The seed of every random choice.
        progress: Print progress on standard error.
        verbose: Print each lemma as it is found.

    Returns:
        A `Theorem`. Its status is "partial" if some sizes are left open.

    Raises:
        InputError: The family makes no sense, or is past a limit.
        KeyboardInterrupt: Its `answer` has the theorem so far.

    Examples:
        >>> prove("2^K", piece="sqrt5").statement
        'For jumps of length √5, 2^K has a closed tour exactly when K is at least 6.'
    """
    family = read_family(space, parse_piece(piece, euclidean), bool(path))
    running = {"timeout": timeout, "memory": memory, "jobs": jobs, "seed": seed}
    prover = Prover(family, settings_of(running | {"progress": progress, "verbose": verbose}))
    delivery = Delivery(certificate)
    delivery.require_free(())
    try:
        prover.search()
    except KeyboardInterrupt:
        raise Interrupted(delivery.written(prover.theorem(), prover.settings)) from None
    return delivery.written(prover.theorem(), prover.settings)
