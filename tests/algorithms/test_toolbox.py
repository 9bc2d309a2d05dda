"""Algorithms run as the Toolbox runs them: in a task, whose thread then ends."""

import subprocess
import sys
from pathlib import Path

import pytest
from qgis.core import QgsRasterLayer, QgsVectorLayer

from helpers import column
from jobs import ALGORITHMS
from workbench import ROOT, run, run_in_task


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_task_gives_what_a_script_gives(algorithm, jobs):
    parameters = (
        jobs[algorithm] | {"SEED": 1} if "points" in algorithm or "sample" in algorithm else jobs[algorithm]
    )
    in_script, in_task = run(algorithm, **parameters), run_in_task(algorithm, **parameters)
    assert in_task.keys() == in_script.keys()
    for name, expected in in_script.items():
        if isinstance(expected, QgsVectorLayer):
            assert in_task[name].crs().toWkt() == expected.crs().toWkt()
            assert [f.attributes()[:3] for f in in_task[name].getFeatures()] == [
                f.attributes()[:3] for f in expected.getFeatures()
            ]
        elif name == "OUTPUT_JSON":
            assert Path(in_task[name]).read_bytes() == Path(expected).read_bytes()
        elif not isinstance(expected, str):
            assert in_task[name] == expected


SCRIPT = """
import os, pathlib, sys, numpy, synthetic, workbench
workbench.start_processing()
from qgis.core import QgsRasterLayer
from mapproof.labelling import adopt

folder, crs = pathlib.Path(sys.argv[1]), sys.argv[2]
land = QgsRasterLayer(str(synthetic.write_raster(folder / "map.tif", numpy.ones((20, 20), "u1"), crs=crs)))
sample = workbench.run_in_task("stratifiedpoints", MAP=land, SIZE=9)["OUTPUT"]
workbench.run("native:savefeatures", INPUT=sample, OUTPUT=folder / "exported.gpkg")
adopt.save_as(sample, folder / "kept.gpkg")
print(workbench.run_in_task("classareas", MAP=land)["AREA_HA"], flush=True)
os._exit(0)
"""


@pytest.mark.parametrize("crs", ["EPSG:32721", "+proj=laea +lat_0=-12 +lon_0=-54 +y_0=8700000 +ellps=GRS80"])
def test_a_temporary_sample_keeps_its_crs(crs, tmp_path):
    """In a new process, where no earlier test has made the CRS on the main thread."""
    command = [sys.executable, "-c", SCRIPT, tmp_path, crs]
    printed = subprocess.run(command, cwd=ROOT / "scripts", stdout=subprocess.PIPE, check=True).stdout
    assert float(printed) == pytest.approx(400 * 0.09)
    wanted = QgsRasterLayer(str(tmp_path / "map.tif")).crs()
    for name in ("exported.gpkg", "kept.gpkg"):
        assert QgsVectorLayer(str(tmp_path / name)).crs().toProj() == wanted.toProj()
        assert column(tmp_path / name, "strat_ha") == [36] * 9
