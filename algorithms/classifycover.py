"""mapproof:classifycover"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..errors import InputError
from ..geodata.outputs.layers import Column, Layer
from ..geodata.photos.cover import classify_photo, validation_sample
from ..geodata.photos.photo import Photo
from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.soilcover import CoverReport, PhotoCover
from ..soilcover.model import Model, NewerFormatError
from ..workflows.publishing.audit import Balance
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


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

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        model, sources = _read_model(inputs.file("MODEL")), inputs.rasters("IMAGES")
        if not outputs.wanted("OUTPUT_FOLDER"):
            raise InputError(tr("“{label}” is needed.", label=tr("Folder for the classified rasters")))
        results, paths, stems = [], [], [source.path.stem for source in sources]
        for number, (source, stem) in enumerate(zip(sources, stems)):
            # Cameras reuse their file names.
            twin = f"_{number + 1}" if [other.lower() for other in stems].count(stem.lower()) > 1 else ""
            draft, path = outputs.in_folder("OUTPUT_FOLDER", f"{stem}{twin}_cover.tif")
            part = progress.part(0, 0.9).part(number / len(sources), (number + 1) / len(sources))
            results.append(classify_photo(Photo(source), model, draft, part))
            paths.append(str(path))
        photos = [
            PhotoCover(r.photo.source.path.name, r.pixels, 1 - r.soil_pixels / r.pixels, r.previews)
            for r in results
        ]
        report = CoverReport(inputs.file("MODEL").name, model, photos)
        outputs.check(
            *(Balance(tr("Pixels"), r.pixels, [r.soil_pixels, r.pixels - r.soil_pixels]) for r in results)
        )
        outputs.report(report, inputs.language(), progress)
        columns = {
            "image": Column(str, [photo.name for photo in photos]),
            "cover_pct": Column(float, [100 * photo.cover for photo in photos]),
            "pixels": Column(int, [photo.pixels for photo in photos]),
            "raster": Column(str, paths),
        }
        outputs.layer("OUTPUT", lambda: Layer(columns), progress.part(0.9, 0.9))

        def sample() -> Layer:
            seed = inputs.seed(progress)
            return validation_sample(
                results,
                inputs.integer("SAMPLE_SIZE"),
                seed,
                np.random.default_rng(seed),
                progress.part(0.9, 1),
            )

        outputs.layer("OUTPUT_SAMPLE", sample, progress.part(1, 1))
        return {"COVER_PCT": 100 * report.mean_cover}


def _read_model(path: Path) -> Model:
    try:
        return Model.from_json(path.read_bytes())
    except NewerFormatError:
        raise InputError(
            tr("“{name}” was made by a newer MapProof. Update the plugin.", name=path.name)
        ) from None
    except ValueError:
        raise InputError(tr("“{name}” is not a soil-cover model, or is damaged.", name=path.name)) from None
