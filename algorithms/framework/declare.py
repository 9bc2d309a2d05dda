"""Short ways to declare parameters. Each needs its help, and is optional unless it says otherwise."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDateTime,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExpression,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

_PARENT = "describes"
_OPENING = "opening"
# Every layer of a zip file is read.
IN_ARCHIVES = "archives"
# Opening each of many files as a layer would take longer than reading it.
BARE_RASTERS = "bare"

TABLE = QgsProcessing.SourceType.TypeVector
POINTS = QgsProcessing.SourceType.TypeVectorPoint
POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
ANY_LAYER = QgsProcessing.SourceType.TypeMapLayer
RASTER = QgsProcessing.SourceType.TypeRaster


def required(parameter: Parameter) -> Parameter:
    parameter.setFlags(parameter.flags() & ~QgsProcessingParameterDefinition.Flag.FlagOptional)
    return parameter


def advanced(*parameters: Parameter) -> list[Parameter]:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
    return list(parameters)


def source(name: str, label: str, help: str, kind: Any = TABLE) -> Parameter:
    return _helped(QgsProcessingParameterFeatureSource(name, label, [kind], optional=True), help)


def layer(name: str, label: str, help: str, vector_kind: Any = POLYGONS) -> Parameter:
    """A raster or a vector layer."""
    return _helped(
        QgsProcessingParameterMapLayer(name, label, optional=True, types=[RASTER, vector_kind]), help
    )


def raster(name: str, label: str, help: str) -> Parameter:
    return _helped(QgsProcessingParameterRasterLayer(name, label, optional=True), help)


def layers(name: str, label: str, help: str, kind: Any) -> Parameter:
    return _helped(QgsProcessingParameterMultipleLayers(name, label, kind, optional=True), help)


def file(name: str, label: str, help: str, formats: str) -> Parameter:
    return _helped(QgsProcessingParameterFile(name, label, optional=True, fileFilter=formats), help)


def folder(name: str, label: str, help: str) -> Parameter:
    behaviour = QgsProcessingParameterFile.Behavior.Folder
    return _helped(QgsProcessingParameterFile(name, label, behaviour, optional=True), help)


def field(name: str, label: str, help: str, parent: str, *, several: bool = False) -> Parameter:
    parameter = QgsProcessingParameterField(
        name, label, parentLayerParameterName=parent, allowMultiple=several, optional=True
    )
    return of(parent, _helped(parameter, help))


def layer_field(name: str, label: str, help: str, parent: str) -> Parameter:
    """For a parent that may be a raster, on which QGIS's field box crashes. This box lists fields too."""
    parameter = QgsProcessingParameterExpression(name, label, parentLayerParameterName=parent, optional=True)
    return of(parent, _helped(parameter, help))


def of(parent: str, parameter: Parameter) -> Parameter:
    """Says that the parameter describes that input, and so means nothing without it."""
    parameter.setMetadata({**parameter.metadata(), _PARENT: parent})
    return parameter


def parent_of(parameter: Parameter) -> str:
    return parameter.metadata().get(_PARENT, "")


def opened(how: str, parameter: Parameter) -> Parameter:
    parameter.setMetadata({**parameter.metadata(), _OPENING: how})
    return parameter


def opening_of(parameter: Parameter) -> str:
    return parameter.metadata().get(_OPENING, "")


def band(name: str, label: str, help: str) -> Parameter:
    """A plain number, since QGIS's band box complains of a parent that is not a raster."""
    return integer(name, label, help, least=1)


def integer(
    name: str, label: str, help: str, default: int | None = None, least: int = 0, most: int = 2**31 - 1
) -> Parameter:
    kind = QgsProcessingParameterNumber.Type.Integer
    return _helped(
        QgsProcessingParameterNumber(name, label, kind, default, default is None, least, most), help
    )


def real(
    name: str,
    label: str,
    help: str,
    default: float | None = None,
    least: float = -1e15,
    most: float = 1e15,
    decimals: int = 4,
) -> Parameter:
    kind = QgsProcessingParameterNumber.Type.Double
    parameter = QgsProcessingParameterNumber(name, label, kind, default, default is None, least, most)
    parameter.setMetadata({"widget_wrapper": {"decimals": decimals}})
    return _helped(parameter, help)


def choice(name: str, label: str, help: str, options: list[str], default: int = 0) -> Parameter:
    return _helped(QgsProcessingParameterEnum(name, label, options, defaultValue=int(default)), help)


def flag(name: str, label: str, help: str, default: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterBoolean(name, label, default), help)


def text(name: str, label: str, help: str, default: str | None = None, *, lines: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterString(name, label, default, lines, default is None), help)


def date(name: str, label: str, help: str) -> Parameter:
    kind = QgsProcessingParameterDateTime.Type.Date
    return _helped(QgsProcessingParameterDateTime(name, label, kind, optional=True), help)


def crs(name: str, label: str, help: str) -> Parameter:
    return _helped(QgsProcessingParameterCrs(name, label, optional=True), help)


def sink(name: str, label: str, help: str, kind: Any, *, by_default: bool = True) -> Parameter:
    return _helped(QgsProcessingParameterFeatureSink(name, label, kind, None, True, by_default), help)


def raster_output(name: str, label: str, help: str, *, by_default: bool = True) -> Parameter:
    return _helped(QgsProcessingParameterRasterDestination(name, label, None, True, by_default), help)


def file_output(name: str, label: str, help: str, formats: str, *, by_default: bool = True) -> Parameter:
    return _helped(QgsProcessingParameterFileDestination(name, label, formats, None, True, by_default), help)


def folder_output(name: str, label: str, help: str, *, by_default: bool = True) -> Parameter:
    return _helped(QgsProcessingParameterFolderDestination(name, label, None, True, by_default), help)


def _helped(parameter: Parameter, help: str) -> Parameter:
    parameter.setHelp(help)
    return parameter
