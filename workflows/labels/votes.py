"""Interpreters' labels, joined to a sample by id."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.labels import Label, spelling_key
from ...geodata.legend import Legend, Vocabulary
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Ints
from . import schema
from .labelscheme import LabelScheme

MOST_INTERPRETERS = 50
# Collect Earth Online gives back our id as pl_plotid or plotid. Its plot_id is a number of its own.
_IDS = ("pl_plotid", schema.ID, "plotid")
_CEO_COLUMNS = {
    *(
        "plot_id",
        "plotid",
        "sample_id",
        "sampleid",
        "lon",
        "lat",
        "center_lon",
        "center_lat",
        "size_m",
        "shape",
    ),
    *(
        "flagged",
        "flagged_reason",
        "confidence",
        "confidence_comment",
        "analyses",
        "email",
        "collection_time",
    ),
    *("analysis_duration", "imagery_title", "imagery_attributions", "sample_geom", "sample_internal_id"),
}
_FARTHEST_M = 500


class Vote(NamedTuple):
    """A label of None is "cannot tell"."""

    label: Label | None
    by: str
    time: str
    confidence: str


@dataclass
class Ballots:
    """By interpreter, and then by the sample's row."""

    votes: dict[str, dict[int, Vote]] = field(default_factory=dict)
    left_out: dict[str, int] = field(default_factory=dict)
    notes: dict[int, list[str]] = field(default_factory=dict)  # by row, with or without a vote

    def leave_out(self, reason: str) -> None:
        self.left_out[reason] = self.left_out.get(reason, 0) + 1

    def numbered(self, size: int, classes: list[Label]) -> Ints:
        numbers = np.full((size, len(self.votes)), -1)
        place = {label: k for k, label in enumerate(classes)}
        for column, votes in enumerate(self.votes.values()):
            for row, vote in votes.items():
                numbers[row, column] = -1 if vote.label is None else place[vote.label]
        return numbers


def sample_ids(sample: Table) -> list[Label | None]:
    """The id field, or else the row numbers."""
    column = sample.find(schema.ID, "plotid")
    if column is None:
        return list(range(1, len(sample) + 1))
    ids = sample.labels(column).tolist()
    if None in ids or len(set(ids)) < len(ids):
        raise InputError(
            tr(
                "Every point needs an id of its own, but some in {where} are blank or repeated.",
                where=sample.where(column),
            )
        )
    return ids


def collect(sample: Table, copies: list[Table], label_field: str, legend: Legend) -> Ballots:
    """Each layer is one interpreter, or one for each e-mail address in it."""
    rows_by_id = {key: row for row, key in enumerate(sample_ids(sample))}
    ballots = Ballots()
    vocabulary = Vocabulary(legend)
    mapped = sample.find(schema.MAP_CLASS)
    classes = [*legend.names, *(sample.labels(mapped).distinct() if mapped else [])]
    stamps: set[tuple[int, Vote]] = set()
    for number, copy in enumerate(copies, 1):
        column = copy.require(*_IDS)
        rows = np.array([rows_by_id.get(key, -1) for key in copy.labels(column).tolist()], np.int64)
        _refuse_other_sample(sample, copy, rows)
        name = (
            copy.name if [other.name for other in copies].count(copy.name) == 1 else f"{copy.name} ({number})"
        )
        scheme = LabelScheme.of(copy, label_field, classes) or LabelScheme(_survey_question(copy))
        votes = _votes(copy, scheme, vocabulary)
        for row, email, note, vote in zip(
            rows.tolist(), _texts(copy, "email"), _texts(copy, schema.NOTE), votes
        ):
            if note:
                ballots.notes.setdefault(row, []).append(note)
            given = ballots.votes.get(email or name, {})
            if vote is None or row < 0:
                ballots.leave_out("unlabelled" if vote is None else "unknown_id")
            elif row in given and given[row].label != vote.label:
                raise InputError(
                    tr(
                        "One interpreter gives different labels to the same id in {where}.",
                        where=copy.where(column),
                    )
                )
            # A label that was in the sample before it was copied is one opinion, not several.
            elif row in given or (vote.by and vote.time and (row, vote) in stamps):
                ballots.leave_out("repeated")
            else:
                stamps.add((row, vote))
                ballots.votes.setdefault(email or name, {})[row] = vote
                if vote.label is None:
                    ballots.leave_out(schema.CANNOT_TELL)
    if len(ballots.votes) > MOST_INTERPRETERS:
        raise InputError(tr("There are over {most} interpreters.", most=MOST_INTERPRETERS))
    if not any(vote.label is not None for votes in ballots.votes.values() for vote in votes.values()):
        raise InputError(tr("No labels were found. Check the label field."))
    return ballots


def _votes(copy: Table, scheme: LabelScheme, vocabulary: Vocabulary) -> list[Vote | None]:
    labels = scheme.labels(copy).mapped(vocabulary)
    unsure = [
        state == schema.CANNOT_TELL or flag.lower() == "true"
        for state, flag in zip(_texts(copy, schema.STATE), _texts(copy, "flagged"))
    ]
    details = zip(
        _texts(copy, schema.INTERPRETER, "email"),
        _texts(copy, schema.LABELLED_AT, "collection_time"),
        _texts(copy, schema.CONFIDENCE),
    )
    return [
        None if label is None and not doubt else Vote(label, *more)
        for label, doubt, more in zip(labels.tolist(), unsure, details)
    ]


def _survey_question(copy: Table) -> str:
    """In a Collect Earth Online download, the label's column is headed by the question that was asked."""
    names = copy.fields.names()
    questions = [
        n for n in names if spelling_key(n) not in _CEO_COLUMNS and not n.lower().startswith(("pl_", "smpl_"))
    ]
    if copy.find("flagged") and len(questions) == 1:
        return questions[0]
    raise InputError(
        tr(
            "Name the label field of “{name}”. Its fields are: {columns}.",
            name=copy.name,
            columns=listed(names, 40),
        )
    )


def _texts(table: Table, *names: str) -> list[str]:
    column = table.find(*names)
    return [""] * len(table) if column is None else table.texts(column)


def _refuse_other_sample(sample: Table, copy: Table, rows: Ints) -> None:
    """All samples number their points from 1, so matching ids prove little. Positions do."""
    matched = rows >= 0
    strange = not matched.any()
    if not strange and sample.has_positions() and copy.has_positions() and not copy.is_polygonal:
        ours = sample.points()
        theirs = copy.points(ours.crs)
        if ours.crs.isValid() and theirs.crs.isValid():
            gaps = np.linalg.norm(
                ellipsoid.in_space(ours[rows[matched]]) - ellipsoid.in_space(theirs[matched]), axis=0
            )
            strange = 2 * int(np.sum(gaps > _FARTHEST_M)) > len(gaps)
    if strange:
        raise InputError(
            tr(
                "The ids or positions in “{name}” do not match the sample. It seems to belong to another.",
                name=copy.name,
            )
        )
