"""Geometry on the WGS 84 ellipsoid, for arrays of degrees."""

from __future__ import annotations

import numpy as np

from ..metrics.arrays import Floats
from .crs import wgs84
from .points import Points

SEMI_MAJOR = 6378137.0
ECCENTRICITY_SQUARED = 0.00669437999014
MEAN_RADIUS = 6371008.8
# Arrays of this many points stay in the processor's cache.
_CHUNK = 20_000


def cartesian(lon: Floats, lat: Floats) -> Floats:
    """Earth-centred x, y and z in metres, along the first axis. They know no pole and no 180th meridian."""
    result = np.empty((3, len(lon)))
    for start in range(0, len(lon), _CHUNK):
        part = slice(start, start + _CHUNK)
        angle = np.radians(lon[part])
        sine = np.sin(np.radians(lat[part]))
        normal = SEMI_MAJOR / np.sqrt(1 - ECCENTRICITY_SQUARED * sine * sine)
        from_axis = normal * np.sqrt(1 - sine * sine)
        result[:, part] = (
            from_axis * np.cos(angle),
            from_axis * np.sin(angle),
            normal * (1 - ECCENTRICITY_SQUARED) * sine,
        )
    return result


def in_space(points: Points) -> Floats:
    """`cartesian` of points in any CRS. With none, their own plane."""
    if not points.crs.isValid():
        return np.stack([points.x, points.y, np.zeros(len(points))])
    degrees = points.to(wgs84())
    return cartesian(degrees.x, degrees.y)


def arc(chord: Floats) -> Floats:
    """The geodesic length over a straight chord: right to 2 cm at 100 km."""
    return chord * (1 + (chord / MEAN_RADIUS) ** 2 / 24)


def local_axes(lon: Floats, lat: Floats) -> tuple[Floats, Floats]:
    """Unit vectors that point east and north."""
    lon = np.radians(lon)
    lat = np.radians(lat)
    east = np.stack([-np.sin(lon), np.cos(lon), np.zeros_like(lon)])
    return east, np.stack([-np.sin(lat) * np.cos(lon), -np.sin(lat) * np.sin(lon), np.cos(lat)])


def circles(lon: Floats, lat: Floats, radius: float, vertices: int = 72) -> Floats:
    """Closed geodesic circles, shaped (centre, vertex, lon or lat). Longitudes stay near the centre's."""
    bearings = np.linspace(0, 2 * np.pi, vertices + 1)
    bearings[-1] = 0
    east, north = (axis[..., None] for axis in local_axes(lon, lat))
    up = np.cross(east, north, axis=0)
    angle = radius / MEAN_RADIUS
    outward = east * np.sin(bearings) + north * np.cos(bearings)
    x, y, z = cartesian(lon, lat)[..., None] + MEAN_RADIUS * (
        outward * np.sin(angle) + up * (np.cos(angle) - 1)
    )
    lats = np.degrees(np.arctan2(z, (1 - ECCENTRICITY_SQUARED) * np.hypot(x, y)))
    return np.stack([near(np.degrees(np.arctan2(y, x)), lon[:, None]), lats], axis=-1)


def near(lon: Floats, centre: Floats | float) -> Floats:
    """The same meridians, written within 180 degrees of a centre."""
    return lon - 360 * np.round((lon - centre) / 360)


def area_from_equator(lat: Floats) -> Floats:
    """Square metres between the equator and a parallel, for each degree of longitude."""
    sine = np.sin(np.radians(np.clip(lat, -90, 90)))
    e = np.sqrt(ECCENTRICITY_SQUARED)
    zone = sine / (1 - (e * sine) ** 2) + np.arctanh(e * sine) / e
    return np.pi / 360 * SEMI_MAJOR**2 * (1 - ECCENTRICITY_SQUARED) * zone
