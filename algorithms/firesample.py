"""mapproof:firesample"""

from __future__ import annotations

import numpy as np

from ..geodata.fire.layers import circles_layer, fire_sample_layer
from ..geodata.fire.observed import Observation
from ..geodata.progress import Progress
from ..i18n import number, tr
from ..metrics.samplesize import binomial_size, nearest_whole
from ..reports.phrases import reason_name
from ..workflows.publishing.audit import Balance
from . import fire
from .framework import common
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter


class FireSample(Algorithm):
    GROUP = "fire"

    def displayName(self) -> str:
        return tr("Sample fire points to check by eye")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Picks the fire points of the days before an image, and draws a sample of them to check by "
                "eye."
            ),
            tr(
                "The sample is sized for the margin and confidence that you set, and drawn at even steps "
                "down the list from a random start."
            ),
            tr(
                "Next, give each point its “verdict” with the labelling dock, and run “Fire report from "
                "verdicts”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            fire.points(),
            *fire.selection(),
            common.confidence(),
            common.margin(),
            common.seed(),
            common.sample_output(tr("Fire sample")),
            fire.circles(by_default=True),
        ]

    def numbers(self) -> dict[str, str]:
        return {"POPULATION": tr("Population size"), "SIZE": tr("Points"), **common.seed_output()}

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        radii, seed = fire.radii(inputs), inputs.seed(progress)
        detections = fire.detections(inputs, progress.part(0, 0.7))
        scenes = fire.scenes(inputs, progress.part(0.7, 0.7))
        observation = Observation(fire.image_windows(inputs), scenes)
        observation.select(detections, progress.part(0.7, 0.8))
        for reason, count in detections.sieve.left_out.items():
            tell = progress.warn if reason == "impossible_coordinates" else progress.note
            tell(f"{reason_name(reason)}: {number(count)}")
        if observation.window() is None:
            progress.warn(tr("No dates were given, so all points were taken, whenever they were seen."))

        listing, rng = np.flatnonzero(detections.sieve.kept), np.random.default_rng(seed)
        size = nearest_whole(
            binomial_size(0.5, inputs.real("MARGIN"), inputs.real("CONFIDENCE"), len(listing))
        )
        # A fractional step gives exactly this many, and every point the same chance.
        rows = rng.permutation(listing[(rng.integers(len(listing)) + np.arange(size) * len(listing)) // size])
        outputs.check(Balance.of_rows(len(detections.table), len(listing), detections.sieve.left_out))
        progress.note(tr("Points drawn: {size} of {population}.", size=size, population=len(listing)))
        image_days = np.full(size, inputs.day("IMAGE_DATE"), float)
        if scenes is not None and scenes.periods is not None:
            image_days = scenes.seen_on(detections.points[rows], detections.days[rows])[1]
        outputs.layer(
            "OUTPUT",
            lambda: fire_sample_layer(detections, rows, image_days, radii, seed),
            progress.part(0.8, 0.9),
        )
        outputs.layer(
            "OUTPUT_RINGS",
            lambda: circles_layer(detections.points[rows], np.arange(1, size + 1), radii),
            progress.part(0.9, 1),
        )
        return {"POPULATION": len(listing), "SIZE": size, "SEED": seed}
