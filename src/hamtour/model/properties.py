"""Properties of a graph. Each says which of a family of plain problems have a tour."""

from __future__ import annotations

from typing import NamedTuple

# The other problems of a family, each of which must have a tour: a path between each two vertices,
# or each two of different colours; a tour without each one vertex. Or there must be no second tour.
# EVERY_TOUR is no property's: it has the search of streams count the tours.
NO_OTHERS, ALL_PAIRS, OPPOSITE_PAIRS, EACH_LEFT_OUT, NO_SECOND, EVERY_TOUR = range(6)
WHOLE_UNASKED, WHOLE_TOURED, WHOLE_NOT_TOURED = range(3)


class Property(NamedTuple):
    path: bool  # whether the problems are about paths
    whole: int  # what is asked of the graph itself
    others: int


PROPERTIES = {
    "hamiltonian": Property(False, WHOLE_TOURED, NO_OTHERS),
    "traceable": Property(True, WHOLE_TOURED, NO_OTHERS),
    "uniquely-hamiltonian": Property(False, WHOLE_TOURED, NO_SECOND),
    "hamiltonian-connected": Property(True, WHOLE_UNASKED, ALL_PAIRS),
    "laceable": Property(True, WHOLE_UNASKED, OPPOSITE_PAIRS),
    "hypohamiltonian": Property(False, WHOLE_NOT_TOURED, EACH_LEFT_OUT),
    "hypotraceable": Property(True, WHOLE_NOT_TOURED, EACH_LEFT_OUT),
}
