import csv
import json
import re
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import NULL, QgsProcessingException, QgsProcessingFeedback, QgsRenderContext, QgsVectorLayer

from mapproof.geodata.fields import make_field

from workbench import ROOT, run


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__(False)
        self.notes, self.warnings, self.errors = [], [], []

    def reportError(self, text, fatal=False):
        self.errors.append(text)

    def pushInfo(self, text):
        self.notes.append(text)

    def pushWarning(self, text):
        self.warnings.append(text)


def report(algorithm, **parameters):
    """The JSON result, with the page under "html" and the algorithm's outputs under "outputs"."""
    outputs = run(algorithm, **parameters)
    result = json.loads(Path(outputs["OUTPUT_JSON"]).read_text("utf-8"))
    return {**result, "html": Path(outputs["OUTPUT_HTML"]).read_text("utf-8"), "outputs": outputs}


def refused(message):
    return pytest.raises(QgsProcessingException, match=message)


def write_csv(path, **columns):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values())])
    return path


def write_text(path, text):
    path.write_bytes(text.encode())
    return path


def matrix_csv(path, matrix, classes=None):
    """One row for each point that a matrix counts."""
    counts = np.array(matrix)
    classes = np.array(classes or range(1, len(counts) + 1))
    mapped, true = np.divmod(np.repeat(np.arange(counts.size), counts.ravel()), len(counts))
    return write_csv(path, map_class=classes[mapped], ref_class=classes[true])


def areas_csv(path, areas, strata=None):
    return write_csv(path, stratum=strata or range(1, len(areas) + 1), area_ha=areas)


def opened(layer):
    return layer if isinstance(layer, QgsVectorLayer) else QgsVectorLayer(str(layer), "layer", "ogr")


def column(layer, name):
    return [None if feature[name] == NULL else feature[name] for feature in opened(layer).getFeatures()]


def positions(layer):
    return np.array([list(feature.geometry().asPoint()) for feature in opened(layer).getFeatures()])


def pixel_indices(layer, transform):
    """The row and column of each point."""
    inverse = gdal.InvGeoTransform(transform)
    columns, rows = (
        np.floor([gdal.ApplyGeoTransform(inverse, x, y) for x, y in positions(layer)]).astype(int).T
    )
    return rows, columns


def fill(layer, name, values):
    layer = opened(layer)
    index = layer.fields().lookupField(name)
    changes = {feature.id(): {index: value} for feature, value in zip(layer.getFeatures(), values)}
    assert layer.dataProvider().changeAttributeValues(changes)


def read_raster(path):
    dataset = gdal.Open(str(path))
    data = dataset.GetRasterBand(1).ReadRaster(buf_type=gdal.GDT_Float64)
    return np.frombuffer(data).reshape(dataset.RasterYSize, -1)


def symbol_captions(layer):
    """The legend entry that each feature is drawn with."""
    layer = opened(layer)
    renderer, context = layer.renderer(), QgsRenderContext()
    captions = {item.ruleKey(): item.label() for item in renderer.legendSymbolItems()}
    context.expressionContext().appendScope(layer.createExpressionContextScope())
    renderer.startRender(context, layer.fields())
    drawn = []
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        drawn.append("".join(captions[key] for key in renderer.legendKeysForFeature(feature, context)))
    renderer.stopRender(context)
    return drawn


def code_blocks(page, language, root=ROOT):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (root / "docs" / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def add_column(layer, name, values):
    layer = opened(layer)
    kind = type(next((value for value in values if value is not None), ""))
    assert layer.dataProvider().addAttributes([make_field(name, kind)])
    layer.updateFields()
    fill(layer, name, values)


def contents(folder):
    """Of each file, less the header in which SQLite counts each time that one is opened."""
    paths = [path for path in folder.iterdir() if not path.name.endswith(("-wal", "-shm"))]
    return {
        path.name: path.is_file() and path.read_bytes()[100 * (path.suffix == ".gpkg") :] for path in paths
    }


def table_in(path, name):
    """As QGIS's “Save to GeoPackage” spells it."""
    return f"ogr:dbname='{path}' table=\"{name}\" (geom)"
