"""The pixels and the area of each class, or of each pair of classes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...metrics.arrays import Array, Floats, Ints
from .surface import NO_CLASS


class Tally(NamedTuple):
    """Keys are class codes, or pairs of them."""

    keys: Ints
    pixels: Floats
    areas: Floats

    @classmethod
    def of(cls, keys: Ints, pixels: Array, areas: Array) -> Tally:
        distinct, inverse = np.unique(keys, return_inverse=True)
        return cls(
            distinct, np.bincount(inverse, pixels).astype(float), np.bincount(inverse, areas).astype(float)
        )

    @classmethod
    def merged(cls, tallies: list[Tally]) -> Tally:
        return cls.of(*(np.concatenate(column) for column in zip(*tallies)))


def pair_keys(first: Ints, second: Ints) -> Ints:
    return (first << 32) + (second - NO_CLASS)


def split_keys(keys: Ints) -> tuple[Ints, Ints]:
    return keys >> 32, (keys & 0xFFFFFFFF) + NO_CLASS
