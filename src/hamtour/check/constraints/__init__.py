"""The constraints that the checker knows, by their keys in a problem. It refuses any other."""

from .balanced import Balanced
from .clues import Clues
from .constraint import Constraint
from .ends import End, Start
from .forbid import Forbid
from .regions import Regions
from .require import Require
from .sums import Sums
from .symmetry import Symmetry
from .through import Through
from .uncrossed import Uncrossed

__all__ = ["CONSTRAINTS", "Constraint"]

CONSTRAINTS: dict[str, type[Constraint]] = {
    "start": Start,
    "end": End,
    "require": Require,
    "forbid": Forbid,
    "clues": Clues,
    "regions": Regions,
    "symmetry": Symmetry,
    "uncrossed": Uncrossed,
    "through": Through,
    "sums": Sums,
    "balanced": Balanced,
}
