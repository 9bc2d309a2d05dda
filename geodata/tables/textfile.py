"""Delimited text, as programs export it and as people save it."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import median_low

from ...errors import InputError
from ...i18n import tr
from ..labels import is_total
from ..progress import Progress

SUFFIXES = (".csv", ".tsv", ".txt")
# In order of trust: commas also occur inside numbers.
_DELIMITERS = "\t;|,"
_PREVIEW_ROWS = 60
_FORMULA = re.compile(r"[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?[\d.,]+(e[+-]?\d+)?", re.IGNORECASE)


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    try:
        return path.read_text(encoding)
    except UnicodeError:
        raise InputError(
            tr("“{name}” is not UTF-8 text. Save it again as “CSV UTF-8”.", name=path.name)
        ) from None


def split_cells(text: str, name: str, progress: Progress) -> tuple[list[list[str]], str]:
    """The rows that hold anything, and the delimiter that divides them most evenly."""
    text = re.sub(r'\A"?sep=."?.*\n', "", text)

    def evenness(delimiter: str) -> int:
        rows = islice(csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter), _PREVIEW_ROWS)
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    try:
        delimiter = max(_DELIMITERS, key=evenness) if any(map(evenness, _DELIMITERS)) else ","
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = [
            row
            for batch in progress.batches(reader, text.count("\n"))
            for row in batch
            if "".join(row).strip()
        ]
    except csv.Error as error:
        raise InputError(tr("“{name}” cannot be read as a table: {cause}", name=name, cause=error)) from None
    if "'" in text:
        rows = [[_unguarded(cell) for cell in row] for row in rows]
    return rows, delimiter


def split_header(rows: list[list[str]], name: str) -> tuple[list[str], list[list[str]]]:
    """The column names and the rows under them. Titles above them and totals below are passed over."""
    if not rows:
        raise InputError(tr("“{name}” is empty.", name=name))
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows[:_PREVIEW_ROWS]]
    usual = median_low(filled[len(filled) // 2 :])
    enough = max(min(usual, 2), usual // 2 + 1)
    starts = (i for i, count in enumerate(filled) if count >= enough and not rows[i][0].startswith("# "))
    start = next(starts, 0)
    header = rows[start]
    body = []
    width = len(header)
    for row in rows[start + 1 :]:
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
    if body and any(map(is_total, body[-1][:2])):
        body.pop()
    if not body:
        raise InputError(tr("“{name}” is empty.", name=name))
    return [cell.strip() for cell in header], body


def guarded(cell: object) -> object:
    """Keep a spreadsheet from running text as a formula. Reading undoes this."""
    risky = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if risky else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell
