"""An algorithm's parameters, as the things that the layers below take."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFile,
)

from ...errors import InputError
from ...geodata.address import Address
from ...geodata.crs import lasting, with_crs
from ...geodata.labels import parse_label
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.folder import Folder
from ...geodata.maps.frame import Frame
from ...geodata.maps.raster import RasterBand, RasterSource
from ...geodata.progress import Progress
from ...geodata.tables.dates import day_number
from ...geodata.tables.source import TableSource
from ...geodata.tables.table import Table
from ...i18n import languages, tr
from .common import MAPS, map_option_names
from .declare import parent_of
from .sources import LAYER_TYPES, Opener, Source


class Idle(NamedTuple):
    """Parameters, parted by spaces, that have no effect because of another, if this `applies`."""

    names: str
    cause: str
    applies: bool


class Inputs:
    """Layers belong to the main thread, so what is needed of them is taken there, when this is made."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        self._context = context
        self._opener = Opener(algorithm, context)
        self._sources = {
            definition.name(): self._take(definition)
            for definition in algorithm.parameterDefinitions()
            if definition.type() in LAYER_TYPES and self.is_set(definition.name())
        }
        given = [one for one in algorithm.parameterDefinitions() if self.is_set(one.name())]
        paths = [one for one in given if one.type() == "file"]
        self._folders = {
            one.name(): Folder.at(Path(algorithm.parameterAsFile(parameters, one.name(), context)))
            for one in paths
            if one.behavior() == QgsProcessingParameterFile.Behavior.Folder
        }
        self._files = [self.file(one.name()) for one in paths if one.name() not in self._folders]
        self._crss = {
            one.name(): lasting(algorithm.parameterAsCrs(parameters, one.name(), context))
            for one in given
            if one.type() == "crs"
        }

    def addresses(self) -> list[Address]:
        """Of all that the run reads."""
        return [*map(Address, self._files), *self._opener.addresses()]

    def layer_names(self) -> dict[str, list[str]]:
        """By parameter, each with its CRS."""
        return {
            name: [with_crs(one.name, one.crs) for one in sources] for name, sources in self._sources.items()
        }

    def subject(self) -> str:
        """What outputs are named after: the first input, less what an earlier run added to its name."""
        names = (source.name for sources in self._sources.values() for source in sources)
        return next(names, "").split(" · ")[0]

    def is_set(self, name: str) -> bool:
        value = self._parameters.get(name)
        return bool(value) if isinstance(value, (str, list)) else value is not None and value != NULL

    def is_skipped(self, output: str) -> bool:
        """An output that a script does not mention is still made."""
        return output in self._parameters and not self.is_set(output)

    def is_chosen(self, name: str) -> bool:
        """Set to something other than its default, which the dialog always passes."""
        definition = self._algorithm.parameterDefinition(name)
        if definition is None or not self.is_set(name):
            return False
        default = definition.defaultValue()
        if definition.isDestination():
            value = self._parameters[name]
            place = (
                value.sink.staticValue() if isinstance(value, QgsProcessingOutputLayerDefinition) else value
            )
            return not str(place).startswith((QgsProcessing.TEMPORARY_OUTPUT, "memory:"))
        if definition.type() in ("number", "enum") and default is not None:
            return self.real(name) != default
        by_type = {"boolean": self.flag, "datetime": self.day, "crs": lambda name: self.crs(name).isValid()}
        return bool(by_type[definition.type()](name)) if definition.type() in by_type else True

    def refuse_idle(self, idle: Iterable[Idle]) -> None:
        """A value that the user gave is used or refused. One that describes a missing input is idle too."""
        define = self._algorithm.parameterDefinition
        parents = {one.name(): parent_of(one) for one in self._algorithm.parameterDefinitions()}
        orphans = [Idle(name, parent, not self.is_set(parent)) for name, parent in parents.items() if parent]
        for names, cause, applies in (*orphans, *idle):
            for name in filter(self.is_chosen, names.split() if applies else []):
                raise _idle(define(name), define(cause), is_missing=not self.is_set(cause))

    def idle_map_options(self) -> list[Idle]:
        """A raster has no class field, and polygons have no band."""
        maps = [name for name in MAPS if name in self._sources]
        return [Idle(map_option_names(name)[2 if self.rasters(name) else 0], name, True) for name in maps]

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

    def words(self, name: str, separators: str = ",;،\n") -> list[str]:
        """From a list, as a script gives them, or from one text."""
        value = self._parameters.get(name)
        texts = value if isinstance(value, (list, tuple)) else re.split(f"[{separators}]", self.text(name))
        return [word for text in texts if (word := str(text).strip())]

    def field_names(self, name: str) -> list[str]:
        """Only semicolons part them, and qgis_process may pass such a text in a list."""
        return [field.strip() for text in self.words(name, ";") for field in text.split(";") if field.strip()]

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

    def optional_folder(self, name: str) -> Folder | None:
        return self._folders.get(name)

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

    def table_sources(self, name: str) -> list[TableSource]:
        """For a workflow that reads them when that suits."""
        return [source for source in self.sources(name) if isinstance(source, TableSource)]

    def tables(self, name: str, progress: Progress) -> list[Table]:
        return [source.read(progress) for source in self.sources(name) if isinstance(source, TableSource)]

    def table(self, name: str, progress: Progress) -> Table:
        return self.tables(name, progress)[0]

    def whole_tables(self, name: str, progress: Progress) -> list[Table]:
        """For a sample, of which a part would give the wrong answer."""
        for source in self.sources(name):
            if isinstance(source, TableSource) and source.is_part:
                raise InputError(
                    tr(
                        "A filter or a selection hides part of “{name}”, which would bias the result. Clear "
                        "it. For a part of the map, use a region field or an area of interest.",
                        name=source.name,
                    )
                )
        return self.tables(name, progress)

    def whole_table(self, name: str, progress: Progress) -> Table:
        return self.whole_tables(name, progress)[0]

    def optional_table(self, name: str, progress: Progress) -> Table | None:
        return self.table(name, progress) if name in self._sources else None

    def rasters(self, name: str) -> list[RasterSource]:
        return [source for source in self.sources(name) if isinstance(source, RasterSource)]

    def band(self, name: str, band: str, nodata: str = "") -> RasterBand:
        number = self.integer(band) if self.is_set(band) else 1
        return RasterBand(self.rasters(name)[0], number, self._nodata(nodata))

    def class_map(self, name: str, progress: Progress) -> ClassMap:
        band, nodata, _ = map_option_names(name)
        progress = progress.part(0, 0)
        if self.rasters(name):
            raster = self.band(name, band, nodata)
            classmap = ClassMap.of_band(raster)
            if not self.is_set(band) and not classmap.legend.names and raster.is_picture():
                raise InputError(
                    tr(
                        "“{name}” is a picture in red, green and blue, not a map of class codes. Use the "
                        "raster that it was made from. If its bands do hold classes, choose one with "
                        "{parameter}.",
                        name=raster.name,
                        parameter=band,
                    )
                )
        else:
            left_out = [parse_label(code) for code in self._nodata(nodata) or []]
            table = self.table(name, progress)
            classmap = ClassMap.of_polygons(table, left_out, progress, may_lack_classes=name == "REFERENCE")
        classmap = replace(classmap, nodata_parameter=nodata)
        limits = [self.optional_table(limit, progress) for limit in ("AOI", "EXCLUDE") if name == "MAP"]
        if all(limit is None for limit in limits):
            return classmap
        return classmap.within(Frame.of(limits[0], limits[1], classmap.grid, progress))

    def _nodata(self, name: str) -> list[float] | None:
        """Empty if every value counts, and None if the user has not said."""
        return [] if self.text(name).strip().lower() == "none" else self.number_list(name) or None

    def optional_map(self, name: str, progress: Progress) -> ClassMap | None:
        return self.class_map(name, progress) if name in self._sources else None

    def _take(self, definition: QgsProcessingParameterDefinition) -> list[Source]:
        name = definition.name()
        sources = self._opener.open(definition, self._parameters[name])
        choices = {
            one.name(): self.text(one.name())
            for one in self._algorithm.parameterDefinitions()
            if parent_of(one) == name and one.name().endswith(("_FIELD", "_FIELDS"))
        }
        return [replace(one, choices=choices) if isinstance(one, TableSource) else one for one in sources]


def _idle(
    parameter: QgsProcessingParameterDefinition, cause: QgsProcessingParameterDefinition, *, is_missing: bool
) -> InputError:
    name, other = (f"“{one.description()}” ({one.name()})" for one in (parameter, cause))
    if is_missing and cause.type() != "enum":
        return InputError(
            tr(
                "{name} has no effect without {other}. Give that, or leave this unset.",
                name=name,
                other=other,
            )
        )
    return InputError(
        tr(
            "{name} has no effect with {other} as it is. Change that, or leave this unset.",
            name=name,
            other=other,
        )
    )
