"""A colour photo or orthomosaic, read in windows of whole blocks."""

from __future__ import annotations

import numpy as np
from osgeo import gdal

from ...errors import InputError
from ...geodata.maps.grid import Window
from ...geodata.maps.raster import RasterBand, RasterSource, as_array
from ...geodata.maps.surface import Pixels
from ...i18n import tr
from ...metrics.arrays import Array
from .ratios import SIDE

_COLOURS = (gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand)


class Photo(RasterBand):
    def __init__(self, source: RasterSource) -> None:
        super().__init__(source)
        if self.band_count < 3:
            raise self.not_in_colour()
        roles = [self.dataset().GetRasterBand(n + 1).GetColorInterpretation() for n in range(self.band_count)]
        self._bands = [roles.index(c) + 1 for c in _COLOURS] if set(_COLOURS) <= set(roles) else [1, 2, 3]
        self.block = (self.grid.width, SIDE) if self.block[0] == self.grid.width else (256 * SIDE, 256 * SIDE)

    def read(self, window: Window) -> Pixels:
        """Red, green and blue along the first axis. A pixel is nodata only if all three are."""
        with self.checked():
            dataset = self.dataset()
            rgb = np.frombuffer(dataset.ReadRaster(*window, band_list=self._bands), self.dtype).reshape(
                3, window.height, -1
            )
            valid = np.isfinite(rgb).all(axis=0) if self.dtype.kind == "f" else np.ones(rgb.shape[1:], bool)
            if self.has_mask:
                valid &= (
                    as_array(
                        dataset.GetRasterBand(1).GetMaskBand().ReadRaster(*window), np.dtype("u1"), window
                    )
                    > 0
                )
            self.drop_cached_blocks()
        if self._nodata:
            valid &= ~self.is_nodata(rgb).all(axis=0)
        return Pixels(rgb, valid)

    def not_in_colour(self) -> InputError:
        return InputError(
            tr("“{name}” is a grey image. The classifier needs red, green and blue bands.", name=self.name)
        )


def has_colour(rgb: Array) -> bool:
    return bool(((rgb[0] > rgb[1]) | (rgb[0] < rgb[1]) | (rgb[0] > rgb[2]) | (rgb[0] < rgb[2])).any())
