"""The pixels and the true area of each class of a map."""

from __future__ import annotations

from dataclasses import dataclass

from ...geodata.maps.census import Census, take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ..publishing.audit import Balance, Result


@dataclass(frozen=True)
class AreaTable(Result):
    census: Census

    def balances(self) -> list[Balance]:
        return [Balance.of_census(self.census)]

    def layer(self) -> Layer:
        return Layer(area_columns(self.census))


def measure_classes(classmap: ClassMap, progress: Progress) -> AreaTable:
    return AreaTable(take_census(classmap, progress))


def area_columns(census: Census) -> dict[str, Column]:
    return {
        "class": Column.of_labels(census.classes),
        "name": Column(str, [census.map.legend.name(label) for label in census.classes]),
        "pixels": Column(int, census.real_pixels),
        "area_ha": Column(float, census.hectares),
        "share": Column(float, census.areas / census.areas.sum()),
    }
