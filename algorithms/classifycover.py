"""mapproof:classifycover"""

from __future__ import annotations

from functools import partial

from ..geodata.outputs.layers import Layer
from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.pages.coverpages import CoverPage
from ..workflows.soilcover.classifying import validation_sample
from ..workflows.soilcover.covers import classify_photos
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter
from .framework.inputs import Idle


class ClassifyCover(Algorithm):
    GROUP = "soilcover"

    def displayName(self) -> str:
        return tr("Classify soil cover")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Measures the share of the ground that straw and plants cover, in one photo, many, or an "
                "orthomosaic."
            ),
            tr(
                "To learn how accurate that is, ask for the validation sample, label it with the dock, and "
                "run “Accuracy report”. It corrects the cover for the classifier's errors."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(
                declare.layers("IMAGES", tr("Photos"), tr("Colour images of any size."), declare.RASTER)
            ),
            declare.required(
                declare.file(
                    "MODEL", tr("Model"), tr("From “Train a soil-cover classifier”."), "JSON (*.json)"
                )
            ),
            *declare.advanced(
                declare.integer(
                    "SAMPLE_SIZE",
                    tr("Validation pixels a photo"),
                    tr("Used only if the validation sample is made."),
                    100,
                    2,
                    10_000,
                ),
                common.seed(),
            ),
            *common.report(),
            declare.folder_output(
                "OUTPUT_FOLDER",
                tr("Folder for the classified rasters"),
                tr("One GeoTIFF a photo: 1 is bare soil, and 0 is cover."),
            ),
            declare.sink(
                "OUTPUT",
                tr("Cover by photo"),
                tr("One row a photo: image, cover_pct, pixels and raster."),
                declare.TABLE,
            ),
            declare.sink(
                "OUTPUT_SAMPLE",
                tr("Validation sample"),
                tr("Random pixels of each photo, ready to label."),
                declare.POINTS,
                by_default=False,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {"COVER_PCT": tr("Mean cover (%)")}

    def idle(self, inputs: Inputs) -> list[Idle]:
        return [Idle("SAMPLE_SIZE SEED", "OUTPUT_SAMPLE", not inputs.is_set("OUTPUT_SAMPLE"))]

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        place = partial(outputs.in_folder, "OUTPUT_FOLDER")
        result = outputs.checked(
            classify_photos(inputs.rasters("IMAGES"), inputs.file("MODEL"), place, progress.part(0, 0.9))
        )
        outputs.report(CoverPage(result), progress)
        outputs.layer("OUTPUT", result.layer, progress.part(0.9, 0.9))

        def sample() -> Layer:
            size = inputs.integer("SAMPLE_SIZE")
            return validation_sample(result.photos, size, inputs.seed(progress), progress.part(0.9, 1))

        outputs.layer("OUTPUT_SAMPLE", sample, progress.part(1, 1))
        return {"COVER_PCT": 100 * result.mean_cover}
