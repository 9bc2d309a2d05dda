"""Which field of a table holds the labels, and what its values mean."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ...errors import InputError
from ...geodata.labels import Label, Labels
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Flags
from . import schema
from .sampleformat import refuse_newer

# ArcGIS fills its field with this until a point is labelled.
_ARCGIS_BLANK = -1
# MapInfo has no blank number, and stores this instead.
_MAPINFO_BLANK = 0


@dataclass(frozen=True)
class LabelScheme:
    field: str
    blanks: frozenset[Label] = frozenset()  # codes that stand for no label

    @classmethod
    def of(cls, table: Table, chosen: str = "", classes: Collection[Label] = ()) -> LabelScheme | None:
        """The field that was chosen, or else one of a usual name. `classes` are known from elsewhere."""
        fields = (schema.VERDICT, *schema.LABEL_FIELDS) if is_fire_sample(table) else schema.LABEL_FIELDS
        field = table.choose(chosen, *fields)
        return None if field is None else cls.for_field(table, field, classes)

    @classmethod
    def for_field(cls, table: Table, field: str, classes: Collection[Label] = ()) -> LabelScheme:
        refuse_newer(table)
        mapped = table.find(*schema.MAP_FIELDS)
        known = {*classes, *(map_labels(table, mapped).distinct() if mapped else [])}
        blanks: set[Label] = {_ARCGIS_BLANK}
        if table.blank_is_zero(field) and table.find(schema.DESIGN):
            blanks |= {_MAPINFO_BLANK}
        return cls(field, frozenset(blanks - known))

    @property
    def is_verdict(self) -> bool:
        """Whether the labels are of fire points, and not classes of a map."""
        return self.field.lower() == schema.VERDICT

    def labels(self, table: Table) -> Labels:
        return table.labels(self.field).mapped(lambda label: None if label in self.blanks else label)

    def marked(self, table: Table, state: str) -> Flags:
        """The points that have no label, for a reason that someone recorded."""
        column = table.find(schema.STATE)
        blank = self.labels(table).blank()
        return blank & (table.labels(column).equal_to(state) if column else False)

    def drop_unlabelled(self, table: Table, sieve: Sieve) -> None:
        zeros = table.blank_is_zero(self.field) and table.labels(self.field).equal_to(_MAPINFO_BLANK).any()
        if zeros and table.find(schema.DESIGN) and _MAPINFO_BLANK not in self.blanks:
            raise InputError(
                tr(
                    "MapInfo stores an empty label as 0, which is also a class in {where}. Save the sample "
                    "as a GeoPackage, and empty the labels that were never given.",
                    where=table.where(self.field),
                )
            )
        for state in (schema.CANNOT_TELL, schema.DISPUTED):
            sieve.drop(state, self.marked(table, state))
        sieve.drop("unlabelled", self.labels(table).blank())


def map_labels(table: Table, column: str) -> Labels:
    """Each point's class on the map, as a column of the table gives it."""
    is_of_arcgis = column == table.find("Classified")
    return table.labels(column).mapped(
        lambda label: None if is_of_arcgis and label == _ARCGIS_BLANK else label
    )


def is_fire_sample(table: Table) -> bool:
    return bool(table.find(schema.VERDICT) and table.find(schema.RADII, schema.POPULATION))
