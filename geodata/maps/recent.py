"""A surface that keeps its latest windows, for a scan that looks past the edge of each."""

from __future__ import annotations

import threading
from functools import cache, lru_cache, partial

import numpy as np

from ...metrics.arrays import Array, Flags
from .grid import Window
from .surface import Pixels, Surface

# A map so wide that three rows of its windows pass this has each decoded three times.
_MOST_PIXELS = 60_000_000
# For those that threads read ahead.
_SPARE_WINDOWS = 16


class Recent(Surface):
    def __init__(self, surface: Surface) -> None:
        self.name = surface.name
        self.grid = surface.grid
        self.block = surface.block
        self._surface = surface
        self._windows = self.grid.windows(self.block)
        first = self._windows[0]
        self._across = -(-self.grid.width // first.width)
        wanted = 3 * self._across + min(_SPARE_WINDOWS, 3 * self._across)
        affordable = _MOST_PIXELS // (first.width * first.height)
        self._lock = threading.Lock()
        # Each has its own lock, so that two threads do not decode one window.
        self._entry = lru_cache(max(min(wanted, affordable), 3))(
            lambda window: (threading.Lock(), cache(partial(_narrowest, surface, window)))
        )

    def is_nodata(self, values: Array) -> Flags:
        return self._surface.is_nodata(values)

    def read(self, window: Window) -> Pixels:
        left, top, width, height = window
        _, _, step_x, step_y = self._windows[0]
        parts = [
            self._windows[row * self._across + column]
            for row in range(top // step_y, (top + height - 1) // step_y + 1)
            for column in range(left // step_x, (left + width - 1) // step_x + 1)
        ]
        kept = list(map(self._kept, parts))
        values = np.empty((height, width), np.result_type(*{pixels.values.dtype for pixels in kept}))
        unmasked = None
        for part, pixels in zip(parts, kept):
            source, target = _overlap(part, window), _overlap(window, part)
            values[target] = pixels.values[source]
            if pixels.unmasked is not None:
                unmasked = np.ones(values.shape, bool) if unmasked is None else unmasked
                unmasked[target] = pixels.unmasked[source]
        return Pixels(values, unmasked)

    def _kept(self, window: Window) -> Pixels:
        with self._lock:
            lock, read = self._entry(window)
        with lock:
            return read()


def _narrowest(surface: Surface, window: Window) -> Pixels:
    """Most codes fit a byte, whatever the file's type."""
    pixels = surface.read(window)
    return surface.narrowed(pixels, np.uint8) or surface.narrowed(pixels, np.uint16) or pixels


def _overlap(window: Window, other: Window) -> tuple[slice, slice]:
    """The rows and columns of the window that the other has too."""
    x = other.left - window.left
    y = other.top - window.top
    return slice(max(y, 0), y + other.height), slice(max(x, 0), x + other.width)
