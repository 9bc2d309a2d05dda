"""Running again onto what release 0.1.0 wrote."""

import json
import shutil
import subprocess
import sys

import pytest
from qgis.core import QgsMarkerSymbol

from helpers import add_column, column, contents, fill, opened, refused, table_in
from jobs import ALGORITHMS, every_output
from workbench import run

SCRIPT = """
import json, os, sys, workbench
workbench.start_processing()
for algorithm, parameters in json.load(sys.stdin):
    workbench.run(algorithm, **parameters)
os._exit(0)
"""
LAYERS = ["stratifiedpoints", "accuracyreport", "firesample", "verifyfirepoints"]
LATER = ["areareport", "gatherimagery", "splitsample"]
LATER_OUTPUTS = ["OUTPUT_DOCUMENT", "OUTPUT_WORKBOOK", "OUTPUT_FIGURES"]
CASES = [(algorithm, ".gpkg") for algorithm in ALGORITHMS if algorithm not in LATER]
CASES += [(algorithm, suffix) for algorithm in LAYERS for suffix in (".shp", ".csv", ".geojson", ".xlsx")]
CASES += [("stratifiedpoints", suffix) for suffix in (".tab", ".kml", ".sqlite", ".fgb", ".gml")]


def released_outputs(algorithm, folder, suffix):
    outputs = every_output(algorithm, folder, suffix)
    later = LATER_OUTPUTS if algorithm == "combinemaps" else [*LATER_OUTPUTS, "OUTPUT_TABLE"]
    return {name: path for name, path in outputs.items() if name not in later}


@pytest.fixture(scope="module")
def written(release, jobs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    runs = [
        (name, jobs[name] | released_outputs(name, folder / suffix[1:], suffix)) for name, suffix in CASES
    ]
    runs.append(
        ("stratifiedpoints", jobs["stratifiedpoints"] | {"OUTPUT": table_in(folder / "all.gpkg", "s")})
    )
    given = json.dumps(runs, default=str).encode()
    subprocess.run([sys.executable, "-c", SCRIPT], input=given, cwd=release / "scripts", check=True)
    return folder


@pytest.fixture
def earlier(written, tmp_path):
    def outputs(algorithm, suffix=".gpkg"):
        shutil.copytree(written / suffix[1:], tmp_path / "earlier")
        return released_outputs(algorithm, tmp_path / "earlier", suffix)

    return outputs


@pytest.mark.parametrize(("algorithm", "suffix"), CASES)
def test_a_script_runs_again(algorithm, suffix, earlier, jobs):
    outputs = earlier(algorithm, suffix)
    before = {path: path.stat().st_ino for path in outputs.values() if path.is_file()}
    run(algorithm, **jobs[algorithm], **outputs)
    assert before and all(path.stat().st_ino != inode for path, inode in before.items())


def test_a_script_runs_again_onto_a_table(written, jobs, tmp_path):
    table = table_in(shutil.copy(written / "all.gpkg", tmp_path), "s")
    sample = run("stratifiedpoints", **jobs["stratifiedpoints"] | {"SIZE": 70}, OUTPUT=table)["OUTPUT"]
    assert len(column(sample, "id")) == 70


def test_a_report_runs_again_after_the_sample_was_relabelled(earlier, jobs, tmp_path):
    sample = shutil.copy(jobs["accuracyreport"]["SAMPLE"], tmp_path)
    fill(sample, "ref_class", [3] * 9)
    points = run("accuracyreport", **jobs["accuracyreport"] | {"SAMPLE": sample}, **earlier("accuracyreport"))
    assert column(points["OUTPUT"], "ref_class")[:9] == [3] * 9


def recoloured(path):
    layer = opened(path)
    layer.renderer().updateCategorySymbol(0, QgsMarkerSymbol.createSimple({"color": "pink"}))
    layer.saveNamedStyle(layer.styleURI())


@pytest.mark.parametrize(
    ("algorithm", "suffix", "work"),
    [
        ("stratifiedpoints", ".gpkg", lambda path: fill(path, "ref_class", [None, 1])),
        ("stratifiedpoints", ".tab", lambda path: fill(path, "ref_class", [0, 1])),
        ("stratifiedpoints", ".xlsx", lambda path: add_column(path, "Referência", ["Mata"])),
        ("stratifiedpoints", ".shp", lambda path: add_column(path, "classe_ref", [None])),
        ("stratifiedpoints", ".gpkg", lambda path: add_column(path, "ref_state", ["cannot_tell"])),
        ("stratifiedpoints", ".shp", recoloured),
        ("accuracyreport", ".gpkg", lambda path: fill(path, "ref_class", [3, 3, 3])),
        ("accuracyreport", ".gpkg", lambda path: fill(path, "zone", ["Centre"])),
        ("accuracyreport", ".gpkg", lambda path: add_column(path, "ref_note", ["cloud"])),
        ("firesample", ".gpkg", lambda path: fill(path, "verdict", ["none"])),
        ("verifyfirepoints", ".csv", lambda path: add_column(path, "checked", ["yes"])),
        ("classareas", ".gpkg", lambda path: add_column(path, "comment", ["too small"])),
    ],
)
def test_work_in_an_earlier_output_is_kept(algorithm, suffix, work, earlier, jobs):
    outputs = earlier(algorithm, suffix)
    work(outputs["OUTPUT"])
    before = contents(outputs["OUTPUT"].parent)
    with refused("would be lost"):
        run(algorithm, **jobs[algorithm], **outputs)
    assert contents(outputs["OUTPUT"].parent) == before
