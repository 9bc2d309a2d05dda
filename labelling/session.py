"""One sitting with a sample: which point is next, and labels written straight to the data source."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from datetime import datetime, timezone
from enum import IntEnum
from typing import Any

import numpy as np
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsFields,
    QgsProject,
    QgsVectorLayer,
)

from ..errors import InputError
from ..geodata.crs import known_crs
from ..geodata.fields import make_field
from ..geodata.labels import Label, in_order, parse_label, refuse_too_many, spelling_key
from ..geodata.legend import Legend, Vocabulary, field_legends
from ..geodata.outputs.store import cannot_write
from ..geodata.progress import collector_paused
from ..geodata.tables.table import Table
from ..i18n import tr
from ..metrics.arrays import Flags
from ..workflows.fire.firelayers import verdict_legend
from ..workflows.fire.verdicts import stored_radii
from ..workflows.labels import schema
from ..workflows.labels.labelscheme import LabelScheme
from ..workflows.labels.sampleclasses import sample_legend
from .adopt import add_fields, locked, store_classes

_NEEDED_FIELDS = (
    *schema.MAP_FIELDS,
    schema.MAP_NAME,
    schema.MAP_COLOUR,
    schema.REFERENCE_NAME,
    schema.STATE,
    schema.CONFIDENCE,
    schema.RADII,
)


class Filter(IntEnum):
    ALL = 0
    UNLABELLED = 1
    LOW_CONFIDENCE = 2
    DISPUTED = 3
    FLAGGED = 4


class Session:
    """Nothing in the layer changes until something is typed."""

    def __init__(self, layer: QgsVectorLayer, field: str) -> None:
        self.layer = layer
        self.field = field
        table = self._read_table()
        self._scheme = LabelScheme.for_field(table, field, sample_legend(table).names)
        self.is_fire = self._scheme.is_verdict
        self.done = ~self._scheme.labels(table).blank() | self._scheme.marked(table, schema.CANNOT_TELL)
        self._disputed = self._scheme.marked(table, schema.DISPUTED)
        self._doubted = table.labels(table.require(schema.CONFIDENCE)).equal_to(schema.CONFIDENCES[-1])
        self._flagged = np.zeros(len(table), bool)
        self._history: list[tuple[int, dict[str, Any]]] = []
        self.radii = stored_radii(table) if self.is_fire else []
        self.legend, self.classes = self._read_classes(table)
        self.filter = Filter.UNLABELLED if not self.done.all() else Filter.ALL
        self.position = int(np.argmin(self.done))

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return known_crs(self.layer.crs())

    @property
    def kind(self) -> str:
        return "fire" if self.is_fire else "map" if self.crs.isValid() else "photo"

    def feature(self) -> QgsFeature:
        return self.layer.getFeature(self._fids[self.position])

    def set_filter(self, choice: Filter) -> bool:
        """Go to the first point that passes it, if any does."""
        self.filter = choice
        if choice == Filter.FLAGGED:
            self._flagged = np.isin(self._fids, self._flagged_fids())
        passing = self._passing()
        self.position = int(np.argmax(passing)) if passing.any() else self.position
        return bool(passing.any())

    def advance(self) -> bool:
        """To the next point that passes the filter, round the end if need be."""
        passing = np.flatnonzero(self._passing())
        if len(passing):
            self.position = int(passing[np.searchsorted(passing, self.position, "right") % len(passing)])
        return bool(len(passing))

    def back(self) -> None:
        """A point just labelled no longer passes most filters, yet that is the one to go back to."""
        visited = self._passing().copy()
        visited[[position for position, _ in self._history]] = True
        earlier = np.flatnonzero((visited | (self.filter == Filter.UNLABELLED))[: self.position])
        self.position = int(earlier[-1]) if len(earlier) else self.position

    def value(self, field: str) -> Any:
        """Of the current point. None for a blank, and for a field that the layer does not have."""
        feature = self.feature()
        value = feature[field] if feature.isValid() and feature.fields().lookupField(field) >= 0 else None
        return None if value == NULL else value

    def annotate(self, field: str, text: str) -> None:
        """Store a note or a confidence. It needs no label, and undoing a label leaves it."""
        self._write(self.position, {field: text or None})
        if field == schema.CONFIDENCE:
            self._doubted[self.position] = text == schema.CONFIDENCES[-1]

    def give(self, label: Label | None, interpreter: str, confidence: str) -> None:
        """None is "cannot tell". When this returns, the label is in the data source."""
        values = {
            self.field: label if label is None or self._takes_numbers() else str(label),
            schema.REFERENCE_NAME: None if label is None or self.is_fire else self.legend.name(label),
            schema.STATE: schema.CANNOT_TELL if label is None else None,
            schema.CONFIDENCE: confidence,
            schema.INTERPRETER: interpreter or None,
            schema.LABELLED_AT: datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
        }
        before = {field: self.value(field) for field in values if field != schema.CONFIDENCE}
        self._judge(self.position, values)
        self._doubted[self.position] = confidence == schema.CONFIDENCES[-1]
        self._history.append((self.position, before))

    def undo(self) -> bool:
        if not self._history:
            return False
        self._judge(*self._history[-1])
        self.position = self._history.pop()[0]
        return True

    def add_class(self, name: str) -> None:
        """A name's code comes from its letters, so that interpreters who add it apart still agree."""
        label = parse_label(name)
        if label is None:
            return
        label = Vocabulary(self.legend)(label)
        if isinstance(label, str) and self._takes_numbers():
            text = label
            label = 10_000 + zlib.crc32(spelling_key(label).encode()) % 20_000
            while label in self.classes:
                label += 1
            self.legend.names[label] = text
        self.add_classes([label], self.legend)

    def add_classes(self, labels: list[Label], legend: Legend) -> None:
        self.legend |= legend
        self.classes += [label for label in labels if label not in self.classes]
        add_fields(self.layer, self.field)
        store_classes(self.layer, self.field, [(label, self.legend.name(label)) for label in self.classes])

    def _read_table(self) -> Table:
        """The few fields that are needed, with blanks for those that have yet to be added."""
        layer = self.layer
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        request.setSubsetOfAttributes([self.field, *_NEEDED_FIELDS], layer.fields())
        fields = QgsFields(layer.fields())
        for name in (self.field, schema.CONFIDENCE):
            if fields.lookupField(name) < 0:
                fields.append(make_field(name, str))
        blanks = [None] * (fields.count() - layer.fields().count())
        with collector_paused():
            found = {feature.id(): feature.attributes() + blanks for feature in layer.getFeatures(request)}
        if not found:
            raise InputError(tr("“{name}” is empty.", name=layer.name()))
        self._fids = list(found)
        return Table(layer.name(), fields, list(found.values()), legends=field_legends(layer))

    def _read_classes(self, table: Table) -> tuple[Legend, list[Label]]:
        if self.is_fire:
            legend = verdict_legend(self.radii)
            return legend, list(legend.names)
        legend = table.legends.get(self.field, Legend()) | sample_legend(table)
        columns = filter(None, (table.find(*schema.MAP_FIELDS), self.field))
        vocabulary = Vocabulary(legend)
        used = [label for column in columns for label in table.labels(column).mapped(vocabulary).distinct()]
        classes = [label for label in in_order([*used, *legend.names]) if label not in self._scheme.blanks]
        refuse_too_many(len(classes), table.name)
        return legend, classes

    def _takes_numbers(self) -> bool:
        index = self.layer.fields().lookupField(self.field)
        return index >= 0 and self.layer.fields()[index].isNumeric()

    def _passing(self) -> Flags:
        return [np.ones_like(self.done), ~self.done, self._doubted, self._disputed, self._flagged][
            self.filter
        ]

    def _judge(self, position: int, values: dict[str, Any]) -> None:
        self._write(position, values)
        is_blank = parse_label(values[self.field]) in (None, *self._scheme.blanks)
        self.done[position] = not is_blank or values[schema.STATE] == schema.CANNOT_TELL
        self._disputed[position] = values[schema.STATE] == schema.DISPUTED
        self._flagged[position] = False
        self.layer.triggerRepaint()

    def _write(self, position: int, values: dict[str, Any]) -> None:
        add_fields(self.layer, self.field)
        before = self._stored(position, values)
        self._change(position, values)
        # Reading back catches what a provider alters in silence, as in a narrow field or another encoding.
        after = self._stored(position, values)
        typed = {self.field, schema.NOTE, schema.INTERPRETER} & values.keys()
        if any(parse_label(after[field]) != parse_label(values[field]) for field in typed):
            self._change(position, before)
            cause = tr("it cannot hold what was typed. Shorten that, or save the layer as a GeoPackage.")
            raise cannot_write(self.layer.name(), cause)

    def _change(self, position: int, values: dict[str, Any]) -> None:
        provider = self.layer.dataProvider()
        changes = {provider.fields().lookupField(field): value for field, value in values.items()}
        if not provider.changeAttributeValues({self._fids[position]: changes}):
            raise locked(self.layer)

    def _stored(self, position: int, fields: Iterable[str]) -> dict[str, Any]:
        for feature in list(self.layer.dataProvider().getFeatures(QgsFeatureRequest(self._fids[position]))):
            return {field: feature[field] for field in fields}
        raise InputError(tr("This point is no longer in the layer. Skip it, or stop and start again."))

    def _flagged_fids(self) -> list[int]:
        """The points that lie where a report's layer in the project has a point to check again."""
        fids = []
        for other in QgsProject.instance().mapLayers().values():
            if isinstance(other, QgsVectorLayer) and other.fields().lookupField(schema.RECHECK) >= 0:
                for flagged in other.getFeatures(f"{schema.RECHECK} = 1"):
                    spot = flagged.geometry().boundingBox().buffered(1e-9)
                    fids += (
                        [feature.id() for feature in self.layer.getFeatures(spot)]
                        if flagged.hasGeometry()
                        else []
                    )
        return fids
