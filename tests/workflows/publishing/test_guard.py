"""Only what is empty, or is our own untouched output, is ever replaced."""

import os
import shutil
from contextlib import contextmanager

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsGeometry,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import Qt

from helpers import add_column, column, contents, fill, opened, refused, table_in, write_csv, write_text
from jobs import ALGORITHMS, every_output
from synthetic import box, write_layer, write_raster
from workbench import run

EDITABLE = ["s.gpkg", "s.shp", "s.geojson", "s.csv", "s.xlsx", "s.ods", "s.sqlite", "s.tab", "table"]


def target(name, folder):
    return table_in(folder / "all.gpkg", "sample") if name == "table" else folder / name


@contextmanager
def refused_and_unchanged(folder, message):
    before = contents(folder)
    with refused(message):
        yield
    assert contents(folder) == before


@pytest.mark.parametrize("name", EDITABLE)
def test_an_untouched_output_is_replaced_and_a_labelled_one_is_not(name, draw, land, tmp_path):
    for size in (12, 14):
        sample = draw(target(name, tmp_path), size)
        assert len(column(sample, "id")) == size
    fill(sample, "ref_class", [None, 2])
    for algorithm in ("stratifiedpoints", "classareas"):
        with refused("holds labels"):
            run(algorithm, MAP=land, OUTPUT=target(name, tmp_path))
    assert str(column(sample, "ref_class")[1]) == "2"


def moved(sample):
    layer = opened(sample)
    layer.dataProvider().changeGeometryValues(
        {next(layer.getFeatures()).id(): QgsGeometry.fromWkt("POINT(1 1)")}
    )


def shortened(sample):
    layer = opened(sample)
    layer.dataProvider().deleteFeatures([next(layer.getFeatures()).id()])


WORK = {
    "a field of one's own": lambda sample: add_column(sample, "classe_ref", [1, 2]),
    "an empty field of one's own": lambda sample: add_column(sample, "classe_ref", [None]),
    "only marks": lambda sample: add_column(sample, "ref_state", ["cannot_tell"]),
    "only a note": lambda sample: add_column(sample, "ref_note", ["cloud"]),
    "a corrected name": lambda sample: fill(sample, "map_name", ["Mata"]),
    "a moved point": moved,
    "a deleted point": shortened,
}


@pytest.mark.parametrize("work", WORK)
@pytest.mark.parametrize("name", ["s.gpkg", "s.shp", "table"])
def test_any_change_to_an_output_protects_it(name, work, draw, tmp_path):
    WORK[work](draw(target(name, tmp_path)))
    with refused_and_unchanged(tmp_path, "changed since MapProof wrote it"):
        draw(target(name, tmp_path))


def test_a_file_is_protected_when_it_is_named_as_a_table_and_the_reverse(draw, tmp_path):
    draw(tmp_path / "s.gpkg")
    draw(table_in(tmp_path / "s.gpkg", "s"))
    fill(draw(tmp_path / "s.gpkg"), "map_name", ["Mata"])
    with refused("changed since"):
        draw(table_in(tmp_path / "s.gpkg", "S"))


@pytest.mark.parametrize(
    "text",
    ["Amostra de 2021\nid,ref_class\n1,2\n", "id;Referência\n1;Mata\n", "45 5; 20 80\n", "id,Referência\n"],
)
def test_a_table_of_ones_own_is_kept(text, draw, tmp_path):
    path = write_text(tmp_path / "s.csv", text)
    with refused_and_unchanged(tmp_path, "MapProof did not write it"):
        draw(path)


@pytest.mark.parametrize(
    ("output", "name"), [("OUTPUT_HTML", "thesis.html"), ("OUTPUT_JSON", "a.json"), ("OUTPUT", "dem.tif")]
)
def test_files_of_ones_own_are_kept(output, name, land, tmp_path):
    path = tmp_path / name
    write_raster(path, np.ones((4, 4), "u1")) if output == "OUTPUT" else write_text(path, '{"mine": 1}')
    with refused_and_unchanged(tmp_path, "MapProof did not write it"):
        run("combinemaps", MAP=land, SECOND_MAP=land, **{output: path})


def test_an_edited_report_is_kept(tmp_path):
    page = tmp_path / "r.html"
    run("matrixreport", MATRIX="45 5; 20 80", OUTPUT_HTML=page)
    page.write_text(page.read_text("utf-8").replace("</main>", "My discussion</main>"), "utf-8")
    with refused_and_unchanged(tmp_path, "changed since"):
        run("matrixreport", MATRIX="45 5; 20 80", OUTPUT_HTML=page)


def test_a_model_is_replaced_only_by_a_model(jobs, tmp_path):
    for _ in range(2):
        run("traincover", **jobs["traincover"], OUTPUT_MODEL=tmp_path / "m.json")
    shutil.copy(tmp_path / "m.json", tmp_path / "moved.json")
    for name in ("m.json", "moved.json"):
        with refused_and_unchanged(tmp_path, "was not replaced"):
            run("matrixreport", MATRIX="45 5; 20 80", OUTPUT_JSON=tmp_path / name)


def test_what_is_empty_is_replaced(draw, tmp_path):
    (tmp_path / "no bytes.gpkg").touch()
    gdal.GetDriverByName("GPKG").Create(str(tmp_path / "no layers.gpkg"), 0, 0, 0, gdal.GDT_Unknown)
    shortened(write_layer(tmp_path / "no rows.gpkg", ["POINT(1 1)"], site=["a"]))
    for name in ("no bytes", "no layers", "no rows"):
        assert len(column(draw(tmp_path / f"{name}.gpkg"), "id")) == 12


def test_unsaved_edits_are_kept(qgis_new_project, draw, tmp_path):
    layer = QgsProject.instance().addMapLayer(opened(draw(tmp_path / "s.gpkg")))
    layer.startEditing()
    layer.changeAttributeValue(1, layer.fields().lookupField("ref_class"), 2)
    with refused("unsaved edits"):
        draw(tmp_path / "s.gpkg")
    assert layer.commitChanges()
    assert column(tmp_path / "s.gpkg", "ref_class")[0] == 2


def test_labels_given_while_the_run_goes_on_are_kept(draw, tmp_path):
    sample, feedback = draw(tmp_path / "s.gpkg"), QgsProcessingFeedback()
    feedback.progressChanged.connect(
        lambda _: fill(sample, "ref_class", [2]), Qt.ConnectionType.DirectConnection
    )
    with refused("holds labels"):
        draw(sample, feedback=feedback)
    assert column(sample, "ref_class")[0] == 2


@pytest.mark.parametrize("name", ["s.gpkg", "s.shp", "table"])
def test_a_layer_that_was_open_follows_the_new_file(name, qgis_new_project, draw, tmp_path):
    sample = draw(target(name, tmp_path))
    layers = QgsProject.instance().addMapLayers([opened(sample), opened(sample)])
    assert len(column(layers[0], "id")) == 12
    draw(target(name, tmp_path), 20)
    for layer in layers:
        assert layer.featureCount() == len(column(layer, "id")) == 20
    fill(layers[0], "ref_class", [2])
    QgsProject.instance().clear()
    assert column(sample, "ref_class")[0] == 2


def test_rasters_and_projects_in_a_geopackage_are_kept(qgis_new_project, draw, land, tmp_path):
    rasters, projects = tmp_path / "rasters.gpkg", draw(tmp_path / "projects.gpkg")
    gdal.Translate(str(rasters), str(land), creationOptions=["RASTER_TABLE=cover"])
    assert QgsProject.instance().write(f"geopackage:{projects}?projectName=thesis")
    for path, name in ((rasters, "cover"), (projects, "qgis_projects")):
        with refused_and_unchanged(tmp_path, f"a raster or a project: .*{name}"):
            draw(path)
    with refused_and_unchanged(tmp_path, "also an input"):
        run("stratifiedpoints", MAP=rasters, OUTPUT=rasters)
    with refused_and_unchanged(tmp_path, "did not write it"):
        draw(table_in(rasters, "cover"))
    sample = run("stratifiedpoints", MAP=rasters, SIZE=12, OUTPUT=table_in(rasters, "sample"))["OUTPUT"]
    assert len(column(sample, "id")) == 12
    assert QgsRasterLayer(str(rasters)).width() == 200


def test_other_tables_are_kept(land, tmp_path):
    for name in ("a", "b", "a"):
        run("classareas", MAP=land, OUTPUT=f"ogr:dbname='{tmp_path / 'all.gpkg'}' table=\"{name}\"")
    with refused_and_unchanged(tmp_path, "holds several layers"):
        run("classareas", MAP=land, OUTPUT=tmp_path / "all.gpkg")


@pytest.mark.parametrize("parameter", ["AOI", "MAP"])
def test_a_table_that_is_an_input_is_kept(parameter, land, tmp_path):
    area = write_layer(tmp_path / "area.gpkg", [box(500_000, 8_697_000, 503_000, 8_700_000)], value=[1])
    with refused_and_unchanged(tmp_path, "also an input"):
        run("stratifiedpoints", **{"MAP": land, parameter: area}, OUTPUT=table_in(area, "area"))


def test_our_own_output_is_kept_as_an_input_however_it_is_spelt(land, tmp_path, monkeypatch):
    strata = run("combinemaps", MAP=land, SECOND_MAP=land, OUTPUT=tmp_path / "strata.tif")["OUTPUT"]
    (tmp_path / "link.tif").symlink_to(strata)
    os.link(strata, tmp_path / "twin.tif")
    gdal.BuildVRT(str(tmp_path / "inner.vrt"), [strata])
    gdal.BuildVRT(str(tmp_path / "outer.vrt"), [str(tmp_path / "inner.vrt")])
    monkeypatch.chdir(tmp_path)
    spellings = ["strata.tif", "link.tif", "twin.tif", "outer.vrt", f"../{tmp_path.name}/strata.tif"]
    for spelling in (*spellings, QgsRasterLayer(f"{strata}|option:NUM_THREADS=1")):
        with refused("also an input"):
            run("combinemaps", MAP=spelling, SECOND_MAP=land, OUTPUT=strata)


def test_a_joined_or_delimited_table_is_an_input(qgis_new_project, draw, land, tmp_path):
    areas = run("classareas", MAP=land, OUTPUT=tmp_path / "areas.csv")["OUTPUT"]
    sample, table = QgsProject.instance().addMapLayers(
        [
            opened(draw(tmp_path / "s.gpkg")),
            QgsVectorLayer(f"file://{areas}?geomType=none", "t", "delimitedtext"),
        ]
    )
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(table)
    join.setJoinFieldName("class")
    join.setTargetFieldName("map_class")
    assert sample.addJoin(join)
    with refused("also an input"):
        run("accuracyreport", SAMPLE=sample, REFERENCE=land, OUTPUT=areas)


def test_two_outputs_cannot_share_a_place(jobs, tmp_path):
    for first, second in (
        (tmp_path / "a.gpkg", table_in(tmp_path / "a.gpkg", "b")),
        [tmp_path / "a.shp"] * 2,
    ):
        with refused_and_unchanged(tmp_path, "another output"):
            run("firesample", **jobs["firesample"], OUTPUT=first, OUTPUT_RINGS=second)


def test_the_style_of_a_namesake_is_kept(draw, land, tmp_path):
    layer = QgsRasterLayer(str(land))
    layer.saveNamedStyle(layer.styleURI())
    with refused_and_unchanged(tmp_path, "A style is saved under its name"):
        draw(tmp_path / "map.shp")


def test_the_companion_of_a_namesake_is_kept(draw, tmp_path):
    write_text(tmp_path / "dem.prj", "of dem.asc")
    with refused_and_unchanged(tmp_path, "did not write it"):
        draw(tmp_path / "dem.shp")


@pytest.mark.parametrize("name", ["s.gpkg", "s.shp", "table"])
def test_a_style_of_ones_own_is_kept(name, draw, tmp_path):
    layer = opened(draw(target(name, tmp_path)))
    layer.renderer().updateCategoryLabel(0, "Mata")
    if name == "s.shp":
        layer.saveNamedStyle(layer.styleURI())
    else:
        getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)("mine", "", True, "")
    del layer
    with refused_and_unchanged(tmp_path, "was not replaced"):
        draw(target(name, tmp_path))


def test_our_outputs_may_share_a_stem(draw, tmp_path):
    for name in ("s.shp", "s.geojson", "s.shp", "s.geojson"):
        assert isinstance(opened(draw(tmp_path / name)).renderer(), QgsCategorizedSymbolRenderer)


def test_a_report_replaces_its_own_copy_unless_it_was_edited(draw, tmp_path):
    sample = draw(tmp_path / "s.gpkg")
    for label in (1, 2):
        fill(sample, "ref_class", [label] * 12)
        points = run("accuracyreport", SAMPLE=sample, OUTPUT=tmp_path / "points.gpkg")["OUTPUT"]
        assert set(column(points, "ref_class")) == {label}
    with refused("holds labels"):
        run("accuracyreport", SAMPLE=sample, OUTPUT=sample)
    with refused("holds labels"):
        draw(points)
    fill(points, "ref_class", [1])
    with refused("holds labels"):
        run("accuracyreport", SAMPLE=sample, OUTPUT=points)


def test_merged_labels_are_replaced_only_by_a_merge_that_has_them_all(draw, tmp_path):
    sample, merged = draw(tmp_path / "s.gpkg"), tmp_path / "merged.gpkg"

    def merge(labels):
        votes = write_csv(tmp_path / "votes.csv", id=range(1, len(labels) + 1), ref_class=labels)
        return run("mergelabels", SAMPLE=sample, LABELS=[votes], OUTPUT=merged)

    merge([1, 1])
    merge([2, 1, 1])
    for attempt in (lambda: merge([2]), lambda: draw(merged), lambda: draw(merged, 20, EXISTING=sample)):
        with refused("lacks some of what was filled in"):
            attempt()
    assert column(merged, "ref_class")[:4] == [2, 1, 1, None]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_runs_again_onto_its_outputs(algorithm, windows_rule, jobs, tmp_path):
    outputs = every_output(algorithm, tmp_path)
    for _ in range(2):
        results = run(algorithm, **jobs[algorithm], **outputs)
        assert {name: results[name] for name in outputs} == {
            name: str(path) for name, path in outputs.items()
        }
    assert not list(tmp_path.rglob(".mapproof-*"))
