"""mapproof:simplepoints"""

from __future__ import annotations

import numpy as np

from ..errors import InputError
from ..geodata.maps.census import take_census
from ..geodata.progress import Progress
from ..geodata.samples import schema
from ..geodata.samples.drawing import MOST_POINTS, draw_simple, draw_systematic
from ..geodata.samples.layer import sample_layer
from ..i18n import listed, tr
from ..workflows.publishing.audit import Balance
from . import balances
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter

PATTERNS = [(schema.SIMPLE, draw_simple), (schema.SYSTEMATIC, draw_systematic)]


class SimplePoints(Algorithm):
    GROUP = "sampling"

    def displayName(self) -> str:
        return tr("Simple random or systematic points")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Draws pixels with equal chances from the whole map, at random or on a grid."),
            tr(
                "Rare classes get few points or none this way. To judge them, draw stratified points instead."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(common.class_map()),
            declare.integer(
                "SIZE",
                tr("Number of points"),
                tr("Up to a million. A grid gives about this many."),
                500,
                1,
                MOST_POINTS,
            ),
            declare.choice(
                "PATTERN",
                tr("Pattern"),
                tr("A grid starts at a random place, and spreads the points evenly."),
                [tr("Random"), tr("Systematic grid")],
            ),
            common.area_of_interest(),
            common.seed(),
            *declare.advanced(common.exclusions()),
            *common.map_options(),
            common.sample_output(tr("Sample")),
        ]

    def numbers(self) -> dict[str, str]:
        return {"SIZE": tr("Points"), **common.seed_output()}

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        seed, (design, draw) = inputs.seed(progress), PATTERNS[inputs.integer("PATTERN")]
        census = take_census(inputs.class_map("MAP", progress), progress.part(0, 0.55))
        drawn = draw(census, inputs.integer("SIZE"), np.random.default_rng(seed), progress.part(0.55, 0.9))
        if not len(drawn.rows):
            raise InputError(tr("The grid missed the map altogether. Ask for more points."))
        counts = np.bincount(drawn.classes, minlength=len(census.codes))
        missed = [
            census.map.legend.caption(label) for label, count in zip(census.classes, counts) if not count
        ]
        outputs.check(balances.of_census(census), Balance(tr("Points"), len(drawn.rows), counts))
        if missed:
            progress.warn(tr("No point fell in these classes: {classes}.", classes=listed(missed)))
        outputs.layer("OUTPUT", lambda: sample_layer(census, drawn, design, seed), progress.part(0.9, 1))
        return {"SIZE": len(drawn.rows), "SEED": seed}
