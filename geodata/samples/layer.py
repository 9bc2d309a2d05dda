"""The sample layer, in which every point carries the design."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np
from qgis.core import QgsVectorLayer

from ...errors import InputError
from ...i18n import tr
from .. import ellipsoid
from ..labels import Label, in_order
from ..legend import Legend
from ..maps.census import Census
from ..outputs.layers import Column, Layer
from ..outputs.styles import categorize, class_categories, drop_down
from ..progress import Progress
from ..tables.table import Table
from . import schema
from .drawing import Drawn
from .scheme import LabelScheme


def sample_layer(census: Census, drawn: Drawn, design: str, seed: int, spacing: float = 0.0) -> Layer:
    classmap, classes, size = census.map, census.classes, len(drawn.rows)
    labels: list[Label | None] = [classes[k] for k in drawn.classes.tolist()]
    hectares = 1.0 if classmap.areas.in_hectares else np.nan
    total_pixels, total_area = np.full(size, census.pixels.sum()), np.full(size, census.hectares.sum())
    sides = (
        ellipsoid.in_space(classmap.grid.centres(drawn.columns + side, drawn.rows)) for side in (-0.5, 0.5)
    )
    widths = np.linalg.norm(np.subtract(*sides), axis=0).round(3)
    stratified = design == schema.STRATIFIED
    columns = {
        schema.ID: Column(int, np.arange(1, size + 1)),
        **class_columns(labels, classes, classmap.legend),
        schema.DESIGN: Column(str, [design] * size),
        schema.STRATUM: Column.of_labels(labels if stratified else [0] * size),
        schema.STRATUM_PIXELS: Column(int, census.pixels[drawn.classes] if stratified else total_pixels),
        schema.STRATUM_HECTARES: Column(float, census.hectares[drawn.classes] if stratified else total_area),
        schema.UNIT_HECTARES: Column(float, classmap.areas.at(drawn.columns, drawn.rows) * hectares),
        schema.PIXEL_WIDTH: Column(float, widths * hectares),
        schema.TOTAL_PIXELS: Column(int, total_pixels),
        schema.TOTAL_HECTARES: Column(float, total_area),
        schema.AREA_METHOD: Column(str, [classmap.areas.method] * size),
        schema.SPACING: Column(float, np.full(size, spacing or np.nan)),
        schema.SEED: Column(int, np.full(size, seed)),
    }
    style = partial(style_sample, classes=classes, legend=classmap.legend)
    return Layer(columns, points=classmap.grid.centres(drawn.columns, drawn.rows), style=style)


def class_columns(labels: list[Label | None], classes: list[Label], legend: Legend) -> dict[str, Column]:
    """Names and colours are fields too, so that they outlive the style."""
    colours: dict[Label | None, str] = dict(zip(classes, legend.palette(classes)))
    names: dict[Label | None, str] = {label: legend.name(label) for label in classes}
    return {
        schema.REFERENCE: Column.of_labels([None] * len(labels), classes),
        schema.MAP_CLASS: Column.of_labels(labels, classes),
        schema.MAP_NAME: Column(str, [names[label] for label in labels]),
        schema.MAP_COLOUR: Column(str, [colours[label] for label in labels]),
    }


def style_sample(layer: QgsVectorLayer, classes: list[Label], legend: Legend) -> None:
    """The drop-down also offers named classes that have no pixels."""
    categorize(layer, schema.MAP_CLASS, class_categories(classes, legend))
    choices = in_order([*classes, *legend.names])
    names = [legend.name(label) for label in choices]
    captions = [legend.caption(c) if names.count(name) > 1 else name for c, name in zip(choices, names)]
    drop_down(layer, schema.REFERENCE, zip(choices, captions))


def sample_legend(table: Table) -> Legend:
    """From the layer's drop-down and style, else from its own fields."""
    legend = Legend()
    code, name = table.find(schema.REFERENCE), table.find(schema.REFERENCE_NAME)
    if code and name:
        # The commonest name of a code wins, since a label changed by hand keeps its old name.
        for entry, _ in reversed(Counter(zip(table.cells(code), table.cells(name))).most_common()):
            legend.add(*entry)
    code, name, colour = (table.find(f) for f in (schema.MAP_CLASS, schema.MAP_NAME, schema.MAP_COLOUR))
    if code and name:
        colours = table.cells(colour) if colour else [None] * len(table)
        for entry in dict.fromkeys(zip(table.cells(code), table.cells(name), colours)):
            legend.add(*entry)
    for field in (schema.REFERENCE, schema.MAP_CLASS):
        legend = table.legends.get(field, Legend()) | legend
    return legend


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
    added, columns = len(whole) - len(sample), dict(whole.columns)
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
