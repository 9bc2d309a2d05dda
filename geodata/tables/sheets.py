"""The cells of a spreadsheet, as the text that a CSV file would hold."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal

from ...errors import InputError
from ...i18n import tr
from ..gdalerrors import gdal_checked
from ..progress import Progress

SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_DRIVERS = ("XLSX", "XLS", "ODS")


@contextmanager
def sheet_options(**options: str) -> Iterator[None]:
    """Such as HEADERS, which GDAL would otherwise guess from the types in the first two rows."""
    settings = {f"OGR_{driver}_{name}": value for driver in _DRIVERS for name, value in options.items()}
    for setting, value in settings.items():
        gdal.SetThreadLocalConfigOption(setting, value)
    try:
        yield
    finally:
        for setting in settings:
            gdal.SetThreadLocalConfigOption(setting, None)


def read_sheets(path: Path, progress: Progress) -> dict[str, list[list[str]]]:
    """Each sheet's rows, by its name."""

    def unreadable(cause: str) -> InputError:
        return InputError(tr("“{name}” cannot be read as a table: {cause}", name=path.name, cause=cause))

    sheets = {}
    with sheet_options(HEADERS="DISABLE", FIELD_TYPES="STRING"), gdal_checked(unreadable):
        book = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
        for sheet in map(book.GetLayer, range(book.GetLayerCount())):
            columns = range(sheet.GetLayerDefn().GetFieldCount())
            sheets[sheet.GetName()] = [
                [row.GetFieldAsString(column) for column in columns]
                for row in progress.each(iter(sheet.GetNextFeature, None), sheet.GetFeatureCount())
            ]
    return sheets
