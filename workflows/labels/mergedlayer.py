"""A sample with its interpreters' votes merged in, and the table of those votes."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

from qgis.core import QgsVectorLayer

from ...geodata.labels import Label, in_order
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...metrics.interpreters import NO_VOTE, TIE
from ..fire.firelayers import style_fire_sample
from ..fire.verdicts import stored_radii
from . import schema
from .form import CLASS, SHARE, Form, distinct_captions, packed, style_form
from .labelscheme import LabelScheme, is_fire_sample
from .poll import Poll
from .sampleclasses import style_sample
from .votes import Vote, sample_ids

_DETAILS = (
    schema.REFERENCE_NAME,
    schema.STATE,
    schema.VOTES,
    schema.INTERPRETER,
    schema.LABELLED_AT,
    schema.CONFIDENCE,
    schema.NOTE,
    schema.SAID,
)
_WHERE_USED = (schema.CHIP, schema.UNSURE)


def merged_layer(sample: Table, polls: list[Poll], form: Form, progress: Progress) -> Layer:
    """A point that nobody voted on stays as it was in the sample. Everyone's notes are kept."""
    answers = {poll.question.field: _own_answers(sample, poll) for poll in polls}
    details = {
        name: [text or None for text in sample.optional_texts(name)] for name in (*_DETAILS, *_WHERE_USED)
    }
    captions = {
        poll.question.field: distinct_captions(
            {c: poll.legend.name(c) for c in (*poll.legend.names, *poll.classes)}
        )
        for poll in polls
    }
    for row in progress.each(range(len(sample)), len(sample)):
        heard = [
            poll
            for poll in polls
            if poll.votes_on(row)
            and (poll.winners[row] != NO_VOTE or answers[poll.question.field][row] is None)
        ]
        for poll in heard:
            answers[poll.question.field][row] = poll.answer(row)
        for name, text in (
            _details(heard, row, captions, is_form=bool(form.questions)).items() if heard else ()
        ):
            details[name][row] = text or None
        notes = dict.fromkeys(filter(None, [details[schema.NOTE][row], *polls[0].ballots.notes.get(row, [])]))
        details[schema.NOTE][row] = "; ".join(notes) or None
    mapped = sample.find(schema.MAP_CLASS)
    given = [label for poll in polls if poll.question.kind == CLASS for label in poll.classes]
    classes = in_order([*given, *form.classes, *(sample.labels(mapped).distinct() if mapped else [])])
    form = replace(form, classes=classes)
    is_fire = is_fire_sample(sample) or polls[0].question.field.lower() == schema.VERDICT
    columns = {
        poll.question.field: _column(
            poll, answers[poll.question.field], [schema.NO_EVIDENCE] if is_fire else classes
        )
        for poll in polls
    }
    columns |= {
        name: Column(str, texts)
        for name, texts in details.items()
        if name in _DETAILS or any(texts) or sample.find(name)
    }
    if form.questions:
        columns[schema.FORM] = Column(str, [form.dumps()] * len(sample))

    def style(layer: QgsVectorLayer) -> None:
        style_form(layer, form)
        if is_fire:
            style_fire_sample(layer, stored_radii(sample))
        else:
            style_sample(layer, classes, form.legend)

    points = sample.points() if sample.has_positions() else None
    return Layer(columns, sample, points, style=style, supersedes_base=True)


def votes_table(sample: Table, polls: list[Poll], progress: Progress) -> Layer:
    ids = sample_ids(sample)
    cast = [
        (row, poll, *entry)
        for row in progress.each(range(len(sample)), len(sample))
        for poll in polls
        for entry in poll.votes_on(row).items()
    ]
    rows, asked, people, votes = zip(*cast)
    texts = {
        "question": [poll.question.field for poll in asked],
        "who": people,
        "answer": [None if vote.label is None else str(vote.label) for vote in votes],
        "name": [
            None if vote.label is None else poll.legend.name(vote.label) for poll, vote in zip(asked, votes)
        ],
        "time": [vote.time or None for vote in votes],
        "confidence": [vote.confidence or None for vote in votes],
        "chip": [vote.chip or None for vote in votes],
    }
    columns = {name: Column(str, cells) for name, cells in texts.items()}
    return Layer({schema.ID: Column.of_labels([ids[row] for row in rows]), **columns})


def _own_answers(sample: Table, poll: Poll) -> list[Any]:
    column = sample.find(poll.question.field)
    if column is None:
        return [None] * len(sample)
    if poll.question.kind == SHARE:
        return list(Column(float, sample.amounts(column)).cells())
    return LabelScheme.for_field(sample, column, poll.legend.names).labels(sample).tolist()


def _column(poll: Poll, answers: list[Any], classes: list[Label]) -> Column:
    if poll.question.kind == SHARE:
        return Column(float, answers)
    return Column.of_labels(answers, poll.question.answers(classes, poll.legend))


def _details(
    polls: list[Poll], row: int, captions: dict[str, dict], *, is_form: bool
) -> dict[str, str | None]:
    """The tally, who said what, and who gave the winning answers, when and how surely."""
    behind: list[Vote] = []
    by_field: dict[str, dict[str, Any]] = {schema.VOTES: {}, schema.SAID: {}, schema.CHIP: {}}
    names = {}
    for poll in polls:
        field = poll.question.field
        votes = poll.votes_on(row)
        answer = poll.answer(row)
        winning = [vote for vote in votes.values() if vote.label == answer] or list(votes.values())
        behind += winning
        tally = Counter(vote.label for vote in votes.values() if vote.label is not None).most_common()
        by_field[schema.VOTES][field] = "; ".join(
            f"{poll.legend.name(label)}: {count}" for label, count in tally
        )
        by_field[schema.SAID][field] = {name: captions[field].get(vote.label) for name, vote in votes.items()}
        by_field[schema.CHIP][field] = next((vote.chip for vote in winning if vote.chip), None)
        if not is_form or field.lower() == schema.REFERENCE:
            names[schema.REFERENCE_NAME] = None if answer is None else poll.legend.name(answer)
    unsure = [poll.question.field for poll in polls if poll.winners[row] == NO_VOTE]
    is_tied = any(poll.winners[row] == TIE for poll in polls)
    levels = [level for level in schema.CONFIDENCES if any(vote.confidence == level for vote in behind)]
    return {
        **names,
        **{name: packed(values, is_form=is_form) for name, values in by_field.items()},
        schema.STATE: schema.DISPUTED if is_tied else schema.CANNOT_TELL if unsure else None,
        schema.UNSURE: " ".join(unsure) if is_form else None,
        schema.INTERPRETER: "; ".join(dict.fromkeys(vote.by for vote in behind if vote.by)),
        schema.LABELLED_AT: max(vote.time for vote in behind),
        schema.CONFIDENCE: levels[-1] if levels else None,
    }
