"""The parameters that share a sample among classes, for drawing one and for planning one."""

from __future__ import annotations

from ...i18n import tr
from . import common, declare
from .base import Parameter


def minimum_parameter() -> Parameter:
    return declare.integer(
        "MINIMUM",
        tr("Minimum points a class"),
        tr(
            "If not set, 50, or 75 past 12 classes, but lower if the large classes would lose over half of "
            "their share."
        ),
    )


def accuracy_table_parameters() -> list[Parameter]:
    return common.class_table(
        "ACCURACY_TABLE",
        tr("Expected accuracy by class"),
        tr(
            "A table with the columns “class” and “accuracy”: the user's accuracy that you expect, as a "
            "fraction."
        ),
        tr("accuracy field"),
    )
