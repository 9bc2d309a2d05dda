"""The GeoPackage of chips and series. It is a stored format: see docs/formats.md."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from ...geodata.outputs.layers import Column, Layer
from ...geodata.outputs.styles import BAD, GOOD, Category, categorize
from ...geodata.outputs.writing import WriterOptions, write_layer
from ...geodata.progress import Progress
from ...geodata.tables.dates import iso_day
from ...i18n import tr
from .gathered import Gathered

ARCHIVE_FORMAT = 1
POINTS_TABLE = "points"
CLEAR_DATES = "clear_days"

_TABLES = {
    "imagery": "mp_format INTEGER, bands TEXT, limits TEXT",
    "series": "point INTEGER, date TEXT, band TEXT, value DOUBLE",
    "chips": "point INTEGER, date TEXT, scene TEXT, clear INTEGER, clarity DOUBLE, bands TEXT, "
    "geometry TEXT, image BLOB",
}
_INDEXES = ("points (lat)", "series (point)", "chips (point)")
_ROWS_A_STEP = 50_000


def write_archive(path: Path, name: str, gathered: Gathered, progress: Progress) -> None:
    """GDAL makes the file and its layer. The long tables are many times quicker to fill through SQLite."""
    write_layer(path, name, _points(gathered), WriterOptions(POINTS_TABLE), progress.part(0, 0.1))
    try:
        with closing(sqlite3.connect(path)) as database, database:
            # This is a draft, which a failure discards.
            database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            for table, columns in _TABLES.items():
                database.execute(
                    f"CREATE TABLE {table} (fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, {columns})"
                )
                database.execute(
                    "INSERT INTO gpkg_contents (table_name, data_type, identifier) VALUES (?, 'attributes', "
                    "?)",
                    (table, table),
                )
            facts = (ARCHIVE_FORMAT, json.dumps(gathered.bands), json.dumps(gathered.limits()))
            database.execute("INSERT INTO imagery VALUES (NULL, ?, ?, ?)", facts)
            database.executemany(
                "INSERT INTO series VALUES (NULL, ?, ?, ?, ?)", _values(gathered, progress.part(0.1, 0.3))
            )
            database.executemany(
                "INSERT INTO chips VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                _chips(gathered, progress.part(0.3, 1)),
            )
            for number, index in enumerate(_INDEXES):
                progress.check()
                database.execute(f"CREATE INDEX imagery_{number} ON {index}")
    except sqlite3.Error as error:
        raise OSError(str(error)) from None


def _points(gathered: Gathered) -> Layer:
    sites = gathered.sites
    clear = [looks.rows[best & looks.is_clear] for looks, best in zip(gathered.looks, gathered.best)]
    columns = {
        "id": Column.of_labels(sites.ids),
        "lon": Column(float, sites.degrees.x),
        "lat": Column(float, sites.degrees.y),
        CLEAR_DATES: Column(int, np.bincount(np.concatenate(clear), minlength=len(sites.ids))),
        "left_out": Column(str, sites.sieve.reasons),
    }
    categories = [
        Category(1, tr("Has imagery"), GOOD, size=1.8),
        Category(0, tr("No clear image"), BAD, "triangle", 3.4),
    ]
    style = partial(categorize, field=f"min({CLEAR_DATES}, 1)", categories=categories)
    return Layer(columns, points=sites.points, style=style)


def _values(gathered: Gathered, progress: Progress) -> Iterator[tuple]:
    rows, days, bands, values = gathered.series
    for start in range(0, len(rows), _ROWS_A_STEP):
        progress.step(start / len(rows))
        part = slice(start, start + _ROWS_A_STEP)
        dates = days[part].astype("datetime64[D]").astype(str)
        yield from zip(*(column.tolist() for column in (rows[part] + 1, dates, bands[part], values[part])))


def _chips(gathered: Gathered, progress: Progress) -> Iterator[tuple]:
    for done, (looks, best) in enumerate(gathered.with_images()):
        progress.step(done / len(gathered.looks))
        date = iso_day(looks.day)
        bands = json.dumps(looks.colours)
        for row, is_best, is_clear, clarity, geometry, image in zip(
            looks.rows.tolist(),
            best,
            looks.is_clear.tolist(),
            looks.clarity.tolist(),
            looks.geometry,
            looks.images,
        ):
            if is_best and image:
                numbers = " ".join(f"{number:.7g}" for number in geometry.ravel().tolist())
                yield row + 1, date, looks.scene, is_clear, clarity, bands, numbers, image
