"""Sending a sample out for labelling, and merging what comes back."""

import csv

import numpy as np
import pytest
from qgis.PyQt.QtCore import QLocale

from expected import assert_close
from helpers import column, fill, positions, refused, report, write_csv
from synthetic import write_raster
from workbench import run


@pytest.fixture
def sample(tmp_path):
    path = write_raster(
        tmp_path / "m.tif", np.tile(np.array([1, 2], "u1"), (200, 100)), names=["", "Forest", "Water"]
    )
    return run("stratifiedpoints", MAP=path, SIZE=6, SEED=1, OUTPUT=tmp_path / "sample.gpkg")["OUTPUT"]


def labelled_copy(sample, path, labels):
    copy = run("native:savefeatures", INPUT=sample, OUTPUT=path)["OUTPUT"]
    fill(copy, "ref_class", labels)
    return copy


def test_plots_for_collect_earth_online(sample, tmp_path):
    QLocale.setDefault(QLocale("pt_BR"))
    try:
        run("exportplots", SAMPLE=sample, OUTPUT=tmp_path / "plots.csv")
    finally:
        QLocale.setDefault(QLocale.c())
    header, *rows = csv.reader((tmp_path / "plots.csv").read_text().splitlines())
    degrees = positions(
        run("native:reprojectlayer", INPUT=sample, TARGET_CRS="EPSG:4326", OUTPUT="memory:")["OUTPUT"]
    )
    assert header == ["LON", "LAT", "PLOTID"]
    assert_close(np.array(rows, float), np.column_stack([degrees, range(1, 7)]), 1e-8)
    run("exportplots", SAMPLE=sample, INCLUDE_MAP_CLASS=True, OUTPUT=tmp_path / "plots.csv")
    assert (tmp_path / "plots.csv").read_text().startswith("LON,LAT,PLOTID,MAP_CLASS")


def test_two_interpreters(sample, tmp_path):
    copies = [
        labelled_copy(sample, tmp_path / "a.gpkg", [1, 1, 2, 2, 1, None]),
        labelled_copy(sample, tmp_path / "b.shp", [1, 2, 2, 2, None, None]),
    ]
    result = report("mergelabels", SAMPLE=sample, LABELS=copies)
    merged = result["outputs"]["OUTPUT"]
    assert column(merged, "ref_class") == [1, None, 2, 2, 1, None]
    assert column(merged, "ref_state")[:3] == [None, "disputed", None]
    assert column(merged, "ref_votes")[1] == "Forest: 1; Water: 1"
    chance = 0.5 * 0.25 + 0.5 * 0.75
    assert_close(
        [result["agreement"]["estimate"], result["kappa"]["estimate"]], [0.75, (0.75 - chance) / (1 - chance)]
    )
    assert report("accuracyreport", SAMPLE=merged)["left_out"] == {"disputed": 1, "unlabelled": 1}


def test_the_majority_wins_across_a_download_and_a_copy(sample, tmp_path):
    download = write_csv(
        tmp_path / "ceo.csv",
        plot_id=[901, 901, 902, 903],
        flagged=["false", "false", "true", "false"],
        email=["a@example.org", "b@example.org", "a@example.org", "a@example.org"],
        pl_plotid=[1, 1, 2, 77],
        **{"What covers it?": ["water", "Water", "", "forest"]},
    )
    result = report(
        "mergelabels", SAMPLE=sample, LABELS=[download, labelled_copy(sample, tmp_path / "c.gpkg", [1])]
    )
    merged = result["outputs"]["OUTPUT"]
    assert (column(merged, "ref_class")[:2], column(merged, "ref_state")[:2]) == (
        [2, None],
        [None, "cannot_tell"],
    )
    assert (len(result["interpreters"]), result["left_out"]["unknown_id"]) == (3, 1)


def test_labels_in_the_sample_are_votes(sample, tmp_path):
    fill(sample, "ref_class", [1, 1])
    result = report(
        "mergelabels",
        SAMPLE=sample,
        LABELS=[write_csv(tmp_path / "l.csv", id=[2, 3], mine=[2, 2])],
        LABEL_FIELD="mine",
    )
    assert (column(result["outputs"]["OUTPUT"], "ref_class")[:4], result["disputed"]) == (
        [1, None, 2, None],
        1,
    )


def test_labels_of_another_sample_are_refused(sample, tmp_path):
    other = run("stratifiedpoints", MAP=tmp_path / "m.tif", SIZE=6, SEED=2)["OUTPUT"]
    with refused("belong to another"):
        run("mergelabels", SAMPLE=sample, LABELS=[labelled_copy(other, tmp_path / "o.gpkg", [1] * 6)])


def test_another_draw_of_a_small_map_is_refused(tmp_path):
    path = write_raster(tmp_path / "small.tif", np.ones((10, 10), "u1"))
    ours, other = (run("simplepoints", MAP=path, SIZE=20, SEED=seed)["OUTPUT"] for seed in (1, 2))
    fill(other, "ref_class", [1] * 20)
    with refused("belong to another"):
        run("mergelabels", SAMPLE=ours, LABELS=[other])


def test_a_plot_that_one_person_labelled_twice_is_disputed(faults):
    folder = faults("ceo-plot-labelled-twice")
    result = run(
        "mergelabels", SAMPLE=folder / "sample.gpkg", LABELS=[folder / "set1.csv", folder / "set2.csv"]
    )
    assert column(result["OUTPUT"], "ref_state") == [None, None, "disputed", None]
    assert result["LABELLED"] == 3


def test_a_current_download_from_collect_earth_online(faults, tmp_path):
    sample = write_csv(tmp_path / "s.csv", id=[1, 2], lon=[-55.1, -55.2], lat=[-12.1, -12.2])
    merged = run("mergelabels", SAMPLE=sample, LABELS=[faults("ceo-current-download") / "download.csv"])[
        "OUTPUT"
    ]
    assert [column(merged, name) for name in ("ref_class", "ref_conf", "ref_note")] == [
        ["Forest", "Pasture"],
        ["low", "high"],
        ["hazy", None],
    ]
