"""The accuracy of a map, from a labelled sample."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...geodata.maps.frame import laid_on
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags, Ints
from ...metrics.assessment import assess_design, heavy_omissions
from ...metrics.bounds import known_weights, missing_bounds
from ...metrics.design import Design
from ..labels import schema
from ..publishing.audit import Balance, Result
from .agreementlayer import agreement_layer
from .labelled import LabelledSample, read_labelled
from .mapaccuracy import HeavyPoint, MapAccuracy
from .request import SampleRequest


@dataclass(frozen=True)
class SampleAccuracy(Result):
    accuracy: MapAccuracy
    sample: LabelledSample
    heavy: Flags
    in_training: Flags | None

    def balances(self) -> list[Balance]:
        return self.accuracy.balances()

    def layer(self) -> Layer:
        return agreement_layer(self.sample, self.heavy, self.in_training)


def assess_sample(table: Table, request: SampleRequest, progress: Progress) -> SampleAccuracy:
    sample = read_labelled(table, request, progress.part(0, 0.6))
    heavy = heavy_omissions(sample.design, sample.mapped, sample.reference, sample.inside)
    heavy = heavy[sample.inside] & (sample.summary.speaks_of_map and sample.matched.shares is None)
    in_training = None if request.training is None else _in_training(sample, request.training)
    accuracy = replace(
        accuracy_of(sample, sample.design, sample.mapped, request, progress.part(0.6, 1)),
        mapped_sizes=sample.mapped_sizes,
        heavy_points=_heavy_points(sample, heavy),
        in_training=None if in_training is None else int(sample.design.counts()[sample.inside] @ in_training),
    )
    return SampleAccuracy(accuracy, sample, heavy, in_training)


def accuracy_of(
    sample: LabelledSample, design: Design, mapped: Ints, request: SampleRequest, progress: Progress
) -> MapAccuracy:
    sizes = sample.mapped_sizes if mapped is sample.mapped else None
    pairs = sample.pairs(mapped)
    assessment = assess_design(
        design,
        sample.classes,
        pairs.mapped,
        pairs.reference,
        levels=pairs.levels,
        has_areas=sample.summary.in_hectares,
        regions=sample.regions.numbers,
        inside=sample.inside,
        mapped_shares=None if sizes is None else np.array(sizes) / design.sizes.sum(),
        confidence=request.confidence,
        step=progress.step,
    )
    missing, strays, deleted = sample.missing
    bounds = None
    if sample.summary.speaks_of_map and (missing.any() or strays):
        known = pairs.matrix(known_weights(design, sample.inside, missing, strays))
        bounds = missing_bounds(known, int(missing.sum()) + strays, assessment.estimates)
    return MapAccuracy(
        subject=request.mapped.map.name if request.mapped.map else _sample_name(sample, request),
        assessment=assessment,
        legend=sample.legend,
        design=sample.summary,
        given=sample.sieve.given + deleted,
        left_out=sample.sieve.left_out | ({"deleted": deleted} if deleted else {}),
        size=float(design.sizes.sum()) * sample.summary.assessed_share,
        regions=sample.regions if mapped is sample.mapped else replace(sample.regions, mapped=None),
        reference_name=request.reference.map.name if request.reference.map else "",
        matches=sample.matched.matches,
        target=sample.matched.target,
        bounds=bounds,
        sketch=sample.sketch,
        sources=sample.sources,
        aimed_at=sample.aimed_at,
        of_shares=pairs.levels is not None,
    )


def _sample_name(sample: LabelledSample, request: SampleRequest) -> str:
    """The map that the sample was drawn from, unless a field gives the classes of another."""
    if request.mapped.field:
        return f"{sample.table.name}: {request.mapped.field}"
    return sample.sources.drawn_from[0] if len(sample.sources.drawn_from) == 1 else sample.table.name


def _in_training(sample: LabelledSample, training: Table) -> Flags:
    if (points := sample.points()) is None:
        raise InputError(
            tr("The sample has no coordinates, so it cannot be checked against training polygons.")
        )
    return laid_on(training, points).shapes().topmost(points[sample.sieve.kept]) >= 0


def _heavy_points(sample: LabelledSample, heavy: Flags) -> list[HeavyPoint]:
    """Points go by their id, or else by their row."""
    rows = np.flatnonzero(sample.sieve.kept)[heavy]
    column = sample.table.find(schema.ID)
    ids = sample.table.take(rows.tolist()).labels(column).tolist() if column else (rows + 1).tolist()
    weights = sample.design.unit_weights()[sample.inside]
    reference = sample.reference[sample.inside]
    shares = weights[heavy] / np.bincount(reference, weights)[reference[heavy]]
    return [HeavyPoint(*point) for point in zip(ids, reference[heavy].tolist(), shares.tolist())]
