"""An algorithm's parameters, as the things that the layers below take."""

from __future__ import annotations

import re
import secrets
from pathlib import Path
from typing import Any, Union

from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...errors import InputError
from ...geodata.address import Address, addresses_of
from ...geodata.crs import lasting
from ...geodata.labels import parse_label
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.raster import RasterBand, RasterSource
from ...geodata.progress import Progress
from ...geodata.tables.dates import day_number
from ...geodata.tables.source import TableSource, is_text_file
from ...geodata.tables.table import Table
from ...i18n import languages, tr
from .common import map_option_names

Source = Union[TableSource, RasterSource]
_LAYER_TYPES = ("source", "layer", "raster", "multilayer")


def names_text_files(definition: QgsProcessingParameterDefinition, value: Any) -> bool:
    values = value if isinstance(value, list) else [value]
    takes_tables = definition.type() in _LAYER_TYPES and definition.type() != "raster"
    return takes_tables and bool(values) and all(map(_is_text_path, values))


class Inputs:
    """Layers belong to the main thread, so what is needed of them is taken there, when this is made."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        self._context = context
        self._layers: list[QgsMapLayer] = []
        self._sources = {
            definition.name(): self._take(definition)
            for definition in algorithm.parameterDefinitions()
            if definition.type() in _LAYER_TYPES and self.is_set(definition.name())
        }
        given = [one for one in algorithm.parameterDefinitions() if self.is_set(one.name())]
        self._files = [self.file(one.name()) for one in given if one.type() == "file"]
        self._crss = {
            one.name(): lasting(algorithm.parameterAsCrs(parameters, one.name(), context))
            for one in given
            if one.type() == "crs"
        }

    def addresses(self) -> list[Address]:
        """Of all that the run reads."""
        sources = [source for sources in self._sources.values() for source in sources]
        texts = [
            source.path for source in sources if isinstance(source, TableSource) and source.features is None
        ]
        files = [Address(path) for path in (*self._files, *texts) if path]
        return files + [address for layer in self._layers for address in addresses_of(layer)]

    def is_set(self, name: str) -> bool:
        value = self._parameters.get(name)
        return bool(value) if isinstance(value, (str, list)) else value is not None and value != NULL

    def integer(self, name: str) -> int:
        """Also the position of a choice."""
        return self._algorithm.parameterAsInt(self._parameters, name, self._context)

    def real(self, name: str) -> float:
        return self._algorithm.parameterAsDouble(self._parameters, name, self._context)

    def optional_integer(self, name: str) -> int | None:
        return self.integer(name) if self.is_set(name) else None

    def optional_real(self, name: str) -> float | None:
        return self.real(name) if self.is_set(name) else None

    def flag(self, name: str) -> bool:
        return self._algorithm.parameterAsBoolean(self._parameters, name, self._context)

    def text(self, name: str) -> str:
        """A script may pass a list where the dialog passes its text."""
        if not self._algorithm.parameterDefinition(name):
            return ""
        value = self._parameters.get(name)
        if isinstance(value, (list, tuple)):
            return str([list(row) if isinstance(row, tuple) else row for row in value]).replace("'", '"')
        return self._algorithm.parameterAsString(self._parameters, name, self._context)

    def number_list(self, name: str) -> list[float]:
        words = re.findall(r'[^\s,;\[\]"]+', self.text(name))
        try:
            return [float(word) for word in words]
        except ValueError:
            label = self._algorithm.parameterDefinition(name).description()
            raise InputError(tr("“{label}” must be numbers separated by commas.", label=label)) from None

    def day(self, name: str) -> int | None:
        """Days since 1970."""
        date = self._algorithm.parameterAsDateTime(self._parameters, name, self._context).date()
        return day_number(date) if date.isValid() else None

    def crs(self, name: str) -> QgsCoordinateReferenceSystem:
        return self._crss.get(name, QgsCoordinateReferenceSystem())

    def file(self, name: str) -> Path:
        path = Path(self._algorithm.parameterAsFile(self._parameters, name, self._context))
        if not path.is_file():
            raise InputError(tr("“{name}” cannot be opened.", name=str(path)))
        return path

    def language(self) -> str | None:
        return [None, *languages()][self.integer("LANGUAGE")]

    def seed(self, progress: Progress) -> int:
        seed = self.integer("SEED") if self.is_set("SEED") else secrets.randbelow(1_000_000)
        progress.note(tr("Seed: {seed}", seed=str(seed)))
        return seed

    def sources(self, name: str) -> list[Source]:
        if name not in self._sources:
            raise InputError(
                tr("“{label}” is needed.", label=self._algorithm.parameterDefinition(name).description())
            )
        return self._sources[name]

    def table_source(self, name: str) -> TableSource:
        """For a workflow that reads it when that suits."""
        return next(source for source in self.sources(name) if isinstance(source, TableSource))

    def tables(self, name: str, progress: Progress) -> list[Table]:
        return [source.read(progress) for source in self.sources(name) if isinstance(source, TableSource)]

    def table(self, name: str, progress: Progress) -> Table:
        return self.tables(name, progress)[0]

    def optional_table(self, name: str, progress: Progress) -> Table | None:
        return self.table(name, progress) if name in self._sources else None

    def rasters(self, name: str) -> list[RasterSource]:
        return [source for source in self.sources(name) if isinstance(source, RasterSource)]

    def band(self, name: str, band: str, nodata: str = "") -> RasterBand:
        number = self.integer(band) if self.is_set(band) else 1
        return RasterBand(self.rasters(name)[0], number, self.number_list(nodata))

    def class_map(self, name: str, progress: Progress) -> ClassMap:
        band, nodata, field = map_option_names(name)
        progress = progress.part(0, 0)
        if self.rasters(name):
            classmap = ClassMap.of_band(self.band(name, band, nodata))
        else:
            left_out = [parse_label(code) for code in self.number_list(nodata)]
            classmap = ClassMap.of_polygons(self.table(name, progress), self.text(field), left_out, progress)
        if name != "MAP":
            return classmap
        return classmap.within(
            self.optional_table("AOI", progress), self.optional_table("EXCLUDE", progress), progress
        )

    def optional_map(self, name: str, progress: Progress) -> ClassMap | None:
        return self.class_map(name, progress) if name in self._sources else None

    def _take(self, definition: QgsProcessingParameterDefinition) -> list[Source]:
        name = definition.name()
        value = self._parameters[definition.name()]
        values = value if isinstance(value, list) else [value]
        return [source for one in values for source in self._take_one(definition.type(), name, one)]

    def _take_one(self, kind: str, name: str, value: Any) -> list[Source]:
        if kind != "raster" and _is_text_path(value):
            return [TableSource.of_file(Path(value))]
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


def _is_text_path(value: Any) -> bool:
    return isinstance(value, (str, Path)) and is_text_file(Path(value))
