"""Attribute fields, made in the way that the running QGIS wants."""

from __future__ import annotations

from qgis.core import Qgis, QgsField
from qgis.PyQt.QtCore import QMetaType, QVariant

_TYPE_NAMES = {int: "LongLong", float: "Double", str: "String"}


def make_field(name: str, kind: type) -> QgsField:
    if Qgis.QGIS_VERSION_INT < 33800:
        field = QgsField(name, getattr(QVariant, _TYPE_NAMES[kind]))
    else:
        field = QgsField(name, getattr(QMetaType.Type, "QString" if kind is str else _TYPE_NAMES[kind]))
    # A shapefile gives wider integers back as reals.
    field.setLength(15 if kind is int else 0)
    # A database adds a column by the name of its type.
    field.setTypeName("text" if kind is str else "")
    return field
