"""Delimited text, as programs export it and as people save it."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from ...errors import InputError
from ...i18n import tr
from ..progress import Progress

SUFFIXES = (".csv", ".tsv", ".txt")
# In order of trust: commas also occur inside numbers.
_DELIMITERS = "\t;|,"
_PREVIEW_ROWS = 60
_FORMULA = re.compile(r"[=+\-@\t\r]")
_NUMBER = re.compile(r"[+-]?[\d.,]+(e[+-]?\d+)?", re.IGNORECASE)


def read_text(path: Path, encoding: str = "") -> str:
    """With no encoding, UTF-8 or whichever Unicode form the file's mark names."""
    data = path.read_bytes()
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
    except UnicodeError:
        raise InputError(
            tr("“{name}” is not UTF-8 text. Save it again as “CSV UTF-8”.", name=path.name)
        ) from None


def split_cells(text: str, name: str, progress: Progress) -> tuple[list[list[str]], str]:
    """The rows, and the delimiter that divides them most evenly."""
    text = re.sub(r'\A"?sep=."?.*\n', "", text)
    try:
        delimiter = _delimiter(text[:100_000])
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = list(progress.each(reader, text.count("\n")))
    except csv.Error as error:
        raise InputError(
            tr(
                "“{name}” cannot be read as a table, perhaps because a quote is never closed: {cause}",
                name=name,
                cause=error,
            )
        ) from None
    if '"' in text:
        _refuse_open_quote(rows, text, delimiter, name)
    if "'" in text:
        rows = [[_unguarded(cell) for cell in row] for row in rows]
    return rows, delimiter


def _delimiter(text: str) -> str:
    def widths(delimiter: str) -> list[int]:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        return [len(row) for row in islice(filter(None, rows), _PREVIEW_ROWS)]

    def evenness(delimiter: str) -> int:
        return max(Counter(width for width in widths(delimiter) if width > 1).values(), default=0)

    best = max(_DELIMITERS, key=evenness)
    # Names have spaces too, so spaces divide only what nothing else does.
    lines = len(widths(" "))
    if 2 * evenness(best) < lines and 2 * evenness(" ") > lines and widths(" ")[0] > 1:
        return " "
    return best if evenness(best) else ","


def _refuse_open_quote(rows: list[list[str]], text: str, delimiter: str, name: str) -> None:
    """It makes one cell of all that follows: up to the next quote, or to the end of the file."""
    marks = max(max(map(len, rows[:_PREVIEW_ROWS])) - 1, 1)
    broken = [cell for row in rows if "\n" in "".join(row) for cell in row if "\n" in cell]
    for cell in broken:
        first, *rest = cell.split("\n")
        if text.endswith(f'"{cell}') or any(line.count(delimiter) >= marks for line in rest):
            raise InputError(
                tr(
                    "A quote in “{name}” is never closed, and hides the rows after it. Close or remove the "
                    "one before: {text}",
                    name=name,
                    text=first[:80],
                )
            )


def guarded(cell: object) -> object:
    """Keep a spreadsheet from running text as a formula. Reading undoes this."""
    risky = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if risky else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell
