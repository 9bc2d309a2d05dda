"""mapproof:traincover"""

from __future__ import annotations

from itertools import product

import numpy as np

from ..geodata.outputs.layers import Holds
from ..geodata.photos.photo import Photo
from ..geodata.photos.training import Blocks, cut_blocks
from ..geodata.progress import Progress
from ..i18n import tr
from ..reports.soilcover import TrainingReport
from ..soilcover.blocks import BOTH_RATIOS, GREEN_RED
from ..soilcover.contest import ARCHITECTURES, USUAL_ARCHITECTURE, Examples, Recipe, run_trial
from ..workflows.publishing.audit import Balance
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter

_INPUTS = [(GREEN_RED, BOTH_RATIOS), (GREEN_RED,), (BOTH_RATIOS,)]


class TrainCover(Algorithm):
    GROUP = "soilcover"

    def displayName(self) -> str:
        return tr("Train a soil-cover classifier")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Trains a small neural network to tell bare soil from straw and plants in colour photos."),
            tr(
                "Mark about 40 pure spots on one photo, such as 20 of straw, 10 of green plants and 10 of "
                "soil. The network sees "
                "colour ratios in blocks of 5 × 5 pixels, so changes of brightness do not matter. The "
                "method is that of Varella et al. (2002)."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.required(declare.raster("IMAGE", tr("Photo"), tr("A colour photo or an orthomosaic."))),
            declare.required(
                declare.source(
                    "TRAINING",
                    tr("Training points or polygons"),
                    tr("Drawn on the photo, each with a class."),
                )
            ),
            declare.required(
                declare.field(
                    "CLASS_FIELD",
                    tr("Class field"),
                    tr("Every class but bare soil counts as cover."),
                    "TRAINING",
                )
            ),
            declare.text(
                "SOIL_CLASS", tr("The class of bare soil"), tr("As it is written in the class field."), "soil"
            ),
            declare.choice(
                "INPUTS",
                tr("Input"),
                tr("Green/red alone is the paper's recipe, but straw and soil overlap in it."),
                [tr("Whichever validates better"), tr("green/red"), tr("green/red and blue/red")],
            ),
            declare.flag(
                "CONTEST",
                tr("Try five architectures"),
                tr("Keeps the one with the least validation error. It takes five times as long."),
            ),
            common.seed(),
            *declare.advanced(
                declare.source(
                    "VALIDATION",
                    tr("Validation points or polygons"),
                    tr(
                        "With the same class field. If not set, each quarter of the training blocks is held "
                        "out in turn."
                    ),
                ),
                declare.raster(
                    "VALIDATION_IMAGE",
                    tr("Validation photo"),
                    tr("The photo that they were drawn on, if it is another."),
                ),
                declare.integer(
                    "FIRST_LAYER",
                    tr("Neurons in the first hidden layer"),
                    tr("The paper's best is 20."),
                    USUAL_ARCHITECTURE[0],
                    1,
                    200,
                ),
                declare.integer(
                    "SECOND_LAYER",
                    tr("Neurons in the second hidden layer"),
                    tr("The paper's best is 10."),
                    USUAL_ARCHITECTURE[1],
                    1,
                    200,
                ),
                declare.integer(
                    "EPOCHS", tr("Epochs"), tr("Passes over the training blocks."), 10_000, 1, 1_000_000
                ),
                declare.integer(
                    "STARTS",
                    tr("Random starts"),
                    tr("The one with the least training error is kept."),
                    10,
                    1,
                    100,
                ),
                declare.integer(
                    "BLOCKS",
                    tr("Most blocks a class"),
                    tr("Where there are more, this many are drawn at random."),
                    60,
                    2,
                    5000,
                ),
            ),
            declare.file_output(
                "OUTPUT_MODEL", tr("Model"), tr("The trained network, as JSON."), "JSON (*.json)"
            ),
            *common.report(),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "TRAINING_ERROR": tr("Training error"),
            "VALIDATION_ERROR": tr("Validation error"),
            "VALIDATION_ACCURACY": tr("Validation blocks right"),
            **common.seed_output(),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        seed, reading = inputs.seed(progress), progress.part(0, 0.05)
        rng, starts, epochs = np.random.default_rng(seed), inputs.integer("STARTS"), inputs.integer("EPOCHS")

        def blocks_of(image: str, layer: str) -> Blocks:
            photo, table = Photo(inputs.rasters(image)[0]), inputs.table(layer, reading)
            return cut_blocks(
                photo,
                table,
                inputs.text("CLASS_FIELD"),
                inputs.text("SOIL_CLASS"),
                inputs.integer("BLOCKS"),
                rng,
                reading,
            )

        blocks, separate_photo = blocks_of("IMAGE", "TRAINING"), inputs.is_set("VALIDATION_IMAGE")
        training, is_given = blocks.examples, separate_photo or inputs.is_set("VALIDATION")
        validation = (
            blocks_of("VALIDATION_IMAGE" if separate_photo else "IMAGE", "VALIDATION").examples
            if is_given
            else blocks.folds(rng)
        )

        shapes = (
            ARCHITECTURES
            if inputs.flag("CONTEST")
            else [(inputs.integer("FIRST_LAYER"), inputs.integer("SECOND_LAYER"))]
        )
        candidates, trials = list(product(_INPUTS[inputs.integer("INPUTS")], shapes)), []
        for done, (ratios, hidden) in enumerate(candidates):
            part = progress.part(0.05, 1).part(done / len(candidates), (done + 1) / len(candidates))
            trials.append(
                run_trial(Recipe(ratios, hidden, seed, starts, epochs), training, validation, part.step)
            )
        best = min(trials, key=lambda trial: trial.validation_error)
        if outputs.wanted("OUTPUT_MODEL"):
            outputs.file("OUTPUT_MODEL", Holds.MODEL).write_text(best.model.to_json(), "utf-8")
        report = TrainingReport(
            subject=inputs.rasters("IMAGE")[0].name,
            trials=trials,
            best=best,
            blocks={str(name): int(np.sum(blocks.classes == k)) for k, name in enumerate(blocks.names)},
            training_blocks=len(training.inputs),
            validation_blocks=len((validation if isinstance(validation, Examples) else training).inputs),
            cross_validated=not is_given,
            left_out=blocks.left_out,
            starts=starts,
            epochs=epochs,
            seed=seed,
        )
        outputs.check(Balance(tr("Blocks"), report.training_blocks, list(report.blocks.values())))
        outputs.report(report, inputs.language(), progress)
        return {
            "TRAINING_ERROR": best.training_error,
            "VALIDATION_ERROR": best.validation_error,
            "VALIDATION_ACCURACY": best.validation_accuracy,
            "SEED": seed,
        }
