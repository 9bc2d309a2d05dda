"""The report that answers "why this many points?"."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...i18n import number, percent, tr
from ...metrics.distributions import z_value
from ...workflows.sampling.planning import Method, Sizing
from .. import phrases, references
from ..blocks import Block, Cell, Heading, Paragraph, Tabular, Tile
from ..parts import heads, percent_cell
from .page import Page


@dataclass(frozen=True)
class SizePage(Page):
    KIND = "samplesize"

    result: Sizing

    def subject(self) -> str:
        return "" if self.result.census is None else self.result.census.map.name

    def tiles(self) -> list[Tile]:
        return [
            Tile(number(self.result.size), tr("Points")),
            Tile(percent(self.result.margin_achieved, 2), tr("Margin achieved")),
            Tile(phrases.level(self.result.confidence), tr("Confidence level")),
        ]

    def body(self) -> list[Block]:
        plans = self.result.plans
        if not plans:
            return []
        rows = [
            [
                Cell(name),
                percent_cell(share, 2),
                *(
                    Cell(number(plan.points[k]), percent(plan.users_accuracy_se[k]), bold=plan is plans[0])
                    for plan in plans
                ),
            ]
            for k, (name, share) in enumerate(zip(self.result.names, self.result.shares))
        ]
        aim = tr("Standard error of overall accuracy")
        if self.result.target is not None:
            aim = tr(
                "Standard error of the area of “{name}”, as a share of it",
                name=self.result.names[self.result.target],
            )
        table = Tabular(
            head=heads(
                tr("Class"), tr("Share"), *(phrases.allocation_name(plan.allocation) for plan in plans)
            ),
            body=rows,
            foot=[[Cell(aim, columns=2), *(percent_cell(plan.se, 2) for plan in plans)]],
            caption=tr(
                "Points, and under them the standard error to expect in that class's user's accuracy."
            ),
        )
        return [
            Heading(tr("Allocation")),
            Paragraph(tr("The allocation table holds the first of these, in bold.")),
            table,
        ]

    def title(self) -> str:
        return tr("Sample size")

    def answer(self) -> list[str]:
        sentences = [
            tr(
                "The formula asks for {size} points ({exact} before rounding), for a margin of {margin} at "
                "{level} confidence.",
                size=self.result.size,
                exact=number(self.result.exact, 2),
                margin=percent(self.result.margin_achieved, 2),
                level=phrases.level(self.result.confidence),
            )
        ]
        if self.result.plans and sum(self.result.plans[0].points) > self.result.size:
            total = sum(self.result.plans[0].points)
            sentences.append(
                tr(
                    "Giving each class at least {least} takes {total}, and the allocation table has that "
                    "many.",
                    least=self.result.minimum,
                    total=total,
                )
            )
        return sentences

    def findings(self) -> list[str]:
        margin = self.result.plans[0].se * z_value(self.result.confidence) if self.result.plans else 0
        if self.result.method == Method.MULTINOMIAL or not margin > 1.1 * self.result.margin:
            return []
        return [
            tr(
                "The points that rare classes get are missing from the large ones, so expect a margin of "
                "{margin}. Add points, or lower the minimum, to narrow it.",
                margin=percent(margin),
            )
        ]

    def methods(self) -> list[str]:
        margin = percent(self.result.margin, 2)
        level = phrases.level(self.result.confidence)
        share = percent(self.result.proportion)
        if self.result.method == Method.BINOMIAL:
            first = tr(
                "The sample size follows the binomial formula n = z² p (1 − p) / E², with an expected "
                "accuracy p of {share}, a margin E of {margin} and {level} confidence.",
                share=share,
                margin=margin,
                level=level,
            )
        elif self.result.method == Method.MULTINOMIAL:
            first = tr(
                "The sample size follows the multinomial formula of Tortora (1978), so that the shares of "
                "all {count} classes lie within {margin} together at {level} confidence, for a class share "
                "of {share}.",
                count=self.result.class_count,
                share=share,
                margin=margin,
                level=level,
            )
        elif self.result.target is None:
            error = number(self.result.margin / z_value(self.result.confidence), 4)
            first = tr(
                "The sample size follows equation 13 of Olofsson et al. (2014), from the mapped shares and "
                "expected user's accuracies of the classes, for a standard error of {error} in overall "
                "accuracy.",
                error=error,
            )
        else:
            first = tr(
                "The sample size follows equation 13 of Olofsson et al. (2014), so that the area of “{name}” "
                "is known to within {margin} of itself at {level} confidence. Its omissions were assumed to "
                "be spread evenly over the other classes.",
                name=self.result.names[self.result.target],
                margin=margin,
                level=level,
            )
        sentences = [first]
        if self.result.population:
            sentences.append(
                tr(
                    "It was corrected for a finite population of {population}.",
                    population=self.result.population,
                )
            )
        sentences.append(tr("This gives {size} points.", size=self.result.size))
        if self.result.plans:
            sentences.append(
                tr(
                    "In all, {total} points were shared among the classes, with at least {least} for each "
                    "that has so many pixels (Congalton 1991).",
                    total=sum(self.result.plans[0].points),
                    least=self.result.minimum,
                )
            )
        return sentences

    def references(self) -> list[str]:
        cited = {Method.BINOMIAL: [], Method.MULTINOMIAL: [references.TORTORA]}.get(
            self.result.method, [references.OLOFSSON]
        )
        return cited + ([references.CONGALTON] if self.result.plans else [])

    def record(self) -> dict[str, Any]:
        return {
            "method": self.result.method.name.lower(),
            "exact": self.result.exact,
            "margin": self.result.margin,
            "margin_achieved": self.result.margin_achieved,
            "confidence": self.result.confidence,
            "proportion": self.result.proportion,
            "population": self.result.population,
            "class_count": self.result.class_count,
            "classes": self.result.classes,
            "names": self.result.names,
            "shares": self.result.shares,
            "plans": self.result.plans,
            "minimum": self.result.minimum,
            "target": self.result.target,
            "size": self.result.size,
        }
