"""The user's own rasters as scenes: one file a date, one band a date, or one file a band and date."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ...errors import InputError
from ...geodata.gdalerrors import gdal_checked
from ...geodata.legend import Legend, band_legend
from ...geodata.maps.raster import RasterSource, damaged
from ...geodata.progress import Progress
from ...geodata.tables.dates import iso_day
from ...i18n import tr
from .bandnames import CLOUD_TESTS, LANDSAT_SCALING, band_in_name, common_name, sentinel_scaling
from .namedates import days_of, split_date
from .scenes import Asset, Channel, Scene
from .sites import Sites

_COLOURS = {gdal.GCI_RedBand: "red", gdal.GCI_GreenBand: "green", gdal.GCI_BlueBand: "blue"}
# The names of the providers' own files, which do not declare their scale.
_LANDSAT_FILE = re.compile(r"L[CET]0\d_L2S[PR]_\d{6}_\d{8}_\d{8}_02_\w\w_SR_B\d")
_SENTINEL_FILE = re.compile(r"MSIL(?:1C|2A)_\d{8}T\d{6}_N(\d\d)\d\d_.*IMG_DATA.*_B\w\w(?:_\d\dm)?\.jp2")
# Raw values that may have an offset, which would bend every index, and that do not say which.
_LOOSE_SENTINEL_FILE = re.compile(r"T\d\d[A-Z]{3}_\d{8}T\d{6}_B\w\w(_\d\dm)?")
_LANDSAT_BAND = re.compile(r"SR_B\d")
_FILL = ((0.0, 0.0),)


class Told(NamedTuple):
    """What the user says, in place of what the files do."""

    dates: list[str]
    bands: list[str]
    has_scale: bool


@dataclass(frozen=True)
class _Header:
    source: RasterSource
    descriptions: dict[int, str]  # by band number, without an alpha band
    colour_names: dict[int, str]
    is_scaled: bool
    is_raw: bool  # of the type that providers store
    legend: Legend
    extent: tuple[str, ...]
    only_band: str = "value"  # the name of a lone band, where nothing says more

    @property
    def stem(self) -> str:
        return Path(self.source.uri).stem

    @property
    def is_stack(self) -> bool:
        return len({split_date(text)[0] for text in self.descriptions.values()} - {""}) > 1

    @property
    def date(self) -> str:
        """A layer may have been renamed to give its date, and bands may lie in a folder a date."""
        folder = Path(self.source.uri).parent.name
        places = [self.stem, self.source.name, *self.descriptions.values()]
        places += [folder] if len(re.findall(r"\d", folder)) >= len("20220413") else []
        return next(filter(None, (split_date(place)[0] for place in places)), "")


def raster_scenes(
    sources: Sequence[RasterSource], told: Told, sites: Sites, progress: Progress
) -> list[Scene]:
    dates, bands, has_scale = told
    headers = [_read_header(source) for source in progress.each(sources, len(sources), 1)]
    if not has_scale:
        _refuse_unknown_offsets(headers)
    if len({(one.extent, one.date) for one in headers}) < len(headers) and not dates:
        # Several files a date, such as rain_2020 and heat_2020, are told apart by the rest of their names.
        headers = [replace(one, only_band=split_date(one.stem)[1] or one.only_band) for one in headers]
    slots = [(header, number) for header in headers for number in header.descriptions]
    is_by_band = bool(dates) and len(dates) != len(headers)
    days = iter(days_of(_dates(headers, dates), [header.source.name for header, _ in slots]))
    groups: dict[object, list[Asset]] = {}
    names: dict[object, str] = {}
    for header in headers:
        own_days = [next(days) for _ in header.descriptions]
        asset = _asset(header, own_days, bands, is_stack=is_by_band or (header.is_stack and not dates))
        channels = tuple(channel for channel in asset.channels if sites.wanting(channel.day).any())
        if channels:
            key = (header.extent, frozenset(own_days))
            groups.setdefault(key, []).append(replace(asset, channels=channels))
            names.setdefault(key, header.source.name)
    scenes = [
        Scene(names[key], tuple(group), np.flatnonzero(sites.sieve.kept)) for key, group in groups.items()
    ]
    for scene in scenes:
        _refuse_repeats(scene)
    return scenes


def _read_header(source: RasterSource) -> _Header:
    with gdal_checked(lambda cause: damaged(source.name, cause)):
        flags = gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR
        dataset = gdal.OpenEx(source.uri, flags, open_options=list(source.open_options))
        bands = {number: dataset.GetRasterBand(number) for number in range(1, dataset.RasterCount + 1)}
        transform = dataset.GetGeoTransform(can_return_null=True)
        if transform is None or not bands:
            raise InputError(tr("“{name}” is not a georeferenced image.", name=source.name))
        far_corner = gdal.ApplyGeoTransform(transform, dataset.RasterXSize, dataset.RasterYSize)
        return _Header(
            source,
            {
                number: band.GetDescription()
                for number, band in bands.items()
                if band.GetDescription() or band.GetColorInterpretation() != gdal.GCI_AlphaBand
            },
            {number: _COLOURS.get(band.GetColorInterpretation(), "") for number, band in bands.items()},
            (bands[1].GetScale() or 1) != 1,
            bands[1].DataType == gdal.GDT_UInt16,
            next(iter(source.legends.values()), Legend()) if source.is_paletted else band_legend(bands[1]),
            tuple(f"{edge:.9g}" for edge in (transform[0], transform[3], *far_corner)),
        )


def _dates(headers: list[_Header], given: list[str]) -> list[str]:
    """Of every band of every file."""
    counts = [len(header.descriptions) for header in headers]
    given = [f"{text}-01-01" if re.fullmatch(r"\d{4}", text) else text for text in given]
    if not given:
        return [
            split_date(description)[0] if header.is_stack else header.date
            for header in headers
            for description in header.descriptions.values()
        ]
    if len(given) == len(headers):
        return np.repeat(given, counts).tolist()
    if len(given) != sum(counts):
        raise InputError(
            tr(
                "DATES lists {given}. It needs one for each file ({files}), or for each band ({bands}).",
                given=len(given),
                files=len(headers),
                bands=sum(counts),
            )
        )
    return given


def _asset(header: _Header, days: list[int], given: list[str], *, is_stack: bool) -> Asset:
    source = header.source
    numbers = list(header.descriptions)
    if given and not is_stack and len(given) == len(header.colour_names):
        # GDAL marks any fourth band of bytes as alpha.
        numbers = list(header.colour_names)
        days = days[:1] * len(numbers)
    a_date = max(Counter(days).values())
    if given and len(given) != a_date:
        raise InputError(
            tr(
                "BANDS names {given}, but “{name}” has {bands} a date.",
                given=len(given),
                name=source.name,
                bands=a_date,
            )
        )
    channels: list[Channel] = []
    turns = Counter[int]()
    for number, day in zip(numbers, days):
        name = given[turns[day]] if given else _band_name(header, number, is_alone=a_date == 1)
        turns[day] += 1
        name = common_name(name, header.stem)
        scaling = None if header.is_scaled or name in CLOUD_TESTS else _product_scaling(source.uri)
        nodata = (*source.nodata_ranges.get(number, ()), *(_FILL if scaling else ()))
        channels.append(Channel(name, day, number, scaling, nodata, number not in source.ignores_file_nodata))
    codes = header.legend.colours.items()
    stored = source.path.stat() if source.path.exists() else None
    return Asset(
        source.uri,
        tuple(channels),
        source.crs.toWkt(source.crs.WktVariant.WKT_PREFERRED_GDAL),
        source.open_options,
        tuple((code, colour) for code, colour in codes if isinstance(code, int)),
        f"{stored.st_size} {stored.st_mtime_ns}" if stored else "",
    )


def _band_name(header: _Header, number: int, *, is_alone: bool) -> str:
    described = split_date(header.descriptions[number])[1]
    if is_alone:
        return (
            band_in_name(f"{header.stem} {described}")
            or (described if header.is_stack else "")
            or header.only_band
        )
    by_colour = "" if any(header.descriptions.values()) else header.colour_names[number]
    return described or by_colour or f"band_{number}"


def _product_scaling(uri: str) -> tuple[float, float] | None:
    if found := _SENTINEL_FILE.search(uri):
        return sentinel_scaling(int(found[1]))
    return LANDSAT_SCALING if _LANDSAT_FILE.fullmatch(Path(uri).stem) else None


def _refuse_unknown_offsets(headers: list[_Header]) -> None:
    for header in headers:
        is_of_a_provider = _LOOSE_SENTINEL_FILE.fullmatch(header.stem) or any(
            map(_LANDSAT_BAND.search, [header.stem, *header.descriptions.values()])
        )
        if (
            is_of_a_provider
            and header.is_raw
            and not header.is_scaled
            and not _product_scaling(header.source.uri)
        ):
            raise InputError(
                tr(
                    "“{name}” does not give its scale, and its indices hang on it. Set SCALE and OFFSET: "
                    "0.0000275 and -0.2 for Landsat, or 0.0001 and -0.1 for Sentinel-2 from baseline 04.00 "
                    "on.",
                    name=header.source.name,
                )
            )


def _refuse_repeats(scene: Scene) -> None:
    (name, day), count = Counter((one.name, one.day) for one in scene.channels).most_common(1)[0]
    if count > 1:
        raise InputError(
            tr(
                "“{name}” and another image of the same ground are both “{band}” on {date}. Leave one out, "
                "or put the date and the band in their names.",
                name=scene.name,
                band=name,
                date=iso_day(day),
            )
        )
