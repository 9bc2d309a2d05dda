"""The cells of a matrix, from typed text and from the reports that programs print."""

from __future__ import annotations

import re

from ...geodata.progress import Progress
from ...geodata.tables.layout import Rows
from ...geodata.tables.textfile import split_cells

_OTB_LABELS = re.compile(r"#(Reference|Produced) labels \(\w+\):(.*)")
_NESTED_LIST = re.compile(r"\[\s*\[[^\"]*\]\s*\]")
_GRASS_PANEL = re.compile(r"Panel #\d+ of \d+\n.*\n *cat#(.*)\n((?: [MAP2 ] +-?\d+\s.*\n)+)")


def cells_of_text(text: str, name: str, progress: Progress) -> Rows:
    """Rows end at line breaks or at "], ["; in a single line, also at semicolons."""
    text = text.replace("\r\n", "\n")
    if panels := _GRASS_PANEL.findall(text):
        return _joined_panels(panels)
    otb = dict(_OTB_LABELS.findall(text))
    # Earth Engine exports the whole matrix in one cell.
    lists = _NESTED_LIST.findall(text)
    text = lists[0] if len(lists) == 1 else _OTB_LABELS.sub("", text)
    text = re.sub(r"\]\s*,?\s*\[", "\n", text).strip("\n ")
    if text.startswith("["):
        text = text.strip("[] \n")
    if "\n" not in text:
        text = text.replace(";", "\n")
    rows, delimiter = split_cells(text, name, progress)
    if delimiter == " " or 2 * sum(len(row) == 1 for row in rows) > len(list(filter(None, rows))):
        rows = [[cell.strip('"') for cell in re.findall(r'"[^"]*"|\S+', line)] for line in text.splitlines()]
    if len(otb) < 2:
        return rows
    body = [[label, *row] for label, row in zip(otb["Reference"].split(","), filter(None, rows))]
    return [["reference", *otb["Produced"].split(",")], *body]


def _joined_panels(panels: list[tuple[str, str]]) -> Rows:
    """GRASS's r.kappa prints a few columns at a time, and spells MAP2 down the margin."""
    rows: dict[str, list[str]] = {"map": []}
    for header, body in panels:
        codes = re.findall(r"-?\d+", header)
        rows["map"] += codes
        for line in body.splitlines():
            code, *counts = line[2:].split()
            rows.setdefault(code, []).extend(counts[: len(codes)])
    return [[label, *cells] for label, cells in rows.items()]
