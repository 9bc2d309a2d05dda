"""A sample of several photos has them all in one place, so the current point's photo is laid on top."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsFeature, QgsProject

from ..errors import InputError
from ..geodata.opening import open_raster
from ..i18n import tr
from ..workflows.labels import schema


class PhotoLayer:
    def __init__(self) -> None:
        self._path = ""
        self._layer_id = ""

    def show(self, feature: QgsFeature) -> None:
        if min(feature.fields().lookupField(name) for name in (schema.IMAGE, schema.CLUSTER)) < 0:
            return
        path = str(feature[schema.IMAGE])
        project = QgsProject.instance()
        if path == self._path and project.mapLayer(self._layer_id):
            return
        self.remove()
        layer = open_raster(path, Path(path).name)
        if not layer.isValid():
            raise InputError(tr("“{name}” cannot be opened.", name=path))
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer)
        self._path = path
        self._layer_id = layer.id()

    def remove(self) -> None:
        QgsProject.instance().removeMapLayer(self._layer_id)
        self._path = self._layer_id = ""
