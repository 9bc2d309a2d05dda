"""mapproof:stratifiedpoints"""

from __future__ import annotations

import numpy as np

from ..errors import InputError
from ..geodata.maps.census import Census, take_census
from ..geodata.outputs.layers import Layer
from ..geodata.progress import Progress
from ..geodata.samples import schema
from ..geodata.samples.drawing import MOST_POINTS, Drawn, draw_stratified
from ..geodata.samples.layer import earlier_draw, sample_layer, topped_up
from ..geodata.tables.keyed import read_allocation
from ..i18n import listed, tr
from ..metrics.arrays import Flags, Ints
from ..reports.phrases import allocation_name, spacing_effect
from . import allocation, balances
from .allocation import Allocation
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter

USUAL_SIZE = 500


class StratifiedPoints(Algorithm):
    GROUP = "sampling"

    def displayName(self) -> str:
        return tr("Stratified random points")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Draws a random sample of pixels from each class of a map."),
            tr(
                "Every pixel of a class has the same chance, and none is drawn twice. Each point carries its "
                "stratum and that stratum's area, so the accuracy report needs nothing but this layer."
            ),
            tr(
                "Next, fill in “ref_class” with the labelling dock or in the attribute table, and run "
                "“Accuracy report”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(common.class_map()),
            declare.integer(
                "SIZE",
                tr("Number of points"),
                tr(
                    "In all, up to a million. If not set, 500, or as many as it takes to give each class "
                    "its minimum."
                ),
                least=1,
                most=MOST_POINTS,
            ),
            declare.choice(
                "ALLOCATION",
                tr("Allocation"),
                tr(
                    "How the points are shared among the classes. The default gives rare classes enough to "
                    "be judged."
                ),
                [allocation_name(rule.name.lower()) for rule in Allocation],
                Allocation.MINIMUM,
            ),
            allocation.minimum_parameter(),
            declare.source(
                "ALLOCATION_TABLE",
                tr("Allocation table"),
                tr(
                    "A table with the columns “class” and “points”, as “Sample size” makes. If given, it is "
                    "used."
                ),
            ),
            common.area_of_interest(),
            common.seed(),
            *declare.advanced(
                common.exclusions(),
                declare.real(
                    "MIN_DISTANCE",
                    tr("Minimum distance between points (m)"),
                    tr(
                        "Not needed for valid estimates, and it makes the chances of pixels slightly unequal."
                    ),
                    0.0,
                    0.0,
                ),
                declare.source(
                    "EXISTING",
                    tr("Sample to top up"),
                    tr(
                        "An earlier stratified sample of this map. Its points and labels are kept, and "
                        "count toward the number."
                    ),
                ),
                allocation.accuracy_table_parameter(),
            ),
            *common.map_options(),
            common.sample_output(tr("Sample")),
        ]

    def numbers(self) -> dict[str, str]:
        return {"SIZE": tr("Points"), **common.seed_output()}

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        seed, spacing = inputs.seed(progress), inputs.real("MIN_DISTANCE")
        existing = inputs.optional_table("EXISTING", progress.part(0, 0))
        census = take_census(inputs.class_map("MAP", progress), progress.part(0, 0.55))
        outputs.check(balances.of_census(census))
        earlier = (
            Drawn.none() if existing is None else earlier_draw(existing, census, progress.part(0.55, 0.6))
        )
        held = np.bincount(earlier.classes, minlength=len(census.codes))
        totals = _allocate(inputs, census, held, progress)
        if not (totals > held).any():
            raise InputError(
                tr(
                    "There is nothing to draw. Ask for more points in all than the {count} so far.",
                    count=held.sum(),
                )
            )
        added = draw_stratified(
            census, totals - held, earlier, spacing, np.random.default_rng(seed), progress.part(0.6, 0.9)
        )
        drawn = Drawn(*np.concatenate([earlier, added], axis=1))
        _comment(census, totals, np.bincount(drawn.classes, minlength=len(totals)), spacing, progress)

        def layer() -> Layer:
            whole = sample_layer(census, drawn, schema.STRATIFIED, seed, spacing)
            return whole if existing is None else topped_up(existing, whole)

        outputs.layer("OUTPUT", layer, progress.part(0.9, 1))
        return {"SIZE": len(drawn.rows), "SEED": seed}


def _allocate(inputs: Inputs, census: Census, held: Ints, progress: Progress) -> Ints:
    rule, least = Allocation(inputs.integer("ALLOCATION")), allocation.minimum(inputs, census)
    if rule == Allocation.TABLE or inputs.is_set("ALLOCATION_TABLE"):
        table = inputs.table("ALLOCATION_TABLE", progress.part(0, 0))
        asked = read_allocation(table, census.vocabulary())
        absent = [label for label, points in asked.items() if points and label not in census.classes]
        totals = allocation.by_class(asked, census, table.name)
        if absent:
            progress.warn(tr("These classes of the table have no pixels: {classes}.", classes=listed(absent)))
        if totals.sum() > MOST_POINTS:
            raise InputError(tr("A sample can have at most {most} points.", most=MOST_POINTS))
        return np.clip(totals.astype(np.int64), held, census.pixels)
    if rule == Allocation.NEYMAN and not inputs.is_set("ACCURACY_TABLE"):
        raise InputError(tr("Neyman allocation needs the table of expected accuracy by class."))
    needed = allocation.size_for_minimum(least, census)
    size = inputs.integer("SIZE") if inputs.is_set("SIZE") else min(max(USUAL_SIZE, needed), MOST_POINTS)
    if rule in (Allocation.MINIMUM, Allocation.NEYMAN) and size < needed:
        progress.warn(
            tr(
                "It takes {needed} points to give each class {least}, so some get fewer.",
                needed=needed,
                least=least,
            )
        )
    return allocation.allocate(
        rule, size, census, least, allocation.expected_accuracies(inputs, census, 0.5, progress), held
    )


def _comment(census: Census, asked: Ints, counts: Ints, spacing: float, progress: Progress) -> None:
    captions = np.array([census.map.legend.caption(label) for label in census.classes], object)

    def named(which: Flags) -> str:
        return listed(captions[which])

    for caption, count, pixels in zip(captions[:30], counts, census.pixels):
        progress.note(
            tr("Class {name}: {count} of {pixels} pixels", name=caption, count=count, pixels=pixels)
        )
    if (whole := counts == census.pixels).any():
        progress.warn(
            tr(
                "Every pixel of these classes was taken, as they have no more: {classes}.",
                classes=named(whole),
            )
        )
    if (few := (counts < 2) & ~whole).any():
        progress.warn(
            tr(
                "These classes have fewer than two points, too few for a report: {classes}.",
                classes=named(few),
            )
        )
    if spacing:
        progress.warn(spacing_effect(spacing))
    if (crowded := counts < asked).any():
        progress.warn(
            tr(
                "The minimum distance left no room for all points in these classes: {classes}.",
                classes=named(crowded),
            )
        )
