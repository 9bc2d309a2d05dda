"""Adding points to a sample that has been drawn."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...geodata.maps.census import Census
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ..labels import schema
from ..labels.labelscheme import LabelScheme
from .drawing import Drawn


def earlier_draw(sample: Table, census: Census, progress: Progress) -> Drawn:
    """The pixels of a sample that is to be topped up, which must come from this very census."""
    columns, rows = census.map.grid.pixels(sample.points(census.map.grid.crs))
    classes = census.map.at_pixels(columns, rows, progress).numbered(census.classes)
    same = (
        sample.labels(sample.require(schema.DESIGN)).distinct() == [schema.STRATIFIED]
        and (classes >= 0).all()
        and np.array_equal(classes, sample.labels(sample.require(schema.STRATUM)).numbered(census.classes))
        and np.array_equal(
            census.pixels[classes], sample.amounts(sample.require(schema.STRATUM_PIXELS), whole=True)
        )
    )
    if not same:
        raise InputError(
            tr(
                "“{name}” is not a stratified sample of this map. To top it up, use the map, band, nodata, "
                "area of interest and exclusions that it was drawn with.",
                name=sample.name,
            )
        )
    return Drawn(columns, rows, classes)


def topped_up(sample: Table, whole: Layer) -> Layer:
    """`whole` starts with the sample's points, which keep their ids, labels and other fields."""
    added = len(whole) - len(sample)
    columns = dict(whole.columns)
    ids = sample.amounts(sample.require(schema.ID), whole=True)
    columns[schema.ID] = Column(int, np.append(ids, np.nanmax(ids) + np.arange(1, added + 1)))
    scheme = LabelScheme.of(sample, classes=columns[schema.MAP_CLASS].values)
    if scheme is not None and scheme.field.lower() == schema.REFERENCE:
        labels = [*scheme.labels(sample).tolist(), *[None] * added]
        columns[schema.REFERENCE] = Column.of_labels(labels, columns[schema.MAP_CLASS].values)
    else:
        del columns[schema.REFERENCE]
    for name in filter(sample.find, (schema.SEED, schema.SPACING)):
        columns[name] = Column(
            columns[name].kind, np.append(sample.amounts(name), columns[name].values[len(sample) :])
        )
    blanks = [[None] * sample.fields.count()] * added
    base = replace(sample, rows=sample.rows + blanks, geometries=None)
    return replace(whole, columns=columns, base=base, supersedes_base=True)
