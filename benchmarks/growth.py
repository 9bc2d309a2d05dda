"""Every algorithm on a job of a usual size, and on one that is ten times as large in one way."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

import fire
import imagery
import rasters
import soil
import synthetic
from timing import cancel_delay, heading, made, row, seconds
from workbench import in_new_process, qgis_process, run

# An algorithm, what grows, how many of that are usual, and the parameters for a number of them.
Job = tuple[str, str, int, Callable[[int], dict[str, Any]]]
PEOPLE = [f"person {k}" for k in range(50)]


class Inputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.maps = rasters.large_maps(folder)

    def pair(self, megapixels: int) -> list[Path]:
        window = [0, 0, rasters.SIDE, megapixels * 10**6 // rasters.SIDE]
        return [
            made(
                self.folder / f"{whole.stem} of {megapixels}.tif",
                lambda path, whole=whole: gdal.Translate(
                    str(path), str(whole), srcWin=window, creationOptions=rasters.TILED
                ),
            )
            for whole in self.maps
        ]

    def map(self, megapixels: int = 40) -> dict[str, Any]:
        return {"MAP": self.pair(megapixels)[0]}

    def classes(self, count: int) -> dict[str, Any]:
        values = (
            np.random.default_rng(0).integers(count, size=(500, 500), dtype="u1").repeat(8, 0).repeat(8, 1)
        )
        path = self.folder / f"classes {count}.tif"
        return {"MAP": made(path, lambda _: synthetic.write_raster(path, values, options=rasters.TILED))}

    def sample(
        self, size: int = 10_000, classes: int = 10, regions: int = 1, dates: int = 1
    ) -> dict[str, Any]:
        """As MapProof draws it, with a second map's class, a verdict, a region and earlier labels besides."""
        rng = np.random.default_rng(size)
        mapped = rng.integers(1, classes + 1, size)

        def make(path: Path) -> None:
            names = ["ref_class", "other", *(f"class_{2000 + year}" for year in range(dates))]
            synthetic.write_layer(
                path,
                synthetic.points(*rng.uniform([350_000, 8_781_000], [450_000, 8_799_000], (size, 2)).T),
                id=np.arange(1, size + 1),
                stratum=mapped,
                strat_ha=1000.0 * mapped,
                map_class=mapped,
                zone=rng.integers(regions, size=size),
                judged=rng.choice(["1500", "3000", "none"], size),
                **{n: np.where(rng.random(size) < 0.85, mapped, rng.permutation(mapped)) for n in names},
            )

        return {"SAMPLE": made(self.folder / f"sample {size} {classes} {regions} {dates}.gpkg", make)}

    def copies(self, people: int, size: int) -> dict[str, Any]:
        rng = np.random.default_rng(0)
        ids = np.arange(1, size + 1)
        copies = [self.folder / f"{name} of {size}.csv" for name in PEOPLE[:people]]
        for path in copies:
            labels = np.where(rng.random(size) < 0.8, ids % 8, rng.integers(8, size=size)) + 1
            np.savetxt(path, np.column_stack([ids, labels]), "%d", ",", header="id,ref", comments="")
        return self.sample(size) | {"LABELS": copies}

    def matrix(self, classes: int) -> dict[str, Any]:
        rng = np.random.default_rng(0)
        path = self.folder / f"matrix {classes}.csv"
        np.savetxt(path, rng.integers(1, 9, (classes, classes)) + 500 * np.eye(classes), "%d", ",")
        return {"MATRIX_FILE": path, "AREAS": " ".join(map(str, rng.integers(100, 9000, classes)))}

    def polygons(self, count: int, vertices: int = 12, radius: float = 100) -> Path:
        """In rows over the whole map."""
        rng = np.random.default_rng(0)
        across = int(np.ceil(count**0.5))
        places = (np.column_stack(np.divmod(np.arange(count), across)) + 0.5) * 200_000 / across
        shapes = (synthetic.blob(rng, 300_000 + x, 8_600_000 + y, radius, vertices) for x, y in places)
        classes = rng.integers(1, 9, count)
        return made(
            self.folder / f"polygons {count} {vertices}.gpkg",
            lambda path: synthetic.write_layer(
                path, map(synthetic.polygon, shapes), ref_class=classes, **{"class": classes}
            ),
        )

    def fires(self, points: int = 10_000, scars: int = 2000, vertices: int = 100) -> dict[str, Any]:
        evidence, centres = fire.scars(self.folder, scars, vertices, 500)
        path = self.folder / f"fires {points} {scars}.gpkg"
        return {"POINTS": fire.fires(path, points, centres, 2000), "EVIDENCE": evidence}

    def dated(self, points: int = 500, dates: int = 24) -> dict[str, Any]:
        one = made(self.folder / "band.tif", lambda path: imagery.band_file(path, 10, imagery.COG))
        days = np.datetime64("2020-01-01") + np.arange(dates) * np.timedelta64(5, "D")
        x, y = np.random.default_rng(0).uniform(0, imagery.METRES, (2, points))
        places = synthetic.points(synthetic.UTM_GRID[0] + x, synthetic.UTM_GRID[3] - y)
        return {
            "SAMPLE": made(self.folder / f"sites {points}.gpkg", lambda p: synthetic.write_layer(p, places)),
            "RASTERS": [made(self.folder / f"band_{day}.tif", lambda p: shutil.copy(one, p)) for day in days],
        }

    def photos(self, count: int, megapixels: int) -> dict[str, Any]:
        window = [0, 0, 5000, megapixels * 200]
        whole = str(soil.large_photo(self.folder))
        folder = self.folder / f"{count} photos of {megapixels}"
        folder.mkdir(exist_ok=True)
        for number in range(count):
            made(folder / f"{number}.jpg", lambda path: gdal.Translate(str(path), whole, srcWin=window))
        return {"IMAGES": sorted(folder.glob("*.jpg"))}


def jobs(folder: Path) -> Iterator[Job]:
    of = Inputs(folder)
    whole = of.map(400)
    yield "classareas", "megapixels", 40, of.map
    yield "classareas", "classes", 20, of.classes
    yield "classareas", "polygons", 3000, lambda n: {"MAP": of.polygons(n)}
    yield "classareas", "vertices of an AOI", 10_000, lambda n: whole | {"AOI": of.polygons(1, n, 60_000)}
    yield "samplesize", "megapixels", 40, of.map
    yield "samplesize", "classes, aimed", 20, lambda n: of.classes(n) | {"TARGET_CLASS": "1"}
    yield "stratifiedpoints", "megapixels", 40, of.map
    yield "stratifiedpoints", "classes", 20, of.classes
    yield "stratifiedpoints", "points", 10_000, lambda n: of.map() | {"SIZE": n}
    yield "stratifiedpoints", "points, aimed", 10_000, lambda n: of.map() | {"SIZE": n, "TARGET_CLASS": "6"}
    yield "simplepoints", "points", 10_000, lambda n: of.map() | {"SIZE": n}
    yield "combinemaps", "megapixels", 40, lambda n: dict(zip(("MAP", "SECOND_MAP"), of.pair(n)))
    yield "exportplots", "points", 10_000, of.sample
    yield "splitsample", "points", 10_000, lambda n: of.sample(n) | {"INTERPRETERS": ",".join(PEOPLE[:5])}
    yield "splitsample", "interpreters", 5, lambda n: of.sample() | {"INTERPRETERS": ",".join(PEOPLE[:n])}
    yield "gatherimagery", "points", 500, of.dated
    yield "gatherimagery", "dates", 24, lambda n: of.dated(dates=n)
    yield "mergelabels", "points", 10_000, lambda n: of.copies(2, n)
    yield "mergelabels", "interpreters", 4, lambda n: of.copies(n, 5000)
    yield "accuracyreport", "points", 10_000, of.sample
    yield "accuracyreport", "classes", 10, lambda n: of.sample(classes=n)
    yield "accuracyreport", "regions", 20, lambda n: of.sample(regions=n) | {"REGION_FIELD": "zone"}
    yield "accuracyreport", "polygons", 3000, lambda n: whole | {"SAMPLE": of.polygons(n)}
    yield "areareport", "points", 10_000, of.sample
    yield "areareport", "classes", 10, lambda n: of.sample(classes=n)
    yield (
        "areareport",
        "dates",
        3,
        lambda n: of.sample(dates=n) | {"REFERENCE_FIELDS": ";".join(f"class_{2000 + k}" for k in range(n))},
    )
    yield "matrixreport", "classes", 100, of.matrix
    yield "comparerasters", "megapixels", 40, lambda n: dict(zip(("MAP", "REFERENCE"), of.pair(n)))
    yield "comparerasters", "polygons", 3000, lambda n: whole | {"REFERENCE": of.polygons(n)}
    yield "comparemaps", "points", 10_000, lambda n: of.sample(n) | {"SECOND_MAP_FIELD": "other"}
    yield "comparemaps", "classes", 10, lambda n: of.sample(classes=n) | {"SECOND_MAP_FIELD": "other"}
    yield "roccurve", "megapixels", 40, lambda n: {"SCORES": of.pair(n)[0], "PRESENCE": of.sample()["SAMPLE"]}
    yield (
        "roccurve",
        "points",
        10_000,
        lambda n: {"SCORES": of.pair(40)[0], "PRESENCE": of.sample(n)["SAMPLE"]},
    )
    yield "firesample", "points", 10_000, lambda n: {"POINTS": of.fires(n)["POINTS"]}
    yield "verifyfirepoints", "points", 10_000, of.fires
    yield "verifyfirepoints", "scars", 2000, lambda n: of.fires(scars=n)
    yield "verifyfirepoints", "vertices a scar", 100, lambda n: of.fires(vertices=n)
    yield "firereport", "points", 10_000, lambda n: of.sample(n) | {"VERDICT_FIELD": "judged"}
    yield "traincover", "spots", 40, lambda n: soil.lesson(folder, n)
    yield "classifycover", "megapixels", 2, lambda n: of.photos(1, n)
    yield "classifycover", "photo", 1, lambda n: of.photos(n, 2)


def main(folder: Path) -> None:
    heading(
        "Every algorithm",
        "Algorithm",
        "Usual",
        "PyQGIS",
        "× 10",
        "qgis_process",
        "× 10",
        "Memory",
        "× 10",
        "Cancel",
    )
    with tempfile.TemporaryDirectory() as scratch:
        program, environment = qgis_process(Path(scratch))

        def command(algorithm: str, job: dict[str, Any]) -> float:
            words = [
                f"{key}={one}"
                for key, value in job.items()
                for one in (value if type(value) is list else [value])
            ]
            line = [program, "run", f"mapproof:{algorithm}", "--", *words]
            return seconds(lambda: subprocess.run(line, env=environment, check=True, capture_output=True), 1)

        for algorithm, what, usual, parameters in jobs(folder):
            both = parameters(usual), parameters(10 * usual)
            times = [
                seconds(lambda job=job, name=algorithm: run(name, **job), n) for job, n in zip(both, (2, 1))
            ]
            row(
                algorithm,
                f"{usual:,} {what}",
                *times,
                *(command(algorithm, job) for job in both),
                *(f"{in_new_process(algorithm, **job)[1]:.0f} MB" for job in both),
                max(cancel_delay(algorithm, times[1] * share, **both[1]) for share in (0.2, 0.5, 0.8)),
            )
