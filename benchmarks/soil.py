"""Training and applying the soil-cover classifier."""

from __future__ import annotations

import importlib.util
import warnings
from pathlib import Path

import numpy as np

from mapproof.workflows.soilcover.model import Model
from mapproof.workflows.soilcover.network import LEARNING_RATE, train

import synthetic
from timing import against, heading, made, row, seconds, timed
from workbench import run


def scikit_learn(inputs: np.ndarray, targets: np.ndarray) -> None:
    from sklearn.neural_network import MLPClassifier

    warnings.simplefilter("ignore")
    for seed in range(10):
        descent = {
            "solver": "sgd",
            "batch_size": len(inputs),
            "momentum": 0,
            "learning_rate_init": LEARNING_RATE,
            "alpha": 0,
            "shuffle": False,
        }
        MLPClassifier(
            (20, 10), "tanh", max_iter=10_000, n_iter_no_change=10_000, random_state=seed, **descent
        ).fit(inputs, targets)


def lesson(folder: Path) -> dict[str, object]:
    rng = np.random.default_rng(1)
    rgb, truth = synthetic.field_photo(rng, 480, 640, 0.7)
    points = made(folder / "training.gpkg", lambda path: synthetic.training_points(rng, path, truth))
    return {
        "IMAGE": synthetic.write_raster(folder / "photo.png", rgb, None, None),
        "TRAINING": points,
        "CLASS_FIELD": "kind",
        "SEED": 1,
    }


def large_photo(folder: Path) -> Path:
    def make(path: Path) -> None:
        synthetic.write_raster(
            path,
            synthetic.field_photo(np.random.default_rng(2), 4000, 6000, 0.6)[0],
            None,
            None,
            options=["QUALITY=92"],
        )

    return made(folder / "photo 24.jpg", make)


def main(folder: Path) -> None:
    heading("Soil cover", "Job", "MapProof", "scikit-learn's MLP")
    rng = np.random.default_rng(0)
    inputs, targets = rng.normal(size=(40, 25)), np.eye(2)[rng.integers(2, size=40)]
    ours = seconds(lambda: train((25, 20, 10, 2), inputs, targets, rng))
    peer = seconds(lambda: scikit_learn(inputs, targets), 1) if importlib.util.find_spec("sklearn") else None
    row("Ten starts of 10,000 epochs, 25-20-10-2, on 40 blocks", ours, against(peer, ours))
    given = lesson(folder)
    row(
        "traincover, the paper's recipe, with validation blocks",
        timed("traincover", **given, INPUTS=1, VALIDATION=given["TRAINING"]),
        "",
    )
    row("traincover, defaults: two inputs, each cross-validated", timed("traincover", **given), "")
    row(
        "classifycover, a JPEG of 24 megapixels",
        timed(
            "classifycover", IMAGES=[large_photo(folder)], MODEL=run("traincover", **given)["OUTPUT_MODEL"]
        ),
        "",
    )

    heading(
        "Soil cover on 30 generated photos that were not trained on",
        "Input",
        "Mean accuracy",
        "Worst accuracy",
        "Worst error in cover",
    )
    photos = [
        synthetic.field_photo(rng, 480, 640, cover, light)
        for cover, light in rng.uniform([0.3, 0.5], [0.95, 1.25], (30, 2))
    ]
    for name, choice in (("Default", 0), ("Green/red alone, as in the paper", 1)):
        model = Model.from_json(Path(run("traincover", **given, INPUTS=choice)["OUTPUT_MODEL"]).read_bytes())
        score(name, [(model.classify(rgb), truth == 0) for rgb, truth in photos])
    score(
        "The best threshold on one ratio, chosen for each photo from its truth",
        [(best_threshold(rgb, truth == 0), truth == 0) for rgb, truth in photos],
    )


def best_threshold(rgb: np.ndarray, soil: np.ndarray) -> np.ndarray:
    ratios = rgb[1:] / np.maximum(rgb[0], 1)
    return max(
        (ratio < cut for ratio in ratios for cut in np.arange(0.5, 1.2, 0.01)),
        key=lambda guess: np.mean(guess == soil),
    )


def score(name: str, results: list[tuple[np.ndarray, np.ndarray]]) -> None:
    accuracies, errors = np.transpose(
        [(np.mean(guess == soil), abs(guess.mean() - soil.mean())) for guess, soil in results]
    )
    row(name, f"{accuracies.mean():.1%}", f"{accuracies.min():.1%}", f"{100 * errors.max():.1f} points")
