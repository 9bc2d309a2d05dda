"""Symbols and drop-downs of output layers."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsEditorWidgetSetup,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtXml import QDomDocument, QDomElement

from ..labels import Label
from ..legend import Legend

GOOD = "#1b7f79"
BAD = "#d1492e"
NEUTRAL = "#9aa3a8"
_STYLE_NAME = "MapProof"
_SYMBOL_OPTIONS = ("color", "outline_color", "size")


class Category(NamedTuple):
    value: Label
    caption: str
    colour: str
    shape: str = "circle"
    size: float = 2.6


def class_categories(classes: list[Label], legend: Legend) -> list[Category]:
    return [
        Category(label, legend.name(label), colour) for label, colour in zip(classes, legend.palette(classes))
    ]


def categorize(
    layer: QgsVectorLayer, field: str, categories: Iterable[Category], *, hollow: bool = False
) -> None:
    if not layer.isSpatial() or (field.isidentifier() and layer.fields().lookupField(field) < 0):
        return
    entries = []
    for value, caption, colour, shape, size in categories:
        if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry:
            look = {"name": shape, "color": colour, "size": str(size), "outline_color": "#1c2529"}
            symbol = QgsMarkerSymbol.createSimple({**look, "outline_width": "0.2"})
        else:
            look = {"color": colour, "outline_color": colour, "style": "no" if hollow else "solid"}
            symbol = QgsFillSymbol.createSimple({**look, "outline_width": "0.4"})
        entries.append(QgsRendererCategory(value, symbol, caption))
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, entries))


def drop_down(layer: QgsVectorLayer, field: str, choices: Iterable[tuple[Label, str]]) -> None:
    config = {"map": [{caption: str(value)} for value, caption in choices]}
    layer.setEditorWidgetSetup(layer.fields().lookupField(field), QgsEditorWidgetSetup("ValueMap", config))


def save_with_data(layer: QgsVectorLayer, description: str = "") -> None:
    """So that the style is there whenever the file is opened."""
    if layer.providerType() == "memory":
        return
    if keeps_style_beside(layer):
        layer.saveNamedStyle(layer.styleURI())
        return
    # Saving over a style of the same name would open a question box.
    related, ids, names, *_ = layer.listStylesInDatabase()
    for style_id, name in list(zip(ids, names))[: max(related, 0)]:
        if name == _STYLE_NAME:
            layer.deleteStyleFromDatabase(style_id)
    # QGIS 3.44 deprecates the first version of this call.
    getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)(_STYLE_NAME, description, True, "")


def keeps_style_beside(layer: QgsVectorLayer) -> bool:
    return layer.providerType() == "ogr" and layer.storageType() not in ("GPKG", "SQLite")


def stored_styles(layer: QgsVectorLayer) -> dict[str, str]:
    """The description of each style that a database has for the layer, by its QML."""
    related, ids, _, descriptions, _ = layer.listStylesInDatabase()
    own = list(zip(ids, descriptions))[: max(related, 0)]
    return {layer.getStyleFromDatabase(style_id)[0]: description for style_id, description in own}


def as_qml(layer: QgsVectorLayer) -> str:
    document = QDomDocument()
    layer.exportNamedStyle(document)
    return document.toString()


def styled_as(qml: str) -> Callable[[QgsVectorLayer], None]:
    def style(layer: QgsVectorLayer) -> None:
        document = QDomDocument()
        document.setContent(qml)
        layer.importNamedStyle(document)

    return style


def is_made_for(layer: QgsVectorLayer, qml: str) -> bool:
    """A style beside a file may be of another file of the same stem, such as a raster."""
    fields = {html.unescape(name) for name in re.findall(r'<alias [^>]*field="([^"]*)"', qml)}
    return bool(fields) and fields <= set(layer.fields().names())


def is_restyled(old: str, new: str | None) -> bool:
    """Whether two styles draw differently. A class that only one of them has does not count."""
    before = _look(old)
    after = _look(new or "")
    return any(before[key] != after[key] for key in before.keys() & after.keys())


def _look(qml: str) -> dict[object, object]:
    """As QML differs between QGIS's versions, and holds random colours for what is not drawn."""
    document = QDomDocument()
    document.setContent(qml)

    def elements(tag: str, parent: Any = document) -> list[QDomElement]:
        found = parent.elementsByTagName(tag)
        return [found.at(i).toElement() for i in range(found.count())]

    renderers = [*elements("renderer-v2"), *elements("rasterrenderer")][:1]
    look: dict[object, object] = {
        "is a style": document.documentElement().tagName() == "qgis",
        "renderer": [(one.attribute("type"), one.attribute("attr")) for one in renderers],
        "has labels": bool(elements("labeling")),
    }
    for entry in elements("paletteEntry"):
        look["class", entry.attribute("value")] = (entry.attribute("label"), entry.attribute("color"))
    symbols = {symbol.attribute("name"): symbol for one in renderers for symbol in elements("symbol", one)}
    for category in elements("category"):
        options = elements("Option", symbols.get(category.attribute("symbol"), category))
        # Newer QGIS writes a colour a second time, after its four numbers.
        drawn = [
            o.attribute("value").split(",")[:4] for o in options if o.attribute("name") in _SYMBOL_OPTIONS
        ]
        look["class", category.attribute("value")] = (category.attribute("label"), drawn)
    return look
