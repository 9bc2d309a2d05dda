"""Adding points to a sample that has been drawn."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...geodata.labels import parse_label
from ...geodata.maps.census import Census
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Array
from ..labels import schema
from ..labels.asdrawn import deletions, knows_places, moved, numbers
from ..labels.labelscheme import LabelScheme
from .drawing import Drawn


def earlier_draw(sample: Table, census: Census, progress: Progress) -> Drawn:
    """The pixels of a sample that is to be topped up, which must come from this very census."""
    grid = census.map.grid
    points = sample.points(grid.crs)
    if knows_places(sample) and moved(sample, points).any():
        raise InputError(
            tr("Some points of “{name}” have been moved. Put them back before a top-up.", name=sample.name)
        )
    classes = census.map.at(points, progress).labels.numbered(census.classes)
    sizes: Array
    if census.ground is None or not census.map.areas.in_hectares:
        sizes, stored, tolerance = census.pixels, schema.STRATUM_PIXELS, 0.0
    else:
        # Release 0.1.0 measured polygons on a grid.
        on_grid = not np.isnan(numbers(sample, schema.STRATUM_PIXELS)).all()
        sizes, stored, tolerance = census.areas, schema.STRATUM_HECTARES, 0.02 if on_grid else 1e-6
    same = (
        sample.labels(sample.require(schema.DESIGN)).distinct() == [schema.STRATIFIED]
        and (classes >= 0).all()
        and np.array_equal(classes, sample.labels(sample.require(schema.STRATUM)).numbered(census.classes))
        and np.allclose(sizes[classes], numbers(sample, stored), rtol=tolerance, atol=0)
    )
    if not same:
        raise InputError(
            tr(
                "“{name}” is not a stratified sample of this map. To top it up, use the map, band, nodata, "
                "area of interest and exclusions that it was drawn with.",
                name=sample.name,
            )
        )
    if census.ground is None:
        return Drawn(*grid.pixels(points), classes)
    return Drawn.at(*grid.position(points), census.codes[classes], census)


def topped_up(sample: Table, whole: Layer) -> Layer:
    """`whole` starts with the sample's points, which keep their ids, labels and other fields."""
    added = len(whole) - len(sample)
    columns = dict(whole.columns)
    ids = sample.amounts(sample.require(schema.ID), whole=True)
    gone = deletions(sample)
    last = np.nanmax(ids) if gone is None else gone.drawn
    columns[schema.ID] = Column(int, np.append(ids, last + np.arange(1, added + 1)))
    # Points that were deleted stay on record.
    deleted: dict[Any, int] = {} if gone is None else gone.by_stratum
    lost = [deleted.get(parse_label(key), 0) for key in columns[schema.STRATUM].values]
    columns[schema.STRATUM_POINTS] = Column(int, np.add(columns[schema.STRATUM_POINTS].values, lost))
    columns[schema.TOTAL_POINTS] = Column(int, np.full(len(whole), last + added))
    formats = np.nan_to_num(numbers(sample, schema.FORMAT), nan=1)
    columns[schema.FORMAT] = Column(int, np.append(formats, columns[schema.FORMAT].values[len(sample) :]))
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
