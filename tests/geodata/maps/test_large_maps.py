"""The ways in which large maps are read and counted, each against brute force."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import osr

from mapproof.geodata.maps.grid import Window
from mapproof.geodata.maps.raster import RasterBand, RasterSource

from helpers import column, pixel_indices, read_raster, refused
from synthetic import UTM_GRID, spatial_reference, write_raster
from workbench import run

TILES = ["TILED=YES", "BLOCKXSIZE=64", "BLOCKYSIZE=64"]
SHAPE = (150, 330)
PLACINGS = [(UTM_GRID, 32721), ((10, 0.01, 0, 60, 0, -0.01), 4326), ((1e6, 2000, 0, -1e6, 0, -2000), 3413)]
NODATA = {"u1": [255], "u2": [255, 65535], "i2": [-9999], "f4": [-9999, np.nan]}


def patchy(seed, classes, run_length, shape=SHAPE):
    rng = np.random.default_rng(seed)
    size = np.prod(shape)
    return rng.integers(classes, size=size)[np.cumsum(rng.random(size) * run_length < 1) % size].reshape(
        shape
    )


def pixel_hectares(transform, crs):
    """From the corners of each pixel, in PROJ's equal-area projection about the North Pole."""
    if crs == 32721:
        return np.full(SHAPE, 0.09)
    rows, columns = np.indices(np.add(SHAPE, 1)).reshape(2, -1)
    corners = np.column_stack([transform[0] + columns * transform[1], transform[3] + rows * transform[5]])
    moved = osr.CoordinateTransformation(*map(spatial_reference, (crs, 6931))).TransformPoints(
        corners.tolist()
    )
    nodes = (np.array(moved) @ [1, 1j, 0]).reshape(np.add(SHAPE, 1))
    return np.abs(((nodes[1:, 1:] - nodes[:-1, :-1]).conj() * (nodes[1:, :-1] - nodes[:-1, 1:])).imag) / 2e4


@pytest.mark.parametrize(("transform", "crs"), PLACINGS, ids=["even", "by row", "by pixel"])
@given(
    seed=st.integers(0, 99),
    classes=st.sampled_from([3, 40, 300]),
    run_length=st.sampled_from([1, 15, 300]),
    dtype=st.sampled_from(list(NODATA)),
)
def test_any_patchiness_and_type(transform, crs, seed, classes, run_length, dtype, fresh, monkeypatch):
    monkeypatch.setattr("mapproof.geodata.maps.grid.WINDOW_PIXELS", 1 << 13)
    nodata = NODATA[dtype][seed % len(NODATA[dtype])]
    values = patchy(seed, classes, run_length).astype(dtype)
    values[:40, :100] = nodata
    values[20:30, 90:120] = np.nan if dtype == "f4" else nodata
    path = write_raster(fresh() / "m.tif", values, transform, crs, nodata=nodata, options=TILES)
    table = run("classareas", MAP=path)["OUTPUT"]
    valid = (values != nodata) & ~np.isnan(values)
    codes, slots, counts = np.unique(values[valid], return_inverse=True, return_counts=True)
    assert (column(table, "class"), column(table, "pixels")) == (codes.tolist(), counts.tolist())
    areas = np.bincount(slots, pixel_hectares(transform, crs)[valid])
    assert column(table, "area_ha") == pytest.approx(areas, rel=1e-5)


@pytest.mark.parametrize("run_length", [1, 30, 3000])
def test_pairs_are_painted_whatever_their_runs(run_length, tmp_path):
    first, second = (patchy(seed, 6, run_length).astype("u1") for seed in (1, 2))
    first[first == 0] = 255
    paths = [write_raster(tmp_path / f"{k}.tif", v, nodata=255) for k, v in enumerate((first, second))]
    run("combinemaps", MAP=paths[0], SECOND_MAP=paths[1], OUTPUT=tmp_path / "both.tif")
    expected = np.where(first == 255, 65535, first.astype(int) * 100 + second)
    np.testing.assert_array_equal(read_raster(tmp_path / "both.tif"), expected)


def test_two_continuous_rasters_of_whole_numbers_are_refused(tmp_path):
    paths = [write_raster(tmp_path / f"{k}.tif", patchy(k, 60_000, 1).astype("u2")) for k in (1, 2)]
    with refused("distinct values"):
        run("comparerasters", MAP=paths[0], REFERENCE=paths[1])


@pytest.mark.parametrize(
    ("dtype", "options"),
    [
        ("u2", "COMPRESS=DEFLATE"),
        ("i2", "COMPRESS=LZW PREDICTOR=2"),
        ("u2", "COMPRESS=LZW PREDICTOR=2 ENDIANNESS=BIG"),
        ("f4", "COMPRESS=DEFLATE ENDIANNESS=BIG"),
        ("i4", "COMPRESS=PACKBITS BIGTIFF=YES"),
        ("f4", "COMPRESS=DEFLATE PREDICTOR=2"),
        ("f4", "COMPRESS=LZW PREDICTOR=3"),
        ("f8", "COMPRESS=DEFLATE PREDICTOR=3"),
    ],
)
def test_a_map_of_one_strip_is_read_by_rows(dtype, options, tmp_path):
    values = (300 * patchy(0, 5, 4, (2100, 37)) - 300 * (dtype != "u2")).astype(dtype)
    layout = [*options.split(), "BLOCKYSIZE=2100"]
    path = write_raster(tmp_path / "a & <b>.tif", values, options=layout)
    band = RasterBand(RasterSource.of_file(path))
    assert band.block == (37, 1)
    for top in (900, 5):
        np.testing.assert_array_equal(band.read(Window(3, top, 20, 40)).values, values[top : top + 40, 3:23])
    sample = run("stratifiedpoints", MAP=path, SIZE=100, SEED=1)["OUTPUT"]
    assert values[pixel_indices(sample, UTM_GRID)].tolist() == column(sample, "map_class")


def test_a_map_of_one_strip_that_is_cut_short_is_refused(tmp_path):
    options = ["COMPRESS=DEFLATE", "BLOCKYSIZE=2100"]
    path = write_raster(tmp_path / "m.tif", patchy(0, 5, 1, (2100, 99)).astype("u2"), options=options)
    path.write_bytes(path.read_bytes()[:-9000])
    with refused("damaged or incomplete"):
        run("classareas", MAP=path)


@pytest.mark.parametrize("pixel", [70, 300, 5000])
def test_the_edge_of_the_globe_on_a_fine_map(pixel, tmp_path):
    """Mollweide's globe is an ellipse."""
    height, width = 310, 4500
    half_height = 2**0.5 * 6_378_137
    west, north = 2 * half_height * 0.8 - 0.7 * width * pixel, half_height * 0.6
    transform = (west, pixel, 0, north, 0, -pixel)
    path = write_raster(tmp_path / "m.tif", np.ones((height, width), "u1"), transform, "ESRI:54009")
    rows, columns = np.indices((height, width)) + 0.5
    inside = np.hypot((west + columns * pixel) / 2, north - rows * pixel) < half_height
    assert column(run("classareas", MAP=path)["OUTPUT"], "pixels") == [inside.sum()]
