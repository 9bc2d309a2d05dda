"""What the scan reads: anything that gives the values in a window of a grid."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Flags, Ints, as_bits, split_by
from ..progress import Progress
from .grid import Grid, Window

Product = TypeVar("Product")

# Class codes fit 32 bits, so that two of them make one key.
NO_CLASS = -(1 << 31)


class Pixels(NamedTuple):
    """`unmasked` is None where no mask applies. Nodata values are still among the values."""

    values: Array
    unmasked: Flags | None = None


class Surface(ABC):
    name: str
    grid: Grid
    block: tuple[int, int] = (512, 512)

    @abstractmethod
    def read(self, window: Window) -> Pixels:
        """Safe to call from several threads."""

    @abstractmethod
    def is_nodata(self, values: Array) -> Flags: ...

    def valid(self, pixels: Pixels) -> Flags:
        valid = ~self.is_nodata(pixels.values)
        return valid if pixels.unmasked is None else valid & pixels.unmasked

    def codes(self, values: Array) -> Ints:
        """Values as class codes, with NO_CLASS for nodata."""
        nodata = self.is_nodata(values)
        numbers = np.where(nodata, 0, values).astype(float)
        odd = (numbers != np.floor(numbers)) | (np.abs(numbers) >= -NO_CLASS)
        if odd.any():
            raise InputError(
                tr(
                    "“{name}” holds values such as {value}, which are not class codes. Reclassify a "
                    "continuous raster first, or declare the value as nodata.",
                    name=self.name,
                    value=f"{numbers[odd][0]:.6g}",
                )
            )
        return np.where(nodata, NO_CLASS, numbers.astype(np.int64))

    def narrowed(self, pixels: Pixels, kind: type, room: int | None = None) -> Pixels | None:
        """In that unsigned type, if each class is below the `room`. Nodata that is not gets masked."""
        values, unmasked = pixels
        room = room or np.iinfo(kind).max + 1
        if values.dtype.kind == "u" and (np.iinfo(values.dtype).max < room or values.max() < room):
            return Pixels(values.astype(kind, copy=False), unmasked)
        with np.errstate(invalid="ignore"):
            codes: Array = values.astype(kind, copy=False)
        if values.dtype.kind == "u":
            fits = values < room
        else:
            fits = codes == values
            if room <= np.iinfo(kind).max:
                fits &= codes < room
        if fits.all():
            return Pixels(codes, unmasked)
        # Mostly one value is left over, and asking about each pixel of it is slow.
        first = np.unravel_index(fits.argmin(), fits.shape)
        if not self.is_nodata(values[first].reshape(1))[0]:
            return None
        settled = fits | (as_bits(values) == as_bits(values[first]))
        if not (settled.all() or self.is_nodata(values[~settled]).all()):
            return None
        return Pixels(codes, fits if unmasked is None else fits & unmasked)

    @cached_property
    def byte_codes(self) -> Ints:
        return self.codes(np.arange(256))

    def values_at(self, columns: Ints, rows: Ints, progress: Progress) -> tuple[Array, Flags]:
        """The values of some pixels, and which are valid. Only the blocks that hold them are read."""
        windows = self.grid.windows(self.block)
        across = -(-self.grid.width // windows[0].width)
        on = np.flatnonzero(columns >= 0)
        numbers = rows[on] // windows[0].height * across + columns[on] // windows[0].width
        groups = [on[group] for group in split_by(numbers)]

        def look(group: Ints) -> tuple[Array, Flags]:
            left = int(columns[group].min())
            top = int(rows[group].min())
            x = columns[group] - left
            y = rows[group] - top
            values, unmasked = self.read(Window(left, top, int(x.max()) + 1, int(y.max()) + 1))
            return values[y, x], self.valid(
                Pixels(values[y, x], None if unmasked is None else unmasked[y, x])
            )

        values = np.zeros(len(columns))
        valid = np.zeros(len(columns), bool)
        for group, found in zip(groups, progress.in_threads(look, groups)):
            values[group], valid[group] = found
        return values, valid


def scan(
    surfaces: list[Surface], work: Callable[[Window], Product], progress: Progress
) -> Iterator[tuple[Window, Product]]:
    """The one raster scan: `work` on each window of surfaces that share a grid, in threads and in order."""
    block = max(s.block[0] for s in surfaces), max(s.block[1] for s in surfaces)
    windows = surfaces[0].grid.windows(block)
    return zip(windows, progress.in_threads(work, windows))
