"""Every piece of ground has the same chance: with a minimum distance, and in polygons however thin."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qgis.core import QgsDistanceArea, QgsGeometry

from expected import assert_close, parts
from helpers import column, fill, opened, pixel_indices, positions, refused, report, write_csv
from synthetic import UTM_GRID, blob, box, polygon, write_layer, write_raster
from workbench import run

WEST, NORTH = UTM_GRID[0], UTM_GRID[3]


def nearest(places):
    return np.linalg.norm(places[:, None] - places, axis=2)[np.triu_indices(len(places), 1)].min()


def test_a_minimum_distance_does_not_favour_specks(tmp_path):
    values = np.ones((600, 600), "u1")
    values[np.random.default_rng(0).random(values.shape) < 0.016] = 2
    in_block = np.zeros(values.shape, bool)
    in_block[100:250, 100:250] = True
    values[in_block] = 2
    path = write_raster(tmp_path / "m.tif", values)
    shares = []
    for seed in range(30):
        sample = run("stratifiedpoints", MAP=path, SIZE=100, MIN_DISTANCE=1000, SEED=seed)["OUTPUT"]
        rows, columns = pixel_indices(sample, UTM_GRID)
        shares.append(in_block[rows, columns][values[rows, columns] == 2].mean())
        assert nearest(positions(sample)) >= 999
    assert np.mean(shares) == pytest.approx(in_block[values == 2].mean(), abs=0.04)


def test_a_top_up_stays_on_the_lattice(tmp_path):
    path = write_raster(tmp_path / "m.tif", np.tile(np.array([1, 1, 2], "u1"), (300, 100)))
    first = run("stratifiedpoints", MAP=path, SIZE=100, MIN_DISTANCE=300, SEED=1)["OUTPUT"]
    more = run("stratifiedpoints", MAP=path, SIZE=300, MIN_DISTANCE=300, SEED=2, EXISTING=first)["OUTPUT"]
    assert (more.featureCount(), nearest(positions(more)) >= 299) == (300, True)
    with refused("Leave MIN_DISTANCE unset"):
        run("stratifiedpoints", MAP=path, SIZE=300, MIN_DISTANCE=400, EXISTING=first)


def hedges(path, apart):
    """Ten hedges of 3 ha on each of two farms. Those of the second run diagonally."""
    step = 2000 / 2**0.5
    across = 15 * 2**0.5
    first = [box(WEST + 200 * k, NORTH, WEST + 200 * k + 15, NORTH + 2000) for k in range(10)]
    starts = [(WEST + 200 * k, NORTH - apart) for k in range(10)]
    second = [
        polygon([(x, y), (x + across, y), (x + across + step, y + step), (x + step, y + step)])
        for x, y in starts
    ]
    return write_layer(path, [*first, *second], **{"class": ["Old"] * 5 + ["New"] * 15})


@pytest.mark.parametrize("apart", [60_000, 600_000])
def test_thin_polygons_far_apart(apart, tmp_path):
    path = hedges(tmp_path / "m.gpkg", apart)
    assert_close(column(run("classareas", MAP=path)["OUTPUT"], "area_ha"), [45, 15], 1e-6)
    for algorithm, options, share in (
        ("stratifiedpoints", {"ALLOCATION": 1}, 1 / 3),
        ("stratifiedpoints", {"ALLOCATION": 1, "MIN_DISTANCE": 7}, 1 / 3),
        ("simplepoints", {}, 1 / 2),
        ("simplepoints", {"PATTERN": 1}, None),
    ):
        sample = run(algorithm, MAP=path, SIZE=1500, SEED=1, **options)["OUTPUT"]
        assert share is None or np.mean(positions(sample)[:, 1] < NORTH) == pytest.approx(share, abs=0.05)
        result = report("accuracyreport", SAMPLE=sample, REFERENCE=path, MAP=path)
        assert (result["outputs"]["OVERALL_ACCURACY"], result["left_out"]) == (1, {})
        assert_close(parts(result["estimates"]["area_ha"]), [45, 15], 1e-6)
    with refused("too thin for their extent"):
        run("comparerasters", MAP=path, REFERENCE=path)


def test_a_sample_of_polygons_is_topped_up(tmp_path):
    path = hedges(tmp_path / "m.gpkg", 60_000)
    first = run("stratifiedpoints", MAP=path, SIZE=100, SEED=1, OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    more = run("stratifiedpoints", MAP=path, SIZE=150, SEED=1, EXISTING=first)["OUTPUT"]
    assert_close(positions(more)[:100], positions(first))
    assert report("accuracyreport", SAMPLE=more, REFERENCE=path)["used"] == 150


@given(st.integers(0, 1000), st.booleans())
def test_areas_of_overlapping_polygons_equal_those_of_geos(fresh, seed, in_degrees):
    rng, folder = np.random.default_rng(seed), fresh()
    x, y, size, crs = (10, 50, 2, 4326) if in_degrees else (WEST, NORTH, 900, 32721)
    shapes = [
        polygon(blob(rng, *(np.array([x, y]) + rng.uniform(0, size, 2)), size / 2, 300)) for _ in range(6)
    ]
    classes = [1, 2, 1, 3]
    table = run(
        "classareas",
        MAP=(path := write_layer(folder / "m.gpkg", shapes[:4], crs, **{"class": classes})),
        AOI=write_layer(folder / "aoi.gpkg", shapes[3:5], crs),
        EXCLUDE=write_layer(folder / "not.gpkg", [box(x, y, x + size / 2, y + size / 2)], crs),
    )["OUTPUT"]
    geometries = list(map(QgsGeometry.fromWkt, shapes))
    free = QgsGeometry.unaryUnion(geometries[3:5]).difference(
        QgsGeometry.fromWkt(box(x, y, x + size / 2, y + size / 2))
    )
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(opened(path).crs(), opened(path).transformContext())
    ruler.setEllipsoid("WGS84" if in_degrees else "NONE")
    exact = dict.fromkeys(classes, 0)
    for label, shape in reversed(list(zip(classes, geometries))):
        exact[label] += ruler.measureArea(shape.intersection(free).densifyByDistance(size / 100)) / 1e4
        free = free.difference(shape)
    found = dict.fromkeys(classes, 0) | dict(zip(column(table, "class"), column(table, "area_ha")))
    assert found == pytest.approx(exact, rel=1e-4, abs=1e-4)


def test_points_from_elsewhere_are_tested_against_polygons(tmp_path):
    path = write_layer(
        tmp_path / "m.gpkg",
        [box(WEST + 1000 * k, NORTH, WEST + 1000 * (k + 1), NORTH + 4000) for k in range(4)],
        **{"class": [1, 2, 1, 2]},
    )
    x, y = np.random.default_rng(0).uniform(0, 4000, (2, 300))
    for across, has_areas in ((x, True), (x // 1000 * 1000 + 500, False), (x / 2, False)):
        sample = write_csv(tmp_path / "s.csv", x=WEST + across, y=NORTH + y, ref=across // 1000 % 2 + 1)
        assert bool(report("accuracyreport", SAMPLE=sample, MAP=path)["estimates"]["area_ha"]) == has_areas


def test_a_top_up_remembers_deleted_points(tmp_path):
    path = write_raster(tmp_path / "m.tif", np.tile(np.array([1, 1, 2], "u1"), (30, 10)))
    first = run("stratifiedpoints", MAP=path, SIZE=100, SEED=1)["OUTPUT"]
    first.dataProvider().deleteFeatures([3, 4, 100])
    more = run("stratifiedpoints", MAP=path, SIZE=150, SEED=1, EXISTING=first)["OUTPUT"]
    fill(more, "ref_class", column(more, "map_class"))
    assert report("accuracyreport", SAMPLE=more)["left_out"] == {"deleted": 3}
