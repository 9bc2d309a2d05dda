"""The accuracy of a map, from a confusion matrix that was made elsewhere."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, Labels, in_order
from ...geodata.legend import Legend, Vocabulary
from ...geodata.opening import open_vector
from ...geodata.progress import Progress
from ...geodata.tables.numbers import parse_amounts
from ...geodata.tables.source import is_text_file
from ...geodata.tables.table import Table
from ...geodata.tables.textfile import read_text
from ...i18n import tr
from ...metrics.assessment import assess_design
from ...metrics.design import Design
from ...metrics.summary import DesignSummary
from ..labels.classtables import StrataSizes, read_strata, table_legend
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
    sampled_area_only: bool = False
    confidence: float = 0.95


def assess_given_matrix(request: MatrixRequest, progress: Progress) -> MapAccuracy:
    matrix = _read_matrix(request, progress)
    transposed = matrix.reference_in_rows or request.reference_in_rows
    if transposed and matrix.reference_in_rows is False:
        raise InputError(tr("The matrix says that its rows are the map, but they were set as the reference."))
    if transposed:
        progress.note(tr("The rows were read as the reference, and the columns as the map."))
    counts = matrix.counts.T if transposed else matrix.counts
    mapped, reference = np.nonzero(counts)
    repeats = counts[mapped, reference]
    classes, legend, sizes = _classes_and_sizes(request, matrix)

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
            design, classes, mapped, reference, has_areas=summary.in_hectares, confidence=request.confidence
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
    sheet = open_vector(str(request.file))
    # OGR numbers the columns of a sheet that has no header.
    header = ["" if re.fullmatch(r"Field\d+", column) else column for column in sheet.fields().names()]
    return parse_matrix([header, *(feature.attributes() for feature in sheet.getFeatures())], name)


def _classes_and_sizes(
    request: MatrixRequest, matrix: Matrix
) -> tuple[list[Label], Legend, StrataSizes | None]:
    table = request.strata_table
    if table is None:
        return matrix.classes, Legend(), _typed_sizes(request.areas, matrix) if request.areas else None
    if request.areas:
        raise InputError(tr("Either type the areas or choose a table of them."))
    legend = table_legend(table)
    vocabulary = Vocabulary(legend)
    sizes = read_strata(table, vocabulary)
    if matrix.labelled or set(sizes.sizes) <= set(matrix.classes):
        return [vocabulary(label) for label in matrix.classes], legend, sizes
    # A bare matrix takes the table's classes: codes in rising order, names in the table's order.
    if len(sizes.sizes) != len(matrix.classes):
        raise _mismatch(len(sizes.sizes), matrix)
    are_codes = all(isinstance(label, int) for label in sizes.sizes)
    return in_order(sizes.sizes) if are_codes else list(sizes.sizes), legend, sizes


def _typed_sizes(text: str, matrix: Matrix) -> StrataSizes:
    text = text.strip("[] ")
    separator = r"[;,]?\s+|;" if re.search(r"[;\s]", text) else ","
    areas = parse_amounts(re.split(separator, text), tr("the areas"))
    if len(areas) != len(matrix.classes):
        raise _mismatch(len(areas), matrix)
    return StrataSizes(dict(zip(matrix.classes, areas.tolist())), {})


def _mismatch(areas: int, matrix: Matrix) -> InputError:
    return InputError(
        tr(
            "The matrix has {classes} classes, but {areas} areas were given.",
            classes=len(matrix.classes),
            areas=areas,
        )
    )
