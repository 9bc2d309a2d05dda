"""A stratified random sample of a map, drawn anew or topped up."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.maps.census import Census, take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Flags, Ints
from ..labels import schema
from ..labels.classtables import read_allocation
from .drawing import MOST_POINTS, Drawn, draw_stratified
from .samplelayer import Sample
from .sharing import (
    Allocation,
    allocate,
    by_class,
    expected_accuracies,
    minimum_for,
    raised_size,
    size_for_minimum,
)
from .topup import earlier_draw

USUAL_SIZE = 500
_MOST_LOGGED = 30
# With no accuracy expected, Neyman's allocation is proportional.
_UNKNOWN_ACCURACY = 0.5


@dataclass(frozen=True)
class StratifiedRequest:
    map: ClassMap
    seed: int
    size: int | None = None
    rule: Allocation = Allocation.MINIMUM
    minimum: int | None = None
    allocation_table: Table | None = None
    accuracy_table: Table | None = None
    spacing: float = 0.0
    existing: Table | None = None


def draw_by_class(request: StratifiedRequest, progress: Progress) -> Sample:
    census = take_census(request.map, progress.part(0, 0.6))
    earlier = Drawn.none()
    if request.existing is not None:
        earlier = earlier_draw(request.existing, census, progress.part(0.6, 0.65))
    held = np.bincount(earlier.classes, minlength=len(census.codes))
    if request.allocation_table is None:
        totals = _by_rule(request, census, held, progress)
    else:
        totals = _by_table(request.allocation_table, census, held, progress)
        if request.size not in (None, totals.sum()):
            raise InputError(
                tr(
                    "The allocation table gives {count} points, and SIZE asks for {size}. Leave SIZE unset.",
                    count=totals.sum(),
                    size=request.size,
                )
            )
    if not (totals > held).any():
        raise InputError(
            tr(
                "There is nothing to draw. Ask for more points in all than the {count} so far.",
                count=held.sum(),
            )
        )
    rng = np.random.default_rng(request.seed)
    added = draw_stratified(census, totals - held, earlier, request.spacing, rng, progress.part(0.65, 1))
    drawn = earlier.followed_by(added)
    if not len(added.rows):
        raise InputError(tr("The minimum distance leaves no room for a point. Make it shorter."))
    _comment(census, totals, np.bincount(drawn.classes, minlength=len(totals)), progress)
    return Sample(census, drawn, schema.STRATIFIED, request.seed, request.spacing, request.existing)


def _by_table(table: Table, census: Census, held: Ints, progress: Progress) -> Ints:
    asked = read_allocation(table, census.vocabulary(), census.classes)
    absent = [label for label, points in asked.items() if points and label not in census.classes]
    totals = by_class(asked, census, table.name)
    if absent:
        progress.warn(tr("These classes of the table have no pixels: {classes}.", classes=listed(absent)))
    if totals.sum() > MOST_POINTS:
        raise InputError(tr("A sample can have at most {most} points.", most=MOST_POINTS))
    return np.clip(totals.astype(np.int64), held, census.pixels)


def _by_rule(request: StratifiedRequest, census: Census, held: Ints, progress: Progress) -> Ints:
    if request.rule == Allocation.TABLE:
        raise InputError(tr("“{label}” is needed.", label=tr("Allocation table")))
    if request.rule == Allocation.NEYMAN and request.accuracy_table is None:
        raise InputError(tr("Neyman allocation needs the table of expected accuracy by class."))
    size = request.size or min(raised_size(USUAL_SIZE, census, request.minimum), MOST_POINTS)
    least = minimum_for(census, request.minimum, size)
    needed = size_for_minimum(least, census)
    if request.rule in (Allocation.MINIMUM, Allocation.NEYMAN) and size < needed:
        progress.warn(
            tr(
                "It takes {needed} points to give each class {least}, so some get fewer.",
                needed=needed,
                least=least,
            )
        )
    accuracies = expected_accuracies(census, request.accuracy_table, _UNKNOWN_ACCURACY)
    return allocate(request.rule, size, census, least, accuracies, held)


def _comment(census: Census, asked: Ints, counts: Ints, progress: Progress) -> None:
    captions = np.array([census.map.legend.caption(label) for label in census.classes], object)

    def named(which: Flags) -> str:
        return listed(captions[which])

    for caption, count, pixels in zip(captions[:_MOST_LOGGED], counts, census.pixels):
        progress.note(
            tr("Class {name}: {count} points", one="Class {name}: {count} point", name=caption, count=count)
            if census.ground
            else tr("Class {name}: {count} of {pixels} pixels", name=caption, count=count, pixels=pixels)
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
    if (crowded := counts < asked).any():
        progress.warn(
            tr(
                "The minimum distance left no room for all points in these classes: {classes}.",
                classes=named(crowded),
            )
        )
