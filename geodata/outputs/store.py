"""What every kind of destination can do: show what it holds, and take a draft's place."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Any

from ...errors import InputError
from ...i18n import tr
from ..address import Address
from ..progress import Progress
from ..tables.table import Table
from .layers import Layer
from .seal import Seal


class Store(ABC):
    """A file, a table in a GeoPackage, or a table in a database. Its draft is a store of the same kind."""

    name: str  # by which a script opens it
    address: Address

    @abstractmethod
    def is_vacant(self) -> bool:
        """Whether nothing is there."""

    def neighbours(self) -> list[str]:
        """The names of other data that would go if this were replaced."""
        return []

    @abstractmethod
    def table(self, most_rows: int | None = None) -> Table | None:
        """What it holds, if that is a layer."""

    @abstractmethod
    def fingerprints(self) -> dict[str, str]:
        """Of each part of the data that is there."""

    @abstractmethod
    def seal(self) -> Seal | None: ...

    @abstractmethod
    def unsealed_styles(self, draft: Any) -> list[str]:
        """The styles, as QML, that no seal shows to be ours and that the draft would displace."""

    @abstractmethod
    def make_draft(self) -> Store:
        """Where to write in the meantime. Asking early finds an unwritable place before any work is done."""

    @abstractmethod
    def write(self, layer: Layer, progress: Progress) -> None:
        """Write a layer to this draft, and raise unless it is all there."""

    @abstractmethod
    def style(self) -> str | None:
        """The QML that this draft was written with."""

    @abstractmethod
    def replaced_by(self, draft: Any, seal: Seal) -> AbstractContextManager[None]:
        """The draft is in place inside the block, and is taken back if the block fails."""

    @abstractmethod
    def discard(self) -> None:
        """Remove what is left of this draft."""


def cannot_write(name: object, cause: object) -> InputError:
    return InputError(tr("“{name}” cannot be written: {cause}", name=str(name), cause=str(cause)))


def write_failure(name: object, error: OSError) -> InputError:
    if isinstance(error, PermissionError):
        cause = tr(
            "it is open in QGIS or in another program, or you may not write there. Close it, or choose "
            "another output."
        )
    elif error.errno is None:
        cause = tr("{cause}. The disk may be full, or the file locked.", cause=str(error).rstrip("."))
    else:
        cause = str(error.strerror)
    return cannot_write(name, cause)
