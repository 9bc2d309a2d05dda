"""Which columns of a table hold positions, and the ways in which they are written."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...metrics.arrays import Floats
from ..labels import spelling_key
from .numbers import parse_coordinates

LONGITUDE = ("longitude", "lon", "long", "lng", "longitud")
LATITUDE = ("latitude", "lat", "latitud")
_EASTING = ("x", "e", "easting", "east", "este", "leste", "xcoord", "xutm", "utmx", "utme")
_NORTHING = ("y", "n", "northing", "north", "norte", "ycoord", "yutm", "utmy", "utmn")
# pandas ends any column with _x or _y, so those letters count only among these words.
_OF_PLACE = {
    "utm",
    "coord",
    "coordinate",
    "coordenada",
    "point",
    "location",
    "pos",
    "center",
    "centroid",
    "gps",
    "m",
}
GEOMETRY = (".geo", "wkt", "geometry", "geom", "the_geom", "wkt_geom", "sample_geom")

_PART = r"(\d{1,2}(?:[.,]\d+)?)"
_ANGLE = re.compile(
    r"([nsewol+-])? ?(\d{1,3}(?:[.,]\d+)?)"
    rf"(?:[°˚d: ]+{_PART}(?:['′’´m: ]+{_PART})?)?[°˚'′’´\"″” ]*([nsewol])?"
)
_NUMBER = r"([-+.\de]+)"
_POINT = re.compile(rf'(?:^point ?z? ?\(|"point".*"coordinates": ?\[) ?{_NUMBER}[, ]+{_NUMBER}')


def coordinate_pair(names: list[str]) -> tuple[str, str] | None:
    """The one pair whose names differ only in the axis, as TH_LONG and TH_LAT do. Bare ones come first."""
    words = {name: re.findall(r"[^\W_]+", name.casefold().removeprefix("properties.")) for name in names}
    pairs: list[list[tuple[str, str]]] = [[], [], [], []]
    for rank, (across, up) in enumerate(((LONGITUDE, LATITUDE), (_EASTING, _NORTHING))):
        stems = [
            {
                tuple(w for w in parts if w not in axis): name
                for name, parts in words.items()
                if set(parts) & set(axis)
            }
            for axis in (across, up)
        ]
        for stem in stems[0].keys() & stems[1].keys():
            if across is LONGITUDE or set(stem) <= _OF_PLACE:
                pairs[rank + 2 * bool(stem)].append((stems[0][stem], stems[1][stem]))
    found = next(filter(None, pairs), [])
    return found[0] if len(found) == 1 else None


def is_longitude(name: str) -> bool:
    return bool(set(re.findall(r"[^\W_]+", name.casefold())) & set(LONGITUDE))


def parse_axis(cells: Sequence[Any]) -> Floats:
    """Numbers, or degrees with minutes, seconds and a hemisphere.

    >>> parse_axis(["10°30'S", "W 55 15 36", "-12,5"]).tolist()
    [-10.5, -55.26, -12.5]
    """
    try:
        return np.array(cells, float)
    except (TypeError, ValueError):
        values = parse_coordinates(cells)
    for row, cell in enumerate(cells):
        if isinstance(cell, str) and (found := _ANGLE.fullmatch(spelling_key(cell.replace("º", "°")))):
            degrees, minutes, seconds = (
                float((part or "0").replace(",", ".")) for part in found.group(2, 3, 4)
            )
            # Oeste is west, and leste east.
            sign = -1 if {found[1], found[5]} & set("-swo") else 1
            values[row] = (
                sign * (degrees + minutes / 60 + seconds / 3600) if max(minutes, seconds) <= 60 else np.inf
            )
    return values


def parse_point_texts(texts: list[str]) -> tuple[Floats, Floats]:
    """From well-known text, or the GeoJSON that Earth Engine exports."""
    found = [_POINT.search(text.lower()) for text in texts]
    x, y = (parse_coordinates([one and one[axis] for one in found]) for axis in (1, 2))
    return x, y
