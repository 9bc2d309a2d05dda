"""The record by which a later run knows an output as ours, and as untouched."""

from __future__ import annotations

import hashlib
import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path

from qgis.core import NULL

from ..tables.table import Table

SQLITE_MAGIC = b"SQLite format 3\0"
# SQLite counts in its header each time that a file is opened for writing.
_SQLITE_HEADER_BYTES = 100
_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class Seal:
    holds: str  # what it has of the user's, as a value of layers.Holds
    fingerprints: dict[str, str] = field(default_factory=dict)  # by part

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, text: str | bytes) -> Seal | None:
        try:
            return cls(**json.loads(text))
        except (TypeError, ValueError):
            return None


def file_fingerprint(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        file.seek(_SQLITE_HEADER_BYTES if file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC else 0)
        while chunk := file.read(_CHUNK_BYTES):
            digest.update(chunk)
    return digest.hexdigest()


def table_fingerprint(table: Table | None) -> str:
    """The same for any order of the rows, as a database keeps none. An unreadable table matches nothing."""
    if table is None:
        return secrets.token_hex()
    shapes = [geometry.asWkb().data().hex() for geometry in table.geometries or []] or [""] * len(table)
    rows = ([None if cell == NULL else cell for cell in row] for row in table.rows)
    return text_fingerprint([table.fields.names(), sorted(map(repr, zip(rows, shapes)))])


def text_fingerprint(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
