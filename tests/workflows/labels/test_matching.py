"""Two legends brought to one, and values that may or may not be classes."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from expected import assert_close
from helpers import column, refused, report, write_csv
from synthetic import UTM_GRID, box, landscape, points, write_layer, write_raster
from workbench import run

MAPPED, TRUTH = landscape(np.random.default_rng(0), 60, [0.5, 0.3, 0.2], patch=12)
AGREEMENT = np.mean(MAPPED == TRUTH)
NAMES = ["", "Forest", "Pasture", "Water"]
WEST, NORTH = UTM_GRID[0], UTM_GRID[3]


def recoded(path, codes, names=NAMES):
    legend = [""] * (max(codes) + 1)
    for code, name in zip(codes, names[1:]):
        legend[code] = name
    return write_raster(path, np.array([0, *codes], "u1")[TRUTH], names=legend if names else ())


def table(path, old, new):
    return write_csv(path, **{"class": old, "new_class": new})


@pytest.fixture
def named(tmp_path):
    return write_raster(tmp_path / "map.tif", MAPPED, names=NAMES)


@given(st.lists(st.integers(1, 6), min_size=3, max_size=3, unique=True))
def test_names_decide_whatever_the_codes(fresh, codes):
    folder = fresh()
    classmap = write_raster(folder / "map.tif", MAPPED, names=NAMES)
    other = recoded(folder / "other.tif", codes, ["", "FOREST", "pasture ", f"{codes[2]} - Water"])
    result = report("comparerasters", MAP=classmap, REFERENCE=other)
    assert_close(result["outputs"]["OVERALL_ACCURACY"], AGREEMENT)
    assert {one["label"]: one["becomes"] for one in result["matching"]} == dict(zip(codes, [1, 2, 3]))
    assert_close(run("combinemaps", MAP=classmap, SECOND_MAP=other)["CHANGED_SHARE"], 1 - AGREEMENT)
    sample = run("simplepoints", MAP=classmap, SIZE=3600)["OUTPUT"]
    assert_close(run("accuracyreport", SAMPLE=sample, REFERENCE=other)["OVERALL_ACCURACY"], AGREEMENT)
    assert_close(
        run("comparemaps", SAMPLE=sample, REFERENCE=other, SECOND_MAP=other)["SECOND_OVERALL_ACCURACY"], 1
    )


def test_swapped_codes_and_the_printed_matching(faults):
    folder = faults("swapped-codes")
    result = report("comparerasters", MAP=folder / "map.tif", REFERENCE=folder / "reference.tif")
    assert result["outputs"]["OVERALL_ACCURACY"] == 1
    assert re.search(r"2 \(Forest\).*1 \(Forest\).*By name", result["html"], re.DOTALL)


def test_names_in_another_language_keep_their_codes(named, tmp_path):
    other = recoded(tmp_path / "a.tif", [1, 2, 3], ["", "Floresta", "Pastagem", "Água"])
    assert_close(run("comparerasters", MAP=named, REFERENCE=other)["OVERALL_ACCURACY"], AGREEMENT)
    with refused("Code 1 is “Forest” on the map and “Pastagem”"):
        run(
            "comparerasters",
            MAP=named,
            REFERENCE=recoded(tmp_path / "b.tif", [2, 1, 3], ["", "Floresta", "Pastagem", "Água"]),
        )


@pytest.mark.parametrize("codes", [[2, 1, 3], [100, 2, 3], [100, 7, 3]])
def test_unnamed_codes_that_differ_stop_until_a_table_matches_them(codes, named, tmp_path):
    given = {"MAP": named, "REFERENCE": recoded(tmp_path / "r.tif", codes, [])}
    with refused("label their classes differently.*REFERENCE_CLASS_TABLE"):
        run("comparerasters", **given)
    matching = table(tmp_path / "t.csv", codes, ["Forest", 2, "water"])
    assert_close(
        run("comparerasters", **given, REFERENCE_CLASS_TABLE=matching)["OVERALL_ACCURACY"], AGREEMENT
    )


def test_each_side_has_its_own_table(named, tmp_path):
    result = report(
        "comparerasters",
        MAP=named,
        REFERENCE=recoded(tmp_path / "r.tif", [3, 1, 2], []),
        CLASS_TABLE=table(tmp_path / "a.csv", [2, 3], ["Open", "Open"]),
        REFERENCE_CLASS_TABLE=table(tmp_path / "b.csv", [3, 1, 2], ["Forest", "Open", "Open"]),
    )
    assert_close(result["outputs"]["OVERALL_ACCURACY"], np.mean((MAPPED == 1) == (TRUTH == 1)))


def test_scars_stand_against_the_rest(faults):
    folder = faults("scars-as-reference")
    given = {"MAP": folder / "map.tif", "REFERENCE": folder / "scars.gpkg"}
    with refused("shows only one class.*AOI"):
        run("comparerasters", **given)
    for settled in ({"AOI": folder / "scene.gpkg"}, {"UNCOVERED": 2}):
        result = report("comparerasters", **given, **settled)
        figures = [
            result["estimates"][key][1]["estimate"]
            for key in ("commission", "omission", "f1", "relative_bias")
        ]
        assert_close(figures, [0.5, 0, 2 / 3, 1])
        assert "commission is 50.0% and omission 0.0%. The Dice coefficient is 66.7%" in result["html"]
    assert report("comparerasters", **given, UNCOVERED=1)["used"] == 10


@pytest.mark.parametrize("form", ["no field", "a word", "a masked raster", "points"])
def test_scars_in_other_forms(form, tmp_path):
    values = np.ones((10, 10), "u1")
    values[:, :4] = 2
    scar = box(WEST + 60, NORTH - 300, WEST + 150, NORTH)
    burned = ((np.arange(10) >= 2) & (np.arange(10) < 5)) * np.full((10, 1), 7, "u1")
    given = {
        "MAP": write_raster(tmp_path / "m.tif", values),
        "AOI": write_layer(tmp_path / "aoi.gpkg", [box(WEST, NORTH - 300, WEST + 300, NORTH)]),
        "REFERENCE": write_raster(tmp_path / "r.tif", burned, nodata=0)
        if form == "a masked raster"
        else write_layer(
            tmp_path / "r.gpkg", [scar], **({"classe": ["queimada"]} if form == "a word" else {})
        ),
    }
    rows, columns = np.divmod(np.arange(100), 10)
    sample = write_layer(tmp_path / "s.gpkg", points(WEST + 30 * columns + 15, NORTH - 30 * rows - 15))
    result = (
        report("accuracyreport", SAMPLE=sample, **given)
        if form == "points"
        else report("comparerasters", **given)
    )
    assert (result["target"], result["counts"]) == (2, [[50, 10], [20, 20]])


def test_the_other_classes_of_a_map_become_the_rest(named, tmp_path):
    water = write_raster(tmp_path / "r.tif", (TRUTH == 3).astype("u1"), nodata=0, names=["", "Water"])
    result = report("comparerasters", MAP=named, REFERENCE=water, UNCOVERED=2)
    assert result["classes"] == [3, "other"]
    assert_close(result["outputs"]["OVERALL_ACCURACY"], np.mean((MAPPED == 3) == (TRUTH == 3)))


def test_a_picture_of_a_map_is_refused(tmp_path):
    colours = np.array([[0, 0, 0], [0, 100, 0], [0, 0, 255], [200, 200, 0]], "u1")[MAPPED].transpose(2, 0, 1)
    path = write_raster(tmp_path / "m.tif", np.ascontiguousarray(colours))
    with refused("picture in red, green and blue.*BAND"):
        run("classareas", MAP=path)
    assert run("classareas", MAP=path, BAND=2)["CLASSES"] == 3
    series = write_raster(tmp_path / "dates.tif", 70 * np.array([MAPPED, TRUTH, TRUTH]))
    assert run("classareas", MAP=series)["CLASSES"] == 3


def test_binary_maps_whose_zero_is_nodata(tmp_path):
    given = {
        name: write_raster(tmp_path / f"{name}.tif", (values == 1).astype("u1"), nodata=0)
        for name, values in (("MAP", MAPPED), ("REFERENCE", TRUTH))
    }
    with refused("hangs on whether 0 in “MAP”.*NODATA"):
        run("comparerasters", **given)
    result = run("comparerasters", **given, NODATA="none", REFERENCE_NODATA="none")
    assert_close(result["OVERALL_ACCURACY"], np.mean((MAPPED == 1) == (TRUTH == 1)))


def test_labels_that_are_the_maps_nodata(faults):
    folder = faults("nodata-zero-is-a-class")
    given = {"SAMPLE": folder / "points.csv", "MAP": folder / "map.tif"}
    with refused("hangs on whether 0"):
        run("accuracyreport", **given)
    assert run("accuracyreport", **given, NODATA="none")["USED"] == 20


@pytest.mark.parametrize(("fill", "widths"), [(0, (9, 9)), (255, (9, 9)), (0, (9, 4))])
def test_an_undeclared_collar(fill, widths, tmp_path):
    given = {}
    for name, values, width in zip(("MAP", "REFERENCE"), (MAPPED, TRUTH), widths):
        collared = np.pad(values[width:-width, width:-width], width, constant_values=fill)
        given[name] = write_raster(tmp_path / f"{name}.tif", collared)
    with refused(f"hangs on whether {fill}"):
        run("comparerasters", **given)
    result = run("comparerasters", **given, NODATA=fill, REFERENCE_NODATA=fill)
    assert_close(result["OVERALL_ACCURACY"], np.mean((MAPPED == TRUTH)[9:-9, 9:-9]))


def test_a_class_of_zero_is_no_collar(tmp_path):
    given = {
        name: write_raster(tmp_path / f"{name}.tif", values - 1)
        for name, values in (("MAP", MAPPED), ("REFERENCE", TRUTH))
    }
    assert_close(run("comparerasters", **given)["OVERALL_ACCURACY"], AGREEMENT)


def test_an_undeclared_fill_among_scores(tmp_path):
    scores = np.tile(np.arange(10, dtype="f4") / 10, (10, 1))
    scores[5:] = -9999
    given = {
        "SCORES": write_raster(tmp_path / "s.tif", scores),
        "PRESENCE": write_csv(tmp_path / "p.csv", x=WEST + 30 * np.arange(10) + 15, y=[NORTH - 15] * 10),
    }
    with refused("hangs on whether -9999"):
        run("roccurve", **given)
    assert_close(run("roccurve", **given, NODATA=-9999)["AUC"], 0.5)


def test_polygons_in_degrees_with_no_crs(named, tmp_path):
    west = write_layer(tmp_path / "utm.gpkg", [box(WEST - 30, NORTH - 1900, WEST + 900, NORTH + 30)])
    degrees = run("native:reprojectlayer", INPUT=west, TARGET_CRS="EPSG:4326", OUTPUT=tmp_path / "d.shp")[
        "OUTPUT"
    ]
    (tmp_path / "d.prj").unlink()
    assert run("classareas", MAP=named, EXCLUDE=degrees)["PIXELS"] == 1800
    sample = run("simplepoints", MAP=named, SIZE=3600)["OUTPUT"]
    assert report("accuracyreport", SAMPLE=sample, REFERENCE=named, TRAINING=degrees)["in_training"] == 1800
    elsewhere = write_layer(tmp_path / "e.gpkg", [box(9000, 9000, 9900, 9900)], None)
    with refused("misses the map"):
        run("classareas", MAP=named, EXCLUDE=elsewhere)
    with refused("misses the map"):
        run("accuracyreport", SAMPLE=sample, REFERENCE=named, TRAINING=elsewhere)


def test_pixels_outside_the_area_of_interest_are_not_left_out(named, tmp_path):
    aoi = write_layer(tmp_path / "aoi.gpkg", [box(WEST, NORTH - 1800, WEST + 900, NORTH)])
    other = recoded(tmp_path / "r.tif", [1, 2, 3])
    assert report("comparerasters", MAP=named, REFERENCE=other, AOI=aoi)["left_out"] == {}
    assert report("combinemaps", MAP=named, SECOND_MAP=other, AOI=aoi)["left_out"] == {}


def test_a_wide_matrix_is_headed_by_codes(faults):
    folder = faults("column-numbers")
    result = report("comparerasters", MAP=folder / "map.tif", REFERENCE=folder / "reference.tif")
    heads = re.findall(r'<th[^>]* title="[^"]*"[^>]*>(?:<[^>]+>)*([^<]+)', result["html"])
    assert heads == list(map(str, result["classes"]))


def test_the_corners_of_a_world_map_are_not_ground(tmp_path):
    transform = (-18_050_000, 50_000, 0, 9_050_000, 0, -50_000)
    for crs in ("ESRI:54009", "ESRI:54012"):
        world = write_raster(tmp_path / f"{crs[-2:]}.tif", np.ones((362, 722), "u1"), transform, crs)
        assert run("classareas", MAP=world)["AREA_HA"] == pytest.approx(51.0066e9, rel=0.005)
    sample = run("simplepoints", MAP=world, SEED=1)["OUTPUT"]
    assert None not in column(sample, "drawn_x")
