"""Intervals that were far too wide, or missing."""

import numpy as np
import pytest

from expected import assert_close
from helpers import areas_csv, report, write_csv
from synthetic import UTM_GRID, box, write_layer, write_raster

WEST, NORTH = UTM_GRID[0], UTM_GRID[3]


def test_a_photo_that_is_its_own_region(faults):
    sample = faults("per-photo-interval") / "sample.csv"
    regions = report("accuracyreport", SAMPLE=sample, CLUSTER_FIELD="photo", REGION_FIELD="photo")["regions"]
    figures = [region["estimates"]["overall_accuracy"] for region in regions]
    of_93 = next(figure for figure in figures if round(figure["estimate"], 2) == 0.93)
    assert [of_93["low"], of_93["high"]] == pytest.approx([0.865, 0.97], abs=0.01)


def test_a_map_revised_in_ten_pixels_keeps_its_interval(faults):
    folder = faults("second-map-wide-interval")
    first, second = (
        report(
            "accuracyreport", SAMPLE=folder / "sample.gpkg", MAP=folder / name, REFERENCE=folder / "truth.tif"
        )
        for name in ("first.tif", "second.tif")
    )
    for limit in ("low", "high"):
        one, other = (result["estimates"]["users_accuracy"][1][limit] for result in (first, second))
        assert other == pytest.approx(one, abs=0.03)


def test_points_in_reference_polygons_are_as_independent_as_on_a_raster(tmp_path):
    rng = np.random.default_rng(0)
    truth = np.tile(np.repeat(np.array([1, 2], "u1"), 20), (40, 1))
    mapped = write_raster(tmp_path / "m.tif", np.where(rng.random(truth.shape) < 0.8, truth, 3 - truth))
    halves = [box(WEST + 600 * k, NORTH - 1200, WEST + 600 * (k + 1), NORTH) for k in range(2)]
    x, y = rng.uniform(0, 1200, (2, 200))
    given = {"SAMPLE": write_csv(tmp_path / "s.csv", x=WEST + x, y=NORTH - y), "MAP": mapped}
    references = write_layer(tmp_path / "r.gpkg", halves, dn=[1, 2]), write_raster(tmp_path / "r.tif", truth)
    first, second = (report("accuracyreport", **given, REFERENCE=one)["estimates"] for one in references)
    assert first == second


def test_one_point_in_a_tiny_class_blanks_nothing_else(faults):
    folder = faults("one-point-class-blanks-errors")
    estimates = report("accuracyreport", SAMPLE=folder / "points.csv", MAP=folder / "map.tif")["estimates"]
    assert estimates["overall_accuracy"]["se"] == pytest.approx(0.021, abs=0.001)
    assert all(area["se"] for area in estimates["area_ha"])


def test_cannot_tell_shows_how_far_the_answer_could_move(tmp_path):
    labels = [1] * 90 + [2] * 5 + [""] * 5 + [2] * 100
    sample = write_csv(
        tmp_path / "s.csv",
        map=[1] * 100 + [2] * 100,
        ref=labels,
        ref_state=["" if one else "cannot_tell" for one in labels],
    )
    result = report("accuracyreport", SAMPLE=sample, STRATA_TABLE=areas_csv(tmp_path / "a.csv", [800, 200]))
    reach = result["bounds"]["overall_accuracy"]
    assert_close([reach["least"], reach["most"]], [0.8 * 0.9 + 0.2, 0.8 * 0.95 + 0.2])
    assert "its accuracy would be 92.0% or 96.0%" in result["html"]


def test_relative_uncertainty_is_that_of_the_quoted_interval():
    result = report("matrixreport", MATRIX="45 5; 1 199", AREAS="200 9800")
    area, relative = result["estimates"]["area_ha"][0], result["relative_uncertainty"][0]
    assert_close(
        [relative["quoted"], relative["conventional"]],
        [area["high"] / area["estimate"] - 1, 1.959964 * area["se"] / area["estimate"]],
        1e-6,
    )
    assert all(f"{relative[key]:.1%}" in result["html"] for key in ("quoted", "conventional"))
