"""The constraints that the checker knows, by their keys in a problem. It refuses any other."""

from .clues import Clues
from .constraint import Constraint
from .ends import End, Start
from .forbid import Forbid
from .regions import Regions
from .require import Require
from .symmetry import Symmetry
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
}
