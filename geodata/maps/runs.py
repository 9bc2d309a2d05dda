"""A window as runs of equal pixels.

Class maps are patchy, so a window has far fewer runs than pixels, and runs serve every data type, mask and
pixel area.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...metrics.arrays import Array, Flags, Floats, Ints, as_bits
from ..labels import refuse_too_many
from .areas import PixelAreas
from .grid import Window
from .surface import NO_CLASS, Pixels, Surface
from .tally import Tally, pair_keys

# One row in so many tells how patchy a window is.
_GLANCE_STEP = 61
# numpy lists flags in one way if over a tenth are set, and in another if not. The first is the quicker from
# this share up, by as much as four times, so flags are then set past the end to bring it on.
_DENSE = 0.025


@dataclass(frozen=True)
class Runs:
    """Stretches of pixels over which no surface changes. Run i has the key keys[slots[i]]."""

    ends: Ints
    slots: Ints
    keys: Ints

    @classmethod
    def read(cls, surfaces: list[Surface], layers: list[Pixels]) -> Runs:
        ends = _ends([as_bits(plane).reshape(-1) for layer in layers for plane in layer if plane is not None])
        slots, keys = _slots(surfaces[0], layers[0], ends)
        if len(layers) > 1:
            other_slots, other_keys = _slots(surfaces[1], layers[1], ends)
            # Nodata of 255 would make far more pairs than there are runs.
            if len(keys) * len(other_keys) > len(ends):
                slots, keys = _without_unused(slots, keys)
                other_slots, other_keys = _without_unused(other_slots, other_keys)
                for surface, codes in zip(surfaces, (keys, other_keys)):
                    refuse_too_many(len(codes[codes != NO_CLASS]), surface.name)
            slots *= len(other_keys)
            slots += other_slots
            keys = pair_keys(keys[:, None], other_keys).ravel()
        return cls(ends, slots, keys)

    def tally(self, window: Window, areas: PixelAreas) -> Tally:
        pixels = np.bincount(self.slots, _steps(self.ends, -1))
        used = np.flatnonzero(pixels)
        if areas.constant is not None:
            return Tally(self.keys[used], pixels[used], pixels[used] * areas.constant)
        each = _steps(areas.summed_to(window, self.ends), 0)
        return Tally(self.keys[used], pixels[used], np.bincount(self.slots, each)[used])

    def painted(self, by_key: Array) -> Array:
        """Every pixel, with the unsigned value of its key."""
        values = by_key.take(self.slots)
        pixels = np.zeros(self.ends[-1] + 1, by_key.dtype)
        pixels[0] = values[0]
        pixels[1:][self.ends[:-1]] = values[1:] - values[:-1]
        return np.cumsum(pixels, out=pixels)


def share_of_changes(values: Array) -> float:
    """Roughly, the runs for each pixel."""
    rows = as_bits(values[::_GLANCE_STEP])
    return np.count_nonzero(rows[:, 1:] != rows[:, :-1]) / rows.size


def _ends(planes: list[Array]) -> Ints:
    size = len(planes[0])
    changes: Flags = np.empty(size + size // 9, bool)
    inner = np.not_equal(planes[0][1:], planes[0][:-1], out=changes[: size - 1])
    for plane in planes[1:]:
        inner |= plane[1:] != plane[:-1]
    count = np.count_nonzero(inner) + 1
    spare = (size - 10 * count) // 9 + 1 if _DENSE * size < count <= size // 10 else 0
    changes[size - 1 : size + spare] = True
    return np.flatnonzero(changes[: size + spare])[:count]


def _steps(totals: Array, start: float) -> Floats:
    steps = np.empty(len(totals))
    steps[0] = totals[0] - start
    np.subtract(totals[1:], totals[:-1], out=steps[1:])
    return steps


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
    slots: Ints = small.astype(np.intp)
    slots[odd] = 0
    usual: Ints = np.arange(slots.max(initial=0) + 1)
    if len(usual) > len(values) // 4:
        slots, usual = _without_unused(slots, usual)
    unusual, inverse = np.unique(values[odd], return_inverse=True)
    slots[odd] = len(usual) + inverse
    return slots, np.append(surface.codes(usual), surface.codes(unusual))


def _without_unused(slots: Ints, keys: Ints) -> tuple[Ints, Ints]:
    met = np.bincount(slots, minlength=len(keys)) > 0
    return (np.cumsum(met) - 1).take(slots), keys[met]
