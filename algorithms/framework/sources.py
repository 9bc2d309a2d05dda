"""Opening the layers and files that parameters name. It is done on the main thread, which owns layers."""

from __future__ import annotations

import zipfile
from pathlib import Path
from typing import Any, Union

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...errors import InputError
from ...geodata.address import Address, addresses_of
from ...geodata.maps.raster import RasterSource
from ...geodata.tables.source import TableSource, is_table_file
from ...i18n import tr
from ...workflows.fire.products import SIDE_LAYERS
from .declare import BARE_RASTERS, IN_ARCHIVES, opening_of

Source = Union[TableSource, RasterSource]
LAYER_TYPES = ("source", "layer", "raster", "multilayer")
_ARCHIVED = (".shp", ".gpkg", ".geojson", ".csv", ".tif", ".tiff")


def is_opened_by_us(definition: QgsProcessingParameterDefinition, value: Any) -> bool:
    """QGIS cannot open every such file that we can, or is slow to."""
    values = value if isinstance(value, list) else [value]
    is_archive = opening_of(definition) == IN_ARCHIVES and any(map(_members, values))
    return is_archive or (bool(values) and all(_bare_source(definition, one) for one in values))


class Opener:
    def __init__(self, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext) -> None:
        self._algorithm = algorithm
        self._context = context
        self._layers: list[QgsMapLayer] = []
        self._files: list[Path] = []

    def addresses(self) -> list[Address]:
        """Of all that has been opened."""
        return [*map(Address, self._files), *(one for layer in self._layers for one in addresses_of(layer))]

    def open(self, definition: QgsProcessingParameterDefinition, value: Any) -> list[Source]:
        values = value if isinstance(value, list) else [value]
        if opening_of(definition) == IN_ARCHIVES:
            values = [member for one in values for member in _unpacked(one)]
        return [source for one in values for source in self._open_one(definition, one)]

    def _open_one(self, definition: QgsProcessingParameterDefinition, value: Any) -> list[Source]:
        if bare := _bare_source(definition, value):
            self._files.append(Path(value))
            return [bare]
        kind = definition.type()
        name = definition.name()
        algorithm = self._algorithm
        context = self._context
        alone = {name: value}
        if kind == "source":
            features = algorithm.parameterAsSource(alone, name, context)
            whole = value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
            layer = algorithm.parameterAsVectorLayer({name: whole}, name, context)
            found = [TableSource.of_layer(self._styled(layer), features)] if features is not None else []
        else:
            if kind == "multilayer":
                layers = algorithm.parameterAsLayerList({name: [value]}, name, context)
            else:
                layers = [algorithm.parameterAsLayer(alone, name, context)]
            found = [source for layer in layers if (source := self._of_layer(self._styled(layer)))]
        if not found:
            raise InputError(
                tr(
                    "“{name}” cannot be opened.",
                    name=value.name() if isinstance(value, QgsMapLayer) else str(value),
                )
            )
        return list(found)

    def _of_layer(self, layer: QgsMapLayer | None) -> Any:
        if isinstance(layer, QgsRasterLayer):
            return RasterSource.of_layer(layer)
        if isinstance(layer, QgsVectorLayer):
            return TableSource.of_layer(layer, QgsProcessingUtils.variantToSource(layer, self._context))
        return None

    def _styled(self, layer: Any) -> Any:
        """Processing opens a path without its saved style, which is where class names often are."""
        opened_here = (
            layer is not None and self._context.temporaryLayerStore().mapLayer(layer.id()) is not None
        )
        if opened_here and layer.providerType() != "memory":
            layer.loadDefaultStyle()
        if layer is not None:
            self._layers.append(layer)
        return layer


def _bare_source(definition: QgsProcessingParameterDefinition, value: Any) -> Source | None:
    """A file that is read with no layer."""
    if opening_of(definition) == BARE_RASTERS and _is_plain_raster(value):
        return RasterSource.of_file(Path(value))
    takes_tables = definition.type() in LAYER_TYPES and definition.type() != "raster"
    is_table = takes_tables and isinstance(value, (str, Path)) and is_table_file(Path(value))
    return TableSource.of_file(Path(value)) if is_table else None


def _unpacked(value: Any) -> list[Any]:
    return [_in_archive(Path(value), name) for name in _members(value)] or [value]


def _members(value: Any) -> list[str]:
    """Every layer in a zip file. QGIS would open only the first."""
    if (
        not isinstance(value, (str, Path))
        or Path(value).suffix.lower() != ".zip"
        or not zipfile.is_zipfile(value)
    ):
        return []
    with zipfile.ZipFile(value) as archive:
        names = [name for name in sorted(archive.namelist()) if name.lower().endswith(_ARCHIVED)]
    names = [
        name for name in names if not name.startswith("__MACOSX") and not SIDE_LAYERS.search(name.lower())
    ]
    # A table beside layers is their metadata, or the same points again.
    return [name for name in names if not name.lower().endswith(".csv")] or names


def _in_archive(archive: Path, member: str) -> QgsMapLayer:
    """Opened here, as Processing in QGIS 3.22 takes no path into an archive."""
    path = f"/vsizip/{archive.resolve().as_posix()}/{member}"
    kind = QgsRasterLayer if member.lower().endswith((".tif", ".tiff")) else QgsVectorLayer
    layer = kind(path, Path(member).stem)
    if not layer.isValid():
        raise InputError(tr("“{name}” cannot be opened.", name=f"{archive.name}/{member}"))
    return layer


def _is_plain_raster(value: Any) -> bool:
    """A file that has no style beside it, and no layer in the project, to say more than it does."""
    if any(layer.source() == str(value) for layer in QgsProject.instance().mapLayers().values()):
        return False
    is_file = isinstance(value, (str, Path)) and str(value).lower().endswith((".tif", ".tiff", ".jp2"))
    return is_file and Path(value).is_file() and not Path(value).with_suffix(".qml").exists()
