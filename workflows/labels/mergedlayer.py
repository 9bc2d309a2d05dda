"""A sample with its interpreters' votes merged in."""

from __future__ import annotations

from collections import Counter
from functools import partial

from ...geodata.labels import Label, in_order
from ...geodata.legend import Legend
from ...geodata.outputs.layers import Column, Layer, Style
from ...geodata.tables.table import Table
from ...metrics.arrays import Ints
from ...metrics.interpreters import NO_VOTE, TIE
from ..fire.firelayers import style_fire_sample
from ..fire.verdicts import stored_radii
from . import schema
from .labelscheme import LabelScheme
from .sampleclasses import style_sample
from .votes import Ballots, Vote

_DETAILS = (
    schema.REFERENCE_NAME,
    schema.STATE,
    schema.VOTES,
    schema.INTERPRETER,
    schema.LABELLED_AT,
    schema.CONFIDENCE,
    schema.NOTE,
)


def merged_layer(
    sample: Table, ballots: Ballots, classes: list[Label], winners: Ints, legend: Legend
) -> Layer:
    """A point that nobody voted on stays as it was in the sample. Everyone's notes are kept."""
    scheme = LabelScheme.of(sample, classes=legend.names)
    labels = scheme.labels(sample).tolist() if scheme else [None] * len(sample)
    details = {name: _cells(sample, name) for name in _DETAILS}
    for row, winner in enumerate(winners.tolist()):
        votes = [given[row] for given in ballots.votes.values() if row in given]
        if votes and (winner != NO_VOTE or labels[row] is None):
            labels[row] = classes[winner] if winner >= 0 else None
            state = {NO_VOTE: schema.CANNOT_TELL, TIE: schema.DISPUTED}.get(winner)
            for name, text in (_details(votes, labels[row], legend) | {schema.STATE: state}).items():
                details[name][row] = text or None
        notes = dict.fromkeys(filter(None, [details[schema.NOTE][row], *ballots.notes.get(row, [])]))
        details[schema.NOTE][row] = "; ".join(notes) or None
    style: Style
    if scheme and scheme.is_verdict:
        choices: list[Label] = [schema.NO_EVIDENCE]
        style = partial(style_fire_sample, radii=stored_radii(sample))
    else:
        mapped = sample.find(schema.MAP_CLASS)
        choices = in_order([*classes, *(sample.labels(mapped).distinct() if mapped else [])])
        style = partial(style_sample, classes=choices, legend=legend)
    columns = {scheme.field if scheme else schema.REFERENCE: Column.of_labels(labels, choices)}
    columns |= {name: Column(str, texts) for name, texts in details.items()}
    points = sample.points() if sample.has_positions() else None
    return Layer(columns, sample, points, style=style, supersedes_base=True)


def _cells(sample: Table, name: str) -> list[str | None]:
    column = sample.find(name)
    return [text or None for text in sample.texts(column)] if column else [None] * len(sample)


def _details(votes: list[Vote], label: Label | None, legend: Legend) -> dict[str, str | None]:
    """The tally, and who gave the winning label, when and how surely."""
    tally = Counter(vote.label for vote in votes if vote.label is not None)
    behind = votes if label is None else [vote for vote in votes if vote.label == label]
    levels = [level for level in schema.CONFIDENCES if any(vote.confidence == level for vote in behind)]
    return {
        schema.REFERENCE_NAME: None if label is None else legend.name(label),
        schema.VOTES: "; ".join(f"{legend.name(choice)}: {count}" for choice, count in tally.most_common()),
        schema.INTERPRETER: "; ".join(dict.fromkeys(vote.by for vote in behind if vote.by)),
        schema.LABELLED_AT: max(vote.time for vote in behind),
        schema.CONFIDENCE: levels[-1] if levels else None,
    }
