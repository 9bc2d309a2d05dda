"""What a label is worth in a sample aimed at one class, against the default sample of the same size.

Each design is the one that `stratifiedpoints` makes from the map alone. The truth is used only to label.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsRasterLayer

from mapproof.geodata.maps.classmap import ClassMap
from mapproof.geodata.maps.grid import Window
from mapproof.geodata.maps.raster import RasterBand, RasterSource
from mapproof.geodata.progress import unwatched
from mapproof.metrics import Design, Estimator
from mapproof.metrics.accuracy import proportions
from mapproof.metrics.sizes import expected_interval
from mapproof.metrics.spreading import CHOICES, hilbert_order, spread_choice
from mapproof.workflows.labels.aim import in_zone_order
from mapproof.workflows.sampling.population import Focus, survey_map

import synthetic
from populations import DATA
from timing import heading, row
from workbench import run

SAMPLES = int(os.environ.get("MAPPROOF_SAMPLES", "10000"))
SIZE = 500
NODATA = 255
FOREST = 3  # in MapBiomas

# A name, the map, the truth, the class, and its probability or None.
Case = tuple[str, np.ndarray, np.ndarray, int, "np.ndarray | None"]


def read(name: str, number: int = 1) -> np.ndarray:
    dataset = gdal.Open(str(DATA / name))
    band = dataset.GetRasterBand(number)
    values = np.frombuffer(band.ReadRaster(buf_type=gdal.GDT_Float32), "f4").reshape(band.YSize, -1)
    return np.where(np.isnan(values) | (values == band.GetNoDataValue()), NODATA, values).astype("u1")


def amapa(year: int) -> np.ndarray:
    return read("lc-mapbiomas-amapa/lorenco_85a22.tif", year - 1984)


def loss(since: int, until: int) -> np.ndarray:
    """1 is forest that was lost, 2 forest that stands, and 3 the rest."""
    before = amapa(since)
    classes = np.where(before != FOREST, 3, 1 + (amapa(until) == FOREST))
    return np.where(before == NODATA, NODATA, classes).astype("u1")


def real() -> Iterator[Case]:
    """A map of one date stands for the map, and that of another for the truth."""
    if not DATA.is_dir():
        return
    part, whole = (
        [read(f"lc-cci-newguinea/landcover{year}{s}.tif") for year in (2001, 2015)] for s in ("s", "")
    )
    yield "Part of New Guinea: crops in 2001, against 2015", *part, 1, None
    yield "Part of New Guinea: forest", *part, 2, None
    yield "Part of New Guinea: grassland", *part, 3, None
    yield "New Guinea: crops", *whole, 1, None
    yield "Amapá: forest lost from 1985 to 2017, against to 2022", loss(1985, 2017), loss(1985, 2022), 1, None
    two = [np.where(values == 3, 2, values) for values in (loss(1985, 2017), loss(1985, 2022))]
    yield "The same, on a map of loss and the rest", *two, 1, None
    yield "Amapá: forest lost to 2010, against to 2015", loss(1985, 2010), loss(1985, 2015), 1, None
    yield "Amapá: mining in 2014, against 2022", amapa(2014), amapa(2022), 30, None
    yield "Amapá: pasture in 2017, against 2022", amapa(2017), amapa(2022), 15, None
    yield "Amapá: forest lost from 2000 to 2020, against to 2022", loss(2000, 2020), loss(2000, 2022), 1, None


def held_out() -> dict[str, list[Case]]:
    """Pairs that had no part in the choice of the design, by a rule that leaves none out."""
    if not DATA.is_dir():
        return {}
    periods = [(since, until) for since in (1989, 1999, 2009) for until in range(since + 6, 2020, 5)]
    years = [(amapa(year), amapa(year + 4)) for year in range(1986, 2019, 7)]
    return {
        "Amapá's forest loss, against that of 3 years more": [
            ("", loss(since, until), loss(since, until + 3), 1, None) for since, until in periods
        ],
        "Each of Amapá's classes of over 500 pixels, against 4 years later": [
            ("", mapped, truth, code, None)
            for mapped, truth in years
            for code in np.flatnonzero(np.bincount(mapped.ravel())[:NODATA] > 500)
        ],
    }


def made_up() -> Iterator[Case]:
    """The truth is drawn from a probability, which a classifier gives exactly, boldly or shyly."""
    rng = np.random.default_rng(0)
    for share, sharpness, power, kind in (
        (0.01, 6, 1, "calibrated"),
        (0.01, 6, 2, "overconfident"),
        (0.05, 4, 1, "calibrated"),
        (0.05, 4, 0.5, "underconfident"),
        (0.3, 8, 1, "calibrated"),
    ):
        field = synthetic.smooth_field(rng, 1500, 1500, 40) + 0.4 * synthetic.smooth_field(rng, 1500, 1500, 4)
        logits = sharpness * (field - np.quantile(field, 1 - share)) / field.std()
        truth = (rng.logistic(size=field.shape) < logits).astype("u1")
        probability = ((1 + np.tanh(power * logits / 2)) / 2).astype("f4")
        yield f"A class of {share:.0%}, {kind} probability", (logits > 0).astype("u1"), truth, 1, probability


def design(
    path: Path, target: str = "", probability: Path | None = None
) -> tuple[list[np.ndarray], list[int]]:
    """Each stratum's pixels, as positions in the flat map, and its points."""
    layer = run("stratifiedpoints", MAP=path, SIZE=SIZE, SEED=0, TARGET_CLASS=target, PROBABILITY=probability)
    drawn = [str(feature["stratum"]) for feature in layer["OUTPUT"].getFeatures()]
    band, scores = (
        p and RasterBand(RasterSource.of_layer(QgsRasterLayer(str(p)))) for p in (path, probability)
    )
    cells, census, _ = survey_map(ClassMap.of_band(band), Focus(target, scores), unwatched(), split=True)
    strata = cells.named([int(name) if name.isdigit() else name for name in set(drawn)])
    values = census.map.surface.read(Window(0, 0, band.grid.width, band.grid.height)).values.ravel()
    pixels = [
        np.flatnonzero(np.isin(values, census.codes[strata.of_cell == k])) for k in range(len(strata.names))
    ]
    return pixels, [drawn.count(str(name)) for name in strata.names]


def trials(
    truth: np.ndarray, pixels: list[np.ndarray], points: list[int], samples: int, *, spread: bool
) -> dict[str, float]:
    rng = np.random.default_rng(0)
    sizes = np.array(list(map(len, pixels)))
    shares = np.array([truth.ravel()[own].mean() for own in pixels])
    taken = np.array(points) / sizes
    true = shares @ sizes / sizes.sum()
    estimator = Estimator(
        Design(np.repeat(np.arange(len(points)), points), sizes * 1.0, sampled_shares=taken // 1)
    )
    found = []
    for _ in range(samples):
        wanted = np.minimum(np.multiply(points, CHOICES if spread else 1), sizes)
        candidates = np.concatenate(
            [own[rng.choice(len(own), n, replace=False)] for own, n in zip(pixels, wanted)]
        )
        along = hilbert_order(*np.divmod(candidates, truth.shape[1])[::-1])
        starts = np.cumsum(wanted) - wanted
        chosen = [a + spread_choice(along[a : a + m], n, rng) for a, m, n in zip(starts, wanted, points)]
        figure = proportions(estimator, [truth.ravel()[candidates[np.concatenate(chosen)]]])[0]
        found.append((figure.estimate, figure.high - figure.low, figure.low <= true <= figure.high))
    estimates, widths, holds = np.array(found).T
    return {
        "exact": np.sum((sizes / sizes.sum()) ** 2 * shares * (1 - shares) * (1 - taken) / points),
        "variance": np.mean((estimates - true) ** 2),
        "bias": estimates.mean() / true - 1,
        "width": widths.mean(),
        "coverage": holds.mean(),
    }


def compare(case: Case, folder: Path, samples: int) -> tuple[float, ...]:
    """The worth of a label without and with spreading, the ratio of widths, the bias and the coverage."""
    _, mapped, truth, target, scores = case
    path = synthetic.write_raster(
        folder / "aimed.tif", np.where(truth == NODATA, NODATA, mapped), nodata=NODATA
    )
    probability = None if scores is None else synthetic.write_raster(folder / "probability.tif", scores)
    plain = trials(truth == target, *design(path), samples, spread=False)
    aimed = trials(truth == target, *design(path, str(target), probability), samples, spread=True)
    worths = plain["exact"] / aimed["exact"], plain["exact"] / aimed["variance"]
    return (*worths, aimed["width"] / plain["width"], aimed["bias"], aimed["coverage"])


def geometric_mean(values: np.ndarray) -> str:
    return f"{np.exp(np.log(values).mean()):.2f}"


def top_ups(case: Case, folder: Path, margin: float) -> None:
    """The first 500 labels decide how many more there are, and where."""
    name, mapped, truth, target, _ = case
    path = synthetic.write_raster(
        folder / "aimed.tif", np.where(truth == NODATA, NODATA, mapped), nodata=NODATA
    )
    sample = run("stratifiedpoints", MAP=path, SIZE=SIZE, SEED=0, TARGET_CLASS=str(target))["OUTPUT"]
    pixels, points = design(path, str(target))
    sizes = np.array(list(map(len, pixels)), float)
    shares = np.array([np.mean(truth.ravel()[own] == target) for own in pixels])
    true = shares @ sizes / sizes.sum()
    names = in_zone_order({str(feature["stratum"]) for feature in sample.getFeatures()})
    members = [[f.id() for f in sample.getFeatures() if str(f["stratum"]) == name] for name in names]
    classes = [int(name.split()[0]) for name in names]
    others = [next(c for c in (own, *classes) if c != target) for own in classes]
    field = sample.fields().indexOf("ref_class")
    rng = np.random.default_rng(0)
    found = []
    for _ in range(SAMPLES // 25):
        hits = rng.binomial(points, shares)
        labels = {
            i: {field: target if k < n else other}
            for own, n, other in zip(members, hits, others)
            for k, i in enumerate(own)
        }
        sample.dataProvider().changeAttributeValues(labels)
        plan = run("samplesize", EXISTING=sample, MARGIN=margin, OUTPUT_HTML=None, OUTPUT_JSON=None)["OUTPUT"]
        totals = np.array([feature["points"] for feature in plan.getFeatures()])
        hits += rng.binomial(totals - points, shares)
        figure = expected_interval(sizes, hits / totals, totals, 0 * sizes, 0.95)
        found.append(
            (
                totals.sum(),
                max(figure.reaches(figure.estimate)),
                figure.estimate / true - 1,
                figure.low <= true <= figure.high,
            )
        )
    totals, margins, errors, holds = np.array(found).T
    row(
        name,
        f"{margin:.0%}",
        f"{np.median(totals):,.0f}",
        f"{np.median(margins):.0%}",
        f"{errors.mean():+.1%} ± {errors.std() / len(errors) ** 0.5:.1%}",
        f"{holds.mean():.1%}",
    )


def main(folder: Path) -> None:
    for title, cases in (("real pairs", real), ("a probability layer", made_up)):
        heading(f"Aimed samples: {title}", "Map", "Worth", "Unspread", "Width", "Bias", "Coverage")
        worths = []
        for case in cases():
            unspread, worth, width, bias, coverage = compare(case, folder, SAMPLES)
            worths.append((worth, unspread))
            row(case[0], f"{worth:.2f}", f"{unspread:.2f}", f"{width:.2f}", f"{bias:+.1%}", f"{coverage:.1%}")
        row("Geometric mean", *map(geometric_mean, np.transpose(worths)), *[""] * 3)

    heading(
        "Held out", "Maps", "Pairs", "Mean worth", "Least", "Under 1.6", "Greatest width", "Least coverage"
    )
    for name, cases in held_out().items():
        worth, _, width, _, coverage = np.transpose([compare(case, folder, SAMPLES // 50) for case in cases])
        least = f"{worth.min():.2f}", np.sum(worth < 1.6)
        row(name, len(cases), geometric_mean(worth), *least, f"{width.max():.2f}", f"{coverage.min():.1%}")

    heading("Top-ups planned from the labels", "Map", "Margin", "Points", "Margin quoted", "Bias", "Coverage")
    for case, margin in zip(list(real())[::4], (0.1, 0.25, 0.5)):
        top_ups(case, folder, margin)
