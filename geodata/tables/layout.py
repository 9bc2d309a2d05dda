"""Where the table lies among the cells of a file: its sheet, its column names and its rows."""

from __future__ import annotations

from statistics import median_low

import numpy as np

from ...errors import InputError
from ...i18n import listed, tr
from ...metrics.arrays import Floats
from ..labels import is_total, parse_label
from .numbers import NUMERIC, parse_coordinates

Rows = list[list[str]]

_PREVIEW_ROWS = 60
_LONGEST_UNIT = 10
# Totals are often those of the numbers before they were rounded.
_TOTAL_TOLERANCE = 1e-3


def main_sheet(sheets: dict[str, Rows], name: str) -> Rows:
    """The first with a table of numbers, before any of notes. Two tables of one form need a choice."""
    tables = {}
    for title, rows in sheets.items():
        filled = _filled(rows)
        if sum(_count(row) > 1 for row in filled[:_PREVIEW_ROWS]) > 1:
            tables[title] = filled[_header_row(filled) :]
    if not tables:
        return max(sheets.values(), key=len, default=[])
    first = max(tables.values(), key=lambda rows: any(_kind(cell) is float for cell in rows[1]))
    alike = [title for title, rows in tables.items() if rows[0] == first[0]]
    if len(alike) > 1:
        raise several_tables(name, alike)
    return first


def several_tables(name: str, titles: list[str]) -> InputError:
    return InputError(
        tr(
            "“{name}” holds several tables with the same columns: {tables}. Add the one that you mean as a "
            "layer, or give its path as {path}",
            name=name,
            tables=listed(titles),
            path=f"{name}|layername={titles[0]}",
        )
    )


def split_header(rows: Rows, name: str, *, may_name_rows: bool = False) -> tuple[list[str], Rows]:
    """The column names and the rows under them, without titles above or totals below.

    R writes a name before each row, and none above them.
    """
    rows = _filled(rows)
    if not rows:
        raise InputError(tr("“{name}” is empty.", name=name))
    start = _header_row(rows)
    header = rows[start]
    rows = rows[start + 1 :]
    if may_name_rows and all(len(row) == len(header) + 1 and row[-1] for row in rows[:_PREVIEW_ROWS]):
        header = ["", *header]
    body = []
    width = len(header)
    for row in rows:
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise InputError(
                    tr(
                        "A row of “{name}” has more cells than there are column names: {row}. Put quotes "
                        "around cells that hold the separator.",
                        name=name,
                        row=" | ".join(row)[:200],
                    )
                )
            row = (row + [""] * width)[:width]
        if row != header:
            body.append(row)
    if len(body) > 1 and _is_of_units(body):
        del body[0]
    while len(body) > 1 and _is_footer(body):
        body.pop()
    if not body:
        raise InputError(tr("“{name}” is empty.", name=name))
    return [cell.strip() for cell in header], body


def is_sum(total: float, parts: Floats) -> bool:
    return len(parts) > 1 and bool(np.isclose(total, np.nansum(parts), rtol=_TOTAL_TOLERANCE, atol=0))


def _filled(rows: Rows) -> Rows:
    return [row for row in rows if "".join(row).strip()]


def _count(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _header_row(rows: Rows) -> int:
    """A title has fewer cells than the rows of the table."""
    filled = list(map(_count, rows[:_PREVIEW_ROWS]))
    usual = median_low(filled[len(filled) // 2 :])
    enough = max(min(usual, 2), usual // 2 + 1)
    return next(
        (i for i, count in enumerate(filled) if count >= enough and not rows[i][0].startswith("# ")), 0
    )


def _is_of_units(body: Rows) -> bool:
    """Whether the first row holds nothing but short words above columns of numbers."""
    below = [set(map(_kind, column)) - {None} for column in zip(*body[1:_PREVIEW_ROWS])]
    return all(
        parse_label(cell) is None or (_kind(cell) is str and usual == {float} and len(cell) < _LONGEST_UNIT)
        for cell, usual in zip(body[0], below)
    )


def _is_footer(body: Rows) -> bool:
    """Whether the last row is unlike those above it, and is a note or sums or counts them."""
    last = body[-1]
    kinds = list(map(_kind, last))
    above = [set(map(_kind, column)) for column in zip(*body[-_PREVIEW_ROWS:-1])]
    if all(kind in usual for kind, usual in zip(kinds, above)):
        return False
    if any(map(is_total, last[:2])):
        return True
    # A blank, or a first note in a column of notes, is no sign of a footer.
    if not any(kind and {str, float} & usual and kind not in usual for kind, usual in zip(kinds, above)):
        return False
    numbers = [parse_coordinates([row[j] for row in body]) for j, kind in enumerate(kinds) if kind is float]
    if not numbers:
        return _count(last) == 1 < len(last)
    return all(values[-1] == len(body) - 1 > 9 or is_sum(values[-1], values[:-1]) for values in numbers)


def _kind(cell: str) -> type | None:
    return None if not cell.strip() else float if NUMERIC.fullmatch(cell.strip()) else str
