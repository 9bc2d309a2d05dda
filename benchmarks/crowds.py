"""Reports on very many classes, regions and interpreters."""

from __future__ import annotations

import csv
from pathlib import Path

import numpy as np

from timing import heading, row, timed


def table(path: Path, **columns: np.ndarray) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values())])
    return path


def jobs(folder: Path) -> dict[str, tuple[str, dict]]:
    rng = np.random.default_rng(0)
    np.savetxt(folder / "confused.csv", rng.integers(1, 9, (1000, 1000)) + 500 * np.eye(1000), "%d", ",")
    mapped = rng.integers(1, 101, 200_000)
    true = np.where(rng.random(len(mapped)) < 0.7, mapped, rng.integers(1, 101, len(mapped)))
    regions = table(folder / "regions.csv", map=mapped, ref=true, zone=rng.integers(200, size=len(mapped)))
    areas = table(folder / "areas.csv", stratum=np.arange(1, 101), area_ha=rng.integers(100, 9000, 100))
    ids = np.arange(1, 5001)
    copies = [
        table(
            folder / f"person {k}.csv",
            id=ids,
            ref=np.where(rng.random(5000) < 0.8, ids % 8, rng.integers(8, size=5000)),
        )
        for k in range(50)
    ]
    return {
        "1,000 classes, all confused with each other": (
            "matrixreport",
            {
                "MATRIX_FILE": folder / "confused.csv",
                "AREAS": " ".join(map(str, rng.integers(100, 9000, 1000))),
            },
        ),
        "200 regions of 100 classes, 200,000 points": (
            "accuracyreport",
            {"SAMPLE": regions, "STRATA_TABLE": areas, "REGION_FIELD": "zone", "OUTPUT": None},
        ),
        "50 interpreters of 5,000 points": (
            "mergelabels",
            {"SAMPLE": table(folder / "ids.csv", id=ids), "LABELS": copies},
        ),
    }


def main(folder: Path) -> None:
    heading("Many classes, regions and interpreters", "Job", "Algorithm", "Time")
    for name, (algorithm, parameters) in jobs(folder).items():
        row(name, algorithm, timed(algorithm, **parameters))
