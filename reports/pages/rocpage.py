"""The report on a ROC curve."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...i18n import brief, number, percent, tr
from ...workflows.accuracy.ranking import Ranking
from .. import phrases, references
from ..blocks import Block, CurveChart, Heading, Tile
from ..parts import left_out_section, quarter_ticks
from .page import Page

_PLOTTED_POINTS = 1500


@dataclass(frozen=True)
class RocPage(Page):
    KIND = "roc"

    result: Ranking

    def subject(self) -> str:
        return self.result.subject

    def tiles(self) -> list[Tile]:
        return [
            Tile(number(self.result.curve.auc.estimate, 3), tr("Area under the curve")),
            Tile(number(self.result.curve.auc.se, 3), tr("Standard error")),
            Tile(brief(self.result.curve.threshold), tr("Best threshold")),
            Tile(number(self.result.presences), tr("Occurrence points")),
        ]

    def body(self) -> list[Block]:
        curve = self.result.curve
        places = list(zip(curve.false_positive_rate.tolist(), curve.true_positive_rate.tolist()))
        chart = CurveChart(
            curve=[*places[:: len(places) // _PLOTTED_POINTS + 1], (1, 1)],
            chance=[(0, 0), (1, 1)],
            marks=[(1 - curve.specificity, curve.sensitivity)],
            across=quarter_ticks(),
            up=quarter_ticks(),
            across_title=tr("Background taken in (1 − specificity)"),
            up_title=tr("Occurrences taken in (sensitivity)"),
            caption=tr("The dashed line is chance, and the dot is the best threshold."),
            is_square=True,
        )
        return [
            Heading(tr("The curve")),
            chart,
            *left_out_section(self.result.left_out, self.result.used, tr("Points")),
        ]

    def title(self) -> str:
        return tr("ROC curve and AUC")

    def answer(self) -> list[str]:
        curve = self.result.curve
        return [
            tr(
                "The area under the curve is {auc} ({level} interval: {interval}), where 0.5 is chance and 1 "
                "is perfect.",
                auc=number(curve.auc.estimate, 3),
                level=phrases.level(self.result.confidence),
                interval=phrases.span(curve.auc, 3),
            ),
            tr(
                "The best threshold is {threshold}. Scores at or above it take in {hits} of the occurrences "
                "and {alarms} of the background.",
                threshold=brief(curve.threshold),
                hits=percent(curve.sensitivity),
                alarms=percent(1 - curve.specificity),
            ),
        ]

    def findings(self) -> list[str]:
        return (
            [tr("The scores do worse than chance. Check whether low scores mean more likely.")]
            if self.result.curve.auc.high < 0.5
            else []
        )

    def methods(self) -> list[str]:
        return [
            tr(
                "The scores at {count} occurrence points were compared with those of the whole map, weighted "
                "by area.",
                count=self.result.presences,
            )
            if self.result.absences is None
            else tr(
                "The scores at {count} occurrence points were compared with those at {absences} absence "
                "points.",
                count=self.result.presences,
                absences=self.result.absences,
            ),
            tr(
                "The AUC is the chance that an occurrence outranks the background, with ties counted as a "
                "half. Its standard error follows DeLong et al. (1988), and treats the points as "
                "independent."
            ),
            *phrases.interval_sentences(self.result.confidence, has_clusters=False),
            tr(
                "The threshold maximises sensitivity plus specificity, and will do a little worse on new "
                "points."
            ),
        ]

    def references(self) -> list[str]:
        return [references.DELONG, *references.INTERVALS]

    def record(self) -> dict[str, Any]:
        counts = {
            "used": self.result.used,
            "presences": self.result.presences,
            "absences": self.result.absences,
            "left_out": self.result.left_out,
        }
        return {**counts, "confidence": self.result.confidence, **vars(self.result.curve)}
