"""A raster as burn evidence. Its burned pixels become polygons, so that all evidence is measured alike."""

from __future__ import annotations

import re
import tempfile
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsFields, QgsWkbTypes

from ...errors import InputError
from ...geodata.fields import make_field
from ...geodata.gdalerrors import gdal_checked
from ...geodata.legend import Legend
from ...geodata.maps.census import take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.geotiff import write_windows
from ...geodata.maps.grid import Window
from ...geodata.maps.polygons import value_layer
from ...geodata.maps.raster import RasterBand
from ...geodata.maps.surface import scan
from ...geodata.points import Points, geometry_from_wkb
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Array, Flags, Floats
from .evidence import Evidence
from .periods import DateKind, DateRule

MOST_PATCHES = 1_000_000


class RasterKind(IntEnum):
    DETECT = 0
    MASK = 1
    INDEX = 2
    BURN_DATES = 3


@dataclass(frozen=True)
class BurnRaster:
    band: RasterBand
    kind: RasterKind
    threshold: float | None
    year: int | None
    nodata_is_unburned: bool
    evidence: Evidence

    def observes(self, points: Points, progress: Progress) -> Flags:
        """Negative codes mark unmapped ground and water in MCD64A1 and FireCCI."""
        columns, rows = self.band.grid.pixels(points)
        values, valid = self.band.values_at(columns, rows, progress)
        unmapped = valid & (values < 0) & (self.kind != RasterKind.INDEX)
        return ((columns >= 0) if self.nodata_is_unburned else valid) & ~unmapped


def read_burn_raster(
    band: RasterBand,
    kind: RasterKind,
    threshold: float | None,
    year: int | None,
    point_days: Floats,
    rule: DateRule,
    progress: Progress,
) -> BurnRaster:
    if threshold is not None:
        kind = RasterKind.INDEX
    elif kind == RasterKind.INDEX:
        raise InputError(tr("Give the threshold at and above which the index means burned."))
    elif kind == RasterKind.DETECT:
        kind = RasterKind.BURN_DATES if year else _detect_kind(band, progress.part(0, 0.1))
    table, has_unburned = _patches(band, kind, threshold, progress.part(0.1, 1))
    if kind != RasterKind.BURN_DATES:
        return BurnRaster(band, kind, threshold, None, not has_unburned, Evidence(table))
    year = year or _detect_year(band, point_days)
    days = np.datetime64(f"{year}-01-01").astype(float) - 1 + np.array(table.cells("value"), float)
    evidence = Evidence(table, rule.periods(days, DateKind.BURN), DateKind.BURN)
    return BurnRaster(band, kind, None, year, not has_unburned, evidence)


def _detect_kind(band: RasterBand, progress: Progress) -> RasterKind:
    unclear = tr(
        "Say what “{name}” holds: a burned mask, burn dates, or an index, which needs a threshold.",
        name=band.name,
    )
    try:
        codes = take_census(ClassMap(band, Legend()), progress).codes
    except InputError as error:
        raise InputError(f"{unclear} {error}") from None
    burned = codes[codes > 0].tolist()
    if burned in ([], [1], [255]):
        return RasterKind.MASK
    # A few small codes are more likely classes of severity than days in January.
    if len(burned) > 2 and 12 < burned[-1] <= 366 and burned[-2] > 12:
        return RasterKind.BURN_DATES
    raise InputError(f"{unclear} {tr('Its values are: {values}.', values=listed(codes.tolist()))}")


def _detect_year(band: RasterBand, point_days: Floats) -> int:
    """From the file's name, as in MCD64A1.A2018244 or 20180901-ESACCI, or else from the points."""
    name = band.source.path.name
    years = re.findall(r"\.A(\d{4})\d{3}\.", name) or re.findall(
        r"(?<!\d)((?:19|20)\d\d)(?:\d{4})?(?!\d)", name
    )
    if not years:
        years = (
            np.unique(point_days[np.isfinite(point_days)].astype("datetime64[D]").astype("datetime64[Y]"))
            .astype(str)
            .tolist()
        )
    if len(set(years)) != 1:
        raise InputError(tr("Give the year whose days “{name}” counts.", name=band.name))
    return int(years[0])


def _patches(
    band: RasterBand, kind: RasterKind, threshold: float | None, progress: Progress
) -> tuple[Table, bool]:
    """The burned patches with their values, and whether any pixel says unburned."""
    unburned: list[bool] = []

    def burned(window: Window) -> Array:
        pixels = band.read(window)
        values = pixels.values
        valid = band.valid(pixels)
        if threshold is None:
            hit = valid & (values > 0)
            spared = valid & (values == 0)
        else:
            # In the band's own precision, so that a pixel that shows the threshold reaches it.
            limit = (threshold - band.offset) / band.scale
            hit = valid & (
                values >= (band.dtype.type(limit) if band.dtype.kind == "f" else np.ceil(limit - 1e-9))
            )
            spared = valid & ~hit
        unburned.append(bool(spared.any()))
        if kind != RasterKind.BURN_DATES:
            return hit.view(np.uint8)
        if band.codes(values[hit]).max(initial=0) > 366:
            raise InputError(
                tr("“{name}” has values over 366, so they are not days of the year.", name=band.name)
            )
        return np.where(hit, values, 0).astype(np.uint16)

    store, layer = value_layer()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "burned.tif"
        write_windows(path, band.grid, scan([band], burned, progress.part(0, 0.3)), nodata=0)
        _polygonize(path, layer, progress.part(0.3, 1))
    if not layer.GetFeatureCount():
        raise InputError(tr("“{name}” has no burned pixel.", name=band.name))
    if layer.GetFeatureCount() > MOST_PATCHES:
        raise InputError(
            tr(
                "“{name}” has over {most} burned patches. Sieve out the specks first.",
                name=band.name,
                most=MOST_PATCHES,
            )
        )
    fields = QgsFields()
    fields.append(make_field("value", int))
    rows = []
    geometries = []
    for feature in layer:
        rows.append([feature.GetFieldAsInteger(0)])
        geometries.append(geometry_from_wkb(bytes(feature.GetGeometryRef().ExportToIsoWkb())))
    del layer, store
    return Table(band.name, fields, rows, geometries, QgsWkbTypes.Type.Polygon, band.grid.crs), any(unburned)


def _polygonize(path: Path, layer: object, progress: Progress) -> None:
    def advance(done: float, *_: object) -> bool:
        progress.feedback.setProgress(100 * progress.part(done, 1).start)
        return not progress.feedback.isCanceled()

    try:
        with gdal_checked(OSError):
            dataset = gdal.Open(str(path))
            source = dataset.GetRasterBand(1)
            gdal.Polygonize(source, source.GetMaskBand(), layer, 0, ["8CONNECTED=8"], advance)
    finally:
        source = dataset = None
        progress.step(1)
