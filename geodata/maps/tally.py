"""Counting the classes, or pairs of classes, in one window.

Class maps are patchy, so a window has far fewer runs of equal pixels than pixels, and runs serve
every data type, mask and pixel area. One map of bytes has two quicker ways.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...metrics.arrays import Array, Floats, Ints
from ..labels import refuse_too_many
from .areas import PixelAreas
from .grid import Window
from .surface import NO_CLASS, Pixels, Surface

# Up to this many values, comparing the window with each beats a histogram.
_FEW_VALUES = 14
# A glance at every so many pixels finds the common values. It is prime, so that it skips no column.
_GLANCE_STEP = 61
_BYTE_VALUES = 256
_NODATA_VALUES = 4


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


@dataclass(frozen=True)
class Runs:
    """A window as stretches of pixels over which no surface changes. Run i has the key keys[slots[i]]."""

    ends: Ints
    lengths: Floats
    slots: Ints
    keys: Ints

    @classmethod
    def read(cls, surfaces: list[Surface], layers: list[Pixels], longest: int | None = None) -> Runs:
        planes = [_bits(plane) for layer in layers for plane in layer if plane is not None]
        changes = np.empty(planes[0].size, bool)
        np.not_equal(planes[0][1:], planes[0][:-1], out=changes[:-1])
        for plane in planes[1:]:
            changes[:-1] |= plane[1:] != plane[:-1]
        changes[-1] = True
        if longest:
            by_row = changes.reshape(layers[0].values.shape)
            by_row[:, longest - 1 :: longest] = by_row[:, -1] = True
        ends = np.flatnonzero(changes)
        lengths = np.empty(len(ends))
        lengths[0] = ends[0] + 1
        np.subtract(ends[1:], ends[:-1], out=lengths[1:])
        slots, keys = _slots(surfaces[0], layers[0], ends)
        if len(layers) > 1:
            other_slots, other_keys = _slots(surfaces[1], layers[1], ends)
            slots *= len(other_keys)
            slots += other_slots
            keys = pair_keys(keys[:, None], other_keys).ravel()
        return cls(ends, lengths, slots, keys)

    def tally(self, window: Window, areas: PixelAreas) -> Tally:
        pixels = np.bincount(self.slots, self.lengths)
        used = np.flatnonzero(pixels)
        if areas.constant is not None:
            return Tally(self.keys[used], pixels[used], pixels[used] * areas.constant)
        per_row = np.diff(np.searchsorted(self.ends, np.arange(window.height + 1) * window.width))
        by_row = areas.along_rows(window.top, window.height)
        if by_row is None:
            rows = np.repeat(np.arange(window.height), per_row)
            middles = self.ends - rows * window.width - (self.lengths - 1) / 2
            each = areas.at(window.left + middles, window.top + rows)
        else:
            each = np.repeat(by_row, per_row)
        return Tally(self.keys[used], pixels[used], np.bincount(self.slots, each * self.lengths)[used])


class Counter:
    """Tallies the windows of one surface, or of two together."""

    def __init__(self, surfaces: list[Surface], areas: PixelAreas) -> None:
        self._surfaces = surfaces
        self._areas = areas
        # The bytes met so far. Threads replace the array whole, so it needs no lock.
        self._known = np.zeros(0, np.uint8)
        self._byte_codes = surfaces[0].byte_codes

    def __call__(self, window: Window) -> Tally:
        layers = [surface.read(window) for surface in self._surfaces]
        areas = self._areas
        if len(layers) == 1 and layers[0].values.dtype == np.uint8:
            tally = self._compare_with_each(layers[0], window)
            if tally is None and areas.constant is not None:
                tally = self._histogram(layers[0], areas.constant)
            if tally is not None:
                return tally
            self._learn(np.bincount(layers[0].values.ravel()[::_GLANCE_STEP]))
        return Runs.read(self._surfaces, layers, areas.longest_run(window.width)).tally(window, areas)

    def _compare_with_each(self, layer: Pixels, window: Window) -> Tally | None:
        """None if there are many values, or one that has not been met."""
        values, unmasked = layer
        known = self._known
        constant = self._areas.constant
        by_row = self._areas.along_rows(window.top, window.height)
        if len(known) > _FEW_VALUES or (constant is None and by_row is None):
            return None
        pixels, areas = np.zeros((2, len(known)))
        missing = values.size if unmasked is None else int(np.count_nonzero(unmasked))
        padded = np.zeros((window.height, window.width + -window.width % 8), bool)
        for i, value in enumerate(known):
            if missing:
                matches = np.equal(values, value, out=padded[:, : window.width])
                if unmasked is not None:
                    matches &= unmasked
                if by_row is None:
                    pixels[i] = np.count_nonzero(padded)
                else:
                    counts = _count_by_row(padded)
                    pixels[i] = counts.sum()
                    areas[i] = counts @ by_row
                missing -= int(pixels[i])
        return (
            None
            if missing
            else Tally(self._byte_codes[known], pixels, areas if constant is None else pixels * constant)
        )

    def _histogram(self, layer: Pixels, area: float) -> Tally:
        values = layer.values.ravel() if layer.unmasked is None else layer.values[layer.unmasked]
        # Counting bytes two at a time halves the work.
        even = values.size & ~1
        pairs = np.bincount(values[:even].view(np.uint16), minlength=1 << 16).reshape(256, 256)
        totals = pairs.sum(axis=0) + pairs.sum(axis=1)
        totals[values[even:]] += 1
        self._learn(totals)
        met = np.flatnonzero(totals)
        return Tally(self._byte_codes[met], totals[met].astype(float), totals[met] * area)

    def _learn(self, totals: Ints) -> None:
        if len(self._known) <= _FEW_VALUES:
            self._known = np.union1d(self._known, np.flatnonzero(totals)).astype(np.uint8)


def _count_by_row(flags: Array) -> Floats:
    """Eight flags are added at once as one integer, at most 255 times so that no byte overflows."""
    words = flags.view(np.uint64)
    sums = np.add.reduceat(words, np.arange(0, words.shape[1], 255), axis=1).view(np.uint8)
    return sums.astype(float) @ np.ones(sums.shape[1])


def _bits(values: Array) -> Array:
    """Compared as bits, NaN equals itself."""
    return values.reshape(-1).view(f"u{values.itemsize}")


def _slots(surface: Surface, layer: Pixels, ends: Ints) -> tuple[Ints, Ints]:
    """Number the values at the ends of the runs from 0, without sorting them, and give each number's code."""
    values = layer.values.reshape(-1).take(ends)
    if layer.unmasked is not None:
        unmasked = layer.unmasked.reshape(-1).take(ends)
        slots, codes = _numbered(surface, values[unmasked])
        everywhere = np.full(len(ends), len(codes))
        everywhere[unmasked] = slots
        return everywhere, np.append(codes, NO_CLASS)
    return _numbered(surface, values)


def _numbered(surface: Surface, values: Array) -> tuple[Ints, Ints]:
    if values.dtype == np.uint8:
        return values.astype(np.intp), surface.byte_codes[: int(values.max(initial=0)) + 1]
    with np.errstate(invalid="ignore"):
        small = values.astype(np.uint16)
    # Nodata, negative and huge codes, and the values of a continuous raster.
    odd = np.flatnonzero(small != values)
    slots = small.astype(np.intp)
    slots[odd] = 0
    usual = np.arange(slots.max(initial=0) + 1)
    if len(usual) > _BYTE_VALUES:
        met = np.bincount(slots) > 0
        slots = (np.cumsum(met) - 1)[slots]
        usual = np.flatnonzero(met)
    unusual, inverse = np.unique(values[odd], return_inverse=True)
    codes = np.append(surface.codes(usual), surface.codes(unusual))
    slots[odd] = len(usual) + inverse
    # The small codes need not all occur, and a few others may be nodata. The exact count comes later.
    refuse_too_many(len(codes) - _BYTE_VALUES - _NODATA_VALUES, surface.name)
    return slots, codes
