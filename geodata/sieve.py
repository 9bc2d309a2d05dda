"""Every point is used, or counted under a named reason."""

from __future__ import annotations

import numpy as np

from ..metrics.arrays import Array, Flags, Ints


class Sieve:
    def __init__(self, size: int, repeats: Ints | None = None) -> None:
        """`repeats` are the points that each row stands for."""
        self.repeats = repeats
        self.given = size if repeats is None else int(repeats.sum())
        self.kept: Flags = np.ones(size, bool)
        self.left_out: dict[str, int] = {}
        self.reasons: Array = np.full(size, None, object)

    def drop(self, reason: str, where: Flags) -> None:
        """A point counts under the first reason that applies to it."""
        dropped = where & self.kept
        if dropped.any():
            self.left_out[reason] = self.left_out.get(reason, 0) + self.count(dropped)
            self.reasons[dropped] = reason
            self.kept = self.kept & ~dropped

    def count(self, rows: Flags) -> int:
        return int(rows.sum() if self.repeats is None else self.repeats[rows].sum())

    def dropped_as(self, *reasons: str) -> Flags:
        found = np.zeros(len(self.kept), bool)
        for reason in self.left_out.keys() & set(reasons):
            found |= self.reasons == reason
        return found

    def spread(self, values: Array, filler: object) -> Array:
        """Values of the kept points, put back in their places among all points."""
        everyone = np.full(len(self.kept), filler, values.dtype)
        everyone[self.kept] = values
        return everyone
