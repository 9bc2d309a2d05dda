"""Interpreters' labels merged into a sample, and how well they agree."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...geodata.labels import Label, in_order, refuse_too_many
from ...geodata.legend import Legend
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...metrics.arrays import Ints
from ...metrics.interpreters import NO_VOTE, TIE, Agreement, agreement, majority
from ..publishing.audit import Balance, Result
from .labelscheme import LabelScheme
from .mergedlayer import merged_layer
from .sampleclasses import sample_legend
from .votes import Ballots, collect


@dataclass(frozen=True)
class Merge(Result):
    sample: Table
    rows_given: int
    ballots: Ballots
    classes: list[Label]
    legend: Legend
    winners: Ints  # by point: a position in the classes, NO_VOTE or TIE
    interpreters: dict[str, int]  # how many labels each gave
    overall: Agreement
    pairs: list[tuple[str, str, Agreement]]
    replaced: int  # the sample's own labels that lost the vote
    confidence: float

    @property
    def used(self) -> int:
        return sum(self.interpreters.values())

    @property
    def labelled(self) -> int:
        return int(np.sum(self.winners >= 0))

    @property
    def disputed(self) -> int:
        return int(np.sum(self.winners == TIE))

    def balances(self) -> list[Balance]:
        return [Balance.of_rows(self.rows_given, self.used, self.ballots.left_out)]

    def layer(self) -> Layer:
        return merged_layer(self.sample, self.ballots, self.classes, self.winners, self.legend)


def merge_labels(sample: Table, copies: list[Table], confidence: float, progress: Progress) -> Merge:
    legend = sample_legend(sample)
    for copy in copies:
        legend |= sample_legend(copy)
    ballots = collect(sample, copies, legend)
    given = (vote.label for votes in ballots.votes.values() for vote in votes.values())
    classes = in_order(label for label in given if label is not None)
    refuse_too_many(len(classes), copies[0].name)
    votes = ballots.numbered(len(sample), classes)
    people = list(ballots.votes)
    winners = majority(votes)
    pairs = [
        (people[a], people[b], agreement(votes[:, [a, b]], len(classes), confidence))
        for batch in progress.batches(
            combinations(range(len(people)), 2), len(people) * (len(people) - 1) // 2, 10
        )
        for a, b in batch
    ]
    replaced = 0
    if scheme := LabelScheme.of(sample, classes=legend.names):
        before = scheme.labels(sample)
        replaced = int(np.sum(~before.blank() & (winners != NO_VOTE) & (before.numbered(classes) != winners)))
    return Merge(
        sample=sample,
        rows_given=sum(map(len, copies)) + ballots.own,
        ballots=ballots,
        classes=classes,
        legend=legend,
        winners=winners,
        interpreters=dict(zip(people, (votes >= 0).sum(axis=0).tolist())),
        overall=agreement(votes, len(classes), confidence),
        pairs=[pair for pair in pairs if pair[2].points],
        replaced=replaced,
        confidence=confidence,
    )
