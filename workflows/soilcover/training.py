"""Training the classifier on spots that were marked on a photo."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from ...geodata.maps.raster import RasterSource
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics.arrays import Ints
from ..publishing.audit import Balance, Result
from .contest import Examples, Recipe, Trial, run_trial
from .photo import Photo
from .spots import Blocks, cut_blocks


@dataclass(frozen=True)
class Lesson:
    photo: RasterSource
    spots: Table
    class_field: str
    soil_class: str
    inputs: Sequence[tuple[str, ...]]  # the candidates' ratios
    architectures: Sequence[tuple[int, int]]
    epochs: int
    starts: int
    most_blocks: int
    seed: int
    validation_spots: Table | None = None
    validation_photo: RasterSource | None = None

    @property
    def cross_validated(self) -> bool:
        return self.validation_spots is None


@dataclass(frozen=True)
class Training(Result):
    lesson: Lesson
    trials: list[Trial]
    blocks: dict[str, int]  # by class
    training_blocks: int
    validation_blocks: int
    left_out: dict[str, int]

    @property
    def best(self) -> Trial:
        return min(self.trials, key=lambda trial: trial.validation_error)

    def balances(self) -> list[Balance]:
        return [Balance(tr("Blocks"), self.training_blocks, list(self.blocks.values()))]


def train_classifier(lesson: Lesson, progress: Progress) -> Training:
    rng = np.random.default_rng(lesson.seed)

    def blocks_of(photo: RasterSource, spots: Table) -> Blocks:
        reading = progress.part(0, 0.05)
        return cut_blocks(
            Photo(photo), spots, lesson.class_field, lesson.soil_class, lesson.most_blocks, rng, reading
        )

    blocks = blocks_of(lesson.photo, lesson.spots)
    validation: Examples | Ints
    if lesson.validation_spots is None:
        validation = blocks.folds(rng)
    else:
        validation = blocks_of(lesson.validation_photo or lesson.photo, lesson.validation_spots).examples
    candidates = list(product(lesson.inputs, lesson.architectures))
    trials = []
    for done, (ratios, hidden) in enumerate(candidates):
        part = progress.part(0.05, 1).part(done / len(candidates), (done + 1) / len(candidates))
        recipe = Recipe(ratios, hidden, lesson.seed, lesson.starts, lesson.epochs)
        trials.append(run_trial(recipe, blocks.examples, validation, part.step))
    return Training(
        lesson=lesson,
        trials=trials,
        blocks={str(name): int(np.sum(blocks.classes == k)) for k, name in enumerate(blocks.names)},
        training_blocks=len(blocks.examples.inputs),
        validation_blocks=len(validation.inputs if isinstance(validation, Examples) else validation),
        left_out=blocks.left_out,
    )
