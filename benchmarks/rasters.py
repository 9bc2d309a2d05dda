"""Counting, sampling and comparing maps of 20,000 x 20,000 pixels.

Put map.tif and reference.tif in the folder to use your own.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal

from mapproof.geodata.maps.raster import band_dtype

import synthetic
from populations import DATA
from timing import against, heading, made, row, seconds, timed
from workbench import in_new_process, run

SIDE = 20_000
TILED = ["TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER"]
WITH_NAN = "Part of New Guinea, Float32"
REAL = {
    "New Guinea": [(f"lc-cci-newguinea/landcover{year}.tif", 1) for year in (2001, 2015)],
    WITH_NAN: [(f"lc-cci-newguinea/landcover{year}s.tif", 1) for year in (2001, 2015)],
    "Amapá": [("lc-mapbiomas-amapa/lorenco_85a22.tif", band) for band in (1, 38)],
    "Zion": [("lc-nlcd-zion/nlcd2011.tif", 1)] * 2,
    "Congo, in degrees": [("lc-geographic/aa_test_congo.tif", 1)] * 2,
    "Tinigua": [("lc-tinigua-acatama/tinigua_change_2019_2020.tif", 1)] * 2,
}


def large_maps(folder: Path) -> tuple[Path, Path]:
    paths = folder / "map.tif", folder / "reference.tif"
    if not paths[0].exists():
        pair = synthetic.landscape(
            np.random.default_rng(1), SIDE // 4, [0.42, 0.25, 0.14, 0.09, 0.05, 0.03, 0.019, 0.001]
        )
        for path, values in zip(paths, pair):
            synthetic.write_raster(
                path, np.tile(values, (4, 4)), (300_000, 10, 0, 8_800_000, 0, -10), nodata=0, options=TILED
            )
    return paths


def tiled_to_size(path: Path, source: Path, band: int = 1) -> None:
    """Copies side by side, with the source's pixel size, data type and nodata."""
    dataset = gdal.Open(str(source))
    own = dataset.GetRasterBand(band)
    values = np.frombuffer(own.ReadRaster(), band_dtype(own)).reshape(own.YSize, -1)
    synthetic.write_raster(
        path,
        np.pad(values, [(0, SIDE - size) for size in values.shape], "wrap"),
        dataset.GetGeoTransform(),
        dataset.GetProjection(),
        nodata=own.GetNoDataValue(),
        options=TILED,
    )


def shared_pairs(folder: Path) -> dict[str, list[Path]]:
    """Real maps of two dates, and a speckled pair of 16,000 x 16,000 pixels."""
    if not DATA.is_dir():
        return {}
    speckled = [folder / "speckled" / name for name in ("map.tif", "reference.tif")]
    maker = [sys.executable, DATA.parent / "tools/make_maps.py", "--side", "16000", "--speckle", "0.05"]
    made(speckled[1], lambda path: subprocess.run([*maker, path.parent], check=True))
    return {"Speckled": speckled} | {
        name: [
            made(folder / f"{name} {k}.tif", partial(tiled_to_size, source=DATA / file, band=band))
            for k, (file, band) in enumerate(sources)
        ]
        for name, sources in REAL.items()
    }


def variants(source: Path) -> dict[str, Path]:
    def translated(name: str, options: str, layout: list[str] = TILED) -> Path:
        arguments = options + "".join(f" -co {option}" for option in layout)
        return made(
            source.with_name(f"{source.stem} {name}.tif"),
            lambda path: gdal.Translate(str(path), str(source), options=arguments),
        )

    def many_classes(path: Path) -> None:
        dataset = gdal.Open(str(source))
        values = np.frombuffer(dataset.ReadRaster(), "u1").reshape(SIDE, SIDE)
        # A chequerboard of 25 zones, each with its own eight codes.
        steps = (np.arange(SIDE) // 90 % 5).astype("u1")
        values = np.where(values, values + 8 * (5 * steps[:, None] + steps), 0).astype("u1")
        synthetic.write_raster(path, values, dataset.GetGeoTransform(), nodata=0, options=TILED)

    return {
        "Byte, tiled DEFLATE": source,
        "Striped LZW": translated("striped", "", ["COMPRESS=LZW"]),
        "UInt16": translated("uint16", "-ot UInt16"),
        "Float32": translated("float32", "-ot Float32"),
        "200 classes": made(source.with_name(f"{source.stem} 200.tif"), many_classes),
        "Degrees": translated("degrees", "-a_srs EPSG:4326 -a_ullr -60 -8 -54.6 -13.4"),
        "200 × 200 pixels": translated("tiny", "-srcwin 9000 9000 200 200"),
    }


def decode(*paths: Path) -> None:
    """The floor: every block read once, on every core."""
    handles = threading.local()

    def strip(job: tuple[Path, int]) -> None:
        dataset = vars(handles).get(job[0]) or vars(handles).setdefault(job[0], gdal.Open(str(job[0])))
        band = dataset.GetRasterBand(1)
        width, height = band.GetBlockSize()
        for top in range(-(-job[1] // height), -(-min(job[1] + 512, band.YSize) // height)):
            for left in range(-(-band.XSize // width)):
                band.ReadBlock(left, top)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(
            pool.map(
                strip,
                [(path, top) for path in paths for top in range(0, gdal.Open(str(path)).RasterYSize, 512)],
            )
        )


def histogram(path: Path) -> None:
    # Or GDAL would save the histogram, and read it back the next time.
    gdal.SetConfigOption("GDAL_PAM_ENABLED", "NO")
    dataset = gdal.Open(str(path))
    dataset.GetRasterBand(1).GetHistogram(approx_ok=False)
    del dataset
    gdal.SetConfigOption("GDAL_PAM_ENABLED", None)


def outside(*command: object) -> float | None:
    """Seconds for another program, away from our QGIS's libraries."""
    environment = {"PATH": os.defpath, "HOME": str(Path.home()), "GDAL_PAM_ENABLED": "NO"}
    if not shutil.which(str(command[0]), path=os.defpath):
        return None
    return seconds(
        lambda: subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True), 1
    )


def otb(first: Path, second: Path) -> float | None:
    return outside(
        "otbcli_ComputeConfusionMatrix",
        "-in",
        first,
        "-ref",
        "raster",
        "-ref.raster.in",
        second,
        "-out",
        first.with_name("otb.csv"),
    )


def r_kappa(first: Path, second: Path) -> float | None:
    """Importing the maps into GRASS is not counted."""
    location = first.with_name(f"grass {first.stem}".replace(" ", "_"))
    if not location.exists() and outside("grass", "-e", "-c", first, location):
        for name, path in (("map", first), ("reference", second)):
            outside("grass", location / "PERMANENT", "--exec", "r.in.gdal", f"input={path}", f"output={name}")
    return outside(
        "grass", location / "PERMANENT", "--exec", "r.kappa", "classification=map", "reference=reference"
    )


def mosaic(source: Path) -> Path:
    """Ten times the map, side by side."""
    west, pixel, _, north, _, _ = gdal.Open(str(source)).GetGeoTransform()
    tiles = []
    for i in range(10):
        left, top = west + i % 2 * SIDE * pixel, north - i // 2 * SIDE * pixel
        tiles.append(str(source.with_name(f"{source.stem} tile {i}.vrt")))
        gdal.Translate(
            tiles[-1], str(source), outputBounds=[left, top, left + SIDE * pixel, top - SIDE * pixel]
        )
    return made(source.with_name(f"{source.stem} mosaic.vrt"), lambda path: gdal.BuildVRT(str(path), tiles))


def counting(pairs: dict[str, list[Path]]) -> None:
    columns = "Decode floor", "classareas", "GDAL histogram", "stratifiedpoints, 800", "QGIS unique values"
    heading("Counting and sampling", "Map", *columns)
    for name, (path, _) in pairs.items():
        job = {"INPUT": path, "BAND": 1, "OUTPUT_TABLE": "memory:"}
        unique_values = partial(run, "native:rasterlayeruniquevaluesreport", **job)
        floor, gdals = (seconds(partial(peer, path)) for peer in (decode, histogram))
        count = timed("classareas", MAP=path)
        draw = timed("stratifiedpoints", MAP=path, SIZE=800, SEED=1)
        qgis = "does not finish" if name == WITH_NAN else against(seconds(unique_values, 2), draw)
        row(name, floor, against(count, floor), against(gdals, count), draw, qgis)


def aiming(pairs: dict[str, list[Path]]) -> None:
    heading("An aimed draw of 500 points", "Map", "Plain", "Aimed", "Memory")
    for name, (path, _) in pairs.items():
        classes = sorted(run("classareas", MAP=path)["OUTPUT"].getFeatures(), key=lambda one: one["pixels"])
        job = {"MAP": path, "SIZE": 500, "SEED": 1}
        plain = timed("stratifiedpoints", **job)
        job["TARGET_CLASS"] = str(classes[len(classes) // 2]["class"])
        memory = in_new_process("stratifiedpoints", **job)[1]
        row(name, plain, against(timed("stratifiedpoints", **job), plain), f"{memory:.0f} MB")


def comparing(pairs: dict[str, list[Path]], folder: Path) -> None:
    heading("Two maps", "Maps", "Decode floor", "comparerasters", "OTB", "r.kappa", "combinemaps")
    for name, pair in pairs.items():
        ours = timed("comparerasters", MAP=pair[0], REFERENCE=pair[1])
        combining = {"MAP": pair[0], "SECOND_MAP": pair[1], "OUTPUT": folder / "combined.tif"}
        row(
            name,
            seconds(partial(decode, *pair)),
            ours,
            against(otb(*pair), ours),
            # r.kappa reads GRASS's own format, so only one pair is worth importing.
            against(r_kappa(*pair), ours) if pair[0] == folder / "map.tif" else "",
            "too many pairs" if name == "200 classes" else against(timed("combinemaps", **combining), ours),
        )


def memory(first: Path, second: Path) -> None:
    options = f"-ot UInt16 -co COMPRESS=DEFLATE -co BLOCKYSIZE={SIDE}"
    strips = [
        made(
            source.with_name(f"{source.stem} one strip.tif"),
            lambda path, source=source: gdal.Translate(str(path), str(source), options=options),
        )
        for source in (first, second)
    ]
    heading("Memory over QGIS's own", "Job", "0.4 gigapixels", "The same as one strip", "4 gigapixels")
    for algorithm in ("classareas", "stratifiedpoints", "comparerasters"):
        pairs = (first, second), strips, (mosaic(first), mosaic(second))
        costs = [in_new_process(algorithm, MAP=one, REFERENCE=other) for one, other in pairs]
        row(algorithm, *(f"{megabytes:.0f} MB in {took:.1f} s" for took, megabytes in costs))


def main(folder: Path) -> None:
    first, second = large_maps(folder)
    references = variants(second)
    pairs = shared_pairs(folder) | {name: [path, references[name]] for name, path in variants(first).items()}
    counting(pairs)
    aiming(pairs)
    comparing(pairs, folder)
    memory(first, second)
