"""How a sample was drawn, worked out from what is known of it. CASES is the whole of that reasoning."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, Labels
from ...geodata.legend import Vocabulary
from ...geodata.maps.census import take_census
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags
from ...metrics.summary import DesignSummary
from ..labels import schema
from ..labels.classtables import StrataSizes, read_strata
from .carried import Carried, carried_design, refuse_altered
from .request import SampleRequest
from .strata import Strata, by_map_class

_LEAST_POINTS_A_POST_STRATUM = 2


@dataclass(frozen=True)
class Clues:
    """What the sample and the user say of the design."""

    table: Table
    request: SampleRequest
    mapped: Labels
    kept: Flags
    vocabulary: Vocabulary
    progress: Progress

    @cached_property
    def stratum_field(self) -> str | None:
        return self.table.choose(self.request.stratum_field, schema.STRATUM)

    @cached_property
    def strata(self) -> Labels:
        """One for all points, if no field gives them."""
        if self.stratum_field is None:
            return self.one_stratum(0)
        return self.table.labels(self.stratum_field).mapped(self.vocabulary)

    @cached_property
    def carried(self) -> Carried | None:
        return carried_design(self.table, self.strata) if self.stratum_field else None

    @cached_property
    def given_sizes(self) -> StrataSizes | None:
        table = self.request.strata_table
        return None if table is None else read_strata(table, self.vocabulary)

    @cached_property
    def map_sizes(self) -> StrataSizes | None:
        classmap = self.request.mapped.map
        return None if classmap is None else StrataSizes.of_census(take_census(classmap, self.progress))

    @property
    def has_several_strata(self) -> bool:
        return len(self.strata.distinct()) > 1

    @property
    def is_stratified(self) -> bool:
        """Our own simple and systematic samples have a stratum field too, with one value."""
        is_meant = bool(self.request.stratum_field) or self.has_several_strata or self.carried is None
        return self.stratum_field is not None and is_meant

    @property
    def strata_are_map_classes(self) -> bool:
        strata = self.strata[self.kept]
        order = strata.distinct()
        return bool(
            np.all((strata.numbered(order) == self.mapped[self.kept].numbered(order)) | strata.blank())
        )

    def one_stratum(self, label: Label) -> Labels:
        return Labels(np.zeros(len(self.table), np.int64), [label])


def find_strata(clues: Clues) -> Strata:
    return next(strata for case in CASES if (strata := case(clues)) is not None)


def _strata_with_given_sizes(clues: Clues) -> Strata | None:
    if clues.given_sizes is None or not clues.is_stratified:
        return None
    by_map = clues.strata_are_map_classes
    summary = DesignSummary("stratified", clues.given_sizes.method, strata_are_map_classes=by_map)
    return Strata(clues.strata, clues.given_sizes, summary)


def _one_given_size(clues: Clues) -> Strata | None:
    sizes = clues.given_sizes
    if sizes is None or len(sizes.sizes) != 1 or set(sizes.sizes) & set(clues.mapped.distinct()):
        return None
    return Strata(clues.one_stratum(next(iter(sizes.sizes))), sizes, DesignSummary("simple", sizes.method))


def _given_class_sizes(clues: Clues) -> Strata | None:
    return None if clues.given_sizes is None else by_map_class(clues.mapped, clues.given_sizes)


def _our_own_sample(clues: Clues) -> Strata | None:
    own = clues.carried
    source = clues.request.mapped
    if own is None:
        return None
    refuse_altered(clues.table)
    if source.map is not None and source.map.is_framed:
        raise InputError(
            tr(
                "This sample carries its own area of study. For a part of it, use a region field, not an "
                "area of interest."
            )
        )
    by_map = own.kind == schema.STRATIFIED and clues.strata_are_map_classes
    summary = DesignSummary(
        own.kind, own.area_method, strata_are_map_classes=by_map, spacing=own.spacing, seed=own.seed
    )
    strata = Strata(own.strata, own.sizes, summary, own.total)
    sizes = None if by_map or source.field else clues.map_sizes
    if sizes is None or not math.isclose(sum(sizes.sizes.values()), own.total, rel_tol=1e-6):
        return strata
    # The map covers the ground that was sampled, so its class areas are known.
    classes = clues.mapped[clues.kept].numbered(list(sizes.sizes))
    points = np.bincount(classes[classes >= 0], minlength=len(sizes.sizes))
    if own.kind in (schema.SIMPLE, schema.SYSTEMATIC) and points.min() >= _LEAST_POINTS_A_POST_STRATUM:
        return Strata(
            clues.mapped, sizes, replace(summary, kind="post_stratified", strata_are_map_classes=True)
        )
    return replace(strata, mapped_sizes=sizes.sizes)


def _strata_of_unknown_size(clues: Clues) -> None:
    if clues.has_several_strata and (clues.request.mapped.map is None or not clues.strata_are_map_classes):
        raise InputError(
            tr(
                "The points have strata, in {where}, but the strata's areas are unknown. Give a strata "
                "table, or the map if the strata are its classes.",
                where=clues.table.where(str(clues.stratum_field)),
            )
        )


def _points_on_a_map(clues: Clues) -> Strata | None:
    classmap = clues.request.mapped.map
    if classmap is None or clues.map_sizes is None:
        return None
    return by_map_class(clues.mapped, clues.map_sizes, classmap.areas.method)


def _bare_points(clues: Clues) -> Strata:
    return Strata(clues.one_stratum(0), StrataSizes({0: 1.0}, {}, False), DesignSummary("unweighted"))


# The first that applies decides.
CASES: tuple[Callable[[Clues], Strata | None], ...] = (
    _strata_with_given_sizes,  # a strata table and a stratum field: stratified
    _one_given_size,  # a strata table of one row, which is no class: simple random
    _given_class_sizes,  # any other strata table: post-stratified by map class
    _our_own_sample,  # the design that the sample carries
    _strata_of_unknown_size,  # a stratum field that the map does not explain: stop
    _points_on_a_map,  # post-stratified by the map's own class areas
    _bare_points,  # no weights
)
