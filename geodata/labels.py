"""Class labels, however they were typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Union

import numpy as np
from qgis.core import NULL

from ..errors import InputError
from ..i18n import tr
from ..metrics.arrays import Array, Flags, Ints

Label = Union[int, str]

MOST_CLASSES = 1000

_WHOLE = re.compile(r"([+-]?\d+)(?:[.,٫]0*)?")
_SCIENTIFIC = re.compile(r"[+-]?\d(\.\d+)?e[+-]\d\d")
_BLANKS = {"", "-", "na", "n/a", "#n/a", "nan", "null", "<null>"}
_TOTALS = {"total", "totals", "sum", "soma", "totais", "grand total", "total geral", "جمع", "مجموع", "جمع کل"}
# Arabic keyboards give other code points for two Persian letters; the joiners and marks are invisible.
_LOOKALIKES = str.maketrans("يك\u200c−", "یک -", "\u200b\u200e\u200f\ufeff")
_FULL_WIDTH = {0xFEE0 + code: code for code in range(ord("!"), ord("~") + 1)}


def parse_label(value: Any) -> Label | None:
    """A whole number in any spelling becomes an int, and a blank becomes None.

    >>> [parse_label(cell) for cell in (1.0, " 1 ", "1,0", "۱", " Open  water", "")]
    [1, 1, 1, 1, 'Open water', None]
    """
    if type(value) is int:
        return value
    if value is None or value == NULL:
        return None
    text = " ".join(unicodedata.normalize("NFC", str(value)).translate(_FULL_WIDTH).split())
    key = spelling_key(text)
    if _SCIENTIFIC.fullmatch(key) and float(key).is_integer():
        return int(float(key))
    whole = _WHOLE.fullmatch(key)
    return int(whole[1]) if whole else None if key in _BLANKS else text


@lru_cache(maxsize=1 << 14)
def spelling_key(text: str) -> str:
    """What two spellings of one name have in common."""
    key = " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).casefold().split())
    return key[:-1] if key[-1:] == "." and key[-2:-1].isalpha() else key


def is_total(cell: object) -> bool:
    return isinstance(cell, str) and spelling_key(cell).rstrip(":") in _TOTALS


def in_order(labels: Iterable[Label]) -> list[Label]:
    """The distinct labels: codes by value, then names."""
    return sorted(
        set(labels), key=lambda c: (1, 0, c.casefold(), c) if isinstance(c, str) else (0, c, "", "")
    )


def factorize(cells: Sequence[Any]) -> tuple[Ints, list[Any]]:
    """Each cell's position among the distinct cells, so that each is parsed only once."""
    position = {cell: index for index, cell in enumerate(dict.fromkeys(cells))}
    return np.fromiter(map(position.__getitem__, cells), np.int64, len(cells)), list(position)


def refuse_too_many(classes: int, source: str) -> None:
    if classes > MOST_CLASSES:
        raise InputError(
            tr(
                "“{name}” has over {most} distinct values, so they cannot be classes. Reclassify it first.",
                name=source,
                most=MOST_CLASSES,
            )
        )


@dataclass(frozen=True)
class Labels:
    """A column of labels, as positions in a list of values. None is a blank."""

    positions: Ints
    values: list[Label | None]

    @classmethod
    def parse(cls, cells: Sequence[Any]) -> Labels:
        positions, distinct = factorize(cells)
        return cls(positions, [parse_label(cell) for cell in distinct])

    def __getitem__(self, rows: Array) -> Labels:
        return Labels(self.positions[rows], self.values)

    def mapped(self, change: Callable[[Label], Label | None]) -> Labels:
        return Labels(self.positions, [None if value is None else change(value) for value in self.values])

    def equal_to(self, label: Label | None) -> Flags:
        return np.array([value == label for value in self.values], bool)[self.positions]

    def blank(self) -> Flags:
        return self.equal_to(None)

    def distinct(self) -> list[Label]:
        used = (self.values[i] for i in np.flatnonzero(np.bincount(self.positions)))
        return in_order(value for value in used if value is not None)

    def numbered(self, order: Sequence[Label] | None = None) -> Ints:
        """Each label's position in `order` (by default, among the distinct labels), or -1."""
        place: dict[Label | None, int] = {
            c: i for i, c in enumerate(self.distinct() if order is None else order)
        }
        return np.array([place.get(value, -1) for value in self.values], np.int64)[self.positions]

    def tolist(self) -> list[Label | None]:
        return np.array(self.values, object)[self.positions].tolist()
