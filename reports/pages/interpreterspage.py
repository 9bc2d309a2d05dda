"""The report on agreement between interpreters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...i18n import number, percent, tr
from ...workflows.labels.merging import Merge
from .. import phrases, references
from ..blocks import Block, Cell, Heading, Tabular, Tile
from ..parts import class_cells, count_cell, heads, left_out_section, limits_caption, matrix_table, share_cell
from .page import Page


@dataclass(frozen=True)
class InterpretersPage(Page):
    KIND = "interpreters"

    result: Merge

    def subject(self) -> str:
        return self.result.sample.name

    def tiles(self) -> list[Tile]:
        return [
            Tile(percent(self.result.overall.agreement.estimate), tr("Agreement")),
            Tile(number(self.result.overall.kappa.estimate, 3), tr("Kappa")),
            Tile(number(self.result.disputed), tr("Disputed")),
        ]

    def body(self) -> list[Block]:
        people = [[Cell(name), count_cell(count)] for name, count in self.result.interpreters.items()]
        return [
            Heading(tr("Interpreters")),
            Tabular(heads(tr("Interpreter"), tr("Points")), people, shape="narrow"),
            *(self._agreement() if self.result.pairs else []),
            *left_out_section(self.result.ballots.left_out, self.result.used, tr("Count")),
        ]

    def title(self) -> str:
        return tr("Agreement between interpreters")

    def answer(self) -> list[str]:
        sentences = [
            tr(
                "Points that got a label: {labelled}. Points left empty as disputed: {disputed}.",
                labelled=self.result.labelled,
                disputed=self.result.disputed,
            )
        ]
        if not self.result.overall.points:
            return [*sentences, tr("No point was labelled twice, so agreement cannot be measured.")]
        share = phrases.with_interval(self.result.overall.agreement, self.result.confidence)
        kappa = number(self.result.overall.kappa.estimate, 3)
        return [
            tr(
                "On the {count} points labelled more than once, agreement is {share}, and kappa is {kappa}.",
                one="On the {count} point labelled twice, agreement is {share}, and kappa is {kappa}.",
                count=self.result.overall.points,
                share=share,
                kappa=kappa,
            ),
            *sentences,
        ]

    def findings(self) -> list[str]:
        findings = []
        if self.result.disputed:
            findings.append(
                tr(
                    "Settle the disputed points in the labelling dock. They are the hard ones, so leaving "
                    "them out flatters the map."
                )
            )
        if self.result.replaced:
            findings.append(
                tr(
                    "Some of the sample's own labels were outvoted or disputed, and their number is {count}.",
                    count=self.result.replaced,
                )
            )
        if unknown := self.result.ballots.left_out.get("unknown_id"):
            findings.append(
                tr(
                    "Labels whose id is not in the sample were left out. Their number is {count}.",
                    count=unknown,
                )
            )
        return findings

    def methods(self) -> list[str]:
        sentences = [
            tr(
                "Labels were joined to the sample by id. Each point took its commonest label, and ties were "
                "left for a joint decision."
            )
        ]
        if self.result.overall.points:
            sentences.append(
                tr(
                    "Agreement between the two interpreters was measured by Cohen's (1960) kappa, with no "
                    "design weights."
                )
                if len(self.result.interpreters) == 2
                else tr(
                    "Agreement was measured over all pairs of interpreters by Fleiss's (1971) kappa, with no "
                    "design weights."
                )
            )
            sentences += phrases.interval_sentences(self.result.confidence, has_clusters=False)
        return sentences

    def references(self) -> list[str]:
        return (
            [
                references.COHEN if len(self.result.interpreters) == 2 else references.FLEISS,
                *references.INTERVALS,
            ]
            if self.result.overall.points
            else []
        )

    def record(self) -> dict[str, Any]:
        return {
            "classes": self.result.classes,
            "names": list(map(self.result.legend.name, self.result.classes)),
            "interpreters": self.result.interpreters,
            "labelled": self.result.labelled,
            "disputed": self.result.disputed,
            "replaced": self.result.replaced,
            "used": self.result.used,
            "left_out": self.result.ballots.left_out,
            "confidence": self.result.confidence,
            **vars(self.result.overall),
            "pairs": [
                {"first": first, "second": second, **vars(pair)} for first, second, pair in self.result.pairs
            ],
        }

    def _agreement(self) -> Iterator[Block]:
        body = [
            [
                Cell(tr("{first} · {second}", first=first, second=second)),
                count_cell(pair.points),
                share_cell(pair.agreement),
                Cell(number(pair.kappa.estimate, 3), phrases.span(pair.kappa, 3)),
            ]
            for first, second, pair in self.result.pairs
        ]
        head = heads(tr("Interpreters"), tr("Points"), tr("Agreement"), tr("Kappa"))
        yield Heading(tr("Agreement"))
        yield Tabular(head, body, caption=limits_caption(self.result.confidence))
        yield matrix_table(
            self.result.overall.counts,
            class_cells(
                list(map(self.result.legend.name, self.result.classes)),
                self.result.legend.palette(self.result.classes),
            ),
            self.result.classes,
            tr(
                "Pairs of labels given to the same point. With more than two interpreters, each pair counts "
                "both ways."
            ),
            sides=(tr("One interpreter (rows)"), tr("The other (columns)")),
        )
