"""Raster layers, read through GDAL with one handle a thread."""

from __future__ import annotations

import math
import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Array, Flags, Floats
from ..crs import lasting
from ..gdalerrors import gdal_checked
from ..legend import Legend, band_legend, raster_style_legend
from .grid import UNPLACED, Grid, Window
from .onestrip import OneStrip, is_one_strip
from .surface import Pixels, Surface

# In pixels. A larger block is read in parts of this size.
_LARGEST_BLOCK = 1 << 26
# Any picture has a level above this, and a series of maps keeps more than this share of its classes.
_DARK = 64
_LEAST_UNCHANGED = 0.3
_GLIMPSE = 64  # pixels a side


@dataclass(frozen=True)
class RasterSource:
    """What a layer knows beyond its file. Made on the main thread; safe to use on any other."""

    name: str
    uri: str
    crs: QgsCoordinateReferenceSystem
    nodata_ranges: dict[int, list[tuple[float, float]]] = field(default_factory=dict)
    ignores_file_nodata: frozenset[int] = frozenset()
    legends: dict[int, Legend] = field(default_factory=dict)
    open_options: tuple[str, ...] = ()
    is_paletted: bool = False

    @classmethod
    def of_file(cls, path: Path) -> RasterSource:
        """With no CRS of its own: whoever reads it must take the file's."""
        return cls(path.stem, str(path), QgsCoordinateReferenceSystem())

    @classmethod
    def of_layer(cls, layer: QgsRasterLayer) -> RasterSource:
        if layer.providerType() != "gdal":
            raise InputError(
                tr(
                    "“{name}” is a web or virtual layer, whose pixels cannot be counted. Export it to a "
                    "GeoTIFF first.",
                    name=layer.name(),
                )
            )
        provider = layer.dataProvider()
        bands = range(1, layer.bandCount() + 1)
        uri, *options = layer.source().split("|option:")
        return cls(
            layer.name(),
            uri,
            lasting(layer.crs()),
            {band: [(r.min(), r.max()) for r in provider.userNoDataValues(band)] for band in bands},
            frozenset(
                b for b in bands if provider.sourceHasNoDataValue(b) and not provider.useSourceNoDataValue(b)
            ),
            raster_style_legend(layer),
            tuple(options),
            layer.renderer() is not None and layer.renderer().type() == "paletted",
        )

    @property
    def path(self) -> Path:
        return Path(self.uri)


class RasterBand(Surface):
    def __init__(self, source: RasterSource, number: int = 1, nodata: Sequence[float] | None = None) -> None:
        """`nodata` adds to the layer's own. An empty list says that every value counts."""
        self.name = source.name
        self.source = source
        self.number = number
        self._handles = threading.local()
        with self.checked():
            dataset = self.dataset()
            self.band_count = dataset.RasterCount
            if not 1 <= number <= self.band_count:
                raise InputError(tr("“{name}” has no band {band}.", name=self.name, band=number))
            transform = dataset.GetGeoTransform(can_return_null=True)
            if transform is None and dataset.GetGCPCount():
                raise InputError(
                    tr("“{name}” is placed by control points only. Warp it first.", name=self.name)
                )
            self.grid = Grid(dataset.RasterXSize, dataset.RasterYSize, transform or UNPLACED, source.crs)
            band = dataset.GetRasterBand(number)
            self.data_type = band.DataType
            self.dtype = band_dtype(band)
            self._strip = OneStrip(dataset, self.dtype) if is_one_strip(dataset) else None
            self.block = (self.grid.width, 1) if self._strip else _block_shape(dataset, number)
            self.scale = band.GetScale() or 1.0
            self.offset = band.GetOffset() or 0.0
            self.has_mask = bool(band.GetMaskFlags() & gdal.GMF_PER_DATASET)
            declared = None if number in source.ignores_file_nodata else band.GetNoDataValue()
        ranges = source.nodata_ranges.get(number, [])
        if nodata is not None and not nodata:
            declared = None
            ranges = []
        singles = [
            value for value in (declared, *(nodata or ())) if value is not None and not math.isnan(value)
        ]
        self._nodata = [(value, value) for value in singles] + ranges
        self.declared_nodata: float | None = declared
        self.nodata_is_settled = nodata is not None

    @property
    def is_whole(self) -> bool:
        """Whether it can hold only whole numbers."""
        return self.dtype.kind != "f" and self.scale == 1

    def checked(self) -> AbstractContextManager[None]:
        return gdal_checked(lambda cause: damaged(self.name, cause))

    def dataset(self) -> gdal.Dataset:
        if not hasattr(self._handles, "dataset"):
            self._handles.dataset = gdal.OpenEx(
                self.source.uri,
                gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR,
                open_options=list(self.source.open_options),
            )
        return self._handles.dataset

    def legend(self) -> Legend:
        """A style made for one band of a time series names the classes of the others too."""
        with self.checked():
            own = band_legend(self.dataset().GetRasterBand(self.number))
        styles = self.source.legends
        return (
            styles[self.number] | own
            if self.number in styles
            else own | next(iter(styles.values()), Legend())
        )

    def is_picture(self) -> bool:
        """By glimpses of its values, since files mark any three bands as red, green and blue, or none."""
        if self.band_count not in (3, 4):
            return False
        sizes = [min(size, _GLIMPSE) for size in (self.grid.width, self.grid.height)]
        lefts, tops = (
            np.linspace(0, n - size, 5).astype(int).tolist()[1:4]
            for n, size in zip((self.grid.width, self.grid.height), sizes)
        )
        with self.checked():
            glimpses = [
                self.dataset().ReadRaster(left, top, *sizes, buf_type=gdal.GDT_Float64, band_list=[1, 2, 3])
                for top in tops
                for left in lefts
            ]
        levels = np.concatenate([np.frombuffer(data).reshape(3, -1) for data in glimpses], axis=1)
        is_grey = (levels == levels[0]).all(axis=0)
        shown = ~(is_grey & np.isin(levels[0], (0, 255)))
        return bool(
            shown.any() and levels[:, shown].max() > _DARK and is_grey[shown].mean() < _LEAST_UNCHANGED
        )

    def rough_range(self) -> tuple[float, float]:
        """The least and the greatest value among those of some rows, or NaN."""
        rows = np.unique(np.linspace(0, self.grid.height - 1, _GLIMPSE // 8).astype(int)).tolist()
        lines = [self.read(Window(0, row, self.grid.width, 1)) for row in rows]
        values = self.measured(np.concatenate([line.values[self.valid(line)] for line in lines]))
        return (float(values.min()), float(values.max())) if len(values) else (math.nan, math.nan)

    def read(self, window: Window) -> Pixels:
        with self.checked():
            band = self.dataset().GetRasterBand(self.number)
            strip = self._strip
            values = strip.read(window) if strip else as_array(band.ReadRaster(*window), self.dtype, window)
            unmasked = None
            if self.has_mask:
                unmasked = as_array(band.GetMaskBand().ReadRaster(*window), np.dtype("u1"), window) > 0
            self.drop_cached_blocks()
        return Pixels(values, unmasked)

    def drop_cached_blocks(self) -> None:
        """No block is read twice, and GDAL's cache would grow to a twentieth of the machine's memory."""
        # Band by band: flushing a whole JPEG would restart its decoder.
        bands = [self.dataset().GetRasterBand(number + 1) for number in range(self.band_count)]
        for band in bands + ([bands[self.number - 1].GetMaskBand()] if self.has_mask else []):
            band.FlushCache()

    def measured(self, values: Array) -> Floats:
        """Stored values in the unit that QGIS shows."""
        return values.astype(float) * self.scale + self.offset

    def is_nodata(self, values: Array) -> Flags:
        return lies_in(values, self._nodata, self.dtype)


class Resampled(Surface):
    """A band on another grid, by nearest neighbour."""

    def __init__(self, band: RasterBand, grid: Grid) -> None:
        if band.grid.crs.isValid() != grid.crs.isValid():
            raise InputError(
                tr("Only one of the two maps has a CRS, so they cannot be laid over each other.")
            )
        self.name = band.name
        self.grid = grid
        self._band = band
        self._wkts = band.grid.wkt, grid.wkt
        if band.block[0] == band.grid.width:
            self.block = (grid.width, 16)

    def is_nodata(self, values: Array) -> Flags:
        return self._band.is_nodata(values)

    def read(self, window: Window) -> Pixels:
        band = self._band
        with band.checked():
            mask = f"mask,{band.number}" if band.has_mask else "none"
            source = gdal.Translate(
                "", band.dataset(), options=f"-of VRT -b {band.number} -mask {mask} -a_nodata none"
            )
            source.SetGeoTransform(band.grid.transform)
            target = gdal.GetDriverByName("MEM").Create("", window.width, window.height, 2, band.data_type)
            target.SetGeoTransform(self.grid.window_transform(window))
            for dataset, wkt in zip((source, target), self._wkts):
                dataset.SetProjection(wkt)
            # Overviews may be averaged, which would invent classes.
            gdal.Warp(target, source, options="-r near -et 0.0005 -ovr NONE -nosrcalpha -dstalpha")
            values, alpha = (
                as_array(target.GetRasterBand(b).ReadRaster(), band.dtype, window) for b in (1, 2)
            )
            band.drop_cached_blocks()
        return Pixels(values, alpha != 0)


def as_array(data: bytes, dtype: np.dtype, window: Window) -> Array:
    return np.frombuffer(data, dtype).reshape(window.height, window.width)


def damaged(name: str, cause: str) -> InputError:
    return InputError(
        tr("“{name}” cannot be read, and may be damaged or incomplete: {cause}", name=name, cause=cause)
    )


def lies_in(values: Array, ranges: Sequence[tuple[float, float]], dtype: np.dtype) -> Flags:
    """Whether each value of a band of that type is in a range of nodata, or is no number."""
    nodata = ~np.isfinite(values)
    with np.errstate(over="ignore"):
        for limits in ranges:
            # A Float32 band holds its nodata value rounded. QGIS writes an open end as NaN.
            low, high = np.array(limits, dtype if dtype.kind == "f" else float)
            nodata |= ~(values < low) & ~(values > high)
    return nodata


def band_dtype(band: gdal.Band) -> np.dtype:
    name = gdal.GetDataTypeName(band.DataType)
    # GDAL before 3.7 marks signed bytes in the metadata only.
    signed = name == "Byte" and band.GetMetadata("IMAGE_STRUCTURE").get("PIXELTYPE") == "SIGNEDBYTE"
    return np.dtype("int8" if signed else name.lower().replace("byte", "uint8"))


def _block_shape(dataset: gdal.Dataset, number: int) -> tuple[int, int]:
    """A mosaic's own blocks say nothing of what must be decoded: those of its first tile do."""
    width, height = dataset.GetRasterBand(number).GetBlockSize()
    files = dataset.GetFileList() or [] if dataset.GetDriver().ShortName == "VRT" else []
    for path in files[1:2]:
        tile = gdal.Open(path) if gdal.IdentifyDriver(path) else None
        if tile:
            width, height = _block_shape(tile, 1)
    return (width, height) if width * height <= _LARGEST_BLOCK else (width, max(_LARGEST_BLOCK // width, 1))
