"""Which rows and columns of a table are classes. Totals and accuracies are known by their arithmetic."""

from __future__ import annotations

import re
from itertools import product
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...geodata.labels import is_total, parse_label, spelling_key
from ...i18n import tr
from ...metrics.arrays import Floats

# Arithmetic cannot tell these from a class that only one side has.
_DERIVED = re.compile(
    r"[up]_?accuracy|[upo]a|kappa|(row|col\w*) ?(total|sum)s?|totals? .*|wi|f-?1?[ -]?score|pixels"
    r"|(mapped )?[aá]rea( ?[(\[_].*)?|(stratum )?weights?( ?[(\[].*)?"
    r"|(user|producer|overall).*acc.*|(omission|commission)( error)?.*|(exatid|acur[aá]cia|صحت|دقت).*"
)
_MOST_MARGINS = 16


class Side(NamedTuple):
    """The rows of a table, or its columns. Blank cells are NaN, and those that are no number infinite."""

    labels: list[str]
    values: Floats


def is_summary(cell: str) -> bool:
    return is_total(cell) or bool(_DERIVED.fullmatch(spelling_key(cell)))


def class_lines(rows: Side, columns: Side, name: str) -> tuple[list[int], list[int]]:
    """The positions of the rows and of the columns that are classes. All from the first margin on are not."""
    down = _candidates(rows, columns)
    across = _candidates(columns, rows)
    ends = [
        range(max(len(side) - _MOST_MARGINS, min(len(side), 2)), len(side) + 1) for side in (down, across)
    ]
    for height, width in sorted(product(*ends), key=sum):
        kept = down[:height], across[:width]
        verdicts = [
            _judge(side, other, lines, inner, outer)
            for side, other, lines, inner, outer in (
                (rows, columns, down, *kept),
                (columns, rows, across, *kept[::-1]),
            )
        ]
        if all(verdicts):
            if "slip" in verdicts:
                raise InputError(
                    tr("A total in {name} is not the sum of its counts. Check them for a slip.", name=name)
                )
            return kept
    return down, across


def _candidates(side: Side, other: Side) -> list[int]:
    """Without the lines that only their names give away, and without totals that come first."""
    lines = [i for i, label in enumerate(side.labels) if is_total(label) or not is_summary(label)]
    if len(lines) > 2 and isinstance(parse_label(side.labels[lines[0]]), str):
        values = np.nan_to_num(side.values[lines], posinf=0)
        if values[0].any() and np.array_equal(values[0], values[1:].sum(axis=0)):
            return lines[1:]
    return lines


def _judge(side: Side, other: Side, lines: list[int], kept: list[int], crossing: list[int]) -> str:
    """Whether the line after those `kept` is a "margin", a total with a "slip", or else a class."""
    if len(kept) == len(lines):
        return "margin"
    line = lines[len(kept)]
    key = spelling_key(side.labels[line])
    opposite = list(map(spelling_key, other.labels))
    if isinstance(parse_label(key), int) or (key and key in (opposite[j] for j in crossing)):
        return ""
    block = np.nan_to_num(side.values[np.ix_(kept, crossing)], posinf=0)
    values = side.values[line, crossing]
    sums = block.sum(axis=0)
    is_lone = key not in opposite
    is_blank = np.isnan(values if is_lone else side.values[line]).all()
    if is_blank or np.array_equal(np.nan_to_num(values), sums):
        return "margin"
    # A mistyped count spoils one total of each side, but the totals still add up to the grand one.
    right = np.sum((values == sums) & (sums > 0)) + np.any(
        np.delete(side.values[line], crossing) == values.sum()
    )
    if 2 * right > len(sums) or (is_total(key) and (is_lone or right)):
        return "slip"
    same = np.equal.outer(
        np.array([spelling_key(side.labels[i]) for i in kept], object), [opposite[j] for j in crossing]
    )
    percents = 100 * (block * same).sum(axis=0) / np.maximum(sums, 1)
    is_accuracy = np.allclose(values, percents, atol=0.51) and percents.min() > 1
    is_error = is_lone and np.allclose(values, 100 - percents, atol=0.51) and values.max() > 2
    is_fractional = np.any(np.nan_to_num(values, posinf=0) % 1) and not np.any(block % 1)
    return "margin" if is_accuracy or is_error or is_fractional else ""
