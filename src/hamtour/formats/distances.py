"""The layouts of the matrix of a TSPLIB problem."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

# For each EDGE_WEIGHT_FORMAT: the rows and columns of the entries in turn. A triangle by columns is
# the other triangle by rows.
LAYOUTS: dict[str, Callable[[int], Any]] = {
    "FULL_MATRIX": lambda n: np.divmod(np.arange(n * n), n),
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), lambda n: np.triu_indices(n, 1)),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), lambda n: np.tril_indices(n, -1)),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), np.triu_indices),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), np.tril_indices),
}
