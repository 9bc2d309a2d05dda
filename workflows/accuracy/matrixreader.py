"""A confusion matrix, from the ways in which people type one and programs export one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import chain, groupby

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, factorize, in_order, parse_label, refuse_too_many
from ...geodata.legend import Legend, Vocabulary
from ...geodata.progress import Progress
from ...geodata.tables.layout import Rows
from ...geodata.tables.numbers import NUMERIC, parse_amounts, parse_coordinates
from ...i18n import listed, tr
from ...metrics.arrays import Floats
from .matrixforms import cells_of_text
from .matrixmargins import Side, class_lines, is_summary
from .matrixsides import reference_in_rows, without_side

_GROUPED = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")
# ArcGIS numbers the rows of its table in a column before the labels.
_ROW_NUMBER = re.compile(r"(OBJECT|F|O)ID_?")


@dataclass(frozen=True)
class Matrix:
    """Square, as it was written. `reference_in_rows` is None unless the source says."""

    classes: list[Label]
    counts: Floats
    labelled: bool
    reference_in_rows: bool | None = None


def parse_matrix_text(text: str, name: str, progress: Progress) -> Matrix:
    return parse_matrix([cells_of_text(text, name, progress)], name)


def parse_matrix(sheets: list[Rows], name: str) -> Matrix:
    """The one matrix of counts in the sheets, whether it fills one or is a section of a longer report."""
    found = []
    problems = []
    for sheet in sheets:
        sections = [
            list(rows)
            for is_filled, rows in groupby(sheet, lambda row: any(map(str.strip, row)))
            if is_filled
        ]
        for parts in ([sheet], sections if len(sections) > 1 else []):
            matrices = []
            for part in parts:
                try:
                    matrices.append(_parse(part, name))
                except InputError as problem:
                    problems.append(str(problem))
            found += matrices
            if matrices:
                break
    if len(found) > 1:
        raise InputError(tr("There is more than one matrix in {name}. Keep only one.", name=name))
    if not found:
        none = str(_no_matrix(name))
        raise InputError(next((problem for problem in problems if problem != none), none))
    return found[0]


def _parse(cells: Rows, name: str) -> Matrix:
    refuse_too_many(len(cells) // 4, name)
    rows, caption = _block(cells, name)
    header, stub, body = _margins(rows, name)
    refuse_too_many(len(body) - 3, name)
    stub, of_rows = without_side(stub)
    heads, of_columns = without_side(header[1:])
    values = _rough(list(chain.from_iterable(body))).reshape(len(body), -1)
    down, across = class_lines(
        Side(stub or ["0"] * len(values), values), Side(heads or ["0"] * values.shape[1], values.T), name
    )
    if not down or not across:
        raise _no_matrix(name)
    counts = _counts([[body[i][j] for j in across] for i in down], name)

    vocabulary = Vocabulary(Legend())
    row_labels = [vocabulary(_label(stub[i], name)) for i in down if stub]
    column_labels = [vocabulary(_label(heads[j], name)) for j in across if heads]
    if any(len(set(labels)) < len(labels) for labels in (row_labels, column_labels)):
        raise InputError(tr("A class is named twice in {name}.", name=name))
    if header and stub:
        classes, counts = _aligned(row_labels, column_labels, counts, name)
    else:
        counts = _square(counts, len(row_labels or column_labels), name)
        classes = row_labels or column_labels or list(range(1, len(counts) + 1))
    if not counts.any():
        raise _no_matrix(name)
    margins = [text for j, text in enumerate(heads) if j not in across]
    side = reference_in_rows("".join(header[:1]), of_rows, of_columns or caption, margins)
    return Matrix(classes, counts, bool(header or stub), side)


def _rough(cells: list[str]) -> Floats:
    """Each cell by itself, as a count if it can be one."""
    positions, cells = factorize(cells)
    plain = [
        re.sub(r"(?<=\d)[.,](?=\d{3}(\D|$))", "", cell) if _GROUPED.fullmatch(cell) else cell
        for cell in cells
    ]
    return parse_coordinates([cell.rstrip("%") for cell in plain])[positions]


def _counts(cells: Rows, name: str) -> Floats:
    positions, flat = factorize(list(chain.from_iterable(cells)))
    try:
        counts = parse_amounts(flat, name, whole=True)[positions].reshape(len(cells), -1)
    except InputError as problem:
        if np.count_nonzero(np.nan_to_num(_rough(flat), posinf=0) % 1) < 2:
            raise
        raise InputError(
            tr(
                "{problem} The matrix must hold counts of points: shares and areas do not say how many there "
                "were, and every interval depends on that.",
                problem=problem,
            )
        ) from None
    # Pivot tables leave zeros blank, but a blank on the diagonal is more likely a slip.
    if np.isnan(np.diag(counts)).any():
        raise InputError(tr("A cell on the diagonal of {name} is blank. Write its count, or 0.", name=name))
    return np.nan_to_num(counts)


def _margins(rows: list[list[str]], name: str) -> tuple[list[str], list[str], list[list[str]]]:
    """The header with its corner cell, the row labels, and the cells that they frame. Either may be empty."""
    first = rows[0]
    only_text = _is_text(first[0]) and all(not _is_text(row[0]) or is_summary(row[0]) for row in rows[1:])
    has_header = only_text or not first[0] or any(map(_is_text, first[1:])) or _codes_lead(rows)
    header, body = (first, rows[1:]) if has_header else ([], rows)
    if (
        header
        and len(body) > 1
        and _is_text(body[0][0])
        and not any(body[0][1:])
        and body[0][0] not in header
    ):
        # pandas names the columns in the corner, and the rows on a line of their own.
        header = [f"{body[0][0]}/{header[0]}", *header[1:]]
        body = body[1:]
    if header and len(header) == len(body[0]) - 1:
        header = ["", *header]
    width = len(header or first)
    if any(len(row) > width or (len(row) < width and not is_summary(row[0])) for row in body):
        raise InputError(tr("The rows of {name} do not all have the same number of cells.", name=name))
    body = [row + [""] * (width - len(row)) for row in body]
    if header and _ROW_NUMBER.fullmatch(header[0]):
        header = header[1:]
        body = [row[1:] for row in body]
    if any(_is_text(row[0]) for row in body) or (header and _has_corner(header, body)):
        return header, [row[0] for row in body], [row[1:] for row in body]
    return header and ["", *header], [], body


def _block(cells: Rows, name: str) -> tuple[list[list[str]], str]:
    """The rows of the table itself, without titles and empty margins, and any caption over its columns."""
    clean = {
        cell: "" if parse_label(cell) is None else cell.strip() for cell in set(chain.from_iterable(cells))
    }
    rows = [list(map(clean.__getitem__, row)) for row in cells]
    filled = [sum(map(bool, row)) for row in rows]
    numeric = [
        i for i, row in enumerate(rows) if filled[i] > 1 and any(NUMERIC.fullmatch(c) for c in row[1:])
    ]
    if len(numeric) < 2:
        raise _no_matrix(name)
    # A title has fewer cells than any row of the table could.
    enough = max(max(filled[i] for i in numeric) // 2, 2)
    start = next(i for i in numeric if filled[i] >= enough)
    if start and filled[start - 1] >= enough and not rows[start - 1][0].startswith("# "):
        start -= 1
    elif start > 1 and filled[start - 1] == 1 and filled[start - 2] > enough:
        start -= 2
    caption = "".join(rows[start - 1][1:]) if start else ""
    rows = [row for row in rows[start : numeric[-1] + 1] if any(row)]
    used = [j for j in range(max(map(len, rows))) if any(j < len(row) and row[j] for row in rows)]
    return [[row[j] for j in used if j < len(row)] for row in rows], caption


def _codes_lead(rows: list[list[str]]) -> bool:
    """Whether a first row of numbers holds class codes: it is one cell short, or rises above a square."""
    codes = [parse_label(cell) for cell in rows[0]]
    rising = all(isinstance(code, int) for code in codes) and codes == in_order(
        c for c in codes if c is not None
    )
    return rising and len(rows) == len(codes) + 1 and len(rows[1]) in (len(codes), len(codes) + 1)


def _has_corner(header: list[str], body: list[list[str]]) -> bool:
    """Whether the first column holds codes, as it does when the header has a cell too many for a square."""
    classes = [cell for cell in header if not is_summary(cell)]
    codes = {parse_label(cell) for cell in header[1:]}
    return (
        not header[0]
        or len(classes) > len(body)
        or (_is_text(header[0]) and parse_label(body[0][0]) in codes)
    )


def _aligned(down: list[Label], across: list[Label], counts: Floats, name: str) -> tuple[list[Label], Floats]:
    """Join rows to columns by label, so that either may lack a class or have another order."""
    classes = list(dict.fromkeys([*down, *across]))
    # Where both sides have a name that the other lacks, it is more likely one class spelt two ways.
    codes = set(down) & set(across) and all(isinstance(label, int) for label in classes)
    if len(classes) > max(len(down), len(across)) and not codes:
        raise InputError(
            tr(
                "The rows and columns of {name} name different classes. Rows: {rows}. Columns: {columns}.",
                name=name,
                rows=listed(down),
                columns=listed(across),
            )
        )
    classes = next((side for side in (down, across) if len(side) == len(classes)), in_order(classes))
    square = np.zeros((len(classes), len(classes)))
    square[np.ix_([classes.index(c) for c in down], [classes.index(c) for c in across])] = counts
    return classes, square


def _square(counts: Floats, labels: int, name: str) -> Floats:
    """Without totals that carry no caption. They are known by being the sums of the rest."""
    sums_across = counts.shape[1] > 2 and np.array_equal(counts[:, :-1].sum(axis=1), counts[:, -1])
    sums_down = len(counts) > 2 and np.array_equal(counts[:-1].sum(axis=0), counts[-1])
    trims = [(True, True), (False, False), (True, False), (False, True)]
    for down, across in trims:
        rest = counts[: len(counts) - down, : counts.shape[1] - across]
        if down <= sums_down and across <= sums_across and rest.shape == (labels or len(rest),) * 2:
            top = rest[0, 1:]
            left = rest[1:, 0]
            rising = len(rest) > 2 and np.array_equal(top, left) and (np.diff(top) > 0).all()
            if rising and not labels and rest[0, 0] <= top[0]:
                raise InputError(
                    tr(
                        "The first row and column of {name} look like class codes. Leave the corner cell "
                        "empty.",
                        name=name,
                    )
                )
            return rest
    raise InputError(
        tr(
            "{name} has {rows} rows and {columns} columns of counts. It must be square, or name its classes.",
            name=name,
            rows=len(counts),
            columns=counts.shape[1],
        )
    )


def _is_text(cell: str) -> bool:
    return bool(cell) and not NUMERIC.fullmatch(cell.lower())


def _label(cell: str, name: str) -> Label:
    """ArcGIS writes class 3 as C_3."""
    label = parse_label(re.sub(r"^C_(?=\d+$)", "", cell))
    if label is None:
        raise InputError(tr("A row or column of {name} has no class name.", name=name))
    return label


def _no_matrix(name: str) -> InputError:
    return InputError(
        tr("No matrix of counts was found in {name}. Write one like this: 45 5; 20 80", name=name)
    )
