"""Numbers as people write them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...errors import InputError
from ...i18n import tr
from ...metrics.arrays import Floats
from ..labels import parse_label

_PLAIN = str.maketrans("٫−", ".-", " \u00a0\u202f\u2009'’٬\u200e\u200f")
NUMERIC = re.compile(r"[+-]?[\d.,٫٬ '\u00a0\u202f]*\d[.,]?(e[+-]?\d+)?%?", re.IGNORECASE)
_GROUPED = {
    ".": re.compile(r"[+-]?(?!0)\d{1,3}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?(?!0)\d{1,3}(\.\d{3})+(,\d*)?"),
}


def parse_coordinates(cells: Sequence[Any]) -> Floats:
    """A lone comma is a decimal mark here. A blank becomes NaN, and what is not a number infinite."""
    try:
        return np.array(cells, float)
    except (TypeError, ValueError):
        values = np.array([_read_either(_plain(cell)) for cell in cells], float)
    values[[i for i in np.flatnonzero(np.isnan(values)).tolist() if parse_label(cells[i]) is not None]] = (
        np.inf
    )
    return values


def parse_amounts(
    cells: Sequence[Any], where: str, *, whole: bool = False, dot_is_decimal: bool = True
) -> Floats:
    """Areas or counts, perhaps with thousands separators. Blanks become NaN.

    The cells together decide which mark is the decimal one. `dot_is_decimal` settles 1.200 where
    nothing else does, as in a comma-separated file. Nothing settles 1,200 unless it must be `whole`.
    """
    if all(isinstance(cell, (int, float)) for cell in cells):
        readings = {".": np.array(cells, float)}
        texts = []
        given = ~np.isnan(readings["."])
    else:
        texts = ["" if parse_label(cell) is None else _plain(cell) for cell in cells]
        readings = {mark: np.array([_read(text, mark) for text in texts], float) for mark in ".,"}
        given = np.array([bool(text) for text in texts], bool)

    def faults(values: Floats) -> list[str]:
        sound = np.isfinite(values) & (values >= 0) & ((values == np.round(values)) | (not whole))
        return [str(cells[i]).strip() for i in np.flatnonzero(given & ~sound).tolist()]

    possible = [values for values in readings.values() if not faults(values)]
    if not possible:
        value = min(map(faults, readings.values()), key=len)[0]
        if whole:
            raise InputError(
                tr("“{value}” in {where} is not a whole number of 0 or more.", value=value, where=where)
            )
        raise InputError(tr("“{value}” in {where} is not a number of 0 or more.", value=value, where=where))
    unsure = [texts[i] for i in np.flatnonzero(given & (possible[0] != possible[-1]))]
    if unsure and whole:
        # Counts are written with decimals either all alike or not at all, so a lone 1.000 is a thousand.
        all_alike = all(re.search("[.,]", text) for text in texts if text)
        return np.minimum(*possible) if all_alike else np.maximum(*possible)
    if unsure and (not dot_is_decimal or "," in unsure[0]):
        raise InputError(
            tr(
                "“{value}” in {where} could have decimals or a thousands separator. Write the numbers "
                "without thousands separators, or with another number of decimals.",
                value=unsure[0],
                where=where,
            )
        )
    return possible[0]


def _plain(cell: Any) -> str:
    return unicodedata.normalize("NFKC", str(cell)).translate(_PLAIN)


def _read_either(text: str) -> float:
    """The last mark is the decimal one, unless it repeats."""
    last = max(".,", key=text.rfind)
    return _read(text, last if text.count(last) < 2 else ".,".replace(last, ""))


def _read(text: str, decimal_mark: str) -> float:
    other = "," if decimal_mark == "." else "."
    if other in text and not _GROUPED[decimal_mark].fullmatch(text):
        return math.nan
    try:
        return float(text.replace(other, "").replace(",", "."))
    except ValueError:
        return math.nan
