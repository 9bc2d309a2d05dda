"""The reports on training the soil-cover classifier, and on classifying photos with it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...i18n import number, percent, tr
from ...workflows.soilcover.contest import Trial
from ...workflows.soilcover.covers import Covers
from ...workflows.soilcover.model import Model
from ...workflows.soilcover.training import Training
from .. import references
from ..blocks import Block, Cell, Heading, Pictures, Tabular, Tile
from ..parts import count_cell, heads, left_out_section, percent_cell
from .page import Page

_MOST_PICTURED = 100


def input_name(model: Model) -> str:
    return tr("green/red") if len(model.ratios) == 1 else tr("green/red and blue/red")


@dataclass(frozen=True)
class TrainingPage(Page):
    KIND = "training"

    result: Training

    def subject(self) -> str:
        return self.result.lesson.photo.name

    def tiles(self) -> list[Tile]:
        return [
            Tile(self.result.best.model.architecture, tr("Architecture")),
            Tile(percent(self.result.best.validation_accuracy), tr("Validation blocks right")),
            Tile(number(self.result.training_blocks), tr("Training blocks")),
        ]

    def body(self) -> list[Block]:
        candidates = []
        for trial in self.result.trials:
            errors = (number(error, 6) for error in (trial.training_error, trial.validation_error))
            texts = [
                trial.model.architecture,
                input_name(trial.model),
                *errors,
                percent(trial.validation_accuracy),
            ]
            candidates.append([Cell(text, bold=trial is self.result.best) for text in texts])
        head = heads(
            tr("Architecture"),
            tr("Input"),
            tr("Training error"),
            tr("Validation error"),
            tr("Validation blocks right"),
        )
        blocks = [[Cell(name), count_cell(count)] for name, count in self.result.blocks.items()]
        return [
            Heading(tr("Candidates")),
            Tabular(
                head, candidates, caption=tr("Errors are mean squared errors. The network kept is in bold.")
            ),
            Heading(tr("Blocks")),
            Tabular(heads(tr("Class"), tr("Blocks")), blocks, shape="narrow"),
            *left_out_section(self.result.left_out, self.result.training_blocks, tr("Count")),
        ]

    def title(self) -> str:
        return tr("Training of the soil-cover classifier")

    def answer(self) -> list[str]:
        model = self.result.best.model
        share = percent(self.result.best.validation_accuracy)
        return [
            tr(
                "The network kept is {architecture}, on {inputs}.",
                architecture=model.architecture,
                inputs=input_name(model),
            ),
            tr(
                "It gets {share} of the {count} validation blocks right.",
                share=share,
                count=self.result.validation_blocks,
            ),
        ]

    def findings(self) -> list[str]:
        return [
            tr(
                "Validation blocks are pure and were not drawn at random, so they flatter the classifier. "
                "Its real accuracy comes from the random sample that “Classify soil cover” draws."
            )
        ]

    def methods(self) -> list[str]:
        return [
            tr(
                "Following Varella et al. (2002), a network with tanh hidden layers and logistic outputs was "
                "trained on {count} blocks of 5 × 5 colour ratios.",
                count=self.result.training_blocks,
            ),
            tr(
                "Batch gradient descent on squared error ran for {epochs} epochs, and the best of {starts} "
                "random starts was kept.",
                epochs=self.result.lesson.epochs,
                starts=self.result.lesson.starts,
            ),
            tr("Candidates were compared by their error in four-fold cross-validation.")
            if self.result.lesson.cross_validated
            else tr("Candidates were compared by their error on separate validation blocks."),
            tr("The random seed was {seed}.", seed=str(self.result.lesson.seed)),
        ]

    def references(self) -> list[str]:
        return [references.VARELLA]

    def record(self) -> dict[str, Any]:
        def described(trial: Trial) -> dict[str, Any]:
            errors = {key: value for key, value in vars(trial).items() if key != "model"}
            return {"architecture": trial.model.architecture, "ratios": trial.model.ratios, **errors}

        return {
            "trials": list(map(described, self.result.trials)),
            "best": described(self.result.best),
            "blocks": self.result.blocks,
            "training_blocks": self.result.training_blocks,
            "validation_blocks": self.result.validation_blocks,
            "cross_validated": self.result.lesson.cross_validated,
            "left_out": self.result.left_out,
            "starts": self.result.lesson.starts,
            "epochs": self.result.lesson.epochs,
            "seed": self.result.lesson.seed,
            "used": self.result.training_blocks,
        }


@dataclass(frozen=True)
class CoverPage(Page):
    KIND = "cover"

    result: Covers

    def subject(self) -> str:
        return self.result.model_name

    def tiles(self) -> list[Tile]:
        return [
            Tile(percent(self.result.mean_cover), tr("Mean cover")),
            Tile(number(len(self.result.photos)), tr("Photos")),
        ]

    def body(self) -> list[Block]:
        rows = [
            [Cell(photo.name), count_cell(photo.pixels), percent_cell(photo.cover)]
            for photo in self.result.photos
        ]
        pictures = [
            Pictures(
                dict(zip(("jpeg", "png"), photo.previews)),
                photo.name,
                tr(
                    "“{name}” and its classes: {share} is cover (light), and the rest bare soil (dark).",
                    name=photo.name,
                    share=percent(photo.cover),
                ),
            )
            for photo in self.result.photos[:_MOST_PICTURED]
        ]
        table = Tabular(heads(tr("Photo"), tr("Pixels"), tr("Cover")), rows, shape="narrow")
        return [Heading(tr("Cover by photo")), table, *pictures]

    def title(self) -> str:
        return tr("Soil cover")

    def answer(self) -> list[str]:
        covers = [photo.cover for photo in self.result.photos]
        if len(covers) == 1:
            return [tr("Straw and plants cover {share} of the ground.", share=percent(covers[0]))]
        return [
            tr(
                "Straw and plants cover {share} of the ground, as the mean of {count} photos.",
                share=percent(self.result.mean_cover),
                count=len(covers),
            ),
            tr(
                "Single photos range from {low} to {high}.",
                low=percent(min(covers)),
                high=percent(max(covers)),
            ),
        ]

    def findings(self) -> list[str]:
        return [
            tr(
                "These shares hold the classifier's errors. Label the validation sample and run “Accuracy "
                "report” to correct them."
            )
        ]

    def methods(self) -> list[str]:
        return [
            tr(
                "Each photo was scanned in blocks of 5 × 5 pixels, which a {architecture} neural network on "
                "{inputs} classed as bare soil or cover (Varella et al. 2002).",
                architecture=self.result.model.architecture,
                inputs=input_name(self.result.model),
            )
        ]

    def references(self) -> list[str]:
        return [references.VARELLA]

    def record(self) -> dict[str, Any]:
        images = [
            {"image": photo.name, "pixels": photo.pixels, "cover_pct": 100 * photo.cover}
            for photo in self.result.photos
        ]
        return {
            "architecture": self.result.model.architecture,
            "ratios": self.result.model.ratios,
            "cover_pct": 100 * self.result.mean_cover,
            "images": images,
        }
