"""Many lengths of one strip, counted in one pass. This runs in a worker.

The pass goes through the head once, and then through the period once for each column. Where a
length is wanted, the tail is swept from the layer at hand, and the pass goes on from that layer.
"""

from __future__ import annotations

import math
from collections.abc import Generator, Iterable, Sequence

import numpy as np

from hamtour import tuning
from hamtour.counting.counter import Counter, first_draft, obstruction
from hamtour.counting.frontier import Layer, LookAhead, Sweep
from hamtour.counting.strips.strip import Strip
from hamtour.counting.strips.transfer import Columns, columns_of
from hamtour.graphs.multigraph import restate
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings

MOST_WIDTH = 31  # slots, for a pattern to fit in one word


def _swept(sweep: Sweep, places: Iterable[int], layer: Layer, sets: Sequence[Array]) -> Layer:
    """The layer after these steps, whose sets are as `LookAhead.through` gives them."""
    for place, targets in zip(places, sets[1:], strict=True):
        layer = sweep.advance(place, layer, targets)
    return layer


def one_pass(
    columns: Columns, lengths: Sequence[int], settings: Settings
) -> Generator[tuple[int, int], None, None]:
    """Each length with its number of cycles, the shortest first. None is below `shortest`."""
    sweep = Counter("frontier", settings).sweep(columns.plan)
    ahead, wanted = LookAhead(sweep), set(lengths)
    tail = ahead.through(columns.tail, np.zeros(1, np.int64))
    periods = {}  # for each length, the sets of the period that leads on to the next
    before = tail[0]
    for length in reversed(range(columns.shortest, max(wanted))):
        periods[length] = ahead.through(columns.period, before)
        before = periods[length][0]
        if length in wanted:
            before = ahead.shared(np.union1d(before, tail[0]))
    layer = _swept(sweep, columns.head, sweep.first(), ahead.through(columns.head, before))
    for length in range(columns.shortest, max(wanted) + 1):
        if length in wanted:
            yield length, _swept(sweep, columns.tail, layer, tail).total()
        if length in periods:
            layer = _swept(sweep, columns.period, layer, periods[length])
            sweep.tick(f"column {length:,} of {max(wanted):,}: {len(layer.ranks):,} states")


def _pays(strip: Strip, columns: Columns, lengths: Sequence[int]) -> bool:
    """Whether a pass is within reach, and seems quicker than counting each length by itself."""
    if columns.plan.width > MOST_WIDTH or columns.bits > tuning.MOST_PEAK_BITS["auto"]:
        return False
    longest = max(lengths)
    parts = restate(strip.at(longest))
    if not parts:
        return False
    # Columns near the two ends cost little.
    share = sum(length - strip.reach for length in lengths) / (longest - strip.reach)
    apart = first_draft(parts[0]).bits + math.log2(share)
    together = columns.bits + math.log2(longest - strip.reach)
    return apart > max(tuning.INTERPRETED_BITS, together + tuning.PASS_GAIN)


def counts(
    strip: Strip, lengths: Sequence[int], engine: str, directed: bool, settings: Settings
) -> Generator[tuple[int, int], None, None]:
    """Some of these lengths, each with its count. The others are better counted one by one.

    They are those too short to have a head and a tail, those at which `auto` has an obstruction
    to give, and all of them if a pass would not pay.
    """

    def is_obstructed(length: int) -> bool:
        return engine == "auto" and obstruction(strip.at(length)) is not None

    columns = columns_of(strip)
    wanted = sorted(length for length in lengths if length >= columns.shortest)
    if not wanted or not _pays(strip, columns, wanted):
        return
    if all(map(is_obstructed, wanted[-tuning.PASS_TRIED_LENGTHS :])):
        return
    directions = 2 if directed and strip.at(wanted[0]).reversible else 1
    for length, cycles in one_pass(columns, wanted, settings):
        if cycles or not is_obstructed(length):
            yield length, directions * cycles
