"""Writing a class raster window by window, with its names and colours."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsPalettedRasterRenderer, QgsRasterLayer
from qgis.PyQt.QtGui import QColor

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Ints
from ..gdalerrors import gdal_checked
from ..legend import Legend
from ..opening import open_raster
from ..progress import Progress
from .classmap import ClassMap
from .grid import UNPLACED, Grid, Window
from .runs import Runs
from .surface import scan

_TYPES = {"uint8": gdal.GDT_Byte, "uint16": gdal.GDT_UInt16, "uint32": gdal.GDT_UInt32}


def write_windows(
    path: Path, grid: Grid, windows: Iterable[tuple[Window, Array]], nodata: int, legend: Legend | None = None
) -> None:
    """Write a GeoTIFF of unsigned integers from windows in reading order."""
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(tr("Rasters are written as GeoTIFF. End “{name}” with .tif.", name=path.name))
    with gdal_checked(OSError):
        dataset: gdal.Dataset = None
        try:
            for window, values in windows:
                dataset = dataset or _create(path, grid, window, values.dtype, nodata, legend)
                dataset.WriteRaster(*window, values.tobytes())
                if window.left + window.width == grid.width:
                    dataset.GetRasterBand(1).FlushCache()
        finally:
            # Closing writes the last blocks, and must happen while failures are being watched for.
            dataset = None
        # GDAL does not report every failure to write the end of a file.
        if gdal.Open(str(path)).ReadRaster(*window) != values.tobytes():
            raise OSError(path.name)
    if legend is not None:
        layer = open_raster(str(path))
        style_classes(layer, legend)
        layer.saveNamedStyle(layer.styleURI())


@dataclass(frozen=True)
class PairRaster:
    """Gives each pixel the code of its pair of classes in two maps. Other pixels are nodata."""

    maps: list[ClassMap]
    keys: Ints
    codes: Ints
    legend: Legend

    def write(self, path: Path, progress: Progress) -> None:
        surfaces = [classmap.surface for classmap in self.maps]
        dtype = np.min_scalar_type(int(self.codes.max()) + 1)
        nodata = int(np.iinfo(dtype).max)

        def paint(window: Window) -> Array:
            runs = Runs.read(surfaces, [surface.read(window) for surface in surfaces])
            place = np.minimum(np.searchsorted(self.keys, runs.keys), len(self.keys) - 1)
            codes = np.where(self.keys[place] == runs.keys, self.codes[place], nodata).astype(dtype)
            return runs.painted(codes)

        write_windows(path, self.maps[0].grid, scan(surfaces, paint, progress), nodata, self.legend)


def style_classes(layer: QgsRasterLayer, legend: Legend) -> None:
    classes = [
        QgsPalettedRasterRenderer.Class(float(code), QColor(colour), legend.name(code))
        for code, colour in legend.colours.items()
    ]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))


def _create(
    path: Path, grid: Grid, first: Window, dtype: np.dtype, nodata: int, legend: Legend | None
) -> gdal.Dataset:
    # Blocks end where windows do, so that none is compressed twice.
    tiled = first.width < grid.width and first.height % 256 == 0
    options = ["COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
    options.append("TILED=YES" if tiled else f"BLOCKYSIZE={first.height}")
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), grid.width, grid.height, 1, _TYPES[dtype.name], options
    )
    # Even for a picture with no georeference: QGIS puts it there anyway, but logs an error in doing so.
    dataset.SetGeoTransform(grid.transform)
    if grid.transform != UNPLACED:
        dataset.SetProjection(grid.wkt)
    dataset.GetRasterBand(1).SetNoDataValue(nodata)
    if legend is not None:
        dataset.GetRasterBand(1).SetDefaultRAT(_attribute_table(legend))
    return dataset


def _attribute_table(legend: Legend) -> gdal.RasterAttributeTable:
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Name", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    for row, (code, colour) in enumerate(legend.colours.items()):
        table.SetValueAsInt(row, 0, int(code))
        table.SetValueAsString(row, 1, legend.name(code))
        for column, level in enumerate(QColor(colour).getRgb()[:3], 2):
            table.SetValueAsInt(row, column, level)
    return table
