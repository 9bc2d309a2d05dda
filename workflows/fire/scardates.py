"""When the scars of a layer burned, and which days the layer covers."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.tables.dates import DateOrder
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats
from .periods import DateKind, Periods, feature_days, month_start
from .products import VectorProduct
from .selection import Selection

# A fire with no end on record is taken to last no longer than a season.
SEASON_DAYS = 120


class ScarDates(NamedTuple):
    kind: str  # as About names it
    burned: Periods  # by scar
    matching: Periods  # the same, with the tolerance
    covered: Periods


def scar_dates(
    table: Table, product: VectorProduct | None, field: str, kind: DateKind, selection: Selection
) -> ScarDates | None:
    """`kind` is the user's. Image dates, the default, give way to what the product or the dates say."""
    column = table.choose(field, *(product.dates if product else ()))
    if column is None:
        return None
    rule = selection.rule
    days, names_months = feature_days(table, column, selection.order)
    are_firsts = np.array_equal(days, month_start(days))
    if kind == DateKind.IMAGE and product is not None and (product.kind != DateKind.MONTH or are_firsts):
        kind = product.kind
    elif kind == DateKind.IMAGE and are_firsts and not names_months and selection.image_day != days[0]:
        if np.ptp(days) == 0:
            raise InputError(
                tr(
                    "The only date in {where} is the first of a month. If it stands for the month, say so "
                    "with EVIDENCE_DATES. If it is the day of the image, give it as IMAGE_DATE too.",
                    where=table.where(column),
                )
            )
        kind = DateKind.MONTH
    if names_months or kind == DateKind.MONTH:
        months = rule.periods(days, DateKind.MONTH)
        return ScarDates("month", months, months, months)
    if kind == DateKind.IMAGE:
        window = rule.periods(days, kind)
        since = _first_known(table, product.since if product else (), selection.order)
        if not np.isnan(since).all():
            # The user's window holds too, if it was set.
            limit = window.first if rule.window_is_chosen else -np.inf
            window = Periods(
                np.where(np.isnan(since), window.first, np.maximum(since, limit)),
                window.last if rule.half_months else days - 1,
            )
        return ScarDates("image" if np.isnan(since).all() else "since", window, window, window)
    burned = Periods(days, days)
    if product is None or not product.ends:
        return ScarDates("burn", burned, burned.widened(rule.tolerance_days), burned.whole("M"))
    ends = _first_known(table, product.ends, selection.order)
    lasting = Periods(days, np.where(ends >= days, ends, days + SEASON_DAYS))
    covered = Periods(days, np.fmax(days, ends)).whole(product.covers)
    return ScarDates(
        "span", Periods(days, np.fmax(days, ends)), lasting.widened(rule.tolerance_days), covered
    )


def _first_known(table: Table, names: tuple[str, ...], order: DateOrder) -> Floats:
    days = np.full(len(table), np.nan)
    for column in filter(None, map(table.find, filter(None, names))):
        days = np.where(np.isnan(days), table.dates(column, order).days, days)
    return days
