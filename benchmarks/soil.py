"""Training and applying the soil-cover classifier."""

from __future__ import annotations

import importlib.util
import warnings
from pathlib import Path

import numpy as np

from mapproof.workflows.soilcover.network import LEARNING_RATE, train

import realphotos
import synthetic
from timing import against, heading, made, row, seconds, timed
from workbench import in_new_process, run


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


def lesson(folder: Path, spots: int = 40) -> dict[str, object]:
    rng = np.random.default_rng(1)
    rgb, truth = synthetic.field_photo(rng, 480, 640, 0.7)
    counts = spots // 4, spots // 2, spots // 4
    points = made(
        folder / f"training {spots}.gpkg", lambda path: synthetic.training_points(rng, path, truth, counts)
    )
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
    row("traincover, defaults", timed("traincover", **given), "")

    heading("A JPEG of 24 megapixels", "Model", "First run", "Memory over QGIS's own")
    for name, model in (
        ("None: the built-in network", None),
        ("Taught straw", run("traincover", **given)["OUTPUT_MODEL"]),
        ("The paper's recipe", run("traincover", **given, INPUTS=1)["OUTPUT_MODEL"]),
    ):
        job = {"IMAGES": str(large_photo(folder)), "MODEL": model}
        took, memory = min(in_new_process("classifycover", **job) for _ in range(3))
        row(name, took, f"{memory:.0f} MB")
    realphotos.main(folder)
