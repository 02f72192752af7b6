"""Which variable to split on: by what splitting on it has gained so far, or by trying it."""

from __future__ import annotations

import numpy as np

from hamtour import tuning
from hamtour.optimising.linear.relaxation import Relaxation

INTEGRAL = 1e-6


class Branching:
    def __init__(self, relaxation: Relaxation) -> None:
        self.relaxation, self.size = relaxation, relaxation.program.first_part
        self._gains, self._counts = np.zeros((2, self.size)), np.zeros((2, self.size))
        self._last = np.full(self.size, 0.5)  # each variable's value when it was last split on

    def _note(self, variable: int, bit: int, gain: float) -> None:
        self._gains[bit, variable] += max(gain, 0) / max(abs(bit - self._last[variable]), 0.05)
        self._counts[bit, variable] += 1

    def learn(self, variable: int, bit: int, before: float) -> None:
        """The relaxation has just been solved after such a split."""
        self._note(variable, bit, self.relaxation.value - before)

    def choose(self, ceiling: float) -> int | None:
        lp = self.relaxation
        point = lp.point[: self.size]
        fractional = np.flatnonzero(abs(point - np.rint(point)) > INTEGRAL)
        if not len(fractional):
            free = np.flatnonzero((lp.low < lp.high)[: self.size] & (point > 0.5))
            return int(free[0]) if len(free) else None
        typical = (self._gains.sum(axis=1) + 1e-3) / (self._counts.sum(axis=1) + 1)
        counts, values = self._counts[:, fractional], point[fractional]
        rates = np.where(
            counts, self._gains[:, fractional] / np.maximum(counts, 1), typical[:, None]
        )
        room = max(ceiling / lp.program.unit - lp.value, 1e-3)
        least = 0.01 * typical.mean()
        merits = np.clip(rates * [values, 1 - values], least, room).prod(axis=0)
        order = np.argsort(-merits, kind="stable")[: 2 * tuning.TRIALS]
        for i in order[counts.min(axis=0)[order] < tuning.RELIABLE][: tuning.TRIALS].tolist():
            variable, merits[i] = int(fractional[i]), 1
            self._last[variable] = values[i]
            for bit in (0, 1):
                gain = min(
                    lp.estimate(variable, bit, tuning.TRIAL_ITERATIONS) - lp.value, room, 1e6
                )
                self._note(variable, bit, gain)
                merits[i] *= max(gain, least)
        best = int(fractional[order[merits[order].argmax()]])
        self._last[best] = point[best]
        return best
