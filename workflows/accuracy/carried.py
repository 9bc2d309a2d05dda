"""The design that a sample carries in its own fields."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, Labels
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats
from ..labels import schema
from ..labels.classtables import StrataSizes

# Deleting a few unusable points is common. Losing more, not from the end, looks like a filter.
_MOST_MISSING = 0.2


@dataclass(frozen=True)
class Carried:
    kind: str
    strata: Labels
    sizes: StrataSizes
    total: float  # of all strata, those with no points included
    area_method: str
    spacing: float | None
    seed: int | None


def carried_design(table: Table, strata: Labels | None) -> Carried | None:
    if strata is None:
        return None
    pixels = _by_stratum(table, strata, schema.STRATUM_PIXELS)
    areas = _by_stratum(table, strata, schema.STRATUM_HECTARES)
    if not pixels and not areas:
        return None
    sizes = StrataSizes(areas or pixels, pixels, bool(areas))
    # Pixel counts survive a spreadsheet's rounding, so they decide whether a stratum is absent.
    complete = sum(pixels.values()) >= _numbers(table, schema.TOTAL_PIXELS).max(initial=0)
    totals = (
        np.zeros(0) if complete else _numbers(table, schema.TOTAL_HECTARES if areas else schema.TOTAL_PIXELS)
    )
    seeds = _numbers(table, schema.SEED)
    spacings = _numbers(table, schema.SPACING)
    kind = (
        _word(table, schema.DESIGN, (schema.SIMPLE, schema.SYSTEMATIC, schema.CLUSTERED)) or schema.STRATIFIED
    )
    method = _word(table, schema.AREA_METHOD, ("nominal", "ellipsoid")) or "given"
    return Carried(
        kind,
        strata,
        sizes,
        float(totals.max(initial=sum(sizes.sizes.values()))),
        method if areas else "pixels",
        float(spacings.max()) if len(spacings) else None,
        int(seeds[0]) if len(seeds) and (seeds == seeds[0]).all() else None,
    )


def refuse_altered(table: Table) -> None:
    """The stored strata sizes hold for the sample as drawn: not for a part of it, nor for two copies."""
    if not table.find(schema.TOTAL_PIXELS) or not table.find(schema.ID):
        return
    ids = _numbers(table, schema.ID)
    if len(np.unique(ids)) < len(ids):
        raise InputError(
            tr(
                "Some points occur twice in “{name}”. Join copies of a sample with “Merge labels”.",
                name=table.name,
            )
        )
    if len(ids) < (1 - _MOST_MISSING) * ids.max(initial=0):
        raise InputError(
            tr(
                "“{name}” holds only {kept} of the {drawn} points that were drawn, so the stored areas of "
                "its strata may not apply. Use the whole sample: unlabelled points do no harm, and a region "
                "field gives results for a part of the map.",
                name=table.name,
                kept=len(ids),
                drawn=int(ids.max()),
            )
        )


def _numbers(table: Table, name: str) -> Floats:
    column = table.find(name)
    values = table.amounts(column) if column else np.zeros(0)
    return values[~np.isnan(values)]


def _word(table: Table, name: str, known: tuple[str, ...]) -> str | None:
    column = table.find(name)
    return next((word for word in known if column and table.labels(column).distinct() == [word]), None)


def _by_stratum(table: Table, strata: Labels, name: str) -> dict[Label, float]:
    column = table.find(name)
    if column is None:
        return {}
    values = table.amounts(column)
    keys = strata.distinct()
    numbers = strata.numbered()
    given = (numbers >= 0) & ~np.isnan(values)
    sizes = np.full(len(keys), np.nan)
    sizes[numbers[given]] = values[given]
    differing = ~np.isclose(values[given], sizes[numbers[given]], rtol=1e-6, atol=0)
    if differing.any():
        raise InputError(
            tr(
                "Stratum {stratum} has more than one size in {where}. If samples of several maps were "
                "joined, give each map's strata their own codes.",
                stratum=str(keys[numbers[given][differing][0]]),
                where=table.where(column),
            )
        )
    return {key: size for key, size in zip(keys, sizes.tolist()) if not np.isnan(size)}
