"""Every format gives back what it was sent, or is refused."""

import numpy as np
import processing
import pytest
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingOutputLayerDefinition, QgsRasterLayer, QgsVectorFileWriter

from mapproof.geodata.outputs.formats import FORMATS

from helpers import add_column, column, fill, refused, report, write_csv
from synthetic import write_raster
from workbench import run


@pytest.fixture(params=FORMATS)
def suffix(request):
    if request.param not in QgsVectorFileWriter.supportedFormatExtensions():
        pytest.skip("this QGIS cannot write the format")
    return request.param


def test_a_sample_is_topped_up_and_reported_on_in_every_format(suffix, draw, land, tmp_path):
    first = draw(tmp_path / "first.gpkg", SEED=1)
    fill(first, "ref_class", column(first, "map_class")[:9])
    add_column(first, "ref_note", ["007", "NA", "=1+1", "ابر, “nuvem”"])
    sample = first
    for size in (16, 20):
        sample = draw(tmp_path / f"{size}.{suffix}", size, EXISTING=sample)
    result = report("accuracyreport", SAMPLE=sample)
    assert (result["used"], result["left_out"], result["classes"]) == (9, {"unlabelled": 11}, [1, 2])
    located = report("accuracyreport", SAMPLE=sample, REFERENCE=land)
    assert (located["used"], np.trace(located["counts"])) == (20, 20)
    back = draw("memory:", 24, EXISTING=sample)
    assert column(back, "id") == list(range(1, 25))
    assert column(back, "ref_note")[:4] == ["007", "NA", "=1+1", "ابر, “nuvem”"]


def test_fire_points_are_written_in_every_format(suffix, jobs, tmp_path):
    verified = run("verifyfirepoints", **jobs["verifyfirepoints"], OUTPUT=tmp_path / f"v.{suffix}")
    assert sum(bool(reason) for reason in column(verified["OUTPUT"], "left_out")) == verified["LEFT_OUT"] > 0


def test_samples_that_the_first_release_wrote_as_mapinfo_and_kml(draw, tmp_path):
    sample = draw(tmp_path / "s.gpkg", SEED=1)
    fill(sample, "ref_class", column(sample, "map_class")[:9])
    for name, driver in (("old.tab", "MapInfo File"), ("old.kml", "LIBKML")):
        gdal.VectorTranslate(str(tmp_path / name), sample, format=driver, layers=["s"])
        result = report("accuracyreport", SAMPLE=tmp_path / name)
        assert (result["classes"], result["left_out"]) == ([1, 2], {"unlabelled": 3})


def test_mapinfos_zero_is_not_guessed_at_where_it_is_a_class(tmp_path):
    land = write_raster(tmp_path / "binary.tif", np.tile(np.array([0, 1], "u1"), (20, 10)))
    sample = run("stratifiedpoints", MAP=land, SIZE=12, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    gdal.VectorTranslate(str(tmp_path / "old.tab"), sample, format="MapInfo File", layers=["s"])
    with refused("stores an empty label as 0"):
        run("accuracyreport", SAMPLE=tmp_path / "old.tab")


def test_a_note_that_a_format_would_cut_is_refused(draw, tmp_path):
    sample = draw(tmp_path / "s.gpkg", 200)
    add_column(sample, "ref_note", [None] * 150 + ["long " * 70])
    with refused("would alter “ref_note”"):
        draw(tmp_path / "more.shp", 220, EXISTING=sample)


def test_a_crs_that_a_format_would_lose_is_refused(tmp_path):
    albers = "+proj=aea +lat_0=-12 +lon_0=-54 +lat_1=-2 +lat_2=-22 +y_0=10000000 +ellps=GRS80"
    land = write_raster(tmp_path / "albers.tif", np.ones((20, 20), "u1"), crs=albers)
    with refused("would alter “the positions”"):
        run("simplepoints", MAP=land, SIZE=5, OUTPUT=tmp_path / "s.geojson")


@pytest.mark.parametrize("name", ["s.dxf", "s.docx", "s.gpx"])
def test_a_format_that_cannot_hold_a_sample_is_refused(name, draw, tmp_path):
    with refused("cannot be written"):
        draw(tmp_path / name)
    assert not list(tmp_path.glob("*s.*"))


def test_merging_keeps_notes_and_names_as_they_were_typed(draw, tmp_path):
    sample = draw(tmp_path / "s.gpkg")
    add_column(sample, "ref_note", [None, "1.0", None, "n/a"])
    votes = write_csv(
        tmp_path / "v.csv",
        id=[1, 2, 3],
        ref_class=[1, 2, ""],
        ref_note=["007", "-", "ask"],
        ref_by=["NA"] * 3,
    )
    merged = run("mergelabels", SAMPLE=sample, LABELS=[votes])["OUTPUT"]
    assert column(merged, "ref_note")[:4] == ["007", "1.0; -", "ask", "n/a"]
    assert column(merged, "ref_by")[:3] == ["NA", "NA", None]


def with_options(path, **options):
    definition = QgsProcessingOutputLayerDefinition(str(path))
    definition.createOptions = options
    return definition


def test_a_sinks_options_are_used(draw, tmp_path):
    for name in ("first", "second"):
        assert (
            draw(with_options(tmp_path / "s.gpkg", layerName=name)) == f"{tmp_path}/s.gpkg|layername={name}"
        )
    assert len(column(f"{tmp_path}/s.gpkg|layername=first", "id")) == 12
    draw(with_options(tmp_path / "s.csv", LAYER_OPTIONS=["SEPARATOR=SEMICOLON"]))
    assert (tmp_path / "s.csv").read_text().startswith("id;ref_class;")


def test_an_encoding_is_used_unless_it_would_lose_letters(tmp_path):
    land = write_raster(tmp_path / "named.tif", np.ones((9, 9), "u1"), names=["", "Água"])
    run("classareas", MAP=land, OUTPUT=with_options(tmp_path / "a.csv", fileEncoding="windows-1252"))
    assert "Água".encode("cp1252") in (tmp_path / "a.csv").read_bytes()
    with refused("holds letters that windows-1256 lacks"):
        run("classareas", MAP=land, OUTPUT=with_options(tmp_path / "b.csv", fileEncoding="windows-1256"))


def test_a_raster_is_opened_with_its_options(land):
    gdal.Open(str(land), gdal.GA_Update).BuildOverviews("NEAREST", [2])
    layer = QgsRasterLayer(f"{land}|option:OVERVIEW_LEVEL=0")
    assert processing.run("mapproof:classareas", {"MAP": layer})["PIXELS"] == 100 * 100


def test_dialogs_offer_only_formats_that_work():
    provider = QgsApplication.processingRegistry().providerById("mapproof")
    assert provider.supportedOutputRasterLayerFormatAndExtensions() == [("GTiff", "tif")]
    offered = (
        provider.algorithm("stratifiedpoints")
        .parameterDefinition("OUTPUT")
        .supportedOutputVectorLayerExtensions()
    )
    assert offered[0] == "gpkg"
    assert set(offered) <= set(FORMATS)
