"""The version of the format that a sample layer is stored in."""

from __future__ import annotations

from ...errors import InputError
from ...geodata.outputs.layers import Column
from ...geodata.tables.table import Table
from ...i18n import tr
from . import schema

SAMPLE_FORMAT = 2


def format_column(size: int) -> dict[str, Column]:
    return {schema.FORMAT: Column(int, [SAMPLE_FORMAT] * size)}


def refuse_newer(sample: Table) -> None:
    """Its fields could mean things that this release would misread."""
    column = sample.find(schema.FORMAT)
    if column and (sample.amounts(column) > SAMPLE_FORMAT).any():
        raise InputError(tr("“{name}” was made by a newer MapProof. Update the plugin.", name=sample.name))
