"""Makes a small landscape whose truth is known, and runs the three core algorithms on it."""

from __future__ import annotations

import csv
import json
import sys
from pathlib import Path

import numpy as np
from osgeo import gdal, osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)

import synthetic
from workbench import run, start_processing

NAMES = ["", "Forest", "Savanna", "Pasture", "New clearing"]
COLOURS = ["#000000", "#1f7a4d", "#9cc47a", "#e9d585", "#d1492e"]
SIDE = 1500
IMAGE_DATE = "2024-09-20"
STACK_DAYS = np.datetime64("2023-11-01") + np.arange(16) * np.timedelta64(24, "D")
# Red, near and short-wave infrared reflectance of each class, in the rains and at their end.
LUSH = np.array([[0, 0, 0], [0.025, 0.32, 0.06], [0.05, 0.29, 0.11], [0.06, 0.38, 0.13], [0.15, 0.23, 0.27]])
DRY = np.array([[0, 0, 0], [0.03, 0.29, 0.07], [0.08, 0.22, 0.17], [0.14, 0.26, 0.23], [0.17, 0.23, 0.30]])
BURNED, CLOUD = [0.05, 0.07, 0.17], [0.45, 0.48, 0.38]
FOREST, CLEARING = 1, 4
STORED_STEP = 0.002


def make_landscape(folder: Path, rng: np.random.Generator) -> np.ndarray:
    """Writes the map, the truth and an image of the truth. Returns the truth."""
    mapped, truth = synthetic.landscape(rng, SIDE, [0.55, 0.25, 0.18, 0.02], patch=70)
    for name, values in (("map", mapped), ("truth", truth)):
        synthetic.write_raster(
            folder / f"{name}.tif", values, names=NAMES, colours=COLOURS, options=["COMPRESS=DEFLATE"]
        )
    tones = np.array([[0, 0, 0], [38, 84, 48], [96, 122, 66], [168, 170, 104], [150, 96, 74]])[
        truth
    ].transpose(2, 0, 1)
    image = np.clip(tones * rng.normal(1, 0.07, truth.shape), 0, 255).astype("u1")
    synthetic.write_raster(folder / "image.tif", image, options=["COMPRESS=DEFLATE", "TILED=YES"])
    return truth


def make_fires(folder: Path, rng: np.random.Generator) -> np.ndarray:
    """Scars, and fire points as a service would publish them: a little off, and some false.

    Returns the day on which each scar burned.
    """
    west, north, extent = synthetic.UTM_GRID[0], synthetic.UTM_GRID[3], 30 * SIDE
    centres = rng.uniform(0.05, 0.95, (14, 2)) * [extent, -extent] + [west, north]
    scars = [synthetic.polygon(synthetic.blob(rng, x, y, rng.uniform(150, 1300), 60)) for x, y in centres]
    synthetic.write_layer(folder / "scars.gpkg", scars)
    synthetic.write_layer(folder / "scene.gpkg", [synthetic.box(west, north - extent, west + extent, north)])
    sources = rng.integers(9, size=330)
    real = centres[sources] + rng.normal([350, -200], 1100, (330, 2))
    places = np.vstack([real, rng.uniform(0, 1, (70, 2)) * [extent, -extent] + [west, north]])
    days = np.datetime64(IMAGE_DATE) - rng.integers(1, 45, len(scars)).astype("timedelta64[D]")
    false_days = np.datetime64(IMAGE_DATE) - rng.integers(1, 55, 70).astype("timedelta64[D]")
    to_degrees = osr.CoordinateTransformation(*map(synthetic.spatial_reference, (synthetic.UTM, 4326)))
    with (folder / "fires.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["latitude", "longitude", "acq_date", "acq_time", "satellite"])
        for (lon, lat, _), day in zip(
            to_degrees.TransformPoints(places.tolist()), [*days[sources], *false_days]
        ):
            table.writerow(
                [f"{lat:.5f}", f"{lon:.5f}", day, "1710", rng.choice(["Aqua", "Terra", "NOAA-20"])]
            )
    return days


def make_stack(folder: Path, rng: np.random.Generator, truth: np.ndarray, burn_days: np.ndarray) -> None:
    """A year of images, one file a date, with seasons, clouds, and the clearings and scars as they appear."""
    (folder / "stack").mkdir(exist_ok=True)
    scars = gdal.Translate("", str(folder / "truth.tif"), options="-of MEM -scale 0 1 0 0")
    gdal.Rasterize(
        scars, str(folder / "scars.gpkg"), SQLStatement="SELECT geom, fid + 0 AS n FROM scars", attribute="n"
    )
    numbers = np.frombuffer(scars.ReadRaster(), "u1").reshape(truth.shape)
    cleared_at = 8 + 2 * synthetic.smooth_field(rng, SIDE, SIDE, 200).clip(-2, 2)
    texture = 1 + 0.06 * synthetic.smooth_field(rng, SIDE, SIDE, 2)[..., None]
    for step, day in enumerate(STACK_DAYS):
        dryness = (1 - np.cos(2 * np.pi * (step - 4) / 15)) / 2
        kinds = np.where((truth == CLEARING) & (step < cleared_at), FOREST, truth)
        kinds[np.append(False, burn_days < day)[numbers]] = len(LUSH)
        is_cloud = synthetic.smooth_field(rng, SIDE, SIDE, 60) > 0.5 + 2 * dryness
        kinds[is_cloud] = len(LUSH) + 1
        tones = np.vstack([LUSH + dryness * (DRY - LUSH), BURNED, CLOUD]).astype("f4") / STORED_STEP
        bands = (tones[kinds] * texture).clip(1, 255).astype("u1").transpose(2, 0, 1)
        synthetic.write_raster(
            folder / "stack" / f"scene_{day}.tif",
            np.concatenate([bands, is_cloud[None].astype("u1")]),
            options=[
                "COMPRESS=DEFLATE",
                "ZLEVEL=1",
                "TILED=YES",
                "INTERLEAVE=BAND",
                "PHOTOMETRIC=MINISBLACK",
            ],
            bands_named=["red", "nir", "swir22", "cloudmask"],
            scales=[STORED_STEP] * 3,
        )


def make_photos(folder: Path) -> None:
    """Of soil, straw and green plants."""
    (folder / "photos").mkdir(exist_ok=True)
    for number, cover in enumerate((0.4, 0.6, 0.8), 1):
        rgb, _ = synthetic.field_photo(np.random.default_rng(number), 480, 640, cover)
        synthetic.write_raster(folder / "photos" / f"plot_{number}.png", rgb, None, None)


def write_project(folder: Path) -> Path:
    project = QgsProject()
    project.setCrs(QgsCoordinateReferenceSystem(f"EPSG:{synthetic.UTM}"))
    layers = [QgsRasterLayer(str(folder / f"{name}.tif"), name) for name in ("image", "map")]
    vectors = ("fires.csv", "scene.gpkg", "scars.gpkg", "verified_fires.gpkg", "agreement.gpkg")
    layers += [QgsVectorLayer(str(folder / name), Path(name).stem) for name in vectors]
    for layer in layers:
        node = project.layerTreeRoot().insertLayer(0, project.addMapLayer(layer, False))
        node.setItemVisibilityChecked(layer.name() != "scene")
        node.setExpanded(False)
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(layers[0].extent(), project.crs()))
    project.write(str(folder / "demo.qgz"))
    return folder / "demo.qgz"


def main(folder: Path) -> None:
    start_processing()
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("scars.gpkg", "scene.gpkg"):
        (folder / name).unlink(missing_ok=True)
    rng = np.random.default_rng(7)
    truth = make_landscape(folder, rng)
    true_areas = np.bincount(truth.ravel())[1:] * 0.09
    make_stack(folder, rng, truth, make_fires(folder, rng))
    make_photos(folder)
    sample = run("stratifiedpoints", MAP=folder / "map.tif", SIZE=600, SEED=1)["OUTPUT"]
    accuracy = run(
        "accuracyreport",
        SAMPLE=sample,
        MAP=folder / "map.tif",
        REFERENCE=folder / "truth.tif",
        OUTPUT=folder / "agreement.gpkg",
        OUTPUT_HTML=folder / "accuracy.html",
        OUTPUT_JSON=folder / "accuracy.json",
    )
    fire = run(
        "verifyfirepoints",
        POINTS=folder / "fires.csv",
        EVIDENCE=folder / "scars.gpkg",
        OBSERVED=folder / "scene.gpkg",
        IMAGE_DATE=IMAGE_DATE,
        OUTPUT=folder / "verified_fires.gpkg",
        OUTPUT_HTML=folder / "fire.html",
        OUTPUT_JSON=folder / "fire.json",
    )
    result = json.loads((folder / "accuracy.json").read_text("utf-8"))
    print(f"{'Hectares':<14}{'mapped':>9}{'adjusted':>10}{'95% interval':>20}{'truth':>9}")
    for name, mapped, area, true in zip(
        result["names"], result["mapped_area_ha"], result["estimates"]["area_ha"], true_areas
    ):
        print(
            f"{name:<14}{mapped:>9.0f}{area['estimate']:>10.0f}"
            f"{area['low']:>10.0f} to {area['high']:>6.0f}{true:>9.0f}"
        )
    print(f"\nAccuracy report: {accuracy['OUTPUT_HTML']}\nFire report:     {fire['OUTPUT_HTML']}")
    print(f"QGIS project:    {write_project(folder)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
