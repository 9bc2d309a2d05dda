"""Two maps crossed into one, whose classes are pairs of theirs."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, replace

import numpy as np
from qgis.PyQt.QtGui import QColor

from ...errors import InputError
from ...geodata.labels import MOST_CLASSES, Label, Labels, in_order
from ...geodata.legend import Legend
from ...geodata.maps.census import CrossCensus, cross_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.geotiff import PairRaster
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...i18n import tr
from ..labels.doubtfulnodata import refuse_hidden_class
from ..labels.matching import ClassColumn, Match, Matcher
from ..publishing.audit import Balance, Result

_LONGEST_CODE = 10_000


@dataclass(frozen=True)
class Transition:
    code: int
    name: str
    colour: str
    from_class: object
    to_class: object
    from_name: str
    to_name: str
    pixels: int
    area: float


@dataclass(frozen=True)
class Crossing(Result):
    first: ClassMap
    second: ClassMap
    census: CrossCensus
    pairs: list[Transition]
    is_change: bool
    in_one_map_only: int
    matches: list[Match]

    @property
    def area_method(self) -> str:
        return self.first.areas.method

    @property
    def total(self) -> float:
        return sum(pair.area for pair in self.pairs)

    @property
    def changes(self) -> list[Transition]:
        return sorted((p for p in self.pairs if p.from_class != p.to_class), key=lambda pair: -pair.area)

    @property
    def changed_share(self) -> float | None:
        return sum(pair.area for pair in self.changes) / self.total if self.is_change else None

    def balances(self) -> list[Balance]:
        areas = [pair.area for pair in self.pairs]
        return [Balance.of_area(self.census.areas.sum(), areas, in_hectares=self.first.areas.in_hectares)]

    def raster(self) -> PairRaster:
        legend = Legend({p.code: p.name for p in self.pairs}, {p.code: p.colour for p in self.pairs})
        codes = np.array([pair.code for pair in self.pairs])
        return PairRaster([self.first, self.second], self.census.keys, codes, legend)

    def layer(self) -> Layer:
        census = self.census
        columns = {
            "class": Column(int, [pair.code for pair in self.pairs]),
            "name": Column(str, [pair.name for pair in self.pairs]),
            "from_class": Column.of_labels(census.first),
            "to_class": Column.of_labels(census.second),
            "pixels": Column(int, census.pixels),
            "area_ha": Column(float, census.areas * (1 if self.first.areas.in_hectares else np.nan)),
            "share": Column(float, census.areas / census.areas.sum()),
        }
        return Layer(columns)


def cross_maps(first: ClassMap, second: ClassMap, progress: Progress, *, second_is_zones: bool) -> Crossing:
    second = second.on(first.grid, progress.part(0, 0))
    whole = cross_census(first, second, progress)
    sides = [Labels.parse(side) for side in (whole.first, whole.second)]
    census = whole.in_both()
    if len(census.keys) > MOST_CLASSES:
        raise InputError(
            tr("The maps make over {most} pairs of classes. Merge some classes first.", most=MOST_CLASSES)
        )
    before = first.legend
    after = second.legend
    matches: list[Match] = []
    if not second_is_zones:
        for classmap, own, other in zip((first, second), sides, sides[::-1]):
            refuse_hidden_class(classmap, own.distinct(), other[own.blank()].distinct())
        matcher = Matcher(ClassColumn(first.name, Labels.parse(census.first), first.legend), census.pixels)
        later, matches = matcher.match(ClassColumn(second.name, Labels.parse(census.second), second.legend))
        census = replace(census, second=later.tolist())
        before = after = matcher.legend
    is_change = not second_is_zones and bool(set(census.first) & set(census.second))
    pairs = _transitions(census, before, after, is_change)
    return Crossing(
        first, second, census, pairs, is_change, int(whole.pixels.sum() - census.pixels.sum()), matches
    )


def _transitions(census: CrossCensus, before: Legend, after: Legend, is_change: bool) -> list[Transition]:
    classes = in_order([*census.first, *census.second])
    colours = dict(zip(classes, before.palette(classes)))
    starts = _digits(census.first)
    ends = _digits(census.second)
    scale = 10 ** max(len(str(max(ends))), 2)
    pairs = []
    for i, (old, new) in enumerate(zip(census.first, census.second)):
        names = before.name(old), after.name(new)
        if not is_change:
            name = " · ".join(names)
            colour = _blend(colours[old], "#ffffff", 0.13 * (ends[i] % 5))
        elif old == new:
            # What stayed is pale, so that change stands out.
            name = _arrow(*names)
            colour = _blend(colours[old], "#ffffff", 0.6)
        else:
            name = _arrow(*names)
            colour = _blend(colours[new], colours[old], 0.25)
        code = starts[i] * scale + ends[i]
        pairs.append(
            Transition(code, name, colour, old, new, *names, int(census.pixels[i]), float(census.areas[i]))
        )
    return pairs


def _arrow(old: str, new: str) -> str:
    """Persian names are laid out from the right, and an arrow does not turn with them."""
    return f"{old} ← {new}" if unicodedata.bidirectional(old[0]) in ("R", "AL") else f"{old} → {new}"


def _digits(labels: list[Label]) -> list[int]:
    """The codes themselves where they can be part of a longer one, or else their ranks."""
    codes = [label for label in labels if isinstance(label, int) and 0 <= label < _LONGEST_CODE]
    order = in_order(labels)
    return codes if len(codes) == len(labels) else [order.index(label) + 1 for label in labels]


def _blend(colour: str, other: str, share: float) -> str:
    levels = zip(QColor(colour).getRgb()[:3], QColor(other).getRgb())
    return QColor(*(round(a + share * (b - a)) for a, b in levels)).name()
