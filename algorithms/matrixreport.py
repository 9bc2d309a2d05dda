"""mapproof:matrixreport"""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geodata.labels import Label, Labels, in_order
from ..geodata.legend import Legend, Vocabulary
from ..geodata.opening import open_vector
from ..geodata.progress import Progress
from ..geodata.samples.strata import Strata, sampled_design
from ..geodata.tables.keyed import StrataSizes, read_strata, table_legend
from ..geodata.tables.matrix import Matrix, parse_matrix, parse_matrix_text
from ..geodata.tables.numbers import parse_amounts
from ..geodata.tables.source import is_text_file
from ..geodata.tables.textfile import read_text
from ..i18n import tr
from ..metrics.assessment import assess_design
from ..metrics.design import Design
from ..metrics.summary import DesignSummary
from ..reports.accuracy import AccuracyReport
from ..workflows.publishing.audit import Balance
from . import balances, headline, labelled
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class MatrixReport(Algorithm):
    GROUP = "accuracy"

    def displayName(self) -> str:
        return tr("Accuracy report from a matrix")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes the accuracy report from a confusion matrix that you already have."),
            tr(
                "Type the counts, or paste them from a spreadsheet, with or without class names and totals. "
                "Tables from ArcGIS and the Orfeo ToolBox are read as they are."
            ),
            tr(
                "Give the mapped area of each class too, unless every pixel had the same chance of being "
                "sampled."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.text(
                "MATRIX",
                tr("Matrix"),
                tr("One row a line, or rows parted by semicolons: 45 5; 20 80"),
                lines=True,
            ),
            declare.file(
                "MATRIX_FILE",
                tr("Matrix file"),
                tr("A CSV file, a spreadsheet or a DBF table, in place of a typed matrix."),
                "",
            ),
            declare.choice(
                "ROWS",
                tr("The rows are"),
                tr(
                    "Earth Engine and scikit-learn put the reference in rows. A file that says so itself is "
                    "believed."
                ),
                [tr("The map"), tr("The reference")],
            ),
            declare.text(
                "AREAS",
                tr("Mapped areas (ha)"),
                tr("One number a class, in the order of the matrix, parted by spaces: 1200 5400"),
            ),
            labelled.strata_table(),
            *declare.advanced(headline.ordered(), labelled.sampled_area_only(), common.confidence()),
            *common.report(),
        ]

    def numbers(self) -> dict[str, str]:
        return headline.captions()

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        matrix, subject = _read_matrix(inputs, progress.part(0, 0.3))
        transposed = matrix.reference_in_rows or bool(inputs.integer("ROWS"))
        if transposed and matrix.reference_in_rows is False:
            raise InputError(
                tr("The matrix says that its rows are the map, but they were set as the reference.")
            )
        if transposed:
            progress.note(tr("The rows were read as the reference, and the columns as the map."))
        counts = matrix.counts.T if transposed else matrix.counts
        mapped, reference = np.nonzero(counts)
        repeats = counts[mapped, reference]
        classes, legend, sizes = _classes_and_sizes(inputs, matrix, progress.part(0.3, 0.3))

        design, summary, mapped_sizes = Design.simple(len(mapped)), DesignSummary("unweighted"), None
        if sizes is not None:
            rows = Labels(mapped, list(classes))
            summary = DesignSummary(
                "post_stratified", "given" if sizes.in_hectares else "pixels", strata_are_map_classes=True
            )
            design, summary, keys = sampled_design(
                Strata(rows, sizes, summary),
                rows,
                legend,
                sampled_area_only=inputs.flag("SAMPLED_AREA_ONLY"),
                repeats=repeats,
            )
            design = replace(design, stratum_classes=np.array([classes.index(key) for key in keys]))
            mapped_sizes = [sizes.sizes[label] if label in keys else 0.0 for label in classes]
        design = replace(design, repeats=repeats)
        assessment = assess_design(
            design,
            classes,
            mapped,
            reference,
            has_areas=summary.in_hectares,
            confidence=inputs.real("CONFIDENCE"),
        )
        names, colours = [legend.name(label) for label in classes], legend.palette(classes)
        report = AccuracyReport(
            subject, assessment, names, colours, summary, {}, mapped_sizes, ordered=inputs.flag("ORDERED")
        )
        outputs.check(
            Balance.of_rows(int(counts.sum()), report.used, {}),
            *balances.of_assessment(assessment, design.sizes.sum()),
        )
        outputs.report(report, inputs.language(), progress)
        return headline.numbers(report)


def _read_matrix(inputs: Inputs, progress: Progress) -> tuple[Matrix, str]:
    if inputs.is_set("MATRIX") == inputs.is_set("MATRIX_FILE"):
        raise InputError(tr("Either type a matrix or choose a file."))
    if inputs.is_set("MATRIX"):
        return parse_matrix_text(inputs.text("MATRIX"), tr("the matrix"), progress), ""
    path = inputs.file("MATRIX_FILE")
    name = f"“{path.name}”"
    if is_text_file(path):
        return parse_matrix_text(read_text(path), name, progress), path.name
    sheet = open_vector(str(path))
    # OGR numbers the columns of a sheet that has no header.
    header = ["" if re.fullmatch(r"Field\d+", column) else column for column in sheet.fields().names()]
    return parse_matrix([header, *(feature.attributes() for feature in sheet.getFeatures())], name), path.name


def _classes_and_sizes(
    inputs: Inputs, matrix: Matrix, progress: Progress
) -> tuple[list[Label], Legend, StrataSizes | None]:
    table = inputs.optional_table("STRATA_TABLE", progress)
    if table is not None and inputs.is_set("AREAS"):
        raise InputError(tr("Either type the areas or choose a table of them."))
    if table is None:
        if not inputs.is_set("AREAS"):
            return matrix.classes, Legend(), None
        text = inputs.text("AREAS").strip("[] ")
        areas = parse_amounts(
            re.split(r"[;,]?\s+|;" if re.search(r"[;\s]", text) else ",", text), tr("the areas")
        )
        if len(areas) != len(matrix.classes):
            raise _mismatch(len(areas), matrix)
        return matrix.classes, Legend(), StrataSizes(dict(zip(matrix.classes, areas.tolist())), {})
    legend = table_legend(table)
    vocabulary = Vocabulary(legend)
    sizes = read_strata(table, vocabulary)
    if matrix.labelled or set(sizes.sizes) <= set(matrix.classes):
        return [vocabulary(label) for label in matrix.classes], legend, sizes
    # A bare matrix takes the table's classes: codes in rising order, names in the table's order.
    if len(sizes.sizes) != len(matrix.classes):
        raise _mismatch(len(sizes.sizes), matrix)
    codes = all(isinstance(label, int) for label in sizes.sizes)
    return in_order(sizes.sizes) if codes else list(sizes.sizes), legend, sizes


def _mismatch(areas: int, matrix: Matrix) -> InputError:
    return InputError(
        tr(
            "The matrix has {classes} classes, but {areas} areas were given.",
            classes=len(matrix.classes),
            areas=areas,
        )
    )
