"""Whether a plan for one class's area delivers its margin, when what it assumes is true."""

from __future__ import annotations

import json
from itertools import product
from pathlib import Path

import numpy as np

from mapproof.metrics import assess_matrix

from populations import DATA
from synthetic import write_raster
from timing import heading, row
from workbench import run

SAMPLES = 1000


def delivered(plan: dict, accuracy: float) -> np.ndarray:
    """The median reach of the quoted interval below and above the estimate, as a share of it."""
    rng = np.random.default_rng(0)
    shares, target, points = np.array(plan["shares"]), plan["target"], np.array(plan["plans"][0]["points"])
    truly = np.full(len(shares), shares[target] * (1 - accuracy) / (1 - shares[target]))
    truly[target] = accuracy
    reaches = []
    for found in rng.binomial(points, truly, (SAMPLES, len(shares))):
        counts = np.diag(points - found)
        counts[target] = np.roll(counts[target], 1)
        counts[:, target] = found
        area = assess_matrix(counts, areas=shares).estimates.area_ha[target]
        reaches.append(area.reaches(area.estimate))
    return np.median(reaches, axis=0)


def main(folder: Path) -> None:
    values = np.digitize(np.arange(4_000_000).reshape(2000, -1), [20_000, 1_200_000]).astype("u1")
    maps = {"A class of 0.5%": (write_raster(folder / "rare.tif", values), 0)}
    if DATA.is_dir():
        maps["Tinigua, deforestation"] = DATA / "lc-tinigua-acatama" / "tinigua_change_2019_2020.tif", 2
    heading(
        "Plans for one class's area", "Map", "Accuracy", "Margin asked", "Points", "Half-width", "Longer side"
    )
    for (name, (path, target)), accuracy, margin in product(maps.items(), (0.85, 0.95), (0.1, 0.2)):
        outputs = run("samplesize", MAP=path, METHOD=3, TARGET_CLASS=target, ACCURACY=accuracy, MARGIN=margin)
        reaches = delivered(json.loads(Path(outputs["OUTPUT_JSON"]).read_text("utf-8")), accuracy)
        row(
            name,
            f"{accuracy:.0%}",
            f"{margin:.0%}",
            f"{outputs['SIZE']:,}",
            f"{reaches.mean():.1%}",
            f"{reaches.max():.1%}",
        )
