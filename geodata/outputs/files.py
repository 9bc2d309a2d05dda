"""A file as a destination: written beside its place, and moved in when it is whole."""

from __future__ import annotations

import glob
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from osgeo import gdal

from ...i18n import tr
from ..address import Address
from ..gdalerrors import try_open
from ..legend import band_legend
from ..progress import Progress
from ..tables.stored import read_stored
from ..tables.table import Table
from . import sqlite
from .formats import format_of
from .layers import Layer
from .seal import Seal, file_fingerprint, text_fingerprint
from .store import Store, cannot_write
from .writing import WriterOptions, write_layer

# Left over from an earlier file of the same name, these would corrupt or misdescribe the new one.
_LEFTOVERS = ("-wal", "-shm", "-journal", ".aux.xml", ".ovr")
_SEAL_SUFFIX = ".mapproof"


class File(Store):
    def __init__(self, path: Path, options: WriterOptions | None = None, name: str = "") -> None:
        self.name = name or str(path)
        # A link is written through, not over.
        self.path = path.resolve()
        self.address = Address(self.path)
        self.seal_path = self.path.with_name(f".{self.path.name}{_SEAL_SUFFIX}")
        self._style_path = self.path.with_suffix(".qml")
        self._options = options or WriterOptions()

    def is_vacant(self) -> bool:
        return not any(path.stat().st_size for path in self._parts())

    def neighbours(self) -> list[str]:
        names = sqlite.contents(self.path)
        if names and self.table(0) is None:
            return names
        if names is None:
            dataset = try_open(self.path, gdal.OF_VECTOR)
            names = [dataset.GetLayer(i).GetName() for i in range(dataset.GetLayerCount())] if dataset else []
        return names if len(names) > 1 else []

    def table(self, most_rows: int | None = None) -> Table | None:
        return read_stored(self.path, most_rows=most_rows)

    def fingerprints(self) -> dict[str, str]:
        found = {path.name: file_fingerprint(path) for path in self._parts()}
        # SQLite keeps the latest edits in a log until the file is closed.
        log = Path(f"{self.path}-wal")
        if found and log.is_file() and log.stat().st_size:
            found[log.name] = file_fingerprint(log)
        # A raster's class names may lie in a file that QGIS also keeps statistics in.
        raster = (
            try_open(self.path, gdal.OF_RASTER) if self.path.suffix.lower() in (".tif", ".tiff") else None
        )
        names = band_legend(raster.GetRasterBand(1)).names if raster else {}
        return found | ({"class names": text_fingerprint(names)} if names else {})

    def seal(self) -> Seal | None:
        return Seal.loads(self.seal_path.read_bytes()) if self.seal_path.is_file() else None

    def unsealed_styles(self, draft: File) -> list[str]:
        styles = [] if self.seal() else [row.qml for row in sqlite.styles(self.path)]
        if draft._style_path.is_file() and self._style_path.is_file() and not self._style_owners():
            styles.append(self._style_path.read_text("utf-8", "replace"))
        return styles

    def make_draft(self) -> File:
        if self.path.is_dir():
            raise cannot_write(self.name, tr("it is a folder"))
        if self.path.exists() and not self.path.stat().st_mode & stat.S_IWUSR:
            raise cannot_write(self.name, tr("it is read-only, or locked by another program"))
        return File(draft_folder(self.path) / self.path.name, self._options, self.name)

    def write(self, layer: Layer, progress: Progress) -> None:
        write_layer(self.path, self.name, layer, self._options, progress)

    def style(self) -> str | None:
        if self._style_path.is_file():
            return self._style_path.read_text("utf-8")
        return next((row.qml for row in sqlite.styles(self.path)), None)

    @contextmanager
    def replaced_by(self, draft: File, seal: Seal) -> Iterator[None]:
        """Old files are moved aside before new ones come in, so a locked one stops it all in time.

        The seal leaves last and arrives first, and so covers whatever a crash leaves in place.
        """
        folder = draft.path.parent
        leaving = [*self._parts(), *self._leftovers()]
        fingerprints = draft.fingerprints()
        if self._owns_style(draft):
            leaving.append(self._style_path)
        elif self._style_path.exists():
            # Files of one stem share a style, and this one is another output's.
            draft._style_path.unlink(missing_ok=True)
        if draft._style_path.is_file():
            fingerprints[self._style_path.name] = file_fingerprint(draft._style_path)
        draft.seal_path.write_text(replace(seal, fingerprints=fingerprints).dumps())
        arriving = sorted(folder.iterdir(), key=lambda path: (path != draft.seal_path, path == draft.path))
        aside = folder / f"earlier{_SEAL_SUFFIX}"
        aside.mkdir()
        moves = [(path, aside / path.name) for path in (*leaving, self.seal_path) if path.exists()]
        moves += [(path, self.path.with_name(path.name)) for path in arriving]
        with ExitStack() as undo:
            for source, target in moves:
                if target.exists():
                    raise cannot_write(self.name, tr("it would replace “{other}”", other=target.name))
                source.replace(target)
                undo.callback(target.replace, source)
            yield
            undo.pop_all()

    def discard(self) -> None:
        shutil.rmtree(self.path.parent, ignore_errors=True)

    def _parts(self) -> list[Path]:
        paths = [self.path, *map(self.path.with_suffix, format_of(self.path).companions)]
        return [path for path in dict.fromkeys(paths) if path.is_file()]

    def _leftovers(self) -> list[Path]:
        indexes = map(self.path.with_suffix, format_of(self.path).indexes)
        return [*indexes, *(Path(f"{self.path}{ending}") for ending in _LEFTOVERS)]

    def _style_owners(self) -> list[Path]:
        """The seals that show the style beside this file to be an untouched one of ours."""
        entry = (self._style_path.name, file_fingerprint(self._style_path))
        paths = self.path.parent.glob(f".{glob.escape(self.path.stem)}.*{_SEAL_SUFFIX}")
        seals = {path: Seal.loads(path.read_bytes()) for path in paths}
        return [path for path, seal in seals.items() if seal and entry in seal.fingerprints.items()]

    def _owns_style(self, draft: File) -> bool:
        if not self._style_path.is_file():
            return False
        owners = self._style_owners()
        return self.seal_path in owners or (not owners and self.path.exists() and draft._style_path.exists())


def draft_folder(destination: Path) -> Path:
    """Not tempfile's: on Windows that retries for ever where it may not write, and its files are private."""
    folder = destination.with_name(f".mapproof-{secrets.token_hex(4)}")
    folder.mkdir(parents=True)
    return folder
