"""Known maps to sample from, and the true value of each figure on them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np
from osgeo import gdal

from mapproof.metrics.allocation import apportion

from workbench import ROOT

DATA = ROOT.parent / "shared" / "data"
# An earlier map stands for the map, and a later one for the truth: each a file and its band.
PAIRS = [
    (("lc-cci-newguinea/landcover2001s.tif", 1), ("lc-cci-newguinea/landcover2015s.tif", 1)),
    (("lc-geographic/W080N20_LC100_v3.0.1_2015.tif", 1), ("lc-geographic/W080N20_LC100_v3.0.1_2019.tif", 1)),
    (("lc-mapbiomas-amapa/lorenco_85a22.tif", 30), ("lc-mapbiomas-amapa/lorenco_85a22.tif", 38)),
]


@dataclass(frozen=True)
class Population:
    """Groups of like pixels. `judged` are the classes whose figures are followed."""

    strata: np.ndarray
    mapped: np.ndarray
    true: np.ndarray
    pixels: np.ndarray
    points: np.ndarray  # by stratum
    judged: list[int] = field(default_factory=lambda: [0])
    areas: np.ndarray | None = None  # of a pixel
    region: np.ndarray | None = None
    second: np.ndarray | None = None  # another map
    # Each cluster's size, and the correlation within it. `points` then counts clusters.
    cluster_sizes: np.ndarray | None = None
    correlation: float = 0.0

    @property
    def classes(self) -> int:
        return int(max(self.mapped.max(), self.true.max())) + 1

    @property
    def ground(self) -> np.ndarray:
        return self.pixels * (1 if self.areas is None else self.areas)

    def figures(self, mapped: np.ndarray) -> dict[str, np.ndarray]:
        """From their textbook formulas."""
        cells = np.zeros((self.classes, self.classes))
        np.add.at(cells, (mapped, self.true), self.ground * (1 if self.region is None else self.region))
        p = cells / cells.sum()
        hits, rows, columns = np.diag(p), p.sum(axis=1), p.sum(axis=0)
        steps = np.abs(np.subtract.outer(*[np.arange(len(p))] * 2)) / (len(p) - 1)

        def kappa(credit: np.ndarray) -> float:
            return (np.sum(credit * p) - rows @ credit @ columns) / (1 - rows @ credit @ columns)

        with np.errstate(all="ignore"):
            return {
                "overall_accuracy": hits.sum(),
                "area_ha": cells.sum(axis=0),
                "users_accuracy": hits / rows,
                "producers_accuracy": hits / columns,
                "f1": 2 * hits / (rows + columns),
                "relative_bias": rows / columns - 1,
                "kappa": kappa(steps == 0),
                "weighted_kappa_quadratic": kappa(1 - steps**2),
                "conditional_kappa": (hits / rows - columns) / (1 - columns),
            }


def of_matrix(cells: np.ndarray, points: np.ndarray, judged: list[int]) -> Population:
    """Stratified by map class, or simple if there is one number of points."""
    mapped, true = np.nonzero(cells)
    return Population(
        mapped * (len(points) > 1), mapped, true, cells[mapped, true], np.asarray(points), judged
    )


def rare_class(variant: str = "") -> Iterator[Population]:
    """Class 0 is rare. It and its errors are commoner toward the pole, in four zones up to 60 degrees."""
    tilt = np.array([0.6, 0.85, 1.15, 1.4])
    for share, users, producers, points in product(
        (0.005, 0.02), (0.7, 0.95), (0.6, 0.9), ((50, 150, 300), (100, 300, 600))
    ):
        weights = np.array([share, 0.3, 0.7 - share])
        omitted = share * users * (1 / producers - 1) * np.array([0.7, 0.3]) / weights[1:]
        pixels = np.zeros((3, 3, 4))
        pixels[0] = (
            np.array([1 - (1 - users) * tilt, 0.6 * (1 - users) * tilt, 0.4 * (1 - users) * tilt]) * tilt
        )
        for k, rate in enumerate(omitted, 1):
            pixels[k, 0], pixels[k, 3 - k] = rate * tilt, 0.06
            pixels[k, k] = 0.94 - rate * tilt
        pixels *= weights[:, None, None] / 4
        mapped, true, zone = np.nonzero(pixels)
        yield Population(
            mapped,
            mapped,
            true,
            pixels[mapped, true, zone],
            np.array(points),
            areas=np.cos(np.radians([0, 20, 40, 60]))[zone] if variant == "unequal" else None,
            region=zone % 2 == 1 if variant == "region" else None,
        )


def confusion(classes: int, accuracy: float, decay: float = 1.0) -> np.ndarray:
    """Class sizes fall as a power of their rank, and errors go to other classes by the root of their size."""
    sizes = 1 / np.arange(1, classes + 1) ** decay
    errors = np.sqrt(sizes) * (1 - np.eye(classes))
    return (
        sizes[:, None]
        / sizes.sum()
        * (accuracy * np.eye(classes) + (1 - accuracy) * errors / errors.sum(axis=1)[:, None])
    )


def many_strata() -> Iterator[Population]:
    for (classes, each), accuracy in product(((2, 100), (10, 50), (30, 15), (100, 10)), (0.75, 0.97)):
        yield of_matrix(confusion(classes, accuracy), np.full(classes, each), [0, classes - 1])
    yield of_matrix(confusion(10, 0.995), np.full(10, 100), [0, 9])


def tiny_strata() -> Iterator[Population]:
    for classes, size, accuracy in ((40, 60, 0.8), (20, 150, 0.9), (100, 300, 0.85)):
        cells = confusion(classes, accuracy, 1.5)
        yield of_matrix(cells, apportion(size, cells.sum(axis=1), least=1), [0, 1])


def simple() -> Iterator[Population]:
    for accuracy, size in product((0.7, 0.9, 0.98), (150, 600)):
        yield of_matrix(confusion(5, accuracy, 1.5), np.array([size]), [0, 4])


def with_second_map(population: Population, kept: float, mended: float) -> Population:
    """The second map keeps that share of the first's hits, and mends that share of its errors."""
    right = population.mapped == population.true
    changed = np.where(right, 1 - kept, mended)
    # A new error goes to the next class, but none may swamp a rare one.
    sizes = np.bincount(population.mapped, population.pixels)
    wrong = (population.mapped + 1) % len(sizes)
    changed = np.where(right, changed * np.minimum(sizes[wrong] / sizes[population.mapped], 1), changed)
    twice = {name: np.tile(getattr(population, name), 2) for name in ("strata", "mapped", "true")}
    return replace(
        population,
        **twice,
        pixels=np.append(population.pixels * (1 - changed), population.pixels * changed),
        second=np.append(population.mapped, np.where(right, wrong, population.true)),
    )


def paired() -> Iterator[Population]:
    for population, change in product(
        [*list(rare_class())[::5], *list(many_strata())[:4:3]], ((0.9, 0.5), (0.98, 0.1))
    ):
        yield with_second_map(population, *change)


def other_strata() -> Iterator[Population]:
    """The second of two maps, on the strata of the first."""
    return (replace(population, mapped=population.second, second=None) for population in paired())


def clustered() -> Iterator[Population]:
    for count, spread, correlation in product((10, 40), (0, 0.8, 1.6), (0.02, 0.3)):
        sizes = np.exp(spread * np.sqrt(3) * np.linspace(-1, 1, count))
        population = of_matrix(confusion(3, 0.85), np.array([count]), [0, 2])
        yield replace(
            population, cluster_sizes=np.ceil(600 * sizes / sizes.sum()).astype(int), correlation=correlation
        )


def real() -> Iterator[Population]:
    for pair in PAIRS if DATA.is_dir() else []:
        files = [gdal.Open(str(DATA / name)) for name, _ in pair]
        bands = [file.GetRasterBand(number) for file, (_, number) in zip(files, pair)]
        values = np.array([np.frombuffer(band.ReadRaster(buf_type=gdal.GDT_Float32), "f4") for band in bands])
        values = values[:, ~(np.isnan(values) | (values == bands[0].GetNoDataValue())).any(axis=0)]
        # Classes of under a thousandth of the map are pooled with the largest.
        codes, counts = np.unique(values[0], return_counts=True)
        codes = codes[np.argsort(-counts)][: max(np.sum(counts > counts.sum() / 1000), 3)]
        mapped, true = (values[:, :, None] == codes).argmax(axis=2)
        cells = np.bincount(mapped * len(codes) + true, minlength=len(codes) ** 2).reshape(len(codes), -1)
        for size in (500, 1500):
            points = apportion(size, cells.sum(axis=1), least=min(50, size // len(codes) // 2))
            yield of_matrix(cells / cells.sum(), points, list(range(len(codes))))
