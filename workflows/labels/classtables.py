"""Small tables with one row a class: strata areas, allocations, and classes to merge."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, is_total, refuse_too_many
from ...geodata.legend import Legend, Vocabulary
from ...geodata.maps.census import Census
from ...geodata.tables.table import Table
from ...i18n import tr

_KEYS = ("stratum", "class", "value", "code", "estrato", "classe", "map_class", "name")
_HECTARES_IN = {
    "area_ha": 1.0,
    "hectares": 1.0,
    "ha": 1.0,
    "strat_ha": 1.0,
    "area_km2": 100.0,
    "area_m2": 1e-4,
}


@dataclass(frozen=True)
class StrataSizes:
    """Each stratum's size: in hectares if they are known, else in pixels."""

    sizes: dict[Label, float]
    pixels: dict[Label, float]
    in_hectares: bool = True

    @property
    def method(self) -> str:
        """How a user's table measured them."""
        return "given" if self.in_hectares else "pixels"

    @classmethod
    def of_census(cls, census: Census) -> StrataSizes:
        areas, pixels = (
            dict(zip(census.classes, values.tolist())) for values in (census.areas, census.pixels)
        )
        return cls(areas, pixels, census.map.areas.in_hectares)


def table_legend(table: Table) -> Legend:
    legend = Legend()
    name = table.find("name", "nome")
    if name:
        for code, text in zip(table.cells(table.require(*_KEYS)), table.cells(name)):
            legend.add(code, text)
    return legend


def read_strata(table: Table, vocabulary: Vocabulary) -> StrataSizes:
    table, keys = _keyed(table, vocabulary)
    counted = table.find("pixels", "strat_px")
    pixels = _by_key(table, keys, counted, whole=True) if counted else {}
    unit = next((name for name in _HECTARES_IN if table.find(name)), "area_ha")
    # The areas of a map with no CRS are blank.
    if pixels and (not table.find(unit) or table.labels(table.require(unit)).blank().all()):
        return StrataSizes(pixels, pixels, in_hectares=False)
    areas = _by_key(table, keys, table.require(unit))
    return StrataSizes({key: area * _HECTARES_IN[unit] for key, area in areas.items()}, pixels)


def read_allocation(table: Table, vocabulary: Vocabulary) -> dict[Label, float]:
    table, keys = _keyed(table, vocabulary)
    return _by_key(
        table, keys, table.require("points", "n", "size", "samples", "count", "pontos"), whole=True
    )


def read_accuracies(table: Table, vocabulary: Vocabulary) -> dict[Label, float]:
    table, keys = _keyed(table, vocabulary)
    accuracies = _by_key(table, keys, table.require("accuracy", "users_accuracy"))
    if max(accuracies.values(), default=0) > 1:
        raise InputError(tr("Give the accuracies in “{name}” as fractions, such as 0.85.", name=table.name))
    return accuracies


def read_merges(table: Table, vocabulary: Vocabulary) -> dict[Label, Label]:
    """A class that is not listed, or whose new class is blank, stays as it is."""
    table, keys = _keyed(table, vocabulary)
    targets = table.labels(table.require("new_class", "to", "new")).mapped(vocabulary).tolist()
    return {key: target for key, target in zip(keys, targets) if target is not None}


def _keyed(table: Table, vocabulary: Vocabulary) -> tuple[Table, list[Label]]:
    """The rows that stand for a class, without totals and footnotes, and their classes."""
    refuse_too_many(len(table) - 1, table.name)
    column = table.require(*_KEYS)
    keys: dict[Label, int] = {}
    for index, (key, row) in enumerate(zip(table.labels(column).tolist(), table.rows)):
        filled = sum(bool(str(cell).strip()) for cell in row)
        if any(map(is_total, row)) or (filled < 2 and not isinstance(key, int)):
            continue
        if key is None:
            raise InputError(tr("A row has no class in {where}.", where=table.where(column)))
        if keys.setdefault(vocabulary(key), index) != index:
            raise InputError(
                tr("“{value}” occurs twice in {where}.", value=str(key), where=table.where(column))
            )
    return table.take(list(keys.values())), list(keys)


def _by_key(table: Table, keys: list[Label], column: str, *, whole: bool = False) -> dict[Label, float]:
    values = table.amounts(column, whole=whole)
    if np.isnan(values).any():
        key = str(keys[int(np.argmax(np.isnan(values)))])
        raise InputError(tr("Class {value} has no number in {where}.", value=key, where=table.where(column)))
    return dict(zip(keys, values.tolist()))
