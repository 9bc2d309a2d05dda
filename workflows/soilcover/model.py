"""A trained classifier, and its file. The file is a stored format: see docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import dataclass

import numpy as np

from ...metrics.arrays import Array, Flags
from .network import Layers, activations
from .ratios import BOTH_RATIOS, GREEN_RED, SIDE, block_inputs, network_inputs, spread_blocks

FORMAT = 1
KIND = "soil_cover_model"


class NewerFormatError(ValueError):
    """A model that a later release wrote."""


@dataclass(frozen=True)
class Model:
    """The first output stands for cover, and the second for bare soil."""

    ratios: tuple[str, ...]
    layers: Layers

    @property
    def architecture(self) -> str:
        return "-".join(map(str, [len(self.layers[0][0]), *(len(biases) for _, biases in self.layers)]))

    def outputs(self, blocks: Array) -> Array:
        return activations(self.layers, network_inputs(blocks, self.ratios))[-1]

    def is_soil(self, blocks: Array) -> Flags:
        outputs = self.outputs(blocks)
        return np.asarray(outputs[..., 1] > outputs[..., 0])

    def classify(self, rgb: Array, valid: Flags | None = None) -> Flags:
        """Whether each pixel's block is bare soil."""
        return spread_blocks(self.is_soil(block_inputs(rgb, self.ratios, valid)), *rgb.shape[1:])

    def to_json(self) -> str:
        layers = [{"weights": weights.tolist(), "biases": biases.tolist()} for weights, biases in self.layers]
        return json.dumps({"format": FORMAT, "kind": KIND, "ratios": self.ratios, "layers": layers}) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> Model:
        """Raises ValueError for anything but a whole model."""
        try:
            document = json.loads(text)
            if document["kind"] == KIND and document["format"] > FORMAT:
                raise NewerFormatError
            arrays = [
                [np.array(layer[key], np.float32) for key in ("weights", "biases")]
                for layer in document["layers"]
            ]
            model = cls(tuple(document["ratios"]), [(weights, biases) for weights, biases in arrays])
        except (KeyError, TypeError) as error:
            raise ValueError("not a model") from error
        sizes = [len(model.ratios) * SIDE * SIDE, *(biases.size for _, biases in model.layers)]
        fits = [(w.shape, b.shape) for w, b in model.layers] == [
            ((m, n), (n,)) for m, n in zip(sizes, sizes[1:])
        ]
        finite = all(np.isfinite(array).all() for layer in model.layers for array in layer)
        if not (fits and finite and sizes[-1] == 2 and model.ratios in (GREEN_RED, BOTH_RATIOS)):
            raise ValueError("not a model")
        return model
