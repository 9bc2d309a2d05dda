"""What the user says about a labelled sample."""

from __future__ import annotations

from dataclasses import dataclass, field

from qgis.core import QgsCoordinateReferenceSystem

from ...geodata.maps.classmap import ClassMap
from ...geodata.tables.table import Table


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
    unit_area_field: str = ""
    strata_table: Table | None = None
    class_table: Table | None = None
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    sampled_area_only: bool = False
    confidence: float = 0.95
