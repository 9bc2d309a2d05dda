"""What each fast path gains, on the input that it is for. One that gains nothing should go."""

from __future__ import annotations

from contextlib import nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from mapproof.geodata import ellipsoid
from mapproof.geodata.maps import counter, ranks, runs
from mapproof.geodata.tables import source

import fire
import rasters
import synthetic
from growth import Inputs
from timing import against, heading, made, row, timed


def main(folder: Path) -> None:
    heading("Fast paths", "Fast path", "Job", "With it", "Without it")
    land = rasters.large_maps(folder)[0]
    noise = np.random.default_rng(0).integers(100, size=(8000, 8000), dtype="u1")
    many = made(folder / "noise.tif", lambda path: synthetic.write_raster(path, noise, options=["TILED=YES"]))
    scars, centres = fire.scars(folder, 20_000, 100, 500)
    fires = {
        "POINTS": fire.fires(folder / "fires.gpkg", 100_000, centres, 2000),
        "EVIDENCE": scars,
        "OUTPUT": None,
    }
    sample = Inputs(folder).sample(300_000, 40) | {"OUTPUT": None}

    def compare(name: str, without: Any, algorithm: str, **parameters: Any) -> None:
        ours = timed(algorithm, **parameters)
        with without:
            row(name, algorithm, ours, against(timed(algorithm, **parameters), ours))

    compare(
        "Comparing bytes with each of a few values",
        patch.object(counter, "_FEW_VALUES", -1),
        "classareas",
        MAP=land,
    )
    compare(
        "A histogram of bytes",
        patch.object(counter, "_NOISY", 1),
        "classareas",
        MAP=many,
    )
    compare(
        "Spare flags past a window's end",
        patch.object(runs, "_DENSE", 1),
        "classareas",
        MAP=rasters.variants(land)["200 classes"],
    )
    compare(
        "Finding a pixel by halves",
        patch.object(ranks, "_FEW_RANKS", 0),
        "stratifiedpoints",
        MAP=land,
        SIZE=800,
    )
    compare(
        "One sort for many classes",
        patch.object(ranks, "_FEW_CLASSES", 999),
        "stratifiedpoints",
        MAP=many,
        SIZE=20_000,
    )
    compare("Coordinates in pieces", patch.object(ellipsoid, "_CHUNK", 10**9), "verifyfirepoints", **fires)
    compare(
        "No collection while rows are read",
        patch.object(source, "collector_paused", nullcontext),
        "accuracyreport",
        **sample,
    )
