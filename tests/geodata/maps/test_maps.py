"""Counting and cross-tabulating maps of every kind."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsPalettedRasterRenderer,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
)
from qgis.PyQt.QtGui import QColor

from mapproof.geodata.maps import grid

from expected import assert_close, parts
from helpers import column, pixel_indices, read_raster, refused, report, write_csv
from synthetic import UTM_GRID, box, points, polygon, write_layer, write_raster
from workbench import run

CODES = {
    "u1": [0, 1, 2, 7, 200],
    "i2": [-300, -1, 0, 111, 1200],
    "u2": [0, 3, 111, 1200, 65000],
    "i4": [-70000, 0, 5, 1200, 2_000_000],
    "f4": [-2, 0, 1, 111, 70000],
}
LAYOUTS = [[], ["BLOCKYSIZE=3"], ["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16", "COMPRESS=LZW"]]
DEGREES = (10, 0.25, 0, 70, 0, -0.25)


def counted(**parameters):
    table = run("classareas", **parameters)["OUTPUT"]
    return dict(zip(column(table, "class"), column(table, "pixels")))


def hectares(**parameters):
    return column(run("classareas", **parameters)["OUTPUT"], "area_ha")


def ellipsoid_hectares(transform, crs, left, top, width=1, height=1):
    """As the planar area in PROJ's cylindrical equal-area projection."""
    corners = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    shape = QgsGeometry.fromWkt(polygon([gdal.ApplyGeoTransform(transform, *corner) for corner in corners]))
    shape = shape.densifyByCount(200)
    systems = QgsCoordinateReferenceSystem(f"EPSG:{crs}"), QgsCoordinateReferenceSystem("EPSG:6933")
    shape.transform(QgsCoordinateTransform(*systems, QgsProject.instance()))
    return shape.area() / 1e4


@st.composite
def class_rasters(draw, shape):
    """Values in runs of three, with a nodata value and a layout for their file."""
    dtype = draw(st.sampled_from(list(CODES)))
    codes = draw(st.sampled_from([CODES[dtype], list(range(90))]))
    choices = st.sampled_from([*codes, np.nan] if dtype == "f4" else codes)
    # A small patch is repeated, as Hypothesis cannot draw thousands of values.
    patch = draw(arrays(dtype, (7, 5), elements=choices, fill=st.nothing()))
    values = np.resize(np.repeat(patch, 3, axis=1), shape)
    values[0, 0] = values[shape[0] // 2 + 2, shape[1] // 2] = codes[1]
    return values, draw(st.none() | st.sampled_from(codes[2:])), draw(st.sampled_from(LAYOUTS))


@st.composite
def scenes(draw):
    """Two maps on one grid, and perhaps the radii of a star-shaped area of interest."""
    shape = draw(st.tuples(st.integers(10, 60), st.integers(10, 60)))
    placing = draw(st.sampled_from([(DEGREES, 4326), (UTM_GRID, 32721)]))
    star = st.tuples(st.lists(st.floats(0.4, 0.8), min_size=7, max_size=7), st.sampled_from([7, 700]))
    return shape, placing, [draw(class_rasters(shape)) for _ in range(2)], draw(st.none() | star)


def written(scene, folder):
    """The files, each map's classes with NaN where there is none, and each pixel's area."""
    shape, (transform, crs), rasters, star = scene
    first, second = (
        write_raster(folder / name, values, transform, crs, nodata=nodata, options=layout)
        for name, (values, nodata, layout) in zip(("a.tif", "b.tif"), rasters)
    )
    a, b = (np.where(values == nodata, np.nan, values) for values, nodata, _ in rasters)
    areas = [
        [ellipsoid_hectares(transform, crs, 0, row) if crs == 4326 else 0.09] for row in range(shape[0])
    ] * np.ones(shape)
    aoi = None
    if star:
        radii, vertices = star
        angles = np.linspace(0.1, 2 * np.pi, vertices, endpoint=False)
        outward = np.column_stack([np.cos(angles), np.sin(angles)])
        centre = np.array([shape[1] / 2 + 0.013, shape[0] / 2 + 0.017])
        rings = [centre + outward * np.resize(radii, (vertices, 1)) * max(shape), centre + outward]
        wkt = polygon(*([gdal.ApplyGeoTransform(transform, *vertex) for vertex in ring] for ring in rings))
        aoi, geometry = write_layer(folder / "aoi.gpkg", [wkt], crs), QgsGeometry.fromWkt(wkt)
        engine = QgsGeometry.createGeometryEngine(geometry.constGet())
        engine.prepareGeometry()
        for row, col in np.ndindex(shape):
            centre = QgsGeometry.fromPointXY(
                QgsPointXY(*gdal.ApplyGeoTransform(transform, col + 0.5, row + 0.5))
            )
            a[row, col] = a[row, col] if engine.contains(centre.constGet()) else np.nan
    return first, second, aoi, a, b, areas


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(grid, "WINDOW_PIXELS", 200)


@given(scenes())
def test_counts_and_areas_equal_brute_force(small_windows, fresh, scene):
    path, _, aoi, values, _, areas = written(scene, fresh())
    table = run("classareas", MAP=path, AOI=aoi)["OUTPUT"]
    codes, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    assert (column(table, "class"), column(table, "pixels")) == (codes.tolist(), counts.tolist())
    assert_close(column(table, "area_ha"), [areas[values == code].sum() for code in codes], 1e-5)


@given(scenes())
def test_cross_tabulations_equal_brute_force(small_windows, fresh, scene):
    first, second, aoi, a, b, areas = written(scene, folder := fresh())
    both = ~np.isnan(a + b)
    assume(set(a[both]) & set(b[both]))
    classes = np.unique([a[both], b[both]])
    # Unrelated maps raise every doubt about their codes, so these are settled.
    same = write_csv(folder / "same.csv", **{"class": classes, "new_class": classes})
    settled = {"REFERENCE_CLASS_TABLE": same, "UNCOVERED": 1, "NODATA": "12345", "REFERENCE_NODATA": "12345"}
    result = report(
        "comparerasters", MAP=first, REFERENCE=second, AOI=aoi, OUTPUT=folder / "d.tif", **settled
    )
    cells = [[(a == i) & (b == j) for j in classes] for i in classes]
    assert result["classes"] == classes.tolist()
    assert result["counts"] == np.sum(cells, axis=(2, 3)).tolist()
    assert_close(
        result["estimates"]["cell_proportions"], np.sum(cells * areas, axis=(2, 3)) / areas[both].sum(), 1e-5
    )
    assert result["left_out"].get("no_reference", 0) == np.sum(~np.isnan(a) & np.isnan(b))
    np.testing.assert_array_equal(read_raster(folder / "d.tif"), np.where(both, a != b, 255))


@given(scenes())
def test_drawn_points_lie_on_distinct_pixels_of_their_class(small_windows, fresh, scene):
    path, _, aoi, values, _, _ = written(scene, fresh())
    sizes = []
    for algorithm, options in (
        ("stratifiedpoints", {}),
        ("simplepoints", {}),
        ("simplepoints", {"PATTERN": 1}),
    ):
        sample = run(algorithm, MAP=path, AOI=aoi, SIZE=300, SEED=1, **options)["OUTPUT"]
        rows, columns = pixel_indices(sample, gdal.Open(str(path)).GetGeoTransform())
        assert values[rows, columns].tolist() == column(sample, "map_class")
        assert len(set(zip(rows, columns))) == len(rows)
        sizes.append(len(rows))
    assert sizes[:2] == [min(300, np.sum(~np.isnan(values)))] * 2


def test_zero_is_a_class(tmp_path):
    path = write_raster(tmp_path / "m.tif", [[0, 1], [1, 0]])
    assert report("comparerasters", MAP=path, REFERENCE=path)["counts"] == [[2, 0], [0, 2]]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (np.linspace(-1, 1, 10000, dtype="f4"), "not class codes"),
        (np.arange(10000, dtype="u2"), "over 1,000 distinct"),
        (np.arange(10000, dtype="u2") % 1001, "over 1,000 distinct"),
    ],
)
def test_a_continuous_raster_is_refused(values, message, tmp_path):
    with refused(message):
        run("stratifiedpoints", MAP=write_raster(tmp_path / "ndvi.tif", values.reshape(100, 100)))


@pytest.mark.parametrize("how", ["value", "mask", "alpha", "layer", "parameter"])
def test_nodata_in_any_form_is_left_out(how, tmp_path):
    values = np.array([[1, 1, 9], [2, 9, 9]], "u1")
    seen = np.where(values == 9, 0, 255).astype("u1")
    source = path = write_raster(
        tmp_path / "m.tif",
        np.stack([values, seen]) if how == "alpha" else values,
        nodata=9 if how == "value" else None,
        options=["ALPHA=YES"] * (how == "alpha"),
    )
    if how == "mask":
        dataset = gdal.Open(str(path), gdal.GA_Update)
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteRaster(0, 0, 3, 2, seen.tobytes())
        del dataset
    if how == "layer":
        source = QgsRasterLayer(str(path))
        source.dataProvider().setUserNoDataValue(1, [QgsRasterRange(9, 9)])
    extra = "9" if how == "parameter" else None
    assert counted(MAP=source, NODATA=extra) == {1: 2, 2: 1}
    finer = write_raster(tmp_path / "fine.tif", np.ones((4, 6), "u1"), (500_000, 15, 0, 8_700_000, 0, -15))
    assert report("comparerasters", MAP=finer, REFERENCE=source, REFERENCE_NODATA=extra)["counts"] == [
        [8, 4],
        [0, 0],
    ]


def test_cells_of_one_degree(tmp_path):
    values = np.zeros((61, 1), "u1")
    values[60], values[0] = 1, 2
    areas = hectares(MAP=write_raster(tmp_path / "m.tif", values, (0, 1, 0, 61, 0, -1), 4326, nodata=0))
    assert np.round(np.divide(areas, 100), 1).tolist() == [12308.5, 6123.1]


@pytest.mark.parametrize(
    ("crs", "transform", "tolerance"),
    [
        (3857, (1e6, 5000, 0, 8e6, 0, -5000), 1e-6),
        (2263, (1e6, 100, 0, 2e5, 0, -100), 1e-4),
        (32721, (5e5, 24, 18, 87e5, 18, -24), 1e-3),
        (32721, (5e5, 30, 0, 87e5, 0, 30), 1e-3),
        (4326, (10, 0.08, 0.06, 60, 0.06, -0.08), 1e-5),
        (3413, (1e6, 25000, 0, -1e6, 0, -25000), 1e-5),
    ],
    ids=["web mercator", "us feet", "rotated", "south up", "rotated degrees", "polar stereographic"],
)
def test_true_areas_and_positions(crs, transform, tolerance, tmp_path):
    values = np.ones((40, 60), "u1")
    values[:10, 20:] = 2
    path = write_raster(tmp_path / "m.tif", values, transform, crs)
    corner = ellipsoid_hectares(transform, crs, 20, 0, 40, 10)
    assert hectares(MAP=path) == pytest.approx(
        [ellipsoid_hectares(transform, crs, 0, 0, 60, 40) - corner, corner], rel=tolerance
    )
    sample = run("stratifiedpoints", MAP=path, SIZE=40, SEED=1)["OUTPUT"]
    assert values[pixel_indices(sample, transform)].tolist() == column(sample, "map_class")
    assert report("accuracyreport", SAMPLE=sample, MAP=path, REFERENCE_FIELD="stratum")["outputs"][
        "OVERALL_ACCURACY"
    ] == pytest.approx(1)


def test_a_photo_is_counted_in_pixels(tmp_path):
    path = write_raster(tmp_path / "photo.png", [[1, 1, 1], [1, 2, 2]], None, None)
    assert hectares(MAP=path) == [None, None]
    result = report("accuracyreport", SAMPLE=run("stratifiedpoints", MAP=path)["OUTPUT"], REFERENCE=path)
    assert result["estimates"]["area_ha"] is None
    assert_close(parts(result["estimates"]["area_proportion"]), [4 / 6, 2 / 6])


@pytest.mark.parametrize("where", ["style", "sidecar", "attribute table", "categories"])
def test_names_and_colours_join_by_code(where, tmp_path):
    """Class 2 has a legend entry and no pixels, and class 4 the reverse."""
    names, colours = {1: "Forest", 2: "Ice", 3: "Água"}, {1: "#006400", 2: "#ffffff", 3: "#0000ff"}
    own = (
        {"names": ["", *names.values()], "colours": ["#000000", *colours.values()]}
        if where == "categories"
        else {}
    )
    source = path = write_raster(tmp_path / "m.tif", [[1, 3, 4, 4]], **own)
    if where == "attribute table":
        table = gdal.RasterAttributeTable()
        for name, kind in (("Value", 0), ("Class_Name", 2), ("Red", 0), ("Green", 0), ("Blue", 0)):
            table.CreateColumn(name, kind, gdal.GFU_Generic)
        for row, code in enumerate(reversed(names)):
            for index, value in enumerate([code, names[code], *QColor(colours[code]).getRgb()[:3]]):
                table.SetValueAsString(row, index, str(value))
        dataset = gdal.Open(str(path), gdal.GA_Update)
        dataset.GetRasterBand(1).SetDefaultRAT(table)
        del dataset
    elif not own:
        layer = QgsRasterLayer(str(path))
        classes = [
            QgsPalettedRasterRenderer.Class(code, QColor(colours[code]), names[code]) for code in names
        ]
        layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
        source = layer if where == "style" else path
        layer.saveNamedStyle(str(path.with_name("m.qml" if where == "sidecar" else "other.qml")))
    sample = run("stratifiedpoints", MAP=source, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    result = report("accuracyreport", SAMPLE=sample, REFERENCE_FIELD="stratum")
    assert result["names"] == ["Forest", "Água", "4"]
    assert result["colours"][:2] == ["#006400", "#0000ff"]


def test_odd_paths_twin_names_mosaics_and_bands(tmp_path):
    folder = tmp_path / "نقشه região"
    folder.mkdir()
    stack = np.arange(1, 39, dtype="u1")[:, None, None] * np.ones((2, 3), "u1")
    west, east = (
        write_raster(folder / "غرب.tif", stack),
        write_raster(folder / "é.tif", stack + 1, (500_090, 30, 0, 8_700_000, 0, -30)),
    )
    twins = [QgsRasterLayer(str(path), "map") for path in (west, east)]
    assert counted(MAP=twins[1], BAND=38) == {39: 6}
    gdal.BuildVRT(str(folder / "m.vrt"), [str(west), str(east)]).FlushCache()
    assert counted(MAP=folder / "m.vrt", BAND=7) == {7: 6, 8: 6}
    with refused("has no band 39"):
        counted(MAP=west, BAND=39)
    east.unlink()
    with refused("cannot be read|cannot be opened"):
        counted(MAP=folder / "m.vrt")


def test_a_tile_service_is_refused(tmp_path):
    layer = QgsRasterLayer(f"type=xyz&url={tmp_path.as_uri()}/{{z}}/{{x}}/{{y}}.png", "tiles", "wms")
    with refused("web or virtual layer"):
        run("classareas", MAP=layer)


@pytest.mark.parametrize("options", [[], ["TILED=YES", "COMPRESS=DEFLATE"]])
def test_a_truncated_file_gives_no_partial_count(options, tmp_path):
    path = write_raster(
        tmp_path / "m.tif", np.random.default_rng(0).integers(1, 9, (900, 900), "u1"), options=options
    )
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with refused("damaged or incomplete"):
        run("classareas", MAP=path)


def test_an_area_of_interest_in_another_crs_and_off_the_map(tmp_path):
    path = write_raster(tmp_path / "m.tif", np.tile([1, 2], (10, 5)).astype("u1"))
    to_degrees = QgsCoordinateTransform(
        *map(QgsCoordinateReferenceSystem, ("EPSG:32721", "EPSG:4326")), QgsProject.instance()
    )
    shape = QgsGeometry.fromWkt(box(499_000, 8_699_880, 500_090, 8_701_000))
    shape.transform(to_degrees)
    assert counted(MAP=path, AOI=write_layer(tmp_path / "a.gpkg", [shape.asWkt()], 4326)) == {1: 8, 2: 4}
    with refused("no pixels with a class"):
        counted(MAP=path, AOI=write_layer(tmp_path / "far.gpkg", [box(0, 0, 9, 9)]))


def test_polygons_that_span_the_world(tmp_path):
    path = write_raster(tmp_path / "m.tif", np.ones((10, 10), "u1"))
    halves = write_layer(tmp_path / "w.gpkg", [box(-180, -90, 0, 90), box(0, -90, 180, 90)], 4326, DN=[1, 2])
    assert report("comparerasters", MAP=path, REFERENCE=halves)["counts"] == [[100]]


def test_a_reference_in_another_crs_is_taken_by_nearest_neighbour(tmp_path):
    rng = np.random.default_rng(0)
    mapped, true = rng.integers(1, 4, (40, 40), "u1"), rng.integers(1, 4, (30, 30), "u1")
    degrees = (-57.0011, 0.00037, 0, -11.7593, 0, -0.00037)
    paths = write_raster(tmp_path / "m.tif", mapped), write_raster(tmp_path / "r.tif", true, degrees, 4326)
    move = QgsCoordinateTransform(
        *map(QgsCoordinateReferenceSystem, ("EPSG:32721", "EPSG:4326")), QgsProject.instance()
    )
    expected = np.zeros((3, 3), int)
    for row, col in np.ndindex(mapped.shape):
        lon, lat = move.transform(*gdal.ApplyGeoTransform(UTM_GRID, col + 0.5, row + 0.5))
        j, i = np.floor(gdal.ApplyGeoTransform(gdal.InvGeoTransform(degrees), lon, lat)).astype(int)
        if 0 <= i < 30 and 0 <= j < 30:
            expected[mapped[row, col] - 1, true[i, j] - 1] += 1
    result = report("comparerasters", MAP=paths[0], REFERENCE=paths[1])
    assert result["counts"] == expected.tolist()
    assert result["left_out"] == {"no_reference": 1600 - expected.sum()}
    assert "nearest neighbour" in result["html"]
    assert "interval" not in result["html"].split("<body>")[1]


def test_reference_polygons_by_name_with_merged_classes(tmp_path):
    path = write_raster(tmp_path / "m.tif", [[1, 1, 2, 3]], names=["", "Forest", "Grass", "Crops"])
    shapes = [box(500_000, 8_699_970, 500_030, 8_700_000), box(500_030, 8_699_970, 500_120, 8_700_000)]
    polygons = write_layer(tmp_path / "r.gpkg", shapes, cover=["forest", "Open"])
    merges = write_csv(tmp_path / "c.csv", **{"class": [2, "Crops"], "new_class": ["Open", "open"]})
    result = report(
        "comparerasters", MAP=path, REFERENCE=polygons, REFERENCE_CLASS_FIELD="cover", CLASS_TABLE=merges
    )
    assert (result["names"], result["counts"]) == (["Forest", "Open"], [[1, 1], [0, 2]])


def test_combined_maps_are_named_strata(tmp_path):
    names = ["", "Forest", "Pasture"]
    first, second = (
        write_raster(tmp_path / "a.tif", [[1, 1, 1, 2, 0]], names=names, nodata=0),
        write_raster(tmp_path / "b.tif", [[1, 2, 2, 2, 1]]),
    )
    result = report("combinemaps", MAP=first, SECOND_MAP=second, OUTPUT=tmp_path / "change.tif")
    assert read_raster(tmp_path / "change.tif").tolist() == [[101, 102, 102, 202, 255]]
    assert result["changed_share"] == pytest.approx(0.5)
    assert column(result["outputs"]["OUTPUT_TABLE"], "area_ha") == pytest.approx([0.09, 0.18, 0.09])
    assert isinstance(QgsRasterLayer(str(tmp_path / "change.tif")).renderer(), QgsPalettedRasterRenderer)
    sample = run("stratifiedpoints", MAP=tmp_path / "change.tif")["OUTPUT"]
    assert set(column(sample, "map_name")) == {"Forest → Forest", "Forest → Pasture", "Pasture → Pasture"}


def test_a_map_combined_with_districts(tmp_path):
    path = write_raster(tmp_path / "a.tif", [[1, 1, 1, 2]], names=["", "Forest", "Pasture"])
    shapes = [box(500_000, 8_699_970, 500_060, 8_700_000), box(500_060, 8_699_970, 500_120, 8_700_000)]
    result = report(
        "combinemaps",
        MAP=path,
        SECOND_MAP=write_layer(tmp_path / "d.gpkg", shapes, name=["West", "East"]),
        SECOND_MAP_CLASS_FIELD="name",
    )
    assert dict(zip(result["names"], result["pixels"])) == {
        "Forest · East": 1,
        "Forest · West": 2,
        "Pasture · East": 1,
    }
    assert result["changed_share"] is None


@pytest.mark.parametrize(("transform", "crs"), [(UTM_GRID, 32721), (DEGREES, 4326)])
def test_auc_counts_pairs_with_ties(transform, crs, tmp_path):
    rng = np.random.default_rng(3)
    scores = (rng.integers(0, 12, (20, 20)) / 10).astype("f4")
    scores[0, 0] = np.nan
    path = write_raster(tmp_path / "s.tif", scores, transform, crs)
    high, anywhere = (
        np.argwhere(scores + rng.random((20, 20)) > 1.5),
        np.vstack([[0, 0], rng.integers(1, 20, (40, 2))]),
    )
    presence, absence = (
        write_layer(
            tmp_path / f"{name}.gpkg",
            points(*zip(*(gdal.ApplyGeoTransform(transform, j + 0.5, i + 0.5) for i, j in cells))),
            crs,
        )
        for name, cells in (("p", high), ("a", anywhere))
    )

    def wins(others):
        own = scores[tuple(high.T)][:, None]
        return ((own > others) + (own == others) / 2).mean(axis=0)

    result = report("roccurve", SCORES=path, PRESENCE=presence, ABSENCE=absence)
    assert_close(result["outputs"]["AUC"], wins(scores[tuple(anywhere[1:].T)]).mean())
    assert result["left_out"] == {"nodata": 1}
    weights = np.repeat([ellipsoid_hectares(transform, crs, 0, row) for row in range(20)], 20)[1:]
    assert_close(
        run("roccurve", SCORES=path, PRESENCE=presence)["AUC"],
        np.average(wins(scores.ravel()[1:]), weights=weights),
        1e-6,
    )
