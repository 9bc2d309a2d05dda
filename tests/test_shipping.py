"""The zip, pip, qgis_process and the real desktop, each away from the checkout."""

import configparser
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from qgis.core import Qgis

from helpers import code_blocks, column, opened, report
from workbench import ROOT, qgis_process, run_in_desktop, source_files

needs_a_screen = pytest.mark.skipif(not shutil.which("xvfb-run"), reason="the desktop needs xvfb-run")


def succeed(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout[-3000:] + finished.stderr[-3000:]
    return finished.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository") / "any name"
    shutil.copytree(
        ROOT,
        folder,
        ignore=shutil.ignore_patterns(".git", ".*_cache", "__pycache__", "demo", "dist", "build"),
    )
    for command in (
        ["init"],
        ["add", "-A"],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test"],
    ):
        succeed("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def package(repository):
    return Path(succeed(repository / "scripts" / "package").strip())


@pytest.fixture(scope="module")
def unpacked(package):
    zipfile.ZipFile(package).extractall(package.parent)
    return package.with_name("mapproof")


@pytest.fixture(scope="module")
def command_line(unpacked, tmp_path_factory):
    program, environment = qgis_process(tmp_path_factory.mktemp("profile"), unpacked)

    def run(algorithm, **parameters):
        printed = succeed(
            program,
            "--json",
            "run",
            algorithm,
            "--",
            *(f"{key}={value}" for key, value in parameters.items()),
            env=environment,
        )
        return json.loads(printed[printed.index("{") :])["results"]

    return run, program, environment


def test_the_demo_finds_the_true_areas(demo):
    result = json.loads((demo / "accuracy.json").read_text("utf-8"))
    for area, share in zip(result["estimates"]["area_ha"], [0.55, 0.25, 0.18, 0.02]):
        assert area["low"] < share * 1500**2 * 0.09 < area["high"]
    assert all((demo / name).stat().st_size for name in ("accuracy.html", "fire.html", "demo.qgz"))


def test_the_zip_meets_the_plugin_repositorys_rules(package, unpacked):
    names, metadata = zipfile.ZipFile(package).namelist(), configparser.ConfigParser()
    metadata.read(unpacked / "metadata.txt")
    general = metadata["general"]
    assert all(name.startswith("mapproof/") and "/." not in name and "/tests/" not in name for name in names)
    assert {
        "mapproof/LICENSE",
        "mapproof/__init__.py",
        f"mapproof/{general['icon']}",
        "mapproof/i18n/mapproof_fa.qm",
    } <= set(names)
    assert (general["hasProcessingProvider"], general["qgisMaximumVersion"]) == ("yes", "4.99")
    assert "supportsQt6" not in general
    assert f'version = "{general["version"]}"' in (ROOT / "pyproject.toml").read_text()
    assert package.stat().st_size < 20e6
    succeed(sys.executable, "-m", "bandit", "-q", "-r", ".", cwd=unpacked)
    assert (
        json.loads(
            succeed(sys.executable, "-m", "detect_secrets", "scan", "--all-files", "-n", cwd=unpacked)
        )["results"]
        == {}
    )


@pytest.mark.parametrize("origin", ["unpacked", "release"])
def test_the_example_models_run_under_qgis_process(origin, command_line, demo, tmp_path, request):
    models = request.getfixturevalue(origin) / "models"

    def outputs(step, *names):
        """QGIS 3.22 puts the step before an output's name."""
        return {
            key: tmp_path / name for name in names for key in (Path(name).stem, f"{step}:{Path(name).stem}")
        }

    run, files = command_line[0], ("report.html", "results.json", "points.gpkg")
    run(
        models / "land_cover.model3",
        map=demo / "map.tif",
        reference=demo / "truth.tif",
        size=600,
        seed=1,
        **outputs("accuracyreport", *files),
    )
    ours, demos = (
        json.loads(path.read_text("utf-8")) for path in (tmp_path / "results.json", demo / "accuracy.json")
    )
    assert (ours["counts"], ours["names"]) == (demos["counts"], demos["names"])
    more = outputs("verifyfirepoints", *files) | outputs("firesample", "sample.gpkg")
    run(
        models / "fire.model3",
        fires=demo / "fires.csv",
        scars=demo / "scars.gpkg",
        date="2024-09-20",
        **more,
    )
    assert (
        json.loads((tmp_path / "results.json").read_text("utf-8"))["used"]
        == column(tmp_path / "sample.gpkg", "population")[0]
    )


def test_qgis_process_returns_numbers_and_never_imports_the_dock(command_line):
    run, program, environment = command_line
    results = run("mapproof:matrixreport", MATRIX="45 5; 20 80", AREAS="100 900")
    assert (results["OVERALL_ACCURACY"], results["USED"]) == (pytest.approx(0.81), 150)
    imported = subprocess.run(
        [program, "run", "mapproof:samplesize"],
        env=environment | {"PYTHONVERBOSE": "1"},
        capture_output=True,
        text=True,
    ).stderr
    assert "mapproof.provider.plugin" in imported
    assert "mapproof.labelling" not in imported


@pytest.mark.parametrize("source", ["folder", "git"])
def test_pip_installs_a_working_package(source, repository, demo, tmp_path):
    origin = repository if source == "folder" else f"git+{repository.as_uri()}"
    succeed(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "site", origin)
    assert len(list((tmp_path / "site" / "mapproof").rglob("*.py"))) == len(source_files())
    shutil.copytree(demo, tmp_path / "work")
    path = os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])
    script = code_blocks("scripting.md", "python")[0]
    assert "Overall accuracy" in succeed(
        sys.executable, "-c", script, cwd=tmp_path / "work", env=os.environ | {"PYTHONPATH": path}
    )
    assert "Exatidão global" in (tmp_path / "work" / "report.html").read_text("utf-8")


def test_the_shell_examples_in_the_docs(command_line, demo, tmp_path):
    _, program, environment = command_line
    shutil.copytree(demo, tmp_path / "work")
    for block in code_blocks("scripting.md", "sh"):
        succeed(
            "bash",
            "-ec",
            block.replace("qgis_process ", f"{program} "),
            cwd=tmp_path / "work",
            env=environment,
        )
    assert json.loads((tmp_path / "work" / "fire_results.json").read_text("utf-8"))["used"] > 300


def test_the_first_releases_manual_runs_on_its_own_demo(release, command_line, unpacked, tmp_path):
    _, program, environment = command_line
    succeed(sys.executable, release / "scripts" / "demo.py", tmp_path)
    path = os.pathsep.join([str(unpacked.parent), os.environ.get("PYTHONPATH", "")])
    within = {"cwd": tmp_path, "env": environment | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}}
    pages = [page.name for page in (release / "docs").glob("*.md")]
    scripts, shells = ([b for p in pages for b in code_blocks(p, kind, release)] for kind in ("python", "sh"))
    printed = "".join(succeed(sys.executable, "-c", script, **within) for script in scripts)
    for block in shells:
        succeed("bash", "-ec", block.replace("qgis_process ", f"{program} "), **within)
    stored = json.loads((tmp_path / "accuracy.json").read_text("utf-8"))
    # The same seed draws the same points as it did.
    assert f"Overall accuracy: {stored['estimates']['overall_accuracy']['estimate']:.3f}" in printed
    assert "21158 ha, SE 3142" in printed
    drawn = (opened(tmp_path / name).getFeatures() for name in ("sample.gpkg", "agreement.gpkg"))
    assert all(new.geometry().equals(old.geometry()) for new, old in zip(*drawn))
    again = report("accuracyreport", SAMPLE=tmp_path / "agreement.gpkg", REFERENCE_FIELD="ref_used")
    assert again["counts"] == stored["counts"]
    fires = (json.loads((tmp_path / name).read_text("utf-8")) for name in ("fire.json", "fire_results.json"))
    assert len({tuple(ring["count"] for ring in fire["rings"]) for fire in fires}) == 1


@needs_a_screen
def test_a_students_first_run_in_the_real_desktop(faults):
    folder = faults("student")
    steps = Path(__file__).with_name("desktop_student.py")
    run_in_desktop(folder, f"import runpy\nyield from runpy.run_path({str(steps)!r})['steps']()")
    with zipfile.ZipFile(folder / "kappa.odt") as document:
        text = document.read("content.xml").decode()
    assert text.index("Error matrix") < text.index("Shrubland", text.index("Table 1")) < text.index("Table 2")


@needs_a_screen
def test_the_tutorial_in_the_real_desktop(package, demo, tmp_path):
    """Installs the zip into a clean profile, then goes through the dialogs and the dock."""
    steps = Path(__file__).with_name("desktop_tutorial.py")
    script = f"""
        import runpy
        yield from runpy.run_path({str(steps)!r})["steps"]({str(package)!r}, {str(demo)!r})
    """
    run_in_desktop(tmp_path, script, plugin=None)
    accuracy, fire = (
        json.loads((tmp_path / name).read_text("utf-8")) for name in ("accuracy.json", "fire.json")
    )
    assert (accuracy["used"], accuracy["names"][0]) == (40, "Forest")
    assert (
        np.sum(accuracy["counts"], axis=0).tolist()
        == np.bincount(column(tmp_path / "sample.gpkg", "ref_class"))[1:].tolist()
    )
    assert fire["used"] == fire["rings"][0]["count"] == len(column(tmp_path / "fire sample.gpkg", "verdict"))


@needs_a_screen
@pytest.mark.skipif(Qgis.QGIS_VERSION_INT < 32600, reason="its batch dialog cannot be given rows by a script")
def test_reports_are_made_in_batch_mode(tmp_path):
    script = """
        from processing.core.ProcessingResults import resultsList
        from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
        from qgis.core import QgsApplication

        algorithm = QgsApplication.processingRegistry().createAlgorithmById("mapproof:matrixreport")
        dialog = BatchAlgorithmDialog(algorithm)
        dialog.execute([{"MATRIX": "45 5; 20 80", "OUTPUT_HTML": f"{row}.html"} for row in range(2)])
        while len(resultsList.getResults()) < 2:
            yield
    """
    run_in_desktop(tmp_path, script)
    assert "83.3%" in (tmp_path / "1.html").read_text("utf-8")


def test_the_soil_cover_example_in_the_docs(demo):
    photos = report("classifycover", FOLDER=demo / "photos")["outputs"]["OUTPUT"]
    assert column(photos, "cover_pct") == pytest.approx([5.1, 9.3, 15.7], abs=0.05)
    assert "5.1%, 9.3% and 15.7%" in (ROOT / "docs" / "soil-cover.md").read_text("utf-8")
