"""What the values of an evidence raster mean, and which days it covers."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.legend import Legend
from ...geodata.maps.census import take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.raster import RasterBand
from ...geodata.progress import Progress
from ...i18n import listed, tr
from ...metrics.arrays import Array, Flags, Floats, Ints
from .periods import Periods, month_start
from .products import SIDE_LAYERS, RasterKind, RasterProduct, month_in_name, raster_product, year_in_name

_MONTHS = 12
# MapBiomas writes a burned pixel's land cover, alone or after its month.
_COVER_DIGITS = 100
_COVER_CODES = {
    1,
    3,
    4,
    5,
    6,
    9,
    10,
    11,
    12,
    13,
    14,
    15,
    18,
    19,
    20,
    21,
    22,
    23,
    24,
    25,
    26,
    27,
    29,
    30,
    31,
    32,
    33,
}
_COVER_CODES |= {35, 36, 39, 40, 41, 46, 47, 48, 49, 50, 62, 75}


@dataclass(frozen=True)
class Meaning:
    kind: RasterKind
    threshold: float | None = None
    year: int | None = None
    month: float | None = None  # its first day, where the file holds one month
    product: RasterProduct | None = None

    def classify(self, band: RasterBand, values: Array, valid: Flags) -> tuple[Array, Flags]:
        """Each burned pixel's day or month, or else 1; and which pixels say unburned."""
        if self.threshold is not None:
            # In the band's own precision, so that a pixel that shows the threshold reaches it.
            limit = (self.threshold - band.offset) / band.scale
            hit = valid & (
                values >= (band.dtype.type(limit) if band.dtype.kind == "f" else np.ceil(limit - 1e-9))
            )
            return hit.view(np.uint8), valid & ~hit
        hit = valid & (values > 0)
        if self.kind == RasterKind.MASK:
            return hit.view(np.uint8), valid & (values == 0)
        codes = band.codes(values[hit])
        if self.kind == RasterKind.MONTHS:
            codes = np.where(codes > _COVER_DIGITS, codes // _COVER_DIGITS, codes)
            if codes.max(initial=0) > _MONTHS:
                raise InputError(tr("“{name}” has values over 12, so they are not months.", name=band.name))
        if codes.max(initial=0) > 366:
            raise InputError(
                tr("“{name}” has values over 366, so they are not days of the year.", name=band.name)
            )
        burned = np.zeros(values.shape, np.uint16)
        burned[hit] = codes
        return burned, valid & (values == 0)

    def days_of(self, values: Ints) -> Periods | None:
        """The days on which pixels of those values burned."""
        if self.kind == RasterKind.BURN_DATES:
            return Periods(*[self._new_year() + values - 1] * 2)
        if self.kind == RasterKind.MONTHS:
            firsts = np.array([month_start(self._new_year(), later)[0] for later in range(_MONTHS + 1)])
            return Periods(firsts[values - 1], firsts[values] - 1)
        return None

    def covered(self, burned: Periods | None) -> Periods | None:
        """Where neither the product nor the year is stated, burn dates speak for their own months."""
        if self.month is not None:
            return Periods(*[np.array([self.month])] * 2).whole("M")
        is_of_a_year = self.kind != RasterKind.BURN_DATES or (self.product and not self.product.is_monthly)
        if self.year and (is_of_a_year or burned is None or not len(burned.first)):
            return Periods(*[self._new_year()] * 2).whole("Y")
        return None if burned is None else burned.whole("M")

    def _new_year(self) -> Floats:
        return np.array([f"{self.year}-01-01"], "datetime64[D]").astype(float)


def read_meaning(
    band: RasterBand,
    kind: RasterKind,
    threshold: float | None,
    year: int | None,
    point_days: Floats,
    progress: Progress,
) -> Meaning:
    """What the user says comes first, then the product, and then the values."""
    with band.checked():
        layer = band.dataset().GetRasterBand(band.number).GetDescription()
        started = band.dataset().GetMetadataItem("RANGEBEGINNINGDATE") or ""
    file = band.source.path.name
    product = raster_product(f"{layer} {file}")
    if SIDE_LAYERS.search(file.lower()):
        raise InputError(
            tr("“{name}” is not the product's layer of burn dates. Use that one.", name=band.name)
        )
    if threshold is not None:
        return Meaning(RasterKind.INDEX, threshold, year)
    if kind == RasterKind.INDEX:
        raise InputError(tr("Give the threshold at and above which the index means burned."))
    kind = kind or (product and product.kind) or _detect_kind(band, product, year, progress)
    month = None
    if (product and product.is_monthly) or "doy" in file.lower():
        month = next(filter(None, map(month_in_name, (started, layer, file))), None)
    named = year_in_name(started, layer, file)
    if month is not None and year not in (None, named):
        raise InputError(
            tr("The name of “{name}” says {year}. Leave YEAR unset.", name=band.name, year=str(named))
        )
    if kind == RasterKind.MASK:
        return Meaning(kind, None, year or (named if product else None), month, product)
    return Meaning(kind, None, year or named or _year_of(point_days, band.name), month, product)


def _detect_kind(
    band: RasterBand, product: RasterProduct | None, year: int | None, progress: Progress
) -> RasterKind:
    unclear = tr(
        "Say what “{name}” holds, with RASTER_KIND: a burned mask, burn dates, months, or an index, which "
        "needs a threshold.",
        name=band.name,
    )
    try:
        codes = take_census(ClassMap(band, Legend()), progress).codes
    except InputError as error:
        raise InputError(f"{unclear} {error}") from None
    burned = codes[codes > 0].tolist()
    if burned in ([], [1], [255]):
        return RasterKind.MASK
    if product and burned[-1] > _MONTHS:
        return RasterKind.MONTHS if burned[0] > _COVER_DIGITS else RasterKind.MASK
    # A few small codes are more likely classes of severity or of land cover than days in January.
    is_several = year or (len(burned) > 2 and burned[-2] > _MONTHS)
    if is_several and _MONTHS < burned[-1] <= 366 and not set(burned) <= _COVER_CODES:
        return RasterKind.BURN_DATES
    raise InputError(f"{unclear} {tr('Its values are: {values}.', values=listed(codes.tolist()))}")


def _year_of(point_days: Floats, name: str) -> int:
    years = np.unique(point_days[np.isfinite(point_days)].astype("datetime64[D]").astype("datetime64[Y]"))
    if len(years) != 1:
        raise InputError(tr("Give the year whose days “{name}” counts.", name=name))
    return int(str(years[0]))
