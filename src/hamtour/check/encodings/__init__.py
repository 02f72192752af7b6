"""Premises that measure a complete tour from one of its vertices, the origin.

Each names its origin, and so does each of its variables. A tour gives all these variables their
values at once, so premises may share them.
"""

from .elimination import Elimination
from .positions import Positions
from .remainders import Remainders

ENCODINGS = (Remainders, Positions, Elimination)
