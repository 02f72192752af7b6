"""`hamtour.count`."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any, Unpack, cast

from hamtour.api.asking import Posed, ask, inputs_of
from hamtour.api.delivery import Delivery
from hamtour.model.errors import InputError
from hamtour.model.words import CountWords
from hamtour.questions import recurrence
from hamtour.questions.count import Count, Counting
from hamtour.questions.options import settings_of
from hamtour.questions.question import others, question_of
from hamtour.runtime.files import PathLike, is_device

KINDS = (Counting,)


def count(
    space: Any,
    *,
    certificate: PathLike | None = None,
    checkpoint: PathLike | None = None,
    scheduler: str | None = None,
    **words: Unpack[CountWords],
) -> Count:
    """Count tours exactly.

    A tour and its reverse count as one, unless `directed` is set, the constraints fix a direction
    or the graph is directed.

    Args:
        space: A board or a graph, as for `solve`; or a strip with a free side, such as "3xN".
        certificate: Write evidence to this file, from which `check` verifies the count.
        checkpoint: Save a long count in this file, and not in the cache folder.
        scheduler: Split the count over the workers of the Dask scheduler at this address.
        **words: `directed`, `up_to_symmetry` and `confirm`; and the rest of the problem, and how
            to run, as for `solve`. With `minimize` or `maximize`, only the best tours count.

    Returns:
        A `Count`. Its count is None if time or memory ran out; a long count then resumes when it is
        asked for again. For a strip, it is of the subclass `Recurrence`.

    Raises:
        InputError: The input is bad, or past a limit.
        KeyboardInterrupt: During a confirmation or a recount, its `answer` has the count.

    Examples:
        >>> result = count("4x3", path=True, directed=True)
        >>> result.count, result.convention
        (16, 'directed')
    """
    question, rest = cast(Counting, question_of(words, KINDS)), others(words, KINDS)
    if recurrence.is_family(space):
        files = {"certificate": certificate, "checkpoint": checkpoint, "scheduler": scheduler}
        recurrence.refuse(space, files | {"up_to_symmetry": question.up_to_symmetry})
        strip = recurrence.read_strip(space, rest)
        return recurrence.recurrence_of(question, strip, settings_of(rest))
    delivery = Delivery(certificate)
    delivery.require_free(inputs_of(space, rest), checkpoint)
    if checkpoint is not None and (os.fspath(checkpoint) == "-" or is_device(checkpoint)):
        raise InputError(f"--checkpoint {os.fspath(checkpoint)}: give the name of an ordinary file")
    posed = Posed(space, rest)
    posed.settings = replace(posed.settings, scheduler=scheduler)
    question = replace(question, certifies=certificate is not None, checkpoint=checkpoint)
    return ask(question, posed, delivery)
