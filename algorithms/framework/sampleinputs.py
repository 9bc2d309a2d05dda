"""The parameters that describe a labelled sample, for reporting on one map and for comparing two."""

from __future__ import annotations

from ...errors import InputError
from ...geodata.progress import Progress
from ...i18n import tr
from ...workflows.accuracy.request import ClassSource, SampleRequest
from . import common, declare
from .base import Inputs, Parameter


def main_parameters() -> list[Parameter]:
    return [
        declare.required(
            declare.source(
                "SAMPLE",
                tr("Labelled sample"),
                tr(
                    "Points, a plain table such as a CSV file, or reference polygons whose pixels are all "
                    "used."
                ),
            )
        ),
        declare.field(
            "REFERENCE_FIELD",
            tr("Reference class field"),
            tr("The true class, as a code or a name. If not set, “ref_class”, “GrndTruth” or “reference”."),
            "SAMPLE",
        ),
        declare.layer(
            "MAP",
            tr("Map"),
            tr(
                "Gives each point's map class, and the class areas. A sample drawn by MapProof does not need "
                "it."
            ),
        ),
        declare.field(
            "MAP_FIELD",
            tr("Map class field"),
            tr(
                "If not set, the class comes from the map at the point, or else from “map_class” or "
                "“Classified”."
            ),
            "SAMPLE",
        ),
        strata_table(),
    ]


def strata_table() -> Parameter:
    return declare.source(
        "STRATA_TABLE",
        tr("Areas of the classes or strata"),
        tr("A table with the columns “class” (or “stratum”) and “area_ha”, such as “Class areas” makes."),
    )


def sampled_area_only() -> Parameter:
    return declare.flag(
        "SAMPLED_AREA_ONLY",
        tr("Estimate for the sampled area only"),
        tr(
            "Go on although some strata have no labelled point. The report then says what area is not "
            "covered."
        ),
    )


def class_table() -> Parameter:
    return declare.source(
        "CLASS_TABLE",
        tr("Classes to merge or rename"),
        tr(
            "A table with the columns “class” and “new_class”. It applies to map and reference; the strata "
            "stay as drawn."
        ),
    )


def design_parameters() -> list[Parameter]:
    return [
        *declare.advanced(
            declare.layer(
                "REFERENCE",
                tr("Reference raster or polygons"),
                tr(
                    "Gives each point's true class, in place of a field. Points in one polygon count as a "
                    "cluster."
                ),
            ),
            declare.field(
                "STRATUM_FIELD",
                tr("Stratum field"),
                tr(
                    "The stratum that each point was drawn from, where that is not its map class. If not "
                    "set, “stratum”."
                ),
                "SAMPLE",
            ),
            declare.field(
                "CLUSTER_FIELD",
                tr("Cluster field"),
                tr("The photo, plot or polygon of each point, where points were drawn in groups."),
                "SAMPLE",
            ),
            declare.field(
                "UNIT_AREA_FIELD",
                tr("Pixel area field"),
                tr(
                    "The area of each point's pixel, where pixels differ. If not set, “unit_ha”, or else "
                    "from the map."
                ),
                "SAMPLE",
            ),
            declare.field(
                "REGION_FIELD",
                tr("Region field"),
                tr("Adds results for each region, such as a state or a biome."),
                "SAMPLE",
            ),
            class_table(),
            common.area_of_interest(),
            declare.crs(
                "SAMPLE_CRS",
                tr("CRS of a table's coordinates"),
                tr("If not set, degrees are taken as WGS 84, and other coordinates as the map's."),
            ),
            sampled_area_only(),
            common.confidence(),
        ),
        *common.map_options(),
        *common.map_options("REFERENCE"),
    ]


def read_request(inputs: Inputs, progress: Progress) -> SampleRequest:
    start = progress.part(0, 0)
    request = SampleRequest(
        mapped=ClassSource(inputs.text("MAP_FIELD"), inputs.optional_map("MAP", start)),
        reference=ClassSource(inputs.text("REFERENCE_FIELD"), inputs.optional_map("REFERENCE", start)),
        stratum_field=inputs.text("STRATUM_FIELD"),
        cluster_field=inputs.text("CLUSTER_FIELD"),
        region_field=inputs.text("REGION_FIELD"),
        unit_area_field=inputs.text("UNIT_AREA_FIELD"),
        strata_table=inputs.optional_table("STRATA_TABLE", start),
        class_table=inputs.optional_table("CLASS_TABLE", start),
        crs=inputs.crs("SAMPLE_CRS"),
        sampled_area_only=inputs.flag("SAMPLED_AREA_ONLY"),
        confidence=inputs.real("CONFIDENCE"),
    )
    if inputs.is_set("AOI") and request.mapped.map is None:
        raise InputError(tr("An area of interest needs the map, whose classes are counted within it."))
    return request
