"""What each point of a labelled sample says: its classes, cluster, area and region."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...errors import InputError
from ...geodata.labels import Labels, in_order
from ...geodata.legend import Legend, Vocabulary
from ...geodata.maps.classmap import ClassMap
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.sketch import Sketch, evenly, sketch
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Floats, Ints, group_rows, renumber
from ...metrics.summary import Check
from ..labels import schema
from ..labels.classtables import hectares_in, table_legend
from ..labels.doubtfulnodata import refuse_hidden_class
from ..labels.labelscheme import LabelScheme, map_labels
from ..labels.matching import ClassColumn
from ..labels.sampleclasses import sample_legend
from .advice import lacks_map, lacks_reference
from .request import ClassSource, Drawing, SampleRequest

# Points on the line between two pixels may be given to either.
_MOST_CONTRADICTED = 0.05
_TOGETHER = 0.05


class PointReader:
    """Reads one thing about the points at a time, and sieves out those that lack it."""

    def __init__(
        self, table: Table, request: SampleRequest, progress: Progress, repeats: Ints | None = None
    ) -> None:
        self._table = table
        self._request = request
        self._progress = progress
        self.sieve = Sieve(len(table), repeats)
        maps = [s.map for s in (request.mapped, request.second, request.reference) if s and s.map]
        self._own_legend = sample_legend(table)
        self.legend = self.legend_of(request.mapped)
        if request.strata_table is not None:
            self.legend |= table_legend(request.strata_table)
        self.vocabulary = Vocabulary(self.legend)
        self.checks: list[Check] = []
        self._assumed_crs = maps[0].grid.crs if maps else None
        self._read_from: dict[str, Labels] = {}  # the fields that gave a map's classes
        self._on_map: Labels | None = None
        self.label_fields: list[str] = []

    def legend_of(self, source: ClassSource) -> Legend:
        """A map that names no class is taken to share the codes of the sample."""
        in_sample = self._table.legends.get(source.field, Legend())
        if source.map is None:
            return in_sample | self._own_legend
        is_named = bool(source.map.legend.names) or source is self._request.reference
        return source.map.legend | in_sample | (Legend() if is_named else self._own_legend)

    @cached_property
    def points(self) -> Points | None:
        table = self._table
        crs = self._request.crs
        if crs.isValid() and table.crs.isValid() and crs != table.crs:
            raise InputError(tr("“{name}” has a CRS of its own. Leave SAMPLE_CRS unset.", name=table.name))
        if not table.has_positions() or table.is_polygonal:
            return None
        placed = replace(table, crs=crs) if crs.isValid() and not table.crs.isValid() else table
        return placed.points(self._assumed_crs)

    def map_classes(self, source: ClassSource, parameter: str, *usual: str) -> Labels:
        """Points outside the area of interest keep their class, which may be their stratum."""
        table = self._table
        vocabulary = self.vocabulary if source is self._request.mapped else Vocabulary(self.legend_of(source))
        column = table.choose(source.field, *usual)
        under = None
        if source.map is not None and (table.has_positions() or column is None):
            under = self._under(source.map).mapped(vocabulary)
            if source is self._request.mapped:
                self._on_map = under
            if not source.field:
                return under
        if column is None:
            raise lacks_map(table, parameter, self._request)
        labels = self._read_from[column] = map_labels(table, column).mapped(vocabulary)
        self.sieve.drop("no_map_class", labels.blank())
        if under is not None:
            differ = self._count_differing(labels, under)
            if differ > _MOST_CONTRADICTED * self.sieve.count(self.sieve.kept):
                raise self._contradiction(column, differ)
            self.checks.append(Check("map_field", True, differ))
        return labels

    def reference_classes(self, mapped: Labels) -> ClassColumn:
        """Where a reference map has no class, the label is blank and the point is still kept."""
        table = self._table
        request = self._request
        source = request.reference
        if source.map is not None:
            found = source.map.at(self._located(), self._progress)
            if found.conflicting is not None:
                self.sieve.drop("conflicting_reference", found.conflicting)
            return ClassColumn(source.map.name, found.labels, source.map.legend, request.reference_table)
        scheme = LabelScheme.of(table, source.field, [*mapped.distinct(), *self.legend.names])
        if scheme is None or (scheme.is_verdict and not source.field):
            raise lacks_reference(table, ClassColumn("", mapped, self.legend), self.sieve.kept, request)
        self.label_fields = [scheme.field]
        scheme.drop_unlabelled(table, self.sieve)
        labels = scheme.labels(table)
        if scheme.field in self._read_from:
            raise InputError(
                tr("Map and reference cannot both come from {where}.", where=table.where(scheme.field))
            )
        if request.mapped.map is not None and self._on_map is not None:
            on_nodata = labels[self.sieve.dropped_as("nodata")].distinct()
            hidden = request.mapped.map.band and request.mapped.map.band.declared_nodata in on_nodata
            refuse_hidden_class(request.mapped.map, self._on_map.distinct(), on_nodata if hidden else [])
        legend = table.legends.get(scheme.field, Legend()) | self._own_legend
        return ClassColumn(table.name, labels, legend, request.reference_table)

    def labels_are_merged(self, on_map: Labels, merged: Labels) -> bool:
        """Whether the sample was drawn, and so labelled, in the classes that this map has when `merged`."""
        table = self._table
        codes = table.find(schema.MAP_CODE)
        if codes is None or on_map is not self._on_map or self._request.reference.map is not None:
            return False
        if self._count_differing(table.labels(codes).mapped(self.vocabulary), on_map):
            return False
        if self._count_differing(table.labels(table.require(schema.MAP_CLASS)), merged):
            raise InputError(
                tr(
                    "“{name}” was drawn from this map with its classes merged. Give the same CLASS_TABLE, or "
                    "leave MAP unset.",
                    name=table.name,
                )
            )
        return True

    def refuse_copied_reference(self, mapped: Labels, reference: Labels) -> None:
        """A map field that always agrees with the reference, although the map does not, is the reference."""
        if self._on_map is None or not self._request.mapped.field or self._count_differing(mapped, reference):
            return
        if differ := self._count_differing(
            self._read_from[self._table.require(self._request.mapped.field)], self._on_map
        ):
            raise self._contradiction(self._request.mapped.field, differ)

    def clusters(self, strata: Labels | None) -> Ints | None:
        """`strata` are those that the points were drawn in. Plots are often numbered anew in each."""
        table = self._table
        design = table.find(schema.DESIGN)
        own = design and table.labels(design).distinct() == [schema.CLUSTERED]
        column = table.choose(self._request.cluster_field, *([schema.CLUSTER] if own else []))
        column = column or plot_column(table)
        if column is None:
            return None
        labels = table.labels(column).mapped(Vocabulary(Legend()))
        self.sieve.drop("no_cluster", labels.blank())
        numbers = labels.numbered() + 1
        if strata is None or self._lie_together(numbers):
            return numbers
        return group_rows(numbers, strata.numbered() + 1)

    def unit_areas(self, units: Ints) -> tuple[Floats, bool] | None:
        """Of those points' pixels, and whether they are known to be hectares."""
        table = self._table
        classmap = self._request.mapped.map
        if self._request.drawing == Drawing.BY_AREA:
            return None
        column = table.choose(self._request.unit_area_field, schema.UNIT_HECTARES, "pixel_area_ha")
        if column is not None:
            areas = table.amounts(column)[units]
            if np.isnan(areas).all():
                return None
            if not (areas > 0).all():
                raise InputError(tr("Some points have no area in {where}.", where=table.where(column)))
            unit = hectares_in(column)
            return areas * (unit or 1), unit is not None
        if classmap is None or self.points is None or classmap.polygons is not None:
            return None
        pixels = np.maximum(classmap.grid.pixels(self.points[units]), 0)
        return classmap.areas.at(*pixels), classmap.areas.in_hectares

    def sketch(self, kinds: Ints, classmap: ClassMap | None, progress: Progress) -> Sketch | None:
        """Of the points that are used, each of one of those `kinds`."""
        shown = evenly(np.arange(len(kinds)))
        is_of_photos = self._table.find(schema.IMAGE) and self._table.find(schema.DESIGN)
        if is_of_photos or (self._table.geometries is not None and not self._table.is_of_points):
            return None
        few = self._table.take(np.flatnonzero(self.sieve.kept)[shown].tolist())
        points = PointReader(few, self._request, progress).points
        return None if points is None else sketch(points, kinds[shown], classmap, progress)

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

    def _under(self, classmap: ClassMap) -> Labels:
        found = classmap.at(self._located(), self._progress)
        if found.off_map.all() and len(self._table):
            raise InputError(
                tr(
                    "No point of “{name}” lies on “{map}”. Check the CRS of both, and the order of the "
                    "coordinates.",
                    name=self._table.name,
                    map=classmap.name,
                )
            )
        self.sieve.drop("off_map", found.off_map)
        self.sieve.drop("outside_aoi", found.outside_aoi)
        self.sieve.drop("nodata", found.labels.blank())
        return found.labels

    def _count_differing(self, first: Labels, second: Labels) -> int:
        order = in_order([*first.distinct(), *second.distinct()])
        return self.sieve.count((first.numbered(order) != second.numbered(order)) & self.sieve.kept)

    def _contradiction(self, column: str, count: int) -> InputError:
        return InputError(
            tr(
                "At {count} points, {where} differs from the map itself, so it does not hold the map's "
                "classes. Leave the map class field unset, and they are read from the map.",
                count=count,
                where=self._table.where(column),
            )
        )

    def _lie_together(self, groups: Ints) -> bool:
        """Whether the points of one id are far nearer to each other than to the rest."""
        if self.points is None:
            return False
        kept = self.sieve.kept & self.points.located()
        groups = renumber(groups[kept])
        axes = self.points.x[kept], self.points.y[kept]
        within = sum(
            np.var(axis - (np.bincount(groups, axis) / np.bincount(groups))[groups]) for axis in axes
        )
        return bool(within < _TOGETHER * sum(map(np.var, axes)))

    def _located(self) -> Points:
        points = self._table.points() if self.points is None else self.points
        self.sieve.drop("no_geometry", ~points.located())
        return points


def plot_column(table: Table) -> str | None:
    """Collect Earth Online gives a row for each point of a plot."""
    column = table.find("plotid")
    ids = list(filter(None, table.texts(column))) if column else []
    return column if table.find("sampleid") and len(set(ids)) < len(ids) else None
