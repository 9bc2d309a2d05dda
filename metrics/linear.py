"""Arithmetic that carries first-order errors along, so that a formula is also its own variance."""

from __future__ import annotations

import math
from dataclasses import dataclass

from .arrays import Floats


@dataclass(frozen=True)
class Linear:
    """A smooth function of weighted means, linearised about its estimate."""

    value: float
    scores: Floats  # the derivative with respect to each unit's weight

    def __add__(self, other: Linear) -> Linear:
        return Linear(self.value + other.value, self.scores + other.scores)

    def __sub__(self, other: Linear) -> Linear:
        return Linear(self.value - other.value, self.scores - other.scores)

    def __rsub__(self, constant: float) -> Linear:
        return Linear(constant - self.value, -self.scores)

    def __mul__(self, constant: float) -> Linear:
        return Linear(self.value * constant, self.scores * constant)

    def __truediv__(self, other: Linear) -> Linear:
        # What rounding leaves of 1 - 1 counts as zero.
        divisor = other.value if abs(other.value) > 1e-15 else math.nan
        ratio = self.value / divisor
        return Linear(ratio, (self.scores - ratio * other.scores) / divisor)
