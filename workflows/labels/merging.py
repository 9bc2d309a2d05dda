"""Interpreters' labels merged into a sample, and how well they agree."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from ...errors import InputError
from ...geodata.outputs.layers import Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.interpreters import NO_VOTE, TIE, Agreement, Part, agreement, by_class, by_interpreter
from ..publishing.audit import Balance, Result
from . import schema
from .form import SHARE, Form, Question
from .labelscheme import LabelScheme
from .mergedlayer import merged_layer, votes_table
from .poll import Poll
from .sampleclasses import sample_legend
from .votes import collect


@dataclass(frozen=True)
class Merge(Result):
    """Figures that do not say otherwise are of the main poll."""

    sample: Table
    rows_given: int
    form: Form  # with no questions, unless it asks for more than a label
    polls: list[Poll]
    main: Poll  # the first that has answers
    pairs: list[tuple[str, str, Agreement]]
    by_interpreter: dict[str, Part]
    by_class: list[Part]
    replaced: int  # the sample's own labels that lost the vote
    confidence: float

    @property
    def disputed(self) -> int:
        """Points, on any question."""
        return int(np.any([poll.winners == TIE for poll in self.polls], axis=0).sum())

    def balances(self) -> list[Balance]:
        return [
            Balance.of_rows(self.rows_given + poll.ballots.own, poll.used, poll.ballots.left_out)
            for poll in self.polls
        ]

    def layer(self, progress: Progress) -> Layer:
        return merged_layer(self.sample, self.polls, self.form, progress)

    def votes_layer(self, progress: Progress) -> Layer:
        return votes_table(self.sample, self.polls, progress)


def merge_labels(sample: Table, copies: list[Table], confidence: float, progress: Progress) -> Merge:
    legend = sample_legend(sample)
    for copy in copies:
        legend |= sample_legend(copy)
    scheme = LabelScheme.of(sample, classes=legend.names)
    label = Question(scheme.field if scheme else schema.REFERENCE)
    form = replace(_form(sample, copies, label), legend=legend)
    polls = []
    for question in progress.part(0, 0.5).each(form.questions or [label], len(form.questions), 1):
        names = question.legend(legend)
        ballots = collect(sample, copies, names, question.field if form.questions else "", progress.hidden())
        polls.append(Poll.of(question, ballots, names, len(sample), confidence))
    main = next((poll for poll in polls if poll.ballots.has_labels), None)
    if main is None:
        raise InputError(tr("No labels were found. Check the label field."))
    people = list(main.interpreters)
    couples = list(combinations(range(len(people)), 2))
    pairs = [
        (people[a], people[b], agreement(main.votes[:, [a, b]], len(main.classes), confidence))
        for a, b in progress.part(0.5, 1).each(couples, len(couples), 10)
    ]
    return Merge(
        sample=sample,
        rows_given=sum(map(len, copies)),
        form=form,
        polls=polls,
        main=main,
        pairs=[pair for pair in pairs if pair[2].points],
        by_interpreter=dict(zip(people, by_interpreter(main.votes, confidence))),
        by_class=by_class(main.votes, len(main.classes), confidence),
        replaced=sum(_replaced(sample, poll) for poll in polls),
        confidence=confidence,
    )


def _form(sample: Table, copies: list[Table], label: Question) -> Form:
    """Every question that the sample or any copy asks, unless the user has named one field to merge."""
    forms = [Form.of(table) for table in (sample, *copies)]
    questions: dict[str, Question] = {}
    for question in (question for form in forms for question in form.questions):
        if questions.setdefault(question.field.lower(), question).kind != question.kind:
            raise InputError(tr("The copies ask different questions in “{field}”.", field=question.field))
    classes = list(dict.fromkeys(one for form in forms for one in form.classes))
    is_lone = copies[0].pick("LABEL_FIELD") or questions.keys() <= {label.field.lower(), schema.REFERENCE}
    return Form([] if is_lone else list(questions.values()), classes)


def _replaced(sample: Table, poll: Poll) -> int:
    column = sample.find(poll.question.field)
    if column is None or poll.question.kind == SHARE:
        return 0
    before = LabelScheme.for_field(sample, column, poll.legend.names).labels(sample)
    return int(
        np.sum(~before.blank() & (poll.winners != NO_VOTE) & (before.numbered(poll.classes) != poll.winners))
    )
