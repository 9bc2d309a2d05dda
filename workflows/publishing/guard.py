"""The one check on a destination: it must be empty, or be shown to be our own untouched output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import QgsProject, QgsVectorLayer

from ...errors import InputError
from ...geodata.address import Address, addresses_of
from ...geodata.outputs import sqlite
from ...geodata.outputs.files import File
from ...geodata.outputs.formats import format_of
from ...geodata.outputs.layers import Holds
from ...geodata.outputs.seal import Seal
from ...geodata.outputs.store import Store
from ...geodata.outputs.styles import is_restyled
from ...i18n import listed, tr
from .handwork import has_labels, loses_work
from .unsealed import doubts_about

# Enough to say why a layer is refused, without reading all of a huge one.
_ROWS_TO_EXPLAIN = 5000


def refuse_loss(
    place: Store, inputs: Sequence[Address], draft: Store | None = None, holds: Holds = Holds.NOTHING
) -> None:
    """`holds` is of the draft. Before there is one, only what is already certain is refused."""
    reasons = list(_objections(place, inputs, draft, holds))
    if not reasons:
        return
    table = None if place.is_vacant() else place.table(_ROWS_TO_EXPLAIN)
    if table is not None and has_labels(table):
        reasons.insert(0, tr("It holds labels or notes."))
    raise InputError(
        tr(
            "“{name}” was not replaced. {reasons} Choose another output. If you no longer need this one, "
            "remove it yourself.",
            name=place.name,
            reasons=" ".join(reasons),
        )
    )


def _objections(place: Store, inputs: Sequence[Address], draft: Store | None, holds: Holds) -> Iterator[str]:
    if any(map(place.address.overlaps, inputs)):
        yield tr("It is also an input of this run.")
        return
    for layer in QgsProject.instance().mapLayers().values():
        is_edited = isinstance(layer, QgsVectorLayer) and layer.isEditable()
        if is_edited and any(map(place.address.overlaps, addresses_of(layer))):
            yield tr(
                "It is being edited as the layer “{name}”, and may have unsaved edits.", name=layer.name()
            )
            return
    seal = None if place.is_vacant() else place.seal()
    if seal is not None:
        yield from _objections_to_sealed(place, seal, draft, holds)
    elif not place.is_vacant():
        if place.neighbours():
            yield _several_layers(place)
        elif not _is_empty_layer(place):
            yield from doubts_about(place, draft)
    if draft is not None and any(
        seal or is_restyled(qml, draft.style()) for qml in place.unsealed_styles(draft)
    ):
        yield tr("A style is saved under its name, which would be lost.")


def _objections_to_sealed(place: Store, seal: Seal, draft: Store | None, holds: Holds) -> Iterator[str]:
    if not place.fingerprints().items() <= seal.fingerprints.items():
        yield (
            _several_layers(place)
            if place.neighbours()
            else tr("It has been changed since MapProof wrote it.")
        )
    elif draft is None:
        return
    elif seal.holds == Holds.LABELS.value:
        # The labels may be nowhere else by now.
        if loses_work(place.table(), draft.table() if holds == Holds.LABELS else None):
            yield tr("The new output lacks some of what was filled in there.")
    elif seal.holds not in (Holds.NOTHING.value, holds.value):
        yield tr("It is another kind of result, made from your data.")


def _several_layers(place: Store) -> str:
    return tr(
        "It holds several layers, a raster or a project: {names}. To add a table to a GeoPackage, choose "
        "“Save to GeoPackage”.",
        names=listed(place.neighbours()),
    )


def _is_empty_layer(place: Store) -> bool:
    if not isinstance(place, File):
        table = place.table(1)
        return table is not None and not len(table)
    if sqlite.contents(place.path) == []:
        return True
    # A spreadsheet's one row would be taken for its column names, and a KML file holds more than features.
    form = format_of(place.path)
    table = place.table(1) if form.holds_geometry and not form.driver else None
    return table is not None and not len(table)
