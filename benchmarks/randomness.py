"""How often the test of randomness fails valid samples and biased ones, on real maps."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

from mapproof.geodata.maps.census import take_census
from mapproof.geodata.maps.classmap import ClassMap
from mapproof.geodata.maps.grid import Window
from mapproof.geodata.maps.raster import RasterBand, RasterSource
from mapproof.geodata.maps.surroundings import Places, survey
from mapproof.geodata.opening import open_raster
from mapproof.geodata.progress import unwatched
from mapproof.workflows.accuracy.spread import against_places

from timing import heading, row
from workbench import ROOT

POINTS = 300
SAMPLES = 500
DATA = ROOT.parent / "shared" / "data"
MAPS = {
    "Tinigua, change": "lc-tinigua-acatama/tinigua_change_2019_2020.tif",
    "New Guinea, land cover": "lc-cci-newguinea/landcover2015s.tif",
    "Amapá, land cover": "lc-mapbiomas-amapa/lorenco_85a22.tif",
    "Zion, land cover": "lc-nlcd-zion/nlcd2011.tif",
    "Congo, change": "lc-geographic/aa_test_congo.tif",
}


def near(flags: np.ndarray, reach: int) -> np.ndarray:
    """Within that many pixels of a flagged one."""
    for axis in (0, 1):
        padded = np.pad(flags, [(reach, reach) if k == axis else (0, 0) for k in (0, 1)])
        size = flags.shape[axis]
        flags = np.any([padded.take(range(k, k + size), axis) for k in range(2 * reach + 1)], axis=0)
    return flags


def designs(values: np.ndarray, valid: np.ndarray, rng: Generator) -> dict[str, Callable[[], np.ndarray]]:
    """Each draws the flat positions of one sample. The first three are valid."""
    classes = [valid & (values == code) for code in np.unique(values[valid])]
    classes.sort(key=np.sum, reverse=True)
    everywhere = np.flatnonzero(valid)
    strata = list(map(np.flatnonzero, classes))
    pure = [np.flatnonzero(own & ~near(valid & ~own, 2)) for own in classes]
    buffer = np.flatnonzero(classes[0] & near(valid & ~classes[0], 2))
    rows, columns = np.divmod(everywhere, values.shape[1])
    sides = [axis < np.median(axis) for axis in (rows, columns)]
    halves = [everywhere[side == is_first] for side in sides for is_first in (True, False)]

    def some(pool: np.ndarray, count: int) -> np.ndarray:
        return pool[rng.choice(len(pool), min(count, len(pool)), replace=False)]

    def equally(pools: list[np.ndarray], count: int = POINTS) -> np.ndarray:
        filled = [pool for pool in pools if len(pool)]
        return np.concatenate([some(pool, count // len(filled)) for pool in filled])

    def grid() -> np.ndarray:
        step = (len(everywhere) / POINTS) ** 0.5
        down, across = (np.arange(rng.uniform(0, step), size, step).astype(int) for size in values.shape)
        nodes = np.add.outer(down * values.shape[1], across).ravel()
        return nodes[valid.ravel()[nodes]]

    return {
        "Simple": lambda: some(everywhere, POINTS),
        "Systematic": grid,
        "Stratified": lambda: equally(strata),
        "Pure pixels only": lambda: equally(pure),
        "Half of the map": lambda: some(halves[rng.integers(4)], POINTS),
        "Unnamed buffer": lambda: np.append(equally(strata, POINTS * 3 // 4), some(buffer, POINTS // 4)),
    }


def failure_rates(path: Path) -> dict[str, float]:
    band = RasterBand(RasterSource.of_layer(open_raster(str(path))))
    census = take_census(ClassMap.of_band(band), unwatched())
    width = band.grid.width
    pixels = band.read(Window(0, 0, width, band.grid.height))
    rates = {}
    for name, draw in designs(pixels.values, band.valid(pixels), np.random.default_rng(0)).items():
        samples = [draw() for _ in range(SAMPLES)]
        # One scan of the map serves them all.
        drawn, others = survey(
            census, band.grid.centres(*np.divmod(np.concatenate(samples), width)[::-1]), unwatched()
        )
        flat = drawn.rows * width + drawn.columns
        order = np.argsort(flat)
        places = (
            Places(*np.array(drawn)[:, order[np.searchsorted(flat, one, sorter=order)]]) for one in samples
        )
        rates[name] = np.mean(
            [not all(c.passed for c in against_places(census, own, others)) for own in places]
        )
    return rates


def main(_: Path) -> None:
    if not DATA.is_dir():
        print("The real maps are not in ../shared/data.")
        return
    rates = {name: failure_rates(DATA / path) for name, path in MAPS.items()}
    heading("Samples that fail the test of randomness", "Map", *next(iter(rates.values())))
    for name, by_design in rates.items():
        row(name, *(f"{rate:.1%}" for rate in by_design.values()))
