"""mapproof:combinemaps"""

from __future__ import annotations

import unicodedata

import numpy as np
from qgis.PyQt.QtGui import QColor

from ..errors import InputError
from ..geodata.labels import MOST_CLASSES, Label, in_order
from ..geodata.legend import Legend
from ..geodata.maps.census import CrossCensus, cross_census
from ..geodata.maps.writer import write_pairs
from ..geodata.outputs.layers import Column, Layer
from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.transitions import Transition, TransitionReport
from ..workflows.publishing.audit import Balance
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class CombineMaps(Algorithm):
    GROUP = "sampling"

    def displayName(self) -> str:
        return tr("Combine two maps into strata")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Makes one class of each pair of classes in two maps, such as forest in 2015 and pasture in "
                "2020."
            ),
            tr(
                "A change map is only as good as its change classes, so draw the sample from this raster. "
                "A second map of districts gives strata by class and district in the same way."
            ),
            tr("Codes read as from and to: 102 is class 1 in the first map and class 2 in the second."),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(common.class_map()),
            declare.required(
                declare.layer(
                    "SECOND_MAP",
                    tr("Second map"),
                    tr("The later date, or districts. It is brought to the first map's pixels."),
                )
            ),
            declare.choice(
                "SECOND_IS",
                tr("The second map shows"),
                tr("With zones, equal codes in the two maps do not mean that nothing changed."),
                [tr("The same classes at a later date"), tr("Zones, such as districts")],
            ),
            common.area_of_interest(),
            *common.map_options(),
            *common.map_options("SECOND_MAP"),
            *common.report(),
            declare.raster_output(
                "OUTPUT", tr("Combined strata"), tr("A GeoTIFF with a name and a colour for each pair.")
            ),
            declare.sink(
                "OUTPUT_TABLE",
                tr("Transition table"),
                tr("One row a pair: class, name, from_class, to_class, pixels, area_ha and share."),
                declare.TABLE,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {"CLASSES": tr("Classes"), "CHANGED_SHARE": tr("Share of the area that changed")}

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        start = progress.part(0, 0)
        first = inputs.class_map("MAP", start)
        second = inputs.class_map("SECOND_MAP", start).on(first.grid, start)
        census = cross_census(first, second, progress.part(0, 0.4))
        if len(census.keys) > MOST_CLASSES:
            raise InputError(
                tr("The maps make over {most} pairs of classes. Merge some classes first.", most=MOST_CLASSES)
            )
        is_change = not inputs.integer("SECOND_IS") and bool(set(census.first) & set(census.second))
        legends = (
            (first.legend | second.legend, second.legend | first.legend)
            if is_change
            else (first.legend, second.legend)
        )
        pairs = _transitions(census, *legends, is_change)
        report = TransitionReport(
            (first.name, second.name),
            pairs,
            is_change,
            first.areas.method,
            census.only_first + census.only_second,
            second.resampled,
        )
        outputs.check(
            Balance.of_area(
                census.areas.sum(), [pair.area for pair in pairs], in_hectares=first.areas.in_hectares
            )
        )
        outputs.report(report, inputs.language(), progress)
        if outputs.wanted("OUTPUT"):
            legend = Legend(
                {pair.code: pair.name for pair in pairs}, {pair.code: pair.colour for pair in pairs}
            )
            codes = np.array([pair.code for pair in pairs])
            write_pairs(
                outputs.raster("OUTPUT", legend),
                [first, second],
                census.keys,
                codes,
                legend,
                progress.part(0.4, 1),
            )
        columns = {
            "class": Column(int, [pair.code for pair in pairs]),
            "name": Column(str, [pair.name for pair in pairs]),
            "from_class": Column.of_labels(census.first),
            "to_class": Column.of_labels(census.second),
            "pixels": Column(int, census.pixels),
            "area_ha": Column(float, census.areas * (1 if first.areas.in_hectares else np.nan)),
            "share": Column(float, census.areas / census.areas.sum()),
        }
        outputs.layer("OUTPUT_TABLE", lambda: Layer(columns), progress.part(1, 1))
        return {"CLASSES": len(pairs), "CHANGED_SHARE": report.changed_share}


def _transitions(census: CrossCensus, before: Legend, after: Legend, is_change: bool) -> list[Transition]:
    classes = in_order([*census.first, *census.second])
    colours = dict(zip(classes, before.palette(classes)))
    starts, ends = _digits(census.first), _digits(census.second)
    scale = 10 ** max(len(str(max(ends))), 2)
    pairs = []
    for i, (old, new) in enumerate(zip(census.first, census.second)):
        names = before.name(old), after.name(new)
        if not is_change:
            name, colour = " · ".join(names), _blend(colours[old], "#ffffff", 0.13 * (ends[i] % 5))
        elif old == new:
            # What stayed is pale, so that change stands out.
            name, colour = _arrow(*names), _blend(colours[old], "#ffffff", 0.6)
        else:
            name, colour = _arrow(*names), _blend(colours[new], colours[old], 0.25)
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
    codes = [label for label in labels if isinstance(label, int) and 0 <= label < 10_000]
    order = in_order(labels)
    return codes if len(codes) == len(labels) else [order.index(label) + 1 for label in labels]


def _blend(colour: str, other: str, share: float) -> str:
    levels = zip(QColor(colour).getRgb()[:3], QColor(other).getRgb())
    return QColor(*(round(a + share * (b - a)) for a, b in levels)).name()
