"""mapproof:gatherimagery"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..errors import InputError
from ..geodata.progress import Progress
from ..i18n import tr
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle

if TYPE_CHECKING:
    from ..workflows.imagery.catalogue import Collection
    from ..workflows.imagery.gathering import ImageryRequest


class GatherImagery(Algorithm):
    GROUP = "reference"

    def displayName(self) -> str:
        return tr("Gather imagery")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Cuts a strip of dated chips and a cloud-masked time series for every point, into one "
                "GeoPackage that the labelling dock shows offline."
            ),
            tr(
                "It reads your own dated rasters, or a STAC catalogue such as those of Sentinel-2 and "
                "Landsat, which need no account. After a cancel or a dropped connection, run it again to go "
                "on."
            ),
            tr(
                "Nothing goes to the network unless you choose a catalogue. If you do, the places of your "
                "points are sent to it."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.source(
                    "SAMPLE", tr("Sample"), tr("Any points. A fire sample gets chips as wide as its circles.")
                )
            ),
            declare.opened(
                declare.BARE_RASTERS,
                declare.layers(
                    "RASTERS",
                    tr("Your own dated rasters"),
                    tr("One file a date, or one band a date, with the date in its name."),
                    declare.RASTER,
                ),
            ),
            declare.choice(
                "PRESET",
                tr("Or a ready catalogue"),
                tr("The places of the points are sent to it."),
                [
                    tr("None"),
                    "Sentinel-2 · Planetary Computer",
                    "Landsat · Planetary Computer",
                    "Sentinel-2 · Earth Search",
                ],
            ),
            declare.date(
                "START_DATE",
                tr("First date"),
                tr(
                    "A catalogue needs both dates. With neither, a fire point gets the 60 days on each side "
                    "of it."
                ),
            ),
            declare.date("END_DATE", tr("Last date"), tr("That day is included.")),
            declare.choice(
                "PERIOD",
                tr("Scenes to take from a catalogue"),
                tr(
                    "Fewer scenes are quicker to fetch. The clearest is the one with the least cloud overall."
                ),
                [
                    tr("All"),
                    tr("The clearest of each month"),
                    tr("The clearest of each quarter"),
                    tr("The clearest of each year"),
                ],
            ),
            declare.flag(
                "TRUE_COLOR",
                tr("Chips in true colour"),
                tr(
                    "Otherwise they show short-wave infrared, near infrared and red, where the images have "
                    "those."
                ),
            ),
            *declare.advanced(
                declare.text(
                    "CATALOG",
                    tr("Another STAC catalogue"),
                    tr("The web address of its root. The places of the points are sent to it."),
                ),
                declare.of(
                    "CATALOG",
                    declare.text(
                        "COLLECTION",
                        tr("Collection"),
                        tr("Its id in that catalogue, such as “landsat-c2-l2”."),
                    ),
                ),
                declare.real(
                    "MAX_CLOUD",
                    tr("Most cloud in a scene (%)"),
                    tr("Cloudier scenes of a catalogue are not fetched. If not set, all are."),
                    least=0,
                    most=100,
                ),
                declare.text(
                    "BANDS",
                    tr("Bands"),
                    tr(
                        "Parted by commas. For your rasters, the name of each band in order, such as: red, "
                        "nir, swir22, scl. For a catalogue, the bands to read."
                    ),
                ),
                declare.of(
                    "RASTERS",
                    declare.text(
                        "DATES",
                        tr("Dates of the rasters"),
                        tr("Where their names have none: one for each file or each band, parted by commas."),
                    ),
                ),
                declare.real(
                    "SCALE",
                    tr("Scale factor"),
                    tr("Stored values are multiplied by it, in place of the images' own."),
                    least=1e-9,
                    decimals=9,
                ),
                declare.of(
                    "SCALE", declare.real("OFFSET", tr("Offset"), tr("Added after the scale factor."))
                ),
                declare.integer(
                    "CHIP_SIZE",
                    tr("Width of a chip"),
                    tr("In pixels of the image. An even number gains one."),
                    49,
                    3,
                    255,
                ),
                common.id_field(),
                *common.coordinate_fields("SAMPLE"),
            ),
            declare.file_output(
                "OUTPUT",
                tr("Imagery"),
                tr("Save it beside the sample, where the dock finds it. Skip it to get the series alone."),
                "GeoPackage (*.gpkg)",
            ),
            declare.sink(
                "OUTPUT_SERIES",
                tr("Time series"),
                tr("A row for each clear value: id, date, band and value."),
                declare.TABLE,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "USED": tr("Points with imagery"),
            "LEFT_OUT": tr("Points with none"),
            "DATE_COUNT": tr("Dates"),
            "UNREADABLE": tr("Scenes that could not be read"),
        }

    def idle(self, inputs: Inputs) -> list[Idle]:
        skips_chips = inputs.is_skipped("OUTPUT")
        return [
            Idle("PRESET CATALOG PERIOD MAX_CLOUD", "RASTERS", inputs.is_set("RASTERS")),
            Idle("CATALOG", "PRESET", inputs.is_chosen("PRESET")),
            Idle("CHIP_SIZE TRUE_COLOR", "OUTPUT", skips_chips),
        ]

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        from ..reports.imagerylog import log_gathered

        # Imported on first use, as the network and SQLite would slow every start of QGIS.
        from ..workflows.imagery.archive import POINTS_TABLE, write_archive
        from ..workflows.imagery.gathering import gather

        sample = inputs.table("SAMPLE", progress.part(0, 0.02))
        if any(source.is_part for source in inputs.table_sources("SAMPLE")):
            progress.warn(
                tr("A filter or a selection hides part of “{name}”, which gets no imagery.", name=sample.name)
            )
        request = _request(inputs, with_chips=outputs.wanted("OUTPUT"))
        result = outputs.checked(gather(sample, request, progress.part(0.02, 0.9)))
        log_gathered(result, progress)
        if outputs.wanted("OUTPUT"):
            write_archive(outputs.file("OUTPUT"), outputs.results["OUTPUT"], result, progress.part(0.9, 0.95))
            outputs.load_table("OUTPUT", POINTS_TABLE)
        outputs.layer("OUTPUT_SERIES", result.series_layer, progress.part(0.95, 1))
        result.forget()
        return {
            "USED": result.used,
            "LEFT_OUT": len(sample) - result.used,
            "DATE_COUNT": len(result.days),
            "UNREADABLE": len(result.faults),
        }


def _request(inputs: Inputs, *, with_chips: bool) -> ImageryRequest:
    from ..workflows.imagery.gathering import ImageryRequest
    from ..workflows.imagery.thinning import PERIOD_MONTHS

    is_local = inputs.is_set("RASTERS")
    return ImageryRequest(
        rasters=inputs.rasters("RASTERS") if is_local else (),
        collection=None if is_local else _collection(inputs),
        start=inputs.day("START_DATE"),
        end=inputs.day("END_DATE"),
        dates=inputs.words("DATES"),
        bands=inputs.words("BANDS"),
        scaling=(inputs.real("SCALE"), inputs.real("OFFSET")) if inputs.is_set("SCALE") else None,
        most_cloud=inputs.optional_real("MAX_CLOUD"),
        period_months=PERIOD_MONTHS[inputs.integer("PERIOD")],
        chip_side=inputs.integer("CHIP_SIZE") if with_chips else 0,
        is_true_colour=inputs.flag("TRUE_COLOR"),
    )


def _collection(inputs: Inputs) -> Collection:
    from ..workflows.imagery.catalogue import PRESETS, Collection

    if inputs.is_chosen("PRESET"):
        return PRESETS[inputs.integer("PRESET") - 1]
    if not inputs.is_set("COLLECTION"):
        raise InputError(tr("Give your own RASTERS, choose a PRESET, or give a CATALOG and its COLLECTION."))
    root = re.sub(r"(/search)?/*$", "", inputs.text("CATALOG").strip())
    return Collection(root, inputs.text("COLLECTION").strip())
