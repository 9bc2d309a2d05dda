"""Training several candidates, and choosing among them on blocks that none was trained on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ...metrics.arrays import Array, Flags, Ints
from .model import Model
from .network import train
from .ratios import SIDE, network_inputs

# The paper names the last three. It had five, and the two smaller ones are ours.
ARCHITECTURES = ((5, 3), (10, 5), (20, 10), (30, 15), (40, 20))
USUAL_ARCHITECTURE = (20, 10)
FOLDS = 4


class Examples(NamedTuple):
    """Blocks with both ratios, one a row."""

    inputs: Array
    is_soil: Flags

    def take(self, rows: Array) -> Examples:
        return Examples(self.inputs[rows], self.is_soil[rows])

    def targets(self) -> Array:
        return np.column_stack([~self.is_soil, self.is_soil]).astype(np.float32)


@dataclass(frozen=True)
class Trial:
    model: Model
    training_error: float
    validation_error: float
    validation_accuracy: float


@dataclass(frozen=True)
class Recipe:
    """A candidate's result depends on the seed and on itself, not on its rivals."""

    ratios: tuple[str, ...]
    hidden: tuple[int, int]
    seed: int
    starts: int
    epochs: int

    def fit(self, examples: Examples, step: Callable[[float], None]) -> Model:
        inputs = network_inputs(examples.inputs, self.ratios)
        # Ratios differ by hundredths, and descent on them is slow. So it runs on standardised ones, and
        # the scaling is then folded into the first layer, which leaves a network on plain ratios.
        by_ratio = inputs.reshape(len(inputs), len(self.ratios), -1)
        low, centre, high = np.repeat(
            np.quantile(by_ratio, (0.25, 0.5, 0.75), axis=(0, 2)), SIDE * SIDE, axis=1
        )
        scale = np.maximum(high - low, 0.02)
        (weights, biases), *rest = train(
            (inputs.shape[1], *self.hidden, 2),
            (inputs - centre) / scale,
            examples.targets(),
            np.random.default_rng([self.seed, len(self.ratios), *self.hidden]),
            starts=self.starts,
            epochs=self.epochs,
            step=step,
        )
        weights, biases = weights / scale[:, None], biases - (centre / scale) @ weights
        return Model(self.ratios, [(weights.astype(np.float32), biases.astype(np.float32)), *rest])


def run_trial(
    recipe: Recipe, training: Examples, validation: Examples | Ints, step: Callable[[float], None]
) -> Trial:
    """`validation` is other blocks, or the fold of each training block.

    A quarter of forty blocks cannot tell two candidates apart, so with folds every block is held out in turn.
    """
    if isinstance(validation, Examples):
        model = recipe.fit(training, step)
        outputs = model.outputs(validation.inputs)
    else:
        folds = validation
        validation = training

        def advance(stage: int, done: float) -> None:
            step((stage + done) / (FOLDS + 1))

        model = recipe.fit(training, partial(advance, 0))
        outputs = np.zeros((len(folds), 2))
        lighter = replace(recipe, starts=-(-recipe.starts // FOLDS))
        for fold in np.unique(folds).tolist():
            without = lighter.fit(training.take(folds != fold), partial(advance, fold + 1))
            outputs[folds == fold] = without.outputs(training.inputs[folds == fold])
    return Trial(
        model,
        float(np.mean((model.outputs(training.inputs) - training.targets()) ** 2)),
        float(np.mean((outputs - validation.targets()) ** 2)),
        float(np.mean((outputs[:, 1] > outputs[:, 0]) == validation.is_soil)),
    )
