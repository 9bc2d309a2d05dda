"""What the user says about a labelled sample."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum

from qgis.core import QgsCoordinateReferenceSystem

from ...geodata.maps.classmap import ClassMap
from ...geodata.tables.table import Table
from ..labels.classtables import SizeUnit
from .reference import Uncovered


class Drawing(IntEnum):
    """How points from elsewhere were drawn, as the user declares it."""

    TELL = 0
    SIMPLE = 1
    STRATIFIED = 2
    BY_AREA = 3
    BY_HAND = 4


@dataclass(frozen=True)
class ClassSource:
    """Where a point's class comes from: the field if one is named, else the map at the point."""

    field: str = ""
    map: ClassMap | None = None


@dataclass(frozen=True)
class SampleRequest:
    """An empty field name leaves the choice to the sample's own fields."""

    mapped: ClassSource
    reference: ClassSource
    second: ClassSource | None = None
    stratum_field: str = ""
    cluster_field: str = ""
    region_field: str = ""
    regions: Table | None = None
    training: Table | None = None
    unit_area_field: str = ""
    strata_table: Table | None = None
    size_unit: SizeUnit = SizeUnit.BY_NAME
    class_table: Table | None = None
    reference_table: Table | None = None
    uncovered: Uncovered = Uncovered.TELL
    drawing: Drawing = Drawing.TELL
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    sampled_area_only: bool = False
    confidence: float = 0.95
