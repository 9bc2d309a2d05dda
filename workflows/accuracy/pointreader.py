"""What each point of a labelled sample says: its classes, cluster, area and region."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...errors import InputError
from ...geodata.labels import Labels
from ...geodata.legend import Legend, Vocabulary
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Floats, Ints
from ..labels import schema
from ..labels.classtables import table_legend
from ..labels.labelscheme import LabelScheme, map_labels
from ..labels.sampleclasses import sample_legend
from .request import ClassSource, SampleRequest

MOST_REGIONS = 200


class PointReader:
    """Reads one thing about the points at a time, and sieves out those that lack it."""

    def __init__(self, table: Table, request: SampleRequest, progress: Progress) -> None:
        self._table = table
        self._request = request
        self._progress = progress
        self.sieve = Sieve(len(table))
        maps = [s.map for s in (request.mapped, request.second, request.reference) if s and s.map]
        self.legend = maps[0].legend if request.mapped.map else Legend()
        self.legend |= sample_legend(table)
        for field in (request.mapped.field, request.reference.field):
            self.legend |= table.legends.get(field, Legend())
        if request.strata_table is not None:
            self.legend |= table_legend(request.strata_table)
        for classmap in maps:
            self.legend |= classmap.legend
        self.vocabulary = Vocabulary(self.legend)
        self._assumed_crs = maps[0].grid.crs if maps else None

    @cached_property
    def points(self) -> Points | None:
        table = self._table
        crs = self._request.crs
        if not table.has_positions() or table.is_polygonal:
            return None
        placed = replace(table, crs=crs) if crs.isValid() and not table.crs.isValid() else table
        return placed.points(self._assumed_crs)

    def map_classes(self, source: ClassSource, *usual: str) -> Labels:
        table = self._table
        if source.map is not None and not source.field and (table.has_positions() or not table.find(*usual)):
            found = source.map.at(self._located(), self._progress)
            if found.off_map.all() and len(table):
                raise InputError(
                    tr(
                        "No point of “{name}” lies on “{map}”. Check the CRS of both, and the order of the "
                        "coordinates.",
                        name=table.name,
                        map=source.map.name,
                    )
                )
            self.sieve.drop("off_map", found.off_map)
            self.sieve.drop("outside_aoi", found.outside_aoi)
            self.sieve.drop("nodata", found.labels.blank())
            return found.labels.mapped(self.vocabulary)
        column = table.choose(source.field, *usual)
        if column is None:
            raise InputError(
                tr(
                    "Give the map, or choose the field that holds each point's map class. The fields of "
                    "“{name}” are: {columns}.",
                    name=table.name,
                    columns=listed(table.fields.names(), 30),
                )
            )
        if source.map is not None and table.has_positions() and source.map.is_framed:
            self.sieve.drop("outside_aoi", source.map.at(self._located(), self._progress).outside_aoi)
        labels = map_labels(table, column).mapped(self.vocabulary)
        self.sieve.drop("no_map_class", labels.blank())
        return labels

    def reference_classes(self, mapped: Labels) -> tuple[Labels, Ints | None]:
        """The labels and, where they come from polygons, the polygon of each."""
        table = self._table
        source = self._request.reference
        if source.map is not None and not source.field:
            found = source.map.at(self._located(), self._progress)
            self.sieve.drop("no_reference", found.labels.blank())
            if found.conflicting is not None:
                self.sieve.drop("conflicting_reference", found.conflicting)
            return found.labels.mapped(self.vocabulary), found.features
        scheme = LabelScheme.of(table, source.field, [*mapped.distinct(), *self.legend.names])
        if scheme is None or (scheme.is_verdict and not source.field):
            raise InputError(
                tr(
                    "Choose the field that holds the reference class. The fields of “{name}” are: {columns}.",
                    name=table.name,
                    columns=listed(table.fields.names(), 30),
                )
            )
        scheme.drop_unlabelled(table, self.sieve)
        return scheme.labels(table).mapped(self.vocabulary), None

    def clusters(self, polygons: Ints | None) -> Ints | None:
        table = self._table
        design = table.find(schema.DESIGN)
        own = design and table.labels(design).distinct() == [schema.CLUSTERED]
        column = table.choose(self._request.cluster_field, *([schema.CLUSTER] if own else []))
        if column is None:
            return polygons
        labels = table.labels(column).mapped(Vocabulary(Legend()))
        self.sieve.drop("no_cluster", labels.blank())
        return labels.numbered()

    def unit_areas(self) -> Floats | None:
        """Of the points that are used; None where all are alike."""
        table = self._table
        classmap = self._request.mapped.map
        kept = self.sieve.kept
        column = table.choose(self._request.unit_area_field, schema.UNIT_HECTARES, "pixel_area_ha")
        if column is not None:
            areas = table.amounts(column)[kept]
            if not (areas > 0).all() and not np.isnan(areas).all():
                raise InputError(tr("Some points have no area in {where}.", where=table.where(column)))
        elif classmap is not None and self.points is not None and classmap.polygons is None:
            areas = classmap.areas.at(*np.maximum(classmap.grid.pixels(self.points[kept]), 0))
        else:
            return None
        return areas if np.ptp(areas) > 0 else None

    def regions(self) -> tuple[Ints | None, list[str]]:
        if not self._request.region_field:
            return None, []
        column = self._table.require(self._request.region_field)
        labels = self._table.labels(column).mapped(Vocabulary(Legend()))[self.sieve.kept]
        names = labels.distinct()
        if len(names) > MOST_REGIONS:
            raise InputError(
                tr(
                    "There are over {most} regions in {where}.",
                    most=MOST_REGIONS,
                    where=self._table.where(column),
                )
            )
        return np.where(labels.blank(), len(names), labels.numbered(names)), list(map(str, names))

    def refuse_if_empty(self) -> None:
        if self.sieve.kept.any():
            return
        if not len(self._table):
            raise InputError(tr("“{name}” is empty.", name=self._table.name))
        raise InputError(
            tr(
                "No point of “{name}” has both a map class and a reference class. Label the sample first, or "
                "check the fields chosen.",
                name=self._table.name,
            )
        )

    def _located(self) -> Points:
        points = self._table.points() if self.points is None else self.points
        self.sieve.drop("no_geometry", ~points.located())
        return points
