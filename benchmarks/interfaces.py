"""Starting up, and the first and the largest report."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from growth import Inputs
from timing import heading, row, seconds
from workbench import ROOT, in_new_process, qgis_process, run_in_desktop


def plugin_load_time(scratch: Path) -> float:
    """In the real desktop, after Processing itself has loaded."""
    (scratch / "profiles/default/python/plugins").mkdir(parents=True)
    (scratch / "profiles/default/python/plugins/mapproof").symlink_to(ROOT)
    script = """
        import pathlib, time, qgis.utils
        start = time.perf_counter()
        assert qgis.utils.loadPlugin("mapproof") and qgis.utils.startPlugin("mapproof")
        pathlib.Path("took").write_text(str(time.perf_counter() - start))
    """
    run_in_desktop(scratch, script, plugin=None)
    return float((scratch / "took").read_text())


def main(folder: Path) -> None:
    heading("Reports and start-up", "Job", "Time")
    small, million = (Inputs(folder).sample(*size) for size in ((600, 5), (1_000_000, 40)))
    row(
        "accuracyreport, 600 points, the first run after QGIS starts",
        min(in_new_process("accuracyreport", **small)[0] for _ in range(3)),
    )
    for name, output in (("without", None), ("with", "memory:")):
        row(
            f"accuracyreport, a million points in 40 classes, {name} the output layer",
            in_new_process("accuracyreport", **million, OUTPUT=output)[0],
        )
    with tempfile.TemporaryDirectory() as scratch:
        row(
            "Loading the plugin in the desktop",
            f"{1000 * min(plugin_load_time(Path(scratch, str(i))) for i in range(3)):.0f} ms",
        )
        program, environment = qgis_process(Path(scratch))
        line = [program, "help", "mapproof:classareas"]
        row(
            "qgis_process starting and stopping, with no job",
            seconds(lambda: subprocess.run(line, env=environment, check=True, capture_output=True)),
        )
