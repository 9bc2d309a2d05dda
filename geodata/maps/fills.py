"""Values that a raster may hold in place of nodata, without saying so."""

from __future__ import annotations

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Floats
from ..progress import Progress
from .surface import Surface

FILLS = (0, 255, -1, -99, -128, -999, 9999, -9999, -99999, 32767, -32767, -32768, 65535)


def corner_codes(surface: Surface, progress: Progress) -> list[int]:
    """Of the corners that are not nodata."""
    right = surface.grid.width - 1
    bottom = surface.grid.height - 1
    values, valid = surface.values_at(
        np.array([0, right, 0, right]), np.array([0, 0, bottom, bottom]), progress
    )
    return [int(value) for value in values[valid]]


def may_be_fill(score: float) -> bool:
    return bool(score) and (score in FILLS or abs(score) > 1e30)


def stray_fill(scores: Floats) -> float | None:
    """A usual fill at an end of these sorted, distinct scores, as far from the rest as they span."""
    for end, near, far in (scores[[0, 1, -1]], scores[[-1, -2, 0]]) if len(scores) > 2 else ():
        if may_be_fill(end) and abs(end - near) >= abs(near - far):
            return float(end)
    return None


def unsure_of(value: float, name: str, parameter: str) -> InputError:
    return InputError(
        tr(
            "The result hangs on whether {value} in “{name}” is a value or stands for no data. Set "
            "{parameter} to {value} to leave it out, or to “none” to count every value.",
            value=f"{value:.10g}",
            name=name,
            parameter=parameter,
        )
    )
