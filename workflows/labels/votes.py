"""Interpreters' labels, joined to a sample by id."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata import ellipsoid
from ...geodata.labels import Label, parse_label
from ...geodata.legend import Legend, Vocabulary
from ...geodata.progress import Progress
from ...geodata.tables.numbers import parse_coordinates
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Ints
from . import schema
from .asdrawn import knows_places, moved
from .form import Form, could_not_tell, unpacked
from .labelscheme import LabelScheme

MOST_INTERPRETERS = 50
# Collect Earth Online gives back our id as pl_plotid or plotid. Its plot_id is a number of its own.
_IDS = ("pl_plotid", schema.ID, "plotid")
_CEO_COLUMNS = (
    "plot_id plotid sample_id sampleid lon lat center_lon center_lat size_m shape flagged flagged_reason "
    "confidence confidence_comment analyses email collection_time analysis_duration imagery_title "
    "imagery_attributions sample_geom sample_internal_id used_geodash used_kml guest_interpreters"
)
# Its confidence runs from 0 to 100.
_LEAST_FOR_CONFIDENCE = (75, 40, 0)
_FARTHEST_M = 500
# Of how far apart unrelated points of the two layers are.
_FARTHEST_SHARE = 0.2


class Vote(NamedTuple):
    """A label of None is "cannot tell"."""

    label: Label | None
    by: str
    time: str
    confidence: str
    chip: str = ""  # the date of the image that was looked at


@dataclass
class Ballots:
    """By interpreter, and then by the sample's row."""

    votes: dict[str, dict[int, Vote]] = field(default_factory=dict)
    left_out: dict[str, int] = field(default_factory=dict)
    notes: dict[int, list[str]] = field(default_factory=dict)  # by row, with or without a vote
    own: int = 0  # how many votes are labels that the sample had
    has_labels: bool = False  # in the copies
    _stamps: set[tuple[int, Vote]] = field(default_factory=set)

    def cast(self, name: str, row: int, vote: Vote) -> None:
        """A second, different label from one person counts too, so that the point is disputed."""
        turns = chain([name], (f"{name} ({turn})" for turn in count(2)))
        free = next(one for one in turns if self.votes.get(one, {}).get(row, vote).label == vote.label)
        # A label that was in the sample before it was copied is one opinion, not several.
        if row in self.votes.get(free, {}) or (vote.by and vote.time and (row, vote) in self._stamps):
            self.leave_out("repeated")
            return
        self._stamps.add((row, vote))
        self.votes.setdefault(free, {})[row] = vote
        if vote.label is None:
            self.leave_out(schema.CANNOT_TELL)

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
    column = sample.pick("ID_FIELD", schema.ID, "plotid")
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


def collect(sample: Table, copies: list[Table], legend: Legend, question: str, progress: Progress) -> Ballots:
    """Each layer is one interpreter, or one for each e-mail address in it. The sample's labels vote too.

    `question` is a field of the sample's form. With none, the label field is found.
    """
    rows_by_id = {key: row for row, key in enumerate(sample_ids(sample))}
    ballots = Ballots()
    vocabulary = Vocabulary(legend)
    mapped = sample.find(schema.MAP_CLASS)
    classes = [*legend.names, *(sample.labels(mapped).distinct() if mapped else [])]
    for number, copy in enumerate(copies, 1):
        column = copy.need("ID_FIELD", *_IDS)
        rows = np.array([rows_by_id.get(key, -1) for key in copy.labels(column).tolist()], np.int64)
        _refuse_other_sample(sample, copy, rows)
        _refuse_plots_of_many_points(copy, column)
        is_unique = [other.name for other in copies].count(copy.name) == 1
        scheme = _scheme(copy, question, classes)
        if scheme is None and not question:
            scheme = LabelScheme(_survey_question(copy))
        names = copy.optional_texts(copy.pick("INTERPRETER_FIELD") or "email", schema.ASSIGNED)
        shifted = moved(copy, copy.points()) if knows_places(copy) else np.zeros(len(copy), bool)
        notes = copy.optional_texts(schema.NOTE, "confidence_comment")
        answers = zip(rows.tolist(), names, notes, _votes(copy, scheme, vocabulary), shifted)
        for row, name, note, vote, is_moved in progress.each(answers, len(copy)):
            if note:
                ballots.notes.setdefault(row, []).append(note)
            if vote is None or row < 0 or is_moved:
                ballots.leave_out("unlabelled" if vote is None else "unknown_id" if row < 0 else "moved")
            else:
                ballots.cast(name or (copy.name if is_unique else f"{copy.name} ({number})"), row, vote)
    ballots.has_labels = any(
        vote.label is not None for votes in ballots.votes.values() for vote in votes.values()
    )
    if scheme := _scheme(sample, question, classes):
        votes = _votes(sample, scheme, vocabulary)
        own = {row: vote for row, vote in enumerate(votes) if vote and vote.label is not None}
        # Only a team's copies have names that are sure to be those of the earlier merge.
        if all(copy.find(schema.ASSIGNED) for copy in copies):
            own = _add_earlier_votes(ballots, earlier_votes(sample, scheme.field), own, vocabulary)
        progress.check()
        _add_own_labels(ballots, sample, own)
    if len(ballots.votes) > MOST_INTERPRETERS:
        raise InputError(tr("There are over {most} interpreters.", most=MOST_INTERPRETERS))
    return ballots


def earlier_votes(sample: Table, name: str) -> list[dict[str, Label | None]]:
    """By row, what each person answered in that field, if the sample came from a merge."""
    is_label = _is_label(sample, name)
    found = []
    for cell in sample.optional_texts(schema.SAID):
        stored = unpacked(cell, name, is_form=True)
        is_by_field = any(isinstance(value, dict) for value in stored.values())
        said = stored.get(name, {}) if is_by_field else stored if is_label else {}
        found.append({person: parse_label(answer) for person, answer in said.items()})
    return found


def _is_label(table: Table, name: str) -> bool:
    """Whether details that name no field are of this one."""
    asked = (question.field for question in Form.of(table).questions)
    return name.lower() in (schema.REFERENCE, schema.VERDICT) or name not in asked


def _scheme(table: Table, question: str, classes: list[Label]) -> LabelScheme | None:
    if not question:
        return LabelScheme.of(table, table.pick("LABEL_FIELD") or "", classes)
    column = table.find(question)
    return LabelScheme.for_field(table, column, classes) if column else None


def _add_earlier_votes(
    ballots: Ballots, earlier: list[dict[str, Label | None]], own: dict[int, Vote], vocabulary: Vocabulary
) -> dict[int, Vote]:
    """A person's new answer takes the place of their old one. Returns the labels that were given since."""
    later = dict(own)
    for row, said in enumerate(earlier):
        labels = {person: None if label is None else vocabulary(label) for person, label in said.items()}
        if row in own and _follows_from(
            own[row].label, [label for label in labels.values() if label is not None]
        ):
            del later[row]
        for person, label in labels.items():
            if row not in ballots.votes.get(person, {}):
                ballots.cast(person, row, Vote(label, person, "", ""))
                ballots.own += 1
    return later


def _follows_from(label: Label | None, votes: list[Label]) -> bool:
    """Whether a merge would give it: as the outright winner, or as the mean of shares."""
    counts = Counter(votes)
    if counts[label or 0] > max((count for vote, count in counts.items() if vote != label), default=0):
        return True
    *shares, mean = parse_coordinates([*votes, label])
    return bool(shares) and 0 < mean < 1 and bool(np.isclose(np.mean(shares), mean))


def _add_own_labels(ballots: Ballots, sample: Table, own: dict[int, Vote]) -> None:
    """Unless they are already among the votes: the sample is one of the copies, or was merged from them."""
    was_merged = sample.optional_texts(schema.VOTES)
    was_split = sample.find(schema.SAID) and ballots.own
    if not was_split and any(
        all(row in given and given[row].label == vote.label for row, vote in own.items())
        for given in ballots.votes.values()
    ):
        return
    name = sample.name + " (0)" * (sample.name in ballots.votes)
    for row, vote in own.items():
        others = [given[row] for given in ballots.votes.values() if row in given]
        is_known = (was_merged[row] or vote.time) and any(
            (v.label, v.time) == (vote.label, vote.time) for v in others
        )
        if not is_known:
            ballots.cast(name, row, vote)
            ballots.own += 1


def _votes(copy: Table, scheme: LabelScheme | None, vocabulary: Vocabulary) -> list[Vote | None]:
    if scheme is None:
        return [None] * len(copy)
    name = scheme.field
    labels = scheme.labels(copy).mapped(vocabulary)
    is_label = _is_label(copy, name)
    unsure = could_not_tell(copy, name, is_label_field=is_label)
    unsure |= np.array([flag.lower() == "true" for flag in copy.optional_texts("flagged")], bool)
    dates = (
        unpacked(cell, name if is_label else "", is_form=True) for cell in copy.optional_texts(schema.CHIP)
    )
    details = zip(
        copy.optional_texts(schema.INTERPRETER, copy.pick("INTERPRETER_FIELD") or "email"),
        copy.optional_texts(schema.LABELLED_AT, "collection_time"),
        map(_level, copy.optional_texts(schema.CONFIDENCE, *["confidence"] * bool(copy.find("flagged")))),
        (by_field.get(name, "") for by_field in dates),
    )
    return [
        None if label is None and not doubt else Vote(label, *more)
        for label, doubt, more in zip(labels.tolist(), unsure, details)
    ]


def _level(confidence: str) -> str:
    if not confidence.isdecimal():
        return confidence
    return next(
        level for level, least in zip(schema.CONFIDENCES, _LEAST_FOR_CONFIDENCE) if int(confidence) >= least
    )


def _survey_question(copy: Table) -> str:
    """In a Collect Earth Online download, the label's column is headed by the question that was asked."""
    usual = set(map(copy.find, _CEO_COLUMNS.split()))
    questions = [
        n for n in copy.fields.names() if n not in usual and not n.lower().startswith(("pl_", "smpl_"))
    ]
    if copy.find("flagged") and len(questions) == 1:
        return questions[0]
    raise copy.missing(schema.REFERENCE, "LABEL_FIELD")


def _refuse_plots_of_many_points(copy: Table, column: str) -> None:
    """Their labels describe different places, so they are not opinions of one."""
    points = copy.find("sampleid", "sample_id")
    plots = copy.texts(column)
    if points and len(set(zip(plots, copy.texts(points)))) > len(set(plots)):
        raise InputError(
            tr("The plots in “{name}” hold several points each. Keep one point a plot.", name=copy.name)
        )


def _refuse_other_sample(sample: Table, copy: Table, rows: Ints) -> None:
    """All samples number their points from 1, so matching ids prove little. Positions do."""
    matched = rows >= 0
    strange = not matched.any()
    if not strange and sample.has_positions() and copy.has_positions() and not copy.is_polygonal:
        ours = sample.points()
        theirs = copy.points(ours.crs)
        if ours.crs.isValid() == theirs.crs.isValid():
            here, there = (
                ellipsoid.in_space(side) if side.crs.isValid() else np.array([side.x, side.y])
                for side in (ours[rows[matched]], theirs[matched])
            )
            gaps, unrelated = (
                np.linalg.norm(here - np.roll(there, k, axis=1), axis=0) for k in (0, len(there.T) // 2)
            )
            farthest = _FARTHEST_SHARE * np.nanmedian(unrelated) if len(gaps) > 1 else np.inf
            strange = 2 * int(np.sum(gaps > np.fmin(farthest, _FARTHEST_M))) > len(gaps)
    if strange:
        raise InputError(
            tr(
                "The ids or positions in “{name}” do not match the sample. It seems to belong to another.",
                name=copy.name,
            )
        )
