"""Sharing a sample among the classes of a map."""

from __future__ import annotations

from enum import IntEnum

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label
from ...geodata.maps.census import Census
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.allocation import affordable_minimum, apportion, customary_minimum, neyman_weights
from ...metrics.arrays import Floats, Ints
from ..labels.classtables import read_accuracies

_STARVED = 0.7
_FEWEST = 10


class Allocation(IntEnum):
    PROPORTIONAL = 0
    EQUAL = 1
    MINIMUM = 2
    TABLE = 3
    NEYMAN = 4


def minimum_for(census: Census, chosen: int | None, size: int) -> int:
    return affordable_minimum(size, census.areas, census.pixels) if chosen is None else chosen


def raised_size(size: int, census: Census, chosen: int | None) -> int:
    """Enough to give each class its minimum. With many small classes, the customary one is too dear."""
    if chosen is not None:
        return max(size, size_for_minimum(chosen, census))
    customary = customary_minimum(len(census.codes))
    needed = size_for_minimum(customary, census)
    # Even at that size the large classes would be starved, so it is not worth its labels.
    if minimum_for(census, None, max(size, needed)) < _STARVED * customary:
        return max(size, 2 * size_for_minimum(_FEWEST, census))
    return max(size, needed)


def size_for_minimum(least: int, census: Census) -> int:
    """A class with fewer pixels than the minimum needs only those."""
    return int(np.minimum(least, census.pixels).sum())


def expected_accuracies(census: Census, table: Table | None, default: float) -> Floats:
    if table is None:
        return np.full(len(census.codes), default)
    return by_class(read_accuracies(table, census.vocabulary(), census.classes), census, table.name)


def by_class(values: dict[Label, float], census: Census, name: str) -> Floats:
    missing = [census.map.legend.caption(label) for label in census.classes if label not in values]
    if missing:
        raise InputError(
            tr(
                "“{name}” has no row for these classes of the map: {classes}.",
                name=name,
                classes=listed(missing),
            )
        )
    return np.array([values[label] for label in census.classes])


def allocate(
    rule: Allocation, size: int, census: Census, least: int, proportions: Floats, drawn: Ints | int = 0
) -> Ints:
    """Each class's total, which is no less than it has already `drawn`. The size outranks the minimum."""
    floor = np.zeros(len(census.codes), np.int64) + drawn
    weights = np.ones(len(floor)) if rule == Allocation.EQUAL else census.areas
    if rule in (Allocation.MINIMUM, Allocation.NEYMAN):
        raised = np.minimum(np.maximum(floor, least), census.pixels)
        if raised.sum() > size:
            return apportion(size, np.ones(len(floor)), least=floor, most=raised)
        floor = raised
    if rule == Allocation.NEYMAN:
        weights = neyman_weights(census.areas, proportions)
    return apportion(size, weights, least=floor, most=census.pixels)
