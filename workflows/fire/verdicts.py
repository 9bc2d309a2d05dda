"""What an interpreter says of a fire point: the smallest circle with burn evidence, or none."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, spelling_key
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...i18n import brief, listed, tr
from ...metrics.arrays import Ints
from ..labels import schema
from ..labels.labelscheme import LabelScheme

USUAL_RADII = (1500.0, 3000.0, 6000.0)
MOST_RADII = 10
_NONE = {
    schema.NO_EVIDENCE,
    "no",
    "no evidence",
    "sem evidência",
    "sem evidencia",
    "nenhuma",
    "nenhum",
    "بدون نشانه",
}
_UNOBSERVABLE = {
    schema.NOT_OBSERVABLE,
    "not observable",
    "cloud",
    "não observável",
    "nuvem",
    "غیرقابل مشاهده",
    "ابر",
}
_DISTANCE = re.compile(r"(?:<=?|≤|within)? ?(\d+(?:[.,٫]\d+)?) ?(km|m)?")
_UNSEEN = -2
_BLANK = -1


def checked_radii(radii: Sequence[float]) -> list[float]:
    # The least radius also catches kilometres, and commas between thousands.
    if not 0 < len(radii) <= MOST_RADII or not all(10 <= radius <= 100_000 for radius in radii):
        raise InputError(
            tr(
                "Give from 1 to {most} radii in metres, each from 10 to 100000, such as 1500, 3000, 6000.",
                most=MOST_RADII,
            )
        )
    return sorted(set(radii))


def stored_radii(table: Table) -> list[float]:
    column = table.find(schema.RADII)
    texts = table.labels(column).distinct() if column else []
    if len(texts) > 1 or not all(re.fullmatch(r"\d+(\.\d+)?( \d+(\.\d+)?)*", str(text)) for text in texts):
        raise InputError(
            tr(
                "The radii in {where} must be the same for all points, as in 1500 3000 6000.",
                where=table.where(str(column)),
            )
        )
    return checked_radii([float(word) for word in str(texts[0]).split()]) if texts else list(USUAL_RADII)


def radius_code(radius: float) -> str:
    return f"{radius:g}"


def within(radius: float) -> str:
    return tr("Within {distance} km", distance=brief(radius / 1000))


def verdict_choices(radii: Sequence[float]) -> list[tuple[Label, str]]:
    rings: list[tuple[Label, str]] = [(radius_code(radius), within(radius)) for radius in radii]
    return [*rings, (schema.NO_EVIDENCE, tr("No evidence")), (schema.NOT_OBSERVABLE, tr("Not observable"))]


def read_verdicts(table: Table, radii: Sequence[float]) -> tuple[Ints, Sieve]:
    """The ring numbers of the points that have a verdict. Radii may be in metres or kilometres."""
    column = table.need("VERDICT_FIELD", schema.VERDICT, "veredito", "ring")

    def ring(label: Label | None) -> int:
        key = "" if label is None else spelling_key(str(label))
        if not key or key in _NONE | _UNOBSERVABLE:
            return _BLANK if not key else len(radii) if key in _NONE else _UNSEEN
        found = _DISTANCE.fullmatch(key)
        units = {"m": [1], "km": [1000], None: [1, 1000]}[found[2]] if found else []
        for unit in units if found else []:
            for index, radius in enumerate(radii):
                if found and math.isclose(float(re.sub("[,٫]", ".", found[1])) * unit, radius):
                    return index
        choices = listed(code for code, _ in verdict_choices(radii))
        raise InputError(
            tr(
                "“{value}” in {where} is not a verdict. Use one of: {choices}.",
                value=str(label),
                where=table.where(column),
                choices=choices,
            )
        )

    labels = table.labels(column)
    rings = np.array([ring(label) for label in labels.values], np.int64)[labels.positions]
    sieve = Sieve(len(table))
    sieve.drop("not_observable", rings == _UNSEEN)
    if column == table.find("ring") and table.find("dist_m") and (reasons := table.find("left_out")):
        # In the output of a verification, a point that was judged and has no ring has no evidence.
        sieve.drop("not_judged", ~table.labels(reasons).blank())
        rings[rings == _BLANK] = len(radii)
    else:
        LabelScheme.for_field(table, column).drop_unlabelled(table, sieve)
    if not sieve.kept.any():
        raise InputError(tr("No point of “{name}” has a verdict yet.", name=table.name))
    return rings[sieve.kept], sieve
