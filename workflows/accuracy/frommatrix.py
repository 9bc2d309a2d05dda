"""The accuracy of a map, from a confusion matrix that was made elsewhere."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...geodata.labels import Labels, in_order
from ...geodata.legend import Legend, Vocabulary
from ...geodata.progress import Progress
from ...geodata.tables.numbers import parse_amounts
from ...geodata.tables.sheets import read_sheets
from ...geodata.tables.source import is_table_file, is_text_file
from ...geodata.tables.stored import read_stored
from ...geodata.tables.table import Table
from ...geodata.tables.textfile import read_text
from ...i18n import tr
from ...metrics.assessment import assess_design
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from ..labels.classtables import SizeUnit, StrataSizes, read_strata, table_legend
from .mapaccuracy import MapAccuracy
from .matrixreader import Matrix, parse_matrix, parse_matrix_text
from .strata import by_map_class, sampled_design


@dataclass(frozen=True)
class MatrixRequest:
    text: str = ""
    file: Path | None = None
    reference_in_rows: bool = False
    areas: str = ""
    strata_table: Table | None = None
    size_unit: SizeUnit = SizeUnit.BY_NAME
    sampled_area_only: bool = False
    confidence: float = 0.95


def assess_given_matrix(request: MatrixRequest, progress: Progress) -> MapAccuracy:
    matrix = _read_matrix(request, progress)
    transposed = matrix.reference_in_rows or request.reference_in_rows
    if transposed and matrix.reference_in_rows is False:
        raise InputError(tr("The matrix says that its rows are the map, but they were set as the reference."))
    if transposed:
        progress.note(tr("The rows were read as the reference, and the columns as the map."))
    matrix, legend, sizes = _classes_and_sizes(request, matrix)
    classes = matrix.classes
    counts = matrix.counts.T if transposed else matrix.counts
    mapped, reference = np.nonzero(counts)
    repeats = counts[mapped, reference]

    design = Design.simple(len(mapped))
    summary = DesignSummary("unweighted")
    mapped_sizes = None
    if sizes is not None:
        rows = Labels(mapped, list(classes))
        design, summary, keys = sampled_design(
            by_map_class(rows, sizes),
            rows,
            legend,
            sampled_area_only=request.sampled_area_only,
            repeats=repeats,
        )
        design = replace(design, stratum_classes=np.array([classes.index(key) for key in keys]))
        mapped_sizes = [sizes.sizes[label] if label in keys else 0.0 for label in classes]
    design = replace(design, repeats=repeats)
    return MapAccuracy(
        subject="" if request.file is None else request.file.name,
        assessment=assess_design(
            design,
            classes,
            mapped,
            reference,
            has_areas=summary.in_hectares,
            confidence=request.confidence,
            step=progress.step,
        ),
        legend=legend,
        design=summary,
        given=int(counts.sum()),
        left_out={},
        size=float(design.sizes.sum()),
        mapped_sizes=mapped_sizes,
    )


def _read_matrix(request: MatrixRequest, progress: Progress) -> Matrix:
    if bool(request.text) == (request.file is not None):
        raise InputError(tr("Either type a matrix or choose a file."))
    if request.file is None:
        return parse_matrix_text(request.text, tr("the matrix"), progress)
    name = f"“{request.file.name}”"
    if is_text_file(request.file):
        return parse_matrix_text(read_text(request.file), name, progress)
    if is_table_file(request.file):
        return parse_matrix(list(read_sheets(request.file, progress).values()), name)
    table = read_stored(request.file)
    if table is None:
        raise InputError(tr("“{name}” cannot be opened.", name=request.file.name))
    names = table.fields.names()
    return parse_matrix([[names, *map(list, zip(*map(table.texts, names)))]], name)


def _classes_and_sizes(request: MatrixRequest, matrix: Matrix) -> tuple[Matrix, Legend, StrataSizes | None]:
    table = request.strata_table
    if table is None and not request.areas:
        return _by_code(matrix), Legend(), None
    if table is None:
        areas = _typed_areas(request.areas)
        matrix = _of_size(matrix, len(areas))
        return matrix, Legend(), StrataSizes(dict(zip(matrix.classes, areas)), {})
    if request.areas:
        raise InputError(tr("Either type the areas or choose a table of them."))
    legend = table_legend(table)
    vocabulary = Vocabulary(legend)
    named = [vocabulary(label) for label in matrix.classes]
    sizes = read_strata(table, vocabulary, named, request.size_unit)
    coded = _by_code(matrix)
    if matrix.labelled:
        return replace(matrix, classes=named), legend, sizes
    if len(sizes.sizes) != len(named) and set(sizes.sizes) <= set(coded.classes):
        return coded, legend, sizes
    # A bare matrix takes the table's classes: codes in rising order, names in the table's order.
    are_codes = all(isinstance(label, int) for label in sizes.sizes)
    classes = in_order(sizes.sizes) if are_codes else list(sizes.sizes)
    return replace(_of_size(matrix, len(classes)), classes=classes), legend, sizes


def _by_code(matrix: Matrix) -> Matrix:
    """Earth Engine has a row for every code from 0, used or not. An empty first row and column show that."""
    used = np.flatnonzero(matrix.counts.any(axis=0) | matrix.counts.any(axis=1))
    if matrix.labelled or used[0] == 0:
        return matrix
    return replace(matrix, classes=[int(code) for code in used], counts=matrix.counts[np.ix_(used, used)])


def _of_size(matrix: Matrix, size: int) -> Matrix:
    coded = _by_code(matrix)
    if size not in (len(coded.classes), len(matrix.classes)):
        raise _mismatch(size, coded)
    return coded if size == len(coded.classes) else matrix


def _typed_areas(text: str) -> list[float]:
    text = text.strip("[] ")
    separator = r"[;,]?\s+|;" if re.search(r"[;\s]", text) else ","
    # Commas between the numbers leave the dot to be the decimal mark.
    has_commas = separator == "," or ", " in text
    return parse_amounts(re.split(separator, text), tr("the areas"), dot_is_decimal=has_commas).tolist()


def _mismatch(areas: int, matrix: Matrix) -> InputError:
    return InputError(
        tr(
            "The matrix has {classes} classes, but {areas} areas were given.",
            classes=len(matrix.classes),
            areas=areas,
        )
    )
