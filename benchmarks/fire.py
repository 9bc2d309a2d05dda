"""Verifying fire points, from GeoPackage to GeoPackage."""

from __future__ import annotations

from pathlib import Path

import numpy as np

import synthetic
from timing import against, cancel_delay, heading, made, row, seconds, timed
from workbench import in_new_process, run

WEST, SOUTH, EXTENT = 200_000, 8_200_000, 600_000


def scars(folder: Path, count: int, vertices: int, radius: float) -> tuple[Path, np.ndarray]:
    rng = np.random.default_rng(count)
    centres = rng.uniform(0, EXTENT, (count, 2)) + np.array([WEST, SOUTH])
    shapes = (
        synthetic.polygon(synthetic.blob(rng, x, y, radius * rng.uniform(0.2, 1.8), vertices))
        for x, y in centres
    )
    return made(
        folder / f"scars {count} {vertices}.gpkg",
        lambda path: synthetic.write_layer(path, shapes, day=days(rng, count)),
    ), centres


def days(rng: np.random.Generator, count: int) -> np.ndarray:
    return (np.datetime64("2024-07-01") + rng.integers(90, size=count).astype("timedelta64[D]")).astype(str)


def fires(path: Path, count: int, centres: np.ndarray, spread: float) -> Path:
    """Around the scars, as real ones are."""
    rng = np.random.default_rng(count)
    x, y = (centres[rng.integers(len(centres), size=count)] + rng.normal(0, spread, (count, 2))).T
    columns = {
        "acq_date": days(rng, count),
        "satellite": rng.choice(["Aqua", "Terra"], count),
        "frp": rng.random(count),
    }
    return made(path, lambda _: synthetic.write_layer(path, synthetic.points(x, y), **columns))


def footprints(folder: Path, count: int) -> Path:
    """Scenes of 185 km, each with its own date."""
    rng = np.random.default_rng(count)
    corners = rng.uniform(-60_000, EXTENT - 125_000, (count, 2)) + np.array([WEST, SOUTH])
    shapes = (synthetic.box(x, y, x + 185_000, y + 185_000) for x, y in corners)
    return made(
        folder / f"scenes {count}.gpkg",
        lambda path: synthetic.write_layer(path, shapes, date=days(rng, count)),
    )


def main(folder: Path) -> None:
    heading("Fire points", "Job", "verifyfirepoints", "QGIS join by nearest (planar, no dates)")
    (many, centres), (huge, middles) = scars(folder, 20_000, 100, 500), scars(folder, 5, 100_000, 25_000)
    points, output = fires(folder / "fires.gpkg", 100_000, centres, 2000), folder / "verified.gpkg"

    def compare(name: str, fire_points: Path, evidence: Path, **options: object) -> None:
        ours = timed("verifyfirepoints", POINTS=fire_points, EVIDENCE=evidence, OUTPUT=output, **options)
        join = {
            "INPUT": fire_points,
            "INPUT_2": evidence,
            "MAX_DISTANCE": 6000,
            "OUTPUT": folder / "joined.gpkg",
        }
        row(name, ours, against(seconds(lambda: run("native:joinbynearest", **join)), ours))

    compare("100,000 points, 20,000 scars of 100 vertices", points, many)
    compare("The same, each scar with a burn date", points, many, EVIDENCE_DATE_FIELD="day", EVIDENCE_DATES=1)
    compare(
        "10,000 points, 5 scars of 100,000 vertices",
        fires(folder / "fires near.gpkg", 10_000, middles, 15_000),
        huge,
    )
    took, memory = in_new_process(
        "verifyfirepoints",
        POINTS=fires(folder / "fires million.gpkg", 1_000_000, centres, 2000),
        EVIDENCE=many,
        OUTPUT=output,
    )
    row("1,000,000 points, 20,000 scars", f"{took:.1f} s, {memory:.0f} MB", "")

    grid = (WEST, 30, 0, SOUTH + 234_000, 0, -30)
    index = made(
        folder / "dnbr.tif",
        lambda path: synthetic.write_raster(
            path,
            synthetic.smooth_field(np.random.default_rng(0), 7800, 7800, 25),
            grid,
            options=["TILED=YES", "COMPRESS=DEFLATE"],
        ),
    )
    row(
        "100,000 points, a dNBR raster of 7,800 × 7,800",
        timed("verifyfirepoints", POINTS=points, EVIDENCE=index, THRESHOLD=1.3, OUTPUT=output),
        "",
    )

    def alone(name: str, **parameters: object) -> None:
        took, memory = in_new_process("verifyfirepoints", OUTPUT=output, **parameters)
        row(name, f"{took:.1f} s, {memory:.0f} MB", "")

    crowd = fires(folder / "fires 300000.gpkg", 300_000, centres, 2000)
    for count in (200, 2000):
        scenes = footprints(folder, count)
        alone(f"300,000 points, {count:,} dated footprints", POINTS=crowd, EVIDENCE=many, OBSERVED=scenes)
    alone(
        "300,000 points, 2,000 overlapping dated scars",
        POINTS=crowd,
        EVIDENCE=scenes,
        EVIDENCE_DATE_FIELD="date",
    )
    noise = np.random.default_rng(0).normal(size=(4000, 4000)).astype("f4")
    speckled = made(folder / "speckled.tif", lambda path: synthetic.write_raster(path, noise, grid))
    alone("100,000 points, a speckled dNBR of 4,000 × 4,000", POINTS=points, EVIDENCE=speckled, THRESHOLD=1.5)
    waits = [
        cancel_delay("verifyfirepoints", after, POINTS=crowd, EVIDENCE=many, OBSERVED=scenes)
        for after in np.arange(0.3, 4, 0.6)
    ]
    row("From Cancel to return, with 2,000 footprints: the slowest of 7", max(waits), "")
