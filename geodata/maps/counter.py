"""Counting the classes, or pairs of classes, in one window.

Runs can count any window. One speckled map whose codes fit a byte has two quicker ways.
"""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Array, Floats, Ints
from .areas import PixelAreas
from .grid import Window
from .runs import Runs, share_of_changes
from .surface import Pixels, Surface
from .tally import Tally

# Past these shares of runs to pixels, it is quicker to compare with each value, and to take a histogram.
_SPECKLED = 0.015
_NOISY = 0.15
# Up to this many values, comparing the window with each beats both other ways.
_FEW_VALUES = 16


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
        tally = self._without_runs(layers[0], window) if len(layers) == 1 else None
        return tally or Runs.read(self._surfaces, layers).tally(window, self._areas)

    def _without_runs(self, layer: Pixels, window: Window) -> Tally | None:
        constant = self._areas.constant
        by_row = self._areas.along_rows(window.top, window.height)
        changes = share_of_changes(layer.values)
        is_few = len(self._known) <= _FEW_VALUES and (constant is not None or by_row is not None)
        is_noisy = changes > _NOISY and constant is not None
        if changes < _SPECKLED or not (is_few or is_noisy):
            return None
        narrow = self._surfaces[0].narrowed(layer, np.uint8)
        if narrow is None:
            return None
        tally = self._compare_with_each(narrow, by_row) if is_few else None
        if tally is None:
            totals = _histogram(narrow)
            met = np.flatnonzero(totals)
            self._known = np.union1d(self._known, met).astype(np.uint8)
            if constant is not None:
                return Tally(self._byte_codes[met], totals[met].astype(float), totals[met] * constant)
        return tally

    def _compare_with_each(self, layer: Pixels, by_row: Floats | None) -> Tally | None:
        """None if there is a value that has not been met."""
        values, unmasked = layer
        known = self._known
        height, width = values.shape
        pixels, areas = np.zeros((2, len(known)))
        missing = values.size if unmasked is None else int(np.count_nonzero(unmasked))
        padded = np.empty((height, width + -width % 8), bool)
        padded[:, width:] = False
        matches = padded[:, :width]
        for i, value in enumerate(known):
            if missing:
                np.equal(values, value, out=matches)
                if unmasked is not None:
                    matches &= unmasked
                if by_row is None:
                    pixels[i] = np.count_nonzero(padded)
                else:
                    counts = _count_by_row(padded)
                    pixels[i] = counts.sum()
                    areas[i] = counts @ by_row
                missing -= int(pixels[i])
        constant = self._areas.constant
        areas = areas if constant is None else pixels * constant
        return None if missing else Tally(self._byte_codes[known], pixels, areas)


def _histogram(layer: Pixels) -> Ints:
    values = layer.values.ravel() if layer.unmasked is None else layer.values[layer.unmasked]
    # Counting bytes two at a time halves the work.
    even = values.size & ~1
    pairs = np.bincount(values[:even].view(np.uint16), minlength=1 << 16).reshape(256, 256)
    totals = pairs.sum(axis=0) + pairs.sum(axis=1)
    totals[values[even:]] += 1
    return totals


def _count_by_row(flags: Array) -> Floats:
    """Eight flags are added at once as one integer, at most 255 times so that no byte overflows."""
    words = flags.view(np.uint64)
    sums = np.add.reduceat(words, np.arange(0, words.shape[1], 255), axis=1).view(np.uint8)
    return sums.astype(float) @ np.ones(sums.shape[1])
