"""The ground of a Landsat scene, from its path and row in the second Worldwide Reference System."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsGeometry

from ...geodata import ellipsoid
from ...geodata.points import line_through
from ...metrics.arrays import Floats

_PATHS = 233
_ROWS = 248
_EQUATOR_ROW = 60
_FIRST_PATH_LON = -64.6
_INCLINATION = np.radians(98.2)
_DAYS = 16
# A little less than half of 185 by 180 km, since the edges of two passes do not quite meet.
_HALF_SCENE_M = 88_000


def scene_outline(path: int, row: int) -> QgsGeometry:
    """In WGS 84."""
    centre, ahead = (_under_orbit(path, row + step) for step in (0, 0.01))
    along = (ahead - centre) / np.linalg.norm(ahead - centre)
    across = np.cross(along, centre) / np.linalg.norm(centre)
    x, y, z = np.array(
        [centre + _HALF_SCENE_M * (i * along + j * across) for i, j in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    ).T
    corners = np.degrees([np.arctan2(y, x), _geodetic(np.arctan2(z, np.hypot(x, y)))]).T
    return line_through(corners).convexHull()


def _under_orbit(path: int, row: float) -> Floats:
    """Earth-centred. The Earth turns beneath the satellite as it goes south."""
    angle = 2 * np.pi * (row - _EQUATOR_ROW) / _ROWS
    drift = np.arctan2(np.sin(angle) * np.cos(_INCLINATION), np.cos(angle)) - angle * _DAYS / _PATHS
    lon = _FIRST_PATH_LON - (path - 1) * 360 / _PATHS + np.degrees(drift)
    lat = np.degrees(_geodetic(-np.arcsin(np.sin(angle) * np.sin(_INCLINATION))))
    return ellipsoid.cartesian(np.array([lon]), np.array([lat]))[:, 0]


def _geodetic(geocentric: Any) -> Any:
    return np.arctan(np.tan(geocentric) / (1 - 0.00669438))
