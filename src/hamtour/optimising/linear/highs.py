"""HiGHS, set up for many small changes to one linear program. Nothing that it says is trusted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import highspy
import numpy as np

from hamtour.model.graph import Array

OPTIMAL, INFEASIBLE = highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible
AT_LOW = highspy.HighsBasisStatus.kLower
OPTIONS: dict[str, Any] = {
    "output_flag": False,
    "threads": 1,
    "presolve": "off",
    "solver": "simplex",
    "simplex_scale_strategy": 0,
    "simplex_dual_edge_weight_strategy": 1,  # Devex, whose weights cost nothing to start afresh
}


def new_model(cost: Array, low: Array, high: Array) -> Any:
    model = highspy.Highs()
    for option, value in OPTIONS.items():
        model.setOptionValue(option, value)
    model.addVars(len(cost), low, high)
    model.changeColsCost(len(cost), np.arange(len(cost), dtype=np.int32), cost)
    return model


def add_rows(model: Any, rows: Sequence[tuple[Array, Array]], least: Array, most: Array) -> None:
    """Each row is its columns and their coefficients."""
    columns, values = (np.concatenate(each) for each in zip(*rows, strict=True))
    starts = np.cumsum([0, *(len(each) for each, _ in rows[:-1])], dtype=np.int32)
    model.addRows(len(rows), least, most, len(values), starts, columns.astype(np.int32), values)
