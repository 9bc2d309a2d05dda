"""Outputs appear all together and whole, or not at all."""

import errno
import os
import resource
import signal
import stat
import subprocess
import sys

import numpy as np
import processing
import pytest
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import Qt

from helpers import column, contents, opened, refused, table_in
from synthetic import landscape, write_raster
from workbench import ROOT, run


@pytest.fixture
def land(tmp_path):
    return write_raster(tmp_path / "map.tif", landscape(np.random.default_rng(0), 1500, [0.6, 0.4])[0])


def test_an_unwritable_path(land, tmp_path):
    before = contents(tmp_path)
    with refused("cannot be written"):
        run(
            "combinemaps",
            MAP=land,
            SECOND_MAP=land,
            OUTPUT_HTML=tmp_path / "r.html",
            OUTPUT=land / "inside a file.tif",
        )
    assert contents(tmp_path) == before


JOBS = {
    "s.gpkg": ("stratifiedpoints", {"SIZE": 6000}),
    "s.shp": ("stratifiedpoints", {"SIZE": 6000}),
    "s.csv": ("simplepoints", {"SIZE": 6000}),
    "all.gpkg": ("stratifiedpoints", {"SIZE": 6000}),
    "c.tif": ("combinemaps", {"SECOND_MAP": True}),
}


@pytest.fixture(params=JOBS)
def job(request, land, tmp_path):
    """Has run once, so that there is an earlier output to harm."""
    algorithm, extra = JOBS[request.param]
    parameters = {
        "MAP": land,
        "OUTPUT": table_in(tmp_path / "all.gpkg", "s")
        if request.param == "all.gpkg"
        else tmp_path / request.param,
        **{key: land if value is True else value for key, value in extra.items()},
    }
    run(algorithm, **parameters)
    return lambda feedback=None: run(algorithm, feedback, **parameters)


@pytest.mark.parametrize("share", [0.05, 0.6, 0.9])
def test_a_full_disk_harms_nothing(share, job, tmp_path):
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    largest = max(len(data) for name, data in before.items() if name != "map.tif")
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(share * largest), limits[1]))
    try:
        with refused("cannot be written"):
            job()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("percent", [1, 50, 95])
def test_cancelling_harms_nothing(percent, job, tmp_path):
    before, feedback, later = contents(tmp_path), QgsProcessingFeedback(), []

    def watch(done):
        later.extend([done] * feedback.isCanceled())
        if done >= percent:
            feedback.cancel()

    feedback.progressChanged.connect(watch, Qt.ConnectionType.DirectConnection)
    assert job(feedback) == {}
    assert not later
    assert contents(tmp_path) == before


def test_outputs_load_styled_even_over_an_open_file(qgis_new_project, land, tmp_path):
    for size in (100, 120):
        context, target = (
            QgsProcessingContext(),
            QgsProcessingOutputLayerDefinition(str(tmp_path / "s.gpkg"), QgsProject.instance()),
        )
        parameters = {"MAP": str(land), "SIZE": size, "OUTPUT": target}
        processing.run("mapproof:stratifiedpoints", parameters, context=context, onFinish=lambda *_: None)
        (layer_id,) = context.layersToLoadOnCompletion()
        layer = QgsProject.instance().addMapLayer(
            context.takeResultLayer(QgsProcessingUtils.mapLayerFromString(layer_id, context).id())
        )
        assert len(list(layer.getFeatures())) == size
        assert isinstance(layer.renderer(), QgsCategorizedSymbolRenderer)


@pytest.mark.parametrize("name", ["areas.shp", "areas.dbf", "areas.fgb"])
def test_a_plain_table_is_refused_by_formats_that_need_geometry(name, tmp_path):
    land = write_raster(tmp_path / "map.tif", np.ones((3, 3), "u1"))
    with refused("CSV or GeoPackage"):
        run("classareas", MAP=land, OUTPUT=tmp_path / name)
    assert not list(tmp_path.glob("areas*"))


# After a rollback, GDAL complains of its own triggers as it closes the file.
@pytest.mark.filterwarnings("ignore:.*delete_Dataset")
@pytest.mark.parametrize("room", [0.2, 0.6, 0.9])
def test_a_geopackage_that_cannot_grow_keeps_its_rows(room, land, tmp_path):
    """The draft fits on the disk, and its copy in the shared file does not."""
    package = tmp_path / "all.gpkg"
    run("simplepoints", MAP=land, SIZE=9000, OUTPUT=table_in(package, "other"))
    sample = run("simplepoints", MAP=land, SIZE=10, OUTPUT=table_in(package, "s"))["OUTPUT"]
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (int((1 + room / 2) * package.stat().st_size), limits[1]))
    try:
        with refused("cannot be written"):
            run("simplepoints", MAP=land, SIZE=6000, OUTPUT=table_in(package, "s"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(column(sample, "id")) == 10
    assert (
        len(column(run("simplepoints", MAP=land, SIZE=20, OUTPUT=table_in(package, "s"))["OUTPUT"], "id"))
        == 20
    )


@pytest.mark.parametrize("call", ["addFeatures", "CreateFeature"])
def test_a_killed_run_leaves_the_earlier_table(call, land, tmp_path):
    """Killed while it drafts, and while it copies."""
    table = table_in(tmp_path / "all.gpkg", "s")
    sample = run("simplepoints", MAP=land, SIZE=10, OUTPUT=table)["OUTPUT"]
    script = f"""
import itertools, os, sys, workbench
workbench.start_processing()
calls = itertools.count()

def watch(frame, event, function):
    name = function.__name__ if event == "c_call" else frame.f_code.co_name
    if name == {call!r} and next(calls) == 2:
        os.kill(os.getpid(), 9)

sys.setprofile(watch)
workbench.run("simplepoints", MAP={str(land)!r}, SIZE=6000, OUTPUT={table!r})
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT / "scripts").returncode == -signal.SIGKILL
    assert len(column(sample, "id")) == 10


def test_two_tables_of_one_geopackage(jobs, tmp_path):
    tables = {name: table_in(tmp_path / "all.gpkg", name) for name in ("OUTPUT", "OUTPUT_RINGS")}
    for _ in range(2):
        results = run("firesample", **jobs["firesample"], **tables)
        assert opened(results["OUTPUT_RINGS"]).featureCount() == 3 * len(column(results["OUTPUT"], "id")) > 0
        assert isinstance(opened(results["OUTPUT"]).renderer(), QgsCategorizedSymbolRenderer)


@pytest.mark.parametrize("name", ["s.gpkg", "s.shp", "s.csv", "s.geojson"])
def test_on_windows_a_script_runs_again(name, windows_rule, land, tmp_path):
    for size in (100, 120):
        sample = run("stratifiedpoints", MAP=land, SIZE=size, OUTPUT=tmp_path / name)["OUTPUT"]
        assert (
            run("accuracyreport", SAMPLE=sample, REFERENCE=land, OUTPUT=tmp_path / f"p{name}")["USED"] == size
        )


@pytest.mark.parametrize("held", ["r.json", "t.dbf", "t.shp"])
def test_on_windows_an_open_file_stops_every_output(held, windows_rule, jobs, tmp_path):
    outputs = {
        "OUTPUT_HTML": tmp_path / "r.html",
        "OUTPUT_JSON": tmp_path / "r.json",
        "OUTPUT": tmp_path / "t.shp",
    }
    run("accuracyreport", **jobs["accuracyreport"], **outputs)
    before = contents(tmp_path)
    with (tmp_path / held).open("rb"), refused("open in QGIS or in another program"):
        run("accuracyreport", **jobs["accuracyreport"], CONFIDENCE=0.9, **outputs)
    assert contents(tmp_path) == before


def test_a_folder_that_denies_writing_is_asked_once(land, tmp_path, monkeypatch):
    attempts = []

    def denied(path, *_, **__):
        attempts.append(path)
        assert len(attempts) < 5
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "mkdir", denied)
    with refused("you may not write there"):
        run("classareas", MAP=land, OUTPUT=tmp_path / "areas.csv")
    assert len(attempts) == 1


def test_drafts_are_not_private(land, tmp_path):
    """On Windows a file keeps the rights of the folder that it was made in."""
    (tmp_path / "usual").mkdir()
    feedback, modes = QgsProcessingFeedback(), set()
    feedback.progressChanged.connect(
        lambda _: modes.update(path.stat().st_mode for path in tmp_path.glob(".mapproof-*")),
        Qt.ConnectionType.DirectConnection,
    )
    run("classareas", feedback, MAP=land, OUTPUT=tmp_path / "areas.csv")
    assert modes == {(tmp_path / "usual").stat().st_mode}


def test_a_read_only_output_is_kept(land, tmp_path):
    run("classareas", MAP=land, OUTPUT=tmp_path / "areas.csv")
    (tmp_path / "areas.csv").chmod(stat.S_IRUSR)
    with refused("read-only"):
        run("classareas", MAP=land, OUTPUT=tmp_path / "areas.csv")
