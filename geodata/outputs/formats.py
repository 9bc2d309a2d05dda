"""The file formats of layers, and what each cannot hold."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Format:
    driver: str = ""  # where QGIS would choose another
    options: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()  # files of the same stem that are part of the data
    indexes: tuple[str, ...] = ()  # and those that can be made again from it
    holds_geometry: bool = True
    holds_plain_tables: bool = True
    holds_blank_numbers: bool = True
    holds_any_value: bool = False  # so that there is no need to read the cells back


_SHAPEFILE = Format(
    companions=(".shp", ".shx", ".dbf", ".prj", ".qpj", ".cpg"),
    indexes=(".qix", ".sbn", ".sbx"),
    holds_plain_tables=False,
)
FORMATS = {
    "gpkg": Format(holds_any_value=True),
    "shp": _SHAPEFILE,
    "csv": Format(holds_geometry=False, holds_any_value=True),
    "xlsx": Format(holds_geometry=False),
    "ods": Format(holds_geometry=False),
    "geojson": Format(),
    # Its index would sort the points, whose random order keeps a half-labelled sample random.
    "fgb": Format(options=("SPATIAL_INDEX=NO",), holds_plain_tables=False),
    "gml": Format(companions=(".xsd",), indexes=(".gfs",)),
    # GDAL's other writer, LIBKML, gives no way to read a field named "id" back.
    "kml": Format(driver="KML", holds_plain_tables=False),
    "parquet": Format(),
    "sqlite": Format(holds_any_value=True),
    "tab": Format(companions=(".dat", ".id", ".map"), indexes=(".ind",), holds_blank_numbers=False),
}
_NOT_OFFERED = {"dbf": _SHAPEFILE, "mif": Format(companions=(".mid",), holds_blank_numbers=False)}


def format_of(path: Path) -> Format:
    """Any other format is tried, and accepted if it gives back what it was sent."""
    return {**FORMATS, **_NOT_OFFERED}.get(path.suffix.lower()[1:], Format())
