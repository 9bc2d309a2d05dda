"""The sample again, with each point's outcome."""

from __future__ import annotations

from functools import partial

import numpy as np

from ...geodata.outputs.layers import Column, Layer
from ...geodata.outputs.styles import BAD, GOOD, NEUTRAL, Category, categorize
from ...i18n import tr
from ...metrics.arrays import Flags
from ..labels import schema
from .labelled import LabelledSample


def agreement_layer(sample: LabelledSample, heavy: Flags, in_training: Flags | None) -> Layer:
    sieve = sample.sieve
    classes = np.array(sample.classes, object)
    mapped, reference = (side[sample.inside] for side in (sample.mapped, sample.reference))
    outcomes = np.array(["disagree", "agree"], object)[(mapped == reference).astype(int)]
    columns = {
        "map_used": Column.of_labels(sieve.spread(classes[mapped], None).tolist()),
        "ref_used": Column.of_labels(sieve.spread(classes[reference], None).tolist()),
        schema.AGREEMENT: Column(str, sieve.spread(outcomes, "left_out")),
        "left_out": Column(str, sieve.reasons),
        schema.RECHECK: Column(int, sieve.spread(heavy.astype(int), 0)),
    }
    if sample.summary.in_hectares:
        columns["weight_ha"] = Column(
            float, sieve.spread(sample.design.unit_weights()[sample.inside], np.nan)
        )
    if sieve.repeats is not None:
        columns["pixels"] = Column(int, sieve.repeats)
    if in_training is not None:
        columns["training"] = Column(int, sieve.spread(in_training.astype(int), 0))
    categories = [
        Category("agree", tr("Map and reference agree"), GOOD),
        Category("disagree", tr("They disagree"), BAD, "triangle", 3.4),
        Category("recheck", tr("They disagree: check again"), "#f2b705", "star", 5.0),
        Category("left_out", tr("Left out"), NEUTRAL, "circle", 1.8),
    ]
    drawn_by = f"if({schema.RECHECK} = 1, 'recheck', {schema.AGREEMENT})"
    style = partial(categorize, field=drawn_by, categories=categories)
    return Layer(
        columns,
        sample.table,
        None if sample.table.crs.isValid() else sample.points(),
        style=style,
    )
