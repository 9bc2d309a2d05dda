"""How often the 95% intervals of a rare class hold the truth, over seeded samples of known maps."""

from __future__ import annotations

from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np

from mapproof.metrics.accuracy import accuracy
from mapproof.metrics.design import Design
from mapproof.metrics.estimator import Estimator

from timing import heading, row

SAMPLES = 1000
# The rare class's mapped share, its user's and producer's accuracy, and the points in its stratum and in the
# others.
SCENARIOS = list(product((0.005, 0.02), (0.7, 0.95), (0.6, 0.9), ((50, 150, 300), (100, 300, 600))))
QUANTITIES = {
    "area_ha": "Area",
    "producers_accuracy": "Producer's accuracy",
    "users_accuracy": "User's accuracy",
}


def population(share: float, users: float, producers: float, design: str) -> tuple[np.ndarray, np.ndarray]:
    """Pixels by (map class, true class, zone), and each zone's pixel area.

    Zones are latitudes from 0 to 60 degrees. The rare class and its errors are commoner toward the pole.
    """
    weights, tilt = np.array([share, 0.3, 0.7 - share]), np.array([0.6, 0.85, 1.15, 1.4])
    omitted = share * users * (1 / producers - 1) * np.array([0.7, 0.3]) / weights[1:]
    pixels = np.zeros((3, 3, 4))
    pixels[0] = np.array([1 - (1 - users) * tilt, 0.6 * (1 - users) * tilt, 0.4 * (1 - users) * tilt]) * tilt
    for k, rate in enumerate(omitted, 1):
        pixels[k, 0], pixels[k, 3 - k] = rate * tilt, 0.06
        pixels[k, k] = 0.94 - rate * tilt
    areas = np.cos(np.radians([0, 20, 40, 60])) if design == "Unequal pixel areas" else np.ones(4)
    return pixels * weights[:, None, None] / 4, areas


def coverage(scenario: tuple, design: str, rng: np.random.Generator) -> dict[tuple[str, str], float]:
    *accuracies, sizes = scenario
    pixels, areas = population(*accuracies, design)
    region = np.array([False, True, False, True]) if design == "Regions" else np.ones(4, bool)
    cells = (pixels * areas * region).sum(axis=2)
    truth = {
        "area_ha": cells[:, 0].sum(),
        "producers_accuracy": cells[0, 0] / cells[:, 0].sum(),
        "users_accuracy": cells[0, 0] / cells[0].sum(),
    }
    stratum_areas, held = (pixels * areas).sum(axis=(1, 2)), defaultdict(list)
    for _ in range(SAMPLES):
        counts = np.reshape(
            [
                rng.multinomial(size, (stratum / stratum.sum()).ravel())
                for size, stratum in zip(sizes, pixels)
            ],
            pixels.shape,
        )
        mapped, true, zone = np.nonzero(counts)
        drawn = Design(
            mapped,
            stratum_areas,
            areas[zone],
            repeats=counts[mapped, true, zone].astype(float),
            stratum_classes=np.arange(3),
        )
        estimator = Estimator(drawn)
        result = accuracy(
            estimator,
            mapped,
            true,
            3,
            has_areas=True,
            region=None if region.all() else region[zone],
        )
        for key, value in truth.items():
            figure = getattr(result, key)[0]
            held[key, "MapProof"].append(figure.low <= value <= figure.high)
            held[key, "± 1.96 SE"].append(abs(figure.estimate - value) <= 1.96 * figure.se)
    return {key: float(np.mean(hits)) for key, hits in held.items()}


def main(_folder: Path) -> None:
    heading("Coverage of 95% intervals: mean (worst scenario)", "Design", "Interval", *QUANTITIES.values())
    rng = np.random.default_rng(1)
    for design in ("Stratified", "Unequal pixel areas", "Regions"):
        results = [coverage(scenario, design, rng) for scenario in SCENARIOS]
        for interval in ("MapProof", "± 1.96 SE"):
            rates = [[result[key, interval] for result in results] for key in QUANTITIES]
            row(design, interval, *(f"{np.mean(rate):.3f} ({min(rate):.3f})" for rate in rates))
