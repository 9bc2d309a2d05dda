"""What the dock says of a sample and of its current point."""

from __future__ import annotations

from ..geodata.labels import parse_label
from ..i18n import tr
from ..workflows.labels import schema
from .session import Session


def point_heading(session: Session, *, is_blind: bool) -> str:
    state = session.value(schema.STATE)
    parts = [tr("Point {number}", number=str(parse_label(session.value(schema.ID)) or session.position + 1))]
    if state == schema.CANNOT_TELL:
        parts.append(tr("The interpreter could not tell"))
    if seen := session.value("seen_utc"):
        parts.append(tr("Seen {time} UTC", time=str(seen).replace("T", " ")))
    if state == schema.DISPUTED:
        parts.append(tr("Votes: {votes}", votes=str(session.value(schema.VOTES))))
    if not is_blind and (mapped := parse_label(session.value(schema.MAP_CLASS))) is not None:
        parts.append(tr("Map: {name}", name=session.legend.name(mapped)))
    return " · ".join(parts)


def first_advice(session: Session) -> str:
    advice = [] if session.classes else [tr("Add the classes first.")]
    fields = session.layer.fields()
    # Such a field may hold labels that were begun elsewhere, but its name is no licence to write to it.
    likely = [index for index in map(fields.lookupField, schema.LABEL_FIELDS) if index >= 0]
    if likely and fields.lookupField(session.field) < 0:
        advice.append(
            tr(
                "Labels will go to a new field, “{field}”. To go on with “{other}” instead, press Stop and "
                "choose it.",
                field=session.field,
                other=fields[likely[0]].name(),
            )
        )
    return " ".join(advice)
