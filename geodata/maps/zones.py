"""A class map cut into zones, by how near each pixel is to one class's edge or how likely to be of it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence

import numpy as np

from ...metrics.arrays import Array, Flags
from .grid import Window
from .raster import RasterBand, Resampled
from .recent import Recent
from .surface import Pixels, Surface
from .worldmap import without_corners

_WORD = np.uint64(64)


class Zoned(Surface):
    """A value is a class code times the number of zones, plus how many of the `limits` the pixel is past."""

    def __init__(self, classes: Surface, codes: Sequence[int], limits: Sequence[float]) -> None:
        """`codes` are those of the class."""
        self.name = classes.name
        self.grid = classes.grid
        self.block = classes.block
        self._classes = classes
        self._codes = codes
        self._limits = limits
        self._count = len(limits) + 1

    @abstractmethod
    def _zoned(self, window: Window) -> tuple[Pixels, Array]: ...

    def is_nodata(self, values: Array) -> Flags:
        return self._classes.is_nodata(values // self._count)

    def read(self, window: Window) -> Pixels:
        pixels, zones = self._zoned(window)
        values, unmasked = self._as_codes(pixels)
        coded = values * self._count
        coded += zones
        return Pixels(coded, unmasked)

    def _as_codes(self, pixels: Pixels) -> Pixels:
        """In the smallest type that leaves room for the zone."""
        for kind in (np.uint8, np.uint16):
            narrow = self._classes.narrowed(pixels, kind, (np.iinfo(kind).max + 1) // self._count)
            if narrow is not None:
                return narrow
        return Pixels(self._classes.codes(pixels.values), self._classes.valid(pixels))

    def _of_class(self, pixels: Pixels) -> Flags:
        values, unmasked = pixels
        found = values == self._codes[0]
        for code in self._codes[1:]:
            found |= values == code
        return found if unmasked is None else found & unmasked


class ByEdge(Zoned):
    """The limits are in pixels from the other side of the edge. A diagonal step counts as one."""

    def __init__(self, classes: Surface, codes: Sequence[int], limits: Sequence[float]) -> None:
        super().__init__(Recent(classes), codes, limits)
        # Work on packed pixels is so brief that threads would mostly wait for the interpreter.
        first = self.grid.windows(self.block)[0]
        self.block = 4 * first.width, first.height

    def _zoned(self, window: Window) -> tuple[Pixels, Array]:
        margin = int(self._limits[-1])
        left = min(margin, window.left)
        top = min(margin, window.top)
        width = min(window.width + margin, self.grid.width - window.left)
        height = min(window.height + margin, self.grid.height - window.top)
        pixels = self._classes.read(Window(window.left - left, window.top - top, left + width, top + height))
        inside = _packed(self._of_class(pixels))
        outside = inside ^ _packed(np.ones((1, left + width), bool))
        own = np.s_[top : top + window.height, left : left + window.width]
        near = _grown(inside, 1) & _grown(outside, 1)
        zones = np.full((window.height, window.width), len(self._limits), np.uint8)
        for within in _widened(near, self._limits):
            rows = within[own[0]].view(np.uint8)
            zones -= np.unpackbits(rows, axis=1, bitorder="little")[:, own[1]]
        return Pixels(pixels.values[own], None if pixels.unmasked is None else pixels.unmasked[own]), zones


class ByScore(Zoned):
    """The limits are values of another raster. Where that has none, the class gets a middle zone."""

    def __init__(
        self, classes: Surface, codes: Sequence[int], limits: Sequence[float], scores: RasterBand
    ) -> None:
        super().__init__(classes, codes, [(limit - scores.offset) / scores.scale for limit in limits])
        is_aligned = scores.grid.matches(self.grid)
        self._scores = scores if is_aligned else without_corners(Resampled(scores, self.grid))

    def _zoned(self, window: Window) -> tuple[Pixels, Array]:
        pixels = self._classes.read(window)
        scores = self._scores.read(window)
        zones = np.zeros(pixels.values.shape, np.uint8)
        for limit in self._limits:
            zones += (scores.values >= np.float32(limit)).view(np.uint8)
        unknown = ~self._scores.valid(scores)
        if unknown.any():
            zones[unknown] = self._of_class(pixels)[unknown] * ((len(self._limits) + 1) // 2)
        return pixels, zones


def _widened(near: Array, limits: Sequence[float]) -> Iterator[Array]:
    """The pixels within each limit, from those within one. Nothing, if there are none."""
    reached = 1
    for limit in limits if near.any() else ():
        while reached < limit:
            # A longer step would leave gaps.
            step = min(reached, int(limit) - reached)
            near = _grown(near, step)
            reached += step
        yield near


def _packed(flags: Flags) -> Array:
    """64 pixels to a word, with a blank word after each row."""
    bits = np.packbits(flags, axis=1, bitorder="little")
    words = np.zeros((len(bits), bits.shape[1] // 8 + 2), "<u8")
    words.view(np.uint8)[:, : bits.shape[1]] = bits
    return words


def _grown(words: Array, step: int) -> Array:
    """With copies moved by that many pixels, in each of eight directions."""
    flat = words.ravel()
    bits = np.uint64(step)
    wide = flat | flat << bits | flat >> bits
    wide[1:] |= flat[:-1] >> (_WORD - bits)
    wide[:-1] |= flat[1:] << (_WORD - bits)
    wide = wide.reshape(words.shape)
    grown = wide.copy()
    grown[step:] |= wide[:-step]
    grown[:-step] |= wide[step:]
    return grown
